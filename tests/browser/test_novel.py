from playwright.sync_api import expect
from support.books import EN, chapters, notes
from support.pages import button, send, tab
from support.server import serving

from tallytale import Engine, ScriptedModel

NOTES = notes(
    {"name": "Ann Reed", "role": "a carrier's daughter"},
    {"name": "Mr. Hale", "role": "a seedsman", "looks": "tall", "hides": ["He waters the clover seed"]},
    place="the door",
    present=["Ann Reed", "Mr. Hale"],
)


def test_from_a_dropped_book_to_a_turn_and_back_again(home, page, tmp_path):
    (book := tmp_path / "Seed.txt").write_bytes(chapters(["Chapter 1", "Chapter 2", "Chapter 3"], EN).encode("utf-16"))
    model = ScriptedModel({"reader": [NOTES], "narrator": ["Mr. Hale looks up. You blush."]})
    card = page.locator(".story-card")
    with serving(home, model=model) as address:
        page.goto(address)
        page.locator(".import input").set_input_files(book)
        expect(card).to_contain_text("utf-16")
        expect(page.get_by_label("What do you do?")).to_have_count(0)
        card.get_by_label("Enter at").select_option(label="Chapter 3")
        button(page, "See the cost").click()
        expect(card).to_contain_text("Calls: 1.")
        button(page, "Read it all").click()

        expect(card).to_contain_text("a seedsman")
        button(page, "Mr. Hale").click()
        card.get_by_label("Who they are").fill("a corn merchant")
        card.get_by_label("Looks").fill("")
        button(page, "Save").click()
        expect(card).to_contain_text("a corn merchant")
        button(page, "Choose a role").click()
        button(page, "Play Ann Reed").click()

        expect(page.locator(".turn").last).to_contain_text("You are Ann Reed")
        send(page, "I ask for clover.")
        expect(page.locator(".turn").last).to_contain_text("Turn 1")
        expect(page.locator(".turn").last.locator("h4")).to_have_text(["[World Response]", "[Your Situation]"])
        tab(page, "Cast")
        expect(page.locator(".row", has_text="Mr. Hale").first.locator(".detail")).to_have_text("a corn merchant")
        button(page, "Journal").click()
        tab(page, "Search")
        page.get_by_role("searchbox").fill("seeds")
        page.keyboard.press("Enter")
        expect(page.locator(".hit", has_text="Chapter 1")).to_contain_text("weighing out seed")
        page.keyboard.press("Escape")
        expect(page.locator(".recap")).to_have_count(0)
        page.reload()
        expect(page.locator(".recap")).to_contain_text("Previously: Mr. Hale looks up.")
        assert [word for word in ("blush", "waters") if word in page.content()] == []


def test_a_book_chosen_in_the_form_takes_its_options_and_a_typed_encoding(home, page, tmp_path):
    (book := tmp_path / "Seed.txt").write_bytes(chapters(["Chapter 1", "Chapter 2"], EN).encode("utf-32-be"))
    with serving(home, model=ScriptedModel()) as address, Engine(home) as engine:
        page.goto(address)
        page.locator(".world", has_text="Into the Book").click()
        page.get_by_label("No check").check()
        page.get_by_label("Choose a book").set_input_files(book)
        expect(page.get_by_text("Nothing was imported")).to_be_visible()
        page.get_by_label("Another encoding").fill("utf-32-be")
        button(page, "Read").click()
        expect(page.locator(".story-card")).to_contain_text("utf-32-be")
        assert engine.open_game(engine.saves()[0].id).state()["guard"] == "off"
