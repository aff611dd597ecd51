"""Needs in the hours that a story tells. They follow what was told, and use up nothing that it did not."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator

from tallytale import Also, Module, Turn
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import WATER
from tallytale.worlds.survival.systems import (
    body,
    camps,
    clock,
    cues,
    effects,
    food,
    items,
    pantry,
    persons,
    whereabouts,
    wounds,
)
from tallytale.worlds.survival.systems.base import Hour, Reported, as_list

Feeling = Literal["fed", "hungry", "thirsty", "exhausted", "rested", "soaked", "dry", "cold", "warm"]

# For each word, the stats that it bounds, with the least and the most that they may be.
_BOUNDS: dict[str, dict[str, tuple[float, float]]] = {
    "fed": {"fullness": (65, 100), WATER: (40, 100)},
    "hungry": {"fullness": (0, 18)},
    "thirsty": {WATER: (0, 22)},
    "exhausted": {"fatigue": (80, 100), "sleep": (0, 60)},
    "rested": {"fatigue": (0, 15), "sleep": (90, 100)},
    "soaked": {"wetness": (80, 100)},
    "dry": {"wetness": (0, 0)},
    "cold": {"temperature": (25, 35.7)},
    "warm": {"temperature": (36.6, 45)},
}
_ILL = {"fatigue": (35, 100)}
_WORN_OUT = {"fatigue": (55, 100), "sleep": (0, 70)}
_HURT_NEWCOMER = {"fullness": 35, WATER: 45}
_MOST_ON_LEAN_DAYS, _AMUSED = 85, 20
_GOING_WITHOUT = {"fullness": "hungry", WATER: "thirsty"}
_A_MEAL, _SATISFIED, _DECENT, _SCRAPING_BY = 15, 30, 60, 10
_LONGEST_UNTOLD = 2 * clock.DAY
# How many times faster than usual a hungry person may have emptied.
_KEENEST = 2
_MEALTIMES, _AFTER_A_MEAL, _WELL_FED = (7, 12, 18), 72, 80
_RECOVERY, _LASTING_FATIGUE, _MOST_LASTING_FATIGUE = 10, 4, 40


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    """Keep up the fullness and water of everyone whom the story has not left to go without."""
    if not hour.told:
        return
    for name, person in game.members.items():
        if whereabouts.is_outside(person):
            continue
        for stat, lack in _GOING_WITHOUT.items():
            if (name, lack) not in SurvivalScratch.of(turn).feelings:
                level = getattr(person.body, stat)
                found = min(_provided(game, turn, name, stat), level + _RECOVERY)
                shift(person.body, max(found, _from_meals(turn, name, stat)), **{stat: 0})


def _from_meals(turn: Turn, name: str, stat: str) -> float:
    """The level at which told meals or drinks keep someone. They came at unknown hours, so a day's share counts."""
    scratch, days = SurvivalScratch.of(turn), max(clock.spent(turn) / clock.DAY, 1)
    daily = _intake(turn, name, stat) / days
    if stat == WATER and name in dict(scratch.drank_at):
        daily = max(daily, _SATISFIED)
    if daily < _A_MEAL:
        return round(daily)
    if name and stat == "fullness":
        return round(min(_SATISFIED + (daily - _A_MEAL) * 0.4, _WELL_FED))
    return round(min(_SATISFIED + max(daily - _SATISFIED, 0) * 0.6, _DECENT))


def _provided(game: Survival, turn: Turn, name: str, stat: str) -> float:
    """The level that someone keeps with no word of it: out of the story's sight, as a guest, or beside a stock."""
    person, before = game.members[name], turn.began.companions.get(name)
    is_long = clock.spent(turn) > clock.DAY / 2
    if not camps.is_here(game, camps.where(game, person)) and (is_long or (before and before.place)):
        since_a_meal = min((clock.now(game) // 60 - each) % 24 for each in _MEALTIMES)
        usual = _AFTER_A_MEAL - 2 * since_a_meal if stat == "fullness" else _DECENT
        has_source = persons.outsiders_with(game, person) or (stat == WATER and camps.here(game, person).water)
        # With nobody to feed her, and no meal told, she can only hold her own.
        return usual if has_source else min(usual, getattr((before or person).body, stat))
    if name and stat == WATER and camps.here(game, person).water:
        return _DECENT
    hosts = (game.trackers.people[each] for each in persons.outsiders_with(game, person))
    if is_long and any(not each.conditions for each in hosts):
        return _SATISFIED
    if clock.spent(turn) <= clock.DAY or not (name or _may_scrape_by(game, turn, stat)):
        return 0
    holders = items.within_reach(game, person)
    return _SCRAPING_BY * bool(pantry.larder(game, holders) if stat == "fullness" else any(food.drinks(game, holders)))


def _may_scrape_by(game: Survival, turn: Turn, stat: str) -> bool:
    """Whether a stock at hand keeps the player going: only briefly, if the turn tells of no food or drink at all."""
    scratch = SurvivalScratch.of(turn)
    if _intake(turn, "", "fullness") or _intake(turn, "", stat) or ("", "fed") in scratch.feelings:
        return True
    is_early = clock.now(game) - clock.now(turn.began) <= _LONGEST_UNTOLD
    return is_early and getattr(turn.began.body, stat) > _SCRAPING_BY


def settle(game: Survival, turn: Turn) -> None:
    """Make each member's numbers agree with how the story left them."""
    scratch = SurvivalScratch.of(turn)
    for name, person in game.members.items():
        if whereabouts.is_outside(person) or turn.command:
            continue
        legs = [leg for leg in scratch.legs if leg.who == name]
        woke = max((leg.end for leg in legs if leg.activity == "sleep"), default=0)
        toil = sum(leg.end - leg.start for leg in legs if leg.start >= woke and leg.activity in ("work", "travel"))
        is_new = name not in turn.began.members
        if toil <= clock.DAY and not is_new and not body.is_carried(game, turn, person):
            _bound(person, {"fatigue": (min(toil // 60 * _LASTING_FATIGUE, _MOST_LASTING_FATIGUE), 100)})
        if effects.is_ill(person) and (legs or is_new):
            _bound(person, _ILL)
        if is_new and wounds.wounds_of(person):
            _arrive_hurt(turn, name, person, has_rested=any(leg.activity in ("sleep", "rest") for leg in legs))
        if clock.spent(turn) > clock.DAY and (name, "fed") not in scratch.feelings:
            daily = _intake(turn, name, "fullness") * clock.DAY / clock.spent(turn)
            _bound(person, {"fullness": (0, round(min(_DECENT + daily / 4, _MOST_ON_LEAN_DAYS)))})
    if cues.has_play(game, turn) and not turn.command:
        shift(game.mind, 0, turn.began.mind.boredom, boredom=-_AMUSED)
    for name, feeling in scratch.feelings:
        if name in game.members:
            _bound(game.members[name], _bounds_of(game, turn, name, feeling))


def _bounds_of(game: Survival, turn: Turn, name: str, feeling: str) -> Mapping[str, tuple[float, float]]:
    """What a word asks of someone's numbers. Hunger takes no more than the turn's hours could have."""
    before = turn.began.members.get(name)
    if feeling != "hungry" or before is None:
        return _BOUNDS[feeling]
    most_lost = -game.content.tuning.hour.fullness[False] * _KEENEST * clock.spent(turn) / 60
    return {"fullness": (0, max(round(before.body.fullness - most_lost), _BOUNDS[feeling]["fullness"][1]))}


def _arrive_hurt(turn: Turn, name: str, person: Member, *, has_rested: bool) -> None:
    """Start a hurt or ill newcomer low, but for what they ate and drank and any rest that they had in this turn."""
    for stat, level in _HURT_NEWCOMER.items():
        if stat != WATER or name not in dict(SurvivalScratch.of(turn).drank_at):
            _bound(person, {stat: (0, min(level + _intake(turn, name, stat), 100))})
    is_serious = any(each.illness or wounds.severity(each) != "light" for each in wounds.wounds_of(person).values())
    if is_serious and not has_rested:
        _bound(person, _WORN_OUT)


def _intake(turn: Turn, name: str, stat: str) -> float:
    return sum(amount for who, each, amount in SurvivalScratch.of(turn).intake if (who, each) == (name, stat))


def _bound(person: Member, bounds: Mapping[str, tuple[float, float]]) -> None:
    for stat, (least, most) in bounds.items():
        for part in (person.body, person.mind, person.status):
            shift(part, least, most, **{stat: 0})


class Feels(Reported):
    """How people are at the story's end, which their numbers then agree with. With no `who`, all who are there."""

    wire = Module(many=True, demanded=("who",))
    subject = ("who",)
    manner = "how"

    how: Annotated[list[Feeling], BeforeValidator(as_list), Also("what", "state", "is")]
    who: Annotated[persons.Persons, BeforeValidator(persons.unless_all), Also("name")] = []

    def apply(self, game: Survival, turn: Turn) -> None:
        names = [each.id for each in self.who] or whereabouts.all_there(game, turn, game.environment.place)
        SurvivalScratch.of(turn).feelings += tuple((name, each) for name in names for each in self.how)


COMMANDS = (Feels,)
