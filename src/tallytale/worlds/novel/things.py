"""Where a thing comes from, in books that hold only what the story has mentioned.

Whatever they lack was had all along. The exception is a thing that the book itself counted: there is no more of it.
"""

import re
from collections.abc import Iterable

from tallytale import Lacking, Overdraft, Sheet, Text, Turn, fold_text, key_terms
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.places import known_places
from tallytale.worlds.novel.state import Novel

_ARTICLE = re.compile(r"^(?:the|an?|my|his|her|your) ")
_LOT = re.compile(r"[^su']s$|[几些数][张个枚封根颗粒支块锭]?|[包叠沓袋串捆盒].")
_MONEY = re.compile("|".join(TUNING["money"]))


def supply(game: Novel, turn: Turn, holder: str, item: str, count: int) -> str:
    """Make sure that a holder has what the story takes from them, and return its name. Raises `Lacking`."""
    sheet = _sheet(game, holder)
    name = _meant(item, sheet.holds) or _bring_out(game, holder, item, count) or item
    have, own = sheet.holds.get(name, 0), game.at_entry.get(holder, {}) if holder == game.role else {}
    if have >= count:
        return name
    if not have and count == 1 and (spot := _lies_at(game, turn, item, anywhere=holder != game.role, by_hand=holder)):
        name, have = _pick_up(game, spot, item, holder, count)
    if have < count and (counted := _meant(name, own)):
        if have:
            raise Overdraft(tr("refused.too_few", who=holder, item=counted, have=have, need=count))
        raise Overdraft(_where_instead(game, holder, counted))
    if not have:
        _check_is_another(game, item)
        _check_is_not_inherited(game, holder, item, count)
    elif have < count:
        turn.note(tr("notes.had_more", who=holder, item=name, have=have, need=count))
    sheet.holds[name] = max(have, count)
    return name


def find_anew(game: Novel, turn: Turn, finder: str, item: str, count: int) -> str | None:
    """The name of a thing that came from nobody, or None if that settles it: it was theirs, or lay to hand."""
    if _same(item, _sheet(game, finder).holds) and is_one_of_a_kind(game, item):
        return None
    if _bring_out(game, finder, item, count, is_all=count > 1):
        return None
    if spot := _lies_at(game, turn, item, anywhere=True, by_hand=finder):
        name, taken = _pick_up(game, spot, item, finder, count)
        _sheet(game, finder).holds[name] += count - taken
        return None
    _check_is_another(game, item)
    return item


def check_is_not_doubled(game: Novel, turn: Turn, source: str | None, to: str | None, item: str) -> None:
    """Raises `Lacking` if a thing comes from someone who lacks it, while the only one is with a third.

    It may have changed hands out of sight, or be another. Only the bookkeeper can say which.
    """
    others, taker = holders(game, item), source or to or game.role
    if len(others) != 1 or others[0] in (source, to, taker) or is_money(item):
        return
    if _meant(item, game.trackers.people.get(taker, Sheet()).holds) or _concealed(game, taker, item):
        return
    # What the book counted has its own rules.
    if is_counted(game, item) or _lies_at(game, turn, item, anywhere=False, by_hand=taker):
        return
    held = game.trackers.people[others[0]].holds
    if held[_same(item, held) or item] == 1:
        raise Lacking(tr("refused.same_one", item=item, holder=others[0]))


def is_money(item: str) -> bool:
    return bool(_MONEY.search(_plain(item)))


def is_one_of_a_kind(game: Novel, item: str) -> bool:
    return sum(held[name] for held in game.at_entry.values() if (name := _same(item, held))) == 1


def is_counted(game: Novel, item: str) -> bool:
    """Whether the book counted this thing, so that the player may fail to hand it over."""
    return any(_meant(item, held) for held in game.at_entry.values())


def holders(game: Novel, item: str) -> list[str]:
    return [key for key, sheet in game.trackers.people.items() if _same(item, sheet.holds)]


def _sheet(game: Novel, key: str) -> Sheet:
    return game.trackers.people.setdefault(key, Sheet())


def _plain(name: str) -> str:
    return _ARTICLE.sub("", " ".join(fold_text(name).split())).removesuffix("s")


def _same(item: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if _plain(name) == _plain(item)), None)


def _meant(item: str, names: Iterable[str]) -> str | None:
    """The one thing that a name means, whole or by its noun. A "sword" is the old sword, and "water" is no flask."""
    names, wanted = list(names), _plain(item)
    if whole := _same(item, names):
        return whole
    if wanted.isascii():
        fitting = [name for name in names if f" {_plain(name.partition(' of ')[0])}".endswith(f" {wanted}")]
    else:
        fitting = [name for name in names if _plain(name).endswith(wanted)]
    return fitting[0] if len(fitting) == 1 else None


def _concealed(game: Novel, holder: str, item: str) -> str | None:
    """The concealed thing that a name means. The bookkeeper was never told its name, so a likeness will do."""
    conceals, terms = game.people[holder].conceals if holder in game.people else [], set(key_terms(item))
    alike = (each for each in conceals if 2 * len(terms & set(key_terms(each))) > len(terms))
    return _meant(item, conceals) or next(alike, None)


def _bring_out(game: Novel, holder: str, item: str, count: int, *, is_all: bool = False) -> str | None:
    """Put a concealed thing on its holder's sheet. Of a lot, the rest stays concealed until the story counts it all."""
    if (name := _concealed(game, holder, item)) is None:
        return None
    holds = _sheet(game, holder).holds
    if _LOT.search(name) and (count > 1 or not _LOT.search(item)):
        holds[item] = holds.get(item, 0) + count
        if is_all:
            game.people[holder].conceals.remove(name)
        return item
    game.people[holder].conceals.remove(name)
    holds[name] = 1
    return name


def _lies_at(game: Novel, turn: Turn, item: str, *, anywhere: bool, by_hand: str) -> str | None:
    """Where a thing was left, unless that is known to be out of reach. With `anywhere`, the only one never is."""
    near, places = (game.place, turn.began.place, ""), known_places(game)
    for key in holders(game, item):
        place = key if key in places else game.trackers.people[key].place
        is_within_reach = place in near or (anywhere and is_one_of_a_kind(game, item))
        if key not in game.people and key != by_hand and is_within_reach:
            return key
    return None


def _pick_up(game: Novel, spot: str, item: str, holder: str, count: int) -> tuple[str, int]:
    """Move up to `count` of a thing from where it lies. Returns its name, and how many moved."""
    lying, held = _sheet(game, spot).holds, _sheet(game, holder).holds
    name = _same(item, lying) or item
    taken = min(lying[name], count)
    held[name], lying[name] = held.get(name, 0) + taken, lying[name] - taken
    if not lying[name]:
        del lying[name]
    return name, taken


def _check_is_another(game: Novel, item: str) -> None:
    """A second of what the book had one of may be a slip, or another thing. Only the bookkeeper can say which."""
    if is_one_of_a_kind(game, item) and (others := holders(game, item)):
        raise Lacking(tr("refused.which_one", item=item, holder=others[0]))


def _check_is_not_inherited(game: Novel, giver: str, item: str, count: int) -> None:
    """The dead hand nothing over themselves, so the very sum that one of them holds may come by another's hand."""
    if giver == game.role or not (count > 1 or is_money(item)):
        return
    for key in holders(game, item):
        held = game.trackers.people[key].holds
        if key in game.people and not game.people[key].alive and held[_same(item, held) or item] == count:
            raise Lacking(tr("refused.inherited", item=item, count=count, holder=key, who=giver))


def _where_instead(game: Novel, holder: str, item: str) -> Text:
    if others := holders(game, item):
        return tr("refused.elsewhere", who=holder, item=item, holder=others[0])
    return tr("refused.gone", who=holder, item=item)
