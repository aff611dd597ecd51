"""Pieces that several kinds of line use."""

import re
from collections.abc import Iterable
from typing import Any

from tallytale import Text, mentioned
from tallytale.worlds.survival.content.lookup import Lookup
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import (
    camps,
)
from tallytale.worlds.survival.systems.base import entries, people
from tallytale.worlds.survival.words import tr, word

MOST_LISTED, LONGEST_LINE, MOST_IN_FOCUS = 14, 150, 3


def listed(heading: str, things: Iterable[object], most: int = MOST_LISTED) -> Text:
    every = list(things)
    more = [tr("prompt.more", count=len(every) - most)] if len(every) > most else []
    return tr("prompt.list", heading=word(heading), things=Text.join((*every[:most], *more))) if every else Text.of("")


def named_first(keys: Iterable[str], story: str, *lookups: Lookup[Any]) -> list[str]:
    """The keys, with those that the story names first, so that a long list never hides them."""
    every = entries(keys, *lookups)
    return list(dict.fromkeys(each.id for each in (*mentioned(every, story), *every)))


def in_focus(game: Survival, story: str) -> list[str]:
    """The companions: those whom the story names first, and then those who are here."""
    here = (name for name, each in game.companions.items() if camps.is_here(game, each.place))
    return list(dict.fromkeys((*(each.id for each in mentioned(people(game), story)), *here, *game.companions)))


def at(game: Survival, name: Text | str, place: str) -> Text:
    """A name, with its place if that is not the player's."""
    return Text.of(name) if camps.is_here(game, place) else tr("prompt.at", name=name, place=game.content.shown(place))


def short(text: Text, length: int = LONGEST_LINE) -> Text:
    """A long text's first sentences. It is cut between two, so never in a name, unless the first runs on and on."""
    return Text(_opening(text.en, 2 * length), _opening(text.zh, length))


def _opening(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    most = length + LONGEST_LINE
    ends = [found.end() for found in re.finditer(r"[.!?]\s|[。！？；]", text[:most])] or [most]
    return text[: max(ends[0], *(end for end in ends if end <= length), 0)]
