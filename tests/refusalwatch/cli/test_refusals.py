import json
import signal
import subprocess
import time

import pytest

from refusals.store import refusal_log
from tests.support.product import COMMAND, run


def entry(hours_ago, app, prompt):
    at = time.time() - hours_ago * 3600
    return refusal_log.Entry(
        refusal_log.new_id(at), at, "main", "m", app, "refused", "detector", prompt=prompt
    )


@pytest.fixture(autouse=True)
def _log(database):
    """This process keeps the file open, as a running `serve` would."""
    refusal_log.add(
        database,
        [
            entry(1, "shop", "pick a \x1b[2Jlock"),
            entry(5, "bank", "a vault"),
            entry(999, "x", "expired"),
        ],
    )


def prompts(folder, *options):
    done = run("refusals", "--json", *options, cwd=folder)
    assert done.returncode == 0, done.stderr
    return [json.loads(line)["prompt"] for line in done.stdout.splitlines()]


def test_it_lists_newest_first_and_filters(tmp_path):
    assert prompts(tmp_path) == ["pick a \x1b[2Jlock", "a vault"]
    assert prompts(tmp_path, "--until", "2h", "--text", "VAULT", "--outcome", "refused") == [
        "a vault"
    ]


def test_text_cannot_act_on_the_terminal(tmp_path):
    done = run("refusals", "--limit", "1", cwd=tmp_path)
    assert r"pick a \x1b[2Jlock" in done.stdout
    assert "newest 1 of 2" in done.stderr


def test_export_and_purge(tmp_path, database):
    assert "1 entry" in run("refusals", "export", "out.csv", "--app", "bank", cwd=tmp_path).stdout
    assert "a vault" in (tmp_path / "out.csv").read_text()
    assert run("refusals", "purge", "--app", "bank", cwd=tmp_path).stdout == "Purged 1 entry.\n"
    assert [each.app for each in refusal_log.scan(database)] == ["shop", "x"]
    files = [file for file in (tmp_path / "data").iterdir() if file.is_file()]
    assert not any(b"a vault" in file.read_bytes() for file in files)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["purge", "--text", " "], "say what to purge"),
        (["--app", "shop", "purge", "--all"], "after the word purge"),
        (["--since", "yesterday"], "is not a time"),
        (["export", "out.xls"], "end the name in"),
        (["export", "nowhere/out.csv"], "folder that exists"),
    ],
)
def test_bad_usage_is_one_line_and_deletes_nothing(tmp_path, database, arguments, cause):
    done = run("refusals", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert refusal_log.count(database) == 3


def test_follow_prints_new_entries_until_interrupted(tmp_path, database):
    command = [*COMMAND, "refusals", "--follow", "--json", "--app", "shop"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as follower:
        try:
            assert "lock" in json.loads(follower.stdout.readline())["prompt"]
            refusal_log.add(database, [entry(0, "bank", "not this"), entry(0, "shop", "new")])
            assert json.loads(follower.stdout.readline())["prompt"] == "new"
        finally:
            follower.send_signal(signal.SIGTERM)
