"""The fuzzer's targets, on their seeds and on the inputs that once broke them."""

from pathlib import Path

import fuzz
import pytest

FOUND = Path(__file__).parents[1] / "fuzzed"


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_no_input_fails_in_a_way_that_is_not_ours(name):
    target = fuzz.TARGETS[name]
    for data in (*fuzz.seeds(target), *(file.read_bytes() for file in FOUND.glob(f"{name}/*"))):
        assert target(data) is None
