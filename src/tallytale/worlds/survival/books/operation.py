"""A patch operation in the state's own terms, whichever of its names and forms it was written in."""

from dataclasses import dataclass, replace

from tallytale import Json, Refused, StatePath, Turn, pointer
from tallytale.worlds.survival.books import layout, paths
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.systems import carrying, companions, items
from tallytale.worlds.survival.systems.base import key_in, number_in
from tallytale.worlds.survival.words import means, tr

ADDING = ("insert", "add", "replace")

# Texts that a `remove`, or the word "none", leaves empty.
_CLEARED = ("描述", "產物", "類別", "領袖", "分歧", "近期衝突", "人設指導")


@dataclass(frozen=True)
class Operation:
    op: str
    path: StatePath
    value: Json
    unknown: tuple[str, ...] = ()
    """The keys that were left out of the value."""
    slot: str = ""
    """The gear slot that the item at the path was written to."""

    @property
    def item(self) -> StatePath | None:
        return None if (depth := paths.holder_at(self.path)) is None else self.path[: depth + 1]

    @property
    def own(self) -> StatePath:
        """The path from the member whom it concerns."""
        return self.path[2:] if self.path[:1] == ("同伴",) else self.path

    @property
    def is_whole(self) -> bool:
        return self.op in ADDING and isinstance(self.value, dict)

    @property
    def says_nothing(self) -> bool:
        """Whether it is a removal, or writes "none"."""
        return self.op == "remove" or (self.op in ADDING and _is_nothing(self.value))

    def person(self, game: Survival) -> Member | None:
        """The member whom it concerns, or None for a companion who is not there."""
        return game.companions.get(self.path[1]) if self.path[:1] == ("同伴",) and self.path[1:] else game

    def target(self, now: float) -> int:
        """The whole number that a `delta` or a `replace` asks for."""
        number = number_in(self.value) if isinstance(self.value, str) else self.value
        if self.op == "remove" or not isinstance(number, int | float) or type(number) is bool or not abs(number) < 1e9:
            raise Refused(tr("refused.not_a_number", name=pointer(self.path), text=str(self.value)[:40]))
        return int(number + now * (self.op == "delta"))

    def text(self) -> str:
        if self.op not in ADDING or not isinstance(self.value, str) or not 0 < len(self.value.strip()) <= 2000:
            raise Refused(tr("refused.shape", where=pointer(self.path)))
        return self.value.strip()


def _is_nothing(value: Json) -> bool:
    return value in (None, "", {}, []) or (isinstance(value, str | bool) and means(str(value), "nothing"))


def read(game: Survival, turn: Turn, op: str, spelling: str, value: Json) -> Operation:
    """The operation that was meant. Raises `Refused`."""
    told = Operation(op, paths.locate(game, turn, spelling), value)
    if op not in (*ADDING, "delta", "remove") or not told.path:
        return told
    told = _in_our_form(game, turn, told)
    if told.op == "remove":
        return told
    unknown: list[str] = []
    name = (told.item or told.path)[-1]
    value = layout.respell(layout.follow(told.path)[1], name, told.value, unknown)
    return replace(told, value=value, unknown=tuple(unknown))


def _in_our_form(game: Survival, turn: Turn, told: Operation) -> Operation:
    if told.own[:1] == ("裝備",) and told.own[1:] and (person := told.person(game)):
        told = _by_slot(game, turn, person, told) or _through_slot(person, told)
    path, value = told.path, told.value
    match told.own:
        case ("技能", _) if told.op == "delta":
            return replace(told, path=(*path, "當前經驗"))
        case ("裝備" | "攜帶物品", _, key) if means(key, "加值") and told.op == "remove":
            return Operation("replace", path, 0)
        case ("群體動態", "士氣") if told.op in ADDING and isinstance(value, str) and number_in(value) is None:
            return replace(told, value=companions.morale_in(value) or value)
        case (*_, key) if key in _CLEARED and layout.follow(path)[1] is str and told.says_nothing:
            return Operation("replace", path, "")
    return told


def _by_slot(game: Survival, turn: Turn, person: Member, told: Operation) -> Operation | None:
    """A write of a thing's name to a gear slot, as one of that thing."""
    _, slot, *rest = told.own
    gear = told.path[: -1 - len(rest)]
    is_slot = slot not in person.gear and (means(slot, "slots") or bool(carrying.in_slot(person, slot)))
    if told.op not in ADDING or (rest and not (is_slot and means(rest[0], "名稱"))):
        return None
    if not (is_slot or told.is_whole):
        return None
    fields = told.value if told.is_whole else {"名稱": told.value}
    name = next((each for key, each in fields.items() if means(key, "名稱")), None if fields else "")
    if is_slot and name is not None and _is_nothing(name):
        return Operation("remove", (*gear, *(carrying.in_slot(person, slot)[:1] or [slot])), None)
    if not isinstance(name, str) or not name.strip() or slot in person.gear:
        return None
    if key_in({slot: None}, name := name.strip(), game.content.items):
        return None
    key = key_in(person.gear, name, game.content.items) or items.written(game, name, turn)
    others = {each: value for each, value in fields.items() if not means(each, "名稱")}
    return Operation(told.op, (*gear, key), others, slot=slot[:40])


def _through_slot(person: Member, told: Operation) -> Operation:
    """A path through a gear slot, as one through what is in it."""
    _, slot, *rest = told.own
    if slot in person.gear or not (keys := carrying.in_slot(person, slot)):
        return told
    path = (*told.path[: -1 - len(rest)], keys[0], *rest)
    return replace(told, path=path, slot=slot if told.is_whole and not rest else "")
