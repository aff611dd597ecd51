"""No screen for players shows an id, a path or JSON unless they ask for the source."""

import json
import re
from contextlib import closing, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.authoring import write_world
from support.helpers import game_data
from support.household import PASSWORD
from support.pages import button
from support.server import serving

from tallytale import ModelError
from tallytale.play.authoring import rehearsal
from tallytale.play.authoring.scenario import load_scenarios
from tallytale.play.runtime import Runtime
from tallytale.store.records import Move

HERE = Path(__file__).parent
HAN = "\u4e00-\u9fff"
# An environment variable that a message says to set is in capitals, and is not taken for an id.
SOURCE = re.compile(
    "|".join(
        (
            r"[a-z0-9]_[A-Za-z0-9]|(?<!\w)_[a-z]",
            r"\b[a-z]{2,}[A-Z][a-z]+",
            rf"\b[a-z]{{2,}}\.[a-z]{{2,}}|[{HAN}]\.[{HAN}]",
            rf"(?<![\w%)])/[A-Za-z_{HAN}]|[A-Za-z{HAN}]/[^\s/]+/[A-Za-z{HAN}]",
            r"""[{\[]\s*["{]|"\s*:\s*["\d\[{]|\{\}|\[\]|\bnull\b|\bundefined\b|\[object """,
        )
    )
)
INN = """\
id: inn
title: The Inn
opening: The fire is lit.
clock: "08:00"
trackers: [belongings, promises, facts]
variables:
  good_will: {start: 5, min: 0, max: 10, write: narrator}
  sky_state: {options: [light_rain, clear_sky], write: narrator}
commands:
  stoke_fire: {do: ["good_will += 1"]}
"""


def patch(*operations):
    return f"<UpdateVariable><JSONPatch>{json.dumps(operations, ensure_ascii=False)}</JSONPatch></UpdateVariable>"


# What a careless model might write in each world, so that the receipt has refusals, repairs and notes.
SLIPS = {
    "campus": game_data(
        delta={"player.money": "-50", "player.good_luck": 1, "玩家.健康": -1, "player.name": 1},
        set={"player.free_points": 99},
        add_item={"name": "Pebble", "count": "some", "shine_level": 3},
        cast_spell={"at": "door"},
    ),
    "survival": patch(
        {"op": "delta", "path": "/生理/good_luck", "value": 1},
        {"op": "replace", "path": "/系統/任務總數", "value": 9},
        {"op": "delta", "path": "/body/water", "value": "-5"},
    ),
    "novel": game_data(cast_spell={"at": "door"}, belongings={"item": "lamp", "count": "some", "shine_level": 3}),
    "freeform": patch(
        {"op": "delta", "path": "/Purse/gold", "value": 2},
        {"op": "delta", "path": "/purse/silver", "value": 1},
        {"op": "add", "path": "/purse/charm", "value": {"name": "Owl", "uses": [1, 2]}},
    ),
    "inn": game_data(delta={"good_will": 1, "bad_luck": 1}, set={"sky_state": "clear_sky"}) + '[GAME_DATA]{"set": ',
}
GAMES = {"campus": "campus3en", "survival": "survival3zh", "novel": "novel2en"}
SETUPS = {
    "freeform": {"greeting": "Hello.", "variables": {"purse": {"gold": 5}, "log": ["met"]}, "trackers": True},
    "quiz": {"password": PASSWORD},
}


def played(runtime, script, world, folder):
    """A save of the world after some real play, a careless reply, and a turn that failed."""
    if world in GAMES:
        scenario = load_scenarios(HERE.parent / "scenarios" / "games" / f"{GAMES[world]}.yaml")[0]
        session = rehearsal._begin(runtime, scenario, scenario.lang)
        for step in scenario.steps[:10]:
            script.load(step.script())
            rehearsal._play(session, step, rehearsal.StepResult("", 0), scenario.lang)
    else:
        if world == "inn":
            write_world(folder, INN)
            runtime.worlds.link(folder)
        session = runtime.new_session(world, lang="en", setup=SETUPS.get(world))
    if world == "groupchat":
        script.load({member["name"]: ["Hello there."] for member in session.state()["members"]})
        session.begin(Move(words="Hello, all."))()
    elif world in SLIPS:
        script.load({"narrator": [f"Something happens.{SLIPS[world]}"], "bookkeeper": [SLIPS[world]]})
        assert session.begin(Move(words="I try my luck."))().receipt.refusals
        script.load([])
        with suppress(ModelError):
            session.begin(Move(words="And again."))()
    return session.tree.id


def source_in(texts):
    return [f"{screen}: {found[0]!r} in {text[:200]}" for text, screen in texts if (found := SOURCE.search(text))]


@pytest.mark.parametrize("world", ["campus", "survival", "novel", "groupchat", "freeform", "inn", "quiz"])
def test_no_screen_shows_an_id_a_path_or_json(home, script, page, tmp_path, world):
    with closing(Runtime(home, script)) as runtime:
        save = played(runtime, script, world, tmp_path / "inn")
    page.add_init_script(path=HERE / "walk.js")
    with serving(home, model=script) as address:
        page.goto(f"{address}/#/play/{save}")
        expect(page.locator(".turn, .ac-textBlock").first).to_be_visible()
        if world == "quiz":
            page.evaluate("walk()")
            button(page, "✏️ Earn minutes").click()
            expect(page.locator("#choices button")).to_have_count(4)
        seen = page.evaluate("walk()")
    found = source_in(seen["texts"])
    assert not found, "\n".join(found)
    assert ("fix" in seen["screens"]) == (world in SLIPS)
    if world != "quiz":
        assert {"story", "receipts", "edit", "tab 0", "journal 4"} <= set(seen["screens"])
        assert {"Journal", "手账"} <= {text for text, _ in seen["texts"]}


@pytest.mark.parametrize(
    "text",
    ["own_home", "freePoints", "“player.health”", "生理.水分", "/player/money", "/生理", '{"a": 1}', '["met"]'],
)
def test_source_is_recognised(text):
    assert source_in([(text, "")])
