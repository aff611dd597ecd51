"""Direct messages and group chats."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tallytale import Also, Command, Name, Refused, Sentence, Tag, Turn, find
from tallytale.worlds.campus import phone, picks
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.commands.fields import Words
from tallytale.worlds.campus.commands.people import meet
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.picks import AContact, AGroupChat, Entry, Someone
from tallytale.worlds.campus.state import PLAYER, Campus, made_id

_MOST_MEMBERS, _LONGEST_NAME = 40, 80


def _say_in_group(game: Campus, group: Entry, sender: Entry, text: str) -> None:
    chat = game.phone.chats[group.key]
    if sender.key not in chat.members:
        raise Refused(tr("refused.not_in_group", name=sender.name, group=group.name))
    phone.send(chat, sender.key, text, game.time)


class SocialMsg(Command):
    """A direct message to the player. With a group in `from` and a `sender`, a group message."""

    wire = Tag("text", unlisted=("name", "sender"), late=True)

    source: Sentence = Field(default="", alias="from")
    name: Sentence = ""
    sender: Sentence = ""
    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        people, groups = picks.npcs(game), picks.groups(game)
        if self.source and self.sender and not find(self.source, people):
            origin = picks.look_up(groups, tr("kinds.group_chat"), self.source)
        else:
            origin = picks.look_up([*people, *groups], tr("kinds.sender"), self.source or self.sender, self.name)
        if origin in groups:
            _say_in_group(game, origin, picks.look_up(people, tr("kinds.person"), self.sender or self.name), self.text)
        else:
            phone.send(phone.direct(game, origin.key), origin.key, self.text, game.time)


class GroupMsg(Command):
    """A message in one of the player's groups, from one of its members. The group's name matches loosely."""

    wire = Tag("text", late=True)

    group: AGroupChat
    sender: Annotated[Someone, Also("from", "name")]
    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        _say_in_group(game, self.group, self.sender, self.text)


class JoinGroup(Command):
    """The player joins a group chat at once. Members who are new are recorded, and see nothing from before."""

    wire = Tag(unlisted=("id",), late=True)

    name: Name
    members: Annotated[
        Sentence, BeforeValidator(lambda given: ",".join(map(str, given)) if isinstance(given, list) else given)
    ] = ""
    id: Sentence = ""

    def apply(self, game: Campus, turn: Turn) -> None:
        groups = picks.groups(game)
        known = find(self.name, groups)
        if known is None and self.id and phone.group_key(self.id) in game.phone.chats:
            raise Refused(tr("refused.id_taken", id=self.id, name=picks.called(game, phone.group_key(self.id))))
        listed = [name.strip() for name in re.split("[,，、]", self.members) if name.strip()]
        if len(listed) > _MOST_MEMBERS or any(len(name) > _LONGEST_NAME for name in listed):
            raise Refused(tr("refused.members", limit=_MOST_MEMBERS))
        members = [meet(name, game, turn) for name in listed if not find(name, picks.everyone(game)[:1])]
        if not members and known is None:
            raise Refused(tr("refused.members", limit=_MOST_MEMBERS))
        phone.join_group(game, known.id if known else self.id or made_id("group", self.name), self.name, members)


class SocialStatus(Command):
    """`pass` leaves the player's messages on read. With `hold`, the default, they go on awaiting an answer."""

    wire = Tag("status", unlisted=("id",), late=True)

    id: Sentence = ""
    name: Annotated[Sentence, Also("from")] = ""
    status: Annotated[Literal["pass", "hold"], BeforeValidator(lambda given: str(given).strip().lower())] = "hold"

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while a message awaits an answer."""
        return any(chat.awaiting and not chat.left for chat in view.phone.chats.values())

    def apply(self, game: Campus, turn: Turn) -> None:
        whose = picks.look_up([*picks.npcs(game), *picks.groups(game)], tr("kinds.sender"), self.id, self.name)
        if self.status == "pass" and whose.key in game.phone.chats:
            phone.mark_read(game.phone.chats[whose.key])


class SendText(Command):
    """Text a friend or a group. It takes a minute, and they answer for themselves unless they are asleep."""

    action = "text"

    to: AContact
    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        phone.send(game.phone.chats.get(self.to.key) or phone.direct(game, self.to.key), PLAYER, self.text, game.time)
        spend(game, turn, minutes=1)


COMMANDS = (SocialMsg, GroupMsg, JoinGroup, SocialStatus, SendText)
