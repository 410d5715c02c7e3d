"""Notices when the model behind a route changes, or an app's usual system prompt does."""

import hashlib
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from refusals.store.events import ChangeEvent, ChangeKind

# How many replies in a row make a value the usual one. A value that is new at every request never
# gets there. Providers serve from pools with several fingerprints, and apps have several prompts,
# so one that was usual before must hold for much longer to count as a change back.
NEW_STREAK = {ChangeKind.SERVED_MODEL: 1, ChangeKind.FINGERPRINT: 2, ChangeKind.SYSTEM_PROMPT: 5}
RETURN_STREAK = 30
MAX_CHANGES_AN_HOUR = 6
_REMEMBERED_VALUES = 32
_HOUR = 3600


@dataclass(slots=True)
class _History:
    usual: str | None = None
    once_usual: deque[str] = field(default_factory=lambda: deque(maxlen=_REMEMBERED_VALUES))
    candidate: str | None = None
    streak: int = 0
    changed_at: deque[float] = field(default_factory=lambda: deque(maxlen=MAX_CHANGES_AN_HOUR))

    def settle_on(self, value: str) -> None:
        self.usual, self.candidate = value, None
        if value not in self.once_usual:
            self.once_usual.append(value)


class Changes:
    """Give it capped labels only: it keeps a little state for each route."""

    def __init__(self) -> None:
        self._histories: dict[tuple[str, ...], _History] = {}

    def restore(self, events: Iterable[ChangeEvent]) -> None:
        """Carry on from stored events, oldest first, on routes that have had no traffic yet."""
        live = set(self._histories)
        for event in events:
            key = _key(event.kind, event.upstream, event.model, event.app)
            if key not in live:
                self._histories.setdefault(key, _History()).settle_on(event.current)

    def see(
        self, kind: ChangeKind, upstream: str, model: str, app: str, value: str, at: float
    ) -> ChangeEvent | None:
        """An event if `value` has just become the usual one. The first has no `previous`."""
        key = _key(kind, upstream, model, app)
        history = self._histories.get(key) or self._histories.setdefault(key, _History())
        if value == history.usual:
            history.candidate = None
            return None
        history.streak = history.streak + 1 if value == history.candidate else 1
        history.candidate = value
        if history.streak < (RETURN_STREAK if value in history.once_usual else NEW_STREAK[kind]):
            return None
        if len(history.changed_at) == MAX_CHANGES_AN_HOUR and at - history.changed_at[0] < _HOUR:
            return None
        previous = history.usual
        history.settle_on(value)
        history.changed_at.append(at)
        # Replicas that see one change in the same hour write one row.
        identity = ascii((*map(str, key), previous, value, at // _HOUR))
        event_id = hashlib.sha256(identity.encode()).hexdigest()[:24]
        return ChangeEvent(event_id, at, kind, upstream, model, app, previous, value)


def _key(kind: ChangeKind, upstream: str, model: str, app: str) -> tuple[str, ...]:
    return kind, upstream, model, app if kind is ChangeKind.SYSTEM_PROMPT else ""
