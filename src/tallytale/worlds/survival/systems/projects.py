"""Projects: materials go in with the progress, and a final check decides."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, cast

from tallytale import (
    Button,
    Overdraft,
    Pick,
    Refused,
    Signal,
    Text,
    Turn,
    fold_text,
)
from tallytale.worlds.survival.content.sheets import Work
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import (
    Device,
    Holder,
    Material,
    Project,
)
from tallytale.worlds.survival.systems import camps, checks, clock, items
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Deed,
    Entry,
    SignalCommand,
    bare,
    entries,
    key_in,
    keyed,
    tally,
)
from tallytale.worlds.survival.words import tr

UNDER_WAY, TO_CHECK, TO_REPAIR = "進行中", "待檢查", "待修復"

_SET_BACK_TO = 90
_UNKNOWN_HOURS = 10
_VERB = re.compile(
    r"(新建|推[進进]|最[終终][檢检]查|完工|完成|new|start|advance|final check|check|finish|complete|done)\W*(.*)",
    re.IGNORECASE,
)
_VERBS = {"新建": "new", "start": "new", "推进": "advance", "最终检查": "check", "final check": "check"}

AProject = Annotated[Entry, Pick(lambda game: entries(game.projects, game.content.works), tr("kinds.project"))]


def read_step(text: str) -> tuple[str, str, int | None] | None:
    """The verb, the name and the percentage reached, from such as `推進:木屋 進度10%→30%`."""
    if not (found := _VERB.fullmatch(text)):
        return None
    verb = fold_text(found[1])
    reached = re.search(rf"(?:[進进]度|progress)?[\s:]*(?:\d+ ?%?{ARROW})?(\d+) ?%", found[2])
    name = bare(found[2][: reached.start()].rstrip(" (,") if reached else found[2])
    if not name:
        return None
    return _VERBS.get(verb, verb), name, int(reached[1]) if reached else None


def start(game: Survival, turn: Turn, name: str) -> Project:
    if key := key_in(game.projects, name, game.content.works):
        return game.projects[key]
    project = game.projects[name] = Project(place=game.environment.place, product=name)
    if work := game.content.works.called(name):
        project.category, project.difficulty = (
            game.content.skills["building"].name.to(turn.lang),
            cast(Any, work.difficulty),
        )
        project.materials = {
            items.written(game, each, turn): Material(needed=count) for each, count in work.needs.items()
        }
    return project


def _holders(game: Survival, project: Project) -> list[Holder]:
    """What the party carries, and the stores of the camp that it is in or that the project is at."""
    at = camps.place_of(game, project.place).id if project.place else None
    own = next((name for name, site in game.sites.items() if at in (None, camps.terrain(game, site.place).id)), None)
    return items.within_reach(game, camp=camps.camp_here(game) or own)


def _share(percent: int, material: Material) -> int:
    return -(-percent * material.needed // 100)


def _cost(project: Project, percent: int) -> dict[str, int]:
    """The materials that an advance of p% uses: ceil(p/100 × total) of each, and never more than remains."""
    return {
        name: max(min(_share(percent, each), each.needed - each.used), 0) for name, each in project.materials.items()
    }


def lacking(game: Survival, project: Project) -> list[Text]:
    """The materials that a project lacks for its next step."""
    holders = _holders(game, project)
    return [
        game.content.shown(name)
        for name, count in _cost(project, 1).items()
        if count > items.stock(game, holders, name)
    ]


def affordable(game: Survival, project: Project, wanted: int) -> int:
    held = {name: items.stock(game, _holders(game, project), name) for name in project.materials}
    steps = range(min(wanted, 100 - project.progress), -1, -1)
    return next(step for step in steps if all(count <= held[name] for name, count in _cost(project, step).items()))


def advance(game: Survival, turn: Turn, key: str, wanted: int) -> int:
    """Advance a project as far as stock allows, and return how far it went."""
    project = game.projects[key]
    if wanted < 0:
        raise Refused(tr("refused.backwards", name=game.content.shown(key), progress=project.progress))
    step = affordable(game, project, wanted)
    if step < min(wanted, 100 - project.progress):
        if not step:
            raise Overdraft(
                tr("refused.no_materials", name=game.content.shown(key), materials=Text.join(lacking(game, project)))
            )
        turn.note(tr("notes.capped", name=game.content.shown(key), step=step))
    for name, count in _cost(project, step).items():
        items.take(game, _holders(game, project), name, count)
        project.materials[name].used += count
    project.progress += step
    settle(game)
    return step


def require(game: Survival, turn: Turn, name: str, needs: Mapping[str, int]) -> None:
    """Set a project's materials. One named late is charged for the work so far, or progress falls back."""
    project = game.projects[key := keyed(game.projects, name, "project", game.content.works)]
    holders, named, before = _holders(game, project), {}, project.progress
    for told, count in needs.items():
        material = key_in(project.materials, told, game.content.items) or items.written(game, told, turn)
        each = project.materials.setdefault(material, Material())
        if count > each.needed:
            named[material] = each
            project.progress = min(project.progress, 100 * (each.used + items.stock(game, holders, material)) // count)
        each.needed = max(count, each.used)
    for material, each in named.items():
        owed = max(_share(project.progress, each) - each.used, 0)
        items.take(game, holders, material, owed)
        each.used += owed
    if project.progress < before:
        turn.note(tr("notes.set_back", name=game.content.shown(key), progress=project.progress))
    settle(game)


def final_check(game: Survival, turn: Turn, key: str, person: Member, helpers: Iterable[Member] = ()) -> checks.Outcome:
    """Roll a project's final check. Success yields the product, and failure sets it back for repair."""
    project = game.projects[key]
    if project.progress < 100:
        raise Refused(tr("refused.not_ready", name=game.content.shown(key), progress=project.progress))
    skill = known.id if (known := game.content.skills.called(project.category)) else "building"
    outcome = checks.check(game, turn, person, "agility", skill, project.difficulty, helpers)
    SurvivalScratch.of(turn).projects_checked += (key,)
    if not checks.passed(outcome):
        project.progress, project.status = _SET_BACK_TO, "待修復"
        return outcome
    del game.projects[key]
    product = project.product or key
    if game.content.items.called(product) or (skill == "crafting" and not game.content.works.called(product)):
        items.receive(game, turn, product, 1)
    else:
        _erect(game, turn, product, project.place or game.environment.place)
    checks.record_work(game, turn, skill, product, is_complex=project.difficulty > 50)
    tally(turn, "build", product)
    return outcome


def _erect(game: Survival, turn: Turn, name: str, place: str) -> None:
    work, twin = game.content.works.called(name), key_in(game.devices, name, game.content.works)
    elsewhere = twin and camps.place_of(game, game.devices[twin].place).id != camps.place_of(game, place).id
    device = Device(place=place, function=work.about.to(turn.lang) if work else "", comfort=work.comfort if work else 0)
    game.devices[f"{name} ({place})" if elsewhere else twin or name] = device


def settle(game: Survival) -> None:
    for project in game.projects.values():
        if project.progress == 100:
            project.status = "待檢查"
        elif project.status == TO_CHECK:
            project.status = "進行中"


class ProjectSignal(SignalCommand):
    """New, advance with `X%→Y%`, final check or finish, each with the project's name."""

    action = "project"
    wire = Signal(("項目",))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        if (step := read_step(text)) is None or (step[0] == "advance" and step[2] is None):
            raise self.unreadable()
        verb, name, reached = step
        if verb == "new":
            start(game, turn, name)
        checked = key_in(dict.fromkeys(SurvivalScratch.of(turn).projects_checked), name, game.content.works)
        if checked and (verb == "check" or checked not in game.projects):
            return
        key = keyed(game.projects, name, "project", game.content.works)
        if verb in ("new", "advance"):
            advance(game, turn, key, 0 if reached is None else reached - game.projects[key].progress)
        else:
            final_check(game, turn, key, game)


class Begin(Deed):
    """Lay out a project here."""

    work: Annotated[Work, Pick(lambda game: game.content.works.values(), tr("kinds.work"))]

    def do(self, game: Survival, turn: Turn) -> None:
        if key_in(game.projects, self.work.id, game.content.works):
            raise Refused(tr("refused.begun", name=self.work.name))
        start(game, turn, self.work.name.to(turn.lang))


class Build(Deed):
    """Up to two hours on a project. Advancing by p% uses ceil(p/100 × total) of each material."""

    project: AProject

    def do(self, game: Survival, turn: Turn) -> None:
        project, work = _at(game, self.project), game.content.works.called(self.project.id)
        hours = work.hours if work else _UNKNOWN_HOURS
        if not (step := advance(game, turn, self.project.id, min(math.ceil(200 / hours), 100 - project.progress))):
            raise Refused(tr("refused.awaits_check", name=self.project.name))
        clock.spend(game, turn, math.ceil(step * hours * 60 / 100), "work")


class Inspect(Deed):
    """A project's final check, against 50, 70 or 90."""

    wire = Button(narrated=True)

    project: AProject

    def do(self, game: Survival, turn: Turn) -> None:
        _at(game, self.project)
        outcome = final_check(game, turn, self.project.id, game, game.companions.values())
        clock.spend(game, turn, checks.taking(30, outcome), "work")


class Abandon(Deed):
    """Give up a project. What was put into it is lost."""

    project: AProject

    def do(self, game: Survival, turn: Turn) -> None:
        del game.projects[self.project.id]


def _at(game: Survival, entry: Entry) -> Project:
    camps.require_here(game, entry.name, game.projects[entry.id].place)
    return game.projects[entry.id]


COMMANDS = (ProjectSignal, Begin, Build, Inspect, Abandon)
