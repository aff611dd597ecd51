import pytest
from support.server import serving


@pytest.fixture
def address(home, store, hosted):
    with serving(home, hosted=True) as address:
        yield address
