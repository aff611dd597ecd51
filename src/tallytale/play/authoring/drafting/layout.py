"""Lays a model's data out as a person would write it."""

import yaml

from tallytale.core.values import Json
from tallytale.formats.datafiles import as_yaml
from tallytale.lang.text import inert

_LONGEST_INLINE = 90
_NO_WRAPPING = 100_000
_FIRST_KEYS = ("id", "name")


class _Indenting(yaml.SafeDumper):
    """Indents a list under its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def cleaned(data: Json) -> Json:
    """The data less its nulls, control characters and stray spaces, and with each row's id and name first."""
    if isinstance(data, dict):
        keys = [*(key for key in _FIRST_KEYS if key in data), *data] if "id" in data else data
        return {inert(key): cleaned(data[key]) for key in keys if data[key] is not None}
    if isinstance(data, list):
        return [cleaned(each) for each in data if each is not None]
    if isinstance(data, str):
        return "\n".join(line.rstrip() for line in inert(data).strip().splitlines())
    return data


def tidy_yaml(data: Json) -> str:
    """YAML in which a short list or object has one line, and anything longer has a line for each member."""
    root = yaml.compose(as_yaml(data), Loader=yaml.SafeLoader)
    assert root is not None
    _arrange(root)
    if isinstance(root, yaml.CollectionNode):
        root.flow_style = False
    text: str = yaml.serialize(root, Dumper=_Indenting, allow_unicode=True, width=_NO_WRAPPING)
    return text


def _arrange(node: yaml.Node) -> int:
    """Chooses the style of a node and of all within it, and returns its length on one line."""
    if isinstance(node, yaml.ScalarNode):
        if "\n" in node.value:
            node.style = "|"
            return _NO_WRAPPING
        node.style = None if node.style == "'" else node.style
        return len(node.value.encode())
    assert isinstance(node, yaml.CollectionNode)
    members = [each for pair in node.value for each in pair] if isinstance(node, yaml.MappingNode) else node.value
    length = sum(_arrange(each) + 2 for each in members)
    node.flow_style = length <= _LONGEST_INLINE
    return length
