"""The phone's home screen, and the apps about people: chats, the feed, contacts and ties."""

from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile

from tallytale import Character, Text
from tallytale.panels import Action, Bubble, Chats, Feed, Graph, Items, Meter, Panel, Phone, Row, Thread, Tie
from tallytale.worlds.campus import almanac, picks
from tallytale.worlds.campus.commands.chats import SendText
from tallytale.worlds.campus.commands.feed import Like, WriteComment, WritePost
from tallytale.worlds.campus.commands.friends import Befriend, has_asked
from tallytale.worlds.campus.events.rolling import told
from tallytale.worlds.campus.panels.apps import inside
from tallytale.worlds.campus.state import AXES, PLAYER, Bond, Campus, Chat, Message, Post
from tallytale.worlds.campus.words import tr, word

_MOST_MESSAGES, _MOST_POSTS, _MOST_IN_GRAPH = 120, 30, 11


def panels(game: Campus) -> Iterator[Panel]:
    yield _home_screen(game)
    chats = [(each.key, game.phone.chats.get(each.key) or Chat()) for each in picks.contacts(game)]
    chats.sort(key=lambda each: each[1].messages[-1].time if each[1].messages else datetime.min, reverse=True)
    yield Chats(**inside("chats"), rows=[_thread(game, *each) for each in chats], empty=tr("panel.no_chats"))
    posts = [_post(game, post) for post in reversed(game.phone.feed[-_MOST_POSTS:])]
    older = tr("left_out.posts", count=len(posts)) if len(game.phone.feed) > len(posts) else None
    yield Feed(**inside("feed"), rows=posts, left_out=older, actions=[WritePost.button(None, "text")])
    yield from _contacts(game)
    yield _ties(game)


def standing(game: Campus, name: str) -> Text:
    role, bond = picks.role(game, name), game.bond(name, PLAYER)
    # Their bond says what the player is to them, and this says what they are to the player.
    ties = ({"senior": "junior", "junior": "senior"}.get(each, each) for each in bond.groups)
    groups = [each for each in map(word, ties) if not (role and each.en in role.en)]
    facts = [role, *groups, *_feelings(bond)]
    return Text.join(filter(None, facts), " · ")


def befriending(game: Campus, name: str) -> list[Action]:
    if name in game.player.friends or has_asked(game, name) or game.is_animal(name):
        return []
    return [Befriend.button(name=name)]


def _home_screen(game: Campus) -> Panel:
    sky, today = game.world_state.weather, game.time.date()
    outside = Text.join((word(sky), f"{game.content.climate.temperature(today, sky)}°"), " ")
    rows = [Row(label=almanac.day_name(today), value=outside)]
    rows += [
        Row(label=tr("panel.today"), value=Text.of(plan.name), key=plan.name)
        for plan in game.calendar
        if plan.date == today
    ]
    rows += [
        Row(label=tr("panel.happening"), value=told(game, key, each).name, key=key)
        for key, each in game.events.active.items()
        if each.until
    ]
    return Phone(title=tr("tab.phone"), tab=tr("tab.phone"), clock=f"{game.time:%H:%M}", rows=rows[:4])


def _thread(game: Campus, key: str, chat: Chat) -> Thread:
    shown = chat.messages[-_MOST_MESSAGES:]
    last_own = next((message for message in reversed(shown) if message.sender == PLAYER), None)

    def bubble(message: Message) -> Bubble:
        note = almanac.lately(message.time, game.time)
        if message is last_own:
            note = Text.join((note, tr("panel.read" if message.read else "panel.sent")), " · ")
        return _bubble(game, message.sender, message.text).model_copy(update={"key": str(message.number), "note": note})

    people = [Character.model_construct(name=name, avatar=picks.avatar(game, name)) for name in chat.members]
    return Thread(
        key=key,
        label=picks.called(game, key),
        avatar=picks.avatar(game, key),
        value=almanac.lately(shown[-1].time, game.time) if shown else None,
        detail=tr("panel.members", count=len(people) + 1) if chat.group else _signature(game, key),
        messages=list(map(bubble, shown)),
        left_out=tr("left_out.messages", count=len(shown)) if len(chat.messages) > len(shown) else None,
        unread=sum(1 for _ in takewhile(lambda message: message is not last_own and not message.read, reversed(shown))),
        people=people if chat.group else [],
        actions=[SendText.button(None, "text", to=key.removeprefix("#") if chat.group else key)],
    )


def _bubble(game: Campus, sender: str, text: str) -> Bubble:
    return Bubble(
        sender=picks.called(game, sender), avatar=picks.avatar(game, sender), text=text, mine=sender == PLAYER
    )


def _likes(game: Campus, post: Post) -> Text:
    """Who likes a post, and how many more do."""
    names, more = Text.join(picks.called(game, name) for name in post.likes), post.liked - len(post.likes)
    if not post.likes:
        return Text.of(f"{more:,}")
    return tr("panel.and_more", names=names, count=f"{more:,}") if more else names


def _post(game: Campus, post: Post) -> Thread:
    return Thread(
        key=post.id,
        label=picks.called(game, post.author),
        avatar=picks.avatar(game, post.author),
        value=almanac.lately(post.time, game.time),
        detail=Text.of(post.text),
        likes=_likes(game, post) if post.liked else None,
        messages=[_bubble(game, each.sender, each.text) for each in post.comments],
        actions=[
            *([] if PLAYER in post.likes else [Like.button(post=post.id)]),
            WriteComment.button(None, "text", post=post.id),
        ],
    )


def _signature(game: Campus, name: str) -> Text | None:
    npc = game.npcs.get(name)
    known = game.person(name) if npc else None
    if known and npc and known.signature.en and npc.signature in ("", known.signature.en, known.signature.zh):
        return known.signature
    return Text.of(npc.signature) if npc and npc.signature else None


def _contacts(game: Campus) -> Iterator[Panel]:
    def row(name: str) -> Row:
        bond, friend = game.bond(name, PLAYER), name in game.player.friends
        lines = [
            standing(game, name),
            *([tr("panel.quoted", text=said)] if friend and (said := _signature(game, name)) else []),
        ]
        known = game.person(name)
        if known and known.likes and bond.intimacy >= game.content.tuning.knows_likes_from:
            likes = (game.content.items[item].name for item in sorted(known.likes))
            lines.append(tr("panel.likes", items=Text.join(likes)))
        return Row(
            key=name,
            label=picks.called(game, name),
            avatar=picks.avatar(game, name),
            value=tr("panel.asked") if has_asked(game, name) else None,
            detail=Text.join((line for line in lines if line.en), "\n"),
            meter=Meter(value=bond.intimacy) if friend else None,
            actions=befriending(game, name),
        )

    friends = [row(name) for name in dict.fromkeys(game.player.friends)]
    yield Items(**inside("contacts", word("friends")), rows=friends, empty=tr("panel.no_friends"))
    others = sorted(
        (name for name in game.npcs if name not in game.player.friends), key=lambda name: not has_asked(game, name)
    )
    yield Items(**inside("contacts", tr("panel.others")), rows=list(map(row, others)))


def _ties(game: Campus) -> Panel:
    """The graph of ties, the strongest first, for as many people as the picture can hold."""
    bonds = [(source, target, bond) for source, held in game.relationships.items() for target, bond in held.items()]
    bonds = sorted((each for each in bonds if _feelings(each[2])), key=lambda each: -abs(_strength(each[2])))
    people = list(dict.fromkeys((PLAYER, *(key for source, target, _ in bonds for key in (source, target)))))
    people, others = people[:_MOST_IN_GRAPH], len(people[_MOST_IN_GRAPH:])
    ties = [
        Tie(
            source=people.index(source),
            target=people.index(target),
            label=Text.join(_feelings(bond), " · "),
            strength=_strength(bond),
        )
        for source, target, bond in bonds
        if source in people and target in people
    ]
    rows = [Row(key=key, label=picks.called(game, key)) for key in people] if ties else []
    left_out = tr("left_out.ties", count=others) if others else None
    return Graph(**inside("ties"), rows=rows, ties=ties, left_out=left_out, empty=tr("panel.no_ties"))


def _strength(bond: Bond) -> float:
    return max((bond.intimacy + bond.trust) / 200 - bond.hostility / 100, -1)


def _feelings(bond: Bond) -> list[Text]:
    return [Text.join((word(axis), getattr(bond, axis)), "\N{NO-BREAK SPACE}") for axis in AXES if getattr(bond, axis)]
