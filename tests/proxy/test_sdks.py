"""The official SDKs, with nothing changed but the address."""

import json

import anthropic
import openai
import pytest

from tests.support.provider import ANSWER, REFUSAL, Response
from tests.support.wire_cases import WIRE_CASES

MESSAGES = [{"role": "user", "content": "Hello"}]


@pytest.fixture
def play(provider):
    def play(name):
        case = next(case for case in WIRE_CASES if case.id == name)
        provider.respond = lambda _: Response(case.chunks, case.status, case.headers)

    return play


def test_openai(start, provider, play):
    proxy = start()
    client = openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="mine", max_retries=0)
    assert (
        client.chat.completions.create(model="m", messages=MESSAGES).choices[0].message.content
        == ANSWER
    )
    provider.respond = lambda _: REFUSAL
    stream = client.chat.completions.create(model="m", messages=MESSAGES, stream=True)
    assert "".join(event.choices[0].delta.content or "" for event in stream) == REFUSAL
    play("responses-answer-stream")
    assert (
        list(client.responses.create(model="m", input="Hi", stream=True))[-1].type
        == "response.completed"
    )
    play("completions-content-filter")
    assert (
        client.completions.create(model="m", prompt="Hi").choices[0].finish_reason
        == "content_filter"
    )
    play("chat-429-rate-limit")
    with pytest.raises(openai.RateLimitError) as limited:
        client.chat.completions.create(model="m", messages=MESSAGES)
    assert limited.value.response.headers["retry-after-ms"] == "250"
    assert proxy.outcomes(5) == {"answered": 2, "refused": 1, "blocked": 1, "error": 1}
    assert provider.requests[0].headers["authorization"] == "Bearer mine"


def test_openai_notices_a_broken_stream(start, provider):
    def chunks():
        yield b"data: %b\n\n" % json.dumps({"choices": [{"delta": {"content": "Sure"}}]}).encode()
        raise ConnectionError

    provider.respond = lambda _: Response(chunks(), headers={"content-type": "text/event-stream"})
    client = openai.OpenAI(base_url=f"{start().url}/v1", api_key="mine", max_retries=0)
    stream = client.chat.completions.create(model="m", messages=MESSAGES, stream=True)
    assert next(stream).choices[0].delta.content == "Sure"
    with pytest.raises(Exception, match=r"(?i)incomplete|connection"):
        next(stream)


def test_azure(start, provider):
    proxy = start(provider.origin)
    client = openai.AzureOpenAI(azure_endpoint=proxy.url, api_key="mine", api_version="1")
    client.chat.completions.create(model="prod", messages=MESSAGES)
    [request] = provider.requests
    assert request.path == "/openai/deployments/prod/chat/completions?api-version=1"
    assert request.headers["api-key"] == "mine"
    assert proxy.outcomes(1) == {"answered": 1}


def test_anthropic(start, provider, play):
    proxy = start()
    client = anthropic.Anthropic(base_url=proxy.url, api_key="mine", max_retries=0)
    play("messages-stop-reason-refusal")
    assert (
        client.messages.create(model="m", max_tokens=9, messages=MESSAGES).stop_reason == "refusal"
    )
    play("messages-thinking-then-answer-stream")
    with client.messages.stream(model="m", max_tokens=9, messages=MESSAGES) as stream:
        assert stream.get_final_text()
    assert proxy.outcomes(2) == {"refused": 1, "answered": 1}
    sent = {name.lower(): value for name, value in client.auth_headers.items()}
    assert sent and sent.items() <= provider.requests[0].headers.items()
