"""What several commands share."""

import re
from collections.abc import Callable
from itertools import product
from math import prod
from typing import Annotated, ClassVar, Self

from pydantic import Field, ModelWrapValidatorHandler, PrivateAttr, model_validator

from tallytale import Also, Command, Count, Json, Sentence, Thing, Turn, find
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import also, tr

_MOST_AT_ONCE = 40

Words = Annotated[Sentence, Field(min_length=1)]
HowMany = Annotated[Count, Also("quantity", "qty", "amount", "number", "数量")]


class OlderForm(Command):
    """Base class for a command that prompts from elsewhere may use, and that a newer one has replaced in ours."""

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Accepted, and not taught."""
        return False


def listed(names: Json) -> list[Json]:
    """The names in a list, or in a text with commas between them."""
    if isinstance(names, str):
        return [name.strip() for name in re.split("[,，、]", names) if name.strip()]
    return names if isinstance(names, list) else [names]


class ForEach(Command):
    """Base class for a command about one person, which is run for each if a field in `several` lists more."""

    several: ClassVar[tuple[str, ...]]
    _rest: list[Self] = PrivateAttr(default_factory=list)

    @model_validator(mode="wrap")
    @classmethod
    def _one_by_one(cls, data: Json, handler: ModelWrapValidatorHandler[Self]) -> Self:
        fields = data.items() if isinstance(data, dict) else ()
        lists = {key: listed(names) for key, names in fields if cls.field_for(key) in cls.several}
        if not lists or not 0 < prod(map(len, lists.values())) <= _MOST_AT_ONCE:
            return handler(data)
        first, *rest = (handler(data | dict(zip(lists, names, strict=True))) for names in product(*lists.values()))
        first._rest = rest
        return first

    def apply(self, game: Campus, turn: Turn) -> None:
        self.apply_one(game, turn)
        for each in self._rest:
            each.apply_one(game, turn)

    def apply_one(self, game: Campus, turn: Turn) -> None:
        raise NotImplementedError


def verb_among(*verbs: str, otherwise: str = "") -> Callable[[Json], Json]:
    """A function that gives the verb for any of its spellings, which the catalog lists under `also.do_VERB`."""

    def meant(written: Json) -> Json:
        if not isinstance(written, str):
            return written
        found = find(written, [Thing(verb, tr.word(verb), also(f"do_{verb}")) for verb in verbs])
        return found.id if found else otherwise or written

    return meant
