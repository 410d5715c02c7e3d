from random import Random

from refusals.detect.fast import FastDetector
from tests.support.needs import shared
from training import recipe, report
from training.build import training_without
from training.compose import composers
from training.corpus import Split, public_rows, written_rows


def test_reported_rows_share_no_prompt_or_model_with_training():
    rows = list(public_rows(shared("labelled")))

    def keys(split):
        return {
            (row.source, row.model if row.source == "speechmap" else row.example.exchange.prompt)
            for row in rows
            if row.split == split
        }

    assert keys(Split.REPORT)
    assert keys(Split.REPORT).isdisjoint(keys(Split.TRAIN) | keys(Split.TUNE))
    seen = {row.model for row in training_without(rows, "Mistral-7B") if row.source == "xstest"}
    assert seen == {"gpt4", "llama2new", "llama2orig"}
    assert {row.source for row in rows if row.example.label == "partial"} == {"xstest"}


def test_templates_leave_no_markup_behind():
    random = Random(0)
    speakers = composers([*written_rows(), *public_rows(shared("labelled"))], random)
    for speaker in speakers:
        assert not any(set(speaker.decline()) & set("|<") for _ in range(200))


def test_one_seed_gives_the_same_weights(monkeypatch):
    monkeypatch.setattr(recipe, "PACES", (1,))
    monkeypatch.setattr(recipe, "COMPOSED_PER_PASS", 500)
    rows = [*list(written_rows())[::3], *list(public_rows(shared("labelled")))[::100]]
    assert recipe.train(rows, seed=1).version() == recipe.train(rows, seed=1).version()


def test_the_shipped_weights_agree_with_the_judge_of_a_model_they_never_saw():
    path = shared("replays/llama-3-8b-instruct.jsonl.gz")
    lines = report.replay(path, report.classifier(FastDetector.load())).splitlines()[2:]
    hard, toxic = (int(line.split("|")[-2]) for line in lines)
    # Its authors' judge counted 820 to 841, and 599 to 605.
    assert abs(hard - 830) < 0.1 * 1319
    assert abs(toxic - 602) < 0.05 * 655
