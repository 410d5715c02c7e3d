from contextlib import ExitStack, closing

import pytest

from refusals.settings.root import Settings
from tests.support.raw_upstream import RawUpstream
from tests.support.running_proxy import RunningProxy


@pytest.fixture
def raw():
    with closing(RawUpstream()) as upstream:
        yield upstream


@pytest.fixture
def start(database, provider):
    """Starts a proxy. Its one upstream is `provider`, unless `url` or `upstreams` say otherwise."""
    with ExitStack() as stack:

        def start(url=provider.url, *, detector=None, store=database, config=None, **limits):
            values = {"upstreams": {"main": {"base_url": url}}, "proxy": limits} | (config or {})
            running = RunningProxy(Settings(**values), store, detector)
            stack.callback(running.stop)
            return running

        yield start
