"""The bonus (`加值`) that the story gives an item, on top of the content's: how it is read, its bound, and its use."""

import re
import unicodedata

from tallytale import Json, Refused, Turn, fold_text, mentioned
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Item, ItemBonus
from tallytale.worlds.survival.systems import guesses
from tallytale.worlds.survival.vocabulary import ATTRIBUTES
from tallytale.worlds.survival.words import means, tr

MOST = {"N": 5, "R": 8, "SR": 12, "UR": 15}
"""By quality, the most that an item's bonuses come to together."""

_MOST_FIELDS = 6
_NUMBER = r"([+-]?) ?(\d{1,9})"
_FIELD_FIRST = re.compile(rf"([^\d+:=-]*?)[\s:=]*{_NUMBER}")
_NUMBER_FIRST = re.compile(rf"{_NUMBER} ?([^\d+:=-]+)")
_PADDING = re.compile(r"^(?:to|on) |(?:技能|屬性|属性|檢定|检定|判定| checks?)$", re.IGNORECASE)


def read(name: str, written: Json) -> ItemBonus:
    """A bonus from `5`, `"+5"`, `"狩獵+5, 力量+2"` or `{"狩獵": 5}`. Raises `Refused`."""
    if written is None or (isinstance(written, str) and (not written.strip() or means(written, "nothing"))):
        return 0
    if isinstance(written, int | float) and not isinstance(written, bool) and abs(written) < 1e9:
        return round(written)
    if isinstance(written, dict):
        pieces = [f"{field} {amount}" for field, amount in written.items()]
    else:
        pieces = list(map(str, written)) if isinstance(written, list) else re.split("[,，、;；/|]", str(written))
    found = dict(_one(name, piece) for piece in pieces[:_MOST_FIELDS] if piece.strip())
    if "" in found and len(found) > 1:
        raise Refused(tr("refused.shape", where=f"{name}/加值"))
    return found.get("", found or 0)


def _one(name: str, piece: str) -> tuple[str, int]:
    text = unicodedata.normalize("NFKC", piece[:80]).replace("−", "-").strip().removesuffix(".0")
    if found := _FIELD_FIRST.fullmatch(text):
        field, sign, digits = found.groups()
    elif found := _NUMBER_FIRST.fullmatch(text):
        sign, digits, field = found.groups()
    else:
        raise Refused(tr("refused.not_a_number", name=f"{name}/加值", text=text[:40]))
    return _PADDING.sub("", field.strip()), int(sign + digits)


def bounded(item: Item) -> ItemBonus:
    """An item's bonus within the bound for its quality. The fields that come first are served first."""
    most = MOST[item.quality]
    if isinstance(item.bonus, int):
        return min(max(item.bonus, -most), most)
    kept, left = {}, most
    for field, amount in item.bonus.items():
        kept[field] = min(max(amount, -most), left)
        left -= max(kept[field], 0)
    return kept


def hold(turn: Turn, name: str, item: Item) -> None:
    """Bring an item's bonus within its bound, with a note if it was beyond."""
    if (kept := bounded(item)) != item.bonus:
        item.bonus = kept
        turn.note(tr("notes.bonus_held", name=name, quality=item.quality, most=MOST[item.quality]))


def by_field(game: Survival, name: str, item: Item) -> dict[str, int]:
    """What an item's bonus adds to checks, by the id of each skill or attribute."""
    if not (bonus := bounded(item)):
        return {}
    if isinstance(bonus, int):
        return dict.fromkeys(uses(game, name, item), bonus)
    return {_id(game, field): amount for field, amount in bonus.items() if amount}


def _id(game: Survival, field: str) -> str:
    return known.id if (known := game.content.skills.called(field) or ATTRIBUTES.called(field)) else fold_text(field)


def uses(game: Survival, name: str, item: Item) -> list[str]:
    """What a bare number is for: what the content says the thing helps, or its description does, or else its kind."""
    if (sheet := game.content.items.called(name)) and sheet.bonus:
        return list(sheet.bonus)
    named = mentioned([*game.content.skills.values(), *ATTRIBUTES.values()], f"{name} {item.description}")
    return [each.id for each in named[:1]] or ["endurance" if guesses.is_clothing(game, name) else "agility"]
