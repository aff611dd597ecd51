"""Changes a turn's words without changing what happened, as a new branch that carries the later turns along."""

import sqlalchemy as sa

from tallytale.store import index, states, summaries
from tallytale.store import tables as t
from tallytale.store.records import Notes, PlayedTurn, Story
from tallytale.store.tree import Tree


def rewrite(tree: Tree, turn: PlayedTurn, story: Story, head: int) -> None:
    """Summaries that cover the turn were built on its old words, and stay behind with them."""
    copies: dict[int, int] = {}
    later = tree.ids(head)[turn.depth :]
    with tree.database.writing() as connection:
        parent = turn.parent
        for old in later:
            row = dict(connection.execute(sa.select(t.turns).where(t.turns.c.id == old)).mappings().one())
            told = story if old == turn.id else states.unpack_story(row["story"])
            row |= {"parent": parent, "request": None, "story": states.pack_story(told)}
            del row["id"]
            parent = copies[old] = connection.execute(t.turns.insert().returning(t.turns.c.id), row).scalar_one()
            index.add(connection, tree.id, parent, told.searchable)
            for summary in summaries.read(connection, (t.summaries.c.turn == old) & (t.summaries.c.first > turn.depth)):
                summaries.insert(connection, summary, parent)
        notes = Notes.model_validate_json(
            connection.execute(sa.select(t.saves.c.notes).where(t.saves.c.id == tree.id)).scalar_one()
        )
        notes.pins += [pin.model_copy(update={"turn": copies[pin.turn]}) for pin in notes.pins if pin.turn in copies]
        tree.update(connection, head, head=parent, notes=notes.model_dump_json(exclude_defaults=True))
