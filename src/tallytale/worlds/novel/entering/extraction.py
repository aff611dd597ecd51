"""Has a book read, part by part, as far as the entry. Each answer is kept at once, so none is paid for twice."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from tallytale import ModelError, Models, Refused, Section, Text, Turn, estimate_tokens
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.entering.merging import Merger
from tallytale.worlds.novel.entering.notes import Notes, Sketch
from tallytale.worlds.novel.snapshot import Snapshot
from tallytale.worlds.novel.state import Estimate, Quote, Source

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

    def estimate(self) -> Estimate:
        quick = self._quote(self._parts[-_RULES["quick_parts"] :]) if len(self._parts) > _RULES["quick_parts"] else None
        return Estimate(model=self._reach.name, whole=self._quote(self._parts), quick=quick)

    def run(self, *, quick: bool) -> Snapshot | None:
        """The snapshot that reading gives, or None if the player stopped it. Raises `ModelError`."""
        parts, merger = self._parts[-_RULES["quick_parts"] :] if quick else self._parts, Merger(self.turn.lang)
        failures: list[Text] = []
        for number, part in enumerate(parts, 1):
            self.models.report(tr("status.reading", number=number, total=len(parts)))
            try:
                merger.add(self._notes(part, merger), part)
            except Refused as refusal:
                failures.append(tr("notes.part_unread", number=number, reason=refusal.text))
                if len(failures) == min(len(parts), max(3, len(parts) // 4)):
                    raise ModelError(tr("refused.unreadable", reason=refusal.text)) from None
            except ModelError:
                if self.models.stopped:
                    return None
                raise
        self.turn.notes += failures
        return merger.finish("\n".join(parts[-_RULES["quick_parts"] :]))

    def _key(self, part: str) -> str:
        return f"{self._prefix}notes/{hashlib.sha256(part.encode()).hexdigest()[:32]}"

    def _quote(self, parts: Sequence[str]) -> Quote:
        unread = [part for part in parts if self.turn.vault.get(self._key(part)) is None]
        rules = estimate_tokens(tr(f"prompts.{self._prefix}reader").to(self.turn.lang)) + _REMINDER_TOKENS
        asked, answered = sum(estimate_tokens(part) + rules for part in unread), _RULES[f"{self._prefix}answer_tokens"]
        each = self.models.price(READER, asked // len(unread), answered) if unread else 0
        return Quote(
            parts=len(parts),
            done=len(parts) - len(unread),
            tokens_in=asked,
            tokens_out=answered * len(unread),
            money=each and each * len(unread),
        )

    def _notes(self, part: str, merger: Merger) -> Notes:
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
        return notes

    def _ask(self, part: str, merger: Merger) -> Notes:
        rules = Section("rules", tr(f"prompts.{self._prefix}reader"))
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
