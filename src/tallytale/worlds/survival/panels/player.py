"""The player's body, mind, wounds and growth."""

import math
from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Facts, Items, Meter, Meters, Panel, Progress, Row
from tallytale.worlds.survival.content.sheets import ItemSheet
from tallytale.worlds.survival.panels.parts import bonus, dotted, gauge
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Skill, Wound
from tallytale.worlds.survival.systems import camps, checks, effects, food, treatment, wounds
from tallytale.worlds.survival.vocabulary import ATTRIBUTES, SEVERITIES
from tallytale.worlds.survival.words import tr, word


def panels(game: Survival) -> Iterator[Panel]:
    tab, flesh, mind, status = tr("tab.me"), game.body, game.mind, game.status
    rows = [
        Row(label=each.name, value=bonus(game, "", each.check), detail=each.hint)
        for each in effects.holding(game, game)
    ]
    yield Facts(title=word("生效效果"), tab=tab, rows=rows, empty=tr("panel.none"))
    rows = [
        gauge("當前生命值", math.ceil(flesh.health), flesh.max_health),
        gauge("碳水", flesh.carbs, food.MOST_CARBS),
        gauge("脂肪", flesh.fat, 20_000),
        gauge("蛋白質", flesh.protein, 150),
        gauge("維生素", flesh.vitamins),
        gauge("清潔", status.cleanliness),
        gauge("表皮溼度", status.wetness),
        gauge("免疫負荷", flesh.immune_load),
        Row(
            label=word("體溫"),
            value=Text.of(f"{flesh.temperature:.1f}°"),
            detail=tr("panel.range", low=round(status.comfort_low), high=round(status.comfort_high)),
        ),
    ]
    yield Meters(title=word("生理"), tab=tab, rows=rows)
    rows = [
        gauge("當前精神值", mind.spirit, mind.max_spirit),
        gauge("壓力", mind.stress),
        gauge("無聊", mind.boredom),
        gauge("孤獨", mind.loneliness),
    ]
    yield Meters(title=word("精神"), tab=tab, rows=rows)
    yield _wounds(game)
    yield Meters(
        title=word("屬性"), tab=tab, rows=[_level(game, ATTRIBUTES[key].name, each) for key, each in game.attributes]
    )
    yield Meters(
        title=word("技能"),
        tab=tab,
        rows=[_level(game, game.content.skills.shown(name), each) for name, each in game.skills.items()],
        empty=tr("panel.none"),
    )
    rows = [
        Row(
            label=Text.of(name),
            value=bonus(game, each.field, each.bonus) if each.bonus else None,
            detail=dotted(each.description, each.cause),
        )
        for name, each in game.talents.items()
    ]
    yield Items(title=word("天賦特性"), tab=tab, rows=rows, empty=tr("panel.none"))


def _level(game: Survival, name: Text, skill: Skill) -> Row:
    value = f"{skill.level}{skill.bonus:+}" if skill.bonus else skill.level
    return Row(label=name, value=Text.of(value), meter=Meter(value=skill.exp, high=checks.exp_to_level(game, skill)))


def _would_help(sheet: ItemSheet, wound: Wound) -> bool:
    """Whether a thing is worth using on a wound. One that is dressed needs no second dressing."""
    return not treatment.is_dressing(sheet) or (not wound.illness and (wound.bleeds or not wound.treated))


def _wounds(game: Survival) -> Panel:
    medicines = treatment.at_hand(game)
    rows = [
        Row(
            label=dotted(name, part),
            value=SEVERITIES.shown(each.severity),
            detail=dotted(
                tr("panel.healed", percent=int(each.healed)),
                each.treated and word("已處理"),
                each.broken and word("骨折"),
                each.deep and word("深口"),
                each.bleeds and word("流血"),
                each.illness and word("疾病"),
                each.infected and word("已感染"),
            ),
            meter=Meter(value=each.healed),
            actions=[
                treatment.Treat.button(sheet.name, item=sheet.id, who=name or "player", part=part)
                for sheet in medicines
                if camps.is_here(game, camps.where(game, person)) and _would_help(sheet, each)
            ],
        )
        for name, person in game.members.items()
        for part, each in wounds.wounds_of(person).items()
    ]
    status = game.status
    rows += [
        gauge(key, value)
        for key, value in (("流血", status.bleeding), ("感染", status.infection), ("疼痛", status.pain))
        if value
    ]
    rows += [Row(label=word("疾病"), value=Text.of(status.illness))] if status.illness else []
    ailing = not status.wounds and (status.bleeding or status.infection or status.illness)
    cures = [treatment.Treat.button(sheet.name, item=sheet.id) for sheet in medicines] if ailing else []
    return Progress(title=word("受傷"), tab=tr("tab.me"), rows=rows, actions=cures, empty=tr("panel.none"))
