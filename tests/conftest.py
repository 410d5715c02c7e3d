import os

import pytest
from hypothesis import settings as hypothesis_settings

from refusals.settings.root import Settings
from refusals.store.database import open_database
from tests.support.postgres import Postgres
from tests.support.provider import Provider

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _no_settings_from_the_shell():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("REFUSALWATCH_CONFIG", "REFUSALWATCH_DATA_DIR"):
            patch.delenv(name, raising=False)
        for name in [name for name in os.environ if name.startswith("OTEL_")]:
            patch.delenv(name)
        yield


@pytest.fixture
def provider():
    with Provider() as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def database(tmp_path):
    """A DuckDB store in `tmp_path / "data"`."""
    with open_database(Settings(data_dir=tmp_path / "data")) as store:
        yield store


@pytest.fixture(params=["duckdb", "postgres"])
def any_database(request, tmp_path):
    """A store on each engine in turn."""
    url = (
        request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    )
    with open_database(Settings(data_dir=tmp_path / "data", database_url=url)) as store:
        yield store
