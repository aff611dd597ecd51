"""The whole state, with the town, the calendar, the post and the events."""

from datetime import date
from typing import Self

from pydantic import Field, model_validator

from tallytale import Trackers, find
from tallytale.content import GrowingState
from tallytale.worlds.campus.content.rows import Item, Person
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.state.fields import OWN_HOME, Clock, ClubId, Part, Percent, made_id
from tallytale.worlds.campus.state.people import Bond, Club, Npc
from tallytale.worlds.campus.state.phone import Phone
from tallytale.worlds.campus.state.player import Player, Stack

_USUAL_APTITUDE = 50


class Town(Part):
    economy: Percent = 50
    weather: str = "sunny"


class Plan(Part):
    date: date
    name: str


class Parcel(Part):
    """An amount of a thing that is in the post."""

    name: str
    amount: float
    to: str
    sheet: str
    """The key of the trackers' sheet that holds it meanwhile."""
    due: Clock


class Happening(Part):
    name: str
    description: str
    until: date | None
    """Its last day. A rumour has none."""
    own: bool = False
    """Whether it comes from the save's lorebook."""


class Events(Part):
    active: dict[str, Happening] = {}
    met: dict[str, Happening] = {}
    began: dict[str, date] = {}
    """The day on which each event last began."""
    drawn: dict[str, date] = {}
    """The day on which each kind last gave an event."""


class Campus(Part, GrowingState[CampusContent]):
    time: Clock
    player: Player
    npcs: dict[str, Npc] = {}
    relationships: dict[str, dict[str, Bond]] = {}
    world_state: Town = Town()
    places: dict[str, str] = Field({}, exclude_if=lambda found: not found)
    """The new description of each of the setting's places that the story has changed."""
    things: dict[str, Stack] = Field({}, exclude_if=lambda found: not found)
    """What is known of the things that others hold and that are not the player's."""
    post: list[Parcel] = Field([], exclude_if=lambda found: not found)
    clubs: dict[ClubId, Club] = {}
    phone: Phone = Phone()
    calendar: list[Plan] = []
    events: Events = Events()
    trackers: Trackers = Trackers()
    adults: list[str] = Field([], exclude_if=lambda found: not found)
    """The names of the adults who have been forgotten, so that none comes back as a minor."""

    @model_validator(mode="after")
    def _fill_in(self) -> Self:
        self.npcs |= {name: Npc() for name in self.player.friends if name not in self.npcs}
        self.clubs |= {club: Club() for club in self.content.clubs if club not in self.clubs}
        for name, npc in self.npcs.items():
            if not (npc.id and npc.location):
                npc.id, npc.location = npc.id or made_id("npc", name), npc.location or OWN_HOME
        for name, stack in self.player.inventory.items():
            if not stack.id:
                known = find(name, self.content.base.items.values())
                stack.id = known.id if known else made_id("item", name)
        return self

    @property
    def elsewhere(self) -> dict[str, Stack]:
        """What is known of each thing outside the bag, whoever's it is."""
        return self.things | self.player.away

    @property
    def aptitude(self) -> int:
        """How well the player learns: the mean of the attributes that are marked for `learning`."""
        own = [self.ability(key) for key, each in self.content.attributes.items() if each.learning]
        return sum(own) // len(own) if own else _USUAL_APTITUDE

    def ability(self, key: str) -> int:
        """One of the player's attributes, subjects or skills, with its bonus."""
        player = self.player
        own = player.attributes.get(key) or player.subjects.get(key) or player.skills.get(key, 0)
        return min(max(own + self.bonuses.get(key, 0), 0), 100)

    @property
    def bonuses(self) -> dict[str, int]:
        """For each of the player's numbers, the best bonus among the things that they wear or carry."""
        found: dict[str, int] = {}
        for name in self.player.inventory:
            if (item := self.thing(name)) is None or not item.bonus:
                continue
            if name in self.player.equipment.values() or not self.content.categories[item.category].worn:
                found |= {key: max(amount, found.get(key, amount)) for key, amount in item.bonus.items()}
        return found

    def thing(self, key: str) -> Item | None:
        """The row of what is in the bag under a key: the setting's by its id, or the story's by its name."""
        stack, content = self.player.inventory.get(key), self.content
        if stack and stack.id in content.base.items:
            return content.items[stack.id]
        own = self.inventions.get("items", ())
        return next((content.items[each] for each in (key, key.capitalize()) if each in own), None)

    def person(self, key: str) -> Person | None:
        """Someone's row: one of the cast's by their id, or the story's by their name."""
        cast = self.content.cast
        if known := cast.get(self.npcs[key].id):
            return known
        return cast[key] if key in self.inventions.get("cast", ()) else None

    def is_animal(self, key: str) -> bool:
        row = self.person(key) if key in self.npcs else None
        return bool(row and row.animal)

    def cast_key(self, cast_id: str) -> str | None:
        """The name that one of the cast has in this save, unless a correction has removed them."""
        return next((name for name, npc in self.npcs.items() if npc.id == cast_id), None)

    def feelings(self, source: str, target: str) -> Bond:
        """The stored bond from one person to another, made if need be, for a rule to change."""
        return self.relationships.setdefault(source, {}).setdefault(target, Bond())

    def bond(self, source: str, target: str) -> Bond:
        """The bond from one person to another, only to be read: strangers get a blank one that is not stored."""
        return self.relationships.get(source, {}).get(target) or Bond()
