"""`world check`: what is wrong with a world, found by reading it, by its scenarios and by random play."""

import inspect
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, get_args

from tallytale.content.files import Setting, Unsound, read_setting
from tallytale.content.loading import bundled_ids, bundled_texts
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.command import Command
from tallytale.core.errors import ModelError, Refused, TallytaleError
from tallytale.core.setup import Setup
from tallytale.core.values import Json
from tallytale.core.whole_world import every_command, unreachable_buttons
from tallytale.core.wire import Button
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.models.scripted import ScriptedModel, ScriptedReply
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import load_scenarios
from tallytale.play.files.setting_files import begin_on
from tallytale.play.runtime import Runtime
from tallytale.play.saves.session import Session
from tallytale.store.records import Move
from tallytale.yaml_worlds.book import ENDING
from tallytale.yaml_worlds.explorer import Explorer
from tallytale.yaml_worlds.world import DeclaredWorld

MOVES = 6000
_MOST_PRESSES = 300


@dataclass
class Findings:
    mistakes: list[Text] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)
    scenarios: int = 0
    moves: int = 0
    endings: set[str] = field(default_factory=set)
    settings: list[Text] = field(default_factory=list)
    states: list[Json] = field(default_factory=list)


def check(world: World[Any], folder: Path | None, moves: int) -> Findings:
    findings = Findings(remarks=list(map(_unreachable, unreachable_buttons(world))))
    _rehearse_all(folder, findings)
    if isinstance(world, DeclaredWorld):
        with _scratch(world, ScriptedModel()) as runtime:
            _explore(world, runtime, moves, findings)
        return findings
    buttons = (kind for kind in world.commands if isinstance(kind.wire, Button))
    with _noting_crashes(world, findings):
        unworded = [kind for kind in buttons if _lacks_chinese(kind.label())]
        findings.remarks += [tr("declared.one_language", name=kind.action) for kind in unworded]
    if world.settings:
        _check_bundled(world, moves, findings)
        return findings
    with _scratch(world, ScriptedModel()) as runtime, _noting_crashes(world, findings):
        _press_buttons(runtime.new_session(world.id, lang="en", seed=0), min(moves, _MOST_PRESSES), findings)
    return findings


def check_setting(world: World[Any], setting: Setting, folder: Path | None, moves: int) -> Findings:
    """What the scenarios in a setting's folder show, and random play on it in each language."""
    findings, model = Findings(settings=[setting.header.title]), ScriptedModel()
    _rehearse_all(folder, findings)
    moves = min(moves, _MOST_PRESSES)
    with _scratch(world, model) as runtime, _noting_crashes(world, findings):
        for seed, lang in enumerate(get_args(Lang)):
            session = begin_on(runtime, world.id, lang=lang, seed=seed, setup={"setting": setting})
            _narrate(session, model)
            _press_buttons(session, (moves + 1 - seed) // 2, findings)
            _narrate(session, model)
    return findings


def setting_problems(world: World[Any], setting: Setting, moves: int = 60) -> list[Text]:
    """What goes wrong in random play on a setting that `read_setting` has passed. It calls no model."""
    return check_setting(world, setting, None, moves).mistakes


def _check_bundled(world: World[Any], moves: int, findings: Findings) -> None:
    """Each is read as a stranger's would be, since a player may copy it. They share the moves."""
    names = bundled_ids(world)
    for name in names:
        try:
            setting = read_setting(world, bundled_texts(world, name))
            found = check_setting(world, setting, None, max(min(moves, _MOST_PRESSES) // len(names), 1))
        except Unsound as error:
            found = Findings([problem for _, problem in error.problems])
        findings.mistakes += [tr("file.problem", path=f"settings/{name}", problem=each) for each in found.mistakes]
        findings.settings += found.settings
        findings.moves += found.moves


@contextmanager
def _scratch(world: World[Any], model: ScriptedModel) -> Iterator[Runtime]:
    with tempfile.TemporaryDirectory() as home, closing(Runtime(Path(home), model, [world], real=False)) as runtime:
        yield runtime


def _rehearse_all(folder: Path | None, findings: Findings) -> None:
    for file in sorted(folder.glob("scenarios/*")) if folder else ():
        if file.suffix.lower() in (".yaml", ".yml", ".json"):
            _rehearse(file, findings)


def _unreachable(button: type[Command]) -> Text:
    if button.button_only:
        return tr("declared.button_only", name=button.action, reason=button.button_only)
    return tr("declared.no_parity", name=button.action)


def _rehearse(file: Path, findings: Findings) -> None:
    try:
        scenarios = load_scenarios(file)
    except TallytaleError as error:
        findings.mistakes.append(error.text)
        return
    for scenario in scenarios:
        findings.scenarios += 1
        named = partial(tr, "file.problem", path=f"scenarios/{file.name} ({scenario.name})")
        try:
            for step, result in zip(scenario.steps, rehearse(scenario), strict=True):
                findings.endings |= {str(result.values[ENDING])} if result.values.get(ENDING) else set()
                findings.mistakes += [
                    named(problem=tr("rehearse.step", step=result.step, problem=each)) for each in result.failures
                ]
                if result.refused and step.refused is None:
                    findings.mistakes.append(
                        named(problem=tr("declared.unexpected", step=result.step, reason=result.refused[0]))
                    )
        except TallytaleError as error:
            findings.mistakes.append(named(problem=error.text))


def telling_mistakes(world: DeclaredWorld, states: list[Json]) -> list[Text]:
    """What goes wrong in a world's texts and panels, on the `states` that a check of the same rules found."""
    with _scratch(world, ScriptedModel()) as runtime:
        explorer = _explorer(world, runtime)
        explorer.revisit(states)
    return list(explorer.mistakes)


def _explorer(world: DeclaredWorld, runtime: Runtime) -> Explorer:
    return Explorer(world, lambda lang, dice: runtime.facilities.turn(runtime.database, world, lang, Setup(), dice))


def _explore(world: DeclaredWorld, runtime: Runtime, moves: int, findings: Findings) -> None:
    explorer = _explorer(world, runtime)
    explorer.endings = findings.endings & world.book.spec.endings.keys()
    explorer.explore(moves)
    findings.moves, findings.endings, findings.states = explorer.moves, explorer.endings, explorer.states
    findings.mistakes += explorer.mistakes
    findings.remarks += explorer.remarks
    for name in (each for each in world.book.spec.endings if each not in explorer.endings and not explorer.mistakes):
        findings.mistakes.append(
            world.book.at(("endings", name), tr("declared.unreached", name=name, moves=f"{moves:,}"))
        )


def _lacks_chinese(label: Text) -> bool:
    return label.en == label.zh and any(map(str.isalpha, label.en))


def _narrate(session: Session, model: ScriptedModel) -> None:
    """Plays a typed turn, so that the prompts are built too."""
    model.load({"narrator": [ScriptedReply("…")]})
    with suppress(Refused, ModelError):
        session.begin(Move(words="…"))()
    model.load({})


def _press_buttons(session: Session, moves: int, findings: Findings) -> None:
    """A Python world says nothing of its endings, so this looks only for crashes."""
    luck, actions = Random(session.tree.save().seed), {command.action for command in every_command(session.world)}
    for _ in with_checkpoints(range(moves)):
        panels = session.panels(session.last())
        buttons = [each for panel in panels for holder in (panel, *panel.rows) for each in holder.actions]
        if not buttons:
            return
        if unknown := {str(each.data.get("action")) for each in buttons if "action" in each.data} - actions:
            findings.mistakes += [tr("declared.unlisted_button", name=name) for name in sorted(unknown)]
            return
        button, findings.moves = luck.choice(buttons), findings.moves + 1
        with suppress(Refused):
            typed = {button.asks: "1"} if button.asks else {}
            filled = {button.form: session.form(button.data).value} if button.form else {}
            session.begin(Move(action=button.data | typed | filled))()


@contextmanager
def _noting_crashes(world: World[Any], findings: Findings) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        frames, own = traceback.extract_tb(error.__traceback__), Path(inspect.getfile(type(world))).parent
        frame = next((each for each in reversed(frames) if Path(each.filename).is_relative_to(own)), frames[-1])
        findings.mistakes.append(tr("declared.at", file=frame.filename, line=frame.lineno, problem=repr(error)))
