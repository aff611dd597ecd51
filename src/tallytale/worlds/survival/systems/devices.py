"""Devices and shortcuts wear with the days, and some give something each day."""

from collections.abc import Iterable
from typing import Annotated

from tallytale import Pick, Turn, mentioned
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.things import Device
from tallytale.worlds.survival.systems import camps, clock, items, portions, whereabouts
from tallytale.worlds.survival.systems.base import Deed, Entry, entries
from tallytale.worlds.survival.words import tr

_HOLDS_DAYS, _WEATHERED, _BURNS_DAYS = 3, 90, 2
_FIRE = lexicon.pattern("devices.fire")


def yield_of(game: Survival, name: str) -> tuple[str, int] | None:
    """The item that a device gives, and how many a day."""
    work = camps.work_of(game, name)
    return next(iter(work.gives.items()), None) if work else None


def midnight(game: Survival, turn: Turn) -> None:
    """Wear each device, and add its yield. That waits in it for the story, or after a button goes to the stores."""
    scratch = SurvivalScratch.of(turn)
    # A catch may have been booked before the device that it came from was built.
    told = {*scratch.emptied, *(key for source in scratch.sources for key in named_in(game, source))}
    for name, device in game.devices.items():
        if (given := yield_of(game, name)) and device.condition and name not in told:
            item, count = given
            device.holds = min(device.holds + count, _HOLDS_DAYS * count)
            if not scratch.time_told and (camp := camps.camp_at(game, device.place)):
                key, made = items.written(game, item, turn), items.make(game, item, device.holds)
                items.give(game, items.shelf(game, camp, key, made, turn), key, made)
                device.holds = 0
        if scratch.time_told and _is_renewed(turn, name, device):
            continue
        wear = game.content.tuning.camp.device_wear
        if scratch.time_told:
            # Real damage is the story's to tell.
            wear = min(wear, max(device.condition - _WEATHERED, 0))
        shift(device, condition=-wear)
        if scratch.time_told and camps.is_open_fire(game, name):
            is_forgotten = 0 < device.tended_on < game.system.day - _BURNS_DAYS
            if is_forgotten or not whereabouts.is_attended(game, device.place):
                _go_out(device)


def _is_renewed(turn: Turn, name: str, device: Device) -> bool:
    """Whether the story built, lit or mended a thing in this turn, perhaps in its last hour."""
    before = turn.began.devices.get(name)
    return before is None or device.condition > before.condition


def _go_out(fire: Device) -> None:
    fire.burnt_out, fire.condition = fire.burnt_out or fire.condition > 0, 0


def describe_fire(fire: Device, about: str, *, is_out: bool) -> None:
    """Say how a fire is. What is said of one that is out holds only until it burns again."""
    if not about:
        return
    if not is_out:
        fire.when_lit = None
    elif fire.when_lit is None:
        fire.when_lit = fire.description
    fire.description = about


def settle(game: Survival, turn: Turn) -> None:
    """Give each fire that burns again its own description back, unless this turn gave it a new one."""
    for name, fire in game.devices.items():
        if fire.condition and fire.when_lit is not None:
            before = turn.began.devices.get(name)
            is_new = before and not before.condition and fire.description not in ("", before.description)
            fire.description, fire.when_lit = fire.description if is_new else fire.when_lit, None


def tend_fires(game: Survival, turn: Turn) -> None:
    """Keep up the fires that the story tells of or a button is pressed beside, and relight one that is cooked at."""
    scratch, story = SurvivalScratch.of(turn), turn.prose
    has_cooked = any(portions.is_cooked(name) for name, _ in scratch.made)
    is_seen_to = turn.command or has_cooked or scratch.has_lost or _FIRE.search(story)
    for name, fire in game.devices.items():
        if not ((scratch.time_told or turn.command) and camps.is_open_fire(game, name)):
            continue
        is_attended = whereabouts.is_attended(game, fire.place)
        if (
            fire.burnt_out
            and has_cooked
            and camps.is_here(game, fire.place)
            and not whereabouts.has_moved(game, turn, game)
        ):
            fire.condition, fire.burnt_out = 100, False
        is_renewed = _is_renewed(turn, name, fire)
        if is_renewed or (is_attended and (is_seen_to or not fire.tended_on)):
            fire.tended_on = game.system.day
        if is_renewed and not is_attended and game.system.day > turn.began.system.day:
            _go_out(fire)


def giving(game: Survival, turn: Turn, person: Member, item: str) -> list[str]:
    """The devices that give an item, where a member has been in this turn."""
    sheet = game.content.items.called(item)
    near = (name for name, each in game.devices.items() if whereabouts.has_been_at(game, turn, each.place, person))
    return [name for name in near if sheet and (given := yield_of(game, name)) and given[0] == sheet.id]


def empty(game: Survival, turn: Turn, names: Iterable[str], count: int) -> int:
    """Take up to a count out of some devices, and return how many they had."""
    taken = 0
    for name in names:
        some = min(count - taken, game.devices[name].holds)
        game.devices[name].holds, taken = game.devices[name].holds - some, taken + some
        SurvivalScratch.of(turn).emptied += (name,)
    return taken


def named_in(game: Survival, source: str) -> list[str]:
    """The yielding devices that a catch is said to come from. "The snares" are all of that name."""
    keys = (key for key in game.devices if yield_of(game, key))
    return [key for key in keys if mentioned(entries([camps.plain_work(key)], game.content.works), source)]


class Repair(Deed):
    """An hour and one of what the setting mends with make a device as good as new."""

    told_by = ("built",)

    device: Annotated[Entry, Pick(lambda game: entries(game.devices, game.content.works), tr("kinds.device"))]

    def do(self, game: Survival, turn: Turn) -> None:
        device = game.devices[self.device.id]
        camps.require_here(game, self.device.name, device.place)
        if material := items.for_role(game, "mending"):
            items.take(game, items.within_reach(game), material, 1)
        device.condition = 100
        clock.spend(game, turn, 60, "work")


COMMANDS = (Repair,)
