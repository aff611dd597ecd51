"""The player's edits to what is already written: a turn's words, and summaries."""

from tallytale.core.errors import Conflict, NotFound, Refused
from tallytale.core.whole_world import commands_in
from tallytale.lang.catalog import tr
from tallytale.memory.branch import Branch
from tallytale.memory.summarizer import Task, task_for
from tallytale.play.calls import summarizing
from tallytale.play.saves.session import Session, checked
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.store.records import Move, Story, Summary
from tallytale.store.rewrite import rewrite


def edit_text(session: Session, turn_id: int, passage: int | None, text: str, head: int) -> None:
    """Reword the player's side of a turn, or one of its shown passages. The books and the later turns stay."""
    session.require_rewind()
    save, turn = session.tree.save(), session.tree.turn(turn_id)
    if save.head != head or session.branch(save).depth_of(turn_id) is None:
        raise Conflict(tr("error.stale"))
    story, text = Story.model_validate(turn.model_dump()), checked(Move(words=text)).words
    shown = [each for each in story.passages if each.shown]
    if passage is None and story.move.words:
        story.move.words = text
    elif passage is not None and passage < len(shown):
        # The raw reply keeps its blocks, so that it still explains the receipt.
        reader = ReplyReader(Dialects.of(session.world, commands_in(session.world, session.load(turn_id)[1])))
        reader.feed(shown[passage].raw)
        blocks = reader.finish(cut=shown[passage].finish != "stop")[1].blocks
        shown[passage].prose, shown[passage].raw = text, "\n".join((text, *blocks)) if blocks else ""
    else:
        raise NotFound(tr("error.no_such_turn"))
    story.summary = ""
    for each in shown:
        each.summary = ""
    rewrite(session.tree, turn, story, head)
    session.summarize()


def set_summary(session: Session, turn_id: int, level: int, text: str | None) -> None:
    """Store the player's own summary or, with no `text`, have the model write it again. Raises if that fails."""
    save = session.tree.save()
    branch = session.narrators_branch(save)
    task = _task(branch, turn_id, level)
    if text is None:
        summary = summarizing.write(task, branch, session.caller(save), save.notes)
    else:
        summary = Summary(
            turn=turn_id, **vars(task.span), text=checked(Move(words=text)).words, witnesses=task.witnesses
        )
    branch.store.replace(summary)
    session.summarize()


def _task(branch: Branch, turn_id: int, level: int) -> Task:
    depth = branch.depth_of(turn_id)
    span = next((span for span in branch.tiers.ending_at(depth or 0) if span.level == level), None)
    if span is None:
        raise NotFound(tr("error.no_such_turn"))
    if (task := task_for(branch, span)) is None:
        raise Refused(tr("refused.summary_not_ready"))
    return task
