import json
import random

import pytest

from tallytale import Engine, Refused, ScriptedModel
from tallytale.models.base import Profile
from tallytale.worlds.campus.commands.travel import walking_minutes
from tallytale.worlds.campus.data import CAST, CATEGORIES, ITEMS, PLACES, SCHEDULE


def test_the_content_holds_together():
    assert walking_minutes("classroom").keys() == PLACES.keys()
    haunts = [haunts for person in CAST.values() for haunts in person.haunts.items()] + list(SCHEDULE.usual.items())
    assert all(period in SCHEDULE.usual and places.keys() <= PLACES.keys() for period, places in haunts)
    assert all(item.category in CATEGORIES and item.sold_at <= PLACES.keys() for item in ITEMS.values())


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_every_button_on_the_panels_works(engine, lang):
    game, choose, pressed = engine.new_game("campus", lang=lang, seed=3), random.Random(3).choice, set()
    for _ in range(150):
        buttons = [action.data for panel in game.panels() for row in panel.rows for action in row.actions]
        kind = choose(sorted({button["action"] for button in buttons}))
        try:
            turn = game.do(choose([button for button in buttons if button["action"] == kind]))
        except Refused as refusal:
            turn = refusal
        assert str(turn).startswith("Not enough: Money") or (turn.receipt.summary and "{" not in turn.move.words)
        pressed.add(kind)
    assert pressed >= {"go", "wait", "study", "buy", "use", "sleep"}


@pytest.fixture
def small(home):
    """Plays a turn in which a compact bookkeeper fills in the form as given."""
    model = ScriptedModel()
    model.profile = Profile("small", 4096, 256, compact=True)
    with Engine(home, model=model) as engine:
        game = engine.new_game("campus")
        engine._runtime.table.on_request = lambda request: setattr(game, "schema", request.schema)

        def turn(story, **form):
            model.load({"narrator": [story], "bookkeeper": [json.dumps(form)]})
            game.say("I do it.")
            player = game.state()["player"]
            return (
                player["location"],
                player["money"],
                {name: stack["count"] for name, stack in player["inventory"].items()},
            )

        turn.game = game
        yield turn


def test_the_form_names_things_and_the_engine_prices_them(small):
    story = "In the canteen you pay 999 yen for two melon breads."
    bought = [{"item": "melon breads", "count": 2}]
    assert small(story, went_to=["Cafeteria"], bought=bought, yen_paid=999) == ("cafeteria", 4700, {"Melon Bread": 2})
    assert small.game.schema["properties"]["went_to"]["items"]["enum"] == ["Cafeteria"]
    assert small("You eat a melon bread.", eaten=["Melon Bread"])[2] == {"Melon Bread": 1}
    assert small("A sandwich is 300 yen. You pay.", bought=[{"item": "sandwich"}], yen_paid=300)[1:] == (
        4400,
        {"Melon Bread": 1, "sandwich": 1},
    )


def test_the_form_cannot_invent_sums_or_goods(small):
    assert small("You look around.", bought=[{"item": "pudding"}], yen_paid=100, yen_received=5) == (
        "classroom",
        5000,
        {},
    )
    assert small("You buy milk for 100 yen.", bought=[{"item": "milk"}], yen_paid=100) == ("classroom", 5000, {})
    assert "not sold here" in small.game.last.receipt.refusals[0].reason.en
