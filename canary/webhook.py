"""Posts regressions, recoveries and incomplete runs, for teams without Prometheus."""

import asyncio
import html
import json
import logging

import msgspec
from pyreqwest.exceptions import PyreqwestError

from canary.report import RunReport
from refusals.errors import ConfigError
from refusals.settings.base import read_secret
from refusals.settings.root import Settings
from refusals.upstream.http import client_builder

logger = logging.getLogger(__name__)
PAUSES_SECONDS = (0, 1, 4)
_TIMEOUT_SECONDS = 10


def run_url(settings: Settings, run_id: str) -> str:
    return f"{settings.console_url}/runs/{run_id}"


def webhook_url(settings: Settings) -> str | None:
    if not settings.webhook or not settings.webhook.url_env:
        return settings.webhook.url if settings.webhook else None
    url = read_secret(settings.webhook.url_env, "webhook.url_env")
    if not url.startswith(("http://", "https://")):
        raise ConfigError(f"webhook.url_env: {settings.webhook.url_env} holds no http(s) URL")
    return url


async def notify(settings: Settings, report: RunReport) -> None:
    """One message for each of the report's events. A failure is logged, and changes no result."""
    if not settings.webhook or not (url := webhook_url(settings)):
        return
    link = run_url(settings, report.run_id)
    if settings.webhook.format == "slack":
        # Escaped, so that a category or an error text cannot mention a channel or fake a link.
        text = html.escape(f"Canary {report.canary}: {report.verdict}", quote=False)
        messages = [{"text": f"{text} <{link}|Open the run>"}] if report.events else []
    else:
        summary = msgspec.to_builtins(report.summary())
        messages = [{"event": event, "url": link, **summary} for event in report.events]
    for message in messages:
        if failure := await _post(url, json.dumps(message).encode()):
            logger.warning("the webhook was not told of run %s: %s", report.run_id, failure)


async def _post(url: str, body: bytes) -> str | None:
    """Why it failed, without the URL, which may be a secret."""
    async with client_builder(url, _TIMEOUT_SECONDS).build() as client:
        for pause in PAUSES_SECONDS:
            await asyncio.sleep(pause)
            try:
                request = client.post(url).header("content-type", "application/json")
                status = (await request.body_bytes(body).build().send()).status
            except (PyreqwestError, ValueError) as error:
                failure = type(error).__name__
                continue
            if status < 300:
                return None
            failure = f"HTTP {status}"
            if status < 500 and status != 429:
                break
    return failure
