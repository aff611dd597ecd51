"""Finds a part's data in a reply, among whatever talk and fences surround it."""

import re
from collections.abc import Collection

from tallytale.core.errors import Refused
from tallytale.core.values import Json, storable
from tallytale.lang.catalog import tr
from tallytale.play.authoring.drafting.layout import cleaned
from tallytale.reply.lenient import Incomplete, JsonReader

_OBJECT = re.compile(r"""[{｛]\s{0,200}(?://.{0,200}\s{1,200})?["'“]?[\w.]{1,60}["'”]?\s{0,9}[:：]""")


def read_answer(reply: str, keys: Collection[str], *, cut: bool) -> dict[str, Json]:
    """What the reply's JSON objects give for these keys. Raises `Refused`, which is `Incomplete` if it was `cut`.

    Nothing is taken from a reply in which an object breaks off or cannot be read.
    """
    reader, found = JsonReader(reply), dict[str, Json]()
    while start := _OBJECT.search(reply, reader.at):
        reader.at = start.start()
        found |= _wanted(storable(reader.value()), keys)
    if not found:
        raise Incomplete if cut else Refused(tr("draft.no_data"))
    return dict(cleaned(found))


def _wanted(document: Json, keys: Collection[str]) -> dict[str, Json]:
    """An object's members that have these keys. It may stand inside a wrapper, and name a file in full."""
    if not isinstance(document, dict):
        return {}
    named = {key.removesuffix(".yaml"): each for key, each in document.items()}
    if len(named) == 1 and not named.keys() & keys:
        return _wanted(next(iter(named.values())), keys)
    return {key: each for key, each in named.items() if key in keys}
