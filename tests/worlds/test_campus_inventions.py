"""What the story invents at a school: what a name means, the budgets, the caps, and the prompt."""

import random
from contextlib import suppress
from itertools import combinations

import campus_year
import inventing_campus
import pytest
from support.helpers import game_data, play, prompt_of
from support.internals import session_of
from support.schools import smallest_texts

from tallytale import Refused
from tallytale.core.draft import load_state
from tallytale.worlds.campus import WORLD
from tallytale.worlds.campus.dates import read_days, read_hours
from tallytale.worlds.campus.inventions import goods, jobs
from tallytale.worlds.campus.inventions.people import PEOPLE
from tallytale.worlds.campus.inventions.places import PLACES
from tallytale.worlds.campus.world import INVENTING

LOOK = {"say": "I look.", "replies": ["So."]}


def told(expect=None, tags="", refused=0, **block):
    return {"say": "Go on.", "replies": ["So." + game_data(**block) + tags], "expect": expect or {}, "refused": refused}


@pytest.fixture
def tell(script):
    def tell(game, tags="", **block):
        script.load({"narrator": ["So." + game_data(**block) + tags]})
        return game.say("Go on.").receipt

    return tell


def state_of(game):
    return load_state(WORLD, game.state(), session_of(game).content)


def edit(game, table, key, **row):
    game.do({"action": "edit_invention", "table": table, "key": key, "row": row})


@pytest.mark.parametrize(
    ("written", "place"),
    [
        ("outside the library", "library"),
        ("Libary", "library"),
        ("the old bookshop", "bookshop"),
        ("my kitchen", "home"),
        ("车站前的拉面店", "车站前的拉面店"),
        ("Nadia's home", "Nadia's home"),
        ("Station Road Bakery", "Station Road Bakery"),
    ],
)
def test_a_step_is_at_a_known_place_or_a_new_one(written, place):
    play("campus", told({"player.location": place}, steps=[{"at": written}]))


def test_a_new_place_is_beside_the_one_in_its_name_and_a_room_is_at_school():
    steps = [{"at": "Boiler Room"}, {"at": "on the way"}, {"at": "Station Road Bakery"}]
    rows = {"Boiler Room.row.paths": {"classroom": 3}, "Boiler Room.row.town": None, "on the way": None}
    rows |= {"Station Road Bakery.row.paths": {"station": 10}}
    play("campus", told({f"inventions.places.{path}": value for path, value in rows.items()}, steps=steps))


def test_a_place_that_is_declared_is_no_spot_in_another():
    new = [{"kind": "place", "name": "Library Annex"}]
    play("campus", told({"player.location": "Library Annex"}, new=new, steps=[{"at": "Library Annex"}]))


@pytest.mark.parametrize(("written", "place"), [("the dentist", "away"), ("her home", "own_home"), ("out", "away")])
def test_where_someone_else_goes(written, place):
    play("campus", told({"npcs.Nadia.location": place}, npcs=[{"name": "Nadia", "goes_to": written}]))


@pytest.mark.parametrize(
    "move",
    [
        {"tags": '<social_msg from="Wren">Hi</social_msg>'},
        {"tags": '<group_msg group="Class 2-B" sender="Wren">Hi</group_msg>'},
        {"tags": '<moment_post user="Wren">Hi</moment_post>'},
        {"tags": '<moment_like id="p1" user="Wren" />'},
        {"npc_mood": [{"name": "Wren", "mood": "sad"}]},
        {"npc_move": [{"name": "Wren", "location": "Ferry", "duration": 1}]},
        {"npc_relationship": [{"source": "Wren", "target": "player", "delta": {"trust": 1}}]},
    ],
)
def test_whoever_does_anything_is_recorded(move):
    play("campus", told({"inventions.cast.Wren.row.name": "Wren", "npcs.Wren.adult": False}, **move))


def test_only_a_pupil_keeps_a_pupils_day_and_the_rest_keep_to_a_haunt_that_is_given():
    people = [{"name": "Kit", "role": "classmate"}, {"name": "Pip", "role": "Ms Fang's nephew"}]
    new = [{"kind": "person", "name": "Vera", "age": 40, "at": "Station", "hours": "11-12", "about": "Tall."}]
    met = told(new=new, npcs=people, steps=[{"at": "Arcade", "with": ["Kit", "Pip"]}, {"at": "Home", "with": []}])
    where = {"npcs.Kit.location": "classroom", "npcs.Pip.location": "away", "npcs.Vera.location": "station"}
    later = told(where | {"npcs.Pip.adult": False, "npcs.Vera.adult": True}, steps=[{"until": "04-02 11:30"}])
    play("campus", met, later, told({"npcs.Vera.location": "own_home"}, steps=[{"until": "12:30"}]))


def test_no_edit_revision_or_forgetting_makes_an_adult_a_minor(engine, tell):
    game, crush = engine.new_game("campus"), [{"source": "Vera", "target": "player", "delta": {"passion": 3}}]
    assert not tell(game, npc_relationship=crush).refusals
    tell(game, new=[{"kind": "person", "name": "Vera", "age": "adult"}])
    assert game.state()["relationships"]["Vera"]["player"]["passion"] == 0
    for undo in (
        lambda: edit(game, "cast", "Vera", adult=False),
        lambda: tell(game, new=[{"kind": "person", "name": "Vera", "age": 16, "role": "classmate"}]),
        lambda: game.do({"action": "forget_invention", "table": "cast", "key": "Vera"}),
    ):
        undo()
        assert ["romance" in each.reason.en for each in tell(game, npc_relationship=crush).refusals] == [True]


def test_a_brought_character_stays_a_pupil(engine):
    game = engine.new_game("campus", setup={"classmates": [{"name": "Mira", "persona": "A radio ham."}]})
    edit(game, "cast", "Mira", adult=True, outsider=True)
    assert (state_of(game).person("Mira").adult, state_of(game).person("Mira").outsider) == (False, False)


def test_a_bonus_counts_while_worn_and_only_the_best_does(engine, tell):
    game = engine.new_game("campus")
    new = [{"kind": "item", "name": name, "slot": "accessory", "bonus": {"IQ": 40}} for name in ("Loupe", "Monocle")]
    receipt = tell(game, new=new, items=[{"do": "get", "name": name} for name in ("Loupe", "Monocle")])
    assert "Loupe: the story gave Bonus iq 40, and the rules limit it to 2".casefold() in str(receipt.notes).casefold()
    assert state_of(game).aptitude == 62
    for name in ("Loupe", "Monocle"):
        game.do({"action": "wear", "item": name})
    assert state_of(game).aptitude == 64
    assert "62 (+2)" in str(game.panels())


def test_a_portion_scales_what_food_does():
    new = [{"kind": "item", "name": "Mussel", "category": "meal", "portion": 0.25}]
    eaten = told({"player.health": 58}, new=new, items=[{"do": "consume", "name": "Mussel", "count": 8}])
    play("campus", eaten, given={"player.health": 50})


def test_a_ware_that_was_only_listed_takes_the_price_that_is_told_later():
    listed = told(
        new=[{"kind": "place", "name": "Tackle Shop", "sells": ["Rod", "Reel"]}], steps=[{"at": "Tackle Shop"}]
    )
    reel = [{"kind": "item", "name": "Reel", "price": 1200, "bonus": {"Fishing": 9}}]
    rows = {"inventions.items.Rod.row.price": 900, "inventions.items.Reel.row.bonus": {"fishing": 4}}
    play("campus", listed, told(rows, new=reel, items=[{"do": "buy", "name": "Rod", "total": 900}]))


def test_the_storys_scarf_is_bought_beside_the_shops(engine, tell):
    game = engine.new_game("campus")
    tell(game, steps=[{"at": "Wool Stall"}], new=[{"kind": "item", "name": "scarf", "price": 70, "at": "Wool Stall"}])
    game.do({"action": "buy", "item": "Scarf"})
    assert (game.state()["player"]["money"], list(game.state()["player"]["inventory"])) == (4930, ["Scarf"])


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("9-18", [9, 18]),
        ("9-5", [9, 17]),
        ("18:00–02:00", [18, 2]),
        ("9, 17:30", [9, 18]),
        ("全天", [0, 24]),
        ("x", None),
    ],
)
def test_hours_are_read(text, hours):
    assert read_hours(text) == hours


def test_days_are_read():
    assert [read_days(text) for text in ("Tuesdays and Fri", "每周二、四", "soon")] == [[1, 4], [1, 3], []]


def test_the_prompt_describes_what_is_at_hand_and_its_fixed_part_never_changes():
    new = [
        {"kind": "place", "name": "Ferry", "about": "It smells of tar.", "sells": {"Eel Pie": 300}},
        {"kind": "person", "name": "Vera", "about": "Tall.", "manner": "Hums."},
        {"kind": "job", "name": "Deckhand", "pay": 900, "hours": 1},
    ]
    after = play("campus", told(new=new, steps=[{"at": "Ferry", "with": ["Vera"]}]), LOOK)
    for line in ("Ferry: It smells of tar.", "Eel Pie ¥300", "Tall.; Hums.", "Deckhand (Ferry) pays ¥900 for 1 h"):
        assert line in prompt_of(after)
    assert after.requests[0]["messages"][0] == play("campus", LOOK).requests[0]["messages"][0]


@pytest.mark.parametrize("setting", ["tianhua", "tern_bay", "smallest"])
def test_new_spots_overlap_none_and_the_settings_keep_their_arrangement(engine, tell, setting):
    game = engine.new_game("campus", setup={"setting": smallest_texts() if setting == "smallest" else setting})
    tell(game, steps=[{"at": inventing_campus.name("Lane", number)} for number in range(12)])
    content = state_of(game).content
    spots, before = content.positions, content.base.positions
    assert len(spots) == len(before) + 12
    assert (
        len({(x - before[key][0], round(y / before[key][1], 6)) for key, (x, y) in spots.items() if key in before}) == 1
    )
    # The client gives the picture 23 pixels for each spot, and a spot is about 40 high.
    new = [pair for pair in combinations(spots, 2) if pair[1] not in before]
    gaps = [(abs(spots[a][0] - spots[b][0]), abs(spots[a][1] - spots[b][1]) * 0.23 * len(spots)) for a, b in new]
    assert all(across >= 30 or down >= 40 for across, down in gaps)


def test_at_a_cap_what_matters_stays_and_walks_keep_their_length(engine, tell, monkeypatch):
    monkeypatch.setattr(type(PLACES), "cap", 3)
    monkeypatch.setattr(type(PEOPLE), "cap", 2)
    game = engine.new_game("campus")
    tell(game, '<add_friend name="Wren" /><social_msg from="Kit">Hi</social_msg>')
    for place in ("Ford", "Mill", "Quarry", "Tarn"):
        tell(game, steps=[{"at": place}])
    tell(game, '<add_friend name="Vera" />')
    state = state_of(game)
    assert (list(state.inventions["places"]), list(state.inventions["cast"])) == (
        ["Mill", "Quarry", "Tarn"],
        ["Wren", "Vera"],
    )
    assert ("Kit" in state.phone.chats, state.content.walks_from("classroom")["Tarn"]) == (False, 40)
    receipt = tell(game, steps=[{"at": "Gym", "with": ["Zed", "Wren"]}])
    assert (receipt.refusals, game.state()["player"]["location"]) == ([], "gym")
    assert "“Zed” was not kept" in str(receipt.notes)
    assert list(campus_year.broken(state_of(game), state)) == []


def overspent(game, tell, seed):
    """Play greedily, and yield each way in which a button gave more than was paid for."""
    luck, content = random.Random(seed), state_of(game).content
    meal, lowest = content.currency.meal, {}
    best_wage = max(content.wage(job) / job.hours for job in content.jobs.values())
    tell(game, steps=[{"at": "Odd Shop", "until": "Sat 10:00"}], delta={"player.money": 10**7})
    for number in range(18):
        name, huge = f"Tonic {number // 3}", luck.choice([3, 100, 10**9])
        price = luck.choice([0, 0.001, meal / 4, meal, 40 * meal, 10**12])
        numbers = {"effects": {"health": huge, "iq": huge, "mood": -huge}, "bonus": {"iq": huge, "eq": huge}}
        item = {"kind": "item", "name": name, "at": "Odd Shop", "price": price, "portion": huge, **numbers}
        job = {
            "kind": "job",
            "name": "Sinecure",
            "pay": luck.choice([price, 10**12]),
            "hours": luck.choice([0.1, 1, 99]),
        }
        assert not tell(game, new=[item | {"category": luck.choice(["meal", "coat", "misc"])}, job]).refusals
        if luck.random() < 0.4:
            edit(game, "items", name, worth=1000, price=meal * 900, effects={"health": 100, "iq": 100})
        before = state_of(game)
        with suppress(Refused):
            game.do({"action": "buy", "item": name})
            paid = before.player.money - game.state()["player"]["money"]
            lowest[name] = min(paid / meal, lowest.get(name, 1000))
        state = state_of(game)
        for key, meals in lowest.items():
            row, effects = state.thing(key), state.content.effects(state.thing(key))
            if meals <= 0 or effects.get("health", 0) + 10 * effects.get("iq", 0) > max(min(15 * meals, 30), 1) + 1e-6:
                yield f"{key} does {effects} for {meals} meals"
            if sum(row.bonus.values()) > min(1 + meals + 1e-6, 5):
                yield f"{key} adds {row.bonus} for {meals} meals"
        if (row := state.content.jobs["Sinecure"]).pay > best_wage * row.hours + 1e-6:
            yield f"{row.hours} h pay {row.pay}"
    assert lowest


@pytest.mark.parametrize("setting", ["tianhua", "tern_bay"])
def test_no_invention_passes_its_budget_even_when_it_is_revised_after_a_purchase(engine, tell, setting):
    assert list(overspent(engine.new_game("campus", setup={"setting": setting}), tell, 1)) == []


@pytest.mark.parametrize(
    ("module", "name", "loose"),
    [(goods, "POINTS_A_MEAL", 500), (goods, "LASTING_POINT", 1), (jobs, "most_pay", lambda content, hours: 10**6)],
)
def test_a_loosened_budget_is_caught(engine, tell, monkeypatch, module, name, loose):
    monkeypatch.setattr(module, name, loose)
    assert next(overspent(engine.new_game("campus"), tell, 1), None)


def test_constant_invention_reaches_each_cap_in_one_call_a_turn(home, monkeypatch):
    for kind in INVENTING.inventables:
        monkeypatch.setattr(type(kind), "cap", 10 if kind is PLACES else 5)
    played = list(inventing_campus.play(home, 12))
    assert [(each.refused, list(each.tokens)) for each in played] == [([], ["narrator"])] * 12
    assert played[-1].kept == {kind.table: kind.cap for kind in INVENTING.inventables}
    assert len({each.prefixes["narrator"] for each in played}) == 1
    assert played[-1].tokens["narrator"] < played[5].tokens["narrator"] + 200
