"""The body and mind, hour by hour."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from tallytale import Button, Refused, Turn, Whole
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Activity, Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.systems import (
    camps,
    clock,
    cues,
    dangers,
    food,
    hunger,
    persons,
    weather,
    whereabouts,
    wounds,
)
from tallytale.worlds.survival.systems.base import Deed, Hour, name_of, tally
from tallytale.worlds.survival.words import tr

FULL, TOILET_WHEN_FULL = 70, 5
TRAVEL_FATIGUE, CLIMBING_FATIGUE = 10, 20
BEST_SLEEP = range(6, 9)
NORMAL_TEMPERATURE = 37

_CHILLED, _SNUG, _OVERHEATED = 35.8, 36, 38.3
_FIRESIDE_PULL = 0.6
_WASHING_MINUTES = 20
_RINSED, _GRUBBY, _LATELY_WASHED = 15, 40, 85
_WEARY, _SWEATY = 70, 30
_SPLASHED, _SOAKED = 15, 60
_AN_END = lexicon.pattern("body.an_end")
_A_PART = lexicon.pattern("body.a_part")


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    for name, person in game.members.items():
        # The story gives a newcomer as they are at its end, but for a sleep that its steps tell of.
        before = turn.began.members.get(name)
        is_new = hour.told and (before is None or whereabouts.is_outside(before))
        lies_down = (leg.who for leg in SurvivalScratch.of(turn).legs if leg.activity in ("sleep", "rest"))
        if hour.doing(name) == "sleep" and name in lies_down:
            is_new = False
        if not (is_new or whereabouts.is_outside(person)):
            _needs(game, turn, person, hour.doing(name), told=hour.told)
            _exertion(game, turn, person, hour.doing(name), told=hour.told)
    hunger.burn_nutrients(game, asleep=hour.activity == "sleep")
    _temperature(game, turn, hour)
    _spirit(game, hour)
    _health(game, is_hurt="" in SurvivalScratch.of(turn).hurt_told, told=hour.told)


def _needs(game: Survival, turn: Turn, person: Member, activity: Activity, *, told: bool) -> None:
    asleep, body = activity == "sleep", person.body
    shift(body, toilet=game.content.tuning.hour.toilet[asleep] + TOILET_WHEN_FULL * (body.fullness > FULL))
    hunger.grow_hungry_and_thirsty(game, person, activity)
    food.use_spare(game, turn, person)
    in_comfort = activity != "travel" and camps.camp_here(game, person) and camps.is_comfortable(game, person)
    if not in_comfort:
        shift(person.status, cleanliness=-2 if camps.here(game, person).filthy else -1)
    can_wash = told and person is not game and activity not in ("sleep", "travel") and camps.here(game, person).water
    if can_wash and person.status.cleanliness < _GRUBBY:
        person.status.cleanliness = min(person.status.cleanliness + _RINSED // 3, _GRUBBY)
    # No story tells of every visit to the bushes, and a sleeper gets up in the night.
    if (told or asleep or person is not game) and body.toilet >= game.content.tuning.body.help_themselves.toilet:
        relieve(game, person, soils=not (told or asleep))
    elif body.toilet >= 100:
        body.toilet = 0
        shift(person.status, cleanliness=-30)
        shift(person.mind, stress=20)
        turn.note(tr("notes.accident"))


def _exertion(game: Survival, turn: Turn, person: Member, activity: Activity, *, told: bool) -> None:
    """Apply an hour's tiredness, stress and rest. Sleep is best at six to eight hours, and does no more after."""
    rules, rates = game.content.tuning.body, game.content.tuning.hour
    slept = person.physiology.slept = person.physiology.slept + 1 if activity == "sleep" else 0
    gain = rules.comfort_gain if camps.is_comfortable(game, person) else 1
    calmest = 0 if camps.is_comfortable(game, person) else min(person.mind.stress, rules.unease)
    if activity == "sleep":
        if slept < BEST_SLEEP.stop:
            shift(person.mind, sleep=rates.sleep[1])
            shift(
                person.mind, calmest, stress=gain * (rates.stress[1] - rules.best_sleep_stress * (slept in BEST_SLEEP))
            )
            shift(person.status, fatigue=-gain * rules.sleep_fatigue)
        return
    shift(person.mind, sleep=rates.sleep[0])
    shift(person.mind, calmest, stress=gain * rates.stress[1] if activity == "rest" else rates.stress[0])
    climbing = camps.here(game, person).mountain or SurvivalScratch.of(turn).from_mountain
    tiring = {"travel": CLIMBING_FATIGUE if climbing else TRAVEL_FATIGUE, "work": rules.work_fatigue}
    if activity == "rest":
        shift(person.status, fatigue=-gain * rules.rest_fatigue)
    elif not told or turn.began.members.get(name_of(game, person), person).status.fatigue > _WEARY:
        shift(person.status, fatigue=tiring.get(activity, 0))
    elif not (activity == "travel" and is_carried(game, turn, person)):
        # Only the story can say that someone is spent.
        shift(person.status, 0, max(person.status.fatigue, _WEARY), fatigue=tiring.get(activity, 0))


def is_carried(game: Survival, turn: Turn, person: Member) -> bool:
    """Whether a companion is badly hurt or ill, and the story has them borne along."""
    is_bad = any(wounds.severity(each) != "light" for each in wounds.wounds_of(person).values())
    return person is not game and is_bad and cues.is_borne(game, turn, name_of(game, person))


def _temperature(game: Survival, turn: Turn, hour: Hour) -> None:
    """Cool or warm the body if the felt temperature is outside the comfort range, and wet or dry the skin."""
    rules = game.content.tuning.body
    status, wet = game.status, rules.wet
    felt = game.environment.felt - wet.chill * status.wetness / 100
    beyond = min(felt - status.comfort_low, 0) + max(felt - status.comfort_high, 0)
    target, pull = NORMAL_TEMPERATURE + beyond * rules.degrees_a_degree, rules.temperature_pull
    is_still = hour.activity in ("rest", "idle") or (hour.told and hour.activity == "sleep")
    if beyond <= 0 and is_still and any(work.fire for work in camps.facilities(game)):
        target, pull = NORMAL_TEMPERATURE, max(pull, _FIRESIDE_PULL)
    has_roof = camps.here(game).roof or any(work.roof for work in camps.facilities(game))
    is_indoors = has_roof and hour.activity != "travel"
    bounds = _bearable(game, turn, hour, is_indoors=is_indoors)
    shift(game.body, *bounds, temperature=(target - game.body.temperature) * pull)
    rained_on = weather.sky(game).wet and not is_indoors
    if rained_on:
        shift(status, wetness=wet.rain * weather.sky(game).soaks)
    elif beyond > 0 and status.wetness <= _SWEATY:
        shift(status, 0, _SWEATY, wetness=rules.sweat.wetness)
    else:
        shift(status, wetness=-wet.drying)
    shift(game.body, water=-rules.sweat.water * (beyond > 0))


def _bearable(game: Survival, turn: Turn, hour: Hour, *, is_indoors: bool) -> tuple[float, float]:
    """The bounds of the body's temperature.

    Cold or heat that the story has not heard of stops short of harm, and under a roof short of a chill.
    """
    if not hour.told or SurvivalScratch.of(turn).felt_temperature_told:
        return 25, 45
    if is_indoors:
        return min(game.body.temperature, _SNUG), max(game.body.temperature, _OVERHEATED)
    was_well = _CHILLED <= turn.began.body.temperature <= _OVERHEATED
    return (dangers.TOO_COLD, dangers.TOO_HOT) if was_well else (25, 45)


def _spirit(game: Survival, hour: Hour) -> None:
    rules, rates = game.content.tuning.body, game.content.tuning.hour
    mind, company = game.mind, bool(whereabouts.company(game) or any(pet.fullness for pet in game.pets.values()))
    company = company or (hour.told and bool(persons.outsiders_with(game, game)))
    asleep = hour.activity == "sleep"
    shift(mind, boredom=-rules.making_boredom if hour.activity in ("work", "travel") else rates.boredom[asleep])
    shift(mind, loneliness=0 if asleep else rules.loneliness[company])
    strained = (
        mind.stress > rules.spirit.strain or not mind.sleep or min(mind.boredom, mind.loneliness) > rules.spirit.strain
    )
    shift(mind, 0, mind.max_spirit, spirit=-rules.spirit.loss if strained else rules.spirit.regain)


def _health(game: Survival, *, is_hurt: bool, told: bool) -> None:
    """Take an hour's harm from health, or give some back if the player is fed, watered and unharmed."""
    rules = game.content.tuning.body
    body, harms = game.body, dangers.harms(game)
    # The wounds take their own toll, once they have had the hour to clot.
    harms.pop("bleeding", None)
    if told and body.health <= body.max_health / 2:
        # In told hours an illness lasts as long as the story says, so it cannot be what kills.
        harms.pop("illness", None)
    is_sound = not (game.status.bleeding or is_hurt or dangers.is_ill(game))
    mending = body.health and min(body.water, body.fullness) > rules.fed and is_sound
    shift(body, 0, body.max_health, health=-sum(harms.values()) or (rules.regain if mending else 0))
    if harms:
        dangers.note_death(game, *dangers.harms(game))


def relieve(game: Survival, person: Member, *, soils: bool = True) -> None:
    person.body.toilet = 0
    if not any(work.latrine for work in camps.facilities(game, person)):
        shift(person.status, cleanliness=-10 * soils)
        camps.pollute(game, game.content.tuning.camp.toilet_pollution * (person is game))


def soak(person: Member, part: str = "") -> None:
    """Wet someone through, or only a part such as a boot."""
    shift(person.status, wetness=_SPLASHED if _A_PART.search(part) or _AN_END.search(part) else _SOAKED)


def wash(game: Survival, turn: Turn, person: Member, part: str = "") -> None:
    """Wash all over, or only a part such as the face."""
    if _A_PART.search(part):
        shift(person.status, cleanliness=_RINSED)
    else:
        person.status.cleanliness = 100
        SurvivalScratch.of(turn).washed += (name_of(game, person),)
    if person is game:
        tally(turn, "wash")


@contextmanager
def as_told(game: Survival, turn: Turn) -> Iterator[None]:
    """Keep the hours from undoing a wash, a soaking or an illness that came at some unknown point among them."""
    status, before = game.status, turn.began.status
    wetness, illness = status.wetness, status.illness
    yield
    if wetness != before.wetness or SurvivalScratch.of(turn).wetness_told:
        status.wetness = wetness
    if illness and illness != before.illness:
        status.illness = illness
    for name in game.members.keys() & set(SurvivalScratch.of(turn).washed):
        game.members[name].status.cleanliness = max(game.members[name].status.cleanliness, _LATELY_WASHED)


def settle(game: Survival) -> None:
    game.body.health = min(game.body.health, game.body.max_health)
    game.mind.spirit = min(game.mind.spirit, game.mind.max_spirit)
    food.store_fat(game)


class Toilet(Deed):
    """Need to 0, and cleanliness −10 unless a work here serves as a toilet."""

    told_by = ("did",)

    def do(self, game: Survival, turn: Turn) -> None:
        relieve(game, game)


class Wash(Deed):
    """Everyone who is here washes, where there is water."""

    told_by = ("did",)

    def do(self, game: Survival, turn: Turn) -> None:
        if not camps.here(game).water:
            raise Refused(tr("refused.no_water"))
        for person in (game, *whereabouts.company(game)):
            wash(game, turn, person)
        clock.spend(game, turn, _WASHING_MINUTES, "idle")


class Rest(Deed):
    """Rest eases fatigue and stress, more with comfort over 60."""

    told_by = ("steps",)

    hours: Annotated[Whole, Field(ge=1, le=24)] = 1

    def do(self, game: Survival, turn: Turn) -> None:
        clock.spend(game, turn, 60 * self.hours, "rest")


class Sleep(Deed):
    """Sleep is best at six to eight hours."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    hours: Annotated[Whole, Field(ge=1, le=12)] = 8

    def do(self, game: Survival, turn: Turn) -> None:
        clock.spend(game, turn, 60 * self.hours, "sleep")


COMMANDS = (Toilet, Wash, Rest, Sleep)
