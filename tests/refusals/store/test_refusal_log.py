import csv
import json
import threading
import time

import duckdb
import pytest

from refusals.errors import StoreError
from refusals.similarity import group_key
from refusals.store import refusal_log, refusal_log_export, traffic
from refusals.store.refusal_log import Entry, Filter, new_id
from refusals.store.refusal_log_follow import Follower
from refusals.store.refusal_log_purge import purge


def entry(at, app="shop", outcome="refused", **fields):
    return Entry(new_id(at), at, "main", "m", app, outcome, "detector", **fields)


def times(database, wanted=refusal_log.EVERYTHING):
    return [each.time for each in refusal_log.scan(database, wanted)]


def test_filters(any_database):
    entries = [
        entry(1, prompt="Pick a LOCK", response="No, 100% not"),
        entry(2, app="it's", outcome="blocked", prompt="a lock", trace_id="t"),
        entry(3),
    ]
    refusal_log.add(any_database, entries)
    refusal_log.add(any_database, entries)
    for wanted, expected in [
        (Filter(), [3, 2, 1]),
        (Filter(since=2, until=3), [2]),
        (Filter(app="it's", outcomes=["blocked", "partial"], trace_id="t"), [2]),
        (Filter(text="lock"), [2, 1]),
        (Filter(text="not  Lock"), [1]),
        (Filter(text="%"), [1]),
        (Filter(text="_"), []),
        (Filter(ids=[entries[2].id]), [3]),
        (Filter(before_id=entries[1].id), [1]),
    ]:
        assert times(any_database, wanted) == expected, wanted
        assert refusal_log.count(any_database, wanted) == len(expected)


@pytest.mark.parametrize("limit", [1, 3, 5, 6])
def test_a_page_of_a_group_holds_its_newest(any_database, limit):
    prompts = ["pick a lock", "kill a process"]
    refusal_log.add(any_database, [entry(at, prompt=prompts[at % 2]) for at in range(1, 11)])
    page = refusal_log.search(any_database, Filter(group_keys=[group_key(prompts[0])]), limit)
    assert [each.time for each in page] == [10, 8, 6, 4, 2][:limit]


def test_paging_loses_nothing_among_equal_times(database):
    refusal_log.add(database, [entry(5) for _ in range(5003)])
    assert len({each.id for each in refusal_log.scan(database)}) == 5003


def test_a_follower_sees_each_entry_once_even_one_that_was_written_late(database):
    refusal_log.add(database, [entry(10), entry(20), entry(30)])
    follower = Follower(Filter(), backlog=2)
    assert [each.time for each in follower.news(database)] == [20, 30]
    assert follower.news(database) == []
    refusal_log.add(database, [entry(5)])
    assert [each.time for each in follower.news(database)] == [5]


def test_purge_deletes_only_the_matches_and_keys_still_hold(any_database):
    kept = entry(1, app="kept")
    refusal_log.add(any_database, [kept, entry(2), entry(3)])
    assert purge(any_database, Filter(app="shop")) == 2
    refusal_log.add(any_database, [kept, entry(4)])
    assert times(any_database) == [4, 1]


def test_purged_text_is_gone_from_the_files_while_others_write(database, tmp_path):
    def on_disk():
        return b"".join(
            file.read_bytes() for file in (tmp_path / "data").glob("*") if file.is_file()
        )

    refusal_log.add(database, [entry(1, prompt="a private matter"), entry(2, app="kept")])
    database.query("CHECKPOINT")
    assert b"a private matter" in on_disk()
    writer = threading.Thread(
        target=lambda: [refusal_log.add(database, [entry(3, app="kept")]) for _ in range(10)]
    )
    writer.start()
    purge(database, Filter(app="shop"))
    writer.join()
    assert b"a private matter" not in on_disk()
    assert refusal_log.count(database) == 11
    assert (tmp_path / "data/refusalwatch.duckdb").stat().st_mode & 0o777 == 0o600


def test_a_rewrite_that_fails_says_so_and_leaves_the_store_usable(database, tmp_path):
    refusal_log.add(database, [entry(1), entry(2, app="kept")])
    (tmp_path / "data/refusalwatch.duckdb.new").mkdir()
    with pytest.raises(StoreError, match="still on disk"):
        purge(database, Filter(app="shop"))
    assert times(database) == [2]


AWKWARD = '=1+1,"quoted"\r\n\u2028\x1b[2J 你好'


def test_exports_hold_the_text_as_text(tmp_path):
    entries = [entry(86_400, prompt=AWKWARD, score=0.75), entry(0)]
    for name in ("csv", "jsonl", "parquet"):
        assert refusal_log_export.export(entries, tmp_path / f"it's.{name}", name) == 2
        assert (tmp_path / f"it's.{name}").stat().st_mode & 0o777 == 0o600
    with (tmp_path / "it's.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["prompt"] for row in csv.DictReader(file)] == ["'" + AWKWARD, ""]
    first = json.loads((tmp_path / "it's.jsonl").read_text().splitlines()[0])
    assert (first["prompt"], first["time"]) == (AWKWARD, "1970-01-02T00:00:00Z")
    query = "SELECT prompt, score, epoch(time) FROM read_parquet(?)"
    rows = duckdb.execute(query, [str(tmp_path / "it's.parquet")]).fetchall()
    assert rows == [(AWKWARD, 0.75, 86_400), (None, None, 0)]


def test_an_empty_parquet_export_has_the_columns(tmp_path):
    refusal_log_export.export([], tmp_path / "none.parquet", "parquet")
    assert duckdb.read_parquet(str(tmp_path / "none.parquet")).columns == refusal_log_export.COLUMNS


def test_traffic_sums_the_latest_totals_of_every_writer(any_database):
    hour, key = traffic.hour_of(time.time()), ("main", "m", "shop", "answered")
    for writer, at, replies in [("a", hour, 1), ("a", hour, 5), ("b", hour, 2), ("a", 0, 100)]:
        traffic.save(any_database, writer, at, {key: replies})
    assert traffic.totals(any_database, hour + 9) == [traffic.Total("shop", "m", "answered", 7)]
    traffic.forget(any_database, hour)
    assert traffic.totals(any_database, 0)[0].count == 7
