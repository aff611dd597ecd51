"""A world with an alarm and an ending: a pit that falls in at three feet."""

from tallytale import Command, State, World
from tallytale.panels import Alarm, Ending, Facts, Row


class Depth(State):
    feet: int = 0


class Dig(Command):
    feet: int = 1

    def apply(self, game, turn):
        game.feet += self.feet


class Pit(World[Depth]):
    id = "pit"
    state = Depth
    commands = (Dig,)

    def begin(self, turn):
        return Depth()

    def panels(self, view):
        yield Facts(title="Pit", tab="Pit", rows=[Row(label="Feet", value=view.feet)], actions=[Dig.button()])
        if view.feet == 2:
            yield Alarm(title="Danger", rows=[Row(label="The walls are slipping", actions=[Dig.button(feet=-2)])])
        elif view.feet > 2:
            yield Ending(title="Buried", cause="The pit fell in.")
