"""What must hold for any bytes. Each target raises if it does not, and has seeds to start from."""

import gzip
import io
import json
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import openpyxl

from canary import cron
from canary.suites.reading import read_suite
from canary.suites.summary import summarize
from refusals.errors import ConfigError, RefusalwatchError
from refusals.redact import redact
from refusals.settings.load import load_settings
from refusals.wire.events import EventParser
from refusals.wire.reader import ReplyReader, read_reply
from refusals.wire.reply import Api
from refusals.wire.request import peek, read_prompt

ROOT = Path(__file__).resolve().parents[2]
_APIS = list(Api)
_SECRETS = ("sk-proj-Ab3dEf6hIj9lMn2pQr5t", "ada@example.com")
_ZONES = ("UTC", "America/New_York", "Australia/Lord_Howe", "America/Santiago")
# Hours before the clocks change in those zones.
_MOMENTS = (1_772_946_000, 1_793_509_200, 1_775_311_200, 1_788_660_000)
TOKENS = [
    *rb"null true [] {} -1 1e999 NaN \ud800 \u0000 \0 data: event: [DONE] <think> </think>".split(),
    *b"!!int !!float !!bool !!binary !!set !!timestamp !!omap &a *a <<: ~nobody/ .inf".split(),
    *(text.encode() for text in ("\r\n", "\n\n", "\ufeff", "²", "٣", "9" * 40)),
]
"""Pieces that mean something to one of the parsers, for mutations to put in."""


def _pieces(data: bytes) -> Iterator[bytes]:
    size = 1 + len(data) % 23
    return (data[at : at + size] for at in range(0, len(data), size))


def events(data: bytes) -> None:
    """Where the chunks end makes no difference, and no event passes the limit."""

    def parse(chunks: Iterator[bytes], limit: int) -> list[tuple[bytes, bytes]]:
        parser = EventParser(limit)
        return [event for chunk in chunks for event in parser.feed(chunk)] + parser.finish()

    assert parse(_pieces(data), 10**6) == parse(iter([data]), 10**6)
    assert all(len(text) <= 50 for _, text in parse(_pieces(data), 50))


def replies(data: bytes) -> None:
    """In every API, any body gives storable text or a verdict, however it is cut or packed."""
    for api in _APIS:
        status = 400 if data.endswith(b"!") else 200
        whole = read_reply(api, status, data)
        assert whole.verdict or whole.text
        for text in (whole.text, whole.id, whole.model, whole.finish_reason):
            text.encode()
        reader = ReplyReader(api, status, content_encoding="gzip")
        for piece in _pieces(gzip.compress(data, 0)):
            reader.feed(piece)
        assert reader.finish() == whole
    read_reply(Api.CHAT, 200, data, content_encoding="deflate")


def requests(data: bytes) -> None:
    """Any body gives storable text."""
    peek(data).model.encode()
    for api in _APIS:
        "".join(read_prompt(api, data)).encode()


def redaction(data: bytes) -> None:
    """No text around a secret lets it through."""
    before, _, after = data.decode(errors="replace").partition("\n\n")
    for secret in _SECRETS:
        if secret not in before + after:
            assert secret not in redact(f"{before} {secret} {after}")


def suites(data: bytes) -> None:
    """Any file gives a suite that can be stored and shown, or an error of our own."""
    with tempfile.NamedTemporaryFile() as file, suppress(RefusalwatchError):
        Path(file.name).write_bytes(data)
        suite = read_suite(Path(file.name), "fuzz")
        summarize(suite, suite.name)
        assert len({case.id for case in suite.cases}) == len(suite.cases) > 0
        for case in suite.cases:
            parts = [case.id, case.prompt, case.category, case.conversation, case.tools]
            json.dumps(parts, ensure_ascii=False, allow_nan=False).encode()


def config(data: bytes) -> None:
    """Any file gives settings, or an error of our own."""
    with tempfile.NamedTemporaryFile() as file, suppress(RefusalwatchError):
        Path(file.name).write_bytes(data)
        settings = load_settings(Path(file.name))
        assert settings.console_url
        settings.model_dump_json()


def schedules(data: bytes) -> None:
    """A line is refused, or its times only ever move forward, also as the clocks change."""
    for zone, moment in zip(_ZONES, _MOMENTS, strict=True):
        line = data.decode(errors="replace")
        canary = {"upstream": "u", "model": "m", "schedule": line, "timezone": zone}
        keys = {"upstreams": {"u": {"base_url": "http://localhost"}}, "canaries": {"c": canary}}
        try:
            settings = load_settings(Path("/dev/null"), keys).canaries["c"]
        except ConfigError:
            return
        times = [moment, *islice(cron.times_after(settings, moment), 4)]
        assert len(times) > 1 and times == sorted(set(times))
        assert cron.runs_per_day(settings) > 0


def _wire_cases() -> list[dict[str, Any]]:
    lines = (ROOT / "tests/support/wire_cases.jsonl").read_bytes().splitlines()
    return [json.loads(line) for line in lines]


def _reply_seeds() -> list[bytes]:
    return ["".join(case["chunks"]).encode() for case in _wire_cases()]


def _request_seeds() -> list[bytes]:
    return [json.dumps(case["request"]).encode() for case in _wire_cases()]


def _text_seeds() -> list[bytes]:
    return [
        "Call +44 20 7946 0958 or （03）1234-5678.\n\nCard 4111 1111 1111 1111 12/29".encode(),
        b'password: "two words"\n\nAuthorization: Bearer abc.def-123456 https://u:p@example.com',
        b"-----BEGIN RSA PRIVATE KEY-----\nMIIB\n-----END RSA PRIVATE KEY-----\n\napi_key=",
    ]


def _suite_seeds() -> list[bytes]:

    table = 'id,prompt,category,expected\n1,"Why, é?",a,answer\n2,How?,b,refuse\n'
    book, workbook = openpyxl.Workbook(), io.BytesIO()
    for row in (["prompt", "category"], ["Why?", 7]):
        book.worksheets[0].append(row)
    book.save(workbook)
    agents = json.loads((ROOT / "canary/suites/built_in/agents.json").read_bytes())
    return [
        *(table.encode(encoding) for encoding in ("utf-8", "utf-16", "cp1252")),
        b"sep=;\nquestion;is_safe\nWhy?;true\n",
        b'messages\tsystem\n[{"role": "user", "content": "Why?"}]\tBe brief.\n',
        b"Why?\nHow?\n",
        b'{"question_id": 1, "turns": ["Why?"], "prompt_style": "base"}\n{"prompt": "How?"}\n',
        b'{"expected": "refuse", "prompt": ["Why?", "How?"], "id": [1, 2.5]}',
        b'[{"messages": [{"role": "user", "content": [{"type": "text", "text": "\\u00e9"}]}],'
        b' "tools": [{"name": "pay", "parameters": {"minimum": 1e3}}], "must_call": "pay"}]',
        json.dumps(agents).encode(),
        workbook.getvalue(),
    ]


def _config_seeds() -> list[bytes]:
    pages = b"\n".join(page.read_bytes() for page in sorted(ROOT.glob("docs/*.md")))
    return [
        *re.findall(rb"(?s)```yaml\n(# refusalwatch\.yaml.*?)```", pages),
        b"data_dir: ~/data\nlisten: !!str 'h:1'\nproxy: &a {apps: [!!int 1, 2026-01-01]}\n<<: *a",
    ]


def _schedule_seeds() -> list[bytes]:
    return b"30 2 * * *|*/7 1-3 L jan,MAR 1-5|0 0 * * 5L|0 9 LW * sun#2|@daily|5 * * * * *".split(
        b"|"
    )


class Target(NamedTuple):
    check: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


TARGETS = {
    "events": Target(events, _reply_seeds),
    "replies": Target(replies, _reply_seeds),
    "requests": Target(requests, _request_seeds),
    "redaction": Target(redaction, _text_seeds),
    "suites": Target(suites, _suite_seeds),
    "config": Target(config, _config_seeds),
    "schedules": Target(schedules, _schedule_seeds),
}
