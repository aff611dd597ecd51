"""What survival's kinds of invention share."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from tallytale import Refused, Text, Turn, fold_text, mentioned
from tallytale.content import Inventable, Listed
from tallytale.worlds.survival.content.lookup import Lookup
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems.base import entries

R = TypeVar("R", bound=Listed)

LONGEST_NAME = 40
_MOST_FORMER_NAMES = 10
_ARTICLE = re.compile(r"^(?:the|an?) ")


class Kind(Inventable[R]):
    """A kind whose things the state holds by name, so that it can go on with one that could not be kept."""

    def lookup(self, game: Survival) -> Lookup[R]:
        table: Lookup[R] = getattr(game.content, self.table)
        return table

    def own(self, game: Survival, name: str) -> R | None:
        """The invention that a name means, or None if it means the setting's thing or nothing."""
        row = self.lookup(game).called(name)
        return row if row and row.id in self.invented(game) else None

    def ids(self, game: Survival, names: Any) -> set[str]:
        return {row.id for row in map(self.lookup(game).called, names) if row}

    def just_told(self, game: Survival, turn: Turn) -> list[str]:
        """The ids of those that this turn has added or revised."""
        return [key for key, each in self.invented(game).items() if each.used == turn.dice.depth]

    def add(self, game: Survival, turn: Turn, name: str, fields: Mapping[str, Any], key: str = "") -> R | None:
        """Keep a new thing, or return None: for a name that will not do, or when all of a full table are in use."""
        if len(name := name.strip()) > LONGEST_NAME or not any(map(str.isalnum, name)):
            return None
        try:
            return self.keep(game, turn, {**fields, "name": name}, meant=True, key=key)
        except Refused:
            return None

    def change(self, game: Survival, turn: Turn, row: R, fields: Mapping[str, Any]) -> R:
        """Revise an invention, unless that would change nothing. What the player has edited stays as it is."""
        old = self.invented(game)[row.id]
        held = row.model_dump(mode="json")
        if old.lasting or all(held.get(key) == value for key, value in fields.items()):
            return row
        return self.revise(game, turn, row.id, fields)

    def revise(self, game: Survival, turn: Turn, key: str, fields: Mapping[str, Any]) -> R:
        """As `Inventable.revise`. A thing that is renamed still answers to the names that the state has for it."""
        if "name" in fields and (old := self.rows(game).get(key)):
            former = [each for each in (old.name.en, old.name.zh, *old.aliases) if each != key]
            given = fields.get("aliases")
            aliases = dict.fromkeys((*former, *(map(str, given) if isinstance(given, list) else ())))
            fields = {**fields, "aliases": list(aliases)[:_MOST_FORMER_NAMES]}
        return super().revise(game, turn, key, fields)


def is_short_for(short: str, full: str) -> bool:
    """Whether a name is the end of a longer one, as "the cove" is of "Smugglers' Cove"."""
    short = _ARTICLE.sub("", fold_text(short))
    return len(short) > 1 and fold_text(full).endswith(f" {short}" if short.isascii() else short)


def is_in_the_story(name: str, turn: Turn) -> bool:
    return bool(mentioned(entries([name]), turn.prose))


def summary(*parts: Text | str | None) -> Text:
    """The parts that say something, as one line."""
    return Text.join((part for part in parts if part and Text.of(part).en), " · ")


def counted(game: Survival, counts: Mapping[str, float]) -> Text:
    return Text.join(Text.join((game.content.shown(name), count), "×") for name, count in counts.items())
