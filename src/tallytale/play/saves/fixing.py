"""What the dialog for a correction asks before anything is saved: its form, and what would come of it."""

from threading import Event

from pydantic import ValidationError

from tallytale.core.correction import Amendment, Correction, Fix
from tallytale.core.errors import Conflict, Refused
from tallytale.core.receipt import Receipt, Record
from tallytale.core.validation import explain
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.play.books.fix_form import FixSheet, Of
from tallytale.play.books.wording import for_player, without_totals
from tallytale.play.calls.stopping import stoppable
from tallytale.play.saves.session import Session, checked
from tallytale.play.turn.outcome import at_end_of_turn
from tallytale.store.records import Move


class Foreseen(Record):
    """What an amendment would come to: in its own turn, at the head, and for the deeds that depend on it."""

    in_its_turn: list[Text]
    at_head: list[Text]
    depends: list[Text]


def amending_move(depth: int, do: str, value: Json, *, line: int | None, refusal: int | None) -> Move:
    """The move that amends a line or a refusal. Raises `Refused`."""
    if (line is None) == (refusal is None):
        raise Refused(tr("amend.line_or_refusal"))
    of, number = ("refusal", refusal) if line is None else ("line", line)
    try:
        amendment = Amendment.model_validate({"depth": depth, "of": of, "number": number, "do": do, "value": value})
    except ValidationError as error:
        raise Refused(explain(error)) from None
    return Move(correction=Correction(amendment=amendment))


def sheet(session: Session, depth: int, of: Of, number: int, lang: Lang) -> FixSheet:
    """The form for a line or a refusal of the turn at a depth. Raises `Refused`."""
    session.require_rewind()
    save = session.tree.save()
    return session.amending(save, session.tree.turn(save.head)).forms(depth).sheet(of, number, lang)


def foresee_fixes(session: Session, fixes: list[Fix], head: int, stop: Event | None = None) -> Foreseen:
    """What the state editor's fixes come to once the rules have run. Raises `Refused` where saving them would."""
    session.require_rewind()
    save = session.tree.save()
    if head != save.head:
        raise Conflict(tr("error.stale"))
    with stoppable(stop):
        move = checked(Move(correction=Correction(fixes=fixes)))
        draft = at_end_of_turn(session.run(save, session.tree.turn(head), session.load(head)[1], move).draft)
    receipt = for_player(session.world, Receipt(summary=draft.summary(), notes=draft.turn.notes))
    return Foreseen(in_its_turn=[], at_head=receipt.summary, depends=receipt.notes)


def foresee(session: Session, amendment: Amendment, head: int, stop: Event | None = None) -> Foreseen:
    """Works an amendment out, and stores nothing. Raises `Refused` where saving it would."""
    session.require_rewind()
    save = session.tree.save()
    if head != save.head:
        raise Conflict(tr("error.stale"))
    move = checked(Move(correction=Correction(amendment=amendment)))
    with stoppable(stop):
        run = session.run(save, session.tree.turn(head), session.load(head)[1], move)
    receipt = for_player(session.world, run.story().receipt)
    lines = for_player(session.world, session.tree.turn(session.tree.ids(head)[amendment.depth]).receipt).lines
    own: list[Text] = []
    for mark in (each for each in receipt.marks if each.depth == amendment.depth):
        if mark.text:
            own.append(mark.text)
        elif mark.of == "line" and mark.state != "corrected":
            own.append(tr("amend.goes" if mark.state else "amend.back", line=without_totals(lines[mark.number].text)))
    at_head = [each.text for each in receipt.lines]
    return Foreseen(in_its_turn=list(dict.fromkeys(own)), at_head=at_head, depends=receipt.notes)
