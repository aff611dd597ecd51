"""The figures on the pages of campus, the group chat and the quiz are the code's."""

from pathlib import Path
from typing import get_args

import pytest
from support.internals import session_of

from tallytale.worlds.campus.world import INVENTING
from tallytale.worlds.groupchat import state as group
from tallytale.worlds.quiz import guessing
from tallytale.worlds.quiz.questions.base import Topic, generators


def page(name):
    return (Path(__file__).parents[2] / "docs" / f"{name}.md").read_text("utf-8").replace("−", "-")


@pytest.mark.parametrize("setting", ["tianhua", "tern_bay"])
def test_what_a_school_has(engine, setting):
    session = session_of(engine.new_game("campus", setup={"setting": setting}))
    content = session.view(session.tree.save().head).content
    tables = {"people": "cast"} | {name: name for name in ("places", "clubs", "jobs", "items", "events")}
    assert ", ".join(f"{len(getattr(content, table))} {word}" for word, table in tables.items()) in page("campus")


def test_the_caps_on_inventions():
    rows = {line.split("`")[1]: line for line in page("campus").splitlines() if line.startswith("| `")}
    words = {"cast": "person", "places": "place", "items": "item", "skills": "skill", "clubs": "club", "jobs": "job"}
    for kind in INVENTING.inventables:
        assert rows[words[kind.table]].endswith(f"| {kind.cap} |")


def test_a_groups_limits():
    for words in (f"Up to {group.MOST_MEMBERS} of", f"up to {group.MOST_REPLIES} |", f"up to {group.WIDEST_WINDOW} |"):
        assert words in page("groupchat")


def test_the_quiz():
    for words in (
        f"There are {sum(len(generators(topic)) for topic in get_args(Topic))} generators",
        f"between {guessing.FLOOR} and {guessing.SURE}",
        f"| +{guessing.RIGHT}.",
        f"{guessing.WRONG}, or {guessing.HASTY_WRONG} within {guessing.HASTY_SECONDS} seconds",
        f"falls to {guessing.PAUSE}; a paper ends with {guessing.CHANCE_IN_A_PAPER} right or fewer",
        f"within {guessing.QUICK_SECONDS} seconds",
    ):
        assert words in page("quiz")
