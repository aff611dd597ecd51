"""How a story is told: the player's style and persona, and the world's own points that a style replaces."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field

from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.lang.persons import Person
from tallytale.lang.text import Text, inert, mend

if TYPE_CHECKING:
    from tallytale.core.turn import Turn

Length = Literal["short", "medium", "long", "very_long"]
Tense = Literal["present", "past"]


def _one_line(text: str) -> str:
    return " ".join(inert(text).split())


PersonaName = Annotated[str, Field(max_length=40), AfterValidator(_one_line)]


class Persona(Record):
    """Who the player is. `name` is what `{{user}}` means, and their name in a world that asks for one."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: PersonaName = ""
    about: Annotated[str, Field(max_length=20_000), AfterValidator(mend)] = ""


class Samplers(Record):
    """Sampling parameters for the narrator's call. One that is None is left to the model's own settings."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    top_p: Annotated[float, Field(gt=0, le=1)] | None = None
    top_k: Annotated[int, Field(ge=1, le=1000)] | None = None
    min_p: Annotated[float, Field(ge=0, le=1)] | None = None
    frequency_penalty: Annotated[float, Field(ge=-2, le=2)] | None = None
    presence_penalty: Annotated[float, Field(ge=-2, le=2)] | None = None
    repetition_penalty: Annotated[float, Field(gt=0, le=3)] | None = None


class Style(Record):
    """How the player wants the story told. A point that is left empty stays as the world has it.

    `words` are free instructions, in which macros work.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Annotated[str, Field(max_length=80), AfterValidator(_one_line)] = ""
    length: Length | None = None
    person: Person | None = None
    tense: Tense | None = None
    tone: Annotated[str, Field(max_length=300), AfterValidator(_one_line)] = ""
    words: Annotated[str, Field(max_length=100_000), AfterValidator(mend)] = ""
    samplers: Samplers = Samplers()


@dataclass(frozen=True, kw_only=True)
class OwnStyle:
    """A world's own instruction on each point that the player's style can replace.

    `length` is one of a style's lengths, or a phrase such as "four lines of verse". `tone` is a whole sentence.
    """

    length: Text | str = ""
    person: Person | None = None
    tense: Tense | None = None
    tone: Text | str = ""

    def parts(self, turn: "Turn", name: str = "") -> dict[str, Text]:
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
        return {
            "length": tr.get(f"style.length.{kind}.{Text.of(length).en}") or Text.of(length),
            "person": tr(f"style.person.{person}{named}", name=name) if person else nothing,
            "tense": tr(f"style.tense.{tense}") if tense else nothing,
            "tone": tr("style.tone", text=style.tone.rstrip(".。")) if style.tone else Text.of(self.tone),
            "you": tr(f"style.you.{person or 'second'}", name=called),
            "opener": tr(f"style.opener.{person or 'second'}", name=called),
        }

    def sentences(self, turn: "Turn", name: str = "", *, length: bool = True) -> Text:
        """Returns the same points as an instruction, with or without the `length`."""
        parts = self.parts(turn, name)
        points = ("person", "tense", "length") if length else ("person", "tense")
        said = [tr(f"style.say.{point}", text=parts[point]) for point in points if parts[point].en]
        return Text.join((each for each in (*said, parts["tone"]) if each.en), Text(" ", ""))
