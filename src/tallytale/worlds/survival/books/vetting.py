"""A bookkeeper's answer, seen whole: patch operations that conflict are refused, and two halves of one are joined."""

from dataclasses import dataclass, replace

from tallytale import Json, Proposal, Refused, StatePath, Turn, pointer
from tallytale.worlds.survival.books import paths
from tallytale.worlds.survival.books.amend import ADDING, Amend
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import crops
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr

Verdict = Proposal | Refused | None


@dataclass(frozen=True)
class Operation:
    op: str
    path: StatePath
    value: Json

    @property
    def item(self) -> StatePath | None:
        return None if (depth := paths.holder_at(self.path)) is None else self.path[: depth + 1]


def vet(game: Survival, turn: Turn, proposals: list[Proposal]) -> list[Verdict]:
    """A verdict on each proposal."""
    proposals = _camp_first(proposals)
    verdicts: list[Verdict] = list(proposals)
    operations = {place: found for place, each in enumerate(proposals) if (found := _operation(game, turn, each))}
    for place, operation in operations.items():
        for earlier in (each for each in operations if each < place and isinstance(verdicts[each], Proposal)):
            _reconcile(game, verdicts, (earlier, operations[earlier]), (place, operation))
    return verdicts


def _camp_first(proposals: list[Proposal]) -> list[Proposal]:
    """Put the founding of a camp before what is gained, made or stored, which may then go to its stores."""
    stocking = ("gain", "transfer", "built", "crafted", "did")
    places = [place for place, each in enumerate(proposals) if each.action in stocking]

    def founds(each: Proposal) -> bool:
        return isinstance(each.data, dict) and each.data.get("what") == "camped"

    moved = dict(zip(places, sorted((proposals[at] for at in places), key=lambda each: not founds(each)), strict=True))
    return [moved.get(place, each) for place, each in enumerate(proposals)]


def _operation(game: Survival, turn: Turn, proposal: Proposal) -> Operation | None:
    """A proposal as a patch operation, or None if it is another command or too garbled to place."""
    if proposal.action != Amend.action or not isinstance(proposal.data, dict):
        return None
    fields = {Amend.field_for(key): value for key, value in proposal.data.items()}
    if not isinstance(op := fields.get("op"), str) or not isinstance(spelling := fields.get("path"), str):
        return None
    try:
        path = paths.locate(game, replace(turn, repairs=[]), spelling)
    except Refused:
        return None
    return (
        Operation(op.lower(), path, fields.get("value"))
        if path and op.lower() not in ("test", "move", "copy")
        else None
    )


def _reconcile(
    game: Survival, verdicts: list[Verdict], first: tuple[int, Operation], second: tuple[int, Operation]
) -> None:
    (one, earlier), (other, later) = first, second
    by_op = {each.op: (place, each) for place, each in (first, second)}
    if (
        earlier.item
        and earlier.item == later.item
        and (earlier.path == later.path or earlier.item in (earlier.path, later.path))
    ):
        verdicts[other] = Refused(tr("refused.item_twice", name=earlier.item[-1]))
    elif earlier.path == later.path and {earlier.op, later.op} <= set(ADDING) and earlier.path[-1] != "-":
        if earlier.value != later.value:
            verdicts[one], verdicts[other] = None, Refused(tr("refused.two_values", path=pointer(later.path)))
    elif "remove" in by_op and (added := by_op.get("insert") or by_op.get("add")):
        # Gear that is taken off goes to the bag by itself, so a removal and an insertion of it are one move.
        (place, gone), proposal = by_op["remove"], verdicts[by_op["remove"][0]]
        if (
            gone.path[-2:-1] == ("裝備",)
            and added[1].item == added[1].path
            and key_in({gone.path[-1]: 0}, added[1].path[-1], game.content.items)
            and isinstance(proposal, Proposal)
        ):
            move = {"op": "move", "from": pointer(gone.path), "path": pointer(added[1].path)}
            verdicts[place], verdicts[added[0]] = replace(proposal, data=move), None
    for (_, sown), (place, seed) in ((first, second), (second, first)):
        # Planting takes its own seed.
        if (
            sown.path[0] == "作物"
            and len(sown.path) == 2
            and sown.op in ADDING
            and seed.item
            and seed.op not in ("insert", "add")
            and seed.item[-1] == crops.seed_for(game, sown.path[1])
        ):
            verdicts[place] = None
