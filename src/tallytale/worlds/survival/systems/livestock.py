"""Livestock yield on their day, and breed when well kept. The harvest signal covers crops too."""

import re
from collections.abc import Iterator
from typing import Annotated

from tallytale import Button, Pick, Piece, Refused, Signal, Turn, resolve
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.sheets import Animal
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.things import Herd
from tallytale.worlds.survival.systems import (
    camps,
    checks,
    clock,
    crops,
    items,
    portions,
    signal_pieces,
    weather,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Deed,
    Entry,
    SignalCommand,
    bare,
    between,
    entries,
    key_in,
    keyed,
    number_in,
    tally,
)
from tallytale.worlds.survival.words import tr

BREEDS_UP_TO = 5

_NEXT = re.compile(r"[/|,、](?=[^/|,、→>(]*(?:\([^()]*\))?\s*[×x*]\s*\d)(?![^(]*\))")
_COUNT = re.compile(r"[×x*]\s*(\d{1,4})")
_KIND = re.compile(r"(作物|crops?|畜牧|livestock)\W*", re.IGNORECASE)
_YIELD = re.compile(rf"(.+?)(?:\((.+?)\))?\s*[×x*]\s*(\d{{1,4}})[^→>\d]{{0,8}}?(?:{ARROW}(.*))?", re.IGNORECASE)


def herds(game: Survival) -> list[Entry]:
    """The herds, which also answer to their animals' names."""
    kinds = entries(game.livestock, game.content.animals)
    return [Entry(each.id, each.name, (*each.aliases, *game.livestock[each.id].names)) for each in kinds]


AHerd = Annotated[Entry, Pick(herds, tr("kinds.herd"))]


def is_due(game: Survival, herd: Herd) -> bool:
    return herd.count > 0 and herd.next_yield <= game.system.day


def collect(
    game: Survival, turn: Turn, key: str, product: str = "", count: int | None = None, next_day: int | None = None
) -> None:
    herd, today = game.livestock[key], game.system.day
    if not is_due(game, herd):
        raise Refused(tr("refused.not_due", name=game.content.animals.shown(key), day=herd.next_yield))
    product = product or herd.product or key
    goods = items.make(game, product, count or herd.count)
    if portions.is_produce(product) and not game.content.items.called(product):
        goods.condition_type = items.FRESHNESS
    items.receive(game, turn, product, goods)
    herd.next_yield = next_day if next_day and next_day > today else today + herd.cycle
    herd.care = 100
    tally(turn, "harvest", key)


def take_in(game: Survival, turn: Turn, name: str, place: str = "") -> None:
    """Add one animal to its herd. A new herd is kept at a place, by default the first camp."""
    animal = game.content.animals.called(name)
    herd = Herd(place=place or next((site.place for site in game.sites.values()), game.environment.place), count=0)
    if animal:
        name, herd.cycle = animal.name.to(turn.lang), animal.cycle
        herd.product = items.written(game, animal.product, turn) if animal.product else ""
    herd.next_yield = game.system.day + herd.cycle
    game.livestock.setdefault(key_in(game.livestock, name, game.content.animals) or name, herd).count += 1


def midnight(game: Survival, turn: Turn) -> None:
    """Breed the well-kept herds, and delay yields on some days of neglect or of a harsh season."""
    rules = game.content.tuning.farm
    today, season = game.system.day, weather.season(game)
    for name, herd in game.livestock.items():
        is_kept = SurvivalScratch.of(turn).time_told and whereabouts.is_attended(game, herd.place)
        well_kept = is_kept or herd.care >= rules.well_kept
        slow = not is_kept and (not well_kept or season.harsh) and today % rules.slowed_every == 0
        herd.next_yield += slow and herd.next_yield >= today
        in_season = herd.count >= 2 and well_kept and season.breeding
        herd.count += in_season and between(turn, (1, 100), "breed", name, today) <= BREEDS_UP_TO
        shift(herd, care=rules.care_fades if is_kept else -rules.care_fades)


class HarvestSignal(SignalCommand):
    """`crop:name×n→REMOVE` or `RESET`; `livestock:name(product)×n→day N`. `(pending)` changes nothing."""

    action = "harvested"
    wire = Signal(("作物(畜牧)收成", "作物收成", "畜牧收成", "收成", "harvest"))

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while there are crops or livestock."""
        return bool(view.crops or view.livestock)

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        if not _NEXT.search(text):
            yield from signal_pieces.named("source", text, (*entries(view.crops, view.content.crops), *herds(view)))
            yield from signal_pieces.number("count", text, _COUNT)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        for each in _NEXT.split(text):
            self._gather(each.strip(), game, turn)

    def _gather(self, text: str, game: Survival, turn: Turn) -> None:
        if lexicon.pattern("livestock.pending").search(text):
            return
        kind = _KIND.match(text)
        if not (found := _YIELD.fullmatch(text[kind.end() :] if kind else text)) and not (
            found := _YIELD.fullmatch(bare(text[kind.end() :] if kind else text))
        ):
            raise self.unreadable()
        name, count, then = bare(found[1]), int(found[3]), found[4] or ""
        if not count:
            raise self.unreadable()
        if kind[1].lower() in ("畜牧", "livestock") if kind else found[2]:
            day = number_in(then)
            collect(
                game,
                turn,
                resolve(name, herds(game), tr("kinds.herd")).id,
                found[2] or "",
                count,
                int(day) if day else None,
            )
        else:
            after = next((each for each in ("REMOVE", "RESET") if each in then.upper()), None)
            crops.harvest(game, turn, keyed(game.crops, name, "crop", game.content.crops), count, after)


class Tame(Deed):
    """Three hours and a tether to catch an animal where it lives. It is led to the first camp."""

    wire = Button(narrated=True)
    told_by = ("did",)

    animal: Annotated[Animal, Pick(lambda game: game.content.animals.values(), tr("kinds.herd"))]

    def do(self, game: Survival, turn: Turn) -> None:
        animal, tether = self.animal, items.for_role(game, "tether")
        if animal.place is None:
            raise Refused(tr("refused.not_wild", name=animal.name))
        camps.require_here(game, animal.name, animal.place)
        taken = items.take(game, items.within_reach(game), tether, 1) if tether else None
        outcome = checks.check(game, turn, game, "agility", "farming", 70, whereabouts.company(game))
        if checks.passed(outcome):
            take_in(game, turn, animal.id)
        elif tether and taken:
            items.give(game, game.bag, items.written(game, tether, turn), taken)
        clock.spend(game, turn, checks.taking(180, outcome), "work")


class Keep(Deed):
    """Half an hour's feeding and mucking out, and whatever is due is collected."""

    told_by = ("did", "harvested")

    herd: AHerd

    def do(self, game: Survival, turn: Turn) -> None:
        herd = game.livestock[self.herd.id]
        camps.require_here(game, self.herd.name, herd.place)
        herd.care = 100
        # One that the setting gives no product is only kept.
        if is_due(game, herd) and (herd.product or not game.content.animals.called(self.herd.id)):
            collect(game, turn, self.herd.id)
        clock.spend(game, turn, 30, "work")


COMMANDS = (HarvestSignal, Tame, Keep)
