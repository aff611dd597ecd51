"""The parts of a reply that the engine writes: whatever its second part lacks, and its last line."""

from collections.abc import Container, Iterator

from tallytale import Text, Turn
from tallytale.worlds.novel.cast import is_spoken_of
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.secrets import is_safe
from tallytale.worlds.novel.state import DAY, Novel
from tallytale.worlds.novel.traditional import in_script
from tallytale.worlds.novel.voice import stock_line

_FORENOON = 9 * 60


def story_time(game: Novel) -> Text:
    is_early = game.time_of_day == "morning" and game.minutes % DAY < _FORENOON
    hour = tr("story.early" if is_early else f"hour.{game.time_of_day}")
    return tr("story.time", day=game.minutes // DAY + 1, hour=hour)


def clock_time(game: Novel) -> Text:
    """The time for a model, which must count from it."""
    return Text.join((story_time(game), f"{game.minutes % DAY // 60:02}:{game.minutes % 60:02}"), " ")


def complete(game: Novel, turn: Turn, *, is_opening: bool = False) -> None:
    """Add what the reply's second part lacks, and its last line."""
    heading = in_script(game, tr("story.part2"))
    story = "\n".join(each.prose for each in turn.passages if each.shown)
    _, found, written = story.partition(heading)
    true, copied = stock(game, turn), NovelScratch.of(turn).copied
    turn.notes += [tr("notes.stale", text=each) for each in copied if each not in true]
    kept = [each for each in true if each in copied]
    if written:
        added = list(_lacking(game, turn, " ".join((story, *kept))))
    else:
        # An older prospect may have been overtaken by the scene, so only the turn's own are put into its prose.
        added = list(_whole(game, turn, () if is_opening else turn.began.prospects))
    lead = [_introduction(game, turn)] if is_opening else []
    lines = Text.join((*lead, *dict.fromkeys((*added, *kept))), Text(" ", "")).to(turn.lang)
    footer = in_script(game, tr("story.footer", place=game.place, time=story_time(game), turn=game.turn))
    turn.tell("\n\n".join(filter(None, (lines if found else f"{heading}\n{lines}", footer))))


def stock(game: Novel, turn: Turn) -> list[str]:
    """A whole second part, as the engine would write it."""
    return list(_whole(game, turn, ()))


def _sentence(game: Novel, turn: Turn, key: str, **values: object) -> str:
    return in_script(game, stock_line(turn, key, name=game.role, **values))


def _introduction(game: Novel, turn: Turn) -> str:
    return _sentence(game, turn, "you_are", role=game.player.role.rstrip(".。") or tr("story.a_stranger"))


def _company(game: Novel, turn: Turn) -> str:
    return _sentence(game, turn, "with_you" if game.company else "alone", names=Text.join(game.company))


def _whole(game: Novel, turn: Turn, older: Container[str]) -> Iterator[str]:
    yield _sentence(game, turn, "where", place=game.place)
    if game.player.alive:
        yield _company(game, turn)
    fresh = [each for each in filter(is_safe(game), game.prospects) if each not in older]
    yield from (in_script(game, tr("story.prospect", text=each.rstrip(".。"))) for each in fresh[:2])


def _lacking(game: Novel, turn: Turn, story: str) -> Iterator[str]:
    """The companions, if a narrator's own second part passes over one. No note of the bookkeeper's is added to it."""
    if game.player.alive and not all(is_spoken_of(name, person, story) for name, person in game.company.items()):
        yield _company(game, turn)
