import os
from pathlib import Path

import pytest
from hypothesis import settings

from app import NO_TELEMETRY
from tests.scripted_llm import ScriptedLLM
from tools.context import Context
from tools.services import Services
from tools.settings import Settings

DATA = Path(__file__).parents[2] / "shared" / "data"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith(("PENNOYER_", "OPENAI_"))]:
    del os.environ[name]
os.environ.update(NO_TELEMETRY)  # tests load the libraries without the entry point


def absent(what):
    """A developer may lack the public data or a browser. CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is absent")


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        absent("../shared/data")
    return DATA


@pytest.fixture(scope="session")
def services(tmp_path_factory):
    """A new user's services: the study guide and no fetched law. Add nothing to its library."""
    return Services(Settings(home=tmp_path_factory.mktemp("home")))


@pytest.fixture
def context(services):
    return Context(services)


@pytest.fixture
def scripted():
    with ScriptedLLM() as server:
        yield server
        server.shutdown()
