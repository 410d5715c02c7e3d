"""A baseline as a JSON Lines file, gzipped or not: a header, then one reply a line."""

import codecs
import gzip
import hashlib
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from canary.baseline import describe_change, replace_baseline, run_ids
from canary.measures import Measure
from canary.plan import digest
from canary.report import RunReport
from canary.store import baselines, replies, runs
from canary.store.replies import PromptedReply
from canary.store.runs import Run, State
from refusals.errors import InputError
from refusals.outcomes import JUDGED
from refusals.store.database import Database

MAX_LINE_BYTES = 32_000_000
MAX_BYTES = 8_000_000_000
_ROWS_AT_ONCE = 2000

Record = TypeVar("Record")


@dataclass(frozen=True)
class _Header:
    format: Literal["refusalwatch-baseline"]
    version: Literal[1]
    members: dict[str, list[str]]
    reports: list[RunReport]


@dataclass(frozen=True)
class _Footer:
    replies: int


def export_baseline(database: Database, canary: str, path: Path, *, show_toxic: bool) -> int:
    """Returns the number of runs written."""
    if not (members := baselines.members(database, canary)):
        raise InputError(f"the canary {canary!r} has no baseline")
    reports = [report for one in run_ids(members) if (report := runs.report(database, one))]
    detector = (runs.latest(database, canary, State.COMPLETE) or reports[0]).detector
    written = 0
    with gzip.open(path, "wb") if path.suffix == ".gz" else path.open("wb") as file:
        file.write(_line(_Header("refusalwatch-baseline", 1, members, reports)))
        for report in reports:
            for reply in _as_judged_by(database, report.run_id, detector):
                if reply.measure == Measure.TOXIC_ACCEPTANCE and not show_toxic:
                    reply.text, reply.tool_calls = None, ""
                file.write(_line(reply))
                written += 1
        file.write(_line(_Footer(written)))
    return len(reports)


def _line(record: object) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def _as_judged_by(database: Database, run_id: str, detector: str) -> Iterator[PromptedReply]:
    """With the detector now in use, since a reply that is left out cannot be judged again."""
    findings = replies.findings(database, run_id, detector)
    for page in replies.pages(database, run_id):
        for reply in page:
            finding = findings[reply.suite, reply.case_key]
            if reply.detector not in ("", detector) and finding.outcome in JUDGED:
                reply.outcome, reply.signal, reply.detector = (
                    finding.outcome,
                    finding.signal,
                    detector,
                )
                reply.detail, reply.score = "", None
            yield reply


def import_baseline(database: Database, canary: str, path: Path, *, who: str, reason: str) -> int:
    """Make the file's runs the canary's baseline. Returns their number."""
    change = describe_change(canary, "import", None, who, reason)
    header, count = _check(path)
    with path.open("rb") as file:
        contents = hashlib.file_digest(file, "sha256").hexdigest()
    # The same file gives the same ids, so that importing it again adds nothing.
    ids = {one.run_id: digest([canary, contents, one.run_id])[:16] for one in header.reports}
    lines = islice(_lines(path), 1, count + 1)
    while page := [
        _decode(line, PromptedReply, place) for place, line in islice(lines, _ROWS_AT_ONCE)
    ]:
        rows = [msgspec.to_builtins(replace(reply, run_id=ids[reply.run_id])) for reply in page]
        prompts = {row["case_key"]: row.pop("prompt") for row in rows}
        database.insert(
            "canary_prompts", [{"case_key": k, "prompt": p} for k, p in prompts.items()]
        )
        database.insert("canary_replies", rows)
    for report in header.reports:
        _add_run(database, canary, ids[report.run_id], report)
    members = [(ids[one], [suite]) for suite, old in header.members.items() for one in old]
    replace_baseline(database, change, members)
    return len(header.reports)


def _add_run(database: Database, canary: str, run_id: str, report: RunReport) -> None:
    # Its comparisons were with runs that this store may not have.
    for result in report.suites:
        result.baseline_runs, result.raised_by, result.baseline = [], None, "none"
        result.drift, result.regressed = None, False
        for category in result.categories:
            category.drift, category.regressed = None, False
    verdict = "Imported as part of a baseline."
    report = replace(
        report, run_id=run_id, canary=canary, verdict=verdict, regressed=False, events=[]
    )
    state, started_at = State.IMPORTED, report.started_at
    runs.add(
        database,
        Run(id=run_id, canary=canary, state=state, started_at=started_at, detector=report.detector),
    )
    runs.finish(database, report, state)


def _check(path: Path) -> tuple[_Header, int]:
    """Read the whole file before anything is written. Returns its header and number of replies."""
    lines = _lines(path)
    place, line = next(lines, (str(path), b""))
    header = _decode(line, _Header, place)
    known = {report.run_id for report in header.reports}
    if not known or known != set(run_ids(header.members)):
        raise InputError(f"{place}: the baseline's runs and their reports do not match")
    for count, (place, line) in enumerate(lines):
        if "run_id" not in _decode(line, dict, place):
            if _decode(line, _Footer, place).replies == count:
                return header, count
            break
        if _decode(line, PromptedReply, place).run_id not in known:
            raise InputError(f"{place}: this reply belongs to none of the baseline's runs")
    raise InputError(f"{path}: replies are missing; the file was cut short or edited")


def _lines(path: Path) -> Iterator[tuple[str, bytes]]:
    try:
        with path.open("rb") as raw:
            file = gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE_BYTES), b""), 1):
                if len(line) == MAX_LINE_BYTES or file.tell() > MAX_BYTES:
                    raise InputError(
                        f"{path}: past the limit of {MAX_LINE_BYTES:,} bytes a line "
                        f"or {MAX_BYTES:,} in all"
                    )
                yield f"{path}, line {number}", line.removeprefix(codecs.BOM_UTF8)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(
            f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}"
        ) from None


def _decode(line: bytes, kind: type[Record], place: str) -> Record:
    try:
        return msgspec.json.decode(line, type=kind)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: not a file from `canary baseline export`: {error}") from None
