"""Results come out on the day after exams end, however the player spent them."""

from datetime import timedelta

from tallytale import Turn
from tallytale.worlds.campus.almanac import during
from tallytale.worlds.campus.state import Campus, Results


def give_results(game: Campus, turn: Turn) -> None:
    """Mark the exams if they ended yesterday. A mark is the subject, aptitude/5, some for attending, and luck."""
    player, today, exams, tuning = game.player, game.time.date(), game.content.exams, game.content.tuning
    yesterday = today - timedelta(days=1)
    if not during(exams, yesterday) or during(exams, today):
        return
    attending = min(player.attended // tuning.lessons_a_mark, tuning.most_for_attending)
    bonus, luck = game.aptitude // 5 + attending, range(-tuning.exam_luck, tuning.exam_luck + 1)
    marks = {
        subject: player.subjects.get(subject, 0) + bonus + turn.dice.choose(luck, "exam", today.isoformat(), subject)
        for subject in examined(game)
    }
    player.grades.append(Results(day=yesterday, marks={key: min(max(mark, 0), 100) for key, mark in marks.items()}))
    player.attended = 0


def examined(game: Campus) -> list[str]:
    return [subject.id for subject in game.content.subjects.values() if subject.examined]


def average(results: Results) -> int:
    return round(sum(results.marks.values()) / max(len(results.marks), 1))
