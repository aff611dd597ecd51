"""Every way in which the campus state can change, one file for each subject."""

from tallytale.worlds.campus.commands import clock, growth, items, people, travel, values

# A block's modules apply in this order: time passes first, and people are recorded before they are named.
COMMANDS = (*clock.COMMANDS, *travel.COMMANDS, *people.COMMANDS, *growth.COMMANDS, *values.COMMANDS, *items.COMMANDS)
