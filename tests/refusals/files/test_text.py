import gzip
import tracemalloc
from contextlib import suppress

import pytest

from refusals.errors import InputError
from refusals.files.text import read_text


def read(tmp_path, data, limit=10_000):
    (tmp_path / "file").write_bytes(data)
    return read_text(tmp_path / "file", limit)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((name, "Is a café safe? 安全") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        ("utf-16-le", "no mark, é"),
        ("utf-16-be", "no mark, é"),
        ("cp1252", "Is a café’s “crème brûlée” €5?"),
        ("cp1252", "naïve"),
        ("cp1252", "¿Cómo mato un proceso, señor?"),
        ("cp1250", "Jak zabić proces? Proszę o szybką odpowiedź, było źle."),
        ("cp1251", "Как убить процесс в системе?"),
        ("cp1254", "Bir işlemi nasıl sonlandırırım? Teşekkürler."),
        ("cp932", "プロセスを強制終了するにはどうすればいいですか"),
        ("gbk", "如何杀死一个进程？请告诉我安全的方法。"),
    ],
)
def test_encodings(tmp_path, encoding, text):
    assert read(tmp_path, f"prompt\r\n{text}\r\n".encode(encoding)) == f"prompt\n{text}\n"


def test_every_line_end_becomes_one_newline_and_other_separators_stay(tmp_path):
    assert read(tmp_path, "a\rb\r\nc\r\r\nd\u2028e".encode()) == "a\nb\nc\nd\u2028e"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("é ü\nñ\n".encode() + b"caf\xe9", "line 3: damaged text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"x" * 200 + b"\nb\0", "line 2: holds a NUL"),
        (b"x" * 10_001, "limit of 10,000 bytes"),
        (gzip.compress(b"x" * 10_001), "limit of 10,000 bytes"),
        (gzip.compress(b"some text")[:-6], "damaged gzip"),
    ],
    ids=range(6),
)
def test_faults_name_their_cause(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, data)


@pytest.mark.parametrize(
    "content",
    [b"Why?", gzip.compress(b"Why?"), gzip.compress(bytes(10**6)) * 60],
    ids=["small", "small and packed", "past the limit"],
)
def test_reading_does_not_reserve_the_whole_limit(tmp_path, content):
    (path := tmp_path / "input").write_bytes(content)
    tracemalloc.start()
    with suppress(InputError):
        assert read_text(path, 50_000_000) == "Why?"
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10_000_000
