"""The keys and field types that the parts of the state share."""

import zlib
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field, NaiveDatetime, PlainSerializer, ValidationInfo
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticCustomError

from tallytale import Bounded, State
from tallytale.worlds.campus.content.money import total

PLAYER = "player"
AWAY = "away"
"""Where someone is who has gone off, and the story does not say to what place."""
OWN_HOME, AT_SCHOOL = "own_home", "at_school"
"""Where someone is who is at a home that is not the player's, and a teacher who is in no room of the map."""
NEARBY = "nearby"
"""Where someone is who is in or about the player's place, and out of sight."""
OFF_THE_MAP = (AWAY, OWN_HOME, AT_SCHOOL, NEARBY)
BASE = "base"
"""Stands for the player's level, where experience in a subject or a skill might."""
EXAMS = "exams"
"""Stands for a subject, in a week of exams."""

_MOST_COINS = 10**15


# A part that a rule makes has no context. It is checked with the whole state, when the rule is done.
def _on_the_map(place: str, info: ValidationInfo) -> str:
    if info.context and place not in info.context.content.places:
        raise ValueError("not on the map")
    return place


def _on_the_map_or_away(place: str, info: ValidationInfo) -> str:
    return place if place in OFF_THE_MAP else _on_the_map(place, info)


def _a_club(club: str, info: ValidationInfo) -> str:
    if info.context and club not in info.context.content.clubs:
        raise ValueError("not a club")
    return club


def _in_the_wallet(amount: float, info: ValidationInfo) -> float:
    if amount < 0:
        raise PydanticCustomError("overdraft", "cannot be negative")
    if info.context:
        currency = info.context.content.currency
        # Past this, a number cannot tell one coin from the next.
        if amount > (most := _MOST_COINS // 10**currency.decimals):
            raise PydanticCustomError("less_than_equal", "is too large", {"le": most})
        if not currency.is_payable(amount):
            kind = "decimal_max_places" if currency.decimals else "int_type"
            raise PydanticCustomError(kind, "has too many decimals", {"decimal_places": currency.decimals})
    return total(amount)


Clock = Annotated[
    NaiveDatetime, Field(lt=datetime(9000, 1, 1)), PlainSerializer(lambda time: time.isoformat(timespec="minutes"))
]
PlaceId = Annotated[str, AfterValidator(_on_the_map)]
Whereabouts = Annotated[str, AfterValidator(_on_the_map_or_away)]
ClubId = Annotated[str, AfterValidator(_a_club)]
Wallet = Annotated[float, AfterValidator(_in_the_wallet), PlainSerializer(lambda amount: amount)]
"""A sum as the player sees it. The serializer keeps a whole one from being stored as `5000.0`."""
Percent = Annotated[int, Bounded(0, 100)]
Feeling = Annotated[int, Bounded(-100, 100)]
Group = Literal["classmate", "friend", "closeFriend", "lover", "family", "clubMember", "senior", "junior", "other"]

AXES = ("intimacy", "trust", "passion", "hostility")


class Part(State):
    model_config = ConfigDict(alias_generator=to_camel)


def made_id(kind: str, name: str) -> str:
    """An id for something that the story invented. It follows from the name, so a reroll gives the same one."""
    return f"{kind}_{zlib.crc32(name.encode()):08x}"
