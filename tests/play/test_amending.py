"""A correction replaces a deed, and the server works out what follows."""

import gzip
import json
from pathlib import Path

import httpx2
import pytest
from support import tavern
from support.fixing import Table, boxes, line_with
from support.helpers import game_data, patch, tallytale
from support.internals import session_of
from support.server import serving

from tallytale import Engine, Refused, ScriptedModel
from tallytale.core.correction import Amendment
from tallytale.play.books.wording import for_player
from tallytale.play.saves import fixing

KITE = '<add_item name="Kite"/>'
BIKE = '<add_item name="Bike"/>'


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def engine(home, model):
    with Engine(home, model=model) as opened:
        yield opened


@pytest.fixture
def table(engine, model):
    return Table(engine, model)


def marks(turn):
    return [(each.depth, each.of, each.state, each.text and each.text.en) for each in turn.receipt.marks]


def befriend(table, name, minutes):
    tags = f'<add_friend name="{name}">Hi</add_friend><social_msg from="{name}">Hello from {name}</social_msg>'
    return table.tell(tags, time_delta={"minute": minutes})


@pytest.fixture
def friends(table):
    """Two friends, a text to the first, and more play. Gives the first turn."""
    first = befriend(table, "Mara Quill", 1)
    befriend(table, "Otto Venn", 21)
    table.press("text", {"Mara Quill": ["Sure."]}, to="Mara Quill", text="Lunch?")
    table.tell(time_delta={"minute": 60})
    return first


def texts(table, name):
    return [each["text"] for each in table.chats[name]["messages"]]


def test_undoing_one_friend_keeps_the_other_and_names_what_goes_with_her(table, friends):
    before = table.game.state()
    done = table.undo(friends, "New friend")
    assert table.player["friends"] == ["Otto Venn"]
    assert texts(table, "Otto Venn") == ["Hello from Otto Venn"]
    assert "undid “New friend" in done.receipt.summary[0].en
    assert done.witnesses == []
    table.restore(friends, "New friend")
    assert table.game.state() == before


def test_undoing_a_greeting_keeps_the_rest_of_the_chat(table, friends):
    table.undo(friends, "Message")
    assert texts(table, "Mara Quill") == ["Lunch?", "Sure."]


def test_undoing_an_early_minute_takes_only_that_minute(table, friends):
    assert table.game.state()["time"].endswith("09:23")
    table.undo(friends, "08:01")
    assert table.game.state()["time"].endswith("09:22")


def test_a_deed_that_depends_on_another_is_named_before_anything_is_saved(table):
    bought = table.tell(items=[{"do": "buy", "name": "Kite", "total": 200}])
    table.tell(items=[{"do": "sell", "name": "Kite", "total": 50}])
    head = table.game.last.id
    seen = fixing.foresee(table.session, Amendment(depth=1, of="line", number=0, do="undo"), head)
    assert "in turn 2 depends on it" in seen.depends[0].en
    assert [each.en for each in seen.at_head] == ["¥ +150 (4,850 → 5,000)"]
    assert table.game.last.id == head
    assert (2, "line", "fallen", None) in marks(table.undo(bought, "Kite +1"))
    assert (2, "line", None, None) in marks(table.restore(bought, "Kite +1"))


@pytest.fixture(params=["row", "apart", "button"])
def purchase(request, table):
    """A purchase in each of the ways in which one is made, and a turn after it."""
    if request.param == "row":
        turn = table.tell(items=[{"do": "buy", "name": "Kite", "price": 200}])
    elif request.param == "apart":
        turn = table.tell(KITE, delta={"player.money": -200})
    else:
        table.press("go", place="cafeteria")
        turn = table.press("buy", item="melon_bread")
    table.tell(time_delta={"minute": 5})
    return turn


def test_fixing_a_price_twice_and_undoing_twice(table, purchase):
    bag = table.player["inventory"]
    table.fix(purchase, "¥", "120")
    assert marks(table.fix(purchase, "¥", "160")) == [(purchase.depth, "line", "corrected", "¥ −160")]
    assert (table.player["money"], table.player["inventory"]) == (4840, bag)
    assert list(boxes(table.sheet(purchase, "¥").ways[0]).values())[-1] == "160"
    table.undo(purchase, "¥")
    assert table.player["money"] == 5000
    assert len(table.player["inventory"]) == len(bag) - 1
    with pytest.raises(Refused, match="nothing left to undo"):
        table.undo(purchase, "¥")
    sheet = table.sheet(purchase, "¥")
    assert (sheet.ways, sheet.may_undo, sheet.may_restore) == ([], False, True)
    table.restore(purchase, "¥")
    assert table.player["money"] == 5000 + purchase.receipt.lines[line_with(purchase, "¥")].amount


def test_a_price_is_read_as_it_is_meant(table, purchase):
    for typed, price in (
        ("120", 120),
        ("-1,200", 1200),
        ("－１５０", 150),
        ("¥ 1，300", 1300),
        ("90元", 90),
        (-70, 70),
    ):
        table.fix(purchase, "¥", typed)
        assert table.player["money"] == 5000 - price, typed
    for typed, problem in (("1,20", "has to be a number"), ("9000", "Money")):
        with pytest.raises(Refused, match=problem) as refusal:
            table.fix(purchase, "¥", typed)
        assert "player" not in refusal.value.text.en


@pytest.mark.parametrize("how", ["button", "steps", "older"])
def test_places_and_times_are_read_as_they_are_meant(table, how):
    if how == "button":
        turn = table.press("go", place="cafeteria")
    elif how == "steps":
        turn = table.tell(steps=[{"at": "cafeteria", "minutes": 5}])
    else:
        turn = table.tell(location="cafeteria", time_delta={"minute": 5})
    assert "Cafeteria" in boxes(table.sheet(turn, "Cafeteria").ways[0]).values()
    table.fix(turn, "Cafeteria", "Library")
    table.fix(turn, "08:05", "８：３０")
    assert (table.player["location"], table.game.state()["time"][-5:]) == ("library", "08:30")
    for typed, problem in (("soon", "no time of day"), ("07:00", "before it began")):
        with pytest.raises(Refused, match=problem):
            table.fix(turn, "08:05", typed)


@pytest.mark.parametrize("restated", [False, True])
@pytest.mark.parametrize("apart", [False, True])
def test_a_refused_price_that_is_fixed_applies_once(table, apart, restated):
    modules = (
        {"delta": {"player.money": -30000}} if apart else {"items": [{"do": "buy", "name": "Bike", "total": 30000}]}
    )
    others = {"reconciler": ["You put it back."], "bookkeeper": [json.dumps(modules)] if restated else []}
    turn = table.tell(BIKE if apart else "", others=others, **modules)
    refusals = range(len(turn.receipt.refusals))
    assert len(refusals) == 1 + apart + restated
    with pytest.raises(Refused, match="Not enough"):
        table.game.amend(1, "replace", refusal=0)
    done = table.game.amend(1, "replace", "3000", refusal=0)
    assert [each.state for each in done.receipt.marks] == ["made_good"] * len(refusals)
    for number in refusals:
        table.game.amend(1, "replace", f"250{number}", refusal=number)
        assert (table.player["money"], table.player["inventory"]["Bike"]["count"]) == (2500 - number, 1)
    table.game.amend(1, "restore", refusal=0)
    assert table.player["money"] == 5000
    assert "Bike" not in table.player["inventory"]


def test_a_refusal_that_could_not_be_read_is_fixed_by_its_source_once(table):
    table.model.load(['Hm.[GAME_DATA]{"delta": {"player.money": -}}[/GAME_DATA]'])
    turn = table.game.say("Go on.")
    assert fixing.sheet(table.session, 1, "refusal", 0, "en").ways == []
    for price in (100, 70):
        table.amend(turn, of="refusal", number=0, do="replace", source=game_data(delta={"player.money": -price}))
        assert table.player["money"] == 5000 - price


def test_a_misspelt_value_is_picked_by_its_name(table):
    turn = table.tell(delta={"player.monye": -200})
    assert "/" not in for_player(table.session.world, turn.receipt).refusals[0].reason.en
    [way] = fixing.sheet(table.session, 1, "refusal", 0, "en").ways
    [picker] = [each for each in way.fields[0].fields if each.options]
    money = next(each.value for each in picker.options if each.label.en == "Money")
    table.game.amend(1, "replace", {picker.name: money}, refusal=0)
    assert table.player["money"] == 4800


@pytest.mark.parametrize("by", ["story", "rules"])
def test_undoing_a_club_takes_its_chat(table, by):
    before = table.game.state()
    club = next(iter(before["clubs"]))
    if by == "story":
        leader = before["clubs"][club]["members"][0]
        turn = table.tell(f'<join_club id="{club}"/><group_msg group="{club}" sender="{leader}">Welcome</group_msg>')
    else:
        table.press("apply", club=club)
        turn = table.press("wait", minutes=60)
    assert (table.player["clubs"], f"#{club}" in table.chats) == ([club], True)
    table.undo(turn, "Joined")
    assert (table.player["clubs"], table.chats.keys()) == ([], before["phone"]["chats"].keys())


def test_undoing_a_meal_gives_back_the_very_snack(table):
    table.tell(items=[{"do": "get", "name": "Plum cake", "category": "snack", "description": "Still warm."}])
    before = table.player
    eaten = table.press("use", item="Plum cake")
    table.tell(time_delta={"minute": 5})
    table.undo(eaten, "Plum cake")
    assert table.player == before


def test_a_line_of_the_rules_is_undone_in_a_long_chat(table):
    befriend(table, "Mara Quill", 1)
    turns = [
        table.press("text", {"Mara Quill": [f"Yes {each}"]}, to="Mara Quill", text=f"Hi {each}") for each in "abcd"
    ]
    table.undo(turns[2], "Message")
    assert texts(table, "Mara Quill")[-5:] == ["Hi b", "Yes b", "Hi c", "Hi d", "Yes d"]


def test_turns_of_the_first_release_are_corrected_by_their_lines(engine, tmp_path):
    old = Path(__file__).parents[1] / "fixtures" / "1" / "campus.json.gz"
    (path := tmp_path / "old.json").write_bytes(gzip.decompress(old.read_bytes()))
    game = engine.import_file(path)
    before, bought = game.state(), game.history()[2]
    assert not bought.bookings
    for price in (120, 160):
        game.amend(2, "replace", str(price), line=0)
        assert game.state()["player"]["money"] == before["player"]["money"] + 150 - price
    game.amend(2, "undo", line=0)
    assert game.state()["player"]["money"] == before["player"]["money"] + 150
    assert "蜜瓜包" not in game.state()["player"]["inventory"]
    with pytest.raises(Refused, match="nothing left"):
        game.amend(2, "undo", line=1)
    game.amend(2, "restore", line=1)
    assert game.state() == before


@pytest.fixture
def old_turns(monkeypatch):
    """Turns are stored as the first release stored them, with no way to book them again."""
    monkeypatch.setattr("tallytale.play.turn.run.is_repeatable", lambda button: False)


def test_among_old_turns_only_the_one_deed_is_undone(old_turns, table, friends):
    assert not friends.bookings
    clock = table.game.state()["time"]
    assert "Turn 2 cannot be booked again" in table.undo(friends, "08:01").receipt.notes[0].en
    table.undo(friends, "Message")
    assert (table.game.state()["time"], texts(table, "Mara Quill")) == (clock, ["Lunch?", "Sure."])
    table.undo(friends, "New friend")
    assert table.player["friends"] == ["Otto Venn"]


def test_an_old_turn_gives_back_a_whole_snack_and_takes_a_fixed_refusal_once(old_turns, table):
    table.tell(items=[{"do": "get", "name": "Plum cake", "category": "snack", "description": "Still warm."}])
    cake = table.player["inventory"]["Plum cake"]
    eaten = table.tell(items=[{"do": "consume", "name": "Plum cake"}], time_delta={"minute": 5})
    table.undo(eaten, "Plum cake")
    assert table.player["inventory"]["Plum cake"] == cake
    refused = table.tell(items=[{"do": "buy", "name": "Bike", "total": 30000}])
    for price in (3000, 2000):
        table.game.amend(refused.depth, "replace", str(price), refusal=0)
        assert (table.player["money"], table.player["inventory"]["Bike"]["count"]) == (5000 - price, 1)


def test_a_patch_is_shown_by_the_name_of_its_value(engine, model):
    table = Table(engine, model, "freeform", setup={"variables": {"hero": {"gold": 5}, "seen": ["elk"]}})
    operations = {"op": "delta", "path": "/hero/gold", "value": -3}, {"op": "insert", "path": "/seen/-", "value": "owl"}
    model.load([f"Rain.{patch(*operations)}"])
    turn = table.game.say("Go on.")
    assert boxes(table.sheet(turn, "gold").ways[0]) == {"hero › gold went down by": "3"}
    assert boxes(table.sheet(turn, "owl").ways[0]) == {"seen": "owl"}
    table.fix(turn, "gold", "+2")
    table.fix(turn, "owl", "fox")
    assert table.game.state() == {"hero": {"gold": 7}, "seen": ["elk", "fox"]}


@pytest.mark.parametrize(
    "asked",
    [
        {"depth": 9, "line": 0},
        {"depth": 0, "line": 0},
        {"depth": 1, "line": 99},
        {"depth": 1, "refusal": 0},
        {"depth": 2, "line": 0},
        {"depth": 1},
        {"depth": 1, "line": 0, "value": [1]},
        {"depth": 1, "line": 0, "value": {"/total/x/y": 1}},
        {"depth": 1, "line": 0, "value": float("nan")},
        {"depth": 1, "line": 0, "value": {}},
    ],
)
def test_what_names_nothing_is_refused_and_changes_nothing(table, asked):
    head = table.fix(table.tell(items=[{"do": "buy", "name": "Kite", "total": 200}]), "¥", "150")
    with pytest.raises(Refused):
        table.game.amend(**{"do": "replace", "value": "1"} | asked)
    assert table.game.last.id == head.id


def test_an_amended_game_goes_through_a_save_file_and_a_scenario(table, engine, friends, tmp_path):
    bought = table.tell(items=[{"do": "buy", "name": "Kite", "total": 200}])
    table.undo(friends, "New friend")
    table.fix(bought, "¥", "150")
    table.tell(time_delta={"minute": 5})
    for name, options in (("game.json", ()), ("game.yaml", ("--scenario",))):
        assert tallytale("export", table.game.id, tmp_path / name, *options).returncode == 0
    assert tallytale("rehearse", tmp_path / "game.yaml").returncode == 0
    copy = engine.import_file(tmp_path / "game.json")
    assert session_of(copy).tree.id != table.game.id
    copy.amend(bought.depth, "restore", line=line_with(bought, "¥"))
    assert (copy.state()["player"]["money"], copy.state()["player"]["friends"]) == (4800, ["Otto Venn"])


def test_in_the_terminal(engine):
    typed = ["/do go place=cafeteria", "/do buy item=melon_bread", "/fix", "/fix 1 120", "/fix 2", "/fix 2.2 2=3"]
    done = tallytale("play", "campus", "--lang", "en", typed="\n".join([*typed, "/fix 1 undo", "/fix 9"]))
    assert "2.1  ¥ −150" in done.stdout
    assert "2=How many: 1" in done.stdout
    assert "Melon Bread +2" in done.stdout
    assert "not on the receipt" in done.stderr
    assert engine.open_game(engine.saves()[0].id).state()["player"]["money"] == 5000


def test_a_greeting_that_the_rules_sent_is_undone_alone(table):
    name = next(iter(table.game.state()["npcs"]))
    table.press("befriend", name=name)
    accepted = table.press("wait", minutes=60)
    table.press("text", {name: ["Sure."]}, to=name, text="Lunch?")
    table.undo(accepted, "Message")
    assert (table.player["friends"], texts(table, name)) == ([name], ["Lunch?", "Sure."])
    assert "depends on it" in table.undo(accepted, "New friend").receipt.notes[0].en
    assert (table.player["friends"], name in table.chats) == ([], False)


def test_undoing_the_first_feeling_between_two_people_forgets_their_bond(table):
    table.tell(npcs=[{"name": "Mara Quill"}, {"name": "Otto Venn"}])
    met = table.game.state()["relationships"]
    bond = {"source": "Mara Quill", "target": "Otto Venn", "delta": {"trust": 3}, "add_tags": ["rival"]}
    table.undo(table.tell(npc_relationship=[bond]), "trust")
    assert table.game.state()["relationships"] == met


def test_undoing_what_was_made_gives_its_materials_back(engine, model):
    table = Table(engine, model, "survival")

    def tell(**modules):
        model.load({"narrator": ["Wind."], "bookkeeper": [json.dumps(modules)]})
        return table.game.say("Go on.")

    tell(gain=[{"item": "Driftwood", "count": 2, "source": "found"}])
    before = table.game.state()["攜帶物品"]
    made = tell(crafted=[{"item": "Driftwood flute"}], lose=[{"item": "Driftwood", "count": 1}])
    assert table.game.state()["攜帶物品"] != before
    table.undo(made, "flute +1")
    assert table.game.state()["攜帶物品"] == before


def test_the_dialogs_routes_store_nothing_and_refuse_a_stale_tab(home, table):
    turn = table.tell(items=[{"do": "buy", "name": "Kite", "total": 200}])
    asked = {"depth": 1, "of": "line", "number": line_with(turn, "¥")}
    with (
        serving(home) as address,
        httpx2.Client(base_url=f"{address}/api/saves/{table.game.id}", trust_env=False, timeout=60) as client,
    ):
        assert client.get("/amendment", params=asked).json()["ways"][0]["value"]["/total"] == "200"
        assert client.get("/amendment", params=asked | {"depth": -1}).is_client_error
        body = {"head": turn.id, "amendment": asked | {"do": "replace", "value": "－１５０"}}
        assert client.post("/amendment", json=body).json()["at_head"][0]["en"] == "¥ +50 (4,800 → 4,850)"
        assert client.post("/amendment", json=body | {"head": turn.parent}).status_code == 409
    assert table.game.last.id == turn.id


def test_a_scenario_counts_amendments_from_where_an_imported_chat_left_off(engine, model, tmp_path):
    (path := tmp_path / "chat.jsonl").write_bytes(tavern.chat())
    game = engine.import_file(path)
    assert game.last.depth
    model.load([f"Rain.{patch({'op': 'insert', 'path': '/drops', 'value': 3})}"])
    game.amend(game.say("Go on.").depth, "replace", "5", line=0)
    assert game.state()["drops"] == 5
    assert tallytale("export", game.id, tmp_path / "game.yaml", "--scenario").returncode == 0
    assert tallytale("rehearse", tmp_path / "game.yaml").returncode == 0
