"""Scores a model on labelled scenes, each played through the real turn loop in a store that is thrown away."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, TypeAdapter, ValidationError

from tallytale.core.dice import Dice
from tallytale.core.errors import ModelError, Refused
from tallytale.core.validation import explain
from tallytale.core.values import Json
from tallytale.core.world import World
from tallytale.core.yardstick import Yardstick
from tallytale.formats.datafiles import file_error, read_data
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.models.base import Model, ModelSource, NoModel, OnActivity
from tallytale.models.scripted import ScriptedModel
from tallytale.play.runtime import Runtime
from tallytale.store.records import Move

Mode = Literal["separate", "inline"]

# `inline` saves a call on every turn, which is worth a slip or two that a player can correct.
_AS_GOOD = 0.05
_USABLE = 0.5


class Telling(BaseModel):
    model_config = ConfigDict(extra="forbid")

    say: Annotated[str, Field(min_length=1)]
    story: Annotated[str, Field(min_length=1, max_length=10_000)]


class Scene(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    trap: str = "none"
    given: dict[str, PositiveInt | str] = {}
    en: Telling | None = None
    zh: Telling | None = None
    changes: dict[str, int | str | bool]

    def told_in(self, lang: Lang) -> Telling | None:
        return self.en if lang == "en" else self.zh


@dataclass(frozen=True)
class Mark:
    """`booked` is what the model's answer came to."""

    scene: Scene
    booked: dict[str, Json]
    error: Text | None = None

    @property
    def right(self) -> bool:
        return self.error is None and self.booked == self.scene.changes


class _Examined(ScriptedModel):
    """Only the role that is being scored reaches the real model."""

    def __init__(self, models: ModelSource, role: str) -> None:
        super().__init__()
        self._models, self._role = models, role

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        if role != self._role:
            raise NoModel
        return self._models.open(role, report, stop)


def role_in(mode: Mode) -> str:
    return "bookkeeper" if mode == "separate" else "narrator"


def yardstick_of(world: World[Any]) -> Yardstick:
    if world.yardstick is None:
        raise Refused(tr("score.no_scenes", world=world.id))
    return world.yardstick


def scenes_of(world: World[Any], lang: Lang, file: Path | None = None, most: int | None = None) -> list[Scene]:
    """The world's own, or those in a `file`. With `most`, an even sample."""
    own = yardstick_of(world).scenes
    documents = read_data(file) if file else [world.catalog.data(own)]
    try:
        listed = TypeAdapter(list[list[Scene]]).validate_python(documents)
    except ValidationError as error:
        raise file_error(file or Path("scenes.yaml"), explain(error)) from None
    if not (scenes := [scene for each in listed for scene in each if scene.told_in(lang)]):
        raise Refused(tr("score.none_in_lang", lang=lang))
    count = min(most or len(scenes), len(scenes))
    return [scenes[place * len(scenes) // count] for place in range(count)]


def score(world: World[Any], scenes: Iterable[Scene], lang: Lang, mode: Mode, models: ModelSource) -> Iterator[Mark]:
    """In `separate` the story is supplied. In `inline` the narrator is told to tell it, and adds its own blocks.

    A call that fails counts as a wrong answer, even where nothing was to change.
    """
    model = _Examined(models, role_in(mode))
    with (
        tempfile.TemporaryDirectory(prefix="tallytale-") as home,
        closing(Runtime(Path(home), model, [world], real=False)) as runtime,
    ):
        runtime.facilities.mode = mode
        for scene in scenes:
            yield _mark(runtime, world, scene, lang)


def _mark(runtime: Runtime, world: World[Any], scene: Scene, lang: Lang) -> Mark:
    yardstick, telling = yardstick_of(world), scene.told_in(lang)
    assert telling is not None

    def staged(world: World[Any], game: Any) -> Any:
        turn = runtime.facilities.turn(runtime.database, world, lang, world.setup.model_construct(), Dice(0, 0))
        try:
            yardstick.stage(game, turn, scene.given)
        except (Refused, TypeError, ValueError) as error:
            raise Refused(tr("score.bad_given", name=scene.name, problem=getattr(error, "text", error))) from None
        return game

    session = runtime.new_session(world.id, lang=lang, name="scene", seed=0, setup=yardstick.setup, adjust=staged)
    before = session.load(session.last().id)[1]
    try:
        if runtime.facilities.mode == "separate":
            turn = session.begin(Move(words=telling.say), reply=telling.story)()
        else:
            with session.tree.changing_notes() as notes:
                notes.authors_note = tr("score.tell_this", story=telling.story).to(lang)
            turn = session.begin(Move(words=telling.say))()
    except NoModel:
        raise
    except ModelError as error:
        return Mark(scene, {}, error.text)
    changes = yardstick.changes(before, session.load(turn.id)[1])
    return Mark(scene, {fact: change for fact, change in changes.items() if change})


def advice(separate: Sequence[Mark], inline: Sequence[Mark], *, compact: bool) -> Text:
    """`auto` is `inline` with a second chance, except that for a compact model it is `separate`."""
    apart, together = (sum(mark.right for mark in marks) / len(marks) for marks in (separate, inline))
    mode = "inline" if compact else "auto"
    if together < max(apart - _AS_GOOD, _USABLE):
        mode = "separate"
    said = [tr("score.recommended", mode=mode, why=tr(f"score.{'separate' if mode == 'separate' else 'inline'}"))]
    return Text.join(said + [tr("score.weak")] * (max(apart, together) < _USABLE), " ")
