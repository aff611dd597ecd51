"""What the bookkeeper reports of a turn."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tallytale import Command, Flag, Module, Name, Number, Proposal, Refused, Report, Sentence, Turn, Whole, find
from tallytale.worlds.novel.cast import Entry, Someone, entries, tells
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.guard.judge import judge
from tallytale.worlds.novel.guard.proofreader import Strictness
from tallytale.worlds.novel.moves import leads_to
from tallytale.worlds.novel.scratch import Conflict, NovelScratch
from tallytale.worlds.novel.snapshot import Bond, Person, Place, Stance, Thread
from tallytale.worlds.novel.stances import stance_called
from tallytale.worlds.novel.state import DAY, Departure, Novel

Line = Annotated[
    Sentence, BeforeValidator(lambda given: " ".join(given.split())[:200] if isinstance(given, str) else given)
]
_LARGEST = TUNING["mood"]["largest_change"]


class People(Command):
    """Someone new, or a change in whether someone lives, where they are or what they are after."""

    wire = Module(many=True)

    name: Name
    role: Line = ""
    alive: Flag | None = None
    place: Line = ""
    goal: Line = ""

    def apply(self, game: Novel, turn: Turn) -> None:
        name = known.id if (known := find(self.name, entries(game.people))) else self.name
        if name not in game.people and self.alive is not False and self.place == game.place:
            NovelScratch.of(turn).arrived += (name,)
            game.present = [*game.present, name]
        person = game.people.setdefault(name, Person(met=True))
        if self.alive and not person.alive:
            raise Refused(tr("refused.dead", name=name))
        person.alive &= self.alive is not False
        person.role, person.place = person.role or self.role, self.place or person.place
        person.goal = self.goal if self.goal and name != game.role else person.goal
        if self.place and self.place != game.place and name != game.role:
            game.present = [each for each in game.present if each != name]


class Elapsed(Command):
    """Minutes of story time. It never runs backwards."""

    wire = Module(value="minutes")

    minutes: Annotated[Whole, Field(ge=0, le=3650 * DAY)]

    def apply(self, game: Novel, turn: Turn) -> None:
        game.minutes += self.minutes
        NovelScratch.of(turn).timed = True


class Went(Command):
    """Where the player's character now is. Whoever was last seen there is present."""

    action = "place"
    wire = Module(value="name")

    name: Name

    def apply(self, game: Novel, turn: Turn) -> None:
        known = find(self.name, [Entry(each, each) for each in dict.fromkeys((*game.setting.places, game.place))])
        if (place := known.id if known else " ".join(self.name.split())) != game.place:
            game.place = place
            game.setting.places[place] = game.setting.places.pop(place, Place())
            there = (name for name, each in game.people.items() if each.place == place and each.alive)
            game.present = list(dict.fromkeys((game.role, *there, *NovelScratch.of(turn).arrived)))


class Present(Command):
    """Everyone who is with the player at the end of the turn. The dead never are."""

    wire = Module(value="names")

    names: list[Someone]

    def apply(self, game: Novel, turn: Turn) -> None:
        before = turn.began.people
        if dead := [each.id for each in self.names if each.id in before and not before[each.id].alive]:
            raise Refused(tr("refused.dead", name=dead[0]))
        # A schema lists only those who were known before, so it cannot name a newcomer here.
        game.present = list(
            dict.fromkeys((game.role, *(each.id for each in self.names), *NovelScratch.of(turn).arrived))
        )


class Moods(Command):
    """A change of up to 5 in someone's mood. With no cause it is a finding, and changes nothing."""

    wire = Module(many=True)

    name: Someone
    change: Number
    cause: Line = ""

    def apply(self, game: Novel, turn: Turn) -> None:
        if self.name.id == game.role:
            raise Refused(tr("refused.own_feelings"))
        if self.cause:
            game.people[self.name.id].mood += min(max(self.change, -_LARGEST), _LARGEST)
        else:
            NovelScratch.of(turn).findings += (("moods", tr("finding.no_cause", name=self.name.id)),)


class Stances(Command):
    """How someone now stands toward another, with a strength from 1 to 10."""

    wire = Module(many=True)

    name: Someone
    toward: Someone
    stance: Annotated[Stance, BeforeValidator(lambda given: stance_called(str(given)) or given)]
    strength: Whole = 5

    def apply(self, game: Novel, turn: Turn) -> None:
        if self.name.id in (game.role, self.toward.id):
            raise Refused(tr("refused.own_feelings"))
        game.people[self.name.id].bonds[self.toward.id] = Bond(
            stance=self.stance, strength=min(max(self.strength, 1), 10)
        )


class Learned(Command):
    """A fact, and all who learned it. One that tells a secret gives them that secret."""

    wire = Module(many=True)

    who: list[Someone]
    fact: Annotated[Line, Field(min_length=1)]

    def apply(self, game: Novel, turn: Turn) -> None:
        told = [secret for person in game.people.values() for secret in person.hides if tells(self.fact, secret)]
        for person in (game.people[each.id] for each in self.who):
            person.knows = list(dict.fromkeys((*person.knows, *(told or [self.fact]))))
        NovelScratch.of(turn).learned = True


class Threads(Command):
    """A thread of the plot was opened or advanced, or is `closed`."""

    wire = Module(many=True)

    name: Annotated[Line, Field(min_length=1)]
    closed: Flag = False

    def apply(self, game: Novel, turn: Turn) -> None:
        threads = game.plot.threads
        name = self.name if self.name in threads else next((key for key in threads if tells(key, self.name)), self.name)
        thread = threads.setdefault(name, Thread())
        thread.touched, thread.closed = game.turn + 1, self.closed


class Prospects(Command):
    """All the threats and chances that the player's character now knows of."""

    wire = Module(value="lines")

    lines: list[Line]

    def apply(self, game: Novel, turn: Turn) -> None:
        # They may be shown in the reply's second part, so they pass the guard too.
        game.prospects = [each for each in self.lines if each and not judge(each)][:4]


class Departures(Command):
    """The story left the book's course, or the likeliest one. It is noted, and never blocked."""

    wire = Module(many=True)

    what: Annotated[Line, Field(min_length=1)]
    ripples: list[Line] = []

    def apply(self, game: Novel, turn: Turn) -> None:
        if (earlier := next((each for each in game.departures if tells(each.what, self.what)), None)) is None:
            game.departures.append(earlier := Departure(turn=game.turn + 1, what=self.what))
        earlier.ripples = list(dict.fromkeys((*earlier.ripples, *self.ripples)))[-3:]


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
        scratch.shock, scratch.event_left_out = self.shock, self.event == "left_out"


class Findings(Command):
    """Something in the story that breaks the setting, someone's voice, the timeline, or the event's fit."""

    wire = Module(many=True)

    check: Literal["setting", "voice", "timeline", "moods", "event"]
    text: Annotated[Line, Field(min_length=1)]

    def apply(self, game: Novel, turn: Turn) -> None:
        scratch = NovelScratch.of(turn)
        scratch.findings = (*scratch.findings, (self.check, self.text))[:6]


class SetGuard(Command):
    """`actions` lets the narrator describe what the player does, and `off` checks nothing."""

    button_only = "It is a setting, and no act in the story."

    level: Strictness

    def apply(self, game: Novel, turn: Turn) -> None:
        game.guard, turn.aside = self.level, True


class TurnReport(Report):
    """All that a compact bookkeeper is asked for."""

    went_to: Annotated[str, Field(max_length=30)] = ""
    came_in: Annotated[list[Someone], Field(max_length=2)] = []
    went_out: Annotated[list[Someone], Field(max_length=2)] = []
    minutes: Annotated[Whole, Field(ge=0, le=DAY)] = 0

    def proposals(self, game: Novel, turn: Turn) -> Iterator[Proposal]:
        yield Elapsed.propose(minutes=self.minutes)
        # A small model names any place that comes up, so it counts only if the player's own words go there.
        if self.went_to.strip() and leads_to(turn.words, self.went_to):
            yield Went.propose(name=self.went_to)
        elif self.came_in or self.went_out:
            came = [each.id for each in self.came_in if game.people[each.id].alive]
            left = [each.id for each in self.went_out]
            yield Present.propose(names=[name for name in (*game.company, *came) if name not in left])


COMMANDS = (
    People,
    Elapsed,
    Went,
    Present,
    Moods,
    Stances,
    Learned,
    Threads,
    Prospects,
    Departures,
    Outcome,
    Findings,
    SetGuard,
)
