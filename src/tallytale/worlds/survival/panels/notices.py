"""The alarm while something is killing the player, and the ending once it has."""

import math
from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Action, Alarm, Ending, Panel, Row
from tallytale.worlds.survival.state import Danger, Survival
from tallytale.worlds.survival.systems import camps, dangers, food, items, pantry, travel, treatment
from tallytale.worlds.survival.words import tr

_LOW_HEALTH = 0.25
# A harm of less than this much health an hour is an alarm only once health is low.
_SLIGHT = 0.5
_MOST_ALARMS = 3


def is_low(game: Survival) -> bool:
    return game.body.health <= _LOW_HEALTH * game.body.max_health


def pressing(game: Survival) -> dict[Danger, float]:
    """The harms that call for an alarm. An illness may last for days, and passes by itself."""
    harms = dangers.harms(game).items()
    return {cause: cost for cause, cost in harms if is_low(game) or (cost >= _SLIGHT and cause != "illness")}


def panels(game: Survival) -> Iterator[Panel]:
    if not game.alive:
        yield _ending(game)
        return
    rows = [
        Row(
            label=tr(f"danger.{cause}"),
            detail=tr("alarm.cost", health=f"{round(cost, 1):g}"),
            actions=list(_remedies(game, cause))[:1],
        )
        for cause, cost in list(pressing(game).items())[:_MOST_ALARMS]
    ]
    if is_low(game):
        rows.append(Row(label=tr("alarm.low"), detail=tr("alarm.left", health=math.ceil(game.body.health))))
    if rows:
        yield Alarm(title=tr("story.danger"), rows=rows)


def _remedies(game: Survival, cause: Danger) -> Iterator[Action]:
    """The buttons that would help, with the best first."""
    if cause == "thirst" and food.can_drink(game):
        yield food.Drink.button()
    elif cause == "thirst":
        walks = travel.hours_from(game, camps.here(game).id)
        sources = (each for each in game.content.places.values() if each.water)
        for place in sorted(sources, key=lambda each: walks[each.id]):
            yield travel.Travel.button(tr("panel.go_back", place=place.name, hours=walks[place.id]), place=place.id)
    elif cause in ("hunger", "wasting"):
        for name, _, _ in sorted(pantry.larder(game, items.within_reach(game)), key=lambda each: each[2].raw):
            yield food.Eat.button(tr("panel.eat", name=game.content.shown(name)), item=name)
    else:
        for each in treatment.at_hand(game):
            if (cause == "bleeding" and treatment.is_dressing(each)) or (cause, each.treats) == ("illness", "medicine"):
                yield treatment.Treat.button(each.name, item=each.id)


def _ending(game: Survival) -> Ending:
    # A save from before causes were kept has only the numbers that the player died with.
    causes = game.system.died_of or list(dangers.harms(game)) or ["wounds"]
    cause = tr(
        "ending.cause",
        causes=Text.join(tr(f"death.{each}") for each in causes[:_MOST_ALARMS]),
        place=game.content.shown(game.environment.place),
        day=game.system.day,
        time=game.system.time,
    )
    return Ending(title=tr("ending.title"), cause=cause)
