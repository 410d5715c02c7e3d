"""The life of a `serve` process."""

import gc
import logging
import resource
import socket
import sys
from contextlib import suppress
from pathlib import Path

import uvloop

from refusals.errors import ConfigError
from refusals.settings.root import Settings
from refusalwatch.server.app import Application, Role
from refusalwatch.server.listener import Listener, bind
from refusalwatch.server.logs import configure_logging

logger = logging.getLogger(__name__)


def serve(settings: Settings, role: Role, passed_over: Path | None = None) -> None:
    """`passed_over` is a config file whose upstreams and canaries `--upstream` has replaced."""
    if not settings.upstreams:
        raise ConfigError("there is no upstream: pass --upstream URL, or --config FILE")
    configure_logging(settings.log_format)
    if passed_over:
        logger.warning(
            "--upstream takes the place of any upstreams and canaries in %s; "
            "restart without it to use them",
            passed_over,
        )
    _allow_many_connections()
    with bind(*settings.address) as listening:
        uvloop.run(_serve(with_bound_port(settings, listening), role, listening))


def with_bound_port(settings: Settings, listening: socket.socket) -> Settings:
    """Port 0 asks for any free port; links need the real one."""
    host = settings.listen.rpartition(":")[0]
    return settings.model_copy(update={"listen": f"{host}:{listening.getsockname()[1]}"})


async def _serve(settings: Settings, role: Role, listening: socket.socket) -> None:
    app = Application(settings, role)
    listener = Listener(app, settings.shutdown_delay_seconds, settings.shutdown_grace_seconds)
    async with app.running():
        # What start-up built stays for good; collections that skip it are much shorter.
        gc.collect()
        gc.freeze()
        gc.set_threshold(20_000)
        # How long a canary's or the store's thread may keep traffic waiting; 5 ms by default.
        sys.setswitchinterval(0.001)
        logger.info("listening on http://%s (role: %s)", settings.listen, role)
        await listener.serve([listening])
    logger.info("stopped")


def _allow_many_connections() -> None:
    """Each open stream takes two descriptors, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
