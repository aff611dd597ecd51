"""Any JSON, and any change to it, in words that a player can read."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress, count, islice, repeat
from operator import is_not

from tallytale import ABSENT, Catalog, Change, Json, Text
from tallytale.worlds.freeform.keys import HIDDEN, without_hidden

tr = Catalog(__file__)

_LONGEST_VALUE, _LONGEST_IN_RECEIPT = 400, 40
_DEEPEST, _MOST_ALTERED = 8, 3
_LONGEST_CHINESE_WORD = 3
_MOST_SAMPLED = 1000
_COMMA = Text.join(("", ""))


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
    """Whether the state pairs its values with descriptions.

    A card that describes some of its values describes them all, and wraps its real lists. So its first ones tell.
    """
    return any(map(is_described, islice(_members(state), _MOST_SAMPLED)))


def _members(value: Json) -> Iterator[Json]:
    """The value and, if it is an object, all the values within."""
    yield value
    for item in value.values() if isinstance(value, dict) else ():
        yield from _members(item)


def name_in(item: Json, *, secrets: bool = True) -> str | None:
    """The key that an object in a list goes by: its first that holds a string. Without `secrets`, not a hidden one."""
    named = (key for key, each in item.items() if isinstance(each, str)) if isinstance(item, dict) else ()
    return next((key for key in named if secrets or not key.startswith(HIDDEN)), None)


def shown(value: Json, length: int = _LONGEST_VALUE, *, secrets: bool = True) -> Text:
    """A value in words, cut to a length. Without `secrets`, hidden keys are left out."""
    # Each piece has a character at least, so the rest of a large value need not be read.
    text = Text.join(islice(_in_words(value, 0, length, secrets), length + 1), "")
    return Text(*(each if len(each) <= length else each[:length] + "…" for each in (text.en, text.zh)))


def _in_words(value: Json, depth: int, length: int, secrets: bool) -> Iterator[Text]:
    if isinstance(value, dict):
        value = dict(islice((each for each in value.items() if secrets or not each[0].startswith(HIDDEN)), length + 1))
    if isinstance(value, bool):
        yield tr("panel.is_true" if value else "panel.is_false")
    elif value in (None, "", [], {}):
        yield Text.of("—")
    elif not isinstance(value, dict | list):
        yield Text.of(str(value)[: length + 1])
    elif depth > _DEEPEST:
        yield Text.of("…")
    else:
        yield from [tr("panel.opens")] if depth else []
        for place, each in enumerate(value):
            yield from [_COMMA] if place else []
            yield from [tr("panel.member", name=each[: length + 1])] if isinstance(value, dict) else []
            yield from _in_words(value[each] if isinstance(value, dict) else each, depth + 1, length, secrets)
        yield from [tr("panel.closes")] if depth else []


def told(name: Text, old: Json, new: Json, state: Json) -> Text:
    """A change, as the receipt has it. `new` is not `ABSENT`.

    The narrator reads the receipt too, and a list is one value, so whatever is hidden inside it is left out.
    """
    same_meaning = is_described(old, words_too=True) and is_described(new, words_too=True) and old[1] == new[1]
    if same_meaning and (is_described(old) or describes_values(state)):
        old, new = old[0], new[0]
    change = Change((), old, new)
    if change.amount is not None and old is not ABSENT:
        return Text.join((name, change.signed), " ")
    if isinstance(old, list) and isinstance(new, list) and (parts := list(_list_changes(*_unshared(old, new)))):
        return Text.join((name, Text.join(parts)), " ")
    return Text.join((name, _brief(new)), " → ")


def _brief(value: Json) -> Text:
    return shown(value, _LONGEST_IN_RECEIPT, secrets=False)


def _unshared(old: list[Json], new: list[Json]) -> tuple[list[Json], list[Json]]:
    """Two lists without the very objects that both hold, which after one patch is nearly all of them."""
    shortest = min(len(old), len(new))
    start = next(compress(count(), map(is_not, old, new)), shortest)
    end = min(next(compress(count(), map(is_not, reversed(old), reversed(new))), shortest), shortest - start)
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    # An item that moved has shifted those between.
    if len(old) == len(new) and _same(old[1:], new[:-1]):
        return old[:1], new[-1:]
    if len(old) == len(new) and _same(old[:-1], new[1:]):
        return old[-1:], new[:1]
    return old, new


def _same(first: list[Json], second: list[Json]) -> bool:
    return not any(map(is_not, first, second))


def _list_changes(old: list[Json], new: list[Json]) -> Iterator[Text]:
    """What changed between two lists, in words. An object that keeps its name was changed, and not replaced."""
    if len(old) == len(new) == 1:
        came, gone = (new, old) if _visibly_differs(old[0], new[0]) else ([], [])
    else:
        old, new = without_hidden(old), without_hidden(new)
        came, gone = _beyond(new, old), _beyond(old, new)
    earlier, later = (
        {each[key]: each for each in side if (key := name_in(each, secrets=False))} for side in (gone, came)
    )
    for sign, items, others in (("+", came, earlier), ("−", gone, later)):
        names = [item[key] if (key := name_in(item, secrets=False)) else item for item in items]
        if names := [each for each in names if not (isinstance(each, str) and each in others)]:
            yield Text.join((sign, _brief(names)), " ")
    for name in [each for each in later if each in earlier][:_MOST_ALTERED]:
        values = [later[name][key] for key in _changed_keys(earlier[name], later[name])]
        yield Text.join(("›", _brief(name), "→", _brief(values)), " ")


def _visibly_differs(old: Json, new: Json) -> bool:
    """Whether two values differ outside their hidden keys. What they share is not read."""
    if isinstance(old, dict) and isinstance(new, dict):
        return any(True for _ in _changed_keys(old, new)) or any(key[:1] != HIDDEN for key in old.keys() - new.keys())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) != len(new) or any(
            _visibly_differs(*pair) for pair in compress(zip(old, new, strict=True), map(is_not, old, new))
        )
    return type(old) is not type(new) or bool(old != new)


def _changed_keys(old: dict[str, Json], new: dict[str, Json]) -> Iterator[str]:
    """The visible keys that are new, or whose values visibly differ."""
    replaced = compress(new, map(is_not, new.values(), map(old.get, new, repeat(ABSENT))))
    return (key for key in replaced if key[:1] != HIDDEN and _visibly_differs(old.get(key, ABSENT), new[key]))


def _beyond(items: list[Json], others: list[Json]) -> list[Json]:
    """The items that `others` lacks, counting repeats."""
    left, found = Counter(map(repr, others)), []
    for item in items:
        left[repr(item)] -= 1
        found += [item] if left[repr(item)] < 0 else []
    return found
