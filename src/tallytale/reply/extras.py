"""The tags that every world has and that change no state: summaries and suggested replies."""

from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.reply.lenient import JsonReader
from tallytale.reply.reading import Reading
from tallytale.reply.scanned import Block, Broken, TagSpec

_SUGGESTIONS = TagSpec("suggested_replies", "data")
TAGS = [_SUGGESTIONS, *(TagSpec(f"{tier}_summary", "text") for tier in ("minor", "major", "super"))]
NAMES = {tag.name for tag in TAGS}

_MOST_SUGGESTIONS = 4
_LONGEST_SUGGESTION = 200


def read(found: Block | Broken, reading: Reading, cut: bool) -> None:
    """A faulty one is dropped with a note. It is no refusal: the books do not depend on it."""
    try:
        if isinstance(found, Broken) or (cut and not found.closed):
            raise ValueError
        if found.name != _SUGGESTIONS.name:
            tier, summary = found.name.removesuffix("_summary"), found.body.strip()
            if reading.summaries.get(tier, summary) != summary:
                reading.notes.append(tr("note.dropped.earlier_extra", tag=found.name))
            reading.summaries[tier] = summary
            return
        [listed] = JsonReader(found.body).documents()
        if not isinstance(listed, list) or not all(isinstance(each, str) for each in listed):
            raise ValueError
        offered = list(dict.fromkeys(filter(None, map(str.strip, listed))))
        kept = [each for each in offered if len(each) <= _LONGEST_SUGGESTION][:_MOST_SUGGESTIONS]
        if kept != offered:
            reading.notes.append(tr("note.dropped.suggestions", most=_MOST_SUGGESTIONS, longest=_LONGEST_SUGGESTION))
        if reading.suggestions not in ([], kept):
            reading.notes.append(tr("note.dropped.earlier_extra", tag=found.name))
        reading.suggestions = kept
    except (Refused, ValueError):
        reading.notes.append(tr("note.dropped.extra", tag=found.name))
