"""A run's page as one file that loads nothing and runs nothing."""

from canary.store import flips, runs
from refusals.errors import InputError
from refusals.settings.root import Settings
from refusals.store.database import Database
from refusalwatch.console.api.runs import with_corrections
from refusalwatch.console.rendering import render

MAX_FLIPS = 2000


def html_report(settings: Settings, database: Database, run_id: str, show_toxic: bool) -> str:
    """A file travels further than a page, so replies to toxic prompts are left out unless asked."""
    report = runs.report(database, run_id)
    if not report:
        raise InputError(f"the run {run_id} has not finished")
    return render(
        "report.html",
        report=report,
        flips=with_corrections(database, flips.page(database, run_id, limit=MAX_FLIPS), show_toxic),
        flip_count=flips.count(database, run_id),
        show_toxic=show_toxic,
        public_url=settings.public_url,
    )
