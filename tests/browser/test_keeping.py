"""Nothing that a player made is lost: not to a press, a closed dialog, another tab, a reroll or Back."""

import json

import pytest
from playwright.sync_api import expect
from support.books import EN, chapters, notes
from support.internals import session_of
from support.pages import button, tab
from support.server import serving

from tallytale import Engine, ScriptedModel
from tallytale.core.lore import LoreEntry


@pytest.fixture
def game(engine, script):
    game = engine.new_game("freeform", setup={"greeting": "It opens."})
    script.load([f"Heron {number} stands by the lighthouse." for number in range(1, 53)])
    for _ in range(52):
        game.say("Wait.")
    engine.wait()
    with session_of(game).tree.changing_notes() as stored:
        stored.lore = [LoreEntry(title=f"Entry {number}", content=f"Sand {number}.") for number in range(70)]
    return game


@pytest.fixture
def story(home, game, script, page):
    with serving(home, model=script) as address:
        page.goto(address)
        page.locator(".saves a").click()
        expect(page.locator(".head")).to_be_visible()
        yield page


def journal(page, name):
    button(page, "Journal").click()
    tab(page.get_by_role("dialog"), name)


def add_pin(page, text):
    page.get_by_role("dialog").get_by_label("Pin a fact").fill(text)
    button(page, "Add").click()
    expect(page.locator(".pin").last).to_contain_text(text)


def test_pins_search_and_back(story, script):
    pins, dialogs = story.locator(".pin .told:visible"), story.get_by_role("dialog")
    journal(story, "Memory")
    other = story.context.new_page()
    other.goto(story.url)
    journal(other, "Memory")
    add_pin(other, "From one tab.")
    other.close()
    add_pin(story, "From the other.")
    expect(pins).to_have_text(["From one tab.", "From the other."])
    for left in (1, 0):
        button(story, "Remove").first.click()
        expect(pins).to_have_count(left)
    for back in (1, 2):
        button(story, "Undo").click()
        expect(pins).to_have_count(back)
    expect(pins).to_have_text(["From one tab.", "From the other."])

    dialogs.get_by_label("Pin a fact").fill("Half a thou")
    tab(dialogs, "Search")
    story.get_by_role("searchbox").fill("ghthou")
    story.keyboard.press("Enter")
    expect(dialogs).to_contain_text("Turns that match: 52")
    button(story, "Show more (2 left)").click()
    expect(story.locator(".hit mark")).to_have_text(["ghthou"] * 52)
    button(dialogs, "Pin a fact").first.click()
    story.get_by_role("textbox", name="Pinned facts").fill("The heron is number 52.")
    story.evaluate("history.back()")
    expect(dialogs).to_have_count(1)
    button(dialogs, "Pin a fact").first.click()
    expect(story.get_by_role("note")).to_contain_text("your unsaved draft")
    button(story, "Save").click()
    expect(dialogs).to_have_count(1)
    story.evaluate("history.back()")
    expect(dialogs).to_have_count(0)
    expect(story.locator(".head")).to_contain_text("Heron 52")

    def reroll(choice, reply):
        script.load([reply])
        button(story, "Reroll").click()
        expect(dialogs).to_contain_text("The heron is number 52.")
        story.locator(".option", has_text=choice).click()
        expect(story.locator(".head")).to_contain_text(reply)

    button(story, "Reroll").click()
    expect(dialogs).to_contain_text("The heron is number 52.")
    story.keyboard.press("Escape")
    expect(story.locator(".toast")).to_contain_text("Nothing was replaced")
    reroll("Leave them behind", "A crane.")
    journal(story, "Memory")
    expect(dialogs.get_by_label("Pin a fact")).to_have_value("Half a thou")
    story.get_by_text("Pinned on other branches (1)").click()
    expect(button(story, "Keep on every branch")).to_be_visible()
    story.keyboard.press("Escape")
    story.locator(".alternatives button").first.click()
    expect(story.locator(".head")).to_contain_text("Heron 52")
    reroll("Keep them", "An egret.")
    journal(story, "Memory")
    expect(pins).to_have_text(["From one tab.", "From the other.", "The heron is number 52."])
    story.keyboard.press("Escape")
    expect(dialogs).to_have_count(0)
    story.evaluate("history.back()")
    expect(story.locator(".saves")).to_be_visible()


def test_lore_is_paged_searched_undone_and_keeps_its_drafts(story, game):
    cards, content = story.locator("article.card strong"), story.get_by_label("Content")

    def elsewhere(text):
        with session_of(game).tree.changing_notes() as stored:
            stored.lore[65].content = text

    def edit_65():
        story.get_by_label("Find an entry").fill("entry 65")
        expect(cards).to_have_count(1)
        button(story.get_by_role("dialog"), "Edit").click()

    journal(story, "Lore")
    button(story, "Next page").first.click()
    expect(story.locator(".pager").first).to_contain_text("31–60 of 70")
    button(story, "Remove").first.click()
    expect(cards.first).to_contain_text("Entry 31")
    button(story, "Undo").click()
    expect(cards.first).to_contain_text("Entry 30")

    edit_65()
    content.fill("My words.")
    story.keyboard.press("Escape")
    elsewhere("Newer words.")
    story.reload()
    journal(story, "Lore")
    edit_65()
    expect(content).to_have_value("My words.")
    expect(story.get_by_role("note")).to_contain_text("What is saved has changed")
    button(story, "Drop my draft").click()
    expect(content).to_have_value("Newer words.")
    button(story, "Undo").click()
    button(story, "Keep my draft").click()
    elsewhere("Newest words.")
    button(story, "Save").click()
    expect(story.get_by_role("alert")).to_contain_text("perhaps in another tab")
    button(story, "Save as a new entry").click()
    expect(story.locator("article.card").last).to_contain_text("My words.")
    lore = session_of(game).tree.save().notes.lore
    assert (len(lore), lore[30].title, lore[65].content) == (71, "Entry 30", "Newest words.")

    tab(story.get_by_role("dialog"), "Inspector")
    story.locator(".sections summary", has_text="Rules").click()
    button(story, "Override").click()
    story.get_by_label("Narrator · Rules").fill("Speak in rhyme.")
    button(story, "Save").click()
    button(story, "Narrator · Rules").click()
    button(story, "Restore").click()
    expect(button(story, "Narrator · Rules")).to_have_count(0)
    button(story, "Undo").click()
    expect(button(story, "Narrator · Rules")).to_be_visible()


def test_a_novels_forms_keep_what_was_typed(home, page):
    people = notes({"name": "Ann Reed", "role": "a carrier"}, {"name": "Mr. Hale", "role": "a seedsman"})
    model = ScriptedModel({"reader": [people, json.dumps({"fits": False, "reason": "Nobody flies here."})]})
    with Engine(home, model=model) as engine:
        game = engine.new_game("novel", setup={"passage": chapters(["Chapter 1", "Chapter 2"], EN)})
        for action in ("enter", "read"):
            game.do({"action": action})
    card, role = page.locator(".story-card"), page.get_by_label("Who they are")
    with serving(home, model=model) as address:
        page.goto(f"{address}/#/play/{game.id}")
        button(page, "Ann Reed").click()
        role.fill("a miller")
        button(page, "Mr. Hale").click()
        role.fill("a corn merchant")
        button(page, "Save").click()
        expect(card).to_contain_text("a corn merchant")
        expect(page.locator(".has-draft")).to_have_text(["Ann Reed"])
        button(page, "Ann Reed").click()
        expect(role).to_have_value("a miller")
        button(page, "Save").click()
        expect(card).to_contain_text("a miller")
        expect(page.locator(".has-draft")).to_have_count(0)

        button(page, "Choose a role").click()
        card.get_by_role("button", name="Someone new").click()
        card.get_by_role("textbox").nth(0).fill("Pip")
        card.get_by_role("textbox").nth(1).fill("A boy who can fly.")
        card.locator(".style-positive").last.click()
        expect(page.locator(".story")).to_contain_text("Nobody flies here.")
        expect(card.get_by_role("textbox").nth(1)).to_have_value("A boy who can fly.")
        page.reload()
        expect(card.get_by_role("textbox").nth(1)).to_have_value("A boy who can fly.")


def test_what_is_deleted_in_the_library_and_a_group_comes_back(app, hosted):
    app.get_by_role("button", name="Describe your own").click()
    app.get_by_role("textbox", name="Description").fill("A school at sea")
    app.keyboard.press("Escape")
    app.get_by_role("button", name="Describe your own").click()
    expect(app.get_by_role("textbox", name="Description")).to_have_value("A school at sea")
    button(app, "Write it").click()
    button(app, "Discard").click()
    draft = app.get_by_role("button", name="A school at sea")
    expect(draft).to_have_count(0)
    button(app, "Undo").click()
    expect(draft).to_be_visible()

    app.locator(".world", has_text="Group Chat").click()
    button(app, "New character").click()
    app.get_by_label("Name", exact=True).fill("Mira")
    app.keyboard.press("Escape")
    button(app, "New character").click()
    button(app, "Save").click()
    button(app, "Edit: Mira").click()
    button(app, "Delete").click()
    expect(button(app, "Mira")).to_have_count(0)
    button(app, "Undo").click()
    expect(button(app, "Mira")).to_be_visible()
    button(app, "Begin").click()

    present = app.locator(".member:not(.gone)")
    expect(present.first).to_be_visible()
    before = present.count()
    app.get_by_role("button", name="Remove: ").first.click()
    expect(present).to_have_count(before - 1)
    button(app, "Undo").click()
    expect(present).to_have_count(before)


def test_no_password_is_kept(home, page):
    with Engine(home) as engine:
        save = engine.new_game("quiz", setup={"password": "a long secret"}).id
    with serving(home) as address:
        page.goto(f"{address}/#/play/{save}")
        button(page, "🔒 Parents").click()
        page.get_by_label("Parent's password").fill("a long secret")
        page.keyboard.press("Enter")
        button(page, "Give or take minutes").click()
        page.get_by_label("Minutes (a minus sign takes them)").fill("4321")
        kept = page.evaluate("JSON.stringify(localStorage)")
        assert ("4321" in kept, "secret" in kept) == (True, False)


def test_a_settings_row_comes_back(app):
    app.locator(".world", has_text="Tianhua Academy").click()
    app.get_by_role("button", name="Edit: ").click()
    app.locator(".setting-files > button", has_text="Events").click()
    rows = app.locator(".setting-file").get_by_role("button", name="Remove")
    expect(rows.first).to_be_visible()
    before = rows.count()
    rows.last.click()
    expect(rows).to_have_count(before - 1)
    button(app, "Undo").click()
    expect(rows).to_have_count(before)
