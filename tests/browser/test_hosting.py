from playwright.sync_api import expect
from support.helpers import tallytale
from support.hosting import PASSWORD
from support.pages import begin, button, send
from support.server import serving


def enter(page, name, action):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, action).click()
    expect(page.locator(".account")).to_contain_text(name)


def test_an_admin_invites_a_player_who_plays_within_a_quota(home, store, hosted, page):
    with serving(home, hosted=True) as address:
        page.goto(tallytale("invite", "--url", address).stdout.strip())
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
