"""State models, and the two kinds of number that look after themselves."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, GetCoreSchemaHandler, RootModel, ValidationInfo
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from tallytale.core.values import LARGEST


class State(BaseModel):
    """Base class for a world's state and its parts. The engine validates the whole state after every command."""

    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, validate_by_name=True, serialize_by_alias=True, defer_build=True
    )


class FreeState(RootModel[Any]):
    """A state with no schema: any JSON, in `root`."""


@dataclass
class Clamping:
    """The validation context after a command. Without it, a value out of bounds is an error."""

    happened: bool = False


@dataclass(frozen=True)
class Bounded:
    """Marks a stat that stops at its bounds, and says so in the receipt: `Annotated[int, Bounded(0, 100)]`."""

    low: int
    high: int

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._clamp, handler(source))

    def _clamp(self, value: float, info: ValidationInfo) -> float:
        if self.low <= value <= self.high:
            return value
        if not isinstance(info.context, Clamping):
            raise PydanticCustomError("bounds", "must be from {low} to {high}", {"low": self.low, "high": self.high})
        info.context.happened = True
        return min(max(value, self.low), self.high)


def _covered(amount: int) -> int:
    if amount < 0:
        raise PydanticCustomError("overdraft", "cannot be negative")
    if amount > LARGEST:
        raise PydanticCustomError("less_than_equal", "is too large", {"le": LARGEST})
    return amount


Resource = Annotated[int, AfterValidator(_covered)]
"""Money, points or a count of items. A command that takes it below zero is refused as an overdraft."""
