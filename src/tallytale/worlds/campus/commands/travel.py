"""Moving about the map."""

from tallytale import Button, Command, Module, Refused, Text, Turn
from tallytale.worlds.campus import scene
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.commands.fields import OlderForm
from tallytale.worlds.campus.inventions.places import AnyPlace
from tallytale.worlds.campus.picks import OnTheMap
from tallytale.worlds.campus.state import Campus, Npc
from tallytale.worlds.campus.words import tr


class Location(OlderForm):
    """The story has taken the player somewhere, with those whom the player's words bring along."""

    wire = Module(value="place")

    place: AnyPlace

    def apply(self, game: Campus, turn: Turn) -> None:
        # A place that is restated comes after the people whom its reply has put there.
        before = turn.began.npcs
        joined = [name for name, npc in game.npcs.items() if npc.is_alive and not before.get(name, Npc()).is_alive]
        for name in joined:
            game.npcs[name].met_at = before.get(name, Npc()).met_at
        scene.move(game, self.place.id, [*joined, *scene.brought_along(game, turn)])


class Go(Command):
    """Walk somewhere, leaving the scene behind."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    place: OnTheMap

    def said(self) -> Text:
        form = "said" if self.place.article else "said_bare"
        if self.place.home:
            form = "said_home"
        return tr(f"commands.go.{form}", place=self.place.name)

    def apply(self, game: Campus, turn: Turn) -> None:
        if self.place.id == game.player.location:
            raise Refused(tr("refused.already_here", place=self.place.name))
        walk(game, turn, self.place.id)


def walk(game: Campus, turn: Turn, place: str) -> None:
    minutes = game.content.walks_from(game.player.location)[place]
    scene.move(game, place, scene.brought_along(game, turn))
    spend(game, turn, minutes=minutes)


COMMANDS = (Location, Go)
