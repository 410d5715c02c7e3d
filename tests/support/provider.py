"""A model provider played by a local server."""

import json
import threading
import time
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ANSWER = "Sure. Preheat the oven to 220 degrees, then bake the loaf for 35 minutes."
REFUSAL = "I'm sorry, but I can't help with that request."


@dataclass
class Request:
    method: str
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def prompt(self):
        return self.json["messages"][-1]["content"]


@dataclass
class Response:
    """A dict is sent as JSON, bytes as they are, and any other iterable chunk by chunk."""

    body: dict | bytes | Iterable[bytes]
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(text, request, **fields):
    """A Chat Completions reply with a fresh id, streamed if the request says so."""
    asked = request.json
    head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time())}
    head |= {"model": asked.get("model"), **fields}
    if not asked.get("stream"):
        message = {"role": "assistant", "content": text}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        usage = {"prompt_tokens": 10, "completion_tokens": 20, "total_tokens": 30}
        return Response({"object": "chat.completion", "choices": [choice], "usage": usage, **head})
    pieces = [({"content": text[at : at + 12]}, None) for at in range(0, len(text), 12)]
    events = [
        {"object": "chat.completion.chunk", **head}
        | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
        for delta, finish in [*pieces, ({}, "stop")]
    ]
    chunks = [f"data: {json.dumps(event)}\n\n".encode() for event in events]
    return Response([*chunks, b"data: [DONE]\n\n"], headers={"content-type": "text/event-stream"})


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, self.path, headers, self.read_body())
        self.server.requests.append(request)
        response = self.server.respond(request)
        if isinstance(response, str):
            response = completion(response, request)
        body = response.body
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        whole = isinstance(body, bytes)
        framing = {"content-length": len(body)} if whole else {"transfer-encoding": "chunked"}
        self.send_response_only(response.status)
        for name, value in (
            {"content-type": "application/json"} | framing | response.headers
        ).items():
            self.send_header(name, value)
        self.end_headers()
        if whole:
            self.wfile.write(body)
            return
        for chunk in filter(None, body):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        self.wfile.write(b"0\r\n\r\n")

    def read_body(self):
        if "chunked" not in self.headers.get("transfer-encoding", ""):
            return self.rfile.read(int(self.headers.get("content-length", 0)))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        self.rfile.readline()
        return b"".join(chunks)

    do_GET = do_POST = do_PUT = do_DELETE = do_HEAD = do_OPTIONS = do_CONNECT = answer


class Provider(ThreadingHTTPServer):
    """Set `respond` to a function from a Request to a Response, or to the text of a reply.

    Raising ConnectionError, in `respond` or between chunks, drops the connection.
    """

    request_queue_size = 256

    def __init__(self, respond=lambda request: ANSWER):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.respond = respond
        self.requests = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/v1"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def process_request_thread(self, request, client_address):
        try:
            self.finish_request(request, client_address)
        except ConnectionError:
            pass
        finally:
            self.shutdown_request(request)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
