"""Turns, fixes, undos, edits, rerolls and rewinds in a seeded mix, beside a twin that plays it right the first time."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

import pytest
from support.fixing import Table
from support.helpers import game_data, patch
from support.internals import edit_text, runtime_of

from tallytale import Engine, Refused, ScriptedModel
from tallytale.core.values import changes
from tallytale.store.records import Move
from tallytale.store.states import StoredState

STEPS = 36
QUIET = {"narrator": ["So it goes."], "bookkeeper": ["{}"]}
FRIENDS, THINGS = ("Mara Quill", "Otto Venn"), ("Kite", "Tin whistle")


@dataclass(frozen=True)
class Deed:
    """`tell` gives the replies of a turn with the deed's `field` at a value, or with None for no such deed.

    A button has no `tell`.
    """

    action: str
    field: str
    values: tuple
    tell: object = None

    def play(self, table, value, *, again=False):
        table.model.load(self.tell(value) if self.tell else QUIET)
        if again:
            return table.game.reroll()
        return table.game.say("Go on.") if self.tell else table.game.do({"action": self.action, self.field: value})


def school(minutes, tags="", **modules):
    return {"narrator": [f"So it goes.{tags}" + game_data(time_delta={"minute": minutes}, **modules)]}


def campus_deed(luck, prices=(150, 900, 2600)):
    thing, friend, minutes = luck.choice(THINGS), luck.choice(FRIENDS), luck.choice((5, 40, 300))

    def tagged(tag):
        return lambda value: school(minutes, "" if value is None else tag.format(value))

    def told(modules, tags=""):
        return lambda value: school(minutes) if value is None else school(minutes, tags, **modules(value))

    def dealt(**row):
        return lambda value: {"items": [{"name": thing} | {key: each or value for key, each in row.items()}]}

    beside = '<add_friend name="Ida Finch">Hello</add_friend>'
    paid = told(lambda price: {"delta": {"player.money": price}}, f'<add_item name="{thing}"/>')

    def bought_beside_a_friend(price):
        return school(5, beside, **({} if price is None else dealt(do="buy", total=None)(price)))

    return luck.choice(
        [
            Deed("items", "total", prices, told(dealt(do="buy", total=None))),
            Deed("items", "count", (1, 2), told(dealt(do="lose", count=None))),
            Deed("delta", "amount", tuple(-each for each in prices), paid),
            Deed("add_friend", "name", FRIENDS, tagged('<add_friend name="{}">Hello</add_friend>')),
            Deed("social_msg", "text", ("Hi!", "Lunch?"), tagged(f'<social_msg from="{friend}">{{}}</social_msg>')),
            Deed("location", "place", ("library", "cafeteria"), told(lambda place: {"location": place})),
            Deed("go", "place", ("library", "cafeteria")),
            Deed("wait", "minutes", (10, 200)),
            Deed("use", "item", THINGS),
            Deed("items", "total", prices, bought_beside_a_friend),
            Deed("time_delta", "minute", (10, 200, 900), lambda value: school(value or 0)),
        ]
    )


def survival_deed(luck):
    thing = luck.choice(("Coconut", "Driftwood"))

    def island(signal, **modules):
        signals = f"\n<ActionResult>\ntime passed: {signal}\n</ActionResult>" if signal else ""
        return {"narrator": [f"Wind.{signals}"], "bookkeeper": [json.dumps(modules)]}

    def told(action, **fields):
        return lambda count: island("20 minutes", **({action: [fields | {"count": count}]} if count else {}))

    return luck.choice(
        [
            Deed("gain", "count", (1, 2, 3), told("gain", item=thing, source="found")),
            Deed("gain", "count", (1, 2, 3), told("gain", item="Coconut", source="found")),
            Deed("lose", "count", (1, 2), told("lose", item=thing)),
            Deed("ate", "count", (1, 2), told("ate", item="Coconut")),
            Deed("rest", "hours", (1, 3)),
            Deed("sleep", "hours", (2, 6)),
            Deed("drop", "item", ("Coconut", "Wood")),
            Deed("time", "value", ("30 minutes", "2 hours", "5 hours"), island),
        ]
    )


def freeform_deed(luck):
    def told(op, path):
        return lambda value: {
            "narrator": ["Rain." + (patch({"op": op, "path": path, "value": value}) if value else "")]
        }

    key = luck.choice(("rope", "lamp"))
    return luck.choice(
        [
            Deed("patch", "value", (-3, 4, 0.5), told("delta", "/gold")),
            Deed("patch", "value", (10, 20), told("replace", "/gold")),
            Deed("patch", "value", ("owl", "fox"), told("insert", "/seen/-")),
            Deed("patch", "value", (1, 5), told("insert", f"/bag/{key}")),
            Deed("patch", "value", (-1, 2), told("delta", f"/bag/{key}")),
        ]
    )


def novel_deed(luck):
    def told(action, make):
        def tell(value):
            books = {} if value is None else {action: make(value)}
            return {"narrator": ["Rain falls on the roof."], "bookkeeper": [json.dumps(books)]}

        return tell

    stance = {"name": "Wick", "toward": "you", "stance": "wary"}
    return luck.choice(
        [
            Deed("elapsed", "minutes", (10, 200, 2000), told("elapsed", int)),
            Deed("stances", "strength", (2, 5, 8), told("stances", lambda each: [stance | {"strength": each}])),
            Deed("departures", "what", ("A fire", "A flood"), told("departures", lambda each: [{"what": each}])),
        ]
    )


STALL = """
id: stall
title: Stall
narrator: Tell it.
opening: Dawn.
variables:
  coins: {type: resource, start: 9, write: narrator}
  pots: {type: resource, start: 0}
  luck: {start: 0, see: nobody}
commands:
  buy: {arguments: {count: {type: integer}}, do: ["coins -= 2 * count", "pots += count", "luck += 1"]}
  smash: {by: narrator, arguments: {count: {type: integer}}, do: ["pots -= count"]}
  tip: {by: narrator, arguments: {sum: {type: integer}}, do: ["coins += sum + luck"]}
"""


def stall_deed(luck):
    def told(action, key):
        return lambda value: {"narrator": ["Dust." + game_data(**({action: {key: value}} if value else {}))]}

    return luck.choice(
        [
            Deed("buy", "count", (1, 2, 4)),
            Deed("smash", "count", (1, 3), told("smash", "count")),
            Deed("tip", "sum", (1, 5), told("tip", "sum")),
        ]
    )


@dataclass(frozen=True)
class Told:
    """A turn as it was `first` told, and as it should have been. None stands for a deed that did not happen."""

    deed: Deed
    first: object
    right: object
    applied: bool


@dataclass
class Run:
    """`branch` has an entry for each turn: what was told, or for a correction the branch as it stood before."""

    luck: Random
    deal: object
    table: Table
    twin: Table
    branch: list = field(default_factory=list)
    twins: list = field(default_factory=list)
    done: set = field(default_factory=set)

    def turn(self, *, again=False):
        deed = self.deal(self.luck)
        while again and not deed.tell:
            deed = self.deal(self.luck)
        value = self.luck.choice(deed.values)
        try:
            played = deed.play(self.table, value, again=again)
        except Refused:
            assert not deed.tell
            return
        applied = any(each.action == deed.action and each.outcome == "applied" for each in played.receipt.deeds)
        # What was refused stays refused, whatever is put right before it.
        self.branch[len(self.branch) - again :] = [Told(deed, value, value if applied else None, applied)]

    def reroll(self):
        if self.branch and isinstance(self.branch[-1], Told) and self.branch[-1].deed.tell:
            self.turn(again=True)
            self.done.add("reroll")

    def rewind(self):
        for _ in range(min(self.luck.randint(1, 3), len(self.branch))):
            last = self.branch.pop()
            self.branch = self.branch if isinstance(last, Told) else list(last)
            self.table.game.back()
            self.done.add("rewind")

    def edit(self):
        if turn := self._some_turn(lambda told: told.deed.tell):
            # A novel's rules keep a story's first sentences, which must be the twin's too.
            prose = turn.passages[0].prose
            edit_text(
                self.table.session,
                turn.id,
                0,
                prose if "Rain falls" in prose else "It goes on.",
                self.table.game.last.id,
            )
            self.done.add("edit")

    def fix(self):
        if turn := self._some_turn():
            told = self.branch[turn.depth - 1]
            self._amend(turn, "replace", self.luck.choice([each for each in told.deed.values if each != told.right]))

    def undo(self):
        if turn := self._some_turn():
            self._amend(turn, "undo", None)

    def restore(self):
        if turn := self._some_turn(lambda told: told.right != (told.first if told.applied else None)):
            told = self.branch[turn.depth - 1]
            self._amend(turn, "restore", told.first if told.applied else None)

    def fix_and_restore(self):
        if turn := self._some_turn(lambda told: told.applied and told.right == told.first):
            told, before = self.branch[turn.depth - 1], self.table.game.state()
            other = self.luck.choice([each for each in told.deed.values if each != told.first])
            if self._amend(turn, "replace", other):
                assert self._amend(turn, "restore", told.first)
                assert self.table.game.state() == before

    def compare(self):
        """The twin plays again from the first turn that should have gone otherwise."""
        wanted = [(each.deed, each.right) if isinstance(each, Told) else None for each in self.branch]
        pairs = enumerate(zip(wanted, self.twins, strict=False))
        same = next((at for at, (one, other) in pairs if one != other), min(len(wanted), len(self.twins)))
        self.twin.game.back(len(self.twins) - same)
        for each in wanted[same:]:
            if each is None:
                self._pass_a_turn(with_rules=False)
            else:
                self._play_twin(*each)
        self.twins = wanted
        assert list(changes(self.twin.whole_state, self.table.whole_state)) == []

    def _play_twin(self, deed, value):
        if deed.tell or value is not None:
            with suppress(Refused):
                deed.play(self.twin, value)
                return
        self._pass_a_turn(with_rules=True)

    def _pass_a_turn(self, *, with_rules):
        """Dice follow a turn's depth. A correction has a depth too, and so has a button that came to nothing."""
        session, head = self.twin.session, self.twin.game.last
        stored, game = session.load(head.id)
        run = session.run(session.tree.save(), head, game, Move(go_on=True))
        if with_rules:
            run.books.run_rules()
        session.tree.commit(run.story(), head, stored, StoredState(run.draft.state, stored.version), head=head.id)

    def _some_turn(self, fits=lambda told: True):
        depths = [depth for depth, each in enumerate(self.branch, 1) if isinstance(each, Told) and fits(each)]
        return self.table.game.history()[self.luck.choice(depths)] if depths else None

    def _amend(self, turn, do, value):
        told, before = self.branch[turn.depth - 1], self.table.game.state()
        number = next(at for at, each in enumerate(turn.receipt.deeds) if each.action == told.deed.action)
        try:
            self.table.amend(turn, number=number, do=do, value={told.deed.field: value})
        except Refused:
            assert self.table.game.state() == before
            assert do == "replace" or (do == "undo" and told.right is None)
            return False
        self.branch.append(tuple(self.branch))
        self.branch[turn.depth - 1] = replace(told, right=value)
        self.done |= {do, "story" if told.deed.tell else "button"}
        return True


CENTS = partial(campus_deed, prices=(0.1, 3.55, 29.99))
CASES = [
    ("campus", campus_deed, {}, 1),
    ("campus", CENTS, {"setting": "tern_bay"}, 5),
    ("survival", survival_deed, {}, 11),
    ("freeform", freeform_deed, {"variables": {"gold": 5, "seen": [], "bag": {}}}, 3),
    ("novel", novel_deed, {}, 6),
    ("stall", stall_deed, {}, 7),
]


@pytest.mark.parametrize(("world", "deal", "setup", "seed"), CASES, ids=[f"{each[0]}-{each[3]}" for each in CASES])
def test_fixing_a_deed_equals_having_played_it_that_way(home, tmp_path, world, deal, setup, seed):
    model, luck = ScriptedModel(), Random(seed)
    (folder := tmp_path / "stall").mkdir()
    (folder / "world.yaml").write_text(STALL, encoding="utf-8")
    with Engine(home, model=model) as engine:
        runtime_of(engine).worlds.link(folder)
        run = Run(luck, deal, *(Table(engine, model, world, setup=setup) for _ in range(2)))
        moves = [run.fix, run.fix, run.undo, run.restore, run.fix_and_restore, run.edit, run.reroll, run.rewind]
        moves += [run.turn] * 4
        for _ in range(4):
            run.turn()
        for _ in range(STEPS // len(moves)):
            for move in luck.sample(moves, len(moves)):
                move()
                run.compare()
        assert run.done >= {"replace", "undo", "restore", "edit", "rewind", "story"}
        assert "button" in run.done or world in ("freeform", "novel")
