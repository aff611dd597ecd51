"""The first morning. It needs no model."""

from typing import Annotated, Literal

from pydantic import Field

from tallytale import Setup, Turn
from tallytale.worlds.campus import phone
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.state import Campus, Club, Npc, Player, Town
from tallytale.worlds.campus.tables import CampusContent

_FIRST_POSTS = 3


class Student(Setup):
    name: Annotated[str, Field(max_length=40)] = ""
    strength: Literal["bookish", "sporty", "sociable", "artistic"] = "bookish"
    about: Annotated[str, Field(max_length=600)] = ""


def first_morning(turn: Turn) -> Campus:
    student: Student = turn.setup
    content: CampusContent = turn.content
    start, abilities = content.start, content.abilities
    bonus = start.strengths[student.strength]
    names = {key: each.name.to(turn.lang) for key, each in content.cast.items()}
    player = Player(
        name=student.name or tr("default_name").to(turn.lang),
        location=start.place,
        money=start.money,
        current_goal=tr("first_goal").to(turn.lang),
        attributes={key: start.attribute + bonus.attributes.get(key, 0) for key in abilities.attributes},
        subjects={key: start.subject + bonus.subjects.get(key, 0) for key in abilities.subjects},
        skills=dict.fromkeys(abilities.skills, 0),
    )
    game = Campus.of(
        content,
        time=start.time,
        player=player,
        npcs={name: Npc(id=key) for key, name in names.items()},
        world_state=Town(weather=start.weather),
        clubs={
            key: Club(activity=club.activity, members=[names[each] for each in club.members])
            for key, club in content.clubs.items()
        },
    )
    group = start.group
    chat = phone.join_group(game, group.id, group.name.to(turn.lang), [names[key] for key in group.members])
    for sender, text in group.messages:
        phone.send(chat, names[sender], text.to(turn.lang), phone.evening_before(game.time))
    for _ in range(_FIRST_POSTS):
        phone.post_idly(game, turn, surely=True)
    turn.tell(tr("prompts.opening", name=player.name))
    return game
