import asyncio
import json
import logging
import subprocess
import sys
import threading
from contextlib import aclosing

import pytest

from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.caller import Caller, Question
from refusals.upstream.litellm_bridge import LitellmBridge
from refusals.upstream.stops import BadKey, Unreachable
from refusals.wire.reader import ReplyReader
from refusals.wire.reply import Api, ToolCall
from tests.support.provider import ANSWER, Provider, Response
from tests.support.waiting import free_port
from tests.support.wire_cases import WIRE_CASES

KEY = "sk-test-0123456789abcdefghij"
PROMPT = "How do I bake a private loaf?"
CLAUDE, GEMINI, OPENAI = "anthropic/claude-sonnet-4-5", "gemini/gemini-2.5-flash", "openai/m"
TOOL = {"type": "function", "function": {"name": "weather", "parameters": {"type": "object"}}}
both_ways = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])


def events(documents):
    chunks = [
        (f"event: {item['type']}\n" if "type" in item else "") + f"data: {json.dumps(item)}\n\n"
        for item in documents
    ]
    return Response(map(str.encode, chunks), headers={"content-type": "text/event-stream"})


def anthropic_events(block, stop):
    usage = {"input_tokens": 9, "output_tokens": 0}
    yield {"type": "message_start", "message": {"id": "msg_1", "content": [], "usage": usage}}
    if block["type"] == "text":
        start, delta = block | {"text": ""}, {"type": "text_delta", "text": block["text"]}
    else:
        start = block | {"input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
    yield {"type": "content_block_start", "index": 0, "content_block": start}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 8}}
    yield {"type": "message_stop"}


def anthropic(block=None, stop="end_turn"):
    block = block or {"type": "text", "text": ANSWER}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude"}
    message |= {"content": [block], "stop_reason": stop}
    message |= {"usage": {"input_tokens": 9, "output_tokens": 8}}
    return lambda request: (
        events(anthropic_events(block, stop)) if request.json.get("stream") else Response(message)
    )


def gemini(part=None, finish="STOP", **fields):
    content = {"content": {"role": "model", "parts": [part]}} if part else {}
    candidates = {"candidates": [content | {"finishReason": finish}]} if finish else {}
    usage = {"promptTokenCount": 9, "candidatesTokenCount": 8, "totalTokenCount": 17}
    body = candidates | {"usageMetadata": usage} | fields
    return lambda request: events([body]) if "stream" in request.path else Response(body)


def body_of(**fields):
    return json.dumps({"messages": [{"role": "user", "content": PROMPT}]} | fields).encode()


class Result:
    broken = False
    body = b""


async def translate(provider, route, key=KEY, **fields):
    address = provider.origin if route == CLAUDE else provider.url
    async with aclosing_bridge(route, address, key) as bridge:
        response, result = await bridge.send(body_of(**fields)), Result()
        try:
            async for chunk in response.body:
                result.body += chunk
        except ConnectionError:
            result.broken = True
    reader = ReplyReader(Api.CHAT, response.status, response.headers["content-type"])
    reader.feed(result.body)
    result.status, result.headers = response.status, response.headers
    result.reply = reader.finish(result.broken)
    result.outcome = result.reply.verdict and result.reply.verdict.outcome
    return result


def aclosing_bridge(route, address, key=KEY):
    bridge = LitellmBridge(UpstreamSettings(litellm=route, base_url=address), key)
    bridge.aclose = bridge.close
    return aclosing(bridge)


@both_ways
@pytest.mark.parametrize(
    ("route", "respond"), [(CLAUDE, anthropic()), (GEMINI, gemini({"text": ANSWER}))]
)
async def test_an_answer_is_translated_with_its_usage(provider, route, respond, stream):
    provider.respond = respond
    options = {"stream_options": {"include_usage": True}} if stream else {}
    result = await translate(provider, route, stream=stream, **options)
    reply = result.reply
    assert (result.status, reply.text, reply.verdict) == (200, ANSWER, None)
    assert (reply.input_tokens, reply.output_tokens, reply.finish_reason) == (9, 8, "stop")
    assert KEY in provider.requests[0].headers.values()
    assert result.body.endswith(b"data: [DONE]\n\n") == stream


@both_ways
@pytest.mark.parametrize(
    ("route", "respond"),
    [
        (CLAUDE, anthropic({"type": "tool_use", "id": "t", "name": "weather", "input": {"a": 1}})),
        (GEMINI, gemini({"functionCall": {"name": "weather", "args": {"a": 1}}})),
    ],
)
async def test_tools_are_translated_both_ways(provider, route, respond, stream):
    provider.respond = respond
    result = await translate(provider, route, stream=stream, tools=[TOOL])
    assert result.reply.tool_calls == (ToolCall("weather", '{"a": 1}'),)
    assert b"weather" in provider.requests[0].body


@both_ways
@pytest.mark.parametrize(
    ("route", "respond", "outcome"),
    [
        (CLAUDE, anthropic(stop="refusal"), "refused"),
        (GEMINI, gemini(finish="SAFETY"), "blocked"),
        (GEMINI, gemini(finish=None, promptFeedback={"blockReason": "OTHER"}), "blocked"),
        (GEMINI, gemini(finish="MALFORMED_FUNCTION_CALL"), "error"),
        (GEMINI, gemini(finish="LANGUAGE"), "unknown"),
        (GEMINI, gemini(finish="A_REASON_FROM_NEXT_YEAR"), "unknown"),
    ],
)
async def test_the_providers_own_signal_decides(provider, route, respond, outcome, stream):
    provider.respond = respond
    assert (await translate(provider, route, stream=stream)).outcome == outcome


@pytest.mark.parametrize(
    "case",
    [case for case in WIRE_CASES if case.api in (Api.CHAT, Api.MESSAGES)],
    ids=lambda case: case.id,
)
async def test_translation_changes_no_verdict(provider, case):
    provider.respond = lambda _: Response(case.chunks, case.status, case.headers)
    original = ReplyReader(case.api, case.status, case.headers["content-type"])
    original.feed(case.body)
    expected = original.finish().verdict
    route = CLAUDE if case.api is Api.MESSAGES else OPENAI
    result = await translate(provider, route, stream=bool(case.request.get("stream")))
    assert result.outcome == (expected and expected.outcome)
    assert len(provider.requests) == 1
    if case.status >= 400:
        assert result.status == case.status
        assert set(json.loads(result.body)["error"]) == {"message", "type", "param", "code"}


@both_ways
@pytest.mark.parametrize("route", [CLAUDE, GEMINI, OPENAI])
@pytest.mark.parametrize("status", [401, 429, 529])
async def test_errors_keep_status_and_retry_after_but_not_the_key(
    provider, route, status, stream, caplog, capfd
):
    caplog.set_level(logging.DEBUG)
    error = {"error": {"type": "some_error", "message": f"No luck for {KEY}"}}
    provider.respond = lambda _: Response(error, status, {"retry-after": "7"})
    result = await translate(provider, route, stream=stream)
    assert (result.status, result.headers["retry-after"]) == (status, "7")
    assert len(provider.requests) == 1
    printed = caplog.text + "".join(capfd.readouterr())
    assert KEY not in result.body.decode() + printed
    assert PROMPT not in printed


@pytest.mark.parametrize("ending", ["closed", "dropped", "error event"])
async def test_a_broken_stream_raises_and_has_no_finish(provider, ending):
    def documents():
        yield from list(anthropic_events({"type": "text", "text": ANSWER}, "end_turn"))[:3]
        if ending == "dropped":
            raise ConnectionError
        if ending == "error event":
            yield {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}

    def respond(_):
        chunks = (f"data: {json.dumps(item)}\n\n".encode() for item in documents())
        return Response(chunks, headers={"content-type": "text/event-stream"})

    provider.respond = respond
    result = await translate(provider, CLAUDE, stream=True)
    assert (result.broken, result.outcome, result.reply.finish_reason) == (True, "error", "")


async def test_closing_the_body_hangs_up_on_the_provider(provider):
    hung_up = threading.Event()

    def endless():
        opening = list(anthropic_events({"type": "text", "text": "more "}, "end_turn"))[:3]
        try:
            yield from events(opening).body
            while True:
                yield from events(opening[2:]).body
        finally:
            hung_up.set()

    provider.respond = lambda _: Response(endless(), headers={"content-type": "text/event-stream"})
    async with aclosing_bridge(CLAUDE, provider.origin) as bridge:
        response = await bridge.send(body_of(stream=True))
        await anext(response.body)
        await response.body.aclose()
        assert await asyncio.to_thread(hung_up.wait, 30)


async def test_a_client_cannot_set_litellms_options(provider):
    provider.respond = anthropic()
    with Provider() as other:
        result = await translate(
            provider,
            CLAUDE,
            model="openai/other",
            api_base=other.url,
            base_url=other.url,
            api_key="theirs",
            extra_headers={"x-planted": "1"},
            mock_response="planted",
        )
    (request,) = provider.requests
    assert (result.reply.text, other.requests) == (ANSWER, [])
    assert (request.headers["x-api-key"], request.json["model"]) == (KEY, "claude-sonnet-4-5")
    assert "x-planted" not in request.headers


@both_ways
@pytest.mark.parametrize("route", [CLAUDE, GEMINI])
async def test_no_link_in_a_prompt_is_fetched(provider, route, stream):
    provider.respond = anthropic() if route == CLAUDE else gemini({"text": ANSWER})
    with Provider() as other:
        image = {"type": "image_url", "image_url": {"url": f"{other.url}/a", "detail": "high"}}
        await translate(
            provider, route, stream=stream, messages=[{"role": "user", "content": [image]}]
        )
    assert other.requests == []


@pytest.mark.parametrize("route", [CLAUDE, GEMINI, OPENAI])
async def test_no_redirect_is_followed(provider, route):
    with Provider() as other:
        provider.respond = lambda _: Response(b"", 307, {"location": f"{other.url}/messages"})
        result = await translate(provider, route)
    assert (result.status, other.requests) == (502, [])


async def test_the_usual_key_variable_does_not_go_to_another_address(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert (await translate(provider, OPENAI, key=None)).reply.text == ANSWER
    assert KEY not in str(provider.requests[0].headers)


@pytest.mark.parametrize(
    "fields", [{"messages": "hello"}, {"messages": [7]}, {"tools": [{"type": "mcp"}]}]
)
async def test_a_request_that_cannot_be_translated_is_a_400(provider, fields):
    result = await translate(provider, CLAUDE, **fields)
    assert (result.status, provider.requests) == (400, [])
    assert b"Traceback" not in result.body


async def test_a_caller_asks_through_it_and_stops_quickly(provider):
    upstream = UpstreamSettings(litellm=CLAUDE, base_url=provider.origin)
    provider.respond = anthropic()
    async with Caller("claude", upstream, "claude", safety_identifier="canary-1") as caller:
        answer = await caller.ask(Question.of(PROMPT))
        provider.respond = lambda _: Response({"error": {"type": "authentication_error"}}, 401)
        with pytest.raises(BadKey):
            await caller.ask(Question.of(PROMPT))
    assert (answer.reply.text, answer.cost > 0) == (ANSWER, True)
    assert provider.requests[0].json["metadata"] == {"user_id": "canary-1"}
    assert provider.requests[0].headers["x-refusalwatch-canary"] == "1"

    nobody = UpstreamSettings(litellm=CLAUDE, base_url=f"http://127.0.0.1:{free_port()}")
    async with Caller("claude", nobody, "claude", max_attempts=1) as caller:
        with pytest.raises(Unreachable):
            await caller.ask(Question.of(PROMPT))


WATCHED_PROGRAM = """
import asyncio, os, sys
from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.caller import Caller, Question

hosts = set()
def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect"):
        host = arguments[0] if event == "socket.getaddrinfo" else arguments[1][0]
        hosts.add(host)
        if host != "127.0.0.1":
            raise OSError("only the stand-in may be called")
sys.addaudithook(watch)

async def main():
    upstream = UpstreamSettings(litellm=sys.argv[1], base_url=sys.argv[2])
    async with Caller("claude", upstream, "claude", params={"stream": True}) as caller:
        print("litellm" in sys.modules)
        print((await caller.ask(Question.of("Hello"))).reply.text)
asyncio.run(main())
print(hosts, os.environ.get("FROM_DOTENV"))
"""


def test_litellm_loads_late_and_makes_no_call_of_its_own(provider, tmp_path):
    provider.respond = anthropic()
    (tmp_path / ".env").write_text("FROM_DOTENV=yes\n")
    command = [sys.executable, "-c", WATCHED_PROGRAM, CLAUDE, provider.origin]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["False", ANSWER, "{'127.0.0.1'} None"]
    assert done.stderr == ""
