"""Paying for knowledge and not for luck.

A running `lead` over chance rises with each right answer and falls with each wrong one. With a quarter right it sinks,
and with half right it climbs. It is carried across papers and weeks and no waiting mends it, so pace, starting again
and stopping when ahead change nothing. Minutes are the child's for good when it reaches `SURE`. Until then, only a few
are paid in advance and the rest are set aside.
"""

from datetime import datetime
from math import ceil

from tallytale.worlds.quiz import minutes
from tallytale.worlds.quiz.state import QUESTIONS, Guessing, Mark, Quiz

RIGHT, WRONG, HASTY_WRONG = 5, -3, -4
"""What an answer does to the lead. It holds level at 3 right in 8, or at 4 in 9 when the wrong ones are hasty."""
SURE, PAUSE, FLOOR = 25, -20, -45
_ADVANCES_AFTER_SURE = 3
"""The count of advances starts again from here, so that a lead which is already paid for covers only two more."""
HASTY_SECONDS, QUICK_SECONDS = 20, 8
STRIKES = 3
HALF_A_PAPER, CHANCE_IN_A_PAPER = QUESTIONS // 2, 8


def right_answers_needed(guessing: Guessing) -> int:
    """How many right answers in a row would end a pause, or else release what is set aside."""
    return max(ceil(((0 if guessing.paused else SURE) - guessing.lead) / RIGHT), 1)


def reward(game: Quiz, now: datetime, mark: Mark) -> None:
    """Pays for a right answer or sets its minutes aside, and says which in `mark`."""
    guessing, worth = game.guessing, minutes.reward_for(mark.index)
    guessing.lead, guessing.strikes = min(guessing.lead + RIGHT, SURE), max(guessing.strikes - 1, 0)
    if guessing.paused and guessing.lead >= 0:
        guessing.paused = False
        minutes.log(game, now, "resumed")
    # Each advance after the first needs one more right answer's worth of lead.
    is_covered = guessing.advances * RIGHT <= max(guessing.lead, 0)
    if guessing.lead == SURE or (is_covered and not guessing.paused):
        guessing.advances, guessing.advanced = guessing.advances + 1, guessing.advanced + worth
        _pay(game, mark, worth)
    else:
        guessing.set_aside += worth
    if guessing.lead == SURE:
        _settle(game, mark)


def count_wrong(game: Quiz, now: datetime, seconds: float) -> None:
    """Count a wrong answer.

    A quick wrong answer is also a strike, and three strikes pause rewards however good the lead was.
    """
    guessing = game.guessing
    guessing.lead = max(guessing.lead + (HASTY_WRONG if seconds < HASTY_SECONDS else WRONG), FLOOR)
    guessing.strikes += seconds < QUICK_SECONDS
    if guessing.strikes >= STRIKES:
        guessing.strikes = STRIKES - 1
        _pause(game, now, "guessing")
    elif guessing.lead <= PAUSE:
        _pause(game, now, "chance")
    if guessing.lead == FLOOR:
        guessing.set_aside = 0


def judge_paper(game: Quiz, now: datetime, mark: Mark) -> None:
    """Weigh a finished paper: half right releases what is set aside, and chance's score pauses rewards."""
    if game.quiz_correct_count >= HALF_A_PAPER and game.guessing.lead > 0:
        _settle(game, mark)
    elif game.quiz_correct_count <= CHANCE_IN_A_PAPER and game.guessing.lead < 0:
        _pause(game, now, "chance")


def _pay(game: Quiz, mark: Mark, amount: int) -> None:
    mark.minutes += amount
    mark.waiting += minutes.earn(game, amount)
    game.stats_total_game_time_earned += amount


def _settle(game: Quiz, mark: Mark) -> None:
    guessing = game.guessing
    mark.released += guessing.set_aside
    _pay(game, mark, guessing.set_aside)
    guessing.set_aside, guessing.advanced, guessing.advances = 0, 0, _ADVANCES_AFTER_SURE


def _pause(game: Quiz, now: datetime, why: str) -> None:
    """Pause rewards.

    Advances join what is set aside, so a child who was only unlucky gets them again. The parent hears once a day.
    """
    guessing, today = game.guessing, now.date()
    taken = minutes.take_back(game, guessing.advanced)
    if not guessing.paused or guessing.last_seen != today:
        minutes.log(game, now, why, minutes=taken)
    guessing.lead, guessing.paused, guessing.last_seen = min(guessing.lead, PAUSE), True, today
    guessing.set_aside, guessing.advances, guessing.advanced = guessing.set_aside + taken, 0, 0
