"""A receipt's sentences for the player. As they are stored they also go to a model, which needs its paths and JSON."""

import re
from collections.abc import Callable
from typing import Any

from jsonpointer import unescape

from tallytale.core.forms import plain_name
from tallytale.core.receipt import Receipt
from tallytale.core.values import StatePath
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text

_TOTALS = re.compile(r" ?[(（][-−\d.,]+ → [-−\d.,]+[)）]$")
_POINTER = re.compile(r"(?:(?<=[\s“：，。])|^)/[^\s“”，。,/-][^\s“”，。,]*(?<![.:])")
_DOTTED = re.compile(r"(?<=“)[^\W\d]\w+(?:\.\w+)+(?=”)")
_COMPLAINT = "(?: must| is missing| cannot| can have| is longer|必须|只能|不能|最多)"
_FIELD = re.compile(rf"(?<=“)[a-z_]+(?=”{_COMPLAINT})|(?<=缺少“)[a-z_]+")
_QUOTED_KEY = re.compile(r"(?<=“)[a-z]+(?:_[a-z0-9]+|[A-Z][a-z]+)+(?=”)")
_DATA = re.compile(r"""(?:\[(?=["{\[\]\d])|\{(?=["}])).*""")
_MARKUP = re.compile(r'[\[\]{}"]')


def without_totals(line: Text) -> Text:
    return Text(_TOTALS.sub("", line.en), _TOTALS.sub("", line.zh))


def value_name(world: World[Any], view: Any, path: StatePath) -> Text:
    """What the world calls a value. One that it has no name for is called by its keys, and not by a dotted path."""
    name = world.name_of(view, path)
    return Text.join(map(world.catalog.word, path), " › ") if name == World.name_of(world, view, path) else name


def field_label(world: World[Any], name: str, action: str = "") -> Text | None:
    """What a command's field is called. An empty label marks one that is no business of the player's."""
    keys = (f"deed_fields.{action}.{name}", f"deed_fields.{name}")
    found = (catalog.get(key) for key in keys for catalog in (world.catalog, tr))
    return next(filter(None, found), None) or world.catalog.get(f"words.{name}")


def option_label(world: World[Any], field: str, value: str) -> Text:
    keys = (f"deed_options.{value}", f"{field}.{value}", f"words.{value}", f"options.{value}")
    return next(filter(None, (catalog.get(key) for key in keys for catalog in (world.catalog, tr))), plain_name(value))


def plain(world: World[Any], text: Text) -> Text:
    """The text with words in place of paths and fields' names, and without the marks of JSON."""

    def reworded(words: str, lang: Lang) -> str:
        def named(split: Callable[[str], list[str]]) -> Callable[[re.Match[str]], str]:
            return lambda found: " › ".join(_word(world, key).to(lang) for key in split(found[0]))

        words = _POINTER.sub(named(lambda path: [unescape(key) for key in path.split("/")[1:] if key != "-"]), words)
        words = _DOTTED.sub(named(lambda path: path.split(".")), words)
        words = _FIELD.sub(lambda found: (field_label(world, found[0]) or Text.of(found[0])).to(lang), words)
        return _unmarked(_QUOTED_KEY.sub(named(lambda key: [key]), words), lang)

    return Text(reworded(text.en, "en"), reworded(text.zh, "zh-CN"))


def _word(world: World[Any], key: str) -> Text:
    spaced = re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", key) if key[:1].islower() else key
    return world.catalog.get(f"words.{key}") or Text.of(spaced.replace("_", " ").strip())


def plain_line(line: Text) -> Text:
    """A line for a changed value, without the marks of JSON."""
    return Text(_unmarked(line.en, "en"), _unmarked(line.zh, "zh-CN"))


def _unmarked(words: str, lang: Lang) -> str:
    return _DATA.sub(lambda found: _MARKUP.sub("", found[0]) or tr("amend.empty").to(lang), words)


def for_player(world: World[Any], receipt: Receipt) -> Receipt:
    """A receipt for the screen. It has no deeds, whose fields may hold what the player's view leaves out."""
    shown = receipt.model_copy(update={"deeds": []}).model_copy(deep=True)
    shown.summary = [plain_line(each) for each in shown.summary]
    shown.notes, shown.repairs = ([plain(world, each) for each in part] for part in (shown.notes, shown.repairs))
    for line in shown.lines:
        line.text = plain_line(line.text)
    for mark in shown.marks:
        mark.text = mark.text and plain_line(mark.text)
    for refusal in shown.refusals:
        refusal.reason = plain(world, refusal.reason)
    return shown
