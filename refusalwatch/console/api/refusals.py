"""The log of live refusals."""

import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from itertools import chain, islice
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import Depends, Query
from fastapi.responses import StreamingResponse

from canary import promoted
from canary.promoted import PromotedCase
from refusals.display import from_printable
from refusals.settings.console import TRACE_ID
from refusals.store import refusal_log, refusal_log_export, reviews
from refusals.store.engine import Row
from refusals.store.refusal_log import Entry, Filter
from refusals.store.reviews import Review
from refusalwatch.console.api.routing import api_router
from refusalwatch.console.context import Console, Limit, Name, Offset, Parts, found, page_of
from refusalwatch.console.groups import MAX_SEARCHED, Grouping, find_groups

router = api_router("live refusals")

Period = Literal["1h", "24h", "7d", "30d"]
_SECONDS: dict[Period, int] = {"1h": 3600, "24h": 86_400, "7d": 7 * 86_400, "30d": 30 * 86_400}
_MEDIA_TYPES = {"csv": "text/csv", "jsonl": "application/x-ndjson"}
_LINES_IN_A_CHUNK = 200
# An alert's link may carry the label that metrics give to all the names past their limit.
_ANY_NAME = "(other)"
_NO_MODEL = "(none)"


def _filter(
    console: Console,
    text: Annotated[
        str | None, Query(max_length=2000, description="Words that must all occur, in any case.")
    ] = None,
    app: Name = None,
    model: Name = None,
    upstream: Name = None,
    outcome: Literal["refused", "partial", "blocked"] | None = None,
    period: Annotated[Period | None, Query(description="Up to now. `since` overrides it.")] = None,
    since: Annotated[datetime | None, Query(description="ISO 8601 or epoch seconds.")] = None,
    until: datetime | None = None,
) -> Filter:
    return Filter(
        text=text,
        app=_as_logged(console, "app", app),
        model=_as_logged(console, "model", model),
        upstream=upstream,
        outcomes=[outcome] if outcome else (),
        since=_epoch(since) or (time.time() - _SECONDS[period] if period else None),
        until=_epoch(until),
    )


def _as_logged(console: Parts, column: Literal["app", "model"], name: str | None) -> str | None:
    """Pages, metrics and alerts know a name by its label, and the log as it was sent."""
    if name is None or name == _ANY_NAME:
        return None
    sent = "" if (column, name) == ("model", _NO_MODEL) else from_printable(name)
    sql = f"SELECT 1 FROM refusal_log WHERE {column} = ? LIMIT 1"
    return name if sent == name or console.database.query(sql, name) else sent


def _epoch(moment: datetime | None) -> float | None:
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() if moment else None


Wanted = Annotated[Filter, Depends(_filter)]
GroupKey = Annotated[int | None, Query(ge=0, lt=2**63, description="One of a group's `keys`.")]


@dataclass(frozen=True)
class Refusal(Entry):
    review: Review | None = None
    trace_url: str | None = None


@dataclass(frozen=True)
class RefusalDetail(Refusal):
    promoted: tuple[PromotedCase, ...] = ()


@dataclass(frozen=True)
class RefusalPage:
    items: list[Refusal]
    next_before: str | None
    """Pass it as `before` for the next page. Null on the last."""
    searched_back_to: float | None = None
    """Set when a search stopped short of the oldest entry."""


@dataclass(frozen=True)
class GroupPage(Grouping):
    next_offset: int | None


@router.get("/refusals")
def list_refusals(
    console: Console,
    wanted: Wanted,
    group: GroupKey = None,
    before: Name = None,
    limit: Limit = 50,
) -> RefusalPage:
    """Newest first. A search reads 50,000 entries a page, so a short page may not be the last."""
    wanted = replace(_in_group(console, wanted, group), before_id=before)
    floor = _last_to_search(console, wanted) if wanted.text else None
    if floor:
        wanted = replace(wanted, since=max(wanted.since or 0, floor["time"] - 1))
    entries = refusal_log.search(console.database, wanted, limit + 1)
    entries = [entry for entry in entries if not floor or entry.id >= floor["id"]]
    items = with_reviews(console, entries[:limit])
    if len(entries) > limit:
        return RefusalPage(items, items[-1].id)
    return RefusalPage(items, floor["id"], floor["time"]) if floor else RefusalPage(items, None)


@router.get("/refusals/groups")
def list_groups(
    console: Console, wanted: Wanted, limit: Limit = 50, offset: Offset = 0
) -> GroupPage:
    """Near-duplicates among the newest 100,000 refusals: new and growing groups first."""
    grouping = find_groups(console.database, wanted, time.time())
    part = page_of(grouping.groups[offset:], limit, offset)
    return GroupPage(**vars(replace(grouping, groups=part.items)), next_offset=part.next_offset)


@router.get("/refusals/export", response_class=StreamingResponse)
def export_refusals(
    console: Console,
    wanted: Wanted,
    group: GroupKey = None,
    format: Literal["csv", "jsonl"] = "csv",
) -> StreamingResponse:
    """Every match, newest first. No cell of the CSV can act as a formula."""
    entries = refusal_log.scan(console.database, _in_group(console, wanted, group))
    write = refusal_log_export.csv_lines if format == "csv" else refusal_log_export.json_lines
    return download(f"refusals.{format}", write(entries))


@router.get("/refusals/{entry_id}")
def get_refusal(console: Console, entry_id: str) -> RefusalDetail:
    entry = logged_entry(console, entry_id)
    review = reviews.of_entries(console.database, [entry.id]).get(entry.id)
    cases = tuple(promoted.cases_from(console.database, entry.id))
    return RefusalDetail(
        **asdict(entry), review=review, trace_url=_trace_url(console, entry), promoted=cases
    )


def logged_entry(console: Parts, entry_id: str) -> Entry:
    entry = refusal_log.get(console.database, entry_id)
    return found(entry, "The log has no such refusal. It may have expired or been purged.")


def with_reviews(console: Parts, entries: list[Entry]) -> list[Refusal]:
    reviewed = reviews.of_entries(console.database, [entry.id for entry in entries])
    return [
        Refusal(
            **asdict(entry), review=reviewed.get(entry.id), trace_url=_trace_url(console, entry)
        )
        for entry in entries
    ]


def download(name: str, lines: Iterator[str]) -> StreamingResponse:
    chunks = iter(lambda: "".join(islice(lines, _LINES_IN_A_CHUNK)), "")
    first = next(chunks, "")  # a store that is down must give an error, not an empty file
    return StreamingResponse(
        chain([first], chunks),
        media_type=_MEDIA_TYPES[name.rpartition(".")[2]],
        headers={"content-disposition": f'attachment; filename="{name}"'},
    )


def _last_to_search(console: Parts, wanted: Filter) -> Row | None:
    where, params = replace(wanted, text=None).where()
    sql = f"SELECT id, time FROM refusal_log WHERE {where} ORDER BY id DESC LIMIT 1 OFFSET ?"
    return next(iter(console.database.query(sql, *params, MAX_SEARCHED - 1)), None)


def _in_group(console: Parts, wanted: Filter, key: int | None) -> Filter:
    if key is None:
        return wanted
    groups = find_groups(console.database, wanted, time.time()).groups
    return replace(
        wanted, group_keys=next((each.keys for each in groups if key in each.keys), [key])
    )


def _trace_url(console: Parts, entry: Entry) -> str | None:
    pattern = console.settings.console.trace_url
    if not pattern or not entry.trace_id:
        return None
    return pattern.replace(TRACE_ID, quote(entry.trace_id, safe=""))
