"""A signal's text as boxes, one for each piece, and the text that they come to."""

from collections.abc import Mapping

from tallytale.core.errors import Refused
from tallytale.core.forms import Control, Option
from tallytale.core.pieces import Piece
from tallytale.core.values import Json, parse_number
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text, clip
from tallytale.play.books import typed
from tallytale.play.books.boxes import Box, choice_box, meant

WHOLE = "/value"


def piece_box(piece: Piece, text: str, lang: Lang) -> Box:
    written = text[piece.start : piece.end] or piece.usual
    box = _picker(piece, written, lang) if piece.options else _typed_box(piece, written)
    box.piece = piece
    return box


def put_together(boxes: Mapping[str, Box], values: dict[str, Json]) -> dict[str, Json]:
    """The values, with the whole text in place of any for its pieces. Raises `Refused` if one of those is empty."""
    given = [(piece, values[key]) for key, box in boxes.items() if key in values and (piece := box.piece)]
    if not given:
        return values
    if WHOLE in values:
        raise Refused(tr("amend.whole_or_pieces"))
    text = boxes[WHOLE].means
    for piece, value in sorted(given, key=lambda each: -each[0].start):
        if value in (None, ""):
            raise Refused(tr("amend.needs_value", label=piece.label))
        text = f"{text[: piece.start]}{value}{piece.gap}{text[piece.end :]}"
    return {WHOLE: text}


def _picker(piece: Piece, written: str, lang: Lang) -> Box:
    def spelt(name: str) -> str | None:
        thing = meant(name, piece.options)
        return Text.of(thing.name).to(lang) if thing else name.strip() or None

    options = [Option(value=Text.of(each.name).to(lang), label=Text.of(each.name)) for each in piece.options]
    box = choice_box(piece.label, options, None, is_open=piece.kind == "text")
    box.shown, box.read, box.means = spelt(written), spelt, written
    if not (thing := meant(written, piece.options)):
        box.control.options.insert(0, Option(value=written, label=Text.of(written)))
    box.about = Text.of(thing.name if thing else written)
    return box


def _typed_box(piece: Piece, written: str) -> Box:
    def as_time(text: str) -> str:
        if (clock := typed.clock(text)) is None:
            raise Refused(tr("amend.needs_time", typed=clip(text, 40)))
        if clock < piece.earliest:
            raise Refused(tr("amend.too_early", time=piece.earliest))
        return clock

    control = Control(kind="line", label=piece.label)
    if piece.kind == "time":
        return Box(control, typed.clock(written) or written, as_time, typed.clock(written))
    if piece.kind == "number":
        return Box(control, written.lstrip("+"), lambda text: typed.number(text, piece.label), parse_number(written))
    return Box(control, written, str.strip, written, about=Text.of(written))
