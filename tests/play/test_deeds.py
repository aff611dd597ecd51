"""What stands or falls together, in what order, and what counts once."""

import json

import pytest
from hypothesis import given, settings, strategies as st
from support.helpers import game_data, prompt_of
from support.market import WORLD, market

from tallytale import Engine, ScriptedModel


def told(modules, bookkeeper=(), *, given=None, do=None, signals="", mode="auto", **expect):
    """One turn, whose narrator reports `modules`. Returns its result, with the whole state under `values[""]`."""
    reply = "So it goes." + (f"<ActionResult>{signals}</ActionResult>" if signals else "")
    reply += game_data(**modules) if modules else ""
    replies = {"narrator": reply, "bookkeeper": [json.dumps(each) for each in bookkeeper]}
    step = {"do": do} if do else {"say": "On."}
    return market(step | {"replies": replies, "expect": expect}, given=given or {}, bookkeeping=mode)


def found(item, count=1):
    return {"item": item, "count": count, "found": True}


def test_a_refused_cost_takes_what_it_could_have_paid_for_and_nothing_else():
    modules = {"delta": {"coins": -99, "mood": 2}, "gain": [{"item": "hat"}, found("shell")]}
    assert len(told(modules, coins=50, mood=2, bag={"shell": 1}).refused) == 2


def test_a_refused_sale_takes_its_money():
    told({"lose": [{"item": "hat"}], "delta": {"coins": 30}}, coins=50)


def test_a_refused_purchase_takes_only_itself():
    told(
        {"buy": [{"item": "far harbour ember"}, {"item": "rope"}], "gain": [{"item": "hat"}]}, bag={"rope": 1, "hat": 1}
    )


@pytest.mark.parametrize("restated", [False, True])
def test_a_refused_purchase_cannot_return_as_a_find(restated):
    buy, find = {"buy": [{"item": "far harbour ember"}]}, {"gain": [found("Ember")]}
    told(buy if restated else buy | find, [find] if restated else [], bag={}, coins=50)


def test_goods_that_fell_cannot_return_as_a_find():
    told({"delta": {"coins": -99}, "gain": [{"item": "hat"}]}, [{"gain": [found("hat")]}], bag={}, coins=50)


def test_what_cannot_be_made_keeps_its_materials():
    modules = {"craft": [{"item": "bow"}], "lose": [{"item": "knife"}], "gain": [found("rope")]}
    told(modules, given={"bag": {"knife": 1}}, bag={"knife": 1, "rope": 1})
    told(modules, [{"gain": [found("bow")]}], given={"bag": {"knife": 1}}, bag={"bow": 1, "rope": 1})


def test_a_loss_that_could_be_no_material_stands_when_a_craft_is_refused():
    modules = {"craft": [{"item": "spear"}], "lose": [{"item": "wood"}, {"item": "hat"}], "delta": {"coins": -3}}
    assert len(told(modules, given={"bag": {"wood": 1, "hat": 1}}, bag={"wood": 1}, coins=47).refused) == 2


def test_a_wage_pays_for_a_purchase_that_was_written_before_it():
    modules = {"buy": [{"item": "far harbour ember"}], "lose": [{"item": "gem"}], "delta": {"coins": 450}}
    assert told(modules, given={"bag": {"gem": 1}}, coins=0, bag={"far harbour ember": 1}).refused == []


def test_a_signal_waits_for_what_the_bookkeeper_finds():
    result = told({}, [{"gain": [found("wood", 5)]}], signals="build: fire", mode="separate", bag={"wood": 2})
    assert (result.refused, "It takes 3 wood." in prompt_of(result, 1), len(result.requests)) == ([], True, 2)


@pytest.mark.parametrize("held", [0, 5])
def test_materials_that_a_signal_took_are_not_taken_again(held):
    answer = {"gain": [found("wood", 6 - held)], "lose": [{"item": "wood", "count": 3}]}
    given = {"bag": {"wood": held}} if held else {}
    told({}, [answer], signals="build: fire", mode="separate", given=given, bag={"wood": 3}, built=["fire"])


@pytest.mark.parametrize("held", [0, 2])
def test_what_a_command_includes_counts_once(held):
    gains = [found("spear"), *([] if held else [found("wood", 2)])]
    modules = {"gain": gains, "lose": [{"item": "wood", "count": 2}], "craft": [{"item": "spear"}]}
    result = told(modules, given={"bag": {"wood": held}} if held else {}, bag={"spear": 1})
    assert (result.refused, len(result.repairs)) == ([], 2)


def test_different_commands_on_one_item_add_up():
    two = [{"item": "fish", "count": 2}]
    told({"eat": two, "lose": two}, given={"bag": {"fish": 6}}, bag={"fish": 2})
    told({"craft": [{"item": "spear"}], "lose": [{"item": "wood"}]}, given={"bag": {"wood": 3}}, bag={"spear": 1})


@pytest.mark.parametrize(
    ("modules", "coins", "bag"),
    [
        ({"delta": {"coins": -5}}, 45, {"rope": 1}),
        ({"delta": {"coins": -5}, "gain": [{"item": "Rope"}]}, 45, {"rope": 1}),
        ({"buy": [{"item": "rope"}]}, 45, {"rope": 1}),
        ({"delta": {"coins": -5}, "gain": [{"item": "bun"}]}, 40, {"rope": 1, "bun": 1}),
        ({"delta": {"coins": -8}, "gain": [{"item": "rope"}, {"item": "bun"}]}, 42, {"rope": 1, "bun": 1}),
        ({"delta": {"coins": -2}}, 43, {"rope": 1}),
        ({"delta": {"coins": 5}}, 50, {"rope": 1}),
    ],
)
def test_a_button_that_is_told_again_counts_once_and_an_equal_price_proves_nothing(modules, coins, bag):
    told(modules, do={"action": "buy", "item": "rope"}, coins=coins, bag=bag)


def test_a_shorter_restatement_drops_nothing_that_was_valid():
    modules = {"delta": {"mood": 3, "coyns": -4}, "gain": [found("shell")]}
    told(modules, [{"delta": {"coins": -4}}], mood=3, coins=46, bag={"shell": 1})


def test_a_restatement_changes_nothing_that_stood_or_was_not_asked_about():
    answer = {"delta": {"mood": 9, "coins": -4}, "gain": [found("shell", 2)], "craft": [{"item": "spear"}]}
    modules = {"delta": {"mood": 3, "coyns": -4}, "gain": [found("shell"), found("wood", 2)]}
    result = told(modules, [answer], mood=3, coins=46, bag={"shell": 1, "wood": 2})
    assert any("only for what had been refused" in each for each in result.repairs)


def test_a_restatement_may_add_what_a_refused_deed_lacked():
    answer = {"gain": [found("wood", 2)], "craft": [{"item": "spear"}]}
    told({"craft": [{"item": "spear"}]}, [answer], bag={"spear": 1})
    told({"craft": [{"item": "spear"}]}, [{"gain": answer["gain"]}], bag={"spear": 1})


def test_the_receipt_keeps_each_deed_with_what_it_changed(home):
    reply = game_data(delta={"coins": -8, "nothing": 1}, gain=[{"item": "bun"}, found("shell")])
    with Engine(home, model=ScriptedModel([f"So.{reply}"]), worlds=[WORLD]) as engine:
        receipt = engine.new_game("market").say("On.").receipt
    assert [(each.action, each.outcome, each.group) for each in receipt.deeds] == [
        ("delta", "applied", 0),
        ("delta", "refused", 1),
        ("gain", "applied", 0),
        ("gain", "applied", 3),
    ]
    assert {entry.changes[0].path: entry.deed for entry in receipt.entries} == {
        "/coins": 0,
        "/bag/bun": 2,
        "/bag/shell": 3,
    }
    assert receipt.refusals[0].deed == 1


def climb(need, after="Well."):
    first = f'Up.<ActionResult>go: roof</ActionResult><check what="climb" need="{need}" />'
    return {"say": "I climb.", "replies": [first, after]}


def test_a_move_waits_for_its_check():
    market(climb(1) | {"expect": {"place": "roof"}})
    assert "check that failed" in market(climb(21) | {"expect": {"place": "square"}}).repairs[0]
    market(climb(21, "Ouch.<ActionResult>go: cellar</ActionResult>") | {"expect": {"place": "cellar"}})


def test_the_narrator_is_told_why_its_check_was_refused():
    assert "at most 21" in prompt_of(market(climb(99)), 1)


def test_a_reroll_that_words_a_check_otherwise_keeps_its_luck(home):
    model = ScriptedModel()
    with Engine(home, model=model, worlds=[WORLD]) as engine:
        game, rolls = engine.new_game("market", seed=3), set()
        for wording in ("climb", "scale the wall", "爬墙", "clamber", "shin up"):
            model.load([f'<check what="{wording}" need="10" />', "So."])
            turn = game.reroll() if rolls else game.say("I climb.")
            rolls.add(turn.receipt.rolls[0].result)
    assert len(rolls) == 1


def test_blocks_before_a_check_are_not_lost():
    first = "Up." + game_data(delta={"mood": 4}) + '<check what="climb" need="1" />'
    market({"say": "I climb.", "replies": [first, "Done."], "expect": {"mood": 4}})


VALID = [
    {"delta": {"mood": 3}},
    {"delta": {"coins": 20}},
    {"gain": [found("wood", 4)]},
    {"gain": [found("shell")]},
    {"craft": [{"item": "spear"}]},
    {"buy": [{"item": "lantern"}]},
    {"buy": [{"item": "rope"}]},
    {"eat": [{"item": "fish"}]},
]
REFUSED = [
    {"delta": {"nothing": 1}},
    {"delta": {"tired": 1}},
    {"gain": [{"item": "hat", "count": -1}]},
    {"buy": [{"item": "far harbour ember"}]},
    {"craft": [{"item": "bow"}]},
    {"eat": [{"item": "cake"}]},
    {"nonsense": 1},
]


@pytest.fixture(scope="module")
def state_after(tmp_path_factory):
    model = ScriptedModel()
    with Engine(tmp_path_factory.mktemp("market"), model=model, worlds=[WORLD]) as engine:
        game = engine.new_game("market")
        model.load(["So." + game_data(gain=[found("fish")])])
        start = game.say("I fish.").id

        def after(deeds):
            game.go_to(start)
            model.load(["So." + "".join(game_data(**each) for each in deeds)])
            game.say("On.")
            return game.state()

        yield after


some_deeds = st.lists(st.sampled_from(VALID), unique_by=json.dumps)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(deeds=some_deeds, refused=st.sampled_from(REFUSED), place=st.integers(0, len(VALID)))
def test_a_refused_deed_changes_nothing_else(state_after, deeds, refused, place):
    assert state_after([*deeds[:place], refused, *deeds[place:]]) == state_after(deeds)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(data=st.data(), deeds=some_deeds)
def test_deeds_give_the_same_state_in_any_order(state_after, data, deeds):
    assert state_after(data.draw(st.permutations(deeds))) == state_after(deeds)


def test_goods_that_fell_take_no_find_whose_name_merely_has_their_letters():
    told({"delta": {"coins": -99}, "gain": [{"item": "oats"}, found("goats")]}, bag={"goats": 1})
