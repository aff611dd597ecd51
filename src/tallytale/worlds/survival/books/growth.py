"""What a patch may do to skills and talents, which have to be earned."""

from tallytale import Json, Refused, Turn, mentioned
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import Skill, Talent
from tallytale.worlds.survival.systems import checks
from tallytale.worlds.survival.systems.base import entries, key_in
from tallytale.worlds.survival.words import tr


def add_skill(game: Survival, turn: Turn, person: Member, name: str, told: Skill) -> None:
    """Add a skill, or refuse. The player's past is told on the first turn, and a companion's at any time."""
    if checks.skill_of(game, person, name):
        raise Refused(tr("refused.levels"))
    exp = limit_exp(game, turn, 0, told.exp)
    if person is not game or not game.system.started:
        level = min(told.level, game.content.tuning.checks.new_skill_most)
        person.skills[name] = Skill(level=level, exp=exp, bonus=told.bonus)
    elif game.knowledge.get(key_in(game.knowledge, name, game.content.skills) or ""):
        person.skills[name] = Skill(exp=exp)
    else:
        raise Refused(tr("refused.unstudied", name=name))


def limit_exp(game: Survival, turn: Turn, now: int, wanted: int) -> int:
    rules = game.content.tuning.checks
    if wanted - now > rules.story_exp_most:
        turn.note(tr("notes.exp_capped", most=rules.story_exp_most))
    return min(wanted, now + int(rules.story_exp_most))


def add_talent(game: Survival, turn: Turn, person: Member, name: str, talent: Talent) -> None:
    _require_cause(turn, name, talent.cause or talent.description)
    checks.give_talent(game, person, name, talent)


def remove_talent(turn: Turn, person: Member, name: str, cause: Json) -> None:
    _require_cause(turn, name, cause)
    del person.talents[name]


def _require_cause(turn: Turn, name: str, cause: Json) -> None:
    """Refuse a change of talent unless the bookkeeper gives a cause or the story names the talent."""
    story = turn.prose
    if not (isinstance(cause, str | dict) and cause) and not mentioned(entries([name]), story):
        raise Refused(tr("refused.no_cause", name=name))
