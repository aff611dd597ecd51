"""Tells a card, a lorebook and a chat apart by their contents, whatever they are called."""

from pathlib import PurePath

from tallytale.core.errors import Refused
from tallytale.core.vault import Upload
from tallytale.formats.datafiles import as_text, parse_json
from tallytale.lang.catalog import tr
from tallytale.library import cards, chats, containers, lorebooks
from tallytale.library.parcel import Parcel, text_in

_ENDINGS = (".png", ".charx", ".json", ".jsonl")


def read(upload: Upload, user: str) -> Parcel | None:
    """A card, lorebook or chat, or None if the file is none. Raises `Refused` if it is one but cannot be read."""
    path = PurePath(upload.name)
    parcel = Parcel("chat", path.stem, user)
    if containers.is_json(upload.data) and chats.is_chat(text := as_text(upload.data)):
        chats.read_chat(text, parcel)
        return parcel
    contents = containers.unpack(upload.data)
    if contents is None:
        if path.suffix.lower() not in _ENDINGS:
            return None
        if path.suffix.lower().startswith(".json"):
            parse_json(as_text(upload.data))
        raise Refused(tr("file.not_tavern"))
    parcel.problems += contents.problems
    if cards.is_card(contents):
        parcel.kind = "card"
        cards.read_card(contents, upload, parcel)
    elif isinstance(contents.fields.get("entries"), dict | list):
        parcel.kind, parcel.name = "lorebook", text_in(contents.fields.get("name")) or parcel.name
        lorebooks.read_book(contents.book, upload.id, parcel)
    else:
        raise Refused(tr("file.not_tavern"))
    return parcel
