"""The exact prompts of each turn. Turns share most of their prompt, so each part's text is stored once a save."""

import hashlib
import zlib
from collections.abc import Sequence

import sqlalchemy as sa
from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from tallytale.core.request import Prompt
from tallytale.core.values import Json
from tallytale.store.tables import texts

_PROMPTS = TypeAdapter(list[Prompt])
_KEYS_A_QUERY = 500


def key_of(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def pack(connection: sa.Connection, save_id: str, prompts: Sequence[Prompt]) -> bytes | None:
    """Stores the texts, and gives the outline that refers to them."""
    outline, found = _PROMPTS.dump_python(list(prompts), mode="json", exclude_defaults=True), {}
    for prompt in outline:
        prompt["schema"] = to_json(prompt.get("schema")).decode()
        for holder, name in _places(prompt):
            found[key := key_of(holder[name])] = holder[name]
            holder[name] = key
    keep(connection, save_id, found)
    return zlib.compress(to_json(outline)) if outline else None


def keep(connection: sa.Connection, save_id: str, found: dict[str, str]) -> None:
    known = {row.key for row in _rows(connection, save_id, list(found), texts.c.key)}
    rows = [
        {"save": save_id, "key": key, "body": zlib.compress(text.encode())}
        for key, text in found.items()
        if key not in known
    ]
    if rows:
        connection.execute(texts.insert(), rows)


def unpack(connection: sa.Connection, save_id: str, packed: bytes | None) -> list[Prompt]:
    outline = from_json(zlib.decompress(packed)) if packed else []
    for prompt in outline:
        keys = [holder[name] for holder, name in _places(prompt)]
        found = {row.key: zlib.decompress(row.body).decode() for row in _rows(connection, save_id, keys, texts)}
        for holder, name in _places(prompt):
            holder[name] = found[holder[name]]
        prompt["schema"] = from_json(prompt["schema"])
    return _PROMPTS.validate_python(outline)


def keys_in(outline: Json) -> set[str]:
    return {holder[name] for prompt in outline for holder, name in _places(prompt)}


def _places(prompt: Json) -> list[tuple[Json, str]]:
    return [(prompt, "schema"), *((part, "text") for part in prompt["parts"])]


def _rows(connection: sa.Connection, save_id: str, keys: list[str], what: Json) -> list[Json]:
    batches = (keys[at : at + _KEYS_A_QUERY] for at in range(0, len(keys), _KEYS_A_QUERY))
    mine = sa.select(what).where(texts.c.save == save_id)
    return [row for batch in batches for row in connection.execute(mine.where(texts.c.key.in_(batch)))]
