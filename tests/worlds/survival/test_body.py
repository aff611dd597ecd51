"""The body, food, wounds, weather and camps."""

import pytest
from support.island import ISLE, Island

from tallytale import Refused
from tallytale.worlds.survival.state.people import Wound
from tallytale.worlds.survival.state.things import Device
from tallytale.worlds.survival.systems import checks


def at(place, **setup):
    return Island(**setup).set(environment={"place": place})


def in_comfort():
    island = at("stream")
    island.do("make_camp").devices["Hall"] = Device(place="stream", comfort=40)
    island.game.environment.comfort = 62
    return island


def test_the_tables_are_large_enough_and_refer_only_to_what_exists():
    assert (len(ISLE.places) >= 12, len(ISLE.items) >= 80, len(ISLE.recipes) >= 30, len(ISLE.quests) >= 30) == (
        True,
    ) * 4
    named = {item for recipe in ISLE.recipes.values() for item in (recipe.id, *recipe.needs)}
    assert (named | {item for place in ISLE.places.values() for item in place.yields}) - set(ISLE.items) == set()
    assert [
        item.id
        for item in ISLE.items.values()
        if not item is ISLE.items.called(item.name.en) is ISLE.items.called(item.name.zh)
    ] == []


def test_everything_drifts_each_hour():
    game = Island().wait(1)
    assert (game.body.water, game.body.fullness, game.body.toilet, game.body.carbs) == (77, 62, 12, 1464)
    assert (game.mind.sleep, game.mind.stress, game.mind.boredom, game.mind.loneliness) == (76, 20.3, 1, 1)
    assert (game.body.vitamins, game.body.fat) == (79.85, 12_000)


def test_with_no_carbs_fat_burns():
    body = Island().set(body={"carbs": 10}).wait(1).body
    assert (body.carbs, body.fat) == (0, 12_000 - 26)


@pytest.mark.parametrize("balance", [10, -10])
def test_protein_moves_by_a_fifth_of_the_nitrogen_balance(balance):
    assert Island().set(body={"nitrogen": balance}).wait(1).body.protein == 100 + balance / 5


def test_above_70_fullness_toilet_need_gains_5_more():
    full, fed = (Island().set(body={"fullness": fullness}).wait(1).body.toilet for fullness in (71, 70))
    assert full - fed == 5


def test_body_temperature_follows_the_felt_one_only_outside_the_comfort_range():
    cold, mild, hot = (Island().set(environment={"felt": felt}).wait(1) for felt in (-10, 20, 45))
    assert cold.body.temperature < mild.body.temperature == 37 < hot.body.temperature
    assert (hot.status.wetness > 0, mild.status.wetness, hot.body.water < mild.body.water) == (True, 0, True)


@pytest.mark.parametrize(("place", "fatigue"), [("meadow", 10), ("ridge", 20), ("無名山", 20)])
def test_travel_tires_and_parches_all_who_take_part(place, fatigue):
    game = at(place, company="companion").wait(1, "travel")
    assert [(each.status.fatigue, each.body.water) for each in game.party] == [(10 + fatigue, 75)] * 2


def test_a_companion_who_stays_behind_is_not_tired():
    island = Island(company="companion")

    def alone(game, turn):
        turn.scratch.spans, turn.scratch.took_part = ((60, "travel"),), ("",)
        game.system.time = "07:00"

    assert [each.status.fatigue for each in island.play(alone).party] == [20, 10]


def test_cleanliness_falls_by_where_one_is():
    islands = (at("beach"), at("marsh"), in_comfort())
    assert [each.game.status.cleanliness - each.wait(2).status.cleanliness for each in islands] == [2, 4, 0]


def test_eating_and_drinking():
    body = Island().set(body={"fullness": 90, "carbs": 1800}).do("eat", item="biscuit").body
    assert (body.fullness, body.toilet, body.carbs, body.fat) == (100, 20, 2000, 12_000 + 400 * 0.75)
    body = Island().set(body={"water": 30}).do("drink").body
    assert (body.water, body.toilet) == (65, 15)
    with pytest.raises(Refused, match="not food"):
        Island().do("eat", item="bandage")


@pytest.mark.parametrize(
    ("item", "condition", "clean", "load", "mess"),
    [
        ("apple", 100, 80, 0, 0),
        ("fish", 100, 80, 12, 0),
        ("apple", 50, 80, 0, 3),
        ("apple", 10, 80, 25, 3),
        ("apple", 100, 20, 0, 3),
    ],
)
def test_bad_food_and_dirty_hands(item, condition, clean, load, mess):
    island = Island().give(**{item: 1}).set(status={"cleanliness": clean})
    island.game.bag[item.title()].condition = condition
    game = island.do("eat", item=item)
    assert (game.body.immune_load, clean - game.status.cleanliness) == (load, mess)


def test_tasty_or_new_food_eases_boredom():
    island = Island().give(apple=2, honey=2).set(mind={"boredom": 50})
    assert [island.do("eat", item=item).mind.boredom for item in ("apple", "apple", "honey", "honey")] == [
        42,
        42,
        34,
        26,
    ]


def test_food_perishes_and_days_of_food_are_the_stock_over_the_partys_need():
    island = Island().give(fish=1, wood=1)
    assert [island.wait(12).bag["Fish"].condition, island.game.bag["Wood"].condition] == [
        pytest.approx(50, abs=0.1),
        100,
    ]
    days = [
        Island(company=company).give(biscuit=22).do("eat", item="biscuit").system.food_days
        for company in ("alone", "companion")
    ]
    assert days == [10, 5]


def test_the_toilet_an_accident_and_a_companion_who_sees_to_it():
    game = Island().set(body={"toilet": 70}).do("toilet")
    assert (game.body.toilet, game.status.cleanliness) == (0, 70)
    island = Island(company="companion").set(body={"toilet": 99})
    island.game.companions["Marit"].body.toilet = 99
    assert [(each.body.toilet, each.status.cleanliness, each.mind.stress) for each in island.wait(1).party] == [
        (0, 49, 40.3),
        (0, 69, 20.3),
    ]


def test_a_fight():
    game = Island().do("fight", severity="moderate", part="arm")
    assert (game.body.health, game.mind.spirit, game.gear["Jacket"].condition) == (85, 92, 92)
    assert (game.status.pain, game.mind.stress, game.status.bleeding) == (25, 32, 20)
    assert [each.exp for each in vars(game.attributes).values()] == [30, 30, 30, 0, 0, 0]


@pytest.mark.parametrize(("severity", "rate"), [("輕度", 5), ("中度", 2), ("重度", 1)])
@pytest.mark.parametrize(
    ("treated", "infected", "factor"), [(False, False, 1), (True, False, 1.5), (False, True, 0.5), (True, True, 0.75)]
)
def test_wounds_heal_by_the_hour(severity, rate, treated, infected, factor):
    island = Island().set(status={"wounds": {"arm": Wound(severity=severity, treated=treated, infected=infected)}})
    game = island.wait(4)
    assert game.status.wounds["arm"].healed == 4 * rate * factor
    assert (game.body.immune_load > 0) is not treated


@pytest.mark.parametrize(("item", "bleeding", "infection"), [("bandage", 0, 60), ("soap", 30, 10), ("herbs", 30, 10)])
def test_treatment(item, bleeding, infection):
    island = Island().give(soap=1, herbs=1).set(status={"bleeding": 30, "infection": 60})
    game = island.do("treat", item=item)
    assert (game.status.bleeding, game.status.infection, checks.skill_of(game, game, "醫療").exp) == (
        bleeding,
        infection,
        25,
    )


def test_sleep_is_best_at_six_to_eight_hours_and_all_rest_is_better_in_comfort():
    def eased(island, hours, activity):
        game = island.set(mind={"stress": 90}, status={"fatigue": 100}).wait(hours, activity)
        return 90 - game.mind.stress, 100 - game.status.fatigue

    stress = {hours: eased(Island(), hours, "sleep")[0] / hours for hours in (5, 6, 8, 12)}
    assert max(stress[5], stress[12]) < stress[6] < stress[8]
    assert [eased(each, 2, "rest") for each in (Island(), in_comfort())] == [(2, 16), (3, 24)]


@pytest.mark.parametrize(("water", "fullness", "health"), [(80, 60, 51), (20, 60, 50), (80, 20, 50), (0, 60, 47)])
def test_health_returns_only_when_fed_and_watered(water, fullness, health):
    assert Island().set(body={"water": water, "fullness": fullness, "health": 50}).wait(1).body.health == health


def test_the_clock_stops_at_death_and_the_dead_press_no_button():
    island = Island().set(body={"water": 0, "health": 5})
    assert (island.wait(10).system.time, island.game.alive) == ("08:00", False)
    with pytest.raises(Refused):
        island.do("drink")


def test_making_things_tires_and_eases_boredom():
    island = Island().give(fibre=3).set(mind={"boredom": 30})
    game = island.do("craft", item="rope")
    assert (island.has("rope"), island.has("fibre"), game.status.fatigue, game.mind.boredom) == (1, 0, 12, 25)
    with pytest.raises(Refused, match="needs a fire"):
        island.give(fish=1).do("craft", item="grilled_fish")


def test_effects_follow_the_stats_and_modify_checks():
    island = Island()
    fresh = checks.bonus(island.game, island.game, "will", "")
    game = island.set(body={"water": 10}).wait(0)
    assert (game.status.effects, checks.bonus(game, game, "will", "") - fresh) == (["Thirsty"], -8)
    assert island.do("drink").status.effects == []


def test_seasons_turn():
    island = Island().set(system={"day": ISLE.tuning.weather.season_days, "time": "22:00"})
    assert [island.wait(1).environment.season, island.wait(1).environment.season] == ["Spring", "Summer"]


def test_comfort_is_the_site_plus_facilities_less_pollution():
    assert {0 <= place.site <= 25 for place in ISLE.places.values()} == {True}
    island = in_comfort()
    assert [island.do(action).environment.comfort for action in ("toilet", "clean_camp")] == [22 + 40 - 2, 22 + 40]
