"""A receipt's sentences for the player. As they are stored they also go to a model, which needs its paths and JSON."""

import re
from collections.abc import Callable
from typing import Any

from jsonpointer import unescape

from tallytale.core import whole_world
from tallytale.core.forms import plain_name
from tallytale.core.receipt import Receipt
from tallytale.core.wire import Button
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.play.books.deed_fields import fields_within, traits_of

_TOTALS = re.compile(r" ?[(（][-−\d.,]+ → [-−\d.,]+[)）]$")
_POINTER = re.compile(r"(?:(?<=[\s“：，。])|^)/[^\s“”，。,/-][^\s“”，。,]*(?<![.:])")
_DOTTED = re.compile(r"(?<=“)[^\W\d]\w+(?:\.\w+)+(?=”)")
_COMPLAINT = "(?: must| is missing| cannot| can have| is longer|必须|只能|不能|最多)"
_FIELD = re.compile(rf"(?<=“)[a-z_]+(?=”{_COMPLAINT})|(?<=缺少“)[a-z_]+")
_QUOTED_KEY = re.compile(r"(?<=“)[a-z]+(?:_[a-z0-9]+|[A-Z][a-z]+)+(?=”)")
_QUOTED = re.compile(r"“([a-z][a-z_]{0,30})”")
_SENTENCE_END = re.compile(r"(?<=[.?])(?= [A-Z“])|(?<=[。？])")
_DATA = re.compile(r"""(?:\[(?=["{\[\]\d])|\{(?=["}])).*""")
_MARKUP = re.compile(r'[\[\]{}"]')


def without_totals(line: Text) -> Text:
    return Text(_TOTALS.sub("", line.en), _TOTALS.sub("", line.zh))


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

    text = _without_wire_words(world, text)
    return Text(reworded(text.en, "en"), reworded(text.zh, "zh-CN"))


def _without_wire_words(world: World[Any], text: Text) -> Text:
    """Drops the later sentences that tell a model which key to write, and names the keys in those that are left.

    The English quotes each key. The Chinese may have it bare.
    """
    quoted = {key: label for key in _QUOTED.findall(text.en) if (label := _wire_word(world, key))}
    if not quoted:
        return text
    keys = "|".join(quoted)

    def reworded(lang: Lang, pattern: str) -> str:
        first, *rest = _SENTENCE_END.split(text.to(lang))
        kept = [each for each in rest if each.endswith(("?", "？")) or not re.search(pattern, each)]
        return re.sub(pattern, lambda found: f"“{quoted[found[1]].to(lang)}”", "".join((first, *kept)))

    return Text(reworded("en", f"“({keys})”"), reworded("zh-CN", f" ?“?(?<![A-Za-z_/.])({keys})(?![A-Za-z_/])”? ?"))


def _wire_word(world: World[Any], key: str) -> Text | None:
    """What the player calls a command, a field or a choice that a model writes by this key, if there is one."""
    kinds = [each for each in whole_world.every_command(world) if not isinstance(each.wire, Button)]
    fields = [each for kind in kinds for each in fields_within(kind)]
    if own := tr.get(f"amend.keys.{key}"):
        return own
    if any(name == key for name, _ in fields):
        label = field_label(world, key)
        return label if label and label.en else plain_name(key)
    if kind := next((each for each in kinds if each.action == key), None):
        return kind.label()
    return next((option_label(world, name, key) for name, field in fields if key in traits_of(field)), None)


def _word(world: World[Any], key: str) -> Text:
    spaced = re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", key) if key[:1].islower() else key
    return world.catalog.get(f"words.{key}") or Text.of(spaced.replace("_", " ").strip())


def plain_line(line: Text) -> Text:
    """A line for a changed value, without the marks of JSON."""
    return Text(_unmarked(line.en, "en"), _unmarked(line.zh, "zh-CN"))


def _undotted(text: Text, receipt: Receipt) -> Text:
    """An earlier release began a line with the dotted path of its value."""
    for keys in ([*map(unescape, each.path.split("/")[1:])] for each in receipt.lines if "." in text.en):
        dotted, spelt = f"{'.'.join(keys)} ", f"{' › '.join(keys)} "
        if keys[1:] and text.en.startswith(dotted):
            return Text(*(each.replace(dotted, spelt, 1) for each in (text.en, text.zh)))
    return text


def _unmarked(words: str, lang: Lang) -> str:
    return _DATA.sub(lambda found: _MARKUP.sub("", found[0]) or tr("amend.empty").to(lang), words)


def for_player(world: World[Any], receipt: Receipt) -> Receipt:
    """A receipt for the screen. It has no deeds, whose fields may hold what the player's view leaves out."""
    shown = receipt.model_copy(update={"deeds": []}).model_copy(deep=True)
    shown.summary = [plain_line(_undotted(each, receipt)) for each in shown.summary]
    shown.notes, shown.repairs = ([plain(world, each) for each in part] for part in (shown.notes, shown.repairs))
    for line in shown.lines:
        line.text = plain_line(_undotted(line.text, receipt))
    for mark in shown.marks:
        mark.text = mark.text and plain_line(mark.text)
    for refusal in shown.refusals:
        refusal.reason = plain(world, refusal.reason)
    return shown
