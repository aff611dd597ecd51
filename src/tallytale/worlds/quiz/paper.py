"""A paper of 25 questions: choosing them, marking them, and making sure that guessing does not pay."""

from random import Random
from typing import cast, get_args

from tallytale import Refused, Turn
from tallytale.worlds.quiz import minutes
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.questions.base import Generator, Question, Topic, generators
from tallytale.worlds.quiz.state import QUESTIONS, Letter, Mark, Quiz, Tally

QUICK_SECONDS = 8
STRIKES = 3
PAUSE_SECONDS = 10 * 60
_WEAK_WEIGHT = 3


def weight(tally: Tally) -> float:
    """From 1 for a topic that is always right, to 4 for one that never is."""
    return 1 + _WEAK_WEIGHT * (tally.asked - tally.right + 1) / (tally.asked + 2)


def choose(game: Quiz, luck: Random) -> Generator:
    """Of the question's level, and not yet in this paper. Weak topics come up more."""
    level = minutes.reward_for(game.quiz_question_index or 1)
    fitting = [each for topic in get_args(Topic) for each in generators(topic) if each.level == level]
    fresh = [each for each in fitting if f"{each.topic}.{each.name}" not in game.paper]
    return luck.choices(fresh, [weight(game.topics.get(each.topic, Tally())) for each in fresh])[0]


def luck_for(game: Quiz, turn: Turn) -> Random:
    """From the save's seed, which no page is ever sent."""
    return Random(bytes(turn.dice.choose(range(256), game.serial, place) for place in range(8)))


def ask(game: Quiz, turn: Turn, letter: str = "") -> None:
    luck = luck_for(game, turn)
    generator = choose(game, luck)
    game.paper.append(f"{generator.topic}.{generator.name}")
    put(game, turn, *generator.question(luck, letter))


def put(game: Quiz, turn: Turn, question: Question, letter: str) -> None:
    game.question, game.quiz_correct_option = question, cast(Letter, letter)
    game.serial, game.asked_at, game.hinted = game.serial + 1, turn.host.steady, False


def begin(game: Quiz, turn: Turn) -> None:
    game.state, game.quiz_question_index, game.quiz_correct_count = "child_quiz", 1, 0
    game.paper, game.mark = [], None
    ask(game, turn)


def leave(game: Quiz) -> None:
    game.state, game.quiz_question_index, game.quiz_correct_option, game.question = "child_idle", None, None, None


def is_paused(game: Quiz, turn: Turn) -> bool:
    since = game.guessing.paused_at
    return since is not None and _since(since, turn) < PAUSE_SECONDS


def answer(game: Quiz, turn: Turn, chosen: Letter) -> None:
    question, index, right = game.question, game.quiz_question_index, game.quiz_correct_option
    if question is None or index is None or right is None:
        raise Refused(tr("refused.not_now"))
    mark = game.mark = Mark(index=index, question=question, chosen=chosen, right=right)
    tally, correct = game.topics.setdefault(question.topic, Tally()), chosen == right
    tally.asked, tally.right = tally.asked + 1, tally.right + correct
    game.quiz_correct_count += correct
    game.stats_total_questions_answered += 1
    game.stats_total_correct_answers += correct
    game.stats_last_quiz_date = turn.now.date().isoformat()
    if correct and not is_paused(game, turn):
        mark.minutes = minutes.reward_for(index)
        mark.waiting = minutes.earn(game, mark.minutes)
        game.stats_total_game_time_earned += mark.minutes
    _watch_for_guessing(game, turn, mark)
    if index < QUESTIONS:
        game.quiz_question_index = index + 1
        ask(game, turn)
        return
    leave(game)
    game.notice = tr("notice.result", right=game.quiz_correct_count, total=QUESTIONS)
    minutes.log(game, turn.now, "paper", right=game.quiz_correct_count, total=QUESTIONS)


def _since(stamp: float, turn: Turn) -> float:
    """If the computer has started again, from then."""
    return turn.host.steady - stamp if turn.host.steady >= stamp else turn.host.steady


def _watch_for_guessing(game: Quiz, turn: Turn, mark: Mark) -> None:
    """A quick wrong answer is a strike, and any right one takes a strike off. Three pause rewards.

    What lucky guesses won meanwhile is taken back, and more quick answers keep the pause going.
    """
    guessing, quick = game.guessing, _since(game.asked_at, turn) < QUICK_SECONDS
    if is_paused(game, turn):
        guessing.paused_at = turn.host.steady if quick else guessing.paused_at
    elif mark.chosen == mark.right:
        guessing.strikes = max(guessing.strikes - 1, 0)
        guessing.winnings = guessing.winnings + mark.minutes if quick and guessing.suspect else 0
        guessing.suspect &= quick
    elif quick:
        guessing.strikes, guessing.suspect = guessing.strikes + 1, True
        if guessing.strikes >= STRIKES:
            minutes.take_back(game, guessing.winnings)
            guessing.strikes, guessing.winnings, guessing.paused_at = STRIKES - 1, 0, turn.host.steady
            minutes.log(game, turn.now, "guessing")
