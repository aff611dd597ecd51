"""Patching by sharing gives what patching a whole copy gives."""

from datetime import datetime

from hypothesis import given, settings, strategies as st
from pydantic_core import to_json

from tallytale import FreeState, Patch, Refused, Turn
from tallytale.core.dice import Dice
from tallytale.core.draft import Draft
from tallytale.core.wire import Proposal
from tallytale.worlds.freeform.world import Freeform


class WholePatch(Patch):
    action = "patch"

    def apply(self, game, turn):
        super().apply(game, turn)


class Copying(Freeform):
    commands = (WholePatch,)

    def view_at(self, game, path):
        return super(Freeform, self).view_at(game, path)


KEYS = st.sampled_from(["a", "A", "b", "_c", "$d", "龙", "龍"])
VALUES = st.recursive(
    st.sampled_from([0, 1, True, 1.5, None, "x", "two words"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)
PATHS = st.lists(KEYS | st.sampled_from(["0", "1", "-", "pad 3", "l", "o"]), min_size=1, max_size=3).map("/".join)
PATHS |= st.sampled_from(["l/0", "l/1/a", "l/-", "l/2", "l", "o", "o/a", "o/b/0", "o/b/-"])
OPERATIONS = st.fixed_dictionaries(
    {
        "op": st.sampled_from(["replace", "delta", "insert", "add", "remove", "move", "copy", "test", "assign"]),
        "path": PATHS,
        "from": PATHS,
        "value": VALUES,
    }
)
# Wide enough for its keys to be looked up in an index.
BASE = {f"pad{at}": at for at in range(70)} | {"l": [1, {"a": 2, "$d": 3}, "x"], "o": {"a": 1, "b": [0], "$d": 1}}


def drafted(world, state, operations):
    first = Draft(FreeState(state), Turn(world, "en", None, datetime.now(), Dice(0, 0), None, None))
    draft, refusals = first.fork(), []
    for operation in operations:
        try:
            draft.apply(Proposal("patch", operation), "narrator")
        except Refused as refusal:
            refusals.append(refusal.text)
        assert draft._size == len(to_json(draft.state))
    assert to_json(first.state) == to_json(first.game.root) == to_json(state)
    lines = [sorted(line.model_dump_json() for line in entry.changes) for entry in draft.entries]
    return to_json(draft.state), refusals, lines, draft.summary(), draft.turn.repairs


@settings(max_examples=200)
@given(st.dictionaries(KEYS, VALUES, max_size=4), st.lists(OPERATIONS, min_size=3, max_size=10))
def test_state_receipt_and_refusals_are_the_same(state, operations):
    assert drafted(Freeform(), BASE | state, operations) == drafted(Copying(), BASE | state, operations)
