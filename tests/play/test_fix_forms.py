"""The form for a correction speaks the player's language, and shows nothing that their view hides."""

from typing import Literal

import pytest
from support.fixing import Table, boxes
from support.internals import runtime_of

from tallytale import Engine, Text
from tallytale.core import whole_world
from tallytale.core.merging import merged
from tallytale.core.patch import Patch
from tallytale.core.values import ABSENT
from tallytale.core.wire import Button
from tallytale.play.books import typed
from tallytale.play.books.deed_fields import fields_of, shape_in, traits_of
from tallytale.play.books.wording import field_label, option_label, plain
from tallytale.play.host.registry import Registry
from tallytale.play.saves import fixing


@pytest.fixture
def engine(home, script):
    with Engine(home, model=script) as opened:
        yield opened


def unnamed(world, shape, action):
    for name, field in fields_of(shape).items():
        label, traits = field_label(world, name, action), list(traits_of(field))
        if name not in ("id", "path") and label is None:
            yield f"{action}.{name}"
        elif label and label.en and (inner := shape_in(field)):
            yield from unnamed(world, inner, action)
        elif label and label.en and Literal in traits:
            values = (each for each in traits if isinstance(each, str))
            yield from (f"{action}.{name}={each}" for each in values if option_label(world, name, each).zh.isascii())


@pytest.mark.parametrize("name", ["campus", "survival", "novel", "freeform"])
def test_every_field_that_the_story_writes_has_words_in_both_languages(name):
    world = Registry().get(name)
    kinds = [each for each in whole_world.every_command(world) if not issubclass(each, Patch)]
    told = [each for each in kinds if not isinstance(each.wire, Button)]
    assert not ", ".join(found for each in told for found in unnamed(world, each, each.action))


def test_steps_show_names_and_take_them(engine, script):
    table = Table(engine, script)
    who = next(iter(table.game.state()["npcs"]))
    steps = [
        {"at": "cafeteria", "minutes": 10},
        {"at": "library", "do": "study", "with": [who], "until": "09:00"},
    ]
    turn = table.tell(steps=steps)
    way = table.sheet(turn, "Library", "zh-CN").ways[0]
    assert [each.label.zh for each in way.fields] == ["步骤 1", "步骤 2"]
    assert boxes(way) | {"With": ""} == {
        "Where": "Library",
        "Minutes": "10",
        "What was done": "Study",
        "With": "",
        "Until": "09:00",
    }
    assert "Wage" in boxes(way, more=True)
    table.fix(turn, "Library", {"/steps/1/until": "上午9点半"})
    table.fix(turn, "Library", {"/steps/1/at": "Cafeteria"})
    assert (table.player["location"], table.game.state()["time"][-5:]) == ("cafeteria", "09:30")


WORLD = """
id: manor
title: Manor
narrator: Tell it.
opening: Night.
variables:
  coins: {type: resource, start: 9, write: narrator, label: Purse}
  culprit: {type: text, start: nobody, write: narrator, see: narrator}
commands:
  bribe:
    by: narrator
    arguments: {sum: {type: integer}, whisper: {type: text}, guilt: {type: integer}}
    do: ["coins -= sum", "culprit = whisper"]
"""


def test_a_form_shows_nothing_that_the_view_hides(home, script, tmp_path):
    (folder := tmp_path / "manor").mkdir()
    (folder / "world.yaml").write_text(WORLD, encoding="utf-8")
    with Engine(home, model=script) as engine:
        runtime_of(engine).worlds.link(folder)
        table = Table(engine, script, "manor")
        turn = table.tell(bribe={"sum": 3, "whisper": "the butler", "guilt": 77}, change={"coins": -1})
        sheets = [fixing.sheet(table.session, 1, "line", at, "en") for at in range(len(turn.receipt.lines))]
        assert [boxes(each.ways[0]) for each in sheets] == [{"Sum": "3"}, {"Purse went down by": "1"}]
        assert "butler" not in "".join(each.model_dump_json() for each in sheets)
        table.fix(turn, "−3", "4")
        table.fix(turn, "−1", "2")
        assert table.session.load(table.game.last.id)[1].root.items() >= {"coins": 3, "culprit": "the butler"}.items()


@pytest.mark.parametrize(
    ("text", "meant"),
    [("8:05", "08:05"), ("０８：３０", "08:30"), ("3 pm", "15:00"), ("12:10am", "00:10"), ("下午3点半", "15:30")]
    + [(text, None) for text in ("25:00", "8", "noon", "8:75")],
)
def test_times_of_day(text, meant):
    assert typed.clock(text) == meant


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("/player/money is read-only.", "Player › Money is read-only."),
        ("“total” must be a number, not [1, 2].", "“Price in all” must be a number, not 1, 2."),
        ("Read “player.money” as “/player/money”.", "Read “Player › Money” as “Player › Money”."),
        ("It takes 1/2 an hour and/or more.", "It takes 1/2 an hour and/or more."),
    ],
)
def test_a_reason_is_reworded_for_the_player(stored, shown):
    assert plain(Registry().get("campus"), Text.of(stored)).en.lower() == shown.lower()


@pytest.mark.parametrize(
    ("base", "changed", "newer", "result"),
    [
        (100, 50, 50, 0),
        ("a", "b", "c", "c"),
        (["a"], [], ["a", "b"], ["b"]),
        (["a", "c"], ["a", "b", "c"], ["a", "c", "d"], ["a", "b", "c", "d"]),
        ([], ["a"], ["a", "b"], ["a", "b"]),
        ({"pen": {"n": 1}}, {}, {"pen": {"n": 3}}, {"pen": {"n": 2}}),
        ({}, {"pen": {"n": 1}}, {"pen": {"n": 1}}, {"pen": {"n": 2}}),
        ({"pen": {"n": 2}}, {"pen": {"n": 1}}, {"pen": {"n": 1}}, {}),
        (1, ABSENT, 1, ABSENT),
    ],
)
def test_two_changes_are_merged(base, changed, newer, result):
    assert merged(base, changed, newer, ["*.n"]) == result
