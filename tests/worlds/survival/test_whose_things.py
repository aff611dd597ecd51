"""Whose stock goes, who wears what, and what a new thing weighs, gives and is made of."""

import pytest
from support.island import Island, survive, told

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
