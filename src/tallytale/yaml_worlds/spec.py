"""The format of `world.yaml`. Its JSON Schema is made from these classes, so their docstrings are what editors show."""

from dataclasses import asdict
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    PlainSerializer,
    PlainValidator,
    Tag,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from tallytale.core.values import LARGEST, Json, is_number
from tallytale.lang.persons import Person
from tallytale.lang.tenses import Tense
from tallytale.lang.text import Text

FORMAT = 1
STEP_TAGS = ("<statement>", "<rule>")


def _words(given: Json) -> Text:
    if isinstance(given, str) or is_number(given):
        return Text.of(given)
    if (
        isinstance(given, dict)
        and given.keys() == {"en", "zh"}
        and all(isinstance(each, str) for each in given.values())
    ):
        return Text(**given)
    raise PydanticCustomError("words", "must be text, or en and zh")


def _expression(given: Json) -> Json:
    return str(given).lower() if isinstance(given, int | float) else given


def _trackers(given: Json) -> Json:
    if isinstance(given, bool):
        return list(get_args(Tracker)) if given else []
    return given


def spaced(name: str) -> str:
    """What a player reads for a name that has no label."""
    return name.replace("_", " ").strip() or name


def _options(given: Json) -> Json:
    return (
        {str(each): spaced(each) if isinstance(each, str) else each for each in given}
        if isinstance(given, list)
        else given
    )


_BOTH = {"en": {"type": "string"}, "zh": {"type": "string"}}
_WORDS: Json = {
    "type": ["string", "number", "object"],
    "properties": _BOTH,
    "required": [*_BOTH],
    "additionalProperties": False,
}

Words = Annotated[Text, PlainValidator(_words), PlainSerializer(asdict), WithJsonSchema(_WORDS)]
Expression = Annotated[str, Field(min_length=1, max_length=2000), BeforeValidator(_expression, str | float | bool)]
Options = Annotated[dict[str, Words], Field(max_length=50), BeforeValidator(_options, list[str] | dict[str, Words])]
Tracker = Literal["whereabouts", "belongings", "conditions", "promises", "facts", "dice"]
Kind = Literal["integer", "number", "resource", "flag", "text", "choice", "list", "bag"]

_KINDS: dict[type, Kind] = {bool: "flag", int: "integer", float: "number", str: "text", list: "list", dict: "bag"}
_EMPTY: dict[Kind, Json] = {"flag": False, "text": "", "list": [], "bag": {}}


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True)


class _Typed(_Part):
    label: Words | None = None
    min: float | None = Field(None, ge=-LARGEST, le=LARGEST)
    max: float | None = Field(None, ge=-LARGEST, le=LARGEST)
    options: Options = {}
    """For a choice: a list, or each value with its label."""


class Variable(_Typed):
    """One thing that the game keeps track of."""

    type: Kind | None = None
    """By default, that of `start`. A number stops at its bounds, and a resource refuses to go below zero."""
    start: Any = None
    help: Words | None = None
    """What it means, for the narrator."""
    see: Literal["all", "player", "narrator", "nobody"] = "all"
    write: Literal["rules", "narrator"] = "rules"
    """Whether the narrator may change it too."""

    @model_validator(mode="after")
    def _fill_in(self) -> Self:
        self.type = self.type or ("choice" if self.options else _KINDS.get(type(self.start), "integer"))
        if self.start is None:
            self.start = next(iter(self.options), _EMPTY.get(self.type, int(max(self.min or 0, 0))))
        return self


class Argument(_Typed):
    """Something that a command is told."""

    type: Literal["integer", "text", "choice"] | None = None
    """By default a choice if it has options, and else an integer, which is at least 1 unless `min` says otherwise."""
    default: int | str | None = None

    @model_validator(mode="after")
    def _fill_in(self) -> Self:
        self.type = self.type or ("choice" if self.options else "integer")
        self.min = 1 if self.min is None else self.min
        return self


class Rule(_Part):
    """When `if` holds, `do` happens and `say` is shown. Otherwise `else` happens."""

    when: Expression = Field("true", alias="if")
    do: list["Step"] = []
    say: Words | None = None
    otherwise: list["Step"] = Field([], alias="else")


Step = Annotated[
    Annotated[str, Field(max_length=2000), Tag(STEP_TAGS[0])] | Annotated[Rule, Tag(STEP_TAGS[1])],
    Discriminator(lambda given: STEP_TAGS[isinstance(given, dict)]),
]
Rule.model_rebuild()


class Need(_Part):
    """Unless `if` holds, the command is refused, and `else` says why."""

    when: Expression = Field(alias="if")
    otherwise: Words | None = Field(None, alias="else")


class Deed(_Part):
    """A command: a button, or something that the narrator reports."""

    label: Words | None = None
    help: Words | None = None
    """When the narrator should report it."""
    by: Literal["player", "narrator", "both"] = "player"
    button_only: str = Field("", max_length=200)
    """Why the story cannot report it, if `by` is player."""
    arguments: dict[str, Argument] = Field({}, max_length=6)
    shown: Expression = "true"
    """Its button is there, and works, only while this holds."""
    needs: list[Need] = []
    do: list[Step] = []
    say: Words | None = None
    minutes: Expression = "0"
    narrated: bool = True
    """Whether the narrator, if there is one, describes what the button did."""


class Trigger(_Part):
    """Happens when `if` comes to hold."""

    when: Expression = Field(alias="if")
    do: list[Step] = []
    say: Words | None = None
    once: bool = True
    """If false, it happens each time that `if` comes to hold again."""


class Ending(_Part):
    """The first whose `if` holds ends the game."""

    when: Expression = Field(alias="if")
    title: Words | None = None
    say: Words | None = None


class Lore(_Part):
    """Told to the narrator when one of its `keys` comes up, or always if it has none."""

    content: Words
    keys: list[str] = []
    when: Expression = Field("true", alias="if")
    order: int = 100
    sticky: int = Field(0, ge=0)
    cooldown: int = Field(0, ge=0)


class Known(_Part):
    """Told to the narrator, before it writes, when the player or the last passage uses one of its `names`."""

    names: list[str] = Field(min_length=1, max_length=20)
    say: Words
    when: Expression = Field("true", alias="if")


class Line(_Part):
    """A row of a panel that is worked out."""

    label: Words
    value: Words | None = None
    detail: Words | None = None
    when: Expression = Field("true", alias="if")


class Screen(_Part):
    """A panel. A row is a variable's name, or a line of your own."""

    title: Words
    kind: Literal["facts", "meters", "items"] = "facts"
    tab: Words | None = None
    when: Expression = Field("true", alias="if")
    rows: list[
        Annotated[
            Annotated[str, Tag(STEP_TAGS[0])] | Annotated[Line, Tag(STEP_TAGS[1])],
            Discriminator(lambda given: STEP_TAGS[isinstance(given, dict)]),
        ]
    ] = []
    buttons: list[str] = []


class Telling(_Part):
    """How the story is told. The player's style replaces each point that it sets."""

    length: Words | None = None
    """`short`, `medium`, `long` or `very_long`, or a phrase such as "four lines of verse"."""
    person: Person | None = None
    tense: Tense | None = None
    tone: Words | None = None
    """A whole sentence, such as "Be brisk and funny"."""


class Spec(_Part):
    """A Tallytale world."""

    model_config = ConfigDict(title="Tallytale world")

    format: Literal[1] = 1
    id: str = Field(pattern=r"^\w[\w-]{0,39}$")
    """Saves know their world by it, so it must not change."""
    title: Words
    blurb: Words | None = None
    icon: str = Field("", max_length=8)
    """An emoji for the cover."""
    accent: str = Field("#8a4b24", pattern=r"^#[0-9a-fA-F]{6}$")
    narrator: Words | None = None
    """Or write narrator.md."""
    opening: Words | None = None
    """Or write opening.md."""
    style: Telling = Telling()
    clock: str | None = Field(None, pattern=r"^([01]?\d|2[0-3]):[0-5]\d$")
    """When day 1 begins. With no clock, time is not kept."""
    trackers: Annotated[list[Tracker], BeforeValidator(_trackers, bool | list[Tracker])] = []
    """Keeps what every story has: all of it, or the parts that are listed."""
    variables: dict[str, Variable] = Field({}, max_length=300)
    commands: dict[str, Deed] = Field({}, max_length=100)
    hourly: list[Rule] = []
    daily: list[Rule] = []
    """At midnight, after that hour's rules."""
    triggers: dict[str, Trigger] = {}
    endings: dict[str, Ending] = {}
    lore: list[Lore] = []
    known: list[Known] = Field([], max_length=300)
    panels: list[Screen] = Field([], max_length=30)


PARTS: dict[str, type[BaseModel]] = {
    "variables": Variable, "commands": Deed, "arguments": Argument, "needs": Need, "do": Rule, "else": Rule,
    "hourly": Rule, "daily": Rule, "triggers": Trigger, "endings": Ending, "lore": Lore, "panels": Screen, "rows": Line,
    "known": Known,
}  # fmt: skip
"""What stands under each key that holds several."""
