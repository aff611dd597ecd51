"""What a patch operation does, in the terms of the commands that could have done the same."""

from collections.abc import Mapping

from tallytale import ABSENT, GET, LOSE, Act, Editor, Json, Refused, Turn, fold_text, pointer
from tallytale.worlds.survival.books import operation, paths
from tallytale.worlds.survival.books.operation import Operation
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import items


def of_operation(written: Mapping[str, Json], game: Survival, turn: Turn) -> Act | None:
    """The act of an operation, or None if its path leads nowhere."""
    try:
        told = _as_meant(game, turn, fold_text(str(written.get("op"))), str(written.get("path")), written.get("value"))
    except Refused:
        return None
    op, path, value = told.op, told.path, told.value
    if told.slot and (person := told.person(game)):
        is_held = items.stock(game, [person.gear, *items.within_reach(game, person)], path[-1])
        return Act("set", pointer(path)) if is_held else Act(GET, path[-1], 1, side="goods")
    depth = paths.holder_at(path)
    if depth == len(path) - 1 and op in ("insert", "add") and path[0] != "遺留物":
        counts = (
            (each for key, each in value.items() if fold_text(key) in ("数量", "count"))
            if isinstance(value, dict)
            else iter([value])
        )
        return Act(GET, items.written(game, path[-1], turn), Act.number(next(counts, None), 1), side="goods")
    if depth and path[depth + 1 :] in ((), ("數量",)) and op == "delta" and (amount := Act.number(value)):
        name = items.written(game, path[depth], turn)
        return (
            Act(GET, name, amount, side="goods", field="value") if amount > 0 else Act(LOSE, name, -amount, side="cost")
        )
    if op == "delta":
        return Editor(game, turn).act(pointer(path), value, "value")
    if op == "remove":
        return Act(op, pointer(path), 1)
    if path[:1] == ("同伴",) and len(path) == 2:
        return Act("join", path[1], 1)
    return None


def _as_meant(game: Survival, turn: Turn, op: str, spelling: str, value: Json) -> Operation:
    """An operation on the state as it is, or as the turn found it if a signal has taken that thing away."""
    told = operation.read(game, turn, op, spelling, value)
    if Editor(game, turn).get(told.path) is not ABSENT:
        return told
    old = operation.read(turn.began, turn, op, spelling, value)
    return told if Editor(turn.began, turn).get(old.path) is ABSENT else old
