"""Questions that a model writes, if the parent allows it. One is used only if a second, blind solution agrees."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from tallytale import ModelError, Models, Refused, Section, Shape, Text, Turn, fold_text
from tallytale.worlds.quiz import ledger, minutes, paper
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.questions.base import LETTERS, Question, Topic
from tallytale.worlds.quiz.state import Letter, Quiz
from tallytale.worlds.quiz.tutor import bracketed

EVERY = 5
SETTER, SOLVER = "setter", "solver"
Words = Annotated[str, Field(min_length=1, max_length=900), AfterValidator(bracketed)]
Option = Annotated[
    str, Field(min_length=1, max_length=60), BeforeValidator(lambda given: bracketed(str(given).strip()))
]


class Written(Shape):
    question: Words
    hint: Words
    solution: Words
    options: Annotated[list[Option], Field(min_length=4, max_length=4)]
    answer: Letter


class Solved(Shape):
    working: str = ""
    answer: Letter


def offer_a_question(game: Quiz, turn: Turn, models: Models) -> None:
    """Have a model set every fifth question.

    Whatever goes wrong, the generated one stands, and the parent's log says why.
    """
    index, standing = game.quiz_question_index, game.question
    if not (game.rules.model_questions and index and standing and index % EVERY == 0):
        return
    try:
        _write(game, turn, models, standing.topic, minutes.reward_for(index))
    except (ModelError, Refused) as error:
        with ledger.opened(game, turn):
            text = tr("audit.not_written", reason=error.text)
            game.audit = [each for each in game.audit if each.text != text]
            minutes.log(game, turn.now, "not_written", reason=error.text)


def _write(game: Quiz, turn: Turn, models: Models, topic: Topic, level: int) -> None:
    """Have a model write a question. Raises `ModelError` or `Refused`. A small model is never asked."""
    serial = game.serial
    if models.reach(SETTER).compact or models.reach(SOLVER).compact:
        raise Refused(tr("refused.small_model"))
    models.report(tr("status.writing"))
    wanted = tr("prompt.wanted", topic=tr(f"topic.{topic}"), level=level)
    written = models.ask(SETTER, [Section("rules", tr("prompts.setter"))], wanted.to(turn.lang), Written)
    options = paper.luck_for(game, turn).sample(written.options, len(LETTERS))
    right = LETTERS[options.index(written.options[LETTERS.index(written.answer)])]
    listed = "\n".join(
        (written.question, *(f"{letter}. {each}" for letter, each in zip(LETTERS, options, strict=True)))
    )
    if len(set(map(fold_text, options))) < len(LETTERS):
        raise Refused(tr("refused.unchecked"))
    if models.ask(SOLVER, [Section("rules", tr("prompts.solver"))], listed, Solved).answer != right:
        raise Refused(tr("refused.unchecked"))
    texts = {name: Text.of(getattr(written, name)) for name in ("hint", "solution")}
    with ledger.opened(game, turn):
        if game.serial == serial and game.state == "child_quiz":
            paper.put(game, turn, Question(topic=topic, ask=Text.of(written.question), options=options, **texts), right)
            minutes.log(game, turn.now, "written", text=written.question[:200])
