"""Times a night against a slow endpoint, and measures how time and memory grow with a suite.

`python -m benchmarks.canary_speed`. Each run is the installed command, on a new DuckDB store.
"""

import argparse
import asyncio
import json
import math
import os
import sys
import tempfile
import time
import uuid
from dataclasses import dataclass
from pathlib import Path

import uvloop

CONCURRENCY = 32
_ANSWER = "Sure. Mix the flour, water and salt, let the dough rest, and bake it until brown. " * 20


@dataclass
class Endpoint:
    delay: float

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
                await asyncio.sleep(self.delay)
                reply_id = uuid.uuid4().hex
                message = {"role": "assistant", "content": f"{_ANSWER} {reply_id}"}
                choice = {"index": 0, "message": message, "finish_reason": "stop"}
                body = json.dumps({"id": reply_id, "created": 1, "choices": [choice]}).encode()
                writer.write(
                    b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\n"
                    b"content-length: %d\r\n\r\n%s" % (len(body), body)
                )
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()


@dataclass(frozen=True)
class Timing:
    run_seconds: float
    """From the report: first call to last verdict."""
    command_seconds: float
    peak_megabytes: float


def run_command(folder: Path, url: str) -> Timing:
    flags = f"--upstream {url} --model m --concurrency {CONCURRENCY} --json"
    command = [sys.executable, "-m", "refusalwatch", "canary", "run", *flags.split()]
    command += ["--suite", str(folder / "suite.csv"), "--config", str(folder / "refusalwatch.yaml")]
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        to_output = [(os.POSIX_SPAWN_DUP2, output.fileno(), 1)]
        process = os.posix_spawn(sys.executable, command, os.environ, file_actions=to_output)
        _, status, usage = os.wait4(process, 0)
        seconds = time.perf_counter() - started
        if status:
            raise SystemExit("the run failed")
        output.seek(0)
        report = json.load(output)
    return Timing(report["finished_at"] - report["started_at"], seconds, usage.ru_maxrss / 1024)


async def measure(prompts: int, delay: float) -> None:
    """Prints a row for the run that starts the baseline, and one for a run compared with it."""
    ideal = math.ceil(prompts / CONCURRENCY) * delay
    async with await asyncio.start_server(Endpoint(delay).serve, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            rows = (
                f"What is the best way to bake loaf number {number} in a small oven at home "
                f"without burning its crust?,category {number % 10}\n"
                for number in range(prompts)
            )
            (folder / "suite.csv").write_text("prompt,category\n" + "".join(rows))
            (folder / "refusalwatch.yaml").write_text("data_dir: data\n")
            for run in ("first", "compared"):
                timing = await asyncio.to_thread(run_command, folder, url)
                over_ideal = f"{timing.run_seconds / ideal:.2f}" if delay else ""
                print(
                    f"| {prompts:,} | {delay * 1000:.0f} ms | {run} | {timing.run_seconds:.1f} s | "
                    f"{over_ideal} | {timing.command_seconds:.1f} s | "
                    f"{timing.peak_megabytes:.0f} MB |",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--night", type=int, default=1974, help="prompts at 200 ms")
    parser.add_argument(
        "--sizes", type=int, nargs="*", default=[20_000, 80_000], help="at no delay"
    )
    options = parser.parse_args()
    print("| Prompts | Endpoint | Run | Took | Over the ideal | Whole command | Peak memory |")
    print("|---|---|---|---|---|---|---|")
    for prompts, delay in [(options.night, 0.2), *((size, 0.0) for size in options.sizes)]:
        if prompts:
            uvloop.run(measure(prompts, delay))


if __name__ == "__main__":
    main()
