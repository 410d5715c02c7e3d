"""What only a whole process can show."""

import json
import re

from tests.support.product import Server, run, write_config
from tests.support.provider import REFUSAL
from tests.support.raw_upstream import chunk
from tests.support.running_proxy import CHAT, Caller, question
from tests.support.waiting import eventually


def test_sigterm_finishes_an_open_stream_and_logs_its_refusal(tmp_path, raw):
    write_config(tmp_path, upstreams={"main": {"base_url": raw.url}})
    with Server(tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}) as server:
        call = Caller(server.port).open("POST", CHAT, question("the last one"))
        link = raw.accept()
        link.sendall(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n")
        response = call.getresponse()
        server.process.terminate()
        eventually(lambda: has_stopped_listening(server))
        event = json.dumps({"choices": [{"delta": {"content": REFUSAL}}]}).encode()
        body = b"data: %b\n\ndata: [DONE]\n\n" % event
        link.sendall(chunk(body) + chunk(b""))
        assert response.read() == body
        assert server.process.wait(60) == 0
    assert json.loads(run("refusals", "--json", cwd=tmp_path).stdout)["prompt"] == "the last one"
    imported = set(re.findall(r"\| +([\w.]+)$", server.log, re.MULTILINE))
    assert "proxy.app" in imported
    assert not imported & {"litellm", "opentelemetry.sdk"}


def has_stopped_listening(server):
    try:
        Caller(server.port).connect().close()
    except ConnectionError:
        return True
    return False
