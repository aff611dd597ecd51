"""The new-game options, and the first morning. It needs no model."""

from datetime import date, datetime, time, timedelta
from typing import Annotated

from pydantic import Field

from tallytale import Character, Setup, Turn
from tallytale.content import SettingId
from tallytale.worlds.campus import almanac, cards, phone
from tallytale.worlds.campus.content.fields import Strength
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.content.tables import CampusContent, day_in_a_leap_year
from tallytale.worlds.campus.state import OWN_HOME, Campus, Club, Npc, Player
from tallytale.worlds.campus.weather import weather_on

_FIRST_POSTS, _MOST_CLASSMATES = 3, 12


class Student(Setup):
    setting: SettingId = ""
    name: Annotated[str, Field(max_length=40)] = ""
    strength: Strength = "bookish"
    about: Annotated[str, Field(max_length=600)] = ""
    classmates: Annotated[list[Character], Field(max_length=_MOST_CLASSMATES)] = []


def first_morning(turn: Turn) -> Campus:
    player = _player(turn)
    game = Campus.of(
        turn.content, inventions=cards.inventions(turn, player.name), time=_first_bell(turn.content), player=player
    )
    content, start = game.content, game.content.start
    names = {key: each.name.to(turn.lang) for key, each in content.cast.items()}
    game.npcs = {name: Npc(id=key, location=OWN_HOME) for key, name in names.items()}
    game.world_state.weather = start.weather or weather_on(game, game.time.date(), turn)
    for key, club in content.clubs.items():
        game.clubs[key] = Club(activity=club.activity, members=[names[each] for each in dict.fromkeys(club.members)])
    members = [names[key] for key in _in_the_class_chat(content)]
    chat = phone.join_group(game, start.group.id, start.group.name.to(turn.lang), members)
    for message in start.group.messages:
        phone.send(chat, names[message.sender], message.text.to(turn.lang), phone.evening_before(game.time))
    for _ in range(_FIRST_POSTS):
        phone.post_idly(game, turn, surely=True)
    turn.tell(start.opening.format(name=player.name, money=content.currency.written(player.money)))
    return game


def _player(turn: Turn) -> Player:
    student: Student = turn.setup
    content: CampusContent = turn.content
    start, bonus = (
        content.start,
        {key: row.strengths.get(student.strength, 0) for key, row in content.abilities.items()},
    )
    return Player(
        name=student.name or start.default_name.to(turn.lang),
        location=start.place or content.classroom,
        money=content.currency.meals(content.tuning.pocket_money) if start.money is None else total(start.money),
        current_goal=start.goal.to(turn.lang),
        attributes={key: min(start.attribute + bonus[key], 100) for key in content.attributes},
        subjects={key: min(start.subject + bonus[key], 100) for key in content.subjects},
        skills={key: bonus[key] for key in content.skills},
    )


def _first_bell(content: CampusContent) -> datetime:
    """The start's time if it is on a school day, or else the next first bell."""
    written, bell = content.start.time, time(content.calendar.bells.lessons)
    first = date.fromisoformat(written[:10]) if written else day_in_a_leap_year(content.calendar.terms[0].first)
    year = (first + timedelta(days=ahead) for ahead in range(366))
    day = next((each for each in year if almanac.is_school_day(content, each)), first)
    clock = time.fromisoformat(written[11:]) if written and "T" in written else bell
    # A time shortly before the bell is a school morning's too.
    return datetime.combine(day, clock if day == first or 0 < bell.hour - clock.hour <= 1 else bell)


def _in_the_class_chat(content: CampusContent) -> list[str]:
    """Its members, or else the pupils of the player's class; whoever writes in it; and the cards that were brought."""
    group, own = content.start.group, content.base.cast
    in_class = [
        key
        for key, each in own.items()
        if not (each.adult or each.outsider or each.animal) and not each.haunts.get("lessons")
    ]
    brought = [key for key in content.cast if key not in own]
    return [*(group.members or in_class), *(message.sender for message in group.messages), *brought]
