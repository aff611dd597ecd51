"""What a command does, in a few terms that can be compared before it is validated.

The engine uses them to find repeats, and to see which proposals stand or fall together.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from tallytale.core.values import Json, StatePath, is_number, parse_number, pointer
from tallytale.lang.fold import fold_key

GET, LOSE, ADD = "get", "lose", "add"
"""The verbs that the engine knows: an item came, an item went, and a number at a path moved."""

Side = Literal["", "cost", "goods", "purchase", "product"]


@dataclass(frozen=True)
class Act:
    """A `verb` done to a `target`. Two acts with the same pair are the same command on the same target.

    `side` ties it to other proposals, where the dialect does not:

    - a `cost` is paid for something that is written apart. If it is refused, the reply's `goods` fall with it.
    - a `purchase` holds its own price. If it is refused, no command may `GET` the thing instead.
    - a `product` is made of things that may be written apart. If it is refused, the costs that it could be
      `made_of` are not paid.
    """

    verb: str
    target: str = ""
    amount: float | None = None
    _: KW_ONLY
    side: Side = ""
    party: str = ""
    """Whom a cost went to, or goods came from. Two that name different parties are not one exchange."""
    field: str = ""
    """The command's field that holds the amount, so that it can be lowered by what was counted already."""
    after: str = ""
    """The name of a command that is listed earlier, and goes first even when it is put off for holding a cost."""
    made_of: Callable[[str], bool] | None = None
    """For a product: whether a cost's target could be one of its materials. With None, any could."""

    @property
    def key(self) -> tuple[str, str]:
        return self.verb, fold_key(self.target)

    @staticmethod
    def number(written: Json, default: float | None = None) -> float | None:
        """An amount as a model wrote it: `default` if it was left out, and None if it is no number."""
        if written is None:
            return default
        number = parse_number(written) if isinstance(written, str) else written
        return number if is_number(number) else None

    @staticmethod
    def adding(path: StatePath, amount: float | None, *, side: Side = "", field: str = "") -> "Act":
        return Act(ADD, pointer(path), amount, side=side, field=field)
