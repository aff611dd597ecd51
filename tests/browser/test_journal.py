import re

import pytest
from playwright.sync_api import expect
from support.helpers import game_data
from support.pages import button, send
from support.server import serving

from tallytale import Engine


def told(prose, **modules):
    return f"{prose}{game_data(**modules)}<minor_summary>In short: {prose[:9]}</minor_summary>"


@pytest.fixture
def story(home, script, page):
    """Twelve turns of campus, the last of which paid ¥150 and had a move refused."""
    with Engine(home, model=script) as engine:
        game = engine.new_game("campus")
        replies = [
            told("You promise Zhixia the silver whistle."),
            *(told(f"Hour {n} passes slowly by.") for n in range(10)),
        ]
        script.load([*replies, told("You pay and leave.", delta={"player.money": -150}, location="Libary")])
        for number in range(12):
            game.say(f"Move {number}.")
        engine.wait()
    with serving(home, model=script) as address:
        page.goto(f"{address}/#/play/{game.id}")
        yield page


def journal(page, tab):
    button(page, "Journal").click()
    page.get_by_role("dialog").locator(".tabs button", has_text=tab).click()


def test_correcting_a_receipt(story):
    story.locator(".head summary").click()
    story.locator(".head dd", has_text="¥ −150").get_by_role("button").click()
    story.get_by_label("Money went down by").fill("100")
    button(story, "Apply").click()
    expect(story.locator(".pinned")).to_contain_text("¥4,900")
    story.locator("dd", has_text="Did you mean").get_by_role("button", name="Fix").click()
    expect(story.get_by_role("alert")).to_contain_text("no place called")
    button(story, "Edit the source").click()
    story.get_by_label("Source").fill('{"location": "library"}')
    button(story, "Apply").click()
    expect(story.locator(".pinned")).to_contain_text("Library")


def test_editing_asks_about_the_books_and_the_tree_keeps_every_version(story, script):
    def edit(text, choice):
        story.locator(".head").get_by_role("button", name="Edit").click()
        story.get_by_role("textbox", name="Reply").fill(text)
        story.locator(".option", has_text=choice).click()
        expect(story.locator(".head .prose")).to_have_text(text)

    edit("You pay gladly.", "Keep them")
    expect(story.locator(".pinned")).to_contain_text("¥4,850")
    script.load({"bookkeeper": ["{}"], "narrator": [told("And on it goes.")]})
    edit("You keep your money.", "Redo the bookkeeping")
    expect(story.locator(".pinned")).to_contain_text("¥5,000")
    button(story, "Continue").click()
    expect(story.locator(".head .prose")).to_have_text("And on it goes.")
    journal(story, "Branches")
    expect(story.locator(".tree li")).to_have_count(4)
    story.locator(".tree button", has_text="You pay gladly.").click()
    expect(story.locator(".alternatives")).to_have_text("2/3")
    for kind, x in (("pointerdown", 100), ("pointerup", 300)):
        story.locator(".head").dispatch_event(kind, {"pointerType": "touch", "clientX": x, "clientY": 10})
    expect(story.locator(".head .prose")).to_have_text("You pay and leave.")


def test_what_the_player_writes_in_the_journal_reaches_the_next_prompt(story, script):
    def turn_to(tab):
        story.get_by_role("dialog").locator(".tabs button", has_text=tab).click()

    story.get_by_label("What do you do?").fill("Where is the whistle?")
    journal(story, "Memory")
    story.get_by_role("dialog").get_by_label("Pin a fact").fill("I am left-handed.")
    button(story, "Add").click()
    story.locator("article.card").last.get_by_role("button", name="Edit").click()
    story.get_by_role("textbox", name="Minor").fill("My own summary.")
    button(story, "Save").click()
    expect(story.locator("article.card .told").last).to_have_text("My own summary.")
    turn_to("Search")
    story.get_by_role("searchbox").fill("whistle")
    story.keyboard.press("Enter")
    expect(story.locator(".hit mark")).to_have_text("whistle")
    turn_to("Lore")
    button(story, "New entry").click()
    for label, text in (
        ("Title", "Whistle"),
        ("Keys, separated", "flute, /whistl{1,2}e/"),
        ("Content", "It calls the cat."),
    ):
        story.get_by_label(label).fill(text)
    button(story, "Save").click()
    expect(story.locator("article.card")).to_contain_text("It calls the cat.")
    turn_to("Settings")
    story.get_by_label("Author's note").fill("Keep it short.")
    story.get_by_label("Suggest replies").check()
    button(story, "Save").click()
    expect(button(story, "Save")).to_be_disabled()
    turn_to("Inspector")
    for text in (
        "I am left-handed.",
        "My own summary.",
        "It calls the cat.",
        "Keep it short.",
        re.compile(r"Turn 1 matches: [\w, ]*whistl"),
    ):
        expect(story.locator(".sections")).to_contain_text(text)
    story.locator(".sections summary", has_text="Rules").click()
    button(story, "Override").click()
    story.get_by_label("Narrator · Rules").fill("Speak in rhyme.")
    button(story, "Save").click()
    expect(story.locator(".sections pre").first).to_have_text("Speak in rhyme.")
    story.keyboard.press("Escape")

    script.load(
        [told('It is here.<suggested_replies>["Blow it", "Hide it", "Ask"]</suggested_replies>'), told("Tweet.")]
    )
    send(story, "Where is the whistle?")
    button(story, "Blow it").click()
    expect(story.locator(".head")).to_contain_text("Blow itTweet.")


def test_a_save_is_exported_and_imported(story, tmp_path):
    story.get_by_role("link", name="Library").click()
    with story.expect_download() as download:
        button(story, "Export").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    (tmp_path / "notes.txt").write_text("hello", encoding="utf-8")
    story.get_by_label("Import a card").set_input_files([file, tmp_path / "notes.txt"])
    expect(story.locator(".report")).to_contain_text(["Imported “Tianhua Academy”.", "too little prose"])
    expect(story.locator(".saves li", has_text="Turn 12")).to_have_count(2)


def test_a_long_save_opens_at_its_end_and_loads_upwards(home, script, page):
    with Engine(home, model=script) as engine:
        game = engine.new_game("campus")
        for _ in range(70):
            game.do({"action": "wait", "minutes": 1})
    with serving(home, model=script) as address:
        page.goto(f"{address}/#/play/{game.id}")
        expect(page.locator(".head")).to_be_in_viewport()
        for count in (30, 60):
            expect(page.locator(".turn")).to_have_count(count)
            page.locator(".story").evaluate("story => story.scrollTo(0, 0)")
        expect(page.locator(".turn")).to_have_count(71)
        expect(page.locator(".turn").nth(11)).to_be_in_viewport()
