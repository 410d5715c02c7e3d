"""Lets other processes use a DuckDB file through the one that has it open.

The owner answers statements on a Unix socket beside the file, which only its user can open.
"""

import os
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import Connection as Channel
from pathlib import Path
from typing import Any

import msgspec

from refusals.errors import StoreError
from refusals.store.engine import Connection, Row, TransientStoreError, Value

# A guest that is suspended inside a transaction must not hold its rows for ever.
_GUEST_IDLE_SECONDS = 60
_ANSWER_SECONDS = 300
_HANDOVER_SECONDS = 5


@contextmanager
def _short_address(path: Path) -> Iterator[str]:
    """A socket's address holds about 100 bytes; Linux can reach a deep folder by descriptor."""
    if len(bytes(path)) < 100 or sys.platform != "linux":
        yield str(path)
        return
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        yield f"/proc/self/fd/{folder}/{path.name}"
    finally:
        os.close(folder)


class Host:
    def __init__(self, path: Path, connect: Callable[[], Connection]) -> None:
        self._path = path
        self._connect = connect
        self._guests: list[threading.Thread] = []
        self._closing = False
        self._listener = socket.socket(socket.AF_UNIX)
        try:
            path.unlink(missing_ok=True)
            with _short_address(path) as address:
                self._listener.bind(address)
            path.chmod(0o600)
            self._listener.listen(128)
        except OSError:
            self._listener.close()
            raise
        self._doorman = threading.Thread(target=self._admit, name="store-host", daemon=True)
        self._doorman.start()

    def close(self) -> None:
        """Admit nobody more, and let the transactions under way finish."""
        self._closing = True
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        with suppress(OSError):
            self._path.unlink()
        deadline = time.monotonic() + _HANDOVER_SECONDS
        for thread in self._guests:
            thread.join(max(0, deadline - time.monotonic()))

    def _admit(self) -> None:
        while not self._closing:
            try:
                guest, _ = self._listener.accept()
            except OSError:
                time.sleep(0.05)  # closing, or out of descriptors for the moment
                continue
            thread = threading.Thread(target=self._serve, args=[guest], daemon=True)
            thread.start()
            self._guests = [other for other in self._guests if other.is_alive()] + [thread]

    def _serve(self, guest: socket.socket) -> None:
        with (
            Channel(guest.detach()) as channel,
            suppress(OSError, EOFError, StoreError, msgspec.DecodeError),
            closing(self._connect()) as connection,
        ):
            while channel.poll(_GUEST_IDLE_SECONDS):
                method, *arguments = msgspec.msgpack.decode(channel.recv_bytes())
                call = connection.insert if method == "insert" else connection.execute
                try:
                    answer: dict[str, Any] = {"rows": call(*arguments)}
                except StoreError as error:
                    transient = isinstance(error, TransientStoreError)
                    answer = {"error": str(error), "transient": transient}
                channel.send_bytes(msgspec.msgpack.encode(answer))


class GuestConnection:
    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        with socket.socket(socket.AF_UNIX) as link, _short_address(path) as address:
            link.connect(address)
            self._channel = Channel(link.detach())

    def execute(self, sql: str, params: Sequence[Value]) -> list[Row]:
        rows: list[Row] = self._call("execute", sql, params)
        return rows

    def insert(self, table: str, columns: Sequence[str], json_rows: str) -> None:
        self._call("insert", table, columns, json_rows)

    def close(self) -> None:
        self._channel.close()

    def _call(self, *request: object) -> Any:
        owner = f"the process that has the database in {self._folder} open"
        try:
            self._channel.send_bytes(msgspec.msgpack.encode(request))
            if not self._channel.poll(_ANSWER_SECONDS):
                raise StoreError(f"{owner} does not answer")
            answer = msgspec.msgpack.decode(self._channel.recv_bytes())
        except (OSError, EOFError) as error:
            raise TransientStoreError(f"{owner} went away") from error
        if "error" in answer:
            raise (TransientStoreError if answer["transient"] else StoreError)(answer["error"])
        return answer["rows"]
