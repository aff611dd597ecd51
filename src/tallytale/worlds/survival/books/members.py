"""Patches to a member's wounds, gear slots and bonuses, and to a skill as a whole."""

import re
from collections.abc import Mapping

from tallytale import Json, Refused, Turn, fold_text, mentioned
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.books import growth
from tallytale.worlds.survival.books.operation import ADDING, Operation
from tallytale.worlds.survival.books.shapes import merge, read_as
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import Skill
from tallytale.worlds.survival.state.things import Item, ItemBonus
from tallytale.worlds.survival.systems import carrying, companions, injuries, item_bonus, wounds
from tallytale.worlds.survival.systems.base import key_in, name_of
from tallytale.worlds.survival.vocabulary import ATTRIBUTES, SEVERITIES
from tallytale.worlds.survival.words import means, tr, word

_STOPPED = lexicon.pattern("members.stopped")


def write(game: Survival, turn: Turn, person: Member, told: Operation) -> bool:
    """Apply an operation that concerns one of these. False if it is left to other rules."""
    match told.own:
        case ("狀態", "受傷", *rest) | ("生理狀態", "傷口", *rest) if len(rest) < 2:
            return _on_wounds(game, turn, person, "".join(rest), told)
        case ("狀態", "流血"):
            return _on_bleeding(game, turn, person, told)
        case ("裝備", name) if told.slot:
            carrying.fill_slot(game, person, told.slot, name)
            merge(person.gear, key_in(person.gear, name, game.content.items) or name, told.value)
        case ("裝備", slot) if told.op == "remove" and slot not in person.gear and means(slot, "slots"):
            turn.note(tr("notes.ignored", text=slot, name=word("裝備")))
        case ("技能", name, *rest):
            return _on_skill(game, turn, person, name, rest, told)
        case _:
            return False
    return True


def _on_wounds(game: Survival, turn: Turn, person: Member, part: str, told: Operation) -> bool:
    held = wounds.wounds_of(person)
    if told.says_nothing and not (part and told.is_whole):
        before = turn.began.members.get(name_of(game, person))
        if part and part not in held and not (before and key_in(wounds.wounds_of(before), part)):
            return told.op != "remove"
        for key in [part] if part else list(held):
            wounds.staunch(person, held.pop(key, None))
    elif told.op in ADDING and isinstance(told.value, str):
        injuries.describe(game, turn, person, told.text(), part)
    elif told.is_whole and part in held:
        merge(held, part, told.value)
    else:
        return False
    return True


def _on_bleeding(game: Survival, turn: Turn, person: Member, told: Operation) -> bool:
    said, held = fold_text(str(told.value)), wounds.wounds_of(person)
    if told.says_nothing or _STOPPED.search(said):
        for each in held.values():
            each.bleeds = False
        wounds.staunch(person)
    elif told.op in ADDING and isinstance(told.value, str | bool) and re.search(r"[^\d\s.+-]", said):
        weight = next((each.id for each in mentioned(SEVERITIES.values(), said)), "light")
        for key in wounds.named(person, said) or list(held)[-1:]:
            held[key].bleeds = True
        if isinstance(person, Survival):
            least = getattr(game.content.tuning.wounds, weight).bleeding
            person.status.bleeding = max(person.status.bleeding, least, 1)
        elif not held:
            injuries.describe(game, turn, person, said)
    elif person is not game:
        raise Refused(tr("refused.companions_lack", name=word("流血")))
    else:
        return False
    return True


def _on_skill(game: Survival, turn: Turn, person: Member, name: str, rest: list[str], told: Operation) -> bool:
    """Write a skill that is there, and begin one whose experience is written before it is."""
    if name not in person.skills and rest == ["當前經驗"] and told.op != "remove":
        if not isinstance(person, Survival):
            growth.add_skill(game, turn, person, name, Skill())
        return False
    if name not in person.skills or rest or not told.is_whole:
        return False
    skill, written = person.skills[name], read_as(Skill, told.value)
    if "level" in written.model_fields_set and written.level != skill.level:
        if person is game or not companions.is_friendship(name):
            raise Refused(tr("refused.levels"))
        turn.note(tr("refused.levels"))
    if "exp" in written.model_fields_set:
        skill.exp = growth.limit_exp(game, turn, skill.exp, written.exp)
    if "bonus" in written.model_fields_set:
        skill.bonus = written.bonus
    return True


def write_bonus(game: Survival, name: str, item: Item, told: Operation) -> None:
    """Set, add to or remove an item's bonus, or the part of it for one skill or attribute."""
    field = told.path[len(told.item or ()) + 1 :]
    written: Json = 0 if told.op == "remove" else told.value
    bonus = item_bonus.read(name, {field[0]: written} if field else written)
    if len(field) > 1:
        raise Refused(tr("refused.shape", where=f"{name}/加值"))
    if not field and told.op != "delta":
        item.bonus = bonus
    elif isinstance(bonus, int):
        item.bonus = _raised(item.bonus, bonus)
    else:
        held = dict(item.bonus) if isinstance(item.bonus, dict) else item_bonus.by_field(game, name, item)
        for each, amount in bonus.items():
            key = key_in(held, each, game.content.skills) or key_in(held, each, ATTRIBUTES) or each
            held[key] = amount + held.get(key, 0) * (told.op == "delta")
        item.bonus = {key: amount for key, amount in held.items() if amount} or 0


def _raised(bonus: ItemBonus, amount: int) -> ItemBonus:
    return bonus + amount if isinstance(bonus, int) else {key: each + amount for key, each in bonus.items()}


def hold_bonuses(turn: Turn, holder: Mapping[str, object]) -> None:
    for name, item in holder.items():
        if isinstance(item, Item) and item.bonus and item.quality in item_bonus.MOST:
            item_bonus.hold(turn, name, item)
