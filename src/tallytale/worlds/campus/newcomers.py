"""Whom a name means, recording those whom the story invents, and who is an adult."""

import re

from tallytale import Refused, Turn, find
from tallytale.worlds.campus.picks import Entry, everyone, npcs
from tallytale.worlds.campus.state import PLAYER, Campus, Npc
from tallytale.worlds.campus.words import tr

_ADULT = re.compile(
    r"\b(?:mrs?|ms|miss|dr|teacher|coach|principal|nurse|uncle|grand[pm]a|aunt\w*|m[uo]m|dad|mother|father)\b"
    r"|老[师師板闆]|校[长長医]|主任|教[练練]|店[长長]|先生|女士|阿姨|叔|爷爷|奶奶|[妈媽爸]|[父母][亲親]",
    re.I,
)


def recognise(name: str, game: Campus, turn: Turn) -> Entry | None:
    """The person whom a name means, or None for a newcomer. Raises `Refused` for the player."""
    known = find(name, everyone(game)) or _by_given_name(name, game, turn)
    if known and known.key == PLAYER:
        raise Refused(tr("refused.is_the_player", name=name))
    return known


def meet(name: str, game: Campus, turn: Turn) -> str:
    """Someone's key, recording them if they are new."""
    known = recognise(name, game, turn)
    game.npcs.setdefault(known.key if known else name, Npc(location=game.content.home))
    return known.key if known else name


def is_player(name: str, game: Campus) -> bool:
    return find(name, everyone(game)[:1]) is not None


def is_adult(game: Campus, key: str) -> bool:
    """Whether someone is an adult. The cast's ages are known; for anyone else, the story or their name must say so."""
    if (npc := game.npcs.get(key)) is None:
        return False
    person = game.content.cast.get(npc.id)
    return person.adult if person else npc.adult or bool(_ADULT.search(key))


def _by_given_name(name: str, game: Campus, turn: Turn) -> Entry | None:
    """The person with this as a whole part of their name. Ann may be new though Anna is known."""

    def parts(person: Entry) -> list[str]:
        if _ADULT.search(person.key):
            return []
        if person.id in game.content.cast:
            return person.name.en.split()
        return person.key.split()[:1] if person.key.isascii() else [person.key[-2:]]

    if found := find(name, [Entry(each.key, each.id, each.name, parts(each)) for each in npcs(game)]):
        turn.repair(tr("notes.read_as", wrote=name, meant=found.name))
    return found
