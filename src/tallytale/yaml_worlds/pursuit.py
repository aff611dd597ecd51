"""Plays towards one ending, for a game that takes more care to win than random moves have.

A few states are kept. The earliest tries every move, and of all that then exist the most promising stay.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from tallytale.core.values import Json, show
from tallytale.yaml_worlds.book import ENDING
from tallytale.yaml_worlds.spec import Spec, Variable
from tallytale.yaml_worlds.variables import NUMBERS

_WIDTH = 4
# Every move counts as taking this long at least, so that one which takes no time is not tried for ever.
_MINUTES_IN_A_MOVE = 15
_CONDITION = re.compile(r"(\bnot\s+)?\b([^\W\d]\w*)\b(?:\s*([<>=]=?)\s*(-?\d+(?:\.\d+)?))?")


@dataclass(frozen=True)
class _Wanted:
    """A value that an ending asks of a variable. `side` is 1 if more will do too, and -1 if less will."""

    name: str
    value: float
    side: int

    def gap(self, state: Json, start: float) -> float:
        """How far off it is: 0 if it holds, and 1 at the start of a game."""
        short = self.value - state[self.name]
        return float(max(short * self.side, 0) if self.side else abs(short)) / max(abs(self.value - start), 1)


def pursue(
    spec: Spec, ending: str, first: Json, outcomes: Callable[[Json], Iterable[Json]], luck: Random
) -> Iterator[Json]:
    """Yields each new state on the way. `outcomes` gives the state after each move that there is."""
    promise, seen = _judge(spec, ending, luck), {show(first)}
    kept = [(0.0, 0, first)]
    while kept:
        _, depth, state = kept.pop(min(range(len(kept)), key=lambda at: _elapsed(*kept[at][1:])))
        for after in outcomes(state):
            if (key := show(after)) not in seen:
                seen.add(key)
                yield after
                kept += [] if after[ENDING] else [(promise(after), depth + 1, after)]
        kept = sorted(kept, key=lambda each: -each[0])[:_WIDTH]


def _elapsed(depth: int, state: Json) -> int:
    minutes: int = (state.get("day", 0) * 24 + state.get("hour", 0)) * 60 + state.get("minute", 0)
    return minutes + depth * _MINUTES_IN_A_MOVE


def _judge(spec: Spec, ending: str, luck: Random) -> Callable[[Json], float]:
    """Rates a state: near this ending, far from the others, and well supplied. Each pursuit weighs these anew."""
    counted = {name: each for name, each in spec.variables.items() if each.type in (*NUMBERS, "flag")}
    sought = list(_wanted(spec.endings[ending].when, counted))
    named = {each.name for each in sought}
    feared = [
        each for other in spec.endings.values() for each in _wanted(other.when, counted) if each.name not in named
    ]
    named |= {each.name for each in feared}
    # What a game starts with some of is usually a supply. What starts at nothing may be good or bad.
    liking = {
        name: luck.uniform(0.3, 1) if each.start > (each.min or 0) else luck.uniform(-0.5, 1)
        for name, each in counted.items()
        if name not in named
    }
    eagerness, caution = luck.uniform(2, 6), luck.uniform(0.5, 2)

    def promise(state: Json) -> float:
        distance = sum(each.gap(state, counted[each.name].start) for each in sought)
        safety = sum(math.sqrt(min(each.gap(state, counted[each.name].start), 1.5)) for each in feared)
        plenty = sum(weight * _fullness(counted[name], state[name]) for name, weight in liking.items())
        return caution * safety + plenty - eagerness * distance

    return promise


def _wanted(condition: str, counted: dict[str, Variable]) -> Iterator[_Wanted]:
    """The flags that a condition names, and the numbers that it compares with a figure."""
    for negated, name, sign, figure in _CONDITION.findall(condition):
        if name in counted and sign:
            side = {">": 1, "<": -1, "=": 0}[sign[0]]
            yield _Wanted(name, float(figure) + (0 if "=" in sign else side), side)
        elif name in counted and counted[name].type == "flag":
            yield _Wanted(name, 0 if negated else 1, 0)


def _fullness(variable: Variable, value: float) -> float:
    """From 0 to 1, where the first of anything counts for more than the last."""
    least = variable.min or 0
    room = 1 if variable.type == "flag" else max(2 * abs(variable.start), 10)
    if variable.max is not None:
        room = max(variable.max - least, 1)
    return math.sqrt(min(max(value - least, 0) / room, 1))
