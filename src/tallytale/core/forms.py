"""Forms: a type, described so that a client can draw the controls that make a value of it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from tallytale.core.receipt import Record
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Text

Kind = Literal[
    "line",
    "text",
    "words",
    "number",
    "flag",
    "choice",
    "several",
    "map",
    "list",
    "group",
    "parts",
    "either",
    "id",
    "date",
    "time",
    "moment",
    "minutes",
    "other",
]
_NOTHING = Text.of("")
_LONGEST_LINE, _MOST_PARTS = 200, 12


class Option(Record):
    value: str | int | float
    label: Text


class Control(Record):
    """How one value is entered.

    `words` are text in one language or two. A `choice` is one of `options` or of the rows of `tables`, and `several`
    are any number of those. A `list` has `item`s, and a `map` has one for each `key`. A `group` is an object with
    `fields`, `parts` are a list with one value for each of them, and `either` is any one of them. An `id` is made by
    the client and never shown, and what is `other` has no control. A `date`, a `time` and a `moment`, which is both,
    are ISO text. `minutes` count from the first day's midnight or, with an `epoch`, from long ago.
    """

    kind: Kind
    name: str = ""
    label: Text = _NOTHING
    hint: Text | None = None
    required: bool = False
    nullable: bool = False
    default: Any = None
    low: float | None = None
    high: float | None = None
    whole: bool = False
    most: int | None = None
    """The most characters or items."""
    options: list[Option] = []
    tables: list[str] = []
    open: bool = False
    """Whether words may be typed in place of an option."""
    epoch: int | None = None
    """The `minutes` at which 1970 began."""
    adds: bool = True
    removes: bool = True
    """Whether a list or a map may gain entries, and lose them."""
    key: "Control | None" = None
    item: "Control | None" = None
    fields: list["Control"] = []

    def walk(self) -> Iterator["Control"]:
        """This control and all within it."""
        yield self
        for inner in filter(None, (self.key, self.item, *self.fields)):
            yield from inner.walk()


class Form(Record):
    """A control with the value to start from, and the rows of each table that it picks from."""

    title: Text
    control: Control
    value: Any
    tables: dict[str, list[Option]] = {}


def control_for(kind: Any, catalogs: Sequence[Catalog], without: Collection[str] = ()) -> Control:
    """The control for a type, less those of its own fields that are in `without`.

    The first catalog that has them gives the words: `fields.NAME` and `hints.NAME` for a field, and `options.VALUE` or
    `words.VALUE` for an option. `parts.NAME` names a field's parts, and `numbers.NAME` each whole number that it may
    hold, between bars.
    """
    schema = TypeAdapter(kind).json_schema(schema_generator=_Lenient)

    def words(*keys: str) -> Text | None:
        return next((text for key in keys for catalog in catalogs if (text := catalog.get(key))), None)

    control = _Describer(schema.get("$defs", {}), words).control(schema, ())
    control.fields = [field for field in control.fields if field.name not in without]
    return control


def plain_name(key: str) -> Text:
    """What stands for a key that no catalog names."""
    return Text.of(key[:1].upper() + key[1:].replace("_", " "))


class _Lenient(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default", "skipped-discriminator"}

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> JsonSchemaValue:
        return {}


class _Describer:
    def __init__(self, named: Mapping[str, JsonSchemaValue], words: Callable[..., Text | None]) -> None:
        self._named, self._words = named, words

    def control(self, schema: JsonSchemaValue | bool, within: tuple[str, ...]) -> Control:
        """`within` names the types that are being described, so that one which holds itself comes to an end."""
        if isinstance(schema, bool) or schema.get("$ref") in within:
            return Control(kind="other")
        if reference := schema.get("$ref"):
            rest = {key: value for key, value in schema.items() if key != "$ref"}
            return self.control(self._named[reference.rpartition("/")[2]] | rest, (*within, reference))
        control = self._bare(schema, within)
        control.default = schema.get("default", control.default)
        return control

    def _bare(self, schema: JsonSchemaValue, within: tuple[str, ...]) -> Control:
        if ways := schema.get("anyOf") or schema.get("oneOf"):
            return self._union(schema, ways, within)
        values = schema.get("enum") or ([schema["const"]] if "const" in schema else schema.get("also", []))
        if schema.get("type") != "boolean" and (values or "tables" in schema):
            options = [self._option(value) for value in values if value is not None]
            return Control(kind="choice", options=options, tables=schema.get("tables", []), nullable=None in values)
        match schema.get("type"):
            case "string":
                return _text(schema)
            case "integer" | "number":
                return _number(schema)
            case "boolean":
                return Control(kind="flag")
            case "array":
                return self._array(schema, within)
            case "object":
                return self._object(schema, within)
        return Control(kind="other")

    def _union(self, schema: JsonSchemaValue, ways: list[JsonSchemaValue], within: tuple[str, ...]) -> Control:
        shared = {key: value for key, value in schema.items() if key not in ("anyOf", "oneOf", "default")}
        controls = [self.control(way | shared, within) for way in ways if way.get("type") != "null"]
        control, kinds = controls[0], {each.kind for each in controls}
        if kinds == {"choice"}:
            control.options = [option for each in controls for option in each.options]
            control.tables = [table for each in controls for table in each.tables]
        elif kinds == {"number"}:
            control.whole = all(each.whole for each in controls)
        elif len(controls) > 1:
            control = Control(kind="either", fields=controls)
        control.nullable = control.nullable or len(controls) < len(ways)
        return control

    def _array(self, schema: JsonSchemaValue, within: tuple[str, ...]) -> Control:
        if parts := schema.get("prefixItems"):
            return Control(kind="parts", fields=[self.control(part, within) for part in parts])
        item, most = self.control(schema.get("items", {}), within), schema.get("maxItems")
        if most and most == schema.get("minItems") and most <= _MOST_PARTS:
            return Control(kind="parts", fields=[item] * most)
        if item.kind == "choice":
            return Control(kind="several", options=item.options, tables=item.tables, most=most)
        return Control(kind="list", item=item, most=most)

    def _object(self, schema: JsonSchemaValue, within: tuple[str, ...]) -> Control:
        if "properties" in schema:
            required = schema.get("required", ())
            fields = [self._field(name, each, name in required, within) for name, each in schema["properties"].items()]
            return Control(kind="group", fields=fields)
        values = next(iter(schema.get("patternProperties", {}).values()), schema.get("additionalProperties", {}))
        key = self.control({"type": "string", "maxLength": 80} | schema.get("propertyNames", {}), within)
        return Control(kind="map", key=key, item=self.control(values, within), most=schema.get("maxProperties"))

    def _field(self, name: str, schema: JsonSchemaValue, required: bool, within: tuple[str, ...]) -> Control:
        control = self._with_named_numbers(self.control(schema, within), name)
        if control.kind == "parts" and len(labels := self._listed(f"parts.{name}")) == len(control.fields):
            named = zip(control.fields, labels, strict=True)
            control.fields = [part.model_copy(update={"label": label}) for part, label in named]
        if name == "id" and control.kind in ("line", "text"):
            control.kind = "id"
        control.name, control.required = name, required
        control.label = self._words(f"fields.{name}", f"words.{name}") or plain_name(name)
        control.hint = self._words(f"hints.{name}")
        return control

    def _with_named_numbers(self, control: Control, name: str) -> Control:
        """Numbers that each have a name, as the days of the week do, are picked and not typed."""
        number = control.item if control.kind == "list" and control.item else control
        labels = self._listed(f"numbers.{name}")
        if not number.whole or number.low is None or number.high != number.low + len(labels) - 1:
            return control
        options = [Option(value=value, label=label) for value, label in enumerate(labels, int(number.low))]
        kind = "choice" if number is control else "several"
        return control.model_copy(update={"kind": kind, "options": options, "item": None})

    def _listed(self, key: str) -> list[Text]:
        text = self._words(key)
        return list(map(Text, text.en.split("|"), text.zh.split("|"))) if text else []

    def _option(self, value: str | float) -> Option:
        return Option(
            value=value,
            label=self._words(f"options.{value}", f"words.{value}", f"fields.{value}") or plain_name(str(value)),
        )


def _text(schema: JsonSchemaValue) -> Control:
    most = schema.get("maxLength")
    if schema.get("format") == "words":
        return Control(kind="words", most=most)
    if schema.get("format") in ("date", "date-time"):
        return Control(kind="date" if schema["format"] == "date" else "moment")
    return Control(kind="text" if (most or 0) > _LONGEST_LINE else "line", most=most)


def _number(schema: JsonSchemaValue) -> Control:
    whole = schema["type"] == "integer"
    # After a validator, pydantic leaves a bound under its own name.
    low, high = schema.get("minimum", schema.get("ge")), schema.get("maximum", schema.get("le"))
    if (above := schema.get("exclusiveMinimum", schema.get("gt"))) is not None:
        low = above + whole
    if (below := schema.get("exclusiveMaximum", schema.get("lt"))) is not None:
        high = below - whole
    return Control(kind="number", low=low, high=high, whole=whole)
