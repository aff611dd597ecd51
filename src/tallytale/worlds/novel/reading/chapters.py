"""Which lines are a text's chapter headings: not those in its table of contents, and not sentences that name one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tallytale.worlds.novel.reading.headings import Heading, heading
from tallytale.worlds.novel.reading.lines import ends_sentence, runs_on

_CONTENTS = re.compile(r"目\s*[录錄次]|(?:table of )?contents\.?", re.IGNORECASE)
_THE_END = re.compile(r"\W*(?:the end|finis|全?[文书書]?[完终終])\W*", re.IGNORECASE)
_SHORTEST_STORY = 60
_LONGEST_LABEL = 100


@dataclass(frozen=True)
class Outline:
    """A text's chapter headings. `skipped` are the lines that belong to no chapter's text."""

    headings: list[Heading]
    skipped: set[int]


def outline(lines: Sequence[str], full: float | None) -> Outline:
    """Find a text's chapters.

    Chapters that call themselves so come first; then Markdown's headings; then numbered or titled stories.
    """
    found = [each for place in range(len(lines)) if (each := _candidate(lines, place, full))]
    skipped = {each.line for each in found if _CONTENTS.fullmatch(each.title)}
    found = [each for each in found if each.line not in skipped]
    fallback = Outline([], skipped)
    for choose in (_called_chapters, _marked, _numbered, _titled):
        chosen = choose(found, lines)
        kept = _with_text(chosen, lines)
        result = Outline(kept, skipped | {each.line for each in chosen})
        if len(kept) > 1:
            return result
        if kept and not fallback.headings and kept[0].kind in ("chapter", "special", "marked"):
            fallback = result
    return fallback


def _candidate(lines: Sequence[str], place: int, full: float | None) -> Heading | None:
    underline = lines[place + 1].strip() if place + 1 < len(lines) else ""
    found = heading(place, lines[place])
    if re.fullmatch("={3,}|-{3,}", underline) and lines[place].strip() and not ends_sentence(lines[place]):
        found = heading(place, f"{'#' if '=' in underline else '##'} {lines[place].strip()}")
    if found and place and runs_on(lines[place - 1], full) and not found.level and not heading(0, lines[place - 1]):
        return replace(found, doubtful=True)
    return found


def _called_chapters(found: Sequence[Heading], lines: Sequence[str]) -> list[Heading]:
    """The headings that call themselves chapters.

    A doubtful one counts only if it is the very number that the others lack.
    """
    named = [each for each in found if each.kind in ("chapter", "volume")]
    levels = Counter(each.level for each in named if each.level and each.kind == "chapter")
    if levels.total() > 1:
        level = levels.most_common(1)[0][0]
        return [each for each in found if 0 < each.level <= level or (each.level and each.kind == "chapter")]
    sure = {each.number for each in named if each.kind == "chapter" and not each.doubtful}
    chosen: list[Heading] = []
    last = 0
    for each in found:
        fills_gap = each.number == last + 1 and each.number not in sure and each.number + 1 in sure
        if each.kind in ("chapter", "volume", "special") and (not each.doubtful or fills_gap):
            chosen.append(each)
            last = each.number or last if each.kind == "chapter" else last
    return chosen if any(each.kind != "special" for each in chosen) else []


def _marked(found: Sequence[Heading], lines: Sequence[str]) -> list[Heading]:
    """Markdown's headings, down to the first level that has several. One alone above them is the book's title."""
    marked = [each for each in found if each.level]
    deepened = ([each for each in marked if each.level <= level] for level in range(1, 7))
    return next((chosen for chosen in deepened if len(_with_text(chosen, lines)) > 1), marked)


def _numbered(found: Sequence[Heading], lines: Sequence[str]) -> list[Heading]:
    """The headings that count up from 1. A list inside a story does too, but its items have no story under them."""
    numbered = [each for each in found if each.kind == "numbered" and not each.doubtful]
    chosen: list[Heading] = []
    for each, size in zip(numbered, _sizes(numbered, lines), strict=True):
        stands_apart = not each.line or not lines[each.line - 1].strip() or ends_sentence(lines[each.line - 1])
        if each.number == len(chosen) + 1 and size >= _SHORTEST_STORY and stands_apart:
            chosen.append(each)
    specials = [each for each in found if each.kind == "special"]
    return sorted(chosen + specials, key=lambda each: each.line) if len(chosen) > 1 else []


def _titled(found: Sequence[Heading], lines: Sequence[str]) -> list[Heading]:
    """The short lines that stand alone above prose. Lines of verse and signatures stand in company."""
    spaced = sum(not line.strip() for line in lines) * 4 > len(lines)

    def stands_alone(each: Heading) -> bool:
        before = next((lines[at] for at in range(each.line - 1, max(each.line - 4, -1), -1) if lines[at].strip()), "")
        after = next((line for line in lines[each.line + 1 : each.line + 6] if line.strip()), "")
        apart = not each.line or not lines[each.line - 1].strip() or (not spaced and ends_sentence(before))
        introduced = before.rstrip().endswith((":", "：", ","))
        return apart and not introduced and not each.doubtful and bool(after) and not heading(0, after)

    titled = [each for each in found if each.kind in ("titled", "special") and not _THE_END.fullmatch(each.title)]
    alone = list(filter(stands_alone, titled))
    return [each for each, size in zip(alone, _sizes(alone, lines), strict=True) if size >= _SHORTEST_STORY]


def _bodies(headings: Sequence[Heading], lines: Sequence[str]) -> list[Sequence[str]]:
    return [lines[start + 1 : end] for start, end in pairwise([*(each.line for each in headings), len(lines)])]


def _sizes(headings: Sequence[Heading], lines: Sequence[str]) -> list[int]:
    return [sum(len(line.strip()) for line in body) for body in _bodies(headings, lines)]


def _with_text(headings: Sequence[Heading], lines: Sequence[str]) -> list[Heading]:
    """The headings that are not entries of a table of contents.

    An entry of the contents has no text under it, except the last, which the front matter may follow.
    """

    def key(each: Heading) -> object:
        return each.title.casefold() if each.number is None else (each.kind, each.number)

    latest = {key(each): each.line for each in headings}
    kept: list[Heading] = []
    listed = 0
    for each, body, size in zip(headings, _bodies(headings, lines), _sizes(headings, lines), strict=True):
        recurs = latest[key(each)] > each.line
        only_a_label = size < _LONGEST_LABEL and not any(map(ends_sentence, body))
        above_chapters = each.kind == "volume" or (each.kind == "marked" and not kept)
        bare = not any(line.strip("=- \t\u3000") for line in body) or (only_a_label and (recurs or above_chapters))
        if not bare and not (recurs and listed and (each.number or 2) > 1):
            kept.append(each)
        listed = listed + 1 if bare and recurs and each.kind != "volume" else 0
    return kept
