"""Companions, the party, pets, wild animals and family."""

from collections.abc import Iterator, Mapping

from tallytale import Text
from tallytale.panels import Action, Facts, Items, Panel, Row
from tallytale.worlds.survival.lines import cast
from tallytale.worlds.survival.panels.parts import away, dotted, folded
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Child
from tallytale.worlds.survival.state.things import Stray
from tallytale.worlds.survival.systems import (
    camps,
    children,
    companions,
    encounters,
    family,
    items,
    jobs,
    pantry,
    pets,
    scenes,
)
from tallytale.worlds.survival.words import tr, word


def panels(game: Survival) -> Iterator[Panel]:
    tab = tr("tab.people")
    yield Items(
        title=word("同伴"),
        tab=tab,
        rows=[_companion(game, name) for name in game.companions],
        empty=tr("panel.no_companions"),
    )
    if game.companions:
        party = game.dynamics
        told = (
            ("領袖", party.leader or game.name),
            ("士氣", round(party.morale)),
            ("分歧", party.disagreement),
            ("近期衝突", party.conflict),
        )
        yield Facts(
            title=word("群體動態"),
            tab=tab,
            rows=[Row(label=word(key), value=Text.of(value)) for key, value in told if value != ""],
        )
    rows = [
        Row(
            label=Text.of(name),
            avatar="🐾",
            value=Text.of(pet.kind),
            detail=dotted(
                (sheet := game.trackers.people.get(name)) and sheet.place and game.content.shown(sheet.place),
                _stats({"飽腹感": pet.fullness, "水分": pet.water}),
            ),
            actions=[pets.FeedPet.button(name=name)] if pantry.larder(game, items.within_reach(game)) else [],
        )
        for name, pet in game.pets.items()
    ]
    yield Items(title=word("寵物"), tab=tab, rows=rows, empty=tr("panel.none"))
    if game.strays:
        yield Items(title=word("野生動物"), tab=tab, rows=[_stray(game, *each) for each in game.strays.items()])
    rows = [
        Row(
            label=tr("panel.expecting", name=name or game.name),
            value=tr("receipt.day", day=game.system.day - each.since),
            detail=_stats({"流產風險": each.risk}) if game.system.losses else None,
        )
        for name, _, each in family.expecting(game)
    ]
    rows += [_child(game, *each) for each in children.young(game)]
    switch = family.Losses.button(
        tr("panel.losses_off" if game.system.losses else "panel.losses_on"), on=not game.system.losses
    )
    yield Items(
        title=tr("panel.family"),
        tab=tab,
        rows=rows,
        actions=[*_choices(game), switch],
        empty=tr("panel.no_family", level=game.content.tuning.family.partner_level),
    )


def _stats(values: Mapping[str, float]) -> Text:
    return dotted(*(Text.join((word(key), round(value)), " ") for key, value in values.items()))


def _skill(game: Survival, key: str) -> Text:
    return tr("story.friendship") if companions.is_friendship(key) else game.content.skills.shown(key)


def _companion(game: Survival, name: str) -> Row:
    each = game.companions[name]
    skills = dotted(*(Text.join((_skill(game, key), skill.level), " ") for key, skill in each.skills.items()))
    state = _stats(
        {"水分": each.body.water, "飽腹感": each.body.fullness, "疲勞": each.status.fatigue, "壓力": each.mind.stress}
    )
    waiting = scenes.playable(each) and tr("panel.scene", name=name)
    record = game.content.people.called(name)
    lines = (
        record and dotted(record.role, record.looks, record.manner),
        each.place and dotted(game.content.shown(each.place), cast.doing(game, each)),
        each.psyche.thought and f"“{each.psyche.thought}”",
        skills,
        state,
        dotted(*map(game.content.shown, each.gear)),
        *each.experiences[-1:],
        waiting,
    )
    return Row(
        label=Text.of(name),
        avatar="",
        value=Text.of(each.relationship),
        detail=Text.join((line for line in lines if line and Text.of(line).en), "\n"),
        actions=[] if away(game, each.place) else [encounters.Talk.button(name=name), *_work_for(game, name)],
    )


def _work_for(game: Survival, name: str) -> Iterator[Action]:
    companion = game.companions[name]
    if companion.job:
        yield jobs.CallOff.button(name=name)
    if companion.job or companion.left:
        return
    to_build = (key for key, each in game.projects.items() if not away(game, each.place) and jobs.can_build(game, key))
    offers = [*(("build", key) for key in to_build), *(("gather", key) for key in camps.here(game).yields)]
    for job, thing in dict.fromkeys(offers):
        label = tr(f"job.to_{job}", thing=game.content.shown(thing))
        yield folded(jobs.Assign.button(label, name=name, job=job, thing=thing), jobs.Assign.label())


def _stray(game: Survival, name: str, stray: Stray) -> Row:
    return Row(
        label=game.content.animals.shown(name),
        avatar="🐾",
        value=None if stray.kind == name else game.content.animals.shown(stray.kind),
        detail=dotted(game.content.shown(stray.place), stray.description),
    )


def _child(game: Survival, name: str, child: Child) -> Row:
    actions = (
        [children.Nurture.button(name=name)]
        if children.is_nursed(game, child) or pantry.larder(game, items.within_reach(game))
        else []
    )
    if child.parent in game.companions:
        label = tr("panel.feed_myself") if child.minded else tr("panel.feed_by", name=child.parent)
        actions.append(children.Mind.button(label, name=name, minded=not child.minded))
    stats = _stats({"當前生命值": child.health, "飽腹感": child.fullness, "依附": child.attachment})
    value = tr("panel.age", stage=tr(f"stage.{children.stage(game, child)}"), days=game.system.day - child.born)
    return Row(
        label=Text.of(name), avatar="", value=value, detail=Text.join((child.line, stats), "\n"), actions=actions
    )


def _choices(game: Survival) -> Iterator[Action]:
    for name in game.companions:
        if family.can_pair(game, name):
            yield family.Pair.button(tr("panel.pair", name=name), name=name)
        for carrier, who in (("partner", name), ("player", game.name)) if family.can_conceive(game, name) else ():
            yield family.HaveChild.button(tr("panel.have_child", name=who), name=name, carried_by=carrier)
