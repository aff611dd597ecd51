"""Where the story departs from the timetable: a subject that it names, a lesson that it calls off, or a test."""

import re
from datetime import datetime, timedelta

from tallytale import Turn, fold_text, mentioned
from tallytale.worlds.campus import almanac
from tallytale.worlds.campus.state import EXAMS, PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_HOUR, _LONGEST_TEST, _LONGEST_TOLD = timedelta(hours=1), timedelta(hours=3), timedelta(days=1)
_TEST = re.compile(r"\b(?:test|quiz|exam|mock)s?\b|测[验试]|[小周]测|摸底|[月统补模]考|考试|听写")
_OFF = re.compile(r"\b(?:cancell?ed|called off|rained off|s[ia]ts? out)\b|改[成上为]?了?自习|取消|停课|上不成")
_CLAUSE = re.compile(r"[,.;!?，。；！？\n]")


def is_a_test(words: str) -> bool:
    return bool(_TEST.search(fold_text(words)))


def as_told(game: Campus, turn: Turn, end: datetime, what: str) -> dict[datetime, str]:
    """For each hour until `end` in which the story departs from the timetable, its subject, or nothing for none.

    A test that `what` names, or that the calendar has for the day, is among them and is noted as sat.
    """
    if end - game.time > _LONGEST_TOLD:
        return {}
    start, subjects = game.time.replace(minute=0), game.content.subjects.values()
    hours = (start + _HOUR * ahead for ahead in range(-((start - end) // _HOUR)))
    listed = {hour: key for hour in hours if (key := almanac.lesson(game.content, hour)) not in (None, EXAMS)}
    named = [each.id for each in mentioned(subjects, what)]
    if listed:
        named += _sit_tests(game, turn, what, is_long=end - game.time > _HOUR)
    story = fold_text(turn.retold(game))
    off = {each.id for part in _CLAUSE.split(story) if _OFF.search(part) for each in mentioned(subjects, part)}
    told = {hour: "" for hour, key in listed.items() if key in off}
    is_tested = named and is_a_test(what)
    if what and end - game.time <= (_LONGEST_TEST if is_tested else _HOUR) and len(set(named)) <= 1:
        # The whole step is the one thing that it names, such as an assembly or a double test.
        return dict.fromkeys(listed, next((key for key in named if key not in off), ""))
    spare = [hour for hour in reversed(listed) if listed[hour] not in named]
    missing = [key for key in dict.fromkeys(named) if key not in listed.values() and key not in off]
    return told | dict(zip(sorted(spare, key=lambda hour: hour not in told), missing, strict=False))


def _sit_tests(game: Campus, turn: Turn, what: str, *, is_long: bool) -> list[str]:
    """Note the tests that the player sits, and return their subjects. A planned one must come up in the story."""
    story = turn.retold(game)
    is_told = is_long and _TEST.search(fold_text(story))
    planned = [plan.name for plan in game.calendar if is_told and plan.date == game.time.date()]
    tests = " ".join(name for name in (what, *planned) if _TEST.search(fold_text(name)))
    subjects = mentioned(game.content.subjects.values(), tests)
    for subject in subjects:
        fact = tr("notes.sat_test", subject=subject.name, day=almanac.day_name(game.time.date()))
        TRACKING.keep_fact(game, turn, PLAYER, fact.to(turn.lang))
    return [subject.id for subject in subjects]
