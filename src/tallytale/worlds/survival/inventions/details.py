"""What the story or the author says of a new thing, and the fields of a row that it amounts to."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator

from tallytale import Also, Json, Name, Number, Sentence, Shape, Turn, fold_text
from tallytale.worlds.survival.content.invented import Ache
from tallytale.worlds.survival.content.sheets import Treatment
from tallytale.worlds.survival.inventions import skills, things
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Item, Portion
from tallytale.worlds.survival.systems import item_bonus
from tallytale.worlds.survival.words import tr

_LONGEST_TEXT, _MOST_GIFTS, _MOST_FIELDS = 200, 12, 4
_AMOUNT = re.compile(r"(.*?)\s*[:=]?\s*([+-]?\d{1,9})\D{0,3}")
_COUNT = re.compile(r"\s*[×x*]\s*\d+.*$")


def _listed(given: Json) -> Json:
    """A list of texts, from one text with commas or from amounts by name."""
    if isinstance(given, dict):
        return [f"{name} {amount}" for name, amount in given.items()]
    parts = given if isinstance(given, list) else re.split("[,，、]", str(given))
    return [text[:80] for each in parts[:_MOST_GIFTS] if (text := str(each).strip(" .。").replace("−", "-"))]


def _clipped(given: Json) -> Json:
    """A text that is too long, cut at the end of a word."""
    if not isinstance(given, str | int):
        return given
    if len(text := str(given).strip()) <= _LONGEST_TEXT:
        return text
    return re.sub(r"\s+[A-Za-z']*$", "", text[: _LONGEST_TEXT - 1]) + "…"


Words = Annotated[Sentence, BeforeValidator(_clipped)]
Gifts = Annotated[list[str], BeforeValidator(_listed)]


@cache
def spellings(key: str) -> list[str]:
    """The catalog's words for something, in both languages."""
    words = tr(f"said.{key}")
    return fold_text(f"{words.en}|{words.zh}").split("|")


def says(text: str, key: str) -> bool:
    return fold_text(text).strip() in (key, *spellings(key))


def _is_roofed(game: Survival, name: str) -> bool:
    return bool((work := game.content.base.works.called(name)) and work.roof)


def clamp(amount: float, low: int, high: int) -> int:
    return round(min(max(amount, low), high))


class Details(Shape):
    """`gives` lists yields, `roof` or `fire`, and amounts such as `Hunting+3`, `warmth+2`, `stress-5`."""

    name: Annotated[Name, Also("名稱")]
    about: Annotated[Words, Also("description", "描述")] = ""
    gives: Annotated[Gifts, Also("yields", "effects", "product", "提供", "出產", "產物", "效果")] = []
    bonus: Annotated[Gifts, Also("加值")] = []
    warmth: Annotated[Number | None, Also("保暖")] = None
    slot: Annotated[Words, Also("部位")] = ""
    food: Annotated[Portion | None, Also("portion", "份量")] = None
    treats: Treatment | None = None
    kg: Annotated[Number | None, Also("weight", "重量", "公斤")] = None

    def amounts(self) -> Iterator[tuple[str, int]]:
        """Each thing that it gives an amount of. A bare number has no name."""
        for text in (*self.gives, *self.bonus):
            if not _COUNT.search(text) and (found := _AMOUNT.fullmatch(text)):
                yield found[1].strip(), int(found[2])

    def amount_of(self, key: str) -> int | None:
        return next((amount for name, amount in self.amounts() if says(name, key)), None)

    def offers(self, key: str) -> bool:
        return any(says(text, key) for text in self.gives)

    def has_roof(self, game: Survival) -> bool:
        """Whether it gives a roof, by that word or by the name of a work that has one."""
        return self.offers("roof") or any(_is_roofed(game, text) for text in self.gives)

    def products(self, game: Survival) -> list[str]:
        """The things that it yields."""
        plain = (text for text in self.gives if _COUNT.search(text) or not _AMOUNT.fullmatch(text))
        others = ("roof", "fire", "warmth", "comfort", "nothing")
        named = (_COUNT.sub("", text) for text in plain if not any(says(text, key) for key in others))
        return [name for name in named if not _is_roofed(game, name)]

    def item_fields(self, game: Survival, turn: Turn) -> dict[str, Any]:
        """The fields of an item that were given, within what a row can hold. Its budget comes after."""
        warmth = self.amount_of("warmth") if self.warmth is None else self.warmth
        eases = {ache: min(abs(amount), 100) for ache in get_args(Ache) if (amount := self.amount_of(ache))}
        treats = self.treats or next((each for each in get_args(Treatment) if self.offers(each)), None)
        portion = self.food or next((each for each in get_args(Portion) if self.offers(each)), None)
        fields = {
            "about": self.about,
            "slot": self.slot[:20],
            "bonus": self._bonus(game, turn),
            "warmth": clamp(warmth or 0, 0, 20),
            "eases": eases,
            "treats": treats,
        }
        given = {key: value for key, value in fields.items() if value}
        given |= things.as_food(game, self.name, portion, self.about) if portion else {}
        return given | things.weighing(self.kg)

    def _bonus(self, game: Survival, turn: Turn) -> dict[str, int]:
        found: dict[str, int] = {}
        for name, amount in self.amounts():
            if len(found) >= _MOST_FIELDS or any(says(name, key) for key in ("warmth", "need", *get_args(Ache))):
                continue
            if name:
                fields = [skills.field_for(game, turn, name)]
            else:
                fields = [*item_bonus.uses(game, self.name, Item(description=self.about))[:1]]
            found |= {field: clamp(amount, -30, 30) for field in fields if field}
        return found
