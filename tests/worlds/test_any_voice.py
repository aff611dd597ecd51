"""The same scene gives the same books in every person and tense."""

import re

import pytest
from support.fixing import line_with
from support.helpers import game_data, play, prompt_of
from support.internals import runtime_of, session_of
from support.island import told

from tallytale import SecondPerson, Style
from tallytale.memory.tiers import MINOR
from tallytale.models.base import Profile
from tallytale.play.saves.own_summaries import set_summary
from tallytale.store.records import Move

VOICES = [(person, tense) for person in ("second", "first", "third") for tense in ("present", "past")]
# Each is the word in the second person, the first and the third.
PLAYER = {
    "YOU": ("you", "I", "Kit"), "SHE": ("you", "I", "she"), "THEE": ("you", "me", "Kit"),
    "YOUR": ("your", "my", "Kit's"), "HER": ("your", "my", "her"), "SELF": ("yourself", "myself", "herself"),
    "US": ("you", "us", "them"),
    "你们": ("你们", "我们", "她们"), "你": ("你", "我", "小雨"), "她": ("你", "我", "她"),
}  # fmt: skip


def voiced(scene, person, tense):
    """Fills in the player's words, and verbs that are written as {present/past} or {present/third person/past}."""

    def verb(found):
        forms = found[1].split("/")
        return forms[-1] if tense == "past" else forms[-2 if person == "third" else 0]

    place = ("second", "first", "third").index(person)
    scene = re.sub("|".join(sorted(PLAYER, key=len, reverse=True)), lambda found: PLAYER[found[0]][place], scene)
    return re.sub(r"\{(.*?)\}", verb, scene)


def in_every_voice(world, scene, steps, **scenario):
    is_chinese = not scene.isascii() and "“" not in scene
    setup = {"name": "林小雨" if is_chinese else "Kit Marlowe", **scenario.pop("setup", {})}
    for person, tense in VOICES:
        notes = {"style": {"person": person, "tense": tense}}
        play(world, *steps(voiced(scene, person, tense)), notes=notes, setup=setup, seed=1, **scenario)


def step(prose, expect=None, **block):
    return {"say": "Go on.", "replies": [prose + game_data(**block)], "expect": expect or {}, "refused": 0}


ROOF = [{"at": "Rooftop", "with": ["Nadia", "Lu Yu"], "minutes": 20}]
PARK = {"steps": [{"at": "park", "minutes": 10}], "present": []}
CAKE = {"items": [{"do": "consume", "name": "Rice Cake", "by": "player, Nadia"}]}


@pytest.mark.parametrize(
    ("scene", "block", "expect"),
    [
        ("“Rain,” {says/said} Lu Yu.", {"steps": ROOF, "present": ["Nadia"]}, {"npcs.Lu Yu.isAlive": True}),
        (
            "“Rain,” {says/said} Lu Yu, and {leaves/left}.",
            {"steps": ROOF, "present": ["Nadia"]},
            {"npcs.Lu Yu.isAlive": False},
        ),
        ("Nadia {is/was} in the Music Room.", PARK, {"npcs.Nadia.location": "music_room"}),
        ("“Nadia was in the Music Room.”", PARK, {"npcs.Nadia.location": "classroom"}),
        ("Nadia {hurries/hurried} off to the Library.", PARK, {"npcs.Nadia.location": "library"}),
        ("YOU {wait/waits/waited}. SHE {have/has/had} the room to SELF.", {}, {"npcs.Lu Yu.location": "away"}),
        ("教室里只剩下你。", {}, {"npcs.Lu Yu.location": "away"}),
    ],
)
def test_where_people_are(scene, block, expect):
    time = "2024-04-01T16:10" if block.get("steps") == ROOF else "2024-04-01T09:00"
    block = block or {"steps": [{"minutes": 5}], "present": []}
    in_every_voice("campus", scene, lambda prose: [step(prose, expect, **block)], given={"time": time})


@pytest.mark.parametrize(
    ("scene", "left"),
    [
        ("Nadia {shares/shared} her rice cake with THEE.", 1),
        ("YOU {open/opens/opened} HER cake. Nadia {breaks/broke} off her bit of cake.", None),
        ("Nadia {unwraps/unwrapped} her cake beside YOUR cake.", None),
        ("Nadia分给你半块Rice Cake。", 1),
        ("Nadia把你的Rice Cake掰开了。", None),
    ],
)
def test_whose_food_is_eaten(scene, left):
    got = step("So.", items=[{"do": "get", "name": "Rice Cake", "category": "Meals"}], steps=ROOF)
    expect = {"player.inventory.Rice Cake.count": left}
    in_every_voice("campus", scene, lambda prose: [got, step(prose, expect, **CAKE)])


@pytest.mark.parametrize(
    ("scene", "fullness"),
    [("The two of US {eat/ate}.", 77), ("YOU {eat/eats/ate}.", 62), ("你和Marit坐下。你们吃了起来。", 77)],
)
def test_a_shared_meal(scene, fullness):
    def steps(prose):
        expect = {"/companions/Marit/body/fullness": fullness}
        turn = told("time: 06:00→07:00", expect=expect, ate=[{"item": "Ship's Biscuit", "count": 1}])
        turn["replies"]["narrator"] = turn["replies"]["narrator"].replace("Wind.", prose)
        return [turn]

    in_every_voice("survival", scene, steps, lang="en", setup={"company": "companion"})


@pytest.mark.parametrize(
    ("scene", "lang"),
    [
        ("YOU {go/goes/went} to the Kiosk. SHE {hand/hands/handed} over 150 yen. Nadia {eats/ate} Melon Bread.", "en"),
        ("Nadia {hands/handed} THEE Melon Bread, and then {takes/took} YOUR 200 yen.", "en"),
        ("Nadia笑了。你买了蜜瓜面包。她付了一百五十日元。", "zh-CN"),
    ],
)
def test_a_tiny_bookkeeper_is_offered_the_same_form(engine, script, scene, lang):
    script.profile, asked = Profile("tiny-360M", 4096, 256, compact=True), []
    runtime_of(engine).facilities.on_request = asked.append
    for person, tense in VOICES:
        setup = {"name": "Kit Marlowe" if lang == "en" else "林小雨"}
        game = engine.new_game("campus", lang=lang, setup=setup, seed=1, style=Style(person=person, tense=tense))
        script.load({"narrator": [voiced(scene, person, tense)], "bookkeeper": ["{}"]})
        game.say("Go on.")
    forms = [each.schema for each in asked if each.role == "bookkeeper"]
    assert "money_paid" in forms[0]["properties"]
    assert forms == [forms[0]] * len(VOICES)


def test_a_turn_is_read_again_as_it_was_told(engine, script):
    game = engine.new_game("campus", seed=1, style=Style(person="first", tense="past"))
    prose, books = "Nadia was in the Music Room.", game_data(delta={"player.money": -100}, **PARK)
    script.load([prose + books])
    turn = game.say("Go on.")
    game.set_style("")
    game.amend(turn.depth, "undo", line=line_with(turn, "100"))
    assert (game.state()["player"]["money"], game.state()["npcs"]["Nadia"]["location"]) == (5000, "music_room")

    game.go_to(turn.id)
    script.load({"bookkeeper": [books]})
    session_of(game).begin(Move(words="Go on."), instead_of=turn.id, reply=prose)()
    assert (game.last.tense, game.state()["npcs"]["Nadia"]["location"]) == ("past", "music_room")


@pytest.mark.parametrize(("person", "words"), [("first", '"I" is the player'), ("third", "Kit is the player")])
def test_the_summariser_is_told_who_the_player_was(engine, script, person, words):
    game, asked = engine.new_game("survival", setup={"name": "Kit"}, style=Style(person=person)), []
    script.load(["Rain."])
    turn = game.say("Go on.")
    game.set_style("")
    runtime_of(engine).facilities.on_request = asked.append
    script.load({"summarizer": ["Wet."]})
    set_summary(session_of(game), turn.id, MINOR, None)
    assert words in asked[0].messages[0].content


def test_someone_who_texts_is_told_that_the_narrations_i_is_the_player():
    text = {"do": {"action": "text", "to": "Lu Yu", "text": "Hi"}, "replies": {"Lu Yu": "Hello."}}
    result = play("campus", text, given={"player.friends": ["Lu Yu"]}, notes={"style": {"person": "first"}})
    assert '"I" is the player' in prompt_of(result)


def test_free_words_may_set_the_voice():
    expect = {"npcs.Lu Yu.location": "away"}
    alone = step("I had the room to myself.", expect, steps=[{"minutes": 5}], present=[])
    play("campus", alone, notes={"style": {"words": "Write it as my memoir."}}, given={"time": "2024-04-01T09:00"})


@pytest.mark.parametrize(
    ("person", "story", "retold"),
    [
        ("first", "Bo handed me the packed lunch. It was mine.", "Bo hands you the packed lunch. It is yours."),
        ("first", "'I paid,' said Bo. I didn't see the mine.", "'I paid,' says Bo. you don't see the mine."),
        ("first", "I sat and ate. Bo had left.", "you sit and eat. Bo has left."),
        ("second", "You bound a broken left leg, and left.", "You bound a broken left leg, and leave."),
        ("third", "Kit went to the Corner Shop. She paid.", "you go to the Corner Shop. you pay."),
        ("third", "Bo gave Kit biscuits. He left.", "Bo gives you biscuits. He leaves."),
        ("third", "Kit took his bag. She ran. It led him on.", "you take your bag. She runs. It leads you on."),
        ("third", "Kit gave her the key.", "you give her the key."),
        ("third", "Kit and Bo sat. They ate.", "you and Bo sit. you eat."),
        ("third", "那天Kit打开了自己的包。她背着他。", "当天你打开了自己的包。你背着他。"),
    ],
)  # fmt: skip
def test_what_is_retold(person, story, retold):
    assert SecondPerson(person, ["Kit Marlowe"], ["Bo Lind"], "past").passage(story) == retold
