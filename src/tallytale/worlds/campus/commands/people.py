"""Who people are, where they go, and what they know."""

import re
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from tallytale import (
    Also,
    Flag,
    Module,
    Name,
    Number,
    Refused,
    Sentence,
    Turn,
    find,
    fold_text,
    mentioned,
)
from tallytale.worlds.campus import almanac, homes, scene, schedule, workplaces
from tallytale.worlds.campus.ages import is_pupil
from tallytale.worlds.campus.commands.fields import ForEach, OlderForm, Words
from tallytale.worlds.campus.commands.loose_fields import MaybeName
from tallytale.worlds.campus.content.fields import within
from tallytale.worlds.campus.inventions.clubs import CLUBS
from tallytale.worlds.campus.inventions.people import PEOPLE
from tallytale.worlds.campus.inventions.places import AnyPlace, destination, is_vague, place_named
from tallytale.worlds.campus.newcomers import (
    EVERYONE,
    THE_CLASS,
    THE_SCHOOL,
    SomeoneNew,
    describe,
    is_player,
    meet,
    name_pattern,
    recognise,
    record,
    rename,
)
from tallytale.worlds.campus.picks import everyone, npcs
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import AWAY, NEARBY, OWN_HOME, Campus, Errand
from tallytale.worlds.campus.timing import last_with
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_LONGEST_ROLE, _LONGEST_SECRET, _MOST_SECRETS = 120, 240, 8
# ◆ stands for the person's name.
_DOER = re.compile(r"^(?:[\w ]+ and |\w{1,4}[和与跟])?◆(?!['’]s|的)|\b(?:it was|by) ◆(?!['’]s)|◆['’]s help|是◆(?!的)")
_OVERNIGHT = re.compile(
    r"\b(?:overnight|(?:stay|sleep)\w* (?:over|the night|on the)|for the night|spare (?:bed|room))\b"
    r"|过夜|留宿|借宿|住一[晚夜]|住下|今晚[^，。]{0,6}[住睡]",
    re.IGNORECASE,
)

Hours = Annotated[Number, Field(gt=0, le=24 * 366)]


class Npcs(ForEach):
    """Record someone new, under an `id` if one is given; change a role; or say who is `here` in the scene.

    The older name for that is `isAlive`. One who `goes_to` a place stays there for `hours`, or else for that
    part of the day. They are `away`, with those words, if it is neither on the map nor in `new`.
    An animal stays where it was last sent. A secret that someone
    `learns` is in every prompt that they are in, and one that the player learns is a fact. `name` may list several,
    or be `everyone` who is there, the `class` or the `school`.
    With a `new_name` they still answer to the old. `lives_at` changes their home, and `haunt` their place by day.
    One who `stays_with` someone is where they are.
    """

    wire = Module(many=True, unlisted=("id", "here", "new_name", "lives_at", "haunt", "stays_with"))
    several = ("name",)

    name: Name
    id: Name | None = None
    role: Annotated[Words | None, Also("身份")] = None
    adult: Flag | None = None
    new_name: Annotated[MaybeName, Also("rename", "renamed", "named", "called", "nickname", "alias")] = None
    lives_at: Annotated[MaybeName, Also("home", "lives", "moves_to", "住处")] = None
    haunt: Annotated[MaybeName, Also("works_at", "workplace", "found_at")] = None
    here: Annotated[Flag | None, Also("isAlive")] = None
    goes_to: Annotated[Name | None, Also("location", "at", "is_at")] = None
    stays_with: Annotated[MaybeName, Also("with", "goes_with", "accompanies")] = None
    hours: Annotated[Hours | None, Also("duration")] = None
    learns: Annotated[Annotated[Sentence, Field(max_length=_LONGEST_SECRET)], Also("knows", "secret")] = ""

    def apply_one(self, game: Campus, turn: Turn) -> None:
        if THE_CLASS.fullmatch(self.name) or EVERYONE.fullmatch(self.name):
            if self.learns and not self.goes_to and EVERYONE.fullmatch(self.name):
                scene.gather_round(game, turn)
            for key in self._crowd(game, turn):
                learns = "" if _is_about_their_deed(game, key, self.learns) else self.learns
                own = {"name": key, "role": None, "new_name": None, "learns": learns}
                self.model_copy(update=own)._apply_to(game, turn)
        else:
            self._apply_to(game, turn)

    def _crowd(self, game: Campus, turn: Turn) -> list[str]:
        """The class or the school, or all who were there when the player last had company."""
        scratch = CampusScratch.of(turn)
        last = [name for name, end in scratch.meetings if end == scratch.meetings[-1][1]]
        there = [] if self.goes_to else [*scene.members(game), *scratch.gathered]
        if THE_SCHOOL.fullmatch(self.name):
            crowd = [key for key in game.npcs if is_pupil(game, key) or workplaces.is_staff(game, key)] + there
        elif THE_CLASS.fullmatch(self.name):
            crowd = schedule.classmates(game) + (there if scratch.gathered else [])
        else:
            crowd = there or last or [key for key in scene.members(turn.began) if key in game.npcs]
        stays = scene.members(game) if self.goes_to else []
        return [key for key in dict.fromkeys(crowd) if key not in stays and not game.is_animal(key)]

    def _apply_to(self, game: Campus, turn: Turn) -> None:
        if self.learns and is_player(self.name, game):
            self._player_learns(game, turn)
            return
        known = recognise(self.name, game, turn)
        if known is None and self.id and (owner := find(self.id, everyone(game))):
            raise Refused(tr("refused.id_taken", id=self.id, name=owner.name))
        key = known.key if known else record(game, turn, self.name)
        npc = game.npcs[key]
        PEOPLE.touch(game, turn, key)
        if self.id and npc.id not in game.content.cast and not find(self.id, everyone(game)):
            npc.id = self.id
        if self.role and len(self.role) > _LONGEST_ROLE:
            turn.note(tr("notes.role_cut", name=key, limit=_LONGEST_ROLE))
        describe(
            game, turn, key, (self.role or "")[:_LONGEST_ROLE], {True: "adult", False: "minor", None: ""}[self.adult]
        )
        if self.learns and self.learns not in npc.knows:
            npc.knows.append(self.learns)
        if len(npc.knows) > _MOST_SECRETS:
            turn.note(tr("notes.secret_forgotten", name=key, secret=npc.knows.pop(0), limit=_MOST_SECRETS))
        if self.new_name:
            rename(game, turn, key, self.name, self.new_name)
        if self.lives_at:
            rehouse(game, turn, key, self.lives_at)
        if self.haunt and (place := place_named(game, turn, self.haunt)):
            npc.haunt = place.id
        if self.role:
            CLUBS.follow_role(game, key, self.role)
        other = self.stays_with or self.goes_to or ""
        if self.stays_with and is_player(other, game):
            scene.join(game, key)
        elif (self.stays_with and not self.goes_to) or _is_only_a_person(game, other):
            CampusScratch.of(turn).keeping_company += ((key, meet(other, game, turn)),)
        else:
            self._place(game, turn, key)

    def _player_learns(self, game: Campus, turn: Turn) -> None:
        about = TRACKING.subject_of(game, self.learns)
        TRACKING.keep_fact(
            game, turn, about, tr("notes.player_knows", secret=self.learns, name=game.player.name).to(turn.lang)
        )
        if self.model_fields_set - {"name", "learns"}:
            turn.note(tr("refused.is_the_player", name=self.name))

    def _left_at(self, game: Campus, turn: Turn, key: str, place: str | None) -> datetime:
        """When an errand began: now, unless the player has slept since they were last together.

        One whom the last paragraph names is out now, whenever that was.
        """
        ending = turn.retold(game).strip().rpartition("\n")[2]
        is_news = key in {each.key for each in mentioned(npcs(game), ending)}
        if self.here or (is_news and place != homes.home_of(game, key)):
            return game.time
        sleeps, before = CampusScratch.of(turn).sleeps, turn.began.npcs.get(key)
        last = last_with(game, turn, key) or (turn.began.time if before and before.is_alive else game.time)
        return last if any(last <= start for start, _ in sleeps) else game.time

    def _place(self, game: Campus, turn: Turn, key: str) -> None:
        npc = game.npcs[key]
        place = destination(game, turn, key, self.goes_to) if self.goes_to else None
        start = self._left_at(game, turn, key, place)
        until = start + timedelta(hours=self.hours or 1)
        if self.here:
            scene.join(game, key)
        elif self.goes_to:
            npc.is_alive = npc.is_alive and place == game.player.location
        elif self.here is False and (npc.is_alive or npc.location == game.player.location):
            scene.send_off(game, turn, key)
        if place:
            CampusScratch.of(turn).sent_to += ((key, place),)
            npc.errand = Errand(place=place, until=until if self.hours else schedule.stay_ends(game, key, place, start))
            if not self.hours and _only_calls_in(game, turn, key, place, start):
                npc.errand.until = start + timedelta(hours=1)
            if npc.errand.until <= game.time and not self.hours and _could_still_be(game, key, place):
                npc.errand = Errand(place=place, until=schedule.stay_ends(game, key, place, game.time), lingers=True)
            if npc.id not in game.content.cast and place in game.content.places:
                npc.met_at = npc.met_at or place
                if game.is_animal(key) and not self.hours:
                    record(game, turn, key, workplace=place)
        elif self.goes_to or (self.hours and self.here is False):
            if not self.hours and not is_vague(self.goes_to or ""):
                until = schedule.stay_ends(game, key, AWAY, start)
            npc.errand = Errand(place=AWAY, until=until, name=self.goes_to or "")
        elif self.hours:
            place = npc.errand.place if npc.errand and npc.location == NEARBY else npc.location
            npc.errand = Errand(place=place, until=until, name=npc.errand.name if npc.errand else "")


def _is_only_a_person(game: Campus, name: str) -> bool:
    return bool(name and find(name, npcs(game)) and not find(name, game.content.places.values()))


def _is_about_their_deed(game: Campus, key: str, secret: str) -> bool:
    """Whether a secret tells what this person did, or helped to do."""
    person = next(each for each in npcs(game) if each.key == key)
    return bool(_DOER.search(re.sub(name_pattern(game, person), "◆", fold_text(secret))))


def _only_calls_in(game: Campus, turn: Turn, key: str, place: str, start: datetime) -> bool:
    """Whether someone goes by night to a home that is not theirs, with no word of sleeping there."""
    houses = {game.content.home, *(homes.home_of(game, name) for name in game.npcs)} - {OWN_HOME}
    if place not in houses or place == homes.home_of(game, key) or game.is_animal(key):
        return False
    if almanac.period(game.content, start) != "night" or workplaces.is_far(game, place):
        return False
    return not _OVERNIGHT.search(turn.retold(game))


def _could_still_be(game: Campus, key: str, place: str) -> bool:
    """Whether someone who was sent somewhere before the player slept has nothing to call them off now."""
    now, room = almanac.period(game.content, game.time), game.content.places.get(place)
    is_free = now in ("after_school", "day_off") or (now != "night" and not schedule.keeps_festivals(game, key))
    return is_free and bool(room and not room.home and within(room.hours, game.time))


def rehouse(game: Campus, turn: Turn, key: str, place: str) -> None:
    """Have someone live at the place with this name."""
    npc = game.npcs[key]
    npc.home = OWN_HOME
    found = find(place, game.content.places.values())
    npc.home = found.id if found and found.home else destination(game, turn, key, place, may_be_new=True) or OWN_HOME
    if npc.errand and not npc.is_alive and npc.errand.place != npc.home:
        npc.errand = None


class NpcMove(OlderForm):
    """Send someone somewhere for a number of hours, whatever their schedule says."""

    wire = Module(many=True)

    name: SomeoneNew
    location: AnyPlace
    duration: Hours

    def apply(self, game: Campus, turn: Turn) -> None:
        until = game.time + timedelta(hours=self.duration)
        game.npcs[self.name.key].errand = Errand(place=self.location.id, until=until)


COMMANDS = (Npcs, NpcMove)
