"""Makes a turn's model calls: builds each request, streams the reply through the reader, and counts the cost."""

import logging
import math
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from threading import Event

from tallytale.core.calls import Call
from tallytale.core.errors import ModelError
from tallytale.core.receipt import BROKEN, TOO_LARGE, Cost, Passage
from tallytale.core.request import Prompt, Request
from tallytale.core.values import show
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang
from tallytale.models.base import Activity, ContextTooLong, Finish, Model, ModelSource, Profile, Thought, Words
from tallytale.play.calls.context import Brief
from tallytale.play.calls.events import Prose, Retract, Status, Watcher
from tallytale.play.calls.stopping import stoppable
from tallytale.play.calls.styling import with_room
from tallytale.prompt.assemble import assemble
from tallytale.prompt.tokens import estimate_messages, estimate_tokens
from tallytale.reply import scanned
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.reply.reading import Reading
from tallytale.reply.speech import Speech

_log = logging.getLogger("tallytale.calls")


class TokenScale:
    """How many tokens each model counts for one that we estimate, learnt from the usage that it reports."""

    _UNKNOWN = 1.2
    _LEAST_BELIEVABLE = 0.45

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], float] = {}

    def of(self, model: str, lang: str) -> float:
        return self._known.get((model, lang), self._UNKNOWN)

    def learn(self, model: str, lang: str, ratio: float) -> None:
        """The highest ratio stands: some servers report only the tokens that were not cached, and every move may
        shift the history and so lose the cached prefix.
        """
        if ratio >= self._LEAST_BELIEVABLE:
            self._known[model, lang] = max(self._known.get((model, lang), 0), min(math.ceil(ratio * 10.5) / 10, 4))


@dataclass
class Answer:
    passage: Passage
    reading: Reading
    speech: Speech | None = None


@dataclass
class Caller:
    """`quoted` is what the player typed, and `prompts` holds the calls that finished.

    `answered` hears what each of those cost, and with no request, what one that broke off did.
    """

    models: ModelSource
    scale: TokenScale
    dialects: Dialects
    lang: Lang
    quoted: str
    answered: Callable[[Request | None, Cost], None]
    watch: Watcher = lambda event: None
    stop: Event = field(default_factory=Event)
    costs: list[Cost] = field(default_factory=list)
    prompts: list[Prompt] = field(default_factory=list)
    broken: Passage | None = None
    """What had come of the story, if the last call failed in the middle of it."""

    def open(self, role: str) -> Model:
        return self.models.open(role, lambda progress: self.watch(Status(**dict(progress))), self.stop)

    def budget(self, profile: Profile) -> int:
        return int((profile.context - profile.max_output) / self.scale.of(profile.name, self.lang))

    def prompt(self, profile: Profile, call: Call, brief: Brief) -> Prompt:
        budget = self.budget(with_room(profile, brief.style))
        prompt = assemble(call.role, brief.sections, brief.past, brief.words, self.lang, budget)
        return replace(prompt, cut=(*brief.cut, *prompt.cut), schema=brief.schema, tagged=not profile.tool_calls)

    def ask(self, model: Model, call: Call, brief: Brief) -> Answer:
        profile, samplers = with_room(model.profile, brief.style), brief.style.samplers.model_dump(exclude_none=True)
        with stoppable(self.stop):
            prompt = self.prompt(profile, call, brief)
        request = Request(call.role, prompt.messages, profile.max_output, brief.schema, samplers)
        if _log.isEnabledFor(logging.DEBUG):
            _log.debug("%s asks %s: %s", call.role, profile.name, show([each.chat_form() for each in request.messages]))
        reader = ReplyReader(self.dialects, self.quoted, fences=call.shown and brief.schema is None)
        speech = _speech(call)
        started, self.broken = time.monotonic(), None
        try:
            finish = self._stream(model, request, reader, call, speech)
        except ContextTooLong:
            self.scale.learn(profile.name, self.lang, self.scale.of(profile.name, self.lang) * 1.4)
            raise
        except ModelError:
            reading = reader.finish(cut=True)[1]
            if (written := reader.raw.removeprefix(brief.begun)) or reading.reasoning:
                self.answered(None, self._cost(profile, request, Finish(), reading, written, started))
            if call.shown and reading.prose and written:
                self.broken = Passage(
                    role=call.role, speaker=call.speaker, prose=reading.prose, raw=reader.raw, finish=BROKEN
                )
            raise
        last, reading = reader.finish(cut=finish.reason != "stop")
        if reader.ended and finish.reason == "length":
            finish = replace(finish, reason="stop")
        self._show(last, call, speech)
        if speech:
            self._show([scanned.StoryText(speech.feed("", last=True))], call, None)
            reading.prose = speech.text
        _log.debug("%s answers (%s): %s", call.role, finish.reason, show(reader.raw))

        cost = self._cost(profile, request, finish, reading, reader.raw.removeprefix(brief.begun), started)
        self.costs.append(cost)
        self.prompts.append(prompt)
        self.answered(request, cost)
        if finish.usage.input:
            self.scale.learn(profile.name, self.lang, finish.usage.input / estimate_messages(request.messages))
        passage = Passage(
            role=call.role,
            speaker=call.speaker,
            prose=reading.prose,
            raw="" if reader.raw == reading.prose else reader.raw,
            reasoning=reading.reasoning,
            finish=finish.reason,
            summary=reading.summaries.get("minor", ""),
            suggestions=reading.suggestions,
            shown=call.shown,
        )
        return Answer(passage, reading, speech)

    def _cost(
        self, profile: Profile, request: Request, finish: Finish, reading: Reading, raw: str, started: float
    ) -> Cost:
        """Whichever count the service left out is estimated."""
        seconds, usage = round(time.monotonic() - started, 2), finish.usage
        cost = Cost(role=request.role, model=profile.label, usage=usage, seconds=seconds, money=finish.money)
        said = raw if reading.reasoning in raw else raw + reading.reasoning
        if usage.input and (usage.output or not said):
            return cost
        scale = self.scale.of(profile.name, self.lang)
        counts = {
            "input": usage.input or round(scale * estimate_messages(request.messages)),
            "output": usage.output or round(scale * estimate_tokens(said)),
        }
        cost.usage, cost.estimated = usage.model_copy(update=counts), True
        with suppress(ModelError):  # The role has meanwhile lost its model.
            cost.money = self.models.price_of(request.role, cost.usage)
        return cost

    def _stream(self, model: Model, request: Request, reader: ReplyReader, call: Call, speech: Speech | None) -> Finish:
        thinking = False
        with closing(model.stream(request, self.stop)) as pieces:
            for piece in pieces:
                match piece:
                    case Words(text):
                        self._show(reader.feed(text), call, speech)
                    case Thought(text):
                        reader.think(text)
                        if call.shown and not thinking:
                            thinking = True
                            self.watch(Status(text=tr("status.thinking")))
                    case Activity():
                        self.watch(Status(**dict(piece)))
                    case Finish():
                        return piece
                if reader.full:
                    return Finish(TOO_LARGE)
                # A service is heard out, since only its last chunk says what the call cost.
                if (reader.paused or reader.ended or (speech and speech.over)) and model.profile.embedded:
                    return Finish()
        raise ModelError(tr("error.broke_off", host=model.profile.label))

    def _show(self, found: list[scanned.StoryText | scanned.Retraction], call: Call, speech: Speech | None) -> None:
        sieve = speech or call.proofreader
        for each in found if call.shown else ():
            if isinstance(each, scanned.Retraction):
                self.watch(Retract())
                if sieve:
                    sieve.restart()
            elif text := sieve.feed(each.text) if sieve else each.text:
                self.watch(Prose(text=text))


def _speech(call: Call) -> Speech | None:
    if call.room is None or not call.shown:
        return None
    own = [name for name, member in call.room.names.items() if member == call.speaker]
    return Speech(own, [name for name in (*call.room.names, *call.room.outsiders) if name not in own])
