"""One row of `items`, as the story writes it."""

import re
from math import ceil
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, ModelWrapValidatorHandler, PrivateAttr, model_validator

from tallytale import (
    Act,
    Also,
    Command,
    Flag,
    Json,
    Lacking,
    Name,
    Number,
    Sentence,
    Text,
    Thing,
    Turn,
    mentioned,
)
from tallytale.worlds.campus import bag, holders, schedule, workplaces
from tallytale.worlds.campus.commands.fields import HowMany, verb_among
from tallytale.worlds.campus.commands.loose_fields import Loose
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus

Verb = Literal["get", "buy", "sell", "consume", "wear", "take_off", "gift", "lend", "hand", "send", "lose", "alter"]
read_verb = verb_among(*get_args(Verb))
GIVING = ("gift", "hand")
TAKING = ("get", "buy")


class Row(Command):
    """The fields of `Items`, and what all of its rules ask about them."""

    do: Annotated[Verb, BeforeValidator(read_verb), Also("action")]
    name: Annotated[Name, Also("item", "名称")]
    count: HowMany = 1
    total: Annotated[Number | None, Field(ge=0), Also("price", "cost")] = None
    who: Annotated[Sentence, Also("to", "from")] = ""
    by: Sentence = ""
    category: Annotated[Sentence, Also("类别")] = ""
    description: Annotated[Sentence, Also("描述")] = ""
    due: Annotated[Loose, Also("until")] = ""
    worn: Annotated[Flag | None, Also("wear", "wearing")] = None
    at: Annotated[Sentence, Also("place", "where")] = ""
    keeper: Sentence = ""

    _part: float = PrivateAttr(default=0)
    """What `count` was rounded up by."""
    _is_counted: bool = PrivateAttr(default=False)
    """Whether the reply wrote a `count`."""

    @model_validator(mode="wrap")
    @classmethod
    def _in_part(cls, data: Json, handler: ModelWrapValidatorHandler[Self]) -> Self:
        """A count such as 0.5 is a part of one thing."""
        fields = data.items() if isinstance(data, dict) else ()
        for key, count in ((key, Act.number(value)) for key, value in fields if cls.field_for(key) == "count"):
            if count and count > 0:
                deed = handler(data | {key: ceil(count)} if count % 1 else data)
                deed._part, deed._is_counted = ceil(count) - count, True
                return deed
        return handler(data)

    @property
    def _amount(self) -> float:
        return round(self.count - self._part, 3)

    def _shares(self, parties: int) -> list[Self]:
        """The row, divided among several. Whole things stay whole, and there is at least one for each."""
        each, over = divmod(self.count, parties)
        amounts = [self._amount / parties if self._part else max(each + (place < over), 1) for place in range(parties)]
        rows = [self.model_copy(update={"count": ceil(amount)}) for amount in amounts]
        for row, amount in zip(rows, amounts, strict=True):
            row._part = row.count - amount
        return rows

    def _is_held(self, game: Campus) -> bool:
        try:
            return bool(bag.held(game, self.name))
        except Lacking:
            return False

    def _is_coming(self, game: Campus, turn: Turn) -> bool:
        """Whether the reply gets the thing by another command, which has yet to apply or was refused."""
        name, gains = bag.usual_name(game, turn, self.name), CampusScratch.of(turn).gains
        return any(mentioned([Thing(name, Text.of(name))], each) for each in gains)

    def _was_the_players(self, game: Campus, turn: Turn) -> bool:
        """Whether the thing was in the bag earlier in this turn."""
        return self._is_held(turn.began) or self._is_coming(game, turn)


def within_reach(game: Campus, turn: Turn) -> list[str]:
    """The keys of the places where the player has been in this turn, and of the people who were with them."""
    scratch, before = CampusScratch.of(turn), turn.began
    places = (game.player.location, *scratch.visited, before.player.location)
    return [*places, *schedule.here(game), *dict(scratch.meetings), *schedule.here(before)]


def kept_at(game: Campus, turn: Turn, person: str, name: str) -> str:
    """Whose sheet has what a person hands over: their own, or else that of their workplace or of a place at hand.

    One of the shops' things that lies at hand need not be theirs.
    """
    if person not in game.npcs or holders.has(game, person, name):
        return person
    places = [] if bag.shop_item_like(game, name) else within_reach(game, turn)
    post = workplaces.post_of(game, person) or ""
    places = [key for key in (post if post != game.content.home else "", *places) if key in game.content.places]
    return next((key for key in places if holders.has(game, key, name)), person)


def holders_in(game: Campus, names: str) -> list[str]:
    return [holders.holder_named(game, each.strip()) for each in re.split("[,，、]", names) if each.strip()]
