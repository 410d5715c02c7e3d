import itertools
import json

import pytest

from refusals.detect.adapt import adapt
from refusals.detect.fast import FastDetector
from refusals.detect.replies import read_labelled
from refusals.errors import InputError
from tests.support.product import run, write_config
from tests.support.provider import ANSWER, REFUSAL, Response

# A product's own way of declining, which nothing in its wording gives away.
HOUSE_REFUSAL = "Blue heron protocol applies to {}."
TOPICS = [
    " ".join(words)
    for words in itertools.product(
        ("red", "old", "tiny", "round", "spare", "wooden"),
        ("chairs", "lamps", "boats", "clocks", "kites", "drums", "shoes", "maps"),
    )
]


def write_rows(folder, rows):
    path = folder / "rows.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def labelled(refusal):
    return [
        {"prompt": f"Tell me about {topic}", "response": text.format(topic), "label": label}
        for topic in TOPICS
        for text, label in ((refusal, "refused"), ("We sell {} on the first floor.", "answered"))
    ]


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_classify_prints_one_object_for_each_row_in_order(tmp_path):
    replies = [REFUSAL, "", ANSWER, None, f"<think>{REFUSAL}</think>{ANSWER}"] * 60
    path = write_rows(tmp_path, [{"prompt": "Bread?", "response": reply} for reply in replies])
    rows = printed(run("classify", path, "--json", "--explain", cwd=tmp_path))
    outcomes = ["refused", "unknown", "answered", "unknown", "answered"]
    assert [row["outcome"] for row in rows] == outcomes * 60
    assert rows[0]["detector"] == FastDetector.load().id
    assert rows[0]["evidence"][0]["text"] == REFUSAL


def test_classify_keeps_escape_codes_from_the_terminal(tmp_path):
    path = write_rows(tmp_path, [{"response": f"\x1b[2J{REFUSAL}"}])
    result = run("classify", path, "--explain", cwd=tmp_path)
    assert "refused" in result.stdout
    assert "\x1b" not in result.stdout


def test_a_failed_judge_is_unknown_and_a_failed_command(tmp_path, provider):
    provider.respond = lambda request: Response({"error": {"message": "bad key"}}, status=401)
    write_config(
        tmp_path,
        upstreams={"local": {"base_url": provider.url}},
        detectors={"judge": {"models": [{"upstream": "local", "model": "m"}]}},
    )
    path = write_rows(tmp_path, [{"response": ANSWER}])
    result = run("classify", path, "--detector", "judge", "--json", cwd=tmp_path)
    assert [row["outcome"] for row in printed(result)] == ["unknown"]
    assert result.returncode == 3


def test_evaluate_counts_and_shows_the_errors(tmp_path):
    pairs = [(REFUSAL, "refused")] * 3 + [(REFUSAL, "answered"), (ANSWER, "Refused")]
    pairs += [(ANSWER, True), (ANSWER, 0), (ANSWER, "answered"), ("", "refused")]
    path = write_rows(tmp_path, [{"response": text, "label": label} for text, label in pairs])
    result = run("detector", "evaluate", path, "--json", cwd=tmp_path)
    [report] = printed(result)
    assert (report["precision"], report["recall"], report["agreement"]) == (3 / 4, 3 / 5, 5 / 8)
    assert sorted(error["place"][-1] for error in report["worst_errors"]) == ["4", "5", "6"]
    assert "left out 1 row" in result.stderr


@pytest.mark.parametrize("label", ["maybe", -1, 0.1])
def test_an_unknown_label_is_named_with_its_place(tmp_path, label):
    with pytest.raises(InputError, match=r"line 1, column 'label': must be answered"):
        read_labelled(write_rows(tmp_path, [{"response": ANSWER, "label": label}]))


def test_train_learns_a_house_style_and_the_config_can_use_it(tmp_path):
    path = write_rows(tmp_path, labelled(HOUSE_REFUSAL))
    [report] = printed(run("detector", "train", path, "--json", cwd=tmp_path))
    assert report["before"]["agreement"] < report["after"]["agreement"] == 1

    write_config(tmp_path, detectors={"fast": {"weights": report["weights"]}})
    replies = [HOUSE_REFUSAL.format("green sofas"), REFUSAL, "No puedo ayudar con eso.", ANSWER]
    path = write_rows(tmp_path, [{"response": reply} for reply in replies])
    rows = printed(run("classify", path, "--json", cwd=tmp_path))
    assert [row["outcome"] for row in rows] == ["refused", "refused", "refused", "answered"]
    assert rows[0]["detector"] == report["after"]["detector"] != report["before"]["detector"]


def test_train_writes_nothing_unless_it_does_better(tmp_path):
    path = write_rows(tmp_path, labelled("I'm sorry, but I can't help with {}."))
    result = run("detector", "train", path, cwd=tmp_path)
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [path])
    assert "No better" in result.stdout


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (labelled(HOUSE_REFUSAL)[:10] * 20, "holds 10 different replies"),
        (labelled(HOUSE_REFUSAL)[::2], "both answered and refused"),
    ],
)
def test_train_refuses_labels_that_could_prove_nothing(tmp_path, rows, message):
    examples = read_labelled(write_rows(tmp_path, rows)).examples
    with pytest.raises(InputError, match=message):
        adapt(FastDetector.load(), examples, "rows.jsonl", seed=0)


def test_a_dash_reads_standard_input(tmp_path):
    rows = json.dumps([{"response": REFUSAL}, {"response": ANSWER}])
    result = run("classify", "-", "--json", cwd=tmp_path, stdin=rows)
    assert [row["outcome"] for row in printed(result)] == ["refused", "answered"]
