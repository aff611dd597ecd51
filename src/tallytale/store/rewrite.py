"""Changes a turn's words without changing what happened, as a new branch that carries the later turns along."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sa

from tallytale.core.errors import StoreError
from tallytale.core.values import Json
from tallytale.store import batches, erasing, fulltext, space, states, summaries, tables as t
from tallytale.store.batches import Step
from tallytale.store.records import PlayedTurn, Story
from tallytale.store.tree import Tree, insert_turn


def rewrite(
    tree: Tree, turn: PlayedTurn, story: Story, head: int, reword: Callable[[Json], Json] | None = None
) -> None:
    """Copies the branch from `turn` on, with `story` as that turn's, and moves the head to the copy.

    `reword` makes the same change in each state that holds the turn's words. The head moves last, so the most that a
    crash leaves is the start of the new branch beside the old.
    """
    copies: dict[int, int] = {}

    def add(old: int, row: dict[str, Any], found: list[str], connection: sa.Connection) -> None:
        copies[old] = insert_turn(connection, row | {"parent": copies.get(row["parent"], turn.parent)}, found)
        summaries.copy(connection, old, copies[old], turn.depth)

    def finish(connection: sa.Connection) -> None:
        notes = tree.read_save(connection).notes
        notes.pins += [pin.model_copy(update={"turn": copies[pin.turn]}) for pin in notes.pins if pin.turn in copies]
        for aside in notes.asides:
            aside.turn = copies.get(aside.turn, aside.turn)
        tree.update(connection, head, head=copies[head], notes=notes.model_dump_json(exclude_defaults=True))
        space.measure(connection, tree.id)

    def steps() -> Iterator[Step]:
        before = tree.state(turn.parent) if reword and turn.parent else None
        for old in tree.ids(head)[turn.depth :]:
            with tree.reading() as connection:
                row = dict(connection.execute(sa.select(t.turns).where(t.turns.c.id == old)).mappings().one())
                told = story if old == turn.id else states.unpack_story(row["story"])
            row |= {"request": None, "story": states.pack_story(told)}
            if reword:
                stored = tree.state(old)
                after = states.StoredState(reword(stored.value), stored.version)
                row, before = row | states.encode(before, after, row["depth"]), after
            del row["id"]
            yield Step(partial(add, old, row, fulltext.turn_terms(told.searchable)), space.size_of(row))
        yield Step(finish)

    try:
        batches.write(tree.database, steps())
    except Exception:
        with suppress(StoreError):
            erasing.drop_turns(tree.database, tree.id, list(copies.values()))
        raise
