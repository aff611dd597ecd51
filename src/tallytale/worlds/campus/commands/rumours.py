"""Meeting a ghost story."""

from typing import Annotated

from tallytale import Button, Command, Name, Pick, Refused, Tag, Turn, find
from tallytale.worlds.campus.almanac import hours
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.commands.growth import earn
from tallytale.worlds.campus.content.fields import within
from tallytale.worlds.campus.content.rows import Event
from tallytale.worlds.campus.events.rolling import rumours, told
from tallytale.worlds.campus.state import BASE, Campus
from tallytale.worlds.campus.words import tr


def is_at_hand(game: Campus, rumour: Event) -> bool:
    return rumour.encounter is not None and rumour.place == game.player.location and within(rumour.hours, game.time)


class EventInvolved(Command):
    """The player has met a ghost story, for 40 experience. It is then no rumour, and meeting it again does nothing."""

    wire = Tag(explained=True)

    id: Name

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while there is a rumour."""
        return bool(rumours(view))

    def apply(self, game: Campus, turn: Turn) -> None:
        events = game.events
        if rumour := find(self.id, rumours(game)):
            events.met[rumour.id] = events.active.pop(rumour.id)
            earn(game, turn, BASE, game.content.tuning.rumour_level_exp)
        elif not find(self.id, [told(game, *each) for each in events.met.items()]):
            raise Refused(tr("refused.no_rumour", id=self.id))


class Investigate(Command):
    """Follow up a rumour at its place and hour, for 40 experience. The rules tell what the player finds."""

    wire = Button(narrated=True)
    told_by = ("event_involved",)

    rumour: Annotated[Event, Pick(rumours, tr("kinds.rumour"))]

    def apply(self, game: Campus, turn: Turn) -> None:
        rumour = self.rumour
        if rumour.encounter is None or rumour.place is None:
            raise Refused(tr("refused.in_the_story"))
        if not is_at_hand(game, rumour):
            place = game.content.places[rumour.place]
            raise Refused(tr("refused.not_now", place=place.name, hours=hours(rumour.hours)))
        EventInvolved(id=rumour.id).apply(game, turn)
        turn.tell(rumour.encounter)
        spend(game, turn, minutes=game.content.tuning.rumour_minutes)


COMMANDS = (EventInvolved, Investigate)
