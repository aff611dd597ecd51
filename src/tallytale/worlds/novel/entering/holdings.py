"""What someone holds at the entry, as the reader and the snapshot's forms write it: "sword", "coins ×12"."""

import re
from collections.abc import Iterable

from tallytale import Sheet
from tallytale.worlds.novel.snapshot import Snapshot

_COUNTED = re.compile(r"(.*\S)(?:\s*×\s*| x)([1-9]\d{0,5})")


def written(snapshot: Snapshot, name: str) -> tuple[list[str], list[str]]:
    """What someone holds without wearing it, and what they wear."""
    sheet = snapshot.trackers.people.get(name, Sheet())
    lines = {thing: thing if count == 1 else f"{thing} ×{count}" for thing, count in sheet.holds.items()}
    return [line for thing, line in lines.items() if thing not in sheet.worn], [lines[each] for each in sheet.worn]


def put(snapshot: Snapshot, name: str, holds: Iterable[str], wears: Iterable[str]) -> None:
    """Replace what someone holds and wears."""
    held, worn = dict(map(_read, holds)), dict(map(_read, wears))
    sheets = snapshot.trackers.people
    sheet = sheets.setdefault(name, Sheet())
    sheet.holds, sheet.worn = held | worn, list(worn)
    if sheet == Sheet():
        del sheets[name]


def _read(line: str) -> tuple[str, int]:
    found = _COUNTED.fullmatch(line)
    return (found[1], int(found[2])) if found else (line, 1)
