"""The survival world, as the engine sees it."""

from collections.abc import Iterable
from dataclasses import replace

from tallytale import (
    Call,
    Change,
    Guide,
    Json,
    Lang,
    Look,
    Proposal,
    Refused,
    Section,
    StatePath,
    Text,
    Topic,
    Trackers,
    Turn,
    World,
)
from tallytale.panels import Panel
from tallytale.worlds.survival import author, prompt, receipts, topics
from tallytale.worlds.survival.books import paths, vetting
from tallytale.worlds.survival.books.amend import Amend
from tallytale.worlds.survival.books.writable import WRITABLE
from tallytale.worlds.survival.content.format import SurvivalFormat
from tallytale.worlds.survival.guide import guide
from tallytale.worlds.survival.inventions import describing, noticing
from tallytale.worlds.survival.panels import panels
from tallytale.worlds.survival.report import TurnReport
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import (
    attempts,
    body,
    building,
    camps,
    carrying,
    children,
    chores,
    clock,
    companions,
    crafting,
    crops,
    damage,
    devices,
    encounters,
    family,
    finds,
    food,
    happenings,
    hours,
    injuries,
    jobs,
    livestock,
    meals,
    meeting,
    needs,
    opening,
    pantry,
    persons,
    pets,
    practice,
    project_buttons,
    quest_goals,
    quest_offers,
    remains,
    research,
    rewards,
    scenes,
    shop,
    steps,
    structures,
    transfers,
    travel,
    treatment,
    weather,
    wounds,
)
from tallytale.worlds.survival.tracking import SurvivalTracking
from tallytale.worlds.survival.words import tr
from tallytale.worlds.survival.yardstick import SurvivalYardstick

# Signals and a bookkeeper's commands apply in this order. The clock is first, since the weather's limit and a crop's
# ripeness depend on it. Then come who was where, what came in, what was made of it, and what was eaten.
_SYSTEMS = (
    clock,
    opening,
    describing,
    travel,
    steps,
    meeting,
    weather,
    attempts,
    finds,
    transfers,
    carrying,
    building,
    structures,
    project_buttons,
    crafting,
    camps,
    chores,
    pantry,
    meals,
    food,
    damage,
    body,
    needs,
    injuries,
    wounds,
    treatment,
    research,
    crops,
    livestock,
    remains,
    devices,
    shop,
    quest_offers,
    quest_goals,
    companions,
    jobs,
    encounters,
    happenings,
    scenes,
    rewards,
    practice,
    pets,
    children,
    family,
)
_COMMANDS = [command for system in _SYSTEMS for command in system.COMMANDS]
_TAUGHT = {name: tr(f"prompt.{name}") for name in ("promises", "facts")}


class SurvivalWorld(World[Survival]):
    id = "survival"
    state = Survival
    setup = opening.Survivor
    settings = SurvivalFormat()
    name_option = "name"
    catalog = tr
    roles = ("author",)
    look = Look(accent="#4a6b2a", accent_dark="#b3d68a", cover=tr.read("cover.svg"))
    commands = (encounters.Joined, *_COMMANDS, Amend, author.Write)
    components = (SurvivalTracking("promises", "facts", tab=tr("tab.quests"), taught=_TAUGHT), noticing.INVENTING)
    version = 2
    scratch = SurvivalScratch
    writable = WRITABLE
    resources = ("系統.求生點數", "系統.奇蹟點數", "攜帶物品.*.數量", "營地.*.*.*.數量")
    report = TurnReport
    yardstick = SurvivalYardstick()
    bookkeeping = "separate"
    bookkeeper_limit = 4500

    def begin(self, turn: Turn) -> Survival:
        return opening.begin(turn)

    def next_call(self, game: Survival, turn: Turn) -> Call | None:
        """The next model call. A button has done its own bookkeeping, so the narrator only describes it."""
        if not game.alive or (call := super().next_call(game, turn)) is None:
            return None
        return replace(call, books=turn.command is None)

    def player_name(self, view: Survival, turn: Turn) -> str:
        return view.name

    def other_people(self, view: Survival) -> Iterable[str]:
        return [*view.companions, *view.pets, *(each.id for each in persons.others(view))]

    def prompt(self, view: Survival, call: Call, turn: Turn) -> Iterable[Section]:
        return prompt.sections(view, call, turn)

    def topics(self, view: Survival, turn: Turn) -> Iterable[Topic]:
        return topics.topics(view)

    def at_hand(self, view: Survival) -> Iterable[str]:
        return [view.environment.place]

    def vet(self, game: Survival, turn: Turn, proposals: list[Proposal]) -> list[Proposal | Refused | None]:
        return vetting.vet(game, turn, proposals)

    def end_turn(self, game: Survival, turn: Turn) -> None:
        if not turn.began.alive and not turn.corrects:
            turn.tell(tr("story.dead"))
        hours.end_turn(game, turn)

    def follow_up(self, game: Survival, turn: Turn) -> Call | None:
        return (
            Call("author", shown=False, optional=True, form=author.Write)
            if game.alive and any(author.to_write(game, turn))
            else None
        )

    def panels(self, view: Survival) -> Iterable[Panel]:
        return panels(view)

    def guide(self, view: Survival, lang: Lang) -> Guide:
        return guide(view, lang)

    def describe(self, view: Survival, change: Change) -> Text | None:
        return receipts.describe(view, change)

    def name_of(self, game: Survival, path: StatePath) -> Text:
        return receipts.name_of(game, path)

    def aliases(self, game: Survival, key: str) -> Iterable[str]:
        return paths.aliases(game, key)

    def migrate(self, state: Json, version: int) -> Json:
        """Version 2 has trackers. Its other new fields have defaults that say what version 1 took for granted."""
        return state | {"trackers": Trackers().model_dump(mode="json")}
