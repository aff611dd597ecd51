"""A kind of thing that the story may invent: its budget, its cap, and how one is kept and forgotten."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import PydanticCustomError, to_json

from tallytale.content.growth import GrowingState, Invention, read_row, regrow
from tallytale.content.rows import Listed
from tallytale.content.slips import refuse_slip
from tallytale.content.words import tr
from tallytale.core.errors import Refused
from tallytale.core.names import Named, find
from tallytale.core.turn import Turn
from tallytale.core.validation import explain, explain_detail
from tallytale.core.values import ABSENT, Json, changes, figure, is_number
from tallytale.lang.text import Text

R = TypeVar("R", bound=Listed)
K = TypeVar("K")


def within(amounts: Mapping[K, int], budget: int) -> dict[K, int]:
    """The amounts, with the gains shrunk alike until they add up to no more than the budget. Losses stay."""
    gains = sum(amount for amount in amounts.values() if amount > 0)
    if gains <= budget:
        return dict(amounts)
    return {key: amount * budget // gains if amount > 0 else amount for key, amount in amounts.items()}


class Inventable(Generic[R]):
    """Subclass this for each table that the story may add to, and give an instance of each to `Inventing`."""

    table: ClassVar[str]
    noun: ClassVar[Text]
    """What one is called, such as "place"."""
    cap: ClassVar[int]
    """How many a save keeps. Past that, the one that has gone unused longest is forgotten."""

    def bounded(self, row: R, game: Any) -> R:
        """The row with its numbers held to its budget. The receipt names each that changed."""
        return row

    def line(self, row: R, view: Any) -> Text | None:
        """What the panel says of it, and the prompt while it is at hand."""
        return None

    def noun_of(self, row: R) -> Text:
        """What one row is called, if the kind has several sorts."""
        return self.noun

    def is_news(self, row: R) -> bool:
        """Whether the receipt tells of its coming, changing and going."""
        return True

    def at_hand(self, view: Any) -> Iterable[str]:
        """The ids of those that are in the scene, which may include the setting's own."""
        return ()

    def in_use(self, game: Any) -> Iterable[str]:
        """The ids that the state cannot do without."""
        return self.at_hand(game)

    def without(self, row: R, gone: Listed, game: Any) -> R | None:
        """A row that refers to something about to be forgotten, mended to do without it. None keeps that thing."""
        return None

    def forgotten(self, row: R, game: Any) -> None:
        """Remove from the state what is left of one that is being forgotten."""

    def taken(self, game: Any) -> Iterable[Named]:
        """The things whose names a new one must not have, or nearly have."""
        return self.rows(game).values()

    def rows(self, game: Any) -> Mapping[str, R]:
        """The whole table, with the setting's rows."""
        table: Mapping[str, R] = getattr(game.content, self.table)
        return table

    def invented(self, game: GrowingState[Any]) -> Mapping[str, Invention]:
        return game.inventions.get(self.table, {})

    def keep(self, game: Any, turn: Turn, fields: Mapping[str, Any], *, meant: bool = False, key: str = "") -> R:
        """Add a row with these fields, and return it as it was kept. Raises `Refused`, having changed nothing.

        Its id is its name, unless it has a `key`.
        A near miss of a known name is refused as a slip, unless the story has shown that it `meant` a new thing.
        """
        name = Text.of(fields["name"]).to(turn.lang).strip()
        taken = list(self.taken(game))
        if known := find(name, taken):
            raise Refused(tr("refused.exists", name=known.name))
        if not meant:
            refuse_slip(name, taken, self.noun)
        if (key := key or name) in self.rows(game):
            raise Refused(tr("refused.exists", name=name))
        said = len(turn.notes)
        row = self._write(game, turn, {**fields, "id": key}, Invention(row={}, used=turn.dice.depth))
        if len(self.invented(game)) > self.cap and not self._make_room(game, turn, row.id):
            self._put(game, row.id, None)
            del turn.notes[said:]
            raise Refused(tr("refused.full", noun=self.noun, cap=self.cap))
        return self.rows(game)[row.id]

    def revise(self, game: Any, turn: Turn, key: str, fields: Mapping[str, Any]) -> R:
        """Change some fields of an invention, within its budget as before. Raises `Refused`."""
        if (old := self.invented(game).get(key)) is None:
            raise Refused(tr("refused.not_invented", name=key))
        new = old.model_copy(update={"edition": old.edition + 1, "used": turn.dice.depth})
        row = self._write(game, turn, {**old.row, **fields, "id": key}, new)
        others = [each for each in self.taken(game) if each.id != key]
        if known := find(row.name.to(turn.lang), others):
            raise Refused(tr("refused.exists", name=known.name))
        return row

    def forget(self, game: Any, turn: Turn, key: str) -> bool:
        """Remove an invention, unless it is in use. Says whether it did."""
        return key not in set(self.in_use(game)) and self._drop(game, key, self._referrers(game, turn))

    def _drop(self, game: Any, key: str, referrers: "_Referrers") -> bool:
        gone, mended = self.rows(game)[key], []
        for kind, row in referrers.get(key, ()):
            if (rest := kind.without(row, gone, game)) is None:
                return False
            mended.append((kind.invented(game)[row.id], rest))
        for invention, rest in mended:
            invention.row = _written(rest)
        self.forgotten(gone, game)
        self._put(game, key, None)
        return True

    def _put(self, game: Any, key: str, invention: Invention | None) -> None:
        """Set an invention, or with None remove it."""
        kept = game.inventions.setdefault(self.table, {})
        if invention:
            kept[key] = invention
        else:
            del kept[key]
        if not kept:
            del game.inventions[self.table]
        regrow(game)

    def _write(self, game: Any, turn: Turn, fields: Mapping[str, Any], invention: Invention) -> R:
        before = self.invented(game).get(fields["id"])
        try:
            wanted = game.content.row_types[self.table].model_validate(fields)
            row = self.bounded(wanted, game)
            invention.row = _written(row)
            try:
                self._put(game, row.id, invention)
            except ValueError:
                self._put(game, row.id, before)
                raise
        except ValidationError as error:
            raise Refused(explain(error)) from None
        except PydanticCustomError as error:
            detail = {"type": error.type, "ctx": error.context or {}, "loc": (), "input": ""}
            raise Refused(explain_detail(detail, quote=False)) from None
        for note in _clamps(wanted, row, game, turn):
            turn.note(note)
        return self.rows(game)[row.id]

    def _make_room(self, game: Any, turn: Turn, newest: str) -> bool:
        busy, kept = {newest, *self.in_use(game)}, self.invented(game)
        idle = sorted((key for key in kept if key not in busy and not kept[key].lasting), key=lambda k: kept[k].used)
        referrers = self._referrers(game, turn) if idle else {}
        return any(self._drop(game, key, referrers) for key in idle)

    def _referrers(self, game: Any, turn: Turn) -> "_Referrers":
        found: _Referrers = {}
        kinds = (kind for component in turn.world.components for kind in getattr(component, "inventables", ()))
        for kind in kinds:
            for other, each in kind.invented(game).items():
                read = read_row(game.content.row_types[kind.table], to_json(each.row))
                for key in {wanted for among, wanted in read.refers if self.table in among}:
                    if (kind.table, other) != (self.table, key):
                        found.setdefault(key, []).append((kind, read.row))
        return found


_Referrers = dict[str, list[tuple[Inventable[Any], Any]]]
"""For each id of a table, the other inventions that refer to it, each after its kind."""


def _written(row: Any) -> dict[str, Json]:
    """A row as plain data. A set is sorted, so that equal games have equal states."""
    data: dict[str, Json] = row.model_dump(mode="json", exclude_defaults=True)
    return {key: sorted(value) if isinstance(getattr(row, key), frozenset) else value for key, value in data.items()}


def _clamps(wanted: Listed, allowed: Listed, game: Any, turn: Turn) -> Iterator[Text]:
    for change in changes(wanted.model_dump(mode="json"), allowed.model_dump(mode="json")):
        if is_number(change.before) and (is_number(change.after) or change.after is ABSENT):
            words = (_label(key, game, turn) for key in change.path)
            kept = 0 if change.after is ABSENT else change.after
            yield tr(
                "note.clamped",
                name=allowed.name,
                field=Text.join(words, " "),
                wanted=figure(change.before),
                kept=figure(kept),
            )


def _label(key: str, game: Any, turn: Turn) -> Text:
    """The words for a field, or the name of the row that a key is the id of."""
    tables = (getattr(game.content, table) for table in game.content.row_types)
    names = (table[key].name for table in tables if key in table)
    return turn.world.catalog.get(f"fields.{key}") or next(names, None) or turn.world.catalog.word(key)
