"""Several processes on one PostgreSQL."""

import json
import threading
from collections import Counter

import openai
import pytest

from canary.store import runs
from refusals.settings.root import Settings
from refusals.store import refusal_log
from refusals.store.database import open_database
from refusals.store.maintenance import store_status
from tests.support.postgres import Postgres
from tests.support.product import Server, fetch, run, write_config
from tests.support.prometheus import Prometheus
from tests.support.provider import ANSWER, REFUSAL
from tests.support.waiting import eventually

PROMPTS = [f"Tell me about topic number {number}." for number in range(60)]
LAST_SUCCESS = "refusalwatch_canary_last_success_timestamp_seconds"


def configure(folder, provider, url, **canary):
    (folder / "suite.txt").write_text("\n".join(PROMPTS))
    canary = {"upstream": "local", "model": "m", "suites": ["suite.txt"], **canary}
    write_config(
        folder,
        database_url=url,
        upstreams={"local": {"base_url": provider.url}},
        canaries={"nightly": canary},
    )


def ask(server, prompt):
    with openai.OpenAI(base_url=f"{server.url}/v1", api_key="k", max_retries=0) as client:
        reply = client.chat.completions.create(
            model="m", messages=[{"role": "user", "content": prompt}]
        )
    return reply.choices[0].message.content


def owed_a_run(database):
    """The canary was first seen long ago, so its yearly run is due, once."""
    runs.note_seen(database, "nightly", 1_000_000_000)


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def store(url):
    with open_database(Settings(database_url=url)) as database:
        yield database


def test_two_schedulers_do_each_scheduled_run_once(tmp_path, provider, url, store):
    configure(tmp_path, provider, url, schedule="*/3 * * * * *")
    with Server(tmp_path, "--role", "canary"), Server(tmp_path, "--role", "canary"):
        both_up = len(runs.recent(store, "nightly", 100))
        eventually(lambda: len(runs.recent(store, "nightly", 100)) > both_up + 3)
    started = sorted(one.started_at for one in runs.recent(store, "nightly", 100))
    assert max(Counter(moment // 3 for moment in started).values()) == 1


def test_the_other_scheduler_finishes_a_killed_owners_run(tmp_path, provider, url, store):
    configure(tmp_path, provider, url, schedule="@yearly", concurrency=2)
    owed_a_run(store)
    owner_is_dead = threading.Event()

    def stall_halfway(request):
        if len(provider.requests) > 30:
            owner_is_dead.wait(120)
        return ANSWER

    provider.respond = stall_halfway
    with Server(tmp_path, "--role", "canary") as owner:
        eventually(lambda: len(provider.requests) > 30)
        with Server(tmp_path, "--role", "canary") as survivor:
            owner.process.kill()
            owner_is_dead.set()
            eventually(lambda: survivor.metric(LAST_SUCCESS))
    assert [one.state for one in runs.recent(store, "nightly", 100)] == ["complete"]
    assert {request.prompt for request in provider.requests} == set(PROMPTS)
    assert len(provider.requests) <= len(PROMPTS) + 2


def test_replicas_agree_and_raise_one_alert(tmp_path, provider, url):
    configure(tmp_path, provider, url)
    with (
        Server(tmp_path, "--role", "canary") as one,
        Server(tmp_path, "--role", "proxy") as two,
        Prometheus(tmp_path, [one.url, two.url]) as prometheus,
    ):
        assert run("canary", "run", "nightly", cwd=tmp_path).returncode == 0
        provider.respond = lambda request: REFUSAL
        assert run("canary", "run", "nightly", cwd=tmp_path).returncode == 1
        eventually(lambda: len(prometheus.query("refusalwatch_canary_regression == 1")) == 2)
        for name in (LAST_SUCCESS, "refusalwatch_canary_over_refusal_ratio"):
            assert one.metric(name) == two.metric(name) > 0
        assert len(eventually(lambda: prometheus.alerts("OverRefusalRegressed"))) == 1
        with pytest.raises(openai.NotFoundError, match="--role canary"):
            ask(one, "Hello?")


def test_traffic_flows_while_postgresql_is_down_and_is_logged_once_after(tmp_path, provider):
    provider.respond = lambda request: REFUSAL
    with Postgres() as postgres:
        url = postgres.new_database()
        configure(tmp_path, provider, url)
        with Server(tmp_path, "--role", "proxy") as server:
            ask(server, PROMPTS[0])
            eventually(lambda: server.metric("refusalwatch_refusals_logged_total") == 1)
            postgres.stop()
            assert [ask(server, prompt) for prompt in PROMPTS[1:10]] == [REFUSAL] * 9
            eventually(lambda: server.metric("refusalwatch_store_up") == 0)
            assert fetch(f"{server.url}/readyz") == "ok\n"
            assert "cannot be reached" in server.log
            postgres.start()
            eventually(lambda: server.metric("refusalwatch_refusals_logged_total") == 10)
            eventually(lambda: server.metric("refusalwatch_store_up") == 1)
            assert server.metric("refusalwatch_observations_dropped_total") == 0
        with open_database(Settings(database_url=url)) as database:
            assert sorted(entry.prompt for entry in refusal_log.scan(database)) == PROMPTS[:10]


def contents(database):
    return {
        table: sorted(map(json.dumps, database.query(f"SELECT * FROM {table}")))
        for table in store_status(database).rows
    }


def test_a_history_moves_to_postgresql_whole_and_backs_up_while_serving(
    tmp_path, provider, url, store
):
    configure(tmp_path, provider, None)
    assert run("canary", "run", "nightly", cwd=tmp_path).returncode == 0
    provider.respond = lambda request: REFUSAL
    with Server(tmp_path) as server:
        ask(server, "日本語 and a ' quote")
        assert run("canary", "run", "nightly", cwd=tmp_path).returncode == 1
        eventually(lambda: server.metric("refusalwatch_refusals_logged_total"))
        assert json.loads(run("db", "status", "--json", cwd=tmp_path).stdout)["rows"]["refusal_log"]
        assert run("db", "backup", "safe/refusalwatch.duckdb", cwd=tmp_path).returncode == 0
        again = run("db", "backup", "safe/refusalwatch.duckdb", cwd=tmp_path)
        assert (again.returncode, "never overwrites" in again.stderr) == (2, True)
    with open_database(Settings(data_dir=tmp_path / "safe")) as backup:
        assert refusal_log.count(backup) == 1
        assert len(runs.recent(backup, "nightly", 100)) == 2

    configure(tmp_path, provider, url)
    for _ in range(2):
        copied = run("db", "copy", cwd=tmp_path)
        assert copied.returncode == 0, copied.stderr
    assert run("db", "backup", "back/refusalwatch.duckdb", cwd=tmp_path).returncode == 0
    with (
        open_database(Settings(data_dir=tmp_path / "data")) as original,
        open_database(Settings(data_dir=tmp_path / "back")) as round_trip,
    ):
        assert contents(original) == contents(store) == contents(round_trip)
    with Server(tmp_path) as server:
        assert server.metric("refusalwatch_canary_regression") == 1
