"""People outside the party, named animals, parts of things, and where things are left."""

import pytest
from support.island import Island, op, survive, told

from tallytale import Refused
from tallytale.worlds.survival.state.people import Pet
from tallytale.worlds.survival.state.quests import Goal, Quest, Reward

OSK, BISCUIT = "/trackers/people/Osk", "Ship's Biscuit"


def play(*steps, **setup):
    return survive(*steps, lang="en", **setup)


def saying(story, step):
    step["replies"]["narrator"] = f"{story} {step['replies']['narrator']}"
    return step


def hand(item, source, to, count=1):
    return {"item": item, "from": source, "to": to, "count": count}


def test_an_outsider_has_a_place_things_and_wounds_and_keeps_them_on_joining():
    met = [{"name": "Osk", "has": {"Rabbit": 3, "Oilskin": 1}}]
    wound = f"{OSK}/conditions/left ankle/effect"
    joined = "/companions/Osk Berg"
    play(
        told(
            "injury: new Osk left ankle moderate bleeding",
            met=met,
            transfer=[hand("Rabbit", "Osk", "Sam"), hand(BISCUIT, "Sam", "Osk", 2)],
            ate=[{"item": BISCUIT, "who": ["Osk"]}],
            expect={
                f"{OSK}/place": "Shingle Beach",
                f"{OSK}/holds": {"Oilskin": 1, "Rabbit": 2, BISCUIT: 1},
                wound: "Moderate, Bleeding",
                "/bag/Rabbit/count": 1,
                "/companions": {},
                "/status/wounds": {},
            },
        ),
        told(
            "time: 06:00→08:00",
            treated=[{"how": "bandage", "who": "Osk", "item": "Bandage"}],
            steps=[{"do": "travel", "at": "Stream", "who": ["Osk"]}],
            expect={wound: "Moderate, Treated", f"{OSK}/place": "Stream", "/environment/place": "Shingle Beach"},
        ),
        told(
            "time: 08:00→18:00",
            joined=[{"name": "Osk Berg", "has": {"Rabbit": 2, "Salt": 1}}],
            expect={
                OSK: None,
                f"{joined}/bag/Rabbit/count": 2,
                f"{joined}/gear/Oilskin/count": 1,
                f"{joined}/生理狀態/傷口/left ankle/treated": True,
                f"{joined}/body/water": 45,
            },
        ),
    )


@pytest.mark.parametrize(
    ("key", "entry", "path", "value"),
    [
        ("gain", {"item": "Fish", "source": "sea", "who": "Osk"}, "holds/Fish", 1),
        ("crafted", {"item": "Grilled Fish", "who": "Osk"}, "holds/Grilled Fish", 1),
        ("did", {"what": "wore", "thing": "Cap", "who": ["Osk"]}, "worn", ["Cap"]),
        ("hurt", {"part": "hand", "who": "Osk"}, "conditions/hand/effect", "Light"),
        ("built", {"name": "Cairn", "who": "Osk"}, "place", "Shingle Beach"),
        ("companion", {"name": "Osk", "talked": "closer"}, "place", "Shingle Beach"),
    ],
)
def test_any_key_takes_someone_whom_the_story_names(key, entry, path, value):
    play(saying("Osk is here.", told(**{key: [entry]}, expect={f"{OSK}/{path}": value, "/companions": {}})))


@pytest.mark.parametrize("name", ["Maritt", "both", "Sam and Marit", "Stream"])
def test_a_slip_for_a_name_makes_nobody(name):
    step = told(hurt=[{"part": "hand", "who": name}], refused=1, expect={"/trackers/people": {}})
    play(saying("Sam and Marit both look at the Stream.", step), company="companion")


def test_a_familiar_name_is_the_same_person():
    survive(
        told(met=[{"name": "小马", "has": {"扳手": 1}}]),
        told(joined=[{"name": "马小川"}], expect={"/trackers/people": {}, "/companions/马小川/bag/扳手/count": 1}),
        told(hurt=[{"part": "手", "who": "马哥"}], expect={"/companions/马小川/生理狀態/傷口/手/severity": "轻度"}),
    )


def test_goods_from_an_outsider_fall_with_a_price_that_is_not_there():
    trade = [hand("Rabbit", "Osk", "Sam"), hand("Compass", "Sam", "Osk")]
    play(saying("Osk trades.", told(transfer=trade, refused=2, expect={"/bag/Rabbit": None})))


def test_what_is_handed_to_a_newcomer_and_listed_as_theirs_counts_once():
    expect = {f"/companions/Osk/bag/{BISCUIT}/count": 2, f"/bag/{BISCUIT}/count": 1}
    play(told(joined=[{"name": "Osk", "has": {BISCUIT: 2}}], transfer=[hand(BISCUIT, "Sam", "Osk", 2)], expect=expect))


def test_a_named_animal_is_livestock_or_a_pet_and_answers_to_its_name():
    island = Island()
    island.do("did", what="tamed", thing="Nanny Goat", called="Purser")
    island.do("did", what="tamed", thing="Dog")
    island.do("did", what="named", thing="Dog", called="Rex")
    island.do("ate", item="biscuit", who=["Purser"])
    game = island.do("steps", steps=[{"do": "travel", "at": "Stream", "who": ["Purser", "Rex"]}])
    goat = game.livestock["Goat"]
    assert (list(game.pets), goat.count, goat.names, goat.care, goat.place) == (["Rex"], 1, ["Purser"], 100, "Stream")
    assert game.trackers.people["Rex"].place == "Stream"
    assert island.do("travel", place="stream").trackers.people["Rex"].place == ""
    assert island.do("did", what="removed", thing="Purser").livestock == {}


def test_a_pet_does_not_starve_at_a_camp():
    island = Island()
    island.do("make_camp").pets["Rex"] = Pet(fullness=30)
    assert island.pampered(100).pets["Rex"].fullness == 25


@pytest.mark.parametrize(
    "books",
    [
        {"lose": [{"item": "Fresh Water", "count": 0.5}]},
        {"treated": [{"how": "clean", "item": "Fresh Water", "count": 0.5}]},
        {"treated": [{"how": "clean", "item": "water", "count": 0.5}], "lose": [{"item": "water", "count": 0.5}]},
        {"crafted": [{"item": "Paste", "uses": {"Fresh Water": 0.5}}]},
        {"transfer": [hand("Fresh Water", "Sam", "Marit", 0.5)]},
        {"patch": [op("delta", "/bag/Fresh Water", -0.5)]},
        {"patch": [op("delta", "/bag/Fresh Water/count", -0.5)]},
    ],
)
def test_half_a_bottle_can_be_used_and_filled_again(books):
    count, used = "/bag/Fresh Water/count", "/bag/Fresh Water/已用"
    play(
        told(**books, expect={count: 2, used: 0.5}),
        told(gain=[{"item": "Fresh Water", "count": 0.5, "source": "rain"}], expect={count: 2, used: 0}),
        company="companion",
    )


def test_someone_who_has_moved_leaves_a_thing_at_the_place_that_is_named():
    walk = "time: 06:00→07:00\nplace: Stream"
    play(told(walk, transfer=[hand("Jacket", "Sam", "ground")], refused=1, expect={"/left_behind": {}}))
    expect = {"/left_behind/Jacket/place": "Shingle Beach"}
    play(told(walk, transfer=[hand("Jacket", "Sam", "Shingle Beach")], expect=expect))
    play(told(transfer=[hand("Jacket", "Sam", "the big rock")], expect=expect))


def test_wading_wets_and_a_fire_dries():
    island = Island()
    assert [island.do("did", what=what).status.wetness for what in ("got_wet", "dried")] == [60, 0]
    with pytest.raises(Refused, match="called"):
        island.do("did", what="named", thing="Goat")


def test_an_advanced_reward_waits_for_the_basic_goal():
    island = Island()
    island.game.quests["支線"] = Quest(
        requirements={"基礎要求1": Goal(deed="build", thing="Drying Rack")},
        advanced={"進階目標1": Goal(deed="explore")},
        advanced_reward=Reward(points=1000),
    )
    assert island.do("did", what="explored").system.points < 1000
    assert island.do("built", name="Small Drying Rack").system.points >= 1000


def test_a_bought_thing_answers_to_the_name_that_it_was_sold_under():
    island = Island(company="companion").set(system={"points": 500})
    name = island.game.shop["工具"].name
    island.do("buy", slot="工具")
    (item,) = island.do("transfer", **hand(name, "Sam", "Marit")).companions["Marit"].bag.values()
    assert item.description == name
