"""Quests. Their rewards are fixed when they are made."""

from typing import Literal

from pydantic import Field

from tallytale import Resource
from tallytale.worlds.survival.state.base import Part


class Goal(Part):
    """A quest's goal, which is yes or no if its `target` is 1. One with a `deed` advances when that is done."""

    description: str = Field(default="", alias="描述")
    target: int = Field(default=1, alias="目標")
    progress: Resource = Field(default=0, alias="進度")
    deed: str = Field(default="", alias="行為")
    thing: str = Field(default="", alias="對象")


class Reward(Part):
    points: int = Field(default=0, alias="求生點數")
    items: dict[str, int] = Field(default_factory=dict, alias="物品")
    exp: dict[str, int] = Field(default_factory=dict, alias="經驗")
    """By skill or attribute."""
    friendship: int = Field(default=0, alias="友誼")
    talent: str = Field(default="", alias="天賦特性")
    morale: int = Field(default=0, alias="士氣")
    gift: str = Field(default="", alias="待贈")
    """An item that is given within the scene."""
    paid: bool = Field(default=False, alias="已發放")


class Quest(Part):
    name: str = Field(default="", alias="名稱")
    description: str = Field(default="", alias="描述")
    number: int = Field(default=0, alias="編號")
    region: str = Field(default="", alias="區域")
    """Where the author is asked to set it, and once it is written, the place that its goals name."""
    last_day: int = Field(default=1_000_000, alias="截止日")
    requirements: dict[str, Goal] = Field(default_factory=dict, alias="任務要求")
    advanced: dict[str, Goal] = Field(default_factory=dict, alias="進階目標")
    reward: Reward = Field(default_factory=Reward, alias="獎勵")
    advanced_reward: Reward = Field(default_factory=Reward, alias="進階獎勵")
    companion: str = Field(default="", alias="同伴")
    """Whose scene and friendship it concerns."""
    rescue: bool = Field(default=False, alias="尋人")
    """Whether it is the search for that companion."""
    scene: str = Field(default="", alias="劇情演出", exclude_if=lambda text: not text)
    """Its reward scene, if the author wrote one."""
    scene_played: bool = Field(default=False, alias="已演出", exclude_if=lambda played: not played)
    """Whether the story came to that scene before it was earned."""


class PastQuest(Part):
    """A quest that has ended. One that is `partial` was done but for its advanced goals."""

    name: str = Field(alias="名稱")
    kind: str = Field(alias="種類")
    outcome: Literal["completed", "partial", "failed", "expired"] = Field(alias="結局")
    day: int = Field(alias="結束日")
    paid: list[Reward] = Field(default_factory=list, alias="所得")
    cost: dict[str, int] = Field(default_factory=dict, alias="代價")
    """What its penalty added to each stat, by the stat's key."""
    found: str = Field(default="", alias="同伴")
    """The companion whom it brought."""
