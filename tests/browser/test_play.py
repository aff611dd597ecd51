import threading

from playwright.sync_api import expect
from support.fake_service import Raw, chunk, streamed
from support.helpers import game_data
from support.pages import begin, button, open_app, send
from support.server import serving

LUNCH = game_data(location="cafeteria", delta={"player.money": -150}) + '<add_item name="Melon Bread" />'


def test_from_the_first_run_to_a_purchase_a_reroll_and_a_rewind(home, service, page):
    gate = threading.Event()
    service.replies += ["Hello!", streamed("You join the **queue**. ", gate, f"It is warm.{LUNCH}")]
    service.replies.append("Sold out." + game_data(location="cafeteria"))
    with serving(home) as address:
        page.goto(address)
        page.get_by_label("Base URL").fill(service.url)
        page.get_by_label("Model name").fill("fake")
        button(page, "Test").click()
        expect(page.get_by_text("The model said: Hello!")).to_be_visible()
        button(page, "Use").click()
        begin(page)

        send(page, "I buy melon bread.")
        expect(page.locator(".live .prose strong")).to_have_text("queue")
        gate.set()
        expect(page.locator(".receipt summary")).to_have_text("→ Cafeteria · ¥ −150 · Melon Bread +1")
        expect(page.locator(".pinned .changed dd")).to_have_text(["Cafeteria", "¥4,850"])
        open_app(page, "Bag")
        expect(page.locator(".row.changed")).to_contain_text("Melon Bread")

        button(page, "Reroll").click()
        expect(page.locator(".alternatives")).to_have_text("2/2")
        expect(page.get_by_text("Your bag is empty.")).to_be_visible()
        button(page, "Previous version").click()
        expect(page.locator(".pinned")).to_contain_text("¥4,850")
        button(page, "Rewind to here").click()
        expect(page.locator(".pinned")).to_contain_text("¥5,000")
        expect(page.locator(".turn")).to_have_count(1)


def test_the_embedded_model_narrates_with_no_key(home, small_model, page):
    with serving(home) as address:
        page.goto(address)
        page.get_by_label("Another model").fill(small_model)
        button(page, "Start").click()
        expect(page.get_by_role("dialog")).to_have_count(0, timeout=120_000)
        begin(page)
        send(page, "I say hello.")
        page.locator(".receipt summary").click(timeout=240_000)
        expect(page.locator(".receipt")).to_contain_text(f"Narrator · {small_model}")
        expect(page.locator(".head .prose")).not_to_be_empty()


def test_stop_keeps_what_was_written(app, hosted):
    never = threading.Event()
    hosted.replies.append(streamed('You begin.[GAME_DATA]{"delta": {"player.money": -1', never))
    begin(app)
    send(app, "Go.")
    expect(app.locator(".live .prose")).to_have_text("You begin.")
    button(app, "Stop").click()
    expect(app.locator(".head .prose")).to_have_text("You begin.")
    expect(app.locator(".pinned")).to_contain_text("¥5,000")
    never.set()


def test_a_broken_stream_keeps_the_words_for_a_retry(app, hosted):
    hosted.replies += [Raw([chunk("You walk to")]), f"You eat.{LUNCH}"]
    begin(app)
    send(app, "I go for lunch.")
    expect(app.get_by_role("alert")).to_contain_text("broke off")
    app.reload()
    expect(app.locator(".failed")).to_contain_text("I go for lunch.You walk to")
    button(app, "Try again").click()
    expect(app.locator(".head .prose")).to_have_text("You eat.")
    expect(app.locator(".turn")).to_have_count(2)


def test_a_broken_stream_can_be_continued(app, hosted):
    hosted.replies += [Raw([chunk("You walk to")]), f"walk to lunch.{LUNCH}"]
    begin(app)
    send(app, "I go for lunch.")
    expect(app.get_by_role("alert")).to_contain_text("broke off")
    button(app, "Continue").click()
    expect(app.locator(".head .prose")).to_have_text("You walk to lunch.")
    expect(app.locator(".turn")).to_have_count(2)
    expect(app.get_by_label("What do you do?")).to_have_value("")


def test_a_draft_survives_a_reload_a_refusal_and_an_input_method(app, hosted):
    begin(app)
    box = app.get_by_label("What do you do?")
    box.fill("我想")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    app.reload()
    expect(box).to_have_value("我想")
    send(app, "长" * 40_000)
    expect(app.locator(".toast")).to_contain_text("100 KB")
    expect(box).to_have_value("长" * 40_000)
    assert hosted.requests == []


def test_with_no_model_the_buttons_work_on_a_phone_in_chinese(home, page):
    page.set_viewport_size({"width": 390, "height": 800})
    with serving(home) as address:
        page.goto(address)
        button(page, "Go on without a narrator").click()
        button(page, "中文").click()
        page.locator(".world", has_text="天华学园").click()
        button(page, "开始").click()
        expect(page.locator(".desk")).to_contain_text("还没有旁白")
        open_app(page, "Map", "手机")
        page.locator(".spot", has_text="食堂").click()
        expect(page.locator(".pinned")).to_contain_text("食堂")
        open_app(page, "Shop", "手机")
        button(page, "购买: 蜜瓜包").click()
        expect(page.locator(".head summary")).to_have_text("¥ −150 · 蜜瓜包 +1")
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_library_renames_deletes_and_undoes(app):
    begin(app, "Open Story")
    app.get_by_role("link", name="Library").click()
    button(app, "Rename").click()
    app.get_by_label("Name", exact=True).fill("<b>Mine</b>")
    button(app, "Save").click()
    expect(app.locator(".saves strong")).to_have_text("<b>Mine</b>")
    button(app, "Delete").click()
    expect(app.locator(".saves")).to_have_count(0)
    button(app, "Undo").click()
    expect(app.locator(".saves strong")).to_have_text("<b>Mine</b>")
