"""The boxes of a correction's form, and the names that they show in place of ids."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tallytale.core import names
from tallytale.core.calls import PLAYER
from tallytale.core.draft import Draft
from tallytale.core.errors import Refused
from tallytale.core.fields import Pick
from tallytale.core.forms import Control, Option
from tallytale.core.names import Named
from tallytale.core.pieces import Piece
from tallytale.core.values import Json, equal, figure, show
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books import typed
from tallytale.play.books.deed_fields import fields_of, traits_of

_NO_SECTION = Text.of("")


@dataclass
class Box:
    """One value that the player can change. `shown` is what the box holds, and `read` gives what typed text means.

    `means` is the value itself, to compare with a line's. A box that is `extra` was left out by whoever wrote the deed.
    """

    control: Control
    shown: Text | Json
    read: Callable[[str], Json]
    means: Json = None
    extra: bool = False
    section: Text = _NO_SECTION
    about: Text | None = None
    """Words that tell its deed from the others of an exchange."""
    piece: Piece | None = None
    """The part of a signal's text that it holds."""


def amount_box(name: Text, amount: float, *, is_loss: bool) -> Box:
    """For how far a number moved. A price is typed as it is said, with no sign, and stays a price."""
    way, sign = ("down", -1) if is_loss else ("up", 1)
    control = Control(kind="line", label=tr(f"amend.went.{way}", name=name), hint=tr(f"amend.unless.{way}"))
    return Box(control, figure(abs(amount)), lambda text: typed.number(text, name, sign=sign), amount, about=name)


def choice_box(label: Text, options: list[Option], value: Json, *, is_open: bool = False) -> Box:
    """A value that is none of the options is offered as it was written."""

    def read(text: str) -> Json:
        things = [names.Thing(str(each.value), each.label) for each in options]
        found = meant(text, things)
        return options[things.index(found)].value if isinstance(found, names.Thing) else text.strip() or None

    shown = read(value) if isinstance(value, str) else value
    is_unlisted = isinstance(shown, str | int | float) and all(each.value != shown for each in options)
    listed = [Option(value=shown, label=Text.of(shown)), *options] if is_unlisted else options
    return Box(Control(kind="choice", label=label, options=listed, open=is_open), shown, read, shown)


def meant(name: str, things: Iterable[Named]) -> Named | None:
    with suppress(Refused):
        return names.find(name, things)
    return None


class Known:
    """What the player could see before a turn and after it."""

    def __init__(self, draft: Draft, before: Any) -> None:
        self.draft, self.world = draft, draft.world
        self.views = (draft.view(PLAYER), self.world.view(before, PLAYER))
        self.hides = self.views[0] is not draft.game and not equal(_as_json(self.views[0]), draft.state)
        self._things: dict[int, list[Named]] = {}

    def things(self, pick: Pick) -> list[Named]:
        if id(pick) not in self._things:
            found = {each.id: each for view in self.views for each in pick.options(view)}
            self._things[id(pick)] = list(found.values())
        return self._things[id(pick)]

    def pick_for(self, fields: Sequence[str]) -> Pick | None:
        """How the world's commands pick the first of these fields that any of them has."""
        return next((pick for wanted in fields for name, pick in self._picks if name == wanted), None)

    def pick_with(self, key: str) -> Pick | None:
        """The pick that has the most to offer, of those that have a thing with this id."""
        having = [pick for _, pick in self._picks if any(each.id == key for each in self.things(pick))]
        return max(having, key=lambda pick: len(self.things(pick)), default=None)

    def name(self, key: str) -> Text:
        """What the player calls the thing with an id. Any other text stands as it is."""
        if key == "player":
            return tr("amend.you")
        pick = self.pick_with(key)
        thing = pick and next(each for each in self.things(pick) if each.id == key)
        return Text.of(thing.name) if thing else self.world.catalog.word(key)

    @cached_property
    def text(self) -> str:
        return show([_as_json(view) for view in self.views])

    @cached_property
    def _picks(self) -> list[tuple[str, Pick]]:
        fields = (each for kind in self.draft.commands for each in fields_of(kind).items())
        return [(name, mark) for name, field in fields for mark in traits_of(field) if isinstance(mark, Pick)]


def _as_json(view: Any) -> Json:
    return view.model_dump(mode="json", by_alias=True, warnings=False)
