"""The author rewrites the quests and goods that the content has just supplied. It sets no number that matters."""

from collections.abc import Iterator
from typing import Annotated, Literal, cast

from pydantic import Field

from tallytale import Command, Module, Refused, Section, Shape, Text, Turn, Whole, resolve
from tallytale.worlds.survival.content import SurvivalContent
from tallytale.worlds.survival.content.lookup import called_in
from tallytale.worlds.survival.content.plot import Deed
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import QuestKind, Slot, Survival
from tallytale.worlds.survival.state.quests import Goal
from tallytale.worlds.survival.systems import quests, shop
from tallytale.worlds.survival.words import tr, word

Short = Annotated[str, Field(min_length=1, max_length=60)]
Line = Annotated[str, Field(max_length=300)]


class GoalText(Shape):
    text: Annotated[Line, Field(min_length=1)]
    target: Annotated[Whole, Field(ge=1, le=50)] = 1
    deed: Literal[Deed, "other"] = "other"
    thing: Line = ""

    def goal(self, content: SurvivalContent) -> Goal:
        """The goal that this text sets. One with a deed advances by itself."""
        row = called_in(self.thing, content.items, content.works, content.places) if self.thing else None
        deed = "" if self.deed == "other" else self.deed
        return Goal(description=self.text, target=self.target, deed=deed, thing=row.id if row else self.thing)


class QuestText(Shape):
    kind: Short
    name: Short
    description: Line = ""
    requirements: Annotated[list[GoalText], Field(min_length=1, max_length=3)]
    advanced: Annotated[list[GoalText], Field(max_length=2)] = []


class GoodsText(Shape):
    slot: Short
    name: Short
    description: Line = ""


def to_write(game: Survival, turn: Turn) -> tuple[list[QuestKind], list[Slot]]:
    """The quests and shop slots that the author may reword. A search, or a daily harvest, stays as it is."""
    scratch = SurvivalScratch.of(turn)
    harvest = [
        kind
        for kind, quest in game.quests.items()
        if kind == "日常" and any(each.deed == "harvest" for each in quest.requirements.values())
    ]
    kinds = [
        kind
        for kind, quest in game.quests.items()
        if kind in scratch.quests_to_write and kind not in harvest and not quest.rescue
    ]
    return kinds, [slot for slot in game.shop if slot in scratch.slots_to_write]


class Write(Command):
    """The author's answer, for the slots that were filled this turn. An entry that breaks a rule is left out."""

    wire = Module(listed=False)

    quests: list[QuestText] = []
    goods: list[GoodsText] = []

    def apply(self, game: Survival, turn: Turn) -> None:
        kinds, slots = (quests.kinds(each) for each in to_write(game, turn))
        texts: list[QuestText | GoodsText] = [*self.quests, *self.goods]
        for text in texts:
            try:
                if isinstance(text, QuestText):
                    _rewrite(game, turn, cast(QuestKind, resolve(text.kind, kinds, tr("kinds.quest")).id), text)
                else:
                    slot = cast(Slot, resolve(text.slot, slots, tr("kinds.goods")).id)
                    shop.rename(game, slot, text.name, text.description)
            except Refused as refusal:
                turn.note(refusal.text)


def _rewrite(game: Survival, turn: Turn, kind: QuestKind, text: QuestText) -> None:
    quest, daily = game.quests[kind], kind == "日常"
    if not daily and not text.advanced:
        raise Refused(tr("refused.no_advanced", name=text.name))
    quest.name, quest.description = text.name, text.description
    quest.requirements = {
        f"{quests.BASE}{place}": each.goal(game.content)
        for place, each in enumerate(text.requirements[: 1 if daily else 3], 1)
    }
    quest.advanced = (
        {}
        if daily
        else {f"{quests.ADVANCED}{place}": each.goal(game.content) for place, each in enumerate(text.advanced, 1)}
    )


def sections(game: Survival, turn: Turn) -> Iterator[Section]:
    kinds, slots = to_write(game, turn)
    yield Section("rules", tr("prompts.author", premise=game.content.start.premise))
    wanted = [
        tr(
            "prompt.quest_wanted",
            kind=word(kind),
            days=game.quests[kind].last_day - game.system.day or 1,
            idea=game.quests[kind].description,
            region=game.content.shown(game.quests[kind].region) if game.quests[kind].region else "-",
        )
        for kind in kinds
    ]
    for slot in slots:
        offer = game.shop[slot]
        idea = offer.genre if slot in shop.COMPANION_SLOTS else game.content.items[offer.item].name
        wanted.append(
            tr("prompt.goods_wanted", slot=word(slot), idea=idea, past=Text.join(shop.history(game, slot)[-8:]))
        )
    yield Section("wanted", Text.join(wanted, "\n"), "state")
