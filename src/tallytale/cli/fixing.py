"""`/fix`: puts a line or a refusal of a receipt right, in the terminal."""

import re
import shlex

from tallytale.cli.screen import Screen
from tallytale.core.correction import Amendment, Correction
from tallytale.core.errors import Refused
from tallytale.core.forms import Control
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books.fix_form import Of, Way
from tallytale.play.books.wording import for_player
from tallytale.play.saves import fixing
from tallytale.play.saves.session import Session
from tallytale.store.records import Move, PlayedTurn

_ARGUMENTS = re.compile(r"(?:(?P<depth>[0-9]{1,9})\.)?(?P<item>[0-9]{1,9})?(?:\s+(?P<wanted>.+))?")


def fix(session: Session, screen: Screen, arguments: str) -> Move | None:
    """The move that the arguments ask for. If they ask for none, lists the turn's lines or the line's fields."""
    if not (given := _ARGUMENTS.fullmatch(arguments)):
        raise _usage()
    turn = _turn(session, given["depth"])
    receipt = for_player(session.world, turn.receipt)
    items: list[tuple[Of, int, Text]] = [("line", at, line.text) for at, line in enumerate(receipt.lines)]
    items += [("refusal", at, each.reason) for at, each in enumerate(receipt.refusals) if not each.restated]
    if not items:
        raise Refused(tr("amend.terminal.nothing"))
    if given["item"] is None:
        for place, (_, _, text) in enumerate(items, 1):
            screen.write(Text.join((f"{turn.depth}.{place}", text), "  "))
        return None
    if not 0 < int(given["item"]) <= len(items):
        raise Refused(tr("amend.not_on_receipt"))
    of, number, _ = items[int(given["item"]) - 1]
    amendment, wanted = Amendment(depth=turn.depth, of=of, number=number, do="replace"), given["wanted"]
    if wanted in ("undo", "restore"):
        amendment.do = "undo" if wanted == "undo" else "restore"
    elif wanted and "=" not in wanted:
        amendment.value = wanted
    else:
        way = next(iter(fixing.sheet(session, turn.depth, of, number, screen.lang).ways), None)
        if way is None:
            raise Refused(tr("amend.only_undo"))
        if not wanted:
            _list_fields(way, screen)
            return None
        amendment.of, amendment.number, amendment.value = way.of, way.number, _fields(way, wanted)
    return Move(correction=Correction(amendment=amendment))


def _turn(session: Session, depth: str | None) -> PlayedTurn:
    """The turn at a depth, or else the last that was no correction."""
    turns = session.tree.walk_back(session.last().id)
    found = (each for each in turns if (each.depth == int(depth) if depth else not each.move.correction))
    if (turn := next(found, None)) is None:
        raise Refused(tr("amend.not_on_receipt"))
    return turn


def _controls(way: Way) -> list[tuple[Control, Control]]:
    return [(group, control) for group in (*way.fields, *way.more) for control in group.fields]


def _list_fields(way: Way, screen: Screen) -> None:
    screen.write(way.title, "bold")
    for place, (group, control) in enumerate(_controls(way), 1):
        value = way.value[control.name]
        shown = next((each.label for each in control.options if each.value == value), "" if value is None else value)
        label = Text.join((each for each in (group.label, control.label) if each.en), " · ")
        screen.write(Text.join((f"  {place}=", label, ": ", shown), ""))


def _fields(way: Way, typed: str) -> object:
    names = {str(place): control.name for place, (_, control) in enumerate(_controls(way), 1)}
    try:
        values = {names[place]: value for place, value in (pair.split("=", 1) for pair in shlex.split(typed))}
    except (KeyError, ValueError):
        raise _usage() from None
    return values["value"] if way.of == "line" else values


def _usage() -> Refused:
    return Refused(tr("terminal.usage", usage=tr("amend.terminal.usage")))
