"""What a quest pays and what failing it costs. All is fixed when the quest is made."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import BeforeValidator

from tallytale import Command, Module, Text, Turn
from tallytale.worlds.survival.content.lookup import shown_from
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Talent
from tallytale.worlds.survival.state.quests import Quest, Reward
from tallytale.worlds.survival.systems import checks, companions, items, scenes
from tallytale.worlds.survival.systems.base import ACompanion, as_list, between, chance, is_narrated
from tallytale.worlds.survival.vocabulary import ATTRIBUTES
from tallytale.worlds.survival.words import tr, word

POINTS = {
    "主線": ((50, 100), (100, 200)),
    "支線": ((30, 50), (20, 30)),
    "日常": ((10, 20), (0, 0)),
    "緊急": ((20, 30), (30, 60)),
    "抉擇": ((0, 0), (0, 0)),
}
GIFT_CHANCE = {"主線": 0.25, "支線": 0.25, "緊急": 0.4}
PENALISED = ("緊急", "抉擇")

_MOST_UNTOLD = 4


def fix(game: Survival, turn: Turn, kind: str, quest: Quest) -> None:
    """Draw a new quest's rewards. The base and advanced ones come from different lists, so they never overlap."""

    def pick(options: Iterable[str], what: str) -> str:
        return turn.dice.choose(options, "reward", quest.number, what)

    def amount(span: Sequence[int], what: str) -> int:
        return between(turn, span, "reward", quest.number, what)

    base, advanced, prizes = quest.reward, quest.advanced_reward, game.content.rewards
    base.points, advanced.points = (
        amount(span, what) for span, what in zip(POINTS[kind], ("base", "advanced"), strict=True)
    )
    if special := {"主線": prizes.main, "緊急": prizes.urgent}.get(kind):
        base.items = {pick(special, "special"): 1}
    elif kind == "支線" and pick(("exp", "materials"), "side") == "exp":
        base.exp = {pick(ATTRIBUTES, "attribute"): amount((30, 60), "exp")}
    elif kind == "支線":
        base.items = {pick(prizes.side, "material"): amount((3, 6), "count")}
    if chance(turn, GIFT_CHANCE.get(kind, 0), "reward", quest.number, "gift"):
        advanced.gift = pick(prizes.gifts, "which gift")
    if kind == "抉擇":
        base.friendship = amount((50, 100), "friendship")
        tokens = dict.fromkeys((each.id for each in game.content.serving_as("token")[:1]), 1)
        options = [*["token"] * len(tokens), "friendship", "status", "talent", "skill", "attribute"]
        for place in range(amount((1, 3), "how many")):
            options.remove(chosen := pick(options, f"option {place}"))
            advanced.items |= tokens if chosen == "token" else {}
            advanced.friendship += amount((60, 150), chosen + "2") if chosen == "friendship" else 0
            advanced.morale += 20 if chosen == "status" else 0
            advanced.talent += tr("story.talent").to(turn.lang) if chosen == "talent" else ""
            advanced.exp |= (
                {pick(game.content.base.skills, chosen): amount((80, 200), "skill exp")} if chosen == "skill" else {}
            )
            advanced.exp |= (
                {pick(ATTRIBUTES, chosen): amount((50, 100), "attribute exp")} if chosen == "attribute" else {}
            )
    if not quest.companion and game.companions and (kind == "抉擇" or advanced.gift):
        quest.companion = pick(game.companions, "companion")
    if (companion := game.companions.get(quest.companion)) and (kind == "抉擇" or advanced.gift):
        scenes.queue(companion, _theme(quest, turn), _scene(game, quest, turn), scenes.UNEARNED)


def has_scene(game: Survival, quest: Quest) -> bool:
    return quest.companion in game.companions and bool(quest.advanced_reward.gift or quest.reward.friendship)


def rewrite_scene(game: Survival, turn: Turn, quest: Quest, text: str) -> None:
    """Give a quest's scene the author's words, or with none, bring the usual ones up to date with its gift."""
    if has_scene(game, quest):
        quest.scene, companion = text, game.companions[quest.companion]
        scenes.withdraw(companion, _theme(quest, turn))
        scenes.queue(companion, _theme(quest, turn), _scene(game, quest, turn), scenes.UNEARNED)


def _theme(quest: Quest, turn: Turn) -> str:
    return tr("story.reward_theme", number=quest.number).to(turn.lang)


def _scene(game: Survival, quest: Quest, turn: Turn) -> str:
    """The text of a quest's reward scene, which shows a feeling and what follows, not the deed again."""
    gift = quest.advanced_reward.gift
    return quest.scene or tr(
        "story.gift_scene" if gift else "story.reward_scene",
        name=quest.companion,
        **({"gift": game.content.items[gift].name} if gift else {}),
    ).to(turn.lang)


def pay(game: Survival, turn: Turn, quest: Quest, reward: Reward) -> Text:
    """Pay a reward, and return it in words."""
    reward.paid, companion = True, game.companions.get(quest.companion)
    game.system.points += reward.points
    for name, count in reward.items.items():
        _hand_out(game, turn, name, count)
    for name, exp in reward.exp.items():
        checks.train(
            game, getattr(game.attributes, name) if name in ATTRIBUTES else checks.learn(game, game, name, turn), exp
        )
    if reward.talent:
        checks.give_talent(
            game, game, reward.talent, Talent(cause=quest.name, field=ATTRIBUTES["will"].name.to(turn.lang))
        )
    shift(game.dynamics, morale=reward.morale)
    if companion and reward.friendship:
        checks.train(game, companions.friendship(companion, turn), reward.friendship)
    if companion and reward is quest.advanced_reward and has_scene(game, quest) and not quest.scene_played:
        scenes.queue(companion, _theme(quest, turn), _scene(game, quest, turn))
        companion.gifts |= {_theme(quest, turn): reward.gift} if reward.gift else {}
        # The scene gives it, so until then it is a surprise.
        reward.gift = ""
    elif reward.gift:
        _hand_out(game, turn, reward.gift, 1)
    return worded(game, reward)


def _hand_out(game: Survival, turn: Turn, name: str, count: int) -> None:
    """Give a prize, which the receipt shows now and the narrator hears of in the next turn."""
    items.receive(game, turn, name, count)
    game.system.prizes = [*game.system.prizes, items.written(game, name, turn)][-_MOST_UNTOLD:]


def forget_prizes(game: Survival, turn: Turn) -> None:
    """Drop the prizes that the narrator has now heard of."""
    if is_narrated(turn):
        game.system.prizes = []


def scene_at_hand(game: Survival, turn: Turn, name: str) -> scenes.Scene | None:
    """The scene that a companion may just have played: one that was waiting, or else one that is nearly earned."""
    companion, before = game.companions[name], (turn.began or game).companions.get(name)
    if before and (waiting := scenes.playable(before)):
        return waiting[0] if waiting[0] in scenes.playable(companion) else None
    near = [_theme(quest, turn) for quest in game.quests.values() if quest.companion == name and quest.reward.paid]
    return next((scene for scene in map(scenes.parse, companion.scenes) if scene.theme in near), None)


class Played(Command):
    """The story played a companion's scene, which ends it."""

    wire = Module(value="names")

    names: Annotated[list[ACompanion], BeforeValidator(as_list)]

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while a scene is waiting, or nearly earned."""
        nearly = any(quest.reward.paid and has_scene(view, quest) for quest in view.quests.values())
        return nearly or any(map(scenes.playable, view.companions.values()))

    def apply(self, game: Survival, turn: Turn) -> None:
        for name in (each.id for each in self.names):
            if scene := scene_at_hand(game, turn, name):
                scenes.withdraw(game.companions[name], scene.theme)
                for quest in game.quests.values():
                    quest.scene_played |= _theme(quest, turn) == scene.theme
        scenes.settle(game, turn)


def worded(game: Survival, *paid: Reward) -> Text:
    """What some rewards pay together, in a few words."""
    points, friendship, morale = (
        sum(getattr(each, key) for each in paid) for key in ("points", "friendship", "morale")
    )
    parts = [Text.join((word("求生點數"), f"+{points}"), " ")] if points else []
    for reward in paid:
        things = reward.items | ({reward.gift: 1} if reward.gift else {})
        parts += [Text.join((game.content.shown(name), count), "×") for name, count in things.items()]
        parts += [
            tr("receipt.exp", name=shown_from(name, ATTRIBUTES, game.content.skills), amount=exp)
            for name, exp in reward.exp.items()
        ]
    others = ((tr("story.friendship"), friendship), (word("士氣"), morale))
    parts += [Text.join((name, f"+{amount}"), " ") for name, amount in others if amount]
    return Text.join([*parts, *(each.talent for each in paid if each.talent)])


def forfeit(game: Survival, turn: Turn, kind: str, quest: Quest) -> dict[str, int]:
    """End a quest whose time ran out, and return what that did to each stat.

    An urgent one or a dilemma that was not done has a penalty, never fatal.
    """
    rules = game.content.tuning.quests
    companion = game.companions.get(quest.companion)
    if companion and not quest.advanced_reward.paid:
        scenes.withdraw(companion, _theme(quest, turn))
    if quest.reward.paid or kind not in PENALISED:
        return {}

    def levels() -> dict[str, float]:
        return {"當前生命值": game.body.health, "壓力": game.mind.stress, "士氣": game.dynamics.morale}

    before, lost = levels(), 0
    shift(game.mind, stress=rules.stress_penalty)
    if kind == "緊急":
        shift(game.body, min(game.body.health, 1), 1e6, health=-rules.health_penalty)
    else:
        shift(game.dynamics, morale=-rules.morale_penalty)
        if companion:
            bond = companions.friendship(companion, turn)
            lost = min(bond.exp, int(rules.friendship_penalty))
            bond.exp -= lost
    moved = {key: round(level - before[key]) for key, level in levels().items()} | {"友誼": -lost}
    return {key: amount for key, amount in moved.items() if amount}


COMMANDS = (Played,)
