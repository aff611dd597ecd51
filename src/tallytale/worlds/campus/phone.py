"""What happens on the phone, whether a tag, a button or a rule brings it about."""

import re
from datetime import datetime, timedelta

from tallytale import Turn, fold_text, mentioned
from tallytale.worlds.campus import picks
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus, Chat, Message, Post
from tallytale.worlds.campus.timing import last_with
from tallytale.worlds.campus.words import tr

# The whole state is checked after every command, so old entries go. They go many at a time, to keep patches small.
_MOST_MESSAGES, _MOST_POSTS, _MOST_GROUPS = 300, 90, 30
_SHORTEST_QUOTE = 6
_READS = re.compile(
    r"\b(?:read|check|open|scroll)\w*\b[^.\n]{0,30}\b(?:texts?|messages?|phone|chat|replies)\b"
    r"|[看读翻点][^。\n]{0,8}(?:消息|短信|手机|回复|群)|(?:消息|短信|手机|回复)[^。\n]{0,20}[看读]"
)
_UNREAD = re.compile(r"\b(?:unread|unopened)\b|未读|没有?(?:点开|看(?:手机|消息))")
_EVENING_BEFORE = timedelta(hours=5)


def direct(game: Campus, name: str) -> Chat:
    return game.phone.chats.setdefault(name, Chat(members={name: 0}))


_A_GROUP_CHAT = re.compile(r"\bchat\b|\bgroup text|[进入拉建加的团社][^，。]{0,4}群|群[聊里]", re.IGNORECASE)


def group_key(group_id: str) -> str:
    return f"#{group_id}"


def join_group(game: Campus, group_id: str, name: str, members: list[str]) -> Chat:
    chat = game.phone.chats.setdefault(group_key(group_id), Chat(group=name))
    chat.left = False
    for member in members:
        chat.members.setdefault(member, chat.next_number)
    return chat


def drop_unmentioned_groups(game: Campus, turn: Turn, story: str) -> None:
    """Take back the empty chat that came with a club in a story that speaks of none. Its first text brings it."""
    if turn.command or CampusScratch.of(turn).groups or _A_GROUP_CHAT.search(f"{turn.words} {story}"):
        return
    for key in map(group_key, game.player.clubs):
        if key in game.phone.chats and key not in turn.began.phone.chats and not game.phone.chats[key].messages:
            del game.phone.chats[key]


def limit_groups(game: Campus, turn: Turn) -> None:
    """Drop the quietest group chat once there are too many. The class's, the clubs' and this turn's stay."""
    chats = game.phone.chats
    own = [key for key, chat in chats.items() if chat.group and key not in game.content.group_chats]
    if len(own) > _MOST_GROUPS:
        last = {key: max((each.time for each in chats[key].messages), default=datetime.min) for key in own[:-1]}
        quietest = min(last, key=lambda key: (key not in turn.began.phone.chats, not chats[key].left, last[key]))
        turn.note(tr("notes.group_dropped", limit=_MOST_GROUPS, name=chats.pop(quietest).group))


def send(chat: Chat, sender: str, text: str, time: datetime) -> None:
    """Add a message to a chat. An answer marks what the other side has written as read."""
    if sender != PLAYER:
        mark_read(chat)
    else:
        _mark_seen(chat, chat.next_number)
    time = max([time, *(message.time for message in chat.messages[-1:])])
    chat.messages.append(Message(number=chat.next_number, sender=sender, text=text, time=time))
    if len(chat.messages) > _MOST_MESSAGES:
        del chat.messages[: _MOST_MESSAGES // 3]


def mark_read(chat: Chat) -> None:
    for message in chat.awaiting:
        message.read = True


def _mark_seen(chat: Chat, last: int) -> None:
    """Have the player read what others have written, up to the message with this number."""
    for message in chat.messages:
        message.read |= message.sender != PLAYER and message.number <= last


def read_in_story(game: Campus, turn: Turn, story: str) -> None:
    """Mark as read the texts that the story quotes or has the player read.

    So are the new ones whose sender or group it names, and the answers to what the player has just written.
    """
    named = {each.key for each in mentioned([*picks.npcs(game), *picks.groups(game)], story)}
    folded = fold_text(story)
    is_reading = bool(story and _READS.search(fold_text(f"{turn.words}\n{story}")))
    is_put_off = _UNREAD.search(folded)
    for key, chat in game.phone.chats.items():
        first = turn.began.phone.chats.get(key, Chat()).next_number
        has_written = story and any(each.sender == PLAYER and each.number >= first for each in chat.messages)
        for each in (each for each in chat.messages if each.sender != PLAYER and not each.read):
            is_quoted, is_named = fold_text(each.text) in folded, bool({each.sender, key} & named)
            is_shown = is_quoted and (each.number >= first or len(each.text) >= _SHORTEST_QUOTE)
            is_implied = (is_named or has_written or is_reading) if each.number >= first else (is_named and is_reading)
            if is_shown or (is_implied and not is_put_off):
                _mark_seen(chat, each.number)


def read_on_meeting(game: Campus, turn: Turn) -> None:
    """Mark as read the player's texts to those who have been with the player since, unless the reply holds them."""
    for key, chat in game.phone.chats.items():
        if chat.awaiting and key not in CampusScratch.of(turn).on_hold:
            meetings = [time for name in chat.members if (time := last_with(game, turn, name))]
            for message in chat.awaiting:
                message.read = any(time > message.time for time in meetings)


def publish(game: Campus, author: str, text: str, time: datetime) -> Post:
    phone = game.phone
    phone.posts_made += 1
    phone.feed.append(post := Post(id=f"p{phone.posts_made}", author=author, text=text, time=time))
    if len(phone.feed) > _MOST_POSTS:
        del phone.feed[: _MOST_POSTS // 3]
    phone.feed.sort(key=lambda each: each.time)
    return post


def post_idly(game: Campus, turn: Turn, *, surely: bool = False) -> None:
    """On some evenings, have one of the cast post something of their own, unless the story may have outdated it."""
    posts, odds = game.content.idle_posts, {True: 1, False: game.content.tuning.evenings_a_post - 1}
    if game.phone.idle_posts_made >= len(posts):
        return
    if surely or turn.dice.draw(odds, "post", game.time.date().isoformat()):
        person, text = posts[game.phone.idle_posts_made]
        game.phone.idle_posts_made += 1
        if (author := game.cast_key(person)) and not game.npcs[author].in_story:
            publish(game, author, text.to(turn.lang), evening_before(game.time)).idle = True


def evening_before(time: datetime) -> datetime:
    return time.replace(hour=0, minute=0) - _EVENING_BEFORE


def drop_request(game: Campus, name: str = "", club: str | None = None) -> None:
    game.phone.requests = [each for each in game.phone.requests if (each.name, each.club) != (name, club)]
