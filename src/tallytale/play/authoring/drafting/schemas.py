"""A part's JSON Schema, as a service can enforce it and as an outline that a model can read.

Many services never show the model the schema, so the prompt has the outline.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf

from tallytale.core.values import Json

Schema = Mapping[str, Json]

IF_NEW = "requiredIfNew"
"""A key of a row's schema: the fields that it must have, unless it changes a row of the stock."""

_ENFORCED = ("type", "enum", "minimum", "maximum")
_DEEPEST_RECURSION = 2
_BEYOND_REACH = 1_000_000


def for_service(schema: Schema, unasked: Collection[str]) -> Json:
    """The schema with no references, words or lengths, which not every service takes. The checker holds them."""

    def plain(node: Schema, within: Sequence[str]) -> Json:
        if "$ref" in node:
            return plain(schema["$defs"][_name(node)], (*within, _name(node)))
        if choices := _choices(node):
            kept = [plain(each, within) for each in choices if within.count(_name(each)) < _DEEPEST_RECURSION]
            return kept[0] if len(kept) == 1 else {"anyOf": kept}
        if _is_text(node) and "enum" not in node:
            return {"type": "string"}
        found = {key: node[key] for key in _ENFORCED if key in node}
        if "properties" in node:
            fields = {key: plain(each, within) for key, each in node["properties"].items() if key not in unasked}
            required = [key for key in node.get("required", ()) if key in fields]
            return found | {"properties": fields, "required": required, "additionalProperties": False}
        if node.get("type") == "object":
            return found | {"additionalProperties": plain(_values(node), within)}
        return found | ({"items": plain(node.get("items", {}), within)} if node.get("type") == "array" else {})

    return plain(schema, ())


def outline(schema: Schema, unasked: Collection[str], hints: Mapping[str, str]) -> str:
    """A line for each key, and then for each field of the types that those use.

    A star marks what is required, and a plus what is required of a new row. `hints` replace remarks, by `Type` or
    `Type.field`.
    """
    used: list[str] = []

    def kind(node: Schema) -> str:
        if "$ref" in node:
            used.extend({_name(node)} - set(used))
            return _name(node)
        if choices := _choices(node):
            return " | ".join(dict.fromkeys(map(kind, choices)))
        if "enum" in node:
            return " | ".join(f'"{each}"' if isinstance(each, str) else str(each) for each in node["enum"])
        if "tables" in node:
            return " | ".join([f"id in {' or '.join(node['tables'])}", *(f'"{each}"' for each in node.get("also", ()))])
        if _is_text(node):
            longest = f" ≤{node['maxLength']}" if "maxLength" in node else ""
            return f"text{longest} /{node['pattern']}/" if "pattern" in node else f"text{longest}"
        if node.get("type") == "array":
            return f"[{kind(node.get('items', {}))}]{_entries(node, 'Items')}"
        if node.get("type") == "object":
            keys = {"type": "string", **node.get("propertyNames", {})}
            return f"{{{kind(keys)}: {kind(_values(node))}}}{_entries(node, 'Properties')}"
        return f"{node.get('type', 'any')}{_range(node)}"

    def remark(node: Schema, name: str) -> str:
        words = hints.get(name, node.get("description", "")).split()
        return f"  # {' '.join(words)}" if words else ""

    def fields(node: Schema, name: str) -> Iterator[str]:
        marks = dict.fromkeys(node.get(IF_NEW, ()), "+") | dict.fromkeys(node.get("required", ()), "*")
        for key, each in node["properties"].items():
            if key not in unasked:
                yield f"{key}{marks.get(key, '')}: {kind(each)}{_default(each)}{remark(each, f'{name}.{key}')}"

    lines = list(fields(schema, ""))
    # The list grows as the types in it are written out.
    for name in used:
        declared = schema["$defs"][name]
        lines += ["", f"{name}{remark(declared, name)}", *(f"  {each}" for each in fields(declared, name))]
    return "\n".join(lines)


def _name(node: Schema) -> str:
    return str(node.get("$ref", "")).rpartition("/")[2]


def _choices(node: Schema) -> list[Schema]:
    return [each for each in node.get("anyOf", node.get("oneOf", ())) if each.get("type") != "null"]


def _is_text(node: Schema) -> bool:
    """Text that may also be given in two languages is asked for in one."""
    return "string" in node.get("type", ())


def _values(node: Schema) -> Schema:
    return found if isinstance(found := node.get("additionalProperties"), dict) else {}


def _entries(node: Schema, noun: str) -> str:
    """How many entries a list or an object may have. Pydantic gives some of these bounds as a length."""
    least, most = (node.get(f"{end}{noun}", node.get(f"{end}Length")) for end in ("min", "max"))
    if most is None:
        return f" ×{least}.." if least else ""
    return f" ×{most}" if least == most else f" ×{least or 0}..{most}"


def _range(node: Schema) -> str:
    """A number's bounds, less one that no answer would come near."""
    signs = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}
    bounds = {sign: f"{node[key]:g}" for key, sign in signs.items() if abs(node.get(key, inf)) < _BEYOND_REACH}
    if bounds.keys() == {"≥", "≤"}:
        return f" {bounds['≥']}..{bounds['≤']}"
    return "".join(f" {sign}{bound}" for sign, bound in bounds.items())


def _default(node: Schema) -> str:
    default = node.get("default")
    if default is True:
        return " = true"
    return f" = {default}" if default and not isinstance(default, dict) else ""
