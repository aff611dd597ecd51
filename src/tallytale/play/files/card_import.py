"""Makes a save of a card, a lorebook or a chat, and adds lore to a save that exists."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import Any

from pydantic import ValidationError

from tallytale.core.character import LONGEST_PERSONA, Character
from tallytale.core.draft import Draft, load_state
from tallytale.core.errors import NotFound, Refused, TallytaleError
from tallytale.core.lore import LoreEntry
from tallytale.core.memory import Memory
from tallytale.core.setup import CardGame
from tallytale.core.style import Persona, Style
from tallytale.core.values import Json, unchanged
from tallytale.core.vault import Upload
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.library.parcel import Parcel
from tallytale.play.calls.stopping import stoppable
from tallytale.play.files.card_turns import Scenes
from tallytale.play.host.registry import Registry
from tallytale.play.runtime import Adjust, Runtime, as_it_is
from tallytale.play.saves.session import Session
from tallytale.prompt.tokens import estimate_tokens
from tallytale.store.records import Notes, Save
from tallytale.store.states import StoredState

_MOST_LORE_TOKENS = 100_000


def _world_for(worlds: Registry, game: CardGame) -> World[Any]:
    """The first world that plays cards."""
    for world_id in worlds.ids():
        with suppress(NotFound):
            if (world := worlds.get(world_id)).options_for(game) is not None:
                return world
    raise Refused(tr("file.unknown_kind"))


def _game_of(parcel: Parcel) -> CardGame:
    return CardGame(card=parcel.card, you=parcel.user[:80], variables=parcel.variables)


def import_card(
    runtime: Runtime,
    parcel: Parcel,
    upload: Upload,
    lang: str,
    *,
    seed: int | None = None,
    setup: Mapping[str, Json] | None = None,
    adjust: Adjust = as_it_is,
    stop: Event | None = None,
    style: Style | str | None = None,
    persona: Persona | str | None = None,
) -> Session:
    """A new save of a card, a lorebook or a chat.

    `setup` adds to the options that the file gives, and `adjust` may replace the head's state.
    Once `stop` is set it raises `Stopped`, and nothing is stored.
    """
    world = _world_for(runtime.worlds, _game_of(parcel))
    notes, picture = Notes(), parcel.picture.id if parcel.picture else ""
    if parcel.kind == "chat" and (found := _save_of(runtime, world.id, parcel)):
        known, played = found
        parcel.card = played.card.model_copy(update={"note": parcel.card.note or played.card.note})
        parcel.variables, picture = played.variables, known.picture
        notes = Notes(lore=known.notes.lore, memory=known.notes.memory)
        parcel.converted.append(tr("took.known_card", name=known.name))
    elif parcel.kind == "chat":
        parcel.problems.append(tr("left.no_card"))
    options = {**(world.options_for(_game_of(parcel)) or {}), **(setup or {})}
    name = runtime.free_name(clip(parcel.name, 80) or "?")
    start, turn = runtime.start(world.id, lang=lang, name=name, seed=seed, setup=options, style=style, persona=persona)
    notes = start.notes.model_copy(update={"lore": notes.lore, "memory": notes.memory})
    _add(notes, parcel, turn.world.memory)
    with stoppable(stop):
        start.turns = Scenes(parcel, turn).turns()
    parent, story, state = start.turns[parcel.head]
    adjusted = Draft(adjust(turn.world, load_state(turn.world, state.value, turn.content)), turn).state
    if not unchanged(adjusted, state.value):
        start.turns[parcel.head] = parent, story, StoredState(adjusted, state.version)
    character = _as_a_member(parcel, picture) if parcel.kind == "card" else None
    for _, opening, _ in (each for each in start.turns if each[0] is None):
        opening.receipt.notes = parcel.ignored
    files = [upload, *filter(None, [parcel.picture])] if parcel.kind != "chat" else []
    with stoppable(stop):
        session = runtime.open(replace(start, head=parcel.head, notes=notes, picture=picture, files=files))
    if character and character not in runtime.characters.all().values():
        runtime.characters.add(character)
    return session


def add_lore(session: Session, parcel: Parcel, upload: Upload) -> None:
    session.require_rewind()
    if not parcel.lore:
        raise Refused(tr("file.no_lore"))
    session.vault.keep(upload)
    with session.tree.changing_notes() as notes:
        _add(notes, parcel, session.world.memory)
    parcel.converted = [tr("took.lore", count=len(parcel.lore))]
    parcel.problems += [tr("left.only_lore")] if parcel.variables or parcel.kind == "card" else []


def _add(notes: Notes, parcel: Parcel, usual: Memory) -> None:
    """Adds a file's lore entries to the notes.

    Entries that this file gave before stay as the player has edited them. The budget grows to hold the constants.
    """
    known = {entry.origin for entry in notes.lore}
    notes.lore = [*notes.lore, *(entry for entry in parcel.lore if entry.origin not in known)]
    memory = notes.memory or usual
    budget = max(memory.lore_budget, min(_constant_tokens(notes.lore) + usual.lore_budget, _MOST_LORE_TOKENS))
    changed = memory.model_copy(
        update={"lore_budget": budget, "lore_scan_depth": parcel.scan_depth or memory.lore_scan_depth}
    )
    notes.memory = notes.memory if changed == memory else changed


def _constant_tokens(lore: Sequence[LoreEntry]) -> int:
    return sum(estimate_tokens(entry.content) for entry in lore if entry.enabled and entry.constant)


def _save_of(runtime: Runtime, world: str, chat: Parcel) -> tuple[Save, CardGame] | None:
    """Returns the most recently played save whose card is the chat's character, with that card's game."""
    for listing in (each for each in runtime.shelf.listings() if each.world == world):
        with suppress(TallytaleError):
            session = runtime.session(listing.id)
            game = session.card_game(save := session.tree.save())
            if game and game.card.file and chat.card.name in (game.card.name, save.name):
                return save, game
    return None


def _as_a_member(parcel: Parcel, picture: str) -> Character | None:
    card = parcel.card
    persona = "\n\n".join(filter(None, (card.description, card.personality, *card.examples)))
    name = " ".join(re.sub(r"[@＠:：]", " ", card.name).split())[:40]
    try:
        character = Character(name=name, persona=persona[:LONGEST_PERSONA], avatar=picture)
    except ValidationError:
        parcel.problems.append(tr("left.member_name"))
        return None
    parcel.converted.append(tr("took.member"))
    parcel.problems += [tr("left.persona", limit=f"{LONGEST_PERSONA:,}")] if len(persona) > LONGEST_PERSONA else []
    return character
