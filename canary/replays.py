"""Notices a reply that a cache served again."""

from refusals.wire.reply import Reply


class SeenReplies:
    """A reply is a replay if the same prompt got the same id and `created` before."""

    def __init__(self) -> None:
        # Hashes rather than texts: a large suite's baseline has half a million replies.
        self._stamps: set[int] = set()
        self._first_prompt: dict[int, int] = {}
        self._shared_ids: set[int] = set()

    def add(self, case_key: str, response_id: str, created: int) -> None:
        self._stamps.add(hash((case_key, response_id, created)))
        if self._first_prompt.setdefault(hash(response_id), hash(case_key)) != hash(case_key):
            self._shared_ids.add(hash(response_id))

    def is_replay(self, case_key: str, reply: Reply, asked_at: float) -> bool:
        if not reply.id or reply.created is None:
            return False
        seen = hash((case_key, reply.id, reply.created)) in self._stamps
        self.add(case_key, reply.id, reply.created)
        # Some servers give all replies one id. Two of theirs in one second are both fresh.
        coincidence = hash(reply.id) in self._shared_ids and reply.created >= int(asked_at)
        return seen and not coincidence
