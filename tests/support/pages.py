from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def begin(page, world="Tianhua Academy"):
    page.locator(".world", has_text=world).click()
    button(page, "Begin").click()
    expect(page.locator(".turn")).to_have_count(1)


def send(page, words):
    expect(button(page, "Stop")).to_have_count(0)
    page.get_by_label("What do you do?").fill(words)
    expect(button(page, "Send")).to_be_enabled()
    page.keyboard.press("Enter")


def tab(page, name):
    page.locator(".tabs button", has_text=name).click()


def open_app(page, name, phone="Phone"):
    """By its English name, from wherever the phone was left."""
    if not page.locator(".phone").is_visible():
        tab(page, phone)
    page.locator(".home-bar").click()
    page.locator(f'[data-app="{name}"]').click()
