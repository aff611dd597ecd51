"""Character cards, V1 to V3."""

import re

from tallytale.core.character import CharacterCard
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.errors import Refused
from tallytale.core.values import Json
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.library.containers import Contents, icon_of
from tallytale.library.lorebooks import read_book
from tallytale.library.parcel import Parcel, Scene, list_in, object_in, text_in
from tallytale.library.variables import opening_state

_TEXTS = ("description", "personality", "scenario", "system_prompt", "post_history_instructions")
_OLDER = {
    "name": "char_name",
    "description": "char_persona",
    "scenario": "world_scenario",
    "first_mes": "char_greeting",
    "mes_example": "example_dialogue",
    "creator_notes": "creatorcomment",
}
_READ = {
    *_TEXTS,
    *_OLDER,
    *_OLDER.values(),
    "nickname",
    "alternate_greetings",
    "character_book",
    "assets",
    "extensions",
}
# These say something about the card, and ask for nothing to happen.
_LABELS = {
    "spec", "spec_version", "creator", "character_version", "tags", "creation_date", "modification_date", "source",
    "create_date", "avatar", "chat", "fav", "talkativeness", "creator_notes_multilingual",
}  # fmt: skip
_SCRIPTS = re.compile(r"script|helper|risu|regex", re.IGNORECASE)
_MOST_GREETINGS = 200


def is_card(contents: Contents) -> bool:
    fields = contents.fields
    declared = str(object_in(contents.document).get("spec")).startswith("chara_card")
    named = bool({"name", "char_name"} & fields.keys())
    return declared or (
        named and "entries" not in fields and not fields.keys().isdisjoint(_READ - {"name", "extensions"})
    )


def read_card(contents: Contents, upload: Upload, parcel: Parcel) -> None:
    fields = dict(contents.fields)
    fields |= {new: fields[old] for new, old in _OLDER.items() if old in fields and not fields.get(new)}
    extensions = object_in(fields.get("extensions"))
    if not any(map(fields.get, _READ)):
        raise Refused(tr("file.empty_card"))
    parcel.name = text_in(fields.get("name")) or parcel.name
    parcel.about = text_in(fields.get("creator_notes"))
    parcel.card = CharacterCard(
        file=upload.id,
        name=(text_in(fields.get("nickname")) or parcel.name)[:200],
        examples=list(filter(None, map(str.strip, re.split("(?i)<START>", text_in(fields.get("mes_example")))))),
        note=text_in(object_in(extensions.get("depth_prompt")).get("prompt")),
        **{name: text_in(fields.get(name)) for name in _TEXTS},
    )
    for name in (*_TEXTS, "mes_example"):
        parcel.look_over(name, text_in(fields.get(name)))
    parcel.converted.append(tr("took.character", name=parcel.name))
    if contents.picture:
        parcel.picture = Upload("", contents.picture)
        parcel.converted.append(tr("took.picture"))
    read_book(contents.book, upload.id, parcel)
    _read_greetings(fields, parcel)
    _list_the_rest(fields, extensions, parcel)


def _read_greetings(fields: dict[str, Json], parcel: Parcel) -> None:
    others = fields.get("alternate_greetings")
    given = [fields.get("first_mes"), *([others] if isinstance(others, str) else list_in(others))]
    greetings = list(filter(None, map(text_in, given)))
    if len(greetings) > _MOST_GREETINGS:
        parcel.leave("greetings", str(len(greetings) - _MOST_GREETINGS))
    for number, greeting in enumerate(with_checkpoints(greetings[:_MOST_GREETINGS])):
        parcel.look_over(f"alternate_greetings {number}" if number else "first_mes", greeting)
        prose, state = opening_state(greeting, parcel)
        parcel.scenes.append(Scene(prose=prose, state=state))
    parcel.counts["greetings"] = len(parcel.scenes)
    parcel.converted += [tr("took.greetings", count=len(parcel.scenes))] if parcel.scenes else []


def _list_the_rest(fields: dict[str, Json], extensions: dict[str, Json], parcel: Parcel) -> None:
    unused = [key for key, value in extensions.items() if value and key not in {*_LABELS, "depth_prompt", "world"}]
    parcel.leave("scripts", *filter(_SCRIPTS.search, unused))
    parcel.leave("fields", *(f"extensions.{key}" for key in unused if not _SCRIPTS.search(key)))
    parcel.leave("fields", *(key for key, value in fields.items() if value and key not in _READ | _LABELS))
    placed = object_in(extensions.get("depth_prompt")) if parcel.card.note else {}
    parcel.leave("fields", *(f"extensions.depth_prompt.{key}" for key in ("depth", "role") if placed.get(key)))
    if (linked := text_in(extensions.get("world"))) and not parcel.lore:
        parcel.leave("linked", linked)
    icon = parcel.picture and icon_of(fields)
    for asset in map(object_in, list_in(fields.get("assets"))):
        address = text_in(asset.get("uri"))
        if address.lower().startswith(("http:", "https:")):
            parcel.leave("remote", address)
        elif address != "ccdefault:" and asset != icon:
            parcel.leave("assets", text_in(asset.get("name")) or address)
