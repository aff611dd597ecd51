"""Stories and states as columns. Loading replays patches, never rules or models."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import jsonpatch
import zstandard
from jsonpointer import JsonPointerException
from pydantic_core import from_json, to_json

from tallytale.core.values import Json, diff
from tallytale.store.records import Story

SNAPSHOT_EVERY = 50

DAMAGE = (
    ValueError,
    TypeError,
    OverflowError,
    LookupError,
    zlib.error,
    zstandard.ZstdError,
    jsonpatch.JsonPatchException,
    JsonPointerException,
)
"""What reading a damaged row can raise."""


@dataclass(frozen=True)
class StoredState:
    """A state, and the version of its world's state model that wrote it."""

    value: Json
    version: int


def checksum(state: Json) -> str:
    return hashlib.blake2b(json.dumps(state, sort_keys=True).encode(), digest_size=8).hexdigest()


def pack(value: Json) -> bytes:
    return zlib.compress(to_json(value))


def unpack(packed: bytes) -> Json:
    return from_json(zlib.decompress(packed))


def pack_story(story: Story) -> bytes:
    return zlib.compress(story.model_dump_json(exclude_defaults=True).encode())


def unpack_story(packed: bytes) -> Story:
    return Story.model_validate_json(zlib.decompress(packed))


def encode(before: StoredState | None, after: StoredState, depth: int) -> dict[str, Any]:
    """A turn's state columns. No patch spans two versions of a world, so the first turn after an upgrade is whole."""
    follows = before is not None and before.version == after.version
    patch = list(diff(before.value, after.value)) if before and follows else []
    whole = not follows or depth % SNAPSHOT_EVERY == 0
    return {
        "patch": pack(patch),
        "snapshot": pack(after.value) if whole else None,
        "state_version": after.version,
        "checksum": checksum(after.value),
    }


def replay(rows: Sequence[Any], state: Json = None) -> StoredState:
    """The state after the last row. The first has a snapshot, or follows `state`. Raises one of `DAMAGE`."""
    for row in rows:
        if row.snapshot is None:
            state = jsonpatch.apply_patch(state, unpack(row.patch), in_place=True)
        else:
            state = unpack(row.snapshot)
    if checksum(state) != rows[-1].checksum:
        raise ValueError("checksum")
    return StoredState(state, int(rows[-1].state_version))
