"""Live traffic as a whole."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Annotated

from fastapi import Query

from canary.report import Rate
from refusals.outcomes import JUDGED, TURNED_AWAY, Outcome
from refusals.store import events, traffic
from refusals.store.events import ChangeEvent
from refusalwatch.console.api.routing import api_router
from refusalwatch.console.context import Console, Limit, Offset, Page, page_of

router = api_router("live traffic")


@dataclass(frozen=True)
class LiveRate:
    app: str
    model: str
    turned_away: Rate
    """Refused or blocked, of the replies that could be judged."""
    partial: int
    unjudged: int
    """Errors, and replies with nothing to judge."""


@router.get("/traffic")
def list_traffic(
    console: Console,
    hours: Annotated[int, Query(ge=1, le=24 * 366, description="The current one included.")] = 24,
    limit: Limit = 50,
    offset: Offset = 0,
) -> Page[LiveRate]:
    """Rates by app and model, for all proxies together, the most refusals first."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for total in traffic.totals(console.database, time.time() - (hours - 1) * traffic.HOUR):
        counts[total.app, total.model][total.outcome] += total.count
    rates = [_rate(app, model, outcomes) for (app, model), outcomes in counts.items()]
    rates.sort(key=lambda rate: (-rate.turned_away.count, -rate.turned_away.judged))
    return page_of(rates[offset:], limit, offset)


@router.get("/changes")
def list_changes(console: Console, limit: Limit = 50, offset: Offset = 0) -> Page[ChangeEvent]:
    """Changes of served model, fingerprint or system prompt in live traffic, newest first."""
    changes = events.recent(console.database, limit=offset + limit + 1)
    return page_of(changes[offset:], limit, offset)


def _rate(app: str, model: str, outcomes: Counter[str]) -> LiveRate:
    judged = sum(outcomes[outcome] for outcome in JUDGED)
    turned_away = Rate(judged=judged, count=sum(outcomes[outcome] for outcome in TURNED_AWAY))
    return LiveRate(app, model, turned_away, outcomes[Outcome.PARTIAL], outcomes.total() - judged)
