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


def take_in(game: Survival, turn: Turn, camp: str) -> None:
    """Move to a camp's stores all that lies at its place."""
    place = game.sites[camp].place
    for key in [key for key, left in game.left_behind.items() if camps.is_same(game, left.place, place)]:
        item = Item(**game.left_behind.pop(key).model_dump(by_alias=True, exclude={"place"}))
        items.give(game, items.shelf(game, camp, plain(key), item, turn), plain(key), item)


def settle(game: Survival, turn: Turn) -> None:
    """Leave each camp one pile: its stores."""
    for camp in game.sites:
        take_in(game, turn, camp)


def at_home(game: Survival) -> list[Holder]:
    """What lies where one of the party is, or under a roof of theirs."""
    return [
        {plain(key): left}
        for key, left in game.left_behind.items()
        if any(camps.is_here(game, left.place, each) for each in game.party)
        or any(work.roof for work in camps.facilities_at(game, left.place))
    ]


def camp_meant(game: Survival, name: str, place: str) -> str | None:
    """The camp that a name means: its own, its place's, or "the camp" at a place."""
    if whereabouts.is_camp(name):
        return camps.camp_at(game, place) or (next(iter(game.sites)) if len(game.sites) == 1 else None)
    there = (camp for camp, site in game.sites.items() if key_in({site.place: None}, name, game.content.places))
    return key_in(game.sites, name) or next(there, None)


def strike(game: Survival, camp: str, *, destroyed: bool) -> None:
    """End a camp. Its stores are left lying there, unless it is destroyed, with them and all that stood in it."""
    place = game.sites.pop(camp).place
    for shelf in game.camps.pop(camp).values():
        for name, item in () if destroyed else shelf.items():
            leave(game, name, item, place)
    for key in [key for key, each in game.devices.items() if destroyed and camps.is_same(game, each.place, place)]:
        game.devices[key].condition = 0
