"""What every part of the state shares. Python names are English, and the keys on the wire are Traditional Chinese."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, model_validator

from tallytale import Bounded, State, fold_text
from tallytale.worlds.survival.words import also, word


def _tidy(value: float) -> float:
    return round(value, 2)


Amount = Annotated[float, AfterValidator(_tidy)]
Percent = Annotated[Amount, Bounded(0, 100)]
Bonus = Annotated[int, Bounded(-30, 30)]
Activity = Literal["idle", "work", "travel", "rest", "sleep"]


class Part(State):
    """Base class for a part of the state. Its keys may be in either script or English; unknown ones are left out."""

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, data: Any) -> Any:
        if not isinstance(data, dict) or data.keys() <= _keys(cls):
            return data
        known = spellings(cls)
        return {known[folded]: value for key, value in data.items() if (folded := fold_text(key)) in known}


@cache
def _keys(part: type[Part]) -> set[str]:
    return set(spellings(part).values())


@cache
def spellings(part: type[Part]) -> dict[str, str]:
    keys = {name: field.alias or name for name, field in part.model_fields.items()}
    return {fold_text(each): key for name, key in keys.items() for each in (*also(key), word(key).en, name, key)}


def shift(part: Part, low: float = 0, high: float = 100, /, **amounts: float) -> None:
    """Add to stats, within bounds and to two places. One that this part lacks, as a companion's may, is passed by."""
    values = vars(part)
    for stat, amount in amounts.items():
        if stat in values:
            values[stat] = round(min(max(values[stat] + amount, low), high), 2)
