"""Corrections far back, after the state editor, in other currencies and in signals, and what is said of them."""

import json
import re

import pytest
from support.fixing import Table, boxes, line_with
from support.helpers import patch
from support.internals import edit_text

from tallytale import Engine, Refused, ScriptedModel, Signal, Text
from tallytale.core.receipt import Entry, Line, Receipt
from tallytale.play.books.wording import for_player, plain
from tallytale.play.host.registry import Registry
from tallytale.play.saves import amending, fixing
from tallytale.worlds.survival.systems.wounds import wounds_of

KITE = [{"do": "buy", "name": "Kite", "total": 200, "description": "Red silk."}]


@pytest.fixture
def begin(home):
    model = ScriptedModel()
    with Engine(home, model=model) as engine:
        yield lambda world="campus", **options: Table(engine, model, world, **options)


def patched(table, *operations):
    table.model.load([f"Rain.{patch(*({'op': op, 'path': path, 'value': value} for op, path, value in operations))}"])
    return table.game.say("Go on.")


def booked(table, signals="", story="Wind.", **modules):
    block = f"\n<ActionResult>\n{signals}\n</ActionResult>" if signals else ""
    table.model.load({"narrator": [story + block], "bookkeeper": [json.dumps(modules)]})
    return table.game.say("Go on.")


def test_a_sale_long_after_falls_with_the_purchase(begin, monkeypatch):
    table = begin()
    bought = table.tell(items=KITE)
    for _ in range(51):
        table.press("wait", minutes=1)
    table.tell(items=[{"do": "sell", "name": "Kite", "total": 50}])
    before = table.game.state()
    assert "in turn 53 depends on it" in table.undo(bought, "Kite").receipt.notes[0].en
    assert table.player["money"] == 5000
    table.restore(bought, "Kite")
    assert table.game.state() == before

    monkeypatch.setattr(amending, "REACH", 50)
    for ask in (table.undo, table.sheet):
        with pytest.raises(Refused, match=r"more than 50 turns ago.*state editor"):
            ask(bought, "Kite")


def test_what_the_state_editor_set_stands_whole_and_is_named(begin):
    table = begin()
    bought = table.tell(items=KITE)
    table.set(*({"op": "set", "path": f"/player/{key}", "value": 5} for key in ("money", "inventory/Kite/count")))
    before = table.player
    notes = [each.en for each in table.undo(bought, "Kite").receipt.notes]
    assert notes == [f"You set “{name}” yourself in turn 2, and that stands." for name in ("Money", "Kite")]
    assert table.player == before


def test_the_state_editor_may_have_removed_what_is_now_undone(begin):
    table = begin()
    bought = table.tell(items=KITE)
    table.set({"op": "remove", "path": "/player/inventory/Kite"}, {"op": "set", "path": "/player/money", "value": 70})
    table.undo(bought, "Kite")
    assert (table.player["money"], "Kite" in table.player["inventory"]) == (70, False)


def test_an_entry_that_the_state_editor_changed_is_followed_through_its_list(begin):
    table = begin("freeform", setup={"variables": {"seen": []}})
    first, *_ = [patched(table, ("insert", "/seen/-", each)) for each in ("owl", "fox", "elk")]
    table.set({"op": "set", "path": "/seen/1", "value": "wolf"})
    table.undo(first, "owl")
    assert table.game.state() == {"seen": ["wolf", "elk"]}


@pytest.mark.parametrize("row", [True, False])
def test_prices_with_decimals(begin, row):
    table = begin(setup={"setting": "tern_bay"})
    modules = {"items": [{"do": "buy", "name": "Kite", "total": 3.5}]} if row else {"delta": {"player.money": -3.5}}
    turn = table.tell(**modules)
    table.tell(delta={"player.money": -0.1})
    for typed, left in (
        ("$2.20", 40.2),
        ("－０．３", 42.1),
        (".5", 41.9),
        ("NZ$4.10", 38.3),
        ("7纽币", 35.4),
        (-1.15, 41.25),
    ):
        table.fix(turn, "$", typed)
        assert table.player["money"] == left, typed
    for typed in ("1.005", "2,5", "50p", "3 thousand", "2万元"):
        with pytest.raises(Refused):
            table.fix(turn, "$", typed)


def test_a_turn_that_was_rerolled_and_edited_is_fixed_as_it_stands(begin):
    table = begin()
    table.tell(items=KITE)
    table.model.load(['Or not.[GAME_DATA]{"items": [{"do": "buy", "name": "Drum", "total": 900}]}[/GAME_DATA]'])
    turn = table.game.reroll()
    edit_text(table.session, turn.id, 0, "A bargain.", table.tell().id)
    table.fix(turn, "¥", "100")
    assert (table.player["money"], {"Kite", "Drum"} & table.player["inventory"].keys()) == (4900, {"Drum"})


def test_the_narrator_is_told_what_went_otherwise(begin):
    table = begin()
    bought = table.tell(items=KITE)
    table.tell(items=[{"do": "sell", "name": "Kite", "total": 50}])
    table.fix(bought, "¥", "150")
    table.undo(bought, "¥")
    prompt = str(table.session.tree.prompts(table.tell().id)[0])
    assert "the earlier “¥ −200” was really “¥ −150”. In all: ¥ +50" in prompt
    assert "the earlier “Kite +1” never happened; so the earlier “¥ +50” never happened" in prompt


def test_the_narrator_is_not_told_of_what_is_kept_from_it(begin):
    table = begin("freeform", setup={"variables": {"gold": 1, "$luck": 1}})
    turn = table.set({"op": "add", "path": "/gold", "value": 2}, {"op": "add", "path": "/$luck", "value": 76})
    assert "“gold +2” was really “gold +3”" in table.fix(turn, "gold", "3").move.words
    for done in (table.fix(turn, "luck", "55"), table.undo(turn, "luck")):
        assert not re.search("luck|76|55", done.move.words)


def test_a_novel_is_booked_again_as_it_was_and_keeps_its_secrets(begin):
    table = begin("novel")
    turn = booked(table, story="Rain falls on the roof. You decide to trust Wick.", elapsed=10)
    before = table.whole_state
    assert any("for the player" in each for each in before["findings"])
    amender = table.session.amending(table.session.tree.save(), turn)
    again = amender._book(amender._stored(turn.parent), turn, amending.Amended.of(turn, []))[0]
    assert again == before

    name, [secret, *_] = next((key, each["hides"]) for key, each in before["people"].items() if each["hides"])
    turn = booked(table, elapsed=5, people=[{"name": name, "goal": secret, "looks": "Muddy boots"}])
    shown = []
    for at in range(len(turn.receipt.lines)):
        shown.append(fixing.sheet(table.session, turn.depth, "line", at, "en"))
        if shown[-1].may_undo:
            undo = amending.Amendment(depth=turn.depth, of="line", number=at, do="undo")
            shown.append(fixing.foresee(table.session, undo, turn.id))
    assert shown[1:]
    assert secret not in "".join(each.model_dump_json() for each in shown)


SIGNALS = [
    ("time passed: 06:00→07:00", "07:00", {"Until": "07:00"}, "9:30 am", "time passed: 06:00→09:30"),
    ("時間推進: 06:00→第2天 上午7:00", "07:00", {"Until": "07:00"}, "５：００", "時間推進: 06:00→第2天 05:00"),
    ("location: Beach→Forest (on foot)", "Forest", {"Place": "Pine Forest"}, "Stream", "location: Beach→Stream"),
    ("彩蛋: 貝殼 求生點數＋５", "points", {"Points": "５"}, "3", "彩蛋: 貝殼 求生點數+3"),
    ("受傷情形: 左臂／輕度", "Hurt", {"Severity": "Light"}, "Moderate", "受傷情形: 左臂／Moderate"),
    ("time passed: 2 hours", "08:00", {"Hours": "2"}, {"/value/0": "3"}, "time passed: 3 hours"),
]


@pytest.mark.parametrize(("signal", "line", "shown", "typed", "meant"), SIGNALS)
def test_a_signal_is_put_right_by_its_pieces(begin, signal, line, shown, typed, meant):
    table, twin = begin("survival"), begin("survival")
    turn = booked(table, signal)
    way = next(each for each in table.sheet(turn, line).ways if each.of == "deed")
    assert (boxes(way), list(boxes(way, more=True))) == (shown, ["What was told"])
    table.fix(turn, line, typed)
    booked(twin, meant)
    assert table.game.state() == twin.game.state()


def test_each_kind_of_signal_finds_its_pieces(begin):
    table = begin("survival")
    view = table.session.view(booked(table, "opening: companions=Mara").id)
    goods = next(iter(view.shop.values())).name
    kinds = {kind.action: kind for kind in table.session.world.commands if isinstance(kind.wire, Signal)}
    for action, text, expected in (
        ("relationship", "Mara → close friend", ["Mara", "close friend"]),
        ("portrayal", "Mara: speaks slowly", ["Mara"]),
        ("scene", "Mara/add/the storm", ["Mara"]),
        ("injury", "update: Mara/left arm/20%→45%", ["Mara", "45"]),
        ("project", "advance: Raft 10%→30%", ["30"]),
        ("research", "推進：製鹽 10％→25％", ["25"]),
        ("harvested", "crop:Taro×3→RESET", ["3"]),
        ("bought", f"{goods} 10 points", [goods]),
        ("season", "Spring→Summer (early)", ["Summer"]),
        ("food", "2→3.5", ["3.5"]),
    ):
        assert [text[each.start : each.end] for each in kinds[action].pieces(text, view)] == expected


def test_a_refused_signal_is_made_good_with_a_picker(begin):
    table = begin("survival", lang="zh-CN")
    booked(table, "環境變化: 天氣=小雨")
    [control] = fixing.sheet(table.session, 1, "refusal", 0, "zh-CN").ways[0].fields[0].fields
    cloudy = next(each.value for each in control.options if each.label.en == "Cloudy")
    for value, problem in (({control.name: ""}, "left empty"), ({control.name: cloudy, "/value": "x"}, "not both")):
        with pytest.raises(Refused, match=problem):
            table.game.amend(1, "replace", value, refusal=0)
    assert table.game.amend(1, "replace", {control.name: cloudy}, refusal=0).receipt.marks[0].state == "made_good"


def test_a_wound_goes_to_another_member(begin):
    table = begin("survival")
    booked(table, "opening: companions=Mara")
    turn = booked(table, "wound: left arm/light")
    way = table.sheet(turn, "Hurt").ways[0]
    assert list(boxes(way)) == ["Who", "Severity"]
    for who, lines in (("Mara", 1), (way.value["/value/0"], 0)):
        table.game.amend(turn.depth, "replace", {"/value/0": who}, line=line_with(turn, "Hurt"))
        assert len(wounds_of(table.session.load(table.game.last.id)[1].companions["Mara"])) == lines


@pytest.mark.parametrize("name", ["campus", "survival", "novel"])
def test_no_refusal_shows_the_player_a_key(name):
    world = Registry().get(name)
    keys = {
        "campus": ["refused.no_price", "refused.bought_by", "refused.no_description", "refused.no_sum"],
        "survival": ["refused.no_end", "refused.of_the_party", "refused.not_called", "refused.not_held"],
        "novel": ["refused.near_miss", "refused.nothing_learned", "refused.which_one", "refused.inherited"],
    }
    for key in keys[name]:
        stored = world.catalog.get(key)
        stored = Text(*(re.sub(r"\{\w+\}", "X", each) for each in (stored.en, stored.zh)))
        shown = plain(world, stored)
        assert re.search("“[a-z_]+”", stored.en)
        assert not re.search("“[a-z_]+”", shown.en), shown
        assert not re.search("[a-z]", shown.zh), shown


def test_a_name_that_the_story_gave_stays_in_a_refusal():
    reason = Text("Nobody here holds “lamp”. Known: rope.", "这里没有人持有“lamp”。")
    assert plain(Registry().get("survival"), reason) == reason


def test_a_line_that_was_stored_with_a_dotted_path_is_shown_in_words():
    line = Line(text=Text.of("hero.gold −3.5"), path="/hero/gold", amount=-3.5)
    receipt = Receipt(summary=[line.text], entries=[Entry(by="narrator", label=Text.of(""), changes=[line])])
    shown = for_player(Registry().get("freeform"), receipt)
    assert shown.summary[0].en == shown.lines[0].text.zh == "hero › gold −3.5"
