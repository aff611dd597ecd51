"""The people, places and things that a command can name right now."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, get_args

from tallytale import Pick, Refused, Text, Thing, Turn, find, resolve
from tallytale.content import Listed
from tallytale.worlds.campus.content.fields import Mood
from tallytale.worlds.campus.content.rows import ClubSheet, Item, Job, Place
from tallytale.worlds.campus.state import OFF_THE_MAP, PLAYER, Campus, Chat, Group
from tallytale.worlds.campus.words import also, things, tr, word

_LONGEST_WORD = 40


@dataclass(frozen=True)
class Entry:
    """Someone in `npcs` or something in the bag, under `key`. Those in the content answer in both languages."""

    key: str
    id: str
    name: Text
    aliases: Sequence[str] = ()


@dataclass(frozen=True)
class Owned(Entry):
    """Something in the bag. Whatever the story invented passes for food, when it is used."""

    is_food: bool = True


def _entry(key: str, id_: str, known: Listed | None, nicknames: Sequence[str] = ()) -> Entry:
    return Entry(key, id_, known.name, (key, *known.aliases, *nicknames)) if known else Entry(key, id_, Text.of(key))


def npcs(game: Campus) -> list[Entry]:
    cast, invented = game.content.cast, game.inventions.get("cast", ())
    return [
        _entry(name, npc.id, cast.get(npc.id) or (cast[name] if name in invented else None), npc.nicknames)
        for name, npc in game.npcs.items()
    ]


def everyone(game: Campus) -> list[Entry]:
    return [Entry(PLAYER, PLAYER, Text.of(game.player.name), (word(PLAYER).zh, *also(PLAYER))), *npcs(game)]


def bag(game: Campus) -> list[Owned]:
    stacks = game.player.inventory.items()
    invented = [name for name, stack in stacks if stack.id not in game.content.base.items]
    return [_owned(game, name, stack.id, invented) for name, stack in stacks]


def _owned(game: Campus, key: str, id_: str, invented: list[str]) -> Owned:
    if (known := game.thing(key)) is None:
        return Owned(key, id_, Text.of(key))
    if known.id not in game.content.base.items:
        return Owned(key, id_, known.name, (key, *known.aliases))
    is_food = bool(game.content.categories[known.category].effects)
    # Beside a "scarf" that the story invented, the shop's answers only to its full name.
    if any(find(other, [known]) for other in invented):
        return Owned(key, key, known.name, (), is_food)
    return Owned(key, id_, known.name, (key, *known.aliases), is_food)


def wares(game: Campus) -> list[Item]:
    """All that is sold anywhere. Beside the story's "scarf", the shop's red one does not answer to that name."""
    own = {item.id for item in game.content.wares if item.id not in game.content.base.items}
    return [
        item.model_copy(update={"aliases": [each for each in item.aliases if each not in own]})
        if own.intersection(item.aliases)
        else item
        for item in game.content.wares
    ]


def on_sale(game: Campus) -> list[Item]:
    return game.content.goods(game.player.location)


def called(game: Campus, key: str) -> Text:
    """What the screen calls a person, or the chat that is kept under this key."""
    if key == PLAYER:
        return Text.of(game.player.name)
    if key in game.npcs:
        return _entry(key, "", game.person(key)).name
    return group(game, key, game.phone.chats[key]).name if key in game.phone.chats else Text.of(key)


def whereabouts(game: Campus, key: str) -> Text:
    """The name of the place where someone is, on the map or off it."""
    npc = game.npcs[key]
    if npc.location not in OFF_THE_MAP:
        return game.content.places[npc.location].name
    return Text.of(npc.errand.name) if npc.errand and npc.errand.name else word(npc.location)


def role(game: Campus, key: str) -> Text | None:
    npc = game.npcs[key]
    if npc.role:
        return Text.of(npc.role)
    known = game.content.cast.get(npc.id)
    return known.role if known and known.role.en else None


def avatar(game: Campus, key: str) -> str:
    if key in game.npcs:
        npc = game.npcs[key]
        return game.content.cast[npc.id].avatar if npc.id in game.content.cast else npc.avatar
    known = game.content.group_chats.get(key)
    return known[1] if known else ""


def group(game: Campus, key: str, chat: Chat) -> Entry:
    known = game.content.group_chats.get(key)
    name = known[0] if known else Text.of(chat.group or key)
    endings = tr("group_endings")
    aliases = [name.to(lang) + ending for lang in ("en", "zh-CN") for ending in endings.to(lang).split("|")]
    return Entry(key, key.removeprefix("#"), name, aliases)


def groups(game: Campus) -> list[Entry]:
    return [group(game, key, chat) for key, chat in game.phone.chats.items() if chat.group and not chat.left]


def contacts(game: Campus) -> list[Entry]:
    """Those whom the player can text: friends, anyone who wrote first, and groups."""
    reachable = {*game.player.friends, *game.phone.chats}
    return [*(person for person in npcs(game) if person.key in reachable), *groups(game)]


def look_up(options: list[Entry], kind: Text, *names: str) -> Entry:
    """The entry that a tag's id or name means: the first that matches whole, or else a unique part of the last."""
    given = [name for name in names if name]
    if not given:
        raise Refused(tr("refused.nobody_named"))
    return next(filter(None, (find(name, options) for name in given)), None) or resolve(given[-1], options, kind)


def _as_written(name: str, game: Campus, turn: Turn) -> Thing | None:
    """The story's own word for something, where the rules have none. It has no id."""
    return Thing("", Text.of(name.strip()[:_LONGEST_WORD])) if name.strip() else None


OnTheMap = Annotated[Place, Pick(lambda game: game.content.places.values(), tr("kinds.place"))]
Someone = Annotated[Entry, Pick(npcs, tr("kinds.person"))]
InTheBag = Annotated[Owned, Pick(bag, tr("kinds.owned"))]
Goods = Annotated[Item, Pick(wares, tr("kinds.goods"))]
AMood = Annotated[Thing, Pick(lambda game: things(*get_args(Mood)), tr("kinds.mood"), _as_written)]
AGroup = Annotated[Thing, Pick(lambda game: things(*get_args(Group)), tr("kinds.group"), _as_written)]
ASubject = Annotated[Listed, Pick(lambda game: game.content.subjects.values(), tr("kinds.subject"))]
AnAttribute = Annotated[Listed, Pick(lambda game: game.content.attributes.values(), tr("kinds.attribute"))]
AClub = Annotated[ClubSheet, Pick(lambda game: game.content.clubs.values(), tr("kinds.club"))]
AJob = Annotated[Job, Pick(lambda game: game.content.jobs.values(), tr("kinds.job"))]
AGroupChat = Annotated[Entry, Pick(groups, tr("kinds.group_chat"))]
AContact = Annotated[Entry, Pick(contacts, tr("kinds.contact"))]
