"""Projects: materials go in with the progress, and a final check decides."""

from collections.abc import Iterable, Mapping

from tallytale import (
    Lacking,
    Overdraft,
    Refused,
    Text,
    Turn,
)
from tallytale.worlds.survival.content.sheets import Work
from tallytale.worlds.survival.inventions import making
from tallytale.worlds.survival.scratch import Drawn, SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import (
    Device,
    Holder,
    Material,
    Project,
)
from tallytale.worlds.survival.systems import camps, checks, guesses, items, materials
from tallytale.worlds.survival.systems.base import (
    key_in,
    keyed,
    tally,
)
from tallytale.worlds.survival.words import tr

UNDER_WAY, TO_CHECK, TO_REPAIR = "進行中", "待檢查", "待修復"

_SET_BACK_TO = 90


def start(game: Survival, turn: Turn, name: str, place: str = "") -> Project:
    """A project, begun if need be. Only one that has the name of a work of the setting gets its materials."""
    if key := key_in(game.projects, name, game.content.works):
        return game.projects[key]
    project = game.projects[name] = Project(place=place or game.environment.place, product=name)
    if work := game.content.base.works.called(name):
        follow(game, turn, project, work)
    return project


def follow(game: Survival, turn: Turn, project: Project, work: Work) -> None:
    """Give a project the difficulty and the materials of a work."""
    project.category, project.difficulty = game.content.skills["building"].name.to(turn.lang), work.difficulty
    needs = making.needs_of(game, work)
    project.materials = {items.written(game, each, turn): Material(needed=count) for each, count in needs.items()}


def plan(game: Survival, turn: Turn, name: str, told: Project) -> str:
    """Begin a project as it was told, or fill in one that is there, and return its key. Its progress is left alone."""
    project = start(game, turn, name)
    key = key_in(game.projects, name, game.content.works) or name
    for field in told.model_fields_set & {"place", "category", "product", "difficulty", "description"}:
        setattr(project, field, getattr(told, field) or getattr(project, field))
    needs = {material: each.needed for material, each in told.materials.items() if each.needed}
    if needs and not any(each.used for each in project.materials.values()):
        project.materials = {}
    require(game, turn, key, needs)
    return key


def holders_for(game: Survival, project: Project) -> list[Holder]:
    """What is within the player's reach, and the stores and bags at the project's place.

    A companion who was left to build it has only the latter.
    """
    place = project.place or next((site.place for site in game.sites.values()), game.environment.place)
    bags = (each.bag for each in game.party if camps.is_here(game, place, each))
    jobs = (each.job for each in game.companions.values() if each.job)
    is_left_to_another = not camps.is_here(game, place) and any(game.projects.get(job.thing) is project for job in jobs)
    every = (
        *(() if is_left_to_another else items.within_reach(game)),
        *items.stores(game, camps.camp_at(game, place)),
        *bags,
    )
    return list({id(holder): holder for holder in every}.values())


def _share(percent: int, material: Material) -> int:
    return -(-percent * material.needed // 100)


def cost(project: Project, percent: int) -> dict[str, int]:
    """The materials that an advance of p% uses: ceil(p/100 × total) of each, and never more than remains."""
    return {
        name: max(min(_share(percent, each), each.needed - each.used), 0) for name, each in project.materials.items()
    }


def lacking(game: Survival, project: Project) -> list[Text]:
    """The materials that a project lacks for its next step."""
    holders = holders_for(game, project)
    return [
        game.content.shown(name)
        for name, count in cost(project, 1).items()
        if count > materials.stock(game, holders, name)
    ]


def affordable(game: Survival, project: Project, wanted: int) -> int:
    held = {name: materials.stock(game, holders_for(game, project), name) for name in project.materials}
    steps = range(min(wanted, 100 - project.progress), -1, -1)
    return next(step for step in steps if all(count <= held[name] for name, count in cost(project, step).items()))


def advance(game: Survival, turn: Turn, key: str, wanted: int) -> int:
    """Advance a project as far as stock allows, and return how far it went. Raises `Overdraft` if that is nowhere."""
    project = game.projects[key]
    if wanted < 0:
        raise Refused(tr("refused.backwards", name=game.content.shown(key), progress=project.progress))
    step = affordable(game, project, wanted)
    if not step and min(wanted, 100 - project.progress):
        wanting = Text.join(lacking(game, project))
        raise Overdraft(tr("refused.no_materials", name=game.content.shown(key), materials=wanting))
    for name, count in cost(project, step).items():
        SurvivalScratch.of(turn).drawn += _put_in(game, turn, key, name, count)
    project.progress += step
    settle(game)
    return step


def _put_in(game: Survival, turn: Turn, key: str, material: str, count: int) -> tuple[Drawn, ...]:
    holders, left, shares = holders_for(game, game.projects[key]), count, {}
    for name, held in materials.held(game, holders, material).items():
        shares[name] = min(left, held)
        left -= shares[name]
    shares[material] += left
    drawn: list[Drawn] = []
    for name, share in shares.items():
        before = [items.stock(game, [each], name) for each in holders]
        taken = items.use(game, turn, holders, name, share)
        SurvivalScratch.of(turn).put_in += ((key, name, share),)
        for holder, had in zip(holders, before, strict=True):
            if some := had - items.stock(game, [holder], name):
                drawn.append(Drawn(key, material, name, items.some_of(taken, some), *_owner(game, holder)))
    game.projects[key].materials[material].used += count
    return tuple(drawn)


def _owner(game: Survival, holder: Holder) -> tuple[str, str | None]:
    """The member whose bag a holder is, and the camp whose shelf it is."""
    who = next((name for name, each in game.members.items() if each.bag is holder), "")
    return who, next((camp for camp in game.camps if any(each is holder for each in items.stores(game, camp))), None)


def give_back(game: Survival, turn: Turn, key: str) -> None:
    """Return what a project has taken in this turn only because its list called for it."""
    scratch = SurvivalScratch.of(turn)
    for each in (each for each in scratch.drawn if each.project == key):
        name, count = items.written(game, each.name, turn), each.item.count
        home = game.members.get(each.who, game).bag
        holder = items.shelf(game, each.camp, name, each.item, turn) if each.camp else home
        items.give(game, holder, name, each.item.model_copy())
        scratch.put_in += ((key, each.name, -count),)
        if key in game.projects:
            game.projects[key].materials[each.material].used -= count
        else:
            scratch.costs += ((key, each.material, -count),)
    scratch.drawn = tuple(each for each in scratch.drawn if each.project != key)


def supply(game: Survival, turn: Turn, key: str, name: str, count: int) -> None:
    """Put in a material apart from any advance. The project then needs at least what it has had."""
    listed = game.projects[key].materials
    material = key_in(listed, name, game.content.items) or items.written(game, name, turn)
    if count:
        each = listed.setdefault(material, Material())
        _put_in(game, turn, key, material, count)
        each.needed = max(each.needed, each.used)


def require(game: Survival, turn: Turn, name: str, needs: Mapping[str, int]) -> None:
    """Set a project's materials. One named late is charged for the work so far, or progress falls back."""
    project = game.projects[key := keyed(game.projects, name, "project", game.content.works)]
    holders, named, before = holders_for(game, project), {}, project.progress
    for told, count in needs.items():
        material = key_in(project.materials, told, game.content.items) or items.written(game, told, turn)
        each = project.materials.setdefault(material, Material())
        if count > each.needed:
            named[material] = each
            project.progress = min(
                project.progress, 100 * (each.used + materials.stock(game, holders, material)) // count
            )
        each.needed = max(count, each.used)
    for material, each in named.items():
        _put_in(game, turn, key, material, max(_share(project.progress, each) - each.used, 0))
    if project.progress < before:
        turn.note(tr("notes.set_back", name=game.content.shown(key), progress=project.progress))
    settle(game)


def skill_for(game: Survival, project: Project) -> str:
    return known.id if (known := game.content.skills.called(project.category)) else "building"


def final_check(game: Survival, turn: Turn, key: str, helpers: Iterable[Member] = ()) -> checks.Outcome:
    """Roll the final check of a project that is at 100%."""
    project = game.projects[key]
    if project.progress < 100:
        raise Lacking(tr("refused.not_ready", name=game.content.shown(key), progress=project.progress))
    outcome = checks.check(game, turn, game, "agility", skill_for(game, project), project.difficulty, helpers)
    SurvivalScratch.of(turn).verdicts += ((key, checks.passed(outcome)),)
    conclude(game, turn, key)
    return outcome


def conclude(game: Survival, turn: Turn, key: str, builder: Member | None = None) -> None:
    """Yield a project's product, or set it back for repair if it has just failed its check."""
    project, scratch = game.projects[key], SurvivalScratch.of(turn)
    if not dict(scratch.verdicts).get(key, True):
        project.progress, project.status = _SET_BACK_TO, "待修復"
        return
    del game.projects[key]
    product, skill, device = project.product or key, skill_for(game, project), ""
    work, sheet = camps.work_of(game, product), game.content.items.called(product)
    used = {name: each.used for name, each in project.materials.items() if each.used}
    scratch.costs += tuple((key, *each) for each in used.items())
    is_gear = sheet and sheet.kind != "material" and not game.content.works.called(product)
    # A net that is built out of a net has been set up.
    is_set_up = key_in(used, product, game.content.items) or (builder and guesses.is_trap(camps.plain_work(product)))
    if not is_set_up and (game.content.base.items.called(product) or is_gear or (skill == "crafting" and not work)):
        items.receive(game, turn, product, 1)
    else:
        device = erect(game, turn, product, project.place or game.environment.place)
        game.devices[device].description = project.description or game.devices[device].description
    scratch.finished += ((key, device),)
    if builder is None or builder is game:
        checks.record_work(game, turn, skill, product, is_complex=project.difficulty > 50)
    tally(turn, "build", work.id if work else product)


def erect(game: Survival, turn: Turn, name: str, place: str) -> str:
    """Put up a device, or renew the one of that name at that place, and return its key."""
    work, key = camps.work_of(game, name), key_in(game.devices, name, game.content.works) or name
    if key in game.devices and not camps.is_same(game, game.devices[key].place or place, place):
        key = f"{name} ({place})"
    device = game.devices.setdefault(key, Device(place=place))
    device.condition = 100
    if work:
        device.function, device.comfort = device.function or work.about.to(turn.lang), device.comfort or work.comfort
    return key


def settle(game: Survival) -> None:
    for project in game.projects.values():
        if project.progress == 100:
            project.status = "待檢查"
        elif project.status == TO_CHECK:
            project.status = "進行中"
