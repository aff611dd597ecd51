"""A text, a post or a comment is a light turn: no narrator, only the people who answer it, each in their own call."""

from collections.abc import Iterator
from dataclasses import replace

from tallytale import Call, Macros, Room, Round, Section, Text, Turn
from tallytale.worlds.campus import almanac, cards, phone, picks, prompt, prompt_people, prompt_phone, tracking
from tallytale.worlds.campus.commands import feed
from tallytale.worlds.campus.commands.chats import SendText
from tallytale.worlds.campus.commands.feed import WriteComment, WritePost
from tallytale.worlds.campus.state import PLAYER, Campus, Chat, Post
from tallytale.worlds.campus.words import tr, word

Light = SendText | WritePost | WriteComment

_MOST_OTHER_CHATS, _MOST_COMMENTS_SHOWN, _MOST_PROMISES = 2, 6, 4
# Old rounds leave this many at a time, so that a prompt's prefix stays cached in between.
_ROUNDS_A_STEP = 20


def known_to(game: Campus, name: str) -> Campus:
    """The state as a character knows it: the chats that they are in, from when they joined, and what is their own."""
    chats = {
        key: chat.model_copy(update={"messages": [each for each in chat.messages if each.number >= chat.members[name]]})
        for key, chat in game.phone.chats.items()
        if name in chat.members
    }
    own: dict[str, object] = {"relationships": {name: game.relationships.get(name, {})}, "calendar": []}
    own["npcs"] = {key: npc if key == name else npc.model_copy(update={"knows": []}) for key, npc in game.npcs.items()}
    own["trackers"] = tracking.known_to(game, name)
    return game.model_copy(update={"phone": game.phone.model_copy(update={"chats": chats, "requests": []}), **own})


def next_call(game: Campus, turn: Turn, command: Light) -> Call | None:
    if almanac.period(game.content, game.time) == "night":
        return None
    chat = game.phone.chats[command.to.key] if isinstance(command, SendText) else None
    members = [name for name in (chat.members if chat else _commenters(game, turn, command)) if name in game.npcs]
    said = [message.sender for message in chat.messages if message.sender != PLAYER] if chat else []
    room = Room(
        members=members,
        words=command.text,
        manager=True,
        replies=1,
        last_speaker=said[-1] if said else "",
        aliases={alias: each.key for each in picks.npcs(game) for alias in (each.name.en, each.name.zh, *each.aliases)},
        outsiders=[game.player.name],
        past=(),
    )
    call = room.next_call(turn)
    if call is None or not isinstance(command, SendText):
        return call
    seen = (known_to(game, call.speaker) if call.speaker else game).phone.chats[command.to.key]
    return replace(call, room=replace(room, past=_rounds(seen, turn)))


def record(game: Campus, turn: Turn, command: Light) -> None:
    """Put the answers on the phone. One who was asked and wrote nothing has left the player on read."""
    if almanac.period(game.content, game.time) == "night":
        turn.note(tr("notes.asleep"))
    for passage in (each for each in turn.passages if each.speaker and each.error is None):
        if isinstance(command, SendText):
            chat = game.phone.chats[command.to.key]
            phone.mark_read(chat)
            if passage.prose:
                phone.send(chat, passage.speaker, passage.prose, game.time)
        elif passage.prose:
            feed.comment(_post(game, command), passage.speaker, passage.prose)


def sections(view: Campus, call: Call, turn: Turn, command: Light) -> Iterator[Section]:
    assert call.room is not None
    if not call.speaker:
        people = Text.join((prompt_people.introduce(view, name) for name in call.room.members), "\n")
        yield Section("members", tr("prompt.cast", people=people))
        return
    name, player = call.speaker, view.player.name
    who = prompt_people.introduce(view, name)
    content = view.content.base
    school = {"school": content.title, "premise": content.start.premise, "role": content.start.role}
    yield Section("character", tr("prompts.chat.persona", name=name, who=who, player=player, **school))
    if persona := cards.personas(view, turn, [name], whole=True):
        varies = any(Macros.varies(row.persona.to(turn.lang)) for row in filter(None, [view.person(name)]))
        yield Section("personas", persona, "state" if varies else "fixed")
    if not isinstance(command, SendText):
        post = _post(view, command)
        setting = tr("prompt.on_the_feed", player=player)
        if isinstance(command, WriteComment):
            lines = [
                (post.author, post.text),
                *((each.sender, each.text) for each in post.comments[-_MOST_COMMENTS_SHOWN:-1]),
            ]
            thread = Text.join((Text.join((picks.called(view, key), text), ": ") for key, text in lines), "\n")
            yield Section("feed", tr("prompt.under_the_post", thread=thread), "state")
    elif group := view.phone.chats[command.to.key].group:
        setting = tr(
            "prompt.in_a_group",
            group=group,
            others=Text.join((player, *(each for each in call.room.members if each != name))),
        )
    else:
        setting = tr("prompt.in_private", player=player)
    rule = "prompts.chat.speaking_rule_compact" if turn.compact else "prompts.chat.speaking_rule"
    yield Section("speaking_rule", tr(rule, name=name, setting=setting))
    if not turn.compact:
        yield Section("scene", _situation(view, name, command), "state")


def _situation(view: Campus, name: str, command: Light) -> Text:
    now = tr(
        "prompt.texting_from",
        time=almanac.moment(view.time),
        place=picks.whereabouts(view, name),
        weather=word(view.world_state.weather),
    )
    this = command.to.key if isinstance(command, SendText) else None
    others = [key for key in prompt_phone.lively_chats(view) if key != this][:_MOST_OTHER_CHATS]
    lines = [
        now,
        *prompt_people.facts_about(view, name),
        *_between_them(view, name),
        *prompt.happenings(view),
        *(prompt_phone.excerpt(view, key) for key in others),
    ]
    return Text.join(lines, "\n")


def _between_them(view: Campus, name: str) -> Iterator[Text]:
    """A character's open promises, and the conditions that they are in."""
    for promise in [each for each in view.trackers.promises.values() if each.is_open][-_MOST_PROMISES:]:
        people = Text.join((picks.called(view, key) for key in (promise.by, promise.to) if key), " → ")
        owed = [Text.of(view.content.currency.written(promise.owed))] if promise.owed else []
        due = [] if promise.due is None else [almanac.day_name(tracking.day_of(promise.due))]
        yield tr("prompt.promise", people=people, terms=Text.join((promise.what, *owed, *due)))
    if (sheet := view.trackers.people.get(name)) and sheet.conditions:
        yield tr("prompt.conditions", names=Text.join(sheet.conditions))


def _post(game: Campus, command: WritePost | WriteComment) -> Post:
    return game.phone.feed[-1] if isinstance(command, WritePost) else feed.post_with(game, command.post)


def _commenters(game: Campus, turn: Turn, command: Light) -> list[str]:
    """The one person who is asked: whoever the player is answering, or else a friend, or else a classmate."""
    assert not isinstance(command, SendText)
    post = _post(game, command)
    involved = [name for name in (post.author, *(each.sender for each in reversed(post.comments))) if name != PLAYER]
    classmates = game.phone.chats.get(phone.group_key(game.content.start.group.id), Chat()).members
    onlookers = game.player.friends or [name for name in classmates if name in game.npcs]
    return involved[:1] or ([turn.dice.choose(onlookers, "comment", post.id)] if onlookers else [])


def _rounds(chat: Chat, turn: Turn) -> list[Round]:
    """A chat as rounds, each begun by a message of the player's. The last, which is being answered, is left out."""
    rounds: list[tuple[str, list[tuple[str, str]]]] = []
    for message in chat.messages[:-1]:
        if message.sender == PLAYER:
            rounds.append((message.text, []))
        else:
            rounds = rounds or [(tr("prompt.unprompted").to(turn.lang), [])]
            rounds[-1][1].append((message.sender, message.text))
    start = max(len(rounds) // _ROUNDS_A_STEP - 1, 0) * _ROUNDS_A_STEP
    return [Round(*each) for each in rounds[start:]]
