import threading

from playwright.sync_api import expect
from support.fake_service import failure, streamed
from support.pages import button

WATCH_BUBBLES = """
window.seen = new Set();
new MutationObserver(() => document.querySelectorAll(".said").forEach((each) => seen.add(each.textContent)))
  .observe(document.body, { childList: true, subtree: true, characterData: true });
"""


def make(page, name, persona):
    button(page, "New character").click()
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_role("textbox", name="Persona").fill(persona)
    button(page, "Save").click()
    expect(button(page, name)).to_have_attribute("aria-pressed", "true")


def test_a_player_makes_a_group_and_chats(app, hosted):
    page = app
    page.locator(".world", has_text="Group Chat").click()
    page.get_by_label("My own").check()
    make(page, "Mira", "A beekeeper.")
    make(page, "Milo", "A baker.")
    button(page, "Odile").click()
    page.get_by_label("Group name").fill("Allotment")
    button(page, "Begin").click()
    expect(page.get_by_role("heading", name="Allotment")).to_be_visible()
    expect(page.locator(".member strong")).to_have_text(["Mira", "Milo", "Odile"])
    page.evaluate(WATCH_BUBBLES)

    box, bubbles = page.get_by_label("Message, or @ someone"), page.locator(".bubble")
    box.press_sequentially("Hi @mi")
    expect(page.get_by_role("option")).to_have_text(["MMira", "MMilo"])
    box.press("ArrowDown")
    box.press("Enter")
    expect(box).to_have_value("Hi @Milo ")
    box.press_sequentially("@")
    page.get_by_role("option", name="Odile").click()
    box.press_sequentially("@Mira")
    milo, odile = threading.Event(), threading.Event()
    hosted.replies += [streamed(milo, "Milo: Bread is up.\nMira: Lovely."), streamed("<CTRL:NO_", odile, "REPLY>")]
    hosted.replies += [failure(401, "no"), "The bees are asleep."]
    box.press("Enter")
    expect(page.locator(".typing")).to_have_text("Milo is typing…")
    expect(bubbles).to_have_count(0)
    milo.set()
    expect(page.locator(".typing")).to_have_text("Odile is typing…")
    odile.set()
    button(page, "Ask Mira again").click()
    expect(bubbles).to_have_text(["Bread is up.", "The bees are asleep."])
    assert len(hosted.requests) == 4
    assert [text for text in page.evaluate("[...seen]") if any(bad in text for bad in ("<", "Odile", "Lovely"))] == []

    hosted.replies += ["Buns, then.", "Eaten?", "Buzz."]
    button(page, "Reroll").click()
    expect(bubbles).to_have_text(["Buns, then.", "Eaten?", "Buzz."])

    button(page, "Remove: Odile").click()
    expect(page.locator(".turn").last).to_contain_text("Odile left the group")
    button(page, "Add a member").click()
    button(page, "Wren").click()
    button(page, "Add to the group").click()
    expect(page.locator(".member:not(.gone) strong")).to_have_text(["Mira", "Milo", "Wren"])
    page.locator(".turn").first.hover()
    page.locator(".turn").first.get_by_role("button", name="Rewind to here").click()
    expect(bubbles).to_have_count(0)
    expect(page.locator(".member:not(.gone) strong")).to_have_text(["Mira", "Milo", "Odile"])

    page.get_by_role("link", name="Library").click()
    page.locator(".world", has_text="Group Chat").click()
    button(page, "Edit: Mira").click()
    button(page.get_by_role("dialog", name="Mira"), "Delete").click()
    expect(button(page, "Mira")).to_have_count(0)
    expect(button(page, "Milo")).to_have_attribute("aria-pressed", "false")
