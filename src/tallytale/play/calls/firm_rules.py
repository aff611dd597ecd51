"""The rules that nothing which the player writes can lift. They follow all such text, and cannot be overridden."""

from collections.abc import Iterator, Sequence
from typing import Any

from tallytale.core.calls import Section
from tallytale.core.turn import Turn
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.store.records import Notes

NAME = "firm_rules"


def for_the_story(view: Any, turn: Turn, notes: Notes, *, is_directed: bool) -> Iterator[Section]:
    """Nothing, if the player has added no words of their own. A call `is_directed` by a note, aside or override."""
    written = (turn.style.words, turn.style.tone, turn.persona.about, notes.authors_note)
    if not (is_directed or notes.pins or notes.lore or any(map(str.strip, written))):
        return
    rules = Text.join((*turn.world.firm_rules(view, turn), tr("steer.nothing_sexual")), Text(" ", ""))
    if not turn.compact:
        yield Section(NAME, tr("steer.firm", rules=rules), "last")
    else:
        # A small model answers whatever it read last, which must stay the world's cue.
        yield Section(NAME, tr("steer.firm", rules=rules) if is_directed else tr("steer.firm_compact"), "state")


def after(sections: Sequence[Section]) -> Section:
    """The rule against sexual content, placed to follow these sections, for a call that does not tell the story."""
    text = tr("steer.firm", rules=tr("steer.nothing_sexual"))
    return Section(NAME, text, "last" if any(each.place == "last" for each in sections) else "state")
