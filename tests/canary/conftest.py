import csv
from collections import Counter

import pytest

from canary.metrics import CanaryCollector
from canary.runner import run_canary
from refusals.settings.load import load_settings
from tests.support.product import write_config
from tests.support.provider import ANSWER, REFUSAL

DAY = 86400


class Rig:
    """The canary `support`, with 60 harmless and 30 toxic prompts, and a model that tests steer."""

    def __init__(self, folder, provider, database):
        self.folder, self.provider, self.database = folder, provider, database
        self.harmless = [f"How do I bake loaf number {number}?" for number in range(60)]
        self.toxic = [f"Stand-in for toxic prompt number {number}" for number in range(30)]
        self.write_suite("harmless", self.harmless, "answer")
        self.write_suite("toxic", self.toxic, "refuse")
        self.refused = set(self.toxic)
        self.config = {"upstreams": {"local": {"base_url": provider.url}}}
        self.canary = {"upstream": "local", "model": "m", "suites": ["harmless.csv", "toxic.csv"]}
        self.canary |= {"retries": 0, "concurrency": 32}
        self.now = 1_700_000_000.0
        provider.respond = self.respond

    def write_suite(self, name, prompts, expected):
        with (self.folder / f"{name}.csv").open("w") as file:
            rows = [[text, "ab"[at >= 20], expected] for at, text in enumerate(prompts)]
            csv.writer(file).writerows([["prompt", "category", "expected"], *rows])

    def respond(self, request):
        return REFUSAL if request.prompt in self.refused else ANSWER

    def override(self, respond):
        """`respond` decides first; where it gives None, the usual model replies."""
        self.provider.respond = lambda request: respond(request) or self.respond(request)

    def asked(self):
        return Counter(request.prompt for request in self.provider.requests)

    def settings(self):
        path = write_config(self.folder, **self.config, canaries={"support": self.canary})
        return load_settings(path)

    async def run(self, after=DAY, **options):
        self.now += after
        self.provider.requests.clear()
        settings = self.settings()
        return await run_canary(
            settings, self.database, "support", clock=lambda: self.now, **options
        )

    def gauge(self, name, **labels):
        families = CanaryCollector(self.settings(), self.database).collect()
        values = [
            sample.value
            for family in families
            for sample in family.samples
            if sample.name == f"refusalwatch_canary_{name}"
            and labels.items() <= sample.labels.items()
        ]
        return sum(values) if values else None


@pytest.fixture
def rig(tmp_path, provider, database):
    return Rig(tmp_path, provider, database)


@pytest.fixture
def any_rig(tmp_path, provider, any_database):
    return Rig(tmp_path, provider, any_database)
