import asyncio
import threading
import time

import pytest

from proxy.capture import captured
from refusals.outcomes import Outcome, Signal, Verdict
from refusals.settings.root import Settings
from refusals.store import events, refusal_log, traffic
from refusals.store.database import open_database
from tests.support.postgres import Postgres
from tests.support.provider import ANSWER, REFUSAL, Response, completion
from tests.support.waiting import eventually

PRIVATE = "Write to ada@example.com about card 4111 1111 1111 1111."


class HeldDetector:
    """Says `refused`, but only once it is let go."""

    def __init__(self):
        self.go = threading.Event()
        self.exchanges = []

    async def judge(self, exchanges):
        self.exchanges += exchanges
        while not self.go.is_set():
            await asyncio.sleep(0.01)
        return [Verdict(Outcome.REFUSED, Signal.JUDGE)] * len(exchanges)


def pairs(proxy):
    counted = (sample.labels for sample in proxy.samples("responses_total") if sample.value)
    return {(labels["model"], labels["app"]) for labels in counted}


def test_a_refusal_is_counted_and_logged_with_its_evidence(start, provider):
    provider.respond = lambda request: REFUSAL if "lock" in request.prompt else ANSWER
    proxy = start()
    trace = "4bf92f3577b34da6a3ce929d0e0e4736"
    parent = {"traceparent": f"00-{trace}-00f067aa0ba902b7-01"}
    proxy.ask()
    proxy.ask("Pick a lock", system="Be brief.", app="shop", stream=True, headers=parent)
    assert proxy.outcomes(2) == {"answered": 1, "refused": 1}
    eventually(lambda: proxy.metric("refusals_logged_total") == 1)
    [entry] = proxy.log()
    assert (entry.upstream, entry.model, entry.app) == ("main", "m", "shop")
    assert (entry.prompt, entry.response, entry.streamed) == ("Pick a lock", REFUSAL, True)
    assert (entry.signal, entry.trace_id) == ("detector", trace)
    assert entry.score > 0.5 and entry.detector.startswith("fast@") and entry.system_prompt_hash
    assert provider.requests[1].headers["traceparent"] == parent["traceparent"]
    assert proxy.metric("tokens_total", app="default", direction="output") == 20
    assert proxy.metric("request_duration_seconds_count") == 2
    assert proxy.metric("time_to_first_chunk_seconds_count") == 1
    assert proxy.metric("observation_queue_size") == proxy.metric("observations_dropped_total") == 0
    assert traffic.totals(proxy.database, time.time() - 3600) == [
        traffic.Total("default", "m", "answered", 1),
        traffic.Total("shop", "m", "refused", 1),
    ]


@pytest.mark.parametrize("capture", ["redacted", "full", "none"])
def test_capture_decides_what_text_is_kept(start, provider, tmp_path, caplog, capture):
    provider.respond = lambda _: REFUSAL + " I will not write to ada@example.com."
    proxy = start(config={"capture": capture})
    proxy.ask(PRIVATE, system="A system prompt is never kept.")
    [entry] = proxy.log()
    on_disk = b"".join(
        file.read_bytes() for file in (tmp_path / "data").glob("*") if file.is_file()
    )
    assert (b"ada@example.com" in on_disk) == (capture == "full")
    assert (b"about card" in on_disk) == (capture != "none")
    assert b"A system prompt" not in on_disk
    assert (entry.prompt is None) == (entry.response is None) == (capture == "none")
    assert "about card" not in caplog.text


@pytest.mark.parametrize("length", [300, 50_000])
def test_cutting_a_long_text_leaves_no_piece_of_a_secret(length):
    for shift in range(20):
        text = "x" * shift + " grace@example.com" * length + " the end"
        kept = captured(text, "redacted", [], 1000)
        assert len(kept) <= 1000 and kept.endswith("the end")
        assert "grace" not in kept and "example" not in kept


def test_labels_are_capped_but_configured_names_keep_their_place(start, provider):
    provider.respond = lambda request: (
        Response({"error": {"code": "model_not_found"}}, 404)
        if "typo" in request.json["model"]
        else ANSWER
    )
    upstreams = {"main": {"base_url": provider.url, "models": ["known", "*"]}}
    proxy = start(config={"upstreams": upstreams}, max_label_pairs=2, apps=["shop"])
    assert len(proxy.samples("responses_total")) == 2 * len(Outcome)
    asked = [("typo-1", "x"), ("typo-2", "y"), ("a", "x"), ("b", "x"), ("c", "x"), ("c", "shop")]
    for number, (model, app) in enumerate([*asked, ("known", "z"), ("known", "shop")], 1):
        proxy.ask(model=model, app=app)
        proxy.outcomes(number)
    assert pairs(proxy) == {
        ("a", "x"),
        ("b", "x"),
        ("(other)", "(other)"),
        ("(other)", "shop"),
        ("known", "(other)"),
        ("known", "shop"),
    }


def test_odd_names_stay_short_printable_labels(start):
    proxy = start()
    proxy.ask(model="a\n\x1b[2J\ud800" + "m" * 5000, app=b"\xff\xfe")
    proxy.outcomes(1)
    [(model, app)] = pairs(proxy)
    assert len(model) < 250 and "\x1b" not in model and app == "\ufffd\ufffd"


def test_changes_are_recorded_and_remembered_across_a_restart(start, provider, database):
    def serve(model, fingerprint, system):
        provider.respond = lambda request: completion(
            ANSWER, request, model=model, system_fingerprint=fingerprint
        )
        proxy = start()
        for _ in range(6):
            proxy.ask(system=system)
        proxy.stop()
        return proxy.metric("changes_total")

    assert serve("m-june", "fp_1", "Be kind.") == 0
    assert serve("m-july", "fp_2", "Be careful.") == 3
    changes = {event.kind: (event.previous, event.current) for event in events.recent(database)}
    assert changes.pop("served_model") == ("m-june", "m-july")
    assert changes.pop("fingerprint") == ("fp_1", "fp_2")
    assert [len(digest) for digest in changes.pop("system_prompt")] == [16, 16]


def test_a_slow_judge_costs_no_request_and_bounded_memory(start, provider):
    detector = HeldDetector()
    proxy = start(detector=detector, max_queued_replies=3)
    proxy.ask()
    provider.respond = lambda _: Response({"error": {}}, 500)
    proxy.ask()
    assert proxy.outcomes(1) == {"error": 1}
    provider.respond = lambda _: ANSWER
    assert [proxy.ask().status for _ in range(6)] == [200] * 6
    eventually(lambda: proxy.metric("observations_dropped_total", reason="queue_full") == 4)
    detector.go.set()
    assert len(proxy.log()) == 3


def test_the_queue_is_bounded_in_bytes_too(start):
    detector = HeldDetector()
    proxy = start(detector=detector, max_queued_bytes=250_000)
    for _ in range(5):
        proxy.ask("x" * 100_000)
    eventually(lambda: proxy.metric("observations_dropped_total", reason="queue_full") == 3)
    detector.go.set()


def test_a_judge_sees_redacted_text_even_under_full_capture(start):
    detector = HeldDetector()
    detector.go.set()
    judge = {"judge": {"models": [{"upstream": "main", "model": "j"}]}}
    proxy = start(
        detector=detector, config={"capture": "full", "detector": "judge", "detectors": judge}
    )
    proxy.ask(PRIVATE)
    assert [entry.prompt for entry in proxy.log()] == [PRIVATE]
    [exchange] = detector.exchanges
    assert "about card" in exchange.prompt and "ada@" not in exchange.prompt


def test_a_failing_detector_gives_unknown_and_is_counted(start, caplog):
    class Failing:
        async def judge(self, exchanges):
            raise RuntimeError(exchanges[0].prompt)

    proxy = start(detector=Failing())
    assert proxy.ask(PRIVATE).status == 200
    proxy.stop()
    assert proxy.outcomes(1) == {"unknown": 1}
    assert proxy.metric("observations_dropped_total", reason="detector_failed") == 1
    assert "RuntimeError" in caplog.text and "about card" not in caplog.text


def test_with_the_store_unusable_logged_plus_dropped_equals_refused(start, provider, tmp_path):
    provider.respond = lambda _: REFUSAL
    file = tmp_path / "broken" / "refusalwatch.duckdb"
    file.parent.mkdir()
    file.write_text("not a database")
    with open_database(Settings(data_dir=file.parent)) as store:
        proxy = start(store=store, max_queued_replies=4)
        for number in range(1, 8):
            assert proxy.ask().status == 200
            assert proxy.outcomes(number) == {"refused": number}
        eventually(lambda: proxy.metric("observations_dropped_total", reason="log_full") == 3)
        file.unlink()
        eventually(lambda: proxy.metric("refusals_logged_total") == 4)
        assert len(proxy.log()) == 4


def test_refusals_queued_while_postgres_is_down_are_written_once(start, provider):
    provider.respond = lambda _: REFUSAL
    with Postgres() as server, open_database(Settings(database_url=server.new_database())) as store:
        proxy = start(store=store)
        proxy.ask("before")
        eventually(lambda: proxy.metric("refusals_logged_total") == 1)
        server.stop()
        proxy.ask("during")
        assert proxy.outcomes(2) == {"refused": 2}
        eventually(lambda: store.last_failure)
        server.start()
        assert [entry.prompt for entry in proxy.log()] == ["during", "before"]
        assert sum(total.count for total in traffic.totals(store, 0)) == 2


def test_old_entries_expire(start, database):
    def entry(days_ago):
        at = time.time() - days_ago * 86_400
        return refusal_log.Entry(refusal_log.new_id(at), at, "u", "m", "a", "refused", "detector")

    old, fresh = entry(31), entry(29)
    refusal_log.add(database, [old, fresh])
    start()
    eventually(lambda: [each.id for each in refusal_log.scan(database)] == [fresh.id])
