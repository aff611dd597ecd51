"""Plays a declared world at random, to find the mistakes that only show in play."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from random import Random
from re import findall

from tallytale.core.calls import NARRATOR, PLAYER, Call
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.dice import Dice
from tallytale.core.draft import Draft, load_state
from tallytale.core.errors import Refused
from tallytale.core.turn import Turn
from tallytale.core.values import Json, is_number, show
from tallytale.core.wire import Proposal
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.yaml_worlds import screen
from tallytale.yaml_worlds.book import ENDING, FIRED, MOST_MISTAKES, Mistake
from tallytale.yaml_worlds.pursuit import pursue
from tallytale.yaml_worlds.rules import RulesScratch
from tallytale.yaml_worlds.spec import Argument, Variable
from tallytale.yaml_worlds.statements import QUOTED
from tallytale.yaml_worlds.variables import NUMBERS, bounds
from tallytale.yaml_worlds.world import DeclaredWorld

Move = Callable[[], Proposal]
Start = tuple[Json, Move | None]
"""A state, and the move by which it took some number further than before."""

_FEWEST_MOVES, _MOVES_IN_A_GAME, _MOVES_IN_A_PURSUIT = 1000, 40, 2000


@dataclass
class Explorer:
    """A player that moves at random.

    To reach far endings, each game favours a few moves, and starts from a state that showed something new. If
    some are still not reached, two thirds of the further moves go to pursuing them.
    """

    world: DeclaredWorld
    new_turn: Callable[[Lang, Dice], Turn]
    moves: int = 0
    mistakes: dict[Text, None] = field(default_factory=dict)
    remarks: dict[Text, None] = field(default_factory=dict)
    endings: set[str] = field(default_factory=set)
    states: list[Json] = field(default_factory=list)
    """Those that showed something new, on each of which the panels, prompt and lore were tried."""
    _happened: set[tuple[str, str]] = field(default_factory=set)
    _luck: Random = field(default_factory=lambda: Random(0))
    _faulty: set[str] = field(default_factory=set)

    def explore(self, most: int) -> None:
        spec, moves = self.world.book.spec, list(self._moves())
        if (first := self._begin()) is None:
            return
        pool: list[Start] = [(first, None)]
        records: dict[tuple[str, int], Start] = {}
        seen: set[str] = set()
        pursued = 0
        while (
            self.moves < most
            and len(self.mistakes) < MOST_MISTAKES
            and (self.moves < _FEWEST_MOVES or spec.endings.keys() - self.endings)
        ):
            if 3 * pursued < 2 * (self.moves - _FEWEST_MOVES):
                pursued += self._pursue(first, moves, min(most, self.moves + _MOVES_IN_A_PURSUIT))
                continue
            state, favourite = self._luck.choice(self._luck.choice((pool[:1], pool, [*records.values()] or pool)))
            weights = [self._luck.random() ** 4 + (4 if move is favourite else 0) for move in moves]
            for _ in with_checkpoints(range(_MOVES_IN_A_GAME)):
                move = self._luck.choices(moves, weights)[0] if moves else None
                state = self._play(state, move and move())
                if state[ENDING]:
                    self.endings.add(state[ENDING])
                    break
                if novel := {f"{name} {show(value)}" for name, value in state.items()} - seen:
                    seen |= novel
                    pool.append((state, None))
                    self.states.append(state)
                    self._show(state)
                    for name, sign in product((name for name in state if is_number(state[name])), (1, -1)):
                        if sign * state[name] > sign * records.get((name, sign), pool[0])[0][name]:
                            records[name, sign] = state, move
        for part, names in (("commands", spec.commands), ("triggers", spec.triggers)):
            for name in (each for each in names if (part, each) not in self._happened and self.moves >= _FEWEST_MOVES):
                self.remarks[self.world.book.at((part, name), tr("declared.never", name=name))] = None

    def revisit(self, states: Iterable[Json]) -> None:
        """Tries the opening, panels, prompt and lore on the states that play by the same rules has reached."""
        if self._begin() is not None:
            for state in with_checkpoints(states):
                self._show(state)

    def _begin(self) -> Json:
        """The first state, or None if the opening has a mistake."""
        try:
            first, _ = (self.world.begin(self.new_turn(lang, Dice(0, 0))).root for lang in ("en", "zh-CN"))
        except Mistake as mistake:
            self.mistakes[mistake.text] = None
            return None
        return first

    def _pursue(self, first: Json, moves: list[Move], until: int) -> int:
        """Plays towards one of the endings that are not yet reached, and returns the moves that it took."""
        spec, before = self.world.book.spec, self.moves
        ending = self._luck.choice([each for each in spec.endings if each not in self.endings])

        def outcomes(state: Json) -> Iterator[Json]:
            return (self._play(state, move()) for move in with_checkpoints(moves) if self.moves < until)

        for state in pursue(spec, ending, first, outcomes, self._luck):
            self.endings |= {state[ENDING]} if state[ENDING] else set()
            if ending in self.endings:
                break
        return max(self.moves - before, 1)

    def _turn(self) -> Turn:
        return self.new_turn(self._luck.choice(("en", "zh-CN")), Dice(0, self.moves))

    def _play(self, state: Json, proposal: Proposal | None) -> Json:
        self.moves += 1
        draft = Draft(load_state(self.world, state, None), self._turn())
        if proposal and proposal.action in self._faulty:
            return state
        try:
            if proposal:
                draft.apply(proposal, "narrator")
                self._happened.add(("commands", proposal.action))
            draft.step(self.world.end_turn, "rules", tr("receipt.rules"))
        except Mistake as mistake:
            self._note(mistake, proposal.action if proposal else "")
        except Refused:
            return state
        scratch = RulesScratch.of(draft.turn)
        for met, found in ((scratch.overdrawn, self.mistakes), (scratch.stopped, self.remarks)):
            found |= {self.world.book.at(where, what): None for where, what in met.items()}
        self._happened |= {("triggers", name) for name in draft.game.root[FIRED]}
        return draft.state

    def _show(self, state: Json) -> None:
        game, turn = load_state(self.world, state, None), self._turn()
        view = self.world.view(game, NARRATOR)
        try:
            if "" not in self._faulty:
                list(screen.panels(self.world.book, self.world.view(game, PLAYER).root, strict=True))
                list(self.world.prompt(view, Call(), turn))
                list(self.world.lore(view, turn))
                for topic in self.world.topics(view, turn):
                    topic.known()
        except Mistake as mistake:
            self._note(mistake, "")

    def _note(self, mistake: Mistake, action: str) -> None:
        """Record a mistake, once for each line. What ran away is not tried again, since each try takes seconds."""
        place = mistake.text.en.partition(": ")[0]
        if not any(each.en.partition(": ")[0] == place for each in self.mistakes):
            self.mistakes[mistake.text] = None
        if mistake.text.en.endswith(tr("declared.runaway").en):
            self._faulty.add(action)

    def _moves(self) -> Iterator[Move]:
        spec, luck = self.world.book.spec, self._luck
        # Pydantic warns of a rule within a rule, and dumps it all the same.
        written_out = "\n".join(_texts(spec.model_dump(warnings=False)))
        words = sorted({each[1:-1] for each in findall(QUOTED, written_out)} | {"thing"})

        def value(of: Variable | Argument) -> Json:
            if of.type in NUMBERS:
                low, high = int(of.min or 0), int(of.max if of.max is not None else (of.min or 0) + 20)
                return luck.choice((low, high, luck.randint(low, max(low, high))))
            return luck.choice([True, False] if of.type == "flag" else list(of.options) or words)

        def written(name: str, of: Variable) -> Proposal:
            if of.type in NUMBERS:
                reach = max(int(min((bounds(of)[1] - bounds(of)[0]) / 4, abs(of.start) + 50)), 1)
                return Proposal("change", {name: luck.randint(-reach, reach)})
            if of.type == "bag":
                return Proposal("change", {name: {value(of): luck.randint(-1, 3)}})
            return Proposal(luck.choice(("add", "remove")) if of.type == "list" else "set", {name: value(of)})

        def told(name: str) -> Proposal:
            return Proposal(name, {key: value(each) for key, each in spec.commands[name].arguments.items()})

        yield from (partial(told, name) for name in spec.commands)
        yield from (partial(written, name, each) for name, each in spec.variables.items() if each.write == "narrator")
        if spec.clock:
            yield lambda: Proposal("minutes", {"minutes": luck.choice((10, 60, 180, 600))})


def _texts(node: Json) -> Iterator[str]:
    if isinstance(node, dict | list):
        for key, each in node.items() if isinstance(node, dict) else enumerate(node):
            yield from [each] if isinstance(each, str) and key not in ("en", "zh") else _texts(each)
