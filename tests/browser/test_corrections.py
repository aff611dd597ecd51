"""Fixing and undoing what is on a receipt, as a player does it."""

import pytest
from playwright.sync_api import expect
from support.fixing import Table
from support.pages import button
from support.server import serving

from tallytale import Engine, ScriptedModel


@pytest.fixture
def played(home, page):
    """Plays some turns behind the scenes, and opens the game."""
    model = ScriptedModel()

    def opened(play):
        with Engine(home, model=model) as engine:
            table = Table(engine, model)
            play(table)
        page.goto(f"{address}/#/play/{table.game.id}")

    with serving(home, model=model) as address:
        yield opened


def line(page, depth, words):
    receipt = page.locator(".turn").nth(depth).locator(".receipt")
    if receipt.get_attribute("open") is None:
        receipt.locator("summary").click()
    return receipt.locator("dd", has_text=words).first


def fix(page, depth, words):
    line(page, depth, words).get_by_role("button", name="Fix").click()
    expect(page.get_by_role("dialog").locator("form")).to_be_visible()
    return page.get_by_role("dialog")


def save(page, name="Apply"):
    turns = page.locator(".turn").count()
    button(page, name).click()
    expect(page.locator(".turn")).to_have_count(turns + 1)


def undo(page, depth, words, *foreseen):
    dialog = fix(page, depth, words)
    if dialog.get_by_role("radio").count():
        dialog.get_by_role("radio", name="Undo it").check()
    for each in foreseen:
        expect(dialog.get_by_role("region", name="Result")).to_contain_text(each)
    save(page, "Undo it")


def test_prices_places_times_and_a_refused_bike(played, page):
    def play(table):
        table.tell('<add_item name="Kite"/>', delta={"player.money": -200})
        table.press("go", place="cafeteria")
        others = {"bookkeeper": ['{"delta": {"player.money": -30000}}'], "reconciler": ["Too dear."]}
        table.tell('<add_item name="Bike"/>', others=others, delta={"player.money": -30000})

    played(play)
    status, result = page.locator(".pinned"), page.get_by_role("region", name="Result")
    price = fix(page, 1, "¥ −200").get_by_label("Money went down by")
    for typed, left in (("120", "4,880"), ("-1,200", "3,800"), ("－１５０", "4,850")):
        price.fill(typed)
        expect(result).to_contain_text(f"4,800 → {left}")
    expect(status).to_contain_text("¥4,800")
    save(page)
    expect(fix(page, 1, "¥ −200").get_by_label("Money went down by")).to_have_value("150")
    price.fill("160")
    save(page)
    expect(status).to_contain_text("¥4,840")
    expect(line(page, 1, "¥ −200")).to_contain_text("Corrected ¥ −160")
    undo(page, 1, "¥ −200", "Kite −1")
    expect(status).to_contain_text("¥5,000")
    expect(line(page, 1, "Kite +1")).to_contain_text("Undone")
    expect(fix(page, 1, "¥ −200")).to_contain_text("nothing left to undo")
    save(page, "Restore the original")
    expect(status).to_contain_text("¥4,800")
    expect(page.locator(".turn").nth(1).locator(".marked")).to_have_count(0)

    fix(page, 2, "Cafeteria").get_by_label("Place", exact=True).select_option(label="Library")
    save(page)
    fix(page, 2, "08:05").get_by_role("textbox").fill("08:30")
    save(page)
    expect(status).to_contain_text("Library")
    expect(status).to_contain_text("08:30")

    refused = page.locator(".turn").nth(3)
    # The price and the goods. The bookkeeper's second try at the price is not a third.
    expect(refused.locator("summary")).to_contain_text("2 refused")
    dialog = fix(page, 3, "Not enough")
    expect(dialog.get_by_role("alert")).to_contain_text("Not enough")
    expect(page.locator("body")).not_to_contain_text("player.money")
    price.fill("3000")
    expect(result).to_contain_text("Bike +1")
    save(page)
    fix(page, 3, "Not enough")
    expect(button(page, "Apply")).to_be_disabled()
    price.fill("2500")
    save(page)
    expect(status).to_contain_text("¥2,300")
    expect(line(page, 3, "Not enough")).to_contain_text("Made good ¥ −2,500")
    expect(refused.locator("summary")).not_to_contain_text("refused")
    button(refused, "Show the source").click()
    expect(refused.locator("code").first).to_be_visible()


def test_undoing_takes_one_whole_deed_and_says_what_depends_on_it(played, page):
    def play(table):
        mara, club = (next(iter(table.game.state()[each])) for each in ("npcs", "clubs"))
        table.tell(f'<add_friend name="{mara}"/>', time_delta={"minute": 1})
        leader = table.game.state()["clubs"][club]["members"][0]
        joined = f'<join_club id="{club}"/><group_msg group="{club}" sender="{leader}">Welcome</group_msg>'
        table.tell(f'<add_friend name="Otto Venn"/>{joined}', time_delta={"minute": 81})
        table.press("text", {mara: ["Sure."]}, to=mara, text="Lunch?")
        table.tell(items=[{"do": "get", "name": "Plum cake", "category": "snack"}])
        table.press("use", item="Plum cake")

    def state():
        return page.request.get(page.url.replace("#/play", "api/saves") + "/state").json()["state"]

    played(play)
    undo(page, 1, "08:01", "09:22")
    undo(page, 1, "New friend", "in turn 3 depends on it")
    expect(line(page, 3, "Sent")).to_contain_text("Undone with another")
    expect(page.locator(".turn.head summary")).to_contain_text("undid “New friend")
    chats = set(state()["phone"]["chats"])
    undo(page, 2, "Joined")
    undo(page, 5, "Plum cake", "Plum cake +1")
    now = state()
    assert (now["player"]["friends"], now["player"]["clubs"]) == (["Otto Venn"], [])
    assert len(chats - set(now["phone"]["chats"])) == 1
    assert now["player"]["inventory"]["Plum cake"]["category"].lower().startswith("snack")
