import gzip
import posixpath
import zlib
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from proxy.app import check_proxy
from proxy.asgi import Rejection
from proxy.masking import MAX_SEARCHED_BYTES
from proxy.paths import read_target
from refusals.errors import ConfigError
from refusals.settings.root import Settings
from tests.support.provider import Response
from tests.support.running_proxy import CHAT, question

PROVIDER_KEY, CLIENT_KEY, OWN_KEY = "provider-key-value", "client-key-value", "callers-own-value"
CREDENTIALS = {
    "authorization": f"Bearer {OWN_KEY}",
    "x-api-key": OWN_KEY,
    "api-key": OWN_KEY,
    "cookie": f"session={OWN_KEY}",
}


@pytest.fixture(autouse=True)
def _keys(monkeypatch):
    monkeypatch.setenv("PROVIDER_KEY", PROVIDER_KEY)
    monkeypatch.setenv("CLIENT_KEYS", f"another-client-key, {CLIENT_KEY}")


@pytest.fixture
def holding(provider):
    def config(**more):
        return {
            "upstreams": {"main": {"base_url": provider.url, "api_key_env": "PROVIDER_KEY", **more}}
        }

    return config


def test_a_lone_upstream_without_a_key_gets_the_callers(start, provider):
    start().ask(headers=CREDENTIALS)
    assert CREDENTIALS.items() <= provider.requests[0].headers.items()


def test_with_several_upstreams_each_must_opt_in_to_the_callers_key(start, provider):
    upstreams = {
        "a": {"base_url": provider.url, "models": ["a*"], "pass_client_key": True},
        "b": {"base_url": provider.url, "models": ["b*"]},
        "c": {"base_url": provider.url + "/c", "models": ["c*"], "pass_client_key": True},
    }
    provider.respond = lambda _: Response({})
    proxy = start(config={"upstreams": upstreams})
    for model in "ab":
        proxy.request("POST", f"{CHAT}?key={OWN_KEY}", question(model=model), CREDENTIALS)
    proxy.request("GET", "/v1/models", headers=CREDENTIALS)
    with_key = [(each.method, each.path) for each in provider.requests if OWN_KEY in repr(each)]
    assert with_key == [("POST", f"{CHAT}?key={OWN_KEY}"), ("GET", "/v1/models")]


@pytest.mark.parametrize(
    ("path", "header", "value"),
    [
        (CHAT, "authorization", f"Bearer {PROVIDER_KEY}"),
        ("/v1/messages", "x-api-key", PROVIDER_KEY),
    ],
)
def test_a_held_key_replaces_every_credential(start, provider, holding, path, header, value):
    start(config=holding()).request("POST", path, question(), CREDENTIALS)
    assert provider.requests[0].headers[header] == value
    assert OWN_KEY not in repr(provider.requests)


def test_client_keys_are_required_and_never_forwarded(start, provider):
    proxy = start(client_keys_env="CLIENT_KEYS")
    for headers in ({}, {"authorization": "Bearer "}, {"x-api-key": "cl\xefent"}, CREDENTIALS):
        assert proxy.ask(headers=headers).error == (401, "invalid_api_key")
    assert proxy.request("GET", "/v1/models").status == 401
    assert provider.requests == []
    for headers in (
        {"authorization": f"bearer {CLIENT_KEY}"},
        {"x-api-key": CLIENT_KEY, "cookie": "refusalwatch_session=1.ab; theme=dark"},
        {"x-refusalwatch-key": CLIENT_KEY, "authorization": f"Bearer {OWN_KEY}"},
    ):
        assert proxy.ask(headers=headers).status == 200
    assert CLIENT_KEY not in repr(provider.requests)
    assert provider.requests[1].headers["cookie"] == "theme=dark"
    assert provider.requests[2].headers["authorization"] == f"Bearer {OWN_KEY}"


def test_beyond_loopback_a_held_key_needs_client_keys_or_a_plain_waiver(holding):
    open_to_all = holding() | {"listen": "0.0.0.0:8080"}
    with pytest.raises(ConfigError, match=r"proxy\.client_keys_env"):
        check_proxy(Settings(**open_to_all))
    check_proxy(Settings(**open_to_all, proxy={"client_keys_env": "CLIENT_KEYS"}))
    check_proxy(Settings(**open_to_all, proxy={"allow_anonymous": True}))
    check_proxy(Settings(**holding()))


def test_with_a_held_key_account_paths_are_opt_in(start, provider, holding):
    provider.respond = lambda _: Response({})
    calls = [
        ("GET", "/v1/files"),
        ("GET", "/v1//%66iles/"),
        ("GET", "/v1/responses/resp_1"),
        ("GET", CHAT),
        ("DELETE", "/v1/models/ft:mine"),
        ("POST", "/v1/messages/batches"),
        ("POST", "/openai/files"),
        ("POST", "/v1/a-path-from-next-year"),
    ]
    proxy = start(config=holding())
    assert {proxy.request(*call).error for call in calls} == {(403, "account_path_forbidden")}
    assert provider.requests == []
    override = {"x-http-method-override": "DELETE"}
    assert proxy.request("POST", "/v1/embeddings", {}, override).status == 200
    assert "x-http-method-override" not in provider.requests[0].headers
    proxy = start(config=holding(allow_account_paths=True))
    assert {proxy.request(*call).status for call in calls} == {200}
    assert proxy.request("TRACE", "/v1/files").status == 405


def test_no_path_leads_out_of_the_api(start, provider):
    proxy = start()
    for step in (
        "..",
        "%2e%2e",
        ".%2E",
        "%252e%252e",
        "..;",
        "..%2f..",
        "..%5c..",
        "%c0%ae",
        "a%00",
    ):
        assert proxy.request("GET", f"/v1/{step}/admin").error == (400, "invalid_path"), step
    assert provider.requests == []


@given(st.lists(st.sampled_from(["/", ".", "%2e", "%2f", "%25", "%", "2", "e", "a", ";", "\\"])))
def test_an_accepted_path_stays_under_v1_however_often_it_is_decoded(pieces):
    path = "/v1/" + "".join(pieces)
    try:
        read_target("GET", path.encode())
    except Rejection:
        return
    for _ in range(4):
        path = unquote(path)
        assert (posixpath.normpath(path.replace("\\", "/")) + "/").startswith("/v1/")


def test_a_key_that_the_upstream_quotes_goes_no_further(start, provider, holding):
    error = {"message": f"{PROVIDER_KEY} broke the rules", "code": "content_policy_violation"}
    provider.respond = lambda _: Response({"error": error}, 400)
    proxy = start(config=holding() | {"capture": "full"}, client_keys_env="CLIENT_KEYS")
    prompt = f"Are {CLIENT_KEY} and {OWN_KEY} good?"
    got = proxy.ask(prompt, headers={"x-refusalwatch-key": CLIENT_KEY} | CREDENTIALS)
    assert got.json["error"]["message"] == "*" * len(PROVIDER_KEY) + " broke the rules"
    [entry] = proxy.log()
    assert entry.prompt == "Are [key] and [key] good?"
    assert PROVIDER_KEY not in repr(entry)


@pytest.mark.parametrize("path", [CHAT, "/v1/embeddings"])
@pytest.mark.parametrize(
    ("encoding", "encode"),
    [("gzip", gzip.compress), ("deflate", zlib.compress), ("identity", bytes)],
)
def test_a_quoted_key_is_hidden_however_it_arrives(
    start, provider, holding, path, encoding, encode
):
    body = encode(f"Wrong key: {PROVIDER_KEY}".encode())
    headers = {"content-encoding": encoding, "www-authenticate": f"Bearer {PROVIDER_KEY}"}
    provider.respond = lambda _: Response([body[:16], body[16:]], 401, headers=headers)
    got = start(config=holding()).request("POST", path, question(), {"accept-encoding": "br, gzip"})
    assert (got.status, got.body) == (401, b"Wrong key: " + b"*" * len(PROVIDER_KEY))
    assert PROVIDER_KEY not in repr(got.headers) and "gzip" not in repr(got.headers)
    assert provider.requests[0].headers["accept-encoding"] == "gzip"


@pytest.mark.parametrize(
    ("encoding", "body"),
    [("gzip", gzip.compress(b"Busy")), ("gzip", b""), ("identity", b"x" * 3 * MAX_SEARCHED_BYTES)],
    ids=["compressed", "empty", "long"],
)
def test_an_error_without_the_key_keeps_its_bytes(start, provider, holding, encoding, body):
    provider.respond = lambda _: Response([body], 503, headers={"content-encoding": encoding})
    got = start(config=holding()).ask()
    assert (got.status, got.body) == (503, body)
