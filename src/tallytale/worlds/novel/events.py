"""The world moves: when an event is due, how strong it is, and of what kind."""

from dataclasses import dataclass
from typing import Literal

from tallytale import Turn
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.secrets import is_safe
from tallytale.worlds.novel.snapshot import Genre, Place
from tallytale.worlds.novel.state import Novel, Temperature

Strength = Literal["light", "medium", "heavy"]
Kind = Literal["surroundings", "absent", "echo", "encounter"]

EVERY: dict[Temperature, range] = {"calm": range(5, 8), "normal": range(3, 6), "tense": range(2, 4)}
STRENGTHS: dict[Temperature, tuple[Strength, ...]] = {
    "calm": ("light", "medium"),
    "normal": ("medium",),
    "tense": ("medium", "heavy"),
}
STARTS: dict[Genre, Temperature] = {"pastoral": "calm", "romance": "calm", "war": "tense", "horror": "tense"}
REST_AFTER_HEAVY = (1, 2)
QUIET_TURNS = 10


@dataclass(frozen=True)
class Event:
    """Something that the world does unasked. `about` is the absent person, or the earlier happening."""

    kind: Kind
    strength: Strength
    about: str = ""


def due(game: Novel, turn: Turn) -> Event | None:
    """This turn's event, if any. A skipped one comes as soon as it may. The same save and count give the same one."""
    events, key = game.events, ("event", game.events.count)
    if events.since + 1 < turn.dice.choose(EVERY[events.temperature], *key, "after"):
        return None
    if events.temperature != "tense" and (events.consequence or events.conflict or events.rest):
        return None
    absent = [name for name, each in game.people.items() if each.alive and name not in game.present]
    subjects: dict[Kind, list[str]] = {
        "surroundings": [""],
        "absent": absent[:6],
        "echo": [*filter(is_safe(game), game.plot.events), *(each.what for each in game.departures)],
        "encounter": [] if game.setting.places.get(game.place, Place()).secluded else [""],
    }
    kind = turn.dice.draw({kind: 1 for kind, options in subjects.items() if options}, *key, "kind")
    strength = turn.dice.choose(STRENGTHS[events.temperature], *key, "strength")
    return Event(kind, strength, turn.dice.choose(subjects[kind], *key, "about"))


def advance(game: Novel, turn: Turn, event: Event | None) -> None:
    """Move the schedule on by a turn.

    A major conflict raises the temperature as it breaks out, and ten quiet turns lower it.
    """
    events, scale = game.events, list(EVERY)
    scratch = NovelScratch.of(turn)
    conflict, consequence = scratch.conflict, scratch.consequence
    heavy = event is not None and event.strength == "heavy" and not scratch.event_left_out
    rest = turn.dice.choose(REST_AFTER_HEAVY, "event", events.count, "rest")
    events.rest = rest if heavy else max(events.rest - 1, 0)
    events.since, events.count = (0, events.count + 1) if event else (events.since + 1, events.count)
    events.quiet = events.quiet + 1 if conflict == "none" and not consequence else 0
    step = 0
    if conflict == "major" and not events.conflict:
        step = 1
    elif events.quiet == QUIET_TURNS:
        step = -1
    events.temperature = scale[min(max(scale.index(events.temperature) + step, 0), len(scale) - 1)]
    events.quiet %= QUIET_TURNS
    events.conflict, events.consequence = conflict == "major", consequence
