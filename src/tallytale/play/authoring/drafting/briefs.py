"""What the author is told when it writes a part, or writes it again."""

from collections.abc import Sequence

from tallytale.core.calls import Section
from tallytale.core.values import Json, show
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.authoring.drafting.kind import Flaw, Kind
from tallytale.play.authoring.drafting.plan import NOTES, WITHOUT, Part
from tallytale.play.authoring.drafting.record import WorldDraft
from tallytale.play.authoring.drafting.schemas import for_service, outline
from tallytale.play.calls.context import Brief

_MOST_FLAWS = 15


def keys_of(kind: Kind, part: Part) -> list[str]:
    """All that an answer to a part may hold. The first part begins with notes."""
    notes = [NOTES] if part is kind.plan.parts[0] else []
    return [*notes, *part.keys, *([WITHOUT] if part.may_lack else [])]


def brief_for(kind: Kind, draft: WorldDraft, part: Part, flaws: Sequence[Flaw], slip: Text | None, room: int) -> Brief:
    """`flaws` are those of what the part wrote, `slip` is why its last reply was of no use, and `room` is in tokens."""
    schema = _schema(kind, draft, part)
    told = [tr("draft.described", description=draft.description)]
    if draft.data.get(NOTES):
        told.append(tr("draft.notes", notes=draft.data[NOTES]))
    told += kind.known(draft.data, part)
    unasked = [*part.unasked, *(() if draft.lang == "en" else part.english_only)]
    hints = {} if draft.lang == "en" else dict(kind.plan.chinese)
    hints |= {field: hint.to(draft.lang) for field, hint in {"Without": tr("draft.without"), **part.hints}.items()}
    number, shape = kind.plan.parts.index(part) + 1, outline(schema, unasked, hints)
    told.append(tr("draft.part", number=number, parts=len(kind.plan.parts), label=part.label, advice=part.advice))
    told.append(tr("draft.shape", shape=shape, tokens=min(part.tokens, room * 3 // 4)))
    if part.id in draft.done:
        written = {key: draft.data[key] for key in part.keys if key in draft.data}
        lacking = {table: ids for table, ids in draft.data.get(WITHOUT, {}).items() if table in part.may_lack}
        faults = [Text.join(("- ", each.text, f"\n{each.lines}".rstrip()), "") for each in flaws[:_MOST_FLAWS]]
        before = show(written | ({WITHOUT: lacking} if lacking else {}))
        told.append(tr("draft.mend", written=before, faults=Text.join(faults, "\n")))
    if slip:
        told.append(tr("draft.slip", reason=slip))
    rules = Section("rules", tr("prompts.draft", label=kind.plan.label, about=kind.plan.about))
    return Brief([rules], Text.join(told, "\n\n").to(draft.lang), schema=for_service(schema, unasked))


def _schema(kind: Kind, draft: WorldDraft, part: Part) -> dict[str, Json]:
    schema, required = kind.schema(part), list(part.writes)
    for field, most in kind.plan.longest.items():
        name, _, key = field.partition(".")
        if name in schema["$defs"]:
            schema["$defs"][name]["properties"][key]["maxLength"] = most
    if part.id in draft.done:
        # What it does not give anew stays as it is.
        return schema
    if NOTES in keys_of(kind, part):
        notes = {"type": "string", "description": tr("draft.notes_wanted").to(draft.lang)}
        schema["properties"], required = {NOTES: notes, **schema["properties"]}, [NOTES, *required]
    return schema | {"required": required}
