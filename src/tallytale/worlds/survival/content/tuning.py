"""The shape of `tuning.yaml`. The bounds keep every rule from dividing by zero or leaving the state's ranges."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from tallytale.content import Fixed
from tallytale.worlds.survival.content.sheets import Days, Food, Percent

Stage = Literal["newborn", "infant", "toddler", "child", "youth", "adult"]
Rate = Annotated[float, Field(ge=-100, le=100)]
Loss = Annotated[float, Field(ge=-100, le=-0.1)]
Some = Annotated[float, Field(ge=0.1, le=100)]
Share = Annotated[float, Field(ge=0, le=1)]
Factor = Annotated[float, Field(ge=0, le=5)]
Bonus = Annotated[int, Field(ge=0, le=30)]
Whole = Annotated[int, Field(ge=0, le=100)]
Hours = Annotated[int, Field(ge=1, le=1000)]
Price = Annotated[int, Field(ge=1, le=10_000)]


class HourTuning(Fixed):
    """What an hour adds to each stat, awake and asleep."""

    water: tuple[Loss, Rate]
    fullness: tuple[Loss, Rate]
    toilet: tuple[Rate, Rate]
    carbs: tuple[Rate, Rate]
    vitamins: tuple[Rate, Rate]
    sleep: tuple[Rate, Rate]
    stress: tuple[Rate, Rate]
    boredom: tuple[Rate, Rate]


class Harm(Fixed):
    """The health that an hour of each costs."""

    thirst: Some
    hunger: Percent
    wasting: Percent
    cold: Percent
    heat: Percent
    illness: Percent
    despair: Percent
    scurvy: Percent


class Sweat(Fixed):
    """What an hour above the comfort range takes and adds."""

    water: Percent
    wetness: Percent


class Wetting(Fixed):
    rain: Percent
    """The wetness that an hour under a wet sky adds."""
    drying: Percent
    chill: Percent
    """The degrees that being soaked takes off."""


class Spirit(Fixed):
    loss: Percent
    regain: Percent
    strain: Percent
    """The stress above which spirit is lost."""


class SelfHelp(Fixed):
    """The levels at which people see to their own needs."""

    toilet: Percent
    hungry: Percent


class BodyTuning(Fixed):
    work_fatigue: Percent
    travel_thirst: Percent
    rest_fatigue: Percent
    sleep_fatigue: Percent
    comfort_gain: Factor
    """Multiplies what rest and sleep do with comfort over 60."""
    best_sleep_stress: Percent
    """Eased by each of the sixth to eighth hours of sleep."""
    unease: Percent
    """The stress that rest and sleep leave, unless comfort is over 60."""
    loneliness: tuple[Rate, Rate]
    """What an hour adds alone, and in company."""
    making_boredom: Percent
    """Eased by an hour of work or walking."""
    regain: Percent
    """Health an hour, for one who is fed and has drunk."""
    fed: Percent
    """The level above which one counts as such."""
    harm: Harm
    nitrogen_rest: Annotated[float, Field(ge=-5, le=0)]
    """Where the balance settles with 100 protein."""
    nitrogen_pull: Share
    degrees_a_degree: Share
    """Of body temperature, for each that is felt outside the comfort range."""
    temperature_pull: Share
    sweat: Sweat
    wet: Wetting
    spirit: Spirit
    help_themselves: SelfHelp


class FoodTuning(Fixed):
    stale: Percent
    """The freshness under which eating is messy."""
    spoiled: Percent
    """The freshness under which it can make one ill."""
    dirty_hands: Percent
    """The cleanliness under which eating is messy."""
    raw_load: Percent
    spoiled_load: Percent
    mess: Percent
    pleasure: Percent
    """The boredom that a new or tasty food eases."""
    portions: Annotated[Mapping[Literal["morsel", "snack", "meal", "drink"], Food], Field(min_length=4)]
    """One of a food that the items lack."""
    preserved_keeps: Days
    """For such a food that is smoked, dried or tinned."""
    from_source: Percent
    """The least that a drink at a source gives."""


class FightCost(Fixed):
    health: Percent
    spirit: Percent
    durability: Percent
    pain: Percent
    stress: Percent
    bleeding: Percent
    exp: Percent


class WoundTuning(Fixed):
    told_pace: Annotated[float, Field(ge=0.05, le=1)]
    """Of healing and of `open_load`, in hours that the story tells."""
    open_load: Percent
    """Immune load an hour, for each wound that is not treated."""
    infected_at: Percent
    ill_until: Percent
    recovery: Share
    """The chance each hour that an illness from the story passes."""
    immunity_returns: Percent
    bleeding_harm: Share
    """Health an hour, for each point of bleeding."""
    clotting: Percent
    pain_fades: Percent
    infection_grows: Percent
    curbed: Percent
    """The infection that a treatment takes off."""
    treating_exp: Percent
    light: FightCost
    moderate: FightCost
    severe: FightCost


class WeatherTuning(Fixed):
    season_days: Days
    swing: Annotated[float, Field(ge=0, le=25)]
    """The degrees by which it is warmer at 14:00, and colder at 02:00."""
    mountain: Annotated[float, Field(ge=-20, le=20)]
    sheltered: Annotated[float, Field(ge=-20, le=40)]
    """What works bring the felt temperature towards."""
    story_fades: Share
    """How much of a felt temperature that the story set is left after an hour."""
    settled_hours: Hours
    """After this many the weather may move by itself."""
    drift: Share
    """The chance each hour that it then does."""


class CheckTuning(Fixed):
    critical_success: Whole
    """The die itself, or more."""
    critical_failure: Whole
    attribute: Factor
    """What each level adds."""
    skill: Factor
    """What each level adds."""
    most_bonus: Whole
    critical_exp: Factor
    level_exp: Annotated[int, Field(ge=10, le=1000)]
    level_exp_step: Whole
    """More for each level that is held already."""
    new_skill_most: Annotated[int, Field(ge=1, le=100)]
    story_exp_most: Annotated[int, Field(ge=0, le=1000)]
    """From one patch."""
    talent: Bonus
    """For a talent that names its field and no bonus."""
    quality: Annotated[Mapping[Literal["N", "R", "SR", "UR"], Factor], Field(min_length=4)]
    """Multiplies a thing's bonus."""


class CampTuning(Fixed):
    toilet_pollution: Percent
    daily_pollution: Percent
    most_companions: Annotated[int, Field(ge=1, le=20)]
    device_wear: Percent
    """A day."""
    tool_wear: Percent
    """A check."""
    large_work_hours: Hours
    """A work of this size is never improvised."""


class ResearchTuning(Fixed):
    step: Annotated[int, Field(ge=5, le=100)]
    """The progress of one experiment."""
    bonus: Bonus
    deeper: Bonus
    """What studying it again adds."""
    most: Bonus


class FarmTuning(Fixed):
    tend_every: Days
    slowed_every: Annotated[int, Field(ge=2, le=365)]
    """A harsh season or neglect costs one day in this many."""
    well_kept: Percent
    care_fades: Percent


class QuestTuning(Fixed):
    health_penalty: Percent
    stress_penalty: Percent
    friendship_penalty: Whole
    morale_penalty: Percent


class FindTuning(Fixed):
    most_points: Annotated[int, Field(ge=0, le=1000)]
    most_miracles: Whole


class Prices(Fixed):
    """The lowest and highest price of each of the shop's slots. Curios cost miracle points."""

    material: tuple[Price, Price]
    tool: tuple[Price, Price]
    curio: tuple[Price, Price]
    medicine: tuple[Price, Price]
    box: tuple[Price, Price]
    technician: tuple[Price, Price]
    survivalist: tuple[Price, Price]
    steward: tuple[Price, Price]
    friend: tuple[Price, Price]


class FamilyTuning(Fixed):
    partner_level: Whole
    """Of friendship."""
    hardship: Percent
    """Risk an hour, for each hardship."""
    rest_hours: Hours
    hunger: Annotated[Mapping[Stage, Some], Field(min_length=6)]
    learning: Percent


class PetTuning(Fixed):
    hunger: Percent
    thirst: Percent
    scraps: Percent
    """The level that one keeps by fending for itself."""
    leaves_after: Hours
    """Hours of want."""


class Tuning(Fixed):
    hour: HourTuning
    body: BodyTuning
    food: FoodTuning
    wounds: WoundTuning
    weather: WeatherTuning
    checks: CheckTuning
    camp: CampTuning
    research: ResearchTuning
    farm: FarmTuning
    quests: QuestTuning
    finds: FindTuning
    shop: Prices
    box_companion: Share
    """The chance that a mystery box holds a companion."""
    family: FamilyTuning
    pets: PetTuning
