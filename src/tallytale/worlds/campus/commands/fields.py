"""What several commands share."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from tallytale import Also, Command, Count, Json, Sentence, Thing, find
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import also, tr

Words = Annotated[Sentence, Field(min_length=1)]
HowMany = Annotated[Count, Also("quantity", "qty", "amount", "number", "数量")]


class OlderForm(Command):
    """Base class for a command that prompts from elsewhere may use, and that a newer one has replaced in ours."""

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Accepted, and not taught."""
        return False


def verb_among(*verbs: str, otherwise: str = "") -> Callable[[Json], Json]:
    """A function that gives the verb for any of its spellings, which the catalog lists under `also.do_VERB`."""

    def meant(written: Json) -> Json:
        if not isinstance(written, str):
            return written
        found = find(written, [Thing(verb, tr.word(verb), also(f"do_{verb}")) for verb in verbs])
        return found.id if found else otherwise or written

    return meant
