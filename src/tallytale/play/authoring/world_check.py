"""`world check`: what is wrong with a world, found by reading it, by its scenarios and by random play."""

import inspect
import tempfile
import traceback
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from tallytale.core.command import Command
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.setup import Setup
from tallytale.core.whole_world import every_command, unreachable_buttons
from tallytale.core.wire import Button
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.scripted import ScriptedModel
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import load_scenarios
from tallytale.play.runtime import Runtime
from tallytale.store.records import Move
from tallytale.yaml_worlds.book import ENDING
from tallytale.yaml_worlds.explorer import Explorer
from tallytale.yaml_worlds.world import DeclaredWorld

_MOST_PRESSES = 300


@dataclass
class Findings:
    mistakes: list[Text] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)
    scenarios: int = 0
    moves: int = 0
    endings: set[str] = field(default_factory=set)


def check(world: World[Any], folder: Path | None, moves: int) -> Findings:
    findings = Findings(remarks=list(map(_unreachable, unreachable_buttons(world))))
    for file in sorted(folder.glob("scenarios/*")) if folder else ():
        if file.suffix.lower() in (".yaml", ".yml", ".json"):
            _rehearse(file, findings)
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Runtime(Path(home), ScriptedModel(), [world], real=False)) as runtime,
    ):
        if isinstance(world, DeclaredWorld):
            _explore(world, runtime, moves, findings)
        else:
            _press_buttons(world, runtime, min(moves, _MOST_PRESSES), findings)
    return findings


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


def _explore(world: DeclaredWorld, runtime: Runtime, moves: int, findings: Findings) -> None:
    explorer = Explorer(world, lambda lang, dice: runtime.facilities.turn(runtime.database, world, lang, Setup(), dice))
    explorer.endings = findings.endings & world.book.spec.endings.keys()
    explorer.explore(moves)
    findings.moves, findings.endings = explorer.moves, explorer.endings
    findings.mistakes += explorer.mistakes
    findings.remarks += explorer.remarks
    for name in (each for each in world.book.spec.endings if each not in explorer.endings and not explorer.mistakes):
        findings.mistakes.append(
            world.book.at(("endings", name), tr("declared.unreached", name=name, moves=f"{moves:,}"))
        )


def _lacks_chinese(label: Text) -> bool:
    return label.en == label.zh and any(map(str.isalpha, label.en))


def _press_buttons(world: World[Any], runtime: Runtime, moves: int, findings: Findings) -> None:
    """A Python world says nothing of its endings, so this looks only for crashes."""
    luck, actions = Random(0), {command.action for command in every_command(world)}
    try:
        buttons_with_no_chinese = (
            kind for kind in world.commands if isinstance(kind.wire, Button) and _lacks_chinese(kind.label())
        )
        findings.remarks += [tr("declared.one_language", name=kind.action) for kind in buttons_with_no_chinese]
        session = runtime.new_session(world.id, lang="en", seed=0)
        while findings.moves < moves:
            panels = session.panels(session.last())
            buttons = [each for panel in panels for holder in (panel, *panel.rows) for each in holder.actions]
            if not buttons:
                return
            if unknown := {str(each.data.get("action")) for each in buttons if "action" in each.data} - actions:
                findings.mistakes += [tr("declared.unlisted_button", name=name) for name in sorted(unknown)]
                return
            button, findings.moves = luck.choice(buttons), findings.moves + 1
            with suppress(Refused):
                session.begin(Move(action=button.data | ({button.asks: "1"} if button.asks else {})))()
    except Exception as error:
        frames, own = traceback.extract_tb(error.__traceback__), Path(inspect.getfile(type(world))).parent
        frame = next((each for each in reversed(frames) if Path(each.filename).is_relative_to(own)), frames[-1])
        findings.mistakes.append(tr("declared.at", file=frame.filename, line=frame.lineno, problem=repr(error)))
