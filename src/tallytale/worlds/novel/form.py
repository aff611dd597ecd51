"""The parts of a reply that the engine writes: whatever its second part lacks, and its last line."""

from collections.abc import Iterator

from tallytale import Text, Turn
from tallytale.worlds.novel.cast import Names, tells
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.state import DAY, Novel


def story_time(game: Novel) -> Text:
    return tr("story.time", day=game.minutes // DAY + 1, hour=tr(f"hour.{game.time_of_day}"))


def complete(game: Novel, turn: Turn, lead: Text | None = None) -> None:
    heading = tr("story.part2").to(turn.lang)
    _, found, written = "\n".join(each.prose for each in turn.passages if each.shown).partition(heading)
    lines = Text.join(filter(None, (lead, *lacking(game, written))), Text(" ", "")).to(turn.lang)
    footer = tr("story.footer", place=game.place, time=story_time(game), turn=game.turn).to(turn.lang)
    turn.tell("\n\n".join(filter(None, (lines if found else f"{heading}\n{lines}", footer))))


def lacking(game: Novel, written: str) -> Iterator[Text]:
    """The lines that a reply's second part lacks: the player's companions, and the threats and chances they know."""
    if not written:
        yield tr("story.where", place=game.place)
    named = Names(game.people).named_in(written)
    if unnamed := [name for name in game.company if name not in named]:
        yield tr("story.with_you", names=Text.join(unnamed))
    elif not written:
        yield tr("story.alone")
    if not written or (game.prospects[:1] and not any(tells(written, each) for each in game.prospects)):
        yield from (tr("story.prospect", text=each.rstrip(".。")) for each in game.prospects[:2])
