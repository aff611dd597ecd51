"""The state as lines of a prompt: only what this turn needs, however large the camp has grown."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from tallytale import Text, Turn, mentioned
from tallytale.worlds.survival.content.lookup import Lookup
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import Wound
from tallytale.worlds.survival.state.things import Device, Holder, Item
from tallytale.worlds.survival.systems import (
    camps,
    children,
    companions,
    devices,
    effects,
    family,
    ground,
    items,
    quest_goals,
    research,
    scenes,
    shop,
    weather,
    whereabouts,
    wounds,
)
from tallytale.worlds.survival.systems.base import Entry, entries, people
from tallytale.worlds.survival.words import also, tr, word

_MOST_LISTED, _LONGEST_LINE, _MOST_IN_FOCUS = 14, 150, 3
_NEEDY, _NEAR_DEATH_HOURS = 20, 24
_WORN, _BEARABLE_COLD = 80, 6
_PECKISH, _FROST, _DAYS_AHEAD = 40, 2, 4
_LONGEST_PERSONA = 400


def listed(heading: str, things: Iterable[object], most: int = _MOST_LISTED) -> Text:
    every = list(things)
    more = [tr("prompt.more", count=len(every) - most)] if len(every) > most else []
    return tr("prompt.list", heading=word(heading), things=Text.join((*every[:most], *more))) if every else Text.of("")


def named_first(keys: Iterable[str], story: str, *lookups: Lookup[Any]) -> list[str]:
    """The keys, with those that the story names first, so that a long list never hides them."""
    every = entries(keys, *lookups)
    return list(dict.fromkeys(each.id for each in (*mentioned(every, story), *every)))


def _in_focus(game: Survival, story: str) -> list[str]:
    """The companions: those whom the story names first, and then those who are here."""
    here = (name for name, each in game.companions.items() if camps.is_here(game, each.place))
    return list(dict.fromkeys((*(each.id for each in mentioned(people(game), story)), *here, *game.companions)))


def now(game: Survival) -> Text:
    air, system = game.environment, game.system
    camp = camps.camp_here(game)
    place = Text.join(dict.fromkeys((game.content.shown(air.place), *([Text.of(camp)] if camp else []))), " · ")
    return tr(
        "prompt.now",
        day=system.day,
        time=system.time,
        place=place,
        season=game.content.seasons.shown(air.season),
        weather=game.content.skies.shown(air.weather),
        light=air.light,
        felt=round(air.felt),
        points=system.points,
        miracles=system.miracles,
        food=system.food_days,
    )


def surroundings(game: Survival) -> Iterator[Text]:
    here = camps.here(game)
    yield here.about
    yield listed("yields", map(game.content.shown, here.yields))
    away = (name for name, site in game.sites.items() if not camps.is_here(game, site.place))
    yield listed("other_camps", (_at(game, name, game.sites[name].place) for name in away), 4)


def _at(game: Survival, name: Text | str, place: str) -> Text:
    """A name, with its place if that is not the player's."""
    return Text.of(name) if camps.is_here(game, place) else tr("prompt.at", name=name, place=game.content.shown(place))


def condition(game: Survival) -> Iterator[Text]:
    """The lines on the player's state and the next weather."""
    hints = [Text.join((each.name, each.hint), ": ") for each in effects.holding(game, game)]
    yield listed("狀態", (Text.join((word("當前生命值"), round(game.body.health)), " "), *hints))
    tuning = game.content.tuning
    hours = game.body.water / -tuning.hour.water[0] + game.body.health / tuning.body.harm.thirst
    if game.alive and hours < _NEAR_DEATH_HOURS:
        yield tr("prompt.dying", hours=max(round(hours), 1))
    yield listed("meal_due", (name or game.name for name, each in game.members.items() if _is_due_a_meal(game, each)))
    night, day = (weather.natural(game, hour) for hour in (weather.COLDEST_HOUR, weather.WARMEST_HOUR))
    yield tr("prompt.range", night=round(night), day=round(day))
    yield from _outlook(game)
    if night < game.status.comfort_low - _BEARABLE_COLD:
        yield tr("prompt.too_cold", low=round(game.status.comfort_low))
    yield listed("技能", (f"{name} {skill.level}" for name, skill in game.skills.items()))
    yield listed("天賦特性", game.talents)
    sky = weather.sky(game)
    linked = (game.content.skies[each] for each in game.content.next_skies[sky.id])
    heading = "weather_due" if game.environment.weather_hours > tuning.weather.settled_hours else "next_weather"
    yield listed(heading, (each.name for each in linked if weather.is_in_season(game, sky, each)))


def _is_due_a_meal(game: Survival, person: Member) -> bool:
    return min(person.body.fullness, person.body.water) < _PECKISH and camps.is_here(game, camps.where(game, person))


def _outlook(game: Survival) -> Iterator[Text]:
    """The lines on tonight and the next days, out of doors."""
    low = round(weather.natural(game, weather.COLDEST_HOUR, outdoors=True))
    yield tr("prompt.frost" if low <= _FROST else "prompt.no_frost", low=low)
    if (days := -game.system.day % game.content.tuning.weather.season_days + 1) <= _DAYS_AHEAD:
        coming = weather.next_season(game)
        warmer = round(coming.temperature - weather.season(game).temperature)
        yield tr("prompt.season_due", season=coming.name, day=game.system.day + days, change=f"{warmer:+}")


def elsewhere(game: Survival, story: str) -> list[Text]:
    """The people whom the story names and the books have at another place."""
    everyone = {name: each.place for held in (game.trackers.people, game.companions) for name, each in held.items()}
    named = (each.id for each in mentioned(entries(everyone), story))
    return [_at(game, name, everyone[name]) for name in named if not camps.is_here(game, everyone[name])]


def party(game: Survival) -> Iterator[Text]:
    with_player = (f"{name}({each.relationship})" for name, each in game.companions.items() if not each.place)
    left = [name for name, sheet in game.trackers.people.items() if sheet.place]
    pets = (f"{name}({each.kind})" if each.kind else name for name, each in game.pets.items() if name not in left)
    yield listed("party", (game.name, *with_player, *pets))
    apart = (
        tr(
            "prompt.apart",
            name=name,
            place=game.content.shown(each.place),
            doing=word("已離隊") if each.left else tr(f"activity.{each.doing}"),
        )
        for name, each in game.companions.items()
        if each.place
    )
    yield listed("apart", apart)
    yield listed("待尋同伴", (name for name in game.missing if name not in game.companions))
    yield listed(
        "子嗣",
        (Text.join((name, tr(f"stage.{children.stage(game, child)}")), " ") for name, child in children.young(game)),
    )
    hurt = [
        Text.join((f"{name or game.name} {part} {each.severity} {each.healed:.0f}%", *_marks(each)), " ")
        for name, person in game.members.items()
        for part, each in wounds.wounds_of(person).items()
    ]
    yield listed("受傷", [*filter(None, [game.status.illness]), *hurt], 6)


def may_come_along(game: Survival, turn: Turn, story: str) -> list[str]:
    """The animals, and the outsiders who were where the player has been, with those in the story first."""
    herds = (
        name
        for kind, herd in game.livestock.items()
        for name in (*herd.names, *[kind] * (len(herd.names) < herd.count))
    )
    near = (name for name, sheet in game.trackers.people.items() if whereabouts.has_been_at(game, turn, sheet.place))
    return named_first(dict.fromkeys((*game.pets, *herds, *near)), story)


def _marks(wound: Wound) -> list[Text]:
    marks = {
        "疾病": wound.illness,
        "骨折": wound.broken,
        "流血": wound.bleeds,
        "已處理": wound.treated,
        "已感染": wound.infected,
    }
    return [word(key) for key, holds in marks.items() if holds]


def _with_state(name: Text | str, thing: Item | Device, *more: Text) -> Text:
    """A name, and what the story has done to the thing."""
    wears = isinstance(thing, Device) or thing.condition_type == items.DURABILITY
    parts = [_short(Text.of(thing.description))] if thing.description else []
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
    yield listed("攜帶物品", stacks([game.bag]), 2 * _MOST_LISTED)
    for camp in filter(None, dict.fromkeys(camps.camp_at(game, each) for each in whereabouts.visited(game, turn))):
        yield listed("stores", stacks(game.camps[camp].values()), 2 * _MOST_LISTED)
    for name in _in_focus(game, story)[:_MOST_IN_FOCUS]:
        companion = game.companions[name]
        worn = (_with_state(key, item, tr("prompt.worn")) for key, item in companion.gear.items())
        yield listed(name, (*worn, *stacks([companion.bag])), 8)
    yield listed("遺留物", (stack(*each) for each in ground.near(game, turn, game).items()), 8)


def works(game: Survival, turn: Turn, story: str) -> Iterator[Text]:
    def state(name: str) -> Text:
        project = game.projects[name]
        lacking = " ".join(f"{key}{each.used}/{each.needed}" for key, each in list(project.materials.items())[:5])
        return Text.join((_at(game, name, project.place), f"{project.progress}%", word(project.status), lacking), " ")

    def due(name: str, day: int) -> Text:
        return tr("prompt.ripe" if day <= game.system.day else "prompt.ripe_on", name=name, day=day)

    def herd(name: str) -> Text:
        kept = game.livestock[name]
        line = _at(game, due(" ".join((f"{name}({kept.product})", *kept.names[:4])), kept.next_yield), kept.place)
        return tr("prompt.remark", name=line, remark=_short(Text.of(kept.description))) if kept.description else line

    def device(name: str) -> Text:
        standing, held = game.devices[name], []
        if standing.holds and (given := devices.yield_of(game, name)):
            held = [tr("prompt.holds", item=game.content.shown(given[0]), count=standing.holds)]
        if standing.user:
            held.append(Text.join((word("使用者"), standing.user), " "))
        if standing.load:
            held.append(Text.join((word("載物"), Text.join(list(standing.load)[:6])), " "))
        return _with_state(_at(game, name, standing.place), standing, *held)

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
    yield listed("野生動物", (_at(game, f"{name}({each.kind})", each.place) for name, each in strays.items()), 4)
    near = (name for name, each in game.devices.items() if whereabouts.has_been_at(game, turn, each.place))
    yield listed("捷徑或大型裝置", map(device, named_first(near, story)), 8)


def open_goals(game: Survival) -> Iterator[Text]:
    """The goals that are not yet met, under the labels that `progress` takes."""
    if not quest_goals.GoalProgress.offered(game):
        return
    for kind, quest in game.quests.items():
        yield listed(
            kind,
            (
                Text.join((word(key), quest_goals.goal_text(game, goal), f"{goal.progress}/{goal.target}"), " ")
                for key, goal in quest_goals.goals(quest).items()
                if goal.progress < goal.target
            ),
        )


def aims(game: Survival) -> Iterator[Text]:
    """The lines on what presses, for the narrator: urgent quests, the party's mood, children and pets."""
    yield listed(
        "pressing",
        (
            _short(Text.of(quest.description))
            for kind, quest in game.quests.items()
            if kind in ("緊急", "抉擇") and not quest.reward.paid
        ),
    )
    mood = game.dynamics
    facts = {"領袖": mood.leader, "士氣": round(mood.morale)} if game.companions else {}
    troubles = (_short(Text.of(each)) for each in (mood.disagreement, mood.conflict) if each)
    yield listed(
        "群體動態", (*(Text.join((word(key), value), " ") for key, value in facts.items() if value), *troubles)
    )
    yield listed("子嗣", (f"{name}: {child.line}" for name, child in children.young(game) if child.line), 4)
    needy = (name for name, pet in game.pets.items() if min(pet.fullness, pet.water) < _NEEDY)
    yield listed("寵物", (tr("prompt.hungry", name=name) for name in needy), 4)
    yield listed(
        "懷孕",
        (
            Text.join((name or game.name, *([tr("prompt.at_risk")] if each.risk >= family.WARNS_AT else [])), " ")
            for name, _, each in family.expecting(game)
        ),
    )


def thoughts_due(game: Survival, story: str) -> Iterator[Text]:
    due = [name for name in _in_focus(game, story) if game.companions[name].psyche.stale]
    yield listed("thoughts_due", due[:2])


def characters(game: Survival, story: str) -> Iterator[Text]:
    """A line for each companion: their waiting scene, and more for the few who are in focus."""
    for place, name in enumerate(_in_focus(game, story)):
        companion, focus = game.companions[name], place < _MOST_IN_FOCUS
        friendship = Text.join((tr("story.friendship"), companions.friendship_level(companion)), " ")
        is_guest, notes = companions.is_guest(game, name), []
        if focus:
            rest = (companion.psyche.thought, *companion.experiences[-2:], *companion.status.effects)
            portrayal = _short(Text.of(companion.portrayal), _LONGEST_PERSONA if is_guest else _LONGEST_LINE)
            notes = [friendship, portrayal, *(_short(Text.of(each)) for each in rest)]
        for scene in scenes.playable(companion)[:1]:
            notes.append(_short(Text.of(scene)))
            if gift := companion.gifts.get(scene.theme):
                notes.append(tr("prompt.scene_gift", gift=game.content.shown(gift)))
        yield listed(name, (*[tr("prompt.guest")] * is_guest, *(each for each in notes if each.en)))


def offers(game: Survival, story: str) -> Iterator[Text]:
    if mentioned([*shop.on_offer(game), Entry("", word("商店"), also("商店"))], story):
        yield listed(
            "商店", (Text.join((each.name, shop.price_of(slot, each)), " ") for slot, each in game.shop.items())
        )


def _short(text: Text, length: int = _LONGEST_LINE) -> Text:
    """A long text's first sentences. It is cut between two, so never in a name, unless the first runs on and on."""
    return Text(_opening(text.en, 2 * length), _opening(text.zh, length))


def _opening(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    most = length + _LONGEST_LINE
    ends = [found.end() for found in re.finditer(r"[.!?]\s|[。！？；]", text[:most])] or [most]
    return text[: max(ends[0], *(end for end in ends if end <= length), 0)]
