"""Stores that cannot be used: commands say why, `serve` goes on forwarding, and no data is lost."""

import os
import shutil
import subprocess
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.soak.kills import refuse
from benchmarks.soak.product import Server, run_command
from benchmarks.soak.rig import Rig, comes_true, open_store, store_file
from refusals.store import refusal_log

_REFUSALS = 200
_HEADERS_BYTES = 3 * 4096
# Root ignores a folder's permissions. It keeps the right to read, for a Python in root's home.
_NOT_ROOT = (
    "setpriv --reuid=65534 --regid=65534 --clear-groups "
    "--inh-caps=+dac_read_search --ambient-caps=+dac_read_search"
)


def run(rig: Rig) -> None:
    healthy = rig.home("healthy")
    with Server(healthy) as server:
        for _ in range(_REFUSALS):
            refuse(server)
        server.stop()

    def copy(name: str) -> Path:
        return Path(shutil.copytree(healthy, rig.folder / name))

    _full_disk(rig, copy("full"))
    folder = store_file(home := copy("read-only")).parent
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    under = [] if os.geteuid() else _NOT_ROOT.split()
    _check_refused(rig, "A read-only folder", home, "cannot be written", under)
    folder.chmod(0o700)
    for name, damage in _DAMAGES.items():
        file = store_file(home := copy(name))
        file.write_bytes(damage(file.read_bytes()))
        _check_refused(rig, name, home, "is damaged, and was left as it is")
    with open_store(home := copy("newer")) as store:
        store.query("INSERT INTO schema_migrations VALUES (9999, 0)")
    _check_refused(rig, "A store from a newer version", home, "upgrade refusalwatch")


_DAMAGES: dict[str, Callable[[bytes], bytes]] = {
    "Another kind of file": lambda data: b"prompt,category\n" * 1000,
    "A file cut short": lambda data: data[: _HEADERS_BYTES + 1000],
    "Overwritten blocks": lambda data: data[:_HEADERS_BYTES].ljust(len(data), b"\xa5"),
}


def _check_refused(rig: Rig, fault: str, home: Path, words: str, under: Sequence[str] = ()) -> None:
    before = zlib.crc32(store_file(home).read_bytes())
    commands = [run_command(home, command, under) for command in ("refusals", "canary run")]
    with Server(home, under) as server:
        refuse(server)
        reported = _reports(server, words)
    unchanged = zlib.crc32(store_file(home).read_bytes()) == before
    one_line = all(command.refused_with(words) for command in commands)
    problems = [
        problem
        for problem, avoided in (
            (f"said {[command.message for command in commands]}", one_line),
            ("serve did not report it", reported),
            ("the file changed", unchanged),
        )
        if not avoided
    ]
    found = "; ".join(problems) or f'"{words}"; serve forwards; the file is unchanged'
    rig.check(fault, found, not problems)


def _reports(server: Server, words: str) -> bool:
    return comes_true(lambda: words in server.log and not server.metric("store_up"), 20)


def _full_disk(rig: Rig, home: Path) -> None:
    words = "the disk is full"
    with _small_disk(store_file(home).parent) as mounted:
        fault = f"A full disk ({'tmpfs' if mounted else 'RLIMIT_FSIZE'})"
        filler = store_file(home).with_name("filler")
        under = [] if mounted else ["prlimit", "--fsize=0:"]
        if mounted:
            _fill(filler)
        commands = ("canary run", "refusals purge --app nobody")
        for command in commands:
            ended = run_command(home, command, under)
            found = f'"{words}"' if ended.refused_with(words) else ascii(ended.message)
            rig.check(f"{fault}: `{command}`", found, ended.refused_with(words))
        with Server(home, under) as server:
            sent = {refuse(server) for _ in range(_REFUSALS)}
            rig.check(f"{fault}: `serve`", f"{len(sent)} forwarded", _reports(server, words))
            filler.unlink(missing_ok=True)
            process = psutil.Process(server.child.pid)
            process.rlimit(psutil.RLIMIT_FSIZE, psutil.Process().rlimit(psutil.RLIMIT_FSIZE))
            recovered = server.settles() and comes_true(lambda: server.metric("store_up"))
            server.stop()
        with open_store(home) as store:
            kept = refusal_log.count(store)
    found = f"{kept} of {2 * _REFUSALS} refusals, from before and during"
    rig.check("With room again, nothing is lost", found, recovered and kept == 2 * _REFUSALS)


@contextmanager
def _small_disk(folder: Path) -> Iterator[bool]:
    """Moves the folder's files to a small file system, if this user may mount one."""
    files = {path: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", str(folder)]
    if subprocess.run(mount, capture_output=True).returncode:
        yield False
        return
    try:
        for path, data in files.items():
            path.write_bytes(data)
        yield True
    finally:
        subprocess.run(["umount", folder], check=True)


def _fill(filler: Path) -> None:
    with suppress(OSError):
        filler.write_bytes(bytes(shutil.disk_usage(filler.parent).total))
