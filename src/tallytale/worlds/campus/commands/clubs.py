"""Clubs: joining, leaving, inviting and practising."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from tallytale import Also, Button, Command, Lacking, Refused, Sentence, Tag, Text, Turn
from tallytale.worlds.campus import health, phone, schedule, state
from tallytale.worlds.campus.ages import is_adult
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.commands.friends import ask, has_asked
from tallytale.worlds.campus.commands.growth import earn
from tallytale.worlds.campus.commands.travel import walk
from tallytale.worlds.campus.content.rows import ClubSheet
from tallytale.worlds.campus.inventions.clubs import AnyClub, club_for
from tallytale.worlds.campus.newcomers import SomeoneNew, is_player, meet
from tallytale.worlds.campus.picks import AClub, Entry, Someone
from tallytale.worlds.campus.state import BASE, PLAYER, Campus
from tallytale.worlds.campus.words import tr

_ASKS_TO_JOIN = re.compile(r"\b(?:join|apply|sign (?:me )?up|try out)\b|加入|申请|入[社队部]|报名", re.IGNORECASE)


def is_invited(game: Campus, club: ClubSheet) -> bool:
    return any(each.invites_player and each.club == club.id for each in game.phone.requests)


def _close_requests(game: Campus, club: ClubSheet) -> None:
    """End the player's application to a club, and any invitation into it."""
    phone.drop_request(game, club=club.id)
    game.phone.requests = [each for each in game.phone.requests if not (each.invites_player and each.club == club.id)]


def _require_member(game: Campus, club: ClubSheet) -> None:
    if club.id not in game.player.clubs:
        raise Lacking(tr("refused.not_a_member", club=club.name))


def _require_outsider(game: Campus, club: ClubSheet, person: Entry | None = None) -> None:
    if person.key in game.clubs[club.id].members if person else club.id in game.player.clubs:
        raise Refused(tr("refused.a_member", name=person.name if person else game.player.name, club=club.name))


def _require_student(game: Campus, person: Entry) -> None:
    if is_adult(game, person.key):
        raise Refused(tr("refused.students_only", name=person.name))


def can_practise(game: Campus, club: ClubSheet) -> bool:
    is_near = game.player.location == club.room or not game.content.places[game.player.location].town
    meets = schedule.meets(game, club, any_day=not schedule.club_days(game, club))
    return is_near and meets and game.clubs[club.id].practised != game.time.date()


def practise(
    game: Campus,
    turn: Turn,
    sheet: ClubSheet,
    minutes: int,
    skill: str | None = None,
    company: Sequence[str] | None = None,
) -> None:
    """Some minutes with a club. A guest learns too, and a member's first of the day counts for more.

    It trains `skill` if the story names one, and otherwise the club's own, in the club's room. The members who
    grow closer are those in its `company`, if the story names any.
    """
    club, tuning = game.clubs[sheet.id], game.content.tuning
    in_its_room = game.player.location == sheet.room
    if skill is None and in_its_room and sheet.skill and not health.sits_out(game, sheet.skill, game.time):
        skill = sheet.skill
    if skill:
        earn(game, turn, skill, (tuning.practice_skill_exp + turn.dice.roll(20, tr("dice.focus"))) * minutes // 60)
    earn(game, turn, BASE, tuning.practice_level_exp * minutes // 60)
    if sheet.id in game.player.clubs and club.practised != game.time.date():
        club.activity, club.practised = min(club.activity + tuning.practice_activity, 100), game.time.date()
        for name in (name for name in company or schedule.here(game) if name in club.members):
            game.feelings(name, PLAYER).intimacy += 1


class JoinClub(Command):
    """The player joins at once, even with no application. It may be new. Its chat comes when one is mentioned."""

    wire = Tag(late=True)

    id: Annotated[AnyClub, Also("name", "club")]

    def apply(self, game: Campus, turn: Turn) -> None:
        game.player.clubs = list(dict.fromkeys((*game.player.clubs, self.id.id)))
        _close_requests(game, self.id)
        phone.join_group(game, self.id.id, self.id.name.to(turn.lang), game.clubs[self.id.id].members)


class RejectClub(Command):
    """Turns down the player's application."""

    wire = Tag(late=True)

    id: AClub
    source: Sentence = Field(default="", alias="from")
    reason: Sentence = ""

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while an application is open."""
        return any(request.invites_player or not request.name for request in view.phone.requests)

    def apply(self, game: Campus, turn: Turn) -> None:
        _require_outsider(game, self.id)
        if not is_invited(game, self.id):
            turn.note(tr("notes.club_refused", name=self.source or self.id.name, reason=self.reason))
        _close_requests(game, self.id)


class LeaveClub(Command):
    """The player leaves the club and its group chat."""

    wire = Tag(late=True)

    id: AClub

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while the player is in a club."""
        return bool(view.player.clubs)

    def apply(self, game: Campus, turn: Turn) -> None:
        _require_member(game, self.id)
        game.player.clubs = [club for club in game.player.clubs if club != self.id.id]
        game.clubs[self.id.id].led_by_player = False
        game.phone.requests = [request for request in game.phone.requests if request.club != self.id.id]
        if chat := game.phone.chats.get(phone.group_key(self.id.id)):
            chat.left = True


class _Answer(Command):
    id: AnyClub
    name: SomeoneNew

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while an invitation is open."""
        return any(request.name and request.club and not request.invites_player for request in view.phone.requests)


class ClubInviteAccept(_Answer):
    """A student accepts the player's invitation, and comes to the club's meetings from then on."""

    wire = Tag(late=True)

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while the player is in a club."""
        return bool(view.player.clubs)

    def apply(self, game: Campus, turn: Turn) -> None:
        _require_student(game, self.name)
        club = game.clubs[self.id.id]
        club.members = list(dict.fromkeys((*club.members, self.name.key)))
        phone.drop_request(game, self.name.key, self.id.id)
        if chat := game.phone.chats.get(phone.group_key(self.id.id)):
            chat.members.setdefault(self.name.key, chat.next_number)


class ClubInviteReject(_Answer):
    """Someone turns down the player's invitation."""

    wire = Tag(late=True)

    reason: Sentence = ""

    def apply(self, game: Campus, turn: Turn) -> None:
        _require_outsider(game, self.id, self.name)
        phone.drop_request(game, self.name.key, self.id.id)
        turn.note(tr("notes.invite_refused", name=self.name.name, club=self.id.name, reason=self.reason))


class Request(Command):
    """The player has asked, and has no answer yet: `name` to be friends, to join `club`, or `name` to join `club`.

    If `name` belongs to `club` and the player has not asked to join, it is their invitation to the player.
    """

    wire = Tag(late=True)

    name: Annotated[Sentence, Field(max_length=80)] = ""
    club: Annotated[Sentence, Also("id")] = ""

    def apply(self, game: Campus, turn: Turn) -> None:
        if not self.name and not self.club:
            raise Refused(tr("refused.nobody_named"))
        name = meet(self.name, game, turn) if self.name and not is_player(self.name, game) else ""
        club = club_for(self.club, game, turn) if self.club else None
        if club is None:
            is_settled = not name or name in game.player.friends
        elif (
            name and club.id not in game.player.clubs and (name in game.clubs[club.id].members or is_adult(game, name))
        ):
            if not _ASKS_TO_JOIN.search(turn.words) and not has_asked(game, club=club.id):
                _close_requests(game, club)
                game.phone.requests.append(state.Request(name=name, club=club.id, invites_player=True, time=game.time))
                return
            # It is they whom the player has asked for a place.
            name, is_settled = "", False
        elif name:
            _require_student(game, Entry(name, name, Text.of(name)))
            is_settled = name in game.clubs[club.id].members
        else:
            is_settled = club.id in game.player.clubs
        if not is_settled and not has_asked(game, name, club.id if club else None):
            ask(game, name, club.id if club else None)


class Apply(Command):
    """Ask to join a club. If the story gives no answer in half an hour, the rules do."""

    wire = Button(narrated=True)
    told_by = ("request",)

    club: AClub

    def apply(self, game: Campus, turn: Turn) -> None:
        _require_outsider(game, self.club)
        if is_invited(game, self.club):
            JoinClub.model_construct(id=self.club).apply(game, turn)
        else:
            ask(game, club=self.club.id)


class Invite(Command):
    """Ask a student into one of the player's clubs. If the story gives no answer in half an hour, the rules do."""

    wire = Button(narrated=True)
    told_by = ("request",)

    club: AClub
    name: Someone

    def apply(self, game: Campus, turn: Turn) -> None:
        _require_member(game, self.club)
        _require_student(game, self.name)
        _require_outsider(game, self.club, self.name)
        ask(game, self.name.key, self.club.id)


class Quit(Command):
    """Leave a club."""

    told_by = ("leave_club",)

    club: AClub

    def apply(self, game: Campus, turn: Turn) -> None:
        LeaveClub.model_construct(id=self.club).apply(game, turn)


class Practise(Command):
    """An hour at a meeting, once a day: d20 + 60 in its skill, 2 activity, and 1 closeness with each member."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    club: AClub

    def apply(self, game: Campus, turn: Turn) -> None:
        _require_member(game, self.club)
        if not can_practise(game, self.club):
            raise Refused(tr("refused.no_meeting", club=self.club.name))
        walk(game, turn, self.club.room)
        practise(game, turn, self.club, 60)
        spend(game, turn, hours=1)


COMMANDS = (JoinClub, RejectClub, LeaveClub, ClubInviteAccept, ClubInviteReject, Request, Apply, Invite, Quit, Practise)
