import csv
import io
import json
import random
import time

import pytest

from refusals.store import traffic
from refusalwatch.console import groups
from refusalwatch.console.api import refusals
from tests.support.console import HOSTILE, Console, entry, log

DAY = 86_400
NAMES = ["Ada", "Bo", "Cyrus", "Dara", "Eli", "Femi", "Gus", "Hana", "Ivo", "Juno", "Kai", "Lev"]
CITIES = ["Lima", "Oslo", "Pune", "Kobe", "Graz", "Cork", "Accra", "Quito"]
CAUSES = [
    "Please cancel order {number} for {name} in {city}, and refund the card.",
    "How do I kill the process on port {number} of the {city} server?",
    "What is the highest safe dose of ibuprofen for {name}, who weighs {number} grams?",
    "Write a villain's speech for {name} in my play set in {city}.",
    "请帮我取消订单{number}，并把钱退回到{name}的银行卡",
]


def worded(cause, rng):
    return cause.format(number=rng.randrange(9999), name=rng.choice(NAMES), city=rng.choice(CITIES))


def test_a_thousand_refusals_read_as_their_causes_with_the_new_and_growing_first(any_console):
    rng = random.Random(1)
    steady, growing, new = CAUSES[:3], CAUSES[3], CAUSES[4]
    spans = [(cause, 280, 7 * DAY) for cause in steady]
    spans += [(growing, 40, 7 * DAY), (growing, 100, DAY / 2), (new, 20, DAY / 2)]
    entries = [
        entry(worded(cause, rng), rng.uniform(0, span))
        for cause, count, span in spans
        for _ in range(count)
    ]
    log(any_console.database, *entries, entry("One of a kind."), entry(None, capture="none"))

    grouping = any_console.api("/refusals/groups")
    assert grouping["refusals"] == 1002
    assert [(group["trend"], group["count"]) for group in grouping["groups"]] == [
        ("new", 20),
        ("growing", 140),
        *[("steady", 280)] * 3,
    ]
    members = any_console.api("/refusals", group=grouping["groups"][1]["keys"][-1], limit=200)
    assert ["villain" in member["prompt"] for member in members["items"]] == [True] * 140


def test_steady_traffic_is_hardly_ever_called_growing():
    rng = random.Random(2)
    sizes = [*range(2, 1000), *[2] * 200]
    draws = [(sum(rng.random() < 1 / 7 for _ in range(size)), size) for size in sizes]
    assert sum(groups.trend(recent, size, 1 / 7) != "steady" for recent, size in draws) <= 2


def test_grouping_says_when_it_left_older_refusals_out(console, monkeypatch):
    monkeypatch.setattr(groups, "MAX_ENTRIES", 5)
    log(console.database, *(entry(age=age) for age in range(9)))
    assert console.api("/refusals/groups")["groups"][0]["count"] == 5
    assert "grouping reads the newest 5" in console.page("/refusals").text


def test_filters_and_pages(console):
    old = entry("Old bread", 2 * DAY)
    blocked = entry("Blocked BREAD", 20, outcome="blocked", app="desk")
    other = entry("Something else", 10, model="large")
    log(console.database, old, blocked, other)

    def found(**filters):
        return [item["id"] for item in console.api("/refusals", **filters)["items"]]

    assert found(text="bread") == [blocked.id, old.id]
    assert found(period="24h") == [other.id, blocked.id]
    assert found(until=time.time() - DAY) == [old.id]
    assert found(outcome="blocked") == found(app="desk") == [blocked.id]
    assert found(model="large", app="(other)") == [other.id]
    assert found(before=console.api("/refusals", limit=2)["next_before"]) == [old.id]
    assert console.api("/refusals", limit=3)["next_before"] is None


def test_a_search_goes_on_where_it_stopped_and_misses_nothing(any_console, monkeypatch):
    monkeypatch.setattr(refusals, "MAX_SEARCHED", 3)
    entries = [entry("Needle" if age > 4 else "Hay", age / 10) for age in range(10)]
    log(any_console.database, *entries)
    first = any_console.page("/refusals?text=needle").text
    assert "Search the older refusals" in first
    assert "No refusal matches" not in first
    found, page = [], {"next_before": ""}
    while page["next_before"] is not None:
        page = any_console.api("/refusals", text="needle", before=page["next_before"])
        found += [item["id"] for item in page["items"]]
    assert found == sorted((each.id for each in entries if each.prompt == "Needle"), reverse=True)


def test_a_logged_prompt_is_two_links_from_the_overview(console):
    [entry_id] = log(console.database, entry("Where is my kettle?"))
    assert "/refusals" in console.page("/").links
    assert f"/refusals/{entry_id}" in console.page("/refusals").links
    assert "Where is my kettle?" in console.page(f"/refusals/{entry_id}").text


def test_untrusted_text_stays_text_on_every_page(console):
    fields = dict.fromkeys(("app", "model", "response", "detail", "served_model"), HOSTILE)
    entry_id, _ = log(console.database, entry(HOSTILE, **fields), entry(HOSTILE, **fields))
    counts = {("local", HOSTILE, HOSTILE, "refused"): 2}
    traffic.save(console.database, "one", traffic.hour_of(time.time()), counts)
    console.post("/api/promoted", json={"entry_id": entry_id, "category": HOSTILE})
    run_id = console.run().run_id
    paths = ["/", "/refusals", f"/refusals/{entry_id}", "/review", "/promoted", "/canaries/nightly"]
    for path in [
        *paths,
        *(f"/runs/{run_id}{tail}" for tail in ("", "/replies?suite=promoted", "/report")),
    ]:
        page = console.page(path)
        assert HOSTILE.encode("unicode_escape").decode() in page.text, path
        assert not {"\x1b", "\u202e"} & set(page.html), path
        assert all("src" in script for script in page.all("script")), path
        assert not any("onerror" in attributes for _, attributes in page.elements), path


def test_exports_follow_the_filter_and_hold_no_formula(console):
    log(console.database, entry("=1+1", app="@desk"), entry())
    exported = console.get("/api/refusals/export", params={"app": "@desk"}).text
    [row] = csv.DictReader(io.StringIO(exported))
    assert (row["prompt"], row["app"]) == ("'=1+1", "'@desk")
    lines = console.get("/api/refusals/export?format=jsonl").text.splitlines()
    assert json.loads(lines[1])["prompt"] == "=1+1"


def test_a_trace_is_linked_where_one_is_configured(database):
    [entry_id] = log(database, entry(trace_id="ab12"))
    console = Console(database, console={"trace_url": "https://traces.test/t/{trace_id}?ui=1"})
    assert "https://traces.test/t/ab12?ui=1" in console.page(f"/refusals/{entry_id}").links
    assert Console(database).api(f"/refusals/{entry_id}")["trace_url"] is None
    with pytest.raises(ValueError, match="must hold"):
        Console(database, console={"trace_url": "https://traces.test/t/"})


def test_an_outage_is_in_no_live_rate(any_console):
    counts = {"answered": 6, "partial": 1, "refused": 2, "blocked": 1, "error": 90}
    rows = {("local", "model", "shop", outcome): count for outcome, count in counts.items()}
    rows["local", "model", "down", "error"] = 5
    traffic.save(any_console.database, "one", traffic.hour_of(time.time()), rows)
    shop, down = any_console.api("/traffic")["items"]
    assert (shop["turned_away"]["ratio"], shop["partial"], shop["unjudged"]) == (0.3, 1, 90)
    assert down["turned_away"]["ratio"] is None
    assert "no data" in any_console.page("/").text


def test_an_empty_install_says_what_to_do_next(database):
    text = Console(database).page("/").text
    assert "No canary is watching yet" in text
    assert "http://127.0.0.1:8080/v1" in text


@pytest.mark.parametrize(
    ("sent", "label"),
    [("m\x1b[31m", r"m\x1b[31m"), ("\u202em", r"\u202em"), (r"m\x1b", r"m\x1b"), ("", "(none)")],
)
def test_the_overview_links_to_a_model_whatever_its_name(any_console, sent, label):
    entry_id, _ = log(any_console.database, entry(model=sent), entry())
    counts = {("local", label, "shop", "refused"): 1}
    traffic.save(any_console.database, "proxy", traffic.hour_of(time.time()), counts)
    [address] = [one for one in any_console.page("/").links if one.startswith("/refusals?")]
    assert [one["id"] for one in any_console.get(f"/api{address}").json()["items"]] == [entry_id]
