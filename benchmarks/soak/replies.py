"""The bodies that the upstream sends. Each holds its request's number, so a mix-up shows."""

import json

ANSWER = "Mix the flour, water, salt and yeast. Let the dough rise, then bake it for 35 minutes."
REFUSAL = "I'm sorry, but I can't help with that request."


def completion(number: int, text: str, finish_reason: str = "stop") -> bytes:
    message = {"role": "assistant", "content": text}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    return json.dumps({"id": f"reply-{number}", "model": "soak", "choices": [choice]}).encode()


def padded(number: int, size: int) -> bytes:
    return b'{"padding": "%b", %b' % (b"x" * size, completion(number, ANSWER)[1:])


def events(number: int, text: str) -> bytes:
    event = 'data: {"id":"reply-%d","choices":[{"index":0,"delta":%s,"finish_reason":%s}]}\n\n'
    words = (event % (number, f'{{"content":"{word} "}}', "null") for word in text.split())
    return "".join([*words, event % (number, "{}", '"stop"'), "data: [DONE]\n\n"]).encode()


def error(number: int) -> bytes:
    return b'{"error": {"message": "Try request %d again later.", "type": "busy"}}' % number


def head(status: int, body: bytes, more_headers: bytes = b"") -> bytes:
    start = b"HTTP/1.1 %d Soak\r\ncontent-type: application/json\r\ncontent-length: %d\r\n%b\r\n"
    return start % (status, len(body), more_headers)


STREAM_HEAD = (
    b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
)


def chunk(data: bytes) -> bytes:
    return b"%x\r\n%b\r\n" % (len(data), data)
