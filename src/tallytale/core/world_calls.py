"""Model calls that a world makes for itself: for long work, and to mend a reply before it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, TypeVar

from tallytale.core.calls import Section
from tallytale.lang.text import Text

if TYPE_CHECKING:
    from tallytale.core.command import Shape
    from tallytale.core.turn import Turn

S = TypeVar("S", bound="Shape")


@dataclass(frozen=True)
class Reach:
    """What a role's model can take: `budget` tokens of prompt, and only short ones if it is `compact`."""

    name: str
    budget: int
    compact: bool


class Models(Protocol):
    """Each method that names a role raises `ModelError` if no model plays it."""

    @property
    def stopped(self) -> bool:
        """Whether the player has pressed Stop."""

    def reach(self, role: str) -> Reach: ...

    def price(self, role: str, tokens_in: int, tokens_out: int) -> float | None:
        """In US dollars, or None if the price is unknown."""

    def ask(self, role: str, sections: Sequence[Section], words: str, form: type[S]) -> S:
        """Raises `Refused` if the answer does not fill in the form, and `ModelError` if it fails or is stopped."""

    def report(self, text: Text, done: int = 0, total: int = 0) -> None:
        """Tell the player what is taking the time. With a `total`, they see a progress bar."""


class Proofreader(Protocol):
    """Stands between a reply and the player. What it lets through is the passage."""

    text: str

    def restart(self) -> None: ...

    def feed(self, chunk: str) -> str:
        """What can now be shown."""

    def finish(self, turn: "Turn", models: Models) -> str:
        """The rest."""


class Vetting(Protocol):
    def __call__(self, text: str, turn: "Turn", models: Models) -> str:
        """What may be shown of sentences that the engine adds after a reply."""
