"""A told turn as a list of steps: where the player is, doing what, with whom, and for how long."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated

from pydantic import BeforeValidator, Field

from tallytale import (
    Act,
    Command,
    Json,
    Module,
    Refused,
    Turn,
)
from tallytale.worlds.campus import almanac, health, scene, schedule
from tallytale.worlds.campus.ages import is_adult
from tallytale.worlds.campus.commands.activity import Activity, kept
from tallytale.worlds.campus.commands.clock import (
    A_NIGHT,
    LONGEST_JUMP,
    TIME,
    nights_skipped,
    pass_time,
)
from tallytale.worlds.campus.dates import midnight, read_moment
from tallytale.worlds.campus.inventions.places import is_on_the_way, known_place, place_named
from tallytale.worlds.campus.newcomers import A_CROWD, EVERYONE, THE_CLASS, THE_SCHOOL, is_player, meet
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

_DAY = timedelta(days=1)
# A time of day that passed this recently is a slip of the sums, and does not mean tomorrow.
_SLIP = timedelta(hours=2)
MOST_STEPS, _HALF_A_LESSON = 60, 30


class Step(Activity):
    def take(self, game: Campus, turn: Turn, along: Sequence[str], *, is_last: bool) -> None:
        start = game.player.location
        if any(map(EVERYONE.fullmatch, self.company or ())):
            along = scene.members(game)
        is_placed = self.arrive(game, turn, along, is_last=is_last)
        CampusScratch.of(turn).visited += (game.player.location,)
        walk = game.content.walks_from(start).get(game.player.location, 0)
        end = self._end(game, turn, walk)
        if end - turn.began.time > LONGEST_JUMP:
            raise Refused(tr("refused.too_long", days=LONGEST_JUMP.days))
        company = self._company(game, turn)
        CampusScratch.of(turn).meetings += tuple((name, end) for name in company or along)
        if self.do == "lessons" and walk and start in game.content.places and game.content.places[start].town:
            _come_in_late(game, turn, walk, end)
        nights = 0 if self.do == "sleep" else nights_skipped(game, end)
        self._spend(game, turn, end, company or along, is_placed=is_placed)
        pass_time(game, turn, end - game.time)
        health.heal(game, nights * A_NIGHT * game.content.tuning.sleep_health, end)
        for name in company or ():
            scene.join(game, name)

    def arrive(self, game: Campus, turn: Turn, along: Sequence[str], *, is_last: bool = True) -> bool:
        """Move the player, and return whether the step names a place. The way to one is none, unless it ends there."""
        look_up = known_place if is_on_the_way(self.at) and not is_last else place_named
        place = self.at and look_up(game, turn, self.at)
        if place:
            scene.move(game, place.id, along)
        elif self.at:
            scene.leave(game, along)
        return bool(place)

    def _company(self, game: Campus, turn: Turn) -> list[str] | None:
        """Make the scene those whom the step names, if it names any."""
        if self.company is None:
            return None
        others = [name for name in self.company if not is_player(name, game) and not A_CROWD.fullmatch(name)]
        others += scene.members(game) if any(map(EVERYONE.fullmatch, self.company)) else []
        met = [kept(turn, name, partial(meet, name, game, turn)) for name in others]
        names = [name for name in met if name in game.npcs]
        scene.leave(game, names)
        for name in names:
            scene.join(game, name)
            scene.take_in(game, turn, name)
        return names

    def _end(self, game: Campus, turn: Turn, walk: int) -> datetime:
        told = None if self.minutes is None else timedelta(minutes=round(self.minutes))
        if not self.until:
            return game.time + (self._usual_span(game, turn, walk) if told is None else told)
        day, clock = read_moment(self.until, turn.began.time.date())
        end = midnight(day or game.time.date()) + (game.time - midnight(game.time.date()) if clock is None else clock)
        if day is None and told:
            end += round((game.time + told - end) / _DAY) * _DAY
        elif day is None and end < game.time - (timedelta() if self.do == "sleep" else _SLIP):
            end += _DAY
        if end < game.time:
            turn.note(tr("refused.backwards", now=f"{game.time:%Y-%m-%d %H:%M}"))
            return game.time + (told or timedelta())
        return end

    def end_with(self, game: Campus, turn: Turn) -> list[str]:
        """Leave the scene as the last step has it, and return whom that puts here.

        With nobody named, nobody is about who need not be.
        """
        company, scratch = self._company(game, turn), CampusScratch.of(turn)
        has_the_class = self._has_the_class(game, company or [])
        scratch.ends_alone = company == [] and not has_the_class
        scratch.sent_off = tuple(name for name in scratch.sent_off if name not in (company or ()))
        if has_the_class:
            is_the_school = any(map(THE_SCHOOL.fullmatch, self.company or ()))
            return [*(company or ()), *scene.gather_class(game, turn, whole_school=is_the_school)]
        if company == []:
            schedule.settle(game, turn)
            for name in schedule.here(game):
                scene.send_off(game, turn, name, is_gone=scene.was_left_elsewhere(game, turn, name))
        return company or []

    def _has_the_class(self, game: Campus, company: Sequence[str]) -> bool:
        """Whether the class is here: the step says so, or in lesson time it has an adult and most of the class."""
        if any(map(THE_CLASS.fullmatch, self.company or ())):
            return True
        is_at_school = not game.content.places[game.player.location].town
        if is_at_school and not company and any(map(EVERYONE.fullmatch, self.company or ())):
            return True
        if not almanac.lesson(game.content, game.time) or not any(is_adult(game, name) for name in company):
            return False
        pupils = schedule.classmates(game)
        return 2 * len(set(pupils).intersection(company)) > len(pupils)


def _come_in_late(game: Campus, turn: Turn, walk: int, end: datetime) -> None:
    """Let the lesson go by whose first half is over by the time that the player is back from town."""
    bell = game.time.replace(minute=0) + timedelta(hours=1)
    if almanac.lesson(game.content, game.time) and game.time.minute + walk > _HALF_A_LESSON and bell < end:
        pass_time(game, turn, bell - game.time)


class Steps(Command):
    """The turn in order. Each step runs the rule of its button, for `minutes` or `until` a time, wherever it is told.

    With neither it takes as long as the button, or the walk. `what` is the subject, skill, job or club. Those `with`
    the last step are the scene, and everyone else stays behind. A new name in `at`, `what` or `with` is kept. After a
    button that took time, only the last step's place and company count. `class` among the company brings the whole
    class. In lessons, `what` is a subject that the timetable lacks then, or a test such as `Maths test`.
    """

    wire = Module(value="steps")

    steps: Annotated[
        list[Step],
        Field(max_length=MOST_STEPS),
        BeforeValidator(lambda given: [given] if isinstance(given, dict) else given),
    ]

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(cls.action)

    def apply(self, game: Campus, turn: Turn) -> None:
        if not self.steps:
            return
        scratch, last = CampusScratch.of(turn), self.steps[-1]
        along = scene.brought_along(game, turn) if all(step.company is None for step in self.steps) else []
        if game.time > turn.began.time and not scratch.stepped:
            if any(step.minutes or step.until or step.do != "other" for step in self.steps):
                turn.note(tr("notes.time_counted"))
            last.arrive(game, turn, along)
        else:
            scratch.stepped = True
            turn.did(TIME)
            for step in self.steps:
                step.take(game, turn, along, is_last=step is last)
        last.end_with(game, turn)


COMMANDS = (Steps,)
