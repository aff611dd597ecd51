"""The starting state of a card that was written for MagVarUpdate."""

import re

from tallytale.core import limits
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.macros import with_names
from tallytale.core.values import Json, show, storable
from tallytale.formats.datafiles import parse_data
from tallytale.lang.catalog import tr
from tallytale.library.parcel import Parcel
from tallytale.reply.lenient import JsonReader

_WRAPPING = re.compile(r"^[ \t]*```\w*[ \t]*$|</?initvar>", re.IGNORECASE | re.MULTILINE)
# These tell the add-on what may be added where. Here anything may.
_SCHEMA_KEY, _SCHEMA_ITEM = "$meta", "$__META_EXTENSIBLE__$"


def start_from_lore(parcel: Parcel) -> None:
    room = limits.BLOCK_BYTES
    for entry in (each for each in with_checkpoints(parcel.lore) if each.is_marked("initvar")):
        room -= len(entry.content)
        _merge_into(parcel.variables, read_variables(entry.content, entry.title, parcel, room))
    parcel.converted += [tr("took.variables")] if parcel.variables else []


def opening_state(greeting: str, parcel: Parcel) -> tuple[str, Json]:
    """A greeting without its own `<initvar>` block, and the state that it starts from."""
    before, *rest = re.split(r"</?initvar>", greeting, maxsplit=2, flags=re.IGNORECASE)
    if len(rest) < 2:
        return greeting, parcel.variables
    own = read_variables(rest[0], "<initvar>", parcel, limits.BLOCK_BYTES - len(rest[0]))
    return before + rest[1], merged(parcel.variables, own)


def read_variables(text: str, title: str, parcel: Parcel, room: int) -> dict[str, Json]:
    """The variables that a card's text declares. What cannot be read is reported, and the card plays without it."""
    body = with_names(_WRAPPING.sub("", text), parcel.card.name, parcel.user).strip("\n")
    try:
        if room < 0:
            raise Refused(tr("file.variables_too_large"))
        try:
            documents = parse_data(body)
        except TallytaleError:
            documents = []
            if not body.lstrip().startswith(("{", "//", "/*")):
                raise
        # YAML would take a comment in JSON for part of a key.
        if body.lstrip().startswith(("{", "//", "/*")) and (not documents or "//" in body or "/*" in body):
            documents = JsonReader(body).documents()
        found: dict[str, Json] = {}
        for document in documents:
            if not isinstance(document, dict):
                raise Refused(tr("file.variables_not_named"))
            _merge_into(found, without_schema(storable(document), parcel))
        if len(show(found)) > limits.BLOCK_BYTES:
            raise Refused(tr("file.variables_too_large"))
    except TallytaleError as error:
        parcel.problems.append(tr("left.variables", name=title, problem=error.text))
        return {}
    inner = found.get("stat_data")
    return inner if len(found) == 1 and isinstance(inner, dict) else found


def without_schema(value: Json, parcel: Parcel) -> Json:
    if isinstance(value, list):
        hints = [item for item in value if item == _SCHEMA_ITEM or (isinstance(item, dict) and "$arrayMeta" in item)]
        return [without_schema(item, parcel) for item in value if not (hints and item in hints[:2])]
    if not isinstance(value, dict):
        return value
    parcel.leave("schema", *[_SCHEMA_KEY] * (_SCHEMA_KEY in value))
    members = with_checkpoints(value.items())
    return {key: without_schema(item, parcel) for key, item in members if key not in (_SCHEMA_KEY, "$internal")}


def _merge_into(base: dict[str, Json], over: dict[str, Json]) -> None:
    """As `merged`, in place, so that many small parts do not each copy the whole."""
    for key, value in over.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            _merge_into(base[key], value)
        else:
            base[key] = value


def merged(base: Json, over: Json) -> Json:
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: merged(base.get(key), value) for key, value in over.items()}
