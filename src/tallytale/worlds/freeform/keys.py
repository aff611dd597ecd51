"""The two marks that a key can carry: `_` is read-only, and `$` is hidden from prompts."""

import json
from collections.abc import Iterator

from tallytale import ABSENT, Json, StatePath

READ_ONLY = "_"
HIDDEN = "$"
_CONTAINERS = (dict, list)


def without_hidden(value: Json) -> Json:
    if isinstance(value, dict):
        return {
            key: without_hidden(item) if type(item) in _CONTAINERS else item
            for key, item in value.items()
            if key[:1] != HIDDEN
        }
    if isinstance(value, list):
        return [without_hidden(item) if type(item) in _CONTAINERS else item for item in value]
    return value


def visible_at(value: Json, path: StatePath) -> Json:
    """The value at a path of exact keys and indexes, without its hidden parts. `ABSENT` if it is hidden or missing."""
    for key in path:
        if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        elif isinstance(value, dict) and key in value and not key.startswith(HIDDEN):
            value = value[key]
        else:
            return ABSENT
    return without_hidden(value)


def keeping_hidden(old: Json, new: Json) -> Json:
    """The new value with the old one's hidden keys, which a model that rewrites an object cannot know of."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    hidden = {key: item for key, item in old.items() if key.startswith(HIDDEN)}
    return hidden | {key: keeping_hidden(old.get(key, ABSENT), item) for key, item in new.items()}


def locked_change(old: Json, new: Json, path: StatePath) -> StatePath | None:
    """A read-only key that would change if the value at `path` were replaced whole."""
    return min((part for part, _ in set(_read_only_parts(old, path)) ^ set(_read_only_parts(new, path))), default=None)


def _read_only_parts(value: Json, path: StatePath) -> Iterator[tuple[StatePath, str]]:
    if not isinstance(value, _CONTAINERS):
        return
    members = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in members:
        if str(key).startswith(READ_ONLY):
            yield (*path, str(key)), json.dumps(item, sort_keys=True)
        elif isinstance(item, _CONTAINERS):
            yield from _read_only_parts(item, (*path, str(key)))
