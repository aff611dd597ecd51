"""How people feel, and what they are to each other."""

from datetime import timedelta
from typing import Annotated, cast

from pydantic import BeforeValidator, ConfigDict, Field

from tallytale import (
    Also,
    Module,
    Names,
    Refused,
    Sentence,
    Shape,
    Text,
    Turn,
    Whole,
)
from tallytale.worlds.campus.ages import is_adult
from tallytale.worlds.campus.commands.fields import ForEach
from tallytale.worlds.campus.commands.friends import become_friends
from tallytale.worlds.campus.commands.people import Hours
from tallytale.worlds.campus.content.fields import Mood
from tallytale.worlds.campus.newcomers import (
    AnyoneNew,
    SomeoneNew,
    meet,
)
from tallytale.worlds.campus.picks import AGroup, AMood
from tallytale.worlds.campus.state import PLAYER, Campus, Group, Moment
from tallytale.worlds.campus.timing import time_with
from tallytale.worlds.campus.words import tr

_MOST_TAGS = 20


class NpcMood(ForEach):
    """Put someone in a mood for a number of hours. One that the rules do not know is kept in words."""

    wire = Module(many=True)
    several = ("name",)

    name: SomeoneNew
    mood: AMood
    reason: Sentence = ""
    duration: Hours = 1

    def apply_one(self, game: Campus, turn: Turn) -> None:
        npc = game.npcs[self.name.key]
        npc.mood, npc.mood_reason = cast(Mood, self.mood.id or "neutral"), self.reason
        if not self.mood.id:
            npc.mood_reason = Text.join(filter(None, (self.mood.name, self.reason))).to(turn.lang)
        elif self.mood.id == "neutral":
            npc.mood_reason = ""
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


class NpcRelationship(ForEach):
    """Change how one person feels about another, in that direction only. There is no romance with an adult.

    A group is what the target is to the source, and a friend of the player's is one on the phone too. A `memory` is
    kept as history, as is the older `"event": {"type": "…", "description": "…"}`. An unknown group is kept as a tag.
    """

    wire = Module(many=True, unlisted=("event",))
    several = ("source", "target")

    source: AnyoneNew
    target: AnyoneNew
    delta: Shift = Shift()
    add_tags: Names = Field(default_factory=list)
    add_groups: Annotated[list[AGroup], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)] = (
        Field(default_factory=list)
    )
    memory: Sentence = ""
    event: Annotated[
        Occasion, BeforeValidator(lambda given: {"description": given} if isinstance(given, str) else given)
    ] = Occasion()

    def apply_one(self, game: Campus, turn: Turn) -> None:
        if self.source.key == self.target.key:
            raise Refused(tr("refused.same_person"))
        # Recording the target may have made room by forgetting the source.
        if self.source.key != PLAYER:
            meet(self.source.key, game, turn)
        groups = [cast(Group, group.id) for group in self.add_groups if group.id]
        tags = [*self.add_tags, *(group.name.to(turn.lang) for group in self.add_groups if not group.id)]
        romantic = self.delta.passion > 0 or "lover" in groups
        if romantic and (is_adult(game, self.source.key) or is_adult(game, self.target.key)):
            raise Refused(tr("refused.adult"))
        if romantic and (game.is_animal(self.source.key) or game.is_animal(self.target.key)):
            raise Refused(tr("refused.animal"))
        bond, pair = game.feelings(self.source.key, self.target.key), {self.source.key, self.target.key}
        if PLAYER in pair and {"friend", "closeFriend", "lover"} & ({*groups} - {*bond.groups}):
            become_friends(game, turn, (pair - {PLAYER}).pop())
        for axis, amount in self.delta:
            setattr(bond, axis, getattr(bond, axis) + amount)
        bond.tags = list(dict.fromkeys((*bond.tags, *tags)))[-_MOST_TAGS:]
        bond.groups = list(dict.fromkeys((*bond.groups, *groups)))
        time = time_with(game, turn, self.target.key if self.source.key == PLAYER else self.source.key)
        if self.event.type or self.event.description:
            bond.events.append(Moment(time=time, type=self.event.type, description=self.event.description))
        if self.memory:
            bond.events.append(Moment(time=time, type="", description=self.memory))
        bond.trim()


def make_friends(game: Campus) -> None:
    """Make friends of NPCs who have grown close. The player's friends are never made for them."""
    for source, bonds in game.relationships.items():
        for target, bond in bonds.items():
            close = min(bond.intimacy, bond.trust) > game.content.tuning.friends_above
            peaceful = bond.hostility == 0 and game.bond(target, source).hostility == 0
            if close and peaceful and source in game.npcs and target in game.npcs:
                for one, other in ((source, target), (target, source)):
                    game.npcs[one].friends = list(dict.fromkeys((*game.npcs[one].friends, other)))


COMMANDS = (NpcMood, NpcRelationship)
