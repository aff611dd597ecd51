"""What a prompt says of the player, and of each other person."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from tallytale import Text
from tallytale.worlds.campus import picks, savings
from tallytale.worlds.campus.bag import effects_of
from tallytale.worlds.campus.exams import average
from tallytale.worlds.campus.state import AXES, PLAYER, Campus, Town
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr, word

MOST_TAGS, MOST_LISTED, _RECENT_MOMENTS = 6, 40, 2
_STOPS = ".。 "
_RESULTS_ARE_NEWS = timedelta(days=3)


def cast_line(name: Text, role: Text | None, voice: Text) -> Text:
    line = tr("prompt.member" if role and role.en else "prompt.member_alone", name=name, role=role)
    return tr("prompt.with_voice", member=line, voice=voice) if voice.en else line


def introduce(game: Campus, name: str) -> Text:
    npc = game.npcs[name]
    known = game.content.cast.get(npc.id)
    if known:
        return cast_line(known.name, picks.role(game, name), known.voice)
    parts = [Text.of(each) for each in ("-", name, npc.role and f"({npc.role})", npc.signature)]
    parts += [row.looks, row.voice] if (row := game.person(name)) else []
    return Text.join((part for part in parts if part.en), " ")


def bond_lines(game: Campus, names: list[str]) -> Iterator[Text]:
    """The strongest feelings among those who are here."""
    bonds = [
        (one, other, bond) for one in names for other, bond in game.relationships.get(one, {}).items() if other in names
    ]
    for one, other, bond in sorted(bonds, key=lambda each: -max(abs(getattr(each[2], axis)) for axis in AXES)):
        feelings = [f"{axis} {getattr(bond, axis)}" for axis in AXES if getattr(bond, axis)]
        yield Text.join((f"- {one} → {other}", Text.join((*feelings, *bond.groups, *bond.tags[-2:]))), " ")


def player_lines(game: Campus) -> Iterator[Text]:
    player, quoted = game.player, game.content.currency.quoted
    numbers = (player.attributes | player.skills).items()
    bonuses = {key: f"({amount:+})" for key, amount in game.bonuses.items()}
    stats = [
        Text.join((game.content.word(key), f"{value}{bonuses.get(key, '')}"), " ")
        for key, value in numbers
        if value or key in bonuses
    ]
    stacks = [f"{name} ×{stack.left}" for name, stack in player.inventory.items()][-MOST_LISTED:]
    bag = Text.join(stacks) if stacks else tr("prompt.nothing")
    money = quoted(player.money)
    yield tr("prompt.player", money=money, health=player.health, level=player.level, stats=Text.join(stats), bag=bag)
    put_by = savings.kept(game).items()
    lists: dict[str, Sequence[object]] = {
        "savings": [Text.join((_fund(game, key), quoted(each)), " ") for key, each in put_by],
        "currentGoal": [tr("prompt.goal", goal=player.current_goal)] if player.current_goal else [],
        "hasLover": ["✓"] * player.relationships.has_lover,
        "economy": [game.world_state.economy] * (game.world_state.economy != Town().economy),
        "equipment": list(player.equipment.values()),
        "friends": player.friends[-MOST_LISTED:],
        "clubs": [
            tr("prompt.activity", club=game.content.clubs[club].name, activity=game.clubs[club].activity)
            for club in player.clubs
        ],
        "marks": [
            f"{each.test} {each.mark}" for each in player.marks if game.time.date() - each.day <= _RESULTS_ARE_NEWS
        ],
        "grades": [average(each) for each in player.grades if game.time.date() - each.day <= _RESULTS_ARE_NEWS],
    }
    yield from (tr("receipt.is", name=word(key), value=Text.join(values)) for key, values in lists.items() if values)
    if put_by:
        yield tr("prompt.funds")
    if any(effects_of(game, key) for key in player.inventory):
        yield tr("prompt.packets")
    if player.clubs:
        yield tr("prompt.club_skill")


def _fund(game: Campus, key: str) -> Text:
    name, keeper = TRACKING.name(game, key), TRACKING.holder(game, key)
    return tr("prompt.kept_by", fund=name, who=TRACKING.name(game, keeper)) if keeper else name


def facts_about(game: Campus, name: str) -> list[Text]:
    npc, bond = game.npcs[name], game.bond(name, PLAYER)
    facts = [Text.of(f"({npc.role})")] if npc.role else []
    if (known := game.content.base.cast.get(npc.id)) and known.looks.en:
        facts.append(known.looks)
    if npc.nicknames:
        facts.append(tr("prompt.nicknames", names=Text.join(npc.nicknames)))
    if npc.home in game.content.places:
        facts.append(tr("prompt.lives_at", place=game.content.places[npc.home].name))
    facts += [tr("prompt.in_scene")] if npc.is_alive else []
    if npc.mood != "neutral":
        facts.append(tr("prompt.mood", mood=word(npc.mood), reason=npc.mood_reason))
    elif npc.mood_reason:
        facts.append(tr("prompt.own_mood", mood=npc.mood_reason.rstrip(_STOPS)))
    feelings = [f"{axis} {getattr(bond, axis)}" for axis in AXES if getattr(bond, axis)]
    memories = [moment.description.rstrip(_STOPS) for moment in bond.events[-_RECENT_MOMENTS:]]
    if shared := [*feelings, *bond.groups, *bond.tags[-MOST_TAGS:], *memories]:
        facts.append(tr("prompt.toward_player", facts=Text.join(shared)))
    if npc.knows:
        facts.append(tr("prompt.knows", secrets=Text.join((each.rstrip(_STOPS) for each in npc.knows), " / ")))
    return facts
