"""What the player sees beside the story."""

from collections.abc import Iterator

from tallytale import Text, find
from tallytale.panels import Facts, Graph, Items, Map, Meter, Meters, Panel, Row, Spot, Tie
from tallytale.worlds.campus import picks, schedule
from tallytale.worlds.campus.commands.clock import Sleep, Wait
from tallytale.worlds.campus.commands.growth import PER_POINT, Improve, Study, can_study
from tallytale.worlds.campus.commands.items import Buy, Use, is_usable
from tallytale.worlds.campus.commands.travel import Go, walking_minutes
from tallytale.worlds.campus.data import CAST, CATEGORIES, ITEMS, PLACES, tr, word
from tallytale.worlds.campus.receipts import day
from tallytale.worlds.campus.state import AXES, PLAYER, Bond, Campus


def panels(game: Campus) -> Iterator[Panel]:
    yield _now(game)
    yield from _me(game)
    yield from _bag_and_shop(game)
    yield from _map(game)
    yield from _people(game)
    yield _ties(game)


def _now(game: Campus) -> Panel:
    rows = [
        Row(label=word("time"), value=Text.join((day(game.time), f"{game.time:%H:%M}"), " ")),
        Row(label=word("location"), value=PLACES[game.player.location].name),
        Row(label=word("money"), value=Text.of(f"¥{game.player.money:,}")),
        Row(label=word("weather"), value=word(game.world_state.weather)),
    ]
    return Facts(title=tr("panel.now"), tab=tr("tab.me"), rows=rows, pinned=True)


def _meter(key: str, value: int) -> Row:
    return Row(label=word(key), value=Text.of(value), meter=Meter(value=value))


def _me(game: Campus) -> Iterator[Panel]:
    player, tab = game.player, tr("tab.me")
    level = Row(
        label=tr("panel.level", level=player.level),
        value=Text.of(f"{player.exp} / {PER_POINT}"),
        meter=Meter(value=player.exp),
    )
    basics = [_meter("health", player.health), level]
    if player.free_points:
        basics.append(Row(label=word("freePoints"), value=Text.of(player.free_points)))
    if player.current_goal:
        basics.append(Row(label=word("currentGoal"), detail=Text.of(player.current_goal)))
    yield Meters(title=Text.of(player.name), tab=tab, rows=basics)

    attributes = {key: _meter(key, value) for key, value in player.attributes.items()}
    for key, row in attributes.items() if player.free_points else ():
        row.actions = [Improve.button(attribute=key)]
    yield Meters(title=word("attributes"), tab=tab, rows=list(attributes.values()))

    subjects = {key: _meter(key, value) for key, value in player.subjects.items()}
    for key, row in subjects.items() if can_study(game) else ():
        row.actions = [Study.button(subject=key)]
    yield Meters(title=word("subjects"), tab=tab, rows=list(subjects.values()))

    skills = [_meter(key, value) for key, value in player.skills.items() if value]
    yield Meters(title=word("skills"), tab=tab, rows=skills, empty=tr("panel.no_skills"))


def _bag_and_shop(game: Campus) -> Iterator[Panel]:
    rows = []
    for entry in picks.bag(game):
        stack = game.player.inventory[entry.key]
        kind = find(stack.category, CATEGORIES.values()) or CATEGORIES["misc"]
        about = stack.description or (ITEMS[entry.id].about if entry.id in ITEMS else "")
        actions = [Use.button(item=entry.id)] if is_usable(entry.id) else []
        detail = Text.join(filter(None, (kind.name, about)), " · ")
        rows.append(Row(label=entry.name, value=Text.of(f"×{stack.count}"), detail=detail, actions=actions))
    yield Items(title=word("inventory"), tab=tr("tab.bag"), rows=rows, empty=tr("panel.empty_bag"))

    goods = [
        Row(label=item.name, value=Text.of(f"¥{item.price:,}"), detail=item.about, actions=[Buy.button(item=item.id)])
        for item in picks.on_sale(game)
    ]
    shops = Text.join(
        place.name for place in PLACES.values() if any(place.id in item.sold_at for item in ITEMS.values())
    )
    title = tr("panel.shop", place=PLACES[game.player.location].name)
    yield Items(title=title, tab=tr("tab.bag"), rows=goods, empty=tr("panel.no_shop", places=shops))


def _map(game: Campus) -> Iterator[Panel]:
    here = PLACES[game.player.location]
    walks, order = walking_minutes(here.id), list(PLACES)
    spots = [
        Spot(
            label=place.name,
            x=place.at[0],
            y=place.at[1],
            here=place is here,
            detail=None if place is here else tr("panel.walk", minutes=walks[place.id]),
            actions=[] if place is here else [Go.button(place=place.id)],
        )
        for place in PLACES.values()
    ]
    links = [(order.index(place.id), order.index(other)) for place in PLACES.values() for other in place.paths]
    actions = [Wait.button(), *([Sleep.button()] if here.id == "home" else [])]
    yield Items(
        title=tr("panel.where"), tab=tr("tab.map"), rows=[Row(label=here.name, detail=here.about, actions=actions)]
    )
    yield Map(title=tr("tab.map"), tab=tr("tab.map"), rows=spots, links=links)


def _people(game: Campus) -> Iterator[Panel]:
    present = schedule.here(game)
    rows = []
    for person in sorted(picks.npcs(game), key=lambda each: each.key not in present):
        npc, bond = game.npcs[person.key], game.bond(person.key, PLAYER)
        feelings = _feelings(bond)
        facts = [CAST[npc.id].role if npc.id in CAST else None, *map(word, bond.groups), *feelings]
        nearby = [tr("panel.here"), *([word(npc.mood)] if npc.mood != "neutral" else [])]
        rows.append(
            Row(
                label=person.name,
                value=Text.join(nearby, " · ") if person.key in present else None,
                detail=Text.join(filter(None, facts), " · "),
                meter=Meter(value=bond.intimacy, low=-100) if feelings else None,
            )
        )
    yield Items(title=tr("tab.people"), tab=tr("tab.people"), rows=rows)


def _ties(game: Campus) -> Panel:
    bonds = [(source, target, bond) for source, held in game.relationships.items() for target, bond in held.items()]
    people = list(dict.fromkeys((PLAYER, *(key for source, target, _ in bonds for key in (source, target)))))
    ties = [
        Tie(
            source=people.index(source),
            target=people.index(target),
            label=Text.join(_feelings(bond), " · "),
            strength=max((bond.intimacy + bond.trust) / 200 - bond.hostility / 100, -1),
        )
        for source, target, bond in bonds
    ]
    rows = [Row(label=picks.name_of(key, picks.everyone(game))) for key in people] if ties else []
    return Graph(title=word("relationships"), tab=tr("tab.people"), rows=rows, ties=ties, empty=tr("panel.no_ties"))


def _feelings(bond: Bond) -> list[Text]:
    return [Text.join((word(axis), getattr(bond, axis)), " ") for axis in AXES if getattr(bond, axis)]
