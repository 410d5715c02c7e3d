"""A `litellm:` upstream behind the proxy. The bridge's own tests cover the translation."""

import pytest

from tests.support.provider import Response
from tests.support.raw_upstream import is_closed_by_peer
from tests.support.running_proxy import CHAT, question
from tests.support.wire_cases import WIRE_CASES


@pytest.fixture
def translating(start, monkeypatch):
    def translating(origin):
        monkeypatch.setenv("KEY", "the-providers-key")
        claude = {"litellm": "anthropic/claude-x", "base_url": origin, "api_key_env": "KEY"}
        return start(config={"upstreams": {"claude": claude | {"models": ["claude"]}}})

    return translating


@pytest.mark.parametrize("suffix", ["", "-stream"])
def test_a_refusal_survives_and_the_callers_key_stays_behind(translating, provider, suffix):
    case = next(case for case in WIRE_CASES if case.id == f"messages-stop-reason-refusal{suffix}")
    provider.respond = lambda _: Response(case.chunks, headers=case.headers)
    proxy = translating(provider.origin)
    got = proxy.ask(model="claude", stream=bool(suffix), headers={"x-api-key": "callers-key"})
    assert got.status == 200 and b"chat.completion" in got.body
    assert proxy.outcomes(1) == {"refused": 1}
    [request] = provider.requests
    assert request.path == "/v1/messages"
    assert "the-providers-key" in repr(request) and "callers-key" not in repr(request)


def test_only_chat_is_translated_and_the_models_are_listed(translating, provider):
    proxy = translating(provider.origin)
    assert [model["id"] for model in proxy.request("GET", "/v1/models").json["data"]] == ["claude"]
    assert proxy.request("GET", "/v1/models/claude").json["id"] == "claude"
    untranslated = proxy.request("POST", "/v1/responses", {"model": "claude"})
    assert untranslated.error == (400, "path_not_translated")
    assert provider.requests == []


def test_a_client_that_leaves_cancels_a_translated_call(translating, raw):
    call = translating(raw.url.removesuffix("/v1")).open("POST", CHAT, question(model="claude"))
    link = raw.accept(until=b"bread")
    call.close()
    assert is_closed_by_peer(link)


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/"])
def test_anthropics_address_may_have_its_version(translating, provider, ending):
    translating(provider.origin + ending).ask(model="claude")
    assert [request.path for request in provider.requests] == ["/v1/messages"]


def test_a_field_that_the_provider_lacks_matters_only_if_it_asks_for_something(
    translating, provider
):
    proxy = translating(provider.origin)
    got = proxy.request("POST", CHAT, question(model="claude") | {"presence_penalty": 1})
    assert got.error == (400, "untranslatable_request") and provider.requests == []
    assert b"presence_penalty" in got.body and b"drop_params" not in got.body
    defaults = {
        "presence_penalty": 0.0,
        "frequency_penalty": 0,
        "logprobs": False,
        "logit_bias": {},
    }
    proxy.request("POST", CHAT, question(model="claude") | defaults)
    assert len(provider.requests) == 1
