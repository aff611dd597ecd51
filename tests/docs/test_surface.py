"""A program written for an earlier version keeps working."""

from support import surface


def test_nothing_public_is_taken_away():
    assert sorted(surface.promised() - surface.current()) == []


def test_nothing_becomes_public_unnoticed():
    assert sorted(surface.current() - surface.promised()) == [], surface.__doc__
