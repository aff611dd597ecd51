"""The ways in which one line or refusal of a receipt can be put right, and what the player types into them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any, Literal

from tallytale.core import names
from tallytale.core.correction import Amendment
from tallytale.core.draft import Draft
from tallytale.core.errors import Refused
from tallytale.core.forms import Control, Option
from tallytale.core.receipt import Line, Record
from tallytale.core.values import Json, is_number, pointer, show
from tallytale.core.wire import Proposal
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text, clip
from tallytale.play.books import typed
from tallytale.play.books.amended import Amended
from tallytale.play.books.boxes import Box, Known, amount_box, choice_box, meant
from tallytale.play.books.corrections import read_commands
from tallytale.play.books.deed_fields import with_fields
from tallytale.play.books.deed_form import DeedForm
from tallytale.play.books.line_fixes import path_of
from tallytale.play.books.signal_form import put_together
from tallytale.play.books.wording import without_totals

Of = Literal["deed", "refusal", "line"]

_SIGNED = re.compile(r" ?[+−][^\w\s]?\d[\d,.]*")
_MOMENT = re.compile(r"(\d{4}-\d\d-\d\dT)?([01]\d|2[0-3]):[0-5]\d(:00)?")


class Way(Record):
    """A form that amends the deed, refusal or line with this `number`.

    `value` has each control's value under its name. Send those that change: as an object, or for a line the one value.
    `fields` and `more` are groups of controls, the second of those that the story left out.
    """

    of: Of
    number: int
    title: Text
    fields: list[Control]
    more: list[Control]
    value: dict[str, Any]


class FixSheet(Record):
    """What the dialog for a line or a refusal offers, the likeliest way first."""

    ways: list[Way]
    may_undo: bool
    may_restore: bool


@dataclass
class _Way:
    of: Of
    number: int
    title: Text
    boxes: dict[str, Box]
    lead: str = ""
    """The box that a lone value is meant for."""


class FixForms:
    """`draft` holds the state that a turn left, and `before` is the one that it found."""

    def __init__(self, amended: Amended, draft: Draft, before: Any) -> None:
        self._amended, self._draft, self._known = amended, draft, Known(draft, before)

    def sheet(self, of: Of, number: int, lang: Lang) -> FixSheet:
        """Raises `Refused` if the receipt has no such thing."""
        amended, deed = self._amended, self._amended.deed_of(of, number)
        group = [] if deed is None else amended.group_of(deed)
        lines = amended.lines_with(number) if of == "line" else []
        standing = [*map(amended.deeds.get, group), *map(amended.lines.get, lines)]
        standing += [amended.refusals.get(number)] if of == "refusal" else []
        is_undone = any(each and each.do == "undo" for each in standing)
        can_be_undone = bool(group) or any(amended.receipt.lines[each].path for each in lines)
        return FixSheet(
            ways=[] if is_undone else [_shown(each, lang) for each in self._ways(of, number)],
            may_undo=of == "line" and can_be_undone and not is_undone,
            may_restore=any(standing),
        )

    def read(self, given: Amendment) -> Amendment:
        """An amendment with its typed text read as it is meant, and a lone value in its field. Raises `Refused`."""
        if given.do != "replace" or given.source or (given.value is None and given.of != "line"):
            return given.model_copy(update={"value": None})
        ways = self._ways(given.of, given.number)
        if isinstance(given.value, dict):
            way = next((each for each in ways if each.of != "line" and self._is_about(each, given)), None)
            values = {self._key(way, key): value for key, value in given.value.items()}
            boxes = way.boxes if way else {}
            values = {key: _read(boxes.get(key), value) for key, value in values.items()}
            return given.model_copy(update={"value": put_together(boxes, values)})
        if not ways or not ways[0].lead:
            raise Refused(tr("amend.which_field" if ways else "amend.only_undo"))
        way = ways[0] if given.of != "line" else next((each for each in ways if each.of == "line"), ways[0])
        # A line's amount has a sign, which the field behind it may lack, as a price does.
        is_amount = given.of == "line" and is_number(given.value)
        value = _read(way.boxes[way.lead], f"{given.value:+}" if is_amount else given.value)
        if way.of == "line":
            return given.model_copy(update={"value": value})
        about = {} if self._is_about(way, given) else {"of": way.of, "number": way.number}
        return given.model_copy(update={**about, "value": put_together(way.boxes, {way.lead: value})})

    def _is_about(self, way: _Way, given: Amendment) -> bool:
        return self._amended.deed_of(way.of, way.number) == self._amended.deed_of(given.of, given.number)

    @staticmethod
    def _key(way: _Way | None, key: str) -> str:
        return pointer((key,)) if way and pointer((key,)) in way.boxes else key

    def _ways(self, of: Of, number: int) -> list[_Way]:
        amended, deed = self._amended, self._amended.deed_of(of, number)
        if of != "line" and deed is None:
            return list(self._for_source(number))
        deeds = amended.receipt.deeds
        group = [] if deed is None else amended.group_of(deed)
        # Of a refused exchange, the part that was at fault comes first.
        group.sort(key=lambda each: (of == "refusal" and deeds[each].fell, each != deed))
        ways = [way for each in group for way in self._for_deed(each)]
        if of != "line":
            return ways
        line, own = amended.receipt.lines[number], [each for each in ways[:1] if each.number == deed]
        lead = self._field_behind(line, deed) if own and deed is not None else None
        if lead and lead in own[0].boxes and number not in amended.lines:
            own[0].lead = lead
            return ways
        return [*self._for_line(number), *ways]

    def _field_behind(self, line: Line, number: int) -> str | None:
        """The field of a deed that a line only repeats."""
        deed = self._amended.receipt.deeds[number]
        for key, box in self._boxes(deed.action, deed.by, deed.data, number).items():
            if line.amount is not None and is_number(box.means) and abs(box.means) == abs(line.amount):
                return key
            if line.amount is None and box.means and not is_number(box.means) and [box.means] == line.after:
                return key
            things = box.piece.options if box.piece and line.amount is None else ()
            thing = meant(box.means, things) if things else None
            if thing and thing in (meant(str(each), things) for each in line.after):
                return key
        return None

    def _for_deed(self, number: int) -> Iterator[_Way]:
        deed, standing = self._amended.receipt.deeds[number], self._amended.deeds.get(number)
        is_seen = deed.outcome == "refused" or any(each.deed == number for each in self._amended.entries)
        if deed.outcome != "repeated" and (is_seen or not self._known.hides):
            yield from self._way("deed", number, Proposal(deed.action, deed.data), deed.by, standing)

    def _for_source(self, number: int) -> Iterator[_Way]:
        """For a refusal that has no deed, as those of an earlier release have none."""
        items = read_commands(self._draft, self._amended.receipt.refusals[number].source).items
        if len(items) == 1 and isinstance(items[0], Proposal):
            yield from self._way("refusal", number, items[0], "", self._amended.refusals.get(number))

    def _way(self, of: Of, number: int, item: Proposal, by: str, standing: Amendment | None) -> Iterator[_Way]:
        if all(kind.action != item.action for kind in self._draft.commands):
            return
        kind = self._draft.kind_of(item.action, by)
        data = with_fields(kind, item.data, standing.value) if standing and standing.value else item.data
        if boxes := self._boxes(item.action, by, data, number if of == "deed" else None):
            written = [key for key, box in boxes.items() if not box.extra]
            numbers = [key for key in written if is_number(boxes[key].means)]
            title = _title(kind.label(), [boxes[key] for key in written])
            yield _Way(of, number, title, boxes, (numbers[-1:] or written[:1] or [""])[0])

    def _boxes(self, action: str, by: str, data: Json, deed: int | None) -> dict[str, Box]:
        story = self._amended.story
        own = (each for each in story.receipt.entries if deed is not None and each.deed == deed)
        lines = [line for each in own for line in each.changes]
        is_loss = not lines or any((each.amount or 0) < 0 for each in lines)
        shown = (*(each.text for each in lines), *(each.reason for each in story.receipt.refusals))
        typed_in = (each.value for each in (*self._amended.deeds.values(), *self._amended.refusals.values()))
        told = "\n".join((story.searchable, *(f"{each.en}\n{each.zh}" for each in shown), *map(show, typed_in)))
        return DeedForm(self._known, self._draft.kind_of(action, by), told, is_loss).boxes(data)

    def _for_line(self, number: int) -> Iterator[_Way]:
        line, standing = self._amended.receipt.lines[number], self._amended.lines.get(number)
        value = next(iter(line.after), None) if line.amount is None else line.amount
        value = standing.value if standing and standing.do == "replace" else value
        if box := path_of(line) and (self._value_box(line, value) or self._amount_box(line, value)):
            box.control.name = "value"
            yield _Way("line", number, tr("amend.the_line"), {"value": box}, "value")

    def _amount_box(self, line: Line, value: Json) -> Box | None:
        """None if the line does not show its amount, which then means nothing to the player."""
        text = without_totals(line.text)
        found = [_SIGNED.search(each) for each in (text.en, text.zh)]
        if not (line.amount and is_number(value) and found[0] and found[1]):
            return None
        name = Text(*(_SIGNED.sub("", each, count=1).strip() for each in (text.en, text.zh)))
        if not any(map(str.isalpha, name.en)):
            name = self._known.world.name_of(self._known.views[0], path_of(line))
        return amount_box(name, value, is_loss=(value or line.amount) < 0)

    def _value_box(self, line: Line, value: Json) -> Box | None:
        """None unless the line shows its value, or the name of the thing that it is the id of."""
        if not (line.amount is None and line.after and value and isinstance(value, str)):
            return None
        first, label = str(line.after[0]), tr("amend.should_be")
        if found := _MOMENT.fullmatch(value):
            control = Control(kind="line", label=tr("deed_fields.time"))
            return Box(control, value[len(found[1] or "") :][:5], lambda text: _moment(line, text))
        if path_of(line)[-1] == "id":
            return None
        if (pick := self._known.pick_with(first)) and self._known.name(first).en in line.text.en:
            things = self._known.things(pick)
            box = choice_box(label, [Option(value=each.id, label=Text.of(each.name)) for each in things], value)
            box.read = lambda text: names.resolve(text, things, pick.kind).id
            return box
        is_quoted = clip(first, 20).rstrip("…") in line.text.to(self._draft.turn.lang)
        return Box(Control(kind="line", label=label), value, str.strip) if is_quoted else None


def _title(label: Text, written: list[Box]) -> Text:
    """A deed's name, with what it is about if its first box says so."""
    label = Text(label.en[:1].upper() + label.en[1:], label.zh)
    about = next((each.about for each in written if each.about), None)
    return Text.join((label, Text(clip(about.en, 30), clip(about.zh, 30))), Text(": ", "：")) if about else label


def _moment(line: Line, text: str) -> str:
    """The time of day that is typed for a line of the clock, on the day that the line gives if it gives one."""
    before, after = (str(next(iter(side), "")) for side in (line.before, line.after))
    if "T" in after and "T" in text and _MOMENT.fullmatch(text):
        return text
    if (clock := typed.clock(text)) is None:
        raise Refused(tr("amend.needs_time", typed=clip(text, 40)))
    if "T" not in after:
        if _MOMENT.fullmatch(before) and clock < before <= after:
            raise Refused(tr("amend.too_early", time=before))
        return clock
    began, ended = (datetime.fromisoformat(each if _MOMENT.fullmatch(each) else after) for each in (before, after))
    wanted = datetime.combine(ended.date(), time.fromisoformat(clock))
    if wanted - ended > timedelta(hours=12) and wanted - timedelta(days=1) >= began:
        wanted -= timedelta(days=1)
    if wanted < began < ended:
        raise Refused(tr("amend.too_early", time=f"{began:%H:%M}"))
    return wanted.isoformat()[: len(after)]


def _read(box: Box | None, value: Json) -> Json:
    return box.read(value) if box and isinstance(value, str) else value


def _shown(way: _Way, lang: Lang) -> Way:
    def groups(*, extra: bool) -> list[Control]:
        found: dict[Text, list[Control]] = {}
        for box in way.boxes.values():
            if box.extra == extra:
                found.setdefault(box.section, []).append(box.control)
        return [Control(kind="group", label=label, fields=fields) for label, fields in found.items()]

    value = {key: box.shown.to(lang) if isinstance(box.shown, Text) else box.shown for key, box in way.boxes.items()}
    fields, more = groups(extra=False), groups(extra=True)
    return Way(of=way.of, number=way.number, title=way.title, fields=fields or more, more=fields and more, value=value)
