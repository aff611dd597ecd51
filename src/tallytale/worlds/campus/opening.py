"""The first morning. It needs no model."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from tallytale import Setup, Text, Turn
from tallytale.worlds.campus import phone
from tallytale.worlds.campus.data import CAST, CLUBS, START, tr
from tallytale.worlds.campus.state import ATTRIBUTES, SKILLS, SUBJECTS, Campus, Club, Npc, Player

_FIRST_POSTS = 3


class Student(Setup):
    name: Annotated[str, Field(max_length=40)] = ""
    strength: Literal["bookish", "sporty", "sociable", "artistic"] = "bookish"
    about: Annotated[str, Field(max_length=600)] = ""


def first_morning(turn: Turn) -> Campus:
    student: Student = turn.setup
    bonus, names = START["strengths"][student.strength], {key: each.name.to(turn.lang) for key, each in CAST.items()}
    player = Player(
        name=student.name or tr("default_name").to(turn.lang),
        location=START["place"],
        money=START["money"],
        current_goal=tr("first_goal").to(turn.lang),
        attributes={key: START["attribute"] + bonus["attributes"].get(key, 0) for key in ATTRIBUTES},
        subjects={key: START["subject"] + bonus.get("subjects", {}).get(key, 0) for key in SUBJECTS},
        skills=dict.fromkeys(SKILLS, 0),
    )
    game = Campus(
        time=datetime.fromisoformat(START["time"]),
        player=player,
        npcs={name: Npc(id=key) for key, name in names.items()},
        clubs={
            key: Club(activity=club.activity, members=[names[each] for each in club.members])
            for key, club in CLUBS.items()
        },
    )
    group = START["group"]
    chat = phone.join_group(
        game, group["id"], Text(**group["name"]).to(turn.lang), [names[key] for key in group["members"]]
    )
    for sender, text in group["messages"]:
        phone.send(chat, names[sender], Text(**text).to(turn.lang), phone.evening_before(game.time))
    for _ in range(_FIRST_POSTS):
        phone.post_idly(game, turn, surely=True)
    turn.tell(tr("prompts.opening", name=player.name))
    return game
