"""Runs a scenario through the real turn loop, in a store that is thrown away."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tallytale.core import paths
from tallytale.core.correction import put
from tallytale.core.draft import load_state
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.state import content_of
from tallytale.core.validation import explain
from tallytale.core.values import ABSENT, Json, equal, show
from tallytale.core.world import World
from tallytale.formats.datafiles import file_error, read_upload
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text, clip
from tallytale.models.base import ModelSource
from tallytale.models.scripted import ScriptedModel
from tallytale.play.authoring.scenario import Scenario, Step
from tallytale.play.files.card_import import import_card
from tallytale.play.files.importing import read_parcel
from tallytale.play.files.setting_files import begin_on, setting_at
from tallytale.play.host.registry import Registry
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime, checked_lang
from tallytale.play.saves import telling
from tallytale.play.saves.session import Session
from tallytale.play.saves.steering import SideCalls
from tallytale.store.records import Move, PlayedTurn
from tallytale.yaml_worlds.source import is_world


@dataclass
class StepResult:
    """`repairs` also holds the receipt's notes and failed calls. The step passed if there are no `failures`."""

    scenario: str
    step: int
    prose: str = ""
    refused: list[str] = field(default_factory=list)
    repairs: list[str] = field(default_factory=list)
    values: dict[str, Json] = field(default_factory=dict)
    requests: list[Json] = field(default_factory=list)
    failures: list[Text] = field(default_factory=list)


def rehearse(
    scenario: Scenario, live: ModelSource | None = None, worlds: Iterable[World[Any]] = ()
) -> Iterator[StepResult]:
    """`live` answers the calls that have no scripted reply. Raises `TallytaleError` if the game cannot start."""
    model, lang = ScriptedModel(fallback=live), checked_lang(scenario.lang)
    now = next((step.at for step in scenario.steps if step.at), datetime.now()).astimezone()
    awake = 0.0
    with tempfile.TemporaryDirectory(prefix="tallytale-") as home:
        runtime = Runtime(Path(home), model, worlds, real=False)
        try:
            runtime.facilities.mode, runtime.facilities.clock = scenario.bookkeeping, lambda: now
            runtime.facilities.eager, runtime.facilities.steady = True, lambda: awake
            session = _begin(runtime, scenario, lang)
            with session.tree.changing_notes() as notes:
                given = {name: getattr(scenario.notes, name) for name in scenario.notes.model_fields_set}
                vars(notes).update(given, lore=[*notes.lore, *scenario.notes.lore])
            requests: list[Json] = []
            runtime.facilities.on_request = lambda request: requests.append(
                {"role": request.role, "messages": [message.chat_form() for message in request.messages]}
            )
            for number, step in enumerate(scenario.steps, 1):
                later, requests = step.at.astimezone() if step.at else now, []
                now, awake = later, awake + max((later - now).total_seconds(), 0)
                runtime.tick()
                model.load(step.script())
                result = StepResult(scenario.name, number, requests=requests)
                _play(session, step, result, lang)
                runtime.facilities.jobs.wait()
                _check(session, step, result)
                yield result
        finally:
            runtime.close()


def _begin(runtime: Runtime, scenario: Scenario, lang: Lang) -> Session:
    path, world = Path(scenario.world), scenario.world
    options: dict[str, Any] = {
        "seed": scenario.seed,
        "setup": scenario.setup,
        "adjust": partial(_with_given, scenario.given),
        "style": scenario.notes.style,
        "persona": scenario.notes.player,
    }
    if is_world(path) and (path.is_absolute() or world not in runtime.worlds.ids()):
        world = runtime.worlds.link(path).id
    elif world not in runtime.worlds.ids() and (found := setting_at(runtime.worlds, path)):
        return begin_on(runtime, found[0].id, lang=lang, **options | {"setup": scenario.setup | {"setting": found[1]}})
    elif path.suffix and world not in runtime.worlds.ids():
        upload = read_upload(path)
        if (parcel := read_parcel(upload, lang, str(scenario.setup.get("you") or scenario.notes.persona_name))) is None:
            raise file_error(path, tr("file.not_tavern"))
        return import_card(runtime, parcel, upload, lang, **options)
    elif world not in runtime.worlds.ids() and (folder := Registry(folder=default_home() / "worlds").folder_of(world)):
        runtime.worlds.link(folder)
    return begin_on(runtime, world, lang=lang, **options)


def _move(session: Session, step: Step) -> PlayedTurn | None:
    if step.style is not None:
        telling.set_style(session, step.style)
    if step.persona is not None:
        telling.set_persona(session, step.persona)
    if step.back is not None:
        session.back(step.back)
    elif step.reroll:
        return session.begin(None, only=None if step.reroll is True else step.reroll, note=step.note)()
    elif step.say is not None or step.do is not None or step.correct or step.go_on:
        move = Move(words=step.say or "", action=step.do, correction=step.correct, go_on=step.go_on)
        return session.begin(move, reply=step.told, note=step.note)()
    return None


def _play(session: Session, step: Step, result: StepResult, lang: Lang) -> None:
    try:
        if step.aside is not None:
            result.prose = SideCalls(session).aside(step.aside).answer
        turn = _move(session, step)
    except Refused as refusal:
        result.refused.append(refusal.text.to(lang))
    except TallytaleError as error:
        result.failures.append(error.text)
    else:
        if turn is not None:
            result.prose = turn.prose
            result.refused = [refusal.reason.to(lang) for refusal in turn.receipt.refusals]
            failed = (tr("note.unanswered", name=name, reason=error) for name, error in turn.unanswered.items())
            remarks = (*turn.receipt.repairs, *turn.receipt.notes, *(each.reason for each in turn.receipt.failures))
            result.repairs = [text.to(lang) for text in (*remarks, *failed)]


def _check(session: Session, step: Step, result: StepResult) -> None:
    def compare(what: str, wanted: Json, got: Json, detail: str = "") -> None:
        if not equal(wanted, got):
            got = f"{clip(show(got), 300)} {detail}".strip()
            result.failures.append(tr("rehearse.mismatch", what=what, wanted=clip(show(wanted), 300), got=got))

    if step.prose is not None:
        compare("prose", step.prose.strip(), result.prose.strip())
    if step.refused is not None:
        compare("refused", step.refused, len(result.refused), clip(" ".join(result.refused), 300))
    game = session.load(session.last().id)[1]
    state = game.model_dump(mode="json", by_alias=True)
    for spelling, wanted in step.expect.items():
        try:
            value = paths.read(state, paths.locate(state, spelling, partial(session.world.aliases, game)).path)
        except Refused as refusal:
            value = ABSENT
            result.failures.append(refusal.text)
        result.values[spelling] = None if value is ABSENT else value
        compare(spelling, wanted, result.values[spelling])


def _with_given(given: dict[str, Json], world: World[Any], game: Any) -> Any:
    """Paths resolve against the world's own first state, so two given keys that differ only in script stay two."""
    state = game.model_dump(mode="json", by_alias=True)
    try:
        for spelling, value in given.items():
            state = put(state, paths.locate(game, spelling, partial(world.aliases, game)).path, value)
        return load_state(world, state, content_of(game))
    except Refused as refusal:
        raise Refused(tr("rehearse.bad_given", problem=refusal.text)) from None
    except ValidationError as error:
        raise Refused(tr("rehearse.bad_given", problem=explain(error))) from None
