"""What an owner has spent on drafting worlds. It is the ledger's page for calls that belong to no save."""

from tallytale.core.receipt import Cost, Usage
from tallytale.store.database import Database
from tallytale.store.ledger import Spent
from tallytale.store.vault import ENGINE, StoredVault

_SPENT = "draft_spending"


def record(database: Database, cost: Cost) -> None:
    with StoredVault(database, ENGINE).changing(_SPENT) as by_model:
        spent = Spent(role=cost.role, model=cost.model, calls=0, usage=Usage(), money=None, estimated=0)
        spent = Spent.model_validate(by_model.get(cost.model, spent))
        spent.calls += 1
        spent.estimated += cost.estimated
        spent.usage = Usage(**{name: tokens + getattr(cost.usage, name) for name, tokens in spent.usage})
        if cost.money is not None:
            spent.money = (spent.money or 0) + cost.money
        by_model[cost.model] = spent.model_dump(mode="json")


def totals(database: Database) -> list[Spent]:
    """Each model's calls, whatever has become of the drafts."""
    return list(map(Spent.model_validate, (StoredVault(database, ENGINE).get(_SPENT) or {}).values()))
