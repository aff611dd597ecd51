"""Lore entries, in a world file's spelling and in a card's."""

import re
import time
from collections.abc import Iterator

from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.errors import Refused
from tallytale.core.lore import LoreEntry
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.library.parcel import Parcel, list_in, number_in, object_in, text_in
from tallytale.library.variables import start_from_lore
from tallytale.prompt.keys import Matcher, is_pattern

# Our name, a world file's, and a card's. A card keeps those that are not in `_AT_THE_TOP` under `extensions`.
_FIELDS = {
    "title": ("comment", "comment"),
    "content": ("content", "content"),
    "keys": ("key", "keys"),
    "secondary_keys": ("keysecondary", "secondary_keys"),
    "constant": ("constant", "constant"),
    "order": ("order", "insertion_order"),
    "logic": ("selectiveLogic", "selectiveLogic"),
    "position": ("position", "position"),
    "depth": ("depth", "depth"),
    "probability": ("probability", "probability"),
    "scan_depth": ("scanDepth", "scan_depth"),
    "case_sensitive": ("caseSensitive", "case_sensitive"),
    "whole_words": ("matchWholeWords", "match_whole_words"),
    "exclude_recursion": ("excludeRecursion", "exclude_recursion"),
    "prevent_recursion": ("preventRecursion", "prevent_recursion"),
    "delay_until_recursion": ("delayUntilRecursion", "delay_until_recursion"),
    "group": ("group", "group"),
    "group_weight": ("groupWeight", "group_weight"),
    "group_override": ("groupOverride", "group_override"),
    "sticky": ("sticky", "sticky"),
    "cooldown": ("cooldown", "cooldown"),
    "delay": ("delay", "delay"),
}
_AT_THE_TOP = ("title", "content", "keys", "secondary_keys", "constant", "order")
_HIGHEST = {"probability": 100, "scan_depth": 200}
_LOGICS = ("and_any", "not_all", "not_any", "and_all")
# 2 and 3 are beside the author's note, and 5 and 6 beside the examples.
_POSITIONS = {0: "before", 1: "after", 2: "depth", 3: "depth", 4: "depth", 5: "after", 6: "after"}
_UNUSED = ("vectorized", "automationId", "automation_id", "triggers", "useGroupScoring", "use_group_scoring")
_KEY = re.compile(r"\s*/[^\n]{1,1000}?/[a-z]*\s*(?=,|$)|[^,]+")
_DECORATOR = re.compile(r"@@+(\w+) *(.*)\n?")
_MOST_ENTRIES = 20_000


def entries_of(book: Json) -> list[Json]:
    return list_in(object_in(book).get("entries"))


def read_book(book: Json, file_id: str, parcel: Parcel) -> None:
    if len(entries := entries_of(book)) > _MOST_ENTRIES:
        raise Refused(tr("file.too_many_entries", limit=_MOST_ENTRIES))
    for place, raw in enumerate(with_checkpoints(entries)):
        if isinstance(raw, dict):
            parcel.lore.append(read_entry(raw, f"{file_id}/{place}", parcel))
        else:
            parcel.leave("entries", str(place + 1))
    matcher = Matcher(time.monotonic)
    for entry in parcel.lore:
        for key in filter(is_pattern, (*entry.keys, *entry.secondary_keys)):
            matcher.matches(key, [" "])
    parcel.leave("patterns", *matcher.failed)
    parcel.leave("settings", *["token_budget"] * bool(object_in(book).get("token_budget")))
    parcel.leave("settings", *["recursive_scanning"] * (object_in(book).get("recursive_scanning") is False))
    depth = number_in(object_in(book).get("scan_depth"))
    parcel.scan_depth = min(int(depth), _HIGHEST["scan_depth"]) if depth and depth > 0 else None
    parcel.counts["lore_entries"] = len(parcel.lore)
    parcel.converted += [tr("took.lore", count=len(parcel.lore))] if parcel.lore else []
    start_from_lore(parcel)


def read_entry(raw: dict[str, Json], origin: str, parcel: Parcel) -> LoreEntry:
    given = raw | {key: value for key, value in object_in(raw.get("extensions")).items() if value not in (None, "")}
    values: dict[str, Json] = {}
    for name, spellings in _FIELDS.items():
        found = next((given[key] for key in spellings if given.get(key) not in (None, "")), None)
        if found is not None and (value := _ours(name, found)) is not None:
            values[name] = value
    title = values.get("title") or text_in(raw.get("name")) or next(iter(values.get("keys", ())), "")
    values["title"] = title = title[:200] or f"#{int(origin.rpartition('/')[2]) + 1}"
    values["enabled"] = not _is_on(raw.get("disable")) and (raw.get("enabled") is None or _is_on(raw["enabled"]))
    if raw.get("selective") is not None and not _is_on(raw["selective"]):
        values["secondary_keys"] = []
    if given.get("useProbability") is False:
        values["probability"] = 100
    values |= _undecorated(values.get("content", ""), parcel)
    if values["enabled"] and "<%" in values["content"]:
        # With its code taken out, every branch of it would be told at once.
        values["enabled"] = False
        parcel.leave("templated", title)
    elif values["enabled"]:
        parcel.look_over(title, values["content"])
    filtered = ["characterFilter"] if object_in(given.get("characterFilter")).get("names") else []
    filtered += ["role"] * bool(number_in(given.get("role")))
    if (position := number_in(given.get("position"))) is not None and position not in _POSITIONS:
        values["enabled"] = False
        parcel.leave("outlets", title)
    parcel.leave("settings", *(key for key in _UNUSED if given.get(key)), *filtered)
    return LoreEntry(**values, origin=origin)


def written(entry: LoreEntry, original: Json, place: int, *, for_card: bool) -> dict[str, Json]:
    """An entry as SillyTavern writes it: the `original`, with what was changed laid over it."""
    raw = dict(object_in(original))
    same_spelling = ("keys" if for_card else "key") in raw or (raw and not {"keys", "key"} & raw.keys())
    before = read_entry(raw, entry.origin, Parcel("", "", "")) if same_spelling else None
    if not same_spelling:
        known = {"disable", "enabled", *(key for spellings in _FIELDS.values() for key in spellings)}
        raw = {key: value for key, value in raw.items() if key not in known} | {"id" if for_card else "uid": place}
    extensions = {
        key: value for key, value in object_in(raw.get("extensions")).items() if same_spelling or key not in known
    }
    for name, spellings in _FIELDS.items():
        if before is None or getattr(before, name) != getattr(entry, name):
            inside = for_card and name not in _AT_THE_TOP
            (extensions if inside else raw)[spellings[for_card]] = _theirs(name, getattr(entry, name))
            raw |= {"selective": True} if name == "secondary_keys" else {}
            (extensions if inside else raw).update({"useProbability": True} if name == "probability" else {})
    if before is None or before.enabled != entry.enabled:
        raw |= {"enabled": entry.enabled} if for_card else {"disable": not entry.enabled}
    return raw | ({"extensions": extensions} if extensions or "extensions" in raw else {})


def _is_on(value: Json) -> bool:
    return value.strip().lower() not in ("", "false", "0") if isinstance(value, str) else bool(value)


def _keys(value: Json) -> Iterator[str]:
    given = _KEY.findall(value) if isinstance(value, str) else list_in(value)
    return filter(None, map(text_in, with_checkpoints(given)))


def _ours(name: str, value: Json) -> Json:
    kind, number = LoreEntry.model_fields[name].annotation, number_in(value)
    if name == "position" and number is not None:
        return _POSITIONS.get(int(number))
    if name == "position":
        return "after" if value == "after_char" else None
    if name == "logic":
        return _LOGICS[int(number)] if number is not None and 0 <= number < len(_LOGICS) else None
    if name.endswith("keys"):
        return list(_keys(value))
    if kind is str:
        return text_in(value)
    if kind is bool:
        return _is_on(value)
    if number is None:
        return None
    bounded = number if name == "order" else min(max(number, 0), _HIGHEST.get(name, 1_000_000))
    return bounded if kind is float else int(bounded)


def _theirs(name: str, value: Json) -> Json:
    if name == "position":
        return {"before": 0, "after": 1, "depth": 4}[value]
    return _LOGICS.index(value) if name == "logic" else value


def _undecorated(content: str, parcel: Parcel) -> dict[str, Json]:
    """An entry's text, and the settings that V3 lets stand above it in lines such as `@@depth 2`."""
    values: dict[str, Json] = {}
    at = 0
    while found := _DECORATOR.match(content, at):
        at = found.end()
        if found[1] in ("activate", "dont_activate"):
            values |= {"constant": True} if found[1] == "activate" else {"enabled": False}
        elif found[1] in ("depth", "scan_depth") and (number := _ours(found[1], found[2])) is not None:
            values |= {found[1]: number} | ({"position": "depth"} if found[1] == "depth" else {})
        else:
            parcel.leave("settings", f"@@{found[1]}")
    return values | {"content": content[at:].strip()}
