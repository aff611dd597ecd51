"""The bookkeeper's call: a passage goes in, and proposals come out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from tallytale.core.calls import NARRATOR, Call, Section
from tallytale.core.draft import Draft
from tallytale.core.fields import Pick
from tallytale.core.receipt import Refusal
from tallytale.core.schema import Schema, commands_schema, fitted
from tallytale.core.turn import Turn
from tallytale.core.values import Json
from tallytale.core.wire import Proposal, is_narrators
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.play.books.flat_form import FlatForm, instructions, pick_schema
from tallytale.play.calls import styling
from tallytale.play.calls.caller import Answer, Caller
from tallytale.play.calls.context import Brief, Context, overridden, refusal_lines
from tallytale.play.calls.events import Status
from tallytale.prompt.reference import json_reference
from tallytale.prompt.tokens import estimate_tokens
from tallytale.reply.bare import add_bare_json

CALL = Call("bookkeeper", shown=False, optional=True)

_MOST_QUOTED, _MOST_SUMMARY = 4000, 1200


@dataclass
class Bookkeeper:
    """Reads one passage against the draft, which holds what has been booked of that passage already."""

    caller: Caller
    draft: Draft
    context: Context
    story: str

    def ask(self, refusals: Sequence[Refusal] = (), *, restate: bool = False) -> Answer:
        """Asks for the story's changes, or only to `restate` the refused ones. Raises `ModelError`."""
        closing = []
        if booked := self.draft.booked():
            closing.append(Section("booked", tr("prompt.booked", changes=Text.join(booked, "; ")), "state"))
        if refusals:
            key = "prompts.restate" if restate else "prompt.refused_so_far"
            reasons = refusal_lines(refusals, self.draft.turn.lang, _MOST_QUOTED // len(refusals))
            closing.append(Section("restate", tr(key, reasons=reasons), "last"))
        return self._ask(closing)

    def check(self) -> Answer:
        """Asks what the books still have wrong, of a draft that is at the turn's end. Raises `ModelError`."""
        changes = Text.join(self.draft.booked() or [tr("prompt.nothing_booked")], "\n- ")
        return self._ask([Section("check", tr("prompts.check", changes=changes), "last")])

    def _ask(self, closing: Sequence[Section]) -> Answer:
        model = self.caller.open(CALL.role)
        self.caller.watch(Status(text=tr("status.bookkeeping")))
        world, view, turn = self.draft.world, self.draft.view(NARRATOR), self.draft.spare_turn()
        turn.compact = model.profile.compact
        form = world.report if turn.compact else None
        commands = [kind for kind in self.draft.commands if kind.offered(view) and not is_narrators(kind.wire)]
        own = instructions(world.catalog, form.example_values(view)) if form else world.prompt(view, CALL, turn)
        sections = [*own, *self.context.for_bookkeeper(self.draft, CALL, turn, self.story)]
        sections += styling.who_is_the_player(view, turn)
        if form is None:
            rules = tr("prompts.bookkeeper", commands=json_reference(commands, turn.lang))
            sections.insert(0, Section("commands", rules))
            sections += (each for part in world.components for each in part.prompt(view, turn, self.story))
            if summary := self._summary():
                sections.append(Section("summary", tr("prompt.narrators_summary", text=summary), "state"))
        sections += closing

        def choices(pick: Pick) -> Schema | None:
            return pick_schema(pick.options(view), turn)

        flat = FlatForm(form, view, turn, self.story, strict=model.profile.tiny) if form else None
        schema: Schema | None = flat.schema if flat else commands_schema(commands, choices)
        words = tr("prompt.to_book", words=turn.words, story=self.story).to(turn.lang)
        if world.bookkeeper_limit and not form:
            texts = (words, *(Text.of(section.text).to(turn.lang) for section in sections))
            room = world.bookkeeper_limit - sum(map(estimate_tokens, texts))
            schema = fitted(schema, lambda text: estimate_tokens(text) <= room)
        brief = Brief(overridden(sections, CALL.role, self.context.notes, turn.lang), words, schema=schema)
        answer = self.caller.ask(model, CALL, brief)
        add_bare_json(answer.reading, self.caller.dialects, partial(self._form, turn, flat))
        return answer

    def _summary(self) -> str:
        """What the narrator wrote in summary of this story, if anything."""
        told = (each for each in self.draft.turn.passages if each.summary and each.prose and each.prose in self.story)
        return clip(" ".join(each.summary for each in told), _MOST_SUMMARY)

    def _form(self, turn: Turn, flat: FlatForm | None, document: Json) -> Iterable[Proposal] | None:
        """A scenario that was played with a small model is rehearsed with a script, so the form is always read."""
        form = self.draft.world.report
        if not (form and isinstance(document, dict) and document and all(map(form.field_for, document))):
            return None
        flat = flat or FlatForm(form, self.draft.view(NARRATOR), turn, self.story, strict=False)
        return flat.proposals(self.draft.game, document)
