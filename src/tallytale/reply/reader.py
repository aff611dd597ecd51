"""Reads one reply as it streams: passes the prose on, and gathers the rest."""

from tallytale.core import limits
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.reply import extras
from tallytale.reply.dialects import Dialects, leaves, remarks
from tallytale.reply.markers import Markers
from tallytale.reply.reading import Problem, Reading
from tallytale.reply.scanned import Block, Broken, Comment, Dropped, Found, Reasoning, Retraction, StoryText
from tallytale.reply.scanner import Scanner
from tallytale.reply.signals import ACTION_RESULT

_MOST_NOTES = 20


def _note(cause: str, text: str) -> Text:
    return tr(f"note.dropped.{cause}", text=clip(" ".join(text[:200].split()), 40))


class ReplyReader:
    """`quoted` is the player's own text: a block that the model only copied from it is not a command.

    Turn `fences` off for an answer that is expected as bare JSON, whose keys may look like modules and whose
    strings may hold comments.
    """

    def __init__(self, dialects: Dialects, quoted: str = "", *, fences: bool = True) -> None:
        self._dialects = dialects
        self._quoted = quoted
        self._scanner = Scanner(
            [*dialects.tags, *extras.TAGS],
            dialects.fenced if fences and dialects.has_json else None,
            comments=fences and dialects.drops_comments,
        )
        self._markers = Markers(dialects.marker) if dialects.marker else None
        self._found: list[Found] = []
        self._chunks: list[str] = []
        self._size = 0
        self._seen: set[str] = set()
        self._unread: list[str] = []
        self.paused = False
        """Whether a tag has paused the story. Nothing after it is read but signals that follow it at once."""

    @property
    def raw(self) -> str:
        return "".join(self._chunks)

    @property
    def ended(self) -> bool:
        """Whether a marker in the text has ended the reply, which is then whole however the call ends."""
        return self._scanner.ended

    @property
    def full(self) -> bool:
        """Whether the reply has passed its limit. Stop feeding it then."""
        return self._size > limits.REPLY_BYTES

    def feed(self, chunk: str) -> list[StoryText | Retraction]:
        """What the player may see of this chunk."""
        chunk = self._within_limit(chunk)
        self._chunks.append(chunk)
        return self._keep(self._scanner.feed(self._markers.feed(chunk) if self._markers else chunk))

    def think(self, chunk: str) -> None:
        """Take reasoning that the service sent apart from the text."""
        self._found.append(Reasoning(self._within_limit(chunk)))

    def finish(self, *, cut: bool) -> tuple[list[StoryText | Retraction], Reading]:
        """The last of the prose, and the whole reading."""
        cut |= self.full
        held = self._scanner.feed(self._markers.feed("", last=True)) if self._markers else []
        last = self._keep([*held, *self._scanner.finish(cut=cut)])
        cut &= not self.ended
        reading = Reading(reasoning="".join(each.text for each in self._found if isinstance(each, Reasoning)).strip())
        prose: list[str] = []
        written = {each.name for each in self._found if isinstance(each, Block)}
        for found in self._found:
            if isinstance(found, StoryText):
                prose.append(found.text)
            elif isinstance(found, Dropped):
                reading.notes.append(_note(found.cause, found.text))
            elif isinstance(found, Comment):
                self._leave_out(found, written, reading)
            elif isinstance(found, Block | Broken) and found.name in extras.NAMES:
                extras.read(found, reading, cut)
            elif isinstance(found, Block | Broken) and len(reading.items) <= limits.COMMANDS:
                self._read(found, reading, cut)
                prose.append(reading.prose)
                reading.prose = ""
        faulty = (
            each for each in self._found if isinstance(each, Broken) or (isinstance(each, Block) and not each.closed)
        )
        reading.unfinished = ["", *(each.source for each in faulty)][-1]
        reading.prose, reading.paused = "".join(prose).strip(), self.paused
        if unread := "".join(self._unread).strip():
            reading.notes.append(_note("after_pause", unread))
        reading.repairs = list(dict.fromkeys(reading.repairs))
        reading.notes = list(dict.fromkeys(reading.notes))
        if (more := len(reading.notes) - _MOST_NOTES) > 0:
            reading.notes[_MOST_NOTES:] = [tr("note.dropped.more", count=more)]
        if self.full:
            reading.items = [Problem("", tr("refused.reply_too_large", limit=limits.REPLY_BYTES // 1024**2))]
        return last, reading

    def _within_limit(self, chunk: str) -> str:
        room = max(limits.REPLY_BYTES - self._size, 0)
        self._size += limits.size(chunk)
        return chunk.encode()[:room].decode(errors="ignore") if self.full else chunk

    @property
    def _is_at_pause(self) -> bool:
        """Whether no story has followed the tag, so that signals can only be about what came before it."""
        return not any(map(str.strip, self._unread))

    def _keep(self, found: list[Found]) -> list[StoryText | Retraction]:
        visible: list[StoryText | Retraction] = []
        for each in found:
            if isinstance(each, Retraction):
                self._found, visible = [Reasoning(each.text)], [each]
                self.paused, self._unread = False, []
                continue
            if self.paused and isinstance(each, Block) and each.name == ACTION_RESULT.name and self._is_at_pause:
                self._found.append(each)
                continue
            if self.paused:
                self._unread.append(each.source if isinstance(each, Block | Broken) else each.text)
                continue
            self.paused = isinstance(each, Block) and each.name in self._dialects.pausing
            self._found.append(each)
            if isinstance(each, StoryText):
                visible.append(each)
        retracted = [each for each in visible[:1] if isinstance(each, Retraction)]
        text = "".join(each.text for each in visible[len(retracted) :])
        return [*retracted, StoryText(text)] if text else [*retracted]

    def _read(self, found: Block | Broken, reading: Reading, cut: bool) -> None:
        reading.blocks.append(found.source)
        reading.has_data |= self._dialects.holds_data(found.name)
        if isinstance(found, Broken) or (cut and not found.closed):
            cause = found.cause if isinstance(found, Broken) else "cut_off"
            if self._is_new(found.source, reading):
                reading.items.append(
                    Problem(found.source, tr(f"refused.block_{cause}", limit=limits.BLOCK_BYTES // 1024))
                )
            return
        if found.source in self._quoted:
            reading.items.append(Problem(found.source, tr("refused.typed_by_player")))
            return
        for block in (found, *(child for child in found.children if isinstance(child, Block))):
            reading.repairs += [tr("repair.tag_spelling", tag=block.name)] if block.respelled else []
            reading.repairs += [] if block.closed else [tr("repair.closing_tag", tag=block.name)]
        reading.repairs += [tr("repair.fenced", tag=found.name)] if found.fenced else []
        reading.notes += [_note("beside_data", remark) for remark in remarks(found)]
        for block in leaves(found):
            try:
                # Data is the same block whichever wrapper it comes in. Anything else must match whole.
                if self._is_new(
                    block.body.strip() if block.body.strip() and not block.attributes else block.source, reading
                ):
                    self._dialects.read(block, reading)
            except Refused as refusal:
                reading.items.append(Problem(block.source, refusal.text))

    def _leave_out(self, comment: Comment, written: set[str], reading: Reading) -> None:
        """Note a comment. A block in it may be hidden or withdrawn, so it is refused, unless one was `written` too."""
        if text := comment.text.strip():
            reading.notes.append(_note("comment" if comment.closed else "open_comment", text))
        scanner = Scanner(self._dialects.tags)
        for found in (*scanner.feed(text), *scanner.finish()):
            if len(reading.items) > limits.COMMANDS:
                return
            if isinstance(found, Block) and found.closed and found.name not in written:
                reading.items.append(Problem(found.source, tr("refused.block_commented")))

    def _is_new(self, text: str, reading: Reading) -> bool:
        if text in self._seen:
            reading.repairs.append(tr("repair.repeated_block"))
            return False
        self._seen.add(text)
        return True
