"""Results come out on the day after exams end, however the player spent them."""

from datetime import date, timedelta

from tallytale import Turn
from tallytale.worlds.campus.almanac import during
from tallytale.worlds.campus.data import YEAR
from tallytale.worlds.campus.state import Player, Results

_LUCK = dict.fromkeys(range(-5, 6), 1)
_LESSONS_A_MARK, _MOST_FOR_ATTENDING = 5, 15


def give_results(player: Player, today: date, turn: Turn) -> None:
    """A mark is the subject, a fifth of IQ, one for every five lessons attended up to 15, and up to 5 either way."""
    yesterday = today - timedelta(days=1)
    if not during(YEAR.exams, yesterday) or during(YEAR.exams, today):
        return
    bonus = player.attributes.get("iq", 0) // 5 + min(player.attended // _LESSONS_A_MARK, _MOST_FOR_ATTENDING)
    marks = {
        subject: player.subjects.get(subject, 0) + bonus + turn.dice.draw(_LUCK, "exam", today.isoformat(), subject)
        for subject in YEAR.examined
    }
    player.grades.append(Results(day=yesterday, marks={key: min(max(mark, 0), 100) for key, mark in marks.items()}))
    player.attended = 0


def average(results: Results) -> int:
    return round(sum(results.marks.values()) / max(len(results.marks), 1))
