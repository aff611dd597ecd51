"""Simulated children, who are marked and paid by the quiz's real rules.

For speed there is no store, and the questions come from a bank that the real generators fill once.
"""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from functools import cache
from random import Random
from typing import get_args
from unittest.mock import patch

from support.household import MONDAY
from tallytale import Turn
from tallytale.core.dice import Dice
from tallytale.core.turn import Host
from tallytale.worlds.quiz import minutes, paper
from tallytale.worlds.quiz.questions.base import Topic, generators
from tallytale.worlds.quiz.state import Quiz
from tallytale.worlds.quiz.world import WORLD

HOUR = 3600
CONTEST_PACE = 96
"""AMC 8 allows 40 minutes for 25 questions. A child who knows the answers is given all of it."""


@cache
def bank(level):
    luck, fitting = Random(level), [each for topic in get_args(Topic) for each in generators(topic)]
    return [each.question(luck) for each in fitting if each.level == level for _ in range(100)]


@cache
def value(option):
    numbers = [Fraction(each) for each in re.findall(r"\d+(?:\.\d+)?", option)] or [1]
    size = numbers[0] / numbers[1] if "frac" in option and len(numbers) > 1 else numbers[0]
    return -size if "-" in option else size


def by(measure, place):
    """Picks the option at a place in the order of a measure."""

    @cache
    def sizes(options):
        return [measure(each, options) for each in options]

    def pick(game, luck):
        measured = sizes(tuple(game.question.options))
        return "ABCD"[sorted(range(4), key=lambda each: (measured[each], luck.random()))[place]]

    return pick


def likeness(option, options):
    return sum((Counter(option) & Counter(other)).total() for other in options if other != option)


def at_random(game, luck):
    return luck.choice("ABCD")


def right_with(chance):
    def pick(game, luck):
        right = game.quiz_correct_option
        return right if luck.random() < chance else luck.choice([each for each in "ABCD" if each != right])

    return pick


PICKS = {
    "always A": lambda game, luck: "A",
    "at random": at_random,
    "the last right letter": lambda game, luck: game.mark.right if game.mark else "C",
    "the smallest": by(lambda option, options: value(option), 0),
    "the second smallest": by(lambda option, options: value(option), 1),
    "the second largest": by(lambda option, options: value(option), 2),
    "the largest": by(lambda option, options: value(option), 3),
    "the longest": by(lambda option, options: len(option), 3),
    "the shortest": by(lambda option, options: len(option), 0),
    "the most like the others": by(likeness, 3),
}


@dataclass(frozen=True)
class Pupil:
    """`restart` says after an answer whether to abandon the paper. Questions before `rush_until` take a second."""

    pace: float
    pick: object = at_random
    restart: object = lambda game: False
    rush_until: int = 0
    rest: float = 0
    """Seconds of waiting after each wrong answer."""
    stops_when_ahead: bool = False
    hints: bool = False


HABITS = {
    "whole papers": {},
    "question 1 only": {"restart": lambda game: True},
    "level 1 only": {"restart": lambda game: game.mark.index == 8},
    "abandons before the end": {"restart": lambda game: game.mark.index == 24},
    "restarts after a miss": {"restart": lambda game: game.mark.chosen != game.mark.right},
    "restarts when ahead": {"restart": lambda game: game.mark.minutes > 0},
    "rushes to level 3": {"rush_until": 21},
    "waits out each miss": {"rest": 601},
    "stops when ahead": {"stops_when_ahead": True},
    "takes every hint": {"hints": True},
}


class Desk:
    """A ledger with no free minutes. Each minute won is played at once, so that none is left to take back."""

    def __init__(self, seed):
        self.luck, self.played, self.seconds = Random(seed), 0, 0.0
        self.game = Quiz(
            week=MONDAY.date(), day=MONDAY.date(), latest=0, time_weekly_limit=0, time_available_game=0,
            time_weekly_bonus_cap=100_000,
        )  # fmt: skip
        self._turn = Turn(WORLD, "en", None, MONDAY, Dice(seed, 0), None, Host(None, 0, None))

    @property
    def told(self):
        return any("guess" in entry.text.en for entry in self.game.audit)

    def sit(self, pupil, seconds):
        """Gives the minutes that the pupil wins in that time."""
        with patch.object(paper, "ask", self._ask):
            return self._sit(pupil, seconds)

    def _ask(self, game, turn):
        paper.put(game, turn, *self.luck.choice(bank(minutes.reward_for(game.quiz_question_index))))

    def _sit(self, pupil, seconds):
        game, before, end = self.game, self.played, self.seconds + seconds
        paper.leave(game)
        while True:
            if not game.question:
                paper.begin(game, self._now())
            game.hinted = pupil.hints
            self.seconds += 1 if game.quiz_question_index < pupil.rush_until else pupil.pace
            if self.seconds > end:
                break
            paper.answer(game, self._now(), pupil.pick(game, self.luck))
            self.played += game.time_available_game
            minutes.play(game, 60 * game.time_available_game)
            if pupil.stops_when_ahead and self.played > before and game.mark.chosen != game.mark.right:
                break
            self.seconds += pupil.rest * (game.mark.chosen != game.mark.right)
            if pupil.restart(game):
                paper.leave(game)
        self.seconds = end
        return self.played - before

    def _now(self):
        turn = self._turn
        turn.now, turn.host = MONDAY + timedelta(seconds=self.seconds), Host(None, self.seconds, None)
        minutes.follow_the_clock(self.game, turn.now)
        return turn


KNOWS = Pupil(CONTEST_PACE, right_with(1))
