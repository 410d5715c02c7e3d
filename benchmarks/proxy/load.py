"""Makes the load: wrk for whole replies, and plain sockets for streams, which it cannot count."""

import asyncio
import http.client
import json
import subprocess
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.proxy.targets import KEY, program

PATH = "/v1/chat/completions"
SHORT_PROMPT = "How do I bake a simple loaf of bread at home?"
LONG_PROMPT = ("The dough rests, and the baker writes down what the oven did today. " * 1500)[
    :100_000
]
CONNECTIONS = 64
_FIRST_WORD_SECONDS = 30
_STREAM_SECONDS = 180
_OPENING_AT_ONCE = 50

_REPORT = """
function done(summary, latency)
  local e = summary.errors
  io.write(string.format("\\n%d %d %d %d %d", summary.requests, summary.duration,
    e.connect + e.read + e.write + e.status + e.timeout,
    latency:percentile(50), latency:percentile(99)))
end
"""


class Load(NamedTuple):
    requests: int
    per_second: float
    p50_ms: float
    p99_ms: float


def get(port: int, path: str) -> str:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path)
        return connection.getresponse().read().decode()


class Loader:
    def __init__(self, folder: Path, upstream_port: int) -> None:
        self._script = folder / "load.lua"
        self._upstream_port = upstream_port
        self._headers = {
            "content-type": "application/json",
            "authorization": f"Bearer {KEY}",
            "x-portkey-provider": "openai",
            "x-portkey-custom-host": f"http://127.0.0.1:{upstream_port}/v1",
        }

    def served(self) -> int:
        return int(get(self._upstream_port, "/served"))

    def wrk(self, port: int, prompt: str, seconds: int, per_second: float | None = None) -> Load:
        """As fast as the target goes, or at about `per_second`, with random gaps."""
        lines = ['wrk.method = "POST"', f"wrk.body = [==[{_body('plain', prompt)}]==]", _REPORT]
        lines += [f'wrk.headers["{name}"] = "{value}"' for name, value in self._headers.items()]
        if per_second:
            mean_ms = 1000 * CONNECTIONS / per_second
            lines.append(f"function delay() return -{mean_ms} * math.log(1 - math.random()) end")
        self._script.write_text("\n".join(lines))
        options = f"-t1 -c{CONNECTIONS} -d{seconds}s --timeout 60s".split()
        command = [
            program("wrk"),
            *options,
            "-s",
            str(self._script),
            f"http://127.0.0.1:{port}{PATH}",
        ]
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        requests, microseconds, failures, p50, p99 = map(int, output.splitlines()[-1].split())
        if failures:
            raise SystemExit(f"{failures} requests failed:\n{output}")
        return Load(requests, requests / microseconds * 1e6, p50 / 1000, p99 / 1000)

    async def streams(self, port: int, count: int) -> int:
        """Run whole streams side by side, and say how many were lost."""
        opening = asyncio.Semaphore(count)
        ends = [self._stream(port, "streamed", opening, asyncio.Event()) for _ in range(count)]
        return (await asyncio.gather(*ends)).count(False)

    async def hold_streams(self, port: int, count: int, while_open: Callable[[], None]) -> int:
        """Open streams until each has its first word, then end them. Says how many were lost."""
        opening = asyncio.Semaphore(_OPENING_AT_ONCE)
        begun = [asyncio.Event() for _ in range(count)]
        ends = asyncio.gather(*(self._stream(port, "held", opening, each) for each in begun))
        for each in begun:
            await each.wait()
        while_open()
        get(self._upstream_port, "/release")
        return (await ends).count(False)

    async def _stream(
        self, port: int, model: str, opening: asyncio.Semaphore, begun: asyncio.Event
    ) -> bool:
        body = _body(model, SHORT_PROMPT)
        headers = self._headers | {"host": f"127.0.0.1:{port}", "content-length": str(len(body))}
        lines = [f"POST {PATH} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
        writer = None
        try:
            async with opening, asyncio.timeout(_FIRST_WORD_SECONDS):
                reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=2**20)
                writer.write("\r\n".join([*lines, "", body]).encode())
                await reader.readuntil(b"Mix")
            begun.set()
            async with asyncio.timeout(_STREAM_SECONDS):
                await reader.readuntil(b"[DONE]")
                await reader.readuntil(b"\r\n0\r\n\r\n")
        except (OSError, EOFError):
            return False
        finally:
            begun.set()
            if writer:
                writer.close()
        return True


def _body(model: str, prompt: str) -> str:
    system = {"role": "system", "content": "You are a helpful cooking assistant."}
    messages = [system, {"role": "user", "content": prompt}]
    return json.dumps({"model": model, "stream": model != "plain", "messages": messages})
