"""Projects, devices, crops, livestock and research."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Items, Meter, Panel, Progress, Row
from tallytale.worlds.survival.inventions import making
from tallytale.worlds.survival.panels.parts import away, dotted, lines, needs, undoable
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Crop, Herd, Project
from tallytale.worlds.survival.systems import (
    camps,
    crops,
    devices,
    items,
    livestock,
    project_buttons,
    projects,
    research,
)
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr, word


def panels(game: Survival) -> Iterator[Panel]:
    tab = tr("tab.camp")
    yield Progress(
        title=word("項目"),
        tab=tab,
        rows=[_project(game, *each) for each in game.projects.items()],
        actions=[
            undoable(
                project_buttons.Abandon.button(tr("panel.give_up", name=game.content.shown(name)), project=name),
                tr("things.given_up", name=game.content.shown(name)),
            )
            for name in game.projects
        ],
        empty=tr("panel.none"),
    )
    rows = [
        Row(
            label=game.content.shown(name),
            value=tr("receipt.out")
            if not each.condition and camps.is_open_fire(game, name)
            else Text.of(f"{round(each.condition)}%"),
            detail=dotted(
                away(game, each.place),
                each.user,
                work.about if (work := camps.work_of(game, name)) else each.function,
                each.description,
            ),
            actions=[devices.Repair.button(device=name)] if each.condition < 80 and not away(game, each.place) else [],
        )
        for name, each in game.devices.items()
    ]
    yield Items(title=word("捷徑或大型裝置"), tab=tab, rows=rows, empty=tr("panel.none"))
    standing = camps.standing_at(game, game.environment.place)
    sowing = [
        crops.Plant.button(tr("panel.plant", name=each.name), crop=key)
        for key, each in game.content.crops.items()
        if crops.seed_for(game, key) and not key_in(game.crops, key, game.content.crops)
        if each.under in (None, *standing)
    ]
    yield Items(
        title=word("作物"),
        tab=tab,
        rows=[_crop(game, *each) for each in game.crops.items()],
        actions=sowing,
        empty=_where_seed_is(game),
    )
    tether = items.for_role(game, "tether")
    can_tether = tether is None or items.holds_all(game, [tether])
    taming = [
        livestock.Tame.button(tr("panel.tame", name=each.name), animal=key)
        for key, each in game.content.animals.items()
        if can_tether and each.place and camps.is_here(game, each.place)
    ]
    yield Items(
        title=word("畜牧"),
        tab=tab,
        rows=[_herd(game, *each) for each in game.livestock.items()],
        actions=taming,
        empty=_where_animals_are(game, tether),
    )
    rows = [
        Row(
            label=work.name,
            detail=Text.join((work.about, needs(game, making.needs_of(game, work))), "\n"),
            actions=[project_buttons.Begin.button(work=key)],
        )
        for key, work in game.content.works.items()
        if key not in standing and not key_in(game.projects, key, game.content.works)
        if key in game.content.supply.works or key not in game.content.base.works or items.holds_all(game, work.needs)
    ]
    yield Items(title=tr("panel.plans"), tab=tab, rows=rows)
    yield from _research(game)


def _where_seed_is(game: Survival) -> Text:
    grown = [game.content.crops[key] for key in game.content.crops if key in game.content.supply.crops]
    places = [place.name for place in game.content.places.values() if any(crop.seed in place.yields for crop in grown)]
    covers = (
        tr("panel.under", name=each.name, work=game.content.works[each.under].name) for each in grown if each.under
    )
    return lines(tr("panel.no_crops", places=Text.join(places)) if places else tr("panel.none"), *covers)


def _where_animals_are(game: Survival, tether: str | None) -> Text:
    homes = dict.fromkeys(game.content.places[each.place].name for each in game.content.animals.values() if each.place)
    if not homes:
        return tr("panel.none")
    takes = tether and tr("panel.tether", item=game.content.items[tether].name)
    return lines(tr("panel.no_herds", places=Text.join(homes)), takes)


def _project(game: Survival, name: str, project: Project) -> Row:
    used = Text.join(
        Text.join((game.content.shown(key), f"{each.used}/{each.needed}"), " ")
        for key, each in project.materials.items()
    )
    action = project_buttons.Inspect if project.progress == 100 else project_buttons.Build
    ready = not away(game, project.place) and (project.progress == 100 or projects.affordable(game, project, 1))
    lacking = [] if ready or away(game, project.place) else projects.lacking(game, project)
    return Row(
        label=game.content.shown(name),
        value=dotted(word(project.status), f"{project.progress}%"),
        detail=lines(
            dotted(away(game, project.place), used), lacking and tr("panel.short_of", materials=Text.join(lacking))
        ),
        meter=Meter(value=project.progress),
        actions=[action.button(project=name)] if ready else [],
    )


def _crop(game: Survival, name: str, crop: Crop) -> Row:
    value = Text.of(f"+{crop.boost}%") if crop.cycle < 0 else tr("receipt.day", day=crop.ripe_on)
    actions = [crops.Tend.button(crop=name)] if crops.can_tend(game, crop) else []
    if crops.is_ripe(game, crop):
        value, actions = tr("panel.ready"), [crops.Harvest.button(crop=name)]
    return Row(
        label=game.content.crops.shown(name),
        value=value,
        detail=dotted(game.content.shown(crop.place), crop.plants > 1 and Text.of(f"×{crop.plants}")),
        actions=[] if away(game, crop.place) else actions,
    )


def _herd(game: Survival, name: str, herd: Herd) -> Row:
    due = tr("panel.ready") if livestock.is_due(game, herd) else tr("receipt.day", day=herd.next_yield)
    detail = dotted(
        *map(Text.of, herd.names),
        game.content.shown(herd.place),
        game.content.shown(herd.product),
        Text.of(herd.description),
        due,
        Text.join((word("照料"), round(herd.care)), " "),
    )
    return Row(
        label=game.content.animals.shown(name),
        value=Text.of(f"×{herd.count}"),
        detail=detail,
        actions=[] if away(game, herd.place) else [livestock.Keep.button(herd=name)],
    )


def _research(game: Survival) -> Iterator[Panel]:
    def can_use(material: str | None) -> bool:
        return not material or items.stock(game, items.within_reach(game), material) > 0

    studies = research.under_way(game)
    rows = [
        Row(
            label=game.content.topics.shown(name),
            value=Text.of(f"{study.progress}%"),
            detail=dotted(
                game.content.skills.shown(field),
                study.material and tr("panel.uses", material=game.content.shown(study.material)),
            ),
            meter=Meter(value=study.progress),
            actions=[research.Experiment.button(topic=name)] if can_use(study.material) else [],
        )
        for name, (field, study) in studies.items()
    ]
    topics = [
        research.Experiment.button(tr("panel.study", name=each.name), topic=key)
        for key, each in game.content.topics.items()
        if can_use(each.uses) and not key_in(studies, key, game.content.topics)
    ]
    yield Progress(title=word("研究"), tab=tr("tab.camp"), rows=rows, actions=topics, empty=tr("panel.no_research"))
    rows = [
        Row(
            label=game.content.topics.shown(name),
            value=Text.join((game.content.skills.shown(field), f"{each.bonus:+}"), " "),
            detail=Text.of(each.description),
        )
        for field, held in game.knowledge.items()
        for name, each in held.items()
    ]
    yield Items(title=word("知識庫"), tab=tr("tab.camp"), rows=rows, empty=tr("panel.none"))
