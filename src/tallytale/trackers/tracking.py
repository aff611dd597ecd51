"""The component itself."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tallytale.core.calls import Section
from tallytale.core.command import Command
from tallytale.core.guide import Guide
from tallytale.core.names import find
from tallytale.core.panels import Panel
from tallytale.core.turn import Turn
from tallytale.core.values import Change
from tallytale.core.wire import Module
from tallytale.lang.text import Text
from tallytale.trackers import belongings, chance, facts, lines, people, promises
from tallytale.trackers.dates import day_meant, hour_meant
from tallytale.trackers.guide import tracker_guide
from tallytale.trackers.panels import tracker_panels
from tallytale.trackers.setting import DAY, PARTS, Part, TrackedWorld, sheet_of
from tallytale.trackers.state import MOST_PROMISES, Fact, Promise, Sheet, Trackers
from tallytale.trackers.words import tr

# Time passes first, so that "for three days" counts from the reply's end.
_COMMANDS: dict[Part, Sequence[type[Command]]] = {
    "clock": (chance.Elapsed,),
    "whereabouts": people.WHEREABOUTS,
    "belongings": belongings.COMMANDS,
    "conditions": people.CONDITIONS,
    "promises": promises.COMMANDS,
    "facts": facts.COMMANDS,
    "dice": (chance.Check,),
}
_FIRST_MORNING = 8 * 60


class Tracking(TrackedWorld):
    """Keeps these `parts` of a story, or all of them. Subclass it to tell it of the world's people and clock.

    `taught` holds, by a command's name, the words that teach it in this world in place of the usual ones. A field
    that is not usually taught is, if their English names it in double quotes.
    """

    def __init__(self, *parts: Part, tab: Text | None = None, taught: Mapping[str, Text] | None = None) -> None:
        self.parts = frozenset(parts or PARTS)
        kinds = (kind for part, listed in _COMMANDS.items() if part in self.parts for kind in listed)
        self.commands = [_taught_as(kind, (taught or {}).get(kind.action)) for kind in kinds]
        self._tab = tab or tr("tab")

    @staticmethod
    def begin(player: str = "") -> Trackers:
        """The trackers of a new story, which begins in the morning."""
        is_named = player.casefold() not in tr.spellings("player")
        return Trackers(player=player if is_named else "", minutes=_FIRST_MORNING)

    def holder(self, game: Any, item: str) -> str | None:
        """The key of someone who holds a thing. This and the next two are for a world that keeps the player's bag."""
        sheets = self.read(game).people.items()
        return next((key for key, sheet in sheets if find(item, belongings.things(sheet.holds))), None)

    def give(self, game: Any, key: str, item: str, count: int) -> None:
        with self.editing(game) as trackers:
            belongings.give(sheet_of(trackers, key), item, count)

    def take(self, game: Any, key: str, item: str, count: int) -> None:
        """Take a thing off someone's sheet, as far as it is there: only a part of what others hold is known."""
        with self.editing(game) as trackers:
            sheet = trackers.people.get(key) or Sheet()
            if name := belongings.held_as(item, sheet.holds):
                sheet.holds[name] -= count
                sheet.holds = {each: left for each, left in sheet.holds.items() if left > 0}
                sheet.worn = [each for each in sheet.worn if each in sheet.holds]

    def keep_fact(self, game: Any, turn: Turn, about: str, text: str) -> None:
        """Add a fact about someone's key, unless it is known."""
        with self.editing(game) as trackers:
            facts.keep(trackers, Fact(about=about, text=people.shortened(text, turn)), turn)

    def keep_promise(
        self, game: Any, turn: Turn, by: str, to: str, what: str, due: str = "", owed: float | None = None
    ) -> None:
        """Add a promise between two keys, if there is room for one. It is `due` at the time that those words name."""
        time = day_meant(self, game, turn, due) if due else None
        last_minute = None if time is None else (time // DAY + 1) * DAY - 1
        with self.editing(game) as trackers:
            if sum(each.is_open for each in trackers.promises.values()) < MOST_PROMISES:
                promise = Promise(what=what, by=by, to=to, owed=owed, due=last_minute, at=hour_meant(due))
                trackers.promises[trackers.next_number()] = promise

    def is_on(self, game: Any) -> bool:
        return self.read(game).on

    def commands_in(self, game: Any) -> Sequence[type[Command]]:
        return self.commands if self.is_on(game) else ()

    def expects_block(self, game: Any) -> bool:
        return "clock" in self.parts and self.is_on(game)

    def end_turn(self, game: Any, turn: Turn) -> None:
        if not self.is_on(game):
            return
        with self.editing(game) as trackers:
            people.wear_off(self, game, trackers)
            promises.fall_due(self, game, trackers, self.read(turn.began or game))
            trackers.people = {key: sheet for key, sheet in trackers.people.items() if sheet != Sheet()}

    def prompt(self, view: Any, turn: Turn, passage: str) -> Iterable[Section]:
        found = list(lines.prompt_lines(self, view, f"{passage}\n{turn.words}")) if self.is_on(view) else []
        return [Section("trackers", tr("prompt", lines=Text.join(found, "\n")), "state")] if found else []

    def panels(self, view: Any) -> Iterable[Panel]:
        return tracker_panels(self, view, self._tab) if self.is_on(view) else ()

    def describe(self, view: Any, change: Change) -> Text | None:
        return lines.describe(self, view, change)

    def guide(self, view: Any) -> Guide:
        return tracker_guide(self, view) if self.is_on(view) else Guide()


def _taught_as(kind: type[Command], words: Text | None) -> type[Command]:
    if words is None:
        return kind
    wire = kind.wire
    if isinstance(wire, Module):
        wire = replace(wire, unlisted=tuple(field for field in wire.unlisted if f'"{field}"' not in words.en))
    reworded = kind.also(wire)
    reworded.wording = {"help": words}
    return reworded
