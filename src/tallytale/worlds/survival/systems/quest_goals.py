"""A quest's goals: their words, the deeds that count for them, and their progress."""

from collections.abc import Mapping
from typing import Annotated, Any, cast

from pydantic import BeforeValidator

from tallytale import Also, Count, Module, Name, Pick, Text, Turn, fold_text, mentioned, resolve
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

_TIED_TO_A_PLACE = ("gather", "explore", "build", "plant", "harvest", "wash")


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
    """The places that a goal's own text ties it to. With none, it counts anywhere."""
    if goal.deed not in _TIED_TO_A_PLACE:
        return []
    thing = game.content.shown(goal.thing)
    in_its_name = mentioned(game.content.places.values(), f"{thing.en} {thing.zh}")
    return [each for each in mentioned(game.content.places.values(), goal.description) if each not in in_its_name]


def set_progress(goal: Goal, progress: int) -> None:
    """Raise a goal's progress, which never falls."""
    goal.progress = max(goal.progress, min(progress, goal.target))


def _is_the_thing(game: Survival, goal: Goal, name: str) -> bool:
    """Whether a deed's thing is a goal's, or a sort of it, as wild honey is of honey."""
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


def count_deeds(game: Survival, turn: Turn) -> None:
    """Advance goals by this turn's deeds, from where the turn began, so that one also reported counts once."""
    scratch = SurvivalScratch.of(turn)
    deeds, scratch.deeds = scratch.deeds, ()
    for kind, quest in game.quests.items():
        before = turn.began.quests.get(kind)
        if before is None or before.number != quest.number:
            continue
        for key, goal in goals(quest).items():
            done = sum(count for deed, thing, count in deeds if deed == goal.deed and _meets(game, turn, goal, thing))
            if done and key in goals(before):
                set_progress(goal, goals(before)[key].progress + done)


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
