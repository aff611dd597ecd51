"""Every way in which the campus state can change, one file for each subject."""

from tallytale.worlds.campus.commands import (
    chats,
    clock,
    clubs,
    feed,
    friends,
    growth,
    items,
    people,
    plans,
    rumours,
    school,
    travel,
    values,
)

# A block's modules apply in this order: time passes first, and people are recorded before they are named.
_SUBJECTS = (clock, travel, people, growth, values, items, chats, friends, feed, plans, clubs, rumours, school)
COMMANDS = tuple(command for subject in _SUBJECTS for command in subject.COMMANDS)
