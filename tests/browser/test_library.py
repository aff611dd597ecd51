import base64
import re

from playwright.sync_api import expect
from support import tavern
from support.authoring import tutorial_files, write_world
from support.helpers import delta, eventually, patch, tallytale
from support.pages import begin, button, send, tab


def drop(page, **files):
    script = """(files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(files))
            dataTransfer.items.add(new File([Uint8Array.from(atob(text), (char) => char.charCodeAt(0))], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    page.locator(".world").first.wait_for()
    page.evaluate(script, {name.replace("_", "."): base64.b64encode(data).decode() for name, data in files.items()})


def test_a_dropped_card_plays_at_once_and_joins_a_group(app, hosted):
    app.get_by_label("Your name in the cards").fill("Ann")
    drop(app, wen_png=tavern.png(tavern.text_chunk(tavern.card())))
    expect(app.get_by_role("dialog")).to_contain_text("Scripts, which are never run: regex_scripts")
    button(app, "Done").click()
    expect(app.locator(".turn")).to_contain_text("Wen waves to Ann.")
    eventually(lambda: app.locator(".bar img").evaluate("image => image.naturalWidth") == 40)
    app.locator(".alternatives button").last.click()
    expect(app.locator(".turn")).to_contain_text("A storm.")
    hosted.replies += ["She takes three.", patch(delta("/旅人/铜钱", -3))]
    send(app, "I pay for the ferry.")
    expect(app.locator(".changed", has_text="铜钱")).to_contain_text("7")
    assert "ferry is the Teal" in str(hosted.requests[0])

    app.get_by_role("link", name="Library").click()
    app.locator(".world", has_text="Group Chat").click()
    button(app, "Wen").click()
    button(app, "Begin").click()
    hosted.replies.append("All aboard.")
    app.locator("textarea").fill("Hello @Wen, are we off?")
    app.keyboard.press("Enter")
    expect(app.locator(".said", has_text="All aboard.").locator("img")).to_be_visible()


def test_many_files_and_a_lorebook_for_campus(app):
    drop(app, chat_jsonl=tavern.chat(), plain_png=tavern.png(), wen_charx=tavern.charx())
    for words in ("This is a plain picture", "The card and lore of the save “Wen”", "example.invalid"):
        expect(app.get_by_role("dialog")).to_contain_text(words)
    button(app, "Done").click()
    expect(app.locator(".saves li")).to_have_count(2)
    begin(app)
    button(app, "Journal").click()
    tab(app, "Lore")
    book = tavern.as_json(
        tavern.world_file({"comment": "[Event] Kites", "content": "k|Kites|festival|1|Up.", "disable": True})
    )
    app.get_by_label("Import a lorebook").set_input_files({"name": "b.json", "mimeType": "text/plain", "buffer": book})
    button(app, "Done").click()
    expect(app.locator("article.card")).to_contain_text("[Event] Kites")


def test_an_authors_edits_show_while_playing(app, tmp_path):
    text = tutorial_files()["stall/world.yaml"].replace("    minutes: 15\n  serve", "    narrated: false\n  serve")
    assert tallytale("import", write_world(tmp_path / "stall", text)).returncode == 0
    app.reload()
    begin(app, "The Noodle Stall")
    button(app, "Stoke the fire").click()
    expect(app.locator(".turn").last).to_contain_text("Fire +4")
    write_world(tmp_path / "stall", text.replace("fire += 4", "fier += 4"))
    expect(app.locator(".problem")).to_contain_text("Did you mean “fire”")
    write_world(tmp_path / "stall", text.replace("Stoke the fire", "Fan the coals").replace("fire += 4", "fire += 5"))
    button(app, "Fan the coals").click()
    expect(app.locator(".turn").last).to_contain_text("Fire +5")


def test_a_deleted_save_comes_back_until_it_is_erased(app):
    begin(app, "Open Story")
    app.get_by_role("link", name="Library").click()
    for action in ("Bring back", "Erase"):
        button(app, "Delete").click()
        app.get_by_text("Deleted saves (1)").click()
        button(app, action).click()
    button(app, "Erase for good").click()
    expect(app.locator(".deleted, .saves li")).to_have_count(0)


def test_a_world_with_a_known_id_is_asked_about(app):
    for title in ("Lamp", "Mine"):
        file = {"name": "world.yaml", "mimeType": "text/yaml", "buffer": f"id: toy\ntitle: {title}".encode()}
        app.locator("input[type=file]").set_input_files(file)
        if title == "Mine":
            expect(app.get_by_text("already has a world with this id, “Lamp”")).to_be_visible()
            button(app, "Another game: keep both").click()
        expect(app.locator("h1")).to_have_text(title)
        button(app, "Done").click()
        app.get_by_role("link", name="Library").click()
    expect(app.locator(".world", has_text=re.compile("Lamp|Mine"))).to_have_count(2)
