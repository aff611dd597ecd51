"""Finds the names and numbers in a signal's text, so that a player who corrects it gets a box for each."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from tallytale import Named, Piece, Text, fold_text
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems.base import ARROW, bare, people, who_in
from tallytale.worlds.survival.words import tr

_PERCENT = re.compile(r"(\d{1,3})\s*[%％]")


def label(key: str) -> Text:
    return tr(f"pieces.{key}")


def named(key: str, text: str, options: Iterable[Named], kind: Literal["text", "choice"] = "choice") -> Iterator[Piece]:
    """The longest of the options' names that the text holds, if it holds any."""
    things, folded = list(options), _folded(text)
    names = (name for each in things for name in (each.id, Text.of(each.name).en, Text.of(each.name).zh, *each.aliases))
    for name in sorted(map(_folded, filter(None, names)), key=len, reverse=True):
        if found := re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", folded):
            yield Piece(label(key), *found.span(), kind, things)
            return


def outcome(
    key: str, text: str, options: Iterable[Named] = (), kind: Literal["text", "choice"] = "text"
) -> Iterator[Piece]:
    """What follows the last arrow, or else the whole text, without a remark."""
    if name := bare(re.split(ARROW, bare(text))[-1]):
        start = bare(text).rfind(name) + text.find(bare(text))
        yield Piece(label(key), start, start + len(name), kind, list(options))


def number(key: str, text: str, pattern: re.Pattern[str]) -> Iterator[Piece]:
    """The last group of digits in the pattern's last match."""
    for found in list(pattern.finditer(_folded(text)))[-1:]:
        digits = [at for at, each in enumerate(found.groups(), 1) if each and each.lstrip("+-")[:1].isdigit()]
        yield Piece(label(key), *found.span(digits[-1]), "number")


def percent(key: str, text: str) -> Iterator[Piece]:
    return number(key, text, _PERCENT)


def whose(text: str, view: Survival) -> Iterator[Piece]:
    """The companion with whose name the text begins."""
    if who := who_in(text, view)[0]:
        yield from (replace(each, options=people(view)) for each in named("who", text, [who]))


def _folded(text: str) -> str:
    """Each character keeps its place."""
    return "".join(fold_text(each)[:1] or each for each in text)
