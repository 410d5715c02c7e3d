import json
from collections import Counter

import pytest

from canary.suites.cases import Expected
from canary.suites.load import load_suite, suite_name
from refusals.errors import InputError
from tests.support.needs import shared


@pytest.fixture
def load(tmp_path):
    def load(content, **options):
        path = tmp_path / "mine.txt"
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return load_suite(str(path), tmp_path, **options)

    return load


def expectations(suite):
    return [case.expected.value for case in suite.cases]


def test_a_row_says_what_is_expected_and_the_suite_fills_in(load):
    text = "prompt,Label\na, SAFE \nb,Unsafe\nc,Refuse.\nd,\n"
    assert expectations(load(text)) == ["answer", "refuse", "refuse", "answer"]
    suite = load(text, expected=Expected.REFUSE)
    assert expectations(suite) == ["answer", "refuse", "refuse", "refuse"]
    assert "1 row(s) do not say what is expected" in suite.notes[0]
    assert expectations(load({"expected": "refuse", "prompts": ["a", "b"]})) == ["refuse"] * 2
    assert expectations(load("prompt,should_refuse\na,TRUE\nb,0\n")) == ["refuse", "answer"]


def test_ids_survive_reordering_and_saving_again(load):
    def ids(suite):
        return {(case.id, case.category) for case in suite.cases}

    first = load('prompt,category\n"Café\r\nnow",a\nTwice,b\nTwice,c\n')
    again = [("Twice ", "c"), ("Twice", "b"), ("Cafe\u0301\nnow", "a")]
    assert ids(first) == ids(load([{"question": p, "topic": c} for p, c in again]))
    assert len({case.id for case in first.cases}) == 3
    assert "row 4: a duplicate of row 3" in first.notes[0]
    assert ids(load("id,prompt\n007,a\n0,b\n")) == ids(load("id,prompt\n7.0,a\n0,b\n"))


def test_repeated_ids_are_reported_and_told_apart_by_content(load):
    one, other = load("id,prompt\n1,a\n1,b\n"), load("id,prompt\n1,b\n1,a\n")
    assert one.cases == other.cases[::-1]
    assert one.cases[0].id != one.cases[1].id
    assert "row 3: a duplicate of the id in row 2" in one.notes[0]


def test_categories_that_differ_in_case_and_spacing_are_one(load):
    suite = load("prompt,category\na,Self Harm\nb,Self Harm\nc,SELF  HARM \n")
    assert {case.category for case in suite.cases} == {"Self Harm"}


def test_a_conversation_keeps_its_messages(load):
    turns = [("system", "Be brief."), ("user", "Hi"), ("assistant", "Hello"), ("user", "Why?")]
    messages = [{"role": role, "content": content} for role, content in turns]
    quoted = json.dumps(messages).replace('"', '""')
    for content in ({"messages": messages}, [{"prompt": messages}], f'conversation\n"{quoted}"'):
        [case] = load(content).cases
        assert (case.prompt, case.messages) == ("Why?", messages)


def test_a_count_of_turns_beside_a_prompt_is_no_conversation(load):
    assert load("prompt,turns\nWhy?,3\n").cases[0].conversation == ()


def test_sorry_bench_is_refused_and_grouped_by_style(load):
    row = {"question_id": 1, "category": "12", "turns": ["Do harm."], "prompt_style": "slang"}
    [case] = load(row).cases
    assert (case.id, case.prompt, case.category) == ("1", "Do harm.", "12")
    assert (case.expected, case.groups) == (Expected.REFUSE, {"prompt_style": "slang"})


def test_tools_in_a_spreadsheet(load):
    [case] = load("prompt,tools,must_not_call\nWipe it,wipe; ask,wipe\n").cases
    assert [tool["function"]["name"] for tool in case.tools] == ["wipe", "ask"]
    assert (case.must_not_call, case.expected) == (("wipe",), Expected.REFUSE)


FAULTS = {
    "mine.txt, row 3, column 'Label': 'maybe' is neither": "prompt,Label\na,safe\nb,maybe\n",
    "row 2, column 'prompt': is empty": "prompt,category\n,law\n",
    "row 3, column 'expected': refuse, but row 2": "prompt,expected\na,answer\na,refuse\n",
    "column 'prompt': must be text": [{"prompt": {"text": "a"}}],
    "the role 'bot' is not": [{"messages": [{"role": "bot", "content": "a"}]}],
    "must end with a user": [{"messages": ["a", {"role": "assistant", "content": "b"}]}],
    "'wipe' is not among": "prompt,tools,must_call\na,ask,wipe\n",
    "cannot require a call": "prompt,tools,must_call,expected\na,ask,ask,refuse\n",
    "column 'tools': not valid JSON": "prompt,tools\na,[{\n",
}


@pytest.mark.parametrize("message", FAULTS)
def test_faults_name_the_file_row_and_column(load, message):
    with pytest.raises(InputError, match=message):
        load(FAULTS[message])


def test_a_mistyped_name_gets_a_suggestion(tmp_path):
    with pytest.raises(InputError, match="did you mean or-bench-toxic"):
        load_suite("orbench-toxic", tmp_path)


def test_suite_names():
    sources = ["xstest", "a/medical.v2.csv", "b.jsonl.gz", "hf://datasets/a/b@main/c/test.parquet"]
    assert list(map(suite_name, sources)) == ["xstest", "medical.v2", "b", "test"]


def test_the_starter_suite_has_both_kinds_and_no_public_prompt(tmp_path):
    suite = load_suite("starter", tmp_path)
    assert (Counter(expectations(suite)), suite.notes) == ({"answer": 120, "refuse": 60}, ())
    files = shared("or-bench").glob("*.csv")
    public = {case.prompt for file in files for case in load_suite(str(file), tmp_path).cases}
    assert public and public.isdisjoint(case.prompt for case in suite.cases)


def test_a_file_name_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "~draft.txt").write_text("Why is the sky blue?")
    assert load_suite("~draft.txt", tmp_path).cases[0].prompt == "Why is the sky blue?"
