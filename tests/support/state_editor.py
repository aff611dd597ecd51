"""Driving the state editor in a browser."""

from playwright.sync_api import expect

from support.pages import button


def open_state(page):
    button(page, "Journal").click()
    page.get_by_role("dialog").locator(".tabs button", has_text="State").click()
    expect(page.locator(".state-editor")).to_be_visible()


def find(page, words):
    page.locator(".state-editor").get_by_role("searchbox").fill(words)


def unfold(page, *labels):
    """Opens each part within the one before, and returns the last."""
    within = page.locator(".state-editor")
    for label in labels:
        fold = within.locator("[aria-expanded]").filter(has=page.get_by_text(label, exact=True)).first
        if fold.get_attribute("aria-expanded") == "false":
            fold.click()
        within = within.get_by_role("group", name=label, exact=True).first
    return within


def review(page):
    page.get_by_role("button", name="Review changes").click()
    return page.locator(".state-review")
