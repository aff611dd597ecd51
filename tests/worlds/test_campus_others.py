"""Money that is put by, what others wear and eat, promises' dates, and events that the story passes over."""

from datetime import date

import pytest
from support.helpers import game_data, play, prompt_of

LOOK = {"say": "I look.", "replies": ["So."]}
HAT = {"player.inventory": {"Paper hat": {"description": "Red."}}}
BAG, NADIA, HOME = "player.inventory.Paper hat.count", "trackers.people.Nadia", "trackers.people.home.holds.yen"
NIGHT = [{"until": "22:00"}, {"do": "sleep", "until": "07:00"}]


def told(expect=None, tags="", **block):
    return {"say": "Go on.", "replies": ["So." + game_data(**block) + tags], "expect": expect or {}, "refused": 0}


@pytest.mark.parametrize(
    ("deed", "delta"),
    [
        ({"name": "yen", "total": 1000}, {}),
        ({"name": "cash", "count": 1000}, {}),
        ({"name": "¥500", "count": 2}, {}),
        ({"name": "1,000 yen"}, {"player.money": -1000}),
    ],
)
def test_money_that_is_put_by_leaves_the_wallet_once_and_comes_back(deed, delta):
    save = told({"player.money": 4000, HOME: 1000}, items=[{"do": "hand", "who": "Home", **deed}], delta=delta)
    assert "Funds and savings: Home ¥1000" in prompt_of(play("campus", save, LOOK))
    back = {"do": "get", "name": "yen", "total": 400, "who": "Home"}
    play("campus", save, told({"player.money": 4450, HOME: 600}, items=[back], delta={"player.money": [400, 50]}))


@pytest.mark.parametrize("delta", [{}, {"player.money": -9000}])
def test_money_that_is_not_there_cannot_be_put_by(delta):
    deed = {"do": "hand", "name": "yen", "total": 9000, "who": "Home"}
    move = told({"player.money": 5000, HOME: None}, items=[deed], delta=delta) | {"refused": 1 + len(delta)}
    assert play("campus", move).refused


@pytest.mark.parametrize(
    ("verb", "promises", "kept"),
    [("hand", [], 300), ("gift", [], None), ("hand", [{"what": "repay", "by": "Nadia", "owed": 300}], None)],
)
def test_a_person_keeps_money_unless_it_is_a_present_or_a_loan(verb, promises, kept):
    deed = {"do": verb, "name": "yen", "total": 300, "who": "Nadia"}
    move = told({"player.money": 4700, f"{NADIA}.holds.yen": kept}, items=[deed], promises=promises)
    assert play("campus", move).repairs == []


WORN = {BAG: None, f"{NADIA}.worn": ["Paper hat"], f"{NADIA}.holds.Paper hat": 1}


@pytest.mark.parametrize(
    ("deeds", "expect"),
    [
        ([{"do": "wear", "by": "Nadia"}], WORN),
        ([{"do": "wear", "who": "Nadia"}], WORN),
        ([{"do": "wear", "by": "Nadia"}, {"do": "gift", "who": "Nadia"}], WORN),
        ([{"do": "wear", "by": "Nadia"}, {"do": "take_off", "by": "Nadia"}], WORN | {f"{NADIA}.worn": []}),
        ([{"do": "wear", "by": "Nadia"}, {"do": "get", "who": "Nadia"}], {BAG: 1, NADIA: None}),
        ([{"do": "wear", "by": "Nadia", "name": "Cape"}], {BAG: 1, f"{NADIA}.worn": ["Cape"]}),
        ([{"do": "wear", "by": "Nadia", "who": "player"}], {BAG: 1, "player.equipment.hat": "Paper hat"}),
        ([{"do": "gift", "by": "Nadia", "total": 200}], {BAG: 2, "player.money": 5000}),
        ([{"do": "get", "by": "Nadia", "who": "player", "total": 200}], {BAG: None, "player.money": 5200}),
        ([{"do": "lose", "by": "Nadia", "who": "player"}], {BAG: None, "trackers.people": {}}),
        ([{"do": "consume", "by": "Nadia"}], {BAG: None}),
        ([{"do": "hand"}], {BAG: None, "trackers.people.classroom.holds.Paper hat": 1}),
        ([{"do": "alter", "description": "Wet."}], {"player.inventory.Paper hat.description": "Wet."}),
        ([{"do": "hand", "who": "Nadia", "description": "Wet."}], {"things.Paper hat.description": "Wet."}),
    ],
)
def test_each_deed_with_a_thing_is_booked(deeds, expect):
    move = told(expect, items=[{"name": "Paper hat", **deed} for deed in deeds])
    assert play("campus", move, given=HAT).repairs == []


def test_a_deed_that_changes_nothing_beside_the_players_own_thing_has_a_note():
    move = told({BAG: 1}, items=[{"do": "lose", "name": "Paper hat", "by": "Nadia"}])
    [note] = play("campus", move, given=HAT).repairs
    assert "Nadia's own" in note


@pytest.mark.parametrize("gifts", [[], [{"do": "gift", "who": "Nadia"}]])
def test_others_eat_what_the_player_has_just_bought_once(gifts):
    deeds = [{"do": "buy", "count": 3}, *gifts, {"do": "consume", "by": "Nadia, Lu Yu", "count": 2}]
    move = told({"player.inventory.Melon Bread.count": 1}, items=[{"name": "Melon Bread", **each} for each in deeds])
    assert play("campus", move).repairs == []


def test_the_narrator_hears_the_description_of_a_thing_that_is_named():
    assert "Red." in prompt_of(play("campus", LOOK | {"say": "I dunk the hat."}, given=HAT))


@pytest.mark.parametrize(
    ("when", "day"),
    [
        ({"due": "04-12"}, 12),
        ({"due": "Tue 07:00"}, 2),
        ({"due": "4月5日 周五"}, 5),
        ({"due": "明天"}, 2),
        ({"days": 0}, 1),
    ],
)
def test_a_promise_made_before_a_night_falls_on_its_day(when, day):
    due = (date(2024, 4, day).toordinal() + 1) * 24 * 60 - 1
    move = told({"trackers.promises.1.due": due}, steps=NIGHT, promises=[{"what": "bake", **when}])
    assert play("campus", move).repairs == []


def test_someone_whose_errand_is_vague_is_away_under_those_words_and_comes_back():
    gone = told({"npcs.Nadia.location": "away"}, npcs=[{"name": "Nadia", "goes_to": "somewhere else"}])
    friends = {"player.friends": ["Nadia"]}
    assert "Nadia @ somewhere else" in prompt_of(play("campus", gone, LOOK | {"say": "And Nadia?"}, given=friends))
    play("campus", gone, told({"npcs.Nadia.location": "classroom"}, steps=[{"minutes": 61}]))


def test_the_map_shows_a_friend_who_is_away(engine, script):
    gone = game_data(npcs=[{"name": "Nadia", "goes_to": "somewhere else"}])
    script.load({"narrator": [f'So.{gone}<add_friend name="Nadia">Hi</add_friend>']})
    game = engine.new_game("campus")
    game.say("Go on.")
    assert "somewhere else" in str(game.panels())


@pytest.mark.parametrize(
    ("company", "tags", "is_read"),
    [("Nadia", "", True), ("Lu Yu", "", False), ("Nadia", '<social_status name="Nadia">hold</social_status>', False)],
)
def test_a_text_is_read_by_one_who_meets_the_player_afterwards(company, tags, is_read):
    text = '<social_msg from="player" to="Nadia" time="08:00">Roof?</social_msg>'
    steps = [{"at": "Rooftop", "with": [company], "minutes": 20}, {"at": "Gym", "with": [], "minutes": 5}]
    assert play("campus", told({"phone.chats.Nadia.messages.0.read": is_read}, text + tags, steps=steps)).refused == []


def test_the_narrator_hears_of_tomorrows_event_and_one_that_is_over_is_gone():
    eve = {"time": "2024-04-02T18:00"}
    assert "[Tomorrow, if the story gets that far] Club Fair" in prompt_of(play("campus", LOOK, given=eve))
    play("campus", told({"events.active.club_fair": None}, steps=[{"until": "04-03 18:00"}]), given=eve)
    play("campus", told({"events.began.club_fair": None}, steps=[{"until": "04-04 08:00"}]))


def test_the_receipt_says_why_health_fell_and_who_is_whose_senior(engine, script):
    tie = {"source": "Mai Sui", "target": "player", "add_groups": ["senior"]}
    script.load({"narrator": ["So." + game_data(steps=[{"do": "work", "minutes": 120}], npc_relationship=[tie])]})
    lines = {line.en for line in engine.new_game("campus").say("Go on.").receipt.summary}
    assert {"Tired by work: 2 health", "Robin is Mai Sui's senior"} <= lines


@pytest.mark.parametrize(
    ("prose", "sales", "money"),
    [("You are paid.", 0, 7400), ("It is a quiet evening.", 0, 5000), ("A man pays for your hat.", 300, 5300)],
)
def test_a_wage_that_no_step_gives_is_paid_only_if_the_story_speaks_of_it(prose, sales, money):
    items = [{"do": "sell", "name": "Paper hat", "total": sales}] if sales else []
    block = game_data(steps=[{"at": "Corner Store", "do": "work", "hours": 3}], items=items)
    play("campus", told({"player.money": money}) | {"replies": [prose + block]}, given=HAT)


@pytest.mark.parametrize(
    ("prose", "is_here"),
    [
        ("Otto Brandt straps your ankle.", True),
        ("'Otto Brandt straps ankles,' says Nadia.", False),
        ("You tell her about Otto Brandt.", False),
        ("On the phone, Otto Brandt laughs.", False),
    ],
)
def test_a_newcomer_who_acts_in_the_scene_is_in_it(prose, is_here):
    block = game_data(npcs=[{"name": ["Otto Brandt"], "role": "Kiosk owner"}])
    expect = {"npcs.Otto Brandt.isAlive": is_here, "npcs.Otto Brandt.adult": True}
    play("campus", told(expect) | {"replies": [prose + block]})


def test_a_correction_may_split_a_refused_deed_in_several():
    buy = {"do": "buy", "name": "Milk", "count": 2}
    drink, give = {"do": "consume", "name": "Milk"}, {"do": "gift", "name": "Milk", "who": "Nadia"}
    move = told({"player.inventory.Milk": None}, items=[buy, drink | {"by": {"player": 1, "Nadia": 1}}])
    del move["refused"]
    play("campus", move | {"replies": {"narrator": move["replies"], "bookkeeper": [game_data(items=[drink, give])]}})
