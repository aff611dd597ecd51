"""The end of a quest: payment, deadlines, and refilling its slot.

The model may write a quest's text; the engine owns slots, ranges, progress, deadlines and payment.
"""

from tallytale import Turn
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.quests import Quest
from tallytale.worlds.survival.systems import quest_ends, quest_goals, quest_offers, rewards
from tallytale.worlds.survival.words import tr


def settle(game: Survival, turn: Turn) -> None:
    """Pay what has been earned, once. Clear what is finished or late, and fill the slots that fill themselves."""
    scratch = SurvivalScratch.of(turn)
    for kind, quest in list(game.quests.items()):
        if quest.reward.friendship and quest.companion in scratch.quarrelled and quest_goals.is_met(quest.requirements):
            # Friendship does not grow in the turn of a quarrel, so the reward waits for the next.
            continue
        if game.system.day > quest.last_day and _is_unseen(turn, quest):
            if kind == "日常":
                del game.quests[kind]
                continue
            quest.last_day = game.system.day + 1
        for wanted, reward in ((quest.requirements, quest.reward), (quest.advanced, quest.advanced_reward)):
            if wanted and quest_goals.is_met(wanted) and quest_goals.is_met(quest.requirements) and not reward.paid:
                _rescue(game, turn, quest, with_gear=reward is quest.advanced_reward)
                paid = rewards.pay(game, turn, quest, reward)
                is_last = reward is quest.advanced_reward or not quest.advanced
                news = "receipt.quest_done" if is_last else "receipt.quest_part"
                turn.announce(tr(news, name=quest.name, paid=paid))
        is_finished = quest_goals.is_met(quest_goals.goals(quest))
        if is_finished or game.system.day > quest.last_day:
            quest_ends.record(game, turn, kind, quest, is_finished=is_finished)
            # They were paid for, so they find their own way in the end.
            _rescue(game, turn, quest, with_gear=False)
            del game.quests[kind]
            if quest.rescue:
                game.missing.pop(quest.companion, None)
    for kind in ("主線", "支線"):
        if kind not in game.quests:
            quest_offers.offer(game, turn, kind)
    if "緊急" not in game.quests and (
        name := next((each for each in game.missing if each not in game.companions), None)
    ):
        quest_offers.search_for(game, turn, name)


def _is_unseen(turn: Turn, quest: Quest) -> bool:
    """Whether a quest was made in this turn, so that the player has had no chance at it."""
    return turn.began is not None and quest.number > turn.began.system.quests_made


def _rescue(game: Survival, turn: Turn, quest: Quest, *, with_gear: bool) -> None:
    """Pay a search: its base reward is the companion, and its advanced reward their own gear."""
    if not quest.rescue or (lost := game.missing.get(quest.companion)) is None:
        return
    if quest.companion not in game.companions:
        game.companions[quest.companion] = lost.model_copy(update={"gear": {}}, deep=True)
    if with_gear:
        game.companions[quest.companion].gear |= lost.gear
        lost.gear = {}


def midnight(game: Survival, turn: Turn) -> None:
    settle(game, turn)
    if "日常" not in game.quests:
        quest_offers.offer(game, turn, "日常")


def allow_for_a_late_start(game: Survival, turn: Turn) -> None:
    """Give a daily quest the next day too, if the story ran on past noon before the player could see it."""
    daily, scratch = game.quests.get("日常"), SurvivalScratch.of(turn)
    if daily and "日常" in scratch.quests_to_write and scratch.time_told and game.system.time > "12:00":
        daily.last_day = game.system.day + 1
