"""Everything about a game of campus that can change. On the wire, keys are in camel case."""

from tallytale.worlds.campus.state.fields import (
    AT_SCHOOL,
    AWAY,
    AXES,
    BASE,
    EXAMS,
    NEARBY,
    OFF_THE_MAP,
    OWN_HOME,
    PLAYER,
    Group,
    made_id,
)
from tallytale.worlds.campus.state.game import Campus, Happening, Parcel, Plan, Town
from tallytale.worlds.campus.state.people import Bond, Club, Errand, Moment, Npc
from tallytale.worlds.campus.state.phone import Chat, Comment, Message, Post, Request
from tallytale.worlds.campus.state.player import Mark, Player, Results, Stack

__all__ = [
    "AT_SCHOOL",
    "AWAY",
    "AXES",
    "BASE",
    "EXAMS",
    "NEARBY",
    "OFF_THE_MAP",
    "OWN_HOME",
    "PLAYER",
    "Bond",
    "Campus",
    "Chat",
    "Club",
    "Comment",
    "Errand",
    "Group",
    "Happening",
    "Mark",
    "Message",
    "Moment",
    "Npc",
    "Parcel",
    "Plan",
    "Player",
    "Post",
    "Request",
    "Results",
    "Stack",
    "Town",
    "made_id",
]
