"""State models, and the two kinds of number that look after themselves."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    PrivateAttr,
    RootModel,
    ValidationInfo,
    WithJsonSchema,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from tallytale.core.values import LARGEST

C = TypeVar("C", bound="Content")


class State(BaseModel):
    """Base class for a world's state and its parts. The engine validates the whole state after every command."""

    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, validate_by_name=True, serialize_by_alias=True, defer_build=True
    )


class FreeState(RootModel[Any]):
    """A state with no schema: any JSON, in `root`."""


class Content:
    """Base class for a save's tables, such as its places and items. It never changes, so copies share it."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


@dataclass
class Loading:
    """The validation context of a state. With `clamps`, a stat out of bounds stops there; without, it is an error."""

    content: Any = None
    clamps: bool = False
    clamped: bool = False


class ContentState(State, Generic[C]):
    """Base class for the whole state of a world that has `content`, which is not stored with it.

    It is `turn.content`, with any inventions of a `GrowingState`, for code that is given only the state.
    """

    _content: Any = PrivateAttr(None)

    @classmethod
    def of(cls, content: C, /, **fields: Any) -> Self:
        """A new state."""
        return cls.model_validate(fields, context=Loading(content))

    def model_post_init(self, context: Any) -> None:
        if isinstance(context, Loading):
            self._content = context.content

    @property
    def content(self) -> C:
        # Rules ask all the time, and pydantic's own way to a private attribute is slow.
        content: C = self.__pydantic_private__["_content"]  # type: ignore[index]
        return content


def content_of(game: BaseModel) -> Any:
    """A state's content, or None if its world has none."""
    return game.content if isinstance(game, ContentState) else None


@dataclass(frozen=True)
class Bounded:
    """Marks a stat that stops at its bounds, and says so in the receipt: `Annotated[int, Bounded(0, 100)]`."""

    low: int
    high: int

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._clamp, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return handler(schema) | {"minimum": self.low, "maximum": self.high}

    def _clamp(self, value: float, info: ValidationInfo) -> float:
        if self.low <= value <= self.high:
            return value
        if not (isinstance(info.context, Loading) and info.context.clamps):
            raise PydanticCustomError("bounds", "must be from {low} to {high}", {"low": self.low, "high": self.high})
        info.context.clamped = True
        return min(max(value, self.low), self.high)


def _covered(amount: int) -> int:
    if amount < 0:
        raise PydanticCustomError("overdraft", "cannot be negative")
    if amount > LARGEST:
        raise PydanticCustomError("less_than_equal", "is too large", {"le": LARGEST})
    return amount


Resource = Annotated[int, AfterValidator(_covered), WithJsonSchema({"type": "integer", "minimum": 0})]
"""Money, points or a count of items. A command that takes it below zero is refused as an overdraft."""
