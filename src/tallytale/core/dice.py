"""Luck that follows from the save's seed, so that a reroll changes the prose and not the dice."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import TypeVar

from tallytale.core.receipt import Roll
from tallytale.core.values import show
from tallytale.lang.text import Text

T = TypeVar("T")


class Dice:
    """The dice of one turn. Draws are hashes, so they are the same on every system and Python version."""

    def __init__(self, seed: int, depth: int) -> None:
        self._seed = seed
        self.depth = depth
        self.rolls: list[Roll] = []
        self._keys: tuple[str, ...] = ()

    def fork(self) -> "Dice":
        other = Dice(self._seed, self.depth)
        other.rolls, other._keys = list(self.rolls), self._keys
        return other

    def roll(self, sides: int, purpose: Text | str, *, key: str = "") -> int:
        """Roll in the open: it goes on the receipt. One purpose's rolls do not shift another's.

        If a model worded the purpose, give a `key` such as "check". The luck then follows the roll's place among the
        turn's rolls of that key, so a reroll that words it otherwise gets the same.
        """
        purpose = Text.of(purpose)
        key = key or purpose.en
        result = 1 + int(self._fraction("roll", self.depth, key, self._keys.count(key)) * sides)
        self._keys += (key,)
        self.rolls.append(Roll(purpose=purpose, sides=sides, result=result))
        return result

    def draw(self, weights: Mapping[T, float], *key: str | int) -> T:
        """Choose by weight, unseen. The same key gives the same choice on every turn of this save."""
        left = self._fraction("draw", *key) * sum(weights.values())
        for option, weight in weights.items():
            left -= weight
            if left < 0:
                return option
        return max(weights, key=weights.__getitem__)

    def choose(self, options: Iterable[T], *key: str | int) -> T:
        """As `draw`, with equal weights."""
        return self.draw(dict.fromkeys(options, 1), *key)

    def _fraction(self, *key: str | int) -> float:
        digest = hashlib.blake2b(show([self._seed, *key]).encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48
