"""Things that were left behind. They keep their place, and a second stack of a name has a number after it."""

import re

from tallytale import Turn
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Holder, Item, LeftItem
from tallytale.worlds.survival.systems import camps, items, whereabouts
from tallytale.worlds.survival.systems.base import key_in


def plain(key: str) -> str:
    """A stack's name without its number."""
    return re.sub(r" \(\d+\)$", "", key)


def leave(game: Survival, name: str, item: Item, place: str) -> None:
    for key, left in game.left_behind.items():
        if plain(key) == name and camps.is_same(game, left.place or place, place):
            items.give(game, {name: left}, name, item)
            return
    keys = (name, *(f"{name} ({number})" for number in range(2, len(game.left_behind) + 2)))
    game.left_behind[next(key for key in keys if key not in game.left_behind)] = LeftItem(**dict(item), place=place)


def lift(game: Survival, person: Member, key: str, count: int) -> None:
    """Move some of a stack to a member's bag."""
    left = game.left_behind[key]
    part = {"數量": count, "已用": left.used if count == left.count else 0}
    items.give(game, person.bag, plain(key), Item(**left.model_dump(by_alias=True, exclude={"place"}) | part))
    left.count -= count
    if not left.count:
        del game.left_behind[key]


def _keys_near(game: Survival, turn: Turn, person: Member) -> list[str]:
    return [key for key, left in game.left_behind.items() if whereabouts.has_been_at(game, turn, left.place, person)]


def near(game: Survival, turn: Turn, person: Member) -> dict[str, LeftItem]:
    """What lies where a member has been in this turn, by its plain name."""
    return {plain(key): game.left_behind[key] for key in _keys_near(game, turn, person)}


def pick_up(game: Survival, turn: Turn, person: Member, name: str, count: int) -> None:
    """Move up to a count of a thing to a member's bag, from where they have been in this turn."""
    for key in _keys_near(game, turn, person):
        if count > 0 and key_in({plain(key): None}, name, game.content.items):
            some = min(count, game.left_behind[key].count)
            lift(game, person, key, some)
            count -= some


def take(game: Survival, name: str, amount: float, place: str) -> Item | None:
    """Take an amount from what lies at a place. None if there is not that much."""
    for key, left in game.left_behind.items():
        is_meant = key_in({plain(key): None}, name, game.content.items) and camps.is_same(game, left.place, place)
        if is_meant and left.count >= amount:
            pile: Holder = {name: Item(**left.model_dump(by_alias=True, exclude={"place"}))}
            taken = items.take_part(game, [pile], name, amount)
            if pile:
                left.count, left.used = pile[name].count, pile[name].used
            else:
                del game.left_behind[key]
            return taken
    return None


def amount(game: Survival, name: str, place: str) -> float:
    """How much of a thing lies at a place."""
    there = ({plain(key): left} for key, left in game.left_behind.items() if camps.is_same(game, left.place, place))
    return items.amount(game, (dict(each) for each in there), name)


def use_up(game: Survival, name: str, most: int, place: str) -> int:
    """Take up to a count of what lies at a place, and return how many that was."""
    for key, left in game.left_behind.items():
        if most > 0 and key_in({plain(key): None}, name, game.content.items) and camps.is_same(game, left.place, place):
            some = min(most, left.count)
            left.count -= some
            if not left.count:
                del game.left_behind[key]
            return some
    return 0
