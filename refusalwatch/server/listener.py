"""Serves an ASGI app on a socket."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from refusals.errors import ConfigError
from refusalwatch.server.http_protocol import HttpProtocol

_BACKLOG = 4096
# Longer than clients and load balancers keep a connection, so we never close one that they reuse.
_KEEP_ALIVE_SECONDS = 650


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError) as error:
        in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        cause = "the port is already in use; choose another with --listen" if in_use else error
        raise ConfigError(f"cannot listen on {host}:{port}: {cause}") from error


class Listener(uvicorn.Server):
    """Stops on SIGTERM or SIGINT, once open requests have finished."""

    def __init__(self, app: ASGIApp, delay_seconds: int = 0, grace_seconds: int = 1) -> None:
        config = uvicorn.Config(
            app,
            interface="asgi3",
            http=HttpProtocol,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            # The upstream's own values pass through.
            server_header=False,
            date_header=False,
            backlog=_BACKLOG,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_lame_duck=delay_seconds,
            timeout_graceful_shutdown=grace_seconds,
        )
        super().__init__(config)

    @asynccontextmanager
    async def in_background(self, listening: socket.socket) -> AsyncIterator[None]:
        """Serve until the block ends, and leave signals to the caller."""
        serving = asyncio.create_task(self._serve([listening]))
        try:
            yield
        finally:
            self.should_exit = True
            await serving

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        # uvicorn would raise the signal again on leaving, before the queue has been written.
        self._captured_signals.clear()
