"""Pieces that several panels use."""

from collections.abc import Mapping

from tallytale import Text
from tallytale.panels import Action, Meter, Row
from tallytale.worlds.survival.content.lookup import shown_from
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import camps, items, portions
from tallytale.worlds.survival.vocabulary import ATTRIBUTES
from tallytale.worlds.survival.words import tr, word

_BAD_WHEN_HIGH = {"流血", "感染", "疼痛", "疲勞", "排泄欲", "表皮溼度", "免疫負荷", "壓力", "無聊", "孤獨"}
_BAD_WHEN_LOW = {"水分", "飽腹感", "睡眠", "當前生命值", "當前精神值", "碳水", "脂肪", "蛋白質", "維生素", "清潔"}
_NEAR_THE_END = 0.25


def gauge(key: str, value: float, high: float = 100) -> Row:
    left = high - value if key in _BAD_WHEN_HIGH else value
    meter = Meter(
        value=value, high=high, alarming=key in _BAD_WHEN_HIGH | _BAD_WHEN_LOW and left <= _NEAR_THE_END * high
    )
    return Row(label=word(key), value=Text.of(f"{round(value):,}"), meter=meter, alarming=meter.alarming)


def dotted(*parts: object) -> Text:
    return Text.join((part for part in parts if part and Text.of(part).en), " · ")


def lines(*parts: object) -> Text:
    return Text.join((part for part in parts if part and Text.of(part).en), "\n")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def bonus(game: Survival, field: str, amount: int) -> Text:
    if not field:
        return tr("panel.to_checks", amount=signed(amount))
    return Text.join((shown_from(field, game.content.skills, ATTRIBUTES), signed(amount)), " ")


def good_for(game: Survival, name: str, item: Item) -> Text:
    """What a thing does, as far as the rules know."""
    sheet, meal = game.content.items.called(name), portions.nourishment(game, name, item)
    return dotted(
        tr.get(f"quality.{item.quality}"),
        *(bonus(game, *each) for each in items.bonuses(game, name, item).items()),
        sheet and sheet.warmth and tr("panel.warms", degrees=sheet.warmth),
        sheet and sheet.treats and tr(f"panel.treats_{sheet.treats}"),
        meal and meal.fullness and tr("panel.fills", amount=round(meal.fullness)),
        meal and meal.drink and tr("panel.quenches", amount=round(meal.water)),
        meal and meal.raw and tr("panel.raw"),
        things.relief(sheet),
    )


def needs(game: Survival, materials: Mapping[str, float]) -> Text:
    return Text.join(Text.join((game.content.shown(name), count), "\u00a0×") for name, count in materials.items())


def away(game: Survival, place: str) -> Text | None:
    return None if camps.is_here(game, place) else game.content.shown(place)


def folded(button: Action, group: Text) -> Action:
    return button.model_copy(update={"group": group})


def undoable(button: Action, outcome: Text) -> Action:
    return button.model_copy(update={"undo": outcome})
