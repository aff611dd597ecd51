"""One run of a reply's claims on a copy of the draft, in the order of need."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import copysign

from tallytale.core.acts import Act
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.draft import Draft
from tallytale.core.errors import Lacking, Refused
from tallytale.core.values import add
from tallytale.core.wire import Operation, Proposal, Tag
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.play.books import exchanges
from tallytale.play.books.answers import answered_by, beside_the_point
from tallytale.play.books.claims import Claim, Place, Voice
from tallytale.play.books.repeats import Repeats
from tallytale.reply.reading import Problem

# How long a chain of needs may be when it was written backwards. Each link is one more pass over what is waiting.
_MOST_PASSES = 5

Ruling = tuple[str, Text]
"""What an earlier trial found of a claim, which is then not tried: `fallen`, `repeated` or `dropped`, and why."""


class Trial:
    """`earlier` are the claims that stand already, such as the player's button."""

    def __init__(self, draft: Draft, earlier: Sequence[Claim], rulings: Mapping[Place, Ruling]) -> None:
        self.draft = draft.fork()
        self.claims: list[Claim] = []
        self._rulings = rulings
        self._repeats = Repeats(earlier)
        self._refused: list[Claim] = []
        self._waiting: list[Claim] = []
        self._voices = 0
        self._has_moved = self._supplied = False

    def hear(self, voice: Voice) -> None:
        """Apply a voice's claims. Costs come last, since a command that takes its own cost makes them repeats."""
        self.draft.turn.repairs += voice.repairs
        self.draft.turn.notes += voice.notes
        claims = list(self._claims(voice))
        self.claims += claims
        self._voices += 1
        first, last, put_off = list[Claim](), list[Claim](), set[str]()
        for claim in claims:
            # One command's claims keep their order: a thing that is handed over may be eaten next.
            is_cost = claim.act.side == "cost" and not claim.in_order
            if is_cost or (claim.act.after and claim.act.after in put_off):
                put_off.add(claim.action)
            (last if claim.action in put_off else first).append(claim)
        for part in (sorted(first, key=self._is_late), last):
            for claim in with_checkpoints(part):
                self._try(claim, claims)
            self._try_again(voice)

    def rulings(self) -> dict[Place, Ruling]:
        """What applied and should not have. If there is anything, the reply is tried again without it."""
        applied = (each for each in self.claims if each.outcome == "applied" and not each.voice.settled)
        if twice := [each for each in applied if self._repeats.is_spelled_out(each)]:
            return {each.place: ("repeated", self._counted_once(each)) for each in twice}
        if others := beside_the_point(self.claims, supplied=self._supplied):
            return {each.place: ("dropped", tr("note.not_asked", label=self._label(each))) for each in others}
        return {claim.place: ("fallen", reason) for claim, reason in exchanges.fallen(self.claims)}

    def _claims(self, voice: Voice) -> Iterator[Claim]:
        proposals = [item for item in voice.items if isinstance(item, Proposal)]
        verdicts = iter(self.draft.vet(proposals) if proposals else ())
        for at, item in enumerate(with_checkpoints(voice.items)):
            verdict = next(verdicts) if isinstance(item, Proposal) else Refused(item.reason)
            claim = Claim(voice, (self._voices, at), item, Act("unread", str(at)))
            if isinstance(verdict, Proposal):
                wire = self.draft.kind_of(verdict.action, voice.by).wire
                claim.item, claim.act = verdict, self.draft.act_of(verdict, voice.by)
                claim.in_order = isinstance(wire, Operation) or (isinstance(wire, Tag) and wire.pauses)
            elif verdict is None:
                claim.outcome = "dropped"
            else:
                claim.item = Problem(item.source, verdict.text)
            yield claim

    def _is_late(self, claim: Claim) -> bool:
        wire = self.draft.kind_of(claim.action, claim.voice.by).wire if claim.action else None
        return isinstance(wire, Tag) and wire.late

    def _try(self, claim: Claim, beside: Sequence[Claim]) -> None:
        if claim.outcome != "open":
            return
        if isinstance(claim.item, Problem):
            self._refuse(claim, Refused(claim.item.reason))
        elif ruling := self._rulings.get(claim.place):
            self._rule(claim, *ruling)
        elif claim.voice.settled or self._is_new(claim, beside):
            self._apply(claim)
        guards = claim.item.guards if isinstance(claim.item, Proposal) else 0
        if guards and claim.refusal:
            claim.refusal = Refused(tr("refused.guard", reason=claim.refusal.text, count=guards))
            for guarded in beside[claim.place[1] + 1 :][:guards]:
                guarded.outcome = "dropped"

    def _rule(self, claim: Claim, outcome: str, reason: Text) -> None:
        if outcome == "fallen":
            claim.outcome, claim.refusal = "fallen", Refused(reason)
        else:
            claim.outcome = "repeated" if outcome == "repeated" else "dropped"
            self.draft.turn.note(reason)

    def _is_new(self, claim: Claim, beside: Sequence[Claim]) -> bool:
        """False for a repeat. One that is partly a repeat is lowered to the rest."""
        assert isinstance(claim.item, Proposal)
        if claim.voice.kind == "restatement":
            stand = [each for each in self._repeats.of(claim) if each.voice.kind != "restatement"]
            stand += [each for each in self.claims if each.outcome == "fallen" and each.act.key == claim.act.key]
            corrects = answered_by(claim, self._refused) and not any(map(claim.is_written_like, stand))
            if stand and not corrects:
                claim.outcome = "repeated"
            if stand:
                return bool(corrects)
        if not (counted := self._repeats.part_counted(claim, beside)):
            return True
        self.draft.turn.note(self._counted_once(claim))
        amount, kind = claim.act.amount or 1, self.draft.kind_of(claim.action, claim.voice.by)
        if (left := add(abs(amount), -counted)) <= 0 or not claim.act.field:
            claim.outcome = "repeated"
            return False
        others = {key: value for key, value in claim.item.data.items() if kind.field_for(key) != claim.act.field}
        claim.act = replace(claim.act, amount=add(copysign(left, amount), 0))
        claim.item = replace(claim.item, data=others | {claim.act.field: claim.act.amount})
        return True

    def _apply(self, claim: Claim) -> None:
        assert isinstance(claim.item, Proposal)
        entries = len(self.draft.entries)
        try:
            claim.within = self.draft.apply(claim.item, claim.voice.by)
        except Refused as refusal:
            self._refuse(claim, refusal)
            return
        claim.outcome, claim.refusal = "applied", None
        claim.entry = entries if len(self.draft.entries) > entries else None
        self._repeats.count(claim)
        self._has_moved = bool(self._waiting)
        if refused := answered_by(claim, self._refused):
            refused.answered = claim.answers = True
            self._supplied |= claim.voice.kind == "restatement" and claim.is_written_like(refused)

    def _refuse(self, claim: Claim, refusal: Refused) -> None:
        if claim.outcome == "open":
            self._refused.append(claim)
        # Its traceback would keep a whole state alive for each refusal.
        refusal.__context__ = None
        claim.outcome, claim.refusal = "refused", refusal.with_traceback(None)
        if not claim.act.side and self.draft.world.is_cost(claim.item.source):
            claim.act = replace(claim.act, side="cost")
        wire = self.draft.kind_of(claim.action, claim.voice.by).wire if claim.action else None
        # The narrator has been told that a check was refused, and has written on without it.
        if isinstance(refusal, Lacking) and not (isinstance(wire, Tag) and wire.pauses):
            self._waiting.append(claim)

    def _try_again(self, after: Voice) -> None:
        """What was refused for want of something, now that more has applied."""
        for _ in range(_MOST_PASSES):
            if not self._has_moved:
                return
            waiting, self._waiting = [each for each in self._waiting if not each.answered], []
            for claim in with_checkpoints(waiting):
                if ruling := self._rulings.get(claim.place):
                    self._rule(claim, *ruling)
                else:
                    self._apply(claim)
            applied = [each for each in waiting if each.outcome == "applied"]
            self._has_moved = bool(applied and self._waiting)
            self._supplied |= after.kind == "restatement" and any(each.voice is not after for each in applied)

    def _label(self, claim: Claim) -> Text:
        label = self.draft.kind_of(claim.action, claim.voice.by).label()
        name = claim.act.target.rpartition("/")[2] if claim.act.target.startswith("/") else claim.act.target
        return Text.join((label, clip(name, 60)), " · ") if name else label

    def _counted_once(self, claim: Claim) -> Text:
        return tr("note.counted_once", label=self._label(claim))
