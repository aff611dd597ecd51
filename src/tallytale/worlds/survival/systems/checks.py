"""Checks and growth: d100, plus attribute, skill and bonuses, against 50, 70 or 90."""

from collections.abc import Iterable
from typing import Literal

from tallytale import Text, Turn, fold_text
from tallytale.worlds.survival.data import ATTRIBUTES, ITEMS, SKILLS, TUNING, shown, tr
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import Person, Skill, Talent
from tallytale.worlds.survival.systems import effects, items
from tallytale.worlds.survival.systems.base import key_in, name_of

Outcome = Literal["critical_success", "success", "failure", "critical_failure"]

EXPERIENCE = {50: 25, 70: 50, 90: 75}
WORKS_FOR_A_SKILL = 5

_RULES = TUNING.checks
_HIGHEST_LEVEL = 100


def passed(outcome: Outcome) -> bool:
    return outcome in ("critical_success", "success")


def skill_of(person: Person, name: str) -> Skill | None:
    return person.skills[key] if (key := key_in(person.skills, name, SKILLS)) else None


def learn(person: Person, name: str, turn: Turn) -> Skill:
    """Their skill, begun at level 1 if they lack it."""
    return skill_of(person, name) or person.skills.setdefault(shown(name, SKILLS).to(turn.lang), Skill())


def train(skill: Skill, exp: float) -> None:
    skill.exp += round(exp)
    while skill.level < _HIGHEST_LEVEL and skill.exp >= (cost := exp_to_level(skill)):
        skill.level, skill.exp = skill.level + 1, skill.exp - cost
    skill.exp = min(skill.exp, exp_to_level(skill))


def exp_to_level(skill: Skill) -> int:
    return int(_RULES.level_exp + _RULES.level_exp_step * skill.level)


def is_general(field: str) -> bool:
    """Whether it is the field of studies that name none."""
    return fold_text(field) in map(fold_text, (tr("story.general").en, tr("story.general").zh))


def give_talent(person: Person, name: str, talent: Talent) -> None:
    """One that names a field and no bonus has the usual one. With neither, it only colours the story."""
    if talent.field and "bonus" not in talent.model_fields_set:
        talent.bonus = _RULES.talent
    person.talents[name] = talent


def bonus(game: Survival, person: Member, attribute: str, skill: str) -> int:
    """Bonuses never change a level. What things, talents and knowledge add together is capped."""
    fields = {attribute, known.id if (known := SKILLS.called(skill)) else fold_text(skill)} - {""}

    def applies(field: str) -> bool:
        if is_general(field):
            return attribute == "intellect"
        return (known.id if (known := SKILLS.called(field) or ATTRIBUTES.called(field)) else fold_text(field)) in fields

    tools: dict[str, int] = {}
    for name, item in (*person.gear.items(), *person.bag.items()):
        if sheet := ITEMS.called(name):
            added = sum(amount for field, amount in items.bonuses(name, item).items() if field in fields)
            tools[sheet.id] = max(added, tools.get(sheet.id, 0))
    extra = sum(tools.values())
    extra += sum(talent.bonus for talent in person.talents.values() if not talent.field or applies(talent.field))
    extra += sum(
        each.bonus for field, known_of in game.knowledge.items() if applies(field) for each in known_of.values()
    )
    own, trained = getattr(person.attributes, attribute), skill_of(person, skill) or Skill(level=0)
    levels = own.level * _RULES.attribute + trained.level * _RULES.skill
    extra = min(extra + own.bonus + trained.bonus, _RULES.most_bonus)
    return int(levels + extra + sum(effect.check for effect in effects.holding(person)))


def judge(die: int, total: int, difficulty: int) -> Outcome:
    if die >= _RULES.critical_success:
        return "critical_success"
    if die <= _RULES.critical_failure:
        return "critical_failure"
    return "success" if total >= difficulty else "failure"


def check(
    game: Survival,
    turn: Turn,
    person: Member,
    attribute: str,
    skill: str,
    difficulty: int,
    helpers: Iterable[Member] = (),
) -> Outcome:
    """It trains whoever acted, and each helper by half, however it falls."""
    what = shown(skill, SKILLS) if skill else ATTRIBUTES[attribute].name
    die, added = turn.dice.roll(100, what), bonus(game, person, attribute, skill)
    outcome = judge(die, die + added, difficulty)
    earned = EXPERIENCE[difficulty] * (_RULES.critical_exp if outcome == "critical_success" else 1)
    for each, share in ((person, 1), *((helper, 0.5) for helper in helpers if helper is not person)):
        for trained in filter(None, (getattr(each.attributes, attribute), skill_of(each, skill))):
            train(trained, int(earned * share))
    items.wear_out(
        person, TUNING.camp.tool_wear, lambda name: bool((sheet := ITEMS.called(name)) and skill in sheet.bonus)
    )
    who = name_of(game, person) or game.name
    turn.cue = tr(
        "story.check",
        who=who,
        what=what,
        die=die,
        bonus=f"{added:+}",
        difficulty=difficulty,
        outcome=tr(f"outcome.{outcome}"),
    )
    turn.note(turn.cue)
    turn.announce(Text.join((what, tr(f"outcome.{outcome}")), Text(": ", "：")))
    return outcome


def taking(minutes: int, outcome: Outcome) -> int:
    """A critical success halves the time."""
    return minutes // 2 if outcome == "critical_success" else minutes


def record_work(game: Survival, turn: Turn, field: str, work: str, *, is_complex: bool) -> None:
    """Five varied works in a field, one of them complex, earn its skill."""
    if skill_of(game, field):
        return
    works = game.system.works.setdefault(field, {})
    works[work] = is_complex or works.get(work, False)
    if len(works) >= WORKS_FOR_A_SKILL and any(works.values()):
        learn(game, field, turn)
        del game.system.works[field]


def settle(game: Survival) -> None:
    """Experience that the story gave becomes levels too."""
    for person in game.party:
        for skill in (*vars(person.attributes).values(), *person.skills.values()):
            train(skill, 0)
