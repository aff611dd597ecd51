"""Finds the letters, notes and inscriptions that a reply quotes. Their "I" is the writer, and their words stay.

A model sets one off in many ways: as a block quotation, in italics, in quotation marks over several lines, or with
nothing but a colon.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from tallytale.worlds.novel.guard.judge import folded
from tallytale.worlds.novel.guard.lexicon import Breach, Lexicon
from tallytale.worlds.novel.guard.quotes import Sentences, masked

Span = tuple[int, int]

_ = Lexicon("writing")
_CUE = _(r"\b<thing>s?\b|\b<reads>\b|<zh_thing>|<zh_reads>")
_READS = _(r"(?:\b(?:<reads>|says|said|runs|ran|begins|began|words|lines)\b|<zh_reads>|[说云曰字])[^.。:]{0,30}:$")
_AUTHORS = _(r"\b<authors>\b|<zh_authors>")
_ITSELF = _(r"\b(?:it|which|that|<thing>) (?:\w+ly )?(?:says|said|reads|runs|ran)\b|\bwritten\b|<zh_itself>")
_WRITES_ON = re.compile("[在往].{0,6}写")
_FIRST_PERSON = re.compile(r"\b(?:i|me|my|we|our|us)\b|[我咱吾]")
_SALUTATION = _(r"^[>*_\"“「『 ]*(?:<salutes> [^\n.!?]{1,30}[,:!—]|[^\n,。]{0,8}<zh_salutes>[:,])[*_ ]*$")
_SIGN_OFF = _(
    r"^[>*_ ]*(?:[—–-]+ ?\w[^\n]{0,30}|<signs>\b[^\n.]{0,30}[,.]?|[^\n,。!?]{0,8}<zh_signs>)[*_ ]*$",
)
_BLOCK = re.compile(r"^ *>.*(?:\n *>.*)*", re.MULTILINE)
_ENCLOSED = re.compile(
    r"```[^`]+```|(?<![\w*])(\*{1,3}|_)(?=\S)(?:[^*_]{1,3000}?)(?<=\S)\1(?![a-z*])|(?<=[\u3400-\u9fff])(\*{1,3})[^*]+\2"
    r'|(?<![^\s:])"(?=\S)(?:[^"]|(?<=\n)"(?=\S))*?(?<=\S)"|“(?:[^“”]|(?<=\n)“)*”'
    r"|「(?:[^「」]|(?<=\n)「)*」|『[^『』]*』|(?<![^\s:])'(?=\w)(?:[^']|(?<=\w)'(?=\w)|(?<=\n)')*?[.,!?]'"
)
_THINKS = re.compile(r"\W*(?:\w+ ){1,2}(?:thinks?|thought|wonders?|wondered)\b|\W*.{0,3}[心暗][想道]")
_YOU_READ = re.compile(r"\W*(?:\w+ ){1,2}reads?\b|\W*.{1,3}[读念]")
_COLON = re.compile(r":\s*(?=[^\s*_>`\"“「『'])")
_WORD = re.compile(r"[a-z]+|[\u3400-\u9fff]{1,2}")
_ITEM = re.compile(r"\s*(?:\w{1,2}[.、)]|[-*•·] )")
_NEAR, _LONGEST, _MOST_READ, _MOST_BEGUN = 240, 3000, 30_000, 60
_FEWEST_WORDS = 3
"""Fewer words than this in italics are only stressed."""


@dataclass(frozen=True)
class Writings:
    """`judge` finds a breach in a sentence. With `narrator_is_i`, an "I" is no sign of a letter."""

    judge: Callable[[str], Breach | None]
    narrator_is_i: bool

    def spans(self, story: str) -> list[Span]:
        """Where in a story each piece of writing begins and ends."""
        text = folded(story[:_MOST_READ]).replace("‘", "'")
        spans = [each.span() for each in _BLOCK.finditer(text) if self._is_block(text, each)]
        for found in _ENCLOSED.finditer(text):
            follows = any(end <= found.start() and not text[end : found.start()].strip() for _, end in spans)
            if self._is_enclosed(story, text, found, follows=follows):
                spans.append(found.span())
        for start in islice(self._beginnings(story, text), _MOST_BEGUN):
            if not any(first <= start < end for first, end in spans):
                spans.append((start, self._end(story, text, start)))
        return [(start, end) for start, end in spans if start < end]

    def _is_block(self, text: str, found: re.Match[str]) -> bool:
        return _is_cued(text, found.start()) or bool(_FIRST_PERSON.search(found[0]))

    def _is_enclosed(self, story: str, text: str, found: re.Match[str], *, follows: bool) -> bool:
        before, after = text[: found.start()].rstrip(), text[found.end() :].partition("\n")[0][:40]
        if self._is_the_players(story[: found.start()]) or _THINKS.match(after):
            return False
        if found[0][0] not in "*_`" and "\n" not in found[0]:
            # Speech is left alone anyway. It counts here so that it outlasts a sentence that is dropped.
            is_led = before.endswith((":", ",")) and _CUE.search(_last_sentence(before))
            return bool(is_led or _YOU_READ.match(after))
        is_letter = _SALUTATION.match(found[0].partition("\n")[0])
        is_long = before.endswith(":") or len(_WORD.findall(found[0])) >= _FEWEST_WORDS
        return bool(follows or is_letter or (is_long and (_is_cued(text, found.start()) or _CUE.search(after))))

    def _is_the_players(self, lead: str) -> bool:
        """Whether the words that lead into a piece have the player's character write, say or think it."""
        sentence = _last_sentence(lead.rstrip())
        clause = re.split(r",(?=.)|;", folded(sentence))[-1]
        is_authored = _WRITES_ON.search(clause) or (_AUTHORS.search(clause) and not _ITSELF.search(clause))
        return bool(clause.endswith((":", ",")) and is_authored and self.judge(sentence))

    def _beginnings(self, story: str, text: str) -> Iterator[int]:
        """Where writing begins that no marks enclose: at a salutation, or after a colon."""
        for found in re.finditer(r"^.+", text, re.MULTILINE):
            if _SALUTATION.match(found[0]) and not self._is_the_players(story[: found.start()]):
                yield found.start()
        for found in islice(_COLON.finditer(masked(text)), _MOST_BEGUN):
            lead, line = _last_sentence(text[: found.start() + 1]), text[found.end() :].partition("\n")[0]
            is_quoted = "\n" in found[0] or _READS.search(lead) or self._has_a_writer(line)
            is_cued = _CUE.search(lead) or (_ITSELF.search(lead) and _is_cued(text, found.start()))
            if is_quoted and is_cued and not self._is_the_players(story[: found.start() + 1]):
                yield found.end()

    def _end(self, story: str, text: str, start: int) -> int:
        """Such writing runs to its signature, or else for as long as it sounds like a letter."""
        lines = list(re.compile(r".*\S.*").finditer(text, start, start + _LONGEST))
        is_inline = bool(text[:start].rpartition("\n")[2].strip())
        if signed := next((each for each in lines[1:] if _SIGN_OFF.match(each[0])), None):
            return signed.end()
        if is_inline:
            return start + self._inline_length(story[start : lines[0].end()])
        last = int(len(lines) > 1 and bool(_SALUTATION.match(lines[0][0])))
        while last + 1 < len(lines) and self._goes_on(lines[last][0], lines[last + 1][0]):
            last += 1
        return lines[last].end()

    def _inline_length(self, line: str) -> int:
        length, *rest = map(len, pieces := Sentences.of(line))
        for piece, size in zip(pieces[1:], rest, strict=True):
            if self.judge(piece) and not self._has_a_writer(folded(piece)):
                break
            length += size
        return length

    def _goes_on(self, line: str, following: str) -> bool:
        return self._has_a_writer(following) or bool(_ITEM.match(line) and _ITEM.match(following))

    def _has_a_writer(self, text: str) -> bool:
        return not self.narrator_is_i and bool(_FIRST_PERSON.search(masked(text)))


def _is_cued(text: str, at: int) -> bool:
    """Whether a piece of writing is spoken of just before a place."""
    paragraphs = text[max(at - _NEAR, 0) : at].strip().split("\n\n")
    return bool(_CUE.search(" ".join(paragraphs[-2:])))


def _last_sentence(text: str) -> str:
    return "".join(Sentences.of(text.rpartition("\n")[2][-_NEAR:])[-1:]).strip()
