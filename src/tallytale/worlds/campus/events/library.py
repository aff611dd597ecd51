"""Events and their triggers, from the content and from a lorebook's `[Event]` and `[EventTrigger]` entries."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from tallytale import LoreEntry, Refused, Text, fold_name
from tallytale.worlds.campus.content.rows import Event
from tallytale.worlds.campus.events.conditions import Condition, is_none, read_condition
from tallytale.worlds.campus.words import also, tr

LIBRARY, TRIGGERS = "[event]", "[eventtrigger]"

_HEADERS = {"id", "kind", "type", "事件id", "编号", "类型", "触发类型"}
_MOST_ROWS = 500


@dataclass(frozen=True)
class Trigger:
    """What begins an event. Each condition comes with where it was written, for when it turns out to be wrong."""

    event: Event
    conditions: tuple[tuple[Condition, Text], ...]
    weight: float


@dataclass
class Library:
    triggers: list[Trigger] = field(default_factory=list)
    problems: list[Text] = field(default_factory=list)


def from_content(events: Iterable[Event]) -> list[Trigger]:
    """The triggers of the content's events, each of which has one."""
    return [Trigger(event, ((read_trigger(event.trigger), event.name),), event.weight) for event in events]


@lru_cache(maxsize=1024)
def read_trigger(when: str) -> Condition:
    """The condition in a `kind|condition` text. It follows from the text alone, so saves may share it."""
    kind, _, condition = when.partition("|")
    return read_condition(kind, condition)


def kind_of(entry: LoreEntry) -> str | None:
    title = unicodedata.normalize("NFKC", entry.title).strip().lower().replace("【", "[").replace("】", "]")
    return next((kind for kind in (LIBRARY, TRIGGERS) if title.startswith(kind)), None)


def from_lore(entries: Iterable[LoreEntry], known: Mapping[str, Event]) -> Library:
    """A lorebook's triggers, for its own events or for `known` ones. A bad row is reported and left out."""
    library, entries = Library(), list(entries)
    events: dict[str, tuple[Event, tuple[tuple[Condition, Text], ...]]] = {}
    for kind in (LIBRARY, TRIGGERS):
        for count, (where, cells) in enumerate(_rows(entry for entry in entries if kind_of(entry) == kind)):
            try:
                if count == _MOST_ROWS:
                    library.problems.append(problem(where, tr("rows.too_many", limit=_MOST_ROWS)))
                    break
                if kind == TRIGGERS:
                    library.triggers.append(_trigger(cells, where, events, known))
                elif cells[0] in events:
                    raise Refused(tr("rows.twice", id=cells[0]))
                else:
                    gate = ((read_condition("composite", cells[5]), where),) if len(cells) == 6 else ()
                    events[cells[0]] = _event(cells), gate
            except Refused as refusal:
                library.problems.append(problem(where, refusal.text))
    return library


def problem(where: Text, what: Text) -> Text:
    return tr("rows.problem", where=where, what=what)


def _rows(entries: Iterable[LoreEntry]) -> Iterator[tuple[Text, list[str]]]:
    """Each row's place and cells, skipping blanks, comments and headers. A row may stand between bars."""
    for entry in entries:
        for number, line in enumerate(re.split(r"\r\n?|\n", entry.content), 1):
            row = line.replace("｜", "|").strip("\ufeff \t\u3000")
            cells = [cell.strip() for cell in row.strip("|").split("|")]
            is_header = cells[0].lower().replace(" ", "") in _HEADERS and not re.search(r"\d", row)
            if row.strip("|-: ") and not row.startswith(("#", "//", "```")) and not is_header:
                yield tr("rows.where", title=entry.title, line=number), cells[:-1] if not cells[-1] else cells


def _event(cells: list[str]) -> Event:
    if len(cells) not in (5, 6) or not all(cells[:2]):
        raise Refused(tr("rows.event_shape"))
    days = unicodedata.normalize("NFKC", cells[3]).replace("−", "-")
    is_a_ghost = fold_name(cells[2]) in map(fold_name, also("ghost_story"))
    if not re.fullmatch(r"-1|\d{1,4}", days) and not (is_a_ghost and (not days or is_none(days))):
        raise Refused(tr("rows.days", text=cells[3]))
    return written_event(cells[0], cells[1], cells[4], None if is_a_ghost or days == "-1" else int(days))


def written_event(key: str, name: str, description: str, days: int | None) -> Event:
    """An event from a lorebook, whose texts have no limit. With no `days` it is a ghost story."""
    texts: dict[str, Any] = {"id": key, "name": Text.of(name), "description": Text.of(description)}
    return Event.model_construct(**texts, type="ghost") if days is None else Event.model_construct(**texts, days=days)


def _trigger(
    cells: list[str],
    where: Text,
    events: dict[str, tuple[Event, tuple[tuple[Condition, Text], ...]]],
    known: Mapping[str, Event],
) -> Trigger:
    if len(cells) not in (3, 4):
        raise Refused(tr("rows.trigger_shape"))
    kind, condition, event_id, weight = (*cells, "1")[:4]
    if not re.fullmatch(r"\d{1,9}(?:\.\d+)?", weight):
        raise Refused(tr("rows.weight", text=weight))
    if event_id not in events and event_id not in known:
        raise Refused(tr("rows.no_event", id=event_id))
    event, gate = events.get(event_id) or (known[event_id], ())
    return Trigger(event, ((read_condition(kind, condition), where), *gate), float(weight))
