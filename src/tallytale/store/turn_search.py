"""Finds the turns of a branch that hold some terms. The index's row ids are turn ids."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

import sqlalchemy as sa

from tallytale.core.checkpoints import checkpoint
from tallytale.store import fulltext, states
from tallytale.store.tables import turns
from tallytale.store.tree import Tree

Group = tuple[str, ...]

_TURNS_A_READ = 200


def find_rare(tree: Tree, branch: list[int], groups: Iterable[Group], most: int) -> dict[Group, list[int] | None]:
    """For each group, the depths on the branch at which its terms stand close together, or None if over `most`.

    What is frequent up to a turn is frequent on every branch through it, so a long game asks about it only once.
    """
    found: dict[Group, list[int] | None] = {}
    with tree.reading() as connection:
        for group in groups:
            turn_id, count = tree.cache.frequent.get((tree.id, group)) or (0, 0)
            found[group] = None
            if count > most and depth_on(branch, turn_id) is not None:
                continue
            if len(depths := _depths(connection, tree.id, branch, group, most + 1, near=True)) > most:
                tree.cache.frequent.put((tree.id, group), (branch[depths[0]], len(depths)))
            else:
                found[group] = depths
    return found


def find_all(tree: Tree, branch: list[int], wanted: list[str], most: int) -> list[int]:
    with tree.reading() as connection:
        return _depths(connection, tree.id, branch, wanted, most, near=False)


def texts(tree: Tree, turn_ids: Sequence[int]) -> Iterator[str]:
    """Yields the searchable text of each turn. It goes round the cache, which a long game's turns would flush."""
    for start in range(0, len(turn_ids), _TURNS_A_READ):
        checkpoint()
        page = turn_ids[start : start + _TURNS_A_READ]
        query = sa.select(turns.c.id, turns.c.story).where(turns.c.save == tree.id, turns.c.id.in_(page))
        with tree.reading() as connection:
            stories = {row.id: row.story for row in connection.execute(query)}
            found = [states.unpack_story(stories[each]).searchable for each in page]
        yield from found


def _depths(
    connection: sa.Connection, save_id: str, branch: list[int], wanted: Sequence[str], most: int, *, near: bool
) -> list[int]:
    """Returns the depths of up to `most` matching turns on the branch, newest first.

    Turns of other branches match too, so it may take more than one read to find enough.
    """
    depths: list[int] = []
    newest, count = branch[-1], most
    while True:
        found = fulltext.of(connection).find_turns(connection, save_id, wanted, near, newest, count)
        depths += [depth for each in found if branch[depth := bisect_left(branch, each)] == each]
        if len(depths) >= most or len(found) < count:
            return depths[:most]
        newest, count = found[-1] - 1, 2 * count


def depth_on(branch: list[int], turn_id: int) -> int | None:
    # A child's id is always above its parent's, so a branch is sorted.
    depth = bisect_left(branch, turn_id)
    return depth if branch[depth : depth + 1] == [turn_id] else None
