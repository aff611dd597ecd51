import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.fake_service import failure, streamed
from support.helpers import eventually, game_data
from support.pages import begin, button, send
from support.relay import Relay
from support.server import serving

from tallytale.web.pairing import Pairing

PAY = game_data(delta={"player.money": -150})


@pytest.fixture
def relay(home, hosted, page):
    with serving(home) as address, closing(Relay(address)) as relay:
        page.goto(relay.address)
        begin(page)
        yield relay


def expect_one_whole_turn(page, hosted):
    expect(page.locator(".head .prose")).to_have_text("One. Two. Three.")
    expect(page.locator(".turn")).to_have_count(2)
    expect(page.locator(".pinned")).to_contain_text("¥4,850")
    expect(page.locator(".alternatives")).to_have_count(0)
    assert len(hosted.requests) == 1


def test_a_reload_and_a_dropped_connection_in_mid_reply_lose_nothing(relay, page, hosted):
    second, third = threading.Event(), threading.Event()
    hosted.replies.append(streamed("One. ", second, "Two. ", third, f"Three.{PAY}"))
    send(page, "Count.")
    expect(page.locator(".live .prose")).to_have_text("One.")
    page.reload()
    expect(page.locator(".live")).to_contain_text("Count.One.")
    relay.cut()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    second.set()
    relay.connected = True
    expect(page.locator(".live .prose")).to_have_text("One. Two.")
    relay.cut()
    third.set()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    relay.connected = True
    expect_one_whole_turn(page, hosted)


def test_sending_again_after_a_lost_answer_makes_one_turn(relay, page, hosted):
    hosted.replies.append(f"One. Two. Three.{PAY}")
    relay.deaf = True
    send(page, "Count.")
    expect(page.locator(".toast")).to_contain_text("not answering")
    eventually(lambda: hosted.requests)
    relay.deaf = False
    send(page, "Count.")
    expect(page.get_by_label("What do you do?")).to_have_value("")
    expect_one_whole_turn(page, hosted)


def test_a_models_html_and_script_show_as_text(app, hosted):
    markup = (
        '<script>window.ran=1</script><img src=x onerror="window.ran=1"> ![a](/icon.svg) [b](javascript:window.ran=1)'
    )
    gate = threading.Event()
    hosted.replies.append(
        streamed(markup, gate, '<add_item name="&lt;img src=x&gt;" />[GAME_DATA]{}[/GAME_DATA]', "说**“好”**的")
    )
    begin(app)
    send(app, "<b>Hi</b>")
    expect(app.locator(".live .prose")).to_have_text(markup)
    gate.set()
    expect(app.locator(".head .prose")).to_contain_text(markup)
    expect(app.locator(".head .prose strong")).to_have_text("“好”")
    expect(app.locator(".head .words")).to_contain_text("<b>Hi</b>")
    expect(app.locator(".head summary")).to_have_text("<img src=x> +1")
    assert (app.evaluate("window.ran"), app.locator(".turn :is(script, img, a, b)").count()) == (None, 0)


def test_a_retry_shows_its_countdown(app, hosted):
    hosted.replies += [failure(429, "Slow down", {"Retry-After": "2"}), f"At last.{PAY}"]
    begin(app)
    send(app, "Hello.")
    expect(app.locator(".status")).to_contain_text("Trying again in")
    expect(app.locator(".head .prose")).to_have_text("At last.")


def test_a_phone_pairs_by_its_code(home, page):
    """The browser is on loopback, so it is made a phone by the Host that its requests carry."""
    pairing = Pairing()
    with serving(home, pairing=pairing) as address:
        port = address.rpartition(":")[2]

        def as_a_phone(route):
            headers = route.request.all_headers() | {"host": f"192.0.2.7:{port}"}
            headers.pop("origin", None)
            route.fulfill(response=route.fetch(headers=headers))

        page.route("**/api/**", as_a_phone)
        page.goto(address)
        page.get_by_label("Pairing code").fill("WRONG")
        button(page, "Pair").click()
        expect(page.get_by_role("alert")).to_contain_text("not the pairing code")
        page.goto(f"{address}/#/pair/{pairing.code}")
        expect(page.get_by_text("Start a game")).to_be_visible()
        page.unroute_all(behavior="ignoreErrors")
