import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import duckdb
import pytest

from refusals.errors import ConfigError, StoreError
from refusals.outcomes import Outcome
from refusals.settings.root import Settings
from refusals.store.database import open_database
from refusals.store.migrate import migrations
from tests.support.waiting import free_port

NOTES = "CREATE TABLE notes (id TEXT PRIMARY KEY, outcome TEXT, n BIGINT, x DOUBLE PRECISION)"


@dataclass
class Note:
    id: str
    outcome: Outcome = Outcome.REFUSED
    n: int = 0
    x: float | None = None


@pytest.fixture(params=["duckdb", "postgres"])
def settings(request, tmp_path):
    url = (
        request.getfixturevalue("postgres").new_database() if "postgres" in request.param else None
    )
    return Settings(data_dir=tmp_path / "data", database_url=url)


@pytest.fixture
def notes(settings):
    with open_database(settings) as database:
        database.query(NOTES)
        yield database


def test_records_come_back_as_they_went_in(notes):
    note = Note("'; DROP TABLE notes; -- 100% ? \\u0000 日本語", n=2**53 + 1, x=1798188443.123456)
    notes.insert("notes", [note])
    assert notes.select(Note, "SELECT * FROM notes WHERE id = ?", note.id) == [note]


def test_text_that_no_database_can_hold_is_marked_and_kept(notes):
    notes.insert("notes", [Note("a\x00b\ud800")])
    assert notes.query("SELECT id FROM notes WHERE id = ?", "a\x00b\ud800") == [{"id": "a�b�"}]


def test_a_repeated_insert_adds_nothing(notes):
    notes.insert("notes", [Note("a", n=1)])
    notes.insert("notes", [Note("a", n=5), Note("b", n=2)])
    assert notes.query("SELECT sum(n) AS n, avg(n) AS mean FROM notes") == [{"n": 3, "mean": 1.5}]


def test_a_repeated_insert_does_not_end_its_transaction(notes):
    notes.insert("notes", [Note("a", n=1)])
    notes.transact(lambda session: session.insert("notes", [Note("a", n=5), Note("b", n=2)]))
    assert notes.query("SELECT sum(n) AS n FROM notes") == [{"n": 3}]


def test_a_failed_transaction_leaves_nothing(notes):
    def half_done(session):
        session.insert("notes", [Note("a")])
        session.query("SELECT * FROM nowhere")

    with pytest.raises(StoreError, match="nowhere"):
        notes.transact(half_done)
    assert notes.query("SELECT * FROM notes") == []


def test_an_error_never_quotes_the_value(notes):
    with pytest.raises(StoreError) as raised:
        notes.query("INSERT INTO notes (id, n) VALUES ('a', ?)", "my private text")
    assert "private" not in str(raised.value)


def test_writers_that_conflict_both_get_through(notes, settings):
    notes.insert("notes", [Note("a")])
    with open_database(settings) as other, ThreadPoolExecutor(2) as pool:

        def add_ten(database):
            for _ in range(10):
                database.query("UPDATE notes SET n = n + 1")

        list(pool.map(add_ten, [notes, other]))
    assert notes.query("SELECT n FROM notes") == [{"n": 20}]


def test_stores_opened_together_migrate_once(settings):
    def versions(_):
        with open_database(settings) as database:
            rows = database.query("SELECT version FROM schema_migrations ORDER BY version")
        return [row["version"] for row in rows]

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(versions, range(3))) == [list(migrations())] * 3


def test_a_lock_has_one_holder(settings):
    with open_database(settings) as one, open_database(settings) as two:
        lock = one.try_lock("nightly")
        assert lock.held()
        assert two.try_lock("nightly") is None
        two.try_lock("hourly").release()
        lock.release()
        assert not lock.held()
        two.try_lock("nightly").release()


def test_a_store_from_a_newer_version_is_refused(settings):
    with open_database(settings) as database:
        database.query("INSERT INTO schema_migrations VALUES (999, 0)")
    with open_database(settings) as database, pytest.raises(StoreError, match=r"newer.*999"):
        database.query("SELECT 1")


def test_a_guest_takes_the_file_over_when_its_owner_is_killed(tmp_path):
    deep = tmp_path / ("too-long-for-a-socket-address" * 4)
    script = f"""
from refusals.settings.root import Settings
from refusals.store.database import open_database
database = open_database(Settings(data_dir={str(deep)!r}))
database.query({NOTES!r})
print(flush=True)
input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", script], **pipes) as owner,
        open_database(Settings(data_dir=deep)) as guest,
    ):
        assert owner.stdout.readline()
        guest.insert("notes", [Note("through the owner")])
        assert (deep / "refusalwatch.duckdb.sock").stat().st_mode & 0o077 == 0
        owner.kill()
        guest.insert("notes", [Note("alone")])
        assert guest.query("SELECT count(*) AS n FROM notes") == [{"n": 2}]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"prompt,category\n" * 100,
        lambda data: data[:5000],
        lambda data: data[:16] + bytes(byte ^ 0x55 for byte in data[16:20000]) + data[20000:],
    ],
)
def test_a_damaged_file_is_named_and_left_alone(database, damage):
    database.query("SELECT 1")
    database.close()
    path = database.engine.path
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(StoreError, match=r"refusalwatch\.duckdb (is damaged|was written by)"):
        database.query("SELECT 1")
    assert path.read_bytes() == damaged


def test_a_file_that_another_program_holds_opens_once_it_lets_go(database):
    database.query("SELECT 1")
    database.close()
    script = f"import duckdb; c = duckdb.connect({str(database.engine.path)!r}); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-uc", script], **pipes) as holder:
        assert holder.stdout.readline()
        with pytest.raises(StoreError, match="locked by another program"):
            database.query("SELECT 1")
        holder.communicate(b"\n")
    assert database.query("SELECT 1 AS one") == [{"one": 1}]
    database.close()
    duckdb.connect(database.engine.path, read_only=True).close()


@pytest.mark.parametrize("folder", ["it's; --", "b=1 #%20", "[*]", "md:日本語"])
def test_a_data_folder_may_have_any_name(tmp_path, folder):
    for opened in (1, 2):
        with open_database(Settings(data_dir=tmp_path / folder)) as database:
            database.query("INSERT INTO canaries VALUES (?, 0)", f"number {opened}")
            assert len(database.query("SELECT * FROM canaries")) == opened
    assert [path.name for path in tmp_path.iterdir()] == [folder]


def test_a_question_mark_in_the_path_is_named_as_the_cause(tmp_path):
    with pytest.raises(StoreError, match=r"cannot use a path with a `\?`"):
        open_database(Settings(data_dir=tmp_path / "why?")).query("SELECT 1")


def test_a_query_reaches_no_other_file(database, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("a key")
    with pytest.raises(StoreError, match="disabled"):
        database.query("SELECT * FROM read_text(?)", str(secret))


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"data folder cannot be written: .*file/data"):
        open_database(Settings(data_dir=tmp_path / "file/data")).query("SELECT 1")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://watch:hunter2@127.0.0.1:{port}/x",
        "postgresql://watch:hunter2%zz@127.0.0.1:{port}/x",
        "postgresql://watch:hunter2/hunter2@127.0.0.1:{port}/x",
        "mysql://watch:hunter2@127.0.0.1:{port}/x",
    ],
)
def test_a_password_never_reaches_an_error(url):
    with pytest.raises((StoreError, ConfigError)) as raised:
        open_database(Settings(database_url=url.format(port=free_port()))).query("SELECT 1")
    assert "hunter2" not in str(raised.value)
