"""Whose stock goes, who wears what, and what a new thing weighs, gives and is made of."""

import json

import pytest
from support.island import Island, survive, told

from tallytale import Engine, ScriptedModel
from tallytale.worlds.survival.systems import guesses, portions

WATER = "Fresh Water"
MINE, HERS = f"/bag/{WATER}", f"/companions/Ines/bag/{WATER}"


def play(*steps, mine=4, used=0, **more):
    given = {"/companions/Ines": {}, MINE: {"count": mine, "used": used}, HERS: {"count": 4}}
    return survive(*steps, given=given | {f"/bag/{name}": {"count": n} for name, n in more.items()}, lang="en")


def waters(mine, hers):
    return {f"{MINE}/count": mine, f"{HERS}/count": hers}


def got(item, count=1, **more):
    return {"item": item, "count": count, "who": "Sam", "source": "found", **more}


@pytest.mark.parametrize(
    ("meal", "mine", "hers"),
    [({}, 3, 3), ({"from": "Ines"}, 4, 2), ({"from": "Sam"}, 2, 4), ({"count": 1}, 3, 4), ({"from": "Osk"}, 4, 4)],
)
def test_each_drinks_their_own_unless_the_story_says_whose(meal, mine, hers):
    ate = [{"item": WATER, "count": 2, "who": ["Sam", "Ines"]} | meal]
    play(told(met=[{"name": "Osk"}], ate=ate, expect=waters(mine, hers)))


@pytest.mark.parametrize(
    ("uses", "mine", "hers"), [({WATER: 1}, 3, 4), ({f"{WATER}@Ines": 1}, 4, 3), ({f"{WATER}@Ines": 2, WATER: 1}, 3, 2)]
)
def test_a_material_is_the_makers_unless_it_has_an_owner(uses, mine, hers):
    play(told(crafted=[{"item": "Paste", "uses": uses, "to": "Sam"}], expect=waters(mine, hers)))


def test_a_structure_takes_a_material_from_its_owner():
    play(told(built=[{"name": "Mud Wall", "uses": {f"{WATER}@Ines": 2}}], expect=waters(4, 2)))


def test_the_last_of_a_bottle_is_no_whole_one():
    made = [{"item": "Paste", "uses": {WATER: 1}, "to": "Sam"}]
    play(told(crafted=made, expect=waters(1, 3) | {f"{MINE}/已用": 0.7}), mine=1, used=0.7)


def test_what_is_said_to_be_left_is_counted_after_all_else():
    left = [{"item": "Wood", "count": 6}, {"item": WATER, "count": 1.5, "who": "Ines"}]
    expect = waters(4, 2) | {"/bag/Wood/count": 6, f"{HERS}/已用": 0.5}
    play(told(left=left, gain=[got("Wood", 6)], expect=expect), Wood=4)


def test_a_thing_is_put_on_where_it_is_reported():
    books = {
        "met": [{"name": "Osk", "has": {"Red Cap": 1}}, {"name": "Ola", "has": {"Shawl": 1}, "wears": ["Sack"]}],
        "gain": [got("Scarf", worn=True)],
        "transfer": [{"item": "Felt", "from": "Sam", "to": "Osk", "worn": True}],
        "crafted": [{"item": "Cape", "uses": {"Cloth": 1}, "to": "Ines", "worn": True}],
    }
    expect = {
        "/gear/Scarf/count": 1,
        "/companions/Ines/gear/Cape/count": 1,
        "/trackers/people/Osk/worn": ["Red Cap", "Felt"],
        "/trackers/people/Ola/worn": ["Sack"],
    }
    play(told(**books, expect=expect), Felt=1, Cloth=1)


def test_a_lining_warms():
    lined = [{"thing": "Scarf", "condition": 100, "about": "Lined with fur", "uses": {"Hide": 1}}]
    play(told(gain=[got("Scarf", worn=True)], changed=lined, expect={"/gear/Scarf/襯裡": 2}), Hide=1)


def test_a_crowd_keeps_what_it_is_given_and_a_payer_what_he_had():
    def moved(count, giver, taker):
        return [{"item": "Peso", "count": count, "from": giver, "to": taker}]

    play(
        told(met=[{"name": "Osk", "has": {"Peso": 15}}], transfer=moved(60, "Osk", "Sam")),
        told(
            transfer=moved(20, "Sam", "the villagers"),
            expect={
                "/trackers/people/the villagers/holds/Peso": 20,
                "/trackers/people/Osk/holds/Peso": 15,
                "/bag/Peso/count": 40,
            },
        ),
    )


def test_a_new_food_keeps_unless_it_is_known_not_to():
    gains = [
        got("Qurut", food="snack"),
        got("Tart", keeps=2),
        got("Yak Milk"),
        got("Letter"),
    ]
    keeping = {"Qurut": 60, "Tart": 2}
    expect = {f"/inventions/items/{key}/row/food/keeps": days for key, days in keeping.items()}
    play(
        told(
            gain=gains, expect=expect | {"/inventions/items/yak_milk/row/food/fullness": 10, "/bag/Letter/weight": 0.01}
        )
    )


def test_a_recipe_is_just_what_was_used():
    made = [
        {"item": "Peg", "count": 3, "uses": {"Bone": 6}, "to": "Sam"},
        {"item": "Pouch", "uses": {"Hide": 0.5}, "to": "Sam"},
    ]
    recipes = "/inventions/recipes"
    expect = {f"{recipes}/peg/row/needs": {"bone": 2}, f"{recipes}/pouch/row/needs": {"hide": 0.5}}
    play(told(crafted=made, expect=expect), Bone=6, Hide=1)


def test_a_new_dish_goes_off():
    game = Island().do("gain", item="Yak Stew", source="a host", food="meal")
    assert game.content.items.called("Yak Stew").food.keeps == 4


def test_a_thing_of_no_told_materials_costs_nothing_and_teaches_no_recipe():
    game = Island().do("crafted", item="Paper Boat")
    assert (game.bag["Paper Boat"].count, game.inventions.get("recipes", {})) == (1, {})


def pile(name, count):
    return {f"/left_behind/{name}": {"count": count, "place": Island().game.environment.place}}


@pytest.mark.parametrize(("cut", "carried", "lying"), [(18, 18, None), (3, None, 3)])
def test_a_fire_burns_its_pile_unless_just_that_much_was_fetched(cut, carried, lying):
    given = pile("Wood", 3) | {"/devices/Campfire": {"place": Island().game.environment.place}}
    fed = [{"thing": "Campfire", "condition": 100, "uses": {"Wood": 3}}]
    expect = {"/bag/Wood/count": carried, "/left_behind/Wood/count": lying}
    survive(told(gain=[got("Wood", cut)], changed=fed, expect=expect), given=given, lang="en")


def test_a_structure_takes_the_pile_at_its_place_before_the_pack():
    expect = {"/bag/Wood/count": 5, "/left_behind/Wood/count": 1}
    step = told(built=[{"name": "Bench", "uses": {"Wood": 2}}], expect=expect)
    survive(step, given=pile("Wood", 3) | {"/bag/Wood": {"count": 5}}, lang="en")


def test_an_eater_eats_their_own_before_anothers_find():
    expect = {"/bag/Coconut": None, "/companions/Ines/bag/Coconut/count": 3}
    play(
        told(gain=[got("Coconut", 3, who="Ines")], ate=[{"item": "Coconut", "who": ["Sam"]}], expect=expect), Coconut=1
    )


@pytest.mark.parametrize(
    ("ends", "mine", "hers"),
    [
        ({"Sam": 4}, 4, 2),
        ({"Ines": 2}, 4, 2),
        ({"Sam": 5, "Ines": 1}, 5, 1),
        ({"Ines": 1, "Sam": 5}, 5, 1),
        ({"Sam": 9}, 4, 2),
        ({"Sam": 1}, 1, 4),
        ({"Ines": 9}, 2, 4),
        ({"Ines": 1}, 4, 1),
    ],
)
def test_a_told_count_moves_a_use_to_the_right_stock_and_adds_nothing(ends, mine, hers):
    left = [{"item": WATER, "count": count, "who": who} for who, count in ends.items()]
    play(told(crafted=[{"item": "Paste", "uses": {WATER: 2}, "to": "Sam"}], left=left, expect=waters(mine, hers)))


def test_a_told_count_puts_back_a_pile_that_was_not_used():
    place = Island().game.environment.place
    books = {"built": [{"name": "Bench", "uses": {"Wood": 3}}], "left": [{"item": "Wood", "count": 3, "who": place}]}
    expect = {"/bag/Wood/count": 2, "/left_behind/Wood/count": 3, "/left_behind/Wood/place": place}
    survive(told(**books, expect=expect), given=pile("Wood", 3) | {"/bag/Wood": {"count": 5}}, lang="en")


@pytest.mark.parametrize(
    ("name", "more", "days"),
    [("Fish", {"keeps": 90}, 90), ("Tuber", {"food": "snack", "keeps": 90}, 90), ("Pear", {"food": "snack"}, 45)],
)
def test_a_food_keeps_as_told_or_as_its_kind_does(name, more, days):
    game = Island().do("gain", item=name, source="found", who="player", **more)
    assert portions.as_food(game, name, game.bag[name]).keeps == days


@pytest.mark.parametrize(("name", "days"), [("Polenta", 4), ("Plum Jelly", 60)])
def test_a_new_dish_goes_off_unless_it_is_a_preserve(name, days):
    game = Island().do("crafted", item=name, uses={}, to="player", food="meal")
    assert portions.as_food(game, name, game.bag[name]).keeps == days


@pytest.mark.parametrize(
    ("name", "about", "kind", "kg"),
    [("Cough Mixture", "For chests.", "medicine", 0.1), ("香烟", "", "", 0.03), ("Drag Sledge", "", "", 25)],
)
def test_a_thing_weighs_what_its_name_suggests(name, about, kind, kg):
    assert guesses.weight(Island().game, name, about, kind) == kg


@pytest.mark.parametrize("name", ["菜刀", "鱼叉", "Wooden Spoon", "Track Spanner"])
def test_an_invented_tool_is_a_tool(name):
    assert Island().do("gain", item=name, source="found").content.items[name].kind == "tool"


def test_a_second_thing_of_one_name_keeps_its_own_words():
    first = told("new: tool Umbrella / black", gain=[got("Umbrella")])
    expect = {"/inventions/items/Umbrella/row/about": "black", "/bag/Umbrella/description": "with ducks"}
    play(first, told("new: tool Umbrella / with ducks", gain=[got("Umbrella")], expect=expect))


def test_a_tool_that_comes_back_is_in_hand_again():
    lent, back = [{"item": "Knife", "from": "Sam", "to": "ground"}], [{"item": "Knife", "from": "ground", "to": "Sam"}]
    play(told(transfer=lent, expect={"/gear/Knife": None}), told(transfer=back, expect={"/gear/Knife/count": 1}))


def test_the_receipt_names_a_meal_that_no_count_shows_and_what_a_pile_lost(home):
    model = ScriptedModel()
    with Engine(home, model=model) as engine:
        game = engine.new_game("survival", seed=1, lang="en")
        receipts = []
        for books in (
            {"gain": [got("Coconut", 3, who="ground")]},
            {"ate": [{"item": "Coconut", "from": "ground"}]},
        ):
            model.load({"narrator": ["Wind."], "bookkeeper": [json.dumps(books)]})
            receipts.append(str(game.say("Go on.").receipt))
    assert "Consumed: Coconut ×1" in receipts[1]
    assert "Coconut −1 (at " in receipts[1]
