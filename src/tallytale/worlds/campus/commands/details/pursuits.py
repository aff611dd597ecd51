"""The details of a skill, a club or a job."""

import re

from tallytale import (
    Act,
    Refused,
    Turn,
    find,
)
from tallytale.worlds.campus import newcomers, phone
from tallytale.worlds.campus.ages import is_adult
from tallytale.worlds.campus.commands.details.row import Details, given, held
from tallytale.worlds.campus.content.fields import MOST_MONEY
from tallytale.worlds.campus.dates import read_days, read_hours, read_moment, read_times
from tallytale.worlds.campus.inventions.clubs import CLUBS, leader_in
from tallytale.worlds.campus.inventions.jobs import JOBS, LONGEST_SHIFT
from tallytale.worlds.campus.inventions.kind import short
from tallytale.worlds.campus.inventions.places import scene_of
from tallytale.worlds.campus.inventions.skills import SKILLS, ability_for
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.words import tr

_LONGEST_TOLD_SHIFT = 4


class OfPursuits(Details):
    """The rules for a `skill`, a `club` and a `job`."""

    def _days(self, turn: Turn) -> list[int]:
        days = read_days(f"{self.days} {self.hours}")
        if self.days and not days:
            turn.note(tr("notes.unread", name=self.name, text=self.days))
        return days

    def _first_day(self, game: Campus, turn: Turn) -> str | None:
        try:
            day = read_moment(self.begins, game.time.date())[0] if self.begins else None
        except Refused:
            turn.note(tr("notes.unread", name=self.name, text=self.begins))
            return None
        return day.isoformat() if day else None

    def _skill(self, game: Campus, turn: Turn) -> None:
        self._amend(game, turn, SKILLS, ability_for(self.name, game, turn).id, given(about=short(self.about)))

    def _club(self, game: Campus, turn: Turn) -> None:
        room, days = self._at(game, turn), self._days(turn)
        fields = given(about=short(self.about), room=room and room.id, days=days, skill=self._trains(game, turn))
        fields |= given(hours=read_hours(self.hours) or _hour_from(self.hours))
        members = [_person(game, turn, name) for name in self.members]
        leader = _person(game, turn, self.leader) if self.leader else leader_in(game, self.about)
        club = self._known(game, turn, CLUBS) if fields else find(self.name, game.content.clubs.values())
        if club is None:
            club = CLUBS.add(game, turn, self.name, **fields)
            if self.leader or members:
                game.clubs[club.id].members = []
        state, chat = game.clubs[club.id], game.phone.chats.get(phone.group_key(club.id))
        joining = (key for key in members if key in game.npcs and not is_adult(game, key))
        state.members = list(dict.fromkeys((*state.members, *joining)))
        if leader:
            CLUBS.put_in_charge(game, club.id, leader)
        if club.id in CLUBS.invented(game):
            CLUBS.settle(CLUBS.amend(game, turn, club.id, fields), game, turn)
        elif chat and not chat.left:
            phone.join_group(game, club.id, chat.group, state.members)

    def _job(self, game: Campus, turn: Turn) -> None:
        shift = self.minutes / 60 if self.minutes else Act.number(self.hours.rstrip("hours 个小时"))
        starts = None if shift and not self.minutes else self._open_hours(turn)
        days = self._days(turn)
        # Short hours such as 17-19, or those of set days, are one shift.
        longest, span = LONGEST_SHIFT if days else _LONGEST_TOLD_SHIFT, read_times(self.hours)
        times = None
        if starts and not shift and span and span[1] - span[0] <= longest * 60:
            shift, times = (
                max((span[1] - span[0]) / 60, 1),
                "-".join(f"{each // 60:02}:{each % 60:02}" for each in span),
            )
        elif starts and not shift and 0 < starts[1] - starts[0] <= longest:
            shift = starts[1] - starts[0]
        fields = given(
            about=short(self.about),
            starts=starts,
            days=days,
            begins=self._first_day(game, turn),
            hours=shift and held(turn, self.name, round(shift), 1, LONGEST_SHIFT),
            pay=None if self.price is None else min(self.price, MOST_MONEY),
            skill=self._trains(game, turn),
        )
        fields |= {"times": times} if shift or starts else {}
        if (job := self._known(game, turn, JOBS)) is None:
            JOBS.add(game, turn, self.name, scene_of(game, turn, self.at or CampusScratch.of(turn).worked_at), **fields)
        else:
            place = self._at(game, turn)
            self._amend(game, turn, JOBS, job.id, fields | given(place=place and place.id))

    def _trains(self, game: Campus, turn: Turn) -> str | None:
        skill = ability_for(self.skill, game, turn).id if self.skill else None
        return skill if skill in game.content.skills else None


def _hour_from(text: str) -> list[int] | None:
    """The hour that begins at a time such as `16:00`."""
    found = re.search(r"(?<!\d)([01]?\d|2[0-3]):\d\d", text)
    return [int(found[1]), int(found[1]) + 1] if found else None


def _person(game: Campus, turn: Turn, name: str) -> str:
    return PLAYER if newcomers.is_player(name, game) else newcomers.meet(name, game, turn)
