"""The limit on pins, and what is said when a prompt cannot fit."""

import httpx2
import pytest
from support.helpers import tallytale
from support.internals import session_of
from support.server import serving

from tallytale import Engine, ModelError, ScriptedModel
from tallytale.store.records import Pin


def pins(count, text="Fact"):
    return [{"text": f"{text} {at}"} for at in range(count)]


def stored_with(home, count):
    """A save with any number of pins, as one from before the limit may have."""
    with Engine(home, model=ScriptedModel(["Fog."])) as engine:
        game = engine.new_game("freeform", name="pinned")
        with session_of(game).tree.changing_notes() as notes:
            notes.pins = [Pin(**pin) for pin in pins(count)]
        assert game.say("Hello.").prose == "Fog."
        return game.id


def test_the_web_refuses_a_pin_past_the_limit_and_always_removes_one(home, hosted):
    notes = f"/saves/{stored_with(home, 600)}/notes"
    with serving(home) as address, httpx2.Client(base_url=f"{address}/api", trust_env=False, timeout=60) as client:

        def change(**fields):
            answer = client.patch(notes, json=fields)
            return "the limit is 500" in answer.text, len(client.get(notes).json()["pins"])

        assert change(pins=pins(601)) == (True, 600)
        assert change(persona="A clerk.") == (False, 600)
        assert change(pins=pins(599)) == (False, 599)
        assert change(pins=pins(599, "Other")) == (True, 599)
        assert change(pins=[*pins(499), {"text": "New"}]) == (False, 500)
        assert change(pins=[*pins(499), {"text": "New"}, {"text": "New"}]) == (True, 500)


def test_the_terminal_refuses_a_pin_past_the_limit(home, hosted):
    save = stored_with(home, 499)
    done = tallytale("play", "freeform", "--save", "pinned", typed="/pin One more.\n/pin Too many.\n")
    assert "the limit is 500" in done.stdout + done.stderr
    with Engine(home, model=ScriptedModel()) as engine:
        assert session_of(engine.open_game(save)).tree.save().notes.pins[-1].text == "One more."


@pytest.mark.parametrize(
    ("setup", "notes", "named"),
    [
        ({}, {"pins": [Pin(text="x" * 2000)] * 400}, "for the pinned facts.*remove some pins"),
        ({"variables": {"a": "x" * 800_000}}, {}, "for the game's state"),
        ({"card": {"description": "x" * 800_000}}, {}, "for the character's description"),
        ({"variables": {"a": "x" * 350_000}}, {"overrides": {"narrator.state": "{{original}}" * 2}}, "your overrides"),
    ],
    ids=["pins", "state", "card", "override"],
)
def test_a_prompt_that_cannot_fit_names_its_largest_part(engine, script, setup, notes, named):
    game = engine.new_game("freeform", setup=setup)
    with session_of(game).tree.changing_notes() as stored:
        vars(stored).update(notes)
    script.load(["Fog."])
    with pytest.raises(ModelError, match=named) as raised:
        game.say("Hello.")
    assert "your message" not in str(raised.value)
