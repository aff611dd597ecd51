"""Who is in the scene, how they feel, and what they are to each other."""

import re
from datetime import timedelta
from typing import Annotated, cast

from pydantic import BeforeValidator, ConfigDict, Field

from tallytale import Also, Command, Flag, Module, Name, Names, Number, Refused, Sentence, Shape, Turn, Whole, find
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.picks import AGroup, AMood, Anyone, Entry, OnTheMap, Someone, everyone, npcs
from tallytale.worlds.campus.state import PLAYER, Campus, Errand, Group, Moment, Mood, Npc

_ADULT = re.compile(
    r"\b(?:mrs?|ms|miss|dr|teacher|coach|principal|nurse|uncle|grand[pm]a|aunt\w*)\b|老[师師]|校[长長医]|主任|教[练練]|先生|女士|阿姨|叔|爷爷|奶奶",
    re.I,
)

Hours = Annotated[Number, Field(gt=0, le=24 * 366)]


class Npcs(Command):
    """Record someone new, or say who has entered or left the scene."""

    wire = Module(many=True)

    name: Name
    id: Name | None = None
    is_alive: Flag | None = Field(default=None, alias="isAlive")

    def apply(self, game: Campus, turn: Turn) -> None:
        known = recognise(self.name, game, turn)
        if known is None and self.id and (owner := find(self.id, everyone(game))):
            raise Refused(tr("refused.id_taken", id=self.id, name=owner.name))
        npc = game.npcs[known.key] if known else game.npcs.setdefault(self.name, Npc(id=self.id or ""))
        if self.id and npc.id not in game.content.cast and not find(self.id, everyone(game)):
            npc.id = self.id
        if self.is_alive is not None:
            npc.is_alive = self.is_alive


def recognise(name: str, game: Campus, turn: Turn) -> Entry | None:
    """The person whom a name means, or None for a newcomer. Raises `Refused` for the player."""
    known = find(name, everyone(game)) or _by_given_name(name, game, turn)
    if known and known.key == PLAYER:
        raise Refused(tr("refused.is_the_player", name=name))
    return known


def meet(name: str, game: Campus, turn: Turn) -> str:
    """Someone's key, recording them if they are new."""
    known = recognise(name, game, turn)
    game.npcs.setdefault(known.key if known else name, Npc())
    return known.key if known else name


def is_adult(game: Campus, key: str) -> bool:
    """Whether someone is an adult. The cast's ages are known; for anyone else, their name must say so."""
    person = game.content.cast.get(game.npcs[key].id) if key in game.npcs else None
    return person.adult if person else key != PLAYER and bool(_ADULT.search(key))


def _by_given_name(name: str, game: Campus, turn: Turn) -> Entry | None:
    """The invented person with this given name. A mere part will not do: Ann may be new though Anna is known."""

    def given_names(full: str) -> list[str]:
        if _ADULT.search(full):
            return []
        return full.split()[:1] if full.isascii() else [full[-2:]]

    people = [
        Entry(each.key, each.id, each.name, given_names(each.key))
        for each in npcs(game)
        if each.id not in game.content.cast
    ]
    if found := find(name, people):
        turn.repair(tr("notes.read_as", wrote=name, meant=found.name))
    return found


class NpcMove(Command):
    """Send someone somewhere for a number of hours, whatever their schedule says."""

    wire = Module(many=True)

    name: Someone
    location: OnTheMap
    duration: Hours

    def apply(self, game: Campus, turn: Turn) -> None:
        until = game.time + timedelta(hours=self.duration)
        game.npcs[self.name.key].errand = Errand(place=self.location.id, until=until)


class NpcMood(Command):
    """Put someone in a mood for a number of hours."""

    wire = Module(many=True)

    name: Someone
    mood: AMood
    reason: Sentence = ""
    duration: Hours = 1

    def apply(self, game: Campus, turn: Turn) -> None:
        npc = game.npcs[self.name.key]
        npc.mood, npc.mood_reason = cast(Mood, self.mood.id), self.reason
        npc.mood_until = game.time + timedelta(hours=self.duration)


class Shift(Shape):
    model_config = ConfigDict(extra="forbid")

    intimacy: Annotated[Whole, Also("亲密", "亲密度")] = 0
    trust: Annotated[Whole, Also("信任", "信任度")] = 0
    passion: Annotated[Whole, Also("心动", "激情")] = 0
    hostility: Annotated[Whole, Also("敌意")] = 0


class Occasion(Shape):
    type: Sentence = ""
    description: Sentence = ""


class NpcRelationship(Command):
    """Change how one person feels about another, in that direction only. There is no romance with an adult."""

    wire = Module(many=True)

    source: Anyone
    target: Anyone
    delta: Shift = Shift()
    add_tags: Names = Field(default_factory=list)
    add_groups: Annotated[list[AGroup], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)] = (
        Field(default_factory=list)
    )
    event: Annotated[
        Occasion, BeforeValidator(lambda given: {"description": given} if isinstance(given, str) else given)
    ] = Occasion()

    def apply(self, game: Campus, turn: Turn) -> None:
        if self.source.key == self.target.key:
            raise Refused(tr("refused.same_person"))
        groups = [cast(Group, group.id) for group in self.add_groups]
        romantic = self.delta.passion > 0 or "lover" in groups
        if romantic and (is_adult(game, self.source.key) or is_adult(game, self.target.key)):
            raise Refused(tr("refused.adult"))
        bond = game.feelings(self.source.key, self.target.key)
        for axis, amount in self.delta:
            setattr(bond, axis, getattr(bond, axis) + amount)
        bond.tags = list(dict.fromkeys((*bond.tags, *self.add_tags)))
        bond.groups = list(dict.fromkeys((*bond.groups, *groups)))
        if self.event.type or self.event.description:
            bond.events.append(Moment(time=game.time, type=self.event.type, description=self.event.description))


def make_friends(game: Campus) -> None:
    """Make friends of NPCs who have grown close. The player's friends are never made for them."""
    for source, bonds in game.relationships.items():
        for target, bond in bonds.items():
            close = min(bond.intimacy, bond.trust) > game.content.tuning.friends_above
            peaceful = bond.hostility == 0 and game.bond(target, source).hostility == 0
            if close and peaceful and source in game.npcs and target in game.npcs:
                for one, other in ((source, target), (target, source)):
                    game.npcs[one].friends = list(dict.fromkeys((*game.npcs[one].friends, other)))


COMMANDS = (Npcs, NpcMove, NpcMood, NpcRelationship)
