"""Everything about a game of survival that can change."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tallytale import Resource, Trackers
from tallytale.content import GrowingState
from tallytale.worlds.survival.content import SurvivalContent
from tallytale.worlds.survival.state.base import Activity as Activity, Amount, Part, Percent
from tallytale.worlds.survival.state.people import (
    Body,
    Child,
    Companion,
    Degrees,
    Dynamics,
    Journey,
    Mind,
    Person,
    Pet,
    Status,
)
from tallytale.worlds.survival.state.quests import PastQuest, Quest
from tallytale.worlds.survival.state.things import (
    Crop,
    Device,
    Discipline,
    Herd,
    Holder,
    Knowledge,
    LeftItem,
    Offer,
    Project,
    Site,
    Stray,
)

Clock = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$"), BeforeValidator(lambda given: str(given).zfill(5))]
QuestKind = Literal["主線", "支線", "日常", "緊急", "抉擇"]
Slot = Literal["材料", "工具", "奇物", "藥物", "盲盒", "技術型", "求生型", "管家型", "陪伴型"]
Danger = Literal[
    "thirst", "hunger", "wasting", "scurvy", "cold", "heat", "illness", "despair", "bleeding", "wounds", "childbed"
]


class System(Part):
    time: Clock = Field(default="06:00", alias="當前時間")
    day: Annotated[int, Field(ge=1, le=1_000_000)] = Field(default=1, alias="經過天數")
    previous_day: int = Field(default=1, alias="前次天數")
    points: Resource = Field(default=0, alias="求生點數")
    miracles: Resource = Field(default=0, alias="奇蹟點數")
    food_days: Annotated[Amount, Field(ge=0)] = Field(default=0, alias="當前存糧天數")
    shop_history: dict[str, list[str]] = Field(default_factory=dict, alias="商店歷史")
    quests_made: int = Field(default=0, alias="任務總數")
    started: bool = Field(default=False, alias="已開局")
    losses: bool = Field(default=True, alias="生育風險")
    """Whether a pregnancy or a child can be lost."""
    tasted: list[str] = Field(default_factory=list, alias="嘗過")
    works: dict[str, dict[str, bool]] = Field(default_factory=dict, alias="作品")
    """For each field that is no skill yet, what was made in it and whether that was complex."""
    encounters: list[str] = Field(default_factory=list, alias="已遭遇", exclude_if=lambda ids: not ids)
    """The setting's encounters that have happened."""
    prizes: list[str] = Field(default_factory=list, alias="新獎品", exclude_if=lambda names: not names)
    """What quests have paid since the narrator last wrote."""
    guests: list[str] = Field(default_factory=list, alias="客串", exclude_if=lambda names: not names)
    """Those who came from character cards. No card says how old they are, so none is ever a partner."""
    journeys: dict[str, Journey] = Field(default_factory=dict, alias="在途", exclude_if=lambda names: not names)
    """Those who are on the way to a place without the player."""
    renamed: dict[str, str] = Field(default_factory=dict, alias="舊名", exclude_if=lambda names: not names)
    """The name that an animal has now, by each that it had before."""
    died_of: list[Danger] = Field(default_factory=list, alias="死因", exclude_if=lambda causes: not causes)
    """What killed the player, with the worst first."""
    past_quests: list[PastQuest] = Field(default_factory=list, alias="往期任務", exclude_if=lambda past: not past)
    """The last few quests to end, with the latest first."""


class Environment(Part):
    place: str = Field(alias="當前位置")
    season: str = Field(alias="季節")
    weather: str = Field(alias="天氣")
    weather_hours: Annotated[Amount, Field(ge=0)] = Field(default=0, alias="天氣持續時間")
    light: str | Amount = Field(default="", alias="亮度")
    felt: Degrees = Field(default=15, alias="體感溫度")
    comfort: Percent = Field(default=0, alias="舒適度")
    natural: Degrees = Field(default=15, alias="自然溫度")
    """The temperature outdoors."""
    shelter: Degrees = Field(default=0, alias="遮蔽增溫")
    """The degrees that fires and roofs add. Any further difference in the felt temperature is the story's."""


class Survival(Person, GrowingState[SurvivalContent]):
    """The whole state of a game, with the player's own stats at its root."""

    name: str = Field(default="", alias="名字")
    system: System = Field(default_factory=System, alias="系統")
    environment: Environment = Field(alias="環境")
    body: Body = Field(default_factory=Body, alias="生理")
    mind: Mind = Field(default_factory=Mind, alias="精神")
    status: Status = Field(default_factory=Status, alias="狀態")
    knowledge: dict[str, dict[str, Knowledge]] = Field(default_factory=dict, alias="知識庫")
    companions: dict[str, Companion] = Field(default_factory=dict, alias="同伴")
    missing: dict[str, Companion] = Field(default_factory=dict, alias="待尋同伴")
    camps: dict[str, dict[str, Holder]] = Field(default_factory=dict, alias="營地")
    sites: dict[str, Site] = Field(default_factory=dict, alias="營地概況")
    quests: dict[QuestKind, Quest] = Field(default_factory=dict, alias="任務")
    shop: dict[Slot, Offer] = Field(default_factory=dict, alias="商店")
    projects: dict[str, Project] = Field(default_factory=dict, alias="項目")
    research: dict[str, Discipline] = Field(default_factory=dict, alias="研究")
    crops: dict[str, Crop] = Field(default_factory=dict, alias="作物")
    livestock: dict[str, Herd] = Field(default_factory=dict, alias="畜牧")
    strays: dict[str, Stray] = Field(default_factory=dict, alias="野生動物", exclude_if=lambda strays: not strays)
    pets: dict[str, Pet] = Field(default_factory=dict, alias="寵物")
    children: dict[str, Child] = Field(default_factory=dict, alias="子嗣")
    devices: dict[str, Device] = Field(default_factory=dict, alias="捷徑或大型裝置")
    left_behind: dict[str, LeftItem] = Field(default_factory=dict, alias="遺留物")
    dynamics: Dynamics = Field(default_factory=Dynamics, alias="群體動態")
    trackers: Trackers = Field(default_factory=Trackers)

    @model_validator(mode="after")
    def _site_each_camp(self) -> Self:
        self.sites = {name: self.sites.get(name) or Site(place=name) for name in self.camps}
        return self

    @property
    def alive(self) -> bool:
        return self.body.health > 0

    @property
    def party(self) -> list["Member"]:
        """The player, and the companions who have not left."""
        return [self, *(each for each in self.companions.values() if not each.left)]

    @property
    def members(self) -> dict[str, "Member"]:
        """The player, whose name here is empty, and every companion."""
        return {"": self, **self.companions}


Member = Survival | Companion
