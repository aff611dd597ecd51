"""Clubs that the story invents. Each has a room, days, a leader and a chat, as the setting's own do."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from tallytale import Named, Pick, Text, Thing, Turn, find, fold_text, mentioned
from tallytale.content import Listed
from tallytale.worlds.campus import phone, picks, schedule
from tallytale.worlds.campus.ages import is_adult
from tallytale.worlds.campus.content.rows import Ability, ClubSheet, Person
from tallytale.worlds.campus.inventions.kind import Kind, is_declared, known_as, sentences, trimmed
from tallytale.worlds.campus.inventions.places import scene_of
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus, Club
from tallytale.worlds.campus.words import tr

A_CLUB = re.compile(r"\b(?:club|society|team|band|circle|choir|orchestra)\b|[社部队会团组]$")
_FOUNDING = re.compile(r"\b(?:found|start|form|set up|register|create)\b|成立|创[办建立]|组建|建个")
_LEADS = re.compile(
    r"^(?!.*(?:\b(?:vice|deputy|former|ex|first|once|was)\b|['’]s (?:sister|brother|friend)|[副前]|首任|长的))"
    r".*(?:\b(?:president|captain|leader|leads|led by|chair)\b|[社部队会团]长)",
    re.IGNORECASE,
)
_MOST_ACTIVITY = 50


class Clubs(Kind[ClubSheet]):
    table, noun, cap = "clubs", tr("kinds.club"), 12

    def bounded(self, row: ClubSheet, game: Campus) -> ClubSheet:
        members = [key for key in dict.fromkeys(row.members) if not is_adult(game, _key_of(game, key))]
        room = game.content.classroom if row.room == game.content.home else row.room
        activity = min(row.activity, _MOST_ACTIVITY)
        return trimmed(row, members=members, room=room, days=sorted(set(row.days)), activity=activity)

    def settle(self, row: ClubSheet, game: Campus, turn: Turn) -> None:
        club, chats = game.clubs.setdefault(row.id, Club(activity=row.activity)), game.phone.chats
        listed = [key for key in (_key_of(game, each) for each in row.members) if key in game.npcs]
        club.members = list(dict.fromkeys((*listed, *club.members)))
        # The group chat may have come before the club.
        others = [each for each in picks.groups(game) if each.key not in game.content.group_chats]
        if phone.group_key(row.id) not in chats and (earlier := find(row.id, others)):
            chats[phone.group_key(row.id)] = chats.pop(earlier.key)
        if row.id in game.player.clubs:
            phone.join_group(game, row.id, row.name.to(turn.lang), club.members)

    def line(self, row: ClubSheet, view: Campus) -> Text:
        room, leader = view.content.places[row.room].name, view.clubs[row.id].leader
        return sentences(
            tr("invented.meets", days=schedule.club_times(view, row), room=room),
            tr("invented.led_by", name=picks.called(view, leader)) if leader else None,
            row.about,
        )

    def needed(self, game: Campus) -> Iterable[str]:
        return [*game.player.clubs, *(request.club for request in game.phone.requests if request.club)]

    def taken(self, game: Campus) -> Iterable[Named]:
        group = game.content.start.group
        return [*self.rows(game).values(), Thing(group.id, group.name)]

    def without(self, row: ClubSheet, gone: Listed, game: Campus) -> ClubSheet | None:
        if isinstance(gone, Person):
            return row.model_copy(update={"members": [key for key in row.members if key != gone.id]})
        return row.model_copy(update={"skill": None}) if isinstance(gone, Ability) else None

    def forgotten(self, row: ClubSheet, game: Campus) -> None:
        game.clubs.pop(row.id, None)
        game.phone.chats.pop(phone.group_key(row.id), None)

    def add(self, game: Campus, turn: Turn, name: str, leader: str = "", **details: Any) -> ClubSheet:
        """Keep a new club. It meets where the reply ends."""
        fields = {"name": name, **details}
        if "room" not in fields:
            fields["room"] = scene_of(game, turn).id
        if "skill" not in fields and (skills := mentioned(game.content.skills.values(), name)):
            fields["skill"] = skills[0].id
        row = self.keep(game, turn, fields, meant=is_declared(turn, name))
        club, is_founded = game.clubs[row.id], bool(_FOUNDING.search(fold_text(turn.words)))
        club.members = _first_members(game, turn, is_founded=is_founded)
        self.put_in_charge(game, row.id, leader or (PLAYER if is_founded else next(iter(club.members), "")))
        return row

    def put_in_charge(self, game: Campus, key: str, leader: str) -> None:
        club = game.clubs[key]
        club.led_by_player = leader == PLAYER
        if leader in game.npcs and not is_adult(game, leader):
            club.members = list(dict.fromkeys((leader, *club.members)))

    def follow_role(self, game: Campus, key: str, role: str) -> None:
        """Put someone in charge of the club that their role says they lead."""
        for clause in filter(_LEADS.search, re.split("[,;，；、]", role)):
            for club in mentioned(game.content.clubs.values(), clause)[:1]:
                self.put_in_charge(game, club.id, key)


CLUBS = Clubs()


def leader_in(game: Campus, about: str) -> str:
    """The key of the one whom a club's description calls its leader, or nothing."""
    for clause in filter(_LEADS.search, re.split("[,;.，；。、]", about)):
        named = [each.key for each in mentioned(picks.everyone(game), clause) if not is_adult(game, each.key)]
        if len(named) == 1:
            return named[0]
    return ""


def _key_of(game: Campus, cast_id: str) -> str:
    return game.cast_key(cast_id) or cast_id


def _first_members(game: Campus, turn: Turn, *, is_founded: bool) -> list[str]:
    """The pupils whom the reply makes the player's clubmates.

    If it makes none, those with whom the player founds the club, or for one that was there already the first named.
    """
    minors = [each for each in picks.npcs(game) if not is_adult(game, each.key)]
    if clubmates := [each.key for each in minors if each.key in CampusScratch.of(turn).clubmates]:
        return clubmates
    named = [each.key for each in mentioned(minors, turn.words)]
    if is_founded:
        return named
    story = fold_text(turn.prose)
    told = sorted(
        (each.key for each in mentioned(minors, story)), key=lambda key: story.find(fold_text(key)) % len(story)
    )
    return [*named, *told][:1]


def club_for(name: str, game: Campus, turn: Turn) -> ClubSheet:
    """The club that a name means, kept if it is new. Raises `Refused` for a slip."""
    club = known_as(turn, name, game.content.clubs.values(), CLUBS.noun) or CLUBS.add(game, turn, name.strip())
    CLUBS.touch(game, turn, club.id)
    return club


AnyClub = Annotated[ClubSheet, Pick(lambda game: game.content.clubs.values(), CLUBS.noun, club_for)]
