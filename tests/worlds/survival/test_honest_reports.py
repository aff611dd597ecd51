"""What an honest story reports is kept as it was told, where nothing is really lacking."""

import pytest
from support.island import Island, survive, told

from tallytale import Refused
from tallytale.core.fields import Scope
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.systems import weather

INES = {"/companions/Ines": {"body": {"water": 20}}}
GOAT = {"/畜牧/Goat": {"位置": "Stream", "名字": ["Nan"]}, "/環境/當前位置": "Stream"}


def play(*steps, given=None):
    return survive(*steps, given=given, lang="en")


def saying(prose, step):
    step["replies"]["narrator"] = step["replies"]["narrator"].replace("Wind.", prose)
    return step


@pytest.mark.parametrize(
    ("prose", "place"),
    [("You lead Nan down.", "Shingle Beach"), ("You leave Nan grazing.", "Stream"), ("Rain.", "Stream")],
)
def test_an_animal_comes_along_if_the_story_takes_it(prose, place):
    step = told("time: 06:00→07:00\nplace: Shingle Beach", expect={"/畜牧/Goat/位置": place})
    play(saying(prose, step), given=GOAT)


def test_an_animal_changes_hands():
    def hand(item, giver, taker, expect):
        return saying("Osk nods.", told(transfer=[{"item": item, "from": giver, "to": taker}], expect=expect))

    play(
        hand("Nan", "player", "Osk", {"/畜牧/Goat": None}),
        hand("Goat", "Osk", "player", {"/畜牧/Goat/數量": 1}),
        given=GOAT,
    )


def test_a_drink_with_no_who_is_everyones():
    play(told(did=[{"what": "drank"}], expect={"/companions/Ines/body/water": 100}), given=INES)


def test_a_found_structure_costs_nothing_whatever_its_size():
    assert Island().do("built", name="Brick Stove", found=True).devices["Brick Stove"].found


def test_a_large_work_takes_the_storys_materials_unless_they_are_far_too_few():
    island = Island().give(wood=30)
    with pytest.raises(Refused, match="cannot go on"):
        island.do("built", name="Log Cabin", uses={"Wood": 2})
    game = island.do("built", name="Log Cabin", uses={"Wood": 26})
    assert (list(game.devices), island.has("wood")) == (["Log Cabin"], 4)


def test_old_walls_stay_if_what_was_to_be_raised_on_them_is_refused():
    built = [{"name": "Log Cabin", "uses": {"Plank": 30}, "about": "on the Old Walls"}]
    kept = {"/devices/Old Walls/狀態": 100}
    step = told(built=built, did=[{"what": "removed", "thing": "Old Walls"}], refused=2, expect=kept)
    play(step, given={"/devices/Old Walls": {"狀態": 100}})


def test_a_meal_in_a_long_turn_lasts_to_its_end():
    meal = {"gain": [{"item": "Bread", "source": "found", "who": "player"}], "ate": [{"item": "Bread"}]}
    step = told("time: 06:00→22:00", **meal, expect={"/body/fullness": 30})
    play(step, given={"/body/fullness": 5})


def test_one_bad_entry_of_the_authors_costs_only_itself():
    blank = {"name": "", "description": "", "gives": []}
    good = {"kind": "daily", "name": "Wash", "requirements": [{"text": "Wash"}], "prize": blank, "gift": blank}
    island = Island()
    answer = {
        "quests": [good, {"kind": "side"}],
        "goods": [{"slot": "tool", "name": ""}, {"slot": "tool", "name": "Adze"}],
    }
    write = WORLD.commands[-1].parse(answer, Scope(island.game, island.turn))
    assert [(each.name, each.prize) for each in write.quests] == [("Wash", None)]
    assert ([each.name for each in write.goods], len(island.turn.notes)) == (["Adze"], 2)


@pytest.mark.parametrize(("swing", "apart"), [(None, 10), (15, 30), (0, 0)])
def test_a_seasons_swing_sets_how_far_nights_are_from_afternoons(monkeypatch, swing, apart):
    game = Island().game
    season = weather.season(game).model_copy(update={"swing": swing, "temperature": 15})
    monkeypatch.setattr(weather, "season", lambda game: season)
    assert weather.natural(game, 14) - weather.natural(game, 2) == pytest.approx(apart)
