"""Where the plot stands, and what was wrong with the story."""

from typing import Literal

from tallytale import Command, Flag, Module, Number, Text, Turn
from tallytale.worlds.novel.books.fields import Line, Words, bounded
from tallytale.worlds.novel.cast import tells
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.guard.judge import judge
from tallytale.worlds.novel.scratch import Conflict, NovelScratch
from tallytale.worlds.novel.snapshot import Thread
from tallytale.worlds.novel.state import Departure, Novel

_MOST_PROSPECTS, _MOST_RIPPLES, _MOST_FINDINGS, _LARGEST_SHOCK = 4, 3, 6, 10


def _note_excess(turn: Turn, what: Text, listed: int, most: int) -> None:
    if listed > most:
        turn.note(tr("notes.too_many", what=what, most=most, count=listed - most))


class Threads(Command):
    """A thread of the plot was opened or advanced, or is `closed`. So is something that the book announced."""

    wire = Module(many=True)

    name: Words
    closed: Flag = False

    def apply(self, game: Novel, turn: Turn) -> None:
        threads = game.plot.threads
        name = self.name if self.name in threads else next((key for key in threads if tells(key, self.name)), self.name)
        announced = [each for each in game.plot.coming if tells(each, self.name) and tells(self.name, each)]
        if self.closed:
            game.plot.coming = [each for each in game.plot.coming if each not in announced]
            game.plot.past += announced
        if announced and name not in threads:
            return
        thread = threads.setdefault(name, Thread())
        thread.touched, thread.closed = game.turn + 1, self.closed


class Prospects(Command):
    """All the threats and chances that the player's character now knows of."""

    wire = Module(value="lines")

    lines: list[Line]

    def apply(self, game: Novel, turn: Turn) -> None:
        # They may be shown in the reply's second part, so they pass the guard too.
        lines = list(filter(None, self.lines))
        cut = [each for each in lines if game.guard != "off" and judge(each)]
        turn.notes += [tr("notes.prospect_dropped", text=each) for each in cut]
        _note_excess(turn, tr("card.prospects"), len(lines) - len(cut), _MOST_PROSPECTS)
        NovelScratch.of(turn).foresaw = True
        game.prospects = [each for each in lines if each not in cut][:_MOST_PROSPECTS]


class Departures(Command):
    """The story left the book's course, or the likeliest one. From then on that is what happened."""

    wire = Module(many=True)

    what: Words
    ripples: list[Line] = []

    def apply(self, game: Novel, turn: Turn) -> None:
        if (earlier := next((each for each in game.departures if tells(each.what, self.what)), None)) is None:
            game.departures.append(earlier := Departure(turn=game.turn + 1, what=self.what))
        ripples = list(dict.fromkeys((*earlier.ripples, *self.ripples)))
        _note_excess(turn, tr("notes.ripples"), len(ripples), _MOST_RIPPLES)
        earlier.ripples = ripples[-_MOST_RIPPLES:]


class Outcome(Command):
    """The turn in a line, and what governs the world's next event. `shock` jolts the atmosphere."""

    wire = Module()

    result: Line = ""
    consequence: Flag = False
    conflict: Conflict = "none"
    shock: Number = 0
    event: Literal["woven", "left_out"] = "woven"

    def apply(self, game: Novel, turn: Turn) -> None:
        scratch = NovelScratch.of(turn)
        scratch.result, scratch.consequence, scratch.conflict = self.result, self.consequence, self.conflict
        scratch.shock = bounded(turn, tr("notes.shock"), self.shock, -_LARGEST_SHOCK, _LARGEST_SHOCK)
        scratch.event_left_out = self.event == "left_out"


class Findings(Command):
    """Something in the story that breaks the setting, someone's voice, the timeline, or the event's fit."""

    wire = Module(many=True)

    check: Literal["setting", "voice", "timeline", "moods", "event"]
    text: Words

    def apply(self, game: Novel, turn: Turn) -> None:
        scratch = NovelScratch.of(turn)
        _note_excess(turn, tr("commands.findings.label"), len(scratch.findings) + 1, _MOST_FINDINGS)
        scratch.findings = (*scratch.findings, (self.check, self.text))[:_MOST_FINDINGS]


COMMANDS = (Threads, Prospects, Departures, Outcome, Findings)
