"""How quests ended: the record of the last few, and their words."""

from typing import Literal

from tallytale import Text, Turn
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.quests import PastQuest, Quest
from tallytale.worlds.survival.systems import rewards
from tallytale.worlds.survival.words import tr, word

MOST_KEPT = 6


def record(game: Survival, turn: Turn, kind: str, quest: Quest, *, is_finished: bool) -> None:
    """Keep how a quest ended. If its time ran out, apply its penalty and say so."""
    cost = {} if is_finished else rewards.forfeit(game, turn, kind, quest)
    outcome: Literal["completed", "partial", "failed", "expired"]
    if is_finished:
        outcome = "completed"
    elif quest.reward.paid:
        outcome = "partial"
    else:
        outcome = "failed" if kind in rewards.PENALISED else "expired"
    past = PastQuest(
        name=quest.name,
        kind=kind,
        outcome=outcome,
        day=game.system.day if is_finished else quest.last_day,
        paid=[each for each in (quest.reward, quest.advanced_reward) if each.paid],
        cost=cost,
        found=quest.companion if quest.rescue else "",
    )
    game.system.past_quests = [past, *game.system.past_quests][:MOST_KEPT]
    line = tr(f"quest_end.{outcome}_line", name=quest.name, result=result(game, past))
    if not is_finished and line not in turn.headlines:
        turn.announce(line)


def result(game: Survival, past: PastQuest) -> Text:
    """What a quest paid and cost, in a few words."""
    parts = [rewards.worded(game, *past.paid)]
    parts += [tr("came.同伴", name=past.found)] if past.found else []
    parts += [Text.join((word(key), f"{amount:+}".replace("-", "−")), " ") for key, amount in past.cost.items()]
    return Text.join([each for each in parts if each.en] or [tr("quest_end.nothing")])
