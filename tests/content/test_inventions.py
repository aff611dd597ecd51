import pytest
from support.fair import WORLD
from support.helpers import game_data
from support.internals import runtime_of

from tallytale import Engine, Refused, ScriptedModel, Text, Thing
from tallytale.content import refuse_slip
from tallytale.content.inventing import TURNS_REMEMBERED


class Table:
    """A game of the fair, whose narrator reports what it is told to."""

    def __init__(self, engine, model):
        self.game, self.model, self.requests = engine.new_game("fair", lang="en"), model, []
        runtime_of(engine).facilities.on_request = self.requests.append

    def tell(self, words="I look about.", **books):
        self.model.load([f"So it goes. {game_data(**books)}"])
        return self.game.say(words).receipt

    def rows(self, table):
        return {key: each["row"] for key, each in self.game.state().get("inventions", {}).get(table, {}).items()}

    def told(self):
        last = [each for each in self.requests if each.role == "narrator"][-1].messages[-1].content
        return last.partition("The story has added:")[2]


@pytest.fixture
def table(tmp_path):
    model = ScriptedModel()
    with Engine(tmp_path, worlds=[WORLD], model=model) as engine:
        yield Table(engine, model)


def test_an_invention_is_kept_shown_and_follows_the_branch(table):
    receipt = table.tell(go="Old Jetty")
    assert "New stall: Old Jetty" in [each.en for each in receipt.summary]
    assert table.rows("stalls")["Old Jetty"]["paths"] == {"gate": 5}
    assert [row.label.en for row in table.game.panels()[0].rows] == ["Old Jetty"]
    table.tell(go="gate")
    table.tell(go="the old jetty")
    assert (table.game.state()["stall"], len(table.rows("stalls"))) == ("Old Jetty", 1)
    table.game.back(3)
    assert "inventions" not in table.game.state()


def test_numbers_are_held_to_the_budget_and_the_receipt_says_so(table):
    receipt = table.tell(new_ware=[{"name": "Elixir", "price": 10, "effects": {"luck": 60, "wit": 40, "ache": -5}}])
    assert table.rows("wares")["Elixir"]["effects"] == {"luck": 6, "wit": 4, "ache": -5}
    assert receipt.notes[0].en.startswith("Elixir: the story gave effects luck 60, and the rules limit it to 6")


def test_an_invention_that_refers_to_nothing_is_refused_alone(table):
    receipt = table.tell(new_ware=[{"name": "Kite", "sold_at": "gates"}, {"name": "Top"}])
    assert "Did you mean “gate”?" in receipt.refusals[0].reason.en
    assert list(table.rows("wares")) == ["Top"]


@pytest.mark.parametrize("slip", ["Libary", "the lirbary", "图书管", "圖書管"])
def test_a_slip_is_refused_with_a_suggestion(table, slip):
    assert "Did you mean" in table.tell(go=slip).refusals[0].reason.en
    assert not table.rows("stalls")


@pytest.mark.parametrize(
    ("new", "known"),
    [("South Beach", "North Beach"), ("Room 4", "Room 3"), ("Bench", "Beach"), ("美术馆", "美术室"), ("Lake", "Gate")],
)
def test_a_name_that_differs_in_meaning_is_no_slip(new, known):
    assert refuse_slip(new, [Thing("it", Text.of(known))], Text.of("place")) is None


def test_past_the_cap_the_longest_unused_is_forgotten_and_paths_are_mended(table):
    for name in ("Mill", "Weir", "Ford"):
        table.tell(go=name)
    receipt = table.tell(go="Orchard")
    assert "Forgotten: Mill" in [each.en for each in receipt.summary]
    assert list(table.rows("stalls")) == ["Weir", "Ford", "Orchard"]
    assert table.rows("stalls")["Weir"]["paths"] == {"gate": 5}


def test_what_another_invention_needs_is_not_forgotten(table):
    for name in ("Mill", "Weir", "Ford"):
        table.tell(go=name, new_ware=[{"name": f"{name} cake", "sold_at": name}])
    assert "all are in use" in table.tell(go="Orchard").refusals[0].reason.en
    assert (table.game.state()["stall"], len(table.rows("stalls"))) == ("Ford", 3)


def test_the_prompt_describes_what_is_at_hand_and_drops_what_is_long_unused(table):
    table.tell(go="Mill")
    table.tell(go="gate")
    assert "All about Mill." in table.told()
    table.tell()
    assert "Mill" in table.told()
    assert "All about Mill." not in table.told()
    for _ in range(TURNS_REMEMBERED):
        table.tell()
    assert "Mill (stall)" not in table.told()
    table.tell("I think of the mill.")
    assert "All about Mill." in table.told()


def test_the_player_edits_and_forgets_an_invention(table):
    table.tell(go="Mill")
    which = {"table": "stalls", "key": "Mill"}
    table.game.do({"action": "edit_invention", **which, "row": {"name": "Windmill"}})
    assert table.game.panels()[0].rows[0].label.en == "Windmill"
    for action, reason in [
        ({"action": "edit_invention", "row": {"name": "Gate"}}, "already exists"),
        ({"action": "edit_invention", "row": {"paths": {"moon": 1}}}, "No row of stalls"),
        ({"action": "forget_invention"}, "still in use"),
    ]:
        with pytest.raises(Refused, match=reason):
            table.game.do(action | which)
    table.tell(go="gate")
    table.game.do({"action": "forget_invention", **which})
    assert not table.rows("stalls")
