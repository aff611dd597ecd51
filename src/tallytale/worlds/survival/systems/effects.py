"""Effects follow from the stats. They modify checks, and give the narrator hints."""

from tallytale import Turn
from tallytale.worlds.survival.content.sheets import Effect
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.words import tr

_OVERLOADED = -10


def is_ill(person: Member) -> bool:
    if isinstance(person, Survival):
        return bool(person.status.illness)
    return any(each.illness for each in person.physiology.wounds.values())


def holding(game: Survival, person: Member) -> list[Effect]:
    """The effects that hold for a member. A companion has none that rests on a stat which they lack."""
    found = []
    for effect in game.content.effects.values():
        heading, stat = effect.stat.split(".")
        if (value := getattr(getattr(person, heading), stat, None)) is None:
            continue
        if effect.check > 0 and effect.stat == "mind.sleep" and is_ill(person):
            continue
        if value < effect.below if effect.below is not None else value > (effect.above or 0):
            found.append(effect)
    if isinstance(person, Survival) and person.status.load > person.status.max_load:
        found.append(_BURDEN)
    return found


def settle(game: Survival, turn: Turn) -> None:
    """Name each member's effects. Whoever the story leaves hungry is called so, whatever their fullness."""
    hungry = game.content.effects.get("hungry")
    for name, person in game.members.items():
        found = holding(game, person)
        if hungry and hungry not in found and (name, "hungry") in SurvivalScratch.of(turn).feelings:
            found.append(hungry)
        person.status.effects = [effect.name.to(turn.lang) for effect in found]


# It rests on the load, and no stat is read for it.
_BURDEN = Effect(
    id="overloaded",
    name=tr("story.overloaded"),
    stat="status.fatigue",
    check=_OVERLOADED,
    hint=tr("story.overloaded_hint"),
)
