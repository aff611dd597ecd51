"""Has a book read, part by part, as far as the entry. Each answer is kept at once, so none is paid for twice."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from tallytale import Json, ModelError, Models, Refused, Section, Text, Turn, estimate_tokens
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.entering.merging import Merger
from tallytale.worlds.novel.entering.notes import Notes, Sketch
from tallytale.worlds.novel.snapshot import Snapshot
from tallytale.worlds.novel.state import Estimate, Quote, Source
from tallytale.worlds.novel.traditional import as_traditional

READER = "reader"
_RULES = TUNING["reading"]
_TRIES = 2
_REMINDER_TOKENS = 300


@dataclass
class Extraction:
    source: Source
    turn: Turn
    models: Models

    def __post_init__(self) -> None:
        self._reach = self.models.reach(READER)
        self._prefix = "compact_" * self._reach.compact
        # In steps, so that a small change in the budget leaves the parts, and so the kept answers, as they were.
        size = min(_RULES[f"{self._prefix}part_tokens"], max(self._reach.budget // 4000 * 2000, 1100))
        self._parts = _grouped(self.turn.vault.passages(self.source.id, 0, self.source.entry), size)
        self._rules_tokens = estimate_tokens(self._rules().to(self.turn.lang)) + _REMINDER_TOKENS
        self._unread = {
            at: estimate_tokens(part)
            for at, part in enumerate(self._parts)
            if self.turn.vault.get(self._key(part)) is None
        }

    def estimate(self) -> Estimate:
        """What is left to pay. It is also kept in the vault, since a reading that fails leaves the state as it was."""
        whole, quick = self._span(quick=False), self._span(quick=True)
        estimate = Estimate(
            model=self._reach.name, whole=self._quote(whole), quick=None if quick == whole else self._quote(quick)
        )
        self.turn.vault.put(_estimate_key(self.source), estimate.model_dump())
        return estimate

    def run(self, *, quick: bool) -> Snapshot | None:
        """The snapshot that reading gives, or None if the player stopped it. Raises `ModelError`."""
        span, merger = self._span(quick=quick), Merger(self.turn.lang)
        failures: list[Text] = []
        for number, at in enumerate(span, 1):
            self.models.report(tr("status.reading", number=number, total=len(span)), number - 1, len(span))
            try:
                merger.add(self._in_script(self._notes(at, merger), self._parts[at]), self._parts[at])
            except Refused:
                failures.append(tr("notes.part_unread", number=number))
                if len(failures) == min(len(span), max(3, len(span) // 4)):
                    raise ModelError(tr("refused.unreadable")) from None
            except ModelError:
                if self.models.stopped:
                    return None
                raise
        self.turn.notes += failures
        return merger.finish("\n".join(self._parts[-_RULES["quick_parts"] :]))

    def _span(self, *, quick: bool) -> range:
        """The places of the parts to read."""
        every = range(len(self._parts))
        return every[-_RULES["quick_parts"] :] if quick else every

    def _key(self, part: str) -> str:
        return f"{self._prefix}notes/{hashlib.sha256(part.encode()).hexdigest()[:32]}"

    def _rules(self) -> Text:
        rules = tr(f"prompts.{self._prefix}reader")
        return Text.join((rules, tr("prompt.traditional")), "\n") if self.source.traditional else rules

    def _quote(self, span: range) -> Quote:
        unread = [self._unread[at] + self._rules_tokens for at in span if at in self._unread]
        answered = _RULES[f"{self._prefix}answer_tokens"]
        each = self.models.price(READER, sum(unread) // len(unread), answered) if unread else 0
        return Quote(
            parts=len(span),
            done=len(span) - len(unread),
            tokens_in=sum(unread),
            tokens_out=answered * len(unread),
            money=each and each * len(unread),
        )

    def _in_script(self, notes: Notes, part: str) -> Notes:
        """The notes in the book's script. What the text itself spells so stays."""

        def converted(value: Json) -> Json:
            if isinstance(value, dict):
                return {key: converted(each) for key, each in value.items()}
            if isinstance(value, list):
                return list(map(converted, value))
            return as_traditional(value) if isinstance(value, str) and value not in part else value

        if not self.source.traditional:
            return notes
        return Notes.model_validate(converted(notes.model_dump(exclude_unset=True)))

    def _notes(self, at: int, merger: Merger) -> Notes:
        part = self._parts[at]
        if (kept := self.turn.vault.get(self._key(part))) is not None:
            return Notes.model_validate(kept)
        for left in reversed(range(_TRIES)):
            try:
                notes = self._ask(part, merger)
                break
            except Refused:
                if not left:
                    raise
        self.turn.vault.put(self._key(part), notes.model_dump(exclude_unset=True))
        self._unread.pop(at, None)
        self.estimate()
        return notes

    def _ask(self, part: str, merger: Merger) -> Notes:
        rules = Section("rules", self._rules())
        if self._reach.compact:
            example = Section("example", tr("prompt.sketch_asked"), "example", answer=tr("prompt.sketch_answer"))
            return self.models.ask(READER, [rules, example], part, Sketch).notes()
        so_far = tr(
            "prompt.so_far",
            people=Text.join(merger.leading(20)),
            threads=Text.join(merger.snapshot.plot.threads, "; "),
            whole=tr("prompt.complete" if self.source.complete else "prompt.incomplete"),
        )
        return self.models.ask(READER, [rules, Section("state", so_far, "state")], part, Notes)


def latest_estimate(source: Source, turn: Turn) -> Estimate | None:
    kept = turn.vault.get(_estimate_key(source))
    return Estimate.model_validate(kept) if kept else None


def _estimate_key(source: Source) -> str:
    return f"estimate/{source.id}/{source.entry}"


def _grouped(passages: Sequence[str], tokens: int) -> list[str]:
    """The passages in parts, counted from the book's start, so that only the last depends on the entry."""
    parts: list[list[str]] = []
    room = 0
    for passage in passages:
        if (size := estimate_tokens(passage)) > room:
            parts.append([])
            room = tokens
        parts[-1].append(passage)
        room -= size
    return ["\n".join(part) for part in parts]
