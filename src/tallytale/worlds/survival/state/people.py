"""People and pets. A companion has only some of the player's stats, under the same headings."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from tallytale import Bounded
from tallytale.worlds.survival.state.base import Activity, Amount, Bonus, Part, Percent
from tallytale.worlds.survival.state.things import Holder

Store = Annotated[Amount, Bounded(0, 1_000_000)]
Degrees = Annotated[Amount, Bounded(-80, 80)]

# The name of the stat, which is not the id of anything to drink.
(WATER,) = get_args(Literal["water"])


class Needs(Part):
    water: Percent = Field(default=80, alias="水分")
    fullness: Percent = Field(default=65, alias="飽腹感")
    toilet: Percent = Field(default=10, alias="排泄欲")


class Body(Needs):
    health: Store = Field(default=100, alias="當前生命值")
    max_health: Annotated[Amount, Bounded(1, 1000)] = Field(default=100, alias="生命值上限")
    carbs: Store = Field(default=1500, alias="碳水")
    fat: Store = Field(default=12_000, alias="脂肪")
    nitrogen: Annotated[Amount, Bounded(-1000, 1000)] = Field(default=0, alias="氮平衡")
    protein: Store = Field(default=100, alias="蛋白質")
    vitamins: Percent = Field(default=80, alias="維生素")
    temperature: Degrees = Field(default=37, alias="體溫")
    immune_load: Percent = Field(default=0, alias="免疫負荷")


class Nerves(Part):
    stress: Percent = Field(default=20, alias="壓力")
    sleep: Percent = Field(default=80, alias="睡眠")
    """How rested they are."""


class Mind(Nerves):
    spirit: Store = Field(default=100, alias="當前精神值")
    max_spirit: Annotated[Amount, Bounded(1, 1000)] = Field(default=100, alias="精神值上限")
    boredom: Percent = Field(default=0, alias="無聊")
    loneliness: Percent = Field(default=0, alias="孤獨")


class Wound(Part):
    severity: str = Field(default="輕度", alias="程度")
    healed: Percent = Field(default=0, alias="癒合")
    treated: bool = Field(default=False, alias="已處理")
    infected: bool = Field(default=False, alias="已感染")
    bleeds: bool = Field(default=False, alias="流血中")
    illness: bool = Field(default=False, alias="是疾病", exclude_if=lambda is_one: not is_one)
    """Whether it is an illness, under its name. The player's is in their status."""
    broken: bool = Field(default=False, alias="骨折", exclude_if=lambda is_so: not is_so)
    deep: bool = Field(default=False, alias="深口", exclude_if=lambda is_so: not is_so)
    """Whether it is a gash, which takes days to close."""


class Fitness(Part):
    fatigue: Percent = Field(default=10, alias="疲勞")
    cleanliness: Percent = Field(default=80, alias="清潔")
    effects: list[str] = Field(default_factory=list, alias="生效效果")


class Status(Fitness):
    load: Amount = Field(default=0, alias="當前負重")
    max_load: Amount = Field(default=30, alias="負重上限")
    wetness: Percent = Field(default=0, alias="表皮溼度")
    wounds: dict[str, Wound] = Field(default_factory=dict, alias="受傷")
    bleeding: Percent = Field(default=0, alias="流血")
    infection: Percent = Field(default=0, alias="感染")
    illness: str = Field(default="", alias="疾病")
    illness_untold: int = Field(default=0, alias="未提病時", exclude_if=lambda hours: not hours)
    """The hours since the story last spoke of the illness."""
    pain: Percent = Field(default=0, alias="疼痛")
    immunity: Percent = Field(default=70, alias="免疫力")
    comfort_low: Degrees = Field(default=14, alias="最低舒適溫度")
    comfort_high: Degrees = Field(default=29, alias="最高舒適溫度")
    warmth: int = Field(default=0, alias="保暖")
    """What clothing has already taken off the comfort range."""


class Skill(Part):
    level: Annotated[int, Bounded(0, 100)] = Field(default=1, alias="等級")
    exp: Annotated[int, Bounded(0, 100_000)] = Field(default=0, alias="當前經驗")
    bonus: Bonus = Field(default=0, alias="加值")


class Attribute(Skill):
    level: Annotated[int, Bounded(0, 100)] = Field(default=20, alias="等級")


class Attributes(Part):
    strength: Attribute = Field(default_factory=Attribute, alias="力量")
    agility: Attribute = Field(default_factory=Attribute, alias="敏捷")
    endurance: Attribute = Field(default_factory=Attribute, alias="耐力")
    intellect: Attribute = Field(default_factory=Attribute, alias="智力")
    perception: Attribute = Field(default_factory=Attribute, alias="感知")
    will: Attribute = Field(default_factory=Attribute, alias="意志")


class Talent(Part):
    description: str = Field(default="", alias="描述")
    cause: str = Field(default="", alias="來源")
    field: str = Field(default="", alias="領域")
    """The skill or attribute that its bonus is for."""
    bonus: Bonus = Field(default=0, alias="加值")


class Pregnancy(Part):
    since: int = Field(alias="開始日")
    partner: str = Field(default="", alias="伴侶")
    risk: Percent = Field(default=0, alias="流產風險")
    rested: int = Field(default=0, alias="已休息")


class Physiology(Part):
    pregnancy: Pregnancy | None = Field(default=None, alias="懷孕")
    frail_until: int = Field(default=0, alias="恢復至")
    """The last day on which a miscarriage still raises the risk of another."""
    wounds: dict[str, Wound] = Field(default_factory=dict, alias="傷口")
    """A companion's. The player's are under their status."""
    slept: int = Field(default=0, alias="已睡")
    """Hours of the sleep that is going on."""


class Person(Part):
    attributes: Attributes = Field(default_factory=Attributes, alias="屬性")
    skills: dict[str, Skill] = Field(default_factory=dict, alias="技能")
    talents: dict[str, Talent] = Field(default_factory=dict, alias="天賦特性")
    gear: Holder = Field(default_factory=dict, alias="裝備")
    bag: Holder = Field(default_factory=dict, alias="攜帶物品")
    physiology: Physiology = Field(default_factory=Physiology, alias="生理狀態")


class Psyche(Part):
    thought: str = Field(default="", alias="當前所想")
    stale: bool = Field(default=True, alias="待更新")
    stress_then: Percent = Field(default=20, alias="當時壓力")
    tired_then: bool = Field(default=False, alias="當時疲勞")


class Job(Part):
    """Work that the player has given a companion: to gather an item, or to build a project."""

    deed: Literal["gather", "build"] = Field(alias="行為")
    thing: str = Field(alias="對象")
    place: str = Field(alias="位置")
    hours: Annotated[int, Bounded(0, 24)] = Field(alias="剩餘工時")


class Companion(Person):
    body: Needs = Field(default_factory=Needs, alias="生理")
    mind: Nerves = Field(default_factory=Nerves, alias="精神")
    status: Fitness = Field(default_factory=Fitness, alias="狀態")
    relationship: str = Field(default="", alias="關係")
    psyche: Psyche = Field(default_factory=Psyche, alias="心理狀態")
    portrayal: str = Field(default="", alias="人設指導")
    scenes: list[str] = Field(default_factory=list, alias="劇情演出")
    gifts: dict[str, str] = Field(default_factory=dict, alias="待贈")
    """For a scene's theme, the item that is given in it."""
    experiences: list[str] = Field(default_factory=list, alias="重要經歷")
    place: str = Field(default="", alias="位置")
    """Where they are. Empty while they go where the player goes."""
    doing: Activity = Field(default="idle", alias="活動")
    """What they do there, until the story says otherwise."""
    job: Job | None = Field(default=None, alias="差事", exclude_if=lambda job: job is None)
    left: bool = Field(default=False, alias="已離隊")
    """Whether they have left the party, and see to their own needs."""


class Journey(Part):
    to: str = Field(alias="目的地")
    arrives: int = Field(alias="抵達")
    """In minutes since the first day's midnight."""


class Child(Part):
    """A child of the party. One who has `grown` is a companion, and stays listed here as kin."""

    born: int = Field(alias="出生日")
    mother: str = Field(default="", alias="生母")
    """Who gave birth, and nurses. Empty for the player."""
    parent: str = Field(default="", alias="家長")
    """The parent who is a companion."""
    minded: bool = Field(default=True, alias="代為照看")
    """Whether that parent does the feeding."""
    health: Percent = Field(default=100, alias="當前生命值")
    fullness: Percent = Field(default=100, alias="飽腹感")
    water: Percent = Field(default=100, alias="水分")
    unfed: int = Field(default=0, alias="未餵時數")
    feedings: int = Field(default=0, alias="今日餵食")
    comforted: bool = Field(default=False, alias="已安撫")
    attachment: Percent = Field(default=20, alias="依附")
    skills: dict[str, Skill] = Field(default_factory=dict, alias="技能")
    line: str = Field(default="", alias="近況")
    grown: bool = Field(default=False, alias="已成年")


class Pet(Part):
    kind: str = Field(default="", alias="種類")
    attributes: Attributes = Field(default_factory=Attributes, alias="屬性")
    fullness: Percent = Field(default=80, alias="飽腹感")
    water: Percent = Field(default=80, alias="水分")
    unfed: int = Field(default=0, alias="未餵時數")
    description: str = Field(default="", alias="描述")


class Dynamics(Part):
    leader: str = Field(default="", alias="領袖")
    disagreement: str = Field(default="", alias="分歧")
    morale: Percent = Field(default=60, alias="士氣")
    conflict: str = Field(default="", alias="近期衝突")
