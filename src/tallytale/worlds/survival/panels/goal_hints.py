"""Where each goal of a quest can be done, and what it takes."""

from collections.abc import Container, Iterable, Iterator

from tallytale import Text
from tallytale.worlds.survival.panels.parts import dotted, needs
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.quests import Goal
from tallytale.worlds.survival.systems import camps, quest_goals, travel, wounds
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr

_MOST_PLACES = 3


def hint(game: Survival, goal: Goal) -> Text | None:
    if tied := quest_goals.places_for(game, goal):
        where = [tr("panel.set_at", place=Text.join(each.name for each in tied))]
    else:
        where = list(_where(game, goal))
    story = None if has_button(game, goal) else tr("goal_hint.story")
    line = dotted(*where, *_takes(game, goal), story)
    return line if line.en else None


def has_button(game: Survival, goal: Goal) -> bool:
    """Whether a button can advance a goal. The rest are for the story."""
    content, deed = game.content, quest_goals.deed_of(game, goal)
    if deed == "talk":
        return bool(game.companions) and (not goal.thing or goal.thing in game.companions)
    if deed == "treat":
        return any(map(wounds.wounds_of, game.party))
    seeds = {key for crop in content.crops.values() for key in (crop.id, crop.seed)}
    things: dict[str, Container[str]] = {
        "gather": content.supply.gathered,
        "craft": content.recipes,
        "build": content.works,
        "visit": content.places,
        "plant": seeds,
    }
    return bool(deed) and (not goal.thing or deed not in things or goal.thing in things[deed])


def _nearest(game: Survival, places: Iterable[str]) -> Text:
    walks = travel.hours_from(game, camps.here(game).id)
    ordered = sorted(dict.fromkeys(places), key=lambda each: walks.get(camps.place_of(game, each).id, 0))
    return Text.join(camps.place_of(game, each).name for each in ordered[:_MOST_PLACES])


def _yielding(game: Survival, things: set[str]) -> list[str]:
    return [key for key, place in game.content.places.items() if things.intersection(place.yields)]


def _where(game: Survival, goal: Goal) -> Iterator[Text]:
    content, places = game.content, list[str]()
    match quest_goals.deed_of(game, goal):
        case "gather":
            key, places = "panel.found_at", _yielding(game, {goal.thing})
        case "wash" | "drink":
            key, places = "goal_hint.water", [key for key, place in content.places.items() if place.water]
        case "plant":
            seeds = {crop.seed for key, crop in content.crops.items() if goal.thing in ("", key, crop.seed)}
            key, places = "goal_hint.seed", _yielding(game, seeds)
        case "harvest":
            key, places = "goal_hint.grows", quest_goals.harvested_at(game)
        case "build" if project := key_in(game.projects, goal.thing, content.works):
            key, places = "goal_hint.begun", [game.projects[project].place or game.environment.place]
        case "visit" | "explore" if goal.thing in content.places:
            if hours := travel.hours_to(game, content.places[goal.thing]):
                yield tr("goal_hint.walk", hours=hours)
    if places:
        yield tr(key, places=_nearest(game, places))


def _takes(game: Survival, goal: Goal) -> Iterator[Text]:
    if goal.deed == "craft" and (recipe := game.content.recipes.get(goal.thing)):
        yield tr("goal_hint.takes", things=needs(game, recipe.needs))
        if recipe.fire:
            yield tr("panel.fire")
    elif goal.deed == "build" and (work := game.content.works.get(goal.thing)) and work.needs:
        yield tr("goal_hint.takes", things=needs(game, work.needs))
