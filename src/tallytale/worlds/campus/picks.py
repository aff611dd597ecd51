"""The people, places and things that a command can name right now."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, get_args

from tallytale import Pick, Text
from tallytale.worlds.campus.data import CAST, ITEMS, PLACES, Item, Place, Thing, also, things, tr, word
from tallytale.worlds.campus.state import ATTRIBUTES, PLAYER, SUBJECTS, Campus, Group, Mood


@dataclass(frozen=True)
class Entry:
    """Someone in `npcs` or something in the bag, under `key`. The bundled ones answer in both languages."""

    key: str
    id: str
    name: Text
    aliases: Sequence[str] = ()


def _entry(key: str, id_: str, known: Thing | None) -> Entry:
    return Entry(key, id_, known.name, (key, *known.aliases)) if known else Entry(key, id_, Text.of(key))


def npcs(game: Campus) -> list[Entry]:
    return [_entry(name, npc.id, CAST.get(npc.id)) for name, npc in game.npcs.items()]


def everyone(game: Campus) -> list[Entry]:
    return [Entry(PLAYER, PLAYER, Text.of(game.player.name), (word(PLAYER).zh, *also(PLAYER))), *npcs(game)]


def bag(game: Campus) -> list[Entry]:
    return [_entry(name, stack.id, ITEMS.get(stack.id)) for name, stack in game.player.inventory.items()]


def on_sale(game: Campus) -> list[Item]:
    return [item for item in ITEMS.values() if game.player.location in item.sold_at]


def name_of(key: str, entries: list[Entry]) -> Text:
    return next((entry.name for entry in entries if entry.key == key), Text.of(key))


OnTheMap = Annotated[Place, Pick(lambda game: PLACES.values(), tr("kinds.place"))]
Someone = Annotated[Entry, Pick(npcs, tr("kinds.person"))]
Anyone = Annotated[Entry, Pick(everyone, tr("kinds.person"))]
InTheBag = Annotated[Entry, Pick(bag, tr("kinds.owned"))]
Goods = Annotated[Item, Pick(lambda game: ITEMS.values(), tr("kinds.goods"))]
AMood = Annotated[Thing, Pick(lambda game: things(*get_args(Mood)), tr("kinds.mood"))]
AGroup = Annotated[Thing, Pick(lambda game: things(*get_args(Group)), tr("kinds.group"))]
ASubject = Annotated[Thing, Pick(lambda game: things(*SUBJECTS), tr("kinds.subject"))]
AnAttribute = Annotated[Thing, Pick(lambda game: things(*ATTRIBUTES), tr("kinds.attribute"))]
