"""The streaming scanner: text chunks in; prose, reasoning and blocks out, the same however the text is split."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tallytale.core import limits
from tallytale.reply.attributes import Header, read_header
from tallytale.reply.cursor import Cursor, Wait
from tallytale.reply.events import SCRIPT, Block, Broken, Found, Prose, Reasoning, Retraction, TagSpec

_THINK = TagSpec("think", "reasoning")
_ANALYSIS = TagSpec("Analysis", "reasoning")
_BRACKETS = {"<": ">", "[": "]", "【": "】"}
_CALLS = tuple(f"_.{name}(" for name in ("set", "add", "insert", "assign", "remove"))

_PROSE = re.compile(r"[^<\[【`_]+")
_BODY = re.compile(r'[^<\[【"\\\n]+')
_THOUGHT = re.compile(r"[^<]+")
_ARGUMENTS = re.compile(r"""[^()'"\\\n]+""")
_LINE = re.compile(r"[^\n]+")
_MARKER = re.compile(r".(?P<lead> ?/? ?)(?P<name>[A-Za-z_]{0,40})(?P<gap> {0,4})")
_FENCE = re.compile(r"(?P<ticks>`{0,8})[A-Za-z0-9]{0,20}\s{0,80}")
_CALL = re.compile(r"_?\.?[a-z]{0,6}\(?")
_AFTER_CALL = re.compile(r"[ \t]{0,8}[;；]?[ \t]{0,8}(?P<comment>/{0,2})")
_REST_OF_STRING = re.compile(r'(?:[^"\\\n]|\\.?){0,400}(?P<quote>"\s{0,8}(?P<then>[,:}\])])?)?')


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
        self._tags = {_fold(tag.name): tag for tag in (*declared, _THINK, _ANALYSIS) if tag is not SCRIPT}
        self._tags["thinking"] = _THINK
        self._cursor = Cursor()
        self._found: list[Found] = []
        self._cut = False
        self._has_thought = False
        self._fence: str | None = None
        self._running = self._scan()

    def feed(self, chunk: str) -> list[Found]:
        self._cursor.add(chunk)
        next(self._running, None)
        found, self._found = self._found, []
        return found

    def finish(self, *, cut: bool = False) -> list[Found]:
        """`cut` says that the reply did not end by itself, so whatever is still open is incomplete."""
        self._cursor.ended, self._cut = True, cut
        return self.feed("")

    def _scan(self) -> Wait[None]:
        cursor = self._cursor
        while char := (yield from cursor.char()):
            try:
                if text := cursor.take_ready(_PROSE):
                    self._found.append(Prose(text))
                elif char == "`":
                    yield from self._backticks()
                elif marker := (yield from self._marker()):
                    yield from self._tag(marker)
                else:
                    self._found.append(Prose(cursor.take(1)))
            except _Retracted:
                self._has_thought, self._fence = True, None

    def _marker(self, offset: int = 0) -> Wait[_Marker | None]:
        """The declared tag or script call that starts here, if one does. Takes nothing."""
        cursor = self._cursor
        opener = yield from cursor.char(offset)
        if opener == "_" and self._scripts:
            call = (yield from cursor.peek(_CALL, offset))[0]
            cut_short = self._cut and not (yield from cursor.char(offset + len(call)))
            begins = call in _CALLS or (cut_short and any(each.startswith(call) for each in _CALLS))
            return _Marker(SCRIPT, 0) if begins else None
        if opener not in _BRACKETS:
            return None
        found = yield from cursor.peek(_MARKER, offset)
        name, length, closing = _fold(found["name"]), len(found[0]), "/" in found["lead"]
        then = yield from cursor.char(offset + length)
        tags = {key: tag for key, tag in self._tags.items() if opener == "<" or tag.square}
        if not then and self._cut:
            begun = next((tag for key, tag in tags.items() if key.startswith(name)), None)
            return _Marker(begun, length, closing or not name, whole=False) if begun else None
        if (spec := tags.get(name)) is None:
            return None
        respelled = found["name"] != spec.name or spec.square != (opener == "[")
        if then == _BRACKETS[opener]:
            return _Marker(spec, length + 1, closing, respelled=respelled)
        has_header = opener == "<" and not found["lead"] and (found["gap"] or then in "/\r\n\t")
        return _Marker(spec, length, False, False, respelled) if has_header and spec.holds != "reasoning" else None

    def _tag(self, marker: _Marker) -> Wait[None]:
        if marker.closing:
            self._stray(marker)
        elif marker.spec.holds == "reasoning":
            yield from self._reasoning(marker)
        else:
            block = yield from (self._call() if marker.spec is SCRIPT else self._block(marker))
            too_large = limits.size(block.source) > limits.BLOCK_BYTES
            self._found.append(Broken(block.source, "too_large") if too_large else block)

    def _stray(self, marker: _Marker) -> None:
        """Drop a closing tag that closes nothing. Some templates put `<think>` in the prompt, so that one counts."""
        retracts = marker.spec is _THINK and marker.whole and not self._has_thought
        if retracts:
            self._found.append(Retraction(self._cursor.since(0)))
        self._cursor.take(marker.length)
        if retracts:
            raise _Retracted

    def _backticks(self) -> Wait[None]:
        """A fence that opens just before a block goes with the block, and so does its partner."""
        fence = yield from self._cursor.peek(_FENCE)
        ticks, whole = len(fence["ticks"]), len(fence[0])
        if self._cut and self._fence != "prose" and not (yield from self._cursor.char(whole)):
            self._cursor.take(whole)
        elif ticks >= 3 and self._fence is None and (yield from self._marker(whole)):
            self._cursor.take(whole)
            self._fence = "block"
        else:
            text = self._cursor.take(ticks)
            if ticks < 3 or self._fence != "block":
                self._found.append(Prose(text))
            if ticks >= 3:
                self._fence = None if self._fence else "prose"

    def _reasoning(self, marker: _Marker) -> Wait[bool]:
        """Read through the matching closing tag, and say whether there was one."""
        cursor = self._cursor
        cursor.take(marker.length)
        self._has_thought |= marker.spec is _THINK
        start = cursor.mark()
        while True:
            yield from cursor.take_run(_THOUGHT)
            end = yield from self._marker()
            if (end and end.closing and end.spec is marker.spec) or not (yield from cursor.char()):
                self._found.append(Reasoning(cursor.since(start)))
                cursor.take(end.length if end else 0)
                return end is not None
            if end and end.closing and end.spec is _THINK:
                self._stray(end)
            else:
                cursor.take(1)

    def _block(self, marker: _Marker) -> Wait[Block | Broken]:
        cursor, spec = self._cursor, marker.spec
        start = cursor.mark()
        cursor.take(marker.length)
        header = Header((), False) if marker.whole else (yield from read_header(cursor))
        if header is None:
            cut_off = not (yield from cursor.char()) and self._cut
            return Broken(cursor.since(start), "cut_off" if cut_off else "malformed")
        if header.self_closing or spec.holds == "nothing":
            return Block(spec.name, cursor.since(start), header.attributes, respelled=marker.respelled)

        body: list[str] = []
        children: list[Block] = []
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
                children += [child] if isinstance(child, Block) else []
            else:
                break
        source = cursor.since(start)
        if not sound or (not closed and end is None and self._cut):
            return Broken(source, "cut_off" if not closed and self._cut else "malformed")
        return Block(spec.name, source, header.attributes, "".join(body), tuple(children), closed, marker.respelled)

    def _body(self, spec: TagSpec, body: list[str]) -> Wait[_Marker | None]:
        """Add text to `body` up to the next declared tag. One inside a JSON string that ends properly is text."""
        cursor = self._cursor
        in_string = False
        while True:
            body.append((yield from cursor.take_run(_BODY)))
            char = yield from cursor.char()
            if not char:
                return None
            if char in _BRACKETS and (marker := (yield from self._marker())):
                if not in_string or not (yield from cursor.peek(_REST_OF_STRING))["then"]:
                    return marker
            elif char in '"\n':
                in_string = char == '"' and not in_string and spec.holds == "data"
            elif char == "\\" and in_string and (yield from cursor.char(1)) in ('"', "\\"):
                body.append(cursor.take(1))
            body.append(cursor.take(1))

    def _call(self) -> Wait[Block | Broken]:
        """A bare script call: through its closing bracket and its comment, or else to the next blank line."""
        cursor = self._cursor
        start = cursor.mark()
        depth, quote = 0, ""
        while True:
            yield from cursor.take_run(_ARGUMENTS)
            char = yield from cursor.char()
            if not char or (char == "\n" and (yield from cursor.char(1)) == "\n"):
                return Broken(cursor.since(start), "cut_off" if not char and self._cut else "malformed")
            escaped = char == "\\" and (yield from cursor.char(1))
            cursor.take(2 if escaped else 1)
            if char in "'\"" and quote in ("", char):
                quote = "" if quote else char
            elif char in "()" and not quote:
                depth += 1 if char == "(" else -1
                if depth == 0:
                    break
        call = cursor.since(start)
        after = yield from cursor.peek(_AFTER_CALL)
        cursor.take(len(after[0]))
        if after["comment"]:
            yield from cursor.take_run(_LINE)
        return Block(SCRIPT.name, call, body=call)
