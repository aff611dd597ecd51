import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.helpers import unavailable
from support.server import serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        unavailable("Chromium is not on PATH; install it, or name its program in CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser):
    """A page in a new profile. Its test fails if a script throws or the content security policy blocks anything."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, locale="en-GB")
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda message: "Content Security Policy" in message.text and problems.append(message.text))
    yield page
    context.close()
    assert problems == []


@pytest.fixture
def app(home, hosted, page):
    """The library, with the fake service as the model."""
    with serving(home) as address:
        page.goto(address)
        yield page
