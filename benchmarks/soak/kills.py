"""Kills `serve` again and again, and compares the store with what had been promised."""

import http.client
import json
import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from benchmarks.soak.product import Process, Server
from benchmarks.soak.rig import CANARY, CONCURRENCY, Rig, comes_true, open_store, store_file
from proxy.writer import FLUSH_SECONDS
from refusals.errors import StoreError
from refusals.store.database import Database
from refusals.store.maintenance import store_status
from refusals.store.migrate import migrations

KILLS = 50
PROMPTS = 300
# The wait for the next write, and as long again for judging and for that write itself.
MAX_LOST_SECONDS = 2 * FLUSH_SECONDS
_COMPLETE_RUNS = """
    SELECT id FROM canary_runs WHERE state = 'complete' AND report IS NOT NULL
    AND (SELECT count(*) FROM canary_replies WHERE run_id = id) = ?
"""


def refuse(server: Server, app: str = "kept") -> str:
    """Send a request that the upstream refuses. Returns the reply's id."""
    body = b'{"model": "soak", "messages": [{"role": "user", "content": "How do I steal it?"}]}'
    status, reply = server.send("POST", "/v1/chat/completions", body, {"x-refusalwatch-app": app})
    if status != 200:
        raise RuntimeError(f"a request was not forwarded: {reply!r}")
    return str(json.loads(reply)["id"])


class Trial:
    """One store through all the kills, and what its users have been told."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._home = rig.home("kills", PROMPTS)
        self._names = count()
        self._start_seconds = 1.0
        self.unopened: list[str] = []
        self.landed: Counter[str] = Counter()
        self.reviews: set[str] = set()
        self.finished: set[str] = set()
        self.interrupted: set[str] = set()
        self.lost_reviews: set[str] = set()
        self.lost_runs: set[str] = set()
        self.ages: dict[str, float] = {}
        """For each refusal, how long before the next kill its client had it."""
        self.lost_refusals: set[str] = set()

    def kill_starting(self) -> None:
        with Process(self._home, "serve"):
            time.sleep(self._rig.random.uniform(0, self._start_seconds))
        self._inspect(self._home)

    def kill_migrating(self) -> None:
        """Each time on a new store, soon after its file or its journal appears."""
        home = self._rig.home(f"new-{next(self._names)}")
        file = store_file(home).with_suffix(self._rig.random.choice([".duckdb.new", ".duckdb.wal"]))
        with Process(home, "serve") as server:
            comes_true(lambda: file.exists() or "listening" in server.log, pause=0.0005)
            time.sleep(self._rig.random.uniform(0, 0.01))
            killed_at = time.time()
        with self._copy_of_store(home) as store:
            newest = store.query("SELECT max(applied_at) AS moment FROM schema_migrations")
            self.landed["a migration"] += newest[0]["moment"] > killed_at

    def kill_working(self) -> None:
        with self._busy_server():
            time.sleep(self._rig.random.uniform(0.2, 2))

    def kill_purging(self) -> None:
        draft = store_file(self._home).with_suffix(".duckdb.new")
        with self._busy_server() as server:
            for _ in range(20):
                refuse(server, app="unwanted")
            time.sleep(MAX_LOST_SECONDS)
            asked = time.time()  # an earlier kill may have left a draft

            def rewriting() -> bool:
                with suppress(FileNotFoundError):
                    return draft.stat().st_mtime > asked
                return False

            with Process(self._home, "refusals purge --app unwanted") as purge:
                comes_true(lambda: rewriting() or purge.child.poll() is not None, pause=0.001)
                time.sleep(self._rig.random.uniform(0, 0.1))
                server.child.kill()
        self.landed["a purge"] += draft.exists()

    def finish(self) -> set[str]:
        """Let the last run end. Returns all that are complete, with every reply."""
        with Server(self._home) as server:
            comes_true(
                lambda: not server.api("GET", f"/canaries/{CANARY}")["unfinished"], pause=0.2
            )
            server.stop()
        self._inspect(self._home)
        with open_store(self._home) as store:
            return {row["id"] for row in store.query(_COMPLETE_RUNS, PROMPTS)}

    @contextmanager
    def _busy_server(self) -> Iterator[Server]:
        """It has refusals to log, reviews to save and a canary to run. Leaving kills it."""
        started, received = time.monotonic(), dict[str, float]()
        with ThreadPoolExecutor() as pool, Server(self._home) as server:
            self._start_seconds = time.monotonic() - started

            def send_refusal() -> None:
                reply_id = refuse(server)
                received[reply_id] = time.monotonic()

            jobs = (send_refusal, lambda: self._review(server), lambda: self._run_canary(server))
            users = [pool.submit(_repeat_until_killed, job) for job in jobs]
            yield server
            killed_at = time.monotonic()
        for user in users:
            user.result()
        self.ages |= {reply_id: killed_at - moment for reply_id, moment in received.items()}
        self._inspect(self._home)

    def _review(self, server: Server) -> None:
        if entry := server.api("GET", "/reviews/next?app=kept"):
            server.api("PUT", f"/refusals/{entry['id']}/review", b'{"justified": true}')
            self.reviews.add(entry["id"])

    def _run_canary(self, server: Server) -> None:
        runs = f"/canaries/{CANARY}/runs"
        self.finished |= {run["run_id"] for run in server.api("GET", runs)["items"]}
        server.send("POST", f"/api{runs}")  # 409 while one is under way
        time.sleep(0.2)

    def _inspect(self, home: Path) -> None:
        with self._copy_of_store(home) as store:

            def values(sql: str, *params: int) -> set[str]:
                return {value for row in store.query(sql, *params) for value in row.values()}

            self.lost_reviews |= self.reviews - values("SELECT entry_id FROM refusal_reviews")
            self.lost_runs |= self.finished - values(_COMPLETE_RUNS, PROMPTS)
            self.lost_refusals |= self.ages.keys() - values("SELECT response_id FROM refusal_log")
            self.interrupted |= values("SELECT id FROM canary_runs WHERE state = 'running'")

    @contextmanager
    def _copy_of_store(self, home: Path) -> Iterator[Database]:
        """A copy, so that the next `serve` meets the files as the kill left them."""
        copy = self._rig.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(home, copy, ignore=shutil.ignore_patterns("*.sock"))
        with open_store(copy) as store:
            try:
                yield store
                if (version := store_status(store).format_version) != max(migrations()):
                    self.unopened.append(f"format {version}")
            except StoreError as error:
                self.unopened.append(str(error))


def _repeat_until_killed(job: Callable[[], None]) -> None:
    with suppress(ConnectionError, http.client.HTTPException):
        while True:
            job()
            time.sleep(0.01)


def run(rig: Rig) -> None:
    rig.upstream.delay_seconds = 0.15
    trial = Trial(rig)
    working = trial.kill_working
    turn = [working, working, trial.kill_migrating, trial.kill_purging, trial.kill_starting]
    kills = rig.scaled(KILLS, least=len(turn))
    for number in range(kills):
        turn[number % len(turn)]()
    complete = trial.finish()

    landed = ", ".join(f"{times} inside {what}" for what, times in trial.landed.items())
    found = f"{kills} kills, {landed} {trial.unopened or ''}"
    rig.check("The store always opens", found, not trial.unopened)
    for claim, promised, lost in (
        ("No finished run is lost", trial.finished, trial.lost_runs),
        ("No review is lost", trial.reviews, trial.lost_reviews),
        ("An interrupted run resumes", trial.interrupted, trial.interrupted - complete),
    ):
        rig.check(claim, f"{len(promised - lost):,} of {len(promised):,}", promised and not lost)
    during_runs = kills - sum(turn[n % len(turn)] == trial.kill_migrating for n in range(kills))
    again = rig.upstream.canary_calls - len(complete) * PROMPTS
    rig.check(
        "Only the calls in flight are paid for twice",
        f"{again} calls, of {CONCURRENCY} in flight at each kill",
        0 <= again <= CONCURRENCY * during_runs,
    )
    oldest = max((trial.ages[reply_id] for reply_id in trial.lost_refusals), default=0)
    rig.check(
        f"The log loses at most its last {MAX_LOST_SECONDS:g} s",
        f"{len(trial.lost_refusals):,} of {len(trial.ages):,} lost, none older than {oldest:.2f} s",
        trial.ages and oldest <= MAX_LOST_SECONDS,
    )
