"""The two marks that a key can carry: `_` is read-only, and `$` is hidden from prompts."""

import json
from collections.abc import Iterator

from tallytale import ABSENT, Json, StatePath

READ_ONLY = "_"
HIDDEN = "$"


def without_hidden(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: without_hidden(item) for key, item in value.items() if not key.startswith(HIDDEN)}
    return [without_hidden(item) for item in value] if isinstance(value, list) else value


def keeping_hidden(old: Json, new: Json) -> Json:
    """A model that rewrites an object cannot know of its hidden keys, so they stay."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    hidden = {key: item for key, item in old.items() if key.startswith(HIDDEN)}
    return hidden | {key: keeping_hidden(old.get(key, ABSENT), item) for key, item in new.items()}


def locked_change(old: Json, new: Json, path: StatePath) -> StatePath | None:
    """A read-only key that would change if the value at `path` were replaced whole."""
    return min((part for part, _ in set(_read_only_parts(old, path)) ^ set(_read_only_parts(new, path))), default=None)


def _read_only_parts(value: Json, path: StatePath) -> Iterator[tuple[StatePath, str]]:
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in members:
        if str(key).startswith(READ_ONLY):
            yield (*path, str(key)), json.dumps(item, sort_keys=True)
        else:
            yield from _read_only_parts(item, (*path, str(key)))
