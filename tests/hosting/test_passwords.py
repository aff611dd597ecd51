import pytest
from argon2 import Type, extract_parameters

from tallytale.store import passwords


@pytest.mark.real_hashing
def test_a_password_is_hashed_at_the_costs_that_rfc_9106_recommends():
    known = passwords.hashed("heron and reed")
    used = extract_parameters(known)
    assert (used.type, used.time_cost >= 3, used.memory_cost >= 64 * 1024) == (Type.ID, True, True)
    assert [passwords.matches(known, each) for each in ("heron and reed", "heron")] == [True, False]
