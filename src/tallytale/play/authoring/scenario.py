"""The scenario format: a game's steps, the model's lines, and what should come of them."""

import os
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    StrictBool,
    ValidationError,
)

from tallytale.content.packing import is_setting
from tallytale.core.correction import Correction
from tallytale.core.style import Persona, Style
from tallytale.core.validation import explain
from tallytale.core.values import Json
from tallytale.core.world import Bookkeeping
from tallytale.formats.datafiles import file_error, read_data
from tallytale.lang.catalog import tr
from tallytale.models.scripted import ScriptedReply
from tallytale.store.records import Notes
from tallytale.yaml_worlds.source import is_world


class _Strict(BaseModel):
    """A misspelt key is an error: an ignored `expects` would pass whatever happened."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Line(_Strict):
    text: str
    finish: str = "stop"
    chunk: PositiveInt = ScriptedReply.chunk
    reasoning: str = ""


def _by_role(replies: Json) -> Json:
    def lines(given: Json) -> list[Json]:
        return [
            line if isinstance(line, dict) else {"text": line}
            for line in (given if isinstance(given, list) else [given])
        ]

    roles = replies if isinstance(replies, dict) and "text" not in replies else {"narrator": replies or []}
    return {role: lines(given) for role, given in roles.items()}


Values = Annotated[dict[str, Any], BeforeValidator(lambda given: {} if given is None else given)]


class Step(_Strict):
    """One move at most. A step with none only sets the clock and checks the state."""

    say: str | None = None
    do: dict[str, Any] | None = None
    correct: Correction | None = None
    go_on: bool = False
    reroll: StrictBool | str = False
    """In a chat, it may name the one speaker to ask again."""
    note: str = ""
    """What the player asks of this step's reply."""
    aside: str | None = None
    back: NonNegativeInt | None = None
    at: datetime | None = None
    style: Style | None = None
    persona: Persona | None = None
    """Like `style`, it is the save's from this step on."""
    replies: Annotated[dict[str, list[Line]], BeforeValidator(_by_role)] = {}
    told: str | None = None
    """Stands for the narrator's reply, and the bookkeeper reads it whatever the mode, as after an edit."""
    prose: str | None = None
    refused: NonNegativeInt | None = None
    expect: Values = {}

    def script(self) -> dict[str, list[ScriptedReply]]:
        return {role: [ScriptedReply(**dict(line)) for line in lines] for role, lines in self.replies.items()}


class Scenario(_Strict):
    name: Annotated[str, BeforeValidator(lambda given: "" if given is None else given)] = ""
    world: str
    lang: str = "en"
    seed: int = 0
    setup: Values = {}
    bookkeeping: Bookkeeping = "auto"
    notes: Notes = Notes()
    given: Values = {}
    steps: Annotated[list[Step], Field(min_length=1)]


def _beside(scenario: Path, name: str) -> str:
    """A folder or a file becomes a full path. It is sought beside the scenario, and then in this folder."""
    for path in (scenario.parent / name, Path(name)):
        if is_world(path) or is_setting(path) or (path.suffix and os.path.isfile(path)):  # noqa: PTH113  (never raises)
            return str(path.resolve())
    return name


def load_scenarios(path: Path) -> list[Scenario]:
    """Raises `TallytaleError`, naming the file and the scenario."""
    items = [item for document in read_data(path) for item in (document if isinstance(document, list) else [document])]
    if not items:
        raise file_error(path, tr("file.no_scenario"))
    scenarios = []
    for number, item in enumerate(items, 1):
        try:
            scenario = Scenario.model_validate(item)
        except ValidationError as error:
            raise file_error(path, tr("file.in_scenario", number=number, problem=explain(error))) from None
        for place, step in enumerate(scenario.steps, 1):
            if (
                sum(
                    (
                        step.say is not None,
                        step.do is not None,
                        bool(step.correct),
                        step.go_on,
                        bool(step.reroll),
                        step.aside is not None,
                        step.back is not None,
                    )
                )
                > 1
            ):
                raise file_error(path, tr("file.in_scenario", number=number, problem=tr("file.two_moves", step=place)))
            if step.note and not (step.reroll or step.go_on or step.say is not None or step.do is not None):
                problem = tr("steer.note_needs_reply", step=place)
                raise file_error(path, tr("file.in_scenario", number=number, problem=problem))
        scenario.world = _beside(path, scenario.world)
        if (setting := scenario.setup.get("setting")) and isinstance(setting, str):
            scenario.setup["setting"] = _beside(path, setting)
        scenario.name = scenario.name or f"{path.stem} {number}"
        scenarios.append(scenario)
    return scenarios
