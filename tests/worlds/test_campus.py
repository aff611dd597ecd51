import json
import random
from collections import Counter
from datetime import datetime, timedelta

import campus_year
import pytest
from support.internals import runtime_of
from support.schools import content_of, smallest

from tallytale import Engine, Refused, ScriptedModel, Turn, find
from tallytale.content import bundled_content
from tallytale.content.loading import bundled_setting
from tallytale.core.dice import Dice
from tallytale.core.names import spellings
from tallytale.models.base import Profile
from tallytale.worlds.campus import WORLD, schedule

CONTENT = bundled_content(WORLD)


def test_the_content_holds_together():
    assert CONTENT.walks_from("classroom").keys() == CONTENT.places.keys()
    least = [(CONTENT.cast, 16), (CONTENT.places, 25), (CONTENT.clubs, 6), (CONTENT.items, 60), (CONTENT.events, 40)]
    assert all(len(things) >= count for things, count in least)
    for things, _ in least:
        assert all(find(name, things.values()) is each for each in things.values() for name in spellings(each))


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_every_button_on_the_panels_works(engine, lang):
    game, choose, pressed = engine.new_game("campus", lang=lang, seed=3), random.Random(3).choice, Counter()
    for _ in range(220):
        panels = game.panels()
        buttons = [
            each for holder in (*panels, *(row for panel in panels for row in panel.rows)) for each in holder.actions
        ]
        kinds = sorted({button.data["action"] for button in buttons})
        kind = choose([*(each for each in kinds if each not in pressed)] or [*kinds, "go", "go", "wait", "wait"])
        button = choose([button for button in buttons if button.data["action"] == kind])
        try:
            turn = game.do(button.data | ({button.asks: f"12-25 Hello {game.last.id}"} if button.asks else {}))
        except Refused as refusal:
            turn = refusal
        assert str(turn).startswith("Not enough: Money") or (turn.receipt.summary and "{" not in turn.move.words), kind
        pressed[kind] += 1
    assert pressed.keys() >= {"go", "attend", "buy", "gift", "text", "comment", "invite", "quit", "plan", "hang_out"}


@pytest.fixture(params=["tianhua", "tern_bay", "smallest"])
def school(request):
    return smallest() if request.param == "smallest" else bundled_setting(WORLD, request.param)


@pytest.mark.parametrize("seed", [0, 1])
def test_a_fortnight_of_random_commands_breaks_no_invariant(seed, school):
    problems, counts = campus_year.play_year(seed, timedelta(days=14), school)
    assert (problems, counts["turns"] > 25, counts["refusals"] > 4) == ([], True, True)


def test_everyone_is_somewhere_sensible_at_every_hour_of_a_year(school):
    assert campus_year.watch_year(0, school, hourly=True)[0] == []


def test_every_event_begins_under_some_seed(school):
    began = set().union(*(campus_year.watch_year(seed, school, hourly=False)[1] for seed in range(6)))
    assert began == content_of(school).events.keys()


def test_a_mood_and_the_rain_shift_where_people_go():
    def share(kind, mood="neutral", weather="sunny"):
        turn = Turn(WORLD, "en", WORLD.setup(), datetime.now(), Dice(1, 1), None, None, content=CONTENT)
        game, places = WORLD.begin(turn), []
        game.world_state.weather = weather
        for day in range(20):
            game.time = datetime(2024, 7, 21, 14) + timedelta(days=day)
            for npc in game.npcs.values():
                npc.mood = mood
            schedule.settle(game, turn)
            places += [npc.location.replace("own_home", CONTENT.home) for npc in game.npcs.values()]
        return sum(kind in CONTENT.places[place].kinds for place in places) / len(places)

    for mood, kinds in CONTENT.schedule.moods.items():
        assert sum(share(kind, mood) - share(kind) for kind in kinds) > 0.1, mood
    assert share("outdoors", weather="rainy") < share("outdoors") / 2


@pytest.fixture
def small(home):
    """Plays a turn in which a compact bookkeeper fills in the form as given."""
    model = ScriptedModel()
    model.profile = Profile("small-1b", 4096, 256, compact=True)
    with Engine(home, model=model) as engine:
        game = engine.new_game("campus")
        runtime_of(engine).facilities.on_request = lambda request: setattr(game, "schema", request.schema)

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
    story = "You walk to the canteen and pay 999 yen for two melon breads."
    bought = [{"item": "melon bread", "count": 2}]
    assert small(story, went_to=["Cafeteria"], bought=bought, money_paid=999) == ("cafeteria", 4700, {"Melon Bread": 2})
    assert small.game.schema["properties"]["went_to"]["items"]["enum"] == ["Cafeteria"]
    assert small("You eat a melon bread.", eaten=["Melon Bread"])[2] == {"Melon Bread": 1}
    assert small("A sandwich is three hundred yen. You pay.", money_paid=300)[1] == 4400
    assert small("Lu Yu hands you a paper boat.", other_gift=["paper boat"])[2] == {"Melon Bread": 1, "paper boat": 1}
    assert small("You give him the melon bread.", parted_with=["Melon Bread"])[2] == {"paper boat": 1}


def test_the_form_cannot_invent_sums_or_goods(small):
    assert small("You look around.", bought=[{"item": "pudding"}], money_paid=100, money_received=5) == (
        "classroom",
        5000,
        {},
    )
    assert small("You buy milk for 100 yen.", bought=[{"item": "milk"}], money_paid=100) == ("classroom", 5000, {})
    assert "not sold here" in small.game.last.receipt.refusals[0].reason.en


@pytest.mark.parametrize(
    ("name", "money"), [("tiny-360M", 5000), ("qwen3:1.7b", 5000), ("Qwen3-30B-A3B", 4700), ("any", 4700)]
)
def test_only_a_tiny_model_is_held_to_the_word_lists(home, name, money):
    model = ScriptedModel({"narrator": ["Your wallet is 300 lighter."], "bookkeeper": ['{"money_paid": 300}']})
    model.profile = Profile(name, 4096, 256, compact=True)
    with Engine(home, model=model) as engine:
        (game := engine.new_game("campus")).say("I settle up.")
        assert game.state()["player"]["money"] == money


def test_the_scene_offers_each_step_of_a_school_day(engine):
    game = engine.new_game("campus")

    def press(label):
        actions = {action.label.en: action for panel in game.panels() for action in panel.actions}
        return game.do(actions[label].data).move.words

    assert game.state()["npcs"]["Ms Fang"]["location"] == "classroom"
    for label in ("Attend until the break", "Wait for the bell", "Attend until the break"):
        press(label)
    assert press("Go home") == "I head home."
    press("Sleep until seven")
    assert "early morning" in [row.value.en for panel in game.panels() for row in panel.rows if row.value]
    assert press("Go to school") == "I head for the Classroom."
    press("Wait for the bell")
    assert game.state()["time"] == "2024-04-02T08:00"
