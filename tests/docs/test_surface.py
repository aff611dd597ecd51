"""A program written for an earlier version keeps working."""

from support import surface


def test_nothing_public_is_taken_away():
    assert sorted(surface.promised() - surface.current()) == []


def test_what_the_docs_show_is_promised():
    assert sorted(surface.shown() - surface.promised()) == [], surface.__doc__
