"""A second click, tap or Enter does nothing, whatever has slid under it. Steppers and text still take theirs."""

import threading

import pytest
from playwright.sync_api import expect
from support.fake_service import streamed
from support.helpers import game_data
from support.household import PASSWORD
from support.internals import session_of
from support.pages import button, tab
from support.server import serving
from support.state_editor import open_state, review, unfold

from tallytale import Engine
from tallytale.core.lore import LoreEntry
from tallytale.store.records import Pin

# The guard's moment lasts until the test ends it, so that a slow machine sees what a quick one does.
HOLD_THE_MOMENT = """
const later = setTimeout, held = [];
window.setTimeout = (call, ms, ...rest) => (ms === 600 && window.holding ? held.push(call) : later(call, ms, ...rest));
window.moveOn = () => { window.holding = false; held.splice(0).forEach((call) => call()); };
"""
# These change nothing, though they are no GET.
READING = ("/form", "/review", "/preview", "/estimate", "/amendment")


class Hand:
    """Presses each control twice, and checks that the server hears of it once."""

    def __init__(self, page, pace):
        self.page, self.pace, self.sent, self.meant = page, pace, [], 0
        page.add_init_script(HOLD_THE_MOMENT)
        page.on("request", self._note)

    def _note(self, request):
        if request.method != "GET" and not request.url.endswith(READING):
            self.sent.append(f"{request.method} {request.url}")

    def twice(self, control, done, requests=1):
        """`done` waits for the first press to have its effect. A slow second one comes only after that."""
        page, mouse = self.page, self.page.mouse
        expect(control).to_be_enabled()
        control.hover()
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.evaluate("window.holding = true")
        if self.pace == "fast":
            mouse.dblclick(*spot)
        elif self.pace == "slow":
            mouse.click(*spot)
            done()
            mouse.click(spot[0] + 2, spot[1] + 1)
            # The system of someone with a slow hand still counts a second click when the app's own moment is over.
            page.evaluate("moveOn()")
            mouse.down(click_count=2)
            mouse.up(click_count=2)
        elif self.pace == "tap":
            page.touchscreen.tap(*spot)
            done()
            page.touchscreen.tap(spot[0] + 9, spot[1] - 6)
        elif self.pace == "held":
            control.focus()
            page.keyboard.down("Enter")
            done()
            page.keyboard.down("Enter")
            page.keyboard.up("Enter")
        page.evaluate("moveOn()")
        done()
        self.meant += requests
        assert len(self.sent) == self.meant, self.sent[-3:]


def count(things, wanted):
    return lambda: expect(things).to_have_count(wanted)


def says(thing, words):
    return lambda: expect(thing).to_contain_text(words)


def story_with_notes(engine):
    game = engine.new_game("freeform", setup={"greeting": "It opens."})
    with session_of(game).tree.changing_notes() as notes:
        notes.lore = [LoreEntry(title=title, content="Sand.") for title in "ABCD"]
        notes.pins = [Pin(text=text) for text in "ABCD"]
    return game


def steer_and_correct(hand, hosted):
    """The controls of a game of campus that has just begun."""
    page = hand.page
    dialog, head, turns = page.get_by_role("dialog"), page.locator(".head"), page.locator(".turn:not(.live)")
    box, paid = page.get_by_label("What do you do?"), game_data(delta={"player.money": -200})
    hosted.replies += ["I buy lunch.", f"You pay.{paid}", f"You pay again.{paid}", "Will do."]
    hand.twice(button(page, "Write for me"), lambda: expect(box).to_have_value("I buy lunch."))
    hand.twice(button(page, "Send"), count(turns, 2))
    button(page, "Reroll with a note").click()
    page.get_by_label("What should be different?").fill("Again.")
    hand.twice(button(page, "Try it"), says(page.locator(".alternatives"), "2/2"))
    button(page, "Aside").click()
    page.keyboard.type("Make it rain.")
    hand.twice(button(page, "Send"), count(page.locator(".directions li"), 1))
    hand.twice(button(page, "Drop this direction"), count(page.locator(".directions li"), 0))

    button(page, "Style").click()
    dialog.get_by_role("textbox").first.fill("Dry.")
    hand.twice(button(dialog, "Save"), count(dialog, 0))
    button(head, "Edit").click()
    dialog.get_by_label("Reply").fill("You pay gladly.")
    hand.twice(dialog.locator(".option", has_text="Keep them"), count(dialog, 0))
    expect(head).to_contain_text("You pay gladly.")
    open_state(page)
    unfold(page, "You").get_by_label("Health", exact=True).fill("40")
    hand.twice(review(page).get_by_role("button", name="Save"), count(turns, 3))
    turns.nth(1).locator("footer summary").click()
    turns.nth(1).locator("dd", has_text="¥ −200").get_by_role("button", name="Fix").click()
    dialog.get_by_label("Money went down by").fill("150")
    expect(page.get_by_role("region", name="Result")).to_contain_text("4,850")
    hand.twice(button(dialog, "Apply"), count(turns, 4))
    turns.nth(1).hover()
    hand.twice(button(turns.nth(1), "Rewind to here"), count(turns, 2))
    hand.twice(button(page, "Return to the latest turn"), count(turns, 4))


@pytest.mark.parametrize("pace", ["fast", "slow"])
def test_every_kind_of_control_takes_a_double_click_as_one(home, hosted, page, pace):
    hand, dialog = Hand(page, pace), page.get_by_role("dialog")
    turns, head = page.locator(".turn:not(.live)"), page.locator(".head")
    with serving(home) as address, Engine(home) as engine:
        story, island = story_with_notes(engine), engine.new_game("survival", seed=1)
        group, quiz = engine.new_game("groupchat"), engine.new_game("quiz", setup={"password": PASSWORD})
        for _ in range(3):
            engine.new_game("freeform", name="Spare")

        page.goto(address)
        saves = page.locator(".saves li")
        hand.twice(button(saves.first, "Delete"), count(saves, 6))
        hand.twice(button(saves.first, "Delete"), count(saves, 5))
        hand.twice(button(page, "Undo"), count(saves, 6))
        button(page.locator(".toast"), "Close").click()
        hand.twice(button(saves.first, "Delete"), count(saves, 5))
        page.locator(".deleted summary").click()
        hand.twice(page.locator(".deleted li button").first, count(saves, 6))
        hand.twice(button(saves.first, "Rename"), count(dialog, 1), requests=0)
        dialog.get_by_role("textbox").fill("Renamed")
        hand.twice(button(dialog, "Save"), says(page.locator(".saves"), "Renamed"))
        page.locator(".world", has_text="Tianhua Academy").click()
        hand.twice(button(page, "Begin"), count(turns, 1))
        steer_and_correct(hand, hosted)

        page.goto(f"{address}/#/play/{story.id}")
        expect(head).to_contain_text("It opens.")
        written = threading.Event()
        hosted.replies += [streamed("The heron ", written, "stands."), "A crane."]
        page.get_by_label("What do you do?").fill("Look.")
        hand.twice(button(page, "Send"), count(button(page, "Stop"), 1))
        written.set()
        expect(head).to_contain_text("The heron stands.")
        hand.twice(button(page, "Reroll"), says(page.locator(".alternatives"), "2/2"))
        head.hover()
        button(head, "Pin a fact").click()
        hand.twice(button(dialog, "Save"), count(dialog, 0))

        button(page, "Journal").click()
        pins, lore = page.locator(".pin"), page.locator("article.card")
        hand.twice(button(pins.first, "Remove"), count(pins, 4))
        dialog.get_by_label("Pin a fact").fill("New")
        hand.twice(button(dialog, "Add"), count(pins, 5))
        tab(dialog, "Lore")
        hand.twice(button(lore.first, "Remove"), count(lore, 3))
        hand.twice(button(dialog, "Undo"), count(lore, 4))
        button(dialog, "New entry").click()
        page.get_by_label("Title").fill("E")
        hand.twice(button(dialog, "Save"), count(lore, 5))
        page.keyboard.press("Escape")

        page.goto(f"{address}/#/play/{island.id}")
        tab(page, "Bag")
        hosted.replies += ["The wind drops."] * 6
        hand.twice(button(page, "Eat: Ship's Biscuit"), count(turns, 2))
        expect(page.locator(".row", has_text="Ship's Biscuit")).to_contain_text("×2")
        hand.twice(page.get_by_role("button", name="Drop: ").first, count(turns, 3))

        page.goto(f"{address}/#/play/{group.id}")
        gone = page.locator(".member.gone")
        hand.twice(page.get_by_role("button", name="Remove: ").first, count(gone, 1))
        hand.twice(button(page, "Undo"), count(gone, 0))

        page.goto(f"{address}/#/play/{quiz.id}")
        now = page.get_by_label("Now", exact=True)
        hand.twice(button(page, "✏️ Earn minutes"), says(now, "Question 1: "))
        for number in (2, 3):
            hand.twice(page.locator("#choices button").first, says(now, f"Question {number}: "))
        page.goto(address)
        expect(saves).to_have_count(7)
        assert len(hand.sent) == hand.meant


def test_taps_and_keys_count_once_while_steppers_and_text_take_every_press(home, browser, script):
    with (
        serving(home, model=script) as address,
        Engine(home, model=script) as engine,
        browser.new_context(viewport={"width": 390, "height": 844}, locale="en-GB", has_touch=True) as context,
    ):
        story, page = story_with_notes(engine), context.new_page()
        script.load(["Heron."] * 4)
        story.say("Look.")
        for _ in range(3):
            story.reroll()
        hand, dialog, pins = Hand(page, "tap"), page.get_by_role("dialog"), page.locator(".pin")
        page.goto(f"{address}/#/play/{story.id}")
        hand.twice(button(page, "Journal"), count(pins, 4), requests=0)
        hand.twice(button(pins.first, "Remove"), count(pins, 3))
        hand.twice(button(pins.last, "Remove"), count(pins, 2))
        hand.pace = "held"
        hand.twice(button(page, "Undo"), count(pins, 3))

        # The focus goes back to the button that opened the dialog, where a second Enter would open it again.
        dialog.get_by_label("Pin a fact").press("x")
        button(dialog.locator("header"), "Close").focus()
        for _ in range(2):
            page.keyboard.press("Enter")
        expect(dialog).to_have_count(0)

        tab(page, "State")
        expect(page.locator(".sidebar.open")).to_have_count(1)
        page.evaluate("history.back()")
        expect(page.locator(".sidebar.open")).to_have_count(0)

        page.locator(".head .prose p").dblclick(position={"x": 12, "y": 12})
        assert page.evaluate("String(getSelection())").strip() == "Heron"
        box = page.get_by_label("What do you do?")
        for _ in range(2):
            box.press("Shift+Enter")
        expect(box).to_have_value("\n\n")

        # A held Enter goes on making lines.
        page.keyboard.down("Shift")
        for _ in range(2):
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        page.keyboard.up("Shift")
        expect(box).to_have_value("\n" * 4)

        alternatives = page.locator(".alternatives")
        alternatives.get_by_role("button").first.hover()
        for presses, shown in ((1, "3/4"), (2, "2/4"), (3, "1/4")):
            expect(alternatives.get_by_role("button").first).to_be_enabled()
            page.mouse.down(click_count=presses)
            page.mouse.up(click_count=presses)
            expect(alternatives).to_have_text(shown)
