"""The marks that the story gives for tests and coursework. The term's exams are marked in `exams.py`."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from tallytale import Act, Also, Command, Json, Module, Name, Turn, fold_name
from tallytale.worlds.campus.commands.loose_fields import Loose
from tallytale.worlds.campus.lessons import is_a_test
from tallytale.worlds.campus.state import Campus, Mark

_MOST_MARKS, _RETOLD_DAYS = 30, 7


class Marks(Command):
    """The player's mark in a test, as it was told: `78`, `17/20` or `B+`. The latest thirty are kept."""

    wire = Module(many=True)

    test: Annotated[Name, Also("subject", "name")]
    mark: Annotated[Loose, Field(min_length=1, max_length=40), Also("score", "grade")]

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught once a test has been planned or sat."""
        facts = (each.text for each in view.trackers.facts.values())
        return any(map(is_a_test, (*facts, *(plan.name for plan in view.calendar))))

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(cls.action, fold_name(str(written.get("test"))))

    def apply(self, game: Campus, turn: Turn) -> None:
        today = game.time.date()
        lately = (each for each in game.player.marks if (today - each.day).days < _RETOLD_DAYS)
        if any((fold_name(each.test), each.mark) == (fold_name(self.test), self.mark) for each in lately):
            # The story has only spoken of it again.
            return
        others = [each for each in game.player.marks if (each.day, each.test) != (today, self.test)]
        game.player.marks = [*others, Mark(day=today, test=self.test, mark=self.mark)][-_MOST_MARKS:]


COMMANDS = (Marks,)
