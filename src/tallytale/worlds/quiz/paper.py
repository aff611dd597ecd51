"""A paper of 25 questions: choosing them and marking them."""

from random import Random
from typing import cast, get_args

from tallytale import Refused, Turn
from tallytale.worlds.quiz import guessing, minutes
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.questions.base import Generator, Question, Topic, generators
from tallytale.worlds.quiz.state import QUESTIONS, Letter, Mark, Quiz, Tally

_WEAK_WEIGHT = 3


def weight(tally: Tally) -> float:
    """How often a topic comes up: from 1 for one that is always right, to 4 for one that never is."""
    return 1 + _WEAK_WEIGHT * (tally.asked - tally.right + 1) / (tally.asked + 2)


def choose(game: Quiz, luck: Random) -> Generator:
    """A generator of the question's level that this paper has not used. Weak topics come up more."""
    level = minutes.reward_for(game.quiz_question_index or 1)
    fitting = [each for topic in get_args(Topic) for each in generators(topic) if each.level == level]
    fresh = [each for each in fitting if f"{each.topic}.{each.name}" not in game.paper]
    return luck.choices(fresh, [weight(game.topics.get(each.topic, Tally())) for each in fresh])[0]


def luck_for(game: Quiz, turn: Turn) -> Random:
    """The random source for a question. It comes from the save's seed, which no page is ever sent."""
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
    game.paper, game.mark, game.paper_id, game.paper_minutes = [], None, game.serial + 1, 0
    ask(game, turn)


def leave(game: Quiz) -> None:
    game.state, game.quiz_question_index, game.quiz_correct_option, game.question = "child_idle", None, None, None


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
    game.right_this_week += correct
    game.stats_last_quiz_date = turn.now.date().isoformat()
    if correct:
        guessing.reward(game, turn.now, mark)
    else:
        guessing.count_wrong(game, turn.now, _since(game.asked_at, turn))
    if index == QUESTIONS:
        guessing.judge_paper(game, turn.now, mark)
    game.paper_minutes += mark.minutes
    score = {"right": game.quiz_correct_count, "total": index}
    minutes.log_paper(
        game, turn.now, "paper" if index == QUESTIONS else "unfinished", **score, minutes=game.paper_minutes
    )
    if index < QUESTIONS:
        game.quiz_question_index = index + 1
        ask(game, turn)
    else:
        leave(game)
        game.notice = tr("notice.result", **score)


def _since(stamp: float, turn: Turn) -> float:
    """The seconds since a reading of the steady clock, or since the computer started if that was later."""
    return turn.host.steady - stamp if turn.host.steady >= stamp else turn.host.steady
