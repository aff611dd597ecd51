"""The buttons that begin, advance, check and give up a project."""

import math
from typing import Annotated

from tallytale import (
    Button,
    Pick,
    Refused,
    Turn,
)
from tallytale.worlds.survival.content.sheets import Work
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import (
    Project,
)
from tallytale.worlds.survival.systems import camps, checks, clock, projects, whereabouts
from tallytale.worlds.survival.systems.base import (
    Deed,
    Entry,
    entries,
    key_in,
)
from tallytale.worlds.survival.words import tr

_UNKNOWN_HOURS = 10

AProject = Annotated[Entry, Pick(lambda game: entries(game.projects, game.content.works), tr("kinds.project"))]


def hours_for(game: Survival, project: str) -> float:
    """The hours of work that a whole project takes."""
    return work.hours if (work := game.content.works.called(project)) else _UNKNOWN_HOURS


class Begin(Deed):
    """Lay out a project here."""

    told_by = ("project",)

    work: Annotated[Work, Pick(lambda game: game.content.works.values(), tr("kinds.work"))]

    def do(self, game: Survival, turn: Turn) -> None:
        if key_in(game.projects, self.work.id, game.content.works):
            raise Refused(tr("refused.begun", name=self.work.name))
        projects.follow(game, turn, projects.start(game, turn, self.work.name.to(turn.lang)), self.work)


class Build(Deed):
    """Up to two hours on a project. Advancing by p% uses ceil(p/100 × total) of each material."""

    told_by = ("project", "built")

    project: AProject

    def do(self, game: Survival, turn: Turn) -> None:
        project, hours = _at(game, self.project), hours_for(game, self.project.id)
        if not (
            step := projects.advance(game, turn, self.project.id, min(math.ceil(200 / hours), 100 - project.progress))
        ):
            raise Refused(tr("refused.awaits_check", name=self.project.name))
        clock.spend(game, turn, math.ceil(step * hours * 60 / 100), "work")


class Inspect(Deed):
    """A project's final check, against 50, 70 or 90."""

    wire = Button(narrated=True)
    told_by = ("check",)

    project: AProject

    def do(self, game: Survival, turn: Turn) -> None:
        _at(game, self.project)
        outcome = projects.final_check(game, turn, self.project.id, whereabouts.company(game))
        clock.spend(game, turn, checks.taking(30, outcome), "work")


class Abandon(Deed):
    """Give up a project. What was put into it is lost."""

    told_by = ("did",)

    project: AProject

    def do(self, game: Survival, turn: Turn) -> None:
        del game.projects[self.project.id]


def _at(game: Survival, entry: Entry) -> Project:
    camps.require_here(game, entry.name, game.projects[entry.id].place)
    return game.projects[entry.id]


COMMANDS = (Begin, Build, Inspect, Abandon)
