"""A `Command` class for each declared command, and for what the narrator may change directly."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from pydantic import ConfigDict, Field, create_model

from tallytale.core.acts import Act, Side
from tallytale.core.command import Command
from tallytale.core.fields import Also, Flag, Name, Names, Number, Pick, Sentence, Whole
from tallytale.core.turn import Turn
from tallytale.core.values import Json, show
from tallytale.core.wire import Button, Module, Wire
from tallytale.lang.catalog import Catalog
from tallytale.lang.fold import fold_key
from tallytale.lang.text import Text
from tallytale.yaml_worlds.book import ENDING, Book
from tallytale.yaml_worlds.rules import MOST_MINUTES, Run
from tallytale.yaml_worlds.spec import Argument, Variable
from tallytale.yaml_worlds.variables import Values

_WRITES: dict[str, tuple[str, dict[str, Any]]] = {
    "change": ("+=", {"integer": Whole, "resource": Whole, "number": Number, "bag": dict[Name, Whole]}),
    "set": ("=", {"flag": Flag, "text": Sentence, "choice": None}),
    "add": ("+=", {"list": Names}),
    "remove": ("-=", {"list": Names}),
}
_SIDES: dict[str, Side] = {"add": "goods", "remove": "cost"}
NARRATORS = (*_WRITES, "minutes")


@dataclass(frozen=True)
class Option:
    id: str
    name: Text
    aliases: tuple[str, ...] = ()


class Declared(Command):
    """Its fields have made-up names, with the author's as aliases, so that none can clash with a method."""

    model_config = ConfigDict(extra="forbid")

    book: ClassVar[Book]

    def given(self) -> dict[str, Json]:
        fields = type(self).model_fields
        return {str(fields[name].alias): getattr(value, "id", value) for name, value in self if value is not None}


class Authors(Declared):
    def apply(self, game: Values, turn: Turn) -> None:
        deed = self.book.spec.commands[self.action]
        Run(self.book, game.root, turn, self.label()).command(deed, self.given(), ("commands", self.action))
        if turn.command is self:
            # A button has taken its own time, which its narrator would only report again.
            turn.did("minutes")

    def said(self) -> Text:
        details = [getattr(value, "name", value) for _, value in self]
        return Text.join((self.label(), Text.join(details)), Text(": ", "：")) if details else self.label()


class Write(Declared):
    @classmethod
    def act(cls, written: Mapping[str, Json], game: Values, turn: Turn) -> Act:
        """Each variable is a command of its own. What is taken from a resource or a bag may be a cost."""
        name, value = next(iter(written.items()), ("", None))
        if cls.action != "change" or not name:
            return Act(cls.action, f"{name}/{show(value)}", side=_SIDES.get(cls.action, ""))
        items = value if isinstance(value, dict) and value else {}
        path, amount = (name, *items), next(iter(items.values()), value)
        act = Act.adding(path, Act.number(amount), field="" if path[1:] else name)
        if cls.book.spec.variables[name].type not in ("resource", "bag"):
            return act
        return replace(act, side="goods" if (act.amount or 0) > 0 else "cost")

    def apply(self, game: Values, turn: Turn) -> None:
        if turn.command and game.root[ENDING]:
            return
        run, sign = Run(self.book, game.root, turn, self.label()), _WRITES[self.action][0]
        for name, value in self.given().items():
            for each in value if isinstance(value, list | dict) else [value]:
                run.change(name, sign, *((value[each], each) if isinstance(value, dict) else (each,)))


class Minutes(Declared):
    def apply(self, game: Values, turn: Turn) -> None:
        if not game.root[ENDING]:
            Run(self.book, game.root, turn, self.label()).pass_time(self.given()["minutes"])


def commands(book: Book, catalog: Catalog) -> Iterator[type[Command]]:
    def made(base: type[Declared], action: str, wire: Wire, fields: Mapping[str, tuple[Any, Any]]) -> type[Command]:
        spelled: dict[str, Any] = {
            f"field_{place}": (kind, Field(default, alias=name, validate_default=True))
            for place, (name, (kind, default)) in enumerate(fields.items())
        }
        kind = create_model(base.__name__, __base__=base, **spelled)
        kind.action, kind.wire, kind.catalog, kind.book = action, wire, catalog, book
        return kind

    for name, deed in book.spec.commands.items():
        fields = {key: _argument(each) for key, each in deed.arguments.items()}
        if deed.by != "narrator":
            button = made(Authors, name, Button(narrated=deed.narrated), fields)
            button.button_only = deed.button_only
            yield button
        if deed.by != "player":
            yield made(Authors, name, Module(), fields)
    writable = {name: each for name, each in book.spec.variables.items() if each.write == "narrator"}
    for action, (_, kinds) in _WRITES.items():
        fields = {
            name: (Annotated[(kinds[each.type] or _choice(each)) | None, Also(*_labels(book, name))], None)
            for name, each in writable.items()
            if each.type in kinds
        }
        if fields:
            yield made(Write, action, Module(split=True), fields)
    if book.spec.clock:
        minutes = Annotated[Whole, Field(ge=0, le=MOST_MINUTES)]
        yield made(Minutes, "minutes", Module(value="minutes"), {"minutes": (minutes, ...)})


def _labels(book: Book, name: str) -> set[str]:
    """A variable's labels that could mean no other variable."""
    others = [(other, book.label(other)) for other in book.spec.variables if other != name]
    taken = {fold_key(each) for other, label in others for each in (other, label.en, label.zh)}
    return {each for each in (book.label(name).en, book.label(name).zh) if fold_key(each) not in taken}


def _choice(typed: Variable | Argument) -> Any:
    options = [Option(key, label) for key, label in typed.options.items()]
    return Annotated[Option, Pick(lambda game: options, Text.join(typed.options.values(), "|"))]


def _argument(argument: Argument) -> tuple[Any, Any]:
    low, high = (None if each is None else int(each) for each in (argument.min, argument.max))
    kinds = {"integer": Annotated[Whole, Field(ge=low, le=high)], "text": Name, "choice": _choice(argument)}
    return kinds[str(argument.type)], ... if argument.default is None else argument.default
