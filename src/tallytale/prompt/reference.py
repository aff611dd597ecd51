"""The list of commands that a prompt teaches, written from their declarations."""

from collections.abc import Iterable, Sequence

from tallytale.core.command import Command
from tallytale.core.fields import Pick
from tallytale.core.schema import Schema, command_schema
from tallytale.core.values import show
from tallytale.core.wire import Module, Operation, Tag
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
    if any(isinstance(kind.wire, Operation) for kind in commands):
        parts.append(tr("prompts.patch", operations=tr("commands.patch.help")))
    return Text.join(parts, "\n\n").to(lang)


def json_reference(commands: Iterable[type[Command]], lang: Lang) -> str:
    """One line for each key of a JSON object of commands."""
    schemas = ((kind, _schema(kind, lang)) for kind in commands)
    return "\n".join(f'- "{kind.action}": {_sketch(shape)} {kind.help().to(lang)}' for kind, shape in schemas if shape)


def _schema(kind: type[Command], lang: Lang) -> Schema | None:
    # Live names would change the prompt's fixed part from turn to turn, so a pick shows only its noun.
    def noun(pick: Pick) -> Schema:
        return {"enum": [f"<{pick.kind.to(lang)}>"]}

    return command_schema(kind, noun)


def _tag_line(kind: type[Command], lang: Lang) -> str:
    schema = _schema(kind, lang)
    assert schema is not None
    assert isinstance(kind.wire, Tag)
    fields = {name: shape for name, shape in schema["items"]["properties"].items() if name != kind.wire.body}
    blanks = {name: "1" if shape.get("type") == "integer" else _sketch(shape) for name, shape in fields.items()}
    attributes = "".join(" {}={}".format(name, show(blank.strip('"'))) for name, blank in blanks.items())
    tag = f"<{kind.action}{attributes}>…</{kind.action}>" if kind.wire.body else f"<{kind.action}{attributes} />"
    return f"- {tag} {kind.help().to(lang)}"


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
