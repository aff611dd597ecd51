"""The bookkeeper's call: a passage goes in, and proposals come out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tallytale.core import names
from tallytale.core.command import Report
from tallytale.core.draft import Draft
from tallytale.core.errors import Refused
from tallytale.core.fields import Pick, Scope
from tallytale.core.receipt import Refusal
from tallytale.core.schema import Schema, commands_schema, shape_schema
from tallytale.core.turn import Turn
from tallytale.core.values import Json
from tallytale.core.wire import Proposal
from tallytale.core.world import NARRATOR, Call, Section
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.play.caller import Answer, Caller
from tallytale.play.events import Status
from tallytale.prompt.reference import json_reference
from tallytale.reply.lenient import JsonReader
from tallytale.reply.reading import Problem

CALL = Call("bookkeeper", shown=False, optional=True)

_MOST_REASONS = 12
_MOST_QUOTED = 4000


def refusal_lines(refusals: Sequence[Refusal], lang: Lang) -> str:
    return "\n".join(f"- {each.source} {each.reason.to(lang)}" for each in refusals[:_MOST_REASONS])


@dataclass
class Bookkeeper:
    """Reads one passage against the state as it stood before that passage."""

    caller: Caller
    draft: Draft
    story: str

    def ask(self, earlier: Answer | None = None, refusals: Sequence[Refusal] = ()) -> Answer:
        """With `refusals`, asks for all of the `earlier` answer's changes again. Raises `ModelError`."""
        model = self.caller.open(CALL.role)
        self.caller.watch(Status(text=tr("status.bookkeeping")))
        world, view, turn = self.draft.world, self.draft.view(NARRATOR), self.draft.scratch()
        turn.compact = model.profile.compact
        form = world.report if turn.compact else None
        sections = list(world.prompt(view, CALL, turn))
        if form is None:
            rules = tr("prompts.bookkeeper", commands=json_reference(world.commands, turn.lang))
            sections.insert(0, Section("commands", rules))
        if booked := [change for entry in self.draft.entries for change in entry.changes]:
            sections.append(Section("booked", tr("prompt.booked", changes=Text.join(booked, "; ")), "state"))
        if earlier and refusals:
            written = "\n".join(earlier.reading.blocks)[:_MOST_QUOTED]
            again = tr("prompts.restate", written=written, reasons=refusal_lines(refusals, turn.lang))
            sections.append(Section("restate", again, "last"))

        def choices(pick: Pick) -> Schema | None:
            options = list(pick.options(view))
            # A small model picks from whatever it is offered, so a form offers only what this turn names.
            options = names.mentioned(options, f"{turn.words}\n{self.story}") if form else options
            spelled = [Text.of(option.name).to(turn.lang) for option in options]
            return {"type": "string", "enum": list(dict.fromkeys(spelled))} if spelled else None

        schema = shape_schema(form, choices, complete=True) if form else commands_schema(world.commands, choices)
        words = tr("prompt.to_book", words=turn.words, story=self.story).to(turn.lang)
        answer = self.caller.ask(model, CALL, turn, sections, words, schema=schema)
        if not answer.reading.blocks and not answer.reading.items:
            self._read_json(answer, turn)
        return answer

    def _read_json(self, answer: Answer, turn: Turn) -> None:
        """A service may not have kept to the schema, so this reads any JSON that has one meaning."""
        reading, text = answer.reading, answer.reading.prose
        reading.blocks.append(text)
        reader = JsonReader(text)
        reader.at = start.start() if (start := re.search(r"[{\[｛]", text)) else len(text)
        try:
            if not (documents := reader.documents()):
                raise Refused(tr("refused.no_json"))
            if re.search(r"[{}]", text[reader.at :]):
                raise reader.unexpected()
            reading.items = [item for document in documents for item in self._proposals(document, turn)]
            reading.repairs += reader.repairs
        except Refused as refusal:
            reading.items = [Problem(text, refusal.text)]

    def _proposals(self, document: Json, turn: Turn) -> Iterator[Proposal | Problem]:
        form: type[Report] | None = self.draft.world.report
        if form and isinstance(document, dict) and document and all(map(form.field_for, document)):
            yield from form.parse(document, Scope(self.draft.game, turn)).proposals(self.draft.game, turn)
        elif self.caller.dialects.is_patch(document):
            yield from self.caller.dialects.operations([document])
        else:
            yield from self.caller.dialects.modules(document)
