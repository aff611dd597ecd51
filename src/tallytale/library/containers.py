"""The JSON inside a file: bare, in a PNG's text, or in a CHARX."""

import base64
import binascii
import re
from dataclasses import dataclass, field

from tallytale.core.errors import Refused
from tallytale.core.values import Json
from tallytale.formats import pictures
from tallytale.formats.datafiles import as_text, parse_json
from tallytale.formats.zips import Zip
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.library.parcel import list_in, object_in, text_in

KEYWORDS = ("ccv3", "chara")
CARD_FILE = "card.json"
EMBEDDED = "embeded://"


@dataclass
class Contents:
    """What a card's or lorebook's file holds.

    `fields` are those of the card or book, which V2 and V3 keep under `data`.
    """

    document: Json
    picture: bytes = b""
    archive: Zip | None = None
    problems: list[Text] = field(default_factory=list)

    @property
    def fields(self) -> dict[str, Json]:
        return object_in(object_in(self.document).get("data")) or object_in(self.document)

    @property
    def book(self) -> Json:
        return self.fields if "entries" in self.fields else self.fields.get("character_book")


def is_json(data: bytes) -> bool:
    """Whether the bytes begin like a JSON object, in any encoding."""
    return bool(re.match(rb'[\xef\xbb\xbf\xfe\xff\x84\x31\x95\x33]{0,4}\s*\{\s*["}]', data[:4000].replace(b"\0", b"")))


def is_zip(data: bytes) -> bool:
    """Whether the bytes are a zip archive. A CHARX may stand behind a JPEG."""
    behind = pictures.media_type(data) == "image/jpeg" and b"PK\x05\x06" in data[-70_000:]
    return behind or data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unpack(data: bytes) -> Contents | None:
    """The contents of a PNG, CHARX or JSON file, or None if it is none of these. Raises `Refused`."""
    if data.startswith(pictures.PNG):
        return _from_png(data)
    if is_zip(data):
        return _from_charx(Zip(data))
    if pictures.media_type(data):
        raise Refused(tr("file.plain_picture"))
    return _with_icon(Contents(parse_json(as_text(data)))) if is_json(data) else None


def icon_of(fields: dict[str, Json]) -> dict[str, Json]:
    icons = [each for each in map(object_in, list_in(fields.get("assets"))) if each.get("type") == "icon"]
    return min(icons, key=lambda each: each.get("name") != "main", default={})


def _from_png(data: bytes) -> Contents:
    parts, problems = list(pictures.chunks(data)), []
    texts = {pictures.keyword(part): part for part in parts}
    for name in (each for each in KEYWORDS if each in texts):
        try:
            document = parse_json(as_text(_unbase(pictures.text_of(texts[name]))))
        except Refused as refusal:
            problems.append(tr("file.in_chunk", name=name, problem=refusal.text))
        else:
            picture = pictures.as_png(part for part in parts if pictures.keyword(part) not in KEYWORDS)
            return Contents(document, picture, problems=problems)
    raise Refused(problems[0] if problems else tr("file.plain_picture"))


def _from_charx(archive: Zip) -> Contents | None:
    if (name := next((each for each in archive.names if each.lower() == CARD_FILE), None)) is None:
        return None
    return _with_icon(Contents(parse_json(as_text(archive.read(name))), archive=archive))


def _with_icon(contents: Contents) -> Contents:
    scheme, _, rest = text_in(icon_of(contents.fields).get("uri")).partition(":")
    if scheme in ("embeded", "embedded") and contents.archive and rest[2:] in contents.archive.names:
        contents.picture = contents.archive.read(rest[2:])
    elif scheme == "data":
        try:
            contents.picture = _unbase(rest.partition(",")[2].encode())
        except Refused as refusal:
            contents.problems.append(tr("file.problem", path="assets", problem=refusal.text))
    contents.picture = contents.picture if pictures.media_type(contents.picture) else b""
    return contents


def _unbase(text: bytes) -> bytes:
    try:
        return text if is_json(text) else base64.urlsafe_b64decode(text + b"==")
    except binascii.Error:
        raise Refused(tr("file.not_base64")) from None
