"""Works out what follows from a change to an earlier turn's deed.

The turns since are booked again twice, without the change and with it, and the difference is made to the head. Rules
and dice are the same both times, so the result is the game as it would have been. What cannot be booked again, such
as an imported turn, counts by the difference that it made.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, cast

from pydantic import ValidationError

from tallytale.core import paths
from tallytale.core.calls import PLAYER
from tallytale.core.checkpoints import checkpoint
from tallytale.core.correction import Amendment, Fix
from tallytale.core.draft import Draft, load_state
from tallytale.core.errors import Refused
from tallytale.core.merging import merged
from tallytale.core.receipt import ReceiptMark
from tallytale.core.turn import Turn
from tallytale.core.values import Json, unchanged
from tallytale.core.vault import Vault
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.play.books import line_fixes
from tallytale.play.books.amended import Amended
from tallytale.play.books.fix_form import FixForms
from tallytale.play.books.marks import Rebooked, number_for
from tallytale.play.books.refitting import refitted
from tallytale.play.books.retelling import for_narrator
from tallytale.play.books.wording import plain, without_totals
from tallytale.play.turn.outcome import Unwritten
from tallytale.play.turn.rebooking import Rebooking
from tallytale.store.records import PlayedTurn
from tallytale.store.tree import Tree

# How far back a turn can be amended. Every turn since is booked twice, while the player waits.
REACH = 300
_MOST_NAMED = 12


def amendment_in(turn: PlayedTurn) -> Amendment | None:
    return turn.move.correction.amendment if turn.move.correction else None


def amendments_to(turn: PlayedTurn, branch: Iterable[PlayedTurn]) -> list[Amendment]:
    """Those that the turns of a branch, oldest first, have made to a turn."""
    return [each for each in map(amendment_in, branch) if each and each.depth == turn.depth]


@dataclass
class Amending:
    """`load` gives the state after a turn, and `new_turn` what the rules know of a turn at a depth."""

    tree: Tree
    world: World[Any]
    head: PlayedTurn
    load: Callable[[int], Any]
    new_turn: Callable[[int], Turn]

    def forms(self, depth: int) -> FixForms:
        """The ways to put right what is on the receipt of the turn at a depth. Raises `Refused` if there is none."""
        turns = self._since(depth)
        own = turns[depth - turns[0].depth]
        assert own.parent is not None
        draft = Draft(self.load(own.id), self.new_turn(depth))
        return FixForms(Amended.of(own, amendments_to(own, turns)), draft, self.load(own.parent))

    def apply(self, draft: Draft, amendment: Amendment) -> list[ReceiptMark]:
        """Brings a draft of the head to what follows from the amendment, with a note for each deed that falls with it.

        Its turn's words say, for the narrator, what went otherwise. Returns the marks that change.
        Raises `Refused` if the amended deed cannot apply.
        """
        turns = self._since(amendment.depth)
        place = amendment.depth - turns[0].depth
        own = turns[place]
        before, after = (Amended.of(own, [*amendments_to(own, turns), *more]) for more in ([], [amendment]))
        if after == before:
            raise Refused(tr("amend.nothing_to_undo" if amendment.do == "undo" else "refused.no_change"))
        state = self._stored(turns[0].parent)
        for turn, amended in self._to_book(turns[:place], turns):
            state = self._book(state, turn, amended)[0]
        was = now = state
        marks, lost, kept, news = list[ReceiptMark](), list[Text](), dict[str, Text](), list[Text]()
        for turn, amended in self._to_book(turns[place:], turns):
            kept |= self._overridden(draft, turn, was, now)
            was, first = self._book(was, turn, amended)
            now, second = self._book(now, turn, after if turn is own else amended)
            if turn is own:
                self._require_done(amendment, second, own)
            elif second.is_copied and not amendment_in(turn):
                kept.setdefault("", tr("amend.kept_as_it_was", turn=turn.number))
            if changed := _changed_marks(first, second, turn.depth):
                marks += changed
                news += for_narrator(self.world, map(self.load, (turn.parent or 0, turn.id)), second, changed)
            lost += _lost(draft, first, second, turn)
            if unchanged(was, now):
                break
        line_fixes.become(draft, merged(was, now, draft.state, self.world.resources))
        draft.turn.announce(tr(f"amend.did.{amendment.do}", what=_subject(draft, after, amendment), turn=own.number))
        draft.turn.notes += [*_at_most(lost), *_at_most(list(kept.values()))]
        draft.turn.words = Text.join(_at_most(list(dict.fromkeys(news))), Text("; ", "；")).to(draft.turn.lang)
        draft.turn.witnesses = []
        return marks

    def _overridden(self, draft: Draft, turn: PlayedTurn, was: Json, now: Json) -> dict[str, Text]:
        """A note for each value that the amendment has moved, and that the state editor sets in this turn."""
        moved = (each for each in _fixes_in(turn) if each.op == "set" and each.keys)
        return {
            each.path: tr("amend.set_by_hand", name=self.world.name_of(draft.view(PLAYER), each.keys), turn=turn.number)
            for each in moved
            if paths.read(was, each.keys) != paths.read(now, each.keys)
        }

    def _require_done(self, amendment: Amendment, result: Rebooked, own: PlayedTurn) -> None:
        amended, reasons = result.amended, list[Text | None]()
        deed = amended.deed_of(amendment.of, amendment.number)
        if deed is not None and result.is_copied:
            raise Refused(tr("amend.does_not_add_up", turn=own.number))
        if amendment.of == "line":
            reasons.append(result.unfixed.get(amendment.number))
        if amendment.do == "replace" and deed is not None:
            # The part that was refused says why. What only fell with it does not.
            group = sorted(amended.group_of(deed), key=lambda each: (amended.receipt.deeds[each].fell, each != deed))
            reasons += map(result.fallen.get, group)
        elif amendment.do == "replace" and amendment.of == "refusal":
            reasons.append(result.fallen.get(number_for(amendment.number)))
        if reason := next(filter(None, reasons), None):
            raise Refused(plain(self.world, reason))

    def _since(self, depth: int) -> list[PlayedTurn]:
        """The branch from that depth on, oldest first; or from further back, if amendments in it reach there."""
        if not 0 < depth <= self.head.depth:
            raise Refused(tr("amend.not_on_receipt"))
        if self.head.depth - depth > REACH:
            raise Refused(tr("amend.beyond", count=REACH))
        first, turns = depth, list[PlayedTurn]()
        for turn in self.tree.walk_back(self.head.id):
            if turn.depth < first:
                break
            turns.append(turn)
            if (amendment := amendment_in(turn)) and amendment.depth >= depth - REACH:
                first = min(first, amendment.depth)
        return turns[::-1]

    def _to_book(self, some: Sequence[PlayedTurn], turns: Sequence[PlayedTurn]) -> Iterator[tuple[PlayedTurn, Amended]]:
        """Each of some turns with its amendments. A turn that made one of those has nothing of its own to book."""
        for turn in some:
            checkpoint()
            if (amendment := amendment_in(turn)) is None or amendment.depth < turns[0].depth:
                yield turn, Amended.of(turn, amendments_to(turn, turns))

    def _book(self, state: Json, turn: PlayedTurn, amended: Amended) -> tuple[Json, Rebooked]:
        if turn.bookings:
            with suppress(Refused):
                began, fixes = state, _fixes_in(turn)
                if fixes:
                    began, fixes = refitted(fixes, self._stored(turn.parent), self._stored(turn.id), state)
                rebooking = Rebooking(self._draft(began, turn), amended, state)
                result = rebooking.run(fixes)
                return rebooking.draft.state, result
        # Where the turn and the amendments before it disagree, the turn is the later word.
        after = merged(self._stored(turn.parent), state, self._stored(turn.id), self.world.resources)
        if not (amended.lines or amended.refusals):
            return after, Rebooked(amended, is_copied=True)
        rebooking = Rebooking(self._draft(after, turn), amended, state)
        result = rebooking.touch_up()
        return rebooking.draft.state, result

    def _draft(self, state: Json, played: PlayedTurn) -> Draft:
        turn = self.new_turn(played.depth)
        turn.now, turn.vault = played.at, cast(Vault, Unwritten(turn.vault))
        try:
            return Draft(load_state(self.world, state, turn.content), turn)
        except ValidationError:
            raise Refused(tr("amend.does_not_add_up", turn=played.number)) from None

    def _stored(self, turn_id: int | None) -> Json:
        assert turn_id is not None
        return self.load(turn_id).model_dump(mode="json", by_alias=True)


def _fixes_in(turn: PlayedTurn) -> list[Fix]:
    return turn.move.correction.fixes if turn.move.correction else []


def _at_most(texts: list[Text]) -> list[Text]:
    more = len(texts) - _MOST_NAMED
    return [*texts[:_MOST_NAMED], tr("receipt.more", count=more)] if more > 0 else texts


def _changed_marks(was: Rebooked, now: Rebooked, depth: int) -> list[ReceiptMark]:
    return [new for old, new in zip(was.marks(depth), now.marks(depth), strict=True) if new != old]


def _lost(draft: Draft, was: Rebooked, now: Rebooked, turn: PlayedTurn) -> Iterator[Text]:
    """A note for each deed that falls only now. One that the player never saw gets none."""
    for deed, reason in now.fallen.items():
        if deed not in was.fallen and (lines := was.booked.get(deed)):
            what = Text.join((_short(each.text) for each in lines[:3]), " · ")
            yield tr("amend.depends", turn=turn.number, what=what, reason=plain(draft.world, reason))


def _subject(draft: Draft, amended: Amended, amendment: Amendment) -> Text:
    """What was amended: its line, its deed's first, or else its command."""
    receipt, deed = amended.receipt, amended.deed_of(amendment.of, amendment.number)
    if amendment.of == "line":
        return _short(receipt.lines[amendment.number].text)
    if entry := next((each for each in amended.entries if deed is not None and each.deed == deed), None):
        return _short(entry.changes[0].text)
    action = "" if deed is None else receipt.deeds[deed].action
    return next((kind.label() for kind in draft.commands if kind.action == action), tr("amend.refusal"))


def _short(line: Text) -> Text:
    line = without_totals(line)
    return Text(clip(line.en, 60), clip(line.zh, 60))
