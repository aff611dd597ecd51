"""Any JSON, and any change to it, in words that a player can read."""

from collections import Counter
from collections.abc import Iterator

from tallytale import ABSENT, Catalog, Change, Json, Text

tr = Catalog(__file__)

_LONGEST_VALUE, _LONGEST_IN_RECEIPT = 400, 40
_DEEPEST, _MOST_ALTERED = 8, 3
_LONGEST_CHINESE_WORD = 3


def is_described(value: Json, *, words_too: bool = False) -> bool:
    """Whether it is MVU's `[value, "what it means"]`.

    Two strings may be only a list, so they count if `words_too`, and the second is more than a word.
    """
    match value:
        case [str(), str(meaning)]:
            return words_too and (" " in meaning or (not meaning.isascii() and len(meaning) > _LONGEST_CHINESE_WORD))
        case [_, str()]:
            return True
    return False


def describes_values(state: Json) -> bool:
    """A card that describes some of its values describes them all, and wraps its real lists."""
    return any(map(describes_values, state.values())) if isinstance(state, dict) else is_described(state)


def name_in(item: Json) -> str | None:
    """The key that an object in a list goes by: its first that holds a string."""
    return next((key for key, each in item.items() if isinstance(each, str)), None) if isinstance(item, dict) else None


def shown(value: Json, length: int = _LONGEST_VALUE) -> Text:
    text = _in_words(value, 0)
    return Text(*(each if len(each) <= length else each[:length] + "…" for each in (text.en, text.zh)))


def _in_words(value: Json, depth: int) -> Text:
    if isinstance(value, bool):
        return tr("panel.is_true" if value else "panel.is_false")
    if value in (None, "", [], {}):
        return Text.of("—")
    if not isinstance(value, dict | list):
        return Text.of(value)
    if depth > _DEEPEST:
        return Text.of("…")
    if isinstance(value, dict):
        parts = [tr("panel.member", name=key, value=_in_words(item, depth + 1)) for key, item in value.items()]
    else:
        parts = [_in_words(item, depth + 1) for item in value]
    return tr("panel.inner", value=Text.join(parts)) if depth else Text.join(parts)


def told(name: Text, old: Json, new: Json, state: Json) -> Text:
    """A change, as the receipt has it. `new` is not `ABSENT`."""
    same_meaning = is_described(old, words_too=True) and is_described(new, words_too=True) and old[1] == new[1]
    if same_meaning and (is_described(old) or describes_values(state)):
        old, new = old[0], new[0]
    change = Change((), old, new)
    if change.amount is not None and old is not ABSENT:
        return Text.join((name, change.signed), " ")
    if isinstance(old, list) and isinstance(new, list) and (parts := list(_list_changes(old, new))):
        return Text.join((name, Text.join(parts)), " ")
    return Text.join((name, shown(new, _LONGEST_IN_RECEIPT)), " → ")


def _list_changes(old: list[Json], new: list[Json]) -> Iterator[Text]:
    """An object that keeps its name was changed, and not replaced."""
    came, gone = _beyond(new, old), _beyond(old, new)
    earlier = {item[key]: item for item in gone if (key := name_in(item))}
    later = {item[key]: item for item in came if (key := name_in(item))}
    for sign, items, others in (("+", came, earlier), ("−", gone, later)):
        names = [item[key] if (key := name_in(item)) else item for item in items]
        if names := [each for each in names if not (isinstance(each, str) and each in others)]:
            yield Text.join((sign, shown(names, _LONGEST_IN_RECEIPT)), " ")
    for name in [each for each in later if each in earlier][:_MOST_ALTERED]:
        values = [each for key, each in later[name].items() if earlier[name].get(key, ABSENT) != each]
        yield Text.join(("›", shown(name, _LONGEST_IN_RECEIPT), "→", shown(values, _LONGEST_IN_RECEIPT)), " ")


def _beyond(items: list[Json], others: list[Json]) -> list[Json]:
    """Those that `others` lacks, counting repeats."""
    left, found = Counter(map(repr, others)), []
    for item in items:
        left[repr(item)] -= 1
        found += [item] if left[repr(item)] < 0 else []
    return found
