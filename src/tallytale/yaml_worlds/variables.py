"""What a declared variable may hold, and the state that is made of them."""

import math
from typing import Any, ClassVar, Self

from pydantic import RootModel, ValidationError, model_validator

from tallytale.core.errors import Refused, StoreError
from tallytale.core.names import suggest
from tallytale.core.validation import explain
from tallytale.core.values import LARGEST, Json, is_number, show
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.trackers.state import Trackers
from tallytale.trackers.tracking import Tracking
from tallytale.yaml_worlds.book import ENDING, FIRED, RETIRED, TRACKERS, Book
from tallytale.yaml_worlds.spec import Variable

NUMBERS = ("integer", "number", "resource")
_LONGEST_TEXT, _MOST_ITEMS = 2000, 500
_TIME = {"day": Variable(min=1), "hour": Variable(min=0, max=23), "minute": Variable(min=0, max=59)}


class Values(RootModel[dict[str, Any]]):
    """A whole state, or as much of one as somebody may see."""


class Checked(Values):
    """A state that is checked against its declarations. Each world makes a subclass with its own `book`."""

    book: ClassVar[Book]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        known = declared(self.book)
        if self.book.spec.trackers:
            self.root[TRACKERS] = _trackers(self.root.get(TRACKERS))
        for name in self.root.keys() - known.keys() - {RETIRED, TRACKERS}:
            raise Refused(suggest(tr("declared.unknown_name", name=clip(name)), name, known))
        for name, variable in known.items():
            value = self.root[name] = typed(name, variable, self.root.get(name))
            if value != bounded(variable, value):
                low, high = bounds(variable)
                raise Refused(tr("invalid.bounds", field=f"“{name}”", low=f"{low:,}", high=f"{high:,}"))
        return self


def _trackers(stored: Json) -> Json:
    try:
        return (Tracking.begin() if stored is None else Trackers.model_validate(stored)).model_dump(mode="json")
    except ValidationError as error:
        raise Refused(explain(error)) from None


def declared(book: Book) -> dict[str, Variable]:
    """The author's variables and the engine's own."""
    hour, _, minute = (book.spec.clock or "").partition(":")
    starts = {"day": 1, "hour": int(hour), "minute": int(minute)} if minute else {}
    time = {name: _TIME[name].model_copy(update={"start": start}) for name, start in starts.items()}
    return book.spec.variables | time | {ENDING: Variable(type="text"), FIRED: Variable(type="list")}


def bounds(variable: Variable) -> tuple[float, float]:
    floor = 0 if variable.type == "resource" else -LARGEST
    low, high = (
        max(floor if variable.min is None else variable.min, floor),
        LARGEST if variable.max is None else variable.max,
    )
    if variable.type != "number":
        return math.ceil(low), math.floor(high)
    return plain(low), plain(high)


def plain(number: float) -> float:
    return int(number) if number == int(number) else number


def bounded(variable: Variable, value: Json) -> Json:
    if variable.type not in NUMBERS:
        return value
    low, high = bounds(variable)
    return min(max(value, low), high)


def typed(name: str, variable: Variable, value: Json) -> Json:
    """The value, if it is of the variable's type. Raises `Refused`."""
    match variable.type, value:
        case "integer" | "resource" | "number", int() | float() if is_number(value) and math.isfinite(value):
            if variable.type == "number" or value == int(value):
                return plain(value)
        case "flag", bool():
            return value
        case "text", str() if len(value) <= _LONGEST_TEXT:
            return value
        case "choice", str() if value in variable.options:
            return value
        case "list", list() if len(value) <= _MOST_ITEMS and all(isinstance(item, str) for item in value):
            return list(value)
        case "bag", dict() if len(value) <= _MOST_ITEMS and all(
            type(each) is int and each >= 0 for each in value.values()
        ):
            return {item: count for item, count in value.items() if count}
    wanted = tr(
        f"declared.wants_{'integer' if variable.type == 'resource' else variable.type}",
        options=Text.join(variable.options),
    )
    problem = tr("declared.wrong_type", name=name, wanted=wanted, value=clip(show(value), 60))
    raise Refused(suggest(problem, str(value), variable.options))


def mended(book: Book, state: dict[str, Json]) -> dict[str, Json]:
    """A stored state, fitted to an edited world.

    New variables start, bounds apply, and one that was taken out waits unseen in case it comes back.
    """
    known, stored = declared(book), state.get(RETIRED, {}) | state
    try:
        fitted = {name: bounded(each, typed(name, each, stored.get(name, each.start))) for name, each in known.items()}
    except Refused as refusal:
        raise StoreError(tr("declared.outgrown", problem=refusal.text)) from None
    if book.spec.trackers:
        fitted[TRACKERS] = _trackers(stored.get(TRACKERS))
    retired = {name: value for name, value in stored.items() if name not in fitted and name != RETIRED}
    return fitted | ({RETIRED: retired} if retired else {})


def shown(variable: Variable, value: Json) -> Text:
    match variable.type:
        case "flag":
            return tr("declared.is_true" if value else "declared.is_false")
        case "choice":
            return variable.options.get(value) or Text.of(value)
        case "list" | "bag" if value:
            return Text.join(f"{item} ×{value[item]}" if variable.type == "bag" else item for item in value)
    return Text.of(f"{value:,}" if is_number(value) else value or "—")
