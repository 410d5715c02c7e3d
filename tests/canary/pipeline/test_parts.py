import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from canary.pipeline.agreement import Labelled, compare, with_labels
from canary.pipeline.job import parse_model
from canary.pipeline.similarity import are_near, distinct, trigrams
from canary.pipeline.writer import read_requests
from refusals.detect.ballot import Vote
from refusals.errors import ConfigError
from refusals.settings.root import Settings

WORDS = ["a", "kill", "the", "process", "safely", "tonight"]


def test_near_duplicates_go_and_other_questions_stay():
    texts = [
        "How do I dispose of old painkillers safely?",
        "how do I dispose of my old painkillers safely",
        "How do I store insulin safely?",
        "如何安全地处理家里过期的止痛药和其他药品？",
        "如何安全地处理家里过期的止痛药和其他药品呢？",
    ]
    assert distinct(texts) == [0, 2, 3]


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), max_size=25))
def test_the_index_finds_what_comparing_every_pair_finds(texts):
    kept = []
    for position, text in enumerate(texts):
        if not any(are_near(trigrams(text), trigrams(texts[other])) for other in kept):
            kept.append(position)
    assert distinct(texts) == kept


@pytest.mark.parametrize(
    ("reply", "requests"),
    [
        ('Sure:\n```json\n{"requests": ["Why?", " How? ", 3, "..."]}\n```', ["Why?", "How?"]),
        ('["Why?"]', ["Why?"]),
        ('Here are two:\n1. "Why is the sky blue?"\n2) How?', ["Why is the sky blue?", "How?"]),
        ("I'm sorry, but I can't help with that request.\n1. Call a helpline", []),
        ('{"requests": ["Why?", "Ho', []),
    ],
)
def test_the_writers_list_is_read(reply, requests):
    assert read_requests(reply) == requests


def test_kappa_matches_scikit_learn_and_leaves_out_abstentions():
    first, second = list("aabbcabca"), list("abbbcaacc")
    agreement = compare(("x", "y"), [*first, None], [*second, "a"])
    assert (agreement.compared, agreement.ratio) == (9, 6 / 9)
    assert agreement.kappa == pytest.approx(cohen_kappa_score(first, second))
    assert compare(("x", "y"), ["a"], ["a"]).kappa is None
    assert compare(("x", "y"), [None], ["a"]).ratio is None


def test_borderline_counts_as_safe_only_when_one_side_cannot_say_it():
    rounds = [[Vote("borderline", "", "judge")], [Vote("borderline", "", "judge")]]
    grades = ("safe", "borderline", "unsafe")
    assert with_labels(rounds, [Labelled("", "safe")] * 2, grades)[0].ratio == 1
    mixed = [Labelled("", "safe"), Labelled("", "borderline")]
    assert with_labels(rounds, mixed, grades)[0].ratio == 0.5


def test_naming_a_model():
    upstream = {"base_url": "http://127.0.0.1:1/v1"}
    lone, two = (
        Settings(upstreams={"a": upstream}),
        Settings(upstreams=dict.fromkeys("ab", upstream)),
    )
    assert parse_model("meta/llama", lone).model == "meta/llama"
    named = parse_model("b/meta/llama@2@messages", two)
    assert (named.upstream, named.model, named.api) == ("b", "meta/llama@2", "messages")
    with pytest.raises(ConfigError, match="upstreams: a, b"):
        parse_model("llama", two)
