"""The current branch as a scenario."""

import re
from itertools import pairwise, takewhile

from tallytale.content.editing import rewritten
from tallytale.content.loading import is_stored, stored_setting
from tallytale.core.errors import Refused
from tallytale.core.receipt import FAILED
from tallytale.core.values import Json
from tallytale.formats.datafiles import as_yaml
from tallytale.lang.catalog import tr
from tallytale.play.books.policy import mode_to_replay
from tallytale.play.saves.out_of_character import is_question
from tallytale.play.saves.session import Session
from tallytale.store.records import Notes, PlayedTurn


def export_scenario(session: Session) -> bytes:
    """The current branch, with each model's replies as they came, expecting the state that it reached."""
    session.require_rewind()
    save = session.tree.save()
    setup = dict(save.setup)
    if session.world.settings and is_stored(setup.get("setting", "")):
        setting = stored_setting(session.world, session.vault.file(setup["setting"]))
        # The stock may have changed since the game began.
        setup["setting"] = rewritten(session.world, setting.texts, setting.whole)[0]
    if any(isinstance(value, str) and re.fullmatch("[0-9a-f]{32}", value) for value in setup.values()):
        raise Refused(tr("refused.needs_its_file"))
    plays_card = session.card_game(save) is not None
    opening, *turns = list(session.tree.walk_back(save.head))[::-1]
    # An imported chat's turns were played elsewhere, so the scenario starts from where they left off.
    imported = list(takewhile(_was_imported, turns)) if plays_card else []
    first = [opening, *imported][-1]
    steps, style = _asides(save.notes, first), save.notes.style
    for before, turn in pairwise([first, *turns[len(imported) :]]):
        step = _step(turn)
        _count_from(first, step, session, turn)
        if turn.as_told(style) != style:
            style = turn.as_told(style)
            step["style"] = style.model_dump(exclude_defaults=True)
        # After a reply that was cut off, `go_on` would finish it. Saves of the first release have a new turn there.
        if before.is_cut and step.pop("go_on", False):
            step = {"say": tr("prompt.go_on").to(save.lang)} | step
        steps += [step | ({"note": turn.note} if turn.note else {}), *_asides(save.notes, turn)]
    steps.append({"expect": {"": session.load(save.head)[1].model_dump(mode="json", by_alias=True)}})
    mode = mode_to_replay(session.facilities.mode, compact=session.facilities.profile_of("narrator").compact)
    notes = save.notes.model_dump(include={"lore", "reconcile", "style", "persona"}, exclude_defaults=True)
    # A persona that was chosen later must not give its name to the game's beginning.
    if name := save.notes.persona_name:
        if setup.get(session.world.name_option, name) == name:
            notes["persona_name"] = name
        else:
            steps[0] = {"persona": save.notes.player.model_dump()} | steps[0]
    scenario = save.model_dump(include={"name", "world", "lang", "seed"}) | {
        "setup": setup,
        "bookkeeping": mode,
        **({"notes": notes} if notes else {}),
        **({"given": {"": session.tree.state(first.id).value}} if plays_card else {}),
        "steps": steps,
    }
    return as_yaml(scenario).encode()


def _asides(notes: Notes, turn: PlayedTurn) -> list[Json]:
    """The steps for the asides after a turn. A direction that was dropped is left out."""
    own = (each for each in notes.asides if each.turn == turn.id and (each.holds or is_question(each.words)))
    return [{"aside": each.words} | ({"replies": [each.answer]} if each.answer else {}) for each in own]


def _was_imported(turn: PlayedTurn) -> bool:
    return not (turn.receipt.costs or turn.move.action or turn.move.correction)


def _count_from(first: PlayedTurn, step: Json, session: Session, turn: PlayedTurn) -> None:
    """An amendment's depth counts from the scenario's start. One to a turn before that is given by its result."""
    if not (amendment := step.get("correct", {}).get("amendment")):
        return
    amendment["depth"] -= first.depth
    if amendment["depth"] < 1:
        step["correct"] = {"fixes": [{"op": "set", "path": "", "value": session.tree.state(turn.id).value}]}


def _step(turn: PlayedTurn) -> Json:
    move = turn.move.model_dump(exclude_defaults=True)
    kinds = (("correction", "correct"), ("action", "do"), ("go_on", "go_on"), ("words", "say"))
    step = next({key: move[kind]} for kind, key in kinds if kind in move)
    roles = [{each.role for each in listed} for listed in (turn.passages, turn.receipt.costs)]
    has_signals = any(each.raw for each in turn.passages if each.role == "narrator") and "bookkeeper" in roles[1]
    rebooked = {"narrator", "bookkeeper"} <= roles[0] and "narrator" not in roles[1] and not has_signals
    for passage in turn.passages:
        if rebooked and passage.role == "narrator":
            step["told"] = passage.prose
        elif passage.role != "rules" and passage.finish != FAILED:
            text = passage.raw or passage.prose
            line = text if passage.finish == "stop" else {"text": text, "finish": passage.finish}
            step.setdefault("replies", {}).setdefault(passage.role, []).append(line)
    return step | {"at": turn.at.isoformat()}
