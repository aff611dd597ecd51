"""The books of one turn. Every proposal, whoever made it, goes through `Books.hear`.

A deed is what stands or falls together. Most are one command. `trial` applies a reply's claims in the order of need,
`repeats` counts each act once, `exchanges` ties a price to its goods, and `answers` a restatement to its refusal.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from tallytale.core import limits, whole_world
from tallytale.core.draft import Draft
from tallytale.core.errors import Lacking, Overdraft, Refused
from tallytale.core.receipt import Booking, Deed, Refusal
from tallytale.core.values import show, storable
from tallytale.core.wire import Proposal
from tallytale.lang.catalog import tr
from tallytale.play.books import exchanges
from tallytale.play.books.claims import Claim, Place, Voice
from tallytale.play.books.trial import Ruling, Trial
from tallytale.reply.reading import Problem

_QUOTED_LENGTH = 2000


class Books:
    """A reply's voices are heard one by one, and may change each other's outcome until the reply is `close`d."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.deeds: list[Deed] = []
        self.refusals: list[Refusal] = []
        self.shortages: list[Refusal] = []
        """Those of the refusals in which the story spent what is not there."""
        self.bookings: list[Booking] = []
        self.claims: list[Claim] = []
        """Those of the replies that are closed."""
        self._button: list[Claim] = []
        self._earlier: list[Claim] = []
        self._carried: list[Voice] = []
        self._proposed = 0
        self._heard: list[Voice] = []
        self._voices: list[Voice] = []
        self._claims: list[Claim] = []
        self._base = draft
        self._first: Trial | None = None

    def press(self, proposal: Proposal) -> None:
        """Apply the player's button. Raises `Refused`, since there is then no turn."""
        act = self.draft.act_of(proposal, "player")
        within = self.draft.apply(proposal, "player")
        if self.draft.kind_of(proposal.action, "player").private:
            proposal = Proposal(proposal.action, None)
        voice = Voice("player", "button", [proposal], booking=self._book(Booking(step="button", by="player")))
        claim = Claim(voice, (0, 0), proposal, act, outcome="applied", within=within)
        claim.entry = 0 if self.draft.entries else None
        self._button = [claim]
        self._record(self._button)

    def hear(self, voice: Voice) -> None:
        """Bring the draft to what all of the reply's voices so far amount to."""
        self._hear(replace(voice, booking=self._book(Booking(step=voice.kind, by=voice.by))))

    def _hear(self, voice: Voice) -> None:
        if self._first is None:
            self._base, self._first = self.draft, Trial(self.draft, self._standing, {})
        voice = self._within_limit(voice)
        self._heard.append(voice)
        for each in (*self._carried, voice):
            self._voices.append(each)
            self._first.hear(each)
        self._carried = []
        trial, rulings = self._first, dict[Place, Ruling]()
        while more := trial.rulings():
            rulings |= more
            trial = Trial(self._base, self._standing, rulings)
            for each in self._voices:
                trial.hear(each)
        self.draft, self._claims = trial.draft, trial.claims

    def hear_apart(self, voice: Voice) -> list[Refusal]:
        """Books a reply that is no part of the story. Its refusals are returned, and not kept for the narrator."""
        earlier = len(self.refusals)
        self.hear(voice)
        self.close()
        own, self.refusals = self.refusals[earlier:], self.refusals[:earlier]
        return own

    def unheard(self, items: Iterable[Proposal | Problem]) -> list[Proposal | Problem]:
        """The items but those that some voice of this turn has proposed in the very same words."""
        proposals = (each for voice in self._heard for each in voice.items if isinstance(each, Proposal))
        heard = {(each.action, show(each.data)) for each in proposals}
        return [each for each in items if isinstance(each, Problem) or (each.action, show(each.data)) not in heard]

    @property
    def refused(self) -> list[Refusal]:
        """What stands refused in the reply so far."""
        return [refusal for claim, refusal in _refusals(self._claims) if not claim.answered]

    @property
    def has_refused_report(self) -> bool:
        """Whether the reply has a refusal that a bookkeeper could answer."""
        wanting = (each for each in self._claims if each.is_unanswered)
        return any(each.voice.kind == "report" for each in wanting)

    def pause(self) -> None:
        """The story goes on after a check. What has applied stands, and what lacks something waits for the rest."""
        waiting = [each for each in self._claims if isinstance(each.refusal, Lacking) and not each.in_order]
        self._claims = [each for each in self._claims if each not in waiting]
        earlier = [*self._earlier, *(each for each in self._claims if each.outcome == "applied")]
        self._book(Booking(step="pause"))
        self._close()
        self._earlier = earlier
        self._carried = list(map(_alone, waiting))

    def close(self) -> None:
        """The reply is over: its outcome goes on the receipt."""
        self._book(Booking(step="end"))
        self._close()

    def run_rules(self) -> None:
        """Run the world's end-of-turn rules."""
        self._book(Booking(step="rules"))
        self.draft.step(whole_world.end_turn, "rules", tr("receipt.rules"))

    def _book(self, booking: Booking) -> int:
        booking.passages = len(self.draft.turn.passages)
        self.bookings.append(booking)
        return len(self.bookings) - 1

    def _close(self) -> None:
        if self._carried:
            self._hear(Voice("rules", "signals", ()))
        self._record(self._claims)
        self._first, self._voices, self._claims, self._earlier = None, [], [], []

    @property
    def _standing(self) -> list[Claim]:
        return [*self._button, *self._earlier]

    def _within_limit(self, voice: Voice) -> Voice:
        counted = 0 if voice.kind == "restatement" else self._proposed
        if counted + len(voice.items) > limits.COMMANDS:
            return replace(voice, items=[Problem("", tr("refused.too_many_commands", limit=limits.COMMANDS))])
        self._proposed += 0 if voice.kind == "restatement" else len(voice.items)
        return voice

    def _record(self, claims: list[Claim]) -> None:
        kept = [each for each in claims if each.action and each.outcome != "dropped"]
        first = len(self.deeds)
        self.claims += claims
        numbers = {claim: first + at for at, claim in enumerate(kept)}
        retried = exchanges.retries(kept)
        for at, (claim, group) in enumerate(zip(kept, exchanges.groups(kept, retried), strict=True)):
            self.deeds.append(_deed(claim, first + group, first + retried[at] if at in retried else None))
            if claim.entry is not None:
                entry = self.draft.entries[claim.entry]
                self.draft.entries[claim.entry] = entry.model_copy(update={"deed": numbers[claim]})
        short = any(isinstance(each.refusal, Overdraft) and each.is_unanswered for each in claims)
        for claim, refusal in _refusals(claims):
            refusal.deed = numbers.get(claim)
            self.refusals.append(refusal)
            if short and not claim.answered and (isinstance(claim.refusal, Overdraft) or claim.outcome == "fallen"):
                self.shortages.append(refusal)


def _alone(claim: Claim) -> Voice:
    """A claim's voice, with nothing else to say."""
    settled = () if claim.settled is None else (claim.settled,)
    return replace(claim.voice, items=[claim.item], repairs=(), notes=(), settled=settled)


def _deed(claim: Claim, group: int, same_as: int | None) -> Deed:
    assert isinstance(claim.item, Proposal)
    deed = Deed(by=claim.voice.by, action=claim.action, outcome="refused", group=group, booking=claim.voice.booking)
    deed.fell, deed.same_as = claim.outcome == "fallen", same_as
    if claim.outcome == "applied" or claim.outcome == "repeated":
        deed.outcome = claim.outcome
    # What was refused may hold what JSON cannot, such as NaN. Its refusal quotes it.
    with suppress(Refused):
        deed.data = storable(claim.item.data)
    return deed


def _refusals(claims: list[Claim]) -> Iterator[tuple[Claim, Refusal]]:
    for claim in claims:
        if claim.refusal:
            source = claim.item.source[:_QUOTED_LENGTH]
            yield claim, Refusal(by=claim.voice.by, source=source, reason=claim.refusal.text, restated=claim.answered)
