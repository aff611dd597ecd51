"""Gear, the bag, the stores, what was left behind, and what can be made."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Action, Items, Panel, Row
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.panels.parts import away, dotted, folded, good_for, lines, needs, undoable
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
        _row(game, name, item, [*_uses(game, name, item, "bag"), put_away.button(item=name), *_giving(game, name)])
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
                [*_uses(game, key, item, "stores"), *_fetching(game, key, item)] if name == camp else [],
            )
            for key, item in held
        ]
        yield Items(title=Text.of(name), tab=tab, rows=rows, empty=tr("panel.none"))
    yield from (_carried_by(game, name) for name, each in game.companions.items() if not each.left)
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


def _carried_by(game: Survival, name: str) -> Panel:
    """A companion's gear and bag, which the player can use while she is here."""
    companion, rows = game.companions[name], []
    for key, item in companion.gear.items():
        row = _row(game, key, item, [carrying.Take.button(item=key, name=name, in_use=True)])
        rows.append(row.model_copy(update={"key": f"gear {key}", "detail": dotted(tr("things.in_use"), row.detail)}))
    for key, item in companion.bag.items():
        actions = [each for each in _uses(game, key, item, name) if each.data["action"] == food.Eat.action]
        actions.append(carrying.Take.button(item=key, name=name))
        if item.count > 1:
            actions.append(carrying.Take.button(tr("things.take_all"), item=key, name=name, count=item.count))
        rows.append(_row(game, key, item, actions))
    title = tr("things.title", name=name)
    if place := away(game, companion.place):
        rows = [Row(label=word("位置"), value=place), *(row.model_copy(update={"actions": []}) for row in rows)]
    return Items(title=title, tab=tr("tab.bag"), rows=rows, empty=tr("panel.none"))


def _giving(game: Survival, item: str) -> Iterator[Action]:
    for name, companion in game.companions.items():
        if not (companion.left or away(game, companion.place)):
            button = carrying.Give.button(tr("things.give_to", name=name), item=item, name=name)
            yield folded(button, carrying.Give.label())


def _fetching(game: Survival, name: str, item: Item) -> Iterator[Action]:
    yield carrying.Fetch.button(item=name)
    if item.count > 1:
        yield carrying.Fetch.button(tr("panel.take_all"), item=name, count=item.count)
    yield undoable(carrying.Discard.button(item=name), tr("things.thrown_away", name=game.content.shown(name)))


def _uses(game: Survival, name: str, item: Item, source: str) -> Iterator[Action]:
    """The buttons that use a thing, out of the stock whose row it is."""
    sheet = game.content.items.called(name)
    is_made_up = sheet is None or (isinstance(sheet, NewItem) and sheet.kind == "material" and not sheet.grade)
    is_gear = is_made_up or (sheet and sheet.kind in ("tool", "clothing", "curio"))
    if meal := portions.nourishment(game, name, item):
        yield food.Eat.button(tr("panel.sip") if meal.drink else None, item=name, **{"from": source})
    elif is_gear and not key_in(game.gear, name, game.content.items):
        yield carrying.Equip.button(None, item=name, **{"from": source})
