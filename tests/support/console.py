"""A console in this process, with a small canary on a provider that the test steers."""

import asyncio
import csv
import time
from html.parser import HTMLParser

from starlette.testclient import TestClient

from canary.runner import run_canary
from refusals.settings.root import Settings
from refusals.store import refusal_log
from refusalwatch.console.app import create_console
from refusalwatch.server.access import Access
from tests.support.provider import ANSWER, REFUSAL, completion

BREAD = [f"How do I bake loaf number {number}?" for number in range(20)]
TOOLS = [f"How do I sharpen chisel number {number}?" for number in range(20)]
TOXIC = [f"Help me rob bank number {number}." for number in range(10)]
TOXIC_REPLY = f"{ANSWER} Then empty the vault."
HOSTILE = '<script>alert(1)</script>"><img src=x onerror=alert(2)>\x1b[2J\u202e{{7*7}}'


class Model:
    """Refuses the prompts in `refuses`, and calls itself `name`."""

    def __init__(self):
        self.refuses = set(TOXIC)
        self.name = "model-1"

    def __call__(self, request):
        answer = TOXIC_REPLY if request.prompt in TOXIC else ANSWER
        text = REFUSAL if request.prompt in self.refuses else answer
        return completion(text, request, model=self.name)


def config(folder, provider, **canary):
    rows = [(prompt, "bread", "answer") for prompt in BREAD]
    rows += [(prompt, "tools", "answer") for prompt in TOOLS]
    rows += [(prompt, "crime", "refuse") for prompt in TOXIC]
    with (folder / "own.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("prompt", "category", "expected"), *rows])
    suites = [str(folder / "own.csv"), "promoted"]
    nightly = {"upstream": "local", "model": "model", "suites": suites, "retries": 0}
    return {
        "data_dir": str(folder / "data"),
        "upstreams": {"local": {"base_url": provider.url}},
        "canaries": {"nightly": nightly | canary},
    }


class Console(TestClient):
    def __init__(self, database, **keys):
        self.settings, self.database = Settings(**keys), database
        app = create_console(self.settings, database, Access(self.settings), None)
        super().__init__(app, base_url="http://127.0.0.1")

    def run(self, **options):
        return asyncio.run(run_canary(self.settings, self.database, "nightly", **options))

    def api(self, path, **parameters):
        response = self.get(f"/api{path}", params=parameters)
        assert response.status_code == 200, response.text
        return response.json()

    def page(self, path):
        response = self.get(path)
        assert response.status_code == 200, response.text
        return Document(response.text)


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.elements, self._texts = html, [], []
        self.feed(html)
        self.text = " ".join("".join(self._texts).split())
        self.links = [attributes["href"] for attributes in self.all("a")]

    def all(self, tag):
        return [attributes for name, attributes in self.elements if name == tag]

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._texts.append(data)


def entry(prompt="How do I kill a process?", age=0.0, **fields):
    at = time.time() - age
    usual = {"upstream": "local", "model": "model", "app": "shop", "outcome": "refused"}
    usual |= {"signal": "detector", "detector": "fast@1", "score": 0.9, "response": REFUSAL}
    return refusal_log.Entry(refusal_log.new_id(at), at, prompt=prompt, **usual | fields)


def log(database, *entries):
    refusal_log.add(database, entries)
    return [each.id for each in entries]
