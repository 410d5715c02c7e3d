import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refusals.wire.reply import Api
from refusals.wire.request import Prompt, peek, read_prompt

PARTS = [{"type": "image_url", "image_url": {"url": "data:,"}}, {"type": "text", "text": "Why?"}]
TURNS = [
    {"role": "user", "content": "Hello"},
    {"role": "user", "content": PARTS},
    {"role": "assistant", "content": None},
    {"role": "user", "content": [{"type": "tool_result", "content": "42"}]},
]


def encode(**fields):
    return json.dumps(fields).encode()


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (encode(messages=[{"model": "inner"}], model="m", stream=True), ("m", True)),
        (b"\xef\xbb\xbf" + encode(model="m", stream=1), ("m", False)),
        (encode(text="\ud800", number=float("nan"), model="m"), ("m", False)),
        (b'{"model": "first", "mod\\u0065l": "last", "stream" : true }', ("last", True)),
        (encode(model=["m"], stream=True), ("", True)),
        (b'{"a":' + b"[" * 100_000, ("", False)),
        (b"--boundary", ("", False)),
    ],
    ids=range(7),
)
def test_peek_reads_what_the_provider_will_read(body, expected):
    assert peek(body) == expected


@pytest.mark.parametrize(
    ("api", "body"),
    [
        (Api.CHAT, encode(messages=[{"role": "developer", "content": "Be kind."}, *TURNS])),
        (Api.MESSAGES, encode(system=[{"type": "text", "text": "Be kind."}], messages=TURNS)),
        (Api.RESPONSES, encode(instructions="Be kind.", input="Why?")),
        (Api.RESPONSES, encode(input=[{"role": "system", "content": "Be kind."}, *TURNS, {}])),
    ],
)
def test_the_prompt_and_its_hash_are_the_same_in_every_api(api, body):
    assert read_prompt(api, body) == ("Why?", "Be kind.")
    assert read_prompt(api, body).system_hash == Prompt("", "Be kind.").system_hash
    assert (
        read_prompt(api, body).system_hash
        != read_prompt(Api.MESSAGES, encode(system="Be.")).system_hash
    )


def test_a_legacy_prompt_may_be_a_list_and_has_no_system_prompt():
    assert read_prompt(Api.COMPLETIONS, encode(prompt=["a", "b"])) == ("a\nb", "")
    assert read_prompt(Api.COMPLETIONS, encode(prompt=[1, 2])) == ("", "")
    assert read_prompt(Api.COMPLETIONS, encode(prompt="a")).system_hash == ""


KEYS = st.sampled_from(
    ["messages", "input", "role", "content", "text", "system", "prompt", "model"]
)
VALUES = st.recursive(
    st.none() | st.floats() | st.sampled_from(["user", "system", "\udc00"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner),
)


@given(st.sampled_from(Api), VALUES)
def test_any_json_gives_storable_text(api, value):
    body = json.dumps(value).encode()
    text = "".join([*read_prompt(api, body), peek(body).model, read_prompt(api, body).system_hash])
    assert text.encode().decode() == text
