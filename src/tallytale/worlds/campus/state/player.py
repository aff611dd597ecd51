"""The player: their numbers, their bag and their marks."""

from datetime import date

from pydantic import Field

from tallytale import Resource
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.state.fields import ClubId, Part, Percent, PlaceId, Wallet


class Stack(Part):
    id: str = ""
    count: Resource = 1
    category: str = ""
    description: str = ""
    used: float = Field(0, ge=0, lt=1, exclude_if=lambda part: not part)
    """The part that is gone of one of them, as of a packet that is half eaten."""

    @property
    def left(self) -> str:
        return f"{self.count - self.used:g}" if self.used else str(self.count)


class Status(Part):
    has_lover: bool = False


class Results(Part):
    day: date
    marks: dict[str, Percent]


class Mark(Part):
    """A test's result, as the story gave it."""

    day: date
    test: str
    mark: str


class Player(Part):
    name: str
    location: PlaceId
    money: Wallet
    inventory: dict[str, Stack] = {}
    # A receipt's line follows this order and is cut short, so news comes before experience.
    friends: list[str] = []
    clubs: list[ClubId] = []
    health: Percent = 100
    level: int = 1
    exp: int = 0
    free_points: Resource = 0
    current_goal: str = ""
    attributes: dict[str, Percent]
    subjects: dict[str, Percent]
    skills: dict[str, Percent]
    subject_exp: dict[str, int] = {}
    skill_exp: dict[str, int] = {}
    relationships: Status = Status()
    equipment: dict[str, str] = {}
    """For each slot, the name of the thing in the bag that fills it. A second of its kind is in `KIND 2`.

    What is worn and is no clothing, such as a bandage, is in a slot called `other`.
    """
    away: dict[str, Stack] = {}
    """The player's own things that are lent, or left at a place, so that each comes back to the bag as it was."""
    wounds: dict[str, int] = {}
    """For each condition that cost health, the points that rest and food do not restore while it lasts."""
    attended: int = 0
    """Lessons since the last exams."""
    grades: list[Results] = []
    marks: list[Mark] = []

    def add_money(self, amount: float) -> None:
        """Below zero is an overdraft, for which the command is refused."""
        self.money = total(self.money, amount)
