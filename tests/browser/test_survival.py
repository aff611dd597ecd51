from playwright.sync_api import expect
from support.pages import button, tab
from support.server import serving

from tallytale import Engine, ScriptedModel
from tallytale.core.dice import Dice

SEED = 1


class Castaway:
    """Plays through the page. It knows the save's seed, and so can dawdle until a roll will fall as wanted."""

    def __init__(self, page):
        self.page, self.depth = page, 0

    def press(self, where, name):
        tab(self.page, where)
        target = self.page.locator(".spot", has_text=name[3:]) if name.startswith("to ") else button(self.page, name)
        with self.page.expect_response(lambda response: response.request.method == "POST") as posted:
            target.first.click()
        assert posted.value.ok, posted.value.text()
        self.depth += 1
        expect(self.page.locator(".turn:not(.live)")).to_have_count(self.depth + 1)

    def roll(self, purpose, dice, where, name):
        while Dice(SEED, self.depth + 1).roll(100, purpose) not in dice:
            self.press("Here", "Toilet")
        self.press(where, name)

    def gather(self, name):
        self.roll("Foraging", range(30, 96), "Here", name)

    def row(self, where, label):
        tab(self.page, where)
        return self.page.locator(".row", has=self.page.locator(".label").get_by_text(label, exact=True)).first

    def receipt(self):
        return self.page.locator(".turn:not(.live)").last


def test_from_the_beach_to_a_harvest(home, page):
    with Engine(home) as engine:
        save = engine.new_game("survival", seed=SEED).id
    with serving(home, model=ScriptedModel(["The wind drops."] * 80)) as address:
        page.goto(f"{address}/#/play/{save}")
        me = Castaway(page)

        expect(me.row("Quests", "Gather Wood")).to_contain_text("0/3")
        me.gather("Wood")
        expect(me.receipt()).to_contain_text("Wood +3")
        expect(me.receipt()).to_contain_text("Survival points +14")
        tab(page, "Quests")
        expect(page.get_by_text("Gather Wood")).to_have_count(0)

        me.press("Bag", "Eat: Ship's Biscuit")
        expect(me.row("Bag", "Ship's Biscuit")).to_contain_text("×2")

        me.press("Here", "to Meadow")
        me.gather("Yam Cutting")
        me.press("Here", "to Stream")
        me.press("Camp", "Plant Yam")
        expect(me.row("Camp", "Yam")).to_contain_text("Day 7")

        me.press("Here", "Make camp")
        for material in ("Wood", "Wood", "Plant Fibre", "Plant Fibre"):
            me.gather(material)
        me.press("Camp", "Begin: Shelter")
        for _ in range(2):
            me.press("Camp", "Work: Shelter")
        me.roll("Building", range(6, 40), "Camp", "Final check: Shelter")
        expect(me.row("Camp", "Shelter")).to_contain_text("90%")
        me.press("Camp", "Work: Shelter")
        me.roll("Building", range(60, 101), "Camp", "Final check: Shelter")
        expect(me.receipt()).to_contain_text("Shelter")
        expect(me.row("Camp", "Shelter")).to_contain_text("100%")
        expect(button(page, "Final check: Shelter")).to_have_count(0)

        tab(page, "Shop")
        first_days = page.locator(".row .label").all_inner_texts()
        while "Ready" not in me.row("Camp", "Yam").inner_text():
            for name in ("Drink", "Sleep", "Sleep"):
                me.press("Here", name)
        me.press("Camp", "Harvest: Yam")
        expect(me.row("Bag", "Yam")).to_contain_text("×6")

        tab(page, "Shop")
        while not (buy := page.get_by_role("button", name="Buy: ")).count():
            for name in ("Drink", "Sleep"):
                me.press("Here", name)
            tab(page, "Shop")
        label = buy.first.get_attribute("aria-label")
        assert label.removeprefix("Buy: ") not in first_days
        me.press("Shop", label)
        expect(page.get_by_text("Sold. Back at midnight.")).to_be_visible()
