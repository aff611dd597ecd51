"""Telling first: what the rules know of the things that the player's line and the last passage name."""

from collections.abc import Iterable, Iterator

from tallytale.core.calls import Section
from tallytale.core.names import occurrences
from tallytale.core.topics import Topic
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_text
from tallytale.lang.text import Lang, Text
from tallytale.prompt.tokens import estimate_tokens

MOST_TOKENS, MOST_IF_COMPACT = 300, 100
_MOST_READ = 4000


def known_facts(topics: Iterable[Topic], words: str, passage: str, lang: Lang, *, compact: bool) -> Iterator[Section]:
    """A section of whole lines: first for the player's words, and then for the passage from its end back."""
    if not (every := list(topics)):
        return
    said, read = (occurrences(every, fold_text(text[-_MOST_READ:])) for text in (words, passage))
    named = [*sorted(said, key=lambda each: each[0]), *sorted(read, key=lambda each: -each[0])]
    room = (MOST_IF_COMPACT if compact else MOST_TOKENS) - estimate_tokens(tr("prompt.known", facts="").to(lang))
    lines: list[str] = []
    for topic in {id(topic): topic for _, _, topic in named}.values():
        line = f"- {Text.of(known).to(lang)}" if (known := topic.known()) else ""
        if line and line not in lines and (size := estimate_tokens(line) + 1) <= room:
            lines.append(line)
            room -= size
    if lines:
        yield Section("known", tr("prompt.known", facts="\n".join(lines)), "state", optional=True, worth=1)
