"""Commands. One declaration gives the validation, the prompt line, the JSON schema and the button."""

import inspect
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self, cast

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator

from tallytale.core.acts import Act
from tallytale.core.errors import Refused
from tallytale.core.fields import Also, Scope, pick_of
from tallytale.core.forms import Form
from tallytale.core.names import Named, suggest
from tallytale.core.panels import Action
from tallytale.core.pieces import Piece
from tallytale.core.turn import Turn
from tallytale.core.validation import explain
from tallytale.core.values import Json, equal, show
from tallytale.core.wire import Button, Module, Proposal, Wire
from tallytale.core.world_calls import Models
from tallytale.lang.catalog import Catalog, tr
from tallytale.lang.fold import fold_key
from tallytale.lang.text import Text, clip

_LONGEST_TARGET = 400


class Shape(BaseModel):
    """An object that a model writes. Keys match in any case or script, and `null` means left out.

    An unknown key is ignored with a note, or refused if the class sets `extra="forbid"`.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def parse(cls, data: Json, scope: Scope) -> Self:
        try:
            return cls.model_validate(data, context=scope)
        except ValidationError as error:
            raise Refused(explain(error)) from None

    @classmethod
    def field_for(cls, key: str) -> str | None:
        """The wire name of the field that a key means."""
        return _spellings(cls).get(fold_key(key))

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Json, info: ValidationInfo) -> Json:
        if not isinstance(data, dict) or not isinstance(info.context, Scope):
            return data
        tidy: dict[str, Json] = {}
        for key, value in data.items():
            name = cls.field_for(key)
            if name is None and cls.model_config.get("extra") == "forbid":
                raise Refused(suggest(tr("refused.unknown_field", field=clip(key)), key, _spellings(cls).values()))
            if name is None:
                info.context.turn.note(tr("note.ignored_field", field=clip(key)))
            elif name in tidy and not equal(tidy[name], value):
                raise Refused(tr("refused.two_values", key=name))
            elif value is not None or (name in cls.model_fields and cls.model_fields[name].annotation is Any):
                tidy[name] = value
        return tidy


@cache
def _spellings(shape: type[Shape]) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, field in shape.model_fields.items():
        others = [spelling for mark in field.metadata if isinstance(mark, Also) for spelling in mark.spellings]
        found |= {fold_key(spelling): field.alias or name for spelling in (field.alias or name, *others)}
    return found


class Command(Shape):
    """One way in which the state can change.

    Its name on the wire, `action`, is the class name in snake case. `catalog`, by default its world's, may hold
    `commands.ACTION.label` for the button and the receipt, `.help` for the prompt, `.said` for the player's line and
    `.hint` for a text box; else the name and the docstring serve.
    """

    action: ClassVar[str]
    wire: ClassVar[Wire] = Button()
    catalog: ClassVar[Catalog] = tr
    wording: ClassVar[Mapping[str, Text]] = {}
    """Its `label`, `help`, `said` or `hint`, for a command that keeps them beside its rule and not in the catalog."""
    private: ClassVar[bool] = False
    """Whether a button's fields, and any typed words that meant it, are kept out of the save and the prompt."""
    told_by: ClassVar[Sequence[str]] = ()
    """For a button: the commands by which the story reports the same act, if none shares its `action`."""
    button_only: ClassVar[str] = ""
    """For a button that the story cannot reach: why not, for `world check`."""
    form_fills: ClassVar[str | None] = None
    """For a button that opens a form, which `form` gives: the field that takes the form's value."""
    shows_readings: ClassVar[bool] = False
    """For a button that asks for words: whether a client shows their `readings` before it sends them."""
    waits_for_dice: ClassVar[bool] = False
    """Whether it waits for a check that follows it in the reply, and happens only if that check succeeds."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "action" not in cls.__dict__:
            cls.action = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", cls.__name__).lower()

    def apply(self, game: Any, turn: Turn) -> None:
        """Change the state, or raise `Refused`."""
        raise NotImplementedError

    @classmethod
    def also(cls, wire: Wire) -> type[Self]:
        """The same command on another wire, so that a button and the story run one rule. List both in `commands`."""
        members = {"wire": wire, "action": cls.action, "__doc__": cls.__doc__, "__module__": cls.__module__}
        return cast(type[Self], type(cls.__name__, (cls,), members))

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Any, turn: Turn) -> Act:
        """What a proposal would do, from its fields as they were `written`, which may be missing or of any type.

        By default its target is the things that it picks, or else its first field if that is text.
        """
        fields = [(written.get(field.alias or name), field) for name, field in cls.model_fields.items()]
        picks = ((name, pick_of(field)) for name, field in fields if isinstance(name, str))
        if picked := [pick.id_of(name, game) for name, pick in picks if pick]:
            return Act(cls.action, "/".join(picked))
        first = fields[0][0] if fields else None
        is_name = isinstance(first, str) and Act.number(first) is None
        return Act(cls.action, clip(str(first), _LONGEST_TARGET) if is_name else "")

    def carry_out(self, game: Any, turn: Turn, models: Models) -> None:
        """A button's slow part, which may call models. It runs after `apply`, while the player watches and can stop it.

        Raise `ModelError` to fail the turn.
        """

    @classmethod
    def came_about(cls, game: Any, turn: Turn) -> bool:
        """Whether the turn did what this signal says by other means, after a failed check called the signal off."""
        return False

    @classmethod
    def pieces(cls, text: str, view: Any) -> Iterable[Piece]:
        """For a signal: the parts of its text that get a box each in a correction's form. `view` is from before it."""
        return ()

    @classmethod
    def offered(cls, view: Any) -> bool:
        """Override it to teach the command only while it makes sense. It is accepted either way.

        Such a command is taught beside the state, so that the prompt's fixed part stays cached.
        """
        return True

    @classmethod
    def label(cls) -> Text:
        return cls._words("label") or Text.of(cls.action.replace("_", " ").capitalize())

    @classmethod
    def help(cls) -> Text:
        return cls._words("help") or Text.of(inspect.cleandoc(cls.__doc__ or ""))

    @classmethod
    def button(cls, label: Text | None = None, asks: str | None = None, /, **fields: Json) -> Action:
        """A button that runs this command with these fields, and with typed words in the field that it `asks` for."""
        data = {"action": cls.action, **fields}
        hint, narrated = cls._words("hint"), cls.wire == Button(narrated=True)
        action = Action(
            label=label or cls.label(), data=data, asks=asks, form=cls.form_fills, hint=hint, narrated=narrated
        )
        action.shows_readings = cls.shows_readings and asks is not None
        return action

    @classmethod
    def readings(cls, data: Mapping[str, Json], view: Any, turn: Turn) -> list[Action]:
        """What the words that are typed so far can mean, the likeliest first, each as a button that does just that."""
        return []

    @classmethod
    def form(cls, data: Mapping[str, Json], view: Any, turn: Turn) -> Form:
        """The form that a button with this data opens. Raises `Refused`."""
        raise Refused(tr("setting.no_form"))

    @classmethod
    def propose(cls, /, **fields: Json) -> Proposal:
        pairs = cls.wire.pairs if isinstance(cls.wire, Module) else None
        return Proposal(
            cls.action, fields, show({cls.action: {fields[pairs[0]]: fields[pairs[1]]} if pairs else fields})
        )

    def said(self) -> Text:
        """The player's line when they press the button."""
        values = {name: getattr(value, "name", value) for name, value in self}
        return said.format(**values) if (said := self._words("said")) else self.label()

    @classmethod
    def _words(cls, key: str) -> Text | None:
        return cls.wording.get(key) or cls.catalog.get(f"commands.{cls.action}.{key}")


def is_always_offered(kind: type[Command]) -> bool:
    return next(each for each in kind.__mro__ if "offered" in vars(each)) is Command


@dataclass(frozen=True)
class Currency:
    """How a story shows sums of a world's money."""

    names: tuple[str, ...] = ()
    """What it is called, beyond "coin", "note" and "money"."""
    least: float = 1
    """A smaller number in a story is not taken for a sum."""
    decimals: int = 0
    """With some, "3.50", "three pounds fifty" and "50p" are sums too."""


class Report(Shape):
    """A flat form for a small bookkeeper, which fills in plain fields far better than it writes commands.

    Each field needs a default. Its prompt is `prompts/bookkeeper_compact` and `prompts/bookkeeper_examples.yaml`.
    """

    @classmethod
    def others(cls, view: Any) -> Iterable[Named]:
        """The people whose deeds must not be taken for the player's."""
        return ()

    @classmethod
    def things(cls, view: Any) -> Iterable[Named]:
        """All the things that a story might name, so that what is done to one is not taken as done to another."""
        return ()

    @classmethod
    def currency(cls, view: Any) -> Currency:
        """The money that the form's sums are in."""
        return Currency()

    @classmethod
    def example_values(cls, view: Any) -> Mapping[str, Text | float | None]:
        """What each `{name}` in the examples stands for. An example that needs one that is None is left out."""
        return {}

    def proposals(self, game: Any, turn: Turn) -> Iterable[Proposal]:
        """The commands that the form stands for."""
        raise NotImplementedError
