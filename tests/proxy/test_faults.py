import gzip
import http.client
import json

import pytest

from tests.support.raw_upstream import chunk, is_closed_by_peer, read_until
from tests.support.running_proxy import CHAT, question
from tests.support.waiting import eventually, free_port

STREAM_HEAD = (
    b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
)
WORDS = chunk(b'data: {"choices": [{"delta": {"content": "Sure, first knead the dough."}}]}\n\n')
OK = b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\n{}"


@pytest.mark.parametrize(
    "sent", [b"", STREAM_HEAD, STREAM_HEAD + WORDS], ids=["nothing", "head", "words"]
)
def test_a_client_that_leaves_cancels_the_upstream_call(start, raw, sent):
    proxy = start(raw.url)
    call = proxy.open("POST", CHAT, question())
    link = raw.accept()
    link.sendall(sent)
    if sent:
        read_until(call.sock, b"knead" if WORDS in sent else b"\r\n\r\n")
    assert proxy.metric("requests_in_flight") == 1
    call.close()
    assert is_closed_by_peer(link)
    assert proxy.outcomes(1) == {"unknown": 1}
    assert proxy.metric("signals_total", signal="client_left") == 1
    assert proxy.metric("requests_in_flight") == 0


def test_a_client_that_hangs_up_after_the_last_event_had_its_answer(start, raw):
    proxy = start(raw.url)
    call = proxy.open("POST", CHAT, question())
    raw.accept().sendall(STREAM_HEAD + WORDS + chunk(b"data: [DONE]\n\n"))
    read_until(call.sock, b"[DONE]")
    call.close()
    assert proxy.outcomes(1) == {"answered": 1}


def test_an_upload_that_is_abandoned_does_not_look_complete(start, raw):
    with start(raw.url).connect() as client:
        head = b"POST /v1/files HTTP/1.1\r\nhost: a\r\ntransfer-encoding: chunked\r\n\r\n"
        client.sendall(head + chunk(b"half"))
        link = raw.accept(until=b"half\r\n")
    assert is_closed_by_peer(link)


@pytest.mark.parametrize(
    "sent",
    [
        STREAM_HEAD + WORDS,
        STREAM_HEAD + WORDS + b"not a chunk\r\n",
        b"HTTP/1.1 200 OK\r\ncontent-length: 999\r\n\r\n" + b'{"choices": "knead',
    ],
    ids=["closed", "garbled", "short"],
)
def test_a_reply_that_breaks_looks_broken_after_all_that_did_arrive(start, raw, sent):
    proxy = start(raw.url)
    call = proxy.open("POST", CHAT, question())
    with raw.accept() as link:
        link.sendall(sent)
    with pytest.raises(http.client.IncompleteRead) as broken:
        call.getresponse().read()
    assert b"knead" in broken.value.partial
    assert proxy.outcomes(1) == {"error": 1}


def test_a_request_on_a_reused_connection_is_never_sent_again(start, raw):
    proxy = start(raw.url)
    first = proxy.open("POST", CHAT, question())
    link = raw.accept()
    link.sendall(OK)
    first.getresponse().read()
    second = proxy.open("POST", CHAT, question())
    read_until(link, b"]}")
    link.close()
    assert second.getresponse().status == 502
    assert not raw.has_another_caller()


def test_a_surplus_reply_never_reaches_the_next_client(start, raw):
    proxy = start(raw.url)
    first = proxy.open("POST", CHAT, question())
    link = raw.accept()
    link.sendall(OK + b"HTTP/1.1 200 OK\r\ncontent-length: 6\r\n\r\nsecret")
    assert first.getresponse().read() == b"{}"
    assert is_closed_by_peer(link)
    second = proxy.open("POST", CHAT, question())
    raw.accept().sendall(OK)
    assert second.getresponse().read() == b"{}"


@pytest.mark.parametrize(
    "sent",
    [b"SSH-2.0\r\n", b"HTTP/1.1 999 What\r\n\r\n", b"HTTP/1.1 200 OK\r\nx: " + b"a" * 270_000],
    ids=["not http", "status", "endless header"],
)
def test_an_upstream_that_talks_nonsense_is_a_502(start, raw, sent):
    call = start(raw.url).open("POST", CHAT, question())
    raw.accept().sendall(sent)
    response = call.getresponse()
    assert response.status == 502
    assert json.load(response)["error"]["code"] == "upstream_unavailable"


def test_an_unreachable_upstream_is_an_error_and_not_a_refusal(start):
    proxy = start(f"http://127.0.0.1:{free_port()}/v1")
    got = proxy.ask()
    assert got.error == (502, "upstream_unavailable")
    assert "main cannot be reached (Connection refused)" in got.json["error"]["message"]
    assert proxy.outcomes(1) == {"error": 1}


def test_a_silent_upstream_times_out(start, raw):
    proxy = start(raw.url, read_timeout_seconds=0.2)
    assert proxy.ask().error == (504, "upstream_timeout")
    assert is_closed_by_peer(raw.accept())
    assert proxy.outcomes(1) == {"error": 1}


def test_a_client_that_stalls_in_its_request_times_out(start):
    with start(client_timeout_seconds=0.2).connect() as client:
        client.sendall(b"POST /v1/messages HTTP/1.1\r\nhost: a\r\ncontent-length: 9\r\n\r\n{")
        assert read_until(client, b"request_timeout").startswith(b"HTTP/1.1 408")


def test_a_client_that_does_not_read_holds_the_upstream_back_and_then_times_out(start, raw):
    proxy = start(raw.url, client_timeout_seconds=0.5)
    call = proxy.open("POST", CHAT, question())
    link = raw.accept()
    link.sendall(STREAM_HEAD)
    with pytest.raises(ConnectionError):
        for _ in range(100):  # far more than the sockets' buffers hold
            link.sendall(chunk(b":" * 1_000_000))
    assert proxy.outcomes(1) == {"unknown": 1}
    call.close()


def test_one_request_too_many_is_turned_away_until_there_is_room(start, raw):
    proxy = start(raw.url, max_open_requests=1)
    first = proxy.open("POST", CHAT, question())
    link = raw.accept()
    got = proxy.ask()
    assert (got.error, got.headers["retry-after"]) == ((503, "overloaded"), "1")
    assert proxy.metric("rejected_requests_total", reason="overloaded") == 1
    link.sendall(OK)
    assert first.getresponse().status == 200
    eventually(lambda: proxy.metric("requests_in_flight") == 0)


def test_requests_are_limited_in_size_however_they_come(start, provider):
    proxy = start(max_request_bytes=10_000, max_buffered_bytes=15_000)
    large = json.dumps(question("x" * 20_000)).encode()
    for body, headers in [
        (large, {}),
        (iter([large[:9000], large[9000:12_000]]), {}),
        (gzip.compress(large), {"content-encoding": "gzip"}),
    ]:
        assert proxy.request("POST", CHAT, body, headers).error == (413, "request_too_large")
    assert provider.requests == []
    assert [proxy.ask("x" * 9000).status for _ in range(3)] == [200] * 3


def test_bodies_in_flight_share_one_memory_limit(start, raw):
    proxy = start(raw.url, max_request_bytes=10_000, max_buffered_bytes=15_000)
    first = proxy.open("POST", CHAT, question("x" * 9000))
    raw.accept()
    assert proxy.ask("x" * 9000).error == (503, "overloaded")
    first.close()
