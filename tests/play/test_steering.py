"""Notes, asides and drafted lines: what each model is told, what is kept, and what never is."""

import json
from dataclasses import replace
from threading import Event

import pytest
import yaml
from support.authoring import write_world
from support.helpers import delta, game_data, patch, play, prompt_of, tallytale
from support.internals import edit_text, runtime_of, session_of

from tallytale import ModelError, Refused, ScriptedReply
from tallytale.memory.search import search
from tallytale.play.files.scenario_export import export_scenario
from tallytale.play.saves.out_of_character import is_question, split
from tallytale.store import ledger

STORIES = ["campus", "survival", "novel", "groupchat", "freeform", "yaml"]
WISH = "Mention a zeppelin."
TOY = """
narrator: The butler did it.
variables:
  coins: {start: 7, write: narrator}
  culprit: {start: BUTLER, see: narrator}
  hint: {start: EYES ONLY, see: player}
panels:
  - {title: Purse, rows: [coins, hint, {label: Hint, value: "{{ hint }}"}]}
  - {title: Plain, rows: [coins, hint]}
"""


@pytest.fixture
def asked(engine):
    """Every request so far, as its role and its text."""
    requests = []
    runtime_of(engine).facilities.on_request = lambda request: requests.append(
        (request.role, "\n".join(message.content for message in request.messages))
    )
    return requests


@pytest.fixture
def game(engine):
    return engine.new_game("freeform", setup={"variables": {"hp": 50, "$diary": "EYES ONLY"}})


def world_named(name, tmp_path):
    return str(write_world(tmp_path / "toy", TOY)) if name == "yaml" else name


def replies(text):
    return {"narrator": [text], "Odile": [text], "bookkeeper": ["{}", "{}"], "summarizer": ["Little happened."]}


def rehearsed(world, *steps, **scenario):
    """The last step's requests, by role."""
    result = play(world, *steps, **scenario)
    return [(request["role"], prompt_of(result, place)) for place, request in enumerate(result.requests)]


@pytest.mark.parametrize("name", STORIES)
@pytest.mark.parametrize("way", ["note", "aside"])
def test_a_wish_reaches_one_reply_below_the_rules_and_no_other_call(name, way, tmp_path):
    world = world_named(name, tmp_path)
    say = {"say": "@Odile Hello.", "replies": replies("The wind drops.")}
    steered = [say, {"reroll": True, "note": WISH, "replies": replies("It hums.")}]
    if way == "aside":
        steered = [{"aside": WISH, "replies": ["Will do."], "prose": "Will do."}, say]
    (_, told), *others = rehearsed(world, *steered, bookkeeping="separate")
    after = told.partition(WISH)[2]
    assert "Write nothing sexual" in after
    assert ("Never give the player's character an action" in after) == (name == "novel")
    assert "Will do" not in told
    plain = rehearsed(world, say, bookkeeping="separate")[0][1]
    assert told.startswith(plain[: plain.rindex("@Odile Hello.")])
    later = rehearsed(world, *steered, say, bookkeeping="separate")
    assert [role for role, text in others + later if "zeppelin" in text] == []


def test_a_note_knows_the_length_to_beat_and_is_gone_from_a_plain_reroll_and_from_search(game, script, asked):
    script.load(["One two three four five.", "One.", "Two."])
    game.say("Count.")
    assert game.reroll(note=WISH).note == WISH
    assert "had 5 words" in asked[-1][1]
    session = session_of(game)
    assert list(search(session.branch(session.tree.save()), "zeppelin")) == []
    assert game.reroll().note == ""
    assert "zeppelin" not in asked[-1][1]


def test_a_steered_reroll_alone_sees_the_old_reply_and_of_a_long_one_its_ends(game, script, asked):
    long = f"Alpha {'and so ' * 2000}middle {'and so ' * 2000}omega."
    script.load(["She agrees." + patch(delta("/hp", -7)), long, "She nods.", "Noted.", "Mist.", "Haze.", "Sun."])
    game.say("Ask.")
    game.reroll(note="The same, but she says no.")
    assert ("She agrees." in asked[-1][1], "-7" in asked[-1][1]) == (True, False)
    game.reroll(note="Drop the end.")
    assert [each in asked[-1][1] for each in ("Alpha", "middle", "omega.", "She agrees.")] == [True, False, True, False]
    game.aside("Make that colder."), game.reroll()
    assert "She nods." in asked[-1][1]
    game.reroll(), game.say("Go.")
    assert not any(each in text for _, text in asked[-2:] for each in ("She nods.", "Mist."))


def test_a_note_is_in_no_summary_or_book(game, script, asked, engine, tmp_path):
    runtime_of(engine).facilities.eager = True
    script.load({"narrator": ["Fog.", "Mist. " * 200], "summarizer": ["Little happened."] * 3})
    game.say("Look."), engine.wait(), game.reroll(note=WISH), engine.wait()
    assert asked[-1][0] == "summarizer"
    assert [role for role, text in asked if "zeppelin" in text] == ["narrator"]
    assert tallytale("export", game.id, tmp_path / "a.md").returncode == 0
    book = (tmp_path / "a.md").read_text(encoding="utf-8")
    assert ("Mist." in book, "zeppelin" in book) == (True, False)


def test_an_aside_has_the_character_and_lore_that_the_player_wrote_but_none_that_was_imported():
    lore = [
        {"title": "Oru", "keys": ["Oru"], "content": "A salt town."},
        {"title": "Vey", "keys": ["Vey"], "content": "A far port."},
        {"title": "Twist", "keys": ["Oru"], "content": "It is haunted.", "origin": "book/0"},
    ]
    ask = {"aside": "Who is Mira, and what is Oru?", "replies": ["Well."]}
    [(_, told)] = rehearsed("freeform", ask, setup={"name": "Mira", "description": "A smith."}, notes={"lore": lore})
    assert [each in told for each in ("A smith.", "A salt town.", "A far port.", "haunted")] == [True] * 2 + [False] * 2
    [(_, told)] = rehearsed("freeform", ask, setup={"card": {"name": "Odo", "description": "Secretly a ghost."}})
    assert ("The game: Odo" in told, "ghost" in told) == (True, False)


def test_the_novels_guard_still_runs_under_a_note():
    say = {"say": "I wait.", "replies": ["The bell rings."]}
    noted = {"reroll": True, "note": "Have me leave.", "replies": ["The bell rings. You decide to leave at once."]}
    assert "You decide" not in play("novel", say, noted).prose


def test_a_small_model_gets_the_note_and_then_the_rules_but_still_reads_the_worlds_cue_last(engine, script, asked):
    script.profile = replace(script.profile, compact=True)
    game = engine.new_game("novel")
    script.load(["The bell rings.", "It hums."])
    game.say("I wait.")
    game.reroll(note=WISH)
    plain, noted = (text for _, text in asked)
    assert "Write nothing sexual" in noted.partition(WISH)[2]
    assert noted.endswith(plain[plain.rindex("I wait.") :])


def test_a_note_reaches_one_speaker_and_a_direction_the_manager():
    both = {"Odile": ["Eat."], "Pim": ["Run."]}
    again = {"reroll": "Pim", "note": WISH, "replies": {"Pim": ["Fly."]}, "prose": "Eat.\n\nFly."}
    [(role, told)] = rehearsed("groupchat", {"say": "@Odile @Pim Hi.", "replies": both}, again)
    assert (role, WISH in told, '"""\nRun.\n"""' in told) == ("Pim", True, True)
    say = {"say": "Hi.", "replies": {"manager": ['{"speakers": ["Pim"]}'], **both}}
    calls = rehearsed("groupchat", {"aside": "Let Pim answer."}, say, setup={"manager": True})
    assert [role for role, text in calls if "Let Pim answer." in text] == ["manager", "Pim"]


@pytest.mark.parametrize("name", STORIES)
@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_side_calls_make_no_turn_book_nothing_and_are_paid_for(name, lang, engine, script, asked, tmp_path):
    world = runtime_of(engine).worlds.link(write_world(tmp_path / "toy", TOY)).id if name == "yaml" else name
    game = engine.new_game(world, lang=lang)
    before, last = game.state(), game.last
    blocks = {"campus": game_data(delta={"player.money": -9}), "freeform": patch(delta("/hp", 1))}.get(name, "")
    script.load([f"<think>Hm.</think>It is early.{blocks}", f"**Player:** I wave.{blocks}"])
    aside = game.aside("What time is it?")
    assert (aside.answer, aside.holds, game.directions()) == ("It is early.", False, [])
    assert game.write_for_me("be friendly") == "I wave."
    assert "be friendly" in asked[-1][1]
    assert (game.state(), game.last) == (before, last)
    assert [each.calls for each in ledger.totals(session_of(game).tree)] == [2]


@pytest.mark.parametrize(
    ("name", "seen", "secrets"),
    [
        ("campus", "¥5,000", ["bad knee", "afraid of being no fun"]),
        ("novel", "Mrs. Orrock", ["sunken signal", "punched stubs", "one more sight"]),
        ("yaml", "coins: 7", ["butler", "eyes only"]),
    ],
)
def test_an_answer_comes_from_what_the_player_may_know(name, seen, secrets, tmp_path):
    [(_, told)] = rehearsed(
        world_named(name, tmp_path), {"aside": "What is everyone hiding?", "replies": ["Who knows."]}
    )
    assert seen in told
    assert [each for each in secrets if each in told.lower()] == []


def test_side_calls_have_the_persona_and_earlier_asides_but_nothing_hidden_from_the_model(game, script, asked):
    with session_of(game).tree.changing_notes() as notes:
        notes.persona = "A shy cartographer."
    script.load(["The keeper.", "Sixty.", "I nod."])
    game.aside("Who is Maren?")
    game.aside("(OOC: How old is she?)")
    assert "Player: Who is Maren?\nYou: The keeper." in asked[-1][1]
    game.write_for_me()
    assert "A shy cartographer." in asked[-1][1]
    assert not any("EYES ONLY" in text for _, text in asked)


def test_a_direction_waits_past_buttons_holds_for_rerolls_follows_the_branch_and_ends(engine, script, asked):
    game = engine.new_game("campus")
    game.do({"action": "go", "place": "cafeteria"})
    anchor = game.last
    assert game.aside(WISH).holds
    game.do({"action": "buy", "item": "milk"})
    assert [each.words for each in game.directions()] == [WISH]

    def is_directed(move):
        script.load(["Fog." + game_data()])
        move()
        return WISH in asked[-1][1]

    assert is_directed(lambda: game.say("Hello."))
    assert game.directions() == []
    assert is_directed(game.reroll)
    assert not is_directed(lambda: game.say("Again."))
    game.go_to(anchor.parent)
    assert not is_directed(lambda: game.say("Elsewhere."))
    game.go_to(anchor.id)
    assert len(game.directions()) == 1
    game.drop_directions()
    assert not is_directed(lambda: game.say("Hello."))


def test_a_direction_and_then_a_reroll_directs_that_reroll_and_then_ends(game, script, asked):
    script.load(["Fog.", "Noted.", "Mist.", "Haze.", "Sun."])
    game.say("Look.")
    game.aside(WISH)
    game.reroll()
    game.reroll()
    game.say("Go.")
    assert [WISH in text for _, text in asked[2:]] == [True, True, False]


def test_a_direction_survives_a_failed_turn_an_edit_a_rebooking_and_an_export(game, script, engine, tmp_path):
    script.load(["Fog."])
    turn, session = game.say("Look."), session_of(game)
    game.aside(WISH)
    with pytest.raises(ModelError):
        game.say("Go.")
    edit_text(session, turn.id, 0, "Mist.", turn.id)
    script.load({"bookkeeper": ["[]"]})
    session.begin(None, reply="Haze.")()
    game.go_to(game.history()[0].id), game.go_to(session.tree.newest_below(game.last.id))
    assert tallytale("export", game.id, tmp_path / "a.tallytale").returncode == 0
    assert [each.words for each in engine.import_file(tmp_path / "a.tallytale").directions()] == [WISH]


def test_an_exported_scenario_has_the_notes_and_asides_and_replays(game, script):
    script.load(["The keeper.", "Fog.", "Mist." + patch(delta("/hp", -1)), "Noted."])
    game.aside("Who is she?"), game.say("Look."), game.reroll(note="Hurt me."), game.aside(WISH)
    scenario = yaml.safe_load(export_scenario(session_of(game)))
    assert [step.get("aside") or step.get("note") for step in scenario["steps"]] == [
        "Who is she?",
        "Hurt me.",
        WISH,
        None,
    ]
    assert play(scenario.pop("world"), *scenario.pop("steps"), **scenario).values[""]["hp"] == 49


def test_a_side_call_that_fails_or_is_stopped_keeps_nothing(game, script):
    stop = Event()
    script.load([ScriptedReply("A long answer.", chunk=1), "", ScriptedReply("I wave.", chunk=1)])
    with pytest.raises(ModelError, match="topped"):
        game.aside(WISH, watch=lambda event: event.type == "prose" and stop.set(), stop=stop)
    with pytest.raises(ModelError, match="empty"):
        game.aside(WISH)
    with pytest.raises(ModelError, match="topped"):
        game.write_for_me(stop=stop)
    script.load([])
    with pytest.raises(ModelError):
        game.aside("Who is she?")
    for words in (" ", "x" * 4001):
        with pytest.raises(Refused):
            game.aside(words)
    assert session_of(game).tree.save().notes.asides == []


def test_the_quiz_cannot_be_steered(engine):
    quiz = engine.new_game("quiz", setup={"password": "parent secret"})
    for call in (quiz.aside, quiz.write_for_me):
        with pytest.raises(Refused, match="no story"):
            call("Tell me the answer.")


@pytest.mark.parametrize(
    ("message", "own", "aside"),
    [
        ("(OOC: slow down (a lot))", "", "slow down (a lot)"),
        ("((brb, make it rain))", "", "brb, make it rain"),
        ("I knock. [ooc: nobody is in] I wait.", "I knock. I wait.", "nobody is in"),
        ("I knock.\nOOC: keep it short", "I knock.", "keep it short"),
        ("((OOC: one)) I go. ((two))", "I go.", "one\ntwo"),
        ("我敲门。（OOC：别让她开门）", "我敲门。", "别让她开门"),
        ("（（写短一点））", "", "写短一点"),
        *((text, text, "") for text in ("I nod (slowly).", "((a+b)*(c+d))", "f((xy))", "((1))", "(Oocyte)", "((((")),
    ],
)
def test_what_is_marked_as_out_of_character(message, own, aside):
    assert split(message) == (own, aside)


def test_what_only_asks():
    questions = [
        "Who is she?",
        "what time is it",
        "Can you remind me of her name?",
        "Can I swim?",
        "她是谁",
        "我还有钱吗",
    ]
    directions = [
        "Make it rain.",
        "Can you make it rain?",
        "Who is she? Have her leave.",
        "能不能写短一点？",
        "让她拒绝",
    ]
    assert [each for each in questions + directions if is_question(each)] == questions


def test_the_terminal_steers(hosted):
    hosted.replies += ["The keeper.", "Fog.", "Mist.", "Noted.", "I wave.", "She nods."]
    lines = [
        "((Who is she?))",
        f"I look. (OOC: {WISH})",
        "/reroll Shorter.",
        "/aside No rain.",
        "/drop",
        "/write hi",
        "/send",
    ]
    done = tallytale("play", "freeform", typed="\n".join([*lines, "/send", "/drop"]))
    told = [json.dumps(request["messages"]) for request in hosted.requests]
    assert [WISH in each for each in told] == [False, True, True, False, False, False]
    assert ("Shorter." in told[2], "No rain" in told[5], "OOC" in told[5], "I wave." in told[5]) == (
        True,
        False,
        False,
        True,
    )
    assert all(each in done.stdout for each in ("The keeper.", "For the next reply: No rain.", "She nods."))
    assert done.stderr.splitlines() == ["There is no drafted line. /write makes one.", "No direction is waiting."]


def test_a_note_survives_a_failed_reroll_in_the_terminal(hosted):
    hosted.replies += ["Fog.", "", "Mist."]
    assert "Mist." in tallytale("play", "freeform", typed=f"Look.\n/reroll {WISH}\n/retry").stdout
    assert WISH in json.dumps(hosted.requests[-1])


def test_a_scenario_refuses_a_note_with_no_reply(tmp_path):
    (tmp_path / "a.yaml").write_text("world: freeform\nsteps: [{back: 0, note: Shorter}]", encoding="utf-8")
    assert "Step 1 has a note" in tallytale("rehearse", tmp_path / "a.yaml").stderr
