"""Where everyone is. Being in the scene beats an errand, which beats a festival, which beats the schedule."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta

from tallytale import Text, Turn
from tallytale.worlds.campus import almanac
from tallytale.worlds.campus.ages import is_pupil
from tallytale.worlds.campus.content.fields import Period, within
from tallytale.worlds.campus.content.rows import ClubSheet, Person
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.homes import home_of, own_home
from tallytale.worlds.campus.state import AT_SCHOOL, AWAY, EXAMS, NEARBY, OWN_HOME, PLAYER, Campus, Errand
from tallytale.worlds.campus.words import tr
from tallytale.worlds.campus.workplaces import FAR, is_far, is_staff, post_of

FIXED = ("night", "lessons")
"""The parts of the day in which nobody's mood moves them."""

_HOUR, _LONGEST_STAY = timedelta(hours=1), 36
_A_STROLL, _LONGEST_TRIP = 15, 4 * 24
_CLASSMATE = re.compile(r"classmate|deskmate|同班|同桌", re.IGNORECASE)
_WET = re.compile(r"rain|storm|snow|drizzle|shower|雨|雪", re.IGNORECASE)


def settle(game: Campus, turn: Turn) -> None:
    """End the moods and errands whose time is up, and put everyone in their place."""
    festival, hour = almanac.festival(game.content, game.time), (game.time.date().isoformat(), game.time.hour)
    for name, npc in game.npcs.items():
        if npc.mood_until and npc.mood_until <= game.time:
            npc.mood, npc.mood_reason, npc.mood_until = "neutral", "", None
        origin, since = (npc.location, turn.began.time) if turn.began else (AWAY, game.time)
        if npc.errand and npc.errand.until <= game.time:
            origin, since, npc.errand = npc.errand.place, npc.errand.until, None
        if npc.errand and npc.errand.place != game.player.location:
            npc.errand.unseen = False
        if npc.is_alive:
            npc.location = game.player.location
        elif npc.errand and npc.errand.unseen:
            npc.location = NEARBY
        elif npc.errand:
            npc.location = own_home(game, name) if npc.errand.place == OWN_HOME else npc.errand.place
        elif festival and festival.place and keeps_festivals(game, name):
            npc.location = festival.place
        else:
            _travel(game, name, origin, turn.dice.draw(whereabouts(game, name), npc.id, *hour), since)


def _travel(game: Campus, name: str, origin: str, goal: str, since: datetime) -> None:
    """Put someone at their goal, or on the way if they cannot have got there. Nobody sets out late for a lesson."""
    npc, content = game.npcs[name], game.content
    walk = content.walks_from(origin).get(goal, 0) if origin in content.places else 0
    arrival = since + timedelta(minutes=walk)
    npc.location = goal
    if walk > _A_STROLL and arrival > game.time and (walk >= FAR or not _is_due_at_school(game, name, game.time)):
        npc.location, npc.errand = AWAY, Errand(place=AWAY, until=arrival, lingers=True)


def _is_due_at_school(game: Campus, name: str, time: datetime) -> bool:
    return keeps_festivals(game, name) and almanac.period(game.content, time) == "lessons"


def lingers_until(game: Campus, name: str) -> datetime:
    """When the day's routine takes back someone whom the story leaves at the player's place."""
    place, next_hour = game.player.location, game.time.replace(minute=0) + _HOUR
    has_no_routine = game.npcs[name].id not in game.content.cast and post_of(game, name) == game.content.home
    if is_far(game, place) or (has_no_routine and game.content.places[place].town and place != game.content.home):
        return stay_ends(game, name, place, game.time)
    is_free = almanac.period(game.content, next_hour) == almanac.period(game.content, game.time) != "lessons"
    is_open = within(game.content.places[place].hours, next_hour)
    return next_hour + _HOUR if is_free and is_open and next_hour - game.time < _HOUR / 2 else next_hour


def _trip_ends(game: Campus, name: str, place: str, start: datetime) -> datetime:
    """When someone sets out from a far place: in time for the next school day, or else the next morning."""
    content = game.content
    walk = timedelta(minutes=content.walks_from(content.classroom)[place])
    hours = [start.replace(minute=0) + _HOUR * ahead for ahead in range(2, _LONGEST_TRIP)]
    mornings = [
        hour for hour in hours if almanac.period(content, hour - _HOUR) == "night" != almanac.period(content, hour)
    ]
    bells = [hour - walk for hour in mornings if _is_due_at_school(game, name, hour)]
    return max(next(iter((*bells, *mornings)), start), start + _HOUR)


def stay_ends(game: Campus, name: str, place: str, start: datetime) -> datetime:
    """When the day's routine takes back someone whom the story sends to a place for no stated time.

    That is when the part of the day changes or the place shuts, and after an hour at least. One who goes home stays
    until morning, as an animal does anywhere, and one who slips out of a lesson is back for the next.
    """
    content, soonest = game.content, start + _HOUR
    now, room = almanac.period(content, start), content.places.get(place)
    if is_far(game, place):
        return _trip_ends(game, name, place, start)
    hours = [start.replace(minute=0) + _HOUR * ahead for ahead in range(1, _LONGEST_STAY)]
    if game.is_animal(name) or place in (OWN_HOME, home_of(game, name)):
        nights = [hour for hour in hours if almanac.period(content, hour - _HOUR) == "night"]
        return max(next((hour for hour in nights if almanac.period(content, hour) != "night"), soonest), soonest)
    if now == "lessons" and room and not room.town:
        return soonest
    ends = (hour for hour in hours if almanac.period(content, hour) != now or (room and not within(room.hours, hour)))
    return max(next(ends, soonest), soonest)


def keeps_festivals(game: Campus, name: str) -> bool:
    """Whether a festival draws someone, as it does pupils and teachers. Others have their own day."""
    known = game.content.cast.get(game.npcs[name].id)
    return is_pupil(game, name) or bool(known and known.teaches)


def classmates(game: Campus) -> list[str]:
    """Those who have their lessons with the player."""
    apart = [name for name in game.npcs if (known := game.person(name)) and known.haunts.get("lessons")]
    return [name for name in game.npcs if name not in apart and _is_in_the_class(game, name)]


def here(game: Campus) -> list[str]:
    """The names of those with the player. At home, that is only those in the scene."""
    place, home = game.player.location, game.content.home
    return [name for name, npc in game.npcs.items() if npc.is_alive or (npc.location == place and place != home)]


def club_days(game: Campus, club: ClubSheet) -> list[int]:
    """The days on which a club meets. One of the story's has none until it is given some."""
    return club.days or ([1, 3] if club.id in game.content.base.clubs else [])


def club_times(game: Campus, club: ClubSheet) -> Text:
    days = almanac.weekdays(club_days(game, club)) if club_days(game, club) else tr("invented.no_days")
    if club.hours:
        return Text.join((days, almanac.hours(club.hours)), " ")
    return tr("invented.after_school", days=days) if club_days(game, club) else days


def meets(game: Campus, club: ClubSheet, *, any_day: bool = False) -> bool:
    now = almanac.period(game.content, game.time)
    is_time = now != "lessons" and within(club.hours, game.time) if club.hours else now == "after_school"
    is_its_day = any_day or game.time.weekday() in club_days(game, club)
    return is_time and is_its_day and not almanac.festival(game.content, game.time)


def whereabouts(game: Campus, name: str) -> dict[str, float]:
    """The places where someone's schedule may take them at this hour, each with its weight."""
    weights, homes, known = _on_the_map(game, name), {game.content.home}, game.person(name)
    if known and game.npcs[name].home:
        # Where the setting has them sleep is the home that they have left.
        homes.update(known.haunts.get("night", ()))
    if homes.isdisjoint(weights):
        return weights
    indoors = _off_duty(game, name)
    return {indoors if place in homes else place: weight for place, weight in weights.items()}


def _off_duty(game: Campus, name: str) -> str:
    """Where someone is whom no place on the map draws. Of one who has only been spoken of, that is not known."""
    npc, home, now = game.npcs[name], home_of(game, name), almanac.period(game.content, game.time)
    if is_staff(game, name):
        return AT_SCHOOL if now in ("lessons", "lunch") else home
    if npc.id in game.content.cast or home != OWN_HOME or post_of(game, name) != game.content.home:
        return home
    return home if npc.met_at and (now == "night" or npc.met_at == game.content.home) else AWAY


def is_registration(game: Campus) -> bool:
    """Whether the first bell goes in ten minutes, or in thirty if the player is already in the classroom."""
    content = game.content
    ahead = _HOUR / 2 if game.player.location == content.classroom else _HOUR / 6
    return almanac.period(content, game.time) == "night" and almanac.period(content, game.time + ahead) == "lessons"


def _on_the_map(game: Campus, name: str) -> dict[str, float]:
    """As `whereabouts`, with the player's home standing for everyone's, as it does in a setting."""
    npc, time, content = game.npcs[name], game.time, game.content
    known, places, schedule = game.person(name), content.places, content.schedule
    now = almanac.period(content, time)
    if known and known.teaches and almanac.lesson(content, time) in (known.teaches, EXAMS):
        return {almanac.lesson_room(content, time): 1}
    if post := post_of(game, name):
        is_there = game.is_animal(name) or (now != "night" and within(places[post].hours, time))
        if known and known.hours:
            is_there = within(known.hours, time)
        return {post if is_there else content.home: 1}
    if now == "night" and is_registration(game) and name in classmates(game):
        return {content.classroom: 1}
    haunts = _haunts(content, known, now)
    if npc.haunt in places and now in ("after_school", "day_off"):
        haunts = {npc.haunt: 1}
    weights = {place: weight for place, weight in haunts.items() if within(places[place].hours, time)}
    if now in FIXED:
        in_class = bool(known and known.teaches) or _is_in_the_class(game, name)
        return weights or {almanac.lesson_room(content, time) if in_class and now == "lessons" else content.home: 1}
    for club in content.clubs.values():
        if name in game.clubs[club.id].members and meets(game, club):
            weights[club.room] = weights.get(club.room, 0) + schedule.club_pull
    drawn_to = set(schedule.moods.get(npc.mood, ()))
    if drawn_to and not any(drawn_to.intersection(places[place].kinds) for place in weights):
        # A mood takes nobody out of school at lunch, or into it on a day off.
        near = (place for place in content.base.places.values() if place.town != (now in ("lunch", "after_school")))
        refuge = next((each for each in near if drawn_to.intersection(each.kinds) and within(each.hours, time)), None)
        weights |= {refuge.id: 1} if refuge else {}
    for place in weights:
        if drawn_to.intersection(places[place].kinds):
            weights[place] *= schedule.mood_pull
        if "outdoors" in places[place].kinds and _WET.search(game.world_state.weather):
            weights[place] *= schedule.rain_outdoors
    return weights or {content.classroom if now == "lunch" and is_pupil(game, name) else content.home: 1}


def _is_in_the_class(game: Campus, name: str) -> bool:
    """Whether a pupil has lessons with the player. One whom the story invented does only if it says so."""
    npc = game.npcs[name]
    if npc.id in game.content.cast:
        return is_pupil(game, name)
    ties = (*game.bond(name, PLAYER).groups, *game.bond(PLAYER, name).groups)
    return is_pupil(game, name) and ("classmate" in ties or bool(_CLASSMATE.search(npc.role)))


def _haunts(content: CampusContent, known: Person | None, now: Period) -> Mapping[str, float]:
    if known and (own := known.haunts.get(now)):
        return own
    if known and known.workplace and now != "night" and (known.adult or now != "lessons"):
        return {known.workplace: 1}
    return content.usual_haunts[now]
