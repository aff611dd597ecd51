"""The streaming scanner: text chunks in; prose, reasoning and blocks out, the same however the text is split."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tallytale.core import limits
from tallytale.reply.attributes import Header, read_header
from tallytale.reply.calls import begins_call, read_call
from tallytale.reply.cursor import Cursor, Wait
from tallytale.reply.scanned import SCRIPT, Block, Broken, Found, Reasoning, Retraction, StoryText, TagSpec

_THOUGHTS = ("think", "thinking")
_REASONING = [TagSpec(name, "reasoning") for name in (*_THOUGHTS, "Analysis")]
_BRACKETS = {"<": ">", "[": "]", "【": "】", "［": "］"}
_LONGEST_STRING_AHEAD = 20_000

_PROSE = re.compile(r"[^<\[【［`~_]+")
_BODY = re.compile(r"""[^<\[【［"'\\\n]+""")
_THOUGHT = re.compile(r"[^<]+")
_MARKER = re.compile(r".(?P<lead> ?/? ?)(?P<name>[A-Za-z_]{0,40})(?P<gap>\s{0,4})")
_ATTRIBUTE = re.compile(r"\w{0,20}(?P<equals>=)?")
_FENCE = re.compile(r"(?P<ticks>`{1,8}|~{1,8}) ?[A-Za-z0-9-]{0,20}\s{0,80}")
_AFTER_STRING = re.compile(r"\s{0,8}(?P<then>[,:}\])])?")
_SHORT_TEXT = re.compile(r"[^<\n]{0,300}")
# What comes before an underscore that begins no call: part of a word, or a comment mark.
_NO_CALL_AFTER = re.compile(r"(?:[A-Za-z0-9]|// ?)\Z")


@dataclass(frozen=True)
class _Marker:
    """The start of a declared tag. Unless `whole`, attributes follow."""

    spec: TagSpec
    length: int
    closing: bool = False
    whole: bool = True
    respelled: bool = False


class _Retracted(Exception):
    """A lone `</think>` was found, perhaps inside what looked like a block."""


def _fold(name: str) -> str:
    return name.replace("_", "").lower()


class Scanner:
    """Call `feed` with each chunk and then `finish`. Text that might begin a block is held back until that is known."""

    def __init__(self, tags: Iterable[TagSpec]) -> None:
        declared = list(tags)
        self._scripts = SCRIPT in declared
        self._tags = {_fold(tag.name): tag for tag in (*declared, *_REASONING) if tag is not SCRIPT}
        self._cursor = Cursor()
        self._found: list[Found] = []
        self._has_thought = False
        self._fence: str | None = None
        self._recent = ""
        self._running = self._scan()

    def feed(self, chunk: str) -> list[Found]:
        self._cursor.add(chunk)
        next(self._running, None)
        found, self._found = self._found, []
        return found

    def finish(self, *, cut: bool = False) -> list[Found]:
        """`cut` says that the reply did not end by itself, so whatever is still open is incomplete."""
        self._cursor.ended, self._cursor.cut = True, cut
        return self.feed("")

    def _scan(self) -> Wait[None]:
        cursor = self._cursor
        while char := (yield from cursor.char()):
            try:
                if text := cursor.take_ready(_PROSE):
                    self._say(text)
                elif char in "`~":
                    yield from self._fence_mark()
                elif not (char == "_" and _NO_CALL_AFTER.search(self._recent)) and (
                    marker := (yield from self._marker())
                ):
                    self._recent = ""
                    yield from self._tag(marker)
                else:
                    self._say(cursor.take(1))
            except _Retracted:
                self._has_thought, self._fence = True, None

    def _say(self, text: str) -> None:
        self._found.append(StoryText(text))
        self._recent = (self._recent + text[-3:])[-3:]

    def _marker(self, offset: int = 0) -> Wait[_Marker | None]:
        """The declared tag or script call that starts here, if one does. Takes nothing."""
        cursor = self._cursor
        opener = yield from cursor.char(offset)
        if opener == "_" and self._scripts:
            return _Marker(SCRIPT, 0) if (yield from begins_call(cursor, offset)) else None
        if opener not in _BRACKETS:
            return None
        found = yield from cursor.peek(_MARKER, offset)
        name, length, closing = _fold(found["name"]), len(found[0]), "/" in found["lead"]
        then = yield from cursor.char(offset + length)
        tags = {key: tag for key, tag in self._tags.items() if opener == "<" or tag.square}
        if not then and (self._cursor.cut or (closing and len(name) > 2)):
            begun = next((tag for key, tag in tags.items() if key.startswith(name)), None)
            return _Marker(begun, length, closing or not name, whole=False) if begun else None
        if (spec := tags.get(name)) is None:
            return None
        respelled = found["name"] != spec.name or spec.square != (opener == "[")
        if then == _BRACKETS[opener]:
            return _Marker(spec, length + 1, closing, respelled=respelled)
        has_header = opener == "<" and not found["lead"] and (found["gap"] or then in "/\r\n\t")
        # "think" and "analysis" are ordinary words, so they need a real attribute to count.
        if has_header and spec.holds == "reasoning":
            has_header = (yield from cursor.peek(_ATTRIBUTE, offset + length))["equals"]
        return _Marker(spec, length, False, False, respelled) if has_header else None

    def _tag(self, marker: _Marker) -> Wait[None]:
        if marker.closing:
            self._stray(marker)
        elif marker.spec.holds == "reasoning":
            yield from self._reasoning(marker)
        else:
            block = yield from (read_call(self._cursor) if marker.spec is SCRIPT else self._block(marker))
            too_large = limits.size(block.source) > limits.BLOCK_BYTES
            self._found.append(Broken(block.name, block.source, "too_large") if too_large else block)

    def _stray(self, marker: _Marker) -> None:
        """Drop a closing tag that closes nothing. Some templates put `<think>` in the prompt, so that one counts."""
        retracts = marker.spec.name in _THOUGHTS and marker.whole and not self._has_thought
        if retracts:
            self._found.append(Retraction(self._cursor.since(0)))
        self._cursor.take(marker.length)
        if retracts:
            raise _Retracted

    def _fence_mark(self) -> Wait[None]:
        """A fence or a backtick that opens just before a block goes with the block, and so does its partner."""
        cursor = self._cursor
        fence = yield from cursor.peek(_FENCE)
        ticks, is_fence = fence["ticks"], len(fence["ticks"]) >= 3
        opening = len(fence[0] if is_fence else ticks)
        may_open = self._fence is None and (is_fence or (ticks[0] == "`" and not self._recent[-1:].strip()))
        if self._fence == ticks:
            cursor.take(len(ticks))
            self._fence = None
        elif may_open and (
            (yield from self._marker(opening)) or (not (yield from cursor.char(opening)) and cursor.cut)
        ):
            cursor.take(opening)
            self._fence = ticks
        else:
            self._say(cursor.take(len(ticks)))
            # Tildes are also how a sentence trails off, so only backticks open a code block of the story's own.
            if is_fence and ticks[0] == "`":
                self._fence = None if self._fence else "prose"

    def _reasoning(self, marker: _Marker) -> Wait[bool]:
        """Read through the matching closing tag, and say whether there was one."""
        cursor = self._cursor
        cursor.take(marker.length)
        if not marker.whole and (header := (yield from read_header(cursor))) and header.self_closing:
            return True
        self._has_thought |= marker.spec.name in _THOUGHTS
        start, inner = cursor.mark(), None
        while True:
            yield from cursor.take_run(_THOUGHT)
            end = yield from self._marker()
            # The two spellings close each other, unless the other one was opened in between.
            twin = end and end.spec is not inner and {end.spec.name, marker.spec.name} == set(_THOUGHTS)
            if (end and end.closing and (end.spec is marker.spec or twin)) or not (yield from cursor.char()):
                self._found.append(Reasoning(cursor.since(start)))
                cursor.take(end.length if end else 0)
                return end is not None
            if end and end.closing and end.spec.name in _THOUGHTS:
                self._stray(end)
            else:
                inner = end.spec if end and not end.closing and end.spec.name in _THOUGHTS else inner
                cursor.take(1)

    def _block(self, marker: _Marker) -> Wait[Block | Broken]:
        cursor, spec = self._cursor, marker.spec
        start = cursor.mark()
        cursor.take(marker.length)
        header = Header((), False) if marker.whole else (yield from read_header(cursor))
        if header is None:
            cut_off = not (yield from cursor.char()) and self._cursor.cut
            return Broken(spec.name, cursor.since(start), "cut_off" if cut_off else "malformed")
        if header.self_closing or spec.holds == "nothing":
            if not header.self_closing:
                yield from self._needless_text(spec)
            return Block(spec.name, cursor.since(start), header.attributes, respelled=marker.respelled)

        body: list[str] = []
        children: list[Block | str] = []
        closed, sound = False, True
        while (end := (yield from self._body(spec, body))) is not None:
            if end.closing and end.spec is spec and end.whole:
                cursor.take(end.length)
                closed = True
                break
            if end.closing and (not end.whole or end.spec.holds == "reasoning" or end.spec.name in spec.inner):
                self._stray(end)
            elif end.spec.holds == "reasoning":
                sound &= yield from self._reasoning(end)
            elif end.spec.name in spec.inner:
                child = yield from self._block(end)
                sound &= isinstance(child, Block)
                children += ["".join(body), child] if isinstance(child, Block) else []
                body.clear()
            else:
                break
        source = cursor.since(start)
        if not sound or (not closed and end is None and self._cursor.cut):
            return Broken(spec.name, source, "cut_off" if not closed and self._cursor.cut else "malformed")
        return Block(spec.name, source, header.attributes, "".join(body), tuple(children), closed, marker.respelled)

    def _needless_text(self, spec: TagSpec) -> Wait[None]:
        """Take the text of a tag that has no use for any, if its closing tag follows on the same line."""
        length = len((yield from self._cursor.peek(_SHORT_TEXT))[0])
        end = yield from self._marker(length)
        if end and end.closing and end.whole and end.spec is spec:
            self._cursor.take(length + end.length)

    def _body(self, spec: TagSpec, body: list[str]) -> Wait[_Marker | None]:
        """Add text to `body` up to the next declared tag. One inside a string that ends properly is text."""
        cursor = self._cursor
        quote = last = ""
        while True:
            body.append((yield from cursor.take_run(_BODY)))
            last = body[-1].rstrip()[-1:] or last
            char, length = (yield from cursor.char()), 1
            if not char:
                return None
            if char in _BRACKETS and (marker := (yield from self._marker())):
                if not (length := (yield from self._rest_of_string(quote)) if quote else 0):
                    return marker
                quote = ""
            elif char in ("\n", quote):
                quote = ""
            elif not quote and spec.holds == "data" and (char == '"' or (char == "'" and last in ":,[({")):
                quote = char
            elif char == "\\" and quote and (yield from cursor.char(1)) in (quote, "\\"):
                length = 2
            body.append(cursor.take(length))
            last = last if char == "\n" else char

    def _rest_of_string(self, quote: str) -> Wait[int]:
        """The length up to and with its closing quote, or 0 if it does not end properly on this line."""
        at = 0
        while at < _LONGEST_STRING_AHEAD and (char := (yield from self._cursor.char(at))) not in ("", "\n"):
            if char == quote:
                return at + 1 if (yield from self._cursor.peek(_AFTER_STRING, at + 1))["then"] else 0
            at += 2 if char == "\\" else 1
        return 0
