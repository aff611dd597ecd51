"""Every way in which the campus state can change, one file for each subject."""

from tallytale.worlds.campus.commands import (
    chats,
    clock,
    clubs,
    feed,
    feelings,
    friends,
    growth,
    items,
    marks,
    people,
    plans,
    presence,
    rumours,
    school,
    steps,
    travel,
    values,
)
from tallytale.worlds.campus.commands.dealings import command as dealings
from tallytale.worlds.campus.commands.details import command as details

# A block's modules apply in this order: what is new is described first, then time passes, people are recorded before
# they are named, and prices are paid before a `delta` that may sum them up.
_SUBJECTS = (
    *(details, steps, clock, travel, presence, people, feelings, dealings, growth, values, items),
    *(chats, friends, feed, plans, clubs, rumours, school, marks),
)
COMMANDS = tuple(command for subject in _SUBJECTS for command in subject.COMMANDS)
