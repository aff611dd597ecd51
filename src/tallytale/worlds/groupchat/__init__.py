"""Several AI friends in one room, who speak only when spoken to."""

from tallytale.worlds.groupchat.world import GroupChat

WORLD = GroupChat()
