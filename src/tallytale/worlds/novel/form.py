"""The parts of a reply that the engine writes: whatever its second part lacks, and its last line."""

from collections.abc import Container, Iterable, Iterator

from tallytale import Text, Turn, key_terms
from tallytale.worlds.novel.cast import is_spoken_of, tells
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.secrets import is_safe
from tallytale.worlds.novel.state import DAY, Novel
from tallytale.worlds.novel.voice import stock_line

_FORENOON = 9 * 60


def story_time(game: Novel) -> Text:
    is_early = game.time_of_day == "morning" and game.minutes % DAY < _FORENOON
    hour = tr("story.early" if is_early else f"hour.{game.time_of_day}")
    return tr("story.time", day=game.minutes // DAY + 1, hour=hour)


def clock_time(game: Novel) -> Text:
    """The time for a model, which must count from it."""
    return Text.join((story_time(game), f"{game.minutes % DAY // 60:02}:{game.minutes % 60:02}"), " ")


def complete(game: Novel, turn: Turn, lead: Text | None = None) -> None:
    heading = tr("story.part2").to(turn.lang)
    story = "\n".join(each.prose for each in turn.passages if each.shown)
    _, found, written = story.partition(heading)
    # An older prospect may have been overtaken by the scene, so only the turn's own are put into its prose.
    older = turn.began.prospects if lead is None else ()
    true, copied = [each.to(turn.lang) for each in stock(game, turn)], NovelScratch.of(turn).copied
    turn.notes += [tr("notes.stale", text=each) for each in copied if each not in true]
    kept = [each for each in true if each in copied]
    lacking = _lacking(game, turn, " ".join((story, *kept)), older) if written else _whole(game, turn, older)
    added = [each.to(turn.lang) for each in lacking]
    lines = Text.join(filter(None, (lead, *dict.fromkeys((*added, *kept)))), Text(" ", "")).to(turn.lang)
    footer = tr("story.footer", place=game.place, time=story_time(game), turn=game.turn).to(turn.lang)
    turn.tell("\n\n".join(filter(None, (lines if found else f"{heading}\n{lines}", footer))))


def stock(game: Novel, turn: Turn) -> list[Text]:
    """A whole second part, as the engine would write it."""
    return list(_whole(game, turn, ()))


def _whole(game: Novel, turn: Turn, older: Container[str]) -> Iterator[Text]:
    yield stock_line(turn, "where", place=game.place)
    yield stock_line(turn, "with_you", names=Text.join(game.company)) if game.company else stock_line(turn, "alone")
    yield from _prospects(game, (each for each in game.prospects if each not in older))


def _lacking(game: Novel, turn: Turn, story: str, older: Container[str]) -> Iterator[Text]:
    """The lines that a reply lacks: the companions, if it passes over one, and the prospects that it never touches."""
    if not all(is_spoken_of(name, person, story) for name, person in game.company.items()):
        yield stock_line(turn, "with_you", names=Text.join(game.company))
    if not any(tells(story, each) for each in game.prospects):
        said = set(key_terms(f"{turn.words}\n{story}"))
        fresh = (each for each in game.prospects if each not in older)
        yield from _prospects(game, (each for each in fresh if said.isdisjoint(key_terms(each))))


def _prospects(game: Novel, lines: Iterable[str]) -> list[Text]:
    return [tr("story.prospect", text=each.rstrip(".。")) for each in filter(is_safe(game), lines)][:2]
