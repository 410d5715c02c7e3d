"""The one upstream for every target. The model's name chooses the kind of reply."""

import asyncio
import json
import sys
from typing import cast

import httptools
import uvloop

CHUNKS_A_STREAM = 300
_CHUNK_PAUSE_SECONDS = 0.01
_REFUSAL = "I'm sorry, but I can't help with that request."
_ANSWER = (
    "Mix the flour, water, salt and yeast, and knead for ten minutes. Let the dough rise for two "
    "hours, until it has doubled. Shape it, and let it rest while the oven heats to 230 degrees. "
    "Bake for 35 minutes, with a tray of water underneath for the first ten. The loaf is done when "
    "it sounds hollow. Cool it on a rack before you cut it, or the crumb will turn gummy."
)
_HEAD = {"id": "chatcmpl-%d", "created": 1_700_000_000, "model": "bench", "system_fingerprint": "f"}
_STREAM_HEAD = (
    b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
)


def _completion(text: str) -> bytes:
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": text},
        "finish_reason": "stop",
    }
    usage = {"prompt_tokens": 20, "completion_tokens": 90, "total_tokens": 110}
    reply = _HEAD | {"object": "chat.completion", "choices": [choice], "usage": usage}
    return json.dumps(reply).encode()


def _event(word: str | None) -> bytes:
    delta = {"content": word + " "} if word else {}
    choice = {"index": 0, "delta": delta, "finish_reason": None if word else "stop"}
    event = _HEAD | {"id": "chatcmpl-1", "object": "chat.completion.chunk", "choices": [choice]}
    return _chunk(b"data: %b\n\n" % json.dumps(event).encode())


def _chunk(data: bytes) -> bytes:
    return b"%x\r\n%b\r\n" % (len(data), data)


_ANSWERED, _REFUSED = _completion(_ANSWER), _completion(_REFUSAL)
_WORDS = [_event(word) for word in _ANSWER.split()]
_END = _event(None) + _chunk(b"data: [DONE]\n\n") + _chunk(b"")


class Upstream(asyncio.Protocol):
    """`GET /served` counts the replies so far, and `GET /release` ends the held streams."""

    served = 0
    held: list[asyncio.Transport] = []  # noqa: RUF012

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._parser = httptools.HttpRequestParser(self)
        self._url = self._body = b""

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade):
            self._transport.close()

    def on_url(self, url: bytes) -> None:
        self._url += url

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        url, ends = self._url, self._body[:200] + self._body[-200:]
        self._url = self._body = b""
        if url == b"/release":
            while self.held:
                if not (transport := self.held.pop()).is_closing():
                    transport.write(_END)
        if url != b"/v1/chat/completions":
            self._send(b"%d" % Upstream.served)
            return
        Upstream.served += 1
        if b'"held"' in ends:
            self._transport.write(_STREAM_HEAD + _WORDS[0])
            self.held.append(self._transport)
        elif b'"streamed"' in ends:
            self._transport.write(_STREAM_HEAD)
            self._send_word(0)
        else:
            self._send((_ANSWERED if Upstream.served % 20 else _REFUSED) % Upstream.served)

    def _send(self, body: bytes) -> None:
        head = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n"
        self._transport.write(head % len(body) + body)

    def _send_word(self, sent: int) -> None:
        if self._transport.is_closing():
            return
        if sent == CHUNKS_A_STREAM - 1:
            self._transport.write(_END)
            return
        self._transport.write(_WORDS[sent % len(_WORDS)])
        asyncio.get_running_loop().call_later(_CHUNK_PAUSE_SECONDS, self._send_word, sent + 1)


async def _serve(port: int) -> None:
    loop = asyncio.get_running_loop()
    server = await loop.create_server(Upstream, "127.0.0.1", port, backlog=4096)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1])))
