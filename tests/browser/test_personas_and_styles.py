"""Personas and styles: kept in the library, chosen at New game, and changed in a save."""

import json

from playwright.sync_api import expect
from support.pages import button, send, tab


def field(page, label):
    return page.locator("dialog").last.get_by_label(label)


def test_from_the_library_to_the_narrator(app, hosted):
    button(app, "New persona").click()
    field(app, "Your name").fill("Kat")
    field(app, "About you").fill("A ferry pilot.")
    app.keyboard.press("Escape")
    button(app, "New persona").click()
    expect(field(app, "About you")).to_have_value("A ferry pilot.")
    button(app, "Save").click()
    button(app, "Edit: Kat").click()
    field(app, "Your name").fill("Kit")
    button(app, "Save").click()
    button(app, "Make default: Kit").click()
    button(app, "Delete: Kit").click()
    expect(button(app, "Edit: Kit")).to_have_count(0)
    button(app, "Undo").click()
    expect(button(app, "Default: Kit")).to_have_attribute("aria-pressed", "true")

    button(app, "New style").click()
    field(app, "Length").select_option("Short")
    app.get_by_text("Sampling").click()
    field(app, "Temperature").press_sequentially("0.05")
    button(app, "Save").click()
    expect(app.get_by_role("alert")).to_contain_text("needs a name")
    field(app, "Name").fill("Terse")
    button(app, "Save").click()
    expect(button(app, "Edit: Terse")).to_contain_text("Short")

    app.locator(".world", has_text="Tianhua Academy").click()
    expect(field(app, "Your name")).to_have_value("Kit")
    field(app, "Style").select_option("Terse")
    button(app, "Begin").click()
    expect(app.locator(".turn")).to_contain_text("You must be Kit")
    hosted.replies.extend(["A bell.[GAME_DATA]{}[/GAME_DATA]", "I saw a bird.[GAME_DATA]{}[/GAME_DATA]"])
    send(app, "I wait.")
    expect(app.get_by_text("A bell.", exact=True)).to_be_visible()
    assert hosted.requests[0]["temperature"] == 0.05
    assert all(each in json.dumps(hosted.requests[0]) for each in ("one short paragraph", "A ferry pilot."))

    button(app, "Style").click()
    field(app, "Person").select_option("First person")
    field(app, "In your own words").fill("No similes.")
    field(app, "Start from").select_option("World’s own")
    field(app, "Start from").select_option("This save’s own")
    app.keyboard.press("Escape")
    button(app, "Style").click()
    expect(field(app, "In your own words")).to_have_value("No similes.")
    app.get_by_text("Use it in other saves too").click()
    button(app, "Replace “Terse” in the library").click()
    expect(button(app, "Keep in the library")).to_be_disabled()
    button(app, "Save").click()
    expect(app.locator("dialog")).to_have_count(0)

    button(app, "Journal").click()
    tab(app, "Settings")
    expect(app.locator(".style-line")).to_contain_text("Short · First person · No similes.")
    field(app, "About you").fill("A cook.")
    field(app, "Author").fill("Rain is coming.")
    tab(app, "Search")
    app.keyboard.press("Escape")
    button(app, "Journal").click()
    tab(app, "Settings")
    expect(field(app, "About you")).to_have_value("A cook.")
    button(app, "Save").click()
    expect(button(app, "Save")).to_be_disabled()
    app.keyboard.press("Escape")
    send(app, "I look up.")
    expect(app.get_by_text("I saw a bird.", exact=True)).to_be_visible()
    told = json.dumps(hosted.requests[-1])
    assert all(each in told for each in ("first person", "No similes.", "A cook.", "Rain is coming."))
    assert "second person" not in told
