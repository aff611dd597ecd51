"""One row of `new`, as the story writes it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from tallytale import (
    Also,
    Command,
    Flag,
    Name,
    Names,
    Number,
    Sentence,
    Turn,
    find,
    fold_name,
)
from tallytale.worlds.campus.commands.fields import verb_among
from tallytale.worlds.campus.commands.loose_fields import MOST_NAMED, Amounts, Loose, MaybeName, Price, PriceList
from tallytale.worlds.campus.content.rows import Place
from tallytale.worlds.campus.dates import read_hours
from tallytale.worlds.campus.inventions.kind import Kind
from tallytale.worlds.campus.inventions.places import place_named
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

What = Literal["place", "person", "animal", "item", "skill", "club", "job"]
read_kind = verb_among(*get_args(What))


class Details(Command):
    """The fields of `New`, and what all of its rules ask about them."""

    kind: Annotated[What, BeforeValidator(read_kind), Also("type")]
    name: Name
    about: Annotated[Sentence, Also("description", "looks", "描述")] = ""
    at: Annotated[MaybeName, Also("near", "place", "room", "location", "haunt", "shop")] = None
    hours: Loose = ""
    minutes: Annotated[Number | None, Field(ge=0)] = None
    town: Flag | None = None
    sells: PriceList = {}
    role: Sentence = ""
    manner: Annotated[Sentence, Also("voice")] = ""
    lives_at: Annotated[MaybeName, Also("home", "lives")] = None
    age: Loose = ""
    adult: Flag | None = None
    category: Annotated[Sentence, Also("slot", "类别")] = ""
    price: Annotated[Price | None, Also("pay", "wage")] = None
    portion: Annotated[Number | None, Field(ge=0)] = None
    effects: Amounts = {}
    bonus: Annotated[Amounts, Also("加值")] = {}
    days: Loose = ""
    begins: Annotated[Loose, Also("start", "from", "start_date", "date")] = ""
    leader: MaybeName = None
    members: Annotated[Names, Field(max_length=MOST_NAMED)] = []
    skill: MaybeName = None

    def _known(self, game: Campus, turn: Turn, kind: Kind[Any]) -> Any:
        """The row with this name, if there is one. The setting's own do not change, and get a note."""
        known = find(self.name, kind.rows(game).values())
        if known and known.id not in kind.invented(game):
            turn.note(tr("notes.not_the_storys", name=known.name))
        return known

    def _amend(self, game: Campus, turn: Turn, kind: Kind[Any], key: str, fields: Mapping[str, Any]) -> None:
        if key in kind.invented(game):
            kind.amend(game, turn, key, fields)

    def _at(self, game: Campus, turn: Turn) -> Place | None:
        return place_named(game, turn, self.at) if self.at and fold_name(self.at) != fold_name(self.name) else None

    def _open_hours(self, turn: Turn) -> list[int] | None:
        hours = read_hours(self.hours)
        if self.hours and hours is None:
            turn.note(tr("notes.unread", name=self.name, text=self.hours))
        return hours


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}


def held(turn: Turn, name: str, number: float, least: float, most: float) -> float:
    if (kept := min(max(number, least), most)) != number:
        turn.note(tr("notes.out_of_range", name=name, wanted=number, kept=kept))
    return kept
