"""Survival's screens: a companion's bag and work, the stores' rows, how quests end, the alarm and the ending."""

import json
import re

from playwright.sync_api import expect
from support.pages import button, tab
from support.server import serving

from tallytale import Engine, ScriptedModel

OTTER = {"met": [{"name": "Rascal", "role": "Otter", "about": "One torn ear"}]}


def row(page, panel, label):
    section = page.locator(".panel", has=page.get_by_role("heading", name=panel, exact=True))
    return section.locator(".row", has=page.locator(".label").get_by_text(label, exact=True))


def press(page, where, name):
    """Press a button, and wait for its turn."""
    turns = page.locator(".turn:not(.live)")
    before = turns.count()
    where.get_by_role("button", name=re.compile(f"^{name}($|:)")).click()
    expect(turns).to_have_count(before + 1)


def test_a_companions_things_and_work_the_stores_and_an_undo(home, page):
    model = ScriptedModel({"narrator": ["Rascal the otter watches."], "bookkeeper": [json.dumps(OTTER)]})
    with Engine(home, model=model) as engine:
        game = engine.new_game("survival", seed=1, setup={"company": "companion"})
        game.say("I look about.")
        for move in ({"action": "make_camp"}, {"action": "store"}, {"action": "fetch", "item": "biscuit"}):
            game.do(move)
        game.do({"action": "begin", "work": "bed"})
    with serving(home, model=ScriptedModel()) as address:
        page.goto(f"{address}/#/play/{game.id}")
        last = page.locator(".turn.head")
        tab(page, "Bag")
        mine, stored = (row(page, each, "Ship's Biscuit") for each in ("Bag", "Shingle Beach Camp"))
        press(page, stored, "Eat")
        expect(stored.locator(".value")).to_have_text("×1")
        press(page, mine, "Give to Marit")
        expect(last).to_contain_text("Marit Ship's Biscuit +1")
        expect(mine).to_have_count(0)
        press(page, row(page, "Marit's things", "Ship's Biscuit"), "Take")
        press(page, stored, "Throw away")
        expect(stored).to_have_count(0)
        expect(mine.locator(".value")).to_have_text("×1")

        tab(page, "Camp")
        press(page, page, "Give up: Bed")
        expect(page.locator(".toast")).to_contain_text("Given up: Bed")
        expect(row(page, "Projects", "Bed")).to_have_count(0)
        page.locator(".toast").get_by_role("button", name="Undo").click()
        expect(row(page, "Projects", "Bed")).to_be_visible()

        tab(page, "Party")
        expect(row(page, "Wild animals", "Rascal")).to_contain_text("Shingle Beach · One torn ear")
        expect(button(page, "Gather Wood: Marit")).to_have_count(0)
        button(page, "Give work: Marit").press("Enter")
        press(page, page, "Gather Wood: Marit")
        expect(row(page, "Companions", "Marit")).to_contain_text("gathering Wood, 4 h to go")
        tab(page, "Here")
        press(page, page, "Sleep")
        tab(page, "Quests")
        expect(row(page, "Ended quests", "Firewood")).to_contain_text("Completed")
        expect(row(page, "Ended quests", "Firewood")).to_contain_text("Survival points +14")


def test_an_alarm_then_an_ending_with_its_cause_and_rewind(home, page):
    with Engine(home, model=ScriptedModel()) as engine:
        game = engine.new_game("survival", seed=1)
        for hours in (20, 24, 8):
            game.do({"action": "rest", "hours": hours})
    with serving(home, model=ScriptedModel()) as address:
        page.goto(f"{address}/#/play/{game.id}")
        alarm, box = page.get_by_role("alert", name="Danger"), page.get_by_label("What do you do?")
        expect(alarm).to_contain_text("Dying of thirst. Health −3 an hour.")
        expect(page.locator(".pinned .alarming")).to_contain_text("♥")
        expect(row(page, "Needs", "Water")).to_contain_class("alarming")
        press(page, page, "Sleep")
        ending = page.get_by_role("alert", name="You have died")
        expect(ending).to_contain_text("Cause: thirst")
        expect(page.locator(".pinned .alarming")).to_contain_text("♥ 0")
        expect(box).to_have_count(0)
        expect(page.locator(".sheet .actions")).to_have_count(0)
        button(page, "Rewind").click()
        expect(alarm).to_be_visible()
        expect(box).to_be_editable()
        # On a phone the ending closes the sheet that the button was on.
        page.set_viewport_size({"width": 390, "height": 844})
        tab(page, "Here")
        for _ in range(2):
            press(page, page, "Rest")
        button(page, "Rewind to before the danger").click()
        expect(page.locator(".turn")).to_have_count(2)
        expect(alarm).to_have_count(0)
