"""The pieces of a signal's text that a player can put right one by one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tallytale.core.names import Named
from tallytale.lang.text import Text


@dataclass(frozen=True)
class Piece:
    """The part of a text from `start` up to `end`. With `options` it is picked, and a `text` may be any other name too.

    A piece that the text left out is empty and stands for `usual`. `gap` then parts it from what follows.
    """

    label: Text
    start: int
    end: int
    kind: Literal["text", "choice", "number", "time"] = "text"
    options: Sequence[Named] = ()
    usual: str = ""
    gap: str = ""
    earliest: str = ""
    """For a time: the `HH:MM` that it may not precede."""
