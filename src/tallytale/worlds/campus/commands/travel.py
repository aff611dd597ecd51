"""Moving about the map."""

from tallytale import Button, Command, Module, Refused, Text, Turn
from tallytale.worlds.campus import schedule
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.picks import OnTheMap
from tallytale.worlds.campus.state import Campus


class Location(Command):
    """The story has taken the player somewhere, along with whoever is in the scene."""

    wire = Module(value="place")

    place: OnTheMap

    def apply(self, game: Campus, turn: Turn) -> None:
        game.player.location = self.place.id


class Go(Command):
    """Walk somewhere, leaving the scene behind."""

    wire = Button(narrated=True)

    place: OnTheMap

    def said(self) -> Text:
        form = "said" if self.place.article else "said_bare"
        if self.place.id == "home":
            form = "said_home"
        return tr(f"commands.go.{form}", place=self.place.name)

    def apply(self, game: Campus, turn: Turn) -> None:
        if self.place.id == game.player.location:
            raise Refused(tr("refused.already_here", place=self.place.name))
        walk(game, turn, self.place.id)


def walk(game: Campus, turn: Turn, place: str) -> None:
    minutes = game.content.walks_from(game.player.location)[place]
    game.player.location = place
    schedule.leave_scene(game)
    spend(game, turn, minutes=minutes)


COMMANDS = (Location, Go)
