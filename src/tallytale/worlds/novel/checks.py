"""The checks on each turn. What code cannot judge, the bookkeeper reports under the same names."""

import re
from collections.abc import Iterator
from statistics import fmean

from tallytale import Text, Turn, estimate_tokens, fold_text, mentioned
from tallytale.worlds.novel import skips
from tallytale.worlds.novel.cast import Entry, Names, tells
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.events import Event
from tallytale.worlds.novel.scratch import Check, Finding, NovelScratch
from tallytale.worlds.novel.state import Novel

IDLE_TURNS = 10
_OUT_OF_VOICE, _LONG_SPEECH = 3, 50
_SHORTEST_SKIP = 30
_ANNOUNCED = re.compile(r"随机事件|突发事件|世界事件|事件触发|\b(?:random|world) event\b|[\[【](?:event|事件)")


def out_of_place(game: Novel, turn: Turn, text: str) -> list[str]:
    """The things in a text that this world lacks, and that the book itself has not named."""
    modern = () if game.setting.modern else (each for listed in TUNING["modern_things"].values() for each in listed)
    found = mentioned([Entry(each, each) for each in (*game.setting.absent, *modern)], text)

    def in_the_book(thing: Entry) -> bool:
        passages = turn.vault.search(opening.indexed(game, turn), thing.name, game.source.entry, 3)
        return bool(mentioned([thing], "\n".join(passages)))

    return [each.name for each in found if not in_the_book(each)]


def run(game: Novel, turn: Turn, story: str, event: Event | None) -> list[Finding]:
    _nudge(game, turn, f"{turn.words}\n{story}")
    speeches = list(Names(game.people).speeches(story))
    absent = out_of_place(game, turn, story)
    found: dict[Check, list[Text]] = {
        "setting": [tr("finding.absent", things=Text.join(absent))] if absent else [],
        "voice": list(_voices(game, speeches)),
        "timeline": list(_timeline(game, turn, speeches)),
        "event": [tr("finding.announced")] if event and _ANNOUNCED.search(fold_text(story)) else [],
    }
    return [*((check, text) for check, texts in found.items() for text in texts), *NovelScratch.of(turn).findings]


def _voices(game: Novel, speeches: list[tuple[str, str]]) -> Iterator[Text]:
    """Findings of people who speak out of voice.

    Only a speech that is long in itself, and far longer than any of someone's samples, shows in numbers.
    """
    for name in dict.fromkeys(name for name, _ in speeches):
        samples = [estimate_tokens(each) for each in game.people[name].samples]
        said = fmean(estimate_tokens(words) for each, words in speeches if each == name)
        if len(samples) > 1 and name != game.role and said > max(_OUT_OF_VOICE * max(samples), _LONG_SPEECH):
            yield tr("finding.voice", name=name)


def _timeline(game: Novel, turn: Turn, speeches: list[tuple[str, str]]) -> Iterator[Text]:
    before: Novel = turn.began
    for name in dict.fromkeys(name for name, _ in speeches):
        if name in before.people and not before.people[name].alive:
            yield tr("finding.dead_speaks", name=name)
    shortest = min(skips.minutes(turn.words, before.minutes) or _SHORTEST_SKIP, _SHORTEST_SKIP)
    if skips.is_skip(turn.words) and game.minutes - before.minutes < shortest:
        yield tr("finding.no_skip")


def _nudge(game: Novel, turn: Turn, story: str) -> None:
    """Remind the narrator of the thread that has lain longest. It then lies as long again before the next."""
    threads = {name: each for name, each in game.plot.threads.items() if not each.closed}
    for name, thread in threads.items():
        thread.touched = game.turn if tells(story, name) else thread.touched
    idle = {name: game.turn - max(each.touched, each.nudged) for name, each in threads.items()}
    name = max(idle, key=lambda name: idle[name], default="")
    if name and idle[name] >= IDLE_TURNS:
        threads[name].nudged = game.turn
        NovelScratch.of(turn).hidden_findings = (tr("finding.idle", name=name),)
