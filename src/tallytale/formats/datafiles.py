"""Reads the YAML and JSON files that people write, or says what is wrong and on which line."""

import io
import json
import os
import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

import yaml

from tallytale.core import limits
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.values import Json
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.lang.decode import decode
from tallytale.lang.text import Text, clip

_MOST_EXPANDED_VALUES = 2_000_000
_CHARACTERS_IN_A_VALUE = 32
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

    _in_plain_text = False

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        try:
            return super().scan_plain()
        finally:
            self._in_plain_text = False

    def peek(self, index: int = 0) -> str:
        """The character at `index`. PyYAML alone would end the text of `{en: Who?}` at its question mark."""
        char: str = super().peek(index)
        return "x" if char == "?" and self._in_plain_text else char

    def construct_document(self, node: yaml.Node) -> Any:
        _weigh(node, {})
        return super().construct_document(node)


class _Dumper(yaml.SafeDumper):
    """Quotes any text that `_Loader` or another YAML reader would take for something else."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        if any(re.fullmatch(pattern, data) for pattern in _PLAIN_SCALARS.values()) or "\x85" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, '"')
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(data: Json) -> str:
    """Plain data as text for a person to read, which `parse_data` reads back the same."""
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120, default_flow_style=None)


def _weigh(node: yaml.Node, known: dict[int, int]) -> int:
    """Count a node's values with aliases expanded, without expanding them. Also refuses a repeated key or odd tag."""
    if id(node) not in known:
        known[id(node)] = _MOST_EXPANDED_VALUES
        kind = node.tag.removeprefix("tag:yaml.org,2002:")
        fits = isinstance(node, yaml.ScalarNode) and re.fullmatch(_PLAIN_SCALARS.get(kind, "(?!)"), node.value)
        if not (fits or kind in ("str", "seq", "map")):
            raise yaml.MarkedYAMLError(problem="put text that starts with ! in quotes", problem_mark=node.start_mark)
        children = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            children = [part for pair in node.value for part in pair]
            keys: set[str] = set()
            for key, _ in node.value:
                if not isinstance(key, yaml.ScalarNode):
                    raise yaml.MarkedYAMLError(problem="put text with { or [ in quotes", problem_mark=key.start_mark)
                if str(key.value) in keys:
                    raise yaml.MarkedYAMLError(problem=f"'{key.value}' appears twice", problem_mark=key.start_mark)
                keys.add(str(key.value))
        own = 1 + len(node.value) // _CHARACTERS_IN_A_VALUE if isinstance(node, yaml.ScalarNode) else 1
        known[id(node)] = own + sum(_weigh(child, known) for child in children)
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
        # A key with a full-width colon is noticed only on the next line.
        line -= line > 1 and bool(re.match(r"[ -]*\w+：", text.split("\n")[line - 2]))
        problem = tr("file.syntax_at", line=line, detail=clip(error.problem or ""))
        in_syntax = isinstance(error, yaml.scanner.ScannerError | yaml.parser.ParserError)
        raise TallytaleError(Text.join((problem, tr("file.quote_it")), " ") if in_syntax else problem) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise TallytaleError(tr("file.syntax", detail=clip(str(error)))) from None
    except RecursionError:
        raise TallytaleError(tr("refused.too_deep", limit=limits.NESTING)) from None


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as file:
            # A pipe cannot be read twice.
            yield file if file.seekable() else io.BytesIO(file.read(limits.FILE_BYTES + 1))
    except OSError as error:
        raise file_error(path, tr("file.unreadable", detail=error.strerror or error)) from None


@contextmanager
def whole_file(path: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """A file to write, which takes its name only once it is whole. Raises `OSError`."""
    scratch = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        with open(scratch, "xb", opener=partial(os.open, mode=mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def read_bytes(path: Path) -> bytes:
    with opened(path) as file:
        data = file.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        raise file_error(path, tr("file.too_large", limit=limits.FILE_BYTES // 1024**2))
    return data


def read_upload(path: Path, encoding: str = "") -> Upload:
    return Upload(path.name, read_bytes(path), encoding)


def as_text(data: bytes) -> str:
    """A data file's text. Raises `Refused`."""
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        raise Refused(tr("file.encoding", line=error.object[: error.start].count(b"\n") + 1)) from None


def parse_json(text: str) -> Json:
    """The value of JSON that a program wrote, read as JavaScript would. Raises `Refused`."""
    # Python takes some thirty times the room of `[],` to hold it.
    if text.count(",") + text.count("[") + text.count("{") > _MOST_EXPANDED_VALUES:
        raise Refused(tr("file.too_many_values"))
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Refused(tr("file.json_at", line=error.lineno, column=error.colno, detail=error.msg)) from None
    except (ValueError, RecursionError):
        raise Refused(tr("refused.too_deep", limit=limits.NESTING)) from None


def line_finder(text: str) -> Callable[[Sequence[str | int]], int]:
    """A function from a path to its line in text that `parse_data` has read, as far as the path exists."""
    try:
        root = next(iter(yaml.compose_all(text, _Loader)), None)
    except yaml.YAMLError:
        root = None

    def line_of(path: Sequence[str | int]) -> int:
        node, line = root, 0
        for step in path:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node, line = node.value[step], node.value[step].start_mark.line
            elif isinstance(node, yaml.MappingNode) and (pairs := [p for p in node.value if p[0].value == str(step)]):
                node, line = pairs[0][1], pairs[0][0].start_mark.line
        return line + 1

    return line_of


def read_data(path: Path) -> list[Json]:
    data = read_bytes(path)
    try:
        return parse_data(as_text(data))
    except TallytaleError as error:
        raise file_error(path, error.text) from None


def file_error(path: Path, problem: Text) -> TallytaleError:
    return TallytaleError(tr("file.problem", path=path, problem=problem))
