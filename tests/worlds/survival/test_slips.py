"""How real narrators spell things."""

import pytest
from support.island import ISLE, Island


@pytest.mark.parametrize(
    ("span", "day", "time"),
    [
        ("6:00 AM → 8:30 AM", 1, "08:30"),
        ("6:00 → 1:00 PM", 1, "13:00"),
        ("6:00am to 12:15 p.m. (lunch)", 1, "12:15"),
        ("6:00 → 12:30 AM", 2, "00:30"),
        ("6:00 → 14:00 pm", 1, "14:00"),
        ("6:00 → 7:00 among the rocks", 1, "07:00"),
        ("早上6:00→下午1:30", 1, "13:30"),
        ("6:00→中午11:30", 1, "11:30"),
        ("6:00→晚上9:00", 1, "21:00"),
        ("6:00→晚上12:00", 2, "00:00"),
    ],
)
def test_a_twelve_hour_clock(span, day, time):
    system = Island().do("time", value=span).system
    assert (system.day, system.time) == (day, time)


@pytest.mark.parametrize(
    ("name", "meant"), [("crabs", "crab"), ("Torches", "torch"), ("berry", "berries"), ("herb", "herbs")]
)
def test_a_singular_or_a_plural_is_the_same_thing(name, meant):
    assert list(Island().do("gain", item=name, source="found").bag)[-1] == ISLE.items[meant].name.en


def test_plurals_name_what_is_held_and_glasses_are_not_glass():
    (island := Island()).do("ate", item="biscuits", count=2)
    assert (island.has("biscuit"), ISLE.items.called("glasses")) == (1, None)


def test_other_games_names_for_attributes():
    assert Island().do("check", attribute="Dexterity", difficulty="normal").attributes.agility.exp > 0


def test_a_camp_off_the_map_can_be_walked_back_to():
    island = Island()
    island.do("place", value="Gull Rock")
    island.do("make_camp")
    island.do("travel", place="beach")
    game = island.do("travel", place="Gull Rock")
    assert (game.environment.place, game.system.time) == ("Gull Rock", "11:00")
