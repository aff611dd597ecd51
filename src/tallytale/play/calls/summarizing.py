"""Makes a branch's summaries with the `summarizer` role."""

from collections.abc import Callable, Iterable
from itertools import islice

from tallytale.core.calls import Call, Section
from tallytale.core.errors import ModelError
from tallytale.lang.catalog import tr
from tallytale.lang.persons import Person
from tallytale.memory.branch import Branch
from tallytale.memory.summarizer import Task, missing, missing_minors
from tallytale.memory.tiers import NAMES
from tallytale.models.base import NoModel, Stopped
from tallytale.play.calls.caller import Caller
from tallytale.play.calls.context import Brief, overridden
from tallytale.prompt.tokens import head
from tallytale.store.records import Notes, Summary

CALL = Call("summarizer", shown=False, optional=True, books=False)

Who = Callable[[Iterable[Person | None]], list[Section]]
"""Says who the player is, in a story that was told in these persons."""

# An imported or long-unsummarised game catches up over several turns, and not in one costly burst.
_MOST_CALLS = 12
_MOST_FAILURES = 2


def catch_up(branch: Branch, caller: Caller, notes: Notes, who: Who) -> None:
    """Make what is missing. One that fails or comes back empty replaces nothing. Raises the last such failure."""
    for task in missing_minors(branch):
        if task.given is not None and (summary := task.summary(task.given)):
            branch.store.add(summary)
    branch.forget()
    failures: list[ModelError] = []
    for task in islice(missing(branch), _MOST_CALLS):
        try:
            branch.store.add(write(task, branch, caller, notes, who), task.built_on)
            branch.forget()
        except (NoModel, Stopped):
            return
        except ModelError as error:
            failures.append(error)
            if len(failures) == _MOST_FAILURES:
                break
    if failures:
        raise failures[-1]


def write(task: Task, branch: Branch, caller: Caller, notes: Notes, who: Who) -> Summary:
    """Raises `ModelError`."""
    if not task.source and (blank := task.summary("…")):
        return blank
    model = caller.open(CALL.role)
    sections = overridden([Section("rules", tr("prompts.summarizer"))], CALL.role, notes, branch.lang)
    sections += who(branch.turn(depth).person for depth in (task.span.first, task.span.last))
    sections.append(Section("task", task.instructions(branch.tiers.memory), "last"))
    # Only a source of originals, where minors failed, can be this long; most of a summary beats none.
    source = head(task.source, caller.budget(model.profile) * 3 // 4)
    answer = caller.ask(model, CALL, Brief(sections, source))
    if caller.stop.is_set():
        raise Stopped
    tagged = answer.reading.summaries
    text = tagged.get(NAMES[task.span.level]) or next(iter(tagged.values()), "") or answer.passage.prose
    summary = task.summary(text) if answer.passage.finish == "stop" else None
    if summary is None:
        raise ModelError(tr("error.no_summary"))
    return summary
