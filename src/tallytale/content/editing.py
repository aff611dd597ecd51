"""A setting in the editor. Its forms change data that includes the stock, and that is written back as files."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any

from tallytale.content.checking import HEADER, types_of
from tallytale.content.files import (
    Setting,
    Unsound,
    each_located,
    format_of,
    parsed,
    read_setting,
    require_small,
    stock_of,
    with_stock,
)
from tallytale.content.loading import is_stored
from tallytale.content.rows import id_of
from tallytale.content.stock import Lifting
from tallytale.content.words import tr
from tallytale.core.character import Character
from tallytale.core.forms import Control, control_for, plain_name
from tallytale.core.macros import Macros
from tallytale.core.receipt import Record
from tallytale.core.setting import Fault
from tallytale.core.turn import Turn
from tallytale.core.values import Json, equal, storable
from tallytale.core.world import World
from tallytale.formats.datafiles import as_yaml
from tallytale.lang.text import Text

_OPENING_COMMENTS = re.compile(r"(?:#.*\n)*")
_MOST_PROBLEMS = 100


class FileForm(Record):
    name: str
    label: Text
    about: Text | None
    control: Control


class Problem(Record):
    """What is wrong at a `path` into the data, which starts with the file's name. `located` also gives the line."""

    path: list[str | int]
    text: Text
    located: Text


class Review(Record):
    """Each file's text, the `data` of each that can be parsed with the stock's, and all that is wrong."""

    texts: dict[str, str]
    data: dict[str, Any]
    problems: list[Problem]


@cache
def file_forms(world: World[Any]) -> list[FileForm]:
    """The form of each file of the world's settings, in the order in which one would write them."""
    return [
        FileForm(
            name=name,
            label=_words(world, f"files.{name}.label") or plain_name(name),
            about=_words(world, f"files.{name}.about"),
            control=control_for(kind, (world.catalog, tr), ("world", "without") if name == HEADER else ()),
        )
        for name, kind in types_of(format_of(world)).items()
    ]


def rewritten(
    world: World[Any], texts: Mapping[str, str], data: Mapping[str, Json]
) -> tuple[dict[str, str], list[Fault]]:
    """The texts, with each file in `data` made to hold that, and what of it a setting cannot say.

    A file whose data is as it was keeps its text. One that is written anew keeps the comments at its top.
    """
    own, stock, lifting = _readable(texts), stock_of(world.catalog), Lifting()
    whole, changed = with_stock(world.catalog, own), {}
    for name, wanted in data.items():
        if not equal(wanted, whole.get(name)):
            changed[name] = lifting.own((name,), wanted, stock.get(name), own.get(name))
    header = changed.get(HEADER, own.get(HEADER))
    if isinstance(header, dict) and isinstance(before := header.get("without", {}), dict):
        without = {table: ids for table, ids in (before | lifting.without).items() if ids}
        if without != before:
            changed[HEADER] = header | {"without": without}
    written = dict(texts) | {name: _written(texts.get(name, ""), each) for name, each in changed.items()}
    faults = [Fault(path, tr("fault.from_stock")) for path in lifting.stuck]
    return {name: text for name, text in written.items() if text.strip()}, faults


def review(world: World[Any], texts: Mapping[str, str], data: Mapping[str, Json]) -> tuple[Review, Setting | None]:
    """What `rewritten` makes of a draft, and the setting if that is sound. Raises `Refused` if it is too large."""
    require_small(texts)
    data = storable(dict(data))
    texts, faults = rewritten(world, texts, data)
    setting, problems = None, []
    try:
        setting = read_setting(world, texts)
    except Unsound as error:
        faults += error.faults
        if not error.faults:
            problems = [Problem(path=[name], text=text, located=text) for name, text in error.problems]
    whole = with_stock(world.catalog, _readable(texts))
    for problem in problems:
        whole.pop(str(problem.path[0]), None)
    faults = list(dict.fromkeys(faults))[:_MOST_PROBLEMS]
    for fault, (_, line) in zip(faults, each_located(texts, faults), strict=True):
        path = _as_sent(fault.path, whole, whole | data)
        problems.append(Problem(path=path, text=_labelled(world, fault), located=line))
    return Review(texts=texts, data=whole, problems=problems), None if problems else setting


def retitled(setting: Setting, taken: Collection[Text]) -> dict[str, str]:
    """A setting's texts, with a title that says that it is a copy and is not taken."""
    title = setting.header.title
    first = tr("copy", title=Text(title.en[:300], title.zh[:300]))
    titles = (Text.join((first, number), " ") if number > 1 else first for number in count(1))
    free = next(each for each in titles if each not in taken)
    header = {**setting.whole[HEADER], "title": {"en": free.en, "zh": free.zh}}
    return {**setting.texts, HEADER: _written(setting.texts[HEADER], header)}


def cast_row(character: Character, turn: Turn) -> dict[str, Json]:
    """One of the player's characters as a row of a setting's cast, which has no macros and holds no picture."""
    world = turn.world
    persona = Macros(turn, character.name, tr("the_player").to(turn.lang)).fill(character.persona).strip()
    avatar = "" if is_stored(character.avatar) else character.avatar
    return dict(format_of(world).cast_row(character.model_copy(update={"persona": persona, "avatar": avatar})))


def _words(world: World[Any], key: str) -> Text | None:
    return world.catalog.get(key) or tr.get(key)


def _readable(texts: Mapping[str, str]) -> dict[str, Json]:
    found: dict[str, Json] = {}
    for name, text in texts.items():
        with suppress(Unsound):
            found |= parsed({name: text})
    return found


def _written(before: str, data: Json) -> str:
    comments = found[0] if (found := _OPENING_COMMENTS.match(before)) else ""
    return "" if data is None else comments + as_yaml(data)


def _as_sent(path: tuple[str | int, ...], written: Json, sent: Json) -> list[str | int]:
    """A path into the data as it was written, as one into the data that was sent. Their rows' order may differ."""
    found = []
    for step in path:
        place = step
        if isinstance(step, int) and isinstance(written, list) and isinstance(sent, list) and step < len(written):
            ids = list(map(id_of, sent))
            if (key := id_of(written[step])) and ids.count(key) == 1:
                place = ids.index(key)
        found.append(place)
        written, sent = _inside(written, step), _inside(sent, place)
    return found


def _inside(data: Json, step: str | int) -> Json:
    if isinstance(data, list) and isinstance(step, int) and step < len(data):
        return data[step]
    return data.get(step) if isinstance(data, dict) else None


def _labelled(world: World[Any], fault: Fault) -> Text:
    """A fault's sentence, with its field called what the form calls it."""
    field = next(step for step in reversed(fault.path) if isinstance(step, str))
    label, problem = _words(world, f"fields.{field}") or plain_name(field), fault.problem
    return Text(problem.en.replace(f"“{field}”", f"“{label.en}”"), problem.zh.replace(f"“{field}”", f"“{label.zh}”"))
