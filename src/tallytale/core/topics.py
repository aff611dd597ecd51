"""What the rules know of a thing, for the narrator to hear before it writes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tallytale.core.names import Named
from tallytale.lang.text import Text


@dataclass(frozen=True)
class Topic:
    """Something that the player or the story may name. `known` is asked only then, and gives one line or None."""

    name: Text | str
    known: Callable[[], Text | str | None]
    aliases: Sequence[str] = ()

    @property
    def id(self) -> str:
        return Text.of(self.name).en

    @staticmethod
    def of(thing: Named, known: Callable[[], Text | str | None]) -> "Topic":
        return Topic(thing.name, known, thing.aliases)
