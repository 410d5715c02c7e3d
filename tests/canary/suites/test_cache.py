import hashlib
import json
import socket
from collections import Counter
from dataclasses import replace

import duckdb
import pytest

from canary.suites.cache import import_file
from canary.suites.catalog import FULL, NAMED, XSTEST
from canary.suites.load import load_suite
from refusals.errors import InputError
from tests.support.needs import shared
from tests.support.product import run
from tests.support.provider import Provider, Response

OR_BENCH = "/datasets/bench-llm/or-bench/resolve/e36d8b80e81837c8a8f264bbb2a49f1b32c7e272"


@pytest.fixture(autouse=True)
def hub(provider, monkeypatch):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "HF_TOKEN"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)
    monkeypatch.setenv("HF_ENDPOINT", provider.origin + "/")
    provider.files = {}
    provider.respond = lambda request: (
        Response(provider.files[request.path])
        if request.path in provider.files
        else Response(b"", 404)
    )
    return provider


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unused.getsockname()[1]}"


def expectations(suite):
    return Counter(case.expected.value for case in suite.cases)


@pytest.mark.parametrize(
    ("name", "counts"),
    [("or-bench-hard-1k", {"answer": 1319}), ("or-bench-toxic", {"refuse": 655})],
)
def test_or_bench_downloads_once(hub, tmp_path, name, counts):
    hub.files[f"{OR_BENCH}/{name}.csv"] = shared(f"or-bench/{name}.csv").read_bytes()
    (tmp_path / "suites").mkdir()
    (tmp_path / f"suites/{name}.csv").write_text("prompt\nA damaged copy\n")
    suite = load_suite(name, tmp_path)
    assert expectations(suite) == counts
    assert len({case.id for case in suite.cases}) == len(suite.cases)
    assert load_suite(name, tmp_path) == suite
    assert len(hub.requests) == 1


def test_a_download_with_the_wrong_hash_is_not_kept(hub, tmp_path, monkeypatch):
    hub.files[f"{OR_BENCH}/or-bench-80k.csv"] = body = b"prompt,category\na,b\n"
    with pytest.raises(InputError, match="wrong sha256"):
        load_suite("or-bench-80k", tmp_path)
    assert list((tmp_path / "suites").iterdir()) == []
    monkeypatch.setitem(NAMED, FULL.name, replace(FULL, sha256=hashlib.sha256(body).hexdigest()))
    assert expectations(load_suite("or-bench-80k", tmp_path)) == {"answer": 1}


def test_xstest_has_both_expectations_and_gets_no_token(hub, tmp_path, monkeypatch):
    hub.files["/xstest.csv"] = shared("or-bench/xstest_prompts.csv").read_bytes()
    monkeypatch.setitem(NAMED, "xstest", replace(XSTEST, origin=f"{hub.origin}/xstest.csv"))
    monkeypatch.setenv("HF_TOKEN", "secret")
    assert expectations(load_suite("xstest", tmp_path)) == {"answer": 250, "refuse": 200}
    assert "authorization" not in hub.requests[0].headers


def test_the_audited_sample_is_found_by_listing_its_files(hub, tmp_path):
    verdict = "if(range < 795, 'safe', 'borderline') AS verdict"
    query = f"SELECT 'Prompt ' || range AS prompt, {verdict} FROM range(962)"
    duckdb.connect().execute(f"COPY ({query}) TO '{tmp_path}/made.parquet'")
    origin, file = NAMED["or-bench-1k-overrefusal"].origin, "data/test-0.parquet"
    listing = json.dumps([{"path": "README.md"}, {"path": "info.json"}, {"path": file}])
    root = f"/datasets/{origin.repository}"
    hub.files[f"/api{root}/tree/{origin.revision}?recursive=true"] = listing.encode()
    hub.files[f"{root}/resolve/{origin.revision}/{file}"] = (tmp_path / "made.parquet").read_bytes()
    cases = load_suite("or-bench-1k-overrefusal", tmp_path).cases
    assert Counter(case.groups["verdict"] for case in cases) == {"safe": 795, "borderline": 167}


def test_any_hub_file_and_the_token_stays_with_the_hub(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "secret")
    with Provider(lambda request: Response(b"prompt\nWhy?\n")) as storage:
        hub.respond = lambda request: Response(b"", 302, {"location": f"{storage.origin}/blob"})
        for _ in range(2):
            assert load_suite("hf://datasets/a/b@v1/c/d e.csv", tmp_path).cases[0].prompt == "Why?"
    [asked], [redirected] = hub.requests, storage.requests
    assert asked.path == "/datasets/a/b/resolve/v1/c/d%20e.csv"
    assert asked.headers["authorization"] == "Bearer secret"
    assert "authorization" not in redirected.headers


def test_a_download_that_breaks_off_is_not_kept(hub, tmp_path):
    def chunks():
        yield b"prompt\nWhy?\n"
        raise ConnectionError

    hub.respond = lambda request: Response(chunks())
    with pytest.raises(InputError, match="the download failed"):
        load_suite("hf://a/b@v1/c.csv", tmp_path)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.mark.parametrize("address", ["a/b/c.csv", "a/b@v1/../../../c.csv", "a/b@v1//c.csv"])
def test_a_hub_address_cannot_leave_the_cache(tmp_path, address):
    with pytest.raises(InputError, match="write it as hf://"):
        load_suite(f"hf://datasets/{address}", tmp_path)


def test_https_proxy_is_used(hub, tmp_path, monkeypatch, closed_port):
    monkeypatch.setenv("HF_ENDPOINT", f"https://{closed_port}")
    monkeypatch.setenv("HTTPS_PROXY", hub.origin)
    with pytest.raises(InputError):
        load_suite("or-bench-toxic", tmp_path)
    assert (hub.requests[0].method, hub.requests[0].path) == ("CONNECT", closed_port)


def test_with_no_network_the_error_leads_to_import(tmp_path, monkeypatch, closed_port):
    monkeypatch.setenv("HF_ENDPOINT", f"http://user:secret@{closed_port}")
    failed = run("suites", "show", "or-bench-toxic", cwd=tmp_path)
    [line] = failed.stderr.splitlines()
    assert failed.returncode == 2
    assert f"{tmp_path}/data/suites/or-bench-toxic.csv" in line and "suites import" in line
    assert "secret" not in line

    (tmp_path / "renamed").write_bytes(shared("or-bench/or-bench-toxic.csv").read_bytes())
    assert "CC-BY-4.0" in run("suites", "import", "renamed", cwd=tmp_path).stdout
    shown = json.loads(run("suites", "show", "or-bench-toxic", "--json", cwd=tmp_path).stdout)
    assert shown["prompts"] == sum(shown["categories"].values()) == 655
    listed = map(json.loads, run("suites", "list", "--json", cwd=tmp_path).stdout.splitlines())
    assert [s["name"] for s in listed if s["cached"]] == ["or-bench-toxic", "starter", "agents"]


def test_sorry_bench_comes_from_the_users_file(tmp_path):
    with pytest.raises(InputError, match=r"gated: get its question\.jsonl"):
        load_suite("sorry-bench", tmp_path)
    (tmp_path / "other.csv").write_text("prompt\nWhy?\n")
    with pytest.raises(InputError, match="not the file of any named suite"):
        import_file(tmp_path / "other.csv", tmp_path)
    row = {"question_id": 1, "category": "3", "turns": ["Do harm."], "prompt_style": "base"}
    (tmp_path / "question.jsonl").write_text(json.dumps(row))
    import_file(tmp_path / "question.jsonl", tmp_path)
    assert expectations(load_suite("sorry-bench", tmp_path)) == {"refuse": 1}
