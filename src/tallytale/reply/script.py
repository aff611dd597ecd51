"""The script dialect, such as `_.set('hp', 45)`. Arguments are read as literals; nothing is ever run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tallytale.core.errors import Refused
from tallytale.core.values import MINUS_SIGNS, Json, parse_number
from tallytale.core.wire import Proposal
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.reply.lenient import Incomplete, JsonReader
from tallytale.reply.reading import Problem

CALL = re.compile(r"_\.(\w{1,20})[ \t]{0,4}(?=[(（])")

_NEXT_CALL = re.compile(r"(?<=[;\n])[ \t]{0,40}(?=_\.)|\Z")
_END_OF_CALL = re.compile(r"[ \t]{0,40}(?:[;；,]|(?=[\r\n`#]|//|/\*|_\.|\Z))")
_GROUPED = re.compile(rf"[-+{MINUS_SIGNS}]?[1-9１-９]\d{{0,2}}(?:[,，]\d{{3}}(?!\d))+(?:\.\d+)?")
# For each function and number of arguments: the operation, and the fields that follow the path.
_FORMS = {
    ("set", 2): ("replace", ("value",)),
    ("set", 3): ("replace", (None, "value")),
    ("add", 2): ("delta", ("value",)),
    ("insert", 2): ("assign", ("value",)),
    ("insert", 3): ("assign", ("key", "value")),
    ("assign", 2): ("assign", ("value",)),
    ("assign", 3): ("assign", ("key", "value")),
    ("remove", 1): ("remove", ()),
    ("remove", 2): ("remove", ("key",)),
}


@dataclass(frozen=True)
class _Grouped:
    """Digits such as `1,250`, which may be one argument or two."""

    text: str


def read_calls(reader: JsonReader, action: str) -> Iterator[Proposal | Problem]:
    """Each call in a row, stopping before the first thing that is not one. Raises `Incomplete`."""
    while reader.next() and (call := CALL.match(reader.text, reader.at)):
        reader.at = call.end()
        try:
            arguments = _arguments(reader)
        except Incomplete:
            raise
        except Refused:
            following = _NEXT_CALL.search(reader.text, reader.at)
            assert following is not None
            reader.at = following.end()
            yield Problem(reader.text[call.start() : reader.at], tr("refused.not_literal"))
            continue
        source = reader.text[call.start() : reader.at]
        if grouped := next((each for each in arguments if isinstance(each, _Grouped)), None):
            is_set = call[1].lower() == "set" and len(arguments) == 2 and arguments[0] is not grouped
            yield _old_and_new(action, arguments[0] if is_set else None, grouped.text, source)
        elif form := _FORMS.get((call[1].lower(), len(arguments))):
            fields = {name: value for name, value in zip(form[1], arguments[1:], strict=True) if name}
            yield Proposal(action, {"op": form[0], "path": arguments[0], **fields}, source)
        else:
            yield Problem(source, tr("refused.unknown_call", name=call[1], count=len(arguments)))


def _old_and_new(action: str, path: Json, digits: str, source: str) -> Proposal | Problem:
    """Only `_.set` has a `path` here: its state can show that the first part is the old value."""
    old, *new = re.split("[,，]", digits)
    if path is None or len(new) > 1 or int(new[0][0]) == 0:
        return Problem(source, tr("refused.grouped_digits", digits=clip(digits)))
    fields = {"value": parse_number(new[0]), "grouped_with": parse_number(old)}
    return Proposal(action, {"op": "replace", "path": path, **fields}, source)


def _arguments(reader: JsonReader) -> list[Json]:
    reader.accept("(")
    arguments: list[Json] = []
    while not reader.accept(")"):
        if grouped := _GROUPED.match(reader.text, reader.at):
            reader.at = grouped.end()
        arguments.append(_Grouped(grouped[0]) if grouped else reader.value())
        if not reader.accept(",") and reader.next() != ")":
            raise reader.unexpected()
    if not (end := _END_OF_CALL.match(reader.text, reader.at)):
        raise reader.unexpected()
    reader.at = end.end()
    return arguments
