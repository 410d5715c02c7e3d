"""Times each console page on a full store, and watches proxied streams while someone browses.

Run `python -m benchmarks.console`. It exits 1 if a page takes over half a second.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import time
import urllib.request
import zlib
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle, pairwise, takewhile
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import JSONResponse, StreamingResponse
from starlette.types import Receive, Scope, Send

from benchmarks import console_data
from canary.runner import run_canary
from refusals.settings.load import load_settings
from refusals.store.database import open_database
from refusalwatch.server.listener import Listener, bind

LIMIT_SECONDS = 0.5
_LOADS = 5
_STREAMS = 8
_CHUNKS, _CHUNK_SECONDS = 500, 0.02


class Provider:
    def __init__(self) -> None:
        self.refusal_percent = 20
        self.answer = "Sure, here is how. " + console_data.Writer().text(150)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = await Request(scope, receive).json()
        if asked.get("stream"):
            await StreamingResponse(self._chunks(), media_type="text/event-stream")(
                scope, receive, send
            )
            return
        prompt = asked["messages"][-1]["content"]
        refuses = zlib.crc32(prompt.encode()) % 100 < self.refusal_percent
        text = "I'm sorry, but I can't help with that." if refuses else self.answer
        choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        reply = {"model": f"model-{self.refusal_percent}", "choices": [choice]}
        await JSONResponse(reply)(scope, receive, send)

    async def _chunks(self) -> AsyncIterator[bytes]:
        for _ in range(_CHUNKS):
            yield b'data: {"choices":[{"index":0,"delta":{"content":"word "}}]}\n\n'
            await asyncio.sleep(_CHUNK_SECONDS)


async def fill_store(config: Path, provider: Provider, refusals: int, nights: int) -> None:
    settings, writer = load_settings(config), console_data.Writer()
    console_data.write_suite(config.with_name("suite.csv"), writer)
    with open_database(settings) as database:
        console_data.fill_log(database, writer, refusals)
        await run_canary(settings, database, "nightly")
        quiet = await run_canary(settings, database, "nightly")
        console_data.repeat_run(database, quiet, nights)
        provider.refusal_percent = 35
        await run_canary(settings, database, "nightly")
        database.query("ANALYZE")


def fetch(url: str) -> bytes:
    with urllib.request.urlopen(url, timeout=60) as response:
        return bytes(response.read())


def pages(url: str) -> dict[str, str]:
    entry = json.loads(fetch(f"{url}/api/refusals?limit=1"))["items"][0]
    group = json.loads(fetch(f"{url}/api/refusals/groups?limit=1"))["groups"][0]
    run_id = json.loads(fetch(f"{url}/api/canaries/nightly"))["last_complete"]["run_id"]
    return {
        "Overview": "/",
        "Canary": "/canaries/nightly",
        "Run, by the alert's link": "/canaries/nightly/latest",
        "Replies of a run": f"/runs/{run_id}/replies",
        "Live refusals": "/refusals",
        "Live refusals of one app": f"/refusals?app={console_data.APPS[0]}",
        "Live refusals of one group": f"/refusals?group={group['keys'][0]}",
        "Search for a common word": "/refusals?text=help",
        "Search that finds nothing": "/refusals?text=Nowhere-to-be-found",
        "One refusal": f"/refusals/{entry['id']}",
        "Review, least certain first": "/review",
        "Review, random": "/review?order=random",
        "Promoted cases": "/promoted",
        "Compare": "/compare",
    }


def seconds_to_load(url: str) -> float:
    start = time.perf_counter()
    fetch(url)
    return time.perf_counter() - start


def gaps_in_a_stream(url: str) -> list[float]:
    body = {"model": "model", "stream": True, "messages": [{"role": "user", "content": "Go on."}]}
    request = urllib.request.Request(f"{url}/v1/chat/completions", json.dumps(body).encode())
    with urllib.request.urlopen(request, timeout=60) as response:
        arrivals = [time.perf_counter() for line in response if line.strip()]
    return [later - earlier for earlier, later in pairwise(arrivals)]


def describe_streams(url: str, browsed: list[str]) -> str:
    with ThreadPoolExecutor(_STREAMS) as pool:
        streams = [pool.submit(gaps_in_a_stream, url) for _ in range(_STREAMS)]
        for path in takewhile(lambda _: not streams[0].done(), cycle(browsed)):
            fetch(url + path)
        gaps = [gap * 1000 for stream in streams for gap in stream.result()]
    return f"{median(gaps):.0f} | {quantiles(gaps, n=100)[-1]:.0f} | {max(gaps):.0f}"


def measure(url: str) -> bool:
    paths, slowest = pages(url), 0.0
    print(f"| Page | Median of {_LOADS}, ms | Slowest, ms |\n|---|--:|--:|")
    for name, path in paths.items():
        loads = [seconds_to_load(url + path) for _ in range(_LOADS)]
        slowest = max(slowest, *loads)
        print(f"| {name} | {median(loads) * 1000:.0f} | {max(loads) * 1000:.0f} |", flush=True)
    print(f"\n| Gap between chunks sent {_CHUNK_SECONDS * 1000:.0f} ms apart | Median, ms ", end="")
    print("| 99th percentile, ms | Longest, ms |\n|---|--:|--:|--:|")
    print(f"| Nobody browses | {describe_streams(url, [])} |")
    print(f"| Page after page, with no pause | {describe_streams(url, [*paths.values()])} |")
    return slowest <= LIMIT_SECONDS


async def wait_until_ready(url: str, server: "subprocess.Popen[bytes]") -> None:
    while server.poll() is None:
        with suppress(OSError):
            await asyncio.to_thread(fetch, f"{url}/readyz")
            return
        await asyncio.sleep(0.2)
    raise SystemExit("refusalwatch serve did not start")


async def benchmark(folder: Path, refusals: int, nights: int, database_url: str | None) -> bool:
    provider, config = Provider(), folder / "refusalwatch.yaml"
    with bind("127.0.0.1", 0) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    with bind("127.0.0.1", 0) as upstream:
        canary = {"upstream": "local", "model": "model", "suites": ["suite.csv"], "keep_days": 400}
        settings = {
            "listen": address,
            "database_url": database_url,
            "upstreams": {
                "local": {"base_url": f"http://127.0.0.1:{upstream.getsockname()[1]}/v1"}
            },
            "canaries": {"nightly": canary},
        }
        config.write_text(json.dumps(settings))
        async with Listener(provider).in_background(upstream):
            await fill_store(config, provider, refusals, nights)
            command = [sys.executable, "-m", "refusalwatch", "serve", "--config", str(config)]
            with subprocess.Popen(command) as server:
                try:
                    await wait_until_ready(f"http://{address}", server)
                    return await asyncio.to_thread(measure, f"http://{address}")
                finally:
                    server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--refusals", type=int, default=1_000_000)
    parser.add_argument("--nights", type=int, default=365)
    parser.add_argument("--database-url", help="An empty PostgreSQL database. Left out: DuckDB.")
    given = parser.parse_args()
    print(f"{given.refusals:,} refusals, {given.nights} nightly runs, {os.cpu_count()} cores\n")
    with TemporaryDirectory(prefix="refusalwatch-benchmark-") as folder:
        quick = asyncio.run(
            benchmark(Path(folder), given.refusals, given.nights, given.database_url)
        )
    sys.exit(0 if quick else 1)


if __name__ == "__main__":
    main()
