"""The tables of one save, as a value: `game.content`, or `turn.content` where there is no state yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import zip_longest
from typing import get_args

from tallytale import Lang, LoreEntry, Text, distances
from tallytale.content import GrowingContent
from tallytale.worlds.campus.content import town_plan
from tallytale.worlds.campus.content.fields import Period
from tallytale.worlds.campus.content.money import Money, total
from tallytale.worlds.campus.content.rows import (
    Ability,
    Attribute,
    Category,
    ClubSheet,
    Event,
    Item,
    Job,
    Lore,
    Person,
    Place,
    Subject,
)
from tallytale.worlds.campus.content.start import ClassChat, Start
from tallytale.worlds.campus.content.tuning import Tuning
from tallytale.worlds.campus.content.year import Climate, Schedule, SchoolYear, Stretch
from tallytale.worlds.campus.words import tr, word

_LORE_STICKS = 4
_LEAP_YEAR = 2024
_EXAMS_BEFORE_THE_END = (9, 3)


@dataclass(frozen=True, eq=False, repr=False)
class CampusContent(GrowingContent):
    """A school and its town. Each field is a setting's file or table of that name, and a table is keyed by id.

    Rows stay as they were written. What they leave out is worked out here, so that it holds for an invented row too.
    """

    row_types = {"places": Place, "cast": Person, "items": Item, "clubs": ClubSheet, "jobs": Job, "skills": Ability}

    title: Text
    places: Mapping[str, Place]
    cast: Mapping[str, Person]
    items: Mapping[str, Item]
    categories: Mapping[str, Category]
    clubs: Mapping[str, ClubSheet]
    jobs: Mapping[str, Job]
    events: Mapping[str, Event]
    attributes: Mapping[str, Attribute]
    subjects: Mapping[str, Subject]
    skills: Mapping[str, Ability]
    calendar: SchoolYear
    climate: Climate
    schedule: Schedule
    start: Start
    currency: Money
    tuning: Tuning
    lore: Sequence[Lore]

    # The map

    @cached_property
    def home(self) -> str:
        """The id of the player's home. Anyone else who is there is in their own."""
        return next(place.id for place in self.places.values() if place.home)

    @cached_property
    def classroom(self) -> str:
        return next(place.id for place in self.places.values() if place.classroom)

    @cached_property
    def paths(self) -> Mapping[str, Mapping[str, int]]:
        return town_plan.joined_paths(self.places, self.classroom)

    def walks_from(self, start: str) -> Mapping[str, int]:
        """The minutes of the shortest walk to every place."""
        if start not in self._walks:
            self._walks[start] = distances(self.paths, {start: 0})
        return self._walks[start]

    @cached_property
    def _walks(self) -> dict[str, Mapping[str, int]]:
        """The walks found so far, by their start. A large map has many that are never asked for."""
        return {}

    @cached_property
    def positions(self) -> Mapping[str, tuple[float, float]]:
        if self.base is self:
            return town_plan.laid_out(self.places, self.walks_from(self.classroom))
        return town_plan.extended(self.base.positions, self.places)

    @cached_property
    def usual_haunts(self) -> Mapping[Period, Mapping[str, float]]:
        """Where those go who have no haunts of their own."""
        given = {period: weights for period, weights in self.base.schedule.usual.items() if weights}
        return town_plan.likely_haunts(self.base.places, self.home) | given

    # Shops and wages

    def price(self, item: Item) -> float:
        if item.price is not None:
            return total(item.price)
        return self.currency.meals(item.worth or self.categories[item.category].worth)

    def effects(self, item: Item) -> Mapping[str, int]:
        """What using it up adds to the player's numbers."""
        if item.effects or item.portion is None:
            return item.effects
        usual = self.categories[item.category].effects.items()
        return {key: int(amount * item.portion) or (amount > 0) - (amount < 0) for key, amount in usual}

    @cached_property
    def wares(self) -> Sequence[Item]:
        """The setting's items, and those of the story's that are on sale."""
        return [item for key, item in self.items.items() if key in self.base.items or item.sold_at]

    def wage(self, job: Job) -> float:
        """What a shift pays while the economy is as usual."""
        return self.currency.meals(self.tuning.usual_wage * job.hours) if job.pay is None else total(job.pay)

    def goods(self, place: str) -> list[Item]:
        """What is on sale at a place."""
        return [item for item in self.wares if _sells(self.places[place], item)]

    def shops(self, item: Item) -> list[Place]:
        """The places that sell a thing."""
        if item.id not in self.base.items:
            return [self.places[key] for key in item.sold_at]
        return [place for _, place in sorted(self.places.items()) if _sells(place, item)]

    def catch_all(self, *, worn: bool = False) -> Category:
        """The category of what fits no other. For what is worn it is one that can be, if any can."""
        return max(self.categories.values(), key=lambda each: (each.worn == worn, each.catch_all))

    # The player's numbers

    @cached_property
    def abilities(self) -> Mapping[str, Ability]:
        """The attributes, subjects and skills. No id is in two of them."""
        return {**self.attributes, **self.subjects, **self.skills}

    def word(self, key: str) -> Text:
        """The name of an ability, or of any other key of the state."""
        return self.abilities[key].name if key in self.abilities else word(key)

    # The year

    @cached_property
    def timetable(self) -> Mapping[int, Mapping[int, str]]:
        """The subject of each lesson, by the day of the week and then the hour."""
        hours, subjects = self.calendar.bells.lesson_hours, list(self.subjects)
        week = {}
        for nth, day in enumerate(self.calendar.days):
            given = self.calendar.timetable[nth] if nth < len(self.calendar.timetable) else []
            in_turn = [subjects[(nth * len(hours) + slot) % len(subjects)] for slot in range(len(hours))]
            week[day] = dict(zip(hours, [*given, *in_turn[len(given) :]], strict=False))
        return week

    @cached_property
    def exams(self) -> Sequence[Stretch]:
        """The calendar's exams, or else a week of them near the end of each term."""
        return self.calendar.exams or [_exams_of(term) for term in self.calendar.terms]

    @cached_property
    def festivals(self) -> Mapping[str, Event]:
        """The festivals by their day, such as `04-12`."""
        return {event.date: event for event in self.events.values() if event.type == "festival" and event.date}

    @cached_property
    def fixtures(self) -> Mapping[str, Sequence[Event | Stretch]]:
        """The festivals, terms, holidays and exams, by the day on which they begin."""
        found: dict[str, list[Event | Stretch]] = {day: [festival] for day, festival in self.festivals.items()}
        for stretch in (*self.calendar.terms, *self.calendar.holidays, *self.exams):
            found.setdefault(stretch.first, []).append(stretch)
        return found

    # The phone and the narrator

    @cached_property
    def group_chats(self) -> Mapping[str, tuple[Text, str]]:
        """The name and avatar of the class's chat and of each club's, by its key on the phone."""
        groups: list[ClubSheet | ClassChat] = [*self.clubs.values(), self.start.group]
        return {f"#{each.id}": (each.name, each.avatar) for each in groups}

    @cached_property
    def idle_posts(self) -> Sequence[tuple[str, Text]]:
        """The cast's own posts, each after its author's id. Everyone's first comes before anyone's second."""
        rounds = zip_longest(*([(person.id, text) for text in person.posts] for person in self.base.cast.values()))
        return [post for posts in rounds for post in posts if post]

    @cached_property
    def lore_entries(self) -> Mapping[Lang, Sequence[LoreEntry]]:
        """What the narrator needs only when it comes up, in each language. Keys work in either."""
        return {lang: [_lore_entry(each, lang) for each in self.lore] for lang in get_args(Lang)}


def _sells(place: Place, item: Item) -> bool:
    if item.id in place.sells:
        return True
    return place.id in item.sold_at if item.sold_at else item.category in place.sells


def day_in_a_leap_year(month_day: str) -> date:
    """Raises `ValueError` if no year has such a day."""
    return date.fromisoformat(f"{_LEAP_YEAR}-{month_day}")


def _exams_of(term: Stretch) -> Stretch:
    first, last = (f"{day_in_a_leap_year(term.last) - timedelta(days=days):%m-%d}" for days in _EXAMS_BEFORE_THE_END)
    return Stretch(name=tr("calendar.usual_exams"), first=first, last=last)


def _lore_entry(lore: Lore, lang: Lang) -> LoreEntry:
    text = lore.content.to(lang)
    return LoreEntry(title=lore.title, keys=lore.keys, content=text, sticky=_LORE_STICKS, prevent_recursion=True)
