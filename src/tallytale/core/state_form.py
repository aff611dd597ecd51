"""The state editor's form: a state's type and its world's guide, described as controls in the player's words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from tallytale.core import paths
from tallytale.core.forms import Control, Option, control_for, plain_name
from tallytale.core.guide import Guide, Mark
from tallytale.core.receipt import Record
from tallytale.core.values import Json, StatePath
from tallytale.core.world import World
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Lang, Text, clip

T = TypeVar("T")

_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_NAMING = ("name", "title", "what", "text", "test", "description")
_DATE_LENGTH = len("2025-04-07")


class StatePage(Record):
    title: Text
    keys: list[str]


class StateForm(Record):
    """The state as the player may know it, and its control. In a `map`, `fields` describe the entries of those keys."""

    state: Any
    control: Control
    tables: dict[str, list[Option]]
    pages: list[StatePage]

    def name_of(self, path: StatePath) -> Text:
        """The labels on the way to a value, as far as the form has them."""
        control, value, names = self.control, self.state, list[Text]()
        for key in path:
            value = paths.read(value, (key,))
            if field := next((each for each in control.fields if each.name == key), None):
                name, control = field.label, field
            elif control.kind in ("map", "list", "other"):
                name, control = self._entry(control, key, value), control.item or Control(kind="other")
            else:
                break
            names.append(Text(clip(name.en, 40), clip(name.zh, 40)))
        return Text.join(names, " › ")

    def _entry(self, control: Control, key: str, value: Json) -> Text:
        if control.kind == "list" or (control.key and control.key.kind == "id"):
            own = (value.get(name) for name in _NAMING) if isinstance(value, dict) else ()
            number = str(int(key) + 1) if control.kind == "list" and key.isdecimal() else key
            return Text.of(next((each for each in own if each and isinstance(each, str)), number))
        keys = control.key or Control(kind="line")
        options = (*keys.options, *(each for table in keys.tables for each in self.tables[table]))
        return next((each.label for each in options if each.value == key), Text.of(key))


def state_form(world: World[Any], view: Any, lang: Lang) -> StateForm:
    """The form for the player's view of a state. `lang` is the save's language."""
    state, guide = view.model_dump(mode="json", by_alias=True), world.guide(view, lang)
    parts = {each.key: part for each in world.components if (part := each.guide(view))}
    kind: Any = world.state
    bare = guide.control or _described(kind)
    if bare.kind not in ("group", "map"):
        bare = Control(kind="map", key=Control(kind="line"), item=Control(kind="other"))
    control = _Guided(guide, guide, guide.catalog or world.catalog).control(bare, ("",))
    control.fields = [field for field in control.fields if field.name not in parts]
    tables = dict(guide.tables)
    for key, part in parts.items():
        if part.control and isinstance(state, dict) and key in state:
            field = _Guided(part, guide, part.catalog or world.catalog).control(part.control, ("",))
            control.fields.append(field.model_copy(update={"name": key}))
            tables |= part.tables
    return StateForm(
        state=state,
        control=control,
        tables={name: _options(rows) for name, rows in tables.items()},
        pages=[StatePage(title=title, keys=keys.split()) for title, keys in guide.pages],
    )


@cache
def _described(kind: Any) -> Control:
    return control_for(kind, ())


def _options(rows: Mapping[Any, Text | str]) -> list[Option]:
    return [Option(value=value, label=Text.of(name)) for value, name in rows.items()]


class _Patterns(Generic[T]):
    def __init__(self, given: Mapping[str, T]) -> None:
        split = ((pattern.split("."), value) for patterns, value in given.items() for pattern in patterns.split())
        self._longest_first = sorted(split, key=lambda each: (-len(each[0]), each[0].count("*")))

    def at(self, path: StatePath) -> T | None:
        for steps, value in self._longest_first:
            end = path[-len(steps) :]
            if len(end) == len(steps) and all(map(_fits, steps, end)):
                return value
        return None


def _fits(step: str, key: str) -> bool:
    return step == key or (step == "*" and key not in ("", "#"))


@dataclass
class _Guided:
    """Applies a guide to a type's controls. The calendar is that of the `whole` world's guide."""

    guide: Guide
    whole: Guide
    catalog: Catalog

    def __post_init__(self) -> None:
        self._marks = _Patterns(self.guide.marks)
        entries = self.catalog.entries.items()
        self._labels = _Patterns({key[len("state.") :]: text for key, text in entries if key.startswith("state.")})

    def control(self, bare: Control, path: StatePath) -> Control:
        mark = self._marks.at(path) or Mark()
        control = bare.model_copy(update={"adds": bare.adds and mark.adds, "removes": bare.removes and mark.removes})
        control.options = [self._option(each) for each in bare.options]
        if bare.kind in ("parts", "either"):
            control.fields = [self.control(each, (*path, "*")) for each in bare.fields]
        else:
            shown = (each for each in bare.fields if not (self._marks.at((*path, each.name)) or Mark()).hidden)
            control.fields = [self._field(each, (*path, each.name)) for each in shown]
        if bare.key:
            control.key = self.control(bare.key, (*path, "#"))
        if bare.item:
            control.item = self.control(bare.item, (*path, "*" if mark.own is None else "other"))
        if bare.item and mark.own:
            named = {"name": mark.own, "label": Text.of(mark.own), "required": True}
            control.fields = [self.control(bare.item, (*path, "own")).model_copy(update=named)]
        return self._marked(control, mark)

    def _marked(self, control: Control, mark: Mark) -> Control:
        if (item := control.item) and control.kind == "list" and item.kind == "choice":
            picked = {"options": item.options, "tables": item.tables, "open": item.open}
            control = control.model_copy(update={"kind": "several", "item": None, **picked})
        if mark.among:
            control.kind = "several" if control.kind == "several" else "choice"
            control.tables, control.open, control.options, control.fields = mark.among.split(), mark.open, [], []
        control.kind = mark.kind or control.kind
        control.low = control.low if mark.low is None else mark.low
        if control.kind == "minutes":
            control.epoch = self.whole.epoch
        if control.kind in ("date", "moment") and self.whole.now and not control.nullable:
            control.default = self.whole.now[:_DATE_LENGTH] if control.kind == "date" else self.whole.now
        if mark.start is not None:
            control.required, control.default = True, mark.start
        return control

    def _field(self, bare: Control, path: StatePath) -> Control:
        control = self.control(bare, path)
        if label := self._labels.at(path) or self.catalog.get(f"words.{bare.name}"):
            control.label = _capital(label)
        elif bare.label == plain_name(bare.name):
            control.label = plain_name(_HUMP.sub("_", bare.name).lower())
        return control

    def _option(self, bare: Option) -> Option:
        label = self.catalog.get(f"words.{bare.value}") or self.catalog.get(f"options.{bare.value}")
        return Option(value=bare.value, label=_capital(label or bare.label))


def _capital(text: Text) -> Text:
    return Text(text.en[:1].upper() + text.en[1:], text.zh)
