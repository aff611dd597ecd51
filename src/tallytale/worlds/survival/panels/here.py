"""Here and now: the weather, what there is to do, and the map."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Action, Facts, Items, Map, Meters, Panel, Row, Spot
from tallytale.worlds.survival.data import ITEMS, PLACES, SEASONS, SKIES, shown, tr, word
from tallytale.worlds.survival.panels.parts import dotted, gauge
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import body, camps, food, items, travel


def panels(game: Survival) -> Iterator[Panel]:
    tab, air, place = tr("tab.here"), game.environment, camps.here(game)
    now = [
        Row(label=word("當前時間"), value=Text.join((tr("receipt.day", day=game.system.day), game.system.time), " ")),
        Row(label=word("當前位置"), value=shown(air.place)),
        Row(label=word("天氣"), value=Text.join((shown(air.weather, SKIES), f"{round(air.felt)}°"), " ")),
        Row(label=word("當前生命值"), value=Text.of(f"♥ {round(game.body.health)}")),
    ]
    yield Facts(title=tr("panel.now"), tab=tab, rows=now, pinned=True)
    camp = camps.camp_here(game)
    about = dotted(shown(air.season, SEASONS), air.light, Text.join((word("舒適度"), round(air.comfort)), " "))
    row = Row(label=Text.of(camp) if camp else shown(air.place), detail=Text.join((place.about, about), "\n"))
    yield Items(title=tr("panel.where"), tab=tab, rows=[row], actions=list(_to_do(game)))
    vitals = [
        gauge("水分", game.body.water),
        gauge("飽腹感", game.body.fullness),
        gauge("睡眠", game.mind.sleep),
        gauge("疲勞", game.status.fatigue),
        gauge("排泄欲", game.body.toilet),
    ]
    yield Meters(title=tr("panel.needs"), tab=tab, rows=vitals)
    if place.yields:
        yield Items(
            title=tr("panel.gather"),
            tab=tab,
            rows=[],
            actions=[travel.Gather.button(ITEMS[each].name, item=each) for each in place.yields],
        )
    walks, order = travel.hours_from(game, place.id), list(PLACES)
    homes = {camps.terrain(site.place).id for site in game.sites.values()}
    spots = [
        Spot(
            label=Text.join(("⛺", each.name), " ") if key in homes else each.name,
            key=key,
            x=each.at[0],
            y=each.at[1],
            here=not walks[key],
            detail=tr("panel.hours", hours=walks[key]) if walks[key] else None,
            actions=[travel.Travel.button(place=key)] if walks[key] else [],
        )
        for key, each in PLACES.items()
    ]
    links = [(order.index(key), order.index(other)) for key, each in PLACES.items() for other in each.paths]
    yield Map(title=tr("panel.map"), tab=tab, rows=spots, links=links)


def _to_do(game: Survival) -> Iterator[Action]:
    if food.can_drink(game):
        yield food.Drink.button()
    if meals := [each for each in food.larder(items.within_reach(game)) if not each[2].raw]:
        yield food.Eat.button(tr("panel.eat", name=shown(meals[0][0])), item=meals[0][0])
    yield from (body.Toilet.button(), body.Rest.button(), body.Sleep.button(), travel.Explore.button())
    if camps.here(game).water:
        yield body.Wash.button()
    if not (camp := camps.camp_here(game)):
        yield items.MakeCamp.button()
    elif game.sites[camp].pollution >= 5:
        yield items.CleanCamp.button()
