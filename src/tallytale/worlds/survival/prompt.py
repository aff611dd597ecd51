"""What the narrator and the bookkeeper are told: only what this turn needs, however large the camp has grown."""

from collections.abc import Iterable, Iterator
from typing import Any

from tallytale import Call, Section, Text, Turn, mentioned
from tallytale.worlds.survival import author
from tallytale.worlds.survival.content.lookup import Lookup
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Holder
from tallytale.worlds.survival.systems import (
    camps,
    children,
    companions,
    effects,
    family,
    quests,
    research,
    scenes,
    shop,
    weather,
    wounds,
)
from tallytale.worlds.survival.systems.base import Entry, entries
from tallytale.worlds.survival.words import also, tr, word

_MOST_LISTED, _LONGEST_LINE, _MOST_IN_FOCUS = 14, 150, 3
_NEEDY = 20


def sections(game: Survival, call: Call, turn: Turn) -> Iterator[Section]:
    story = "\n".join((turn.words, *(passage.prose for passage in turn.passages)))
    if call.role == "author":
        yield from author.sections(game, turn)
        yield Section(
            "scene",
            Text.join(
                (
                    _now(game),
                    *_party(game),
                    _list("捷徑或大型裝置", game.devices),
                    _list("places", (each.name for each in game.content.places.values()), 20),
                ),
                "\n",
            ),
            "state",
        )
    elif call.role == "bookkeeper":
        yield Section("rules", tr("prompts.bookkeeper"))
        timed = tr("prompt.timed" if SurvivalScratch.of(turn).time_told else "prompt.untimed")
        yield Section(
            "scene",
            _lines(
                _now(game),
                timed,
                *_party(game),
                *_holdings(game, story),
                *_works(game, story),
                *_quests(game),
                *_stale(game, story),
                _list("天賦特性", _first(game.talents, story), 4),
            ),
            "state",
        )
    elif turn.compact:
        yield Section("rules", tr("prompts.narrator_compact", name=game.name, about=turn.setup.about))
        feeling = Text.join(effect.name for effect in effects.holding(game, game) if effect.check < 0)
        here = camps.here(game)
        yield Section(
            "scene",
            tr(
                "prompt.short_scene",
                time=game.system.time,
                place=game.content.shown(game.environment.place),
                about=here.about,
                feeling=feeling,
            ),
            "state",
        )
        yield Section("cue", tr("prompt.cue"), "last")
    else:
        yield Section(
            "rules",
            tr(
                "prompts.narrator",
                name=game.name,
                about=turn.setup.about,
                places=Text.join(each.name for each in game.content.places.values()),
            ),
        )
        lines = (
            _now(game),
            camps.here(game).about,
            *_condition(game, turn),
            *_party(game),
            *_holdings(game, story),
            *_works(game, story),
            *_people(game, story),
            *_aims(game),
            *_shop(game, story),
        )
        yield Section("scene", _lines(*lines), "state")
    if call.role == "narrator" and turn.command:
        outcome = (turn.cue, SurvivalScratch.of(turn).scene_played, tr("prompt.only_describe"))
        yield Section("outcome", Text.join(filter(None, outcome), " "), "last")


def _lines(*lines: Text) -> Text:
    return Text.join((line for line in lines if line.en), "\n")


def _list(heading: str, things: Iterable[object], most: int = _MOST_LISTED) -> Text:
    listed = list(things)
    more = [tr("prompt.more", count=len(listed) - most)] if len(listed) > most else []
    return (
        tr("prompt.list", heading=word(heading), things=Text.join((*listed[:most], *more))) if listed else Text.of("")
    )


def _first(keys: Iterable[str], story: str, *lookups: Lookup[Any]) -> list[str]:
    """The keys, with those that the story names first, so that a long list never hides them."""
    listed = entries(keys, *lookups)
    return list(dict.fromkeys(each.id for each in (*mentioned(listed, story), *listed)))


def _now(game: Survival) -> Text:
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
        food=system.food_days,
    )


def _condition(game: Survival, turn: Turn) -> Iterator[Text]:
    """The lines on the player's state and the next weather. After a button, effects are stale and left out."""
    hints = (
        [Text.join((each.name, each.hint), ": ") for each in effects.holding(game, game)]
        if turn.command is None
        else []
    )
    yield _list(
        "狀態",
        (Text.join((word("當前生命值"), round(game.body.health)), " "), *hints),
    )
    yield _list("技能", (f"{name} {skill.level}" for name, skill in game.skills.items()))
    yield _list("天賦特性", game.talents)
    yield _list(
        "next_weather",
        (
            game.content.skies[each].name
            for each in game.content.next_skies[weather.sky(game).id]
            if each != "snow" or weather.season(game) == "winter"
        ),
    )


def _party(game: Survival) -> Iterator[Text]:
    yield _list(
        "party",
        (game.name, *(f"{name}({each.relationship[:12]})" for name, each in game.companions.items()), *game.pets),
    )
    yield _list(
        "子嗣",
        (Text.join((name, tr(f"stage.{children.stage(game, child)}")), " ") for name, child in children.young(game)),
    )
    hurt = [
        f"{name or game.name} {part} {each.severity} {each.healed:g}%"
        for name, person in game.members.items()
        for part, each in wounds.wounds_of(person).items()
    ]
    yield _list("受傷", [*filter(None, [game.status.illness]), *hurt], 6)


def _holdings(game: Survival, story: str) -> Iterator[Text]:
    def stacks(holders: Iterable[Holder]) -> list[str]:
        counts = {name: item.count for holder in holders for name, item in holder.items()}
        return [f"{name[:20]}×{counts[name]}" for name in _first(counts, story, game.content.items)]

    yield _list("裝備", _first(game.gear, story, game.content.items), 8)
    yield _list("攜帶物品", stacks([game.bag]))
    if camp := camps.camp_here(game):
        yield _list("stores", stacks(game.camps[camp].values()), 2 * _MOST_LISTED)
    for name in [each.id for each in mentioned(entries(game.companions), story)][:_MOST_IN_FOCUS]:
        yield _list(name, stacks([game.companions[name].gear, game.companions[name].bag]), 6)
    yield _list("遺留物", (name for name, left in game.left_behind.items() if camps.is_here(game, left.place)), 6)


def _works(game: Survival, story: str) -> Iterator[Text]:
    def state(name: str) -> Text:
        project = game.projects[name]
        lacking = " ".join(f"{key}{each.used}/{each.needed}" for key, each in list(project.materials.items())[:5])
        return Text.join((name, f"{project.progress}%", word(project.status), lacking), " ")

    def due(name: str, day: int) -> Text:
        return tr("prompt.ripe" if day <= game.system.day else "prompt.ripe_on", name=name, day=day)

    yield _list("項目", map(state, _first(game.projects, story, game.content.works)), 4)
    studies = research.under_way(game)
    yield _list("研究", (f"{name} {studies[name][1].progress}%" for name in _first(studies, story)), 4)
    yield _list(
        "作物",
        (due(name, game.crops[name].ripe_on) for name in _first(game.crops, story) if game.crops[name].cycle >= 0),
        6,
    )
    yield _list(
        "畜牧",
        (
            due(f"{name}({game.livestock[name].product})", game.livestock[name].next_yield)
            for name in _first(game.livestock, story)
        ),
        6,
    )
    yield _list(
        "捷徑或大型裝置",
        _first((name for name, each in game.devices.items() if camps.is_here(game, each.place)), story),
        8,
    )


def _quests(game: Survival) -> Iterator[Text]:
    for kind, quest in game.quests.items():
        if camps.is_here(game, quest.region):
            open_goals = {key: goal for key, goal in quests.goals(quest).items() if goal.progress < goal.target}
            yield _list(
                kind,
                (
                    Text.join(
                        (word(key), _short(quests.goal_text(game, goal), 30), f"{goal.progress}/{goal.target}"), " "
                    )
                    for key, goal in open_goals.items()
                ),
            )


def _aims(game: Survival) -> Iterator[Text]:
    """The lines on what presses, for the narrator: urgent quests, the party's mood, children and pets."""
    yield _list(
        "pressing",
        (
            _short(Text.of(quest.description))
            for kind, quest in game.quests.items()
            if kind in ("緊急", "抉擇") and not quest.reward.paid
        ),
    )
    party = game.dynamics
    facts = {"領袖": party.leader[:40], "士氣": round(party.morale)} if game.companions else {}
    troubles = (each[:_LONGEST_LINE] for each in (party.disagreement, party.conflict) if each)
    yield _list("群體動態", (*(Text.join((word(key), value), " ") for key, value in facts.items() if value), *troubles))
    yield _list("子嗣", (f"{name}: {child.line[:60]}" for name, child in children.young(game) if child.line), 4)
    needy = (name for name, pet in game.pets.items() if min(pet.fullness, pet.water) < _NEEDY)
    yield _list("寵物", (tr("prompt.hungry", name=name) for name in needy), 4)
    yield _list(
        "懷孕",
        (
            Text.join((name or game.name, *([tr("prompt.at_risk")] if each.risk >= family.WARNS_AT else [])), " ")
            for name, _, each in family.expecting(game)
        ),
    )


def _stale(game: Survival, story: str) -> Iterator[Text]:
    due = [name for name in _first(game.companions, story) if game.companions[name].psyche.stale]
    yield _list("thoughts_due", due[:2])


def _people(game: Survival, story: str) -> Iterator[Text]:
    """A line for each companion: their waiting scene, and more for the few who are in focus."""
    for place, name in enumerate(_first(game.companions, story)):
        companion, focus = game.companions[name], place < _MOST_IN_FOCUS
        friendship = Text.join((tr("story.friendship"), companions.friendship_level(companion)), " ")
        notes = (
            [
                friendship,
                companion.portrayal,
                companion.psyche.thought,
                *companion.experiences[-2:],
                *companion.status.effects,
            ]
            if focus
            else []
        )
        yield _list(
            name, (_short(Text.of(each)) for each in (*notes, *map(str, scenes.playable(companion)[:1])) if each)
        )


def _shop(game: Survival, story: str) -> Iterator[Text]:
    if mentioned([*shop.on_offer(game), Entry("", word("商店"), also("商店"))], story):
        yield _list("商店", (f"{offer.name} {offer.price}" for offer in game.shop.values()))


def _short(text: Text, length: int = _LONGEST_LINE) -> Text:
    return Text(text.en[: 2 * length], text.zh[:length])
