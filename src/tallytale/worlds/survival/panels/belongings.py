"""Gear, the bag, the stores, what was left behind, and what can be made."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Action, Items, Panel, Row
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.panels.parts import away, dotted, good_for, lines, needs
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import camps, carrying, crafting, food, items, portions
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr, word


def panels(game: Survival) -> Iterator[Panel]:
    tab, camp = tr("tab.bag"), camps.camp_here(game)
    rows = [_row(game, name, item, [carrying.Unequip.button(item=name)]) for name, item in game.gear.items()]
    yield Items(title=word("裝備"), tab=tab, rows=rows, empty=tr("panel.none"))
    put_away = carrying.Store if camp else carrying.Drop
    rows = [
        _row(game, name, item, [*_uses(game, name, item), put_away.button(item=name)])
        for name, item in game.bag.items()
    ]
    load = Row(
        label=word("當前負重"),
        value=Text.of(f"{game.status.load:.1f} / {game.status.max_load:g} kg"),
        detail=tr("panel.food_days", days=game.system.food_days),
    )
    everything = [carrying.Store.button(tr("panel.store_all"))] if camp and game.bag else []
    yield Items(title=word("攜帶物品"), tab=tab, rows=[load, *rows], actions=everything)
    for name, stores in game.camps.items():
        held = [(key, item) for holder in stores.values() for key, item in holder.items()]
        rows = [
            _row(
                game,
                key,
                item,
                [*_uses(game, key, item), *_fetching(key, item)] if name == camp else [],
            )
            for key, item in held
        ]
        yield Items(title=Text.of(name), tab=tab, rows=rows, empty=tr("panel.none"))
    if game.left_behind:
        rows = [
            Row(
                label=game.content.shown(name),
                value=Text.of(f"×{left.count}"),
                detail=game.content.shown(left.place),
                actions=[] if away(game, left.place) else [carrying.PickUp.button(item=name)],
            )
            for name, left in game.left_behind.items()
        ]
        yield Items(title=word("遺留物"), tab=tab, rows=rows)
    recipes = {key: recipe for key, recipe in game.content.recipes.items() if crafting.is_offered(game, recipe)}
    blocked = {key: crafting.obstacle(game, recipe) for key, recipe in recipes.items()}
    rows = [
        Row(
            label=game.content.items[key].name,
            detail=lines(
                good_for(game, key, items.make(game, key)),
                dotted(needs(game, recipe.needs), recipe.fire and tr("panel.fire")),
            ),
            actions=[] if blocked[key] else [crafting.Craft.button(item=key)],
        )
        for key, recipe in sorted(recipes.items(), key=lambda each: bool(blocked[each[0]]))
    ]
    yield Items(title=tr("panel.craft"), tab=tab, rows=rows)


def _row(game: Survival, name: str, item: Item, actions: list[Action]) -> Row:
    wear = Text.join((word(item.condition_type), f"{round(item.condition)}%"), " ") if item.condition_type else None
    bought_as = items.own_name(game, item) if item.count == 1 else ""
    about = sheet.about if (sheet := game.content.items.called(name)) and sheet.about.en else None
    return Row(
        label=Text.of(bought_as) if bought_as else game.content.shown(name),
        value=Text.of(f"×{item.amount}"),
        detail=dotted(good_for(game, name, item), wear, item.description.removeprefix(bought_as).strip(" ·") or about),
        actions=actions,
    )


def _fetching(name: str, item: Item) -> Iterator[Action]:
    yield carrying.Fetch.button(item=name)
    if item.count > 1:
        yield carrying.Fetch.button(tr("panel.take_all"), item=name, count=item.count)


def _uses(game: Survival, name: str, item: Item) -> Iterator[Action]:
    sheet = game.content.items.called(name)
    is_made_up = sheet is None or (isinstance(sheet, NewItem) and sheet.kind == "material" and not sheet.grade)
    is_gear = is_made_up or (sheet and sheet.kind in ("tool", "clothing", "curio"))
    if meal := portions.nourishment(game, name, item):
        yield food.Eat.button(tr("panel.sip") if meal.drink else None, item=name)
    elif is_gear and not key_in(game.gear, name, game.content.items):
        yield carrying.Equip.button(item=name)
