"""New quests: which one is offered, where it is set and how long it runs."""

import math
import re
from collections.abc import Iterable
from typing import cast

from tallytale import Signal, Text, Turn, mentioned
from tallytale.worlds.survival.content.plot import GoalSheet, QuestSheet
from tallytale.worlds.survival.content.sheets import Place
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import QuestKind, Survival
from tallytale.worlds.survival.state.quests import Goal, Quest
from tallytale.worlds.survival.systems import camps, crops, quest_effort, quest_goals, rewards
from tallytale.worlds.survival.systems.base import (
    Entry,
    SignalCommand,
    between,
    chance,
    entries,
    key_in,
    people,
)
from tallytale.worlds.survival.words import also, tr, word

DAYS = {"主線": (7, 30), "支線": (3, 7), "日常": (1, 1), "緊急": (1, 2), "抉擇": (3, 5)}
IN_A_SETTING = {"主線": "main", "支線": "side", "日常": "daily", "緊急": "urgent", "抉擇": "dilemma"}
REGIONAL = 0.4


def kinds(names: Iterable[str] = DAYS) -> list[Entry]:
    return [Entry(kind, word(kind), also(kind)) for kind in names]


def first_harvest(game: Survival) -> float:
    """The first day on which a crop or a herd of the party's has something to give. It is infinite with none."""
    days = [each.ripe_on for each in game.crops.values() if each.cycle >= 0]
    return min((*days, *(each.next_yield for each in game.livestock.values() if each.product)), default=math.inf)


def harvest_day(game: Survival, wanted: Iterable[Goal]) -> float:
    """The first day on which the harvests among some goals can be had. What they have planted counts."""
    goals, today = list(wanted), game.system.day
    if not (harvests := max((goal.target for goal in goals if goal.deed == "harvest"), default=0)):
        return today
    if any(goal.deed == "plant" for goal in goals):
        from_seed = today + quest_effort.days_to_reap(game, harvests)
        return from_seed if harvests > 1 and from_seed < math.inf else min(first_harvest(game), from_seed)
    return first_harvest(game)


def allow_time(game: Survival, kind: str, quest: Quest) -> None:
    """Put off a deadline that comes before the work could be done, as far as the quest's kind allows."""
    goals, today = quest_goals.goals(quest).values(), game.system.day
    working_days = math.ceil(quest_effort.hours(game, goals) / quest_effort.WORKING_HOURS)
    if kind != "日常":
        quest.last_day = max(quest.last_day, today + min(working_days, DAYS[kind][1] - (game.system.time == "00:00")))
    if (ripe_on := harvest_day(game, goals)) < math.inf:
        quest.last_day = max(quest.last_day, int(ripe_on))


def is_too_much(game: Survival, kind: str, wanted: Iterable[Goal]) -> bool:
    """Whether some goals would take more than every waking hour of the longest quest of a kind."""
    return quest_effort.hours(game, wanted) > quest_effort.WAKING_HOURS * DAYS[kind][1]


def offer(game: Survival, turn: Turn, kind: str, sheet: QuestSheet | None = None, companion: str = "") -> Quest:
    """Make a quest from the content, so that it never waits on a model. The author may then rewrite its words."""
    number = game.system.quests_made = game.system.quests_made + 1
    due = first_harvest(game) <= game.system.day
    sheets = [each for each in _sheets(game, kind) if _is_worthwhile(game, each, due)] or [_plain_quest(kind)]
    sheet = sheet or sheets[turn.dice.choose(range(len(sheets)), "quest", number)]
    base, advanced = (
        {
            f"{prefix}{place}": Goal(deed=each.do, thing=each.thing or "", target=each.count)
            for place, each in enumerate(listed, 1)
        }
        for prefix, listed in ((quest_goals.BASE, sheet.goals), (quest_goals.ADVANCED, sheet.advanced))
    )
    quest = Quest(
        name=sheet.name.to(turn.lang),
        description=sheet.about.to(turn.lang),
        number=number,
        requirements=base,
        advanced=advanced,
        companion=companion,
    )
    # Its days are whole ones, so today is among them only if it has just begun.
    from_today = kind == "日常" or game.system.time == "00:00"
    quest.last_day = game.system.day + between(turn, DAYS[kind], "days", number) - from_today
    allow_time(game, kind, quest)
    if chance(turn, REGIONAL, "regional", number):
        quest.region = _region(game, turn, quest).name.to(turn.lang)
    rewards.fix(game, turn, kind, quest)
    game.quests[cast(QuestKind, kind)] = quest
    SurvivalScratch.of(turn).quests_to_write += (kind,)
    return quest


def _sheets(game: Survival, kind: str) -> list[QuestSheet]:
    """The quests of a kind that can be done in this setting."""
    return [each for each in game.content.base.supply.quests if each.kind == IN_A_SETTING[kind]]


def _exploring(name: Text, about: Text, base: int, advanced: int) -> QuestSheet:
    further = [GoalSheet(do="explore", count=advanced)] if advanced else []
    return QuestSheet.model_construct(
        name=name, about=about, goals=[GoalSheet(do="explore", count=base)], advanced=further, id=""
    )


def _plain_quest(kind: str) -> QuestSheet:
    """A quest for when the setting has none of a kind left to offer."""
    counts = {"主線": (6, 10), "日常": (1, 0)}.get(kind, (2, 4))
    return _exploring(tr("story.plain_quest"), tr("story.plain_quest_about"), *counts)


def _sheet_for(game: Survival, kind: str, cause: str) -> QuestSheet:
    """The first quest of a kind with a cue that the cause names, or else one that has no cues."""
    sheets = _sheets(game, kind)
    fitting = (each for each in sheets if mentioned(entries(each.cues), cause))
    return next(fitting, None) or next((each for each in sheets if not each.cues), None) or _plain_quest(kind)


def _is_worthwhile(game: Survival, sheet: QuestSheet, harvest_due: bool) -> bool:
    """Whether to offer a quest. None asks for what is already built.

    A daily prefers a harvest that is due, and asks for no cooking before there is a fire.
    """
    if not game.companions and any(goal.do == "talk" for goal in sheet.goals):
        return False
    longest = next(DAYS[kind][1] for kind, name in IN_A_SETTING.items() if name == sheet.kind)
    goals = [Goal(deed=each.do, thing=each.thing or "", target=each.count) for each in (*sheet.goals, *sheet.advanced)]
    if harvest_day(game, goals) >= game.system.day + longest:
        return False
    if sheet.kind == "daily":
        recipes = (game.content.recipes.get(goal.thing) for goal in goals if goal.deed == "craft")
        works = (camps.work_of(game, name) for name, each in game.devices.items() if each.condition)
        if any(each and each.fire for each in recipes) and not any(each and each.fire for each in works):
            return False
        return harvest_due == (sheet.goals[0].do == "harvest")
    built = (goal.thing for goal in sheet.goals if goal.do == "build" and goal.thing)
    return not any(key_in(game.devices, work, game.content.works) for work in built)


def _region(game: Survival, turn: Turn, quest: Quest) -> Place:
    """A place for the author to set the quest in: by preference here, or at a camp."""
    wanted = quest_goals.goals(quest).values()
    ripe = [each.place for each in game.crops.values() if crops.is_ripe(game, each)]
    ripe += [each.place for each in game.livestock.values() if each.product]
    harvesting = any(goal.deed == "harvest" for goal in quest.requirements.values())
    homes = (camps.place_of(game, name) for name in (*ripe * harvesting, *game.sites, game.environment.place))
    if home := next(
        (each for each in homes if all(quest_goals.can_be_done_at(game, goal, each) for goal in wanted)), None
    ):
        return home
    places = [
        each
        for each in game.content.places.values()
        if all(quest_goals.can_be_done_at(game, goal, each) for goal in wanted)
    ]
    return places[quest.number % len(places)] if places else camps.here(game)


def search_for(game: Survival, turn: Turn, name: str) -> None:
    sheet = _exploring(tr("story.search", name=name), tr("story.search_about", name=name), 1, 3)
    offer(game, turn, "緊急", sheet, name).rescue = True


class QuestSignal(SignalCommand):
    """A request for an urgent quest or a dilemma, and its cause. The other kinds come by themselves."""

    action = "quest"
    wire = Signal(("新增任務", "new quest"))
    whole = True

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        kind = next((each.id for each in mentioned(kinds(), text[:16])), None)
        if kind not in ("緊急", "抉擇") or kind in game.quests or (kind == "抉擇" and not game.companions):
            turn.note(tr("notes.no_quest"))
            return
        named = [each.id for each in mentioned(people(game), text)]
        quest = offer(game, turn, kind, _sheet_for(game, kind, text), companion=named[0] if named else "")
        quest.description = (
            re.sub(r"^\W*(?:[緊紧]急|抉[擇择]|urgent|dilemma)(?:任[務务]| quest)?\W*", "", text, flags=re.IGNORECASE)[
                :200
            ]
            or quest.description
        )


COMMANDS = (QuestSignal,)
