"""Commands written as plain JSON with no tag around them, as a bookkeeper answers and a player corrects."""

import re
from collections.abc import Callable, Iterable

from tallytale.core.errors import Refused
from tallytale.core.values import Json
from tallytale.core.wire import Proposal
from tallytale.lang.catalog import tr
from tallytale.reply.dialects import Dialects
from tallytale.reply.lenient import JsonReader
from tallytale.reply.reading import Problem, Reading

_START = re.compile(r"[{｛]|\[(?=\s*[{\]])")

Form = Callable[[Json], Iterable[Proposal] | None]


def add_bare_json(reading: Reading, dialects: Dialects, form: Form = lambda document: None) -> None:
    """Read the JSON in a reading's prose. `form` gets the first look at each document."""
    text = reading.prose
    start = _START.search(text)
    if start is None and (reading.blocks or reading.items):
        return
    reading.blocks.insert(0, text)
    reader = JsonReader(text)
    items: list[Proposal | Problem] = []
    try:
        if start is None:
            raise Refused(tr("refused.no_json"))
        reader.at = start.start()
        for document in reader.documents():
            if (filled := form(document)) is not None:
                items += filled
            else:
                items += dialects.operations([document]) if dialects.is_patch(document) else dialects.modules(document)
        if re.search(r"[{}]", text[reader.at :]):
            raise reader.unexpected()
        reading.repairs += reader.repairs
    except Refused as refusal:
        items = [Problem(text, refusal.text)]
    reading.items[:0] = items
