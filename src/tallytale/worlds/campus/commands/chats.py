"""Direct messages and group chats."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tallytale import Act, Also, Command, Json, Lacking, Name, Refused, Sentence, Tag, Text, Turn, find
from tallytale.worlds.campus import phone, picks
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.commands.fields import OlderForm, Words
from tallytale.worlds.campus.newcomers import AnyoneNew, is_player, meet, speaker
from tallytale.worlds.campus.picks import AContact, AGroupChat, Entry
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus, Chat, made_id
from tallytale.worlds.campus.timing import time_told
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_MOST_MEMBERS, _LONGEST_NAME = 40, 80
_CHAT_OF = re.compile(r"(?: group)?(?: chat)?$|的?群聊?$", re.IGNORECASE)
_GROUP = re.compile(r"\b(?:group|chat|club)\b|群聊?$", re.IGNORECASE)

Party = Annotated[Sentence, Field(max_length=_LONGEST_NAME)]


def _say_in_group(game: Campus, turn: Turn, group: Entry, sender: Entry, text: str, time: datetime) -> None:
    chat = game.phone.chats[group.key]
    # Of someone new, nothing says that they were not in it.
    if sender.key != PLAYER and sender.key not in turn.began.npcs:
        chat.members.setdefault(sender.key, chat.next_number)
    if sender.key != PLAYER and sender.key not in chat.members:
        raise Lacking(tr("refused.not_in_group", name=sender.name, group=group.name))
    phone.send(chat, sender.key, text, time)


class SocialMsg(Command):
    """A text `to` the player, a group, or anyone if it is `from` the player. Its `time` is within the turn.

    The older form has a group in `from`, and a `sender`.
    """

    wire = Tag("text", unlisted=("name", "sender"), late=True)

    source: Party = Field(default="", alias="from")
    to: Annotated[Party, Also("group")] = ""
    time: Sentence = ""
    name: Party = ""
    sender: Party = ""
    text: Words

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        ends = (TRACKING.whom(game, str(written.get(end, ""))) for end in ("from", "to"))
        return Act(cls.action, " → ".join(ends))

    def apply(self, game: Campus, turn: Turn) -> None:
        people, groups, time = picks.npcs(game), picks.groups(game), time_told(game, turn, self.time) or game.time
        if self.to and not _is_a_group(game, turn, self.source):
            self._address(game, turn, time)
            return
        if self.source and self.sender and not find(self.source, people):
            origin = picks.look_up(groups, tr("kinds.group_chat"), self.source)
        elif _is_a_group(game, turn, self.source):
            origin = picks.look_up([*people, *groups], tr("kinds.sender"), self.source, self.name)
        else:
            origin = speaker(game, turn, people, self.source or self.sender, self.name)
        if origin in groups:
            sender = speaker(game, turn, people, self.sender or self.name)
            _say_in_group(game, turn, origin, sender, self.text, time)
        else:
            phone.send(phone.direct(game, origin.key), origin.key, self.text, time)

    def _address(self, game: Campus, turn: Turn, time: datetime) -> None:
        """The story is the witness: whoever writes or is written to exists, and one who writes in a group is in it."""
        sender = _person(game, turn, self.source or self.sender or self.name or PLAYER)
        if _is_a_group(game, turn, self.to):
            chat = _group_chat(game, turn, self.to)
            if sender != PLAYER:
                chat.members.setdefault(sender, chat.next_number)
        elif (sender == PLAYER) != is_player(self.to, game):
            chat = phone.direct(game, meet(self.to, game, turn) if sender == PLAYER else sender)
        else:
            turn.note(tr("notes.not_the_players", name=self.source, other=self.to))
            return
        # The narrator is shown a text that awaits an answer, and may quote it before giving one.
        if sender == PLAYER and any(message.text == self.text for message in chat.awaiting):
            turn.repair(tr("notes.sent_already"))
        else:
            phone.send(chat, sender, self.text, time)


def _open_club_chat(game: Campus, turn: Turn, name: str) -> None:
    """Make the chat of the player's club that a name means, if it has none yet."""
    clubs = [game.content.clubs[key] for key in game.player.clubs if phone.group_key(key) not in game.phone.chats]
    if find(name, [*picks.groups(game), *picks.everyone(game)]):
        return
    if club := find(name, clubs) or find(_CHAT_OF.sub("", name), clubs):
        phone.join_group(game, club.id, club.name.to(turn.lang), game.clubs[club.id].members)


def _group_chat(game: Campus, turn: Turn, name: str) -> Chat:
    """The group chat with this name, which is made if the player has never been in one."""
    _open_club_chat(game, turn, name)
    try:
        return game.phone.chats[picks.look_up(picks.groups(game), tr("kinds.group_chat"), name).key]
    except Lacking:
        if any(chat.left and find(name, [picks.group(game, key, chat)]) for key, chat in game.phone.chats.items()):
            raise
    chat = phone.join_group(game, made_id("group", name), name, [])
    phone.limit_groups(game, turn)
    return chat


def _person(game: Campus, turn: Turn, name: str) -> str:
    return PLAYER if is_player(name, game) else meet(name, game, turn)


def _is_a_group(game: Campus, turn: Turn, name: str) -> bool:
    """Whether a name is that of a group, perhaps of one that this reply has yet to make."""
    if not name or find(name, picks.everyone(game)):
        return False
    _open_club_chat(game, turn, name)
    made = [Entry(each, each, Text.of(each)) for each in CampusScratch.of(turn).groups]
    for groups in (picks.groups(game), made):
        with suppress(Lacking):
            return bool(picks.look_up(groups, tr("kinds.group_chat"), name))
    return bool(_GROUP.search(name))


class GroupMsg(OlderForm):
    """A message in one of the player's groups, from one of its members. The group's name matches loosely."""

    wire = Tag("text", late=True)

    group: AGroupChat
    sender: Annotated[AnyoneNew, Also("from", "name")]
    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        _say_in_group(game, turn, self.group, self.sender, self.text, game.time)


class JoinGroup(Command):
    """The player joins a group chat at once. Members who are new are recorded, and see nothing from before."""

    wire = Tag(unlisted=("id",), late=True)

    name: Name
    members: Annotated[
        Sentence, BeforeValidator(lambda given: ",".join(map(str, given)) if isinstance(given, list) else given)
    ] = ""
    id: Sentence = ""

    def apply(self, game: Campus, turn: Turn) -> None:
        _open_club_chat(game, turn, self.name)
        groups = picks.groups(game)
        known = find(self.name, groups)
        if known is None and self.id and phone.group_key(self.id) in game.phone.chats:
            raise Refused(tr("refused.id_taken", id=self.id, name=picks.called(game, phone.group_key(self.id))))
        listed = [name.strip() for name in re.split("[,，、]", self.members) if name.strip()]
        if len(listed) > _MOST_MEMBERS or any(len(name) > _LONGEST_NAME for name in listed):
            raise Refused(tr("refused.members", limit=_MOST_MEMBERS))
        met = [meet(name, game, turn) for name in listed if not is_player(name, game)]
        members = [key for key in met if key in game.npcs]
        if not members and known is None:
            raise Refused(tr("refused.members", limit=_MOST_MEMBERS))
        phone.join_group(game, known.id if known else self.id or made_id("group", self.name), self.name, members)
        phone.limit_groups(game, turn)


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
        if whose.key not in game.phone.chats:
            turn.note(tr("notes.no_chat", name=whose.name))
        elif self.status == "pass":
            phone.mark_read(game.phone.chats[whose.key])
        else:
            CampusScratch.of(turn).on_hold += (whose.key,)


class SendText(Command):
    """Text a friend or a group. It takes a minute, and they answer for themselves unless they are asleep."""

    action = "text"
    told_by = ("social_msg",)

    to: AContact
    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        phone.send(game.phone.chats.get(self.to.key) or phone.direct(game, self.to.key), PLAYER, self.text, game.time)
        spend(game, turn, minutes=1)


COMMANDS = (SocialMsg, GroupMsg, JoinGroup, SocialStatus, SendText)
