"""What a prompt says of the phone: lively chats, open requests and recent posts."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import dropwhile

from tallytale import Text
from tallytale.worlds.campus import picks
from tallytale.worlds.campus.commands import feed
from tallytale.worlds.campus.state import PLAYER, Campus, Chat, Message
from tallytale.worlds.campus.words import tr

_LIVELY, _MOST_CHATS, _LAST_MESSAGES, _LONGEST_QUOTE = timedelta(hours=6), 3, 3, 200
_MOST_GROUPS, _MOST_AWAITING, _LAST_COMMENTS = 12, 6, 2


def phone_lines(game: Campus) -> Iterator[Text]:
    # The class group is in the fixed text.
    if others := picks.groups(game)[1:][-_MOST_GROUPS:]:
        yield tr("prompt.groups", groups=Text.join(group.name for group in others))
    yield from (excerpt(game, key) for key in lively_chats(game)[:_MOST_CHATS])
    for key, chat in game.phone.chats.items():
        if chat.awaiting and not chat.left:
            texts = " / ".join(message.text for message in chat.awaiting[-_MOST_AWAITING:])
            yield tr("prompt.awaiting", name=picks.called(game, key), texts=texts)
    for request in game.phone.requests:
        about_a_club = "invitation" if request.name else "application"
        if request.invites_player:
            about_a_club = "offer"
        kind = "friend" if request.club is None else about_a_club
        yield tr(f"prompt.{kind}_open", name=request.name, club=request.club)
    for post in feed.recent(game):
        said = [(post.author, post.text), *((each.sender, each.text) for each in post.comments[-_LAST_COMMENTS:])]
        likes = [tr("receipt.likes", count=post.liked)] if post.liked else []
        yield tr("prompt.post", id=post.id, text=Text.join((_lines(game, said), *likes), " / "))


def lively_chats(game: Campus) -> list[str]:
    """The keys of the chats with a message in the last few hours that awaits no answer, the liveliest first."""
    last = {key: said[-1].time for key, chat in game.phone.chats.items() if not chat.left and (said := _settled(chat))}
    return sorted((key for key in last if game.time - last[key] <= _LIVELY), key=last.__getitem__, reverse=True)


def excerpt(game: Campus, key: str) -> Text:
    chat = game.phone.chats[key]
    lines = _lines(game, [(message.sender, message.text) for message in _settled(chat)[-_LAST_MESSAGES:]])
    return tr(
        "prompt.group_excerpt" if chat.group else "prompt.private_excerpt", name=picks.called(game, key), lines=lines
    )


def _settled(chat: Chat) -> list[Message]:
    """The messages up to the last answer. Those after it were left on read, or await one and are listed apart."""
    return list(dropwhile(lambda message: message.sender == PLAYER, reversed(chat.messages)))[::-1]


def _lines(game: Campus, said: list[tuple[str, str]]) -> Text:
    return Text.join((Text.join((picks.called(game, key), text[:_LONGEST_QUOTE]), ": ") for key, text in said), " / ")
