"""Getting about, and what can be found on the way."""

import re
from collections.abc import Iterator
from typing import Annotated

from tallytale import Button, Command, Module, Name, Pick, Piece, Refused, Signal, Turn, distances, fold_text
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.sheets import ItemSheet, Place
from tallytale.worlds.survival.inventions import places
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.systems import camps, checks, clock, items, signal_pieces, whereabouts, wounds
from tallytale.worlds.survival.systems.base import ARROW, Deed, SignalCommand, bare, between, key_in, tally
from tallytale.worlds.survival.words import tr

HAUL = {"critical_success": 5, "success": 3, "failure": 1, "critical_failure": 0}
_FIND_POINTS = (2, 8)
_OFF_THE_MAP_HOURS, _A_FEW_STEPS_MINUTES = 2, 5
_MIRACLE = lexicon.pattern("travel.miracle")
_POINTS = re.compile(
    r"(?:(求生|生存|奇迹|survival |miracle )(?:点数?|points?)\W{0,4}x?([+-]?\d{1,6}))"
    r"|([+-]?\d{1,6}) ?点? ?(求生|生存|奇迹|survival|miracle|点|points?)"
)

OnTheMap = Annotated[Place, Pick(lambda game: game.content.places.values(), tr("kinds.place"))]


def off_the_map(game: Survival) -> list[Place]:
    """The places where the party has something to come back to, and for which a full map had no room."""
    needed = (camps.place_of(game, name) for name in places.needed(game))
    return list({each.id: each for each in needed if each.id not in game.content.places}.values())


def hours_to(game: Survival, place: Place) -> int:
    start = camps.here(game).id
    return 0 if place.id == start else hours_from(game, start).get(place.id, _OFF_THE_MAP_HOURS)


def hours_from(game: Survival, start: str) -> dict[str, int]:
    """The hours of walking to each place on the map. From a place that is not on it, each is two away."""
    shortened = {
        work.shortens for name, each in game.devices.items() if each.condition and (work := camps.work_of(game, name))
    }
    paths = {
        place.id: {
            other: max(step - bool(shortened & {place.id, other}), min(step, 1)) for other, step in place.paths.items()
        }
        for place in game.content.places.values()
    }
    return distances(paths, {start: 0} if start in paths else dict.fromkeys(paths, _OFF_THE_MAP_HOURS))


def arrive(game: Survival, turn: Turn, name: str) -> None:
    """Put the player and their company at a place, which may be new, and note how long the walk took."""
    if device := key_in(game.devices, name) if camps.place_of(game, name).id not in game.content.places else None:
        name = game.devices[device].place or game.environment.place
    hours = min(max(round(clock.spent(turn) / 60), 1), places.USUAL_HOURS) if clock.spent(turn) else places.USUAL_HOURS
    name = places.reached(game, turn, name, game.environment.place, hours)
    start, end = camps.place_of(game, (turn.began or game).environment.place), camps.place_of(game, name)
    scratch = SurvivalScratch.of(turn)
    scratch.set_out_from, game.environment.place = scratch.set_out_from or game.environment.place, name
    if start.id == end.id:
        scratch.walk_minutes, scratch.set_out_from = 0, ""
        return
    known = (turn.began or game).content.places
    on_the_map = start.id in game.content.places and end.id in game.content.places and end.id in known
    scratch.walk_minutes = 60 * hours_from(game, start.id)[end.id] if on_the_map else clock.DAY
    scratch.from_mountain = start.mountain
    if not scratch.felt_temperature_told:
        game.environment.felt = round(game.environment.natural + game.environment.shelter, 1)
    tally(turn, "visit", name)


def gather(game: Survival, turn: Turn, name: str) -> None:
    sheet = game.content.items[name]
    if sheet.plentiful:
        items.receive(game, turn, name, HAUL["critical_success"])
        tally(turn, "gather", name, HAUL["critical_success"])
        return clock.spend(game, turn, 15, "work")
    skill = game.content.skills[sheet.gathered_by or "foraging"]
    helpers = [each for each in whereabouts.company(game) if not (isinstance(each, Companion) and each.job)]
    outcome = checks.check(game, turn, game, skill.attribute, skill.id, skill.difficulty, helpers)
    count = HAUL[outcome] + len(helpers) * checks.passed(outcome)
    if count := min(count, 1) if sheet.kind == "seed" else count:
        items.receive(game, turn, name, count)
        tally(turn, "gather", name, count)
        checks.record_work(game, turn, skill.id, name, is_complex=outcome == "critical_success")
    _risk(game, turn, outcome)
    return clock.spend(game, turn, checks.taking(60, outcome), "work")


def _risk(game: Survival, turn: Turn, outcome: checks.Outcome) -> None:
    """Start a fight in a dangerous place: perhaps after a failure, and always after a critical one."""
    danger = camps.here(game).danger
    if (
        danger
        and not checks.passed(outcome)
        and (outcome == "critical_failure" or turn.dice.roll(100, tr("story.danger")) <= danger)
    ):
        weight = "moderate" if outcome == "critical_failure" else "light"
        wounds.fight(game, turn, game, weight, tr("story.leg").to(turn.lang))


class PlaceSignal(SignalCommand):
    """The new place, which need not be on the map. Written before a check, it waits for that to succeed."""

    action = "place"
    wire = Signal(("地點變化", "地點", "location", "位置變化"))
    waits_for_dice = True

    @classmethod
    def came_about(cls, game: Survival, turn: Turn) -> bool:
        return bool(SurvivalScratch.of(turn).set_out_from)

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        return signal_pieces.outcome("place", text, (*view.content.places.values(), *off_the_map(view)))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        if not 0 < len(name := bare(re.split(ARROW, bare(text))[-1])) <= 40:
            raise self.unreadable()
        camp = whereabouts.known_place(game, turn, name) if whereabouts.is_camp(name) else None
        places.refuse_a_slip(game, turn, camp or name)
        arrive(game, turn, camp or name)


class FindSignal(SignalCommand):
    """A find, and the survival or miracle points that it is worth."""

    action = "find"
    wire = Signal(("彩蛋/探索", "彩蛋", "探索", "discovery"))

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        return signal_pieces.number("points", text, _POINTS)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        limits = game.content.tuning.finds
        found = list(_POINTS.finditer(fold_text(text)))
        if not found and re.search(r"\+\s*\d", text):
            turn.note(tr("notes.no_points"))
        for each in found:
            rare, worth = bool(_MIRACLE.search(each[1] or each[4])), int(each[2] or each[3])
            most = limits.most_miracles if rare else limits.most_points
            if worth < 0:
                raise self.unreadable()
            if worth > most:
                turn.note(tr("notes.find_capped", most=most))
            game.system.miracles += min(worth, most) * rare
            game.system.points += min(worth, most) * (not rare)


class Went(Command):
    """Where the party now is, if the narrator did not say or the story says otherwise."""

    wire = Module(value="place", listed=False)

    place: Name

    def apply(self, game: Survival, turn: Turn) -> None:
        if not camps.is_here(game, self.place):
            places.refuse_a_slip(game, turn, self.place)
            arrive(game, turn, self.place)


class Travel(Deed):
    """Walk the shortest way: fatigue +10 an hour on the flat and +20 in mountains, and extra thirst."""

    wire = Button(narrated=True)
    told_by = ("place", "steps")

    place: Annotated[Place, Pick(lambda game: (*game.content.places.values(), *off_the_map(game)), tr("kinds.place"))]

    def do(self, game: Survival, turn: Turn) -> None:
        if self.place.id == camps.here(game).id:
            raise Refused(tr("refused.already_here"))
        minutes = 60 * hours_to(game, self.place) or _A_FEW_STEPS_MINUTES
        arrive(game, turn, self.place.name.to(turn.lang))
        clock.spend(game, turn, minutes, "travel")


class Gather(Deed):
    """An hour's foraging, fishing or hunting for something that this place yields. Companions help."""

    wire = Button(narrated=True)
    told_by = ("gain",)

    item: Annotated[
        ItemSheet,
        Pick(
            lambda game: [game.content.items[each] for each in dict.fromkeys(camps.here(game).yields)],
            tr("kinds.yield"),
        ),
    ]

    def do(self, game: Survival, turn: Turn) -> None:
        gather(game, turn, self.item.id)


class Explore(Deed):
    """Two hours' looking about. A success is worth a few survival points, and a critical one a miracle point."""

    wire = Button(narrated=True)
    told_by = ("did", "find")

    def do(self, game: Survival, turn: Turn) -> None:
        outcome = checks.check(game, turn, game, "perception", "", 70, whereabouts.company(game))
        if checks.passed(outcome):
            game.system.points += between(turn, _FIND_POINTS, "find", clock.now(game))
            game.system.miracles += outcome == "critical_success"
        _risk(game, turn, outcome)
        tally(turn, "explore", game.environment.place)
        clock.spend(game, turn, checks.taking(120, outcome), "work")


COMMANDS = (PlaceSignal, FindSignal, Went, Travel, Gather, Explore)
