"""The client's side of one request: its body, its leaving, and who is keeping whom waiting."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum
from time import monotonic
from typing import Any, cast

from proxy.asgi import Receive, Send, SendNow
from refusals.settings.proxy import ProxySettings

# Listening for a disconnect takes a task, which a reply that is over at once need not pay for.
_WATCH_AFTER_SECONDS = 0.02


class Stop(Enum):
    LEFT = "the client left"
    CLIENT_STALLED = "the client stalled"
    UPSTREAM_SILENT = "the upstream fell silent"


class Client:
    """To stop a request is to cancel the task that serves it, with the reason in `stopped`."""

    def __init__(
        self, receive: Receive, send: Send, send_now: SendNow | None, settings: ProxySettings
    ) -> None:
        self.send = send
        self.send_now = send_now
        self.arrived = self._waiting_since = monotonic()
        self.more_body = True
        self.held_bytes = 0
        """How much of the request's body is in memory."""
        self.upstream_name = ""
        self.replying = False
        self.stopped: Stop | None = None
        self._receive = receive
        self._settings = settings
        self._waiting_for_upstream = False
        self.task = cast("asyncio.Task[Any]", asyncio.current_task())
        self._watcher: asyncio.TimerHandle | asyncio.Task[None] | None = None

    def wait_for_upstream(self) -> None:
        self._waiting_since, self._waiting_for_upstream = monotonic(), True

    def wait_for_client(self) -> None:
        self._waiting_since, self._waiting_for_upstream = monotonic(), False

    def stop_if_overdue(self, now: float) -> None:
        waited = now - self._waiting_since
        if self._waiting_for_upstream:
            if waited > self._settings.read_timeout_seconds:
                self._stop(Stop.UPSTREAM_SILENT)
        elif waited > self._settings.client_timeout_seconds:
            self._stop(Stop.CLIENT_STALLED)

    async def read(self) -> bytes:
        """The next piece of the request's body."""
        self.wait_for_client()
        message = await self._receive()
        if message["type"] == "http.disconnect":
            self._stop(Stop.LEFT)
            await asyncio.Future()  # where the cancellation lands
        self.more_body = message.get("more_body", False)
        return cast(bytes, message.get("body", b""))

    def watch(self) -> None:
        """Notice the client leaving, once its whole body has been read."""
        self._watcher = self.task.get_loop().call_later(_WATCH_AFTER_SECONDS, self.watch_after)

    def watch_after(self, upload: Callable[[], Awaitable[None]] | None = None) -> None:
        """Run `upload` beside the reply, which may begin before it ends, and then watch."""

        async def watch() -> None:
            if upload:
                await upload()
            while (await self._receive())["type"] != "http.disconnect":
                pass
            self._stop(Stop.LEFT)

        self._watcher = asyncio.create_task(watch())

    def close(self) -> None:
        if self._watcher:
            self._watcher.cancel()
            self._watcher = None

    def _stop(self, why: Stop) -> None:
        if not self.stopped:
            self.stopped = why
            self.task.cancel()
