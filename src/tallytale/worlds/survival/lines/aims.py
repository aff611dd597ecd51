"""Lines on open goals, and on what presses."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.worlds.survival.lines.parts import listed, short
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import (
    children,
    family,
    quest_goals,
)
from tallytale.worlds.survival.words import tr, word

_NEEDY = 20


def open_goals(game: Survival) -> Iterator[Text]:
    """The goals that are not yet met, under the labels that `progress` takes."""
    if not quest_goals.GoalProgress.offered(game):
        return
    for kind, quest in game.quests.items():
        yield listed(
            kind,
            (
                Text.join((word(key), quest_goals.goal_text(game, goal), f"{goal.progress}/{goal.target}"), " ")
                for key, goal in quest_goals.goals(quest).items()
                if goal.progress < goal.target
            ),
        )


def pressing(game: Survival) -> Iterator[Text]:
    """The lines on what presses, for the narrator: urgent quests, the party's mood, children and pets."""
    yield listed(
        "pressing",
        (
            short(Text.of(quest.description))
            for kind, quest in game.quests.items()
            if kind in ("緊急", "抉擇") and not quest.reward.paid
        ),
    )
    mood = game.dynamics
    facts = {"領袖": mood.leader, "士氣": round(mood.morale)} if game.companions else {}
    troubles = (short(Text.of(each)) for each in (mood.disagreement, mood.conflict) if each)
    yield listed(
        "群體動態", (*(Text.join((word(key), value), " ") for key, value in facts.items() if value), *troubles)
    )
    yield listed("子嗣", (f"{name}: {child.line}" for name, child in children.young(game) if child.line), 4)
    needy = (name for name, pet in game.pets.items() if min(pet.fullness, pet.water) < _NEEDY)
    yield listed("寵物", (tr("prompt.hungry", name=name) for name in needy), 4)
    yield listed(
        "懷孕",
        (
            Text.join((name or game.name, *([tr("prompt.at_risk")] if each.risk >= family.WARNS_AT else [])), " ")
            for name, _, each in family.expecting(game)
        ),
    )
