"""The world moves: events, moods, memory and the seven checks."""

import json
from datetime import datetime
from itertools import pairwise

import pytest
from support.books import novel, turn
from support.helpers import prompt_of, tallytale
from support.internals import runtime_of, session_of

from tallytale import Turn
from tallytale.core.dice import Dice
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import Scenario
from tallytale.worlds.novel import WORLD, events, stances
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.snapshot import Bond, Person, Place
from tallytale.worlds.novel.state import Events, Novel

DUE = {"events.since": 9}


def room(**moods):
    people = {"Me": Person(mood=9), "Far": Person()} | {name: Person(mood=mood) for name, mood in moods.items()}
    return Novel(people=people, present=["Me", *moods], role="Me", place="hall", phase="story")


def schedule(game, outcomes, seed=1):
    """Each turn's event, given what the bookkeeper said of each."""
    found = []
    for outcome in outcomes:
        now = Turn(WORLD, "en", None, datetime.now(), Dice(seed, 0), None, None, scratch=NovelScratch(**outcome))
        found.append(events.due(game, now))
        events.advance(game, now, found[-1])
    return found


@pytest.mark.parametrize(
    ("temperature", "gaps", "strengths"),
    [
        ("calm", {5, 6, 7}, {"light", "medium"}),
        ("normal", {3, 4, 5}, {"medium"}),
        ("tense", {2, 3}, {"medium", "heavy"}),
    ],
)
def test_how_often_and_how_strong(temperature, gaps, strengths):
    game = room()
    game.events.temperature, game.plot.events = temperature, ["A bell rang"]
    found = schedule(game, [{"conflict": "minor"}] * 400)
    assert {later - earlier for earlier, later in pairwise(place for place, each in enumerate(found) if each)} == gaps
    assert {each.strength for each in found if each} == strengths
    assert {(each.kind, each.about) for each in found if each} == {
        ("surroundings", ""),
        ("absent", "Far"),
        ("echo", "A bell rang"),
        ("encounter", ""),
    }


def test_an_event_fits_the_place():
    game = room()
    game.setting.places["hall"], game.people["Far"].alive = Place(secluded=True), False
    assert {each.kind for each in schedule(game, [{}] * 100) if each} == {"surroundings"}


@pytest.mark.parametrize("reason", [{"consequence": True}, {"conflict": True}, {"rest": 1}])
@pytest.mark.parametrize("temperature", ["calm", "normal", "tense"])
def test_unless_tense_an_event_waits(temperature, reason):
    game = room()
    game.events = Events(temperature=temperature, since=9, **reason)
    assert [bool(each) for each in schedule(game, [{}, {}])] == (
        [True, False] if temperature == "tense" else [False, True]
    )


def test_a_heavy_event_is_followed_by_one_or_two_turns_of_rest():
    rests = set()
    for seed in range(30):
        game = room()
        game.events = Events(temperature="tense", since=9)
        rests.add((schedule(game, [{}], seed)[0].strength, game.events.rest))
    assert rests == {("medium", 0), ("heavy", 1), ("heavy", 2)}


def test_a_major_conflict_raises_the_temperature_and_ten_quiet_turns_lower_it():
    game, seen = room(), []
    game.events.temperature = "calm"
    for outcomes in ([{"conflict": "major"}] * 3, [{}, {"conflict": "major"}], [{}] * 9, [{}], [{}] * 10, [{}] * 10):
        schedule(game, outcomes)
        seen.append(game.events.temperature)
    assert seen == ["normal", "tense", "tense", "normal", "calm", "calm"]


@pytest.mark.parametrize(
    ("genre", "start"),
    [("pastoral", "calm"), ("detection", "normal"), ("adventure", "normal"), ("war", "tense"), ("horror", "tense")],
)
def test_the_genre_sets_the_start(genre, start):
    begin = {"do": {"action": "take_role", "name": "Wick"}, "expect": {"events.temperature": start}}
    novel({"do": {"action": "amend", "genre": genre}}, begin, setup={"role": "choose"})


def test_the_narrator_is_told_of_an_event_and_a_reroll_keeps_it():
    step = turn(expect={"events.since": 0, "events.count": 1})
    first, again = novel(step, given=DUE), novel(step, step | {"say": None, "reroll": True}, given=DUE)
    assert ("unannounced" in prompt_of(first), prompt_of(first) == prompt_of(again)) == (True, True)
    assert "unannounced" not in prompt_of(novel(turn()))


@pytest.mark.parametrize(
    ("stance", "weight"),
    [
        ("adoring", 3),
        ("close", 3),
        ("friendly", 2),
        ("neutral", 1),
        (None, 0.5),
        ("cold", 0.3),
        ("wary", 0.3),
        ("hostile", -0.3),
    ],
)
def test_contagion(stance, weight):
    game = room(A=2, B=-6)
    game.people["A"].bonds, game.people["A"].baseline = {"B": Bond(stance=stance)} if stance else {}, 4
    stances.spread(game)
    moved = 2 + 0.2 * weight * (-6 - 2)
    assert game.people["A"].mood == pytest.approx(moved + 0.1 * (4 - moved), abs=0.005)
    assert (game.people["B"].mood, game.people["Me"].mood) == (pytest.approx(0.9 * (-6 + 0.2 * 0.5 * 8)), 9)


def test_contagion_is_a_mean_is_swayed_by_status_and_faintness_and_keeps_within_bounds():
    game = room(A=0, B=4, C=0.5)
    game.people["B"].high_status = True
    assert stances.pull("A", game.company) == pytest.approx(0.2 * (0.5 * 1.5 * 4 + 0.5 * 0.1 * 0.5) / 2)
    game = room(A=10, B=-10)
    game.people["A"].bonds, game.people["A"].baseline = {"B": Bond(stance="hostile")}, 10
    stances.spread(game)
    assert game.people["A"].mood == 10


def test_atmosphere_is_the_place_plus_the_mean_mood_plus_shocks_that_halve_in_four_turns():
    game = room(A=2, B=-6)
    game.setting.places["hall"], game.shock = Place(atmosphere=3), -8
    assert stances.atmosphere(game) == 3 - 2 - 8
    result = novel(turn(outcome={"shock": -8}, expect={"shock": -8}), *[turn()] * 3, turn(expect={"shock": -4.0}))
    assert "dread" in prompt_of(result)


def test_the_players_own_feelings_are_never_kept():
    mine = {
        "moods": [{"name": "you", "change": -3, "cause": "x"}],
        "stances": [{"name": "Edith", "toward": "Wick", "stance": "close"}],
    }
    novel(turn(**mine, refused=2, expect={"/people/Edith Vane/mood": 0, "/people/Edith Vane/bonds/Wick": None}))


@pytest.mark.parametrize(
    ("words", "cue"),
    [
        ("I look at the ledger.", "is looking"),
        ("I think about the bell.", "only a lead-in"),
        ("I wait until morning.", "what happened meanwhile"),
        ("I swim out to the signal.", "it fails inside the story"),
    ],
)
def test_kinds_of_move(words, cue):
    result = novel(turn("One. Two. Three.", words, elapsed=600))
    assert (cue in prompt_of(result).split(words)[-1], "Three." in result.prose) == (True, "think" not in words)


def test_the_last_line_follows_the_books():
    step = turn(
        place="The Platform",
        elapsed=700,
        expect={"present": ["Edith Vane", "Mr. Pell"], "people.Wick.place": "the waiting room at Marrow Halt"},
    )
    assert novel(step).prose.endswith("📍 the platform | 🕐 Day 2, dawn | 🔄 Turn 1")


def test_what_each_learns_is_recorded_with_or_without_a_bookkeeper():
    novel(
        turn(
            learned=[{"who": ["Wick"], "fact": "She has a key"}],
            expect={"people.Wick.knows": ["She has a key"], "/people/Mrs. Orrock/knows": []},
        )
    )
    novel(
        {
            "say": "Hm.",
            "replies": ["A cup breaks."],
            "expect": {"people.Wick.knows": ["A cup breaks."], "/people/Mr. Pell/knows": []},
        }
    )


@pytest.mark.parametrize(
    ("step", "given", "finding"),
    [
        (turn("Wick's smartphone rings."), {}, "Setting: this world has no smartphone."),
        (
            turn(findings=[{"check": "setting", "text": "The ghost was seen plainly."}]),
            {},
            "Setting: The ghost was seen plainly.",
        ),
        (
            turn(f"“{'Well, as I was saying. ' * 9}” said Wick."),
            {},
            "Voice: Wick spoke at far greater length than in the book.",
        ),
        (turn(findings=[{"check": "voice", "text": "Wick sounds forty."}]), {}, "Voice: Wick sounds forty."),
        (turn("“Hello,” said Wick."), {"people.Wick.alive": False}, "Timeline: Wick spoke, and is dead."),
        (turn(say="I skip to Saturday.", elapsed=5), {}, "Timeline: time was to be skipped, and hardly any passed."),
        (
            turn(moods=[{"name": "Wick", "change": -5}]),
            {},
            "Moods: Wick's mood changed with no cause, so the change was not kept.",
        ),
        (turn("Random event: a gull flies in."), DUE, "Event: it was announced, and should have been woven in."),
        (turn(findings=[{"check": "event", "text": "No bear lives here."}]), DUE, "Event: No bear lives here."),
    ],
)
def test_each_check_reaches_the_receipt_and_the_next_prompt(step, given, finding):
    assert novel(step, given=given).repairs == [finding]
    assert finding in prompt_of(novel(step, turn(), given=given))


def test_a_sound_turn_has_no_finding_and_a_thread_that_moved_gets_no_nudge():
    step = turn("“Nine,” said Wick.", moods=[{"name": "Wick", "change": 2, "cause": "praise"}], expect={"findings": []})
    assert novel(step, given={"turn": 8}).repairs == []
    threads = {"plot.threads": {"Who buys the nine tickets?": {}}, "turn": 9}
    assert novel(turn("Someone buys nine tickets."), given=threads).repairs == []


def test_time_never_runs_backwards_and_the_dead_do_not_return():
    back = {"people": [{"name": "Wick", "alive": True}], "elapsed": -30, "present": ["Wick"]}
    novel(turn(**back, refused=2, expect={"people.Wick.alive": False}), given={"people.Wick.alive": False})


def test_the_four_layers_of_memory_and_the_checkpoint(engine, script):
    game, asked = engine.new_game("novel", name="Salt"), []
    runtime_of(engine).facilities.on_request = asked.append
    for number in range(1, 31):
        books = {"outcome": {"result": f"result{number}."}, "learned": [{"who": ["Wick"], "fact": f"fact{number}"}]}
        story = f"Rain falls on the roof, and goes on falling for a good long while yet. story{number}."
        story += " A heron swallows a thimble." * (number == 2)
        script.load({"narrator": [story], "bookkeeper": [json.dumps(books)], "summarizer": ["Long ago."] * 3})
        played = game.say("What of the heron's thimble?" if number == 30 else f"move{number}.")
        engine.wait()
        assert ("⚑ Checkpoint: turn 20" in [line.en for line in played.receipt.summary]) == (number == 20)
    last = [each for each in asked if each.role == "narrator"][-1].messages
    history, state = "".join(each.content for each in last[:-1]), last[-1].content
    assert [number for number in range(1, 30) if f"story{number}." in history] == [25, 26, 27, 28, 29]
    assert [number for number in range(1, 30) if f"Decision: move{number}. Result: result{number}." in history] == list(
        range(6, 25)
    )
    assert ("fact29" in state, "A heron swallows a thimble." in state, "thimble" in history) == (True, True, False)
    assert len(session_of(game).load(game.last.id)[1].people["Wick"].knows) == 10 + 10
    back = tallytale("play", "novel", "--save", "Salt").stdout
    assert "Previously: result28. result29. result30.\nYou are Edith Vane." in back


def test_the_panels_show_what_the_player_knows(engine, script):
    books = {
        "departures": [{"what": "The ledger is burnt"}],
        "stances": [{"name": "Wick", "toward": "you", "stance": "戒备", "strength": 7}],
    }
    script.load({"narrator": ["Smoke."], "bookkeeper": [json.dumps(books)]})
    (game := engine.new_game("novel")).say("I burn the ledger.")
    panels = {panel.title.en: panel for panel in game.panels()}
    assert ("wary 7", -0.7) in [(tie.label.en, tie.strength) for tie in panels["Stances"].ties]
    assert [row.label.en for row in panels["Moods and atmosphere"].rows] == ["Atmosphere", "Mrs. Orrock", "Wick"]
    assert panels["The book's line and yours"].rows[3].cells[0].en == "Turn 1: The ledger is burnt"
    assert [row.value.en for row in panels["Threads"].rows] == ["Mystery", "Mystery", "Thread"]


@pytest.mark.parametrize(
    ("words", "place", "goes"),
    [
        ("I put on my hat and walk out into the garden.", "the garden", True),
        ("我起身回到书房。", "书房", True),
        ("I look at my father.", "my father", False),
        ("I think about going to the ball.", "the ball", False),
        ('"Will you walk to Meryton with me?"', "Meryton", False),
        ("“我们去书房吧。”", "书房", False),
    ],
)
def test_a_small_bookkeeper_moves_the_player_only_where_their_words_go(words, place, goes):
    step = turn(say=words, went_to=place, minutes=1, expect={"place": place})
    scenario = Scenario.model_validate({"world": "novel", "steps": [step]})
    assert [result.values["place"] == place for result in rehearse(scenario)] == [goes]


def test_a_newcomer_is_in_the_scene_that_they_walk_into(engine, script):
    game = engine.new_game("novel")
    before = game.state()
    books = {"people": [{"name": "Osk", "place": before["place"]}], "present": before["present"]}
    script.load({"narrator": ["A pedlar comes in."], "bookkeeper": [json.dumps(books)]})
    game.say("I wait.")
    assert game.state()["present"] == [*before["present"], "Osk"]


@pytest.mark.parametrize(("minutes", "shown"), [(5, "+5 min"), (600, "+10 h"), (95, "+1 h 35 min"), (2941, "+2 d 1 h")])
def test_the_receipt_gives_time_in_fitting_units(engine, script, minutes, shown):
    script.load({"narrator": ["Rain."], "bookkeeper": [json.dumps({"elapsed": minutes})]})
    assert [each.en for each in engine.new_game("novel").say("I wait.").receipt.summary] == [shown]


def test_a_title_does_not_end_a_sentence_of_the_turns_result():
    story = "Mr. Pell nods. Mrs. Orrock scowls. Wick stares."
    novel(turn(f"{story} Rain falls.", expect={"recent": [story]}))
