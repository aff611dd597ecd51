"""How a story is told: the player's style and persona."""

from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field

from tallytale.core.receipt import Record
from tallytale.lang.persons import Person
from tallytale.lang.tenses import Tense
from tallytale.lang.text import inert, mend

Length = Literal["short", "medium", "long", "very_long"]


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
