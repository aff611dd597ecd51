"""Vehicles, animals, fires, camps, crops and quests stay as the story leaves them."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest
from support.island import Island, survive, told

from tallytale import Refused
from tallytale.worlds.survival.state.things import Crop, Herd
from tallytale.worlds.survival.systems import animals, items, quest_goals, quest_offers


def step(prose="Wind.", signals="", **books):
    made = told(signals, **books)
    made["replies"]["narrator"] = made["replies"]["narrator"].replace("Wind.", prose)
    return made


def play(*steps, given=None):
    return survive(*steps, given=given, lang="en")


def go(at):
    return [{"do": "travel", "until": "120", "at": at}]


def wait(minutes):
    return [{"do": "rest", "until": str(minutes)}]


def got(item, count=1, who="Sam"):
    return {"item": item, "count": count, "source": "gift", "who": who}


CAMPED = {"what": "camped"}
SLEDGE = "/devices/Drag Sledge"


HAULED = [go("Meadow")[0] | {"who": ["Sam", "Drag Sledge"]}]


@pytest.mark.parametrize(
    ("steps", "place"), [(go("Meadow"), "Stream"), (HAULED, "Meadow"), ([go("Meadow")[0] | {"do": "ride"}], "Meadow")]
)
def test_a_sledge_and_its_load_move_only_if_the_report_moves_them(steps, place):
    expect = {f"{SLEDGE}/place": place, "/left_behind/Clay/place": place, "/left_behind/Clay/count": 5}
    play(
        step(steps=go("Stream"), gain=[got("Drag Sledge")]),
        step("You load the Sledge.", gain=[got("Clay", 5, "Sledge")], expect={"/bag/Clay": None}),
        step("You speak of hauling the sledge.", steps=steps, expect=expect),
    )


def test_what_is_taken_off_a_sledge_stays():
    off = [{"item": "Clay", "count": 2, "from": "Drag Sledge", "to": "Stream"}]
    expect = {"/left_behind/Clay/count": 2, "/left_behind/Clay (2)/count": 3, "/left_behind/Clay (2)/place": "Meadow"}
    play(
        step(steps=go("Stream"), gain=[got("Drag Sledge")]),
        step(gain=[got("Clay", 5, "Drag Sledge")]),
        step(transfer=off),
        step("You haul the sledge.", steps=HAULED, expect=expect),
    )


def test_a_wild_otter_is_no_pet_until_it_is_tamed():
    named = {"what": "named", "thing": "Otter", "called": "Rascal"}
    play(
        step(did=[named], expect={"/pets": {}, "/野生動物/Rascal/kind": "Otter"}),
        step(
            met=[{"name": "Rascal", "at": "Stream"}],
            expect={"/野生動物/Rascal/place": "Stream", "/trackers/people": {}},
        ),
        step(
            did=[{"what": "tamed", "thing": "Rascal"}], expect={"/pets/Rascal/kind": "Otter", "/野生動物/Rascal": None}
        ),
    )


def test_a_sheepdog_is_its_owners_and_then_a_pet_whose_bed_is_its_own():
    expect = {"/pets/Bora/kind": "Sheepdog", "/livestock": {}, "/devices/Dog Bed/comfort": 0}
    expect |= {"/inventions/works/Dog Bed/row/needs/wood": None, "/bag/Wood/count": 4}
    play(
        step(met=[{"name": "Toader", "has": {"Sheepdog (Bora)": 1}}], expect={"/pets": {}}),
        step(joined=[{"name": "Toader", "age": 68}], built=[{"name": "Dog Bed"}], expect=expect),
        given={"/bag/Wood": {"count": 4}},
    )


def test_a_camp_takes_in_what_lies_there_and_a_flood_takes_the_camp():
    play(
        step(steps=go("Stream"), gain=[got("Clay", 5, "Stream")]),
        step(did=[CAMPED], gain=[got("Clay", 1, "ground")], expect={"/left_behind": {}}),
        step(did=[{"what": "removed", "thing": "camp"}], expect={"/left_behind/Clay/count": 6}),
        step(did=[CAMPED]),
        step("The flood comes.", did=[{"what": "removed", "thing": "camp"}], expect={"/left_behind": {}, "/camps": {}}),
    )


def test_food_that_lies_at_home_counts_and_does_not_age_in_the_turn_that_brought_it():
    isle = Island()
    before = isle.game.system.food_days
    assert isle.do("gain", **got("Smoked Fish", 20, "ground")).system.food_days > before
    play(step(steps=wait(1200), gain=[got("Fish", 4, "ground")], expect={"/left_behind/Fish/condition": 100}))


@pytest.mark.parametrize("thing", ["Yam Seedlings", "Yam"])
def test_planting_leaves_what_the_story_stored(thing):
    did = [CAMPED, {"what": "planted", "thing": thing, "count": 8}]
    taken = [{"item": "Yam", "count": 12, "from": "camp", "to": "Sam"}]
    play(
        step(gain=[got("Yam", 12, "camp") | {"food": "meal"}], did=did, expect={f"/crops/{thing}/plants": 8}),
        step(transfer=taken, expect={"/bag/Yam/count": 12}),
        step(did=[{"what": "removed", "thing": "Yam patch"}], expect={"/crops": {}}),
    )


def test_a_fire_keeps_its_description_and_goes_out_if_it_is_forgotten():
    fire = "/devices/Campfire"
    out = {f"{fire}/condition": 0, f"{fire}/description": "In a bucket"}
    lit = out | {f"{fire}/condition": 100, f"{fire}/burnt_out": None}
    play(
        step(steps=wait(1200), built=[{"name": "Campfire", "uses": {}, "about": "In a bucket"}], expect=lit),
        step(steps=go("Stream") + wait(1400), expect=out),
        step(steps=go("Shipwreck Beach"), changed=[{"thing": "Campfire", "condition": 100}], expect=lit),
    )


def test_a_correction_keeps_the_gains_that_its_craft_uses():
    made = step(crafted=[{"item": "Axe", "to": "Sam"}], expect={"/bag/Axe/count": 1, "/bag/Rope": None})
    uses = {"Cabin Door": 1, "Rope": 1}
    again = {"gain": [got(each) for each in uses], "crafted": [{"item": "Axe", "uses": uses, "to": "Sam"}]}
    made["replies"]["bookkeeper"] = [made["replies"]["bookkeeper"], json.dumps(again)]
    play(made)


@pytest.mark.parametrize("seed", range(12))
def test_no_quest_asks_for_a_harvest_that_cannot_come_in_its_time(seed):
    isle, luck = Island(seed), random.Random(seed)
    game = isle.game
    for _ in range(40):
        game.crops = {"Yam": Crop(ripe_on=luck.choice((1, 2, 9, 60)))} if luck.random() < 0.5 else {}
        game.livestock = {"Mule": Herd(product=luck.choice(("", "", "Milk")), next_yield=luck.choice((1, 50)))}
        quest = quest_offers.offer(game, isle.turn, luck.choice(("主線", "支線", "日常")))
        deeds = {goal.deed for goal in quest_goals.goals(quest).values()}
        days = [each.ripe_on for each in game.crops.values()]
        days += [each.next_yield for each in game.livestock.values() if each.product]
        days += [1 + each.cycle for each in game.content.crops.values() if "plant" in deeds and each.cycle >= 0]
        assert "harvest" not in deeds or min(days, default=999) <= quest.last_day


KINDS = {"Bess": "Goat", "Bora": "Sheepdog", "Rascal": "Otter"}


def _any_report(luck, game):
    called, kind = luck.choice(list(KINDS.items()))
    thing = luck.choice((animals.own_name(game, called) or "Canoe", f"{kind} ({called})", "Canoe"))
    giver, taker = luck.sample(("Sam", "Batu", "Stream"), 2)
    return luck.choice(
        (
            ("did", {"what": luck.choice(("tamed", "named")), "thing": kind, "called": called}),
            ("did", {"what": "removed", "thing": thing}),
            ("met", {"name": "Batu", "has": {f"{kind} ({called})": 1}}),
            ("met", {"name": called, "role": kind}),
            ("transfer", {"item": thing, "from": giver, "to": taker}),
            ("gain", {"item": luck.choice((f"{kind} ({called})", "Canoe")), "source": "Batu", "who": "Sam"}),
            ("lose", {"item": thing}),
        )
    )


@pytest.mark.parametrize("seed", range(20))
def test_no_name_is_held_in_two_tables(seed):
    isle, luck = Island(seed), random.Random(seed)
    isle.do("met", name="Batu")
    for _ in range(30):
        action, fields = _any_report(luck, isle.game)
        with suppress(Refused):
            isle.do(action, **fields)
        game, sheets = isle.game, isle.game.trackers.people
        stacks = {key for holder in (*items.everywhere(game), game.left_behind) for key in holder}
        own = [*game.pets, *(name for herd in game.livestock.values() for name in herd.names)]
        held = [key for sheet in sheets.values() for key in sheet.holds if key != "Canoe"]
        names = (*own, *game.strays, *held, *stacks, *game.devices, *game.crops, *sheets.keys() - set(own))
        counts = Counter(name.rpartition("(")[2].rstrip(")") for name in names)
        assert max(counts.values()) == 1, (action, fields, counts.most_common(1))


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    ("lang", "me", "owner", "kind", "first", "second", "food"),
    [("en", "Sam", "Batu", "Dog", "Rascal", "Biscuit", "Fish"), ("zh-CN", "阿岚", "温岫", "狗", "黄狗", "末班", "鱼")],
)
def test_an_animal_has_one_record_under_either_name(seed, lang, me, owner, kind, first, second, food):
    isle, luck = Island(seed, lang), random.Random(seed)
    isle.do("met", name=owner)
    isle.do("met", **luck.choice(({"name": owner, "has": {f"{kind} ({first})": 1}}, {"name": first, "role": kind})))
    names = [first]
    for _ in range(12):
        name = luck.choice(names)
        giver, taker = luck.sample((me, owner), 2)
        action, fields = luck.choice(
            (
                ("did", {"what": luck.choice(("tamed", "named")), "thing": name, "called": second}),
                # To tame a dog beside the party's own, under a new name, is to get a second one.
                ("did", {"what": "named" if isle.game.pets else "tamed", "thing": kind, "called": second}),
                ("did", {"what": "named", "thing": kind, "called": second, "who": [owner]}),
                ("did", {"what": "tamed", "thing": name}),
                ("met", {"name": owner, "has": {luck.choice((name, f"{kind} ({name})")): 1}}),
                ("met", luck.choice(({"name": name}, {"name": name, "role": kind}))),
                ("transfer", {"item": luck.choice((name, f"{kind} ({name})")), "from": giver, "to": taker}),
                ("ate", {"item": food, "who": [name]}),
                ("steps", {"steps": [{"do": "rest", "until": "10", "who": [me, name]}]}),
            )
        )
        with suppress(Refused):
            isle.do(action, **fields)
            names += [second] * ("called" in fields)
        game, sheets = isle.game, isle.game.trackers.people
        held = [key for sheet in sheets.values() for key in sheet.holds]
        records = [*game.pets, *game.livestock, *game.strays, *held]
        assert len(records) == 1, (action, fields, records)
        assert names[-1] in records[0], (action, fields, records)
        assert sheets.keys() - game.pets.keys() == {owner}, (action, fields)
        assert not {first, second} & {*game.content.people, *game.bag}, (action, fields)


def test_a_dog_that_is_handed_over_and_renamed_at_once_is_fed_under_its_new_name():
    tamed = [{"what": "tamed", "thing": "Dog", "called": "Biscuit"}]
    given = [{"item": "Dog (Rascal)", "from": "Batu", "to": "Sam"}]
    one = {"/pets/Biscuit/kind": "Dog", "/pets/Rascal": None, "/trackers/people/Biscuit": None}
    play(
        step("Batu is here.", met=[{"name": "Batu", "has": {"Dog (Rascal)": 1}}]),
        step("Batu gives you Biscuit.", did=tamed, transfer=given, expect=one),
        step(ate=[{"item": "Fish", "who": ["Rascal"]}], expect=one | {"/pets/Biscuit/fullness": 100}),
    )


def test_an_outsider_names_her_goat():
    named = [{"what": "named", "thing": "Goat", "called": "Admiral", "who": ["Ilse"]}]
    play(
        step("Ilse is here.", met=[{"name": "Ilse", "has": {"Goat": 1}}]),
        step(did=named, expect={"/trackers/people/Ilse/holds": {"Goat (Admiral)": 1}, "/livestock": {}}),
    )


def test_a_new_total_of_snares_leaves_the_old_ones_alone_and_a_fed_stove_is_nobodys_work():
    def snares(count, wire):
        return {"name": "Wire Snare", "count": count, "uses": {"Wire": wire}}

    stove = {"name": "Iron Stove", "uses": {"Wood": 2}}
    expect = {"/devices/Wire Snare/description": "", "/devices/Wire Snare 4/condition": 100, "/bag/Wire/count": 1}
    play(
        step(built=[snares(2, 2)]),
        step(built=[snares(4, 2), stove], expect=expect | {"/devices/Iron Stove/原有": True}),
        step(changed=[{"thing": "Wire Snare", "function": "Hares"}], expect={"/devices/Wire Snare/function": "Hares"}),
        given={"/bag/Wire": {"count": 5}, "/bag/Wood": {"count": 4}},
    )
