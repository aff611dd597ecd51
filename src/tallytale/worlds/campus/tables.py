"""The tables of one save, as a value: `game.content`, or `turn.content` where there is no state yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from itertools import zip_longest
from typing import Annotated, TypeVar, get_args

from pydantic import ConfigDict, TypeAdapter, ValidateAs, with_config

from tallytale import Content, Currency, Json, Lang, LoreEntry, Text, distances
from tallytale.panels import App
from tallytale.worlds.campus.data import (
    Abilities,
    Category,
    Character,
    ClassChat,
    ClubSheet,
    Event,
    Item,
    Job,
    Lore,
    Place,
    Schedule,
    SchoolYear,
    Start,
    Stretch,
    Thing,
    Tuning,
    tr,
)

T = TypeVar("T", bound=Thing)

_LORE_STICKS = 4


def _by_id(rows: list[T]) -> dict[str, T]:
    found: dict[str, T] = {}
    for row in rows:
        if found.setdefault(row.id, row) is not row:
            raise ValueError(f"the id '{row.id}' is used twice")
    return found


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, eq=False, repr=False)
class CampusContent(Content):
    """A school and its town. Each field is the file of that name in `content/`, and a list of things is keyed by id.

    Whatever follows from the fields is worked out on first use, so `dataclasses.replace` gives a sound variant.
    """

    places: Annotated[Mapping[str, Place], ValidateAs(list[Place], _by_id)]
    cast: Annotated[Mapping[str, Character], ValidateAs(list[Character], _by_id)]
    items: Annotated[Mapping[str, Item], ValidateAs(list[Item], _by_id)]
    categories: Annotated[Mapping[str, Category], ValidateAs(list[Category], _by_id)]
    clubs: Annotated[Mapping[str, ClubSheet], ValidateAs(list[ClubSheet], _by_id)]
    jobs: Annotated[Mapping[str, Job], ValidateAs(list[Job], _by_id)]
    events: Annotated[Mapping[str, Event], ValidateAs(list[Event], _by_id)]
    abilities: Abilities
    calendar: SchoolYear
    schedule: Schedule
    start: Start
    currency: Currency
    tuning: Tuning
    lore: Sequence[Lore]
    apps: Mapping[str, App]

    def walks_from(self, start: str) -> Mapping[str, int]:
        """The minutes of the shortest walk to every place."""
        if start not in self._walks:
            self._walks[start] = distances({place.id: place.paths for place in self.places.values()}, {start: 0})
        return self._walks[start]

    @cached_property
    def _walks(self) -> dict[str, Mapping[str, int]]:
        """The walks found so far, by their start. A large map has many that are never asked for."""
        return {}

    @cached_property
    def festivals(self) -> Mapping[str, Event]:
        """The festivals by their day, such as `04-12`."""
        return {event.when.removeprefix("date|"): event for event in self.events.values() if event.type == "festival"}

    @cached_property
    def fixtures(self) -> Mapping[str, Sequence[Event | Stretch]]:
        """The festivals, terms, holidays and exams, by the day on which they begin."""
        found: dict[str, list[Event | Stretch]] = {day: [festival] for day, festival in self.festivals.items()}
        for stretch in (*self.calendar.terms, *self.calendar.holidays, *self.calendar.exams):
            found.setdefault(stretch.first, []).append(stretch)
        return found

    @cached_property
    def group_chats(self) -> Mapping[str, tuple[Text, str]]:
        """The name and avatar of the class's chat and of each club's, by its key on the phone."""
        groups: list[ClubSheet | ClassChat] = [*self.clubs.values(), self.start.group]
        return {f"#{each.id}": (each.name, each.avatar) for each in groups}

    @cached_property
    def idle_posts(self) -> Sequence[tuple[str, Text]]:
        """The cast's own posts, each after its author's id. Everyone's first comes before anyone's second."""
        rounds = zip_longest(*([(person.id, text) for text in person.posts] for person in self.cast.values()))
        return [post for posts in rounds for post in posts if post]

    @cached_property
    def lore_entries(self) -> Mapping[Lang, Sequence[LoreEntry]]:
        """What the narrator needs only when it comes up, in each language. Keys work in either."""
        return {lang: [_lore_entry(each, lang) for each in self.lore] for lang in get_args(Lang)}


def _lore_entry(lore: Lore, lang: Lang) -> LoreEntry:
    text = lore.content.to(lang)
    return LoreEntry(title=lore.title, keys=lore.keys, content=text, sticky=_LORE_STICKS, prevent_recursion=True)


def build_content(files: Mapping[str, Json]) -> CampusContent:
    """The content that some files hold, given by name as `default_files` gives them. Raises `ValidationError`.

    The files under `events/` make one table, in the order of their names.
    """
    tables = {name: data for name, data in files.items() if not name.startswith("events/")}
    events = [event for name in sorted(files.keys() - tables.keys()) for event in files[name]]
    return TypeAdapter(CampusContent).validate_python(tables | {"events": events})


def default_files() -> dict[str, Json]:
    """Tianhua Academy as plain data: what each file in `content/` holds, by its name without `.yaml`."""
    names = [field.name for field in fields(CampusContent) if field.name != "events"]
    names += ["events/festivals", "events/ghosts", "events/random"]
    return {name: tr.data(f"content/{name}.yaml") for name in names}


@cache
def default_content() -> CampusContent:
    """Tianhua Academy, read on first use."""
    return build_content(default_files())
