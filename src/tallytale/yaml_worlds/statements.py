"""The lines under `do`, such as `coins -= 2 * count`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_STATEMENT = re.compile(r"\s*(\w+)(?:\.(\w+)|\[([^=]+)\])?\s*([-+]?=)(?!=)\s*(\S.*)", re.DOTALL)
_ROLL = re.compile(rf"{QUOTED}|\broll\(\s*([1-9][0-9]{{0,5}})\s*\)")


@dataclass(frozen=True)
class Statement:
    """One change to a variable, as a rule writes it.

    `item` is an expression for one thing in a bag, if it names one.
    """

    name: str
    item: str
    sign: str
    expression: str


def read_statement(line: str) -> Statement | None:
    if not (found := _STATEMENT.fullmatch(line)):
        return None
    return Statement(found[1], f'"{found[2]}"' if found[2] else found[3] or "", found[4], found[5].strip())


def with_rolls(expression: str, roll: Callable[[int], int]) -> str:
    """The expression with each `roll(6)` replaced by its number, since dice are the engine's."""
    return _ROLL.sub(lambda found: str(roll(int(found[1]))) if found[1] else found[0], expression)
