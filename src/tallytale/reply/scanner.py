"""The streaming scanner: text chunks in; prose, reasoning and blocks out, the same however the text is split."""

import re
from collections.abc import Iterable

from tallytale.core import limits
from tallytale.reply import control
from tallytale.reply.attributes import Header, read_header
from tallytale.reply.calls import read_call
from tallytale.reply.comments import opens_comment, read_comment
from tallytale.reply.cursor import Cursor, Wait
from tallytale.reply.fences import Recognise, read_fence
from tallytale.reply.scanned import (
    SCRIPT,
    Block,
    Broken,
    Comment,
    Dropped,
    Found,
    Reasoning,
    Retraction,
    StoryText,
    TagSpec,
)
from tallytale.reply.spotting import END, EXAMPLE, HEADER, OPENERS, Marker, Spotter

_LONGEST_STRING_AHEAD = 20_000
_RECENT = 16

_PROSE = re.compile(rf"[^{re.escape(OPENERS)}`~_]+")
_BODY = re.compile(rf"""[^{re.escape(OPENERS)}"'\\\n]+""")
_THOUGHT = re.compile(rf"[^{re.escape(OPENERS)}]+")
_SPACES, _BLANKS = re.compile(r"[ \t]+"), re.compile(r"\s+")
_ANYTHING = re.compile(r".+", re.DOTALL)
_FENCE = re.compile(r"(?P<ticks>`{1,8}|~{1,8}) ?[A-Za-z0-9-]{0,20}\s{0,80}")
_AFTER_STRING = re.compile(r"\s{0,8}(?P<then>[,:}\])])?")
_SHORT_TEXT = re.compile(r"[^<\n]{0,300}")
# What comes before an underscore that begins no call: part of a word, or a comment mark.
_NO_CALL_AFTER = re.compile(r"(?:[A-Za-z0-9]|// ?)\Z")
_BETWEEN_SENTENCES = re.compile(r"""(?:\A|\n|[.!?。！？…]["'”’」』)）*_]*)\s*\Z""")


class _Retracted(Exception):
    """A lone `</think>` was found, perhaps inside what looked like a block."""


class Scanner:
    """Call `feed` with each chunk and then `finish`. Text that might begin a block is held back until that is known."""

    def __init__(self, tags: Iterable[TagSpec], recognise: Recognise | None = None, *, comments: bool = False) -> None:
        """Without `comments`, the marks of an HTML comment are prose like any other."""
        self._comments = comments
        self._span = ""
        """The backticks that opened a code span on this line."""
        self._cursor = Cursor()
        self._spotter = Spotter(self._cursor, tags)
        self._recognise = recognise
        self._found: list[Found] = []
        # The kinds of reasoning that the reply may yet turn out to have begun in.
        self._unopened = {family for family in control.REASONING.values() if family.prefilled}
        self._fence: str | None = None
        self._recent = ""
        self._has_begun = False
        self.ended = False
        """Whether a marker has ended the reply."""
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
                elif char == "<" and self._may_comment and (yield from opens_comment(cursor)):
                    yield from self._comment()
                elif not (char == "_" and _NO_CALL_AFTER.search(self._recent)) and (
                    marker := (yield from self._spotter.marker())
                ):
                    yield from self._tag(marker)
                else:
                    self._say(cursor.take(1))
            except _Retracted:
                self._unopened.clear()
                self._fence, self._span, self._recent, self._has_begun = None, "", "", False

    def _say(self, text: str) -> None:
        self._found.append(StoryText(text))
        self._recent = (self._recent + text[-_RECENT:])[-_RECENT:]
        self._has_begun |= not text.isspace()
        if "\n" in text:
            self._span = ""

    def _keep(self, block: Block | Broken) -> None:
        too_large = limits.size(block.source) > limits.BLOCK_BYTES
        self._found.append(Broken(block.name, block.source, "too_large") if too_large else block)
        self._recent, self._has_begun = "", True

    @property
    def _in_sentence(self) -> bool:
        return not _BETWEEN_SENTENCES.search(self._recent)

    @property
    def _may_comment(self) -> bool:
        return self._comments and not self._span and self._fence != "prose"

    def _comment(self) -> Wait[None]:
        """Take a comment, with the white space after it if there was some before it."""
        cursor = self._cursor
        if (found := (yield from read_comment(cursor, self._spotter, in_sentence=self._in_sentence))) is None:
            self._say(cursor.take(1))
            return
        self._found.append(Comment(*found))
        if self._recent.endswith("\n"):
            yield from cursor.take_run(_BLANKS)
        elif self._recent.endswith(" "):
            yield from cursor.take_run(_SPACES)

    def _tag(self, marker: Marker) -> Wait[None]:
        cursor = self._cursor
        if marker.spec is EXAMPLE and self._in_sentence:
            self._say(cursor.take(marker.length))
        elif marker.spec is EXAMPLE and not self._has_begun:
            cursor.take(marker.length)
        elif self._ends_reply(marker):
            cursor.take(marker.length)
            self.ended = True
            if rest := control.without_ends((yield from cursor.take_run(_ANYTHING))):
                self._found.append(Dropped(rest, "after_end"))
        elif marker.closing:
            self._stray(marker)
            self._recent = ""
        elif marker.spec.holds == "reasoning":
            yield from self._reasoning_in_prose(marker)
        else:
            self._keep((yield from (read_call(cursor) if marker.spec is SCRIPT else self._block(marker))))

    def _ends_reply(self, marker: Marker) -> bool:
        # A closing marker may begin with an end token. With no reasoning to close, it begins a second answer.
        answers_again = marker.token.startswith(control.ENDS) and marker.family not in self._unopened
        return marker.spec in (END, EXAMPLE) or answers_again

    def _stray(self, marker: Marker) -> None:
        """Drop a closing tag that closes nothing. Some templates put `<think>` in the prompt, so that one counts."""
        retracts = marker.whole and marker.family in self._unopened
        if retracts and (before := self._cursor.since(0)):
            self._found.append(Retraction(before))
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
        elif may_open and (yield from self._is_block_at(opening, is_fence)):
            cursor.take(opening)
            self._fence = ticks
        elif (
            may_open
            and self._recognise
            and (block := (yield from read_fence(cursor, self._spotter, fence[0], self._recognise)))
        ):
            self._keep(block)
        else:
            self._say(cursor.take(len(ticks)))
            # Tildes are also how a sentence trails off, so only backticks open a code block of the story's own.
            if is_fence and ticks[0] == "`":
                self._fence = None if self._fence else "prose"
            elif ticks[0] == "`" and self._span in ("", ticks):
                self._span = "" if self._span else ticks

    def _is_block_at(self, offset: int, in_fence: bool) -> Wait[bool]:
        if (marker := (yield from self._spotter.marker(offset))) is None:
            return not (yield from self._cursor.char(offset)) and self._cursor.cut
        if marker.spec.holds == "reasoning":
            return in_fence and not self._in_sentence
        return marker.spec not in (END, EXAMPLE, HEADER)

    def _reasoning_in_prose(self, marker: Marker) -> Wait[None]:
        """In mid-sentence, a marker that is never closed is a word of the story."""
        cursor = self._cursor
        start = cursor.mark()
        doubtful = self._in_sentence and (marker.whole or bool((yield from cursor.char(marker.length))))
        if not self._has_begun and marker.family in self._unopened:
            self._unopened.clear()
        if (yield from self._reasoning(marker, doubtful=doubtful)):
            self._recent = ""
        elif doubtful:
            cursor.rewind(start)
            self._say(cursor.take(marker.length))
        elif self._has_begun and (hidden := cursor.since(start)[marker.length :].strip()):
            self._found.append(Dropped(hidden, "open_reasoning"))

    def _reasoning(self, marker: Marker, *, doubtful: bool = False) -> Wait[bool]:
        """Read through the matching closing marker, and say whether there was one.

        A `doubtful` one gives up where the next of its family opens, so each family reads any text at most once.
        """
        cursor, family = self._cursor, marker.family
        assert family is not None
        cursor.take(marker.length)
        if not (marker.whole or doubtful) and (header := (yield from read_header(cursor))) and header.self_closing:
            return True
        start, inner = cursor.mark(), None
        while True:
            yield from cursor.take_run(_THOUGHT)
            end = yield from self._spotter.marker()
            own = end if end and end.family is family else None
            # A family's spellings close each other, unless the other one was opened in between.
            closer = own if own and (own.closing or own.spec is END) and own.spec is not inner else None
            is_over = not (yield from cursor.char())
            if doubtful and not closer and (is_over or own or (end and end.spec is END)):
                return False
            if closer or is_over:
                self._found.append(Reasoning(cursor.since(start)))
                self._unopened.discard(family)
                cursor.take(closer.length if closer else 0)
                return closer is not None
            if end and end.closing and not own:
                self._stray(end)
            else:
                inner = own.spec if own and own.spec is not marker.spec else inner
                cursor.take(1)

    def _block(self, marker: Marker) -> Wait[Block | Broken]:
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
            if self._ends_reply(end):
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
        text = (yield from self._cursor.peek(_SHORT_TEXT))[0]
        end = yield from self._spotter.marker(len(text))
        if end and end.closing and end.whole and end.spec is spec:
            self._cursor.take(len(text) + end.length)
            self._found += [Dropped(text.strip(), "beside_data")] if text.strip() else []

    def _body(self, spec: TagSpec, body: list[str]) -> Wait[Marker | None]:
        """Add text to `body` up to the next declared tag. One inside a string that ends properly is text."""
        cursor = self._cursor
        quote = last = ""
        while True:
            body.append((yield from cursor.take_run(_BODY)))
            last = body[-1].rstrip()[-1:] or last
            char, length = (yield from cursor.char()), 1
            if not char:
                return None
            marker = (yield from self._spotter.marker()) if char in OPENERS else None
            if marker and (marker.spec is not EXAMPLE or (yield from cursor.char(marker.length)) in "\r\n"):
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
