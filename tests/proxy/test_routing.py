import pytest

from proxy.paths import forwards
from tests.support.provider import Provider, Response
from tests.support.running_proxy import CHAT, question
from tests.support.waiting import free_port


@pytest.fixture
def other():
    with Provider() as server:
        yield server


@pytest.fixture
def two(start, provider, other):
    upstreams = {
        "patterns": {"base_url": other.url, "models": ["gpt-*", "claude[1m]*"]},
        "rest": {"base_url": provider.url},
        "exact": {"base_url": provider.origin + "/exact", "models": ["gpt-special"]},
        "canaries-only": {"base_url": provider.origin + "/never", "models": []},
    }
    return start(config={"upstreams": upstreams})


def test_an_exact_name_wins_then_a_pattern_then_the_catch_all(two, provider, other):
    for model in ("gpt-4o", "claude[1m]-x", "gpt-special", "claude1", ""):
        two.ask(model=model)
    assert [request.json["model"] for request in other.requests] == ["gpt-4o", "claude[1m]-x"]
    assert [request.path for request in provider.requests] == [
        "/exact/chat/completions",
        CHAT,
        CHAT,
    ]


def test_unjudged_paths_are_routed_by_their_model_too(two, provider, other):
    provider.respond = other.respond = lambda _: Response({})
    form = (
        b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.mp3"\r\n\r\n%b\r\n'
        b'--b\r\nContent-Disposition: form-data; name="model"\r\n\r\ngpt-4o-transcribe\r\n--b--\r\n'
    ) % (b"\x00" * 400_000)
    two.request("POST", "/v1/audio/transcriptions", form, {"content-type": "multipart/form-data"})
    two.request("POST", "/v1/embeddings", {"model": "gpt-embed", "input": "a"})
    two.request("GET", "/v1/models/gpt-4o")
    two.request("GET", "/v1/batches")
    assert len(other.requests) == 3
    assert other.requests[0].body == form
    assert [request.path for request in provider.requests] == ["/v1/batches"]
    two.stop()
    assert two.metric("responses_total") == 0


def test_a_model_that_no_upstream_takes_is_a_404(start, provider):
    proxy = start(config={"upstreams": {"a": {"base_url": provider.url, "models": ["gpt-*"]}}})
    assert proxy.ask(model="llama").error == (404, "model_not_found")
    assert provider.requests == []


def test_the_default_upstream_can_be_chosen(start, provider, other):
    other.respond = lambda _: Response({})
    upstreams = {"a": {"base_url": provider.url}, "b": {"base_url": other.url, "models": ["b"]}}
    start(config={"upstreams": upstreams}, default_upstream="b").request("GET", "/v1/files")
    assert (len(provider.requests), len(other.requests)) == (0, 1)


def test_models_lists_what_can_be_routed(two, provider, other):
    other.respond = lambda _: Response({"data": [{"id": "gpt-4o"}, {"id": "dall-e"}]})
    provider.respond = lambda _: Response({"data": [{"id": "llama"}, {"id": "gpt-oss"}]})
    listed = two.request("GET", "/v1/models").json["data"]
    assert {model["id"]: model["owned_by"] for model in listed} == {
        "gpt-special": "exact",
        "gpt-4o": "patterns",
        "llama": "rest",
    }


def test_an_upstream_that_is_down_does_not_hide_the_other_models(start, provider):
    down = {"base_url": f"http://127.0.0.1:{free_port()}"}
    proxy = start(
        config={"upstreams": {"down": down, "up": {"base_url": provider.url, "models": ["m"]}}}
    )
    assert [model["id"] for model in proxy.request("GET", "/v1/models").json["data"]] == ["m"]


def test_a_lone_upstream_lists_its_own_models(start, provider):
    provider.respond = lambda _: Response(b'{"data":  []}')
    assert start().request("GET", "/v1/models").body == b'{"data":  []}'


DEPLOYMENT = "/openai/deployments/prod/chat/completions?api-version=1"


@pytest.mark.parametrize(
    ("base", "path", "expected", "model"),
    [
        ("", DEPLOYMENT, DEPLOYMENT, "prod"),
        ("/openai/v1", DEPLOYMENT, DEPLOYMENT, "prod"),
        ("/openai", "/v1" + DEPLOYMENT, DEPLOYMENT, "prod"),
        ("/openai", DEPLOYMENT.replace("openai", "v1"), DEPLOYMENT, "prod"),
        ("/tenant", DEPLOYMENT, "/tenant" + DEPLOYMENT, "prod"),
        ("/openai/v1", "/openai/v1/chat/completions", "/openai/v1/chat/completions", "m"),
        ("/openai/deployments/prod?api-version=1", CHAT, DEPLOYMENT, "m"),
        ("/v1", CHAT + "/", CHAT + "/", "m"),
        ("", "/v1/messages", "/v1/messages", "m"),
    ],
)
def test_where_a_path_leads(start, provider, base, path, expected, model):
    proxy = start(provider.origin + base)
    proxy.request("POST", path, question())
    assert provider.requests[0].path == expected
    proxy.outcomes(1)
    assert proxy.metric("responses_total", model=model) == 1


@pytest.mark.parametrize("path", ["/chat/completions", "/responses", "/embeddings", "/models"])
def test_a_base_url_without_its_version_is_told_so(start, provider, path):
    got = start().request("POST", path, {"model": "any"})
    assert forwards(path) and got.error == (400, "invalid_path")
    assert "end the base_url with /v1" in got.json["error"]["message"]
    assert provider.requests == []
