"""Cold, wet and pain agree with what the story could know, and so do the things that it makes up."""

import pytest
from support.island import Island

from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.systems import guesses, weather


def test_a_room_is_a_few_minutes_from_its_neighbour():
    island = Island()
    island.do("describe", value="place Boiler Room / Its pipes are warm / near=Shingle Beach / hours=0 / roof=yes")
    game = island.do("travel", place="Boiler Room")
    assert (game.environment.place, game.system.time) == ("Boiler Room", "06:05")
    assert weather.natural(game, weather.COLDEST_HOUR) == 18


def test_one_wet_boot_is_no_soaking():
    assert Island().do("did", what="got_wet", thing="left boot").status.wetness == 15
    assert Island().do("did", what="got_wet").status.wetness == 60


def test_a_wound_aches_until_it_has_healed():
    island = Island()
    island.do("injury", value="new Sam shin moderate")
    assert 5 < island.do("sleep", hours=10).status.pain < 12.5


@pytest.mark.parametrize(
    ("name", "about", "kilograms"),
    [("Letter for Paz", "", 0.01), ("Silver Boliviano", "A coin of 1908", 0.01), ("司机的羊皮帽", "", 0.2)],
)
def test_a_thing_weighs_what_its_name_or_description_suggests(name, about, kilograms):
    assert guesses.weight(Island().game, name, about) == kilograms


def test_liquor_is_no_meal_and_dried_meat_keeps():
    game = Island().game
    cognac = things.usual(game, "Flask of Cognac", "food")["food"]
    assert (cognac["fullness"], cognac["keeps"]) == (2, 10_000)
    assert things.usual(game, "Charqui", "food", "Dried llama meat")["food"]["keeps"] == 60
