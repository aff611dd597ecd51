"""A state that holds inventions, and the content that they make together with the setting's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo
from pydantic_core import PydanticCustomError, from_json, to_json

from tallytale.content.rows import Listed, Referring, unknown_id
from tallytale.core.state import Content, ContentState, Loading, State

G = TypeVar("G", bound="GrowingContent")


class GrowingContent(Content):
    """Base class for content that the story can add to: a frozen dataclass with a field for each table, by id."""

    row_types: ClassVar[Mapping[str, type[Listed]]]
    """The tables that can grow, each with the type of its rows."""

    _grown_from: Any = None

    @property
    def base(self: G) -> G:
        """The content without inventions. A prompt's fixed part reads this, and so stays cached."""
        found: G = self._grown_from or self
        return found

    def indexed(self, rows: Iterable[Any]) -> Mapping[str, Any]:
        """Some rows as one of its tables."""
        return {row.id: row for row in rows}


class Invention(State):
    """A row that the story added to a table, written as a setting's file would hold it."""

    row: dict[str, Any]
    edition: int = 1
    used: int = 0
    """About the last turn in which it was named or at hand."""
    lasting: bool = False
    """Whether it is never forgotten to make room, as what the player brought or edited is not."""


Inventions = dict[str, dict[str, Invention]]


def _grow(inventions: Inventions, info: ValidationInfo) -> Inventions:
    if isinstance(info.context, Loading):
        info.context.content = grown(info.context.content.base, inventions)
    return inventions


class GrowingState(ContentState[G]):
    """A `ContentState` whose `content` also has the rows that the story invented. `turn.content` has none of them.

    They are validated first, so the validators of the world's own fields find them in `info.context.content`.
    """

    inventions: Annotated[Inventions, AfterValidator(_grow)] = Field({}, exclude_if=lambda found: not found)


def regrow(game: GrowingState[Any]) -> None:
    """Bring a state's content up to date with its inventions, within a rule."""
    game._content = grown(game.content.base, game.inventions)


References = tuple[tuple[tuple[str, ...], str], ...]
"""Ids, each after the tables that may hold it."""


@dataclass(frozen=True)
class ReadRow:
    """An invention as its table's type, and what it refers to."""

    row: Any
    refers: References


@lru_cache(maxsize=4096)
def read_row(kind: type[Listed], written: bytes) -> ReadRow:
    """Raises `ValidationError`."""
    context = Referring()
    return ReadRow(kind.model_validate(from_json(written), context=context), tuple(context.found))


def grown(base: Any, inventions: Inventions) -> Any:
    """The content with the inventions' rows. Raises `ValueError` if one is wrong, or refers to what is not there."""
    rows = ({key: each.row for key, each in kept.items()} for kept in inventions.values())
    tables = tuple(zip(inventions, map(to_json, rows), strict=True))
    return _grown(base, tables) if tables else base


# Each command loads the state afresh, and most change no invention.
@lru_cache(maxsize=256)
def _grown(base: Any, tables: tuple[tuple[str, bytes], ...]) -> Any:
    made = {name: _table(base, name, rows) for name, rows in tables}
    content = replace(base, **{name: table for name, (table, _) in made.items()})
    object.__setattr__(content, "_grown_from", base)
    for _, refers in made.values():
        for among, wanted in refers:
            if not any(wanted in getattr(content, table) for table in among):
                raise unknown_id(among, wanted, [key for table in among for key in getattr(content, table)])
    return content


# A table that stays the same keeps whatever it has looked up.
@lru_cache(maxsize=512)
def _table(base: Any, name: str, rows: bytes) -> tuple[Mapping[str, Any], References]:
    if name not in base.row_types:
        raise unknown_id(["inventions"], name, list(base.row_types))
    added = {key: read_row(base.row_types[name], to_json(row)) for key, row in from_json(rows).items()}
    if any(key != each.row.id for key, each in added.items()):
        raise PydanticCustomError("changed_id", "an invention's id cannot change")
    table = base.indexed({**getattr(base, name), **{key: each.row for key, each in added.items()}}.values())
    return table, tuple(dict.fromkeys(reference for each in added.values() for reference in each.refers))
