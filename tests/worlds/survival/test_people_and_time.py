"""Who was where, for how long and in what health is booked as the story told it."""

import pytest
from support.helpers import prompt_of
from support.island import survive, told

MARIT, OSK = "/companions/Marit", "/trackers/people/Osk"
GOATS = {"/livestock/Goat": {"位置": "Shingle Beach", "數量": 2, "名字": ["Nan", "Bess"]}}
ANKLE = {"/status/wounds/left ankle": {"程度": "moderate", "癒合": 40}}
COLD = {"/environment/season": "Winter", "/status/comfort_low": 28}
NIGHT = "time: 06:00→Day 2 06:00"
WALK = "time: 06:00→07:00\nplace: Stream"


def step(do, until="", at="", *who):
    return {"do": do, "until": until, "at": at, "who": list(who)}


def play(turn, prose="Wind.", given=None):
    turn["replies"]["narrator"] = turn["replies"]["narrator"].replace("Wind.", prose)
    return survive(turn, given=given, lang="en", company="companion")


@pytest.mark.parametrize(
    ("signals", "steps", "expect"),
    [
        ("", [step("work", "2 hours"), step("rest", "30 minutes")], {"/system/time": "08:30"}),
        ("time: 06:00→10:00", [step("work", "mid-morning"), step("rest", "10:00")], {"/status/fatigue": 8}),
        (WALK, [step("travel", "07:00", "Stream", "everyone")], {f"{MARIT}/place": ""}),
        ("time: Day 2 03:00→Day 2 05:00", [step("rest")], {"/system/day": 2, "/system/time": "05:00"}),
        ("time: Day 2 23:00→01:00", [step("rest")], {"/system/day": 3, "/system/time": "01:00"}),
        (NIGHT, [step("rest", "06:00")], {"/mind/sleep": 0, f"{MARIT}/mind/sleep": 0}),
        ("time: 06:00→Day 2 07:00", [step("work", "Day 2 07:00")], {"/mind/sleep": 96}),
        (
            NIGHT,
            [step("idle", "22:00", "", "Sam"), step("sleep", "06:00", "", "Sam"), step("rest", "06:00", "", "Marit")],
            {f"{MARIT}/mind/sleep": 100},
        ),
        # She keeps the first watch, and then sleeps with the rest.
        (
            NIGHT,
            [step("idle", "22:00"), step("sleep", "06:00"), step("idle", "02:00", "", "Marit")],
            {"/mind/sleep": 100, f"{MARIT}/mind/sleep": 48},
        ),
        (
            "time: 06:00→10:00",
            [step("work", "08:00"), step("travel", "09:00", "Stream", "Marit"), step("rest", "10:00", "", "Sam")],
            {f"{MARIT}/place": "Stream", "/environment/place": "Shingle Beach"},
        ),
        (
            "time: 06:00→10:00",
            [step("work", "08:00"), step("rest", "120", "", "Marit"), step("work", "10:00", "", "Sam")],
            {f"{MARIT}/status/fatigue": 8, "/status/fatigue": 30},
        ),
        (
            WALK,
            [step("travel", "07:00", "Stream"), step("work", "07:00", "", "Marit")],
            {f"{MARIT}/place": "Shingle Beach"},
        ),
    ],
)
def test_steps_keep_everyones_hours(signals, steps, expect):
    play(told(signals, steps=steps, expect=expect))


def test_a_step_with_no_place_fetches_nobody_from_afar():
    steps = [step("work", "08:00", "", "Sam"), step("rest", "08:00", "", "Marit"), step("rest", "09:00")]
    play(told("time: 06:00→09:00", steps=steps, expect={f"{MARIT}/place": "Wreck"}), given={f"{MARIT}/place": "Wreck"})


def test_a_companion_shares_a_step_only_from_when_it_begins():
    steps = [step("travel", "10:00", "Wreck"), step("travel", "11:00", "Shingle Beach")]
    expect = {f"{MARIT}/place": "", f"{MARIT}/status/fatigue": 20}
    play(told("time: 06:00→11:00", steps=steps, expect=expect), given={f"{MARIT}/place": "Wreck"})


def test_a_talk_over_a_distance_moves_nobody_whose_steps_are_told():
    steps = [step("idle", "07:00", "", "Sam"), step("idle", "07:00", "Wreck", "Marit")]
    talk = [{"name": "Marit", "talked": "closer"}]
    turn = told("time: 06:00→07:00", steps=steps, companion=talk, expect={f"{MARIT}/place": "Wreck"})
    play(turn, given={f"{MARIT}/place": "Wreck"})


@pytest.mark.parametrize(("name", "path", "place"), [("Osk", OSK, "Shingle Beach"), ("Marit", MARIT, "")])
def test_someone_who_is_met_again_is_here(name, path, place):
    given = {OSK: {"place": "Cave"}, f"{MARIT}/place": "Cave"}
    play(told(met=[{"name": name}], expect={f"{path}/place": place}), given=given)


def test_the_bookkeeper_is_reminded_of_who_may_have_come_along_and_of_a_strangers_health():
    turn = told(f"{WALK}\nnew: person Ines / feverish", steps=[])
    prompt = prompt_of(play(turn, given={OSK: {"place": "Shingle Beach"}}), 1)
    assert "(Osk: if taken along" in prompt
    assert "(Ines: “met” says" in prompt


@pytest.mark.parametrize(
    ("led", "expect"),
    [
        (["Nan"], {"/livestock/Goat/位置": "Shingle Beach", "/trackers/people/Nan/place": "Stream"}),
        (["Nan", "Bess"], {"/livestock/Goat/位置": "Stream", "/trackers/people": {}}),
        (["goats"], {"/livestock/Goat/位置": "Stream", "/trackers/people": {}}),
    ],
)
def test_only_the_animals_that_are_led_move(led, expect):
    play(told(WALK, steps=[step("travel", "07:00", "Stream", "Sam", *led)], expect=expect), given=GOATS)


def test_a_herd_that_is_fed_does_not_become_a_person():
    expect = {"/livestock/Goat/照料": 100, "/trackers/people": {}}
    play(told(ate=[{"item": "biscuit", "who": ["Goat"]}], expect=expect), "The goat eats.", GOATS)


@pytest.mark.parametrize(
    ("who", "expect"),
    [
        ("Sam", {"/status/illness": "fever", "/status/wounds": {}, "/body/health": 100}),
        ("Marit", {f"{MARIT}/生理狀態/傷口/fever/是疾病": True}),
        ("Osk", {f"{OSK}/conditions/fever/effect": "Light, Illness"}),
    ],
)
def test_anyone_can_be_ill(who, expect):
    play(told(hurt=[{"who": who, "part": "fever", "state": "ill"}], expect=expect), "Osk coughs.")


def test_an_illness_ends_when_the_story_says_so_and_not_while_it_tells_of_it():
    given = {"/status/illness": "fever"}
    play(told(hurt=[{"part": "fever", "state": "healed"}], expect={"/status/illness": ""}), given=given)
    play(told(NIGHT, steps=[step("rest")], expect={"/status/illness": "fever"}), "The fever holds.", given)


@pytest.mark.parametrize(("prose", "left"), [("The ankle still aches.", ["left ankle"]), ("Wind.", [])])
def test_a_wound_that_the_story_tells_of_does_not_vanish(prose, left):
    turn = told("time: 06:00→10:00", steps=[step("rest")])
    turn["expect"] = {"/status/wounds/left ankle/程度": "moderate" if left else None}
    play(turn, prose, {"/status/wounds/left ankle": {"程度": "moderate", "癒合": 99.9}})


@pytest.mark.parametrize(
    ("line", "healed"), [("update Sam ankle moderate", 40), ("update Sam ankle light", 40), ("update ankle 60%", 60)]
)
def test_an_update_does_not_wound_again(line, healed):
    expect = {"/body/health": 100, "/status/wounds/left ankle/癒合": healed, "/status/wounds/ankle": None}
    play(told(f"injury: {line}", steps=[], expect=expect), given=ANKLE)


def test_an_ear_is_no_forearm():
    turn = told(hurt=[{"part": "ear"}], expect={"/status/wounds/ear/癒合": 0})
    play(turn, given={"/status/wounds/forearm": {"程度": "light"}})


def test_what_is_dressed_was_hurt():
    treated = [{"how": "bandage", "who": "Marit", "part": "thumb", "item": "Bandage"}]
    play(told(treated=treated, expect={f"{MARIT}/生理狀態/傷口/thumb/已處理": True}))


def test_the_dead_leave_their_things():
    turn = told(companion=[{"name": "Marit", "gone": "died"}], expect={MARIT: None, "/left_behind/Rope/count": 2})
    play(turn, given={f"{MARIT}/bag/Rope": {"count": 2}})


def test_a_night_under_a_roof_brings_no_chill_that_the_story_left_out():
    turn = told("time: 06:00→14:00", steps=[step("sleep")], expect={"/body/temperature": 36})
    play(turn, given=COLD | {"/environment/place": "Cave"})


def test_someone_who_dried_off_ends_dry():
    turn = told("time: 06:00→10:00", did=[{"what": "dried"}], expect={"/status/wetness": 0})
    play(turn, given={"/environment/weather": "Downpour"})


def test_a_drink_in_a_long_turn_leaves_nobody_parched():
    turn = told("time: 06:00→22:00", ate=[{"item": "Fresh Water"}], expect={"/body/water": 33})
    play(turn, given={"/body/water": 5})


def test_the_sky_is_the_narrators_to_change_in_a_story():
    turn = told("time: 06:00→22:00", steps=[step("idle")], expect={"/environment/weather": "Sunny"})
    assert "signal a turn soon" in prompt_of(play(turn, given={"/environment/weather_hours": 99}))
    play(told("environment: weather=Cloudy and still", steps=[], expect={"/environment/weather": "Cloudy"}))


def test_a_companion_is_boarded_from_the_hour_that_she_is_left():
    steps = [step("idle", "20:00", "", "Sam"), step("rest", "20:00", "Wreck", "Marit")]
    turn = told("time: 06:00→20:00", steps=steps, expect={f"{MARIT}/body/fullness": 68})
    play(turn, given={OSK: {"place": "Wreck"}})


def side_quest(deed, thing, **more):
    goals = {"基礎要求1": {"行為": deed, "對象": thing, "目標": 2, "描述": "Do it"}}
    return {"/quests/side/任務要求": goals, **{f"/quests/side/{key}": value for key, value in more.items()}}


def test_a_goal_in_the_storys_own_words_advances_anywhere():
    turn = told(progress=[{"quest": "side", "goal": "1"}], expect={"/quests/side/任務要求/基礎要求1/進度": 1})
    play(turn, given=side_quest("explore", "the old nest", 區域="Cave"))


def test_what_is_made_on_the_last_evening_counts():
    steps = [step("rest", "22:00"), step("sleep", "06:00"), step("work", "07:00")]
    crafted = [{"item": "Peg", "count": 2, "uses": {}}]
    turn = told("time: 06:00→Day 2 07:00", steps=steps, crafted=crafted, expect={"/system/points": 7})
    play(turn, given=side_quest("craft", "", 截止日=1, 獎勵={"求生點數": 7}))


def checked(first, expect, books="{}", given=None, refused=0):
    replies = {"narrator": [first, "So it goes."], "bookkeeper": books}
    return survive({"say": "Try.", "replies": replies, "expect": expect, "refused": refused}, given=given, lang="en")


@pytest.mark.parametrize(("between", "time"), [("\n", "08:00"), ("You manage it.", "06:00")])
def test_signals_straight_after_a_check_count(between, time):
    reply = f'You climb.<check skill="Hunting" />{between}<ActionResult>time: 06:00→08:00</ActionResult>'
    checked(reply, {"/system/time": time})


@pytest.mark.parametrize("prose", ["You twist the last ropes.", "You try it."])
def test_a_final_check_may_come_before_materials_that_the_books_bring_later(prose):
    given = {"/projects/Winch": {"進度": 50, "材料": {"Rope": {"所需": 2, "已投入": 1}}}}
    books = '{"gain": [{"item": "Rope", "source": "twisted", "who": "Sam"}]}'
    checked(f'{prose}<check project="Winch" />', {"/bag/Rope/count": None}, books, given)
