"""Building, as the story tells it: the narrator's signal and check, and the bookkeeper's `built`.

The three may come in any order, and the materials after them. So each says how far a project got, and none how much
further.
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tallytale import (
    Act,
    Also,
    Flag,
    Json,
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
    mentioned,
)
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Material, Project
from tallytale.worlds.survival.systems import (
    camps,
    items,
    materials,
    outsiders,
    persons,
    projects,
    spots,
    supplies,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import (
    Reported,
    SignalCommand,
    bare,
    entries,
    key_in,
    keyed,
    member,
    number_in,
)
from tallytale.worlds.survival.systems.signal_parts import Stage, read_stage
from tallytale.worlds.survival.words import tr

_ANOTHER = re.compile(r"^(?:second|third|another)\b|^第[二三]|^另一|\d$", re.IGNORECASE)
_KEEPS_FOOD = re.compile(r"\b(?:rack|smok\w+|drying|larder|cache|cellar)\b|[熏晾晒窖]|风干|挂钩", re.IGNORECASE)
_SOUND, _IMPROVED = 90, 5
_MOST_NOTED = 6
_FAIR_SHARE = 0.5
_TEXTS = ("類別", "位置", "描述", "產物")


def alike(game: Survival, keys: Iterable[str], name: str) -> str | None:
    """The key that a name means, or the only one that it shares its words with. Any two fires are one."""
    known = dict.fromkeys(keys)
    if key := key_in(known, name, game.content.works):
        return key
    if _ANOTHER.search(name):
        return None
    work = camps.kind_of(game, name)
    near = [
        key
        for key in known
        if mentioned(entries([key]), name)
        or mentioned(entries([name]), key)
        or (work and work.fire and camps.kind_of(game, key) is work)
    ]
    return near[0] if len(near) == 1 else None


def _is_raised_on(name: str, about: str, older: str) -> bool:
    """Whether a new structure takes in an older one: its description names it, or their names share a word."""
    return bool(mentioned(entries([older]), about) or set(name.lower().split()) & set(older.lower().split()))


def _is_new(turn: Turn, key: str) -> bool:
    return key not in turn.began.projects or not turn.began.projects[key].progress


def _can_improvise(game: Survival, turn: Turn, key: str) -> bool:
    """Whether the story says what a project is made of. A large work, or one under way, has a list of its own."""
    work = game.content.base.works.called(key)
    return _is_new(turn, key) and (work is None or work.hours < game.content.tuning.camp.large_work_hours)


def _short_of(game: Survival, project: Project) -> list[str]:
    """The materials of which there are too few to finish."""
    holders = projects.holders_for(game, project)
    return [
        name
        for name, each in project.materials.items()
        if materials.stock(game, holders, name) < each.needed - each.used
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
    """The key of the project whose final check the narrator asks for. What is wild or just told of may come later."""
    key = alike(game, game.projects, name) or name
    project = projects.start(game, turn, key, camps.where(game, person))
    wanting = [each for each in _short_of(game, project) if not supplies.is_wild(game, turn, person, each)]
    prose = "\n".join(passage.prose for passage in turn.passages)
    wanting = [each for each in wanting if not mentioned(entries([each], game.content.items), prose)]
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
            held = materials.stock(game, projects.holders_for(game, project), name)
            each.needed = min(each.needed, each.used + held)
        if step := projects.affordable(game, project, max(aims[key] - project.progress, 0)):
            reach(game, turn, key, project.progress + step)
        if key in game.projects and not is_checked and project.progress < min(aims[key], 100):
            turn.note(tr("notes.capped", name=game.content.shown(key), progress=project.progress))


class ProjectSignal(SignalCommand):
    """New, advance with `X%→Y%`, final check or finish, each with the project's name."""

    action = "project"
    wire = Signal(("項目", "項目-新建", "項目-推進", "項目-最終檢查", "項目-完工", "項目-完成"))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        if (stage := read_stage(text)) is None or (stage.verb == "advance" and stage.reached is None):
            raise self.unreadable()
        self.ignore(bare(",".join(filter(None, stage.rest))), turn)
        scratch = SurvivalScratch.of(turn)
        if alike(game, (key for key, _ in (*scratch.finished, *scratch.verdicts)), stage.name):
            return
        if stage.verb in ("new", "advance"):
            known = key_in(game.projects, stage.name, game.content.works)
            key = known or (stage.verb == "advance" and alike(game, game.projects, stage.name)) or stage.name
            self._advance(projects.plan(game, turn, key, self._told(stage, turn)), stage, game, turn)
            return
        key = keyed(game.projects, stage.name, "project", game.content.works)
        # The story may name the product at the last moment, but not make its check easier.
        stage.fields.pop("難度", None)
        projects.final_check(game, turn, projects.plan(game, turn, key, self._told(stage, turn)))
        if "結果" in stage.fields:
            turn.note(tr("notes.engine_rolls", name=game.content.shown(key)))

    def _told(self, stage: Stage, turn: Turn) -> Project:
        fields: dict[str, object] = {key: stage.fields[key] for key in _TEXTS if key in stage.fields}
        if (difficulty := number_in(stage.fields.get("難度", ""))) in (50, 70, 90):
            fields["難度"] = int(difficulty or 0)
        else:
            self.ignore(stage.fields.get("難度", ""), turn)
        return Project.model_validate(fields | {"材料": stage.needs})

    def _advance(self, key: str, stage: Stage, game: Survival, turn: Turn) -> None:
        project, before = game.projects[key], turn.began.projects.get(key) or Project()
        reached = stage.reached.after(project.progress) if stage.reached else project.progress
        try:
            self._use_extras(key, stage.uses, game, turn)
            if not before.progress <= reached <= project.progress:
                reach(game, turn, key, reached)
        except Overdraft as lack:
            # The narrator may never have seen these materials, so the story is not at fault.
            raise Lacking(lack.text) if _can_improvise(game, turn, key) else lack from None
        for name, count in stage.uses.items():
            if (some := taken(game, turn, key, name)) != count:
                turn.note(tr("notes.share_stands", name=key, material=game.content.shown(name), count=some))

    def _use_extras(self, key: str, uses: Mapping[str, int], game: Survival, turn: Turn) -> None:
        """Take what the story used and the project's own list does not call for. For the rest, the progress decides."""
        own = game.projects[key].materials
        for name, count in uses.items():
            listed = own.get(materials.listed_as(game, own, name) or "", Material())
            if listed.used >= listed.needed:
                projects.supply(game, turn, key, name, max(count - taken(game, turn, key, name), 0))


def taken(game: Survival, turn: Turn, key: str, name: str) -> int:
    """How much of a material has gone into a project in this turn."""
    put_in = (each for each in SurvivalScratch.of(turn).put_in if each[0] == key)
    return sum(count for _, material, count in put_in if materials.listed_as(game, [name], material))


class Built(Reported):
    """Someone put up a structure, or brought it to a `percent`, out of what it `uses`. It stands where they are.

    One that stands there already is mended, and improved too if it was sound. `about` describes it.
    One that was `found` there is put to use, and is nobody's work.
    """

    wire = Module(many=True, unlisted=("found",))
    subject = ("name",)

    name: Annotated[Name, Also("item", "thing")]
    uses: Annotated[supplies.Uses | None, Also("materials", "材料")] = None
    percent: Annotated[Whole, Field(ge=0, le=100), Also("progress")] = 100
    at: Annotated[Sentence, Also("place")] = ""
    who: persons.APerson | None = None
    about: Annotated[Sentence, Field(max_length=200), Also("description", "note")] = ""
    found: Flag = False

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        """If it is refused, the structure that it was to be raised on is not taken down."""
        name, about = (str(written.get(key, ""))[:200] for key in ("name", "about"))

        def made_of(target: str) -> bool:
            older = key_in(game.devices, target.partition("/")[0])
            return bool(older and _is_raised_on(name, about, older))

        return replace(super().act(written, game, turn), side="product", made_of=made_of)

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        place = whereabouts.site_for(game, turn, self.at, member(game, self.who))
        self._hang_up(place, game, turn)._build(place, game, turn)
        standing = [key for key, each in game.devices.items() if camps.is_same(game, each.place or place, place)]
        if self.about and (key := alike(game, standing, self.name)):
            game.devices[key].description = self.about

    def _hang_up(self, place: str, game: Survival, turn: Turn) -> "Built":
        """Leave at the place the food that a rack or a store is said to use, and return the rest of the report."""
        if not (self.uses and _KEEPS_FOOD.search(self.name)):
            return self
        person, rest = member(game, self.who), dict(self.uses)
        for told, count in self.uses.items():
            name = supplies.named(game, turn, person, told)
            if name and count and (sheet := game.content.items.called(name)) and sheet.food and not sheet.food.drink:
                hung = items.some_of(supplies.spend(game, turn, person, name, rest.pop(told)), count)
                spots.put(game, turn, spots.Spot(place, camps.camp_at(game, place)), person, name, hung)
        return self.model_copy(update={"uses": rest})

    def _build(self, place: str, game: Survival, turn: Turn) -> None:
        finished = dict(SurvivalScratch.of(turn).finished)
        standing = [key for key, each in game.devices.items() if camps.is_same(game, each.place or place, place)]
        if key := alike(game, finished, self.name):
            self._charge(key, self.uses or {}, game, turn)
            if finished[key] in game.devices.keys() - turn.began.devices.keys():
                game.devices[finished[key]].place = place
        elif self._is_anothers(game) and not alike(game, (*standing, *game.projects), self.name):
            key = projects.erect(game, turn, self.name, place)
            game.devices[key].found = True
            self._charge(key, self.uses or {}, game, turn)
        elif (key := alike(game, game.projects, self.name)) or not (device := alike(game, standing, self.name)):
            self._work_on(key or self.name, place, game, turn)
        else:
            self._charge(device, self.uses or {}, game, turn)
            self._renew(device, game, turn)

    def _is_anothers(self, game: Survival) -> bool:
        """Whether it was found, or is a large work that someone outside the party put up."""
        is_large = bool(game.content.base.works.called(self.name)) and self.percent == 100 and not self.uses
        return self.found or (is_large and whereabouts.is_outside(member(game, self.who)))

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
        elif self._is_enough(key, game, turn):
            self._put_in(key, game, turn)
            project.progress = self.percent
        else:
            self._put_in(key, game, turn, only_lacking=True)
        projects.advance(game, turn, key, max(self.percent - project.progress, 0))
        if project.progress < self.percent:
            wanting = Text.join(map(game.content.shown, _short_of(game, project)))
            raise Overdraft(tr("refused.no_materials", name=game.content.shown(key), materials=wanting))
        self._charge(key, uses, game, turn)
        if self.percent == 100:
            scratch.aims = tuple(each for each in scratch.aims if each[0] != key)
            projects.conclude(game, turn, key, member(game, self.who))

    def _is_enough(self, key: str, game: Survival, turn: Turn) -> bool:
        """Whether what it `uses` can stand in place of a project's own list. What it is raised on counts too."""
        project = game.projects[key]
        if not self.uses or self.percent <= project.progress:
            return False
        older = (camps.work_of(game, each) for each in game.devices if _is_raised_on(self.name, self.about, each))
        given: float = sum(sum(work.needs.values()) for work in older if work) + sum(project.spent.values())
        given += sum(max(count - taken(game, turn, key, name), 0) for name, count in self.uses.items())
        given += sum(each.used for each in project.materials.values())
        return given >= _FAIR_SHARE * self.percent / 100 * sum(each.needed for each in project.materials.values())

    def _put_in(self, key: str, game: Survival, turn: Turn, *, only_lacking: bool = False) -> None:
        """Credit a project with those of its own materials that the story used, or with as many as it lacks."""
        project, person = game.projects[key], member(game, self.who)
        for told, count in (self.uses or {}).items():
            if not (name := materials.listed_as(game, project.materials, told)):
                continue
            material, more = project.materials[name], int(count) - taken(game, turn, key, told)
            if only_lacking:
                more = min(more, material.needed - material.used)
            if more > 0:
                supplies.spend_all(game, turn, person, {told: more})
                material.used += more
                material.needed = max(material.needed, material.used)
                SurvivalScratch.of(turn).put_in += ((key, told, more),)

    def _charge(self, key: str, uses: Mapping[str, float], game: Survival, turn: Turn) -> None:
        """Take what the story used, beyond what the project's own materials have taken in this turn."""
        person = member(game, self.who)
        project, scratch = game.projects.get(key), SurvivalScratch.of(turn)
        if self.uses == {} or whereabouts.is_outside(person):
            scratch.costs += ((key, "", 0),)
        for told, count in uses.items():
            name, more = supplies.named(game, turn, person, told) or told, count - taken(game, turn, key, told)
            supplies.spend_all(game, turn, person, {told: max(more, 0)})
            if more > 0 and not project:
                scratch.costs += ((key, name, math.ceil(more)),)
            elif more > 0 and project and (name in project.spent or len(project.spent) < _MOST_NOTED):
                project.spent[name] = project.spent.get(name, 0) + math.ceil(more)


COMMANDS = (ProjectSignal, Built)
