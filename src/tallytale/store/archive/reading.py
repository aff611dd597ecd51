"""Reads a save's file: ours a line at a time, and one of version 1, or that was saved anew in an editor, whole."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.validation import explain
from tallytale.core.values import Json
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.lang.decode import decode
from tallytale.store import prompts, states
from tallytale.store.archive.format import FORMAT, SECTIONS, VERSION, Header
from tallytale.store.files import split
from tallytale.store.records import Story

Items = Iterator[tuple[str, Json]]
"""Each item with its section's name. Reading on may raise one of `states.DAMAGE`."""

_WHOLE_BYTES = 256 * 1024**2
_MARK = re.compile(rb'"format"\s*:\s*"%s"' % FORMAT.encode())
_FIRST_LINE = re.compile(rb'(?:\xef\xbb\xbf)?(\{"format":"%s","version":\d+,.*),\r?\n' % FORMAT.encode())


def is_save(data: bytes) -> bool:
    """Whether this is one of our saves, or the start of one."""
    plain = data.replace(b"\0", b"")
    return b"{" in plain[:64] and bool(_MARK.search(plain))


def read(file: IO[bytes]) -> tuple[Header, Items]:
    """Returns a save file's header and its items. Raises `TallytaleError`."""
    start = file.readline(_WHOLE_BYTES + 1)
    first = _FIRST_LINE.fullmatch(start)
    data = first[1] + b"}" if first else start + file.read(_WHOLE_BYTES + 1 - len(start))
    if len(data) > _WHOLE_BYTES:
        raise Refused(tr("file.too_large", limit=_WHOLE_BYTES // 1024**2))
    try:
        document = _parsed(data if first else decode(data))
    except ValueError:
        raise Refused(tr("file.save_damaged" if is_save(data) else "file.not_a_save")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refused(tr("file.not_a_save"))
    if isinstance(document.get("version"), int) and document["version"] > VERSION:
        raise Refused(tr("file.newer"))
    try:
        header = Header.model_validate(document)
    except ValidationError as error:
        raise TallytaleError(explain(error)) from None
    if first:
        return header, _by_line(file)
    return header, _from_version_1(document) if header.version == 1 else _listed(document)


def _parsed(text: bytes | str) -> Json:
    return from_json(text, allow_inf_nan=False)


def _by_line(file: IO[bytes]) -> Items:
    lines = (line.strip().removesuffix(b",") for line in iter(lambda: file.readline(_WHOLE_BYTES), b""))
    lines = (line for line in lines if line)
    for name in SECTIONS:
        if next(lines, None) != b'"%s":[' % name.encode():
            raise ValueError(name)
        while (line := next(lines, b"")) != b"]":
            yield name, _parsed(line)
    if next(lines, None) != b"}" or next(lines, None):
        raise ValueError("end")


def _listed(document: dict[str, Any]) -> Items:
    for name in SECTIONS:
        if not isinstance(document[name], list):
            raise TypeError(name)
        yield from ((name, item) for item in document[name])


def _from_version_1(document: dict[str, Any]) -> Items:
    """Converts a version 1 file to today's items.

    There each turn's prompts are an outline of keys into `texts`, and each file is one string.
    """
    # Short texts keep a key too: written out, a small file could ask for one of them a million times.
    texts = TypeAdapter(dict[str, str]).validate_python(document["texts"])
    keys = {key: [prompts.key_of(text)] for key, text in texts.items()}
    base = None
    for number, turn in enumerate(document["turns"]):
        story = states.pack_story(Story.model_validate(turn["story"]))
        plain, outline, packed = zlib.decompress(story), dict(turn).get("prompts"), None
        if outline:
            for holder, name in prompts.places(outline):
                holder[name] = keys[holder[name]]
            columns, base = prompts.pack(outline, base, story)
            packed = {"data": b64encode(columns["prompts"]), "base": columns["prompts_base"]}
            packed["story_crc"], base = zlib.crc32(plain), replace(base, turn=number)
        yield "turns", turn | {"story": from_json(plain), "prompts": packed}
    yield from (("summaries", each) for each in document["summaries"])
    yield from (("texts", each) for each in texts.values())
    yield from (("spending", each) for each in document["spending"])
    for text in document.get("files", ()):
        upload = Upload("", b64decode(text, validate=True))
        yield from (("files", {"id": upload.id, "data": b64encode(piece)}) for piece in split(upload.data))
