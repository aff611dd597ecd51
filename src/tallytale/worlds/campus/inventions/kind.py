"""What campus's kinds of invention share."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from tallytale import Lacking, Named, Refused, Text, Turn, clip, find, fold_name, resolve
from tallytale.content import Inventable, Listed
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

R = TypeVar("R", bound=Listed)
N = TypeVar("N", bound=Named)

_LONGEST_TEXT, _MOST_ALIASES = 240, 6
# However much the player cares for, this many can always make room for what is new.
_LEFT_FREE = 8
PAUSE = Text("; ", "；")


class Kind(Inventable[R]):
    def needed(self, game: Campus) -> Iterable[str]:
        """The ids that the state cannot do without."""
        return ()

    def valued(self, game: Campus) -> Iterable[str]:
        """The ids that the player would miss, the most first. They stay as long as there is room for others."""
        return ()

    def in_use(self, game: Campus) -> Iterable[str]:
        own, needed = self.invented(game), list(self.needed(game))
        wanted = [key for key in dict.fromkeys((*needed, *self.valued(game))) if key in own]
        return {*needed, *wanted[: max(self.cap - _LEFT_FREE, 0)]}

    def settle(self, row: R, game: Campus, turn: Turn) -> None:
        """Bring the rest of the state into line with a row that has just been written."""

    def keep(self, game: Campus, turn: Turn, fields: Mapping[str, Any], *, meant: bool = False, key: str = "") -> R:
        if not fold_name(fields["name"]):
            raise Refused(tr("refused.no_name", noun=self.noun))
        row = super().keep(game, turn, fields, meant=meant, key=key)
        self.settle(row, game, turn)
        return row

    def revise(self, game: Campus, turn: Turn, key: str, fields: Mapping[str, Any]) -> R:
        row = super().revise(game, turn, key, fields)
        others = [each for each in self.taken(game) if each.id != key]
        if known := next(filter(None, (find(alias, others) for alias in row.aliases)), None):
            raise Refused(tr("refused.name_taken", name=known.name))
        self.settle(row, game, turn)
        return row

    def amend(self, game: Campus, turn: Turn, key: str, fields: Mapping[str, Any]) -> R:
        """As `revise`, but the receipt says nothing if nothing comes out changed."""
        row, old = self.rows(game)[key], self.invented(game)[key]
        if all(getattr(row, field) in (value, Text.of(value)) for field, value in fields.items()):
            return row
        new = self.revise(game, turn, key, fields)
        if new == row:
            self.invented(game)[key].edition = old.edition
        return new

    def touch(self, game: Campus, turn: Turn, key: str) -> None:
        """Make an invention the last that would be forgotten."""
        if invention := self.invented(game).get(key):
            invention.used = turn.dice.depth


def trimmed(row: R, **fields: Any) -> R:
    """A row with these fields, and with few aliases."""
    return row.model_copy(update={"aliases": row.aliases[:_MOST_ALIASES] or (), **fields})


def short(text: str) -> str:
    """As much of the story's words as an invention keeps."""
    return text if len(text) <= _LONGEST_TEXT else clip(text, _LONGEST_TEXT)


def sentences(*parts: Text | None, pause: Text | str = PAUSE) -> Text:
    return Text.join((part for part in parts if part and part.en), pause)


def is_declared(turn: Turn, name: str) -> bool:
    """Whether the reply says outright that this is something new, so that it is no slip or part of a known name."""
    return fold_name(name) in CampusScratch.of(turn).declared


def known_as(turn: Turn, name: str, things: Iterable[N], noun: Text) -> N | None:
    """The thing with this name, or with it as a part of its name. Raises `Refused` if several are."""
    options = list(things)
    if (whole := find(name, options)) or is_declared(turn, name):
        return whole
    try:
        found = resolve(name, options, noun)
    except Lacking:
        return None
    return read_as(turn, name, found)


def read_as(turn: Turn, name: str, thing: N) -> N:
    turn.repair(tr("notes.read_as", wrote=name, meant=thing.name))
    return thing
