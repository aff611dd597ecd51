"""A setting's currency: how its sums are written, and arithmetic that is exact in it."""

from decimal import ROUND_FLOOR, ROUND_HALF_UP, Decimal
from typing import Annotated

from pydantic import Field, StringConstraints

from tallytale import Currency
from tallytale.content import Fixed, Phrase
from tallytale.worlds.campus.content.fields import Keywords

_DEAREST_MEAL = 1_000_000


def _exact(amount: float) -> Decimal:
    return Decimal(repr(amount))


def _plain(amount: Decimal) -> float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def total(*amounts: float) -> float:
    """The amounts added as on paper, so that 0.1 and 0.2 make 0.3. A whole sum is an `int`."""
    return _plain(sum(map(_exact, amounts), Decimal()))


def times(amount: float, count: float) -> float:
    """The product, as exact as `total`."""
    return _plain(_exact(amount) * _exact(count))


class Money(Fixed):
    name: Phrase
    """What follows a sum in a sentence, such as "pounds"."""
    symbol: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=6, pattern=r"^\D+$")]
    """The sign that is written beside a figure, such as £."""
    meal: Annotated[float, Field(ge=0.01, le=_DEAREST_MEAL)]
    """What a plain school meal costs. Prices and wages that are left out follow from it."""
    decimals: Annotated[int, Field(ge=0, le=3)] = 0
    """The digits after the point: 2 for £3.50."""
    symbol_after: bool = False
    """Whether the sign follows the figure, as in 35 kr."""
    aliases: Keywords = []
    """Other words for the money."""

    @property
    def names(self) -> list[str]:
        """All the words for it, with the singular of its English name."""
        return list(dict.fromkeys((self.name.en, self.name.en.removesuffix("s"), self.name.zh, *self.aliases)))

    @property
    def told(self) -> Currency:
        """How a story shows sums of it."""
        return Currency(tuple(self.names), _plain(self._coin if self.decimals else self._step), self.decimals)

    @property
    def least(self) -> float:
        """The smallest sum that can be paid."""
        return _plain(self._coin)

    @property
    def _coin(self) -> Decimal:
        return Decimal(1).scaleb(-self.decimals)

    @property
    def _step(self) -> Decimal:
        """What a round price is a multiple of: 10 where a meal is 400, and 0.10 where it is 3.50."""
        return max(Decimal(1).scaleb(_exact(self.meal).adjusted() - 1), self._coin)

    def is_payable(self, amount: float) -> bool:
        """Whether a sum has no more decimals than the currency."""
        return round(amount, self.decimals) == amount

    def meals(self, count: float) -> float:
        """The round sum that buys about this many plain meals. It is never nothing."""
        steps = (_exact(self.meal) * _exact(count) / self._step).to_integral_value(ROUND_HALF_UP)
        return _plain(max(steps, Decimal(1)) * self._step)

    def share(self, amount: float, parts: int, whole: int) -> float:
        """So many parts of a sum, rounded down to the smallest coin."""
        return _plain((_exact(amount) * parts / whole / self._coin).to_integral_value(ROUND_FLOOR) * self._coin)

    def round_share(self, amount: float, parts: int, whole: int) -> float:
        """As `share`, but what comes of a round sum is round too."""
        share = _exact(self.share(amount, parts, whole))
        return _plain(share if _exact(amount) % self._step else share - share % self._step)

    def figure(self, amount: float, *, grouped: bool = True) -> str:
        """A sum without its sign: `1,250.50`. Only prompts go without the commas."""
        places = self.decimals if self.is_payable(amount) else -int(_exact(amount).as_tuple().exponent)
        return f"{_exact(amount):{',' if grouped else ''}.{places}f}"

    def written(self, amount: float, *, grouped: bool = True) -> str:
        """A sum with its sign: `£1,250.50`."""
        figure = self.figure(amount, grouped=grouped)
        return f"{figure} {self.symbol}" if self.symbol_after else self.symbol + figure

    def quoted(self, amount: float) -> str:
        """A sum as a prompt has it."""
        return self.written(amount, grouped=False)

    def change(self, amount: float) -> str:
        """A gain or a loss, as a receipt has it: `£ −3.50`."""
        figure = f"{'−' if amount < 0 else '+'}{self.figure(abs(amount))}"
        return f"{figure} {self.symbol}" if self.symbol_after else f"{self.symbol} {figure}"
