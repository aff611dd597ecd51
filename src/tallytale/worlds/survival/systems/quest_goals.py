"""A quest's goals: their words, the deeds that count for them, and their progress."""

from collections.abc import Mapping
from typing import Annotated, Any, cast

from pydantic import BeforeValidator

from tallytale import Also, Count, Module, Name, Pick, Text, Turn, fold_text, mentioned, resolve
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.lookup import Lookup
from tallytale.worlds.survival.content.sheets import Place
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import QuestKind, Survival
from tallytale.worlds.survival.state.quests import Goal, Quest
from tallytale.worlds.survival.systems import camps, whereabouts
from tallytale.worlds.survival.systems.base import (
    Entry,
    Reported,
    entries,
    is_narrated,
)
from tallytale.worlds.survival.words import also, tr, word

BASE, ADVANCED = "基礎要求", "進階目標"

_TIED_TO_A_PLACE = ("gather", "explore", "build", "plant", "harvest", "wash", "drink")
_PLAIN_DEEDS = {deed: lexicon.pattern(f"goals.{deed}") for deed in ("drink", "eat", "sleep", "rest", "wash")}
_PLAIN_WATER = lexicon.pattern("goals.plain_water")
_FILLER = lexicon.pattern("goals.filler")


def goals(quest: Quest) -> dict[str, Goal]:
    return quest.requirements | quest.advanced


def is_met(wanted: Mapping[str, Goal]) -> bool:
    return all(goal.progress >= goal.target for goal in wanted.values())


def _things(game: Survival) -> tuple[Lookup[Any], ...]:
    """The lookups of all that a goal can be about."""
    content = game.content
    return content.items, content.works, content.places, content.crops


def goal_text(game: Survival, goal: Goal) -> Text:
    """A goal's own description, or else its deed and thing worded in both languages."""
    if goal.description or not goal.deed:
        return Text.of(goal.description)
    thing = next((lookup[goal.thing].name for lookup in _things(game) if goal.thing in lookup), None)
    return tr(f"deed.{goal.deed}", thing=thing or tr("story.anything"))


def places_for(game: Survival, goal: Goal) -> list[Place]:
    """The places that a goal's own text ties it to, and where it can be done. With none, it counts anywhere."""
    if deed_of(game, goal) not in _TIED_TO_A_PLACE:
        return []
    thing = game.content.shown(goal.thing)
    in_its_name = mentioned(game.content.places.values(), f"{thing.en} {thing.zh}")
    named = (each for each in mentioned(game.content.places.values(), goal.description) if each not in in_its_name)
    return [each for each in named if can_be_done_at(game, goal, each)]


def can_be_done_at(game: Survival, goal: Goal, place: Place) -> bool:
    """Whether a place has what a goal's deed takes. What no place yields may turn up wherever the story says."""
    if deed_of(game, goal) in ("wash", "drink"):
        return place.water
    if goal.deed == "gather" and not goal.thing:
        return bool(place.yields)
    if goal.deed == "gather" and goal.thing in game.content.supply.gathered:
        return goal.thing in place.yields
    if goal.deed in ("visit", "explore") and goal.thing in game.content.places:
        return goal.thing == place.id
    if goal.deed == "harvest" and (kept := harvested_at(game)):
        return any(camps.is_same(game, each, place.id) for each in kept)
    return True


def harvested_at(game: Survival) -> list[str]:
    """The places of the party's crops and herds that have something to give."""
    crops = (each.place for each in game.crops.values() if each.cycle >= 0)
    herds = (each.place for each in game.livestock.values() if each.product)
    return [each for each in dict.fromkeys((*crops, *herds)) if each]


def deed_of(game: Survival, goal: Goal) -> str:
    """The deed that counts for a goal. An author has no word for some, so a text that asks for nothing else says it."""
    if goal.deed == "eat" and (sheet := game.content.items.called(goal.thing)) and sheet.food and sheet.food.drink:
        return "drink"
    if goal.deed in ("", "eat") and goal.description:
        text = fold_text(goal.description)
        for place in mentioned(game.content.places.values(), text):
            text = text.replace(fold_text(place.name.en), "").replace(fold_text(place.name.zh), "")
        text = " ".join(_FILLER.sub("", text).split())
        return next((deed for deed, asks in _PLAIN_DEEDS.items() if asks.fullmatch(text)), goal.deed)
    return goal.deed


def set_progress(goal: Goal, progress: int) -> None:
    """Raise a goal's progress, which never falls."""
    goal.progress = max(goal.progress, min(progress, goal.target))


def _is_the_thing(game: Survival, goal: Goal, name: str) -> bool:
    """Whether a deed's thing is a goal's, or a sort of it, as wild honey is of honey."""
    if deed_of(game, goal) in ("treat", "wash", "research", "sleep", "rest"):
        # The rules do not see what these are done to.
        return True
    if deed_of(game, goal) == "drink" and _PLAIN_WATER.fullmatch(fold_text(goal.thing)):
        return True
    if goal.deed == "gather" and not goal.thing:
        # Supplies are asked for, and a keepsake or a tool is none.
        sheet = game.content.items.called(name)
        return bool(sheet and (sheet.food or (sheet.kind == "material" and sheet.id in game.content.base.items)))
    if not goal.thing or any((row := lookup.called(name)) and row.id == goal.thing for lookup in _things(game)):
        return True
    if goal.deed == "build" and (work := camps.kind_of(game, name)):
        is_new = goal.thing not in game.content.base.works
        if work.id == goal.thing or (is_new and work is camps.kind_of(game, goal.thing)):
            return True
    wanted = entries([goal.thing], *_things(game))
    if goal.deed in ("plant", "harvest"):
        source = game.content.crops.called(name) or game.content.animals.called(name)
        kin = (getattr(source, field, None) for field in ("seed", "product"))
        return goal.thing in kin or bool(mentioned(wanted, name) or mentioned(entries([name]), goal.thing))
    row = next((lookup[goal.thing] for lookup in _things(game) if goal.thing in lookup), None)
    if row is None:
        return bool(mentioned(wanted, name))
    return goal.deed not in ("visit", "explore") and any(is_short_for(own, name) for own in (row.name.en, row.name.zh))


def _meets(game: Survival, turn: Turn, goal: Goal, name: str) -> bool:
    """Whether the rules can be sure that a deed is what a goal asks for. The bookkeeper judges the rest."""
    if goal.deed == "talk" and goal.description:
        known = entries((*game.companions, *game.trackers.people))
        if named := mentioned(known, f"{goal.thing} {goal.description}"):
            return name in (each.id for each in named)
        return not goal.thing and not is_narrated(turn)
    places = places_for(game, goal)
    if places and not any(whereabouts.has_been_at(game, turn, at.id, each) for at in places for each in game.party):
        return False
    return _is_the_thing(game, goal, name)


def _repose(turn: Turn) -> list[tuple[str, str, int]]:
    """The player's sleep and rest in this turn, as deeds."""
    scratch = SurvivalScratch.of(turn)
    legs = (leg.activity for leg in scratch.legs if not leg.who)
    done = {*(activity for _, activity in scratch.spans), *legs, scratch.activity}
    return [(each, "", 1) for each in ("sleep", "rest") if each in done]


def count_deeds(game: Survival, turn: Turn) -> None:
    """Advance goals by this turn's deeds, from where the turn began, so that one also reported counts once."""
    scratch = SurvivalScratch.of(turn)
    deeds, scratch.deeds = (*scratch.deeds, *_repose(turn)), ()
    for kind, quest in game.quests.items():
        before = turn.began.quests.get(kind)
        if before is None or before.number != quest.number:
            continue
        for key, goal in goals(quest).items():
            wanted = deed_of(game, goal)
            done = sum(count for deed, thing, count in deeds if deed == wanted and _meets(game, turn, goal, thing))
            if done and key in goals(before):
                set_progress(goal, goals(before)[key].progress + done)


def count_at_once(game: Survival, turn: Turn, deed: str, thing: str, count: int) -> None:
    """Advance goals by a deed that is done as the hours run, after the turn's own have been counted."""
    for goal in (goal for quest in game.quests.values() for goal in goals(quest).values()):
        if goal.deed == deed and _meets(game, turn, goal, thing):
            set_progress(goal, goal.progress + count)


def goal_called(game: Survival, turn: Turn, quest: Quest, label: str) -> Goal:
    """The goal with a label, a number or a text, or whose line of the prompt has been copied. Raises `Refused`."""
    listed = goals(quest)
    for key, goal in listed.items():
        if fold_text(label).startswith((fold_text(word(key).en), fold_text(word(key).zh))):
            return goal
    names = (
        Entry(key, word(key), (*also(key), key.removeprefix(BASE), goal_text(game, goal).to(turn.lang)))
        for key, goal in listed.items()
    )
    return listed[resolve(label, names, tr("kinds.goal")).id]


def held(game: Survival) -> list[Entry]:
    """The quests that there are, by kind or by name."""
    return [
        Entry(kind, word(kind), (*also(kind), f"{word(kind).en} quest", f"{word(kind).zh}任务", quest.name))
        for kind, quest in game.quests.items()
    ]


class GoalProgress(Reported):
    """A goal advanced by that much, wherever it was. If the rules counted it too, the greater count stands."""

    action = "progress"
    wire = Module(many=True)
    subject = ("quest", "goal")

    quest: Annotated[Entry, Pick(held, tr("kinds.quest"))]
    goal: Annotated[Name, BeforeValidator(str)]
    amount: Annotated[Count, Also("count", "value")] = 1

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught, and every goal shown, while there is an urgent quest, a dilemma, or a goal in the author's words."""
        pressing = "緊急" in view.quests or "抉擇" in view.quests
        every = (goal for quest in view.quests.values() for goal in goals(quest).values())
        return pressing or any(goal.description or not goal.deed for goal in every)

    def apply(self, game: Survival, turn: Turn) -> None:
        goal = goal_called(game, turn, game.quests[cast(QuestKind, self.quest.id)], self.goal)
        set_progress(goal, goal.progress + self.amount)


COMMANDS = (GoalProgress,)
