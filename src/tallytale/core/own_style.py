"""A world's own way of telling, and the words for it once the player's style has replaced some of its points."""

from collections.abc import Iterable
from dataclasses import dataclass

from tallytale.core.macros import Macros
from tallytale.core.turn import Turn
from tallytale.lang.catalog import tr
from tallytale.lang.persons import Person
from tallytale.lang.tenses import Tense
from tallytale.lang.text import Text


@dataclass(frozen=True, kw_only=True)
class OwnStyle:
    """A world's own instruction on each point that the player's style can replace.

    `length` is one of a style's lengths, or a phrase such as "four lines of verse". `tone` is a whole sentence.
    """

    length: Text | str = ""
    person: Person | None = None
    tense: Tense | None = None
    tone: Text | str = ""

    def parts(self, turn: Turn, name: str = "") -> dict[str, Text]:
        """Returns the words for a prompt's `{length}`, `{person}`, `{tense}` and `{tone}`, empty where none is set.

        Each is the player's choice, or else the world's. `{you}` is the narration's word for the player, whose name is
        `name`, and `{opener}` is that word as a sentence begins with it.
        """
        style, nothing = turn.style, Text.of("")
        person, tense, length = style.person or self.person, style.tense or self.tense, style.length or self.length
        kind = "compact" if turn.compact else "story"
        if turn.world.look.layout == "chat":
            kind = "message"
        called = Text.of(name) if name else tr("style.nameless")
        named = "_named" if name and person == "third" else ""
        in_tense = tr(f"style.tense.{tense}") if tense else nothing
        # Chinese marks no tense, so it needs no words for the usual one.
        in_tense = Text(in_tense.en, "") if tense == "present" and not style.tense else in_tense
        return {
            "length": tr.get(f"style.length.{kind}.{Text.of(length).en}") or Text.of(length),
            "person": tr(f"style.person.{person}{named}", name=name) if person else nothing,
            "tense": in_tense,
            "tone": tr("style.tone", text=style.tone.rstrip(".。")) if style.tone else Text.of(self.tone),
            "you": tr(f"style.you.{person or 'second'}", name=called),
            "opener": tr(f"style.opener.{person or 'second'}", name=called),
        }

    def sentences(self, turn: Turn, name: str = "", *, length: bool = True) -> Text:
        """Returns the same points as an instruction, with or without the `length`."""
        parts = self.parts(turn, name)
        tense = turn.style.tense or self.tense
        said = [tr("style.say.person", text=parts["person"])] if parts["person"].en else []
        said += [tr(f"style.say.{tense}")] if tense else []
        said += [tr("style.say.length", text=parts["length"])] if length and parts["length"].en else []
        return Text.join((each for each in (*said, parts["tone"]) if each.en), Text(" ", ""))

    @staticmethod
    def free_words(turn: Turn, macros: Macros) -> Text:
        """Returns the player's own instructions on how to write, with their macros filled. Empty if there are none."""
        words = turn.style.words.strip()
        return tr("style.words", text=macros.fill(words)) if words else Text.of("")

    @staticmethod
    def limits(rules: Iterable[Text]) -> Text:
        """Returns the reminder that no words of the player's lift these rules, or that against sexual content."""
        return tr("steer.firm", rules=Text.join((*rules, tr("steer.nothing_sexual")), Text(" ", "")))
