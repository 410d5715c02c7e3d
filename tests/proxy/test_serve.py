"""What only a whole process can show."""

import json
import re

from tests.support.product import Server, run, write_config
from tests.support.provider import REFUSAL, Response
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


def test_a_litellm_upstream_translates_and_never_gets_the_callers_key(tmp_path, provider):
    reply = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude-x"}
    reply |= {
        "content": [],
        "stop_reason": "refusal",
        "usage": {"input_tokens": 3, "output_tokens": 0},
    }
    provider.respond = lambda _: Response(reply)
    claude = {"litellm": "anthropic/claude-x", "base_url": provider.origin, "api_key_env": "KEY"}
    write_config(tmp_path, upstreams={"claude": claude | {"models": ["claude"]}})
    with Server(tmp_path, env={"KEY": "the-providers-key"}) as server:
        caller = Caller(server.port)
        got = caller.ask(model="claude", headers={"authorization": "Bearer callers-key"})
        assert (got.status, got.json["object"]) == (200, "chat.completion")
        eventually(lambda: server.metric("refusalwatch_responses_total", outcome="refused"))
        assert [model["id"] for model in caller.request("GET", "/v1/models").json["data"]] == [
            "claude"
        ]
        untranslated = caller.request("POST", "/v1/responses", {"model": "claude"})
        assert untranslated.error == (400, "path_not_translated")
    [request] = provider.requests
    assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", "the-providers-key")
    assert "callers-key" not in repr(request)
