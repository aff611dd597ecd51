"""Works out what follows from a change to an earlier turn's deed.

The turns since are booked again twice, without the change and with it, and the difference is made to the head. Rules
and dice are the same both times, so the result is the game as it would have been. What cannot be booked again, such
as an imported turn, counts by the difference that it made.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, cast

from pydantic import ValidationError

from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.correction import Amendment
from tallytale.core.draft import Draft, load_state
from tallytale.core.errors import Refused
from tallytale.core.merging import merged
from tallytale.core.turn import Turn
from tallytale.core.validation import explain
from tallytale.core.values import Json
from tallytale.core.vault import Vault
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books.amended import Amended
from tallytale.play.turn.outcome import Unwritten
from tallytale.play.turn.rebooking import NO_DEED, Rebooking
from tallytale.store.records import PlayedTurn
from tallytale.store.tree import Tree

# How many turns are booked again on either side of the amended one. Later ones keep their own effects unchanged.
REACH = 50


def amendment_in(turn: PlayedTurn) -> Amendment | None:
    return turn.move.correction.amendment if turn.move.correction else None


def amended_on(branch: Iterable[PlayedTurn], turn: PlayedTurn) -> Amended:
    """What the later turns of a branch, oldest first, have made of a turn's receipt."""
    return Amended.of(turn.receipt, (each for each in map(amendment_in, branch) if each and each.depth == turn.depth))


@dataclass
class _Outcome:
    state: Json
    fallen: dict[tuple[int, int], Text] = field(default_factory=dict)
    """Why each deed did not apply, by its turn's depth and its number."""


@dataclass
class Amending:
    """`load` gives the state after a turn, and `new_turn` what the rules know of a turn at a depth."""

    tree: Tree
    head: PlayedTurn
    load: Callable[[int], Any]
    new_turn: Callable[[int], Turn]

    def apply(self, draft: Draft, amendment: Amendment) -> None:
        """Brings a draft of the head to what follows from the amendment, with a note for each deed that falls with it.

        Raises `Refused` if the amended deed cannot apply.
        """
        if amendment.depth > self.head.depth:
            raise Refused(tr("amend.not_on_receipt"))
        turns = self._since(amendment.depth)
        earlier = list(filter(None, map(amendment_in, turns)))
        own = turns[amendment.depth - turns[0].depth]
        before = amended_on(turns, own)
        after = Amended.of(own.receipt, [each for each in (*earlier, amendment) if each.depth == own.depth])
        if amendment.of != "line" and not own.bookings:
            raise Refused(tr("amend.cannot_rebook"))
        if after == before:
            raise Refused(tr("amend.nothing_to_undo" if amendment.do == "undo" else "refused.no_change"))
        within = [each for each in turns if each.depth <= own.depth + REACH]
        was, now = self._replay(within, earlier), self._replay(within, [*earlier, amendment])
        if amendment.do == "replace" and amendment.of != "line":
            for number in (
                [amendment.number, *after.group_of(amendment.number)] if amendment.of == "deed" else [NO_DEED]
            ):
                if reason := now.fallen.get((own.depth, number)):
                    raise Refused(reason)
        draft.become(merged(was.state, now.state, draft.state))
        for (depth, number), reason in now.fallen.items():
            if (depth, number) not in was.fallen:
                what = _name_of(draft, turns[depth - turns[0].depth], number)
                draft.turn.note(tr("amend.depends", turn=depth, what=what, reason=reason))

    def _since(self, depth: int) -> list[PlayedTurn]:
        """The branch from that depth on, oldest first; or from further back, if amendments in it reach there."""
        first, turns = depth, list[PlayedTurn]()
        for turn in self.tree.walk_back(self.head.id):
            if turn.depth < first:
                break
            turns.append(turn)
            if (amendment := amendment_in(turn)) and amendment.depth >= depth - REACH:
                first = min(first, amendment.depth)
        return turns[::-1]

    def _replay(self, turns: Sequence[PlayedTurn], amendments: Sequence[Amendment]) -> _Outcome:
        by_depth = defaultdict[int, list[Amendment]](list)
        for each in amendments:
            by_depth[each.depth].append(each)
        outcome = _Outcome(self._stored(turns[0].parent))
        for turn in with_checkpoints(turns):
            amendment = amendment_in(turn)
            if amendment is None or amendment.depth < turns[0].depth:
                self._book(outcome, turn, Amended.of(turn.receipt, by_depth[turn.depth]))
        return outcome

    def _book(self, outcome: _Outcome, turn: PlayedTurn, amended: Amended) -> None:
        state = None
        if turn.bookings:
            with suppress(Refused):
                rebooking = Rebooking(self._draft(outcome.state, turn), turn, amended)
                outcome.fallen |= {(turn.depth, each.deed): each.reason for each in rebooking.run()}
                state = rebooking.draft.state
        if state is None:
            state = _with_turn(outcome.state, self._stored(turn.parent), self._stored(turn.id))
        if fixes := amended.fixes():
            draft = self._draft(state, turn)
            draft.correct(fixes)
            state = draft.state
        outcome.state = state

    def _draft(self, state: Json, played: PlayedTurn) -> Draft:
        turn = self.new_turn(played.depth)
        turn.now, turn.vault = played.at, cast(Vault, Unwritten(turn.vault))
        try:
            return Draft(load_state(turn.world, state, turn.content), turn)
        except ValidationError as error:
            raise Refused(explain(error)) from None

    def _stored(self, turn_id: int | None) -> Json:
        assert turn_id is not None
        return self.load(turn_id).model_dump(mode="json", by_alias=True)


def _with_turn(state: Json, before: Json, after: Json) -> Json:
    """A state with the change that a turn made to another. Where they disagree, the turn is the later word."""
    return merged(before, state, after)


def _name_of(draft: Draft, turn: PlayedTurn, number: int) -> Text:
    """A deed, by its first line on the receipt or else by its command."""
    entry = next((each for each in turn.receipt.entries if each.deed == number), None)
    if entry:
        return entry.changes[0].text
    action = turn.receipt.deeds[number].action if number != NO_DEED else ""
    return next((kind.label() for kind in draft.commands if kind.action == action), tr("receipt.correction"))
