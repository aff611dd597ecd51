"""Worlds unlike the bundled two, written with the public API alone: many calls, no calls, secrets, old saves."""

import threading
from typing import ClassVar

import pytest
from support.helpers import play, prompt_of

from tallytale import (
    Audience,
    Call,
    Command,
    Engine,
    Prose,
    Refused,
    Retract,
    ScriptedModel,
    ScriptedReply,
    Section,
    State,
    StoreError,
    TallytaleError,
    Text,
    World,
)
from tallytale.panels import Facts, Row


class Room(State):
    secrets: dict[str, str] = {"Ann": "likes-tea", "Bo": "likes-jam"}


class Chat(World[Room]):
    """A hidden manager names the speakers, and each sees only their own secret."""

    id = "chat"
    state = Room

    def begin(self, turn):
        return Room()

    def view(self, game, audience):
        return Room(secrets={name: secret for name, secret in game.secrets.items() if name == audience.name})

    def next_call(self, game, turn):
        if not turn.passages:
            return Call("manager", shown=False, optional=True, books=False)
        waiting = (turn.passages[0].prose.split() or ["Bo"])[len(turn.passages) - 1 :]
        return (
            Call(waiting[0], audience=Audience("character", waiting[0]), speaker=waiting[0], optional=True)
            if waiting
            else None
        )

    def prompt(self, view, call, turn):
        yield Section("known", str(view.secrets))


class Paper(State):
    right: int | None = None
    score: int = 0


class Answer(Command):
    answer: int

    def apply(self, game, turn):
        game.score += self.answer == game.right
        turn.tell("Right." if self.answer == game.right else "Wrong.")
        game.right = turn.dice.draw({1: 1, 2: 1}, game.score) + 10
        if self.answer < 0:
            raise Refused("No negative answers.")


class Quiz(World[Paper]):
    id = "quiz"
    state = Paper
    commands = (Answer,)
    rewindable = False

    def begin(self, turn):
        return Paper(right=7)

    def view(self, game, audience):
        return game.model_copy(update={"right": None})

    def interpret(self, view, words):
        return {"answer": words} if words.isdigit() else None

    def panels(self, view):
        yield Facts(
            title=Text.of("Paper"),
            tab=Text.of("Paper"),
            rows=[Row(label=Text.of(key), value=Text.of(value)) for key, value in view],
        )


def test_many_calls_each_with_its_own_view():
    replies = {"manager": "Bo Ann", "Ann": "Hi.", "Bo": "Yo."}
    result = play("chat", {"say": "Hello", "replies": replies, "prose": "Yo.\n\nHi."}, worlds=[Chat()])
    assert [("likes-tea" in prompt_of(result, n), "likes-jam" in prompt_of(result, n)) for n in range(3)] == [
        (False, False), (False, True), (True, False),
    ]  # fmt: skip


def test_optional_calls_fall_back_or_are_skipped():
    play("chat", {"say": "Hello", "replies": {"Bo": "Yo."}, "prose": "Yo."}, worlds=[Chat()])
    play("chat", {"say": "Hello", "replies": {"manager": "Bo Ann", "Ann": "Hi."}, "prose": "Hi."}, worlds=[Chat()])


def test_a_world_needs_no_model_and_shows_no_secret(home):
    with Engine(home, worlds=[Quiz()]) as engine:
        game = engine.new_game("quiz")
        turn = game.say("7")
        assert (turn.prose, [line.en for line in turn.receipt.summary]) == ("Right.", ["score +1"])
        assert game.do({"answer": 3}).prose == "Wrong."
        assert game.state() == {"right": None, "score": 1}
        assert [row.value.en for row in game.panels()[0].rows] == ["None", "1"]
        for move in (game.back, game.reroll):
            with pytest.raises(Refused, match="cannot be rewound"):
                move()


def test_a_refused_command_is_undone():
    play("quiz", {"do": {"answer": -1}, "refused": 1, "expect": {"right": 7}}, worlds=[Quiz()])


def test_a_world_that_never_stops_calling_is_stopped(home):
    class Endless(Chat):
        def next_call(self, game, turn):
            return Call(optional=True)

    with Engine(home, worlds=[Endless()]) as engine, pytest.raises(TallytaleError, match="over 100 model calls"):
        engine.new_game("chat").say("Hello")


def test_old_states_migrate_and_newer_ones_are_left_alone(home):
    class Marks(State):
        right: int | None
        score: int
        streak: int

    class QuizTwo(Quiz):
        state, version, rewindable = Marks, 2, True

        def migrate(self, state, version):
            return state | {"streak": state["score"] * 10}

    with Engine(home, worlds=[Quiz()]) as engine:
        game = engine.new_game("quiz")
        old = game.say("7")
    with Engine(home, worlds=[QuizTwo()]) as engine:
        game = engine.open_game(game.id)
        new = game.say("1")
        assert game.state()["streak"] == 10
        game.go_to(old.parent)
        assert game.state()["streak"] == 0
        game.go_to(new.id)
    with Engine(home, worlds=[Quiz()]) as engine, pytest.raises(StoreError, match="newer version"):
        engine.open_game(game.id).say("1")


def test_the_stream_retracts_what_turns_out_to_be_reasoning(engine, script):
    script.load([ScriptedReply("Let me see.</think>Fog.", chunk=4)])
    events = []
    turn = engine.new_game("freeform").say("Go on.", watch=events.append)
    after = events[events.index(Retract()) + 1 :]
    assert "".join(event.text for event in after) == turn.prose == "Fog."
    assert turn.passages[0].reasoning == "Let me see."


def test_stop_keeps_the_prose_so_far_and_calls_no_bookkeeper(home):
    script = ScriptedModel(
        {"narrator": [ScriptedReply("You walk on and on.", chunk=8)], "bookkeeper": ['{"location": "gym"}']}
    )
    stop = threading.Event()
    with Engine(home, model=script) as engine:
        game = engine.new_game("campus")
        turn = game.say("Go.", stop=stop, watch=lambda event: isinstance(event, Prose) and stop.set())
        assert (turn.prose, game.state()["player"]["location"]) == ("You walk", "classroom")
        assert "You stopped the reply." in [note.en for note in turn.receipt.notes]


def test_a_command_may_keep_its_words_beside_its_rule():
    class Bow(Command):
        wording: ClassVar = {"label": Text("Bow", "鞠躬"), "said": Text("I bow {times} times.", "我鞠了{times}个躬。")}
        times: int = 1

    assert (Bow.button().label.zh, Bow(times=3).said().zh) == ("鞠躬", "我鞠了3个躬。")
    with pytest.raises(TypeError, match="more than one command called bow"):
        type("Twice", (World,), {"commands": (Bow, Bow)})
