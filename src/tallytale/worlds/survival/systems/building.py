"""Building, as the story tells it: the narrator's signal and check, and the bookkeeper's `built`.

The three may come in any order, and the materials after them. So each says how far a project got, and none how much
further.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from pydantic import Field

from tallytale import (
    Also,
    Lacking,
    Module,
    Name,
    Overdraft,
    Refused,
    Sentence,
    Signal,
    Text,
    Turn,
    Whole,
    fold_text,
    mentioned,
)
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Material, Project
from tallytale.worlds.survival.systems import camps, items, outsiders, persons, projects, supplies, whereabouts
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Reported,
    SignalCommand,
    bare,
    entries,
    key_in,
    keyed,
    member,
)
from tallytale.worlds.survival.words import tr

_VERB = re.compile(
    r"(新建|推[進进]|最[終终][檢检]查|完工|完成|new|start|advance|final check|check|finish|complete|done)\W*(.*)",
    re.IGNORECASE,
)
_VERBS = {"新建": "new", "start": "new", "推进": "advance", "最终检查": "check", "final check": "check"}
_ANOTHER = re.compile(r"^(?:second|third|another)\b|^第[二三]|^另一|\d$", re.IGNORECASE)
_SOUND, _IMPROVED = 90, 5


class Stage(NamedTuple):
    """What a signal says of a project or a study. `rest` is whatever follows its percentage."""

    verb: str
    name: str
    reached: int | None
    rest: str


def read_stage(text: str) -> Stage | None:
    """The stage in such as `推進:木屋 進度10%→30%`."""
    if not (found := _VERB.fullmatch(text)):
        return None
    verb = _VERBS.get(fold_text(found[1]), fold_text(found[1]))
    if reached := re.search(rf"(?:[進进]度|progress)?[\s:]*(?:\d+ ?%?{ARROW})?(\d{{1,4}}) ?%", found[2]):
        stage = Stage(verb, bare(found[2][: reached.start()].rstrip(" (,")), int(reached[1]), found[2][reached.end() :])
    else:
        stage = Stage(verb, bare(found[2]), None, "")
    return stage if stage.name else None


def alike(game: Survival, keys: Iterable[str], name: str) -> str | None:
    """The key that a name means, or the only one that it shares its words with. Any two fires are one."""
    known = dict.fromkeys(keys)
    if key := key_in(known, name, game.content.works):
        return key
    if _ANOTHER.search(name):
        return None
    work = camps.work_of(game, name)
    near = [
        key
        for key in known
        if mentioned(entries([key]), name)
        or mentioned(entries([name]), key)
        or (work and work.fire and camps.work_of(game, key) is work)
    ]
    return near[0] if len(near) == 1 else None


def _is_new(turn: Turn, key: str) -> bool:
    return key not in turn.began.projects or not turn.began.projects[key].progress


def _can_improvise(game: Survival, turn: Turn, key: str) -> bool:
    """Whether the story says what a project is made of. A large work, or one under way, keeps to its materials."""
    work = game.content.works.called(key)
    return _is_new(turn, key) and (work is None or work.hours < game.content.tuning.camp.large_work_hours)


def _short_of(game: Survival, project: Project) -> list[str]:
    """The materials of which there are too few to finish."""
    holders = projects.holders_for(game, project)
    return [
        name for name, each in project.materials.items() if items.stock(game, holders, name) < each.needed - each.used
    ]


def reach(game: Survival, turn: Turn, key: str, progress: int) -> None:
    """Advance as far towards a progress as stock allows, and leave the rest to the end of the turn."""
    project, scratch = game.projects[key], SurvivalScratch.of(turn)
    projects.advance(game, turn, key, progress - project.progress)
    if project.progress < min(progress, 100):
        scratch.aims += ((key, progress),)
    elif project.progress == 100 and (key in dict(scratch.verdicts) or key not in turn.began.projects):
        # What is made within one turn is in use by its end, and waits for no check.
        projects.conclude(game, turn, key)


def ready_for_check(game: Survival, turn: Turn, name: str, person: Member) -> str:
    """The key of the project whose final check the narrator asks for. Materials that can be had may come later."""
    key = alike(game, game.projects, name) or name
    project = projects.start(game, turn, key, camps.where(game, person))
    wanting = [each for each in _short_of(game, project) if not supplies.is_wild(game, turn, person, each)]
    if wanting and not _can_improvise(game, turn, key):
        raise Refused(tr("refused.no_materials", name=key, materials=Text.join(map(game.content.shown, wanting))))
    return key


def checked(game: Survival, turn: Turn, key: str, *, passed: bool) -> None:
    """The narrator's final check was rolled, which says that the work is done."""
    scratch = SurvivalScratch.of(turn)
    scratch.verdicts += ((key, passed),)
    if _short_of(game, game.projects[key]):
        scratch.aims += ((key, 100),)
    else:
        reach(game, turn, key, 100)


def catch_up(game: Survival, turn: Turn) -> None:
    """Carry on the projects that waited for materials. One that was checked is done, with whatever there was."""
    scratch = SurvivalScratch.of(turn)
    aims, scratch.aims = dict(scratch.aims), ()
    for key in (each for each in aims if each in game.projects):
        project, is_checked = game.projects[key], key in dict(scratch.verdicts)
        for name, each in project.materials.items() if is_checked else ():
            each.needed = min(each.needed, each.used + items.stock(game, projects.holders_for(game, project), name))
        if step := projects.affordable(game, project, max(aims[key] - project.progress, 0)):
            reach(game, turn, key, project.progress + step)
        if key in game.projects and not is_checked and project.progress < min(aims[key], 100):
            turn.note(tr("notes.capped", name=game.content.shown(key), progress=project.progress))


class ProjectSignal(SignalCommand):
    """New, advance with `X%→Y%`, final check or finish, each with the project's name."""

    action = "project"
    wire = Signal(("項目",))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        if (stage := read_stage(text)) is None or (stage.verb == "advance" and stage.reached is None):
            raise self.unreadable()
        self.ignore(bare(stage.rest), turn)
        scratch = SurvivalScratch.of(turn)
        if alike(game, (key for key, _ in (*scratch.finished, *scratch.verdicts)), stage.name):
            return
        if stage.verb not in ("new", "advance"):
            projects.final_check(game, turn, keyed(game.projects, stage.name, "project", game.content.works))
            return
        known = key_in(game.projects, stage.name, game.content.works)
        key = known or (stage.verb == "advance" and alike(game, game.projects, stage.name)) or stage.name
        project = projects.start(game, turn, key)
        before = turn.began.projects.get(key) or Project()
        if stage.reached is None or before.progress <= stage.reached <= project.progress:
            return
        try:
            reach(game, turn, key, stage.reached)
        except Overdraft as lack:
            # The narrator may never have seen these materials, so the story is not at fault.
            raise Lacking(lack.text) if _can_improvise(game, turn, key) else lack from None


class Built(Reported):
    """Someone put up a structure, or brought it to a `percent`, out of what it `uses`. It stands where they are.

    One that stands there already is mended, and improved too if it was sound. `about` describes it.
    """

    wire = Module(many=True)
    subject = ("name",)

    name: Annotated[Name, Also("item", "thing")]
    uses: Annotated[supplies.Uses | None, Also("materials", "材料")] = None
    percent: Annotated[Whole, Field(ge=0, le=100), Also("progress")] = 100
    at: Annotated[Sentence, Also("place")] = ""
    who: persons.APerson | None = None
    about: Annotated[Sentence, Field(max_length=200), Also("description", "note")] = ""

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        place = whereabouts.site_for(game, turn, self.at, member(game, self.who))
        self._build(place, game, turn)
        standing = [key for key, each in game.devices.items() if camps.is_same(game, each.place or place, place)]
        if self.about and (key := alike(game, standing, self.name)):
            game.devices[key].description = self.about

    def _build(self, place: str, game: Survival, turn: Turn) -> None:
        finished = dict(SurvivalScratch.of(turn).finished)
        standing = [key for key, each in game.devices.items() if camps.is_same(game, each.place or place, place)]
        if key := alike(game, finished, self.name):
            self._charge(key, self.uses or {}, game, turn)
            if finished[key] in game.devices.keys() - turn.began.devices.keys():
                game.devices[finished[key]].place = place
        elif (key := alike(game, game.projects, self.name)) or not (device := alike(game, standing, self.name)):
            self._work_on(key or self.name, place, game, turn)
        else:
            self._charge(device, self.uses or {}, game, turn)
            self._renew(device, game, turn)

    def _renew(self, key: str, game: Survival, turn: Turn) -> None:
        """Materials that go into a sound structure improve it, unless they are a fire's fuel."""
        device, work = game.devices[key], camps.work_of(game, key)
        if device.condition < _SOUND:
            device.description = ""
        elif self.uses and not (work and work.fire):
            used = Text.join(f"{name}×{count:g}" for name, count in self.uses.items())
            device.description = tr("story.improved", materials=used).to(turn.lang)
            if work and work.comfort:
                device.comfort = max(device.comfort, min(device.comfort + _IMPROVED, work.comfort + 2 * _IMPROVED, 40))
        device.condition = 100

    def _work_on(self, key: str, place: str, game: Survival, turn: Turn) -> None:
        project, scratch = projects.start(game, turn, key, place), SurvivalScratch.of(turn)
        uses: Mapping[str, float] = self.uses or {}
        if _is_new(turn, key):
            project.place = place
        if _can_improvise(game, turn, key) and (self.uses is not None or self.percent == 100):
            uses = {name: each.needed for name, each in project.materials.items()} if self.uses is None else uses
            project.materials = {
                name: Material(needed=each.used, used=each.used)
                for name, each in project.materials.items()
                if each.used
            }
        projects.advance(game, turn, key, max(self.percent - project.progress, 0))
        if project.progress < self.percent:
            materials = Text.join(map(game.content.shown, _short_of(game, project)))
            raise Overdraft(tr("refused.no_materials", name=game.content.shown(key), materials=materials))
        self._charge(key, uses, game, turn)
        if self.percent == 100:
            scratch.aims = tuple(each for each in scratch.aims if each[0] != key)
            projects.conclude(game, turn, key, member(game, self.who))

    def _charge(self, key: str, uses: Mapping[str, float], game: Survival, turn: Turn) -> None:
        """Take what the story used, beyond what the project's own materials have taken in this turn."""
        person = member(game, self.who)
        taken = [(name, count) for project, name, count in SurvivalScratch.of(turn).put_in if project == key]
        for name, count in uses.items():
            paid = sum(some for material, some in taken if key_in({material: None}, name, game.content.items))
            supplies.spend_all(game, turn, person, {name: max(count - paid, 0)})


COMMANDS = (ProjectSignal, Built)
