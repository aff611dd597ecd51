import json
import re
import secrets
from importlib.resources import files

from playwright.sync_api import expect
from support.helpers import eventually
from support.household import PASSWORD, is_gone, list_game
from support.internals import runtime_of, session_of
from support.pages import button
from support.screens import every_card
from support.server import serving

from tallytale import Engine, ScriptedModel
from tallytale.worlds.quiz.games.processes import Identity


def test_a_childs_evening_and_the_parents_report(home, page, toys):
    now, minutes = (
        page.get_by_label("Now", exact=True),
        page.get_by_label("Your minutes").locator(".ac-textBlock").first,
    )

    def sign_in():
        button(page, "🔒 Parents").click()
        page.get_by_label("Parent's password").fill(PASSWORD)
        page.keyboard.press("Enter")

    with serving(home, only="quiz") as address, Engine(home) as engine:
        runtime_of(engine)._ticker.close()
        page.goto(address)
        expect(page.locator(".world")).to_have_count(1)
        page.locator(".world").click()
        page.get_by_label("Parent's password").fill(PASSWORD)
        page.get_by_label("60 free, earn up to 120 in all").check()
        button(page, "Begin").click()
        expect(minutes).to_have_text("60")
        vault = session_of(engine.open_game(engine.saves()[0].id)).vault
        list_game(vault, "toy", command=toys.command("toy"))

        button(page, "✏️ Earn minutes").click()
        figures = 0
        for index in range(1, 26):
            expect(now).to_contain_text(f"Question {index}: ")
            expect(page.locator("#choices math")).to_have_count(4)
            ledger = vault.get("ledger")
            if ledger["question"]["figure"]:
                picture = now.get_by_alt_text(ledger["question"]["described"]["en"]).last
                eventually(lambda picture=picture: picture.evaluate("image => image.naturalWidth"))
                figures += 1
            page.locator("#choices button").nth("ABCD".index(ledger["quiz_correct_option"])).click()
        expect(now).to_contain_text("25 right out of 25")
        expect(minutes).to_have_text("107")
        assert figures > 0

        sign_in()
        button(page, "Give or take minutes").click()
        page.get_by_label("Minutes (a minus sign takes them)").fill("an hour")
        button(page, "Apply").click()
        expect(now).to_contain_text("Give a whole number of minutes.")
        page.get_by_label("Minutes (a minus sign takes them)").fill("-102")
        button(page, "Apply").click()
        expect(minutes).to_have_text("5")
        toys.start(toys.program(name := f"essay{secrets.token_hex(4)}"), "120")
        button(page, "Toy").click()
        page.get_by_role("textbox", name=re.compile(r"^Name")).fill("Toy box")
        page.get_by_role("textbox", name=re.compile(r"^Its executables")).fill(name)
        button(page, "Save the game's settings").click()
        expect(now).to_contain_text(f"closed when time is up: {name}.")
        page.get_by_role("textbox", name=re.compile(r"^Its executables")).fill("")
        button(page, "Save the game's settings").click()
        expect(button(page, "Toy box")).to_be_visible()
        button(page, "Sign out").click()

        button(page, "🎮 Play a game").click()
        button(page, "Toy box").click()
        game = toys.process("toy")
        expect(page.get_by_role("timer")).to_contain_text(re.compile(r"Time left: 4:[0-4]\d|4:5[0-4]"))
        for warning, jump in (("5 minutes left", {"time_available_game": 1}), ("One minute left", {"seconds": 59})):
            expect(now).to_contain_text(warning)
            assert not is_gone(game)
            with vault.changing("ledger") as stored:
                stored.update(jump)
        expect(now).to_contain_text("Toy box has been closed")
        expect(minutes).to_have_text("0")
        assert is_gone(game)

        sign_in()
        button(page, "Reports").click()
        expect(now).to_contain_text(
            re.compile("Closed Toy box: time was up.*Took 102 minutes.*Finished a paper: 25 of 25", re.DOTALL)
        )
        expect(now.locator("img")).to_have_count(2)
        eventually(lambda: Identity(**vault.get("keeper")).find() is None)

        page.get_by_role("link", name="Library").click()
        page.locator(".world").click()
        expect(page.get_by_role("dialog")).to_contain_text("There is a parent's password already")
        expect(page.get_by_label("Parent's password")).to_have_count(0)
        button(page, "Begin").click()
        expect(minutes).to_have_text("0")


def test_the_official_renderer_finds_no_fault_in_any_card(home, page, tmp_path):
    [renderer] = (files("tallytale.web") / "static" / "assets").glob("adaptivecards-*.js")
    faults = """async ([renderer, cards]) => {
        const { AdaptiveCard, HostConfig } = await import(`/assets/${renderer}`);
        return cards.flatMap((json) => {
            const card = new AdaptiveCard();
            card.hostConfig = new HostConfig({ actions: { maxActions: 40 } });
            card.parse(json);
            const lost = card.getItemCount() < json.body.length ? ["An element was not understood."] : [];
            return [...lost, ...card.validateProperties().validationEvents.map((event) => event.message)];
        });
    }"""
    cards = every_card(tmp_path)
    bad = [{"type": "AdaptiveCard", "version": "1.5", "body": [{"type": kind}]} for kind in ("Nonsense", "Input.Text")]
    with serving(home) as address:
        page.goto(address)
        assert (page.evaluate(faults, [renderer.name, cards]), len(cards) > 100) == ([], True)
        assert all(page.evaluate(faults, [renderer.name, [card]]) for card in bad)


def test_the_app_opens_on_the_one_quiz_and_shows_what_the_tutor_was_refused(home, page):
    gift = json.dumps({"system_state_updates": {"time_available_game": 150}})
    model = ScriptedModel([f"Have 30 more minutes!\n<<<SYSTEMOUTPUT>>>\n{gift}\n<<<SYSTEMOUTPUT>>>"])
    with Engine(home) as engine:
        engine.new_game("quiz", setup={"password": PASSWORD})
    with serving(home, only="quiz", model=model) as address:
        page.goto(address)
        page.get_by_placeholder("Ask the tutor").fill("More time, please.")
        page.keyboard.press("Enter")
        expect(page.locator(".reply .problem")).to_be_in_viewport()
        expect(page.get_by_label("Your minutes").locator(".ac-textBlock").first).to_have_text("120")
        page.get_by_role("link", name="Library").click()
        expect(page.locator(".world")).to_have_count(1)
        expect(page.locator(".importing")).to_have_count(0)
