"""A currency with decimals, and one without."""

import json

import pytest
from support.helpers import game_data
from support.internals import runtime_of
from support.schools import content_of, smallest

from tallytale import Engine, ScriptedModel
from tallytale.models.base import Profile


class Table:
    """A game, with the last turn's receipt and requests as text."""

    def __init__(self, engine, model, setting):
        self.model, self.requests = model, []
        runtime_of(engine).facilities.on_request = self.requests.append
        self.game = engine.new_game("campus", seed=1, setup={"setting": setting})

    def tell(self, words="I go on.", **modules):
        self.model.load({"narrator": [f"So it goes.{game_data(**modules)}"]})
        self.receipt = self.game.say(words).receipt
        return self.money

    @property
    def money(self):
        """As it is stored, so that 16.5 is told from 16.499999 and 40 from 40.0."""
        return json.dumps(self.game.state()["player"]["money"])

    @property
    def lines(self):
        changes = (line.text for entry in self.receipt.entries for line in entry.changes)
        return [text.en for text in (*self.receipt.summary, *changes)]

    @property
    def screen(self):
        return "".join(panel.model_dump_json() for panel in self.game.panels())

    @property
    def prompt(self):
        return self.requests[-1].messages[-1].content


@pytest.fixture
def begin(home):
    model = ScriptedModel()
    with Engine(home, model=model) as engine:
        yield lambda setting="tern_bay": Table(engine, model, setting)


def test_sums_are_exact_and_read_the_same_everywhere(begin):
    table = begin()
    assert (table.money, "You have $42.50" in table.game.last.passages[0].prose) == ("42.5", True)
    assert table.tell(delta={"player.money": [-0.1, -0.2, 0.1]}) == "42.3"
    assert {"$0.10 in, $0.30 out", "$ −0.20"} <= {*table.lines}
    assert any("42.50 → 42.30" in line for line in table.lines)
    assert table.tell(items=[{"do": "buy", "name": "Cheese Roll", "count": 3}]) == "33.9"
    assert table.tell(items=[{"do": "buy", "name": "Kite", "dollars": 1.1}], delta={"player.money": -1.1}) == "32.8"
    assert table.tell("Is the Mince Pie good?", steps=[{"at": "Tuck Shop", "do": "work", "wage": 7.2}]) == "40"
    assert ("[Player] $32.80" in table.prompt, "Mince Pie: $5.50, sold at Tuck Shop" in table.prompt) == (True, True)
    assert all(f'"{each}"' in table.screen for each in ("$40.00", "$2.80", "$13.25", "$27.50"))
    table.game.do({"action": "buy", "item": "lollies", "count": 3})
    assert table.money == "36.4"


@pytest.mark.parametrize(
    ("setting", "modules", "reason"),
    [
        ("tern_bay", {"delta": {"player.money": -42.6}}, "42.60"),
        ("tern_bay", {"delta": {"player.money": -0.005}}, "at most 2 decimals"),
        ("tern_bay", {"items": [{"do": "buy", "name": "Kite", "total": 1.005}]}, "2 decimals"),
        ("tern_bay", {"delta": {"player.money": 9e14}}, "at most"),
        ("tianhua", {"delta": {"player.money": -3.5}}, "whole number"),
        ("tianhua", {"items": [{"do": "hand", "name": "yen", "total": 0.5, "who": "Home"}]}, "0 decimals"),
        ("tianhua", {"steps": [{"do": "work", "wage": 0.5}]}, "whole number"),
    ],
)
def test_a_sum_that_cannot_be_paid_changes_nothing(begin, setting, modules, reason):
    table = begin(setting)
    assert table.money == table.tell(**modules)
    assert reason in table.receipt.refusals[0].reason.en


def test_money_is_put_by_and_owed_to_the_cent(begin):
    table = begin()
    assert table.tell(items=[{"do": "hand", "name": "$3.30", "who": "Home"}]) == "39.2"
    assert table.tell(items=[{"do": "hand", "name": "20c", "who": "Home"}]) == "39"
    assert [line for line in table.lines if "Home" in line] == ["Home: $0.20 in, now $3.50"]
    assert table.game.state()["trackers"]["people"]["bach"]["holds"] == {"$3.50": 1}
    assert table.tell(items=[{"do": "get", "name": "纽币", "total": 1.1, "who": "Home"}]) == "40.1"
    table.tell(promises=[{"what": "Pie money", "by": "player", "to": "Toby", "owed": 5.5}])
    assert "Funds and savings: Home $2.40" in table.prompt
    table.tell(promises=[{"id": 1, "paid": 0.1}], delta={"player.money": -0.1})
    assert ("5.50 owed" in table.prompt, "5.40 owed" in table.screen, "$2.40" in table.screen) == (True, True, True)


def test_a_tiny_bookkeeper_is_offered_the_storys_sum_and_taught_the_settings_own_things(begin):
    table = begin()
    table.model.profile = Profile("tiny-360M", 4096, 256, compact=True)
    table.model.load({"narrator": ["You hand Toby $2.30."], "bookkeeper": ['{"money_paid": 2.3}']})
    table.game.say("I pay.")
    asked = table.requests[-1]
    assert (asked.schema["properties"]["money_paid"], table.money) == ({"type": "number", "enum": [0, 2.3]}, "40.2")
    examples = "".join(message.content for message in asked.messages)
    assert all(each in examples for each in ("Fish and Chips is 9.50 dollars", '"money_paid": 9.5,'))


@pytest.mark.parametrize(
    ("currency", "prices"),
    [
        ({"symbol": "£", "meal": 3.5, "decimals": 2}, ["£2.50", "£0.70", "£14.00"]),
        ({"symbol": "¥", "meal": 400}, ["¥280", "¥80", "¥1,600"]),
        ({"symbol": "₫", "meal": 35_000, "symbol_after": True}, ["25,000 ₫", "7,000 ₫", "140,000 ₫"]),
        ({"symbol": "d", "meal": 2}, ["d1", "d1", "d8"]),
    ],
)
def test_the_stocks_prices_and_the_usual_wage_follow_the_price_of_a_meal(currency, prices):
    jobs = [{"id": "post", "name": "Sorting letters", "place": "post_office"}]
    content = content_of(smallest(currency={"name": "coins", **currency}, jobs=jobs))
    sums = [*(content.price(content.items[key]) for key in ("sandwich", "apple")), content.wage(content.jobs["post"])]
    assert list(map(content.currency.written, sums)) == prices
