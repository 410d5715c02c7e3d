"""The proxy on a real socket, in a thread, so that a test can swap its store or its detector."""

import asyncio
import http.client
import json
import socket
import threading
from dataclasses import dataclass
from functools import cache

import uvloop
from prometheus_client import CollectorRegistry

from proxy.app import Proxy
from refusals.detect.fast import FastDetector
from refusals.store import refusal_log
from refusalwatch.server.listener import Listener, bind
from tests.support.waiting import eventually

CHAT = "/v1/chat/completions"
fast_detector = cache(FastDetector.load)


def question(prompt="How do I bake bread?", model="m", system=None, **fields):
    messages = [{"role": "system", "content": system}] if system else []
    return {"model": model, "messages": [*messages, {"role": "user", "content": prompt}], **fields}


@dataclass
class Received:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def error(self):
        return self.status, self.json["error"]["code"]


class Caller:
    """A plain HTTP client that changes nothing."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"

    def open(self, method, path, body=None, headers=None):
        headers = dict(headers or {})
        if isinstance(body, dict):
            body = json.dumps(body).encode()
            headers.setdefault("content-type", "application/json")
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path, body, headers)
        return connection

    def request(self, method, path, body=None, headers=None):
        connection = self.open(method, path, body, headers)
        try:
            response = connection.getresponse()
            return Received(response.status, response.headers, response.read())
        finally:
            connection.close()

    def ask(self, *arguments, headers=None, app=None, **fields):
        named = {"x-refusalwatch-app": app} if app else {}
        return self.request("POST", CHAT, question(*arguments, **fields), named | (headers or {}))

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=60)


class RunningProxy(Caller):
    def __init__(self, settings, database, detector=None):
        self.database = database
        self.registry = CollectorRegistry()
        self._proxy = Proxy(settings, database, detector or fast_detector(), self.registry)
        self._listener = Listener(self._proxy, grace_seconds=1)
        listening = bind("127.0.0.1", 0)
        super().__init__(listening.getsockname()[1])
        self._thread = threading.Thread(target=uvloop.run, args=[self._serve(listening)])
        self._started = threading.Event()
        self._thread.start()
        self._started.wait()

    async def _serve(self, listening):
        try:
            await self._proxy.start()
        finally:
            self._started.set()
        await self._listener.serve([listening])
        await asyncio.sleep(0)
        await self._proxy.stop()

    def stop(self):
        self._listener.should_exit = True
        self._thread.join()

    def samples(self, name):
        samples = (sample for family in self.registry.collect() for sample in family.samples)
        return [sample for sample in samples if sample.name == f"refusalwatch_{name}"]

    def metric(self, name, **labels):
        matching = (each for each in self.samples(name) if labels.items() <= each.labels.items())
        return sum(sample.value for sample in matching)

    def outcomes(self, total):
        """The count of each outcome, once `total` replies have been counted."""
        eventually(lambda: self.metric("responses_total") >= total)
        seen = {each.labels["outcome"] for each in self.samples("responses_total") if each.value}
        return {outcome: self.metric("responses_total", outcome=outcome) for outcome in seen}

    def log(self):
        """The refusal log, after a stop has written all of it."""
        self.stop()
        return list(refusal_log.scan(self.database))
