"""Stories and states as columns. Loading replays patches, never rules or models."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import jsonpatch
import zstandard
from jsonpointer import JsonPointerException
from pydantic_core import from_json, to_json

from tallytale.core.checkpoints import checkpoint
from tallytale.core.values import Json, diff
from tallytale.store.records import Story

SNAPSHOT_EVERY = 50
# A state that is this many times smaller than the one before, with these bytes to spare, is simply written out.
_MUCH_SMALLER, _SLACK = 4, 16 * 1024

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
    """A state, and the version of its world's state model that wrote it.

    What is worked out for storing it is kept, so turns that share one pay for it once. Never change its `value`.
    """

    value: Json
    version: int
    _patches: list[tuple[Json, bytes]] = field(default_factory=list, init=False, repr=False, compare=False)

    @cached_property
    def size(self) -> int:
        """The length of the state's JSON, in bytes."""
        return len(to_json(self.value))

    @cached_property
    def checksum(self) -> str:
        return checksum(self.value)

    @cached_property
    def snapshot(self) -> bytes:
        return pack(self.value)

    def is_dwarfed_by(self, other: "StoredState") -> bool:
        """Whether comparing the two would cost far more than writing this one."""
        return other.size > _MUCH_SMALLER * self.size + _SLACK

    def patch_from(self, before: "StoredState") -> bytes:
        """Returns the packed patch from `before` to this state. The last one asked for is cached."""
        if before.value is self.value:
            return _NO_CHANGE
        if not self._patches or self._patches[0][0] is not before.value:
            self._patches[:] = [(before.value, pack(self._operations(before)))]
        return self._patches[0][1]

    def _operations(self, before: "StoredState") -> list[Json]:
        whole = [{"op": "replace", "path": "", "value": self.value}]
        if self.is_dwarfed_by(before):
            return whole
        operations, room = [], _MUCH_SMALLER * self.size + _SLACK
        for operation in diff(before.value, self.value):
            operations.append(operation)
            # A long key is spelled again in the path of each change below it.
            room -= len(operation["path"])
            if room < 0:
                return whole
        return operations


def checksum(state: Json) -> str:
    return hashlib.blake2b(json.dumps(state, sort_keys=True).encode(), digest_size=8).hexdigest()


def pack(value: Json) -> bytes:
    return zlib.compress(to_json(value))


_NO_CHANGE = pack([])


def unpack(packed: bytes) -> Json:
    return from_json(zlib.decompress(packed))


def pack_story(story: Story) -> bytes:
    return zlib.compress(story.model_dump_json(exclude_defaults=True).encode())


def unpack_story(packed: bytes) -> Story:
    return Story.model_validate_json(zlib.decompress(packed))


def encode(before: StoredState | None, after: StoredState, depth: int) -> dict[str, Any]:
    """Returns a turn's state columns.

    No patch spans two versions of a world, so the first turn after an upgrade is whole.
    """
    checkpoint()
    follows = before is not None and before.version == after.version
    whole = not follows or depth % SNAPSHOT_EVERY == 0
    return {
        "patch": after.patch_from(before) if before and follows else _NO_CHANGE,
        "snapshot": after.snapshot if whole else None,
        "state_version": after.version,
        "checksum": after.checksum,
    }


def replay(rows: Sequence[Any], state: Json = None) -> StoredState:
    """Returns the state after the last row.

    The first row has a snapshot, or follows `state`. Raises one of `DAMAGE`.
    """
    for row in rows:
        if row.snapshot is None:
            state = jsonpatch.apply_patch(state, unpack(row.patch), in_place=True)
        else:
            state = unpack(row.snapshot)
    if checksum(state) != rows[-1].checksum:
        raise ValueError("checksum")
    return StoredState(state, int(rows[-1].state_version))
