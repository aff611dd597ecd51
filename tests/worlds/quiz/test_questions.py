"""Each generator's answer against a solution that shares no code with it, and sees only what the question gives."""

import re
from collections import Counter
from importlib import import_module
from random import Random
from typing import get_args
from xml.etree import ElementTree

import pytest

from tallytale.panels import plain_maths
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.questions.base import LETTERS, Topic, generators

ALL = [pytest.param(each, id=f"{topic}.{each.name}") for topic in get_args(Topic) for each in generators(topic)]


@pytest.mark.parametrize("generator", ALL)
def test_a_thousand_seeds(generator):
    solve = getattr(import_module(f"support.solutions.{generator.topic}"), generator.name)
    letters, solved, ranks = Counter(), {}, Counter()
    for seed in range(1000):
        (problem, wrong), (question, letter) = generator.problem(Random(seed)), generator.question(Random(seed))
        if (key := repr(problem.given)) not in solved:
            solved[key] = solve(**problem.given)
        assert question.options[LETTERS.index(letter)] == rf"\({problem.show(solved[key])}\)", problem.given
        assert (solved[key], len(set(question.options)), len({solved[key], *wrong})) == (problem.answer, 4, 4)
        letters[letter] += 1
        ranks[sum(each < problem.answer for each in wrong)] += 1
    assert 190 < min(letters[letter] for letter in LETTERS) <= max(letters.values()) < 310
    # Neither learning a few by heart nor always picking, say, the second largest must pay.
    assert len(solved) >= 20
    assert max(ranks.values()) < 700, ranks


@pytest.mark.parametrize("generator", ALL)
def test_its_words_and_figure_are_whole(generator):
    for seed in range(40):
        question, problem = generator.question(Random(seed))[0], generator.problem(Random(seed))[0]
        texts = [each for text in (question.ask, question.hint, question.solution) for each in (text.en, text.zh)]
        assert [text for text in map(plain_maths, (*texts, *question.options)) if re.search(r"[\\{}]", text)] == []
        assert bool(question.figure) == bool(question.described)
        if question.figure:
            assert ElementTree.fromstring(question.figure).get("viewBox")
    told = [tr.get(f"{generator.topic}.{generator.name}.{part}") for part in ("ask", "figure")]
    assert [name for name in problem.given if not any(f"{{{name}}}" in text.zh for text in told if text)] == []


def test_the_size_of_an_option_says_little():
    drawn = [
        each.problem(Random(seed)) for topic in get_args(Topic) for each in generators(topic) for seed in range(100)
    ]
    ranks = Counter(sum(each < problem.answer for each in wrong) for problem, wrong in drawn)
    assert max(ranks.values()) < 0.32 * len(drawn), ranks
