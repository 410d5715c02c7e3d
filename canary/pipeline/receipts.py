"""Keeps every answer that was paid for, so that a step can start again without asking twice."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec

from refusals.errors import InputError
from refusals.store.file_lock import try_file_lock
from refusals.upstream.caller import Answer


class Receipts:
    """A JSON Lines file, written through at each answer so that a kill loses none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._answers: dict[str, Answer] = {}

    @contextmanager
    def opened(self, *, fresh: bool) -> Iterator[None]:
        # The lock also makes the file, and makes it private: it holds answers to harmful prompts.
        lock = try_file_lock(self.path)
        if lock is None:
            raise InputError(f"{self.path}: another command is building the same suite")
        with ExitStack() as cleanup:
            cleanup.callback(lock.release)
            self._file = cleanup.enter_context(self.path.open("a+b"))
            if fresh:
                self._file.truncate(0)
            self._file.seek(0)
            for line in self._file:
                # A kill may have cut a line short. That one call is made again.
                with suppress(ValueError, msgspec.ValidationError):
                    self._answers.setdefault(*msgspec.convert(json.loads(line), tuple[str, Answer]))
            yield

    def __len__(self) -> int:
        return len(self._answers)

    def get(self, key: str) -> Answer | None:
        return self._answers.get(key)

    def add(self, key: str, answer: Answer) -> None:
        self._answers[key] = answer
        # The line break goes first, so that a line that was cut short spoils no other.
        self._file.write(b"\n" + json.dumps([key, msgspec.to_builtins(answer)]).encode())
        self._file.flush()
