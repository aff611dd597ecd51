"""What the narrator and the bookkeeper are told."""

from collections.abc import Iterator
from functools import cache

from tallytale import Call, Lang, LoreEntry, Section, Text, Turn
from tallytale.worlds.campus import picks, schedule
from tallytale.worlds.campus.data import CAST, CATEGORIES, PLACES, tr, word
from tallytale.worlds.campus.receipts import day
from tallytale.worlds.campus.report import examples
from tallytale.worlds.campus.state import AXES, PLAYER, SKILLS, SUBJECTS, Campus

_RECENT_MOMENTS = 2
_MOST_LISTED = 40


def sections(game: Campus, call: Call, turn: Turn) -> Iterator[Section]:
    if not turn.compact:
        yield from _full(game, call, turn)
    elif call.role == "bookkeeper":
        yield Section("rules", tr("prompts.bookkeeper_compact"))
        yield from examples()
    else:
        yield Section("rules", tr("prompts.narrator_compact", name=game.player.name, about=turn.setup.about))
        yield Section("scene", _short_scene(game), "state")
        if turn.words:
            yield Section("cue", tr("prompt.cue"), "last")


@cache
def lore(lang: Lang) -> list[LoreEntry]:
    """What the narrator needs only when it comes up. Keys work in either language."""
    return [
        LoreEntry(
            title=entry["title"],
            keys=entry["keys"],
            content=Text(**entry["content"]).to(lang),
            sticky=4,
            prevent_recursion=True,
        )
        for entry in tr.data("content/lore.yaml")
    ]


def _full(game: Campus, call: Call, turn: Turn) -> Iterator[Section]:
    if call.role != "bookkeeper":
        yield Section("rules", tr("prompts.narrator", name=game.player.name, about=turn.setup.about))
        cast = (tr("prompt.member", name=each.name, role=each.role, voice=each.voice) for each in CAST.values())
        yield Section("cast", tr("prompt.cast", people=Text.join(cast, "\n")))
    places = Text.join(place.name for place in PLACES.values())
    categories = Text.join(kind.name for kind in CATEGORIES.values())
    lists = {"subjects": ", ".join(SUBJECTS), "skills": ", ".join(SKILLS)}
    yield Section("lists", tr("prompt.lists", places=places, categories=categories, **lists))
    yield Section("scene", _scene(game), "state")


def _where(game: Campus) -> dict[str, object]:
    place = PLACES[game.player.location]
    time = Text.join((day(game.time), f"{game.time:%H:%M}"), " ")
    return {"time": time, "place": place.name, "about": place.about, "weather": word(game.world_state.weather)}


def _bag(game: Campus) -> Text:
    stacks = [f"{name} ×{stack.count}" for name, stack in game.player.inventory.items()]
    return Text.join(stacks[-_MOST_LISTED:]) if stacks else tr("prompt.nothing")


def _short_scene(game: Campus) -> Text:
    present = Text.join(schedule.here(game)[:4]) if schedule.here(game) else tr("prompt.nobody")
    return tr("prompt.short_scene", **_where(game), people=present)


def _scene(game: Campus) -> Text:
    player = game.player
    stats = [
        Text.join((word(key), value), " ")
        for key, value in (*player.attributes.items(), *player.skills.items())
        if value
    ]
    lines = [
        tr("prompt.scene", **_where(game), period=word(schedule.period(game.time))),
        tr(
            "prompt.player",
            money=player.money,
            health=player.health,
            level=player.level,
            stats=Text.join(stats),
            bag=_bag(game),
        ),
    ]
    if player.current_goal:
        lines.append(tr("receipt.is", name=word("currentGoal"), value=player.current_goal))
    if goods := [Text.join((item.name, item.price), " ¥") for item in picks.on_sale(game)]:
        lines.append(tr("prompt.on_sale", goods=Text.join(goods)))
    present = schedule.here(game)[:_MOST_LISTED]
    lines.append(tr("prompt.here") if present else tr("prompt.alone"))
    lines += [_person(game, name) for name in present]
    elsewhere = [
        Text.join((name, PLACES[npc.location].name), " @ ") for name, npc in game.npcs.items() if name not in present
    ]
    if elsewhere:
        lines.append(tr("prompt.elsewhere", people=Text.join(elsewhere[:_MOST_LISTED])))
    return Text.join(lines, "\n")


def _person(game: Campus, name: str) -> Text:
    npc, bond = game.npcs[name], game.bond(name, PLAYER)
    facts: list[object] = []
    if npc.is_alive:
        facts.append(tr("prompt.in_scene"))
    if npc.mood != "neutral":
        facts.append(tr("prompt.mood", mood=word(npc.mood), reason=npc.mood_reason))
    feelings = [f"{axis} {getattr(bond, axis)}" for axis in AXES if getattr(bond, axis)]
    if shared := [
        *feelings,
        *bond.groups,
        *bond.tags,
        *(moment.description for moment in bond.events[-_RECENT_MOMENTS:]),
    ]:
        facts.append(tr("prompt.toward_player", facts=Text.join(shared)))
    return Text.join(("-", name, *facts), " ")
