import pytest

from tests.support.console import Console, Model, config


@pytest.fixture
def model(provider):
    provider.respond = Model()
    return provider.respond


@pytest.fixture
def console(database, provider, model, tmp_path):
    return Console(database, **config(tmp_path, provider))


@pytest.fixture
def any_console(any_database, provider, model, tmp_path):
    return Console(any_database, **config(tmp_path, provider))
