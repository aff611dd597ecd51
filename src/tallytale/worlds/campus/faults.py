"""What can be wrong with a setting whose every value is of the right type."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Any

from pydantic import ValidationError

from tallytale import Character, Dice, Refused, Text, Thing, Turn, World, fold_name
from tallytale.content import Fault, Listed
from tallytale.worlds.campus.content.fields import HEALTH
from tallytale.worlds.campus.content.tables import CampusContent, day_in_a_leap_year
from tallytale.worlds.campus.events.conditions import Today
from tallytale.worlds.campus.events.library import read_trigger
from tallytale.worlds.campus.opening import first_morning
from tallytale.worlds.campus.state import BASE, EXAMS, OFF_THE_MAP, PLAYER
from tallytale.worlds.campus.words import things, tr

Path = tuple[str | int, ...]
_LONGEST_NAME = 40


def faults_in(content: CampusContent) -> Iterator[Fault]:
    for check in (_roles, _names, _people, _hours, _sums, _calendar, _events, _start):
        yield from check(content)


def _fault(path: Path, key: str, **values: object) -> Fault:
    return Fault(path, tr(f"faults.{key}", **values))


def _rows(content: CampusContent, *tables: str) -> Iterator[tuple[Path, Listed]]:
    """Each row of these tables, after the path to it."""
    for table in tables:
        file = ("abilities", table) if table in ("attributes", "subjects", "skills") else (table,)
        yield from (((*file, nth), row) for nth, row in enumerate(getattr(content, table).values()))


def _roles(content: CampusContent) -> Iterator[Fault]:
    places = list(enumerate(content.places.values()))
    homes, classrooms = [n for n, each in places if each.home], [n for n, each in places if each.classroom]
    if len(homes) != 1:
        yield _fault(("places", *homes[1:2]), "one_home")
    if len(classrooms) != 1:
        yield _fault(("places", *classrooms[1:2]), "one_classroom")
    yield from (_fault(("places", nth), "both_roles") for nth in homes if nth in classrooms)
    if all(each.worn for each in content.categories.values()):
        yield _fault(("categories",), "all_worn")


def _names(content: CampusContent) -> Iterator[Fault]:
    """A name or an id must mean one row of its kind, and nothing that the rules have a word for."""
    group, player = content.start.group, Thing(PLAYER, content.start.default_name)
    kept: Mapping[tuple[str, ...], Sequence[Thing]] = {
        ("places",): [Thing(key, Text.of(key)) for key in (*OFF_THE_MAP, PLAYER)],
        ("cast",): [*things(PLAYER), player],
        ("clubs",): [Thing(group.id, group.name)],
        ("attributes", "subjects", "skills"): [Thing(key, Text.of(key)) for key in (BASE, EXAMS, HEALTH)],
        **{(table,): [] for table in ("items", "categories", "jobs")},
    }
    for tables, words in kept.items():
        yield from _clashes(list(_rows(content, *tables)), words)
    for path, row in _rows(content, "events"):
        if not (row.name.en and row.name.zh):
            yield _fault((*path, "name"), "no_name")


def _clashes(rows: list[tuple[Path, Listed]], words: Sequence[Thing]) -> Iterator[Fault]:
    """Two rows may share an alias, which then picks neither. An id or a name must be one row's alone."""
    owners: dict[str, list[int]] = {}
    for nth, (_, row) in enumerate(rows):
        for key in {fold_name(each) for each in (row.id, row.name.en, row.name.zh, *row.aliases)}:
            owners.setdefault(key, []).append(nth)
    taken = {fold_name(each) for word in words for each in (word.id, word.name.en, word.name.zh, *word.aliases)}
    reported = set[frozenset[int]]()
    for nth, (path, row) in enumerate(rows):
        if not all(map(fold_name, (row.id, row.name.en, row.name.zh))):
            yield _fault((*path, "name"), "no_name")
            continue
        if word := next((each for each in _spellings(row, row.aliases) if fold_name(each) in taken), None):
            yield _fault(path, "reserved", name=word)
        for name in _spellings(row, ()):
            for other in (each for each in owners[fold_name(name)] if each != nth):
                if (pair := frozenset((nth, other))) not in reported:
                    reported.add(pair)
                    # A setting's own rows stand first, so the earlier one is that which its author can see.
                    yield _fault(rows[min(pair)][0], "same_name", name=name, other=rows[max(pair)][1].id)


def _spellings(row: Listed, aliases: Iterable[str]) -> list[str]:
    return [row.id, row.name.en, row.name.zh, *aliases]


def _people(content: CampusContent) -> Iterator[Fault]:
    for nth, person in enumerate(content.cast.values()):
        try:
            for name in (person.name.en, person.name.zh):
                Character(name=name)
        except ValidationError:
            yield _fault(("cast", nth, "name"), "persons_name", limit=_LONGEST_NAME)
        if not person.adult and (person.teaches or (person.workplace and not (person.outsider or person.animal))):
            yield _fault(("cast", nth), "adults_only")
    for nth, club in enumerate(content.clubs.values()):
        for adult in (content.cast[key] for key in club.members if content.cast[key].adult):
            yield Fault(("clubs", nth, "members"), tr("refused.students_only", name=adult.name))


def _hours(content: CampusContent) -> Iterator[Fault]:
    for table, field in (("places", "hours"), ("events", "hours"), ("jobs", "starts")):
        for path, row in _rows(content, table):
            first, last = getattr(row, field)
            if first >= last:
                yield _fault((*path, field), "backward_hours")


def _sums(content: CampusContent) -> Iterator[Fault]:
    sums: list[tuple[Path, float | None]] = [(("currency", "meal"), content.currency.meal)]
    sums += [(("start", "money"), content.start.money)]
    for table, field in (("items", "price"), ("jobs", "pay")):
        sums += [((*path, field), getattr(row, field)) for path, row in _rows(content, table)]
    for path, amount in sums:
        if amount is not None and not content.currency.is_payable(amount):
            yield _fault(path, "too_fine", amount=amount, decimals=content.currency.decimals)
    if not (content.currency.name.en and content.currency.name.zh):
        yield _fault(("currency", "name"), "no_name")


def _calendar(content: CampusContent) -> Iterator[Fault]:
    year, bells = content.calendar, content.calendar.bells
    in_order = (bells.lessons, bells.lunch, bells.after_school, bells.evening, bells.night)
    if any(one >= other for one, other in pairwise(in_order)) or bells.day_off >= bells.evening:
        yield _fault(("calendar", "bells"), "bells")
        return
    if len(set(year.days)) < len(year.days):
        yield _fault(("calendar", "days"), "day_twice")
    if len(year.timetable) > len(year.days):
        yield _fault(("calendar", "timetable"), "too_many_days", most=len(year.days))
    for nth, lessons in enumerate(year.timetable):
        if len(lessons) > len(bells.lesson_hours):
            yield _fault(("calendar", "timetable", nth), "too_many_lessons", most=len(bells.lesson_hours))
    for field in ("terms", "holidays", "exams"):
        for nth, stretch in enumerate(getattr(year, field)):
            for end in ("first", "last"):
                yield from _no_such_day(("calendar", field, nth, end), getattr(stretch, end))


def _no_such_day(path: Path, month_day: str) -> Iterator[Fault]:
    try:
        day_in_a_leap_year(month_day)
    except ValueError:
        yield _fault(path, "no_such_day", day=month_day)


def _events(content: CampusContent) -> Iterator[Fault]:
    for nth, event in enumerate(content.events.values()):
        if event.type == "festival" and not event.date:
            yield _fault(("events", nth), "festival_date")
        elif event.type == "festival" and (other := content.festivals[event.date or ""]) is not event:
            yield _fault(("events", nth, "date"), "two_festivals", other=other.name)
        if event.date and event.when:
            yield _fault(("events", nth, "when"), "date_and_when")
        try:
            read_trigger(event.trigger)
        except Refused as refusal:
            yield Fault(("events", nth, "date" if event.date else "when"), refusal.text)


def wrong_comparisons(content: CampusContent, world: World[Any]) -> Iterator[Fault]:
    """The triggers that name what no state has, found by trying each on the first morning of a sound setting."""
    unused: Any = None
    turn = Turn(world, "en", world.setup(), datetime.min, Dice(0, 0), unused, unused, content=content)
    today = Today(first_morning(turn), turn, thorough=True)
    for nth, event in enumerate(content.events.values()):
        try:
            read_trigger(event.trigger)(today, event.id)
        except Refused as refusal:
            yield Fault(("events", nth, "when"), refusal.text)


def _start(content: CampusContent) -> Iterator[Fault]:
    start = content.start
    for path, text in ((("opening",), start.opening), (("default_name",), start.default_name)):
        if not (text.en and text.zh):
            yield _fault(("start", *path), "no_text")
    if not all(map(fold_name, (start.group.id, start.group.name.en, start.group.name.zh))):
        yield _fault(("start", "group"), "no_name")
    try:
        if start.time:
            datetime.fromisoformat(start.time)
    except ValueError:
        yield _fault(("start", "time"), "no_such_day", day=start.time)
