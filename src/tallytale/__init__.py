"""Tallytale: the model tells the story; the engine keeps the books.

With `tallytale.panels`, this is the whole public API, and all that a world may import. Names load on first use, so
that `tallytale --help` does not wait for a database library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tallytale.core.character import Character, CharacterCard
    from tallytale.core.command import Command, Report, Shape
    from tallytale.core.dice import Dice
    from tallytale.core.editor import Editor
    from tallytale.core.errors import Conflict, ModelError, NotFound, Overdraft, Refused, StoreError, TallytaleError
    from tallytale.core.fields import Also, Count, Flag, Name, Names, Number, Pick, Sentence, Told, Whole
    from tallytale.core.helpers import Models, Proofreader
    from tallytale.core.lore import LoreEntry
    from tallytale.core.macros import Macros
    from tallytale.core.memory import Memory
    from tallytale.core.names import Named, Thing, find, mentioned, resolve
    from tallytale.core.patch import Patch
    from tallytale.core.receipt import Passage, Receipt
    from tallytale.core.room import Room, Round
    from tallytale.core.routes import distances
    from tallytale.core.state import Bounded, FreeState, Resource, State
    from tallytale.core.turn import Turn
    from tallytale.core.values import ABSENT, Change, Json, StatePath, pointer
    from tallytale.core.vault import File, Import, Upload, Vault
    from tallytale.core.wire import Button, Module, Proposal, Signal, Tag
    from tallytale.core.world import Audience, Call, Look, Section, Setup, World
    from tallytale.core.yardstick import Yardstick
    from tallytale.lang.catalog import Catalog
    from tallytale.lang.decode import decode_prose
    from tallytale.lang.fold import fold_text
    from tallytale.lang.terms import key_terms, sentences
    from tallytale.lang.text import Lang, Text
    from tallytale.models.scripted import ScriptedModel, ScriptedReply
    from tallytale.packs.zips import Zip
    from tallytale.play.api import Engine, Game
    from tallytale.play.events import Prose, Retract, Speaking, Status, TurnEvent
    from tallytale.prompt.tokens import estimate_tokens
    from tallytale.store.records import Listing, PlayedTurn

# fmt: off
__all__ = [
    "ABSENT", "Also", "Audience", "Bounded", "Button", "Call", "Catalog", "Change", "Character", "CharacterCard",
    "Command", "Conflict", "Count", "Dice", "Editor", "Engine", "File", "Flag", "FreeState", "Game", "Import", "Json",
    "Lang", "Listing", "Look", "LoreEntry", "Macros", "Memory", "ModelError", "Models", "Module", "Name", "Named",
    "Names", "NotFound", "Number", "Overdraft", "Passage", "Patch", "Pick", "PlayedTurn", "Proofreader", "Proposal",
    "Prose", "Receipt", "Refused", "Report", "Resource", "Retract", "Room", "Round", "ScriptedModel", "ScriptedReply",
    "Section", "Sentence", "Setup", "Shape", "Signal", "Speaking", "State", "StatePath", "Status", "StoreError", "Tag",
    "TallytaleError", "Text", "Thing", "Told", "Turn", "TurnEvent", "Upload", "Vault", "Whole", "World", "Yardstick",
    "Zip", "decode_prose", "distances", "estimate_tokens", "find", "fold_text", "key_terms", "mentioned", "pointer",
    "resolve", "sentences",
]
# fmt: on

_HOMES = {
    "core.character": "Character CharacterCard",
    "core.command": "Command Report Shape",
    "core.dice": "Dice",
    "core.editor": "Editor",
    "core.errors": "Conflict ModelError NotFound Overdraft Refused StoreError TallytaleError",
    "core.fields": "Also Count Flag Name Names Number Pick Sentence Told Whole",
    "core.helpers": "Models Proofreader",
    "core.lore": "LoreEntry",
    "core.macros": "Macros",
    "core.memory": "Memory",
    "core.names": "Named Thing find mentioned resolve",
    "core.routes": "distances",
    "core.patch": "Patch",
    "core.receipt": "Passage Receipt",
    "core.room": "Room Round",
    "core.state": "Bounded FreeState Resource State",
    "core.turn": "Turn",
    "core.values": "ABSENT Change Json StatePath pointer",
    "core.vault": "File Import Upload Vault",
    "core.wire": "Button Module Proposal Signal Tag",
    "core.world": "Audience Call Look Section Setup World",
    "core.yardstick": "Yardstick",
    "lang.catalog": "Catalog",
    "lang.decode": "decode_prose",
    "lang.fold": "fold_text",
    "lang.terms": "key_terms sentences",
    "lang.text": "Lang Text",
    "models.scripted": "ScriptedModel ScriptedReply",
    "packs.zips": "Zip",
    "play.api": "Engine Game",
    "play.events": "Prose Retract Speaking Status TurnEvent",
    "prompt.tokens": "estimate_tokens",
    "store.records": "Listing PlayedTurn",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"tallytale.{module}"), name)
        raise AttributeError(f"module 'tallytale' has no attribute {name!r}")
