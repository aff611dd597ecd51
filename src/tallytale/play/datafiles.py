"""Reads the YAML and JSON files that people write, or says what is wrong and on which line."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from tallytale.core import limits
from tallytale.core.errors import TallytaleError
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.decode import decode
from tallytale.lang.text import Text, clip

_MOST_EXPANDED_VALUES = 2_000_000
_PLAIN_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(?:0|[1-9][0-9]{0,30})",
    "float": r"[-+]?(?:[0-9]+\.[0-9]+(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)",
    "merge": r"<<",
}


class _Loader(yaml.SafeLoader):
    """Reads only JSON's types. YAML 1.1 would make `12:30` the number 750, and `no` false."""

    yaml_implicit_resolvers: dict[Any, Any] = {
        None: [(f"tag:yaml.org,2002:{tag}", re.compile(rf"(?:{pattern})\Z")) for tag, pattern in _PLAIN_SCALARS.items()]
    }

    def construct_document(self, node: yaml.Node) -> Any:
        _weigh(node, {})
        return super().construct_document(node)


def _weigh(node: yaml.Node, known: dict[int, int]) -> int:
    """Count a node's values with aliases expanded, without expanding them. Also refuses a repeated key."""
    if id(node) not in known:
        known[id(node)] = _MOST_EXPANDED_VALUES
        children = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            children = [value for _, value in node.value]
            keys: set[str] = set()
            for key, _ in node.value:
                if str(key.value) in keys:
                    raise yaml.MarkedYAMLError(problem=f"'{key.value}' appears twice", problem_mark=key.start_mark)
                keys.add(str(key.value))
        known[id(node)] = 1 + sum(_weigh(child, known) for child in children)
    if known[id(node)] > _MOST_EXPANDED_VALUES:
        raise yaml.MarkedYAMLError(problem="aliases expand too far", problem_mark=node.start_mark)
    return known[id(node)]


def _unique(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    members: dict[str, Json] = {}
    for key, value in pairs:
        if key in members:
            raise ValueError(f"'{key}' appears twice")
        members[key] = value
    return members


def parse_data(text: str) -> list[Json]:
    """Each document in JSON or YAML text. Raises `TallytaleError`."""
    try:
        try:
            return [json.loads(text, object_pairs_hook=_unique)]
        except json.JSONDecodeError:
            return [document for document in yaml.load_all(text, _Loader) if document is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise TallytaleError(tr("file.syntax_at", line=line, detail=clip(error.problem or ""))) from None
    except (yaml.YAMLError, ValueError) as error:
        raise TallytaleError(tr("file.syntax", detail=clip(str(error)))) from None
    except RecursionError:
        raise TallytaleError(tr("refused.too_deep", limit=limits.NESTING)) from None


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise file_error(path, tr("file.unreadable", detail=error.strerror or error)) from None
    if len(data) > limits.FILE_BYTES:
        raise file_error(path, tr("file.too_large", limit=limits.FILE_BYTES // 1024**2))
    return data


def read_data(path: Path) -> list[Json]:
    data = read_bytes(path)
    try:
        return parse_data(decode(data))
    except UnicodeDecodeError as error:
        raise file_error(path, tr("file.encoding", line=error.object[: error.start].count(b"\n") + 1)) from None
    except TallytaleError as error:
        raise file_error(path, error.text) from None


def file_error(path: Path, problem: Text) -> TallytaleError:
    return TallytaleError(tr("file.problem", path=path, problem=problem))
