"""Quests. The model may write their text; the engine owns slots, ranges, progress, deadlines and payment."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, cast

from pydantic import BeforeValidator

from tallytale import Also, Count, Module, Name, Pick, Signal, Text, Turn, fold_text, mentioned, resolve
from tallytale.worlds.survival.content.lookup import Lookup
from tallytale.worlds.survival.content.plot import GoalSheet, QuestSheet
from tallytale.worlds.survival.content.sheets import Place
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import QuestKind, Survival
from tallytale.worlds.survival.state.quests import Goal, Quest
from tallytale.worlds.survival.systems import camps, crops, rewards, whereabouts
from tallytale.worlds.survival.systems.base import (
    Entry,
    Reported,
    SignalCommand,
    between,
    chance,
    entries,
    is_narrated,
    key_in,
    people,
)
from tallytale.worlds.survival.words import also, tr, word

DAYS = {"主線": (7, 30), "支線": (3, 7), "日常": (1, 1), "緊急": (1, 2), "抉擇": (3, 5)}
IN_A_SETTING = {"主線": "main", "支線": "side", "日常": "daily", "緊急": "urgent", "抉擇": "dilemma"}
REGIONAL = 0.4
_DAYS_TO_PLANT = 3
BASE, ADVANCED = "基礎要求", "進階目標"

_TIED_TO_A_PLACE = ("gather", "explore", "build", "plant", "harvest", "wash")


def kinds(names: Iterable[str] = DAYS) -> list[Entry]:
    return [Entry(kind, word(kind), also(kind)) for kind in names]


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


def first_harvest(game: Survival) -> float:
    """The first day on which a crop or a herd of the party's has something to give. It is infinite with none."""
    days = [each.ripe_on for each in game.crops.values() if each.cycle >= 0]
    return min((*days, *(each.next_yield for each in game.livestock.values() if each.product)), default=math.inf)


def harvest_day(game: Survival, wanted: Iterable[Goal]) -> float:
    """The first day on which the harvests among some goals can be had. What they have planted counts."""
    deeds, today = {goal.deed for goal in wanted}, game.system.day
    if "harvest" not in deeds:
        return today
    cycles = (each.cycle for each in game.content.base.crops.values() if each.cycle >= 0 and "plant" in deeds)
    return min(first_harvest(game), today + _DAYS_TO_PLANT + min(cycles, default=math.inf))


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
        for prefix, listed in ((BASE, sheet.goals), (ADVANCED, sheet.advanced))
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
    if (ripe_on := harvest_day(game, goals(quest).values())) < math.inf:
        quest.last_day = max(quest.last_day, int(ripe_on))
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
    """Whether to offer a quest. A daily prefers a harvest that is due, and none asks for what is already built."""
    if not game.companions and any(goal.do == "talk" for goal in sheet.goals):
        return False
    longest = next(DAYS[kind][1] for kind, name in IN_A_SETTING.items() if name == sheet.kind)
    if harvest_day(game, (Goal(deed=each.do) for each in (*sheet.goals, *sheet.advanced))) >= game.system.day + longest:
        return False
    if sheet.kind == "daily":
        return harvest_due == (sheet.goals[0].do == "harvest")
    built = (goal.thing for goal in sheet.goals if goal.do == "build" and goal.thing)
    return not any(key_in(game.devices, work, game.content.works) for work in built)


def _can_be_done_at(goal: Goal, place: Place) -> bool:
    if goal.deed == "wash":
        return place.water
    return not goal.thing or goal.deed not in ("gather", "visit", "explore") or goal.thing in (place.id, *place.yields)


def places_for(game: Survival, goal: Goal) -> list[Place]:
    """The places that a goal's own text ties it to. With none, it counts anywhere."""
    if goal.deed not in _TIED_TO_A_PLACE:
        return []
    thing = game.content.shown(goal.thing)
    in_its_name = mentioned(game.content.places.values(), f"{thing.en} {thing.zh}")
    return [each for each in mentioned(game.content.places.values(), goal.description) if each not in in_its_name]


def _region(game: Survival, turn: Turn, quest: Quest) -> Place:
    """A place for the author to set the quest in: by preference here, or at a camp."""
    wanted = goals(quest).values()
    ripe = [each.place for each in game.crops.values() if crops.is_ripe(game, each)]
    ripe += [each.place for each in game.livestock.values() if each.product]
    harvesting = any(goal.deed == "harvest" for goal in quest.requirements.values())
    homes = (camps.place_of(game, name) for name in (*ripe * harvesting, *game.sites, game.environment.place))
    if home := next((each for each in homes if all(_can_be_done_at(goal, each) for goal in wanted)), None):
        return home
    places = [each for each in game.content.places.values() if all(_can_be_done_at(goal, each) for goal in wanted)]
    return places[quest.number % len(places)] if places else camps.here(game)


def set_progress(goal: Goal, progress: int) -> None:
    """Raise a goal's progress, which never falls."""
    goal.progress = max(goal.progress, min(progress, goal.target))


def _is_the_thing(game: Survival, goal: Goal, name: str) -> bool:
    """Whether a deed's thing is a goal's, or a sort of it, as wild honey is of honey."""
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


def settle(game: Survival, turn: Turn) -> None:
    """Pay what has been earned, once. Clear what is finished or late, and fill the slots that fill themselves."""
    scratch = SurvivalScratch.of(turn)
    for kind, quest in list(game.quests.items()):
        if quest.reward.friendship and quest.companion in scratch.quarrelled and is_met(quest.requirements):
            # Friendship does not grow in the turn of a quarrel, so the reward waits for the next.
            continue
        if game.system.day > quest.last_day and _is_unseen(turn, quest):
            if kind == "日常":
                del game.quests[kind]
                continue
            quest.last_day = game.system.day + 1
        for wanted, reward in ((quest.requirements, quest.reward), (quest.advanced, quest.advanced_reward)):
            if wanted and is_met(wanted) and is_met(quest.requirements) and not reward.paid:
                _rescue(game, turn, quest, with_gear=reward is quest.advanced_reward)
                paid = rewards.pay(game, turn, quest, reward)
                is_last = reward is quest.advanced_reward or not quest.advanced
                news = "receipt.quest_done" if is_last else "receipt.quest_part"
                turn.announce(tr(news, name=quest.name, paid=paid))
        late = game.system.day > quest.last_day
        if late:
            rewards.forfeit(game, turn, kind, quest)
            # They were paid for, so they find their own way in the end.
            _rescue(game, turn, quest, with_gear=False)
        if late or is_met(goals(quest)):
            del game.quests[kind]
            if quest.rescue:
                game.missing.pop(quest.companion, None)
    for kind in ("主線", "支線"):
        if kind not in game.quests:
            offer(game, turn, kind)
    if "緊急" not in game.quests and (
        name := next((each for each in game.missing if each not in game.companions), None)
    ):
        _search_for(game, turn, name)


def _is_unseen(turn: Turn, quest: Quest) -> bool:
    """Whether a quest was made in this turn, so that the player has had no chance at it."""
    return turn.began is not None and quest.number > turn.began.system.quests_made


def _search_for(game: Survival, turn: Turn, name: str) -> None:
    sheet = _exploring(tr("story.search", name=name), tr("story.search_about", name=name), 1, 3)
    offer(game, turn, "緊急", sheet, name).rescue = True


def _rescue(game: Survival, turn: Turn, quest: Quest, *, with_gear: bool) -> None:
    """Pay a search: its base reward is the companion, and its advanced reward their own gear."""
    if not quest.rescue or (lost := game.missing.get(quest.companion)) is None:
        return
    if quest.companion not in game.companions:
        game.companions[quest.companion] = lost.model_copy(update={"gear": {}}, deep=True)
    if with_gear:
        game.companions[quest.companion].gear |= lost.gear
        lost.gear = {}


def midnight(game: Survival, turn: Turn) -> None:
    settle(game, turn)
    if "日常" not in game.quests:
        offer(game, turn, "日常")


def allow_for_a_late_start(game: Survival, turn: Turn) -> None:
    """Give a daily quest the next day too, if the story ran on past noon before the player could see it."""
    daily, scratch = game.quests.get("日常"), SurvivalScratch.of(turn)
    if daily and "日常" in scratch.quests_to_write and scratch.time_told and game.system.time > "12:00":
        daily.last_day = game.system.day + 1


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


COMMANDS = (QuestSignal, GoalProgress)
