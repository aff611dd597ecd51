"""The author invents quests and goods in place of those that the tables have just supplied, within their budgets."""

from collections.abc import Iterator
from typing import Annotated, Literal, cast

from pydantic import Field, ValidationInfo, field_validator

from tallytale import Also, Command, Json, Module, Refused, Section, Shape, Text, Turn, Whole, mentioned, resolve
from tallytale.worlds.survival.content import SurvivalContent
from tallytale.worlds.survival.content.lookup import called_in
from tallytale.worlds.survival.content.plot import Deed
from tallytale.worlds.survival.content.sheets import ItemSheet
from tallytale.worlds.survival.inventions import making, people, places, skills, things, wares
from tallytale.worlds.survival.inventions.details import Details, Gifts
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import QuestKind, Slot, Survival
from tallytale.worlds.survival.state.quests import Goal, Quest
from tallytale.worlds.survival.state.things import Grade
from tallytale.worlds.survival.systems import quest_goals, quest_offers, rewards, shop
from tallytale.worlds.survival.systems.base import as_list
from tallytale.worlds.survival.vocabulary import KINDS
from tallytale.worlds.survival.words import tr, word

Short = Annotated[str, Field(min_length=1, max_length=60)]
Line = Annotated[str, Field(max_length=300)]

_PRIZES: dict[QuestKind, Grade] = {"主線": "SR", "緊急": "R"}
_MOST_SKILLS, _LONGEST_SCENE = 2, 700


def _sound(shape: type[Shape], entries: list[Json], info: ValidationInfo) -> list[Shape]:
    """The entries that can be read. Each of the others is left out, with a note."""
    if info.context is None:
        return [shape.model_validate(entry) for entry in entries]
    found = []
    for entry in entries:
        try:
            found.append(shape.parse(entry, info.context))
        except Refused as refusal:
            info.context.turn.note(tr("notes.entry_left_out", reason=refusal.text))
    return found


class GoalText(Shape):
    text: Annotated[Line, Field(min_length=1)]
    target: Annotated[Whole, Field(ge=1, le=50)] = 1
    deed: Literal[Deed, "other"] = "other"
    thing: Line = ""

    def goal(self, content: SurvivalContent) -> Goal:
        """The goal that this text sets. One with a deed advances by itself."""
        row = called_in(self.thing, content.items, content.works, content.places) if self.thing else None
        deed = "" if self.deed == "other" else self.deed
        if (
            deed == "harvest"
            and row
            and not called_in(row.id, content.crops)
            and any(row.id in each.yields for each in content.places.values())
        ):
            deed = "gather"
        return Goal(description=self.text, target=self.target, deed=deed, thing=row.id if row else self.thing)


class Ware(Shape):
    name: Short
    description: Line = ""
    gives: Annotated[Gifts, Also("bonus", "effects", "加值")] = []

    def details(self) -> Details:
        return Details(name=self.name, about=self.description, gives=self.gives)


class QuestText(Shape):
    kind: Short
    name: Short
    description: Line = ""
    requirements: Annotated[list[GoalText], Field(min_length=1, max_length=3)]
    advanced: Annotated[list[GoalText], Field(max_length=2)] = []
    prize: Ware | None = None
    gift: Ware | None = None
    scene: Line = ""

    @field_validator("prize", "gift", mode="before")
    @classmethod
    def _if_given(cls, given: Json, info: ValidationInfo) -> Shape | None:
        """A strict schema demands every key, so a thing that was not asked for comes with no name."""
        is_blank = not given or (isinstance(given, dict) and not given.get("name"))
        return None if is_blank else next(iter(_sound(Ware, [given], info)), None)


class GoodsText(Ware):
    slot: Short
    age: Whole | None = None
    skills: Gifts = []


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

    @field_validator("quests", "goods", mode="before")
    @classmethod
    def _each_alone(cls, given: Json, info: ValidationInfo) -> list[Shape]:
        return _sound(QuestText if info.field_name == "quests" else GoodsText, as_list(given), info)

    def apply(self, game: Survival, turn: Turn) -> None:
        kinds, slots = (quest_offers.kinds(each) for each in to_write(game, turn))
        texts: list[QuestText | GoodsText] = [*self.quests, *self.goods]
        for text in texts:
            try:
                if isinstance(text, QuestText):
                    _rewrite(game, turn, cast(QuestKind, resolve(text.kind, kinds, tr("kinds.quest")).id), text)
                else:
                    _stock(game, turn, cast(Slot, resolve(text.slot, slots, tr("kinds.goods")).id), text)
            except Refused as refusal:
                turn.note(refusal.text)


def _stock(game: Survival, turn: Turn, slot: Slot, text: GoodsText) -> None:
    offer, known = game.shop[slot], game.content.base.items.called(text.name)
    shop.require_new_name(game, slot, text.name)
    if slot in shop.COMPANION_SLOTS:
        if text.age is not None and text.age < people.ADULT:
            raise Refused(tr("refused.adults_only"))
        fields = [skills.field_for(game, turn, name) for name in text.skills[:_MOST_SKILLS]]
        offer.skills = [each for each in fields if each and each in game.content.skills]
    elif known in game.content.on_sale(shop.IN_A_SETTING[slot]) and known:
        offer.item = known.id
    elif text.gives or not mentioned([game.content.items[offer.item]], text.name):
        usual = game.content.items[offer.item]
        offer.item = wares.invent(game, turn, text.details(), usual, shop.grade(game, slot, offer)).id
    shop.rename(game, slot, text.name, text.description)


def _prize(game: Survival, kind: QuestKind, quest: Quest) -> ItemSheet | None:
    """The thing from the tables that the author's prize replaces."""
    return game.content.items.get(next(iter(quest.reward.items), "")) if kind in _PRIZES else None


def _reward(game: Survival, turn: Turn, kind: QuestKind, text: QuestText) -> None:
    quest = game.quests[kind]
    if text.prize and (usual := _prize(game, kind, quest)):
        quest.reward.items = {wares.invent(game, turn, text.prize.details(), usual, _PRIZES[kind]).id: 1}
    if text.gift and (usual := game.content.items.get(quest.advanced_reward.gift)):
        quest.advanced_reward.gift = wares.invent(game, turn, text.gift.details(), usual, "N").id
    rewards.rewrite_scene(game, turn, quest, text.scene)


def _make_possible(game: Survival, turn: Turn, quest: Quest, goal: GoalText) -> None:
    """Keep the place or the work that a goal is about, if it is new, so that a button can reach it."""
    content = game.content
    if not goal.thing or called_in(goal.thing, content.items, content.works, content.places):
        return
    if goal.deed in ("visit", "explore"):
        places.row_for(game, turn, goal.thing, quest.region or game.environment.place)
    elif goal.deed == "build":
        making.WORKS.add(game, turn, goal.thing, making.usual_work(game, goal.thing))


def _rewrite(game: Survival, turn: Turn, kind: QuestKind, text: QuestText) -> None:
    quest, daily = game.quests[kind], kind == "日常"
    if not daily and not text.advanced:
        raise Refused(tr("refused.no_advanced", name=text.name))
    texts = text.requirements[:1] if daily else (*text.requirements, *text.advanced)
    wanted = [each.goal(game.content) for each in texts]
    if quest_offers.harvest_day(game, wanted) > quest.last_day:
        raise Refused(tr("invented.no_harvest", name=text.name))
    if quest_offers.is_too_much(game, kind, wanted[: len(text.requirements)]):
        raise Refused(tr("refused.too_much", name=text.name))
    quest.name, quest.description = text.name, text.description
    for goal in texts:
        _make_possible(game, turn, quest, goal)
    quest.requirements = {
        f"{quest_goals.BASE}{place}": each.goal(game.content)
        for place, each in enumerate(text.requirements[: 1 if daily else 3], 1)
    }
    quest.advanced = (
        {}
        if daily
        else {f"{quest_goals.ADVANCED}{place}": each.goal(game.content) for place, each in enumerate(text.advanced, 1)}
    )
    quest_offers.allow_time(game, kind, quest)
    tied = (place for goal in quest.requirements.values() for place in quest_goals.places_for(game, goal))
    quest.region = next((place.name.to(turn.lang) for place in tied), "")
    _reward(game, turn, kind, text)


def sections(game: Survival, turn: Turn) -> Iterator[Section]:
    kinds, slots = to_write(game, turn)
    yield Section("rules", tr("prompts.author", premise=game.content.start.premise))
    wanted = [_quest_wanted(game, kind) for kind in kinds]
    for slot in slots:
        past = Text.join(shop.history(game, slot)[-8:])
        wanted.append(tr("prompt.goods_wanted", slot=word(slot), idea=_idea(game, slot), past=past))
    if slots:
        wanted.append(tr("invented.not_the_storys"))
    wanted.append(tr("invented.skills", names=Text.join(each.name for each in game.content.base.skills.values())))
    if kinds:
        wanted += _story_so_far(game, turn)
    yield Section("wanted", Text.join(wanted, "\n"), "state")


def _story_so_far(game: Survival, turn: Turn) -> list[Text]:
    """What a new quest should follow from: the latest scene, what is promised and known, and the other quests."""
    scene = " ".join(turn.retold(game, each.prose) for each in turn.passages if each.role == "narrator")
    scene = scene[-_LONGEST_SCENE:]
    promises = [f"{each.by}: {each.what}" for each in game.trackers.promises.values() if each.is_open]
    facts = [f"{each.about}: {each.text}" for each in game.trackers.facts.values()]
    others = [each.name for kind, each in game.quests.items() if kind not in to_write(game, turn)[0]]
    parts = {"scene": scene, "open": "; ".join((*promises[-5:], *facts[-5:])), "others": "; ".join(others)}
    return [tr(f"prompt.so_far_{key}", text=text) for key, text in parts.items() if text]


def _idea(game: Survival, slot: Slot) -> Text | str:
    """A companion's genre, or the budget of some goods."""
    if slot in shop.COMPANION_SLOTS:
        return game.shop[slot].genre
    grade = shop.grade(game, slot, game.shop[slot])
    if slot == "藥物":
        return tr("invented.relief", relief=things.RELIEF[grade])
    return tr("invented.raw_material") if slot == "材料" else tr("invented.budget", bonus=things.BONUS[grade])


def _quest_wanted(game: Survival, kind: QuestKind) -> Text:
    quest = game.quests[kind]
    region = game.content.shown(quest.region) if quest.region else "-"
    days = quest.last_day - game.system.day or 1
    parts = [tr("prompt.quest_wanted", kind=word(kind), days=days, idea=quest.description, region=region)]
    if prize := _prize(game, kind, quest):
        parts.append(tr("invented.prize", kind=KINDS[prize.kind].name))
    if gift := game.content.items.get(quest.advanced_reward.gift):
        parts.append(tr("invented.gift", kind=KINDS[gift.kind].name))
    if rewards.has_scene(game, quest):
        parts.append(tr("invented.scene", name=quest.companion))
    return Text.join(parts, "")
