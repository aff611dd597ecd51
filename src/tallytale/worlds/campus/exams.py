"""Results come out on the day after exams end, however the player spent them."""

from datetime import timedelta

from tallytale import Turn
from tallytale.worlds.campus.almanac import during
from tallytale.worlds.campus.state import Campus, Results


def give_results(game: Campus, turn: Turn) -> None:
    """Mark the exams if they ended yesterday. A mark is the subject, a fifth of IQ, some for attending, and luck."""
    player, today, year, tuning = game.player, game.time.date(), game.content.calendar, game.content.tuning
    yesterday = today - timedelta(days=1)
    if not during(year.exams, yesterday) or during(year.exams, today):
        return
    attending = min(player.attended // tuning.lessons_a_mark, tuning.most_for_attending)
    bonus, luck = player.attributes.get("iq", 0) // 5 + attending, range(-tuning.exam_luck, tuning.exam_luck + 1)
    marks = {
        subject: player.subjects.get(subject, 0) + bonus + turn.dice.choose(luck, "exam", today.isoformat(), subject)
        for subject in year.examined
    }
    player.grades.append(Results(day=yesterday, marks={key: min(max(mark, 0), 100) for key, mark in marks.items()}))
    player.attended = 0


def average(results: Results) -> int:
    return round(sum(results.marks.values()) / max(len(results.marks), 1))
