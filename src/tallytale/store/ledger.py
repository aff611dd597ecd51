"""What a save has spent on models. It happened in the real world, so no rewind or reroll takes it back."""

from datetime import datetime

import sqlalchemy as sa

from tallytale.core.receipt import Cost, Record, Usage
from tallytale.store.tables import spending
from tallytale.store.tree import Tree


class Spent(Record):
    """One model's calls in one role. `money` sums the calls whose price was known, and is None if none was.

    `estimated` counts the calls whose tokens the service did not report.
    """

    role: str
    model: str
    calls: int
    usage: Usage
    money: float | None
    estimated: int


def record(tree: Tree, cost: Cost, at: datetime) -> None:
    row = {"role": cost.role, "model": cost.model, "money": cost.money, "estimated": cost.estimated, **dict(cost.usage)}
    with tree.database.writing() as connection:
        connection.execute(spending.insert(), row | {"save": tree.id, "at": at.isoformat()})


def totals(tree: Tree) -> list[Spent]:
    sums = [sa.func.sum(spending.c[name]).label(name) for name in (*Usage.model_fields, "money")]
    sums.append(sa.func.count().filter(spending.c.estimated).label("estimated"))
    who = (spending.c.role, spending.c.model)
    query = sa.select(*who, sa.func.count().label("calls"), *sums).where(spending.c.save == tree.id).group_by(*who)
    with tree.reading() as connection:
        return [Spent.model_validate({**row, "usage": dict(row)}) for row in connection.execute(query).mappings()]
