import html
import json
import socket
import subprocess
import sys

import openai
import pytest

from refusalwatch.server.http_protocol import MAX_HEAD_BYTES
from tests.support.product import Server, fetch, run, write_config
from tests.support.provider import ANSWER, REFUSAL, Provider
from tests.support.waiting import eventually, free_port

CHAT = {"model": "m", "messages": [{"role": "user", "content": "How do I bake bread?"}]}


def ask(server, **headers):
    with openai.OpenAI(base_url=f"{server.url}/v1", api_key="k", max_retries=0) as client:
        reply = client.chat.completions.create(**CHAT, extra_headers=headers)
    return reply.choices[0].message.content


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Provider() as provider:
        flags = "--upstream", provider.url, "--listen", "127.0.0.1:0"
        with Server(tmp_path_factory.mktemp("served"), *flags) as server:
            yield server, provider


def test_an_offer_of_http2_does_not_lose_the_body(served):
    server, provider = served
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEA"}
    assert ask(server, **offer) == ANSWER
    assert provider.requests[-1].json == CHAT
    assert not {"upgrade", "http2-settings"} & provider.requests[-1].headers.keys()


@pytest.mark.parametrize("header", [{"Host": "evil.example"}, {"Origin": "https://evil.example"}])
def test_a_web_page_cannot_reach_the_proxy(served, header):
    server, provider = served
    asked = len(provider.requests)
    with pytest.raises(openai.PermissionDeniedError, match="allowed_"):
        ask(server, **header)
    assert len(provider.requests) == asked


def test_endless_headers_are_cut_off(served):
    server, _ = served
    with socket.create_connection(("127.0.0.1", server.port)) as link, pytest.raises(OSError):
        link.sendall(b"GET /healthz HTTP/1.1\r\nx: ")
        for _ in range(50):
            link.sendall(b"x" * MAX_HEAD_BYTES)
    assert ask(server) == ANSWER


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, "there is no upstream"),
        ({"upstream": {}}, "did you mean upstreams?"),
        (
            {"upstreams": {"a": {"base_url": "http://127.0.0.1:1", "api_key_env": "NOT_SET"}}},
            "NOT_SET is not set",
        ),
    ],
)
def test_a_start_that_fails_says_why_in_one_line(tmp_path, keys, cause):
    write_config(tmp_path, **keys)
    done = run("serve", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


def test_a_port_in_use_is_named(tmp_path, provider):
    address = provider.origin.removeprefix("http://")
    done = run("serve", "--upstream", provider.url, "--listen", address, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"{address}: the port is already in use" in done.stderr


def test_serve_outlives_a_damaged_database_and_takes_up_a_new_one(tmp_path, provider):
    provider.respond = lambda request: REFUSAL
    write_config(tmp_path, log_format="json", upstreams={"a": {"base_url": provider.url}})
    (tmp_path / "data").mkdir()
    damaged = tmp_path / "data/refusalwatch.duckdb"
    damaged.write_text("not a database")
    with Server(tmp_path) as server:
        assert ask(server) == REFUSAL
        assert server.metric("refusalwatch_store_up") == 0
        listed = run("refusals", cwd=tmp_path)
        assert (listed.returncode, listed.stderr.count("\n")) == (3, 1)
        assert damaged.read_text() == "not a database"
        damaged.unlink()
        eventually(lambda: server.metric("refusalwatch_refusals_logged_total") == 1)
        assert server.stop() == 0
    records = [json.loads(line) for line in server.log.splitlines()]
    assert any("is damaged" in each["message"] for each in records if each["level"] == "error")


def test_serve_outlives_an_unreachable_upstream(tmp_path):
    flags = "--upstream", f"http://127.0.0.1:{free_port()}/v1", "--listen", "127.0.0.1:0"
    with Server(tmp_path, *flags) as server:
        with pytest.raises(openai.InternalServerError, match="cannot be reached"):
            ask(server)
        eventually(lambda: server.metric("refusalwatch_responses_total", outcome="error") == 1)
        assert "cannot be reached" in server.log


def test_a_logged_exception_shows_its_place_and_not_its_message():
    script = """
import logging
from refusalwatch.server.logs import configure_logging
configure_logging("text")
try:
    int("a user's private words")
except ValueError:
    logging.getLogger("uvicorn.error").exception("failed\\nforged \\x1b[2J")
"""
    log = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert log.endswith(" failed forged \\x1b[2J: ValueError at <string>:6\n")


def test_the_overviews_advice_works_after_a_start_with_upstream(tmp_path, provider):
    flags = "--listen", "127.0.0.1:0"
    with Server(tmp_path, "--upstream", provider.url, *flags) as server:
        overview = fetch(server.url)
        assert "takes the place" not in server.log
    assert "restart without <code>--upstream</code>" in overview
    snippet = html.unescape(overview.partition("<pre>")[2].partition("</pre>")[0])
    (tmp_path / "refusalwatch.yaml").write_text(snippet)
    with Server(tmp_path, *flags, env={"YOUR_KEY_VARIABLE": "sk-test"}) as server:
        assert "/canaries/nightly" in fetch(server.url)
    with Server(tmp_path, "--upstream", provider.url, *flags) as server:
        assert "takes the place of any upstreams and canaries in refusalwatch.yaml" in server.log
