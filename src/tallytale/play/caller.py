"""Makes a turn's model calls: builds each request, streams the reply through the reader, and counts the cost."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from threading import Event

from tallytale.core.errors import ModelError
from tallytale.core.receipt import Cost, Passage
from tallytale.core.request import Request
from tallytale.core.turn import Turn
from tallytale.core.values import Json
from tallytale.core.world import Call, Section
from tallytale.lang.catalog import tr
from tallytale.models.base import ContextTooLong, Finish, Model, ModelSource, Thought, Words
from tallytale.play.events import Prose, Retract, Speaking, Status, Watcher
from tallytale.prompt.assemble import Exchange, assemble
from tallytale.prompt.tokens import estimate_messages
from tallytale.reply import events as scanned
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.reply.reading import Reading

TOO_LARGE = "too_large"


class TokenScale:
    """How many tokens each model counts for one that we estimate, learnt from the usage that it reports."""

    _UNKNOWN = 1.2

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], float] = {}

    def of(self, model: str, lang: str) -> float:
        return self._known.get((model, lang), self._UNKNOWN)

    def learn(self, model: str, lang: str, ratio: float) -> None:
        # A margin, and no move for a small fall: each move may shift the history and so lose the cached prefix.
        wanted = min(max(math.ceil(ratio * 10.5) / 10, 0.5), 4)
        if not 0 <= self.of(model, lang) - wanted < 0.25:
            self._known[model, lang] = wanted


@dataclass
class Answer:
    passage: Passage
    reading: Reading


@dataclass
class Caller:
    """`on_request` sees each request that was answered."""

    models: ModelSource
    scale: TokenScale
    dialects: Dialects
    watch: Watcher
    stop: Event
    on_request: Callable[[Request], None]
    costs: list[Cost] = field(default_factory=list)

    def open(self, role: str) -> Model:
        return self.models.open(role, lambda progress: self.watch(Status(**dict(progress))), self.stop)

    def ask(
        self,
        model: Model,
        call: Call,
        turn: Turn,
        sections: Sequence[Section],
        words: str,
        history: Iterable[Exchange] = (),
        schema: Json = None,
    ) -> Answer:
        profile = model.profile
        scale = self.scale.of(profile.name, turn.lang)
        budget = int((profile.context - profile.max_output) / scale)
        request = Request(call.role, assemble(sections, history, words, turn.lang, budget), profile.max_output, schema)
        reader = ReplyReader(self.dialects, quoted=turn.words)
        started = time.monotonic()
        try:
            finish = self._stream(model, request, reader, call)
        except ContextTooLong:
            self.scale.learn(profile.name, turn.lang, scale * 1.4)
            raise
        last, reading = reader.finish(cut=finish.reason != "stop")
        self._show(last, call)

        self.on_request(request)
        seconds = round(time.monotonic() - started, 2)
        self.costs.append(Cost(role=call.role, model=profile.name, usage=finish.usage, seconds=seconds))
        if finish.usage.input:
            self.scale.learn(profile.name, turn.lang, finish.usage.input / estimate_messages(request.messages))
        passage = Passage(
            role=call.role,
            speaker=call.speaker,
            prose=reading.prose,
            raw="" if reader.raw == reading.prose else reader.raw,
            reasoning=reading.reasoning,
            finish=finish.reason,
            shown=call.shown,
        )
        return Answer(passage, reading)

    def _stream(self, model: Model, request: Request, reader: ReplyReader, call: Call) -> Finish:
        if call.shown:
            self.watch(Speaking(speaker=call.speaker))
        thinking = False
        with closing(model.stream(request, self.stop)) as pieces:
            for piece in pieces:
                match piece:
                    case Words(text):
                        self._show(reader.feed(text), call)
                    case Thought(text):
                        reader.think(text)
                        if call.shown and not thinking:
                            thinking = True
                            self.watch(Status(text=tr("status.thinking")))
                    case Finish():
                        return piece
                if reader.full:
                    return Finish(TOO_LARGE)
        raise ModelError(tr("error.broke_off", host=model.profile.name))

    def _show(self, found: list[scanned.Prose | scanned.Retraction], call: Call) -> None:
        for each in found if call.shown else ():
            self.watch(Prose(text=each.text) if isinstance(each, scanned.Prose) else Retract())
