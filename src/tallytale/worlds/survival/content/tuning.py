"""The shape of `tuning.yaml`, whose comments say what each number does."""

from collections.abc import Mapping, Sequence

from tallytale.worlds.survival.content.sheets import Food, Sheet

Pair = tuple[float, float]


class HourTuning(Sheet):
    """What an hour adds to each stat, awake and asleep."""

    water: Pair
    fullness: Pair
    toilet: Pair
    carbs: Pair
    vitamins: Pair
    sleep: Pair
    stress: Pair
    boredom: Pair


class Harm(Sheet):
    thirst: float
    hunger: float
    wasting: float
    cold: float
    heat: float
    illness: float
    despair: float
    scurvy: float


class Sweat(Sheet):
    water: float
    wetness: float


class Wetting(Sheet):
    rain: float
    drying: float
    chill: float


class Spirit(Sheet):
    loss: float
    regain: float
    strain: float


class SelfHelp(Sheet):
    toilet: float
    hungry: float


class BodyTuning(Sheet):
    work_fatigue: float
    travel_thirst: float
    rest_fatigue: float
    sleep_fatigue: float
    comfort_gain: float
    best_sleep_stress: float
    unease: float
    loneliness: Pair
    making_boredom: float
    regain: float
    fed: float
    harm: Harm
    nitrogen_rest: float
    nitrogen_pull: float
    degrees_a_degree: float
    temperature_pull: float
    sweat: Sweat
    wet: Wetting
    spirit: Spirit
    help_themselves: SelfHelp


class FoodTuning(Sheet):
    stale: float
    spoiled: float
    dirty_hands: float
    raw_load: float
    spoiled_load: float
    mess: float
    pleasure: float
    portions: Mapping[str, Food]
    preserved_keeps: float
    from_source: float


class FightCost(Sheet):
    health: float
    spirit: float
    durability: float
    pain: float
    stress: float
    bleeding: float
    exp: float


class WoundTuning(Sheet):
    told_pace: float
    open_load: float
    infected_at: float
    ill_until: float
    recovery: float
    immunity_returns: float
    bleeding_harm: float
    clotting: float
    pain_fades: float
    infection_grows: float
    curbed: float
    treating_exp: float
    light: FightCost
    moderate: FightCost
    severe: FightCost


class WeatherTuning(Sheet):
    season_days: int
    temperature: Mapping[str, float]
    swing: float
    mountain: float
    sheltered: float
    story_fades: float
    settled_hours: float
    drift: float


class CheckTuning(Sheet):
    critical_success: int
    critical_failure: int
    attribute: float
    skill: float
    most_bonus: int
    critical_exp: float
    level_exp: int
    level_exp_step: int
    new_skill_most: int
    story_exp_most: int
    talent: int
    quality: Mapping[str, float]


class CampTuning(Sheet):
    toilet_pollution: float
    daily_pollution: float
    most_companions: int
    device_wear: float
    tool_wear: float
    large_work_hours: int


class ResearchTuning(Sheet):
    step: int
    bonus: int
    deeper: int
    most: int


class FarmTuning(Sheet):
    tend_every: int
    winter_slows: int
    well_kept: float
    care_fades: float
    breeding: Sequence[str]


class QuestTuning(Sheet):
    health_penalty: float
    stress_penalty: float
    friendship_penalty: int
    morale_penalty: float


class FindTuning(Sheet):
    most_points: int
    most_miracles: int


class FamilyTuning(Sheet):
    partner_level: int
    hardship: float
    rest_hours: int
    hunger: Mapping[str, float]
    learning: float


class PetTuning(Sheet):
    hunger: float
    thirst: float
    scraps: float
    leaves_after: int


class Tuning(Sheet):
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
    shop: Mapping[str, tuple[int, int]]
    box_companion: float
    family: FamilyTuning
    pets: PetTuning
