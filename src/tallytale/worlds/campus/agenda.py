"""Keeps the calendar and the promises in step, since a report often changes only one of the two."""

import re
from dataclasses import dataclass
from datetime import date

from tallytale import Turn, fold_text, key_terms
from tallytale.worlds.campus import almanac, picks
from tallytale.worlds.campus.dates import midnight
from tallytale.worlds.campus.loans import REPAYING
from tallytale.worlds.campus.newcomers import name_pattern
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus, Plan
from tallytale.worlds.campus.tracking import day_of, minutes_of
from tallytale.worlds.campus.words import tr

_DAY = 24 * 60
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_MOVED = re.compile(
    r"\b(?:postpon\w+|reschedul\w+|rearrang\w+|instead|put (?:\w+ ){0,3}(?:off|back)|can(?:no|['’])t (?:do|make)"
    r"|no good|(?:push|br(?:ing|ought))\w* (?:\w+ ){0,3}(?:back|forward)"
    rf"|(?:mov|chang|switch|shift|push)\w+ (?:[\w'’]+ ){{0,6}}to (?:the \d|\d|next|this|tomorrow|{_WEEKDAY}|\w+ \d)"
    rf"|make it (?:the \d|\d|next|tomorrow|{_WEEKDAY}))"
    r"|改[到在成为期天约]|推迟|推到|提前到|[延顺][期后延到]|挪[到去]|换[到成]"
)
# What says when a thing is, or only joins its words.
_FILLER = re.compile(
    rf"\d\d?:\d\d|\b(?:{_WEEKDAY}|tomorrow|go|going|due|day)\b|(?:周|星期)[一二三四五六日天]|明天|一起|[去和跟与陪在到的给]"
)


@dataclass(frozen=True)
class Matter:
    """What a plan or a promise is about."""

    people: frozenset[str]
    terms: frozenset[str]
    is_a_debt: bool

    @staticmethod
    def of(game: Campus, words: str, parties: tuple[str, ...] = (), owed: float | None = None) -> "Matter":
        text, people = fold_text(words), set(parties) - {"", PLAYER}
        for person in picks.npcs(game):
            text, count = re.subn(name_pattern(game, person), " ", text)
            people |= {person.key} if count else set()
        is_a_debt = bool(owed or REPAYING.search(fold_text(words)))
        return Matter(frozenset(people), frozenset(key_terms(_FILLER.sub(" ", text))), is_a_debt)

    def is_like(self, other: "Matter") -> bool:
        """Whether both are one matter: they name no different people, and are debts or share most of their words."""
        has_the_same_people = bool(self.people & other.people)
        if self.people and other.people and not has_the_same_people:
            return False
        if self.is_a_debt and other.is_a_debt:
            return True
        shared, fewest = len(self.terms & other.terms), min(len(self.terms), len(other.terms))
        return bool(shared) and 2 * shared + (has_the_same_people and shared > 1) > fewest


def matter_of(game: Campus, number: str) -> Matter:
    promise = game.trackers.promises[number]
    return Matter.of(game, promise.what, (promise.by, promise.to), promise.owed)


def plans_for(game: Campus, matter: Matter, day: date | None) -> list[Plan]:
    """The plans that are a promise's own: those like it on its day, or for a debt with no day on any."""
    dated = [plan for plan in game.calendar if plan.date == day or (day is None and matter.is_a_debt)]
    return [plan for plan in dated if Matter.of(game, plan.name).is_like(matter)]


def keep_in_step(game: Campus, turn: Turn) -> None:
    """Take off the calendar what the turn has settled, and leave what it has moved only on its new day."""
    _follow_promises(game, turn)
    if turn.passages:
        story = fold_text("\n".join((turn.words, turn.retold(game))))
        for day, name in CampusScratch.of(turn).planned:
            _follow_plan(game, turn, Plan(date=day, name=name), is_moved=bool(_MOVED.search(story)))


def _follow_promises(game: Campus, turn: Turn) -> None:
    before: Campus = turn.began
    for number, old in before.trackers.promises.items():
        new = game.trackers.promises.get(number)
        if new is None or not old.is_open or (new.is_open and (new.due in (old.due, None) or old.due is None)):
            continue
        if new.is_open and new.every:
            continue
        matter = matter_of(before, number)
        for plan in _not_told_again(turn, plans_for(before, matter, None if old.due is None else day_of(old.due))):
            if plan not in game.calendar:
                continue
            game.calendar.remove(plan)
            if new.is_open and new.due is not None and not plans_for(game, matter, day_of(new.due)):
                game.calendar.append(Plan(date=day_of(new.due), name=_at(plan.name, old.at, new.at)))


def _follow_plan(game: Campus, turn: Turn, plan: Plan, *, is_moved: bool) -> None:
    """Have a plan that the story moves replace the one like it, and take its promise along."""
    before: Campus = turn.began
    if plan in before.calendar:
        return
    matter, today = Matter.of(game, plan.name), before.time.date()
    coming = _not_told_again(turn, [each for each in before.calendar if each.date >= today])
    earlier = [each for each in coming if Matter.of(game, each.name).is_like(matter)]
    left = [each for each in earlier if each not in game.calendar]
    if not left and len(earlier) == 1 and is_moved:
        game.calendar.remove(earlier[0])
        left = earlier
    elif not left and earlier and earlier[0].date != plan.date:
        turn.note(tr("notes.also_planned", name=earlier[0].name, day=almanac.day_name(earlier[0].date)))
    promises = [
        promise
        for number, promise in game.trackers.promises.items()
        if promise.is_open and not promise.every and promise == before.trackers.promises.get(number)
        if promise.due is not None and matter_of(game, number).is_like(matter)
        if day_of(promise.due) in [each.date for each in left] or (is_moved and not earlier)
    ]
    if len(promises) == 1:
        promises[0].due, promises[0].status = minutes_of(midnight(plan.date)) + _DAY - 1, "open"


def _not_told_again(turn: Turn, plans: list[Plan]) -> list[Plan]:
    return [plan for plan in plans if (plan.date, plan.name) not in CampusScratch.of(turn).planned]


def _at(name: str, old: str, new: str) -> str:
    """A plan's name, with its promise's new time of day in place of the old."""
    return name.replace(old, new) if old and new else name
