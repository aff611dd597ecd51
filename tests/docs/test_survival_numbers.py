"""The survival page gives the numbers that the rules and the default setting have."""

from pathlib import Path

import pytest
from support.island import ISLE

from tallytale.content import bundled_content
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.state.people import Attribute
from tallytale.worlds.survival.systems import (
    body,
    carrying,
    checks,
    children,
    companions,
    family,
    food,
    jobs,
    livestock,
    quest_effort,
    quest_ends,
    quest_offers,
    rewards,
    travel,
    wounds,
)
from tallytale.worlds.survival.vocabulary import ATTRIBUTES

PAGE = " ".join((Path(__file__).parents[2] / "docs" / "survival.md").read_text(encoding="utf-8").split())
TUNING = ISLE.tuning
HOUR, BODY, CHECKS, QUESTS, SIZES = TUNING.hour, TUNING.body, TUNING.checks, TUNING.quests, TUNING.food.portions
POINTS = rewards.POINTS
DAYS = quest_offers.DAYS

CLAIMS = [
    ("{} places, {} items, {} recipes and {} things", *map(len, (ISLE.places, ISLE.items, ISLE.recipes, ISLE.works))),
    ("always winter: {} places", len(bundled_content(WORLD, "varnholm").places)),
    ("Every attribute starts at {}", Attribute().level),
    ("for {} hours of work", jobs.SHIFT_HOURS),
    ("`closer` earns {} friendship", companions.TALK_EXP),
    ("Water and fullness fall {} an hour awake", -HOUR.water[0]),
    ("Water and fullness fall {} an hour awake", -HOUR.fullness[0]),
    ("Asleep, water falls {} and fullness {}", -HOUR.water[1], -HOUR.fullness[1]),
    ("Walking takes {} more water an hour, and sweating {} more", BODY.travel_thirst, BODY.sweat.water),
    ("health falls {} an hour, and with no food {}", BODY.harm.thirst, BODY.harm.hunger),
    ("at {} an hour, only while both are over {}", BODY.regain, BODY.fed),
    (
        "`morsel` ({} fullness), `snack` ({}), `meal` ({}) or `drink` ({} water)",
        *(SIZES[each].fullness for each in ("morsel", "snack", "meal")),
        SIZES["drink"].water,
    ),
    ("or else {} as a cooked dish", SIZES["meal"].keeps),
    ("{} as anything else or in frost", TUNING.food.preserved_keeps),
    ("whoever is under {} beside water", BODY.help_themselves.hungry),
    ("become fat at {}%", 100 * food.CARBS_TO_FAT),
    (
        "A walk adds {} an hour, or {} to or from mountains, work {}",
        body.TRAVEL_FATIGUE,
        body.CLIMBING_FATIGUE,
        BODY.work_fatigue,
    ),
    ("takes off {} an hour and sleep {}, ×{}", BODY.rest_fatigue, BODY.sleep_fatigue, BODY.comfort_gain),
    ("ease it down to {}", BODY.unease),
    ("Rain adds {} an hour, and drizzle or snow {}", BODY.wet.rain, BODY.wet.rain * ISLE.skies["drizzle"].soaks),
    (
        "+{} an hour awake and +{} asleep, +{} a meal, +{} a drink",
        *HOUR.toilet,
        food.TOILET_A_MEAL,
        food.TOILET_A_DRINK,
    ),
    ("{} more an hour above {} fullness", body.TOILET_WHEN_FULL, body.FULL),
    ("A sleeper gets up at {}", BODY.help_themselves.toilet),
    ("held for {} hours. A season lasts {} days", TUNING.weather.settled_hours, TUNING.weather.season_days),
    ("Wounds heal {}%, {}% or {}% an hour", *wounds.HEALING.values()),
    ("×{} if `treated`, and ×{} if infected", wounds.TREATED, wounds.INFECTED),
    ("up to {} layers", carrying.MOST_LAYERS),
    ("breed on 1–{} of d100", livestock.BREEDS_UP_TO),
    ("up to {} from gear", CHECKS.most_bonus),
    ("A die of {} or more is a critical success", CHECKS.critical_success),
    ("and {} or less a critical failure", CHECKS.critical_failure),
    ("gives {}, {} or {} experience, ×{} on a critical", *checks.EXPERIENCE.values(), CHECKS.critical_exp),
    ("A level costs {}, and {} for each level", CHECKS.level_exp, CHECKS.level_exp_step),
    ("A patch gives at most {}", CHECKS.story_exp_most),
    ("gives {} on a critical success, {} on a success, {} on a failure", *travel.HAUL.values()),
    ("up to level {}", CHECKS.new_skill_most),
    ("adds {} to it", CHECKS.talent),
    ("bonus by {}, {} and {}", *(CHECKS.quality[each] for each in ("R", "SR", "UR"))),
    ("{}–{} points, and a tool or garment | {}–{} | {}–{} |", *POINTS["主線"][0], *POINTS["主線"][1], *DAYS["主線"]),
    ("{}–{}, and experience or materials | {}–{} | {}–{} |", *POINTS["支線"][0], *POINTS["支線"][1], *DAYS["支線"]),
    ("At midnight | {}–{} |", *POINTS["日常"][0]),
    ("{}–{}, and medicine | {}–{} | {}–{} |", *POINTS["緊急"][0], *POINTS["緊急"][1], *DAYS["緊急"]),
    ("three gifts | {}–{} |", *DAYS["抉擇"]),
    ("a day for each {} hours of work", quest_effort.WORKING_HOURS),
    ("keeps the last {}", quest_ends.MOST_KEPT),
    ("urgent quest costs {} health", QUESTS.health_penalty),
    (
        "dilemma {} morale and up to {} friendship. Either adds {} stress",
        QUESTS.morale_penalty,
        QUESTS.friendship_penalty,
        QUESTS.stress_penalty,
    ),
    ("between days {} and {}", family.LIKELY_FROM, family.DUE_BY),
    ("takes {} off, and each point over {}", family.EASED_BY_REST, family.WARNS_AT),
    (
        "newborn to day {}, infants to {}, toddlers to {}, children to {} and youths to {}",
        *(last for _, last in children.STAGES),
    ),
    ("At {} they join", children.JOINS_AT),
]


def test_each_number_is_the_rules_own():
    sentences = (words.format(*(f"{each:g}" for each in numbers)) for words, *numbers in CLAIMS)
    assert [each for each in sentences if each not in PAGE] == []


@pytest.mark.parametrize("name", ["ranger", "carpenter", "medic", "deckhand"])
def test_each_background_is_as_the_setting_has_it(name):
    background = getattr(ISLE.start.backgrounds, name)
    attributes = ", ".join(f"{ATTRIBUTES[key].name.en} +{more}" for key, more in background.attributes.items())
    skills = ", ".join(f"{ISLE.skills[key].name.en} {level}" for key, level in background.skills.items())
    assert f"| `{name}` | {attributes} | {skills} | {ISLE.items[background.gear].name.en} |" in PAGE
