import asyncio
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from itertools import islice

import pytest
from prometheus_client import CollectorRegistry
from pydantic import ValidationError

from canary import cron, schedule
from canary.schedule import Scheduler
from canary.store import runs
from refusals.settings.canaries import CanarySettings
from refusals.store.database import open_database
from tests.support.waiting import eventually

DAY = 86400


def canary(line, timezone="UTC"):
    return CanarySettings(upstream="u", model="m", schedule=line, timezone=timezone)


@pytest.mark.parametrize(
    ("line", "timezone", "start", "expected"),
    [
        ("0 2 * * 1-5", "UTC", "2026-01-02 03:00", ["01-05 02:00", "01-06 02:00"]),
        ("0 0 * * 7", "UTC", "2026-01-01 00:00", ["01-04 00:00", "01-11 00:00"]),
        ("0 0 * * sun-thu", "UTC", "2026-01-01 00:00", ["01-04 00:00", "01-05 00:00"]),
        ("0 0 13 * fri", "UTC", "2026-01-08 00:00", ["01-09 00:00", "01-13 00:00"]),
        ("@hourly", "UTC", "2026-01-01 00:00", ["01-01 01:00", "01-01 02:00"]),
        ("30 1 * * *", "America/New_York", "2026-11-01 00:00", ["11-01 05:30", "11-02 06:30"]),
        ("30 1 * * *", "America/New_York", "2026-11-01 06:10", ["11-02 06:30", "11-03 06:30"]),
        ("30 2 * * *", "America/New_York", "2026-03-08 00:00", ["03-08 07:00", "03-09 06:30"]),
    ],
)
def test_schedules_mean_what_they_mean_in_cron(line, timezone, start, expected):
    moments = cron.times_after(
        canary(line, timezone), datetime.fromisoformat(f"{start}Z").timestamp()
    )
    shown = [f"{datetime.fromtimestamp(one, UTC):%m-%d %H:%M}" for one in islice(moments, 2)]
    assert shown == expected


@pytest.mark.parametrize(
    ("line", "timezone"),
    [("nightly", "UTC"), ("61 * * * *", "UTC"), ("0 0 30 2 *", "UTC"), ("@daily", "Mars/Base")],
)
def test_a_bad_schedule_is_refused(line, timezone):
    with pytest.raises(ValidationError, match=r"is no (cron line|time zone)"):
        canary(line, timezone)


@pytest.fixture
async def start(monkeypatch):
    monkeypatch.setattr(schedule, "SWEEP_SECONDS", 0.1)
    async with AsyncExitStack() as stack:

        async def start(rig, registry=None):
            registry = registry or CollectorRegistry()
            scheduler = Scheduler(rig.settings(), rig.database, registry, lambda: rig.now)
            await scheduler.start()
            stack.push_async_callback(scheduler.stop)
            return scheduler

        yield start


async def finished(rig, count):
    return await asyncio.to_thread(
        eventually, lambda: len(found := runs.history(rig.database, "support")) >= count and found
    )


async def test_missed_nights_run_once_however_many_schedulers_there_are(any_rig, start):
    rig = any_rig
    rig.canary["schedule"] = "0 2 * * *"
    await rig.run()
    rig.provider.requests.clear()
    rig.now += 3 * DAY
    schedulers = [await start(rig), await start(rig)]
    await finished(rig, 2)
    rig.now += DAY
    await finished(rig, 3)
    for scheduler in schedulers:
        await scheduler.stop()
    assert set(rig.asked().values()) == {2}
    assert len(runs.recent(rig.database, "support")) == 3


async def test_a_new_canary_waits_for_its_time_or_for_a_request(rig, start):
    rig.canary["schedule"] = "0 2 * * *"
    scheduler = await start(rig)
    stale_after = await asyncio.to_thread(
        eventually, lambda: rig.gauge("stale_after_timestamp_seconds")
    )
    assert DAY < stale_after - rig.now < 2 * DAY + 3600
    assert not rig.provider.requests

    scheduler.run_now("support")
    [report] = await finished(rig, 1)
    assert report.status == "complete"


async def test_a_run_that_cannot_start_is_recorded_as_incomplete(rig, start):
    scheduler = await start(rig)
    (rig.folder / "toxic.csv").unlink()
    scheduler.run_now("support")
    [report] = await finished(rig, 1)
    assert "toxic.csv" in report.reason
    assert rig.gauge("incomplete") == 1


async def test_with_the_store_down_nothing_is_made_up_and_the_run_comes_later(rig, start):
    rig.config["data_dir"] = "blocked"
    (rig.folder / "blocked").write_text("a file where the folder should be")
    registry = CollectorRegistry()
    failures = ("refusalwatch_canary_scheduler_failures_total", {"canary": "support"})
    with open_database(rig.settings()) as rig.database:
        scheduler = await start(rig, registry)
        scheduler.run_now("support")
        await asyncio.to_thread(eventually, lambda: registry.get_sample_value(*failures) > 1)
        assert (rig.gauge("info"), rig.gauge("baseline_runs")) == (1, None)

        (rig.folder / "blocked").unlink()
        assert (await finished(rig, 1))[0].status == "complete"
        await scheduler.stop()
