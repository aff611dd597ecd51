"""Joins the rest of a reply to the part that was cut off, so that the two read as one reply."""

import re
import string
from collections.abc import Callable
from functools import cached_property

from tallytale.core import limits
from tallytale.lang.catalog import tr
from tallytale.reply.reading import Problem, Reading

Read = Callable[[str, bool], Reading]
"""Reads a whole reply, given whether it was cut off."""

_HAN = "\u3040-\u30ff\u3400-\u9fff"
_UNSPACED = re.compile(f"[{_HAN}\u3000-\u303f\uff00-\uffef]")
_WORD = re.compile(rf"[^\W\d_{_HAN}]+")
_SENTENCE_END = re.compile(r"""[.!?。！？…:：\]】>]["'”’」』)）*_]*\Z""")
_ELLIPSIS = re.compile(r"\A\s*(?:\.{3,}|…+)")
_HEADING = re.compile(r"[#*_ ]*[\[【][^\n]{1,30}?[\]】][*_]*")
# The first characters of what may be a block, or the fence that opens one.
_STUMP = re.compile(r"(?:[<\[]/?|(?<!\S)`{1,8} ?[A-Za-z]{0,20}\s{0,80})\Z")
_DATA_FENCE = re.compile(r"```[A-Za-z]{0,20}\s*[\[{]")
_MARK = re.compile(r"[`~]+|\S[\w.]*")
_DATA = re.compile(r"""[{}\[\]=]|/>|["']\s*[:,)]|\A[^(]*\);?\Z""")
# A model that repeats words may straighten their quotation marks, or begin with a capital.
_ALIKE = str.maketrans("“”‘’" + string.ascii_uppercase, "\"\"''" + string.ascii_lowercase)
_LEAD, _LONGEST_REPEAT, _LAST_WORDS, _LAST_CHARACTERS = 40, 20_000, 24, 8


class Seam:
    """Give the reader `whole`, and then whatever `feed` returns for each chunk of the rest.

    `whole` is the reply that had `begun`, up to any block that the cut left `unfinished`. The rest is held back for as
    long as it may be repeating what is there. After an unfinished block it is held to its end, since the model may
    complete that block or write it again.
    """

    def __init__(self, begun: str, read: Read, speaker: str = "") -> None:
        self.begun, self._read, self._known = begun, read, ""
        block = read(begun, True).unfinished.rstrip()
        fence = begun.rfind("```")
        if not block and begun.count("```") % 2 and _DATA_FENCE.match(begun, fence):
            # It was cut before enough had come to tell what kind of block it is.
            block = begun[fence:].rstrip()
        before = begun.rstrip().removesuffix(block) if block and begun.rstrip().endswith(block) else begun
        stump = _STUMP.search(before, max(len(before) - 120, 0))
        self.whole = before[: stump.start() if stump else None].rstrip()
        self.unfinished = begun[len(self.whole) :] if begun[len(self.whole) :].strip() else ""
        self._ending = self.whole[-_LONGEST_REPEAT:].translate(_ALIKE)
        heading = _HEADING.match(begun.lstrip())
        openers = [re.escape(heading[0])] if heading else []
        openers += [rf"\**{re.escape(speaker)}\**[:：]\**"] if speaker else []
        self._opener = re.compile(rf"\A\s*(?:{'|'.join(openers) or '(?!)'})\s*")
        self.start()

    def start(self, known: str = "") -> None:
        """Forget what was fed. The words of `known` help to tell whether the cut split a word."""
        self._known = known or self._known
        self.has_heard = False
        """Whether anything but white space has been fed."""
        self._held: str | None = ""

    @property
    def last_words(self) -> str:
        """The end of the reply's last line. A model that starts by repeating it leaves no doubt about the joint."""
        line = self.begun.rstrip().rpartition("\n")[2]
        if _UNSPACED.search(line[-_LAST_CHARACTERS:]):
            return line[-_LAST_CHARACTERS:].lstrip()
        start = line.rfind(" ", 0, max(len(line) - _LAST_WORDS, 0)) + 1
        return line[start:][-3 * _LAST_WORDS :].lstrip()

    def feed(self, chunk: str, *, last: bool = False, cut: bool = False) -> str:
        """What now follows `whole`. With the `last` chunk, `cut` says whether the rest was cut off too."""
        self.has_heard |= bool(chunk.strip())
        if self._held is None:
            return chunk
        self._held += chunk
        rest = self._opener.sub("", self._held)
        if not _SENTENCE_END.search(self.whole[-_LEAD:]):
            rest = _ELLIPSIS.sub("", rest)
        undecided = self.unfinished or len(rest.strip()) < _LEAD or self._is_there(rest)
        if undecided and not last and len(self._held) < limits.BLOCK_BYTES:
            return ""
        held, self._held = self._held, None
        if self.unfinished:
            return self._after_block(held, cut=cut or not last)
        return self._after_prose(rest, last=last)

    def _is_there(self, words: str) -> bool:
        return words.strip().translate(_ALIKE) in self._ending

    def _after_prose(self, rest: str, *, last: bool) -> str:
        if (new := _beyond_repeat(self.whole, rest)) is not None:
            return new
        words = rest.lstrip()
        # All that came was a part of what is there, as when a model that started again was stopped.
        if not words or (last and len(words) >= _LEAD and self._is_there(words)):
            return ""
        had, given = self.begun[len(self.whole) :], rest[: len(rest) - len(words)]
        goes_on = not _SENTENCE_END.search(self.whole[-_LEAD:]) and (words[0].islower() or _UNSPACED.match(words))
        if "\n" in had or ("\n" in given and not goes_on):
            return max(had, given, key=lambda each: each.count("\n")) + words
        if _UNSPACED.search(self.whole[-2:] + words[:2]):
            return words
        return " " + words if had or given or self._needs_space(words) else words

    def _needs_space(self, words: str) -> bool:
        """Whether a space belongs at the joint. A chat model seldom begins with one."""
        before, last, first = self.whole[-2:-1], self.whole[-1:], words[0]
        opens = first in "“‘(" or (first in '"*_' and words[1:2].isalpha())
        if not (first.isalnum() or opens) or last in "“‘(—–-/$¥£@#" or (last in "\"'*_" and not before.strip()):
            return False
        if first.isdigit() and (last.isdigit() or (last in ".,:" and before.isdigit())):
            return False
        ends, begins = _WORD.findall(self.whole[-_LEAD:]), _WORD.match(words)
        if last in "'’":
            return not (before.isalpha() and begins and begins[0] in ("s", "t", "d", "m", "ll", "re", "ve"))
        if not (last.isalpha() and ends and begins) or first.isupper():
            return True
        end, start = ends[-1].lower(), begins[0]
        if end + start in self._vocabulary or start in tr.data("common_words.yaml")["endings"].split():
            return False
        return end in self._vocabulary or start in self._vocabulary

    @cached_property
    def _vocabulary(self) -> set[str]:
        """The words in sight, without the one that may have been split."""
        text = " ".join((self._known, tr.data("common_words.yaml")["en"], self.whole)).lower()
        return set(_WORD.findall(text.replace(self.last_words.lower(), " ")))

    def _after_block(self, rest: str, *, cut: bool) -> str:
        """The unfinished block with its end, or else the rest without it."""
        new, fresh = _beyond_repeat(self.begun.rstrip(), rest, least=4), _beyond_repeat(self.whole, rest)
        anew = "\n" + (rest if fresh is None else fresh).lstrip()
        other = self._read(self.whole + anew, cut)
        joints = [self.unfinished + rest]
        if new is not None:
            joints.insert(0, self.unfinished.rstrip() + new)
        readings = [(joined, self._read(self.whole + joined, cut)) for joined in joints]
        # At a wrong joint, what is not read as a block spills into the prose.
        for joined, one in sorted(readings, key=lambda each: len(each[1].prose)):
            if not one.unfinished and _problems(one) <= _problems(other) and len(one.prose) <= len(other.prose):
                return joined
        mark = _MARK.search(self.unfinished)
        if mark and anew.lstrip().lower().startswith(mark[0].lower()):
            return anew
        told = other.prose.removeprefix(self._read(self.whole, False).prose).strip()
        is_tail = told and (cut or told[0].islower() or _DATA.search(told))
        return joints[0] if is_tail else anew


def _problems(reading: Reading) -> int:
    return sum(isinstance(each, Problem) for each in reading.items)


def _beyond_repeat(text: str, rest: str, least: int = 1) -> str | None:
    """What is left of `rest` after the longest end of `text` that it repeats, or None if it repeats none."""
    rest = rest.lstrip()
    text, words = text.translate(_ALIKE), rest.translate(_ALIKE)
    for start in range(max(len(text) - min(len(words), _LONGEST_REPEAT), 0), len(text) - least + 1):
        if text[start] != words[0] or not words.startswith(repeated := text[start:]):
            continue
        new = rest[len(repeated) :]
        if _UNSPACED.search(repeated):
            if len(repeated) > 1:
                return new
        elif start and _WORD.fullmatch(text[start - 1 : start + 1]) and len(repeated) < _LAST_CHARACTERS:
            continue
        # A letter or two may be how the next word begins, unless they are a word of their own there too.
        elif (len(repeated) > 2 and any(map(str.isalnum, repeated))) or (repeated.isalpha() and not new[:1].isalnum()):
            return new
    # However short the last line is, it is what the model was asked to begin with.
    line = text.rpartition("\n")[2].strip()
    return rest[len(line) :] if line and words.startswith(line) else None
