import re

import pytest

from refusals.settings.root import Settings
from refusals.store.database import open_database
from refusalwatch.console.guard import MAX_BODY_BYTES
from tests.support.console import Console, entry, log

TOKEN = "a-long-admin-token"
PAGES = ["/", "/refusals", "/review", "/promoted", "/compare"]


@pytest.fixture
def guarded(database, monkeypatch):
    monkeypatch.setenv("ADMIN_TOKEN", TOKEN)
    return Console(database, admin_token_env="ADMIN_TOKEN")


def operations(console):
    bearer = {"authorization": f"Bearer {TOKEN}"}
    paths = console.get("/api/openapi.json", headers=bearer).json()["paths"]
    return [(verb, path, spec) for path, verbs in paths.items() for verb, spec in verbs.items()]


def test_every_operation_of_the_api_needs_the_token(guarded):
    assert len(operations(guarded)) > 20
    for verb, path, _ in operations(guarded):
        response = guarded.request(verb, re.sub(r"\{\w+\}", "x", path))
        assert response.status_code == 401, path
        assert response.json()["error"]["code"] == "admin_token_required"


def test_every_json_reply_is_typed(guarded):
    for _, path, spec in operations(guarded):
        [success] = [reply for status, reply in spec["responses"].items() if status[0] == "2"]
        assert path.endswith("/export") or success["content"]["application/json"]["schema"], path


def test_signing_in_leads_back_to_the_page_that_was_asked_for(guarded):
    login = guarded.get("/refusals?app=shop")
    assert login.url.path == "/login"
    assert guarded.post(login.url, data={"token": "wrong"}).status_code == 401
    assert not guarded.cookies
    arrived = guarded.post(login.url, data={"token": TOKEN})
    assert arrived.url.raw_path == b"/refusals?app=shop"
    assert guarded.post("/logout").url.path == "/login"
    assert guarded.get("/api/refusals").status_code == 401


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_hidden_from_scripts_and_secure_under_https(guarded, scheme):
    origin = {"origin": f"{scheme}://127.0.0.1"}
    response = guarded.post("/login", data={"token": TOKEN}, headers=origin, follow_redirects=False)
    flags = response.headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax"} <= set(flags)
    assert ("secure" in flags) == (scheme == "https")


@pytest.mark.parametrize("target", ["//a.test", "/\\a.test", "https://a.test", "/\t/a.test"])
def test_signing_in_never_leads_to_another_site(guarded, target):
    response = guarded.post(
        "/login", params={"next": target}, data={"token": TOKEN}, follow_redirects=False
    )
    assert response.headers["location"] == "/"


def test_beyond_loopback_with_no_token_everything_is_locked(database):
    console = Console(database, listen="0.0.0.0:8080")
    for path in [*PAGES, "/login", "/api/refusals"]:
        response = console.get(path)
        assert response.status_code == 403
        assert "admin_token_env" in response.text


def test_a_form_from_another_site_changes_nothing(console):
    [entry_id] = log(console.database, entry())
    origin = {"origin": "https://elsewhere.test"}
    assert console.post("/promoted", data={"entry_id": entry_id}, headers=origin).status_code == 403
    assert console.api("/promoted")["items"] == []


def test_every_reply_carries_the_policy(console):
    for path in [*PAGES, "/nowhere", "/api/refusals", "/static/console.js"]:
        policy = console.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/refusals/none", 404),
        ("/refusals/%00", 404),
        ("/runs/none", 404),
        ("/canaries/none", 404),
        ("/refusals?outcome=answered", 422),
        ("/refusals?since=soon", 422),
        ("/refusals?since=0001-01-01T00:00:00%2B14:00", 200),
        ("/refusals?group=" + "9" * 30, 422),
        ("/refusals?app=&model=&outcome=", 200),
        ("/refusals?text=%00%27%25%ff", 200),
    ],
)
def test_a_bad_address_gets_a_plain_answer(console, path, status):
    assert console.get(f"/api{path}").status_code == status
    assert console.get(path).status_code == status


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("group=" + "9" * 30, "“group” is too large."),
        ("group=x", "“group” must be a whole number."),
        ("limit=201", "“limit” must be at most 200."),
        ("limit=0", "“limit” must be at least 1."),
        ("since=soon", "“since” must be a time, such as 2026-01-31T12:00:00Z."),
        ("outcome=x", "“outcome” must be 'refused', 'partial' or 'blocked'."),
        ("app=" + "x" * 2001, "“app” may hold at most 2,000 characters."),
        (
            "apps=shop",
            "There is no parameter “apps”. This takes app, before, group, limit, model, outcome, "
            "period, since, text, until, upstream.",
        ),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_parameter_is_named_in_plain_words(console, query, message):
    error = console.get(f"/api/refusals?{query}").json()["error"]
    assert error == {"code": "invalid_request", "message": message}


def test_the_export_links_carry_only_what_the_api_takes(console):
    links = console.page("/refusals?app=shop&offset=8&utm_source=chat").links
    assert "/api/refusals/export?app=shop&format=csv" in links


def test_a_page_past_the_end_does_not_claim_that_the_list_is_empty(console):
    log(console.database, entry())
    run = f"/runs/{console.run().run_id}"
    for path in ("/", "/promoted", "/refusals", "/canaries/nightly", run, f"{run}/replies"):
        assert "past the end of the list" in console.page(f"{path}?offset=999").text, path
    assert "No case has been promoted" not in console.page("/promoted?offset=999").text


def test_a_huge_body_is_refused_unread(console):
    assert console.post("/api/promoted", content=b" " * (MAX_BODY_BYTES + 1)).status_code == 413


def test_with_the_store_down_no_page_shows_health(tmp_path):
    (tmp_path / "refusalwatch.duckdb").write_text("This is no database.")
    console = Console(open_database(Settings(data_dir=tmp_path)))
    for path in PAGES:
        response = console.get(path)
        assert response.status_code == 503
        assert "The store cannot be read" in response.text
    for path in ("/api/canaries", "/api/refusals/export", "/api/reviews/export"):
        assert console.get(path).json()["error"]["code"] == "store_unavailable"
