"""Cards and lorebooks going out: each file as it came, with the save's lore as it is now."""

import base64
import io
import json
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from tallytale.core.errors import TallytaleError
from tallytale.core.lore import LoreEntry
from tallytale.core.values import Json
from tallytale.formats import pictures
from tallytale.library import lorebooks
from tallytale.library.containers import CARD_FILE, EMBEDDED, Contents, icon_of, unpack
from tallytale.library.parcel import list_in, object_in

Files = Callable[[str], bytes]

_V2 = {"spec": "chara_card_v2", "spec_version": "2.0"}
_V3 = {"spec": "chara_card_v3", "spec_version": "3.0"}


def lorebook(lore: Sequence[LoreEntry], files: Files) -> bytes:
    """A world file. It keeps the other fields of the first entry's book."""
    book = object_in(_contents(files, lore[0].origin.partition("/")[0]).book) if lore else {}
    entries = _entries(lore, files, for_card=False)
    uids = [str(entry.get("uid")) for entry in entries]
    if len(set(uids)) < len(uids) or not all(map(str.isdigit, uids)):
        entries = [entry | {"uid": place} for place, entry in enumerate(entries)]
    return _json(book | {"entries": {str(entry["uid"]): entry for entry in entries}})


def card(file_id: str, lore: Sequence[LoreEntry], files: Files, form: str) -> bytes:
    """A character card's file. `form` is `json`, `png` or `charx`."""
    files(file_id)
    contents, entries = _contents(files, file_id), _entries(lore, files, for_card=True)
    if entries != lorebooks.entries_of(contents.book):
        _nest(contents, _V2)
        contents.fields["character_book"] = (object_in(contents.book) or {"extensions": {}}) | {"entries": entries}
    return {"json": lambda each: _json(each.document), "png": _png, "charx": _charx}[form](contents)


def _contents(files: Files, file_id: str) -> Contents:
    with suppress(TallytaleError):
        return unpack(files(file_id)) or Contents({})
    return Contents({})


def _entries(lore: Sequence[LoreEntry], files: Files, *, for_card: bool) -> list[dict[str, Json]]:
    @cache
    def originals(file_id: str) -> dict[str, Json]:
        found = lorebooks.entries_of(_contents(files, file_id).book)
        return {f"{file_id}/{place}": each for place, each in enumerate(found)}

    return [
        lorebooks.written(entry, originals(entry.origin.partition("/")[0]).get(entry.origin), place, for_card=for_card)
        for place, entry in enumerate(lore)
    ]


def _nest(contents: Contents, spec: dict[str, str]) -> None:
    """Put a V1 card's fields under `data`, where later versions have them."""
    if contents.fields is contents.document:
        contents.document = spec | {"data": contents.document}


def _json(document: Json) -> bytes:
    # Half of a surrogate pair becomes the escape that it came as.
    return json.dumps(document, ensure_ascii=False, indent=2).encode(errors="backslashreplace")


def _png(contents: Contents) -> bytes:
    picture = contents.picture if contents.picture.startswith(pictures.PNG) else pictures.plain_png()
    *parts, end = (part for part in pictures.chunks(picture) if pictures.keyword(part) not in ("chara", "ccv3"))
    names = (b"chara", b"ccv3") if contents.document.get("spec") == _V3["spec"] else (b"chara",)
    text = base64.b64encode(_json(contents.document))
    return pictures.as_png([*parts, *((b"tEXt", name + b"\0" + text) for name in names), end])


def _charx(contents: Contents) -> bytes:
    _nest(contents, _V3)
    archive = contents.archive
    members = {name: archive.read(name) for name in archive.names if name.lower() != CARD_FILE} if archive else {}
    if contents.picture and not archive:
        ending = str(pictures.media_type(contents.picture)).removeprefix("image/")
        members[name := f"assets/icon/images/main.{ending}"] = contents.picture
        old = icon_of(contents.fields)
        others = [each for each in list_in(contents.fields.get("assets")) if each is not old]
        contents.fields["assets"] = [
            old | {"type": "icon", "name": "main", "uri": EMBEDDED + name, "ext": ending},
            *others,
        ]
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as out:
        for name, body in ({CARD_FILE: _json(contents.document | _V3)} | members).items():
            out.writestr(name, body)
    return data.getvalue()
