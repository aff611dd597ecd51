"""The parts of a signal's value, as in `推進:木屋 進度0%→30% / 消耗:木材×3`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from tallytale import fold_text
from tallytale.worlds.survival.systems.base import ARROW, bare
from tallytale.worlds.survival.words import also, means, word

_VERBS = {
    "new": r"新建|新增|(?:new|start)\b",
    "advance": r"推[進进]|更新|(?:advance|update)\b",
    "check": r"最[終终][檢检]查|(?:final )?check\b",
    "finish": r"完工|完成|(?:finish|complete)(?:e?d)?\b|done\b",
}
_VERB = re.compile("(?:" + "|".join(f"(?P<{verb}>{form})" for verb, form in _VERBS.items()) + r")[\s:：,/|+-]*", re.I)
_PERCENT = re.compile(rf"(?:\d{{1,4}} ?%?{ARROW}(?P<to>\d{{1,4}}) ?%?|(?P<more>\+ ?)?(?P<bare>\d{{1,4}}) ?%)")
_PROGRESS = re.compile(r"[\s(,:]*(?:(?:[當当目]前)?[進进]度|progress)?[\s(,:]*$", re.IGNORECASE)
_COUNTED = re.compile(r"([^,、+&]+?)\s*(?:[×*]|(?<![a-z])x)\s*(\d{1,5})", re.IGNORECASE)
_LABEL = re.compile(r"(?:^|(?<=[\s,(、]))(?=([^\s,(、:=]{1,12}(?: [a-z]{1,12})?)\s*[:=])", re.IGNORECASE)
_LISTS = ("材料", "所需", "消耗")
_OF_A_STAGE = ("類別", "位置", "描述", "產物", "難度", "進度", "總進度", "狀態", "結果", *_LISTS)


def verb_of(text: str) -> tuple[str, str]:
    """The verb that a text opens with, or "", and the rest of it."""
    found = _VERB.match(text)
    return (found.lastgroup or "", text[found.end() :]) if found else ("", text)


def parts(text: str, keys: Iterable[str]) -> list[tuple[str, str]]:
    """Each part's key and value. A part ends at a slash or where `key:` begins, and one with no known key has ""."""
    known, found = tuple(keys), []
    for segment in re.split("[/|]", text):
        cuts = [0]
        for label in _LABEL.finditer(segment):
            is_inside = cuts[-1] < label.start() and not re.search("[:=]", segment[cuts[-1] : label.start()])
            # The second word of "main disagreement:" begins no part.
            is_second_word = is_inside and _key(re.split("[:=]", segment[cuts[-1] :])[0], known)
            if _key(label[1], known) and not is_second_word:
                cuts.append(label.start())
        for start, end in zip(cuts, (*cuts[1:], None), strict=True):
            piece = segment[start:end].strip(" ,(、")
            name, *value = re.split("[:=]", piece, maxsplit=1)
            if value and (key := _key(name, known)):
                found.append((key, value[0].strip()))
            elif piece:
                found.append(("", piece))
    return found


def _key(name: str, keys: Iterable[str]) -> str:
    return next((key for key in keys if means(name, key)), "")


@dataclass(frozen=True)
class Percent:
    """A progress as a signal gives it: `10%→40%`, `40%` or `+30%`."""

    number: int
    is_more: bool = False

    def after(self, now: float) -> int:
        return min(int(self.number + now * self.is_more), 100)


def percent_in(text: str) -> tuple[str, Percent | None, str]:
    """What comes before a text's percentage, that percentage, and what follows it."""
    if not (found := _PERCENT.search(text)):
        return text, None, ""
    return text[: found.start()], Percent(int(found["to"] or found["bare"]), bool(found["more"])), text[found.end() :]


@dataclass
class Stage:
    """What a signal says of a project or a study. `fields` are by the state's keys, and `rest` is what has no key."""

    verb: str
    name: str = ""
    reached: Percent | None = None
    fields: dict[str, str] = field(default_factory=dict)
    needs: dict[str, int] = field(default_factory=dict)
    uses: dict[str, int] = field(default_factory=dict)
    rest: list[str] = field(default_factory=list)


def read_stage(text: str) -> Stage | None:
    """The stage in a signal, or None if it has no name, or neither a verb nor a progress."""
    verb, text = verb_of(text)
    stage, listing = Stage(verb), "材料" if verb == "new" else "消耗"
    for part in parts(text, _OF_A_STAGE):
        key, value = _opening_list(part[1]) if stage.name and not part[0] else part
        if key in _LISTS or (not key and stage.name and _COUNTED.search(value)):
            listing = key or listing
            _take_counts(stage, listing, value)
        elif key == "進度":
            _take_loose(stage, f"{value}%" if value.lstrip("+").isdecimal() else value)
        elif key:
            stage.fields[key] = value.removesuffix(")") if "(" not in value else value
        else:
            _take_loose(stage, value)
    stage.verb = stage.verb or ("advance" if stage.reached else "")
    return stage if stage.name and stage.verb else None


def _opening_list(text: str) -> tuple[str, str]:
    """The key and value of a list that has no colon, such as `所需木材×10`."""
    for name, key in _list_names() if _COUNTED.search(text) else ():
        if fold_text(text[: len(name)]) == name:
            return key, text[len(name) :]
    return "", text


@cache
def _list_names() -> list[tuple[str, str]]:
    names = [(fold_text(name), key) for key in _LISTS for name in (key, word(key).en, *also(key))]
    return sorted(names, key=lambda each: -len(each[0]))


def _take_counts(stage: Stage, key: str, text: str) -> None:
    counts = stage.uses if key == "消耗" else stage.needs
    for name, count in _COUNTED.findall(text):
        if name := bare(_opening_list(f"{name.strip()}×1")[1].removesuffix("×1")):
            counts[name] = int(count)
    if not means(rest := _COUNTED.sub("", text), "nothing"):
        stage.rest.append(rest)


def _take_loose(stage: Stage, text: str) -> None:
    """Read a part that has no key: the name if it is the first, and perhaps a progress."""
    before, percent, after = percent_in(text)
    if percent and not stage.reached:
        stage.reached, text = percent, _PROGRESS.sub("", before)
    else:
        after = ""
    if stage.name:
        stage.rest.append(text)
    else:
        stage.name = bare(text)
    after = after.strip(" ,()")
    key, counts = _opening_list(after)
    if key:
        _take_counts(stage, key, counts)
    else:
        stage.rest.append(after)
