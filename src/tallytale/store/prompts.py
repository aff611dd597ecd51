"""The exact prompts of each turn, which mostly repeat the turn before.

A long text is stored once a save, and an outline holds its key. The outline, with the short texts in it, is compressed
against an earlier turn's outline and story, which is its base. Turns never change, so a base stays good for ever.
"""

import hashlib
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa
import zstandard
from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from tallytale.core.request import Prompt
from tallytale.core.values import Json
from tallytale.store.tables import texts, turns

_PROMPTS = TypeAdapter(list[Prompt])
_KEYS_A_QUERY = 500
_LONG_TEXT = 8000
_LONGEST_CHAIN = 100
# Far more than any turn's prompts hold. An imported save's could claim any size.
_MOST_BYTES = 64 * 1024**2
_KNOWN = sa.select(texts.c.key).where(
    texts.c.save == sa.bindparam("save"), texts.c.key.in_(sa.bindparam("keys", expanding=True))
)
_TEXTS = _KNOWN.add_columns(texts.c.body)


@dataclass(frozen=True)
class Base:
    """The stored turn that the next turn's prompts are compressed against.

    It holds that turn's outline and packed story. `chain` counts the turns that must be read to get the outline.
    """

    turn: int
    chain: int
    outline: bytes
    story: bytes


def outline_of(prompts: Sequence[Prompt]) -> tuple[Json, list[str]]:
    """Returns the prompts' outline, with a key in place of each long text, and those texts.

    A schema is a text like any other.
    """
    found = _PROMPTS.dump_python(list(prompts), mode="json", exclude_defaults=True)
    outline = [prompt | {"schema": to_json(prompt.get("schema")).decode()} for prompt in found]
    long = []
    for holder, name in places(outline):
        if len(text := holder[name]) >= _LONG_TEXT:
            long.append(text)
            holder[name] = [key_of(text)]
    return outline, long


def packed_texts(bodies: Iterable[str]) -> dict[str, bytes]:
    return {key_of(text): zlib.compress(text.encode()) for text in bodies}


def unknown(connection: sa.Connection, save_id: str, bodies: Sequence[str]) -> list[str]:
    """Returns those of the long texts that the save has not stored yet."""
    keyed = {key_of(text): text for text in bodies}
    known = {row.key for row in _rows(connection, _KNOWN, save_id, list(keyed))}
    return [text for key, text in keyed.items() if key not in known]


def keep(connection: sa.Connection, save_id: str, packed: Mapping[str, bytes]) -> None:
    known = {row.key for row in _rows(connection, _KNOWN, save_id, list(packed))}
    if rows := [{"save": save_id, "key": key, "body": body} for key, body in packed.items() if key not in known]:
        connection.execute(texts.insert(), rows)


def key_of(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def places(prompts: Json) -> Iterator[tuple[Json, str]]:
    """Yields the place of each text in an outline, as an object and a key in it."""
    for prompt in prompts:
        yield prompt, "schema"
        yield from ((part, "text") for part in prompt["parts"])


def pack(outline: Json, base: Base | None, story: bytes) -> tuple[dict[str, Any], Base]:
    """Returns a turn's prompt columns, and the base for the next turn, whose `turn` is still to be set."""
    base, plain = base if base and base.chain < _LONGEST_CHAIN else None, to_json(outline)
    packed = zstandard.ZstdCompressor(4, _dictionary(base), write_checksum=True).compress(plain)
    return {"prompts": packed, "prompts_base": base and base.turn}, Base(0, base.chain + 1 if base else 1, plain, story)


def read_base(connection: sa.Connection, save_id: str, turn_id: int) -> Base | None:
    """Reads a stored turn as a `Base`, or returns None if it made no call. Raises one of `states.DAMAGE`."""
    base = None
    for row in connection.execute(_chain(), {"turn": turn_id, "save": save_id}).all():
        base = row.prompts and follow(row, base)
    return base


def follow(row: Any, base: Base | None) -> Base:
    """Decompresses a row's outline against its base, and returns it as the next base."""
    if zstandard.frame_content_size(row.prompts) > _MOST_BYTES or (base and base.chain >= _LONGEST_CHAIN):
        raise ValueError("prompts")
    outline = zstandard.ZstdDecompressor(_dictionary(base)).decompress(row.prompts)
    return Base(row.id, base.chain + 1 if base else 1, outline, row.story)


def long_texts(connection: sa.Connection, save_id: str, keys: list[str]) -> dict[str, str]:
    return {row.key: zlib.decompress(row.body).decode() for row in _rows(connection, _TEXTS, save_id, keys)}


def read(connection: sa.Connection, save_id: str, turn_id: int) -> list[Prompt]:
    base = read_base(connection, save_id, turn_id)
    prompts = from_json(base.outline) if base else []
    keyed = [(holder, name) for holder, name in places(prompts) if isinstance(holder[name], list)]
    found = long_texts(connection, save_id, [holder[name][0] for holder, name in keyed])
    for holder, name in keyed:
        holder[name] = found[holder[name][0]]
    if sum(len(holder[name]) for holder, name in keyed) > _MOST_BYTES:
        raise ValueError("prompts")
    return _PROMPTS.validate_python([prompt | {"schema": from_json(prompt["schema"])} for prompt in prompts])


def _dictionary(base: Base | None) -> zstandard.ZstdCompressionDict | None:
    if base is None:
        return None
    return zstandard.ZstdCompressionDict(zlib.decompress(base.story) + base.outline, zstandard.DICT_TYPE_RAWCONTENT)


@cache
def _chain() -> sa.Select[Any]:
    """Returns the query for a turn and the turns that its prompts are compressed against, oldest first."""
    first = sa.select(turns.c.id, turns.c.prompts_base)
    chain = first.where(turns.c.id == sa.bindparam("turn"), turns.c.save == sa.bindparam("save")).cte(recursive=True)
    chain = chain.union(first.join(chain, turns.c.id == chain.c.prompts_base))
    wanted = sa.select(turns.c.id, turns.c.prompts, turns.c.story)
    return wanted.join(chain, turns.c.id == chain.c.id).order_by(turns.c.id)


def _rows(connection: sa.Connection, query: sa.Select[Any], save_id: str, keys: list[str]) -> list[Any]:
    batches = (keys[at : at + _KEYS_A_QUERY] for at in range(0, len(keys), _KEYS_A_QUERY))
    return [row for batch in batches for row in connection.execute(query, {"save": save_id, "keys": batch})]
