"""Damage to a thing or a structure, and its mending, as the story tells them."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from tallytale import Also, Lacking, Module, Name, Sentence, Text, Turn, Whole
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.inventions.making import describe_device
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Device, Item
from tallytale.worlds.survival.systems import (
    animals,
    building,
    camps,
    crops,
    devices,
    ground,
    guesses,
    items,
    outsiders,
    persons,
    supplies,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import Reported, key_in, member
from tallytale.worlds.survival.words import tr

_LINED = lexicon.pattern("damage.lined")
_A_LINING, _MOST_LINING = 2, 4


class Changed(Reported):
    """An item or a structure was damaged, or mended with what it `uses`. At `condition` 0 it is of no use.

    That is also how a fire goes out, or food goes bad. `about` says how the thing now is.
    A project falls back to that percentage. `function` says what a structure now does.
    """

    wire = Module(many=True, unlisted=("who", "function"), demanded=("condition",))
    subject = ("thing", "who")

    thing: Annotated[Name, Also("item", "name")]
    condition: Annotated[Annotated[Whole, Field(ge=0, le=100)] | None, Also("percent", "durability")] = None
    about: Annotated[Sentence, Field(max_length=200), Also("description", "note")] = ""
    uses: Annotated[supplies.Uses, Also("materials")] = {}
    who: persons.Someone = None
    function: Annotated[Sentence, Field(max_length=200)] = ""

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        people = [member(game, self.who), *game.party]
        if key := key_in(game.projects, self.thing, game.content.works):
            supplies.spend_all(game, turn, people[0], self.uses)
            project = game.projects[key]
            project.progress = min(project.progress, 100 if self.condition is None else self.condition)
            project.description = self.about
            return
        is_built = key_in(game.devices, self.thing, game.content.works)
        if self.condition == 0 and not is_built and (camp := ground.camp_meant(game, self.thing, camps.where(game))):
            ground.strike(game, camp, destroyed=True)
            return
        if self._is_alive(game, turn):
            supplies.spend_all(game, turn, people[0], self.uses)
            return
        owner, thing = self._find(people, game, turn)
        # With nobody named, a camp keeps up its structures out of its own stores.
        place = thing.place if isinstance(thing, Device) and not self.who else ""
        stores = items.stores(game, camps.camp_at(game, place) if place else None)
        is_fire = isinstance(thing, Device) and bool((work := camps.work_of(game, self.thing)) and work.fire)
        supplies.spend_all(game, turn, owner, self.uses, stores, place, is_fuel=is_fire)
        condition = thing.condition if self.condition is None else self.condition
        if isinstance(thing, Device) and any(
            each is thing and camps.is_open_fire(game, key) for key, each in game.devices.items()
        ):
            # A hearth is the same one, lit or out.
            devices.describe_fire(thing, self.about, is_out=not condition)
        elif self.about or condition > thing.condition or (isinstance(thing, Device) and not condition):
            thing.description = self.about
        thing.condition = condition
        if isinstance(thing, Device):
            thing.burnt_out = thing.burnt_out and self.condition is None
            if self.function:
                key = next(key for key, each in game.devices.items() if each is thing)
                describe_device(game, turn, key, self.function)
        else:
            thing.condition_type = thing.condition_type or items.DURABILITY
            if self.uses and _LINED.search(self.about) and guesses.is_clothing(game, self.thing):
                thing.lining = min(thing.lining + _A_LINING, _MOST_LINING)

    def _is_alive(self, game: Survival, turn: Turn) -> bool:
        """Say how an animal or a crop is. At 0 it is dead. False if the thing is neither."""
        if animals.is_meant(game, turn, self.thing):
            pet, herd = animals.pet_of(game, self.thing), animals.herd_of(game, self.thing)
            if self.condition == 0:
                return animals.part_with(game, self.thing, 1)
            (game.pets[pet] if pet else game.livestock[herd or ""]).description = self.about
            return True
        if stray := key_in(game.strays, animals.own_name(game, self.thing)):
            game.strays[stray].description = self.about
            return self.condition != 0 or animals.part_with(game, stray, 1)
        crop = crops.meant(game, self.thing)
        is_built = key_in(game.devices, self.thing, game.content.works)
        if not crop or is_built or supplies.named(game, turn, game, self.thing):
            return False
        game.crops[crop].description = self.about
        if self.condition == 0:
            crops.thin(game, crop, None)
        return True

    def _note_of(self, owner: str, turn: Turn) -> None:
        """Put on the receipt how an outsider's thing is, since their sheet has only counts."""
        how = self.about or (f"{self.condition}%" if self.condition is not None else "")
        if how:
            turn.announce(tr("receipt.is", name=Text.join((owner, self.thing), " "), value=how))

    def _find(self, people: list[Member], game: Survival, turn: Turn) -> tuple[Member, Item | Device]:
        """The thing, and a member who came near it. A structure's whole name comes first, and a part of it last."""
        near = [key for key, each in game.devices.items() if whereabouts.has_been_at(game, turn, each.place)]
        if key := key_in(dict.fromkeys(near), self.thing, game.content.works):
            return people[0], game.devices[key]
        for person in people:
            holders: list[Mapping[str, Item]] = [person.gear, *supplies.reach(game, turn, person)]
            holders.append(ground.near(game, turn, person))
            if name := supplies.named(game, turn, person, self.thing):
                return person, next(each[key] for each in holders if (key := key_in(each, name, game.content.items)))
        if key := building.alike(game, near, self.thing) or building.alike(game, game.devices, self.thing):
            return people[0], game.devices[key]
        for name, sheet in game.trackers.people.items():
            if supplies.held_as(game, sheet.holds, self.thing) or animals.held_by(game, self.thing, name):
                self._note_of(name, turn)
                return people[0], Item()
        if not guesses.is_everyday_wear(self.thing):
            raise Lacking(tr("refused.not_held", name=self.thing))
        name = items.written(game, self.thing, turn)
        return people[0], people[0].gear.setdefault(name, items.make(game, name))


COMMANDS = (Changed,)
