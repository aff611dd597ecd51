"""The player's changes to summaries."""

from functools import partial

from tallytale.core.errors import Conflict, NotFound, Refused
from tallytale.lang.catalog import tr
from tallytale.memory.branch import Branch
from tallytale.memory.summarizer import task_for
from tallytale.memory.tiers import Span
from tallytale.play.calls import summarizing
from tallytale.play.saves.session import Session, checked
from tallytale.store.records import Move, Summary


def set_summary(session: Session, turn_id: int, level: int, text: str | None, *, over_own: bool = False) -> None:
    """Store the player's own summary or, with no `text`, have the model write it again. Raises if that fails.

    The model replaces one that the player wrote only with `over_own`.
    """
    save = session.tree.save()
    branch = session.narrators_branch(save)
    span = _span(branch, turn_id, level)
    old = branch.summary(span)
    if text is None and old and old.own and not over_own:
        raise Conflict(tr("editing.own_summary"))
    task = task_for(branch, span)
    if text is not None and (known := task or old):
        words = checked(Move(words=text)).words
        summary = Summary(turn=turn_id, **vars(span), text=words, witnesses=known.witnesses, own=True)
    elif task:
        who = partial(session.who_is_the_player, save)
        summary = summarizing.write(task, branch, session.caller(save), save.notes, who)
    else:
        raise Refused(tr("refused.summary_not_ready"))
    branch.store.replace(summary, over_own=over_own or summary.own)
    session.summarize()


def _span(branch: Branch, turn_id: int, level: int) -> Span:
    depth = branch.depth_of(turn_id)
    span = next((span for span in branch.tiers.ending_at(depth or 0) if span.level == level), None)
    if span is None:
        raise NotFound(tr("error.no_such_turn"))
    return span
