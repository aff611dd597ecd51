"""Tries a reading of a reply on a copy of the draft, and says what would stand."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from tallytale.core import limits
from tallytale.core.calls import NARRATOR
from tallytale.core.correction import Correction
from tallytale.core.draft import Draft
from tallytale.core.errors import Overdraft, Refused
from tallytale.core.receipt import Refusal
from tallytale.core.wire import Proposal, Tag
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.reply.bare import add_bare_json
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.reply.reading import Problem, Reading

_QUOTED_LENGTH = 2000
_DROPPED = Proposal("", None)


@dataclass
class Trial:
    draft: Draft
    by: str
    refusals: list[Refusal] = field(default_factory=list)
    applied: int = 0
    unpaid: bool = False
    """Whether a cost was refused."""
    gains: list[int] = field(default_factory=list)

    def refuse(self, source: str, reason: Text, *, overdraft: bool = False) -> None:
        self.refusals.append(Refusal(by=self.by, source=source[:_QUOTED_LENGTH], reason=reason))
        self.unpaid |= overdraft or self.draft.world.is_cost(source)


def try_reading(draft: Draft, reading: Reading, by: str, *, owing: bool = False) -> Trial:
    """Apply what is valid, and drop the items gained if a cost was refused.

    `owing` says that an earlier reading of this reply had its cost refused, so leaving that cost out earns nothing.
    """
    draft, reading = _vetted(draft, reading)
    trial = _run(draft, reading, by)
    if trial.gains and (trial.unpaid or (owing and not trial.draft.has_paid())):
        return _run(draft, reading, by, dropped=set(trial.gains))
    return trial


def corrected(draft: Draft, correction: Correction) -> Draft:
    """A correction applies whole or raises `Refused`. Its words then tell the narrator of it."""
    if correction.fixes:
        draft.correct(correction.fixes)
    if correction.command:
        dialects = Dialects(draft.world.commands, with_buttons=True)
        reader = ReplyReader(dialects)
        reader.feed(correction.command)
        reading = reader.finish(cut=False)[1]
        add_bare_json(reading, dialects)
        trial = try_reading(draft, reading, "correction")
        if trial.refusals:
            raise Refused(trial.refusals[0].reason)
        draft = trial.draft
    if not draft.has_changed():
        raise Refused(tr("refused.no_change"))
    draft.turn.corrects = True
    draft.turn.words = tr("prompt.corrected", changes=Text.join(draft.summary(NARRATOR) or ["…"], "; ")).to(
        draft.turn.lang
    )
    return draft


def _vetted(draft: Draft, reading: Reading) -> tuple[Draft, Reading]:
    proposals = [item for item in reading.items if isinstance(item, Proposal)]
    if not 0 < len(proposals) <= limits.COMMANDS:
        return draft, reading
    draft, items = draft.fork(), list[Proposal | Problem]()
    verdicts = iter(draft.vet(proposals))
    for item in reading.items:
        verdict = next(verdicts) if isinstance(item, Proposal) else item
        # One that is dropped keeps its place, so that a failed test still guards the right number after it.
        items.append(Problem(item.source, verdict.text) if isinstance(verdict, Refused) else verdict or _DROPPED)
    return draft, replace(reading, items=items)


def _run(draft: Draft, reading: Reading, by: str, dropped: Collection[int] = ()) -> Trial:
    trial = Trial(draft.fork(), by)
    trial.draft.turn.repairs += reading.repairs
    if draft.proposed + len(reading.items) > limits.COMMANDS:
        trial.refuse("", tr("refused.too_many_commands", limit=limits.COMMANDS))
        return trial
    trial.draft.proposed += len(reading.items)
    fallen: set[int] = set()
    for place, item in _in_order(reading.items, draft):
        if place in fallen or item is _DROPPED:
            continue
        if isinstance(item, Problem):
            trial.refuse(item.source, item.reason)
        elif place in dropped:
            trial.refuse(item.source, tr("refused.no_free_lunch"))
        elif not _apply(trial, item, place):
            fallen.update(range(place + 1, place + 1 + item.guards))
    return trial


def _in_order(items: Sequence[Proposal | Problem], draft: Draft) -> list[tuple[int, Proposal | Problem]]:
    """As written, except that a `late` tag waits for the rest of its reply."""
    late = {kind.action for kind in draft.world.commands if isinstance(kind.wire, Tag) and kind.wire.late}
    return sorted(enumerate(items), key=lambda each: isinstance(each[1], Proposal) and each[1].action in late)


def _apply(trial: Trial, proposal: Proposal, place: int) -> bool:
    try:
        trial.draft.apply(proposal, trial.by)
    except Refused as refusal:
        reason = tr("refused.guard", reason=refusal.text, count=proposal.guards) if proposal.guards else refusal.text
        trial.refuse(proposal.source, reason, overdraft=isinstance(refusal, Overdraft))
        return False
    trial.applied += 1
    trial.gains += [place] if trial.draft.turn.gained else []
    return True
