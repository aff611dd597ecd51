"""A companion's bag and work, and buttons that use the very row that they stand on."""

import pytest
from support.island import Island, survive, told

from tallytale import Engine, Refused, ScriptedModel
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.state.quests import Goal, Quest
from tallytale.worlds.survival.systems import items

MARIT = "/companions/Marit"


def row(game, title, label):
    panel = next(each for each in WORLD.panels(game) if each.title.en == title)
    return next(each for each in panel.rows if each.label.en == label)


def press(island, title, label, button):
    (action,) = (each for each in row(island.game, title, label).actions if each.label.en == button)
    return island.do(**action.data)


def pair():
    return Island(company="companion")


def hers(island, name):
    return items.stock(island.game, [island.game.companions["Marit"].bag], name)


def test_a_thing_is_handed_over_shown_and_taken_back():
    island = pair().give(saw=1, wood=3)
    press(island, "Bag", "Saw", "Give to Marit")
    game = press(island, "Bag", "Wood", "Give to Marit")
    assert row(game, "Marit's things", "Saw").detail.en.startswith("In use")
    assert row(game, "Marit's things", "Wood").value.en == "×1"
    press(island, "Marit's things", "Saw", "Take")
    game = press(island, "Marit's things", "Wood", "Take")
    assert (game.bag["Saw"].count, game.bag["Wood"].count, game.companions["Marit"].bag) == (1, 3, {})


def test_what_one_who_is_away_carries_is_shown_and_out_of_reach():
    island = pair()
    island.do("gain", item="Berries", count=2, source="picked", who="Marit")
    island.game.companions["Marit"].place = "Stream"
    assert row(island.game, "Marit's things", "Berries").actions == []
    for action, fields in (("take", {"item": "Berries"}), ("assign", {"thing": "wood"}), ("give", {"item": "biscuit"})):
        with pytest.raises(Refused, match="Marit is at: Stream"):
            island.do(action, name="Marit", **fields)


def test_receipts_name_her(home):
    moves = [
        {"action": "give", "item": "biscuit", "name": "Marit"},
        {"action": "assign", "name": "Marit", "thing": "wood"},
        {"action": "rest", "hours": 4},
    ]
    with Engine(home, model=ScriptedModel()) as engine:
        game = engine.new_game("survival", seed=1, setup={"company": "companion"})
        given, asked, waited = ([line.en for line in game.do(move).receipt.summary] for move in moves)
    assert ("Marit Ship's Biscuit +1" in given, asked) == (True, ["Marit starts gathering Wood"])
    assert "Marit has stopped gathering Wood" in waited
    assert any(line.startswith("Marit Wood +") for line in waited)


def test_she_works_four_hours_where_she_was_asked_and_it_counts_for_a_quest():
    island = pair()
    island.game.quests["支線"] = Quest(requirements={"基礎要求1": Goal(deed="gather", thing="wood", target=50)})
    press(island, "Companions", "Marit", "Gather Wood")
    island.do("travel", place="meadow")
    assert "gathering Wood, 2 h to go" in row(island.game, "Companions", "Marit").detail.en
    marit = island.wait(3).companions["Marit"]
    gathered = hers(island, "wood")
    assert (marit.job, marit.place, 4 <= gathered <= 20) == (None, "Shingle Beach", True)
    assert island.wait(3).quests["支線"].requirements["基礎要求1"].progress == gathered == hers(island, "wood")


def test_at_a_camp_her_haul_goes_to_the_stores_and_she_can_be_called_off():
    island = pair().set(environment={"place": "Stream"})
    island.do("make_camp")
    press(island, "Companions", "Marit", "Gather Fresh Water")
    island.wait(1)
    press(island, "Companions", "Marit", "Stop work")
    game = island.do("travel", place="meadow")
    assert (items.stock(game, items.stores(game, "Stream Camp"), "water"), game.companions["Marit"].place) == (5, "")


@pytest.mark.parametrize(("stored", "progress"), [(True, 100), (False, 0)])
def test_she_builds_with_what_is_there_and_not_from_a_bag_that_has_left(stored, progress):
    island = pair().give(**Island().content.works["campfire"].needs)
    island.do("make_camp")
    island.do("begin", work="campfire")
    if stored:
        island.do("store")
    press(island, "Companions", "Marit", "Build Campfire")
    island.do("travel", place="meadow")
    game = island.wait(3)
    assert (game.projects["Campfire"].progress, game.companions["Marit"].job) == (progress, None)


def test_the_story_can_take_her_from_her_work_or_say_what_it_brought():
    asked = {"do": {"action": "assign", "name": "Marit", "thing": "wood"}}
    walk = [{"do": "travel", "at": "Meadow", "who": ["Sam", "Marit"]}]
    gone = told("time: 06:00→07:00\nplace: Meadow", steps=walk, expect={f"{MARIT}/job": None, f"{MARIT}/place": ""})
    survive(asked, gone, lang="en", company="companion")
    haul = [{"item": "Wood", "count": 2, "source": "gathered", "who": "Marit"}]
    said = told("time: 06:00→08:00", gain=haul, expect={f"{MARIT}/bag/Wood/count": 2, f"{MARIT}/job/剩餘工時": 2})
    survive(asked, said, lang="en", company="companion")


def stocked():
    """Three biscuits in each of the stores, Marit's bag and the player's, and boots in the stores and the bag."""
    island = pair().give(boots=1)
    island.do("make_camp")
    island.do("store")
    island.give(biscuit=6, boots=1).do("give", item="biscuit", name="Marit", count=3)
    return island


def biscuits(island):
    game = island.game
    holders = ([game.bag], items.stores(game, "Shingle Beach Camp"), [game.companions["Marit"].bag])
    return [items.stock(game, each, "biscuit") for each in holders]


@pytest.mark.parametrize(
    ("title", "button", "left"),
    [
        ("Bag", "Eat", [2, 3, 3]),
        ("Shingle Beach Camp", "Eat", [3, 2, 3]),
        ("Marit's things", "Eat", [3, 3, 2]),
        ("Shingle Beach Camp", "Throw away", [3, 0, 3]),
    ],
)
def test_a_button_takes_from_its_own_row(title, button, left):
    island = stocked()
    press(island, title, "Ship's Biscuit", button)
    assert biscuits(island) == left


def test_what_is_equipped_from_the_stores_leaves_the_bags_alone():
    island = stocked()
    name = island.content.items["boots"].name.en
    game = press(island, "Shingle Beach Camp", name, "Equip")
    assert (name in game.gear, name in game.bag, island.has("boots")) == (True, True, 1)


def test_giving_up_a_project_and_throwing_away_offer_an_undo():
    island = stocked()
    panels = list(WORLD.panels(island.do("begin", work="bed")))
    buttons = (action for panel in panels for holder in (panel, *panel.rows) for action in holder.actions)
    assert {each.data["action"] for each in buttons if each.undo} == {"abandon", "discard"}
