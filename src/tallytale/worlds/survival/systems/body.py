"""The body and mind, hour by hour."""

from typing import Annotated, Literal

from pydantic import Field

from tallytale import Button, Command, Module, Refused, Turn, Whole
from tallytale.worlds.survival.data import TUNING, tr
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.systems import camps, clock, food, weather
from tallytale.worlds.survival.systems.base import Deed, Hour, Who, member, tally

FULL, TOILET_WHEN_FULL = 70, 5
TRAVEL_FATIGUE, CLIMBING_FATIGUE = 10, 20
BEST_SLEEP = range(6, 9)
NORMAL_TEMPERATURE = 37

_RULES, _HOUR = TUNING.body, TUNING.hour
_HOLDS_ON_ASLEEP = 95
_TOO_COLD, _TOO_HOT = 35, 39.5
_WASHING_MINUTES = 20


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    for name, person in game.members.items():
        _needs(game, turn, person, hour.doing(name))
        _exertion(game, turn, person, hour.doing(name))
    _nutrients(game, asleep=hour.activity == "sleep")
    _temperature(game, walking=hour.activity == "travel")
    _spirit(game, hour)
    _health(game)


def _needs(game: Survival, turn: Turn, person: Member, activity: str) -> None:
    asleep, body = activity == "sleep", person.body
    shift(body, toilet=_HOUR.toilet[asleep] + TOILET_WHEN_FULL * (body.fullness > FULL))
    shift(
        body, water=_HOUR.water[asleep] - _RULES.travel_thirst * (activity == "travel"), fullness=_HOUR.fullness[asleep]
    )
    in_comfort = activity != "travel" and camps.camp_here(game) and camps.is_comfortable(game)
    shift(person.status, cleanliness=0 if in_comfort else -2 if camps.here(game).filthy else -1)
    if person is not game and body.toilet >= _RULES.help_themselves.toilet:
        relieve(game, person)
    elif asleep:
        body.toilet = min(body.toilet, _HOLDS_ON_ASLEEP)
    elif body.toilet >= 100:
        body.toilet = 0
        shift(person.status, cleanliness=-30)
        shift(person.mind, stress=20)
        turn.note(tr("notes.accident"))


def _exertion(game: Survival, turn: Turn, person: Member, activity: str) -> None:
    """Sleep is best at six to eight hours, and does no more after that."""
    slept = person.physiology.slept = person.physiology.slept + 1 if activity == "sleep" else 0
    gain = _RULES.comfort_gain if camps.is_comfortable(game) else 1
    if activity == "sleep":
        if slept < BEST_SLEEP.stop:
            shift(
                person.mind,
                sleep=_HOUR.sleep[1],
                stress=gain * (_HOUR.stress[1] - _RULES.best_sleep_stress * (slept in BEST_SLEEP)),
            )
            shift(person.status, fatigue=-gain * _RULES.sleep_fatigue)
        return
    shift(person.mind, sleep=_HOUR.sleep[0], stress=gain * _HOUR.stress[1] if activity == "rest" else _HOUR.stress[0])
    climbing = camps.here(game).mountain or turn.memo.get("from_mountain")
    tiring = {"travel": CLIMBING_FATIGUE if climbing else TRAVEL_FATIGUE, "work": _RULES.work_fatigue}
    shift(person.status, fatigue=-gain * _RULES.rest_fatigue if activity == "rest" else tiring.get(activity, 0))


def _nutrients(game: Survival, *, asleep: bool) -> None:
    """With no carbs, fat burns. Protein moves by a fifth of the nitrogen balance."""
    body, burnt = game.body, -_HOUR.carbs[asleep]
    shift(body, 0, 1e6, fat=-max(burnt - body.carbs, 0), carbs=-burnt, protein=body.nitrogen / 5)
    shift(
        body, -1000, 1000, nitrogen=(_RULES.nitrogen_rest * body.protein / 100 - body.nitrogen) * _RULES.nitrogen_pull
    )
    shift(body, vitamins=_HOUR.vitamins[asleep])


def _temperature(game: Survival, *, walking: bool) -> None:
    """It follows the felt temperature outside the comfort range, with sweat above it."""
    status, wet = game.status, _RULES.wet
    felt = game.environment.felt - wet.chill * status.wetness / 100
    beyond = min(felt - status.comfort_low, 0) + max(felt - status.comfort_high, 0)
    target = NORMAL_TEMPERATURE + beyond * _RULES.degrees_a_degree
    shift(game.body, 25, 45, temperature=(target - game.body.temperature) * _RULES.temperature_pull)
    rained_on = weather.sky(game) in weather.WET and (walking or not any(work.roof for work in camps.facilities(game)))
    shift(status, wetness=wet.rain if rained_on else _RULES.sweat.wetness if beyond > 0 else -wet.drying)
    shift(game.body, water=-_RULES.sweat.water * (beyond > 0))


def _spirit(game: Survival, hour: Hour) -> None:
    mind, company = game.mind, bool(game.companions or any(pet.fullness for pet in game.pets.values()))
    asleep = hour.activity == "sleep"
    shift(mind, boredom=-_RULES.making_boredom if hour.activity in ("work", "travel") else _HOUR.boredom[asleep])
    shift(mind, loneliness=0 if asleep else _RULES.loneliness[company])
    strained = (
        mind.stress > _RULES.spirit.strain
        or not mind.sleep
        or min(mind.boredom, mind.loneliness) > _RULES.spirit.strain
    )
    shift(mind, 0, mind.max_spirit, spirit=-_RULES.spirit.loss if strained else _RULES.spirit.regain)


def _health(game: Survival) -> None:
    """Neglect kills. Health returns only when fed and watered, and while nothing is taking it."""
    body, harm = game.body, _RULES.harm
    harms = (
        (not body.water, harm.thirst),
        (not body.fullness, harm.hunger),
        (not body.fat, harm.wasting),
        (not body.vitamins, harm.scurvy),
        (body.temperature < _TOO_COLD, harm.cold),
        (body.temperature > _TOO_HOT, harm.heat),
        (bool(game.status.illness) or game.status.infection > 50, harm.illness),
        (not game.mind.spirit, harm.despair),
    )
    lost = sum(amount for suffering, amount in harms if suffering)
    mending = body.health and min(body.water, body.fullness) > _RULES.fed and not game.status.bleeding
    shift(body, 0, body.max_health, health=-lost or (_RULES.regain if mending else 0))


def relieve(game: Survival, person: Member) -> None:
    person.body.toilet = 0
    if not any(work.latrine for work in camps.facilities(game)):
        shift(person.status, cleanliness=-10)
        camps.pollute(game, TUNING.camp.toilet_pollution * (person is game))


def wash(game: Survival, turn: Turn, person: Member) -> None:
    person.status.cleanliness = 100
    tally(turn, "wash")


def settle(game: Survival) -> None:
    game.body.health = min(game.body.health, game.body.max_health)
    game.mind.spirit = min(game.mind.spirit, game.mind.max_spirit)
    food.store_fat(game)


class Cared(Command):
    """Someone drank from a spring or stream, went to the toilet, or washed."""

    wire = Module(many=True)

    what: Literal["drank", "toilet", "washed"]
    who: Who = None

    def apply(self, game: Survival, turn: Turn) -> None:
        person = member(game, self.who)
        if self.what == "drank":
            shift(person.body, water=TUNING.food.from_source, toilet=food.TOILET_A_DRINK)
        elif self.what == "toilet":
            relieve(game, person)
        else:
            wash(game, turn, person)


class Toilet(Deed):
    """Need to 0, and cleanliness −10 unless there is a latrine."""

    def do(self, game: Survival, turn: Turn) -> None:
        relieve(game, game)


class Wash(Deed):
    """Everyone washes, where there is water."""

    def do(self, game: Survival, turn: Turn) -> None:
        if not camps.here(game).water:
            raise Refused(tr("refused.no_water"))
        for person in game.party:
            wash(game, turn, person)
        clock.spend(game, turn, _WASHING_MINUTES, "idle")


class Rest(Deed):
    """Rest eases fatigue and stress, more with comfort over 60."""

    hours: Annotated[Whole, Field(ge=1, le=24)] = 1

    def do(self, game: Survival, turn: Turn) -> None:
        clock.spend(game, turn, 60 * self.hours, "rest")


class Sleep(Deed):
    """Sleep is best at six to eight hours."""

    wire = Button(narrated=True)

    hours: Annotated[Whole, Field(ge=1, le=12)] = 8

    def do(self, game: Survival, turn: Turn) -> None:
        clock.spend(game, turn, 60 * self.hours, "sleep")


COMMANDS = (Cared, Toilet, Wash, Rest, Sleep)
