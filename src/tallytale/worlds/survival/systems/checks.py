"""Checks and growth: d100, plus attribute, skill and bonuses, against 50, 70 or 90."""

from collections.abc import Iterable
from typing import Literal

from tallytale import Turn, fold_text
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import Person, Skill, Talent
from tallytale.worlds.survival.systems import effects, items
from tallytale.worlds.survival.systems.base import key_in, name_of
from tallytale.worlds.survival.vocabulary import ATTRIBUTES
from tallytale.worlds.survival.words import tr

Outcome = Literal["critical_success", "success", "failure", "critical_failure"]

EXPERIENCE = {50: 25, 70: 50, 90: 75}
WORKS_FOR_A_SKILL = 5

_HIGHEST_LEVEL = 100


def passed(outcome: Outcome) -> bool:
    return outcome in ("critical_success", "success")


def skill_of(game: Survival, person: Person, name: str) -> Skill | None:
    return person.skills[key] if (key := key_in(person.skills, name, game.content.skills)) else None


def learn(game: Survival, person: Person, name: str, turn: Turn) -> Skill:
    """A person's skill, begun at level 1 if they lack it."""
    return skill_of(game, person, name) or person.skills.setdefault(
        game.content.skills.shown(name).to(turn.lang), Skill()
    )


def train(game: Survival, skill: Skill, exp: float) -> None:
    skill.exp += round(exp)
    while skill.level < _HIGHEST_LEVEL and skill.exp >= (cost := exp_to_level(game, skill)):
        skill.level, skill.exp = skill.level + 1, skill.exp - cost
    skill.exp = min(skill.exp, exp_to_level(game, skill))


def earn(game: Survival, person: Person, attribute: str, skill: str, exp: int) -> None:
    """Give a check's experience to its attribute, and to its skill if the person has that."""
    for trained in filter(None, (getattr(person.attributes, attribute), skill_of(game, person, skill))):
        train(game, trained, exp)


def exp_to_level(game: Survival, skill: Skill) -> int:
    rules = game.content.tuning.checks
    return int(rules.level_exp + rules.level_exp_step * skill.level)


def is_general(field: str) -> bool:
    """Whether a field is the one for studies that name none."""
    return fold_text(field) in map(fold_text, (tr("story.general").en, tr("story.general").zh))


def give_talent(game: Survival, person: Person, name: str, talent: Talent) -> None:
    """Give a talent. One with a field and no bonus gets the usual bonus; with neither, it only colours the story."""
    if talent.field and "bonus" not in talent.model_fields_set:
        talent.bonus = game.content.tuning.checks.talent
    person.talents[name] = talent


def bonus(game: Survival, person: Member, attribute: str, skill: str) -> int:
    """What a member adds to a check's die. The part from things, talents and knowledge is capped."""
    rules = game.content.tuning.checks
    fields = {attribute, known.id if (known := game.content.skills.called(skill)) else fold_text(skill)} - {""}

    def applies(field: str) -> bool:
        if is_general(field):
            return attribute == "intellect"
        return (
            known.id if (known := game.content.skills.called(field) or ATTRIBUTES.called(field)) else fold_text(field)
        ) in fields

    tools: dict[str, int] = {}
    for name, item in (*person.gear.items(), *person.bag.items()):
        kind = sheet.id if (sheet := game.content.items.called(name)) else fold_text(name)
        # Of the things that the story made up, only the best counts.
        kind = "" if isinstance(sheet, NewItem) and not sheet.grade and not item.bonus else kind
        added = sum(amount for field, amount in items.bonuses(game, name, item).items() if field in fields)
        tools[kind] = max(added, tools.get(kind, added))
    extra = sum(tools.values())
    extra += sum(talent.bonus for talent in person.talents.values() if not talent.field or applies(talent.field))
    extra += sum(
        each.bonus for field, known_of in game.knowledge.items() if applies(field) for each in known_of.values()
    )
    own, trained = getattr(person.attributes, attribute), skill_of(game, person, skill) or Skill(level=0)
    levels = own.level * rules.attribute + trained.level * rules.skill
    extra = min(extra + own.bonus + trained.bonus, rules.most_bonus)
    return int(levels + extra + sum(effect.check for effect in effects.holding(game, person)))


def judge(game: Survival, die: int, total: int, difficulty: int) -> Outcome:
    rules = game.content.tuning.checks
    if die >= rules.critical_success:
        return "critical_success"
    if die <= rules.critical_failure:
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
    *,
    key: str = "",
) -> Outcome:
    """Roll a check, and return how it fell. It trains whoever acted, and each helper by half, either way.

    One that a model worded has a `key`, so that its luck follows its place in the turn.
    """
    what = game.content.skills.shown(skill) if skill else ATTRIBUTES[attribute].name
    die, added = turn.dice.roll(100, what, key=key), bonus(game, person, attribute, skill)
    outcome = judge(game, die, die + added, difficulty)
    earned = EXPERIENCE[difficulty] * (game.content.tuning.checks.critical_exp if outcome == "critical_success" else 1)
    for each, share in ((person, 1), *((helper, 0.5) for helper in helpers if helper is not person)):
        earn(game, each, attribute, skill, int(earned * share))
    items.wear_out(
        game,
        person,
        game.content.tuning.camp.tool_wear,
        lambda name: bool((sheet := game.content.items.called(name)) and skill in sheet.bonus),
    )
    figures = {
        "what": what,
        "die": die,
        "bonus": f"{added:+}",
        "difficulty": difficulty,
        "outcome": tr(f"outcome.{outcome}"),
    }
    turn.cue = tr("story.check", who=name_of(game, person) or game.name, **figures)
    turn.announce(tr("receipt.check", **figures))
    return outcome


def taking(minutes: int, outcome: Outcome) -> int:
    """The minutes that a task takes, which a critical success halves."""
    return minutes // 2 if outcome == "critical_success" else minutes


def record_work(game: Survival, turn: Turn, field: str, work: str, *, is_complex: bool) -> None:
    """Record a work in a field. Five different ones, one of them complex, earn its skill."""
    if skill_of(game, game, field):
        return
    works = game.system.works.setdefault(field, {})
    works[work] = is_complex or works.get(work, False)
    if len(works) >= WORKS_FOR_A_SKILL and any(works.values()):
        learn(game, game, field, turn)
        del game.system.works[field]


def settle(game: Survival) -> None:
    """Turn the experience that the story gave into levels."""
    for person in game.party:
        for skill in (*vars(person.attributes).values(), *person.skills.values()):
            train(game, skill, 0)
