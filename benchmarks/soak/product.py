"""The real command, in a process of its own."""

import http.client
import json
import os
import re
import resource
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from prometheus_client.parser import text_string_to_metric_families

from benchmarks.soak.rig import comes_true

_COMMAND_SECONDS = 300


class Process:
    """`under` is a command to run it with, such as `prlimit`."""

    def __init__(self, home: Path, arguments: str, under: Sequence[str] = ()) -> None:
        self.child = subprocess.Popen(
            [*under, sys.executable, "-m", "refusalwatch", *arguments.split()],
            cwd=home,
            # Nothing else is inherited: no key, no exporter and no config of the user's.
            env={"PATH": os.environ["PATH"], "HOME": str(home)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,  # not a file, so that it works on a full disk
            text=True,
        )
        self.log = ""
        self._reader = threading.Thread(target=self._read_log)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        self.child.kill()
        self.child.wait()
        self._reader.join()

    def peak_megabytes(self) -> float:
        """Not from rusage, whose peak includes that of the process that started it."""
        with suppress(OSError):
            status = Path(f"/proc/{self.child.pid}/status").read_text()
            if peak := re.search(r"VmHWM:\s*(\d+)", status):
                return int(peak[1]) * 1024 / 1e6
        return 0

    def _read_log(self) -> None:
        assert self.child.stderr
        with self.child.stderr as lines:
            for line in lines:
                self.log += line


@dataclass(frozen=True)
class Finished:
    status: int
    message: str
    cpu_seconds: float
    megabytes: float

    def refused_with(self, words: str) -> bool:
        one_line = self.message.startswith("refusalwatch: ") and "\n" not in self.message
        return self.status in (2, 3) and one_line and words in self.message


def run_command(home: Path, arguments: str, under: Sequence[str] = ()) -> Finished:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    deadline, peak = time.monotonic() + _COMMAND_SECONDS, 0.0
    with Process(home, arguments, under) as process:
        while process.child.poll() is None and time.monotonic() < deadline:
            peak = max(peak, process.peak_megabytes())
            time.sleep(0.01)
    cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return Finished(process.child.returncode, process.log.strip(), cpu, peak)


class Server(Process):
    def __init__(self, home: Path, under: Sequence[str] = ()) -> None:
        super().__init__(home, "serve", under)
        comes_true(lambda: "listening on" in self.log or self.child.poll() is not None, 120, 0.01)
        if not (address := re.search(r"listening on http://\S+:(\d+)", self.log)):
            self.kill()
            sys.exit(f"serve did not start:\n{self.log}")
        self.port = int(address[1])

    def stop(self) -> int:
        self.child.terminate()
        return self.child.wait(60)

    def send(
        self, method: str, path: str, body: bytes = b"", headers: Mapping[str, str] | None = None
    ) -> tuple[int, bytes]:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as link:
            # A refusal can come before the whole request has gone.
            with suppress(BrokenPipeError, ConnectionResetError):
                link.request(
                    method, path, body, {"content-type": "application/json", **(headers or {})}
                )
            reply = link.getresponse()
            return reply.status, reply.read()

    def api(self, method: str, path: str, body: bytes = b"") -> Any:
        status, reply = self.send(method, f"/api{path}", body)
        if status >= 300:
            raise RuntimeError(f"{method} {path} gave {status}: {reply!r}")
        return json.loads(reply)

    def metric(self, name: str, **labels: str) -> int:
        """The sum of the matching series."""
        families = text_string_to_metric_families(self.send("GET", "/metrics")[1].decode())
        return sum(
            int(sample.value)
            for family in families
            for sample in family.samples
            if sample.name == f"refusalwatch_{name}" and labels.items() <= sample.labels.items()
        )

    def settles(self) -> bool:
        """Wait until every reply so far is judged and written."""
        gauges = ("requests_in_flight", "observation_queue_size")
        return comes_true(lambda: not any(map(self.metric, gauges)), pause=0.2)
