"""A turn's steps: who was where, doing what, until when. Each member's share of them is a row of legs."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tallytale import Also, Command, Module, Sentence, Shape, Turn
from tallytale.worlds.survival.inventions import places
from tallytale.worlds.survival.scratch import Leg, SurvivalScratch
from tallytale.worlds.survival.state import Activity, Survival
from tallytale.worlds.survival.systems import camps, clock, journeys, persons, placing, travel, whereabouts
from tallytale.worlds.survival.systems.base import as_list, tally
from tallytale.worlds.survival.words import tr

_LONGEST_PLACE = 40


class Step(Shape):
    do: Annotated[Literal[Activity, "ride"], Also("kind", "doing", "activity")]
    until: Annotated[Sentence, BeforeValidator(str), Also("end", "minutes")] = ""
    at: Annotated[Sentence, Also("place", "where", "to")] = ""
    who: Annotated[persons.Travellers, BeforeValidator(persons.unless_all)] = []

    @property
    def moves(self) -> bool:
        return self.do in ("travel", "ride")

    @property
    def has_player(self) -> bool:
        return not all(each.id for each in self.who) or not self.who

    @property
    def activity(self) -> Activity:
        """What it is to the body. A ride does not tire."""
        return "idle" if self.do == "ride" else self.do


class Steps(Command):
    """What the time went on. Each step lasts `until` a time, or for minutes, and ends `at` a place.

    With no `who` it is the player's and their company's. Whoever is left out of a move stays behind. Of
    someone outside the party, or an animal, only the place is kept. A `ride` is a journey on which one is carried.
    Someone else whose journey lasts `until` after the story is on the way till then. They may be `at` "lost".
    """

    wire = Module(value="steps")

    steps: Annotated[list[Step], BeforeValidator(as_list), Field(max_length=60)]

    def apply(self, game: Survival, turn: Turn) -> None:
        scratch = SurvivalScratch.of(turn)
        own = [_of_members(step) for step in self.steps]
        plan = _Plan(game, turn, [step for step in own if step])
        numbers = count()
        for step, shared in zip(self.steps, own, strict=True):
            vehicles = [each.id for each in step.who if each.id in game.devices]
            place = plan.add(next(numbers), has_vehicle=bool(vehicles)) if shared else step.at
            for who in step.who:
                if place and isinstance(who, persons.Outsider):
                    placing.place(game, turn, who, place)
            for key in (each for each in vehicles if each in game.devices and shared and shared.who):
                users = [each.id or game.name for each in step.who if each.id in game.members]
                game.devices[key].user = game.devices[key].user if game.devices[key].user in users else users[0]
        scratch.legs = tuple(leg for row in plan.rows.values() for leg in row)
        if not scratch.time_told and scratch.legs:
            clock.supply(game, turn, max(leg.end for leg in scratch.legs))
        plan.move_everyone()
        for step in self.steps:
            if step.moves and step.has_player:
                scratch.taken_along += tuple(each.id for each in step.who if each.id)
        last_steps = {each.id: step for step in self.steps for each in step.who}
        for name, step in last_steps.items():
            is_last = not any(leg.who == name and leg.activity != step.activity for leg in plan.rows.get(name, [])[-1:])
            is_led = name in (*persons.dependants(game), *game.devices)
            if step.moves and step.at and is_last and not (step.has_player or is_led):
                journeys.set_out(game, turn, name, step.until)


def _of_members(step: Step) -> Step | None:
    """A step without its outsiders, or None if it is theirs alone."""
    members = [each for each in step.who if not isinstance(each, persons.Outsider)]
    return step.model_copy(update={"who": members}) if members or not step.who else None


class _Plan:
    """The legs so far. The narrator's time and place, if it gave them, are where the player's must end."""

    def __init__(self, game: Survival, turn: Turn, steps: Sequence[Step]) -> None:
        self._game, self._turn, self._steps = game, turn, steps
        scratch = SurvivalScratch.of(turn)
        self._total = clock.spent(turn) if scratch.time_told else None
        self._start = clock.now(game) - clock.spent(turn)
        self._has_moved = bool(scratch.set_out_from)
        self._were_apart = {name for name, each in turn.began.companions.items() if each.place}
        self._named: dict[str, int] = {}
        self.rows: dict[str, list[Leg]] = {name: [] for name in game.members}
        self._origins = {name: whereabouts.set_out_from(game, turn, name) for name in game.members}
        if not any(step.at or step.moves for step in steps):
            self._origins = {name: camps.where(game, person) for name, person in game.members.items()}

    def add(self, number: int, *, has_vehicle: bool) -> str:
        """Add a step's legs, and return where it ends."""
        step = self._steps[number]
        named = list(dict.fromkeys(each.id for each in step.who))
        names = named or ["", *filter(self._comes_along, self._game.companions)]
        # The player's steps come first in `names`, and set the time and place for the rest.
        names.sort(key=bool)
        since, end = self._span(number, names[0])
        place = self._place(number, names[0])
        if step.do == "ride" and place and not has_vehicle:
            SurvivalScratch.of(self._turn).rides += ((self._at(names[0]), place, tuple(names)),)
        for name in names:
            if named:
                self._put(Leg(name, since, end, step.activity, place))
                self._named[name] = end
            elif not name or self._named.get(name, -1) < end:
                stays = name in self._were_apart and not (step.at or step.moves)
                self._put(Leg(name, since, end, step.activity, "" if stays else place))
        return place or self._at(names[0])

    def _put(self, leg: Leg) -> None:
        """Add a leg at its time. What was to come after it at the same place still does."""
        row = self.rows[leg.who]
        before = [each for each in row if each.end < leg.end or each.end <= leg.start]
        place = leg.place or (before[-1].place if before else self._origins[leg.who])
        after = (each for each in row if each.end > leg.end and camps.is_same(self._game, each.place, place))
        self.rows[leg.who] = [*before, leg._replace(place=place), *after]

    def move_everyone(self) -> None:
        game, turn, last = self._game, self._turn, self._at("")
        if not self._has_moved and not camps.is_here(game, last):
            travel.arrive(game, turn, last)
        for place in {leg.place for leg in self.rows[""]} - {self._origins[""]}:
            if not camps.is_here(game, place):
                tally(turn, "visit", place)
        for name, companion in game.companions.items():
            if not (self.rows[name] or companion.place) and name in self._were_apart:
                continue
            is_with_player = camps.is_same(game, self._at(name), last) and not companion.left
            companion.place = "" if is_with_player else self._at(name)
            if row := self.rows[name]:
                companion.doing = row[-1].activity if row[-1].activity in ("work", "rest") else "idle"

    def _at(self, name: str) -> str:
        return self.rows[name][-1].place if self.rows[name] else self._origins[name]

    def _end(self, name: str) -> int:
        return self.rows[name][-1].end if self.rows[name] else 0

    def _comes_along(self, name: str) -> bool:
        """Whether a step that names nobody includes a companion. After each has had their own, it means all again."""
        if self._game.companions[name].left:
            return False
        return camps.is_same(self._game, self._at(name), self._at("")) or {"", name} <= self._named.keys()

    def _span(self, number: int, name: str) -> tuple[int, int]:
        """The minutes of the turn at which a step begins and ends.

        It follows its first member's last leg. If the turn has no room for that, it ran beside an earlier one.
        """
        step, total, since = self._steps[number], self._total, self._end(name)
        if name and (not step.until or not clock.is_a_time(step.until)):
            since = self._named.get(name, 0) if since == total else since
        if (end := self._until(step, since)) is None:
            sharing = sum(each.who == step.who for each in self._steps[number:])
            return since, since + ((total or since) - since) // sharing
        last = (self._end("") or end) if total is None and name else total
        earlier = [0, *(leg.end for leg in self.rows[name])] if step.who and clock.is_a_time(step.until) else []
        for start in (since, *reversed(earlier)):
            other = self._until(step, start) or 0
            if last is None or (other <= last and (start < other or not name)):
                return start, other
        if total is None:
            return since, end
        if end > total and not (name and step.moves):
            self._turn.note(tr("notes.step_cut", until=step.until[:40], time=self._game.system.time))
        return since, min(end, total)

    def _until(self, step: Step, since: int) -> int | None:
        """When a step that begins at a minute of the turn ends, or None if it does not say so in figures."""
        if not clock.is_a_time(step.until):
            minutes = clock.minutes_in(step.until)
            return None if minutes is None else since + minutes
        end = since + clock.minutes_until(step.until, self._start + since)
        is_whole_day = end == since and self._total is not None and since + clock.DAY <= self._total
        return end + clock.DAY * is_whole_day

    def _place(self, number: int, name: str) -> str:
        """Where a step ends, or "" if it moves nobody. A name that is not known is a spot nearby, unless walked to."""
        game, step = self._game, self._steps[number]
        if name and whereabouts.is_nowhere(step.at):
            return step.at[:_LONGEST_PLACE]
        if known := whereabouts.known_place(game, self._turn, step.at) if step.at else None:
            return known
        if step.at and step.moves and (name or self._total is None):
            places.refuse_a_slip(game, self._turn, step.at)
            return places.reached(game, self._turn, step.at[:_LONGEST_PLACE], self._at(name))
        is_last_walk = step.moves and not any(each.moves for each in self._steps[number + 1 :])
        if not name and is_last_walk and (self._has_moved or self._total is not None):
            return game.environment.place
        if step.at:
            self._turn.repair(tr("notes.moved", wrote=step.at[:80], meant=game.content.shown(self._at(name))))
        return "" if name or step.who else self._at("")


COMMANDS = (Steps,)
