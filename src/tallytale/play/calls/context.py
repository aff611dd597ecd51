"""Gathers all that a call is told: the world's sections, the player's notes, lore, the books and the past."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tallytale.core.calls import Call, Section
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.command import Command, is_always_offered
from tallytale.core.draft import Draft
from tallytale.core.lore import LoreEntry
from tallytale.core.macros import Macros, with_original
from tallytale.core.memory import Memory
from tallytale.core.receipt import Refusal
from tallytale.core.request import Part
from tallytale.core.schema import shape_schema
from tallytale.core.style import Style
from tallytale.core.turn import Turn
from tallytale.core.values import Json
from tallytale.core.wire import Tag
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text, clip
from tallytale.memory.branch import Branch
from tallytale.memory.recall import recall
from tallytale.memory.summarizer import amount
from tallytale.play.calls import firm_rules, styling
from tallytale.play.calls.chat import Chat
from tallytale.play.calls.steering import Steering
from tallytale.prompt.assemble import Past
from tallytale.prompt.keys import Matcher
from tallytale.prompt.known import known_facts
from tallytale.prompt.lore import Lore, Timers, filled
from tallytale.prompt.reference import inline_reference, offered_reference
from tallytale.store.records import Notes

_MOST_REASONS, _LEAST_QUOTED = 12, 200


def refusal_lines(refusals: Sequence[Refusal], lang: Lang, quoted: int = 0) -> str:
    """A line for each refusal, with as much of its source as may be `quoted`."""
    lines = (f"- {clip(each.source, max(quoted, _LEAST_QUOTED))} {each.reason.to(lang)}" for each in refusals)
    return "\n".join(list(dict.fromkeys(lines))[:_MOST_REASONS])


def overridden(sections: Sequence[Section], role: str, notes: Notes, lang: Lang) -> list[Section]:
    """The sections with the player's overrides, and after any of those the rule that none of them lifts."""
    result = _replaced(sections, role, notes, lang)
    own = [each for each in result if each.why == tr("why.override")]
    return [*result, firm_rules.after(own)] if own else result


def _replaced(sections: Sequence[Section], role: str, notes: Notes, lang: Lang) -> list[Section]:
    """The player's text stands in for all the sections of a name. `{{original}}` in it is what they said."""
    result: list[Section] = []
    replaced: set[str] = set()
    for section in sections:
        if (text := notes.overrides.get(f"{role}.{section.name}")) is None:
            result.append(section)
        elif section.name not in replaced:
            replaced.add(section.name)
            original = "\n\n".join(Text.of(each.text).to(lang) for each in sections if each.name == section.name)
            place = "fixed" if section.place == "example" else section.place
            result.append(Section(section.name, with_original(text, original), place, why=tr("why.override")))
    return result


@dataclass(frozen=True)
class Reader:
    """What the model that reads a prompt can take, the commands that it is `taught`, and whether it writes blocks."""

    budget: int
    tool_calls: bool
    taught: Sequence[type[Command]]
    keeps_books: bool


@dataclass
class Brief:
    sections: Sequence[Section]
    words: str
    past: Past = field(default_factory=Past)
    cut: Sequence[Text] = ()
    schema: Json = None
    style: Style = field(default_factory=Style)
    """Gives the reply its allowance and its samplers."""
    begun: str = ""
    """The start of the reply, if an earlier call wrote it and was paid for it."""


@dataclass
class Context:
    """`branch` ends at the turn before this one. `timers` are the lore's, as this turn leaves them."""

    branch: Branch
    notes: Notes
    steering: Steering = field(default_factory=Steering)
    timers: Timers = field(init=False)

    def __post_init__(self) -> None:
        self.timers = self.branch.turn(self.branch.head).lore_timers

    def brief(self, draft: Draft, call: Call, turn: Turn, reader: Reader, *, go_on: bool) -> Brief:
        world, view = draft.world, draft.view(call.audience)
        branch = self.branch.compact() if turn.compact else self.branch
        memory = branch.tiers.memory
        chat = call.room and Chat(call.room, call, turn, branch, reader.budget, turn.compact and not reader.tool_calls)
        words = call.room.words if call.room else turn.words
        own = list(with_checkpoints(world.prompt(view, call, turn)))
        if call.form:
            schema = shape_schema(call.form, lambda pick: {"type": "string"}, complete=True)
            return Brief(
                overridden(own, call.role, self.notes, turn.lang), call.form.help().to(turn.lang), schema=schema
            )
        if chat and not call.shown:
            rules, more, schema = chat.for_manager()
            sections = overridden([rules, *own, *more], call.role, self.notes, turn.lang)
            return Brief([*sections, *self.steering.for_manager()], words, schema=schema)

        macros, keeps_books = world.macros(view, call, turn), reader.keeps_books
        players = (
            each for each in with_checkpoints(self.notes.lore) if each.is_for(narrating=True, bookkeeping=keeps_books)
        )
        entries = [*world.lore(view, turn), *(filled(entry, macros) for entry in players if not world.reads(entry))]
        depth = max((entry.scan_depth or memory.lore_scan_depth for entry in entries), default=0)
        said = [passage.prose for passage in reversed(turn.passages) if passage.shown]
        messages = [*said, words, *(chat.messages(depth) if chat else branch.messages(depth, call.audience))]
        lore = self._triggered(entries, messages, turn, memory)
        self.timers = lore.timers()
        before, after = lore.sections()

        # The world's first section says who the model is, so it opens the prompt whatever the lore's position.
        sections = [each for each in (*own[:1], *before, *own[1:], *after) if keeps_books or not each.of_books]
        if call.shown:
            sections += self._protocol(draft, call, turn, reader.taught, memory)
        if call.audience.kind == "narrator":
            if call.role == "narrator":
                sections += self._told_first(view, turn)
            sections += self._from_the_books(draft)
        sections += styling.sections(view, call, turn, macros)
        if call.shown and not styling.is_styled(turn, call):
            # A character who texts may recall scenes of the story.
            sections += styling.who_is_the_player(view, draft.turn)
        sections += self.from_the_player(call, macros, go_on and not chat)
        past = Past()
        if chat:
            past = chat.for_speaker()
        elif call.shown:
            past = Past(branch.history(call.audience), observed=list(self._so_far(turn)))
        if call.shown:
            # Rounds that the world keeps are numbered in their own way, and stand for none of the branch's turns.
            apart = call.room is not None and call.room.past is not None

            def found(shown: set[int], room: int) -> list[Section]:
                return recall(branch, words, list(world.at_hand(view)), call.audience, set() if apart else shown, room)

            past = replace(past, recall=found, recall_budget=memory.recall_budget)
        is_overridden = any(f"{call.role}.{each.name}" in self.notes.overrides for each in sections)
        sections = _replaced(sections, call.role, self.notes, turn.lang)
        wishes = list(self.steering.sections(call, turn, macros, reader.budget))
        sections += wishes
        sections += firm_rules.for_the_story(view, turn, self.notes, is_directed=is_overridden or bool(wishes))
        return Brief(sections, words, past, lore.cut, style=turn.style)

    @property
    def bookkeepers_lore(self) -> list[LoreEntry]:
        entries = with_checkpoints(self.notes.lore)
        return [each for each in entries if each.enabled and each.is_for(narrating=False, bookkeeping=True)]

    def for_bookkeeper(self, draft: Draft, call: Call, turn: Turn, story: str) -> list[Section]:
        if not (entries := self.bookkeepers_lore):
            return []
        macros = draft.world.macros(draft.view(call.audience), call, turn)
        memory = (self.branch.compact() if turn.compact else self.branch).tiers.memory
        lore = self._triggered([filled(each, macros) for each in entries], [story, turn.words], turn, memory)
        self.timers = self.timers | lore.timers()
        return [section for part in lore.sections() for section in part]

    def own_lore(self, turn: Turn, macros: Macros, words: str) -> list[Section]:
        """The entries that the player wrote and that come up. Imported ones may hold what they have not read."""
        own = (each for each in with_checkpoints(self.notes.lore) if not (each.origin or turn.world.reads(each)))
        entries = [filled(each, macros) for each in own if each.is_for(narrating=True, bookkeeping=False)]
        memory = (self.branch.compact() if turn.compact else self.branch).tiers.memory
        lore = self._triggered(entries, [words, self.branch.last_passage()], turn, memory)
        return [replace(section, place="state") for part in lore.sections() for section in part]

    def _triggered(self, entries: Sequence[LoreEntry], messages: Sequence[str], turn: Turn, memory: Memory) -> Lore:
        timers = self.branch.turn(self.branch.head).lore_timers
        lore = Lore(messages, 2 * (self.branch.head + 1), timers, turn.dice, memory, Matcher(time.monotonic))
        lore.trigger(entries)
        return lore

    def _so_far(self, turn: Turn) -> Iterator[Part]:
        """The story up to where a tag paused it, and what came of that."""
        for passage in (each for each in turn.passages if each.cue):
            yield Part("assistant", "history", passage.prose or "…")
            yield Part("user", "outcome", tr("prompt.resume", cue=passage.cue).to(turn.lang))

    def _told_first(self, view: Any, turn: Turn) -> Iterator[Section]:
        """What the books and the rules know of the things that have just come up."""
        said = [each.prose for each in turn.passages if each.shown and each.cue]
        passage = said[-1] if said else self.branch.last_passage()
        for component in turn.world.components:
            yield from component.prompt(view, turn, passage)
        yield from known_facts(turn.world.topics(view, turn), turn.words, passage, turn.lang, compact=turn.compact)

    def _protocol(
        self, draft: Draft, call: Call, turn: Turn, inline: Sequence[type[Command]], memory: Memory
    ) -> Iterator[Section]:
        taught = [kind for kind in inline if not (isinstance(kind.wire, Tag) and kind.wire.explained)]
        if reference := inline_reference([kind for kind in taught if is_always_offered(kind)], turn.lang):
            yield Section("commands", reference)
        view = draft.view(call.audience)
        passing = [kind for kind in taught if not is_always_offered(kind) and kind.offered(view)]
        if offered := offered_reference(passing, turn.lang):
            yield Section("offered", tr("prompt.offered", commands=offered), "state")
        # Asked of the narrator, a minor summary costs no call of its own. A small model cannot do both at once.
        summarises = memory.summaries and call.role == "narrator" and not (turn.compact or draft.world.summarises)
        if summarises:
            yield Section("summary", tr("prompts.inline_summary", length=amount(memory.minor_least)))
        if self.notes.suggestions and call.role == "narrator":
            yield Section("suggestions", tr("prompts.suggestions"))
        # Past replies are sent without their blocks, and a model soon copies that unless it is reminded.
        if summarises:
            yield Section("reminder", tr("prompt.summary_first"), "last")
        elif reference or offered:
            yield Section("reminder", tr("prompt.reminder"), "last")

    def _from_the_books(self, draft: Draft) -> Iterator[Section]:
        """What the story must now follow: the last turn's refusals, and the outcome of the player's button."""
        refusals = self.branch.turn(self.branch.head).receipt.refusals
        if refused := [each for each in refusals if not (each.restated or each.reconciled)]:
            yield Section("refusals", tr("prompt.refused", reasons=refusal_lines(refused, draft.turn.lang)), "state")
        if booked := draft.booked() if draft.turn.command else []:
            yield Section("outcome", tr("prompt.outcome", changes=Text.join(booked, "; ")), "last")

    def from_the_player(self, call: Call, macros: Macros, go_on: bool) -> Iterator[Section]:
        notes, branch = self.notes, self.branch
        turns = {pin.turn: branch.depth_of(pin.turn) for pin in notes.pins if pin.turn is not None}
        known = {
            turn for turn, depth in turns.items() if depth is not None and branch.turn(depth).seen_by(call.audience)
        }
        if pins := [f"- {pin.text}" for pin in notes.pins if pin.turn is None or pin.turn in known]:
            yield Section("pins", tr("prompt.pins", facts="\n".join(pins)))
        if notes.authors_note.strip():
            yield Section("authors_note", tr("prompt.authors_note", text=macros.fill(notes.authors_note)), "last")
        if go_on:
            yield Section("continue", tr("prompt.continue"), "last")
