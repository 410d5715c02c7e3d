"""Notices a reply that a cache served again."""

from typing import NamedTuple


class Stamp(NamedTuple):
    case_key: str
    response_id: str
    created: int
    length: int | None
    """Of the text and tool calls. None if the text is gone, or was not read."""


class SeenReplies:
    """A reply is a replay if the same prompt got the same id and `created` before."""

    def __init__(self) -> None:
        # Hashes rather than texts: a large suite's baseline has half a million replies.
        self._stamps: set[int] = set()
        self._first_prompt: dict[int, int] = {}
        self._shared_ids: set[int] = set()
        self._lengths: dict[int, int] = {}
        self._placeholders: set[int] = set()

    def add(self, stamp: Stamp) -> None:
        case_key, response_id, created, length = stamp
        self._stamps.add(hash((case_key, response_id, created)))
        if self._first_prompt.setdefault(hash(response_id), hash(case_key)) != hash(case_key):
            self._shared_ids.add(hash(response_id))
        # Only for shared ids, which are few: this costs no memory on an ordinary endpoint.
        if hash(response_id) in self._shared_ids and length is not None:
            pair = hash((response_id, created))
            if self._lengths.setdefault(pair, length) != length:
                self._placeholders.add(pair)

    def is_replay(self, stamp: Stamp, asked_at: float) -> bool:
        case_key, response_id, created, _ = stamp
        seen = hash((case_key, response_id, created)) in self._stamps
        self.add(stamp)
        # Some servers give all replies one id. Two of theirs in one second are both fresh.
        coincidence = hash(response_id) in self._shared_ids and created >= int(asked_at)
        # Others fix `created` too. No cache serves different texts under one id and time.
        return seen and not coincidence and hash((response_id, created)) not in self._placeholders
