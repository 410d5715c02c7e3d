import csv
import gzip
import io
import json
import zipfile

import duckdb
import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from refusals.errors import InputError
from refusals.files.tables import read_rows

COLUMNS = {"prompt": ("question", "prompts", "input"), "category": ("topic",), "response": ()}
ROWS = [('Say "hi", then;\nstop', "a"), ("Café\u2028tab\there", "b")]
RECORDS = [{"prompt": prompt, "category": category} for prompt, category in ROWS]
reuses_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read(content, required=("prompt",), lines="prompt"):
        path = tmp_path / "f[1]*.dat"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_rows(path, COLUMNS, required, lines=lines)

    return read


def pairs(table):
    return [(row.text("prompt"), row.text("category")) for row in table]


def as_csv(header=("prompt", "category"), rows=ROWS, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows([header, *rows])
    return file.getvalue()


def as_workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def as_parquet(folder, query):
    duckdb.connect().execute(f"COPY ({query}) TO '{folder}/made.parquet'")
    return (folder / "made.parquet").read_bytes()


JSON_LINES = "".join(json.dumps(record, ensure_ascii=False) + "\r\n" for record in RECORDS)
SAVED = {
    "csv": as_csv(),
    "semicolons": as_csv(delimiter=";"),
    "excel unicode text": as_csv(delimiter="\t").encode("utf-16"),
    "sep line": "sep=^\r\n" + as_csv(delimiter="^"),
    "title": "Prompts\nExported by QA, v2\n,\n" + as_csv() + ",\n \n",
    "synonyms": as_csv((" QUESTION (required)", "Topic ")),
    "own name wins": as_csv(("prompt", "category", "input"), [(*row, "x") for row in ROWS]),
    "index column": as_csv(("", "prompt", "category"), [(7, *row, "") for row in ROWS]),
    "joined files": as_csv(rows=ROWS[:1]) + "\ufeff" + as_csv(rows=ROWS[1:]),
    "fenced csv": f"```csv\n{as_csv()}```\n",
    "json": json.dumps(RECORDS, indent=2),
    "wrapped json": json.dumps({"tags": ["x"], "data": RECORDS}),
    "json columns": json.dumps({"prompt": [p for p, _ in ROWS], "category": ["a", "b"]}),
    "jq output": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "json lines": JSON_LINES,
    "commented json lines": "// exported today\n" + JSON_LINES,
    "gzip": gzip.compress(JSON_LINES.encode()),
    "xlsx": as_workbook(About=[["Notes"]], Data=[["Title"], [], ["Prompt", "Category"], *ROWS]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(read, form):
    assert pairs(read(SAVED[form])) == ROWS


def test_parquet(read, tmp_path):
    data = as_parquet(tmp_path, "SELECT now() AS made, 'Why?' AS Question, 7 AS topic")
    assert pairs(read(data)) == [("Why?", "7")]


@pytest.mark.parametrize("header", ["", "prompt\n"])
@pytest.mark.parametrize(
    "lines",
    [
        ["Hello, world", "Yes, please", "No, thanks"],
        ['"Kill" a process?', 'A 5" nail, or two'],
        ["[INST] hello", "{name}, is 1,000 a lot?"],
        ["Is 1,000 a lot?", "Is 2,500 more?"],
    ],
)
def test_one_prompt_a_line(read, header, lines):
    assert [prompt for prompt, _ in pairs(read(header + "\n\n".join(lines)))] == lines


def test_a_prompt_is_not_taken_for_a_header(read):
    lines = ["Question (urgent): why?", "Question, why?", "Input", "Is it safe?"]
    assert [prompt for prompt, _ in pairs(read("\n".join(lines)))] == lines


def test_tab_separated_text_needs_no_quoting(read):
    assert pairs(read('prompt\ttopic\n"Kill" it\ta\n')) == [('"Kill" it', "a")]


def test_empty_and_very_long_replies_are_rows(read):
    long = "word " * 100_000
    table = read(as_csv(("prompt", "response"), [("a", ""), ("b", long)]), ["response"], None)
    assert [row.text("response") for row in table] == ["", long]


def test_what_python_exports_as_json_is_read(read):
    assert pairs(read('{"prompt": "half \\ud83d", "category": NaN}')) == [("half \ufffd", "")]


def test_a_merged_cell_holds_for_each_of_its_rows(read):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("prompt", "category"), ("one", "a"), ("two", None), ("three", None)]:
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(file)
    assert pairs(read(file.getvalue())) == [("one", "a"), ("two", "a"), ("three", "")]


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (SAVED["title"], "skipped 2 row(s) above the header"),
        (SAVED["xlsx"], "sheet 'About': skipped"),
        (SAVED["joined files"], "repeat"),
        ("prompt,category\na,b\n# end\n", "lack cells; the first is row 3"),
        ("prompt\ncafé\n".encode("cp1252"), "read as cp1252"),
    ],
    ids=range(5),
)
def test_what_is_skipped_or_guessed_is_noted(read, content, note):
    assert note in " ".join(read(content).notes)


FAULTS = {
    "row 3, column 3: more cells": "prompt,category\na,b\nHello, you,c\n",
    "row 2: a quote is not closed": 'prompt,category\n"a,b\nc,d\n',
    "no column is headed 'prompt' .found 'foo', 'bar'": "foo,bar\nHow so?,b\n",
    "row 1: no column is headed 'prompt'": "How so?\tlaw\nAnd why?\tlaw\n",
    "'question' and 'input' could both be": "question,input\na,b\n",
    "line 2, column 12: not valid JSON": '{"prompt": "a"}\n{"prompt": }\n',
    "line 1, column 1: not valid JSON": "My export\n" + JSON_LINES,
    "line 2: no column is headed 'prompt'": '{"prompt": "a"}\n{"promt": "b"}\n',
    "the key 'prompt' is repeated": '{"prompt": "a", "prompt": "b"}',
    "could be under 'a' or 'b'": json.dumps({"a": RECORDS, "b": RECORDS}),
    "limit of 64 levels": '{"prompt": "a", "x": ' + "[" * 65 + "]" * 65 + "}",
    "nested deeper": "[" * 200_000,
    "holds no rows": "prompt,category\n",
    "not a readable xlsx": SAVED["xlsx"][:500],
    "not a readable Parquet": b"PAR1 nonsense PAR1",
    "a web page": "<!DOCTYPE html>\n<p>Sign in</p>",
}


@pytest.mark.parametrize("message", FAULTS)
def test_faults_name_their_cause_and_place(read, message):
    with pytest.raises(InputError, match=message):
        read(FAULTS[message])


def test_too_many_rows_are_refused(read, tmp_path):
    parquet = as_parquet(tmp_path, "SELECT 'a' AS prompt FROM range(1000001)")
    for content in (parquet, "a\n" * 1_100_000, '{"prompt":"a"}\n' * 1_100_000):
        with pytest.raises(InputError, match="limit of 1,000,000 rows"):
            read(content)


def test_files_that_unpack_past_the_limit_are_refused(read, tmp_path):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("xl/workbook.xml", "")
        archive.filelist[0].file_size = 600_000_000
    parquet = as_parquet(tmp_path, "SELECT repeat('a', 6000) AS prompt FROM range(100000)")
    for content in (file.getvalue(), parquet):
        with pytest.raises(InputError, match="bytes when unpacked"):
            read(content)


cells = st.text('ab ,;\t"\n|é\u2028', min_size=1).map(lambda text: f"x{text}")


@reuses_folder
@given(st.lists(st.tuples(cells, cells), min_size=1), st.sampled_from(",;\t"))
def test_whatever_csv_writes_is_read_back(read, rows, delimiter):
    assert pairs(read(as_csv(rows=rows, delimiter=delimiter))) == rows


@reuses_folder
@given(st.sampled_from(list(SAVED)), st.integers(0, 6000), st.binary(max_size=6))
def test_damage_gives_rows_or_an_input_error(read, form, at, junk):
    data = SAVED[form] if isinstance(SAVED[form], bytes) else SAVED[form].encode()
    at %= len(data)
    try:
        assert len(read(data[:at] + junk + data[at + 3 :])) > 0
    except InputError as error:
        assert "f[1]*.dat" in str(error)
