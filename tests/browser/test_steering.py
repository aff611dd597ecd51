"""The steering controls, and the words that the message box must never lose."""

import json
import threading

from playwright.sync_api import expect
from support.fake_service import failure, streamed
from support.helpers import eventually, game_data
from support.pages import begin, button, open_app, send

NOTHING = game_data()


def last_prompt(service):
    return json.dumps(service.requests[-1]["messages"])


def test_a_note_an_aside_a_drafted_line_and_a_finished_reply(app, hosted):
    begin(app)
    box, prose = app.get_by_label("What do you do?"), app.locator(".head .prose")
    hosted.replies += [f"She says yes.{NOTHING}", failure(400, "No."), f"She says no.{NOTHING}"]
    send(app, "I ask her.")
    button(app, "Reroll with a note").click()
    app.keyboard.type("Shorter, and she refuses.")
    app.keyboard.press("Enter")
    expect(app.locator(".failed")).to_contain_text("Your note: Shorter, and she refuses.")
    app.reload()
    button(app, "Try again").click()
    expect(prose).to_have_text("She says no.")
    assert "she refuses" in last_prompt(hosted)

    hosted.replies += ["The class monitor.", failure(400, "Too busy."), "Will do."]
    send(app, "((Who is she?))")
    expect(app.locator("details.out-of-character")).to_contain_text("The class monitor.")
    expect(app.locator(".directions")).to_have_count(0)
    button(app, "Aside").click()
    app.keyboard.type("Make it rain.")
    app.keyboard.press("Enter")
    expect(app.get_by_role("alert")).to_contain_text("Too busy")
    app.reload()
    expect(app.get_by_label("Ask or direct, out of character")).to_have_value("Make it rain.")
    button(app, "Send").click()
    button(app, "Drop this direction").click()
    button(app, "Undo").click()
    expect(app.locator(".directions")).to_contain_text("Make it rain.")
    expect(app.locator(".turn")).to_have_count(2)

    never = threading.Event()
    hosted.replies += [streamed("I", never), "I offer her lunch.", "I buy her bread."]
    box.fill("be kind")
    box.press("Alt+w")
    eventually(lambda: len(hosted.replies) == 2)
    button(app, "Stop").click()
    expect(box).to_have_value("be kind")
    button(app, "Write for me").click()
    expect(box).to_have_value("I offer her lunch.")
    button(app, "Another").click()
    expect(box).to_have_value("I buy her bread.")
    assert "be kind" in last_prompt(hosted)
    app.locator(".desk").get_by_role("button", name="Undo").click()
    expect(box).to_have_value("be kind")

    paid = game_data(delta={"player.money": -150})
    hosted.replies += [streamed("You pay for the", never), f"for the bread.{paid}"]
    send(app, "I buy bread. (OOC: no queue)")
    expect(app.locator(".live .prose")).to_have_text("You pay for the")
    assert all(each in last_prompt(hosted) for each in ("Make it rain.", "no queue"))
    button(app, "Stop").click()
    button(app, "Continue").click()
    expect(prose).to_have_text("You pay for the bread.")
    expect(app.locator(".head .words")).to_have_text("You: I buy bread.")
    expect(app.locator(".pinned")).to_contain_text("¥4,850")
    expect(app.locator(".turn")).to_have_count(3)
    expect(app.locator(".directions")).to_have_count(0)
    never.set()


def test_words_outlive_a_failed_turn_a_second_press_stops_nothing_and_forward_keeps_the_branch(app, hosted):
    begin(app)
    box, prose = app.get_by_label("What do you do?"), app.locator(".head .prose")
    hosted.replies.append(failure(400, "No."))
    send(app, "A long speech.")
    expect(app.locator(".failed")).to_be_visible()
    open_app(app, "Map")
    hosted.replies.append(f"You arrive.{NOTHING}")
    app.locator(".spot", has_text="Cafeteria").click()
    expect(app.locator(".pinned")).to_contain_text("Cafeteria")
    expect(box).to_have_value("A long speech.")

    gate = threading.Event()
    hosted.replies.clear()
    hosted.replies += [streamed("They ", gate, f"listen.{NOTHING}"), failure(400, "No."), f"They clap.{NOTHING}"]
    button(app, "Send").dblclick(delay=80)
    expect(button(app, "Stop")).to_be_visible()
    box.press("Enter")
    gate.set()
    expect(prose).to_have_text("They listen.")
    expect(app.locator(".unfinished")).to_have_count(0)

    send(app, "A second speech.")
    expect(app.locator(".failed")).to_be_visible()
    send(app, "I bow.")
    expect(prose).to_have_text("They clap.")
    button(app, "Put them in the box").click()
    expect(box).to_have_value("A second speech.")

    hosted.replies.append(f"They boo.{NOTHING}")
    button(app, "Reroll").click()
    expect(prose).to_have_text("They boo.")
    button(app, "Previous version").click()
    expect(prose).to_have_text("They clap.")
    button(app, "Rewind to here").first.click()
    button(app, "Return to the latest turn").click()
    expect(prose).to_have_text("They clap.")
