"""Decides which summary to make next, and what it is made from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from tallytale.core.memory import Memory
from tallytale.lang.catalog import tr
from tallytale.lang.terms import sentences
from tallytale.lang.text import Text
from tallytale.memory.branch import Branch
from tallytale.memory.tiers import MAJOR, MINOR, SAGA, Span
from tallytale.prompt.tokens import PER_CJK, estimate_tokens, head
from tallytale.store.records import Summary

_WORDS_PER_CHARACTER = 0.6


@dataclass(frozen=True)
class Task:
    """A summary to make from `source`. It is stored only if the summaries that it is `built_on` are unchanged."""

    span: Span
    turn: int
    source: str
    built_on: list[Summary]
    witnesses: list[str] | None
    length: int
    given: str | None = None
    """A text that needs no call: the narrator's own summary, or a turn with no prose."""

    def instructions(self, memory: Memory) -> Text:
        if self.span.level == MINOR:
            return tr("prompts.minor_summary", length=amount(min(memory.minor_least, self.length)))
        return tr("prompts.merge_summaries", length=amount(self.length))

    def summary(self, text: str) -> Summary | None:
        """Returns the model's text as a `Summary`, or None if it is empty.

        One that is too long loses its last sentences, so the prompt stays bounded.
        """
        if self.span.level == MINOR and len(text) > len(self.source):
            text = self.source
        limit, kept = self.length * PER_CJK + 1, ""
        for sentence in sentences(text.strip()):
            if estimate_tokens(kept + sentence) > limit:
                break
            kept += sentence
        kept = (kept or head(text.strip(), int(limit))).strip()
        return Summary(turn=self.turn, **vars(self.span), text=kept, witnesses=self.witnesses) if kept else None


def amount(characters: int) -> Text:
    return tr("prompt.length", count=Text(str(round(characters * _WORDS_PER_CHARACTER)), str(characters)))


def task_for(branch: Branch, span: Span) -> Task | None:
    """Returns the task of summarizing a span, or None until the summaries of its parts are ready."""
    length, turn = branch.tiers.length(span.level), branch.ids[span.last]
    if span.level == MINOR:
        played = branch.turn(span.last)
        source = branch.transcript(played) or "…"
        inline = [each.summary for each in played.passages if each.shown and each.prose]
        given = played.summary or (("\n".join(inline) or source) if all(inline) else None)
        return None if played.off_story else Task(span, turn, source, [], played.witnesses, length, given)
    texts, built_on, knowing = [], [], []
    for part in ([Span(MINOR, 0, 0)] if span.level == MAJOR and span.first == 0 else []) + branch.tiers.parts(span):
        if summary := branch.summary(part):
            built_on.append(summary)
            texts.append(summary.text)
            knowing.append(summary.witnesses)
        elif span.level == MAJOR and (
            part.last == 0 or branch.turn(part.last).off_story or branch.tiers.is_due(span, branch.head)
        ):
            # A minor that never came must not hold up its major for ever.
            texts.append(branch.transcript(branch.turn(part.last)))
            knowing.append(branch.turn(part.last).witnesses)
        else:
            return None
    limited = [set(names) for names in knowing if names is not None]
    witnesses = sorted(set.intersection(*limited)) if limited else None
    return Task(span, turn, "\n".join(filter(None, texts)), built_on, witnesses, length)


def missing_minors(branch: Branch) -> list[Task]:
    """Returns the tasks for missing minor summaries, newest first, as far back as a minor could still be used."""
    tiers = branch.tiers

    def usable(depth: int) -> bool:
        return tiers.memory.minors and not tiers.is_due(
            tiers.span(MAJOR, depth + -depth % tiers.sizes[MAJOR]), branch.head
        )

    return list(_tasks(branch, (tiers.span(MINOR, depth) for depth in takewhile(usable, range(branch.head, 0, -1)))))


def missing(branch: Branch) -> Iterator[Task]:
    """Yields the tasks for missing summaries: the newest turn's minor, then the merges oldest first, then late minors.

    Each sees what was stored before it.
    """
    minors = missing_minors(branch)
    yield from (task for task in minors if task.span.last == branch.head)
    yield from _tasks(branch, _merges(branch))
    yield from (task for task in reversed(minors) if task.span.last != branch.head)


def _tasks(branch: Branch, spans: Iterable[Span]) -> Iterator[Task]:
    return filter(None, (task_for(branch, span) for span in spans if branch.summary(span) is None))


def _merges(branch: Branch) -> Iterator[Span]:
    """Yields the spans above the minor tier, from the newest saga on. All that is older is inside that saga."""
    tiers = branch.tiers
    sagas = range(branch.head - branch.head % tiers.sizes[SAGA], 0, -tiers.sizes[SAGA])
    stored = (branch.summary(tiers.span(SAGA, last)) for last in sagas)
    # Beneath an outdated one, those that an edit dropped are still to be made again.
    start = next((saga.last for saga in stored if saga and not saga.outdated), 0)
    for last in range(start + tiers.sizes[MAJOR], branch.head + 1, tiers.sizes[MAJOR]):
        yield from [span for span in tiers.ending_at(last) if span.level != MINOR][::-1]
