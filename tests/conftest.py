import compileall
import gc
import os
import socket
import threading
from contextlib import closing
from functools import cache
from pathlib import Path

import httpcore2
import platformdirs
import pytest
from hypothesis import HealthCheck, settings
from support import shortcuts
from support.fake_service import FakeService
from support.helpers import unavailable
from support.hosting import scratch_database
from support.household import Household, Toys

from tallytale import Engine, ModelError, ScriptedModel
from tallytale.cli.main import GARBAGE_THRESHOLD
from tallytale.models.connect import can_run_locally
from tallytale.store.database import Database

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(GARBAGE_THRESHOLD)
# Each HTTP client would otherwise read all of the system's certificates again.
httpcore2.default_ssl_context = cache(httpcore2.default_ssl_context)


def pytest_sessionstart(session):
    # As pip does for an installed package. Under PYTHONDONTWRITEBYTECODE each child process would compile it again.
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=2)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "small_model" in item.fixturenames:
            item.add_marker("real_model")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The test's own data folder. No test sees the developer's saves, keys or running model servers."""
    for name in list(os.environ):
        if name.startswith("TALLYTALE_") or name.endswith(("_API_KEY", "_BASE_URL", "OLLAMA_HOST")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TALLYTALE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TALLYTALE_LANG", "en")
    monkeypatch.setenv("TALLYTALE_DISCOVER", "0")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    return shortcuts.migrated_file(tmp_path_factory.mktemp("template"))


@pytest.fixture(autouse=True)
def take_shortcuts(request, migrated_sqlite, monkeypatch):
    """Stores start already migrated and passwords hash cheaply, unless the test's markers say otherwise."""
    if not request.node.get_closest_marker("new_store"):
        shortcuts.start_stores_from(migrated_sqlite, monkeypatch)
    if not request.node.get_closest_marker("real_hashing"):
        shortcuts.hash_cheaply(monkeypatch)


@pytest.fixture(scope="session")
def migrated_postgres():
    """The URL of a database to copy. `.ci/run` names the server, so there it is never skipped."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("Set TEST_POSTGRES_URL to a PostgreSQL server on which the tests may make databases.")
    with scratch_database(server) as url:
        Database(url).close()
        yield url


@pytest.fixture
def postgres(request, migrated_postgres, home, monkeypatch):
    """A PostgreSQL database with nothing in it, as the store."""
    template = None if request.node.get_closest_marker("new_store") else migrated_postgres
    with scratch_database(os.environ["TEST_POSTGRES_URL"], template) as url:
        monkeypatch.setenv("TALLYTALE_DATABASE_URL", url)
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    """Runs a test on each database."""
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    return request.param


@pytest.fixture
def script():
    return ScriptedModel()


@pytest.fixture
def engine(home, script):
    with Engine(home, model=script) as engine:
        yield engine


@pytest.fixture
def house(home, script):
    with closing(Household(home, script)) as house:
        yield house


@pytest.fixture
def toys(tmp_path):
    with closing(Toys(tmp_path)) as toys:
        yield toys


@pytest.fixture
def service():
    with FakeService() as service:
        yield service


@pytest.fixture
def hosted(service, monkeypatch):
    """The fake service, as the configured model."""
    monkeypatch.setenv("TALLYTALE_MODEL", "openai:fake")
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret-key")
    return service


@pytest.fixture
def dead_url():
    """A port that this test holds and does not listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


@pytest.fixture
def kept_models(monkeypatch):
    """The folder in which downloaded models are kept between runs."""
    folder = platformdirs.user_cache_path("tallytale-tests", appauthor=False)
    monkeypatch.setenv("TALLYTALE_MODELS_DIR", str(folder))
    return folder


@pytest.fixture
def local_extra():
    if not can_run_locally():
        unavailable("The extra 'local' is not installed.")


@pytest.fixture
def small_model(local_extra, kept_models):
    """The name of SmolLM2-135M, downloaded and converted by the product itself."""
    from tallytale.models.local.files import find_model

    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    try:
        find_model(name, kept_models, lambda progress: None, threading.Event())
    except ModelError as error:
        unavailable(f"The test model is not to be had: {error}")
    return name
