"""Trackers, a reconciled shortage and a failed bookkeeper, as a player meets them."""

from playwright.sync_api import expect
from support.helpers import game_data
from support.pages import begin, button, send, tab
from support.server import serving

from tallytale import ModelError, ScriptedModel


class Flaky(ScriptedModel):
    is_down = False

    def open(self, role, report, stop):
        if role == "bookkeeper" and self.is_down:
            raise ModelError("The service is down.")
        return super().open(role, report, stop)


def test_trackers_a_shortage_and_a_second_try(home, page):
    model, receipt = Flaky(), page.locator(".turn.head .receipt summary")
    with serving(home, model=model) as address:
        page.goto(address)
        begin(page, "Open Story")
        button(page, "Turn trackers on").click()
        expect(receipt).to_contain_text("Trackers on")

        books = game_data(
            elapsed={"hours": 1},
            whereabouts={"player": "the lamp room", "Maren": "the lamp room"},
            belongings=[{"item": "coins", "count": 3}, {"item": "oilskin", "from": "Maren", "to": "player", "hue": 1}],
            worn=[{"item": "oilskin"}],
            conditions=[{"name": "cracked rib", "effect": "cannot row", "days": 5}],
            promises=[{"what": "pay for board", "to": "Maren", "owed": 9, "days": 2}],
            facts=[{"about": "the second light", "fact": "It answers after eleven seconds."}],
        )
        model.load([f"She lends you an oilskin.{books}"])
        send(page, "I climb to the lamp.")
        expect(receipt).to_contain_text("1 note")
        tab(page, "Trackers")
        expect(page.locator(".panel", has_text="Promises and debts")).to_contain_text("9 owed")

        spent = game_data(belongings=[{"item": "coins", "count": 9, "from": "player", "to": "Maren"}])
        model.load({"narrator": [f"You count out nine coins.{spent}"], "reconciler": ["There are only three."]})
        send(page, "I pay her.")
        expect(page.locator(".turn.head")).to_contain_text("There are only three.")

        model.load({"narrator": ["You drop a coin down the stairs."]})
        model.is_down = True
        send(page, "I toss a coin.")
        expect(receipt).to_have_text("Bookkeeper: no answer")
        model.is_down = False
        model.load({"bookkeeper": ['{"belongings": [{"item": "coin", "from": "player"}]}']})
        button(page, "Try again").click()
        expect(receipt).to_have_text("coins −1")
