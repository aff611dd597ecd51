"""Applies a player's correction."""

from tallytale.core.calls import NARRATOR
from tallytale.core.correction import Correction
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books.claims import Voice
from tallytale.play.books.deeds import Books
from tallytale.reply.bare import add_bare_json
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader


def correct(books: Books, correction: Correction) -> None:
    """A correction applies whole or raises `Refused`. Its words then tell the narrator of it."""
    if correction.fixes:
        books.draft.correct(correction.fixes)
    if correction.command:
        dialects = Dialects(books.draft.commands, with_buttons=True)
        reader = ReplyReader(dialects)
        reader.feed(correction.command)
        reading = reader.finish(cut=False)[1]
        add_bare_json(reading, dialects)
        books.hear(Voice("correction", "report", reading.items, reading.repairs, reading.notes))
        if refused := books.refused:
            raise Refused(refused[0].reason)
        books.close()
    draft = books.draft
    if not draft.has_changed():
        raise Refused(tr("refused.no_change"))
    changes = Text.join(draft.summary(NARRATOR) or ["…"], "; ")
    draft.turn.corrects, draft.turn.words = True, tr("prompt.corrected", changes=changes).to(draft.turn.lang)
