"""Puts single lines of a receipt right: those of the rules, of a turn that has no deeds, or a deed's own figures."""

from collections.abc import Iterable, Iterator, Sequence

from pydantic import ValidationError
from pydantic_core import to_json

from tallytale.core import paths, whole_world
from tallytale.core.calls import PLAYER
from tallytale.core.correction import Fix, put
from tallytale.core.draft import Draft
from tallytale.core.errors import Refused
from tallytale.core.merging import merged
from tallytale.core.receipt import Line
from tallytale.core.state import Loading
from tallytale.core.values import ABSENT, Change, Json, StatePath, add, is_number
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text


def path_of(line: Line) -> StatePath:
    return Fix(op="remove", path=line.path).keys if line.path.startswith("/") else ()


def is_within(path: StatePath, outer: StatePath) -> bool:
    return path[: len(outer)] == outer


def become(draft: Draft, state: Json, *, clamps: bool = True) -> None:
    """As `Draft.become`, in the player's words. With `clamps`, a stat that is out of bounds stops there."""
    context = Loading(draft.turn.content, clamps=clamps)
    try:
        game = draft.world.state.model_validate_json(to_json(state), strict=True, context=context)
    except ValidationError as error:
        first = error.errors()[0]
        path = tuple(map(str, first["loc"]))
        name = draft.world.name_of(draft.game, path) if path else tr("invalid.value")
        known = tr.get(f"amend.unfit.{first['type']}", **first.get("ctx", {}) | {"name": name})
        raise Refused(known or tr("amend.unfit.other", name=name)) from None
    draft.become(game.model_dump(mode="json", by_alias=True))


def replace(draft: Draft, line: Line, wanted: Json) -> Text | None:
    """Gives a line another amount or value, and returns how it now reads. Raises `Refused`.

    A number is put right by the difference, so that whatever else moved it still stands.
    """
    state, path = draft.state, path_of(line)
    before, held = next(iter(line.before), ABSENT), paths.read(state, path)
    if line.amount is not None:
        if not is_number(wanted):
            raise Refused(tr("amend.not_a_number"))
        if held is ABSENT and paths.read(state, path[:-1]) is ABSENT:
            raise Refused(tr("amend.only_undo"))
        before = add(held if is_number(held) else 0, -line.amount)
        wanted = add(before, wanted)
    if line.amount is None or wanted or held is not ABSENT:
        become(draft, put(state, path, wanted), clamps=False)
    return whole_world.describe(draft.world, draft.view(PLAYER), Change(path, before, wanted))


def undo(draft: Draft, began: Json, lines: Sequence[Line], others: Sequence[Line]) -> list[StatePath]:
    """Takes lines back, and returns the paths that are wholly as the turn `began` again. Raises `Refused`.

    `others` are the turn's lines that stay. A row that came or went by these lines alone goes or comes back whole.
    """
    state, whole = draft.state, list[StatePath]()
    staying = [path for each in map(_change, others) for path in (each.path, *draft.world.tied_to(each))]
    for line in reversed([each for each in lines if path_of(each)]):
        change = _change(line)
        row = next(_came_or_went(change.path, began, state, staying), None)
        if row is None and not any(is_within(change.path, each) for each in whole):
            state = _without(state, line)
        for each in (*filter(None, [row]), *draft.world.tied_to(change)):
            state = _with(state, each, paths.read(began, each))
            whole.append(each)
    become(draft, state)
    return whole


def _came_or_went(path: StatePath, began: Json, state: Json, staying: Iterable[StatePath]) -> Iterator[StatePath]:
    for row in (path[:length] for length in range(1, len(path) + 1)):
        is_absent = [paths.read(side, row) is ABSENT for side in (began, state)]
        if any(is_absent) and not any(is_within(each, row) for each in staying):
            yield row


def _change(line: Line) -> Change:
    return Change(path_of(line), next(iter(line.before), ABSENT), next(iter(line.after), ABSENT))


def _without(state: Json, line: Line) -> Json:
    change, path = _change(line), path_of(line)
    held = paths.read(state, path)
    if line.amount is None:
        return _with(state, path, merged(change.after, change.before, held))
    return put(state, path, add(held, -line.amount)) if is_number(held) else state


def _with(state: Json, path: StatePath, value: Json) -> Json:
    return state if value is ABSENT and paths.read(state, path) is ABSENT else put(state, path, value)
