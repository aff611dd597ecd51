"""What passes between the player and a companion: joining, talks, and going for good."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from tallytale import (
    GET,
    Also,
    Button,
    Command,
    Json,
    Module,
    Name,
    Refused,
    Sentence,
    Turn,
    Whole,
    find,
)
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.systems import (
    camps,
    checks,
    clock,
    companions,
    ground,
    items,
    meeting,
    outsiders,
    persons,
    scenes,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import (
    ACompanion,
    Deed,
    Reported,
    key_in,
    name_of,
    people,
    tally,
)
from tallytale.worlds.survival.words import tr

_QUARREL_STRESS = 10


def _find(game: Survival, turn: Turn, name: str) -> None:
    """Bring in a companion who was bought. That ends any search, whose advanced reward is their gear."""
    search = next((each for each in game.quests.values() if each.rescue and each.companion == name), None)
    lost = game.missing[name] if search else game.missing.pop(name)
    for goal in search.requirements.values() if search else ():
        goal.progress = goal.target
    companions.join(game, turn, name, lost.model_copy(update={"gear": {}}, deep=True))


class Joined(Reported):
    """An adult joined the party, or came back to it. A newcomer keeps their things and wounds, and `has` these too."""

    wire = Module(many=True, unlisted=("wears",))
    subject = ("name",)

    name: Name
    age: Whole | None = None
    about: Annotated[Sentence, Also("description")] = ""
    has: meeting.Belongings = {}
    wears: meeting.Clothes = None

    def apply(self, game: Survival, turn: Turn) -> None:
        if known := find(self.name, people(game)):
            key, person = known.id, game.companions[known.id]
            person.left, person.place = False, ""
            # They may have come by a signal of this very turn, which could not describe them.
            if self.about and key not in turn.began.companions:
                person.portrayal = self.about
        elif key := key_in(game.missing, self.name) or "":
            _find(game, turn, key)
            outsiders.take_in(game, turn, key)
        elif self.age is not None and self.age < companions.ADULT:
            raise Refused(tr("refused.adults_only"))
        else:
            companions.join(game, turn, key := self.name, Companion(portrayal=self.about))
            outsiders.take_in(game, turn, key)
        meeting.equip(game, turn, key, self.has, self.wears)
        for name, count in self.has.items():
            turn.did(GET, items.written(game, name, turn), count)


Direction = Literal["closer", "neutral", "quarrel"]


def _direction(given: Json) -> Json:
    """`true` says that there was a talk, and not how it went."""
    if given in (False, "false"):
        return None
    return "neutral" if given in (True, "true") else given


class Inner(Command):
    """What passed with a companion: a talk and how it went, a thought, an experience, or their going for good."""

    action = "companion"
    wire = Module(many=True)

    name: persons.APerson
    talked: Annotated[Direction | None, BeforeValidator(_direction)] = None
    thought: Sentence = ""
    experience: Sentence = ""
    gone: Literal["left", "died"] | None = None

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while there is a companion."""
        return bool(view.companions)

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        if (companion := game.companions.get(self.name.id)) is None:
            raise Refused(tr("refused.the_player", name=game.name))
        if isinstance(self.name, persons.Outsider) and (self.thought or self.experience):
            turn.note(tr("notes.outsiders_mind", name=self.name.name))
        if self.talked:
            whereabouts.meet(game, turn, companion)
            talk(game, turn, companion, self.talked)
        if self.experience:
            companions.remember(companion, self.experience)
        if self.thought:
            companions.think(companion, turn, self.thought)
        if self.gone == "left":
            companion.left, companion.place = True, camps.where(game, companion)
        elif self.gone:
            for name, item in (*companion.gear.items(), *companion.bag.items()):
                ground.leave(game, name, item, camps.where(game, companion))
            companions.remove(game, self.name.id)


def talk(game: Survival, turn: Turn, companion: Companion, direction: Direction) -> None:
    """A talk that brings two closer earns friendship, and a quarrel costs as much, out of the last level if need be."""
    bond, companion.psyche.stale = companions.friendship(companion, turn), True
    if direction == "quarrel":
        SurvivalScratch.of(turn).quarrelled += (name_of(game, companion),)
        if bond.exp < companions.TALK_EXP and bond.level:
            bond.level -= 1
            bond.exp += checks.exp_to_level(game, bond)
        bond.exp -= (lost := min(bond.exp, companions.TALK_EXP))
        companions.announce_friendship(turn, name_of(game, companion), -lost)
        for each in (game, companion):
            shift(each.mind, stress=_QUARREL_STRESS)
        return
    checks.train(game, bond, companions.TALK_EXP * (direction == "closer"))
    companions.announce_friendship(turn, name_of(game, companion), companions.TALK_EXP * (direction == "closer"))
    shift(game.mind, loneliness=-20, boredom=-10, stress=-3)
    shift(companion.mind, stress=-3)
    tally(turn, "talk", name_of(game, companion))


class Talk(Deed):
    """Half an hour with a companion. It plays their first waiting scene, if they have one."""

    wire = Button(narrated=True)
    told_by = ("companion",)

    name: ACompanion

    def do(self, game: Survival, turn: Turn) -> None:
        companion = game.companions[self.name.id]
        camps.require_here(game, self.name.name, companion.place)
        talk(game, turn, companion, "closer")
        for scene in scenes.playable(companion)[:1]:
            SurvivalScratch.of(turn).scene_played = scene.text
            turn.note(scene.text)
            scenes.close(game, turn, companion, scene.theme)
        clock.spend(game, turn, 30, "rest")


COMMANDS = (Inner, Talk)
