"""Projects, as the narrator tells of them: by a signal or a check.

These and the bookkeeper's `built` may come in any order, and the materials after them. So each says how far a project
got, and none how much further.
"""

from collections.abc import Iterable, Iterator, Mapping

from tallytale import (
    Lacking,
    Overdraft,
    Piece,
    Refused,
    Signal,
    Text,
    Turn,
    mentioned,
)
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Material, Project
from tallytale.worlds.survival.systems import (
    camps,
    materials,
    projects,
    signal_pieces,
    supplies,
)
from tallytale.worlds.survival.systems.base import (
    SignalCommand,
    bare,
    entries,
    is_narrated,
    key_in,
    keyed,
    number_in,
)
from tallytale.worlds.survival.systems.signal_parts import Stage, read_stage
from tallytale.worlds.survival.words import tr

ANOTHER = lexicon.pattern("building.another")
_TEXTS = ("類別", "位置", "描述", "產物")


def alike(game: Survival, keys: Iterable[str], name: str) -> str | None:
    """The key that a name means, or the only one that it shares its words with. Any two fires are one."""
    known = dict.fromkeys(keys)
    if key := key_in(known, name, game.content.works):
        return key
    if ANOTHER.search(name):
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


def is_new(turn: Turn, key: str) -> bool:
    return key not in turn.began.projects or not turn.began.projects[key].progress


def can_improvise(game: Survival, turn: Turn, key: str) -> bool:
    """Whether the story says what a project is made of. A large work, or one under way, has a list of its own."""
    work = game.content.base.works.called(key)
    return is_new(turn, key) and (work is None or work.hours < game.content.tuning.camp.large_work_hours)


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
    prose = turn.prose
    wanting = [each for each in wanting if not mentioned(entries([each], game.content.items), prose)]
    if wanting and is_new(turn, key) and not can_improvise(game, turn, key):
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

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        yield from signal_pieces.named("project", text, entries(view.projects, view.content.works), "text")
        yield from signal_pieces.percent("progress", text)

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
            SurvivalScratch.of(turn).staged += ((key, min(reached, 100)),) if stage.reached else ()
            self._use_extras(key, stage.uses, game, turn)
            is_unsaid = is_narrated(turn) and not (turn.compact or stage.uses)
            if project.progress < reached < 100 and is_unsaid and game.content.base.works.called(key):
                # Its list is the setting's and not the story's, so what it took is for the bookkeeper to say.
                project.progress = reached
            elif reached > project.progress and not projects.affordable(game, project, 1) and turn.passages:
                # The bookkeeper has yet to say what it was made of.
                SurvivalScratch.of(turn).aims += ((key, reached),)
            elif not before.progress <= reached <= project.progress:
                reach(game, turn, key, reached)
        except Overdraft as lack:
            # The narrator may never have seen these materials, so the story is not at fault.
            raise Lacking(lack.text) if can_improvise(game, turn, key) else lack from None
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


COMMANDS = (ProjectSignal,)
