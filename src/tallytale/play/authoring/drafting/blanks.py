"""What a compact model is asked for: the names and descriptions in a template whose rules are already sound."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tallytale.content.rows import id_of
from tallytale.core.calls import Section
from tallytale.core.schema import object_of
from tallytale.core.values import Json, storable
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.play.authoring.drafting.kind import Data, Kind
from tallytale.play.authoring.drafting.record import WorldDraft
from tallytale.play.calls.context import Brief

TOKENS_IN_AN_ANSWER = 400
_IN_ONE_CALL, _MOST = 8, 48
_LONGEST_NAME = 40
_NAMES = ("name", "title", "label")


@dataclass(frozen=True)
class Blank:
    """A text of the template. `plain` stays unless the model gives one that can take its place."""

    key: str
    path: tuple[str | int, ...]
    plain: Text

    def within(self, data: Data) -> Json:
        """The list or object that holds it."""
        holder: Json = data
        for step in self.path[:-1]:
            holder = holder[step]
        return holder


def pages_of(kind: Kind) -> list[list[Blank]]:
    """The template's blanks, in a group for each call."""
    blanks = [each for each in _blanks(kind.template(), (), ()) if kind.is_plain(each.plain.en)][:_MOST]
    return [blanks[at : at + _IN_ONE_CALL] for at in range(0, len(blanks), _IN_ONE_CALL)]


def brief_for_page(draft: WorldDraft, page: Sequence[Blank], before: Sequence[Blank]) -> Brief:
    """`before` are the blanks of the earlier pages, whose names it is told."""
    named = [f"{each.key}: {name}" for each in before if each.path[-1] in _NAMES and (name := _given(each, draft.data))]
    told = [tr("draft.described", description=draft.description)]
    told += [tr("draft.written", lines="\n".join(named))] if named else []
    told.append(tr("draft.blanks", lines=Text.join((Text.join((each.key, each.plain), ": ") for each in page), "\n")))
    fields: dict[str, Json] = {each.key: {"type": "string"} for each in page}
    for each in (each for each in page if each.path[-1] in _NAMES):
        fields[each.key]["maxLength"] = _LONGEST_NAME
    words = Text.join(told, "\n\n").to(draft.lang)
    return Brief([Section("rules", tr("prompts.draft_compact"))], words, schema=object_of(fields, fields))


def filled(kind: Kind, data: Data, page: Sequence[Blank], answer: Mapping[str, Json]) -> dict[str, Json]:
    """Sound data with each of the answer's texts that leaves it sound."""
    given = {each: text for each in page if isinstance(text := answer.get(each.key), str) and text}
    given = {each: text for each, text in given.items() if kind.is_plain(text)}
    if not kind.misread(kind.texts(whole := _with(data, given))):
        return whole
    kept = dict(data)
    for blank, text in given.items():
        if not kind.misread(kind.texts(tried := _with(kept, {blank: text}))):
            kept = tried
    return kept


def _with(data: Data, texts: Mapping[Blank, str]) -> dict[str, Json]:
    changed = dict(storable(dict(data)))
    for blank, text in texts.items():
        blank.within(changed)[blank.path[-1]] = clip(text, _LONGEST_NAME) if blank.path[-1] in _NAMES else text
    return changed


def _given(blank: Blank, data: Data) -> str:
    return found if isinstance(found := blank.within(data)[blank.path[-1]], str) else ""


def _blanks(node: Json, path: tuple[str | int, ...], words: tuple[str, ...]) -> Iterator[Blank]:
    if isinstance(node, dict) and node.keys() == {"en", "zh"}:
        yield Blank(".".join(words), path, Text(node["en"], node["zh"]))
    elif isinstance(node, dict):
        for key, each in node.items():
            yield from _blanks(each, (*path, key), (*words, key))
    elif isinstance(node, list):
        for place, each in enumerate(node):
            yield from _blanks(each, (*path, place), (*words, id_of(each) or str(place + 1)))
