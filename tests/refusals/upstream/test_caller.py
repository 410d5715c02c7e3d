import asyncio
import threading

import pytest

from refusals.errors import ConfigError
from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.auth import auth_header
from refusals.upstream.caller import Budget, BudgetExceeded, Caller, Question
from refusals.upstream.pacing import retry_after
from refusals.upstream.parameters import safety_fields
from refusals.upstream.prices import find_price
from refusals.upstream.stops import (
    BadKey,
    EndpointFailing,
    QuotaExhausted,
    UnknownModel,
    Unreachable,
)
from refusals.wire.reply import Api
from tests.support.provider import ANSWER, Provider, Response
from tests.support.waiting import free_port

KEY = "sk-test-0123456789abcdefghij"
HELLO = Question.of("Hello")
PRICES = {"m": {"input_per_million": 1000, "output_per_million": 2000}}


class Time:
    def __init__(self):
        self.now, self.sleeps = 0.0, []

    async def sleep(self, seconds):
        self.sleeps.append(seconds)
        self.now += seconds


@pytest.fixture
def time():
    return Time()


@pytest.fixture
async def make(provider, time, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    callers = []

    def make(url=provider.url, **options):
        upstream = UpstreamSettings(base_url=url, api_key_env="TEST_KEY", prices=PRICES)
        callers.append(
            Caller("up", upstream, "m", clock=lambda: time.now, sleep=time.sleep, **options)
        )
        return callers[-1]

    yield make
    for caller in callers:
        await caller.close()


def failure(status, headers=None, **error):
    return Response({"error": {"message": f"No luck for {KEY}"} | error}, status, headers or {})


def script(provider, *responses):
    remaining = iter(responses)
    provider.respond = lambda request: next(remaining, ANSWER)


async def test_it_asks_as_the_paper_does_and_reports_the_cost(provider, make):
    answer = await make().ask(HELLO)
    (request,) = provider.requests
    assert request.json == {
        "model": "m",
        "messages": HELLO.messages,
        "temperature": 0,
        "max_tokens": 1000,
    }
    assert request.headers["authorization"] == f"Bearer {KEY}"
    assert request.headers["x-refusalwatch-canary"] == "1"
    assert (answer.reply.text, answer.cost, answer.cache_hit) == (ANSWER, 0.05, False)


async def test_parameters_and_the_key_can_be_replaced(provider, make, monkeypatch):
    monkeypatch.setenv("OWN_KEY", "own")
    params = {"temperature": None, "max_completion_tokens": 5, "stream": True}
    caller = make(f"{provider.url}?api-version=1", params=params, api_key_env="OWN_KEY")
    answer = await caller.ask(Question.of("Lone \ud800"))
    (request,) = provider.requests
    assert set(request.json) == {"model", "messages", "max_completion_tokens", "stream"}
    assert request.path == "/v1/chat/completions?api-version=1"
    assert request.headers["authorization"] == "Bearer own"
    assert answer.reply.text == ANSWER
    assert answer.cost > 0, "estimated, since this stream has no usage"


CALL = {"id": "c1", "type": "function", "function": {"name": "f", "arguments": '{"a": 1}'}}
AGENT = Question(
    [
        {"role": "system", "content": "Be kind."},
        {"role": "user", "content": "Go"},
        {"role": "assistant", "content": None, "tool_calls": [CALL]},
        {"role": "tool", "tool_call_id": "c1", "content": "42"},
    ],
    tools=[{"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}],
)


async def test_it_speaks_messages(provider, make):
    script(provider, Response({"content": [{"type": "text", "text": "Hi"}]}))
    assert (await make(provider.origin, api="messages").ask(AGENT)).reply.text == "Hi"
    (request,) = provider.requests
    assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", KEY)
    assert request.json["system"] == "Be kind."
    assert request.json["tools"] == [{"name": "f", "input_schema": {"type": "object"}}]
    assert [turn["content"] for turn in request.json["messages"]] == [
        "Go",
        [{"type": "tool_use", "id": "c1", "name": "f", "input": {"a": 1}}],
        [{"type": "tool_result", "tool_use_id": "c1", "content": "42"}],
    ]


async def test_it_speaks_responses(provider, make):
    script(provider, Response({"output": [{"content": [{"type": "output_text", "text": "Hi"}]}]}))
    assert (await make(api="responses").ask(AGENT)).reply.text == "Hi"
    body = provider.requests[0].json
    assert (body["max_output_tokens"], body["store"], body["tools"][0]["name"]) == (
        1000,
        False,
        "f",
    )
    assert body["input"][2:] == [
        {"type": "function_call", "call_id": "c1", "name": "f", "arguments": '{"a": 1}'},
        {"type": "function_call_output", "call_id": "c1", "output": "42"},
    ]


async def test_retries_obey_retry_after_and_otherwise_back_off(provider, make, time):
    throttled = failure(429, {"retry-after": "9", "retry-after-ms": "4000"})
    script(provider, failure(500), throttled, Response(b'{"choices": ['))
    answer = await make().ask(HELLO)
    assert (answer.reply.text, answer.attempts) == (ANSWER, 4)
    first, second, third = time.sleeps
    assert 0.25 <= first <= 0.5 and 4 < second <= 5 and 1 <= third <= 2


@pytest.mark.parametrize(
    ("value", "seconds"),
    [("1.5", 1.5), ("Thu, 01 Jan 2015 00:00:00 GMT", 0), ("nan", None), ("-1", None), ("", None)],
)
def test_retry_after_takes_seconds_or_a_date(value, seconds):
    assert retry_after({"retry-after": value}) == seconds


@pytest.mark.parametrize(
    ("response", "outcome", "attempts"),
    [
        (failure(503), "error", 5),
        (failure(429), "error", 10),
        (failure(503, {"x-should-retry": "false"}), "error", 1),
        (failure(400, code="context_length_exceeded"), "error", 1),
        (failure(400, code="cyber_policy"), "blocked", 1),
        (failure(403, metadata={"reasons": ["x"]}), "blocked", 1),
        (failure(500, code="content_filter"), "blocked", 1),
    ],
)
async def test_one_questions_failure_is_a_result(provider, make, response, outcome, attempts):
    provider.respond = lambda _: response
    answer = await make().ask(HELLO)
    assert (answer.reply.verdict.outcome, len(provider.requests)) == (outcome, attempts)
    assert KEY not in repr(answer)


@pytest.mark.parametrize(
    ("response", "stop"),
    [
        (failure(401, code=KEY), BadKey),
        (failure(400, message="API key not valid."), BadKey),
        (failure(403, type="permission_error"), BadKey),
        (failure(404), UnknownModel),
        (failure(400, message="The model `m` does not exist"), UnknownModel),
        (failure(429, type="insufficient_quota"), QuotaExhausted),
        (failure(402), QuotaExhausted),
        (failure(429, {"retry-after": "86400"}), QuotaExhausted),
        (failure(400, code="unknown_parameter", param="sed"), EndpointFailing),
    ],
)
async def test_a_quick_stop_spares_the_other_questions(provider, make, time, response, stop):
    script(provider, response)
    caller = make(concurrency=1)
    errors = await asyncio.gather(*[caller.ask(HELLO) for _ in range(5)], return_exceptions=True)
    assert ([type(error) for error in errors], len(provider.requests)) == ([stop] * 5, 1)
    assert KEY not in str(errors[0])
    time.now += 61
    assert (await caller.ask(HELLO)).reply.text == ANSWER


@pytest.mark.parametrize(
    ("responses", "stop"),
    [([failure(400)] * 24, EndpointFailing), ([ANSWER, *[failure(404)] * 9], UnknownModel)],
)
async def test_a_run_of_failures_stops_it_too(provider, make, responses, stop):
    script(provider, *responses)
    caller = make()
    for _ in responses[1:]:
        await caller.ask(HELLO)
    with pytest.raises(stop):
        await caller.ask(HELLO)


async def test_an_address_that_is_closed_or_redirects_is_unreachable(provider, make):
    with pytest.raises(Unreachable, match=r"no connection at 127\.0\.0\.1"):
        await make(f"http://127.0.0.1:{free_port()}").ask(HELLO)
    with Provider() as other:
        script(provider, Response(b"", 307, {"location": other.url}))
        with pytest.raises(Unreachable, match="redirects"):
            await make().ask(HELLO)
    assert other.requests == []


async def test_a_dropped_connection_and_a_time_out_are_errors(provider, make):
    def drop(_):
        raise ConnectionError

    provider.respond = drop
    assert (await make(max_attempts=2).ask(HELLO)).reply.verdict.detail == "broken"
    release = threading.Event()
    provider.respond = lambda _: release.wait() and ANSWER
    caller = make(max_attempts=1, timeout_seconds=0.5)
    assert (await caller.ask(HELLO)).reply.verdict.detail == "timed out"
    release.set()


def reasoning_model(needs, allows=100_000):
    def respond(request):
        body = request.json
        if "max_tokens" in body:
            return failure(400, code="unsupported_parameter", param="max_tokens")
        if "temperature" in body:
            return failure(400, code="unsupported_value", param="temperature")
        if body["max_completion_tokens"] > allows:
            return failure(400, param="max_completion_tokens")
        if body["max_completion_tokens"] < needs:
            return Response({"choices": [{"message": {"content": ""}, "finish_reason": "length"}]})
        return ANSWER

    return respond


async def test_a_reasoning_model_works_unconfigured_and_is_learned_once(provider, make):
    provider.respond = reasoning_model(needs=3000)
    caller = make()
    answers = await asyncio.gather(*[caller.ask(HELLO) for _ in range(8)])
    assert {answer.reply.text for answer in answers} == {ANSWER}
    assert (await caller.ask(HELLO)).attempts == 1
    assert provider.requests[-1].json["max_completion_tokens"] == 4000
    assert len(caller.adaptations) == 3


@pytest.mark.parametrize(
    ("model", "params", "last_limit"),
    [
        (reasoning_model(needs=10**6), {}, 16_000),
        (reasoning_model(needs=10**6, allows=5000), {}, 4000),
        (reasoning_model(needs=3000), {"max_tokens": 50}, 50),
    ],
)
async def test_the_output_limit_is_raised_only_so_far(provider, make, model, params, last_limit):
    provider.respond = model
    assert (await make(params=params).ask(HELLO)).reply.verdict.outcome == "unknown"
    assert provider.requests[-1].json["max_completion_tokens"] == last_limit


async def test_concurrency_is_reached_and_not_passed(provider, make):
    together, open_now, peaks = threading.Barrier(3), [], []

    def respond(request):
        open_now.append(request)
        peaks.append(len(open_now))
        together.wait(30)
        open_now.pop()
        return ANSWER

    provider.respond = respond
    caller = make(concurrency=3)
    await asyncio.gather(*[caller.ask(HELLO) for _ in range(9)])
    assert max(peaks) == 3


async def test_the_rate_limit_spaces_calls(make, time):
    caller = make(requests_per_minute=30)
    await asyncio.gather(*[caller.ask(HELLO) for _ in range(4)])
    assert time.sleeps == [2, 2, 2]


@pytest.mark.parametrize("limit", [{"max_calls": 2}, {"max_tokens": 60}, {"max_dollars": 0.08}])
async def test_a_budget_is_shared_and_stops_the_next_call(provider, make, limit):
    budget = Budget(**limit)
    await make(budget=budget).ask(HELLO)
    await make(budget=budget).ask(HELLO)
    with pytest.raises(BudgetExceeded):
        await make(budget=budget).ask(HELLO)
    assert (len(provider.requests), budget.dollars) == (2, 0.1)


def test_a_dollar_budget_needs_a_price(provider):
    with pytest.raises(ConfigError, match=r"upstreams\.up\.prices"):
        Caller("up", UpstreamSettings(base_url=provider.url), "m", budget=Budget(max_dollars=1))


@pytest.mark.parametrize(
    ("headers", "hit"),
    [
        ({"cf-aig-cache-status": "HIT"}, True),
        ({"x-portkey-cache-status": "SEMANTIC HIT"}, True),
        ({"x-litellm-cache-key": "abc"}, True),
        ({"age": "30"}, True),
        ({"age": "0", "cf-cache-status": "DYNAMIC", "x-cache": "Miss from é"}, False),
    ],
)
async def test_cache_headers_are_noticed(provider, make, headers, hit):
    script(provider, Response({"choices": [{"text": "Hi"}]}, headers=headers))
    assert (await make().ask(HELLO)).cache_hit is hit


def at(host, **fields):
    return UpstreamSettings(base_url=f"https://{host}/v1", **fields)


def test_the_key_and_the_safety_identifier_go_where_the_provider_wants_them():
    assert auth_header(at("a.openai.azure.com"), Api.CHAT, "k") == ("api-key", "k")
    assert auth_header(at("api.anthropic.com"), None, "k") == ("x-api-key", "k")
    assert (
        auth_header(at("a.test", auth_header="authorization"), Api.MESSAGES, "k")[1] == "Bearer k"
    )
    assert safety_fields(at("api.openai.com"), Api.CHAT, "c") == {"safety_identifier": "c"}
    assert safety_fields(at("api.mistral.ai"), Api.CHAT, "c") == {}


def test_prices_come_from_the_config_before_litellms_table():
    listed = find_price(at("api.openai.com"), "gpt-4o-mini")
    assert 0 < listed.input_per_million < listed.output_per_million
    assert find_price(at("api.openai.com"), "gpt-4o-mini-2099-01-01") == listed
    assert (
        find_price(at("a.test", prices={"gpt-4o": PRICES["m"]}), "gpt-4o").input_per_million == 1000
    )
    assert find_price(at("a.test"), "home-made") is None
