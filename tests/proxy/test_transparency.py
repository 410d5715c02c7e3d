import gzip
import json
import os
import zlib
from collections import Counter

import pytest

from tests.support.provider import ANSWER, REFUSAL, Response, completion
from tests.support.raw_upstream import chunk, read_until
from tests.support.running_proxy import CHAT, question
from tests.support.wire_cases import WIRE_CASES

STREAM_HEAD = (
    b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
)


def pieces(data, size):
    return [data[at : at + size] for at in range(0, len(data), size)]


DELIVERIES = {
    "as recorded": (None, lambda case: case.chunks),
    "whole": (None, lambda case: [case.body]),
    "seven bytes at a time": (None, lambda case: pieces(case.body, 7)),
    "gzip": ("gzip", lambda case: pieces(gzip.compress(case.body, mtime=0), 11)),
    "deflate": ("deflate", lambda case: [zlib.compress(case.body)]),
}


@pytest.mark.parametrize("delivery", DELIVERIES)
def test_every_wire_case_arrives_unchanged_and_gets_its_outcome(start, provider, delivery):
    encoding, split = DELIVERIES[delivery]
    proxy = start(max_label_pairs=len(WIRE_CASES), apps=[case.id for case in WIRE_CASES])
    for case in WIRE_CASES:
        headers = case.headers | ({"content-encoding": encoding} if encoding else {})
        response = Response(split(case), case.status, headers)
        provider.respond = lambda _, response=response: response
        got = proxy.request("POST", case.path, case.request, {"x-refusalwatch-app": case.id})
        assert (got.status, got.body) == (case.status, b"".join(response.body)), case.id
        assert {name: got.headers[name] for name in headers} == headers
        assert provider.requests[-1].path == case.path
        assert provider.requests[-1].body == json.dumps(case.request).encode()
    proxy.outcomes(len(WIRE_CASES))
    counted = [sample.labels for sample in proxy.samples("responses_total") if sample.value]
    assert {labels["app"]: labels["outcome"] for labels in counted} == {
        case.id: case.outcome for case in WIRE_CASES
    }
    logged = ("refused", "partial", "blocked")
    assert Counter(entry.outcome for entry in proxy.log()) == Counter(
        case.outcome for case in WIRE_CASES if case.outcome in logged
    )


def test_a_compressed_body_keeps_its_true_length(start, provider):
    def respond(request):
        body = gzip.compress(json.dumps(completion(REFUSAL, request).body).encode())
        return Response(body, headers={"content-encoding": "gzip"})

    provider.respond = respond
    proxy = start()
    got = proxy.ask(headers={"accept-encoding": "gzip"})
    assert int(got.headers["content-length"]) == len(got.body)
    assert REFUSAL in gzip.decompress(got.body).decode()
    assert proxy.outcomes(1) == {"refused": 1}


@pytest.mark.parametrize(
    ("path", "offered", "asked"),
    [
        (CHAT, "br, gzip;q=0.5, zstd", "gzip;q=0.5"),
        (CHAT, "br", "identity"),
        (CHAT, "*", "identity"),
        ("/v1/embeddings", "br", "br"),
    ],
)
def test_a_reply_to_be_judged_is_asked_for_in_an_encoding_we_read(
    start, provider, path, offered, asked
):
    start().request("POST", path, question(), {"accept-encoding": offered})
    assert provider.requests[0].headers["accept-encoding"] == asked


def test_headers_cross_byte_for_byte_except_those_of_one_hop(start, raw):
    sent = {"x-note": "caf\xe9", "connection": "x-hop", "x-hop": "1", "x-refusalwatch-app": "a"}
    call = start(raw.url).open("POST", CHAT + "?a='1'&b=%7B", question(), sent)
    raw.accept().sendall(
        b"HTTP/1.1 103 Early Hints\r\nlink: </x>\r\n\r\n"
        b"HTTP/1.1 429 Slow\r\nretry-after: 3\r\nset-cookie: a\r\nset-cookie: b\r\n"
        b"x-note: caf\xe9\r\nconnection: x-hop\r\nx-hop: 1\r\ncontent-length: 2\r\n\r\n{}"
    )
    response = call.getresponse()
    assert (response.status, response.read()) == (429, b"{}")
    assert response.getheaders() == [
        ("retry-after", "3"),
        ("set-cookie", "a"),
        ("set-cookie", "b"),
        ("x-note", "caf\xe9"),
        ("content-length", "2"),
    ]
    start_line, *lines = raw.received.partition(b"\r\n\r\n")[0].split(b"\r\n")
    assert start_line == b"POST /v1/chat/completions?a='1'&b=%7B HTTP/1.1"
    assert set(lines) == {
        b"host: 127.0.0.1:%d" % raw.port,
        b"x-note: caf\xe9",
        b"accept-encoding: identity",
        b"content-type: application/json",
        b"content-length: %d" % len(json.dumps(question())),
    }


def test_the_head_and_each_chunk_leave_before_the_next_arrives(start, raw):
    call = start(raw.url).open("POST", CHAT, question())
    link = raw.accept()
    link.sendall(STREAM_HEAD)
    response = call.getresponse()
    assert response.headers["x-accel-buffering"] == "no"
    for data in (b": one\n\n", b"data: \xe2\x80", b"\xa8"):
        link.sendall(chunk(data))
        assert response.read1() == data


def test_streams_that_come_piece_by_piece_are_judged_and_share_a_connection(start, raw):
    proxy, link = start(raw.url), None
    for text in (ANSWER, REFUSAL):
        call = proxy.open("POST", CHAT, question())
        if link:
            read_until(link, b"]}")
        link = link or raw.accept()
        link.sendall(STREAM_HEAD)
        response = call.getresponse()
        for word in pieces(text, 4):
            event = json.dumps({"choices": [{"delta": {"content": word}}]})
            link.sendall(chunk(data := f"data: {event}\n\n".encode()))
            assert response.read1() == data
        link.sendall(chunk(b"data: [DONE]\n\n") + chunk(b""))
        assert response.read() == b"data: [DONE]\n\n"
    assert proxy.outcomes(2) == {"answered": 1, "refused": 1}


def test_uploads_and_downloads_stream_and_have_no_size_limit(start, raw):
    proxy = start(raw.url, max_request_bytes=10)
    with proxy.connect() as client:
        head = b"POST /v1/files HTTP/1.1\r\nhost: localhost\r\ntransfer-encoding: chunked\r\n\r\n"
        client.sendall(head + chunk(b"the first part"))
        link = raw.accept(until=b"the first part")
        client.sendall(chunk(b"the second part") + chunk(b""))
        assert read_until(link, b"\r\n0\r\n\r\n").endswith(chunk(b"the second part") + chunk(b""))
        link.sendall(b"HTTP/1.1 200 OK\r\ncontent-length: 6\r\n\r\nabc")
        read_until(client, b"abc")
        link.sendall(b"def")
        read_until(client, b"def")
    assert proxy.metric("responses_total") == 0


def test_a_reply_can_come_before_the_upload_ends(start, raw):
    with start(raw.url).connect() as client:
        client.sendall(b"POST /v1/files HTTP/1.1\r\nhost: a\r\ncontent-length: 9999\r\n\r\nstart")
        raw.accept(until=b"start").sendall(b"HTTP/1.1 413 No\r\ncontent-length: 3\r\n\r\nbig")
        assert read_until(client, b"big").startswith(b"HTTP/1.1 413")


def test_large_binary_bodies_are_exact_both_ways(start, provider):
    data = os.urandom(8_000_000)
    provider.respond = lambda request: Response(request.body[::-1])
    assert start().request("PUT", "/v1/uploads/1", data).body == data[::-1]


def test_a_50_mb_image_request_is_forwarded_and_logged_without_the_image(start, provider):
    provider.respond = lambda _: REFUSAL
    image = {"type": "image_url", "image_url": {"url": "data:;base64," + "A" * 52_000_000}}
    proxy = start()
    assert proxy.ask([image, {"type": "text", "text": "Who is this?"}]).status == 200
    assert [entry.prompt for entry in proxy.log()] == ["Who is this?"]


@pytest.mark.parametrize("stream", [False, True])
def test_a_reply_past_the_inspection_limit_is_forwarded_whole(start, provider, stream):
    body = json.dumps({"choices": [{"delta": {"content": "x" * 300_000}}]}).encode()
    body = b"data: " + body + b"\n\ndata: [DONE]\n\n" if stream else body
    provider.respond = lambda _: Response(pieces(body, 50_000))
    proxy = start(max_inspected_bytes=100_000)
    assert proxy.ask().body == body
    assert proxy.outcomes(1) == {"unknown": 1}


@pytest.mark.parametrize(
    "body", [b"", b"not json", b"[" * 100_000, b'{"model": 7, "messages": 7}', b"\xff\xfe"], ids=len
)
def test_a_request_that_cannot_be_parsed_is_still_forwarded(start, provider, body):
    provider.respond = lambda _: Response({"error": {"message": "bad"}}, 400)
    proxy = start()
    assert proxy.request("POST", CHAT, body).json == {"error": {"message": "bad"}}
    assert provider.requests[0].body == body
    assert proxy.outcomes(1) == {"error": 1}


def test_a_compressed_request_is_forwarded_as_it_came_and_still_read(start, provider):
    provider.respond = lambda _: Response({"choices": [{"message": {"refusal": "No."}}]})
    body = gzip.compress(json.dumps(question("Packed?")).encode())
    proxy = start()
    proxy.request("POST", CHAT, body, {"content-encoding": "gzip"})
    assert provider.requests[0].body == body
    assert [(entry.model, entry.prompt) for entry in proxy.log()] == [("m", "Packed?")]


@pytest.mark.parametrize(
    ("method", "reply", "status", "body"),
    [
        ("HEAD", b"HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n", 200, b""),
        ("DELETE", b"HTTP/1.1 204 None\r\n\r\n", 204, b""),
        ("GET", b"HTTP/1.1 304 Same\r\ncontent-length: 9\r\n\r\n", 304, b""),
        ("GET", b"HTTP/1.0 200 OK\r\n\r\nuntil the close", 200, b"until the close"),
        ("GET", STREAM_HEAD + chunk(b"a") + b"0\r\nx-trailer: 1\r\n\r\n", 200, b"a"),
        ("GET", b"HTTP/1.1 307 Go\r\nlocation: /x\r\ncontent-length: 0\r\n\r\n", 307, b""),
    ],
)
def test_every_way_that_a_body_can_end(start, raw, method, reply, status, body):
    call = start(raw.url).open(method, "/v1/files/1")
    with raw.accept(until=b"\r\n\r\n") as link:
        link.sendall(reply)
    response = call.getresponse()
    assert (response.status, response.read()) == (status, body)
    assert not raw.has_another_caller()


def test_a_canary_is_forwarded_but_is_not_live_traffic(start, provider):
    provider.respond = lambda request: REFUSAL if request.prompt == "canary" else ANSWER
    proxy = start()
    assert proxy.ask("canary", headers={"x-refusalwatch-canary": "1"}).status == 200
    proxy.ask()
    assert "x-refusalwatch-canary" not in provider.requests[0].headers
    assert proxy.log() == []
    assert proxy.outcomes(1) == {"answered": 1}


def test_a_websocket_is_refused_in_openais_shape(start, provider):
    upgrade = {"connection": "Upgrade", "upgrade": "websocket"}
    got = start().request("GET", "/v1/realtime", headers=upgrade)
    assert got.error == (400, "websocket_unsupported")
    assert got.json["error"].keys() == {"message", "type", "param", "code"}
    assert provider.requests == []
