"""The parts of a reply that the engine writes: whatever its second part lacks, and its last line."""

from collections.abc import Container, Iterator

from tallytale import Text, Turn
from tallytale.worlds.novel.cast import Names, tells
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.secrets import is_safe
from tallytale.worlds.novel.state import DAY, Novel


def story_time(game: Novel) -> Text:
    return tr("story.time", day=game.minutes // DAY + 1, hour=tr(f"hour.{game.time_of_day}"))


def clock_time(game: Novel) -> Text:
    """The time for a model, which must count from it."""
    return Text.join((story_time(game), f"{game.minutes % DAY // 60:02}:{game.minutes % 60:02}"), " ")


def complete(game: Novel, turn: Turn, lead: Text | None = None) -> None:
    heading = tr("story.part2").to(turn.lang)
    _, found, written = "\n".join(each.prose for each in turn.passages if each.shown).partition(heading)
    # An older prospect may have been overtaken by the scene, so only the turn's own are put into its prose.
    older = turn.began.prospects if lead is None else ()
    true, copied = [each.to(turn.lang) for each in stock(game)], NovelScratch.of(turn).copied
    turn.notes += [tr("notes.stale", text=each) for each in copied if each not in true]
    kept = [each for each in true if each in copied]
    added = [each.to(turn.lang) for each in _lacking(game, " ".join((written, *kept)) if written else "", older)]
    lines = Text.join(filter(None, (lead, *dict.fromkeys((*added, *kept)))), Text(" ", "")).to(turn.lang)
    footer = tr("story.footer", place=game.place, time=story_time(game), turn=game.turn).to(turn.lang)
    turn.tell("\n\n".join(filter(None, (lines if found else f"{heading}\n{lines}", footer))))


def stock(game: Novel) -> list[Text]:
    """A whole second part, as the engine would write it."""
    return list(_lacking(game, "", ()))


def _lacking(game: Novel, written: str, older: Container[str]) -> Iterator[Text]:
    """The lines that a reply's second part lacks: the player's companions, and the threats and chances they know."""
    if not written:
        yield tr("story.where", place=game.place)
    named = Names(game.people).named_in(written)
    if unnamed := [name for name in game.company if name not in named]:
        yield tr("story.with_you", names=Text.join(unnamed))
    elif not written:
        yield tr("story.alone")
    if not any(tells(written, each) for each in game.prospects):
        fresh = [each for each in filter(is_safe(game), game.prospects) if each not in older]
        yield from (tr("story.prospect", text=each.rstrip(".。")) for each in fresh[:2])
