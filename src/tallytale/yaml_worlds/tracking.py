"""A declared world's trackers, and what it tells the narrator first."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tallytale.core.topics import Topic
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.scripts.worker import FUNCTIONS
from tallytale.trackers.setting import DAY, Part
from tallytale.trackers.tracking import Tracking
from tallytale.yaml_worlds.book import TRACKERS, Book, Reckoner


class DeclaredTracking(Tracking):
    """It keeps time by the world's clock, or by one of its own if the world has none."""

    key = TRACKERS

    def __init__(self, book: Book) -> None:
        self._has_clock = bool(book.spec.clock)
        clock: list[Part] = [] if self._has_clock else ["clock"]
        super().__init__(*book.spec.trackers, *clock)

    def now(self, game: Any) -> int:
        if not self._has_clock:
            return super().now(game)
        values = game.root
        return int((values["day"] - 1) * DAY + values["hour"] * 60 + values["minute"])


def topics(book: Book, values: dict[str, Json], lang: Lang) -> Iterator[Topic]:
    """The author's `known` lines, and what a command that the story may report takes."""
    reckoner = Reckoner(book)

    def said(place: int) -> str | None:
        known = book.spec.known[place]
        if not reckoner.value(known.when, values, ("known", place, "if")):
            return None
        return reckoner.text(known.say, lang, values, ("known", place, "say"))

    for place, known in enumerate(book.spec.known):
        yield Topic(known.names[0], partial(said, place), known.names[1:])
    for name, command in book.spec.commands.items():
        if command.by != "player":
            yield Topic(command.label or name, partial(_terms, reckoner, values, name), (name,))


def _terms(reckoner: Reckoner, values: dict[str, Json], name: str) -> Text | None:
    """Why a command cannot be done now, or how long it takes. Only what the narrator may see is worked out."""
    command, where = reckoner.book.spec.commands[name], ("commands", name)
    label = command.label or Text.of(name)

    def is_open(source: str) -> bool:
        return set(reckoner.run("names", source, {}, where)) <= {*values, *FUNCTIONS}

    for place, need in enumerate(command.needs):
        texts = (need.otherwise.en, need.otherwise.zh) if need.otherwise else ()
        if not all(is_open(each) for each in ("{{ " + need.when + " }}", *texts)):
            continue
        if not reckoner.value(need.when, values, (*where, "needs", place, "if")):
            reason = reckoner.words(need.otherwise or tr("declared.not_now"), values, (*where, "needs", place, "else"))
            return tr("declared.known_not_now", name=label, reason=reason)
    is_fixed = command.minutes.isdecimal() and int(command.minutes)
    return tr("declared.known_minutes", name=label, minutes=command.minutes) if is_fixed else None
