"""Work that the player gives a companion. She stays at it while the player goes elsewhere."""

import math
from typing import Any, Literal

from tallytale import Name, Refused, Text, Turn, resolve
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Companion, Job
from tallytale.worlds.survival.systems import (
    camps,
    checks,
    items,
    project_buttons,
    projects,
    quest_goals,
    travel,
)
from tallytale.worlds.survival.systems.base import ACompanion, Deed, Hour, between, keyed
from tallytale.worlds.survival.words import tr

SHIFT_HOURS = 4


def worded(game: Survival, job: Job) -> Text:
    return tr(f"job.{job.deed}", thing=game.content.shown(job.thing))


def can_build(game: Survival, key: str) -> bool:
    """Whether a project has work left, and the materials for the next of it."""
    project = game.projects.get(key)
    return bool(project and project.progress < 100 and projects.affordable(game, project, 1))


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    """Give each companion an hour at her job. What she does in the story's sight is the story's to tell."""
    for name, companion in game.companions.items():
        job = companion.job
        if not job or hour.doing(name) != "work" or not camps.is_here(game, job.place, companion):
            continue
        job.hours -= 1
        is_the_storys = hour.told and _is_in_the_story(game, turn, name)
        if job.deed == "gather" and not is_the_storys:
            _gather(game, turn, companion, job, (name, hour.number))
        elif job.deed == "build" and not is_the_storys and can_build(game, job.thing):
            projects.advance(game, turn, job.thing, math.ceil(100 / project_buttons.hours_for(game, job.thing)))
        if job.hours <= 0 or (job.deed == "build" and not can_build(game, job.thing)):
            turn.announce(tr("job.done", name=name, job=worded(game, job)))
            companion.job, companion.doing = None, "idle"


def _is_in_the_story(game: Survival, turn: Turn, name: str) -> bool:
    """Whether the story has booked any work of a companion's in this turn."""
    scratch, job = SurvivalScratch.of(turn), game.companions[name].job
    if job and job.deed == "build":
        return job.thing in (*scratch.built, *dict(scratch.staged))
    return any(who == name for who, _, _ in scratch.delivered)


def _gather(game: Survival, turn: Turn, companion: Companion, job: Job, key: tuple[str, int]) -> None:
    """An hour's gathering, with the same check and haul as the player's, and none of its danger."""
    if (sheet := game.content.items.get(job.thing)) is None:
        return
    skill, die = game.content.skills[sheet.gathered_by or "foraging"], between(turn, (1, 100), "job", *key)
    total = die + checks.bonus(game, companion, skill.attribute, skill.id)
    outcome = "critical_success" if sheet.plentiful else checks.judge(game, die, total, skill.difficulty)
    if not sheet.plentiful:
        checks.earn(game, companion, skill.attribute, skill.id, checks.EXPERIENCE[skill.difficulty])
    if count := min(travel.HAUL[outcome], 1) if sheet.kind == "seed" else travel.HAUL[outcome]:
        name, haul = items.written(game, sheet.id, turn), items.make(game, sheet.id, count)
        camp = camps.camp_here(game, companion)
        items.give(game, items.shelf(game, camp, name, haul, turn) if camp else companion.bag, name, haul)
        quest_goals.count_at_once(game, turn, "gather", sheet.id, count)


def settle(game: Survival) -> None:
    """Keep each companion at her job, unless the story has taken her away from it."""
    for companion in game.companions.values():
        if companion.job and not companion.left and camps.is_here(game, companion.job.place, companion):
            companion.place, companion.doing = companion.job.place, "work"
        else:
            companion.job = None


def _beside_the_player(game: Survival, name: str) -> Companion:
    companion = game.companions[name]
    camps.require_here(game, Text.of(name), companion.place)
    if companion.left:
        raise Refused(tr("receipt.left", name=name))
    return companion


class Assign(Deed):
    """Give a companion four hours' work here: to `gather` a thing that the place yields, or to `build` a project."""

    told_by = ("steps",)

    name: ACompanion
    job: Literal["gather", "build"] = "gather"
    thing: Name

    _thing_name: Text

    def model_post_init(self, scope: Any) -> None:
        # The player's line is asked for with no state, so the name is looked up while the button is read.
        self._thing_name = scope.game.content.shown(self.thing)

    def said(self) -> Text:
        return tr(f"job.ask_{self.job}", name=self.name.name, thing=self._thing_name)

    def do(self, game: Survival, turn: Turn) -> None:
        companion = _beside_the_player(game, self.name.id)
        if self.job == "gather":
            yields = [game.content.items[each] for each in dict.fromkeys(camps.here(game).yields)]
            thing = resolve(self.thing, yields, tr("kinds.yield")).id
        else:
            thing = self._project(game)
        companion.job = Job(deed=self.job, thing=thing, place=game.environment.place, hours=SHIFT_HOURS)
        turn.announce(tr("job.begun", name=self.name.name, job=worded(game, companion.job)))

    def _project(self, game: Survival) -> str:
        key = keyed(game.projects, self.thing, "project", game.content.works)
        project, name = game.projects[key], game.content.shown(key)
        camps.require_here(game, name, project.place)
        if project.progress == 100:
            raise Refused(tr("refused.awaits_check", name=name))
        if not can_build(game, key):
            raise Refused(tr("refused.no_materials", name=name, materials=Text.join(projects.lacking(game, project))))
        return key


class CallOff(Deed):
    """End a companion's work, so that she goes with the player again."""

    told_by = ("steps",)

    name: ACompanion

    def do(self, game: Survival, turn: Turn) -> None:
        companion = _beside_the_player(game, self.name.id)
        if companion.job is None:
            raise Refused(tr("job.none", name=self.name.name))
        turn.announce(tr("job.done", name=self.name.name, job=worded(game, companion.job)))
        companion.job = None


COMMANDS = (Assign, CallOff)
