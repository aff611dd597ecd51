"""The state editor, edits to turns, and summaries that the player wrote."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from support.helpers import game_data
from support.internals import session_of
from support.pages import button, open_app
from support.server import serving
from support.state_editor import find, open_state, review, unfold

from tallytale import Engine
from tallytale.core.correction import Correction
from tallytale.store.records import Move

FRIEND = "Xu Zhixia"


@pytest.fixture
def playing(home, script, page):
    @contextmanager
    def play(world, moves=lambda game: None, **options):
        with Engine(home, model=script) as engine:
            game = engine.new_game(world, lang="en", seed=1, **options)
            moves(game)
            engine.wait()
        with serving(home, model=script) as address:
            page.goto(f"{address}/#/play/{game.id}")
            yield lambda: page.request.get(f"{address}/api/saves/{game.id}/state").json()["state"]

    return play


def told(prose, **modules):
    return f"{prose}{game_data(**modules)}<minor_summary>In short: {prose[:9]}</minor_summary>"


def paste(box, text):
    """In one step, where `fill` takes a step for each line."""
    box.evaluate("(box, text) => { box.value = text; box.dispatchEvent(new Event('input')); }", text)


def save(page):
    turns = page.locator(".turn").count()
    review(page).get_by_role("button", name="Save").click()
    expect(page.locator(".turn")).to_have_count(turns + 1)


def edit(page, turn):
    turn.hover()
    turn.get_by_role("button", name="Edit").click()
    return page.get_by_role("dialog")


def test_campus_is_edited_in_words_with_pickers_and_the_draft_survives(playing, page):
    with playing("campus") as state:
        open_state(page)
        assert page.locator(".state-editor :is(input, select)").count() == 1
        you = unfold(page, "You")
        you.get_by_label("Health", exact=True).fill("900")
        expect(page.get_by_role("alert")).to_have_text("“You › Health” must be from 0 to 100.")
        expect(page.get_by_role("button", name="Review changes")).to_be_disabled()
        you.get_by_label("Health", exact=True).fill("４０")
        you.get_by_label("Money").fill("¥1,200")
        you.get_by_label("Place").select_option(label="Library")
        bag = unfold(page, "You", "Bag")
        bag.get_by_role("combobox", name="New in Bag").select_option(label="Milk")
        bag.get_by_role("button", name="Add: New in Bag").click()
        bag.get_by_role("group", name="Milk").get_by_label("Count").fill("2")
        find(page, "date and time")
        page.get_by_label("Date and time").fill("2025-04-08T08:30")
        find(page, "zhixia mood")
        page.get_by_label(f"People › {FRIEND} › Mood", exact=True).select_option(label="Happy")

        button(page, "Edit as JSON").click()
        source = page.get_by_label("JSON")
        typed = source.input_value().replace('"health": 40', '"health": 41')
        paste(source, typed[:-1])
        expect(page.get_by_role("alert")).to_contain_text("not valid JSON")
        page.keyboard.press("Escape")
        open_state(page)
        expect(source).to_have_value(typed[:-1])
        paste(source, typed)
        button(page, "Edit as fields").click()
        page.get_by_role("dialog").locator(".tabs button", has_text="Memory").click()
        page.reload()
        page.keyboard.press("Escape")
        open_state(page)

        changes = review(page)
        for line in ("You › Health100 → 41", "5,000 → 1,200", "→ Library", "You › Bag › MilkAdded", "Calm → Happy"):
            expect(changes).to_contain_text(line)
        expect(changes.locator(".foreseen")).to_contain_text("Health −59")
        changes.get_by_role("button", name=f"Undo: People › {FRIEND} › Mood").click()
        assert state()["player"]["money"] == 5000
        button(page, "Keep editing").click()
        save(page)
        now = state()
        assert [now["player"][key] for key in ("health", "money", "location")] == [41, 1200, "library"]
        assert (now["player"]["inventory"]["Milk"]["count"], now["time"]) == (2, "2025-04-08T08:30")

        open_state(page)
        expect(page.get_by_role("button", name="Review changes")).to_have_count(0)
        unfold(page, "You", "Bag").get_by_role("button", name="Remove: Milk").click()
        promises = unfold(page, "Facts, promises and belongings", "Promises and debts")
        promises.get_by_role("button", name="Add: Promises and debts").click()
        expect(page.get_by_role("alert")).to_contain_text("What” must be filled in")
        promises.get_by_label("What", exact=True).fill("Return the book")
        promises.get_by_label("Made by").select_option(label=FRIEND)
        promises.get_by_label("Due").fill("2025-04-10T18:00")
        save(page)
        assert "Milk" not in state()["player"]["inventory"]
        expect(page.locator(".head summary")).to_contain_text("Return the book")


def test_a_cards_variables_are_edited_under_their_own_names(playing, page):
    variables = {"好感度": [10, "how much she likes you"], "purse": {"gold": 5}, "log": ["met"], "a/b": True}
    with playing("freeform", setup={"greeting": "Hello.", "variables": variables, "trackers": True}) as state:
        open_state(page)
        expect(page.locator(".state-editor")).to_contain_text("how much she likes you")
        page.get_by_label("好感度", exact=True).press_sequentially("x")
        expect(page.get_by_role("alert")).to_have_text("“好感度” must be a number.")
        page.get_by_label("好感度", exact=True).fill("－１５０")
        page.get_by_label("a/b", exact=True).uncheck()
        purse = unfold(page, "purse")
        purse.get_by_label("Kind of a new entry").select_option(label="Number")
        purse.get_by_role("textbox", name="New in purse").fill("debt")
        page.keyboard.press("Enter")
        purse.get_by_label("debt", exact=True).select_text()
        purse.get_by_label("debt", exact=True).press_sequentially("-1,200")
        log = unfold(page, "log")
        log.get_by_role("button", name="Add: log").click()
        log.get_by_role("textbox", name="log 2").fill("parted")
        unfold(page, "Facts, promises and belongings").get_by_label("Time: Day").fill("3")
        save(page)
        now = state()
        assert now.pop("_trackers")["minutes"] == (2 * 24 + 8) * 60
        wanted = {"purse": {"gold": 5, "debt": -1200}, "log": ["met", "parted"], "a/b": False}
        assert now == wanted | {"好感度": [-150, "how much she likes you"]}


def test_both_sides_a_text_and_a_purchase_are_edited_and_the_books_follow(playing, page, script):
    def moves(game):
        fixes = [{"op": "set", "path": "/player/friends", "value": [FRIEND]}]
        session_of(game).begin(Move(correction=Correction(fixes=fixes)))()
        script.load({FRIEND: ["Sure."], "narrator": [told("You walk."), told("You pay."), told("You wave.")]})
        game.do({"action": "text", "to": FRIEND, "text": "Lunch?"})
        game.do({"action": "go", "place": "cafeteria"})
        game.do({"action": "buy", "item": "milk"})
        game.say("I wave.")

    with playing("campus", moves) as state:
        price = 5000 - state()["player"]["money"]
        dialog = edit(page, page.locator(".head"))
        dialog.get_by_label("Your words").fill("I bow.")
        dialog.get_by_label("Reply").fill("You bow.")
        page.keyboard.press("Escape")
        expect(edit(page, page.locator(".head")).get_by_label("Your words")).to_have_value("I bow.")
        dialog.locator(".option", has_text="Keep them").click()
        expect(page.locator(".head")).to_contain_text("I bow.You bow.")
        expect(page.locator(".head .alternatives")).to_have_text("2/2")

        edit(page, page.locator(".turn", has_text="Lunch?"))
        expect(dialog.get_by_label("Your message")).to_have_value("Lunch?")
        dialog.get_by_label("Your message").fill("Dinner?")
        dialog.get_by_label(FRIEND).fill("At six.")
        dialog.locator(".option", has_text="Make them follow").click()
        expect(page.locator(".turn", has_text="Dinner?")).to_contain_text("At six.")
        open_app(page, "Chats")
        page.locator(".phone").get_by_text(FRIEND).first.click()
        expect(page.locator(".phone")).to_contain_text("Dinner?")
        expect(page.locator(".phone")).to_contain_text("At six.")

        edit(page, page.locator(".turn", has_text="You pay."))
        dialog.get_by_label("Change it").check()
        dialog.get_by_label("How many").fill("３")
        expect(dialog.locator(".foreseen")).to_contain_text(f"−{2 * price}")
        dialog.locator(".option", has_text="Make them follow").click()
        expect(page.locator(".pinned")).to_contain_text(f"¥{5000 - 3 * price:,}")
        expect(page.locator(".turn", has_text="You pay.")).to_contain_text("3")
        edit(page, page.locator(".turn", has_text="You pay."))
        dialog.get_by_label("Take it back").check()
        dialog.get_by_label("Reply").fill("You think better of it.")
        dialog.locator(".option", has_text="Make them follow").click()
        expect(page.locator(".pinned")).to_contain_text("¥5,000")
        assert "Milk" not in state()["player"]["inventory"]
        expect(page.locator(".story")).to_contain_text("You think better of it.")
        expect(page.locator(".story")).to_contain_text("You bow.")


def test_later_turns_and_a_summary_of_ones_own_have_a_warning_and_a_way_back(playing, page, script):
    def moves(game):
        script.load([told(f"Hour {number} passes slowly by.") for number in range(4)])
        for number in range(4):
            game.say(f"Move {number}.")

    def go_ahead_and_come_back():
        expect(page.get_by_role("alert")).to_contain_text("The 2 turns after this one will stay behind")
        expect(page.locator(".turn")).to_have_count(5)
        script.load({"bookkeeper": ["{}"]})
        button(page, "Go ahead").click()
        expect(page.locator(".turn")).to_have_count(3)
        page.reload()
        expect(page.locator(".way-back")).to_contain_text("turn 4")
        button(page, "Go back there").click()
        expect(page.locator(".head")).to_contain_text("Hour 3")

    def summaries():
        button(page, "Journal").click()
        page.get_by_role("dialog").locator(".tabs button", has_text="Memory").click()
        return page.locator("article.card", has_text="Turn 2")

    with playing("campus", moves):
        second = page.locator(".turn").nth(2)
        second.locator("summary").click()
        button(page, "Run the bookkeeper again").click()
        go_ahead_and_come_back()
        edit(page, second).get_by_label("Reply").fill("Quite otherwise.")
        page.locator(".option", has_text="Redo the bookkeeping").click()
        go_ahead_and_come_back()

        card = summaries()
        card.get_by_role("button", name="Edit").click()
        card.get_by_role("textbox").fill("My own words.")
        page.keyboard.press("Escape")
        expect(summaries().get_by_role("textbox")).to_have_value("My own words.")
        card.get_by_role("button", name="Save").click()
        expect(card).to_contain_text("Yours")
        page.keyboard.press("Escape")
        edit(page, second).get_by_label("Reply").fill("An hour of rain passes slowly by.")
        page.locator(".option", has_text="Keep them").click()
        expect(second).to_contain_text("of rain")
        expect(summaries()).to_contain_text("My own words.You wrote this before")
        card.get_by_role("button", name="Write it again").click()
        expect(card).to_contain_text("Have the model write over it?")
        script.load({"summarizer": ["The model's."]})
        button(page, "Write over it").click()
        expect(card.locator(".told")).to_have_text("The model's.")
        button(page, "Put mine back").click()
        expect(card.locator(".told")).to_have_text("My own words.")
