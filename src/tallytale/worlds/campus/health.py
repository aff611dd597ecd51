"""What the player's conditions do to their health, and to what they can take part in."""

import re
from datetime import datetime
from math import ceil

from tallytale import Named, Text, Thing, Turn, mentioned
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import minutes_of
from tallytale.worlds.campus.words import tr

_DRESSING = re.compile(r"bandage|band-?aid|plaster|gauze|splint|\bsling\b|绷带|纱布|创[可口]贴|膏药|夹板", re.I)


def _conditions(game: Campus, time: datetime) -> dict[str, str]:
    """The player's conditions that last beyond a time, each with what it prevents."""
    sheet = game.trackers.people.get(PLAYER)
    listed = sheet.conditions.items() if sheet else ()
    return {name: each.effect for name, each in listed if not each.until or each.until > minutes_of(time)}


def heal(game: Campus, amount: int, time: datetime) -> None:
    """Add health by rest, food or medicine, as far as the wounds that last beyond `time` allow."""
    player = game.player
    best = 100 - sum(player.wounds.get(name, 0) for name in _conditions(game, time))
    player.health = min(max(player.health + amount, 0), max(best, player.health))


def keep_wounds(game: Campus, turn: Turn) -> None:
    """Take conditions that begin with a loss of health for wounds, which hold back half of it until they end."""
    conditions, before = _conditions(game, game.time), _conditions(turn.began, turn.began.time)
    wounds = {name: points for name, points in game.player.wounds.items() if name in conditions}
    new = [name for name in conditions if name not in before]
    if hurt := CampusScratch.of(turn).hurt:
        wounds |= {name: ceil(hurt / 2 / len(new)) for name in new}
    game.player.wounds = wounds
    put_on = set(game.player.equipment.values()) - set(turn.began.player.equipment.values())
    if wounds and any(map(is_a_dressing, put_on)):
        latest = list(wounds)[-1]
        game.player.wounds[latest] //= 2
        turn.announce(tr("receipt.dressed", name=latest))


def is_a_dressing(name: str) -> bool:
    """Whether a thing is put on a wound. The latest wound then holds back half as much."""
    return bool(_DRESSING.search(name))


def sits_out(game: Campus, key: str, time: datetime) -> bool:
    """Whether a condition prevents a subject or skill, by its name or by something that it `involves`."""
    if (ability := game.content.abilities.get(key)) is None:
        return False
    names: list[Named] = [ability, *(Thing(each, Text.of(each)) for each in ability.involves)]
    return any(mentioned(names, effect) for effect in _conditions(game, time).values())
