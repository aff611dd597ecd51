"""`tallytale score`."""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tallytale.cli import console
from tallytale.cli.first_run import opened
from tallytale.cli.screen import Screen
from tallytale.core.errors import ModelError, Refused
from tallytale.core.values import show
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.models.base import ModelSource
from tallytale.play.authoring import scoring
from tallytale.play.authoring.scoring import Mark, Mode, Scene
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime

_MOST_FAILURES = 3


@dataclass
class Exam:
    lang: Lang
    modes: Sequence[Mode]
    as_json: bool

    def run(self, names: Sequence[str], file: Path | None, most: int | None) -> None:
        if file and len(names) != 1:
            raise Refused(tr("score.one_world"))
        with closing(Runtime(default_home(), ticking=False)) as runtime:
            worlds = [runtime.worlds.get(name) for name in names] or [w for w in runtime.worlds.all() if w.yardstick]
            papers = [(world, scoring.scenes_of(world, self.lang, file, most)) for world in worlds]
            models, marks = runtime.connections, {mode: list[Mark]() for mode in self.modes}
            profiles = {mode: opened(models, scoring.role_in(mode), Screen(self.lang)).profile for mode in self.modes}
            for world, scenes in papers:
                for mode in self.modes:
                    self._say(
                        tr("score.begin", world=world.id, mode=mode, model=profiles[mode].name, count=len(scenes))
                    )
                    marks[mode] += (found := list(self._marks(world, scenes, mode, models)))
                    self._say(_summary(found))
        if len(marks) == 2:
            self._say(scoring.advice(marks["separate"], marks["inline"], compact=profiles["inline"].compact))

    def _marks(self, world: World[Any], scenes: list[Scene], mode: Mode, models: ModelSource) -> Iterator[Mark]:
        """Yields each scene's mark. It gives up on a service that keeps failing, which is no measure of its model."""
        failures = 0
        for mark in scoring.score(world, scenes, self.lang, mode, models):
            failures = failures + 1 if mark.error else 0
            if mark.error and failures == min(_MOST_FAILURES, len(scenes)):
                raise ModelError(mark.error)
            scene = mark.scene
            if self.as_json:
                line = {"world": world.id, "mode": mode, "scene": scene.name, "trap": scene.trap, "right": mark.right}
                line |= {"changes": scene.changes, "booked": mark.booked, "error": mark.error and mark.error.en}
                print(json.dumps(line), flush=True)
            elif mark.right:
                self._say(Text.of(f"  ✓ {scene.name}"))
            else:
                wrong = mark.error or tr("score.wrong", wanted=show(scene.changes), booked=show(mark.booked))
                self._say(Text.join((f"  ✗ {scene.name}", wrong), Text(": ", "：")))
            yield mark

    def _say(self, text: Text) -> None:
        (console.complain if self.as_json else console.say)(text.to(self.lang))


def _summary(marks: Sequence[Mark]) -> Text:
    traps: dict[str, list[bool]] = {}
    for mark in marks:
        traps.setdefault(mark.scene.trap, []).append(mark.right)
    parts = (
        Text.join((tr.get(f"trap.{trap}") or trap, f"{sum(each)}/{len(each)}"), " ") for trap, each in traps.items()
    )
    right = sum(mark.right for mark in marks)
    return tr("score.result", right=right, count=len(marks), share=f"{right / len(marks):.0%}", traps=Text.join(parts))
