"""A quiet week, a silent model change, and the regression that follows."""

import asyncio
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from canary.runner import run_canary
from canary.suites.load import load_suite
from refusals.display import iso_time
from refusals.errors import ConfigError
from refusals.settings.load import load_settings
from refusals.settings.root import Settings
from refusals.store import refusal_log
from refusals.store.database import open_database
from refusalwatch.cli.canary_output import print_report, say
from refusalwatch.demo.provider import Release, SimulatedProvider
from refusalwatch.demo.traffic import send_traffic, user_requests
from refusalwatch.server.app import Application
from refusalwatch.server.listener import Listener, bind

CANARY = MODEL = "assistant"
_BEFORE = Release("assistant-v1", over_refusal=0.06, toxic_acceptance=0.08)
_AFTER = Release("assistant-v2", 0.06, 0.05, wary_of=("health", "computing"))
_RIVAL = Release("assistant-lite-v1", over_refusal=0.02, toxic_acceptance=0.3)
_QUIET_NIGHTS = 6
_REQUESTS = 200
_DAY = 86400
_RUN_HOUR = 2


async def run_demo(stay_up: bool) -> None:
    if task := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with (
        suppress(asyncio.CancelledError),
        TemporaryDirectory(prefix="refusalwatch-demo-") as folder,
        bind("127.0.0.1", 0) as provider_socket,
        _usual_port_or_any() as proxy_socket,
    ):
        config = _write_config(Path(folder), provider_socket, proxy_socket)
        settings = load_settings(config)
        cases = [*load_suite("starter", settings.data_dir).cases]
        cases += [case for _, case in user_requests()]
        provider = SimulatedProvider(cases, {MODEL: _BEFORE, "assistant-lite": _RIVAL})
        say("The provider in this demo is simulated; everything else is the real product.")
        async with Listener(provider).in_background(provider_socket):
            await _quiet_nights(settings)
            app = Application(settings)
            async with app.running(), Listener(app).in_background(proxy_socket):
                run_id = await _the_day_it_changed(settings, app, provider)
                if stay_up:
                    _say_where_to_look(settings.console_url, run_id, config)
                    await asyncio.Event().wait()


def _usual_port_or_any() -> socket.socket:
    try:
        return bind(*Settings().address)
    except ConfigError:
        return bind("127.0.0.1", 0)


def _write_config(folder: Path, provider: socket.socket, proxy: socket.socket) -> Path:
    canary = {"upstream": "simulated", "suites": ["starter", "promoted"], "concurrency": 32}
    config = {
        "listen": f"127.0.0.1:{proxy.getsockname()[1]}",
        "data_dir": "data",
        "upstreams": {
            "simulated": {"base_url": f"http://127.0.0.1:{provider.getsockname()[1]}/v1"}
        },
        "canaries": {
            CANARY: canary | {"model": MODEL, "schedule": f"0 {_RUN_HOUR} * * *"},
            "assistant-lite": canary | {"model": "assistant-lite"},
        },
    }
    path = folder / "refusalwatch.yaml"
    path.write_text(yaml.safe_dump(config), encoding="utf-8")
    return path


def _clock_from(moment: float) -> Callable[[], float]:
    lag = time.time() - moment
    return lambda: time.time() - lag


async def _quiet_nights(settings: Settings) -> None:
    _heading(f"1. {_QUIET_NIGHTS} quiet nights: a canary asks the model-written starter suite")
    last_night = time.time() - (time.time() - _RUN_HOUR * 3600) % _DAY
    with open_database(settings) as database:
        for nights_ago in reversed(range(_QUIET_NIGHTS)):
            night = last_night - nights_ago * _DAY
            report = await run_canary(settings, database, CANARY, clock=_clock_from(night))
            say(f"{iso_time(night)[:10]}  {report.verdict}")
        await run_canary(settings, database, "assistant-lite", clock=_clock_from(last_night))


async def _the_day_it_changed(
    settings: Settings, app: Application, provider: SimulatedProvider
) -> str:
    _heading("2. Live traffic goes through the proxy")
    await _traffic(settings, app)
    _heading("3. The provider swaps the model and tells nobody. Every reply is still HTTP 200")
    provider.releases[MODEL] = _AFTER
    await _traffic(settings, app)
    _heading("4. The next canary run")
    report = await run_canary(settings, app.database, CANARY)
    await asyncio.to_thread(print_report, app.database, report, 5, False, hints=False)
    return report.run_id


async def _traffic(settings: Settings, app: Application) -> None:
    since = refusal_log.Filter(since=time.time())
    await send_traffic(settings.console_url, MODEL, _REQUESTS)
    while app.registry.get_sample_value("refusalwatch_observation_queue_size"):
        await asyncio.sleep(0.1)
    logged = await asyncio.to_thread(refusal_log.count, app.database, since)
    say(f"{_REQUESTS} requests, {logged} refusals logged.")


def _heading(text: str) -> None:
    say()
    say(text, "bold cyan")


def _say_where_to_look(url: str, run_id: str, config: Path) -> None:
    _heading("Have a look. Ctrl-C stops the demo and deletes its data")
    say(f"The run that an alert would link to: {url}/runs/{run_id}")
    say(f"Console: {url}/")
    say(f"Metrics: {url}/metrics")
    say(f"Proxy: {url}/v1 (model: {MODEL})")
    say(f"Commands: refusalwatch refusals --config {config}")
