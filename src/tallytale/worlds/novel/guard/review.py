"""Judges a reply's sentences once all are there, when it shows which are a letter, a description or a menu."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tallytale.worlds.novel.guard import menus
from tallytale.worlds.novel.guard.judge import HANZI
from tallytale.worlds.novel.guard.lexicon import Breach
from tallytale.worlds.novel.guard.narration import Narration, Reading
from tallytale.worlds.novel.guard.quotes import QUOTED, SPEECH
from tallytale.worlds.novel.guard.writings import Writings
from tallytale.worlds.novel.state import Strictness

_QUOTING = re.compile(r"(?:> *)+")


@dataclass
class Sentence:
    """A sentence in the first or second `part` of a reply, after the white space that is its `gap`."""

    part: int
    gap: str
    text: str
    breach: Breach | None = None
    writing: str = ""
    """What it quotes of a letter or the like."""

    @property
    def is_item(self) -> bool:
        return "\n" in self.gap and bool(menus.MARKER.match(self.text))

    @property
    def may_wait(self) -> bool:
        """Whether it is an item of a list, or may lead into a menu, so that only what follows can tell its fate."""
        return self.is_item or (self.text.endswith((":", "：")) and menus.is_offer(self.text))


def breach_in(text: str, reading: Reading, strictness: Strictness) -> Breach | None:
    """The breach in the next sentence, as far as the player wants those found."""
    if strictness == "off":
        return None
    mark = menus.MARKER.match(text) or _QUOTING.match(text)
    skipped = mark.end() if mark else 0
    found = reading.judge(text[skipped:].lstrip())
    if found is None or (found.kind == "action" and strictness == "actions"):
        return None
    return Breach(found.kind, found.at + len(text) - len(text[skipped:].lstrip()))


def review(sentences: Sequence[Sentence], narration: Narration, strictness: Strictness) -> None:
    """Set each sentence's `breach` and `writing`."""
    reading, writings = Reading(narration), Writings(narration.judge, narration.person == "first")
    for _, group in groupby(sentences, lambda each: each.part):
        part = list(group)
        last: Breach | None = None
        for sentence, text in zip(part, _without_writing(part, writings), strict=True):
            sentence.breach = breach_in(text, reading, strictness)
            # More of a speech, after the tag that gave it to the player.
            is_more = last and last.kind == "speech" and "\n" not in sentence.gap and not sentence.writing
            if is_more and not QUOTED.sub("", text).strip():
                sentence.breach = Breach("speech", 0)
            last = sentence.breach
        _mark_menus(part, narration)


def _without_writing(sentences: Sequence[Sentence], writings: Writings) -> Iterator[str]:
    """Yields each sentence with its writing masked as speech is, and notes that writing in it."""
    spans, end = writings.spans("".join(each.gap + each.text for each in sentences)), 0
    for sentence in sentences:
        start = end + len(sentence.gap)
        end, text = start + len(sentence.text), sentence.text
        clipped = ((max(first, start) - start, min(last, end) - start) for first, last in spans)
        inside = [(first, last) for first, last in clipped if first < last]
        for first, last in inside:
            text = text[:first] + SPEECH * (last - first) + text[last:]
        sentence.writing = sentence.text[min(inside)[0] : max(last for _, last in inside)] if inside else ""
        yield text


def _mark_menus(sentences: Sequence[Sentence], narration: Narration) -> None:
    lines: list[list[Sentence]] = []
    for each in sentences:
        if "\n" in each.gap or not lines:
            lines.append([])
        lines[-1].append(each)
    lead: Sentence | None = None
    for is_list, group in groupby(lines, lambda line: line[0].is_item):
        run = list(group)
        if is_list and _is_menu(lead, run, narration):
            offer = [lead] if lead and lead.may_wait else []
            for each in (*offer, *(each for line in run for each in line)):
                each.breach, each.writing = Breach("menu", 0), ""
        lead = run[-1][-1]


def _is_menu(lead: Sentence | None, lines: list[list[Sentence]], narration: Narration) -> bool:
    leading = narration.marked(lead.text) if lead else ""
    if lines[0][0].writing and not menus.is_offer(leading):
        return False
    items = [menus.MARKER.sub("", " ".join(each.text for each in line), count=1) for line in lines]
    return menus.is_menu(leading, list(map(narration.marked, items)), in_situation=lines[0][0].part == 2)


def salvaged(sentence: Sentence) -> str:
    """What is kept of a dropped sentence: writing, or someone's speech that is not tagged as the player's."""
    assert sentence.breach is not None
    kind, before = sentence.breach.kind, sentence.text[: sentence.breach.at]
    if sentence.writing:
        return sentence.writing
    if kind == "menu" or not QUOTED.search(before):
        return ""
    if not QUOTED.sub("", before).strip():
        return before.strip() if kind in ("feeling", "judgement") else ""
    kept = re.sub(r"(?:[\s,，;；:：—]|\b(?:and|but|as|while|so|when|then)\b)+$", "", before)
    if re.search('[.。!！?？][”」"’]?$', kept):
        return kept
    return kept + ("。" if HANZI.search(kept) else ".")
