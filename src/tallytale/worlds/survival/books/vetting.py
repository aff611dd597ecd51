"""A bookkeeper's answer, seen whole: patch operations that conflict are refused, and two halves of one are joined."""

from collections import Counter
from dataclasses import replace

from tallytale import Act, Json, Proposal, Refused, Turn, pointer
from tallytale.worlds.survival.books import operation
from tallytale.worlds.survival.books.amend import Amend
from tallytale.worlds.survival.books.operation import ADDING, Operation
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Crop
from tallytale.worlds.survival.systems import camps, carrying, crops, guesses, items, persons
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr

Verdict = Proposal | Refused | None


def vet(game: Survival, turn: Turn, proposals: list[Proposal]) -> list[Verdict]:
    """A verdict on each proposal."""
    proposals = [_without_owners(turn, each) for each in proposals]
    SurvivalScratch.of(turn).coming = tuple(
        str(each.data.get("item"))[:80]
        for each in proposals
        if each.action in ("gain", "crafted") and isinstance(each.data, dict)
    )
    SurvivalScratch.of(turn).to_be_made = tuple(
        str(each.data.get("item"))[:80]
        for each in proposals
        if each.action == "crafted"
        and isinstance(each.data, dict)
        and _is_an_outsider(game, turn, each.data.get("who"))
    )
    SurvivalScratch.of(turn).pulled_down = tuple(
        str(each.data.get("thing"))[:80]
        for each in proposals
        if each.action == "did" and isinstance(each.data, dict) and each.data.get("what") == "removed"
    )
    proposals = [_as_a_scene(game, turn, each) for each in proposals]
    proposals = _numbered(game, turn, proposals)
    read = _projects_first(game, [(each, _operation(game, turn, each)) for each in _camp_first(proposals)])
    verdicts = _meals_added([proposal for proposal, _ in read])
    operations = {place: found for place, (_, found) in enumerate(read) if found}
    for place, later in operations.items():
        for earlier in (each for each in operations if each < place and isinstance(verdicts[each], Proposal)):
            _reconcile(game, verdicts, (earlier, operations[earlier]), (place, later))
    return verdicts


def _is_an_outsider(game: Survival, turn: Turn, name: Json) -> bool:
    return isinstance(name, str) and isinstance(persons.whom(name, game, turn), persons.Outsider)


def _as_a_scene(game: Survival, turn: Turn, proposal: Proposal) -> Proposal:
    """The proposal, or the playing of a scene if it hands over the gift that the scene gives."""
    if proposal.action != "transfer" or not isinstance(proposal.data, dict):
        return proposal
    name = key_in(turn.began.companions, str(proposal.data.get("from"))[:80])
    gifts = dict.fromkeys(turn.began.companions[name].gifts.values()) if name else {}
    if key_in(gifts, str(proposal.data.get("item"))[:80], game.content.items):
        return replace(proposal, action="played", data={"names": [name]})
    return proposal


def _numbered(game: Survival, turn: Turn, proposals: list[Proposal]) -> list[Proposal]:
    """The proposals, with a number after the name of each further small structure of one name, such as "Snare 2".

    One that is written twice word for word is a slip if the story has only one.
    """
    seen, numbered = Counter[tuple[str, str]](), list(proposals)
    for place, each in enumerate(proposals):
        if each.action != "built" or not isinstance(each.data, dict) or each.data.get("percent", 100) != 100:
            continue
        if isinstance(name := each.data.get("name"), str) and _may_be_several(game, name):
            is_copy = any(other.data == each.data for other in proposals[:place])
            if is_copy and guesses.is_told_as_one(name, persons.story_of(turn)):
                continue
            seen[key := (name.casefold(), str(each.data.get("at")))] += 1
            if seen[key] > 1:
                numbered[place] = replace(each, data=each.data | {"name": f"{name} {seen[key]}"})
    return numbered


def _without_owners(turn: Turn, proposal: Proposal) -> Proposal:
    """The proposal with plain names in its `uses`. Whose each `thing@owner` is goes in the turn's notes."""
    if not isinstance(proposal.data, dict) or not isinstance(uses := proposal.data.get("uses"), dict):
        return proposal
    if not any("@" in key for key in uses) or any(Act.number(each) is None for each in uses.values()):
        return proposal
    plain: dict[str, float] = {}
    for key, given in uses.items():
        name, _, owner = (each.strip() for each in key.partition("@"))
        plain[name] = plain.get(name, 0) + (amount := Act.number(given) or 0)
        SurvivalScratch.of(turn).supplied += ((name, amount, owner),) if owner and amount > 0 else ()
    return replace(proposal, data=proposal.data | {"uses": plain})


def _meals_added(proposals: list[Proposal]) -> list[Verdict]:
    """The proposals, in which a meal that is written again is another meal, and counted with the first."""
    added: list[Verdict] = list(proposals)
    meals = [(place, each) for place, each in enumerate(proposals) if each.action == "ate"]
    for place, each in meals:
        first, *again = (at for at, other in meals if other.data == each.data)
        if again and isinstance(each.data, dict) and (count := Act.number(each.data.get("count"), 1)):
            total = replace(each, data=each.data | {"count": count * (1 + len(again))})
            added[place] = total if place == first else None
    return added


def _may_be_several(game: Survival, name: str) -> bool:
    """Whether a structure is a small one: no fire, shelter, large work or project under way, and no item."""
    if game.content.base.items.called(name) or key_in(game.projects, name, game.content.works):
        return False
    work = camps.kind_of(game, name)
    return work is None or not (work.fire or work.comfort or work.hours >= game.content.tuning.camp.large_work_hours)


def _camp_first(proposals: list[Proposal]) -> list[Proposal]:
    """Put the founding of a camp before what is gained, made or stored, which may then go to its stores."""
    stocking = ("gain", "transfer", "built", "crafted", "did")
    places = [place for place, each in enumerate(proposals) if each.action in stocking]

    def founds(each: Proposal) -> bool:
        return isinstance(each.data, dict) and each.data.get("what") == "camped"

    moved = dict(zip(places, sorted((proposals[at] for at in places), key=lambda each: not founds(each)), strict=True))
    return [moved.get(place, each) for place, each in enumerate(proposals)]


def _projects_first(
    game: Survival, read: list[tuple[Proposal, Operation | None]]
) -> list[tuple[Proposal, Operation | None]]:
    """Put a project's progress before what it says went in, and that before the loss of stock, which both include."""
    written = [each for _, each in read if each and each.path[0] == "項目" and each.path[1:]]
    materials = dict.fromkeys(name for each in written for name in _materials(game, each))

    def rank(told: Operation | None) -> int:
        if told is None or not materials:
            return 0
        if told.path[0] == "項目":
            return int(told.path[2:3] == ("材料",) and "已投入" in (*told.path, *_keys(told.value)))
        return 2 * bool(told.item and _is_loss(game, told) and key_in(materials, told.item[-1], game.content.items))

    return sorted(read, key=lambda each: rank(each[1]))


def _keys(value: Json) -> list[str]:
    return [each for key, inner in value.items() for each in (key, *_keys(inner))] if isinstance(value, dict) else []


def _materials(game: Survival, told: Operation) -> list[str]:
    """The names that may be those of materials, in a write to a project and in the project itself."""
    work, project = game.content.works.called(told.path[1]), game.projects.get(told.path[1])
    return [*told.path[3:4], *_keys(told.value), *(project.materials if project else work.needs if work else ())]


def _is_loss(game: Survival, told: Operation) -> bool:
    """Whether an operation on an item takes away some of its stack."""
    if told.item is None or told.path[len(told.item) :] not in ((), ("數量",)):
        return False
    if told.op == "delta":
        return (Act.number(told.value) or 0) < 0
    count = Act.number(told.value.get("數量") if isinstance(told.value, dict) else told.value)
    held = items.stock(game, items.everywhere(game), told.item[-1])
    return told.op == "remove" or (told.op == "replace" and count is not None and count < held)


def _operation(game: Survival, turn: Turn, proposal: Proposal) -> Operation | None:
    """A proposal as a patch operation, or None if it is another command or too garbled to place."""
    if proposal.action != Amend.action or not isinstance(proposal.data, dict):
        return None
    fields = {Amend.field_for(key): value for key, value in proposal.data.items()}
    if not isinstance(op := fields.get("op"), str) or not isinstance(spelling := fields.get("path"), str):
        return None
    try:
        told = operation.read(game, replace(turn, repairs=[]), op.lower(), spelling, fields.get("value"))
    except Refused:
        return None
    return told if told.path and told.op not in ("test", "move", "copy") else None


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
    for (place, one_half), (_, other_half) in ((first, second), (second, first)):
        if other_half.slot and _is_part_of_wearing(game, one_half, other_half):
            verdicts[place] = None
        elif (crop := _picked(game, one_half, other_half)) and isinstance(proposal := verdicts[place], Proposal):
            path, day = pointer((*one_half.path, "成熟日")), crops.next_ripe_on(game, crop)
            verdicts[place] = replace(proposal, data={"op": "replace", "path": path, "value": day})


def _is_part_of_wearing(game: Survival, told: Operation, worn: Operation) -> bool:
    """Whether filling a gear slot does this too: it takes the thing from stock, and puts away what was there."""
    if (person := worn.person(game)) is None or told.item is None or told.item[-2] == "裝備":
        return False
    name, known = told.item[-1], game.content.items
    if key_in({name: None}, worn.path[-1], known):
        is_near = items.stock(game, items.within_reach(game, person), name) and worn.path[-1] not in person.gear
        return bool(is_near) and _is_loss(game, told)
    displaced = dict.fromkeys(carrying.in_slot(person, worn.slot))
    return told.op in ("insert", "add") and bool(key_in(displaced, name, known))


def _picked(game: Survival, gone: Operation, gained: Operation) -> Crop | None:
    """The ripe crop that a patch removes while it stores its produce, if it is one that regrows."""
    crop = game.crops.get(gone.path[-1]) if gone.op == "remove" and gone.path[:-1] == ("作物",) else None
    if crop is None or crop.after != "RESET" or not crops.is_ripe(game, crop) or gained.item is None:
        return None
    is_produce = key_in({gone.path[-1]: 0}, gained.item[-1], game.content.items)
    return crop if is_produce and not _is_loss(game, gained) else None
