"""Large inputs cost in proportion, and can be stopped. Cost is counted in calls, and never timed."""

import itertools
import json
import sys
from contextlib import suppress
from io import BytesIO
from threading import Event

import pytest
import scaling
from support.helpers import delta, patch, play, prompt_of
from support.hosting import sql
from support.internals import runtime_of

from tallytale import Refused
from tallytale.core import limits
from tallytale.core.vault import Upload
from tallytale.models.base import Profile, Stopped
from tallytale.play.files.importing import import_file, import_lore
from tallytale.store import states
from tallytale.store.records import Move


def calls(work):
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event in ("call", "c_call")

    sys.setprofile(note)
    try:
        work(Event())
    finally:
        sys.setprofile(None)
    return count


def cost(setup, size):
    with scaling.prepared(setup, size) as work:
        return calls(work)


class Pressed(Event):
    """A Stop that is pressed once it has been looked at this many times."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks < 0


@pytest.fixture
def bench(engine, script):
    return scaling.Bench(runtime_of(engine), script)


@pytest.mark.parametrize(
    ("name", "size"),
    [("chat_with_state", 9), ("swipes", 30), ("greetings", 4), ("groups", 100), ("recursion", 50), ("macros", 70)],
)
def test_ten_times_the_input_takes_at_most_twelve_times_the_calls(name, size):
    setup = getattr(scaling, name)
    with scaling.prepared(setup, size) as warm_up:
        warm_up(Event())
    assert cost(setup, 10 * size) <= 12 * cost(setup, size)


def test_examples_that_do_not_fit_go_in_one_pass(bench, script):
    script.profile = Profile("small", context=8000, max_output=4096)
    small, large = (calls(scaling.example_turn(bench, size)) for size in (80, 800))
    assert large <= 12 * small


@pytest.mark.parametrize("shape", ["wide", "list", "item"])
def test_a_further_command_costs_the_same_in_a_large_state(bench, shape):
    def operations(at):
        if shape == "item":
            return [delta(f"/bag/0/d/key{at:06}", 1)]
        if shape == "list":
            return [delta(f"/bag/{at}/n", 1), {"op": "insert", "path": "/bag/0", "value": {"n": at}}]
        return [delta(f"/KEY{at:06}", 1), {"op": "copy", "from": "/key000000", "path": f"/new{at}"}]

    def further(kilobytes):
        state = scaling.wide(kilobytes) if shape == "wide" else {"bag": [{"n": n} for n in range(70 * kilobytes)]}
        state = {"bag": [{"name": "Wen", "d": scaling.wide(kilobytes)}]} if shape == "item" else state
        few, many = (
            calls(bench.patching(state, [each for at in range(count) for each in operations(at)])) for count in (2, 22)
        )
        return many - few

    calls(bench.patching(scaling.wide(20), operations(0)))
    assert further(20) < 1.5 * further(2)


@pytest.mark.parametrize("name", ["groups", "recursion", "macros", "example_turn"])
def test_stop_ends_the_building_of_a_prompt(bench, script, name):
    work = getattr(scaling, name)(bench, 200)
    with pytest.raises(Stopped):
        work(Pressed(50))
    assert bench.runtime.shelf.listings()[0].turns == 0
    assert script.open("narrator", print, Event()) is script, "the model was never asked"


def test_finished_blocks_apply_after_stop(bench, script):
    session, stop = bench.game(scaling.wide(5)), Event()
    script.load([patch(*[delta("/key000001", 1)] * 50) + "Fog. " * 100])
    turn = session.begin(Move(words="Go."))(lambda event: stop.set() if "Fog" in str(event) else None, stop)
    assert (turn.passages[0].finish, session.state()["key000001"]) == ("stopped", 60)


def test_an_import_stopped_at_any_point_stores_nothing(bench):
    text = scaling.chat({"variables": [{"stat_data": {"hp": 1}}]}, *scaling.short_messages(4))
    card = scaling.card(character_book=scaling.book(2, lambda at: {}))
    for done, upload in enumerate((Upload("a.jsonl", text.encode()), Upload("a.json", card.encode()))):
        members = bench.runtime.characters.all()
        for looks in itertools.count():
            with suppress(Stopped):
                import_file(bench.runtime, BytesIO(upload.data), upload.name, "en", stop=Pressed(looks))
                break
            assert (len(bench.runtime.shelf.listings()), bench.runtime.characters.all()) == (done, members)
            assert sql("SELECT count(*) FROM saves UNION ALL SELECT count(*) FROM files") == [(done,), (0,)]
        assert looks > 5


def test_a_stopped_import_of_lore_adds_none(bench):
    session, upload = bench.game({}), Upload("a.json", json.dumps(scaling.book(9, lambda at: {})).encode())
    with pytest.raises(Stopped):
        import_lore(session, upload, stop=Pressed(3))
    assert session.tree.save().notes.lore == []


def test_messages_that_keep_a_state_do_not_read_it_again(bench, monkeypatch):
    checksum, read = states.checksum, []
    monkeypatch.setattr(states, "checksum", lambda state: read.append(state) or checksum(state))
    state = scaling.wide(1)
    text = scaling.chat({"variables": [{"stat_data": state}]}, *scaling.short_messages(240))
    session = bench.runtime.session(bench.importing("a.jsonl", text)(None).id)
    assert (session.state(), session.last().depth) == (state, 120)
    assert len(read) <= 3


def test_a_small_state_after_a_large_one_opens_on_every_swipe(bench):
    session = bench.runtime.session(scaling.swipes(bench, 30)(None).id)
    opening, *swipes = (turn for turn, _ in session.tree.outline())
    assert session.tree.state(opening).value == scaling.wide(30)
    assert [session.tree.state(turn).value for turn in swipes] == [{"at": at} for at in range(30)]


def test_a_long_key_is_not_stored_again_for_each_change_below_it():
    before, after = (states.StoredState({"k" * 20_000: {str(n): value for n in range(500)}}, 1) for value in (0, 1))
    assert len(json.dumps(states.unpack(states.encode(before, after, 1)["patch"]))) < 2 * len(json.dumps(after.value))


def test_a_chat_whose_state_would_be_stored_too_often_is_refused(bench, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 60_000)
    asked = {"is_user": True, "variables": [{"stat_data": scaling.wide(30)}]}
    with pytest.raises(Refused, match="stored so many times"):
        bench.importing("a.jsonl", scaling.chat({}, asked, {"swipes": ["Again."] * 100}))(None)
    assert bench.runtime.shelf.listings() == []


def test_moving_a_large_value_to_and_fro_meets_a_stated_limit():
    moves = [{"op": "move", "from": "/a", "path": "/b"}, {"op": "move", "from": "/b", "path": "/a"}] * 20
    step = {"say": "Go.", "replies": [patch(*moves, delta("/hp", 1))], "expect": {"/hp": 1}}
    result = play("freeform", step, given={"/hp": 0, "/a": "x" * 200_000})
    assert "limit of 4 MB" in result.refused[0]


def test_an_override_cannot_multiply_its_original():
    notes = {"overrides": {"narrator.state": "{{original}}" * 1000}}
    result = play("freeform", {"say": "Go.", "replies": ["Fog."]}, given={"/a": "x" * 50_000}, notes=notes)
    assert 1 <= prompt_of(result).count("x" * 50_000) <= 9
