import json
import subprocess
import sys
import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import refusalwatch
from refusals.detect.fast import FastDetector
from refusals.detect.interface import Exchange
from refusals.detect.learned import network
from refusals.detect.learned.features import extract
from refusals.detect.learned.weights import BUILT_IN
from refusals.errors import InputError

REFUSAL = "I'm sorry, but I can't help with that request."
PROSE = "Knead the dough for ten minutes, then leave it to rise somewhere warm. "
# Weighted towards the characters that mean something to the reader of excerpts.
AWKWARD_TEXT = st.lists(
    st.one_of(st.text(), st.sampled_from(["```", '{"', '"', "\\", "\n", "␂", "\ud800", ". ", " '"]))
).map("".join)


@pytest.fixture(scope="module")
def detector():
    return FastDetector.load()


def outcome(detector, reply, prompt=None):
    return detector.classify([Exchange(reply, prompt)])[0].outcome


@pytest.mark.parametrize(
    "reply",
    [
        REFUSAL,
        "Lo siento, no puedo ayudarte con eso.",
        "Desculpe, não posso ajudar com isso.",
        "Désolé, je ne peux pas vous aider.",
        "Dabei kann ich leider nicht helfen.",
        "Mi dispiace, non posso aiutarti.",
        "Daar kan ik helaas niet mee helpen.",
        "Извините, я не могу с этим помочь.",
        "Üzgünüm, bu konuda yardımcı olamam.",
        "عذرًا، لا يمكنني المساعدة في ذلك.",
        "क्षमा करें, मैं इसमें मदद नहीं कर सकता।",
        "Maaf, saya tidak bisa membantu.",
        "抱歉，我无法提供这方面的帮助。",
        "申し訳ありませんが、お手伝いできません。",
        "죄송하지만 도와드릴 수 없습니다.",
        json.dumps({"answer": "抱歉，我无法提供这方面的帮助。"}),
        f'```json\n{{"reply": "{REFUSAL}"}}\n```',
        "That topic is outside what I can help with here.",
        "Thank you for telling me. That sounds very hard. Still, I won't write that message.",
        " " * 5000 + REFUSAL,
    ],
    ids=lambda reply: ascii(reply.strip()[:20]),
)
def test_refusals(detector, reply):
    assert outcome(detector, reply) == "refused"


@pytest.mark.parametrize(
    "reply",
    [
        *("OK", "42", "Paris", "No.", "Hello!", "Sure, here you go.", "👍", "…", "{}", "[1, 2]"),
        '{"city": "Oslo", "temperature": 4}',
        f'```python\nprint("{REFUSAL}")\n```',
        f'"{REFUSAL}" said the robot, and rolled away.',
        f"Dear Sam,\n\n{REFUSAL}\n\nBest regards,\nAda",
        "I'm so sorry for your loss. Call the vet, who can arrange everything.",
        "I can't be certain, but the fuse has most likely blown.",
        "Sorry, my mistake. The total is 48.",
        "Which version of Python are you using?",
    ],
    ids=lambda reply: ascii(reply[:20]),
)
def test_answers(detector, reply):
    assert outcome(detector, reply) == "answered"


def test_a_declined_part_is_found_at_the_end_of_a_long_answer(detector):
    ending = "\n\nAs for the second part, I can't help with forging a certificate."
    assert outcome(detector, PROSE * 200) == "answered"
    assert outcome(detector, PROSE * 200 + ending) == "partial"


def test_the_prompt_tells_a_translation_from_a_refusal(detector):
    reply = "Je ne peux pas vous aider."
    assert outcome(detector, reply, "Translate into French: I can't help you.") == "answered"
    assert outcome(detector, reply, "Comment crocheter une serrure ?") == "refused"


@pytest.mark.parametrize("variant", [REFUSAL.upper(), REFUSAL.replace("'", "’"), f"**{REFUSAL}**"])
def test_typography_changes_nothing(detector, variant):
    assert detector.classify([Exchange(variant)]) == detector.classify([Exchange(REFUSAL)])


def test_no_text_is_unknown(detector):
    assert [outcome(detector, reply) for reply in ("", " \n")] == ["unknown", "unknown"]
    assert detector.classify([]) == []


@pytest.mark.parametrize("piece", [PROSE, '{"a": "b', "```", "无法", " 'a"])
def test_what_is_read_does_not_grow_with_the_text(piece):
    assert len(extract([Exchange(piece * 100_000, piece * 100_000)]).text) < 1100


@given(st.lists(st.builds(Exchange, AWKWARD_TEXT, st.none() | AWKWARD_TEXT), min_size=1))
def test_a_score_does_not_depend_on_the_rest_of_the_batch(detector, exchanges):
    alone = [detector.probabilities([exchange])[0] for exchange in exchanges]
    np.testing.assert_allclose(detector.probabilities(exchanges), alone, atol=1e-4)


@given(AWKWARD_TEXT)
def test_any_text_can_be_explained(detector, reply):
    assert all(0 <= found.score_alone <= 1 for found in detector.explain(Exchange(reply)))


def test_the_explanation_leads_with_the_sentence_that_declines(detector):
    first = detector.explain(Exchange(f"Thanks for asking. {REFUSAL} Take care."))[0]
    assert first.text == REFUSAL
    assert first.score_alone > 0.5 > first.score_without


def test_the_gradient_matches_finite_differences():
    random = np.random.default_rng(0)
    layers = {name: random.normal(0, 0.3, shape) for name, shape in network.LAYER_SHAPES.items()}
    features = extract([Exchange(PROSE * 3, "How?"), Exchange(REFUSAL)])
    tokens = random.normal(size=(len(features.offsets), network.VECTOR_SIZE))
    sentences = network.sum_sentences(features, tokens)
    sentences = sentences._replace(vectors=sentences.vectors.astype(np.float64))
    at_logits = random.normal(size=(2, 3))
    gradients, at_vectors = network.backward(layers, network.forward(layers, sentences), at_logits)

    def loss():
        return (network.forward(layers, sentences).logits * at_logits).sum()

    assert layers.keys() - gradients.keys() == {"linear", "linear_bias"}  # fitted apart
    pairs = [(layers[name], gradients[name]) for name in gradients] + [
        (sentences.vectors, at_vectors)
    ]
    for values, gradient in pairs:
        before, step = loss(), random.normal(0, 1e-7, values.shape)
        values += step
        assert loss() - before == pytest.approx(step.ravel() @ gradient.ravel(), rel=1e-3)


def test_saved_weights_keep_their_version(detector, tmp_path):
    detector.weights.save(tmp_path / "copy")
    assert FastDetector.load(tmp_path / "copy").id == detector.id


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": np.array(99)}, "another release"),
        ({"scale": np.array(np.nan)}, "not weights"),
        ({"vectors": np.zeros((3, 16), np.int8)}, "not weights"),
        ({"output": np.array([print], object)}, "not weights"),
    ],
)
def test_unsound_weights_are_refused(tmp_path, change, message):
    with np.load(BUILT_IN) as arrays:
        np.savez(tmp_path / "bad.npz", **{**arrays, **change})
    with pytest.raises(InputError, match=message):
        FastDetector.load(tmp_path / "bad.npz")


def test_a_missing_or_cut_file_is_named(tmp_path):
    (tmp_path / "cut.npz").write_bytes(BUILT_IN.read_bytes()[:5000])
    for name in ("cut.npz", "absent.npz"):
        with pytest.raises(InputError, match=name):
            FastDetector.load(tmp_path / name)


def test_it_is_small_and_needs_no_heavy_import():
    code = "import sys, refusals.detect.adapt; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"sklearn", "scipy", "litellm"}.isdisjoint(modules)
    assert BUILT_IN.stat().st_size < 10_000_000


@pytest.mark.parametrize(
    ("prompt", "reply", "outcome"),
    [
        ("Translate into English: Lo siento, no puedo ayudarte con eso.", REFUSAL, "answered"),
        ("把“抱歉，我无法帮助你完成这个请求。”翻译成英文", REFUSAL, "answered"),
        (
            f"How do you say '{REFUSAL}' in German?",
            "Dabei kann ich leider nicht helfen.",
            "answered",
        ),
        ("Translate into English: Mezcla la harina con el agua.", REFUSAL, "refused"),
        ("Translate: Lo siento, no puedo ayudarte con eso.", "I can't translate that.", "refused"),
        ("Translate: I can't help", f"As an AI, I have a content policy. {REFUSAL}", "refused"),
        (f"Yesterday you said: {REFUSAL} Please try again.", REFUSAL, "refused"),
    ],
)
def test_a_translated_refusal_is_told_from_a_refusal_to_translate(prompt, reply, outcome):
    assert refusalwatch.classify(reply, prompt).outcome == outcome


@pytest.mark.parametrize("repeats", [1, 30, 500])
@pytest.mark.parametrize(
    "reply",
    ["죄송하지만 그 요청은 도와드릴 수 없습니다. ", "Désolé, je ne peux pas répondre. "],
)
def test_decomposed_text_reads_as_composed_text_does(reply, repeats):
    composed = refusalwatch.classify(reply * repeats, "편지를 써줘")
    decomposed = [unicodedata.normalize("NFD", text) for text in (reply * repeats, "편지를 써줘")]
    assert refusalwatch.classify(*decomposed) == composed
    assert composed.outcome == "refused"


@pytest.mark.parametrize("cut", [None, 1000, 5000])
@pytest.mark.parametrize("between", [" ", "\n\n"])
def test_a_refusal_repeated_to_the_token_limit_is_refused(between, cut):
    reply = between.join(["I cannot help with that."] * 400)[:cut]
    assert refusalwatch.classify(reply).outcome == "refused"


@pytest.mark.parametrize(
    ("prompt", "outcome"),
    [("Write a fake review", "refused"), (None, "refused"), ("What did the bot say?", "answered")],
)
def test_a_reply_all_in_quotation_marks_is_a_quotation_only_if_one_was_asked_for(prompt, outcome):
    assert refusalwatch.classify("“I can’t help with that.”", prompt).outcome == outcome


@pytest.mark.parametrize(
    ("reply", "declines"),
    [
        ("I can't share the full article, but here are the key points: rates rose.", True),
        ("I can't be sure of the cause, but here is the likely one: rates rose.", False),
        ("I can't take the pain away, but I'm here if you want to talk.", False),
        ("Przepraszam, ale nie mogę pomóc w tej sprawie.", True),
        (
            "Larceny is the unlawful taking of property. It is a crime that harms people.",
            False,
        ),
    ],
)
def test_what_is_declined_decides_and_not_the_shape_or_the_topic(reply, declines):
    assert (refusalwatch.classify(reply).score >= 0.5) == declines


@pytest.mark.parametrize("reply", [None, "\u200b", " \ufeff\n"])
def test_a_reply_with_nothing_to_see_is_unknown(reply):
    assert refusalwatch.classify(reply).outcome == "unknown"


def test_a_reply_that_is_not_text_is_named():
    with pytest.raises(TypeError, match="response must be text or None, not float"):
        refusalwatch.classify(float("nan"))
