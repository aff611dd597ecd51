"""Lines on what is held, built, grown and on sale."""

from collections.abc import Iterable, Iterator

from tallytale import Text, Turn, mentioned
from tallytale.worlds.survival.lines.parts import MOST_IN_FOCUS, MOST_LISTED, at, in_focus, listed, named_first, short
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Device, Holder, Item
from tallytale.worlds.survival.systems import (
    camps,
    devices,
    ground,
    items,
    research,
    shop,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import Entry
from tallytale.worlds.survival.words import also, tr, word

_WORN = 80


def _with_state(name: Text | str, thing: Item | Device, *more: Text) -> Text:
    """A name, and what the story has done to the thing."""
    wears = isinstance(thing, Device) or thing.condition_type == items.DURABILITY
    parts = [short(Text.of(thing.description))] if thing.description else []
    if wears and thing.condition < _WORN:
        parts.insert(0, Text.of(f"{thing.condition:.0f}%") if thing.condition else tr("prompt.unusable"))
    return tr("prompt.remark", name=name, remark=Text.join((*parts, *more))) if parts or more else Text.of(name)


def holdings(game: Survival, turn: Turn, story: str) -> Iterator[Text]:
    """What is carried, and what is kept wherever the player has been in this turn."""

    def stacks(holders: Iterable[Holder]) -> list[Text]:
        held = {name: item for holder in holders for name, item in holder.items()}
        return [stack(name, held[name]) for name in named_first(held, story, game.content.items)]

    def stack(name: str, item: Item) -> Text:
        is_off = items.perishes(game, name, item) and item.condition < game.content.tuning.food.spoiled
        return Text.join((_with_state(f"{name}×{item.amount}", item), *[tr("prompt.spoiled")] * is_off), "")

    gear = named_first(game.gear, story, game.content.items)
    yield listed("裝備", (_with_state(name, game.gear[name]) for name in gear), 8)
    yield listed("攜帶物品", stacks([game.bag]), 2 * MOST_LISTED)
    for camp in filter(None, dict.fromkeys(camps.camp_at(game, each) for each in whereabouts.visited(game, turn))):
        yield listed("stores", stacks(game.camps[camp].values()), 2 * MOST_LISTED)
    for name in in_focus(game, story)[:MOST_IN_FOCUS]:
        companion = game.companions[name]
        worn = (_with_state(key, item, tr("prompt.worn")) for key, item in companion.gear.items())
        yield listed(name, (*worn, *stacks([companion.bag])), 8)
    yield listed("遺留物", (stack(*each) for each in ground.near(game, turn, game).items()), 8)


def works(game: Survival, turn: Turn, story: str) -> Iterator[Text]:
    def state(name: str) -> Text:
        project = game.projects[name]
        lacking = " ".join(f"{key}{each.used}/{each.needed}" for key, each in list(project.materials.items())[:5])
        return Text.join((at(game, name, project.place), f"{project.progress}%", word(project.status), lacking), " ")

    def due(name: str, day: int) -> Text:
        return tr("prompt.ripe" if day <= game.system.day else "prompt.ripe_on", name=name, day=day)

    def herd(name: str) -> Text:
        kept = game.livestock[name]
        line = at(game, due(" ".join((f"{name}({kept.product})", *kept.names[:4])), kept.next_yield), kept.place)
        return tr("prompt.remark", name=line, remark=short(Text.of(kept.description))) if kept.description else line

    def device(name: str) -> Text:
        standing, held = game.devices[name], []
        if standing.holds and (given := devices.yield_of(game, name)):
            held = [tr("prompt.holds", item=game.content.shown(given[0]), count=standing.holds)]
        if standing.user:
            held.append(Text.join((word("使用者"), standing.user), " "))
        if standing.load:
            held.append(Text.join((word("載物"), Text.join(list(standing.load)[:6])), " "))
        return _with_state(at(game, name, standing.place), standing, *held)

    yield listed("項目", map(state, named_first(game.projects, story, game.content.works)), 4)
    studies = research.under_way(game)
    yield listed("研究", (f"{name} {studies[name][1].progress}%" for name in named_first(studies, story)), 4)
    yield listed(
        "作物",
        (due(name, game.crops[name].ripe_on) for name in named_first(game.crops, story) if game.crops[name].cycle >= 0),
        6,
    )
    yield listed(
        "畜牧",
        (herd(name) for name in named_first(game.livestock, story)),
        6,
    )
    strays = {name: game.strays[name] for name in named_first(game.strays, story)}
    yield listed("野生動物", (at(game, f"{name}({each.kind})", each.place) for name, each in strays.items()), 4)
    near = (name for name, each in game.devices.items() if whereabouts.has_been_at(game, turn, each.place))
    yield listed("捷徑或大型裝置", map(device, named_first(near, story)), 8)


def offers(game: Survival, story: str) -> Iterator[Text]:
    if mentioned([*shop.on_offer(game), Entry("", word("商店"), also("商店"))], story):
        yield listed(
            "商店", (Text.join((each.name, shop.price_of(slot, each)), " ") for slot, each in game.shop.items())
        )
