import pytest


@pytest.fixture(autouse=True)
def on_each_database(store):
    return store
