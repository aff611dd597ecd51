import threading

from playwright.sync_api import expect
from support.fake_service import FakeService, streamed
from support.helpers import eventually, game_data
from support.pages import begin, button, open_app, send, tab
from support.server import serving

from tallytale.models.choice import ModelChoice
from tallytale.play.host.settings import Settings


def test_a_school_day_and_one_rewind(home, hosted, page):
    turns, phone = page.locator(".turn:not(.live)"), page.locator(".phone")

    def play(act, *replies):
        before = turns.count()
        hosted.replies += replies
        act() if callable(act) else act.click()
        expect(turns).to_have_count(before + 1)

    def story(prose, more=""):
        return f"{prose}{more}{game_data()}<minor_summary>{prose}</minor_summary>"

    def write(label, words):
        page.get_by_label(label, exact=True).fill(words)
        page.keyboard.press("Enter")

    def go(place):
        open_app(page, "Map")
        play(phone.locator(".spot", has_text=place), story(f"You reach the {place}."))

    def summaries():
        return page.request.get(f"{address}/api/saves/{page.url.rpartition('/')[2]}/memory").json()["summaries"]

    home.mkdir()
    with FakeService(["A summary."] * 40) as summariser:
        settings = Settings(models={"summarizer": ModelChoice(provider="openai", name="s", base_url=summariser.url)})
        (home / "settings.json").write_text(settings.model_dump_json(), encoding="utf-8")
        with serving(home) as address:
            page.goto(address)
            begin(page)
            play(button(page, "Attend until the break"), story("Four lessons pass."))
            expect(page.locator(".pinned")).to_contain_text("12:00")

            open_app(page, "Contacts")
            accepted = '<add_friend name="Lu Yu" /><add_calendar_event date="04-05" name="Cloud watching" />'
            accepted += '<social_msg from="Lu Yu" to="player">Added.</social_msg>'
            play(button(page, "Add friend: Lu Yu"), story("He nods.", accepted))
            expect(page.locator('.tabs [aria-label="4 unread"]')).to_be_visible()
            open_app(page, "Chats")
            phone.locator(".thread", has_text="Lu Yu").click()
            expect(page.locator('.tabs [aria-label="3 unread"]')).to_be_visible()
            play(lambda: write("Send: Lu Yu", "Lunch?"), "<CTRL:NO_REPLY>")
            expect(phone.locator(".bubbles li").last).to_have_text("RobinLunch?12:00 · Read")
            hosted.replies.append(streamed(typing := threading.Event(), "*Roof.* 80%."))
            write("Send: Lu Yu", "I have bread.")
            expect(phone.locator(".typing")).to_have_text("Lu Yu is typing…")
            play(typing.set)
            expect(phone.locator(".bubbles p").last).to_have_text("Roof. 80%.")

            open_app(page, "Moments")
            play(lambda: write("Post", "First day!"), "Survival odds: good.")
            expect(phone.locator(".post").first).to_contain_text("Lu Yu Survival odds: good.")
            open_app(page, "Clubs")
            play(button(page, "Apply: Music Club"), story("Tang Guo screams.", '<join_club id="music" />'))
            expect(phone.locator(".row", has_text="Music Club")).to_contain_text("Member")

            play(lambda: send(page, "I see out the afternoon."), f"The bell.{game_data(time_delta={'hour': 5})}")
            go("Clothes Shop")
            open_app(page, "Shop")
            play(button(page, "Buy: Duffle Coat"), story("It fits."))
            open_app(page, "Wardrobe")
            play(button(page, "Wear: Duffle Coat"))
            expect(phone.locator(".slots")).to_contain_text("Duffle Coat")
            expect(page.locator(".pinned")).to_contain_text("¥1,800")

            go("Library")
            tab(page, "Here")
            play(button(page, "Look into: The Thirteenth Shelf"))
            expect(turns.last).to_contain_text("No hurry.")
            open_app(page, "Calendar")
            expect(phone).to_contain_text("Cloud watching")
            eventually(lambda: "It fits." in [each["text"] for each in summaries()])
            assert not hosted.replies

            turns.nth(1).hover()
            turns.nth(1).get_by_role("button", name="Rewind to here").click()
            expect(turns).to_have_count(2)
            expect(page.locator(".pinned")).to_contain_text("12:00")
            expect(page.locator(".pinned")).to_contain_text("¥5,000")
            expect(phone).not_to_contain_text("Cloud watching")
            for name, gone in (
                ("Chats", "Lu Yu"),
                ("Chats", "Music Club"),
                ("Moments", "First day!"),
                ("Wardrobe", "Duffle"),
            ):
                open_app(page, name)
                expect(phone.locator(".app-bar")).to_have_text(name)
                expect(phone).not_to_contain_text(gone)
            assert [each["text"] for each in summaries()] == ["Four lessons pass."]


def test_a_friend_who_cannot_answer_says_so_in_the_phone(app, hosted):
    begin(app)
    hosted.replies.append('He nods.<add_friend name="Lu Yu" /><minor_summary>A friend.</minor_summary>' + game_data())
    send(app, "I ask Lu Yu for his number.")
    open_app(app, "Chats")
    app.locator(".thread", has_text="Lu Yu").click()
    app.get_by_label("Send: Lu Yu", exact=True).fill("Lunch?")
    app.keyboard.press("Enter")
    expect(app.locator(".phone .problem")).to_contain_text("no reply was scripted")
    hosted.replies.append("Roof.")
    app.locator(".phone .problem button").click()
    expect(app.locator(".bubbles p").last).to_have_text("Roof.")
    expect(app.locator(".phone .problem")).to_have_count(0)
