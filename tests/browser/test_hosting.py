from playwright.sync_api import expect
from support.helpers import tallytale
from support.hosting import PASSWORD, Player
from support.pages import begin, button, send
from support.server import serving


def enter(page, name, action):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, action).click()
    expect(page.locator(".account")).to_contain_text(name)


def test_an_admin_invites_a_player_who_plays_within_a_quota(home, store, hosted, page):
    with serving(home, hosted=True) as address:
        page.goto(tallytale("invite", "--owner", "--url", address).stdout.strip())
        enter(page, "Ann", "Join")
        expect(button(page, "Model")).to_be_visible()
        button(page, "People").click()
        page.get_by_label("Tokens a month").first.fill("50000")
        button(page, "Make an invitation").click()
        link = page.get_by_label("Send this link").input_value()
        page.keyboard.press("Escape")
        button(page, "Sign out").click()
        expect(button(page, "Sign in")).to_be_visible()

        page.goto(link)
        enter(page, "Bo", "Join")
        expect(page.locator(".account")).to_contain_text("0 of 50,000 tokens")
        expect(button(page, "Model").or_(button(page, "People"))).to_have_count(0)
        begin(page, "Open Story")
        hosted.replies.append("The lamp turns.")
        send(page, "I look up.")
        expect(page.locator(".turn").last).to_contain_text("The lamp turns.")
        page.goto(address)
        button(page, "Sign out").click()
        enter(page, "Ann", "Sign in")
        expect(page.locator(".saves li")).to_have_count(0)


def test_each_link_says_what_is_true_of_it(home, hosted, page):
    with serving(home, hosted=True) as address:
        link = tallytale("invite", "--owner", "--url", address).stdout.strip()
        page.goto(link)
        expect(page.get_by_text("the owner's account")).to_be_visible()
        enter(page, "Ann", "Join")
        button(page, "People").click()
        expect(page.get_by_label("Tokens a month").first).to_have_attribute("placeholder", "No limit")
        page.keyboard.press("Escape")
        button(page, "Sign out").click()
        expect(button(page, "Sign in")).to_be_visible()
        page.goto(link)
        expect(page.get_by_text("This link has been used")).to_be_visible()
        enter(page, "Ann", "Sign in")
        page.goto(tallytale("invite", "--reset", "ann", "--url", address).stdout.strip())
        expect(page.get_by_text("Choose a new password for Ann")).to_be_visible()
        page.get_by_label("New password").fill("another password")
        button(page, "Set the password").click()
        expect(page.locator(".account")).to_contain_text("Ann")


def test_a_name_and_a_draft_belong_to_the_account(home, hosted, page):
    with serving(home, hosted=True) as address:
        save = Player(address, "Ann").begin()
        Player(address, "Bo")
        name, draft = page.get_by_label("Your name"), page.locator(".composer textarea")
        page.goto(address)
        enter(page, "Ann", "Sign in")
        name.fill("Annabel")
        page.goto(f"{address}/#/play/{save}")
        draft.fill("Unsent words")
        for user, kept in (("Bo", ""), ("Ann", "Annabel")):
            page.goto(f"{address}/#/")
            button(page, "Sign out").click()
            enter(page, user, "Sign in")
            expect(name).to_have_value(kept)
        page.goto(f"{address}/#/play/{save}")
        page.reload()
        expect(draft).to_have_value("Unsent words")

        Player(address).join(tallytale("invite", "--reset", "Ann").stdout, "Ann")
        expect(button(page, "Sign in")).to_be_visible()
