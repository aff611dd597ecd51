"""Quests and the shop."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Facts, Items, Meter, Panel, Progress, Row
from tallytale.worlds.survival.content.lookup import shown_from
from tallytale.worlds.survival.panels import goal_hints
from tallytale.worlds.survival.panels.parts import dotted, good_for, lines, needs
from tallytale.worlds.survival.state import QuestKind, Slot, Survival
from tallytale.worlds.survival.state.quests import PastQuest, Quest, Reward
from tallytale.worlds.survival.state.things import Offer
from tallytale.worlds.survival.systems import quest_ends, quest_goals, shop
from tallytale.worlds.survival.vocabulary import ATTRIBUTES
from tallytale.worlds.survival.words import tr, word

_MOST_PRESSING_FIRST: tuple[QuestKind, ...] = ("緊急", "抉擇", "日常", "主線", "支線")


def panels(game: Survival) -> Iterator[Panel]:
    for kind in (each for each in _MOST_PRESSING_FIRST if each in game.quests):
        yield Progress(title=word(kind), tab=tr("tab.quests"), rows=list(_quest(game, game.quests[kind])))
    if past := [_past(game, *each) for each in enumerate(game.system.past_quests)]:
        yield Items(title=word("往期任務"), tab=tr("tab.quests"), rows=past)
    purse = [
        Row(
            label=word("求生點數"),
            value=tr("panel.points", points=f"{game.system.points:,}"),
            detail=tr("panel.earning"),
        ),
        Row(label=word("奇蹟點數"), value=tr("panel.miracles", points=game.system.miracles)),
    ]
    yield Facts(title=tr("panel.purse"), tab=tr("tab.shop"), rows=purse)
    yield Items(title=tr("panel.on_sale"), tab=tr("tab.shop"), rows=[_offer(game, slot) for slot in shop.SLOTS])


def _quest(game: Survival, quest: Quest) -> Iterator[Row]:
    until = tr("panel.until_midnight") if quest.last_day == game.system.day else tr("panel.until", day=quest.last_day)
    yield Row(label=Text.of(quest.name), key=str(quest.number), detail=lines(quest.description, until))
    for goals, reward, heading in (
        (quest.requirements, quest.reward, "獎勵"),
        (quest.advanced, quest.advanced_reward, "進階獎勵"),
    ):
        for key, goal in goals.items():
            text = quest_goals.goal_text(game, goal)
            yield Row(
                key=key,
                label=tr("panel.optional", goal=text) if goals is quest.advanced else text,
                value=Text.of(f"{goal.progress}/{goal.target}"),
                detail=None if goal.progress >= goal.target else goal_hints.hint(game, goal),
                meter=Meter(value=goal.progress, high=goal.target),
            )
        if goals:
            worth = word("已發放") if reward.paid else _worth(game, reward, quest.rescue and heading)
            yield Row(label=word(heading), value=worth)


def _past(game: Survival, place: int, past: PastQuest) -> Row:
    when = dotted(
        word(past.kind), tr("receipt.day", day=past.day), past.outcome == "partial" and tr("quest_end.no_advanced")
    )
    return Row(
        key=f"{past.day} {past.kind} {past.name} {sum(each == past for each in game.system.past_quests[place:])}",
        label=Text.of(past.name),
        value=tr(f"quest_end.{past.outcome}"),
        detail=lines(when, quest_ends.result(game, past)),
        alarming=past.outcome == "failed",
    )


def _worth(game: Survival, reward: Reward, rescue: object) -> Text:
    exp = Text.join(
        tr("panel.exp", name=shown_from(name, game.content.skills, ATTRIBUTES), exp=amount)
        for name, amount in reward.exp.items()
    )
    found = rescue and word("同伴" if rescue == "獎勵" else "裝備")
    friendship = reward.friendship and Text.join((word("友誼"), f"+{reward.friendship}"), " ")
    return dotted(
        found,
        reward.points and tr("panel.points", points=reward.points),
        needs(game, reward.items),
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
        detail=lines(_what(game, slot, offer), offer.description),
        actions=[shop.Buy.button(slot=slot)] if affordable else [],
    )


def _what(game: Survival, slot: Slot, offer: Offer) -> Text:
    """What the points buy, whatever name the author gave it."""
    if slot == shop.BOX:
        return tr("panel.box")
    if slot in shop.COMPANION_SLOTS:
        return dotted(tr("panel.for_hire", kind=word(slot)), offer.genre)
    goods = shop.wares(game, slot, offer)
    return dotted(
        needs(game, {offer.item: goods.count}) if offer.item else word(slot), good_for(game, offer.item, goods)
    )
