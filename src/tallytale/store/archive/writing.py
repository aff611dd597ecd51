"""Writes a save's file, a line at a time. No transaction is held meanwhile, since turns never change."""

import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from tallytale.core import limits
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.store import summaries, tables as t
from tallytale.store.archive.format import FORMAT, SECTIONS, VERSION, Header, Payment, renumbered
from tallytale.store.files import Files, named_in
from tallytale.store.tree import Tree

_PAGE = 50


def export(tree: Tree, world_files: Mapping[str, bytes]) -> Iterator[bytes]:
    """Returns the lines of a save's file.

    The save is read through once before this returns, so one that is damaged or too large is refused here.
    """
    save, files = _Export(tree, world_files), Files(tree.database)
    size, named = 0, set[str]()
    for line in with_checkpoints(save.lines(())):
        size += len(line)
        named |= named_in(line)
    sizes = {file_id: size for file_id, size in sorted(files.sizes().items()) if file_id in named}
    # Base64 adds a third, and the pieces' own lines a little more.
    if size + 1.34 * sum(sizes.values()) > limits.SAVE_BYTES:
        raise Refused(tr("file.save_too_large", limit=limits.SAVE_BYTES // 1024**3))
    return save.lines(
        b'{"id":"%s","data":"%s"}' % (file_id.encode(), b64encode(piece))
        for file_id in sizes
        for piece in files.read(file_id)
    )


class _Export:
    """The lines of one save's file, as the save stood when this object was made."""

    def __init__(self, tree: Tree, world_files: Mapping[str, bytes]) -> None:
        self._tree = tree
        with tree.reading(snapshot=True) as connection:

            def listed(column: sa.Column[Any]) -> list[Any]:
                return list(connection.scalars(sa.select(column).where(column.table.c.save == tree.id)))

            save = tree.read_save(connection)
            self._turns, self._keys, self._paid = (
                sorted(listed(column)) for column in (t.turns.c.id, t.texts.c.key, t.spending.c.id)
            )
            self._place = {turn_id: number for number, turn_id in enumerate(self._turns)}
            notes, attempt = renumbered(save.notes, save.attempt, self._place)
            own = {"head": self._place[save.head], "notes": notes, "attempt": attempt}
        own |= {"format": FORMAT, "version": VERSION, "world_files": {n: b64encode(d) for n, d in world_files.items()}}
        self._header = Header.model_validate(dict(save) | own)

    def lines(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        sections = (self._turn_lines(), self._summary_lines(), self._text_lines(), self._payment_lines(), pieces)
        yield self._header.model_dump_json().encode().removesuffix(b"}")
        for name, items in zip(SECTIONS, sections, strict=True):
            yield b',\n"%s":[' % name.encode()
            for number, item in enumerate(items):
                yield (b",\n" if number else b"\n") + item
            yield b"\n]"
        yield b"\n}\n"

    def _turn_lines(self) -> Iterator[bytes]:
        for page in _pages(self._turns):
            with self._tree.reading() as connection:
                lines = [self._turn(row) for row in self._rows(connection, t.turns.c.id, page)]
            yield from lines

    def _turn(self, row: Any) -> bytes:
        """Returns a turn's line of the file, copying its stored JSON without parsing it."""
        story = zlib.decompress(row.story)
        rest = {"state_version": row.state_version, "checksum": row.checksum}
        if row.prompts:
            base = row.prompts_base and self._place[row.prompts_base]
            rest["prompts"] = {"data": b64encode(row.prompts), "base": base, "story_crc": zlib.crc32(story)}
        return b'{"parent":%s,"story":%s,"patch":%s,"snapshot":[%s],%s' % (
            to_json(row.parent and self._place[row.parent]),
            story,
            zlib.decompress(row.patch),
            zlib.decompress(row.snapshot) if row.snapshot else b"",
            to_json(rest).removeprefix(b"{"),
        )

    def _summary_lines(self) -> Iterator[bytes]:
        for page in _pages(self._turns):
            with self._tree.reading() as connection:
                found = summaries.read(connection, t.summaries.c.turn.in_(page))
            for each in sorted(found, key=lambda each: (each.turn, each.level, each.first)):
                yield each.model_copy(update={"turn": self._place[each.turn]}).model_dump_json().encode()

    def _text_lines(self) -> Iterator[bytes]:
        for page in _pages(self._keys):
            with self._tree.reading() as connection:
                rows = self._rows(connection, t.texts.c.key, page)
                lines = [to_json(zlib.decompress(row.body).decode()) for row in rows]
            yield from lines

    def _payment_lines(self) -> Iterator[bytes]:
        for page in _pages(self._paid):
            with self._tree.reading() as connection:
                paid = [Payment.model_validate(row._asdict()) for row in self._rows(connection, t.spending.c.id, page)]
            yield from (each.model_dump_json().encode() for each in paid)

    def _rows(self, connection: sa.Connection, key: sa.Column[Any], page: Sequence[Any]) -> list[Any]:
        """Returns the rows for a page of keys, in the page's order.

        Raises `LookupError` if the save has meanwhile been erased.
        """
        query = sa.select(key.table).where(key.in_(page))
        # With the save named too, SQLite would look through all of its rows for each page.
        rows = connection.execute(query.where(t.texts.c.save == self._tree.id) if key is t.texts.c.key else query)
        found = {getattr(row, key.name): row for row in rows if row.save == self._tree.id}
        return [found[each] for each in page]


def _pages(keys: Sequence[Any]) -> Iterator[Sequence[Any]]:
    return (keys[at : at + _PAGE] for at in range(0, len(keys), _PAGE))
