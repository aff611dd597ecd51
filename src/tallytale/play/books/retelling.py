"""Tells the narrator what a correction has made of an earlier turn, whose story still says otherwise."""

from collections.abc import Iterable, Iterator
from typing import Any

from tallytale.core import paths
from tallytale.core.calls import NARRATOR
from tallytale.core.receipt import Line, ReceiptMark
from tallytale.core.values import ABSENT, Json
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books.line_fixes import path_of
from tallytale.play.books.marks import Rebooked, number_for
from tallytale.play.books.wording import without_totals


def for_narrator(world: World[Any], games: Iterable[Any], result: Rebooked, marks: list[ReceiptMark]) -> Iterator[Text]:
    """A clause for each mark, unless it tells of a value that the narrator may not see in one of the `games`."""
    views = [(_as_json(game), _as_json(world.view(game, NARRATOR))) for game in games]
    amended = result.amended
    for mark in marks:
        deed = amended.deed_of(mark.of, mark.number)
        stored = [amended.receipt.lines[mark.number]] if mark.of == "line" else []
        number = number_for(mark.number) if deed is None and mark.of == "refusal" else deed
        quoted = [*stored, *(result.booked.get(number, []) if mark.text and number is not None else [])]
        if any(_is_hidden(line, *each) for line in quoted for each in views):
            continue
        if not stored:
            yield from [tr("prompt.amended.made_good", now=mark.text)] if mark.text else []
        elif mark.state != "corrected" or mark.text:
            line = without_totals(stored[0].text)
            yield tr(f"prompt.amended.{mark.state or 'restored'}", line=line, now=mark.text or "")


def _is_hidden(line: Line, state: Json, view: Json) -> bool:
    """A line with no path could be about anything."""
    path = path_of(line)
    holders = (path[:length] for length in range(1, len(path) + 1))
    is_left_out = (paths.read(view, each) is ABSENT and paths.read(state, each) is not ABSENT for each in holders)
    return any(is_left_out) if path else view != state


def _as_json(game: Any) -> Json:
    return game.model_dump(mode="json", by_alias=True, warnings=False)
