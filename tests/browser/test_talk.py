"""Mentions, lists, the calendar's dates, the header and previews, on a phone's screen."""

from playwright.sync_api import expect
from support.helpers import game_data
from support.pages import begin, button, open_app, send, tab

PHONE = {"width": 390, "height": 844}
WEATHER = "Thin drizzle off the river, turning to thunder by the late afternoon"
IS_WHOLE = """all => all.every((each) => each.getBoundingClientRect().right <= innerWidth
  && each.scrollWidth <= each.clientWidth && each.scrollHeight <= each.clientHeight + 1)"""


def told(prose, tags="", **block):
    return f"{prose}{tags}{game_data(**block)}<minor_summary>So.</minor_summary>"


def test_a_group_hears_who_is_meant_and_keeps_a_list(app, hosted):
    page = app
    page.locator(".world", has_text="Group Chat").click()
    page.get_by_label("My own").check()
    for name in ("Alba", "Al", "Cy Young", "Zoë"):
        button(page, "New character").click()
        page.get_by_label("Name", exact=True).fill(name)
        page.get_by_role("textbox", name="Persona").fill("A **keen** camper.")
        button(page, "Save").click()
        expect(button(page, name)).to_have_attribute("aria-pressed", "true")
    button(page, "Begin").click()
    expect(page.locator(".sketch").first).to_have_text("A keen camper.")
    page.set_viewport_size(PHONE)
    box, turns = page.get_by_label("Message, or @ someone"), page.locator(".turn:not(.live)")

    def say(words, *replies):
        before = turns.count()
        hosted.replies += replies
        box.fill(words)
        expect(button(page, "Send")).to_be_enabled()
        box.press("Enter")
        expect(turns).to_have_count(before + 1)
        return turns.last

    expect(say("@Alice are you there?")).to_contain_text("You can mention Alba, Al, Cy Young, Zoë")
    assert not hosted.requests
    expect(say("Hello @Al", "Here.")).not_to_contain_text("Alba")
    for typed, offered in (("@zoe", "Zoë"), ("@every", "everyone")):
        box.fill(typed)
        expect(page.get_by_role("option")).to_contain_text([offered])
    last = say("@Cy and @Zoe, who brings what?", "Right.\nAl: the tent\nAlba: the map", "**Good.** *Nods.*")
    expect(last.locator(".bubble")).to_contain_text(["Alba: the map", "Good. Nods."])
    expect(last).to_contain_text("Cy Young")
    # SHOT chat
    expect(say("@everyone ready?", "Yes.", "Yes.", "Yes.", "*Zoë **waves**.*").locator(".bubble")).to_have_count(4)
    page.get_by_role("link", name="Library").click()
    expect(page.locator(".last-line")).to_have_text("Zoë waves.")


def test_campus_shows_dates_weather_marks_and_likes(app, hosted):
    page, phone = app, app.locator(".phone")
    begin(page)
    page.set_viewport_size(PHONE)
    tags = '<add_friend name="Lu Yu" /><social_msg from="Lu Yu">*Roof.* **Now.**</social_msg>'
    tags += '<moment_post from="Lu Yu">A **big** cloud.</moment_post><moment_like id="new" user="Nadia" count="128" />'
    tags += '<add_calendar_event date="04-05" name="Pay Nadia back" />'
    debt = {"what": "¥500 for lunch", "to": "Nadia", "owed": 500, "due": "04-05"}
    marks = [{"test": "Surprise quiz on quadratic equations and their graphs", "mark": "17/20"}]
    marks.append({"test": "Essay", "mark": "B+, see me about the ending"})
    hosted.replies.append(told("It *pours*.", tags, set={"worldState.weather": WEATHER}, marks=marks, promises=[debt]))
    send(page, "I look out.")
    expect(page.locator(".pinned")).to_contain_text(WEATHER)
    assert page.locator(".pinned dd").evaluate_all(IS_WHOLE)
    # SHOT header

    open_app(page, "Chats")
    expect(phone.locator(".thread", has_text="Lu Yu").locator(".preview").first).to_have_text("Roof. Now.")
    open_app(page, "Moments")
    expect(phone.locator(".post").first).to_contain_text("A big cloud.")
    expect(phone.locator(".likes").first).to_have_text("♥ Nadia and 127 more")
    # SHOT likes
    open_app(page, "Grades")
    expect(phone.locator(".row", has_text="quadratic")).to_contain_text("17/20Mon 1 Apr")
    assert phone.locator(".row .label, .row .value").evaluate_all(IS_WHOLE)
    # SHOT grades
    open_app(page, "Weather")
    assert phone.locator(".row .label, .row .value").evaluate_all(IS_WHOLE)
    # SHOT weather

    open_app(page, "Calendar")
    expect(phone.locator(".row", has_text="5 Apr")).to_have_count(1)
    box = phone.locator(".reading .asking input")
    box.fill("12/4 Kites")
    expect(phone.locator(".readings label")).to_have_text(["Fri 12 Apr", "Wed 4 Dec"])
    # SHOT date
    box.press("Enter")
    expect(phone.locator(".row", has_text="Kites")).to_contain_text("12 Apr")
    expect(box).to_have_value("")
    box.fill("4/5 Fair")
    phone.get_by_label("Sat 4 May").check()
    box.press("Enter")
    expect(page.locator(".turn").last).to_contain_text("4 May Fair")

    tab(page, "Phone")
    hosted.replies.append(told("She **counts** it.", items=[{"do": "hand", "name": "¥500", "who": "Nadia"}]))
    send(page, "I pay Nadia back.")
    expect(page.locator(".pinned")).to_contain_text("¥4,500")
    open_app(page, "Calendar")
    expect(phone.locator(".row", has_text="Kites")).to_be_visible()
    expect(phone.locator(".row", has_text="5 Apr")).to_have_count(0)

    button(page, "Journal").click()
    page.get_by_role("dialog").locator(".tabs button", has_text="Search").click()
    page.get_by_role("searchbox").fill("counts")
    page.keyboard.press("Enter")
    expect(page.locator(".hit .told")).to_contain_text("She counts it.")
