import threading

from playwright.sync_api import expect
from support.drafts import LIGHTHOUSE, SCHOOL, replies
from support.fake_service import streamed
from support.helpers import eventually
from support.pages import button

from tallytale.play.authoring import world_check
from tallytale.yaml_worlds import explorer


def test_a_game_and_a_school_are_drafted_edited_and_played(app, hosted, monkeypatch):
    monkeypatch.setattr(world_check, "_MOST_PRESSES", 4)
    monkeypatch.setattr(explorer, "_FEWEST_MOVES", 40)
    never = threading.Event()
    hosted.replies += [*replies(LIGHTHOUSE[0]), streamed('{"clock": ', never)]
    app.get_by_role("button", name="Describe your own").click()
    app.get_by_label("A game with its own rules").check()
    expect(button(app, "Write it")).to_be_disabled()
    app.get_by_role("textbox", name="Description").fill("A <b>lighthouse</b> in 1890")
    expect(app.locator(".draft-cost")).to_contain_text("Calls: 3")
    button(app, "Write it").click()
    expect(app.get_by_role("dialog")).to_contain_text("Writing: The rules")
    eventually(lambda: len(hosted.requests) == 2)
    button(app, "Stop").click()
    expect(button(app, "Go on")).to_be_visible()
    never.set()

    app.reload()
    hosted.replies += replies(*LIGHTHOUSE[1:])
    app.get_by_role("button", name="A <b>lighthouse</b> in 1890").click()
    expect(app.locator(".draft-cost")).to_contain_text("Calls: 2")
    button(app, "Go on").click()
    source = app.get_by_label("world.yaml")
    text = source.input_value()
    source.fill(text.replace("flame -= 1", "flam -= 1"))
    button(app, "Play").click()
    expect(app.get_by_role("alert")).to_contain_text("world.yaml:")
    source.fill(text.replace("212 steps", "99 steps"))
    button(app, "Check").click()
    button(app, "Play").click()
    button(app, "Begin").click()
    expect(app.locator(".turn")).to_contain_text("The stair has 99 steps.")

    hosted.replies += replies(*SCHOOL)
    app.get_by_role("link", name="Library").click()
    app.locator(".world").first.click()
    button(app, "From a description").click()
    app.get_by_role("textbox", name="Description").fill("A school in the Andes")
    button(app, "Write it").click()
    button(app, "Look it over").click()
    expect(app.locator(".setting-editor")).to_contain_text("Colegio del Cielo")
    button(app, "Save").click()
    expect(app.get_by_role("radio", name="Colegio del Cielo")).to_be_checked()
    button(app, "Begin").click()
    expect(app.locator(".turn")).to_contain_text("The air is thin.")
