"""Things: items, and what is built, grown and kept."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, model_validator

from tallytale import Bounded, Resource
from tallytale.worlds.survival.state.base import Amount, Bonus, Part, Percent

Grade = Literal["N", "R", "SR", "UR"]
GRADES: tuple[Grade, ...] = get_args(Grade)
Quality = Annotated[Grade, BeforeValidator(lambda given: str(given).upper())]
Portion = Literal["morsel", "snack", "meal", "drink"]
Completion = Annotated[int, Bounded(0, 100)]
ItemBonus = int | dict[str, int]
AfterHarvest = Annotated[Literal["REMOVE", "RESET"], BeforeValidator(lambda given: str(given).upper())]


class Item(Part):
    count: Resource = Field(default=1, alias="數量")
    quality: Quality = Field(default="N", alias="品質")
    condition_type: str = Field(default="", alias="狀態類型")
    condition: Percent = Field(default=100, alias="狀態")
    weight: Annotated[Amount, Field(ge=0, le=10_000)] = Field(default=0.5, alias="重量")
    description: str = Field(default="", alias="描述")
    portion: Portion | None = Field(default=None, alias="份量")
    """How much of a meal one is, if the story said."""
    keeps: Annotated[Amount, Bounded(0, 10_000)] = Field(default=0, alias="保質期", exclude_if=lambda days: not days)
    """The days that a food lasts, if the story said so and its row does not."""
    used: Annotated[Amount, Bounded(0, 1)] = Field(default=0, alias="已用")
    """The part that is gone of one of the stack, as of a bottle that is half drunk."""
    bonus: ItemBonus = Field(default=0, alias="加值")
    """What the story says that it adds to checks: by skill or attribute, or one number for what the thing is for."""
    slot: str = Field(default="", alias="部位")
    """Where it is worn or held, if the story said."""
    lining: Annotated[int, Bounded(0, 4)] = Field(default=0, alias="襯裡", exclude_if=lambda degrees: not degrees)
    """The degrees of warmth that a lining or padding adds to a garment."""

    @property
    def amount(self) -> str:
        return f"{self.count - self.used:.2f}".rstrip("0").rstrip(".")


Holder = dict[str, Item]


class LeftItem(Item):
    place: str = Field(default="", alias="位置")


class Site(Part):
    """What is known of a camp besides its stores."""

    place: str = Field(default="", alias="位置")
    pollution: Percent = Field(default=0, alias="污染")


class Material(Part):
    needed: Annotated[int, Field(ge=0, le=100_000)] = Field(default=0, alias="所需")
    used: Resource = Field(default=0, alias="已投入")

    @model_validator(mode="before")
    @classmethod
    def _plain(cls, data: Any) -> Any:
        """Expand a material that is given as just the number needed."""
        return {"所需": data} if isinstance(data, int | str) else data


class Project(Part):
    place: str = Field(default="", alias="位置")
    category: str = Field(default="", alias="類別")
    progress: Completion = Field(default=0, alias="進度")
    materials: dict[str, Material] = Field(default_factory=dict, alias="材料")
    product: str = Field(default="", alias="產物")
    difficulty: Literal[50, 70, 90] = Field(default=70, alias="難度")
    status: Literal["進行中", "待檢查", "待修復"] = Field(default="進行中", alias="狀態")
    description: str = Field(default="", alias="描述")


class Study(Part):
    progress: Completion = Field(default=0, alias="進度")
    description: str = Field(default="", alias="描述")
    material: str = Field(default="", alias="材料")


class Discipline(Part):
    under_way: dict[str, Study] = Field(default_factory=dict, alias="進行中")


class Knowledge(Part):
    description: str = Field(default="", alias="描述")
    bonus: Bonus = Field(default=0, alias="加值")
    depth: int = Field(default=1, alias="深度")


class Crop(Part):
    place: str = Field(default="", alias="位置")
    count: Resource = Field(default=0, alias="數量")
    """What a harvest gives. With none, the story says."""
    plants: Resource = Field(default=1, alias="株數")
    cycle: Annotated[int, Field(ge=-1000, le=1000)] = Field(default=7, alias="週期")
    ripe_on: int = Field(default=0, alias="成熟日")
    after: AfterHarvest = Field(default="REMOVE", alias="收成後")
    boost: Annotated[int, Bounded(0, 100)] = Field(default=0, alias="作物加成")
    tended_on: int = Field(default=0, alias="照料日")
    description: str = Field(default="", alias="描述", exclude_if=lambda text: not text)


class Herd(Part):
    place: str = Field(default="", alias="位置")
    count: Resource = Field(default=1, alias="數量")
    product: str = Field(default="", alias="產物")
    cycle: Annotated[int, Field(ge=1, le=1000)] = Field(default=3, alias="週期")
    next_yield: int = Field(default=0, alias="下次產出日")
    care: Percent = Field(default=70, alias="照料")
    names: list[str] = Field(default_factory=list, alias="名字")
    """What the story calls some of the animals."""
    description: str = Field(default="", alias="描述", exclude_if=lambda text: not text)


class Device(Part):
    place: str = Field(default="", alias="位置")
    condition: Percent = Field(default=100, alias="狀態")
    function: str = Field(default="", alias="功能")
    description: str = Field(default="", alias="描述")
    comfort: Annotated[int, Bounded(0, 40)] = Field(default=0, alias="舒適度")
    holds: Resource = Field(default=0, alias="待取")
    """How many of what it gives are waiting in it."""
    found: bool = Field(default=False, alias="原有", exclude_if=lambda found: not found)
    """Whether it stood there before the party came."""
    burnt_out: bool = Field(default=False, alias="燃盡", exclude_if=lambda burnt: not burnt)
    """Whether a fire has gone out for want of tending. A story that cooks there has lit it again."""
    when_lit: str | None = Field(default=None, alias="燃時描述", exclude_if=lambda text: text is None)
    """A fire's own description, while `description` says how it went out."""
    user: str = Field(default="", alias="使用者", exclude_if=lambda name: not name)
    """The member who has a vehicle in hand."""
    load: dict[str, Amount] = Field(default_factory=dict, alias="載物", exclude_if=lambda load: not load)
    """Which of the things at its place are on a vehicle."""
    tended_on: int = Field(default=0, alias="照料日", exclude_if=lambda day: not day)
    """The last day on which a fire was lit, fed or told of."""


class Stray(Part):
    """An animal that is nobody's."""

    kind: str = Field(default="", alias="種類")
    place: str = Field(default="", alias="位置")
    description: str = Field(default="", alias="描述")


class Offer(Part):
    """What a shop slot sells. `item` is the id of what a purchase gives, if the content has one."""

    name: str = Field(alias="名稱")
    price: Resource = Field(alias="價格")
    description: str = Field(default="", alias="描述")
    item: str = Field(default="", alias="物品")
    genre: str = Field(default="", alias="題材")
    skills: list[str] = Field(default_factory=list, alias="技能", exclude_if=lambda names: not names)
    """What a companion knows, if the author said."""
