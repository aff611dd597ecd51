"""Whatever the place of the cut, a block applies whole or not at all, and the player never sees part of it."""

import pytest
from hypothesis import given, settings, strategies as st
from support.helpers import delta, game_data, patch

from tallytale import Prose, ScriptedReply

BLOCKS = [
    ("freeform", patch(delta("/hp", -15), {"op": "remove", "path": "/bag/rope"})),
    ("freeform", '```xml\n<JSONPatch>[{"op": "delta", "path": "/hp", "value": -15}]</JSONPatch>'),
    ("freeform", "<UpdateVariable><Analysis>ouch</Analysis>\n_.add('hp', -15);\n_.remove('bag');\n</UpdateVariable>"),
    ("freeform", "_.add('hp', -15)"),
    ("campus", game_data(delta={"player.health": -15}, location="gym")),
    ("campus", '<add_item name="Chalk" count="15" />'),
]


def new_game(engine, world):
    return engine.new_game(world, setup={"variables": {"hp": 50, "bag": {"rope": 1}}} if world == "freeform" else {})


@pytest.mark.parametrize(("world", "block"), BLOCKS)
def test_a_cut_at_every_place_in_a_block_applies_nothing(engine, script, world, block):
    game = new_game(engine, world)
    before = game.state()
    for end in range(len(block)):
        events = []
        script.load([ScriptedReply(f"Fog.\n{block[:end]}", finish="length", chunk=3)])
        turn = game.say("Go on.", watch=events.append)
        assert (game.state(), turn.prose) == (before, "Fog."), block[:end]
        assert "".join(event.text for event in events if isinstance(event, Prose)).strip() == "Fog."
        assert any("cut off" in note.en for note in turn.receipt.notes)
    assert len(turn.receipt.refusals) == 1
    script.load([ScriptedReply(f"Fog.\n{block}", finish="length")])
    game.say("Go on.")
    assert game.state() != before


@settings(max_examples=80)
@given(
    st.lists(st.lists(st.integers(1, 999), min_size=1, max_size=3), min_size=1, max_size=4, unique_by=tuple), st.data()
)
def test_exactly_the_blocks_that_closed_before_the_cut_apply(engine, script, amounts, data):
    text, closes = "Fog.", []
    for block in amounts:
        text += "\nMore. " + patch(*(delta("/hp", amount) for amount in block))
        closes.append((len(text), sum(block)))
    end = data.draw(st.integers(4, len(text)))
    script.load([ScriptedReply(text[:end], finish="length", chunk=data.draw(st.integers(1, 40)))])
    game = new_game(engine, "freeform")
    game.say("Go on.")
    assert game.state()["hp"] == 50 + sum(total for close, total in closes if close <= end)
