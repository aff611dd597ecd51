"""The `Models` that a world is handed: its own hidden calls, each answered with a form."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from tallytale.core.calls import Call, Section
from tallytale.core.command import Shape
from tallytale.core.draft import Draft
from tallytale.core.errors import Refused
from tallytale.core.fields import Scope
from tallytale.core.receipt import Passage, Usage
from tallytale.core.schema import shape_schema
from tallytale.core.wire import Proposal
from tallytale.core.world_calls import Reach
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import Stopped
from tallytale.play.calls.caller import Caller
from tallytale.play.calls.context import Brief, overridden
from tallytale.play.calls.events import Status
from tallytale.reply.bare import add_bare_json
from tallytale.reply.reading import Problem
from tallytale.store.records import Notes

S = TypeVar("S", bound=Shape)


@dataclass
class WorldCalls:
    """Each answer is added to `passages`."""

    caller: Caller
    draft: Draft
    notes: Notes
    passages: list[Passage] = field(default_factory=list)

    @property
    def stopped(self) -> bool:
        return self.caller.stop.is_set()

    def reach(self, role: str) -> Reach:
        profile = self.caller.models.profile_of(role)
        return Reach(profile.name, self.caller.budget(profile), profile.compact)

    def price(self, role: str, tokens_in: int, tokens_out: int) -> float | None:
        return self.caller.models.price_of(role, Usage(input=tokens_in, output=tokens_out))

    def report(self, text: Text, done: int = 0, total: int = 0) -> None:
        self.caller.watch(Status(text=text, done=done, total=total))

    def ask(self, role: str, sections: Sequence[Section], words: str, form: type[S]) -> S:
        if self.stopped:
            raise Stopped
        schema = shape_schema(form, lambda pick: {"type": "string"}, complete=True)
        brief = Brief(overridden(sections, role, self.notes, self.caller.lang), words, schema=schema)
        answer = self.caller.ask(self.caller.open(role), Call(role, shown=False), brief)
        self.passages.append(answer.passage)
        if self.stopped and answer.passage.finish != "stop":
            raise Stopped
        add_bare_json(answer.reading, self.caller.dialects, lambda document: [Proposal("", document)])
        first = next(iter(answer.reading.items), Problem("", tr("refused.no_json")))
        if isinstance(first, Problem):
            raise Refused(first.reason)
        return form.parse(first.data, Scope(self.draft.game, self.draft.spare_turn()))
