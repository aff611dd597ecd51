"""Patches to projects, studies, crops, herds and the shop."""

from tallytale import ABSENT, Editor, Refused, Turn
from tallytale.worlds.survival.books import layout
from tallytale.worlds.survival.books.operation import ADDING, Operation
from tallytale.worlds.survival.books.shapes import merge, read_as
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Slot, Survival
from tallytale.worlds.survival.state.things import Crop, Material, Project, Study
from tallytale.worlds.survival.systems import building, checks, crops, items, projects, research, shop
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr, word

# How many of a path's keys lead to the thing itself, by its root.
_DEPTHS = {"項目": 2, "研究": 4, "作物": 2, "畜牧": 2, "群體動態": 1, "商店": 2}


def write(game: Survival, turn: Turn, told: Operation) -> bool:
    """Apply an operation that concerns one of these. False if it is left to other rules."""
    if _is_settled(game, turn, told):
        turn.note(tr("notes.told_twice", name=told.path[_DEPTHS[told.path[0]] - 1]))
        return True
    if _has_unknown_key(game, turn, told):
        turn.note(tr("notes.ignored", text=told.path[-1][:40], name=word(told.path[-2])))
        return True
    match told.path:
        case ("項目", name, *_):
            scratch = SurvivalScratch.of(turn)
            before = len(scratch.put_in)
            done = _on_project(game, turn, name, told)
            scratch.patched_in += scratch.put_in[before:]
            return done
        case ("捷徑或大型裝置", name) if told.op in ADDING and _failed_its_check(game, turn, name):
            turn.note(tr("notes.engine_rolls", name=name))
        case ("研究", field, "進行中", name) if told.is_whole:
            _write_study(game, turn, field, name, read_as(Study, told.value))
        case ("作物", name) if told.is_whole and name in game.crops:
            before, crop = game.crops[name].ripe_on, merge(game.crops, name, told.value)
            if crop.ripe_on != before and crop.cycle >= 0:
                crop.ripe_on = max(crop.ripe_on, game.system.day + 1)
        case ("作物", name) if told.is_whole:
            crops.plant(game, turn, name, read_as(Crop, told.value))
        case ("作物", name) if told.op == "remove" and name in game.crops and _was_harvested(turn, name):
            turn.note(tr("notes.regrows", name=game.content.crops.shown(name)))
        case ("畜牧", name) if told.is_whole and name in game.livestock:
            merge(game.livestock, name, told.value)
        case ("商店", slot) if slot in shop.SLOTS and told.is_whole:
            _write_offer(game, turn, slot, told.value)
        case ("商店", slot, "名稱" | "描述" | "價格" as key) if slot in shop.SLOTS and told.op != "remove":
            _write_offer(game, turn, slot, {key: told.value})
        case _:
            return False
    return True


def _is_settled(game: Survival, turn: Turn, told: Operation) -> bool:
    """Whether it writes to a thing that this turn has finished, checked or pulled up."""
    root, scratch = told.path[0], SurvivalScratch.of(turn)
    if root == "項目":
        return bool(key_in(dict((*scratch.finished, *scratch.verdicts)), told.path[1], game.content.works))
    if root not in ("研究", "作物") or len(thing := told.path[: _DEPTHS[root]]) < _DEPTHS[root]:
        return False
    if told.op in ADDING and told.path == thing:
        return False
    if root == "研究":
        before, now = research.under_way(turn.began), research.under_way(game)
        return bool(key_in(before, thing[-1])) and not key_in(now, thing[-1])
    return bool(key_in(turn.began.crops, thing[-1])) and not key_in(game.crops, thing[-1])


def _has_unknown_key(game: Survival, turn: Turn, told: Operation) -> bool:
    """Whether its last key is no field of a thing that is there."""
    if told.path[0] not in _DEPTHS or layout.follow(told.path)[1] is not None:
        return False
    parent = told.path[:-1]
    is_thing = len(parent) >= _DEPTHS[parent[0]] and layout.is_part(layout.follow(parent)[1])
    return is_thing and Editor(game, turn).get(parent) is not ABSENT


def _was_harvested(turn: Turn, name: str) -> bool:
    return any(deed[:2] == ("harvest", name) for deed in SurvivalScratch.of(turn).deeds)


def _failed_its_check(game: Survival, turn: Turn, product: str) -> bool:
    failed = [key for key, passed in SurvivalScratch.of(turn).verdicts if not passed and key in game.projects]
    return bool(key_in(dict.fromkeys((*failed, *(game.projects[key].product for key in failed))), product))


def _on_project(game: Survival, turn: Turn, name: str, told: Operation) -> bool:
    if len(told.path) == 2 and told.is_whole:
        _write_project(game, turn, name, told)
        return True
    if name not in game.projects or told.op == "remove":
        return False
    project = game.projects[name]
    match told.path[2:]:
        case ("進度",):
            wanted = told.target(project.progress)
            if dict(SurvivalScratch.of(turn).aims).get(name) != wanted:
                building.reach(game, turn, name, wanted)
        case ("狀態",):
            if not key_in({project.status: None}, str(told.value)):
                turn.note(tr("notes.ignored", text=str(told.value)[:40], name=name))
        case ("材料", material, "所需" | "已投入" as key):
            material = key_in(project.materials, material, game.content.items) or material
            now = project.materials.get(material, Material())
            if key == "所需":
                projects.require(game, turn, name, {material: _material(told.target(now.needed)).needed})
            else:
                counted = _patched_in(game, turn, material, name)
                _put_in(game, turn, name, material, told.target(now.used - counted))
        case ("材料",) | ("材料", _) if told.op in ADDING:
            listed = {told.path[3]: told.value} if told.path[3:] else told.value
            _write_materials(game, turn, name, read_as(Project, {"材料": listed}).materials)
        case ("材料", *_):
            raise Refused(tr("refused.materials_are_ours"))
        case _:
            return False
    return True


def _material(needed: int) -> Material:
    return read_as(Material, {"所需": needed})


def _write_project(game: Survival, turn: Turn, name: str, told: Operation) -> None:
    """Start a project, or fill in one that is there. It advances as far as its materials allow, and never back."""
    written = read_as(Project, {key: value for key, value in told.value.items() if key != "狀態"})
    key = projects.plan(game, turn, name, written)
    project = game.projects[key]
    step = projects.affordable(game, project, max(written.progress - project.progress, 0))
    projects.advance(game, turn, key, step)
    if project.progress < written.progress:
        SurvivalScratch.of(turn).aims += ((key, written.progress),)
    else:
        _write_materials(game, turn, key, written.materials)


def _write_materials(game: Survival, turn: Turn, key: str, listed: dict[str, Material]) -> None:
    """Set what a project needs. Its progress decides how much of that has gone in."""
    needs = {name: each.needed for name, each in listed.items() if "needed" in each.model_fields_set}
    projects.require(game, turn, key, needs)
    materials = game.projects[key].materials
    for name, each in listed.items():
        used = materials.get(key_in(materials, name, game.content.items) or "", Material()).used
        if each.used and each.used != used:
            turn.note(tr("notes.share_stands", name=key, material=game.content.shown(name), count=used))


def _put_in(game: Survival, turn: Turn, key: str, name: str, total: int) -> None:
    """Bring what has gone into a project up to a total, out of stock."""
    materials = game.projects[key].materials
    held = materials.get(key_in(materials, name, game.content.items) or "")
    if held is None or total > held.used:
        wanted = total if held is None else min(total, held.needed) - held.used
        projects.supply(game, turn, key, name, max(wanted, 0))
    elif total < held.used - building.taken(game, turn, key, name):
        raise Refused(tr("refused.materials_are_ours"))
    elif total < held.used:
        turn.note(tr("notes.share_stands", name=key, material=game.content.shown(name), count=held.used))


def _patched_in(game: Survival, turn: Turn, name: str, project: str | None = None) -> int:
    """How much of a material this turn's patch has put into a project, or into all and not yet reported as gone."""
    return sum(
        count
        for key, material, count in SurvivalScratch.of(turn).patched_in
        if project in (None, key) and key_in({material: None}, name, game.content.items)
    )


def less_what_projects_took(game: Survival, turn: Turn, told: Operation) -> Operation | None:
    """A loss of stock without the part that projects have taken in this turn, or None if that is all of it."""
    if told.item is None or told.path[len(told.item) :] not in ((), ("數量",)) or told.op in ("insert", "add"):
        return told
    name, scratch = told.item[-1], SurvivalScratch.of(turn)
    if not any(key_in({material: None}, name, game.content.items) for _, material, _ in scratch.put_in):
        return told
    if told.op != "delta":
        is_emptied = told.op == "remove" or told.value == 0
        return None if is_emptied and Editor(game, turn).get(told.item) is ABSENT else told
    if type(told.value) is not int or (taken := min(-told.value, _patched_in(game, turn, name))) <= 0:
        return told
    scratch.patched_in += (("", items.written(game, name, turn), -taken),)
    return Operation("delta", told.path, told.value + taken) if told.value + taken else None


def _write_study(game: Survival, turn: Turn, field: str, name: str, written: Study) -> None:
    """Start a study, or fill in one that a signal began, which then moves from the general field to its own."""
    key = research.begin(game, turn, name, field)
    home, study = research.under_way(game)[key]
    study.progress = max(study.progress, written.progress)
    study.description, study.material = written.description or study.description, written.material or study.material
    if checks.is_general(home) and home != field:
        del game.research[home].under_way[key]
        research.discipline(game, field).under_way[key] = study


def _write_offer(game: Survival, turn: Turn, slot: Slot, written: dict[str, object]) -> None:
    """Give what a slot sells the story's name and description. Its price, and when it refills, stay the engine's."""
    if (offer := game.shop.get(slot)) is None:
        turn.note(tr("notes.shop_at_midnight"))
        return
    name, about = written.get("名稱", offer.name), written.get("描述", offer.description)
    if not isinstance(name, str) or not isinstance(about, str):
        raise Refused(tr("refused.shape", where=slot))
    if name != offer.name and slot != shop.BOX:
        shop.rename(game, slot, name, about)
        sheet = game.content.items.called(name)
        if slot in shop.GOODS_SLOTS and (sheet is None or sheet.kind == shop.IN_A_SETTING[slot]):
            offer.item = sheet.id if sheet else ""
    offer.description = about
    if written.get("價格", offer.price) != offer.price:
        turn.note(tr("notes.shop_price", price=offer.price))
