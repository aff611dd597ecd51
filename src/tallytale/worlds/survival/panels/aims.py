"""Quests and the shop."""

from collections.abc import Iterator
from typing import get_args

from tallytale import Text
from tallytale.panels import Items, Meter, Panel, Row
from tallytale.panels import Progress as Bars
from tallytale.worlds.survival.data import ATTRIBUTES, SKILLS, shown, tr, word
from tallytale.worlds.survival.panels.parts import dotted, needs
from tallytale.worlds.survival.state import QuestKind, Slot, Survival
from tallytale.worlds.survival.state.quests import Reward
from tallytale.worlds.survival.systems import quests, shop


def panels(game: Survival) -> Iterator[Panel]:
    tab = tr("tab.quests")
    for kind in (each for each in get_args(QuestKind) if each in game.quests):
        quest = game.quests[kind]
        terms = dotted(
            tr("panel.until", day=quest.last_day), quest.region and tr("panel.only_at", place=shown(quest.region))
        )
        rows = [
            Row(label=Text.of(quest.name), key=str(quest.number), detail=Text.join((quest.description, terms), "\n"))
        ]
        for goals, reward, heading in (
            (quest.requirements, quest.reward, "獎勵"),
            (quest.advanced, quest.advanced_reward, "進階獎勵"),
        ):
            rows += [
                Row(
                    key=key,
                    label=quests.goal_text(goal),
                    value=Text.of(f"{goal.progress}/{goal.target}"),
                    meter=Meter(value=goal.progress, high=goal.target),
                )
                for key, goal in goals.items()
            ]
            rows += (
                [
                    Row(
                        label=word(heading),
                        value=word("已發放") if reward.paid else _worth(reward, quest.rescue and heading),
                    )
                ]
                if goals
                else []
            )
        yield Bars(title=word(kind), tab=tab, rows=rows)
    purse = Row(
        label=word("求生點數"),
        value=Text.of(f"{game.system.points:,}"),
        detail=Text.join((word("奇蹟點數"), game.system.miracles), " "),
    )
    yield Items(title=word("商店"), tab=tr("tab.shop"), rows=[purse, *(_offer(game, slot) for slot in shop.SLOTS)])


def _worth(reward: Reward, rescue: object) -> Text:
    exp = Text.join(
        tr("panel.exp", name=shown(name, SKILLS, ATTRIBUTES), exp=amount) for name, amount in reward.exp.items()
    )
    found = rescue and word("同伴" if rescue == "獎勵" else "裝備")
    friendship = reward.friendship and Text.join((word("友誼"), f"+{reward.friendship}"), " ")
    return dotted(
        found,
        reward.points and tr("panel.points", points=reward.points),
        needs(reward.items),
        exp,
        friendship,
        reward.talent,
        reward.morale and word("士氣"),
    )


def _offer(game: Survival, slot: Slot) -> Row:
    if (offer := game.shop.get(slot)) is None:
        return Row(key=slot, label=word(slot), value=tr("panel.sold"))
    rare = slot == "奇物"
    affordable = offer.price <= (game.system.miracles if rare else game.system.points)
    price = tr("panel.miracles" if rare else "panel.points", points=offer.price)
    return Row(
        key=slot,
        label=Text.of(offer.name),
        value=price,
        detail=dotted(word(slot), offer.genre, offer.description),
        actions=[shop.Buy.button(slot=slot)] if affordable else [],
    )
