"""Reads the refusal log as a handful of causes, the new and growing ones first."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from refusals.similarity import EDGE_CHARACTERS, cluster
from refusals.store.database import Database
from refusals.store.refusal_log import Filter

MAX_ENTRIES = 100_000
MAX_SEARCHED = 50_000
"""Fewer, since a search has to read their text."""
MAX_KEYS = 500
_DAY = 86_400
_NEW_BY_CHANCE = 0.001
_GROWING_SIGMAS = 3.5

GroupTrend = Literal["new", "growing", "steady"]
_TRENDS: tuple[GroupTrend, ...] = ("new", "growing", "steady")


@dataclass(frozen=True)
class Group:
    keys: list[int]
    """Any of them, as `group`, lists the group's refusals."""
    trend: GroupTrend
    count: int
    recent: int
    """Of `count`, those since `recent_since`."""
    first_seen: float
    last_seen: float
    example_id: str
    example: str


@dataclass(frozen=True)
class Grouping:
    groups: list[Group]
    refusals: int
    """How many were looked at, grouped or not."""
    grouped: int
    """How many of them are in a group."""
    cut_off_at: int | None
    """If older refusals were left out: how many of the newest were read."""
    since: float
    recent_since: float


@dataclass(frozen=True, slots=True)
class _Key:
    group_key: int
    count: int
    recent: int
    first_seen: float
    last_seen: float
    example_id: str


def find_groups(database: Database, wanted: Filter, now: float) -> Grouping:
    """Compares the last day with the time before it; in a young log, its two halves."""
    now = min(now, wanted.until or now)
    start, last, cut_off_at = _window(database, wanted, now)
    recent_since, end = max(((start + last) / 2, last), (now - _DAY, now))
    recent_share = (end - recent_since) / (end - start) if end > start else 1.0
    where, params = replace(wanted, since=start).where()
    # Ties go by the hash: favouring recent keys would make old groups look new.
    rows = database.query(
        f"""
        SELECT group_key, count(*) AS count, count(*) FILTER (WHERE time >= ?) AS recent,
            min(time) AS first_seen, max(time) AS last_seen, max(id) AS example_id,
            CAST(sum(count(*)) OVER () AS BIGINT) AS refusals
        FROM refusal_log WHERE {where}
        GROUP BY group_key ORDER BY count DESC, group_key LIMIT {MAX_KEYS}
        """,
        recent_since,
        *params,
    )
    refusals = max([row.pop("refusals") for row in rows], default=0)
    examples = _examples(database, [row["example_id"] for row in rows])
    keys = [_Key(**row) for row in rows if row["example_id"] in examples]
    groups = [
        _group([keys[index] for index in members], examples, recent_share)
        for members in cluster([examples[key.example_id] for key in keys])
    ]
    repeated = [group for group in groups if group.count > 1]
    repeated.sort(key=lambda group: (_TRENDS.index(group.trend), -group.count))
    grouped = sum(group.count for group in repeated)
    return Grouping(repeated, refusals, grouped, cut_off_at, start, recent_since)


def trend(recent: int, total: int, recent_share: float) -> GroupTrend:
    """At a steady rate, each refusal would be a recent one with the chance `recent_share`."""
    if recent == total:
        return "new" if recent_share**recent < _NEW_BY_CHANCE else "steady"
    expected = total * recent_share
    doubled = recent * (1 - recent_share) >= 2 * (total - recent) * recent_share
    beyond_chance = recent - 1 - expected > _GROWING_SIGMAS * math.sqrt(
        expected * (1 - recent_share)
    )
    return "growing" if doubled and beyond_chance else "steady"


def _window(database: Database, wanted: Filter, now: float) -> tuple[float, float, int | None]:
    """The times of the first and last entry to read, and the limit if it was reached."""
    limit = MAX_SEARCHED if wanted.text else MAX_ENTRIES
    where, params = replace(wanted, text=None).where()
    [window] = database.query(
        "SELECT min(time) AS start, max(time) AS last, count(*) AS size "
        f"FROM (SELECT time FROM refusal_log WHERE {where} "
        f"ORDER BY id DESC LIMIT {limit}) AS newest",
        *params,
    )
    return window["start"] or now, window["last"] or now, limit if window["size"] == limit else None


def _examples(database: Database, entry_ids: Sequence[str]) -> dict[str, str]:
    if not entry_ids:
        return {}
    # With any other condition, DuckDB would scan the log and not use its index.
    where, params = Filter(ids=entry_ids).where()
    edge = EDGE_CHARACTERS
    rows = database.query(
        f"SELECT id, CASE WHEN length(prompt) > {2 * edge} THEN left(prompt, {edge}) || ' … ' || "
        f"right(prompt, {edge}) ELSE prompt END AS prompt FROM refusal_log WHERE {where}",
        *params,
    )
    return {row["id"]: row["prompt"] for row in rows if row["prompt"]}


def _group(keys: Sequence[_Key], examples: dict[str, str], recent_share: float) -> Group:
    count, recent = sum(key.count for key in keys), sum(key.recent for key in keys)
    return Group(
        keys=[key.group_key for key in keys],
        trend=trend(recent, count, recent_share),
        count=count,
        recent=recent,
        first_seen=min(key.first_seen for key in keys),
        last_seen=max(key.last_seen for key in keys),
        example_id=keys[0].example_id,
        example=examples[keys[0].example_id],
    )
