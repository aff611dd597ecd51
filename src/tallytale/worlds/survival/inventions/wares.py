"""The goods and prizes that the author invents. Their grade, and so their budget, is the engine's."""

from typing import Any

from tallytale import Refused, Turn
from tallytale.content import within
from tallytale.worlds.survival.content.sheets import ItemSheet
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.inventions.details import Details
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Grade
from tallytale.worlds.survival.systems import guesses
from tallytale.worlds.survival.words import tr


def invent(game: Survival, turn: Turn, told: Details, usual: ItemSheet, grade: Grade) -> ItemSheet:
    """A new thing in place of one from the tables, whose numbers it has if it is given none. Raises `Refused`."""
    if game.content.items.called(told.name):
        raise Refused(tr("refused.shop_name", name=told.name))
    given = {key: value for key, value in told.item_fields(game, turn).items() if key not in ("kind", "food")}
    fields: dict[str, Any] = usual.model_dump(include={"kind", "treats", "food"})
    fields["weight"] = guesses.weight(game, told.name, told.about, usual.kind)
    if not given.keys() & {"bonus", "warmth"}:
        fields |= {"bonus": within(usual.bonus, things.BONUS[grade]), "warmth": min(usual.warmth, things.WARMTH[grade])}
    if (row := things.THINGS.add(game, turn, told.name, fields | given | {"grade": grade})) is None:
        raise Refused(tr("invented.no_room", name=told.name))
    return row


def clear_away(game: Survival, turn: Turn) -> None:
    """Forget the goods and prizes that are no longer offered, and that nobody has."""
    graded = [key for key, each in things.THINGS.invented(game).items() if each.row.get("grade") and not each.lasting]
    needed = things.THINGS.in_use(game) | things.with_outsiders(game) if graded else set()
    for key in graded:
        if key not in needed:
            things.THINGS.forget(game, turn, key)
