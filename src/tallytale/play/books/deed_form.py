"""A deed's fields as boxes, in the player's words: names for ids, a value's name for its path, and no secret."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, Literal

from pydantic.fields import FieldInfo

from tallytale.core import paths
from tallytale.core.command import Command, Shape
from tallytale.core.errors import Refused
from tallytale.core.fields import Pick
from tallytale.core.forms import Control, Option, plain_name
from tallytale.core.patch import Patch
from tallytale.core.values import ABSENT, Json, StatePath, changes, figure, is_number, parse_number, pointer, show
from tallytale.core.wire import Signal
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books import typed
from tallytale.play.books.boxes import Box, Known, amount_box, choice_box, meant
from tallytale.play.books.deed_fields import fields_of, shape_in, tidied, traits_of
from tallytale.play.books.signal_form import WHOLE, piece_box
from tallytale.play.books.wording import field_label, option_label

# Fields that take any text and usually name a place or a person; then those whose picks list places and people.
_PLACES = ("at", "place", "location", "goes_to", "lives_at", "haunt"), ("place", "location")
_PEOPLE = ("who", "by", "to", "from", "user", "sender", "toward", "keeper", "stays_with"), ("who", "person", "sender")
_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_MOST_BOXES, _MOST_PATHS, _LONGEST_LINE = 120, 300, 40


@dataclass
class DeedForm:
    """`told` is the turn's story and receipt. `is_loss` says that the receipt gives the deed's figures a minus sign."""

    known: Known
    kind: type[Command]
    told: str
    is_loss: bool

    def boxes(self, data: Json) -> dict[str, Box]:
        """By JSON Pointer into the deed's data."""
        if not isinstance(data := tidied(self.kind, data), dict):
            return {}
        found = self._of_value(data) if "path" in self.kind.model_fields else self._of_shape(self.kind, data, ())
        boxes = {pointer(path): box for path, box in islice(found, _MOST_BOXES)}
        if isinstance(self.kind.wire, Signal) and WHOLE in boxes:
            boxes = self._of_pieces(boxes[WHOLE]) | boxes
        for key, box in boxes.items():
            box.control.name = key
        return boxes

    def _of_pieces(self, whole: Box) -> dict[str, Box]:
        """The box for the `whole` text then gives way to these."""
        text, lang = whole.means, self.known.draft.turn.lang
        pieces = islice(self.kind.pieces(text, self.known.views[1]), _MOST_BOXES)
        boxes = {f"{WHOLE}/{place}": piece_box(each, text, lang) for place, each in enumerate(pieces)}
        whole.extra = bool(boxes)
        return boxes

    def _of_value(self, data: dict[str, Json]) -> Iterator[tuple[StatePath, Box]]:
        """For a command that changes one value by its path."""
        world, (view, _) = self.known.world, self.known.views
        path, exists = self._locate(str(data.get("path", "")))
        if self.known.hides and not exists:
            return
        field = "amount" if "amount" in self.kind.model_fields else "value"
        value, is_amount = data.get(field, ABSENT), field == "amount" or str(data.get("op")).lower() == "delta"
        path = path[:-1] if path[-1:] == ("-",) else path
        name = world.name_of(view, path) if exists and path else Text.of(path[-1].replace("_", " ") if path else "…")
        if is_amount:
            sums = [_as_number(each) or 0 for each in (value if isinstance(value, list) else [value])]
            yield (field,), amount_box(name, sum(sums), is_loss=sum(sums) < 0)
        elif value is not ABSENT:
            held = paths.read(view, path)
            yield from self._of_data(_as_number(value) if is_number(held) else value, (field,), name)
        if not issubclass(self.kind, Patch) or data.get("op") in ("delta", "replace"):
            box = choice_box(tr("amend.what"), list(islice(self._values(numbers=is_amount), _MOST_PATHS)), None)
            if any(each.value == pointer(path) for each in box.control.options):
                box.shown, box.extra = pointer(path), True
            if box.extra or not exists:
                yield ("path",), box

    def _locate(self, spelling: str) -> tuple[StatePath, bool]:
        """A path, and whether the player could see a value there."""
        path: StatePath = ()
        for view in self.known.views:
            with suppress(Refused):
                found = paths.locate(view, spelling, partial(self.known.world.aliases, view))
                path = found.path
                if found.exists or (path[-1:] == ("-",) and found.found == len(path) - 1):
                    return path, True
        return path, False

    def _values(self, *, numbers: bool) -> Iterator[Option]:
        """The values that the story may write."""
        world, view = self.known.world, self.known.views[0]
        for each in changes({}, view.model_dump(mode="json", by_alias=True, warnings=False)):
            if is_number(each.after) or (not numbers and isinstance(each.after, str | bool)):
                with suppress(Refused):
                    world.permit(each.path, each.after, each.after)
                    yield Option(value=pointer(each.path), label=world.name_of(view, each.path))

    def _of_shape(self, shape: type[Shape], data: dict[str, Json], at: StatePath) -> Iterator[tuple[StatePath, Box]]:
        for name, field in fields_of(shape).items():
            value, inner, path = data.get(name), shape_in(field), (*at, name)
            pick = next((each for each in traits_of(field) if isinstance(each, Pick)), None)
            label = self._label(name, pick)
            if not label.en or self._is_secret(value):
                continue
            if inner and isinstance(value, dict):
                yield from self._of_shape(inner, value, path)
            elif inner and isinstance(value, list):
                for place, item in enumerate(value):
                    for key, box in self._of_shape(inner, item if isinstance(item, dict) else {}, (*path, str(place))):
                        box.section = Text.join((label, place + 1), " ") if value[1:] else box.section
                        yield key, box
            elif isinstance(value, dict):
                yield from self._of_data(value, path, label)
            elif not inner and dict not in traits_of(field):
                box = self._of_field(name, field, value, label, pick)
                box.extra = value is None and not field.is_required() and not (is_number(box.means) and box.means)
                yield path, box

    def _of_field(self, name: str, field: FieldInfo, value: Json, label: Text, pick: Pick | None) -> Box:
        traits = list(traits_of(field))
        literals = [each for each in traits if isinstance(each, str | int)] if Literal in traits else []
        options = [Option(value=each, label=option_label(self.known.world, name, str(each))) for each in literals]
        if list in traits or isinstance(value, list):
            return self._of_list(value, label, options)
        if value is None and not field.is_required() and isinstance(field.default, str | int | float):
            value = field.default or None
        elif value is None and name == "count" and "item" in self.kind.model_fields:
            value = 1
        if options:
            box = choice_box(label, options, self._as_read(field, value))
        elif bool in traits:
            return _flag_box(label, str(value).lower() == "true")
        elif self._is_an_amount(name, value):
            return amount_box(label, value, is_loss=value < 0)
        elif not pick and (int in traits or float in traits) and str not in traits:
            bounds = [getattr(mark, bound, None) for mark in traits for bound in ("ge", "gt")]
            return self._number_box(label, value, is_signed=not any(is_number(each) and each >= 0 for each in bounds))
        elif offered := pick or self._usual_pick(name, value):
            box = self._picker(offered, label, value, is_open=not pick or bool(pick.otherwise), name=name)
        else:
            return self._text_box(label, value)
        box.control.nullable = not field.is_required()
        return box

    def _is_an_amount(self, name: str, value: Json) -> bool:
        """Whether a field says how far the variable of its name moves, as in a world that is written in YAML."""
        view = self.known.views[0]
        if name in self.kind.model_fields or not (is_number(value) and is_number(paths.read(view, (name,)))):
            return False
        return self.kind.act({name: value}, self.known.draft.game, self.known.draft.spare_turn()).field == name

    def _of_data(self, value: Json, at: StatePath, label: Text) -> Iterator[tuple[StatePath, Box]]:
        """For a value that no declaration describes."""
        if self._is_secret(value):
            return
        if isinstance(value, dict):
            for key, member in value.items():
                yield from self._of_data(member, (*at, key), Text.join((label, self.known.name(key)), " · "))
        elif isinstance(value, list) and not (value and all(isinstance(each, str) for each in value)):
            for place, item in enumerate(value):
                yield from self._of_data(item, (*at, str(place)), Text.join((label, place + 1), " "))
        elif isinstance(value, list):
            yield at, self._of_list(value, label, [])
        elif isinstance(value, bool):
            yield at, _flag_box(label, value)
        elif is_number(value):
            yield at, self._number_box(label, value, is_signed=True)
        else:
            yield at, self._text_box(label, value)

    def _of_list(self, value: Json, label: Text, options: list[Option]) -> Box:
        items = typed.names(value) if isinstance(value, str) else value
        items = [each for each in items if isinstance(each, str)] if isinstance(items, list) else []
        if options:
            return Box(Control(kind="several", label=label, options=options), items, typed.names)
        named = [self.known.name(each) for each in items]
        # Sentences have commas of their own.
        is_prose = any(len(typed.names(each)) > 1 or len(each) > _LONGEST_LINE for each in items)

        def read(text: str) -> Json:
            written = {words: key for key, name in zip(items, named, strict=True) for words in (name.en, name.zh)}
            parts = filter(None, map(str.strip, text.splitlines())) if is_prose else typed.names(text)
            return [written.get(each, each) for each in parts]

        if is_prose:
            control = Control(kind="text", label=label, most=2000, hint=tr("amend.one_a_line"))
            return Box(control, Text.join(named, "\n"), read)
        return Box(Control(kind="line", label=label), Text.join(named), read)

    def _number_box(self, label: Text, value: Json, *, is_signed: bool) -> Box:
        def read(text: str) -> Json:
            if not text.strip():
                return None
            number = typed.number(text, label)
            return abs(number) if self.is_loss and not is_signed else number

        number = _as_number(value)
        shown = figure(number) if number is not None else value if isinstance(value, str) else ""
        return Box(Control(kind="line", label=label), shown, read, number)

    def _text_box(self, label: Text, value: Json) -> Box:
        text = "" if value is None else str(value)
        is_long = len(text) > _LONGEST_LINE or "\n" in text
        control = Control(kind="text", label=label, most=2000) if is_long else Control(kind="line", label=label)
        shown = self.known.name(text)
        return Box(control, shown, lambda words: typed.clock(words) or words.strip() or None, text, about=shown)

    def _picker(self, pick: Pick, label: Text, value: Json, *, is_open: bool, name: str) -> Box:
        """A field that takes any text is given a name, as a model would write it. One that must pick is given an id."""
        things, lang = self.known.things(pick), self.known.draft.turn.lang
        values = {each.id: Text.of(each.name).to(lang) if is_open else each.id for each in things}
        options = [Option(value=values[each.id], label=Text.of(each.name)) for each in things]
        thing = meant(value, things) if isinstance(value, str) else None
        if (value == "player" and thing is None) or (name in _PEOPLE[0] and is_open and not meant("player", things)):
            options.insert(0, Option(value="player", label=tr("amend.you")))
        box = choice_box(label, options, values[thing.id] if thing else value, is_open=is_open)
        box.means = thing.id if thing else value
        return box

    def _usual_pick(self, name: str, value: Json) -> Pick | None:
        """What to offer for a field that takes any text."""
        if isinstance(value, str) and (typed.clock(value) or value[:1].isdigit()):
            return None
        return next((self.known.pick_for(picked) for usual, picked in (_PLACES, _PEOPLE) if name in usual), None)

    def _label(self, name: str, pick: Pick | None) -> Text:
        if name == "id":
            return Text(pick.kind.en.capitalize(), pick.kind.zh) if pick else Text.of("")
        # In a world that is written in YAML, a field may be named after the variable that it changes.
        view = self.known.views[0]
        is_aliased = name not in self.kind.model_fields
        if is_aliased and isinstance(paths.unwrap(view), dict) and paths.read(view, (name,)) is not ABSENT:
            return self.known.world.name_of(view, (name,))
        return field_label(self.known.world, name, self.kind.action) or plain_name(name)

    @staticmethod
    def _as_read(field: FieldInfo, value: Json) -> Json:
        """A word in the spelling that its field's own validators give it."""
        for mark in field.metadata if isinstance(value, str) else ():
            with suppress(TypeError, ValueError, Refused):
                value = getattr(mark, "func", str)(value)
        return value

    def _is_secret(self, value: Any) -> bool:
        """In a world that hides things: whether it holds anything that the player has not been shown or `told`."""
        if isinstance(value, list | dict):
            return any(map(self._is_secret, value.values() if isinstance(value, dict) else value))
        if not self.known.hides or value in (None, "player"):
            return False
        if (number := _as_number(value)) is not None:
            return abs(number) not in map(parse_number, _FIGURE.findall(self.told))
        return not isinstance(value, str) or (value not in self.told and show(value)[1:-1] not in self.known.text)


def _flag_box(label: Text, value: bool) -> Box:
    return Box(Control(kind="flag", label=label), value, typed.flag, value)


def _as_number(value: Json) -> int | float | None:
    number = parse_number(value) if isinstance(value, str) else value
    return number if is_number(number) else None
