"""The list of commands that a prompt teaches, written from their declarations."""

import inspect
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tallytale.core.command import Command, is_always_offered
from tallytale.core.schema import Choices, Schema, command_schema, shape_schema
from tallytale.core.values import show
from tallytale.core.wire import Button, Module, Operation, Signal, Tag
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text

_BLANKS = {"string": '"…"', "integer": "0", "number": "0", "boolean": "true|false"}


def inline_reference(commands: Sequence[type[Command]], lang: Lang) -> str:
    """How a narrator reports changes inside its reply."""
    parts = []
    if modules := [kind for kind in commands if isinstance(kind.wire, Module)]:
        parts.append(tr("prompts.game_data", commands=json_reference(modules, lang)))
    if tags := [kind for kind in commands if isinstance(kind.wire, Tag)]:
        parts.append(tr("prompts.tags", commands="\n".join(_tag_line(kind, lang) for kind in tags)))
    if signals := [kind for kind in commands if isinstance(kind.wire, Signal)]:
        parts.append(tr("prompts.signals", signals=offered_reference(signals, lang)))
    if any(isinstance(kind.wire, Operation) for kind in commands):
        parts.append(tr("prompts.patch", operations=tr("commands.patch.help")))
    return Text.join(parts, "\n\n").to(lang)


def offered_reference(commands: Iterable[type[Command]], lang: Lang) -> str:
    """A line for each command, with nothing around them."""
    return "\n".join(_line(kind, lang) for kind in commands).strip()


def _line(kind: type[Command], lang: Lang) -> str:
    if isinstance(kind.wire, Signal):
        return f"- {kind.label().to(lang)}: {kind.help().to(lang)}"
    return _tag_line(kind, lang) if isinstance(kind.wire, Tag) else json_reference([kind], lang)


def manual(commands: Sequence[type[Command]]) -> str:
    """Every command as Markdown tables, for authors."""
    tables = []
    titles = {Signal: "Signals", Module: "JSON modules", Operation: "Patches", Tag: "Tags", Button: "Buttons"}
    for wire, title in titles.items():
        rows = [
            f"| `{_cell(_form(kind))}` | {_cell(_rule(kind))} |" for kind in commands if isinstance(kind.wire, wire)
        ]
        tables += ["\n".join((f"## {title}\n", "| Form | Rule |", "|---|---|", *rows))] if rows else []
    return "\n\n".join(tables)


def _form(kind: type[Command]) -> str:
    if isinstance(kind.wire, Signal):
        return " / ".join((kind.action, *kind.wire.names))
    if isinstance(kind.wire, Tag):
        return _tag(kind, shape_schema(kind, _noun("en")) or {})
    if isinstance(kind.wire, Button):
        return f"{kind.action} {_sketch(shape_schema(kind, _noun('en')) or {})}"
    return f'"{kind.action}": {_sketch(_schema(kind, "en") or {})}'


def _rule(kind: type[Command]) -> str:
    when = "" if is_always_offered(kind) else inspect.getdoc(kind.offered)
    return " ".join(f"{kind.__doc__ or ''} {when or ''}".split())


def _cell(text: str) -> str:
    return text.replace("|", "\\|")


def json_reference(commands: Iterable[type[Command]], lang: Lang) -> str:
    """One line for each key of a JSON object of commands."""
    return "\n".join(filter(None, (_json_line(kind, lang) for kind in commands)))


@lru_cache(maxsize=1024)
def _json_line(kind: type[Command], lang: Lang) -> str:
    schema = _schema(kind, lang)
    return f'- "{kind.action}": {_sketch(schema)} {kind.help().to(lang)}' if schema else ""


def _noun(lang: Lang) -> Choices:
    """Live names would change the prompt's fixed part from turn to turn, so a pick shows only its noun."""
    return lambda pick: {"enum": [f"<{pick.kind.to(lang)}>"]}


def _schema(kind: type[Command], lang: Lang) -> Schema | None:
    return command_schema(kind, _noun(lang))


@lru_cache(maxsize=1024)
def _tag_line(kind: type[Command], lang: Lang) -> str:
    schema = _schema(kind, lang)
    assert schema is not None
    return f"- {_tag(kind, schema['items'])} {kind.help().to(lang)}"


def _tag(kind: type[Command], schema: Schema) -> str:
    assert isinstance(kind.wire, Tag)
    fields = {name: shape for name, shape in schema["properties"].items() if name != kind.wire.body}
    blanks = {name: "1" if shape.get("type") == "integer" else _sketch(shape) for name, shape in fields.items()}
    attributes = "".join(" {}={}".format(name, show(blank.strip('"'))) for name, blank in blanks.items())
    return f"<{kind.action}{attributes}>…</{kind.action}>" if kind.wire.body else f"<{kind.action}{attributes} />"


def _sketch(schema: Schema) -> str:
    if "enum" in schema:
        return show("|".join(map(str, schema["enum"])))
    if "anyOf" in schema:
        return "|".join(map(_sketch, schema["anyOf"]))
    if "items" in schema:
        return f"[{_sketch(schema['items'])}]"
    if "properties" in schema:
        marks = {name: "" if name in schema["required"] else "?" for name in schema["properties"]}
        members = (f'"{name}"{marks[name]}: {_sketch(shape)}' for name, shape in schema["properties"].items())
        return f"{{{', '.join(members)}}}"
    if "additionalProperties" in schema:
        return f'{{"…": {_sketch(schema["additionalProperties"])}}}'
    return _BLANKS.get(schema.get("type", ""), "…")
