"""What a generator gives, and how that becomes a question with four options."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from importlib import import_module
from random import Random
from typing import Any, Literal, get_args

from tallytale import State, Text
from tallytale.worlds.quiz.data import tr

Topic = Literal["arithmetic", "ratio", "number_theory", "counting", "probability", "algebra", "geometry", "data"]
Level = Literal[1, 2, 3]
Value = int | Fraction
LETTERS = "ABCD"


def tex(value: Value) -> str:
    whole = Fraction(value)
    if whole.denominator == 1:
        return str(whole.numerator)
    return rf"{'-' * (whole < 0)}\frac{{{abs(whole.numerator)}}}{{{whole.denominator}}}"


def decimal(value: Value) -> str:
    return f"{float(value):.4f}".rstrip("0").rstrip(".")


def percent(value: Value) -> str:
    return rf"{decimal(value)}\%"


@dataclass(frozen=True)
class Problem:
    """A question's numbers, its answer and its likely mistakes.

    `given` is all that the question says, and `working` what else its solution shows. Each fills `{name}`.

    `mistakes` are what real slips lead to. `show` writes an option in TeX, and `figure` is an SVG.
    """

    given: Mapping[str, Any]
    answer: Value
    mistakes: Sequence[Value]
    working: Mapping[str, Any] = field(default_factory=dict)
    show: Callable[[Value], str] = tex
    figure: str = ""


class Question(State):
    """A question as it is shown. `options` are in the order of the letters."""

    topic: Topic
    ask: Text
    options: list[str]
    hint: Text
    solution: Text
    figure: str = ""
    described: Text | None = None
    """What the figure shows, for those who cannot see it."""
    axes: tuple[Text, Text] | None = None
    """A chart's titles: across, and up."""


@dataclass(frozen=True)
class Generator:
    name: str
    topic: Topic
    level: Level
    draw: Callable[[Random], Problem]

    def problem(self, luck: Random) -> tuple[Problem, list[Value]]:
        """A problem, with three of its mistakes. Numbers for which too few differ are drawn again."""
        while True:
            problem = self.draw(luck)
            wrong = {problem.show(each): each for each in problem.mistakes}
            wrong.pop(problem.show(problem.answer), None)
            if len(wrong) >= len(LETTERS) - 1:
                return problem, _around(problem.answer, list(wrong.values()), luck)

    def question(self, luck: Random, letter: str = "") -> tuple[Question, str]:
        """A question and its right letter, which is `letter` if that is given."""
        problem, options = self.problem(luck)
        letter = letter or luck.choice(LETTERS)
        options.insert(LETTERS.index(letter), problem.answer)
        given = {name: tex(value) if isinstance(value, Fraction) else value for name, value in problem.given.items()}
        working = {
            name: tex(value) if isinstance(value, Fraction) else value for name, value in problem.working.items()
        }
        key = f"{self.topic}.{self.name}"
        across, up = tr.get(f"{key}.across"), tr.get(f"{key}.up")
        question = Question(
            topic=self.topic,
            ask=tr(f"{key}.ask", **given),
            options=[rf"\({problem.show(each)}\)" for each in options],
            hint=tr(f"{key}.hint"),
            solution=tr(f"{key}.solution", **given, **working, answer=problem.show(problem.answer)),
            figure=problem.figure,
            described=tr.get(f"{key}.figure", **given),
            axes=(across, up) if across and up else None,
        )
        return question, letter


def _around(answer: Value, wrong: list[Value], luck: Random) -> list[Value]:
    """Three wrong options.

    As often as it can, the answer is the smallest or the largest: otherwise to pick a middle option would pay.
    """
    below, above = [each for each in wrong if each < answer], [each for each in wrong if each > answer]
    possible = [count for count in range(4) if count <= len(below) and 3 - count <= len(above)]
    count = luck.choices(possible, [2 if count in (0, 3) else 1 for count in possible])[0]
    chosen = luck.sample(below, count) + luck.sample(above, 3 - count)
    return luck.sample(chosen, len(chosen))


def level(number: Level) -> Callable[[Callable[[Random], Problem]], Generator]:
    """Marks a generator. Level 1 is like AMC 8's problems 1 to 8, level 2 like 9 to 20, and level 3 like 21 to 25."""

    def mark(draw: Callable[[Random], Problem]) -> Generator:
        topic = next(each for each in get_args(Topic) if draw.__module__.endswith(f".{each}"))
        return Generator(draw.__name__, topic, number, draw)

    return mark


def generators(topic: Topic) -> list[Generator]:
    members = vars(import_module(f"{__package__}.{topic}")).values()
    return [each for each in members if isinstance(each, Generator)]
