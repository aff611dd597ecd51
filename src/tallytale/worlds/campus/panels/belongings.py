"""The apps about things: the shops, the bag and the wardrobe."""

from collections.abc import Iterator, Mapping

from tallytale import Text
from tallytale.panels import Action, Items, Panel, Row, Slots
from tallytale.worlds.campus import almanac, picks, schedule
from tallytale.worlds.campus.bag import OTHER_SLOTS, category_of, effects_of, how_much, slots, style
from tallytale.worlds.campus.commands.friends import Gift
from tallytale.worlds.campus.commands.items import Buy, TakeOff, Use, Wear, closed
from tallytale.worlds.campus.content.rows import Item
from tallytale.worlds.campus.inventions.goods import numbers
from tallytale.worlds.campus.panels.apps import inside
from tallytale.worlds.campus.panels.town import going
from tallytale.worlds.campus.picks import Entry
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr, word


def panels(game: Campus) -> Iterator[Panel]:
    yield from _shops(game)
    yield from _bag(game)
    yield from _wardrobe(game)


def _shops(game: Campus) -> Iterator[Panel]:
    content, places = game.content, game.content.places
    here, stocked = places[game.player.location], picks.on_sale(game)
    shut = closed(game) if stocked else None
    goods = [
        Row(
            label=item.name,
            value=Text.of(content.currency.written(content.price(item))),
            detail=_about(game, item.about, content.effects(item), item),
            actions=[Buy.button(item=item.id)],
        )
        for item in stocked
        if not shut
    ]
    title = tr("panel.shop", place=here.name)
    yield Items(**inside("shop", title), rows=goods, empty=shut or tr("panel.no_shop"))
    stock = {key: [item.name for item in content.goods(key)] for key in places}
    shops = [
        Row(
            label=places[key].name,
            value=Text.of(almanac.hours(places[key].hours)),
            detail=Text.join(names),
            actions=going(game, key),
        )
        for key, names in stock.items()
        if names
    ]
    yield Items(**inside("shop", tr("panel.all_shops")), rows=shops)


def _about(game: Campus, about: Text, effects: Mapping[str, int], item: Item | None) -> Text:
    gives = numbers(game, effects, item.bonus if item else {})
    gives += [tr("panel.item_style", style=item.style)] if item and item.style else []
    return Text.join((line for line in (about, Text.join(gives, " · ")) if line.en), "\n")


def _row(game: Campus, entry: Entry, actions: list[Action]) -> Row:
    stack = game.player.inventory[entry.key]
    known = game.thing(entry.key)
    about = known.about if known and not stack.description else Text.of(stack.description)
    detail = Text.join((part for part in (category_of(game, stack).name, about) if part.en), " · ")
    detail = _about(game, detail, effects_of(game, entry.key), known)
    return Row(label=entry.name, value=how_much(stack), detail=detail, actions=actions)


def _bag(game: Campus) -> Iterator[Panel]:
    bag = picks.bag(game)
    rows = [_row(game, entry, [Use.button(item=entry.key)] if effects_of(game, entry.key) else []) for entry in bag]
    yield Items(**inside("bag"), rows=rows, empty=tr("panel.empty_bag"))
    takers = [name for name in schedule.here(game) if game.npcs[name].last_gift != game.time.date()]
    if bag and takers:
        gifts = [
            Row(
                label=entry.name,
                actions=[Gift.button(picks.called(game, name), item=entry.key, to=name) for name in takers],
            )
            for entry in bag
        ]
        yield Items(**inside("bag", tr("panel.give")), rows=gifts)


def _wardrobe(game: Campus) -> Iterator[Panel]:
    player, bag = game.player, {entry.key: entry for entry in picks.bag(game)}
    worn = []
    for kind in (each for each in game.content.categories.values() if each.worn):
        name = Text(kind.name.en, kind.name.zh.removeprefix("服饰-"))
        entries = [bag[key] for slot in slots(kind) if (key := player.equipment.get(slot, "")) in bag]
        filled = [Row(label=name, value=each.name, actions=[TakeOff.button(item=each.key)]) for each in entries]
        worn += filled or [Row(label=name)]
    others = [bag[key] for slot in OTHER_SLOTS if (key := player.equipment.get(slot, "")) in bag]
    worn += [Row(label=word("other"), value=each.name, actions=[TakeOff.button(item=each.key)]) for each in others]
    yield Slots(
        **inside("wardrobe", Text.join((word("equipment"), tr("panel.style", style=style(game))), " · ")),
        rows=worn,
    )
    spare = [
        entry
        for key, entry in bag.items()
        if category_of(game, player.inventory[key]).worn and key not in player.equipment.values()
    ]
    rows = [_row(game, entry, [Wear.button(item=entry.key)]) for entry in spare]
    yield Items(**inside("wardrobe", tr("panel.spare_clothes")), rows=rows, empty=tr("panel.no_clothes"))
