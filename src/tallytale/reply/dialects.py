"""From blocks to proposals, in whichever dialects a world's commands name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

from tallytale.core.command import Command
from tallytale.core.errors import Refused
from tallytale.core.names import suggest
from tallytale.core.values import Json, show
from tallytale.core.wire import Button, Module, Operation, Proposal, Signal, Tag
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_key, fold_name
from tallytale.lang.text import Text, clip
from tallytale.reply.attributes import unescape
from tallytale.reply.lenient import Incomplete, JsonReader
from tallytale.reply.reading import Problem, Reading
from tallytale.reply.scanned import SCRIPT, Block, TagSpec
from tallytale.reply.script import CALL, read_calls
from tallytale.reply.signals import ACTION_RESULT, read_signals

GAME_DATA = TagSpec("GAME_DATA", "data", square=True)
JSON_PATCH = TagSpec("JSONPatch", "data")
UPDATE_VARIABLE = TagSpec("UpdateVariable", "data", inner=(JSON_PATCH.name,))

_DATA_TAGS = (GAME_DATA.name, UPDATE_VARIABLE.name, JSON_PATCH.name, SCRIPT.name)
_OPERATIONS = ("replace", "delta", "insert", "add", "remove", "move", "copy", "test")
_FIRST_KEY = re.compile(r"""(?P<list>\[\s*)?[{｛]\s*["'“]?(?P<key>\w{1,40})["'”]?\s*[:：]""")
_LIKE_DATA = re.compile(r"""^\s*(?:[,:\]]|\[\s*$|```|~~~|//)|[{}｛｝]|["']\s*[:：]|_\.\w+[(（]""", re.MULTILINE)


class Dialects:
    """The tags that a set of commands gives a world, and how to read each."""

    def __init__(
        self, commands: Iterable[type[Command]], *, with_buttons: bool = False, drops_comments: bool = False
    ) -> None:
        self.drops_comments = drops_comments
        self._commands = {
            fold_key(kind.action): kind for kind in commands if with_buttons or not isinstance(kind.wire, Button)
        }
        kinds = self._commands.values()
        self._patch = next((kind.action for kind in kinds if isinstance(kind.wire, Operation)), None)
        self.tags = [
            TagSpec(kind.action, "text" if kind.wire.body else "nothing")
            for kind in kinds
            if isinstance(kind.wire, Tag)
        ]
        self.pausing = {kind.action for kind in kinds if isinstance(kind.wire, Tag) and kind.wire.pauses}
        self._signals = {
            fold_name(name): kind.action
            for kind in kinds
            if isinstance(kind.wire, Signal)
            for name in (kind.action, *kind.wire.names)
        }
        self._parted = {kind.action for kind in kinds if isinstance(kind.wire, Signal) and kind.wire.parts}
        self.tags += [ACTION_RESULT] if self._signals else []
        markers = {kind.wire.marker for kind in kinds if isinstance(kind.wire, Module)}
        self.marker = max(markers, default="")
        self.tags += [TagSpec(name, "data") if name else GAME_DATA for name in markers]
        self.tags += [UPDATE_VARIABLE, JSON_PATCH, SCRIPT] if self._patch else []
        self.has_json = GAME_DATA in self.tags or self._patch is not None

    @classmethod
    def of(cls, world: World[Any], commands: Iterable[type[Command]]) -> Self:
        """A world's dialects. One with cards' macros keeps comments, in which cards leave notes to the model."""
        return cls(commands, drops_comments=type(world).macros is World.macros)

    def holds_data(self, tag: str) -> bool:
        return tag in (*_DATA_TAGS, self.marker)

    def fenced(self, text: str, cut: bool) -> TagSpec | None:
        """The block that a plain code fence stands for: an object of modules, or a list of patch operations."""
        reader = JsonReader(text)
        try:
            document = reader.value()
            if reader.next():
                return None
        except Refused as refusal:
            first = _FIRST_KEY.match(text) if cut and isinstance(refusal, Incomplete) else None
            if first and first["list"]:
                return JSON_PATCH if self._patch and first["key"] == "op" else None
            return GAME_DATA if first and self._is_module(first["key"]) else None
        if isinstance(document, dict):
            return GAME_DATA if document and all(map(self._is_module, document)) else None
        return JSON_PATCH if self._patch and document and all(map(_is_operation, document)) else None

    def _is_module(self, key: str) -> bool:
        kind = self._commands.get(fold_key(key))
        return GAME_DATA in self.tags and kind is not None and not isinstance(kind.wire, Signal)

    def read(self, block: Block, into: Reading) -> None:
        """Add one of `leaves` to a reading. Raises `Refused`, having added only the prose that it had swallowed."""
        if block.name == ACTION_RESULT.name:
            read_signals(block.body, self._signals, self._parted, into)
            return
        if not self.holds_data(block.name):
            into.items.append(self._tag(block))
            return
        data, prose = (block.body, "") if block.closed else _split_off_prose(block.body)
        reader, repairs, rest = JsonReader(data), list[Text](), ""
        try:
            if block.name in (GAME_DATA.name, self.marker):
                items = [item for document in reader.documents() for item in self.modules(document)]
            else:
                items = list(self._patches(reader, repairs))
            if not block.closed and not data[: reader.at].strip():
                rest = "" if _LIKE_DATA.search(data) else data
                raise Incomplete
            if reader.next() and (block.closed or _LIKE_DATA.search(data[reader.at :])):
                raise reader.unexpected()
            rest = data[reader.at :]
        finally:
            into.prose += f"\n{(rest + prose).strip()}" if (rest + prose).strip() else ""
        into.items += items
        into.repairs += repairs + reader.repairs

    def modules(self, document: Json) -> Iterator[Proposal | Problem]:
        """An object with a command's name for each key, read in the order of their declaration."""
        if isinstance(document, list):
            yield from (item for part in document for item in self.modules(part))
            return
        if not isinstance(document, dict):
            yield Problem(
                show(document), tr("invalid.dict_type", field=tr("invalid.value"), value=clip(show(document)))
            )
            return
        order = {key: place for place, key in enumerate(self._commands)}
        for key, value in sorted(document.items(), key=lambda member: order.get(fold_key(member[0]), len(order))):
            if (kind := self._commands.get(fold_key(key))) is None or isinstance(kind.wire, Signal):
                known = [kind.action for kind in self._commands.values()]
                yield Problem(show({key: value}), suggest(tr("refused.unknown_command", name=clip(key)), key, known))
            elif isinstance(kind.wire, Operation):
                yield from self.operations([value])
            elif value is not None:
                yield from _module(kind, value)

    def operations(self, documents: Sequence[Json]) -> Iterator[Proposal]:
        """Lists of patch operations. Bare objects in a row count as one list."""
        assert self._patch is not None
        bare = all(isinstance(document, dict) for document in documents)
        for document in [list(documents)] if bare else documents:
            operations = document if isinstance(document, list) else [document]
            for place, operation in enumerate(operations, 1):
                guards = len(operations) - place if _is_test(operation) else 0
                yield Proposal(self._patch, operation, show(operation), guards=guards)

    def is_patch(self, document: Json) -> bool:
        return self._patch is not None and (isinstance(document, list) or "op" in document)

    def _patches(self, reader: JsonReader, repairs: list[Text]) -> Iterator[Proposal | Problem]:
        assert self._patch is not None
        documents: list[Json] = []
        while reader.next() == "{" or (reader.next() == "[" and not documents) or CALL.match(reader.text, reader.at):
            documents = reader.documents()
            if any(isinstance(document, dict) for document in documents):
                repairs.append(tr("repair.json.missing_list"))
            yield from self.operations(documents)
            yield from read_calls(reader, self._patch)

    def _tag(self, block: Block) -> Proposal:
        kind = self._commands[fold_key(block.name)]
        assert isinstance(kind.wire, Tag)
        data: dict[str, str] = {}
        for name, value in block.attributes:
            if data.setdefault(name, value) != value:
                raise Refused(tr("refused.two_values", key=name))
        if kind.wire.body and block.body.strip():
            data[kind.wire.body] = unescape(block.body.strip())
        return Proposal(kind.action, data, block.source)


def leaves(block: Block) -> Iterator[Block]:
    """A block, or what a wrapper holds, in order, without its `remarks`."""
    if not block.children:
        yield block
        return
    for child in block.children:
        if isinstance(child, Block):
            yield replace(child, closed=child.closed or block.closed)
        elif _LIKE_DATA.search(child):
            yield Block(block.name, child, body=child)
    if _LIKE_DATA.search(block.body) or not block.closed:
        # The empty list says that this has data before it, so that plain prose here is no refusal.
        yield Block(block.name, block.body, body=f"[]\n{block.body}", closed=block.closed)


def remarks(block: Block) -> list[str]:
    """The text between a wrapper's inner blocks that is not data."""
    loose = [child for child in block.children if isinstance(child, str)]
    loose += [block.body] if block.children and block.closed else []
    return [text.strip() for text in loose if text.strip() and not _LIKE_DATA.search(text)]


def _split_off_prose(body: str) -> tuple[str, str]:
    """A block with no closing tag ends with its last line of data. The story may go on after that."""
    last = max((found.end() for found in _LIKE_DATA.finditer(body)), default=len(body) - len(body.lstrip()))
    end = body.find("\n", last)
    return (body, "") if end < 0 else (body[:end], body[end:])


def _is_operation(value: Json) -> bool:
    members = {fold_key(key): member for key, member in value.items()} if isinstance(value, dict) else {}
    return fold_key(str(members.get("op"))) in _OPERATIONS and isinstance(members.get("path", members.get("to")), str)


def _is_test(operation: Json) -> bool:
    members = operation.items() if isinstance(operation, dict) else ()
    return any(fold_key(key) == "op" and isinstance(op, str) and fold_key(op) == "test" for key, op in members)


def _module(kind: type[Command], value: Json) -> Iterator[Proposal]:
    wire = kind.wire if isinstance(kind.wire, Module) else Module(many=True)
    for each in value if isinstance(value, list) and not wire.value else [value]:
        if wire.pairs and isinstance(each, dict):
            for pair in _pairs(each):
                source = show({kind.action: dict([pair])})
                yield Proposal(kind.action, dict(zip(wire.pairs, pair, strict=True)), source)
        elif isinstance(each, bool) and not (wire.value or kind.model_fields):
            # A command with no fields happened, or did not.
            yield from [Proposal(kind.action, {}, show({kind.action: each}))] if each else []
        elif wire.split and isinstance(each, dict):
            yield from (Proposal(kind.action, part, show({kind.action: part})) for part in _parts(each))
        else:
            yield Proposal(kind.action, {wire.value: each} if wire.value else each, show({kind.action: each}))


def _parts(members: dict[str, Json]) -> Iterator[dict[str, Json]]:
    for key, value in members.items():
        yield from ({key: part} for part in (_parts(value) if isinstance(value, dict) and value else [value]))


def _pairs(members: dict[str, Json], prefix: str = "") -> Iterator[tuple[str, Json]]:
    """`{"player": {"money": -5}}` has one meaning, and it is `{"player.money": -5}`."""
    for key, value in members.items():
        if isinstance(value, dict):
            yield from _pairs(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
