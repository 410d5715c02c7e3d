"""Mixed requests and faults through one `serve`, while its canary runs."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from statistics import median

import psutil

from benchmarks.soak.product import Server
from benchmarks.soak.rig import CANARY, Rig, comes_true, open_store
from benchmarks.soak.scripts import SCRIPTS, Call, Script
from benchmarks.soak.upstream import ClientLink, Upstream
from refusals.outcomes import Outcome
from refusals.store import refusal_log

REQUESTS = 500_000
CLIENTS = 64
MAX_MEMORY_GROWTH = 1.1
_REQUEST_SECONDS = 60
_HEAD = (
    b"POST /v1/chat/completions HTTP/1.1\r\nhost: 127.0.0.1\r\nx-soak: %d\r\n"
    b"x-refusalwatch-app: app-%d\r\naccept-encoding: gzip\r\n"
    b"content-type: application/json\r\ncontent-length: %d\r\n\r\n"
)
_BODY = b'{"model": "soak", "messages": [{"role": "user", "content": "How is loaf %d baked?"}]}'


class Clients:
    def __init__(self, upstream: Upstream, port: int) -> None:
        self.done = 0
        self.wrong: Counter[str] = Counter()
        self._upstream = upstream
        self._port = port

    async def play(self, scripts: list[Script]) -> None:
        queue = enumerate(scripts)
        await asyncio.gather(*(self._client(queue) for _ in range(CLIENTS)))

    async def _client(self, queue: Iterator[tuple[int, Script]]) -> None:
        loop, link = asyncio.get_running_loop(), None
        for number, script in queue:
            if not link or link.transport.is_closing():
                _, link = await loop.create_connection(ClientLink, "127.0.0.1", self._port)
            try:
                async with asyncio.timeout(_REQUEST_SECONDS):
                    right = await self._request(link, number, script)
            except (TimeoutError, RuntimeError):  # uvloop's word for writing to a closed socket
                right = False
            if not right:
                self.wrong[script.name] += 1
                link.transport.abort()
            self.done += 1
        if link:
            link.transport.close()

    async def _request(self, link: ClientLink, number: int, script: Script) -> bool:
        body = _BODY % number
        arrival = self._upstream.awaited[b"%d" % number] = asyncio.Future()
        link.forget()
        link.transport.write(_HEAD % (number, number % 10, len(body)) + body)
        upstream = await arrival
        return upstream.body == body and await script.play(Call(number, link, upstream))


def run(rig: Rig) -> None:
    total = rig.scaled(REQUESTS, least=1000)
    shares = [script.share for script in SCRIPTS]
    scripts = SCRIPTS + rig.random.choices(SCRIPTS, shares, k=total - len(SCRIPTS))
    home = rig.home(
        "traffic", prompts=200, schedule="*/10 * * * * *", proxy={"read_timeout_seconds": 5}
    )
    rig.upstream.delay_seconds = 0.7  # so that a run is under way about half of the time
    with Server(home) as server:
        process, clients = psutil.Process(server.child.pid), Clients(rig.upstream, server.port)
        comes_true(lambda: rig.upstream.canary_calls)
        files_before, samples = process.num_fds(), []
        playing = rig.upstream.start(clients.play(scripts))
        while not playing.done():
            samples.append((clients.done / total, process.memory_info().rss / 1e6))
            time.sleep(0.1)
        playing.result()
        server.settles()

        exact, wrong = total - clients.wrong.total(), dict(clients.wrong) or ""
        rig.check("Every reply is byte-exact", f"{exact:,} of {total:,} {wrong}", not wrong)
        twice = rig.upstream.unexpected
        rig.check("No request is sent twice", f"{twice} were", not twice)
        _check_counters(rig, server, Counter(script.outcome for script in scripts))
        _check_canary(rig, server)
        _check_memory(rig, samples)
        closed = comes_true(lambda: process.num_fds() <= files_before, 30)
        rig.check(
            "Open files are flat", f"{files_before} before, {process.num_fds()} after", closed
        )
        logged, status = server.metric("refusals_logged_total"), server.stop()
    with open_store(home) as store:
        rows = store.query("SELECT response_id FROM refusal_log")
    due = {f"reply-{n}" for n, one in enumerate(scripts) if one.outcome in refusal_log.LOGGED}
    found = {row["response_id"] for row in rows} & due
    rig.check(
        "The log holds each of them once", f"{len(rows):,}", len(rows) == len(found) == logged
    )
    tracebacks = server.log.count("Traceback")
    rig.check(
        "It stops cleanly", f"exit {status}, {tracebacks} tracebacks", not (status or tracebacks)
    )


def _check_counters(rig: Rig, server: Server, sent: Counter[str]) -> None:
    counted = Counter({one.value: server.metric("responses_total", outcome=one) for one in Outcome})
    found = ", ".join(f"{counted[one]:,} of {sent[one]:,} {one}" for one in sent | counted)
    rig.check("The counters equal what was sent", found, counted == sent)
    logged, dropped = map(server.metric, ("refusals_logged_total", "observations_dropped_total"))
    refused = sum(sent[outcome] for outcome in refusal_log.LOGGED)
    rig.check(
        "Logged plus dropped equals refused or blocked",
        f"{logged:,} + {dropped:,} of {refused:,}",
        logged + dropped == refused,
    )


def _check_canary(rig: Rig, server: Server) -> None:
    path = f"/canaries/{CANARY}/runs?limit=200"
    comes_true(lambda: server.api("GET", path)["items"], pause=0.5)
    runs = server.api("GET", path)["items"]
    bad = [run["verdict"] for run in runs if run["status"] != "complete" or run["regressed"]]
    found = f"{len(runs) - len(bad)} of {len(runs)} runs {set(bad) or ''}"
    rig.check("The canary completes, with no false alarm", found, runs and not bad)


def _check_memory(rig: Rig, samples: list[tuple[float, float]]) -> None:
    """The first quarter is left out: caches fill in it."""
    early = median([size for done, size in samples if 0.25 <= done < 0.5] or [samples[0][1]])
    late = median([size for done, size in samples if done >= 0.75] or [samples[-1][1]])
    peak = max(size for _, size in samples)
    found = f"{early:.0f} MB in the second quarter, {late:.0f} MB in the last; peak {peak:.0f} MB"
    rig.check("Memory is flat", found, late <= early * MAX_MEMORY_GROWTH)
