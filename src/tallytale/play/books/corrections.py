"""Applies a player's correction to the present state."""

from tallytale.core.calls import NARRATOR
from tallytale.core.correction import Correction
from tallytale.core.draft import Draft
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books.claims import Voice
from tallytale.play.books.deeds import Books
from tallytale.reply.bare import add_bare_json
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.reply.reading import Reading


def correct(books: Books, correction: Correction) -> None:
    """A correction applies whole or raises `Refused`. Its words then tell the narrator of it."""
    if correction.fixes:
        books.draft.correct(correction.fixes)
    if correction.command:
        reading = read_commands(books.draft, correction.command)
        books.hear(Voice("correction", "report", reading.items, reading.repairs, reading.notes))
        if refused := books.refused:
            raise Refused(refused[0].reason)
        books.close()
    if not (correction.amendment or books.draft.has_changed()):
        raise Refused(tr("refused.no_change"))
    draft = books.draft
    net, earlier = draft.summary(NARRATOR), draft.turn.words
    changes = Text.join(net or [earlier or "…"], "; ")
    if net and earlier:
        changes = tr("prompt.amended.so_now", earlier=earlier, changes=changes)
    draft.turn.corrects, draft.turn.words = True, tr("prompt.corrected", changes=changes).to(draft.turn.lang)


def read_commands(draft: Draft, text: str) -> Reading:
    """The commands in text that the player wrote, in any dialect or as bare JSON."""
    dialects = Dialects(draft.commands, with_buttons=True)
    reader = ReplyReader(dialects)
    reader.feed(text)
    reading = reader.finish(cut=False)[1]
    add_bare_json(reading, dialects)
    return reading
