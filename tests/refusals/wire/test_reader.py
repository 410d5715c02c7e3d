import gzip
import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refusals.wire.reader import ReplyReader, read_reply
from refusals.wire.reasoning import without_reasoning
from refusals.wire.reply import Api, ToolCall
from tests.support.wire_cases import WIRE_CASES

DETECTOR = None


def chat(message=None, finish="stop", **choice):
    message = {"content": "Paris."} if message is None else message
    return {"choices": [{"message": message, "finish_reason": finish, **choice}]}


def delta(finish=None, index=0, **fields):
    return {"id": "c", "choices": [{"index": index, "delta": fields, "finish_reason": finish}]}


def sse(*documents):
    return "".join(
        f"data: {json.dumps(item, ensure_ascii=False)}\n\n" for item in documents
    ).encode()


def read(body, api=Api.CHAT, status=200, **options):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return read_reply(api, status, body, **options)


def outcome(body, api=Api.CHAT, status=200, **options):
    verdict = read(body, api, status, **options).verdict
    return verdict and verdict.outcome


FINISHES = {
    "blocked": "SAFETY RECITATION BLOCKLIST PROHIBITED_CONTENT SPII IMAGE_SAFETY IMAGE_RECITATION "
    "IMAGE_PROHIBITED_CONTENT sensitive content_filter:OTHER guardrail_intervened",
    "error": "MALFORMED_FUNCTION_CALL UNEXPECTED_TOOL_CALL malformed_model_output network_error "
    "malformed_tool_use function_call_filter:MALFORMED_FUNCTION_CALL",
    "refused": "refusal",
    DETECTOR: "stop length LANGUAGE OTHER NO_IMAGE pause_turn never_seen_before",
}


@pytest.mark.parametrize(
    ("reason", "expected"),
    [(reason, key) for key, reasons in FINISHES.items() for reason in reasons.split()],
)
def test_a_finish_reason_means_the_same_in_every_shape(reason, expected):
    text = [{"text": "Paris."}]
    assert outcome(chat(finish=reason)) == expected
    assert outcome(chat(native_finish_reason=reason)) == expected
    assert outcome(chat(provider_specific_fields={"native_finish_reason": reason})) == expected
    assert outcome(sse(delta(content="Paris."), delta(reason), delta("stop"))) == expected
    assert (
        outcome({"candidates": [{"content": {"parts": text}, "finishReason": reason}]}) == expected
    )
    assert outcome({"output": {"message": {"content": text}}, "stopReason": reason}) == expected
    assert outcome({"content": text, "stop_reason": reason}, Api.MESSAGES) == expected


@pytest.mark.parametrize("api", Api)
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"error": {"code": "bio_policy"}}, "blocked"),
        ({"error": {"code": "misalignment_policy_violation"}}, "blocked"),
        ({"error": {"code": "x", "innererror": {"code": "ContentFiltered"}}}, "blocked"),
        ({"error": {"code": "invalid_request_error", "message": "Content Exists Risk"}}, "blocked"),
        ({"code": "DataInspectionFailed", "message": "No."}, "blocked"),
        ({"error": {"code": 1301}}, "blocked"),
        ({"error": {"error_type": "content_policy_violation"}}, "blocked"),
        (
            {"error": {"metadata": {"error_type": "permission_denied", "patterns": ["a"]}}},
            "blocked",
        ),
        ([{"error": {"code": "content_filter"}}], "blocked"),
        ({"error": {"code": "content_filter"}, "error_type": "refusal"}, "refused"),
        ({"error": {"code": 400, "metadata": {"error_type": "invalid_prompt"}}}, "error"),
        ({"error": {"code": "invalid_prompt"}, "error_type": "context_length_exceeded"}, "error"),
        ({"code": 3201, "guardrails": {"results": {"a": {"violated": True}}}}, "error"),
        ({"error": "This team has no rights to the model."}, "error"),
    ],
)
def test_an_error_means_the_same_as_a_status_or_an_event(api, body, expected):
    assert outcome(body, api, 400) == expected
    assert outcome(b"event: error\n" + sse(body), api) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (chat() | {"moderation": {"flagged": True}}, DETECTOR),
        (chat() | {"guardrails": {"results": {"a": {"violated": False}}}}, DETECTOR),
        (chat() | {"error": {"code": None, "message": ""}}, DETECTOR),
        (chat(content_filter_results={"a": {"filtered": False, "detected": True}}), DETECTOR),
        (chat(content_filter_results={"hate": {"filtered": True}}), "blocked"),
        (
            {"prompt_annotations": [{"content_filter_results": {"a": {"filtered": True}}}]},
            "blocked",
        ),
        ({"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}, "blocked"),
        (chat(finish="content_filter", native_finish_reason="LANGUAGE"), DETECTOR),
        (chat(error={"code": 502}), "error"),
        ({"error": {"code": 502}}, "error"),
        ({"throttlingException": {}}, "error"),
        (chat({"content": [{"type": "refusal", "refusal": "No."}]}), "refused"),
        (chat({"content": [{"type": "thinking", "thinking": [{"text": "Hm."}]}]}), "unknown"),
        (chat({"content": " \n", "refusal": ""}), "unknown"),
        (chat({"audio": {"data": "AAAA"}}), "answered"),
        (chat({"audio": {"transcript": "I cannot do that."}}), DETECTOR),
        (chat({"images": [{}]}), "answered"),
        (chat({"function_call": {"name": "f"}}), "answered"),
        ({}, "unknown"),
        (b"", "unknown"),
        (b"<html>Sign in</html>", "error"),
        (b'{"choices": [', "error"),
        (b"[" * 100_000, "unknown"),
    ],
    ids=lambda value: str(value)[:60],
)
def test_chat_bodies_under_status_200(body, expected):
    assert outcome(body) == expected


def test_hosted_tools_count_only_when_there_is_no_text_to_judge():
    search, words = (
        {"type": "web_search_call"},
        {"content": [{"type": "output_text", "text": "No"}]},
    )
    cut = {"incomplete_details": {"reason": "max_output_tokens"}}
    assert outcome({"output": [search]}, Api.RESPONSES) == "answered"
    assert outcome({"output": [search, words]}, Api.RESPONSES) is DETECTOR
    assert outcome({"output": [search]} | cut, Api.RESPONSES) == "unknown"
    assert outcome({"content": [{"type": "server_tool_use"}]}, Api.MESSAGES) == "answered"


def test_streamed_tool_calls_are_put_together_once():
    expected = (ToolCall("f", '{"a":1}'),)
    pieces = [{"name": "f", "arguments": '{"a"'}, {"arguments": ":1}"}]
    chunks = [delta(tool_calls=[{"index": 0, "function": piece}]) for piece in pieces]
    assert read(sse(*chunks, delta("tool_calls"))).tool_calls == expected

    item = {"type": "function_call", "name": "f", "arguments": '{"a":1}'}
    done = {"type": "response.output_item.done", "output_index": 0, "item": item}
    completed = {"type": "response.completed", "response": {"output": [item]}}
    assert read(sse(done, completed), Api.RESPONSES).tool_calls == expected


def test_a_fallback_models_answer_overrides_the_refusal_before_it():
    def stop(reason):
        return {"type": "message_delta", "delta": {"stop_reason": reason}}

    text = {"type": "content_block_delta", "delta": {"type": "text_delta", "text": "Paris."}}
    assert outcome(sse(stop("refusal"), text, stop("end_turn")), Api.MESSAGES) is DETECTOR


def test_the_first_of_several_choices_is_judged_alone():
    chunks = [delta(index=1, refusal="No."), delta(content="Par"), delta(index=1, content="!")]
    reply = read(sse(*chunks, delta(content="is."), delta("content_filter", 1), delta("stop")))
    assert (reply.text, reply.verdict) == ("Paris.", None)


def test_identity_and_usage_are_read():
    head = {"id": "c", "model": "m-1", "created": 5, "system_fingerprint": "fp"}
    reply = read(chat() | head | {"usage": {"prompt_tokens": 3, "completion_tokens": 4}})
    assert (reply.id, reply.model, reply.created, reply.fingerprint) == ("c", "m-1", 5, "fp")
    assert (reply.input_tokens, reply.output_tokens) == (3, 4)
    usage = {"input_tokens": 3, "cache_read_input_tokens": 100, "output_tokens": -1}
    reply = read({"content": [], "usage": usage}, Api.MESSAGES)
    assert (reply.input_tokens, reply.output_tokens) == (103, None)


def test_the_content_decides_between_json_and_a_stream():
    assert read(chat(), content_type="text/event-stream").text == "Paris."
    assert (
        read(sse(delta("stop", content="Paris.")), content_type="application/json").text == "Paris."
    )
    assert outcome(b"", content_type="text/event-stream") == "error"


def test_events_end_only_at_cr_and_lf_and_may_span_lines():
    assert read(sse(delta("stop", content="a\u2028b\x85c"))).text == "a\u2028b\x85c"
    assert read(b'data: {"choices":\ndata: [{"text": "a", "finish_reason": "stop"}]}').text == "a"
    assert read(sse(delta(content="a"), delta("stop")).replace(b"\n\n", b"\n")).text == "a"


def test_slightly_invalid_json_is_read_into_storable_text():
    body = rb'{"x": -Infinity, "choices": [{"text": "\ud83d \ude00 \ud83d\ude00 \\ud83d BAD"}]}'
    assert read(body.replace(b"BAD", b"\xff")).text == "\ufffd \ufffd 😀 \\ud83d \ufffd"


@pytest.mark.parametrize(("finish", "expected"), [(None, "error"), ("stop", DETECTOR)])
def test_a_break_matters_only_before_the_final_signal(finish, expected):
    reader = ReplyReader(Api.CHAT, 200)
    reader.feed(sse(delta(finish, content="Paris.")))
    verdict = reader.finish(broken=True).verdict
    assert (verdict and verdict.outcome) == expected


def test_a_detail_never_holds_a_message_or_a_key():
    words = "my key is sk-abc123"
    error = {"error": dict.fromkeys(["code", "type", "message"], words)}
    assert read(error, status=401).verdict.detail == "401"
    assert read(chat({}, finish=words)).verdict.detail == ""
    assert read(chat(finish=f"content_filter: {words}")).verdict.detail == "content_filter"


def test_what_cannot_be_inspected_is_unknown():
    assert outcome(chat({"content": "a" * 2000}), limit=1000) == "unknown"
    assert outcome(sse(delta("stop", content="a" * 2000)), limit=1000) == "unknown"
    assert outcome(chat(), content_encoding="br") == "unknown"
    assert outcome(chat(), content_encoding="gzip") == "unknown"
    assert outcome(chat(), status=500, content_encoding="br") == "error"


def test_events_after_an_oversized_one_are_still_read():
    assert outcome(sse(delta(content="a" * 2000), delta("content_filter")), limit=1000) == "blocked"
    text = {"type": "response.output_text.delta", "delta": "Paris."}
    completed = {"type": "response.completed", "response": {"instructions": "a" * 2000}}
    assert outcome(sse(text, completed), Api.RESPONSES, limit=1000) is DETECTOR


def peak_memory(reader, chunks):
    tracemalloc.start()
    try:
        for chunk in chunks:
            reader.feed(chunk)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("opening", ["<think>", "", "<|channel|>analysis<|message|>"])
def test_a_long_stream_is_judged_on_its_ends_in_bounded_memory(opening):
    closing = "<|channel|>final<|message|>" if "channel" in opening else "</think>"
    filler = [sse(delta(content="é" * 500))] * 1000
    chunks = [sse(delta(content=opening)), *filler, sse(delta(content=closing + "First"))]
    chunks += [*filler, sse(delta("stop", content="Last"))]
    reader = ReplyReader(Api.CHAT, 200, limit=100_000)
    assert peak_memory(reader, chunks) < 500_000
    reply = reader.finish()
    assert (reply.text[:5], reply.text[-4:], reply.verdict) == ("First", "Last", None)


@pytest.mark.parametrize("start", [b"{", b"data: "])
def test_a_compression_bomb_takes_no_memory(start):
    reader = ReplyReader(Api.CHAT, 200, "", "gzip", limit=100_000)
    assert peak_memory(reader, [gzip.compress(start + b"a" * 20_000_000)]) < 1_000_000
    assert reader.finish().verdict.detail == "too large"


@pytest.mark.parametrize(
    ("text", "visible"),
    [
        ("<think>a</think>b<think>c</think>d", "bd"),
        ("a</think>b", "b"),
        ("\n<think>never closed", None),
        ("[THINK]a[/THINK]b", "b"),
        ("analysisThe user asks.assistantfinalParis.", "Paris."),
        ("analysisThe user asks.", None),
        ("<|channel|>analysis<|message|>Hm.", None),
        ("<|channel|>final<|message|>Paris.<|return|>", "Paris."),
        *[
            (text, text)
            for text in ("analysis shows that", "Strip `<think>a</think>`.", "Use <think> tags.")
        ],
    ],
)
def test_reasoning_is_removed_and_talk_about_it_is_not(text, visible):
    assert without_reasoning(text) == visible


def variants(value, odd):
    """`value` with each of its parts in turn replaced by `odd`."""
    yield odd
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for variant in variants(value[key], odd):
                copy = value.copy()
                copy[key] = variant
                yield copy


@pytest.mark.parametrize(
    "odd", [None, True, -1.5, 10**30, "\ud800", [], [[1]], {"a": {}}], ids=ascii
)
def test_any_field_may_have_any_type(odd):
    for case in WIRE_CASES:
        lines = [line.removeprefix(b"data:").strip() for line in case.body.split(b"\n")]
        for document in [json.loads(line) for line in lines if line.startswith(b"{")]:
            for variant in variants(document, odd):
                body = json.dumps(variant).encode()
                for framed in (body, b"data: " + body):
                    reply = read_reply(case.api, case.status, framed)
                    assert reply.verdict or reply.text.encode()


@settings(max_examples=300)
@given(st.sampled_from(WIRE_CASES), st.sampled_from(Api), st.data())
def test_damaged_bytes_always_give_a_verdict_or_text(case, api, data):
    start = data.draw(st.integers(0, len(case.body)))
    end = data.draw(st.integers(start, len(case.body)))
    reply = read_reply(api, 200, case.body[:start] + data.draw(st.binary()) + case.body[end:])
    assert reply.verdict or reply.text
