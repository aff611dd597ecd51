"""The rules' answers to requests that the story has left open, so that none waits on a narrator."""

from datetime import timedelta

from tallytale import Command, Turn
from tallytale.worlds.campus import phone, picks
from tallytale.worlds.campus.commands.clubs import ClubInviteAccept, ClubInviteReject, JoinClub, RejectClub
from tallytale.worlds.campus.commands.friends import AddFriend, RejectFriend
from tallytale.worlds.campus.state import PLAYER, Campus, Request

_INVITATION_LASTS = timedelta(days=14)


def answer_requests(game: Campus, turn: Turn) -> None:
    patience = timedelta(minutes=game.content.tuning.patience_minutes)
    for request in [each for each in game.phone.requests if game.time - each.time >= patience]:
        if request.invites_player:
            if game.time - request.time >= _INVITATION_LASTS:
                phone.drop_request(game, request.name, request.club)
            continue
        phone.drop_request(game, request.name, request.club)
        if answer := _answer(game, request):
            answer.apply(game, turn)
        if isinstance(answer, AddFriend):
            _greet(game, turn, request.name)


def _greet(game: Campus, turn: Turn, name: str) -> None:
    """A new friend's stock first text, unless the story has had its own say about them."""
    npc, chat = game.npcs[name], phone.direct(game, name)
    hello = game.content.cast[npc.id].hello.to(turn.lang) if npc.id in game.content.cast else ""
    if hello and not npc.in_story and not chat.messages:
        phone.send(chat, name, hello, game.time)


def _answer(game: Campus, request: Request) -> Command | None:
    """The command that answers a request, or None if a correction has overtaken it."""
    person = next((each for each in picks.npcs(game) if each.key == request.name), None)
    if request.club is None:
        if person is None or person.key in game.player.friends:
            return None
        return AddFriend(name=person.key) if _is_willing(game, person.key) else RejectFriend(name=person.key)
    club, members = game.content.clubs[request.club], game.clubs[request.club].members
    if not request.name and club.id not in game.player.clubs:
        welcome = all(_is_willing(game, leader) for leader in members[:1])
        return JoinClub.model_construct(id=club) if welcome else RejectClub.model_construct(id=club)
    if person is None or person.key in members:
        return None
    close = game.bond(person.key, PLAYER).intimacy >= game.content.tuning.joins_club_from
    accepts = close and _is_willing(game, person.key)
    return (ClubInviteAccept if accepts else ClubInviteReject).model_construct(id=club, name=person)


def _is_willing(game: Campus, name: str) -> bool:
    bond = game.bond(name, PLAYER)
    return bond.intimacy + bond.trust >= bond.hostility
