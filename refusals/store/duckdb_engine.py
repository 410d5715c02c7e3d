"""DuckDB for any number of processes on one machine.

DuckDB admits one process to a file. The first to come owns it and serves the others; when it
leaves, the next one that needs the file takes over.
"""

import hashlib
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from refusals.errors import StoreError
from refusals.store.engine import Connection, Lock
from refusals.store.file_lock import try_file_lock
from refusals.store.sharing import GuestConnection, Host

if TYPE_CHECKING:
    from refusals.store.duckdb_file import DuckDbFile

FILE_NAME = "refusalwatch.duckdb"
_OWNER_WAIT_SECONDS = 20


class DuckDbEngine:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.description = str(path)
        self._socket_path = path.with_name(path.name + ".sock")
        self._guard = threading.Lock()
        self._file: DuckDbFile | None = None
        self._ownership = ExitStack()

    def connect(self) -> Connection:
        deadline = time.monotonic() + _OWNER_WAIT_SECONDS
        while True:
            with self._guard:
                if self._file and self._file.broken:
                    self._give_up_file()
                if file := self._file or self._try_to_own_file():
                    return file.connect()
            try:
                return GuestConnection(self._socket_path)
            except OSError as error:
                starting_or_leaving = isinstance(error, FileNotFoundError | ConnectionError)
                if not starting_or_leaving or time.monotonic() > deadline:
                    raise StoreError(
                        f"{self.path} is open in another refusalwatch process, which cannot be "
                        f"reached at {self._socket_path}: {error.strerror}"
                    ) from error
            time.sleep(0.02)

    def try_lock(self, name: str) -> Lock | None:
        digest = hashlib.sha256(name.encode()).hexdigest()[:24]
        return try_file_lock(self.path.parent / "locks" / digest)

    def close(self) -> None:
        with self._guard:
            self._give_up_file()

    def _try_to_own_file(self) -> "DuckDbFile | None":
        # The folder holds users' text, so a new one is private. try_file_lock words any failure.
        with suppress(OSError):
            self.path.parent.mkdir(mode=0o700, parents=True)
        lock = try_file_lock(self.path.with_name(self.path.name + ".lock"))
        if not lock:
            return None
        with ExitStack() as ownership:
            ownership.callback(lock.release)
            from refusals.store.duckdb_file import DuckDbFile  # a guest never loads DuckDB

            file = ownership.enter_context(closing(DuckDbFile(self.path)))
            # On a file system without sockets this process still works; guests are told why not.
            with suppress(OSError):
                ownership.callback(Host(self._socket_path, file.connect).close)
            self._file, self._ownership = file, ownership.pop_all()
        return file

    def _give_up_file(self) -> None:
        self._file = None
        self._ownership.close()
