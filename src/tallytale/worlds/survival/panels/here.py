"""Here and now: the weather, what there is to do, and the map."""

import math
from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Action, Facts, Items, Map, Meters, Panel, Row, Spot
from tallytale.worlds.survival.panels import notices
from tallytale.worlds.survival.panels.parts import dotted, gauge, lines
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import (
    body,
    camps,
    clock,
    effects,
    food,
    happenings,
    items,
    pantry,
    travel,
    weather,
)
from tallytale.worlds.survival.words import tr, word

_LONGEST_NIGHT = 12


def panels(game: Survival) -> Iterator[Panel]:
    tab, air, place = tr("tab.here"), game.environment, camps.here(game)
    in_danger = notices.is_low(game) or bool(notices.pressing(game))
    now = [
        Row(label=word("當前時間"), value=Text.join((tr("receipt.day", day=game.system.day), game.system.time), " ")),
        Row(label=word("當前位置"), value=game.content.shown(air.place)),
        Row(label=word("天氣"), value=Text.join((game.content.skies.shown(air.weather), f"{round(air.felt)}°"), " ")),
        Row(label=word("當前生命值"), value=Text.of(f"♥ {math.ceil(game.body.health)}"), alarming=in_danger),
    ]
    yield Facts(title=tr("panel.now"), tab=tab, rows=now, pinned=True)
    camp = camps.camp_here(game)
    about = dotted(
        game.content.seasons.shown(air.season), air.light, Text.join((word("舒適度"), round(air.comfort)), " ")
    )
    row = Row(label=Text.of(camp) if camp else game.content.shown(air.place), detail=lines(place.about, about))
    yield Items(title=tr("panel.where"), tab=tab, rows=[row], actions=list(_to_do(game)))
    vitals = [
        gauge("水分", game.body.water),
        gauge("飽腹感", game.body.fullness),
        gauge("睡眠", game.mind.sleep),
        gauge("疲勞", game.status.fatigue),
        gauge("排泄欲", game.body.toilet),
    ]
    if troubles := [each.name for each in effects.holding(game, game) if each.check < 0]:
        vitals.append(Row(label=Text.join(("⚠", Text.join(troubles)), " "), key="troubles"))
    yield Meters(title=tr("panel.needs"), tab=tab, rows=vitals)
    if place.yields and game.alive:
        yield Items(
            title=tr("panel.gather"),
            tab=tab,
            rows=[],
            actions=[
                travel.Gather.button(game.content.items[each].name, item=each) for each in dict.fromkeys(place.yields)
            ],
        )
    walks, order = travel.hours_from(game, place.id), list(game.content.places)
    homes = {camps.terrain(game, site.place).id for site in game.sites.values()}
    spots = [
        Spot(
            label=Text.join(("⛺", each.name), " ") if key in homes else each.name,
            key=key,
            x=game.content.positions[key][0],
            y=game.content.positions[key][1],
            here=key == place.id,
            detail=tr("panel.hours", hours=walks[key]) if walks[key] else None,
            actions=[travel.Travel.button(place=key)] if key != place.id else [],
        )
        for key, each in game.content.places.items()
    ]
    links = [
        (order.index(key), order.index(other)) for key, each in game.content.places.items() for other in each.paths
    ]
    yield Map(title=tr("panel.map"), tab=tab, rows=spots, links=links)
    ways_back = [
        travel.Travel.button(tr("panel.go_back", place=each.name, hours=hours), place=each.id)
        for each in travel.off_the_map(game)
        if (hours := travel.hours_to(game, each))
    ]
    if ways_back and game.alive:
        yield Items(title=tr("panel.off_the_map"), tab=tab, rows=[], actions=ways_back)


def _to_do(game: Survival) -> Iterator[Action]:
    if food.can_drink(game):
        yield food.Drink.button()
    if meals := [each for each in pantry.larder(game, items.within_reach(game)) if not each[2].raw]:
        name, _, meal = meals[0]
        yield food.Eat.button(
            tr("panel.have_drink" if meal.drink else "panel.eat", name=game.content.shown(name)), item=name
        )
    yield from (body.Toilet.button(), body.Rest.button(), body.Sleep.button())
    dawn = weather.season(game).first_light + 1
    if 0 < (hours := (dawn - clock.now(game) // 60) % 24) <= _LONGEST_NIGHT:
        yield body.Sleep.button(tr("panel.till_dawn"), hours=hours)
    is_promising = happenings.waiting_at(game, game.environment.place)
    yield travel.Explore.button(tr("panel.worth_a_look") if is_promising else None)
    if camps.here(game).water:
        yield body.Wash.button()
    if not (camp := camps.camp_here(game)):
        yield camps.MakeCamp.button()
    elif game.sites[camp].pollution >= 5:
        yield camps.CleanCamp.button()
