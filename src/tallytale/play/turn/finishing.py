"""Has a model write the rest of a reply that was cut off. The turn then reads the two parts as one reply."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from threading import Event

from tallytale.core.calls import Call
from tallytale.core.errors import ModelError
from tallytale.core.receipt import Passage
from tallytale.core.request import Part, Request
from tallytale.lang.catalog import tr
from tallytale.models.base import Finish, Model, Piece, Profile, Thought, Words
from tallytale.play.calls.caller import Answer, Caller
from tallytale.play.calls.context import Brief
from tallytale.prompt.tokens import tail
from tallytale.reply.reader import ReplyReader
from tallytale.reply.reading import Reading
from tallytale.reply.scanned import Found, Reasoning, Retraction, StoryText
from tallytale.reply.scanner import Scanner
from tallytale.reply.seam import Seam

_MOST_OF_BUDGET = 3
_SAME_ENDING = 8


def read(caller: Caller, text: str, cut: bool) -> Reading:
    reader = ReplyReader(caller.dialects, caller.quoted)
    reader.feed(text)
    return reader.finish(cut=cut)[1]


def finish(caller: Caller, model: Model, call: Call, brief: Brief, passage: Passage) -> Answer:
    """The whole reply. If the model added nothing and the reply is still not whole, the passage has no prose."""
    begun = _begun(caller, call, passage)
    seam = Seam(begun, partial(read, caller), call.speaker)
    cue = tr("steer.finish_block" if seam.unfinished else "steer.finish", words=seam.last_words)
    shown = tail(begun, caller.budget(model.profile) // _MOST_OF_BUDGET).rstrip()
    closing_parts = (Part("assistant", "history", shown), Part("user", "continue", cue.to(caller.lang)))
    past = replace(brief.past, observed=[*brief.past.observed, *closing_parts])
    rest = _Rest(model, seam)
    answer = caller.ask(rest, call, replace(brief, past=past, begun=seam.whole))
    if not seam.has_heard and (seam.unfinished or answer.passage.finish != "stop"):
        return Answer(answer.passage.model_copy(update={"prose": ""}), Reading())
    return answer


def _begun(caller: Caller, call: Call, passage: Passage) -> str:
    """The reply as the model wrote it, without its reasoning.

    What a proofreader has mended stays mended, unless the cut fell in a sentence that it changed.
    """
    raw = passage.raw or passage.prose
    scanner, text = Scanner([]), ""
    for found in (*scanner.feed(raw), *scanner.finish()):
        if isinstance(found, Retraction):
            text = ""
        elif isinstance(found, StoryText):
            text += found.text
    ends_alike = passage.prose and text.rstrip().endswith(passage.prose[-_SAME_ENDING:])
    if call.proofreader and ends_alike and not read(caller, text, True).blocks:
        return passage.prose + text[len(text.rstrip()) :]
    return text.lstrip()


@dataclass
class _Rest:
    """A model whose reply is the part that there was, and then what `model` adds to it."""

    model: Model
    seam: Seam

    @property
    def profile(self) -> Profile:
        return self.model.profile

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        self.seam.start(" ".join(message.content for message in request.messages))
        yield Words(self.seam.whole)
        scanner = Scanner([])
        ending = None
        try:
            with closing(self.model.stream(request, stop)) as pieces:
                for piece in pieces:
                    if isinstance(piece, Words):
                        yield from self._joined(scanner.feed(piece.text))
                    elif not isinstance(piece, Finish):
                        yield piece
                    if isinstance(piece, Finish) or (scanner.ended and self.profile.embedded):
                        ending = piece if isinstance(piece, Finish) else Finish()
                        break
            if ending is None:
                raise ModelError(tr("error.broke_off", host=self.profile.label))
        except ModelError:
            # What the seam was holding back has been paid for, and belongs to the reply that is kept.
            yield from self._joined(scanner.finish())
            if self.seam.has_heard:
                yield Words(self.seam.feed("", last=True, cut=True))
            raise
        if scanner.ended and ending.reason == "length":
            ending = replace(ending, reason="stop")
        yield from self._joined(scanner.finish())
        yield Words(self.seam.feed("", last=True, cut=ending.reason != "stop"))
        yield ending

    def _joined(self, found: Iterable[Found]) -> Iterator[Piece]:
        """Reasoning is sent apart, or it would stand in the middle of a sentence."""
        for each in found:
            if isinstance(each, StoryText):
                yield Words(self.seam.feed(each.text))
            elif isinstance(each, Reasoning):
                yield Thought(each.text)
            elif isinstance(each, Retraction):
                # The reader takes back all that came before this marker, so the first part is given again.
                self.seam.start()
                yield Words(f"</think>{self.seam.whole}")
