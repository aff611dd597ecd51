"""From blocks to proposals, in whichever dialects a world's commands name."""

import re
from collections.abc import Iterable, Iterator, Sequence

from tallytale.core.command import Command
from tallytale.core.errors import Refused
from tallytale.core.names import suggest
from tallytale.core.values import Json, show
from tallytale.core.wire import Button, Module, Operation, Proposal, Tag
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_key
from tallytale.lang.text import Text, clip
from tallytale.reply.attributes import unescape
from tallytale.reply.events import SCRIPT, Block, TagSpec
from tallytale.reply.lenient import JsonReader
from tallytale.reply.reading import Problem, Reading
from tallytale.reply.script import CALL, read_calls

GAME_DATA = TagSpec("GAME_DATA", "data", square=True)
JSON_PATCH = TagSpec("JSONPatch", "data")
UPDATE_VARIABLE = TagSpec("UpdateVariable", "data", inner=(JSON_PATCH.name,))

_LIKE_DATA = re.compile(r"""\A\s*[,:}\]]|[{}]|["'”]\s*[:：]|_\.\w+\(""")


class Dialects:
    """The tags that a set of commands gives a world, and how to read each."""

    def __init__(self, commands: Iterable[type[Command]]) -> None:
        self._commands = {fold_key(kind.action): kind for kind in commands if not isinstance(kind.wire, Button)}
        kinds = self._commands.values()
        self._patch = next((kind.action for kind in kinds if isinstance(kind.wire, Operation)), None)
        self.tags = [
            TagSpec(kind.action, "text" if kind.wire.body else "nothing")
            for kind in kinds
            if isinstance(kind.wire, Tag)
        ]
        self.tags += [GAME_DATA] if any(isinstance(kind.wire, Module) for kind in kinds) else []
        self.tags += [UPDATE_VARIABLE, JSON_PATCH, SCRIPT] if self._patch else []

    def read(self, block: Block) -> Reading:
        """A block's proposals, and the prose that it swallowed if it was never closed. Raises `Refused`."""
        reading = Reading()
        if block.respelled:
            reading.repairs.append(tr("repair.tag_spelling", tag=block.name))
        if not block.closed:
            reading.repairs.append(tr("repair.closing_tag", tag=block.name))
        if block.name not in (GAME_DATA.name, UPDATE_VARIABLE.name, JSON_PATCH.name, SCRIPT.name):
            reading.items.append(self._tag(block))
            return reading
        for child in block.children:
            inner = self.read(child)
            if inner.prose and block.closed:
                raise JsonReader(inner.prose).unexpected()
            reading.items += inner.items
            reading.repairs += inner.repairs
            reading.prose += inner.prose
        reader = JsonReader(block.body)
        if block.name == GAME_DATA.name:
            reading.items += [item for document in reader.documents() for item in self.modules(document)]
        else:
            reading.items += self._patches(reader, reading.repairs)
        rest = block.body[reader.at :] if reader.next() else ""
        said_nothing = not block.children and not block.body[: reader.at].strip()
        if _LIKE_DATA.search(rest) or (block.closed and rest and not block.children):
            raise reader.unexpected()
        if said_nothing and not block.closed:
            reading.items.append(Problem(block.source, tr("refused.incomplete")))
        if rest and not block.closed:
            reading.prose += f"\n{rest}"
        reading.repairs += reader.repairs
        return reading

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
            if (kind := self._commands.get(fold_key(key))) is None:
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
        while reader.next() in ("{", "[") or CALL.match(reader.text, reader.at):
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
        else:
            yield Proposal(kind.action, {wire.value: each} if wire.value else each, show({kind.action: each}))


def _pairs(members: dict[str, Json], prefix: str = "") -> Iterator[tuple[str, Json]]:
    """`{"player": {"money": -5}}` has one meaning, and it is `{"player.money": -5}`."""
    for key, value in members.items():
        if isinstance(value, dict):
            yield from _pairs(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
