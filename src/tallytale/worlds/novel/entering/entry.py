"""The scene in which the player enters the book: a model's, with suggested ways in, or else the book's last lines."""

from collections.abc import Iterator

from tallytale import (
    Macros,
    ModelError,
    Models,
    OwnStyle,
    Passage,
    Refused,
    Section,
    Shape,
    Text,
    Turn,
    estimate_tokens,
    sentences,
)
from tallytale.worlds.novel import form, secrets, voice
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.guard.proofreader import Guard
from tallytale.worlds.novel.lines import line, lines, now, script, setting, style
from tallytale.worlds.novel.reading.excerpts import from_a_clean_start
from tallytale.worlds.novel.state import Novel
from tallytale.worlds.novel.traditional import in_script

OPENER = "opener"

_OPENING_TOKENS = 650
_MOST_WAYS, _LONGEST_WAY, _MOST_PEOPLE = 3, 200, 8


class Entry(Shape):
    scene: str
    situation: str = ""
    ways: list[str] = []


def from_the_book(game: Novel, turn: Turn) -> None:
    """Open with the last lines before the entry."""
    heading, stillness = (in_script(game, tr(f"story.{each}")) for each in ("part1", "stillness"))
    turn.tell(f"{heading}\n{_ending(game, turn) or stillness}")
    form.complete(game, turn, is_opening=True)


def write(game: Novel, turn: Turn, models: Models) -> None:
    """Open with the opener's scene. With no answer that can be shown, open as `from_the_book` does."""
    if (entry := _asked(game, turn, models)) is None:
        from_the_book(game, turn)
        return
    is_safe = secrets.is_safe(game)
    parts = [list(sentences(part)) for part in (entry.scene, entry.situation)]
    if withheld := sum(not is_safe(each) for each in (*parts[0], *parts[1], *entry.ways)):
        turn.note(tr("notes.gave_away", count=withheld))
    scene, situation = ("".join(filter(is_safe, part)) for part in parts)
    guard = Guard(game, turn)
    guard.feed(lines((Text.of(scene), tr("story.part2"), Text.of(situation))).to(turn.lang))
    guard.finish(turn, models)
    if guard.stillness in guard.text:
        turn.note(tr("notes.no_entry_scene"))
        from_the_book(game, turn)
        return
    offered = list(dict.fromkeys(" ".join(each.split()) for each in entry.ways if each.strip() and is_safe(each)))
    ways = [in_script(game, each) for each in offered if len(each) <= _LONGEST_WAY][:_MOST_WAYS]
    if len(ways) < len(offered):
        turn.note(tr("notes.ways_left_out", count=len(offered) - len(ways)))
    turn.passages.append(Passage(role="rules", prose=guard.text))
    form.complete(game, turn, is_opening=True)
    turn.passages[-1] = turn.passages[-1].model_copy(update={"suggestions": ways})


def _asked(game: Novel, turn: Turn, models: Models) -> Entry | None:
    """The opener's answer. A compact model is not asked, since the author's own lines are better than its."""
    try:
        if models.reach(OPENER).compact:
            return None
        models.report(tr("status.opening"))
        cue = tr("prompt.open", name=game.role).to(turn.lang)
        return models.ask(OPENER, list(_sections(game, turn)), cue, Entry)
    except Refused:
        turn.note(tr("notes.no_entry_scene"))
    except ModelError:
        pass
    return None


def _sections(game: Novel, turn: Turn) -> Iterator[Section]:
    """The opener is told only what the player's character knows, so it has no secret to give away."""
    seen = secrets.as_the_player_knows(game)
    player = seen.player
    points = OwnStyle().sentences(turn, game.role, length=False)
    points = Text(f" {points.en}".rstrip(), points.zh)
    yield Section("rules", tr("prompts.opener", name=game.role, points=points, **voice.parts(game, turn, "strict")))
    yield Section(
        "setting", lines((*setting(seen), style(seen, turn.style), script(seen), line("lately", *seen.plot.events)))
    )
    if ending := _ending(game, turn):
        yield Section("book", tr("prompt.ending", text=ending), optional=True)
    own = (
        line("player", game.role, player.role, player.looks),
        line("goal", player.goal),
        line("knows_of", *player.knows),
        line("only_they_know", *player.hides),
        line("cannot", *player.cannot),
    )
    others = (
        Text.join((f"- {name}", line("role", each.role, each.looks, each.traits), line("voice", *each.samples)), " ")
        for name, each in list(seen.company.items())[:_MOST_PEOPLE]
    )
    threads = line("threads", *(name for name, each in seen.plot.threads.items() if not each.closed))
    yield Section("scene", lines((line("stopped_at", seen.plot.scene), threads, *own, now(seen), *others)), "state")
    if (words := OwnStyle.free_words(turn, Macros(turn, user=game.role))).en:
        yield Section("style", words, optional=True)
    if words.en or turn.style.tone:
        yield Section("firm_rules", OwnStyle.limits([voice.parts(game, turn, "strict")["wheel"]]), "last")


def _ending(game: Novel, turn: Turn) -> str:
    """The last paragraphs before the entry, without the sentences that tell a secret."""
    text = "\n".join(turn.vault.passages(opening.indexed(game, turn), max(game.source.entry - 4, 0), game.source.entry))
    last = text.split("\n")
    while len(last) > 1 and estimate_tokens("".join(last)) > _OPENING_TOKENS:
        del last[0]
    told = "".join(filter(secrets.is_safe(game), sentences("\n".join(last))))
    return from_a_clean_start(told).replace("\n", "\n\n")
