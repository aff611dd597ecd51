"""The drafting loop: the author writes a part, the checker reads and plays it, and what is wrong goes back."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from threading import Event

from tallytale.core.calls import Call
from tallytale.core.errors import ModelError, Refused
from tallytale.core.receipt import Cost
from tallytale.core.request import Request
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import STOPPED, Activity, OnActivity, Stopped
from tallytale.play.authoring.drafting import blanks
from tallytale.play.authoring.drafting.answers import read_answer
from tallytale.play.authoring.drafting.briefs import brief_for, keys_of
from tallytale.play.authoring.drafting.estimate import ROLE, TRIES, TRIES_FOR_A_PAGE, fills_a_template
from tallytale.play.authoring.drafting.kind import Flaw, Kind, Texts
from tallytale.play.authoring.drafting.plan import NOTES, WITHOUT, Part
from tallytale.play.authoring.drafting.record import WorldDraft
from tallytale.play.calls.caller import Caller
from tallytale.play.calls.context import Brief
from tallytale.play.calls.events import Status, TurnEvent
from tallytale.play.calls.stopping import raise_if_stopped, stoppable
from tallytale.play.runtime import Runtime
from tallytale.reply.dialects import Dialects
from tallytale.reply.lenient import Incomplete
from tallytale.store import drafts

_MOST_PROBLEMS = 40
_LONGEST_NOTES = 4000


def flaws_in(kind: Kind, texts: Texts, later: Sequence[Part] = ()) -> list[Flaw]:
    """What `world check` finds, but for what the `later` parts can still supply."""
    return (kind.misread(texts, later) or kind.misplayed(texts, later))[:_MOST_PROBLEMS]


@dataclass
class Drafter:
    """One run on a draft, which it changes. `keep` stores that, and is called whenever something has been paid for."""

    runtime: Runtime
    kind: Kind
    draft: WorldDraft
    keep: Callable[[], None]
    report: OnActivity = lambda activity: None
    stop: Event = field(default_factory=Event)
    _tries: Counter[str] = field(default_factory=Counter)
    _steps: int = 0

    def run(self) -> None:
        """Leaves the draft `checked`, with any `problems`. Raises `ModelError`, which is `Stopped` after a stop."""
        draft = self.draft
        draft.from_template = fills_a_template(draft, self.runtime.facilities.models.profile_of(ROLE))
        draft.checked, draft.problems = False, []
        draft.problems = self._fill_template() if draft.from_template else self._write_parts()
        draft.checked = True
        self.keep()

    def _write_parts(self) -> list[Text]:
        """Each part is mended before the next is written. Once one cannot be, the rest are written for a person to."""
        parts, given_up = self.kind.plan.parts, False
        self._steps = len(parts) + 1
        while True:
            later = [part for part in parts if part.id not in self.draft.done]
            flaws = self._check(later) if self.draft.done else []
            faulty = next((part for part in parts if self._its_own(part, flaws)), None)
            given_up |= bool(flaws) and (faulty is None or self._tries[faulty.id] >= TRIES)
            part = faulty if faulty and not given_up else next(iter(later), None)
            if part is None:
                return [each.text for each in flaws]
            slip = self._write(part, self._its_own(part, flaws))
            if slip and part in later:
                unwritten = tr("draft.unwritten", label=part.label, tries=TRIES, reason=slip)
                return [*(each.text for each in flaws), unwritten]

    def _its_own(self, part: Part, flaws: Sequence[Flaw]) -> list[Flaw]:
        """The flaws that a written part must mend. One in a file that no part writes comes of leaving out a row."""
        if part.id not in self.draft.done:
            return []
        drafted = {None, *(key for each in self.kind.plan.parts for key in each.keys)}
        leaves_out = bool(self.draft.data.get(WITHOUT, {}).keys() & set(part.may_lack))
        return [each for each in flaws if each.key in part.keys or (leaves_out and each.key not in drafted)]

    def _write(self, part: Part, flaws: Sequence[Flaw]) -> Text | None:
        """Asks for a part until a reply can be read. If the tries run out, returns what was wrong with the last."""
        draft, slip = self.draft, None
        room = self.runtime.facilities.models.profile_of(ROLE).max_output
        while self._tries[part.id] < TRIES:
            self._tries[part.id] += 1
            self._say_asking(part, flaws, slip)
            try:
                answer = self._ask(brief_for(self.kind, draft, part, flaws, slip, room), keys_of(self.kind, part))
                self._take(part, answer)
            except Incomplete:
                slip = tr("draft.cut_off")
            except Refused as refusal:
                slip = refusal.text
            else:
                return None
        return slip

    def _take(self, part: Part, answer: dict[str, Json]) -> None:
        """Puts an answer in the draft. Raises `Refused` if that would leave out something that the part must write."""
        data = self.draft.data | answer
        if missing := [key for key in part.writes if not data.get(key)]:
            raise Refused(tr("draft.lacks", keys=Text.join(missing)))
        if NOTES in answer:
            data[NOTES] = str(answer[NOTES])[:_LONGEST_NOTES]
        if WITHOUT in answer:
            given = answer[WITHOUT] or {}
            if not isinstance(given, dict):
                raise Refused(tr("draft.no_object", key=WITHOUT))
            tables = self.draft.data.get(WITHOUT, {}) | {table: given.get(table) for table in part.may_lack}
            data[WITHOUT] = {table: ids for table, ids in tables.items() if ids}
        self._store(part.id, data)

    def _fill_template(self) -> list[Text]:
        pages, draft = blanks.pages_of(self.kind), self.draft
        self._steps = len(pages) + 1
        for number, page in list(enumerate(pages, 1))[len(draft.done) :]:
            data, answer, slip = draft.data or self.kind.template(), {}, Text.of("")
            brief = blanks.brief_for_page(draft, page, [each for earlier in pages[: number - 1] for each in earlier])
            self._say(tr("draft.filling", number=number, pages=len(pages)))
            for _ in range(TRIES_FOR_A_PAGE):
                try:
                    answer = self._ask(brief, [each.key for each in page])
                    break
                except Refused as refusal:
                    slip = refusal.text
            # A later page can keep the template's words, but a draft with none of its own is no draft.
            if not answer and not draft.done:
                return [tr("draft.unwritten", label=self.kind.plan.label, tries=TRIES_FOR_A_PAGE, reason=slip)]
            self._store(str(number), blanks.filled(self.kind, data, page, answer))
        return [each.text for each in self._check(())]

    def _store(self, step: str, data: dict[str, Json]) -> None:
        draft = self.draft
        draft.data, draft.texts, draft.done = data, self.kind.texts(data), list(dict.fromkeys((*draft.done, step)))
        self.keep()

    def _check(self, later: Sequence[Part]) -> list[Flaw]:
        self._say(tr("draft.checking" if later else "draft.playing"))
        with stoppable(self.stop):
            flaws = flaws_in(self.kind, self.draft.texts, later)
        # The checker takes an interruption for a mistake.
        raise_if_stopped(self.stop)
        return flaws

    def _ask(self, brief: Brief, keys: Collection[str]) -> dict[str, Json]:
        """One call's data. Raises `Refused` if another try might do better, and else `ModelError`."""
        raise_if_stopped(self.stop)
        shared = self.runtime.facilities
        caller = Caller(
            shared.models, shared.scale, Dialects(()), self.draft.lang, "", self._pay, self._hear, self.stop
        )
        passage = caller.ask(caller.open(ROLE), Call(ROLE, shown=False), brief).passage
        if passage.finish == STOPPED:
            raise Stopped
        if passage.finish in ("quota", "content_filter"):
            raise ModelError(tr(f"draft.ended_by_{passage.finish}"))
        return read_answer(passage.prose, keys, cut=passage.finish != "stop")

    def _pay(self, request: Request | None, cost: Cost) -> None:
        self.draft.costs.append(cost)
        drafts.record(self.runtime.database, cost)
        self.keep()

    def _hear(self, event: TurnEvent) -> None:
        if isinstance(event, Status):
            self.report(Activity(text=event.text, done=event.done, total=event.total))

    def _say_asking(self, part: Part, flaws: Sequence[Flaw], slip: Text | None) -> None:
        values = {"label": part.label, "number": self._tries[part.id], "tries": TRIES}
        if slip:
            self._say(tr("draft.asking_again", **values))
        elif flaws:
            self._say(tr("draft.mending", count=len(flaws), **values))
        else:
            self._say(tr("draft.writing", **values))

    def _say(self, text: Text) -> None:
        self.report(Activity(text=text, done=len(self.draft.done), total=self._steps))
