"""A bookkeeper's answer, seen whole: what a signal already did is dropped with a note, and conflicts are refused."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from tallytale import ABSENT, Editor, Json, Proposal, Refused, StatePath, Turn, fold_text, pointer
from tallytale.worlds.survival.books import paths
from tallytale.worlds.survival.books.amend import ADDING, Amend
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import crops, items
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr

Verdict = Proposal | Refused | None

_NEVER = ("前次天數", "經過天數", "生效效果")


@dataclass(frozen=True)
class Operation:
    op: str
    path: StatePath
    value: Json

    @property
    def item(self) -> StatePath | None:
        return None if (depth := paths.holder_at(self.path)) is None else self.path[: depth + 1]


def vet(game: Survival, turn: Turn, proposals: list[Proposal]) -> list[Verdict]:
    """A verdict on each proposal. `game` is the state after the signals, and `turn.began` the one before them."""
    verdicts: list[Verdict] = list(proposals)
    operations = {place: found for place, each in enumerate(proposals) if (found := _operation(game, turn, each))}
    for place, proposal in enumerate(proposals):
        verdicts[place] = _net(game, turn, proposal, operations.get(place))
        if verdicts[place] is None:
            turn.note(tr("notes.repeated"))
            operations.pop(place, None)
    for place, name in _counted_twice(game, proposals, operations):
        verdicts[place] = None
        turn.note(tr("notes.counted_once", name=name))
        operations.pop(place, None)
    for place, operation in operations.items():
        for earlier in (each for each in operations if each < place and isinstance(verdicts[each], Proposal)):
            _reconcile(game, verdicts, (earlier, operations[earlier]), (place, operation))
    return verdicts


def _counted_twice(
    game: Survival, proposals: list[Proposal], operations: dict[int, Operation]
) -> Iterator[tuple[int, str]]:
    """The gains and losses that another command of the same answer brings about by itself."""

    def named(action: str, field: str = "item") -> dict[int, str]:
        found = {
            at: each.data for at, each in enumerate(proposals) if each.action == action and isinstance(each.data, dict)
        }
        return {at: data[field] for at, data in found.items() if isinstance(data.get(field), str)}

    recipes = [
        game.content.recipes[sheet.id]
        for name in named("crafted").values()
        if (sheet := game.content.items.called(name)) and sheet.id in game.content.recipes
    ]
    eaten = (name for at, name in named("ate").items() if proposals[at].data.get("who") not in list(game.companions))
    seeds = filter(None, (crops.seed_for(game, name) for name in named("planted", "crop").values()))
    used, made = [*eaten, *seeds, *(name for each in recipes for name in each.needs)], [each.id for each in recipes]
    used += [name for each in operations.values() for name in _late_materials(game, each)]
    inserted = {
        at: each.path[-1] for at, each in operations.items() if each.item == each.path and each.op in ("insert", "add")
    }
    for told, done in ((named("lose"), used), (named("gain"), made), (inserted, [*made, *named("gain").values()])):
        yield from ((at, name) for at, name in told.items() if key_in(dict.fromkeys(done), name, game.content.items))


def _late_materials(game: Survival, operation: Operation) -> list[str]:
    """The materials that an operation adds to a project under way, which are charged at once."""
    match operation.path:
        case ("項目", name, *rest) if operation.op in ADDING and name in game.projects and game.projects[name].progress:
            listed = operation.value
            if not rest and isinstance(listed, dict):
                listed = next((each for key, each in listed.items() if fold_text(key) in ("材料", "materials")), None)
            names = rest[1:2] or (list(listed) if isinstance(listed, dict) else [])
            return [each for each in names if not key_in(game.projects[name].materials, each, game.content.items)]
    return []


def _operation(game: Survival, turn: Turn, proposal: Proposal) -> Operation | None:
    """A proposal as a patch operation, or None if it is another command or too garbled to place."""
    if proposal.action != Amend.action or not isinstance(proposal.data, dict):
        return None
    fields = {Amend.field_for(key): value for key, value in proposal.data.items()}
    if not isinstance(op := fields.get("op"), str) or not isinstance(spelling := fields.get("path"), str):
        return None
    try:
        quiet = replace(turn, repairs=[])
        path = paths.locate(game, quiet, spelling)
        # What a signal has just removed can be found only in the state before it.
        if (
            Editor(game, quiet).get(path) is ABSENT
            and Editor(turn.began, quiet).get(old := paths.locate(turn.began, quiet, spelling)) is not ABSENT
        ):
            path = old
    except Refused:
        return None
    return (
        Operation(op.lower(), path, fields.get("value"))
        if path and op.lower() not in ("test", "move", "copy")
        else None
    )


def _net(game: Survival, turn: Turn, proposal: Proposal, operation: Operation | None) -> Verdict:
    """What is left of a proposal once the signals' part is taken out. The description beats the signal."""
    data = proposal.data
    if operation is None:
        if (
            proposal.action not in ("gain", "lose")
            or not isinstance(data, dict)
            or not isinstance(data.get("item"), str)
        ):
            return proposal
        sign, count = 1 if proposal.action == "gain" else -1, data.get("count", 1)
        left = _items_left(game, turn, data["item"], sign * count) if type(count) is int else None
        if left is None:
            return proposal
        return replace(proposal, data=data | {"count": abs(left)}) if left else None
    op, path, value = operation.op, operation.path, operation.value
    if set(path) & set(_NEVER):
        return proposal
    now, before = Editor(game, turn).get(path), Editor(turn.began, turn).get(path)
    if now is ABSENT and before is not ABSENT:
        return None
    if operation.item == path and op in ("insert", "add"):
        told = (
            next((each for key, each in value.items() if fold_text(key) in ("数量", "count")), 1)
            if isinstance(value, dict)
            else value
        )
        return None if type(told) is int and _items_left(game, turn, path[-1], told) == 0 else proposal
    if op == "delta" and type(value) in (int, float):
        left = (
            _items_left(game, turn, path[-2], value)
            if operation.item and path[-1] == "數量"
            else _left(value, now, before)
        )
        if left is None:
            return proposal
        return replace(proposal, data={"op": op, "path": pointer(path), "value": left}) if left else None
    same = now == value or (
        isinstance(now, str)
        and isinstance(value, str)
        and fold_text(now) == fold_text(value.zfill(5 * (path[-1] == "當前時間")))
    )
    made = before is ABSENT and now is not ABSENT and isinstance(value, dict) and path[0] not in ("項目", "研究")
    return None if op in ADDING and (made or (same and (now != before or path[0] == "環境"))) else proposal


def _left(told: float, now: Json, before: Json) -> float | None:
    """What remains of a told change after the signals' part, or None if they did not move the number that way."""
    before = 0 if before is ABSENT else before
    if type(now) not in (int, float) or type(before) not in (int, float) or (now - before) * told <= 0:
        return None
    return cast(float, round(told - (now - before), 2))


def _items_left(game: Survival, turn: Turn, name: str, told: float) -> float | None:
    """As `_left` for an item, by the party's total, since the two may not agree on whose bag it was."""
    if told > 0 and key_in(dict.fromkeys(SurvivalScratch.of(turn).goods_bought), name):
        return 0
    left = _left(told, *(items.stock(game, items.everywhere(each), name) for each in (game, turn.began)))
    if left is None:
        return None
    return left if left * told > 0 else 0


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
