"""How the book is told under the player's style, which replaces the author's manner point by point."""

from tallytale import OwnStyle, Text, Turn
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.state import Novel


def parts(game: Novel, turn: Turn, strictness: str) -> dict[str, Text]:
    """The words for the parts of the narrator's and the opener's rules that a style changes."""
    style, name = turn.style, game.role
    person, span = style.person or "second", length(turn)
    examples = tr(f"style.examples.{person}_{style.tense or 'present'}", name=name)
    return {
        "voice": Text.of("") if style.tone else tr("style.authors_voice"),
        "called": tr(f"style.called.{person}"),
        "length": Text(span.en.capitalize(), span.zh),
        "wheel": tr(f"prompt.wheel_{strictness}", examples=examples),
    }


def length(turn: Turn) -> Text:
    return OwnStyle(length=tr("style.compact_length" if turn.compact else "style.length")).parts(turn)["length"]


def stock_line(turn: Turn, key: str, **values: object) -> Text:
    """One of the engine's own sentences. The usual ones are in the second person and the present tense."""
    is_usual = turn.style.person in (None, "second") and turn.style.tense != "past"
    return tr(f"story.{key}" if is_usual else f"any_voice.{key}", **values)
