"""What survival's commands and rules tell each other within one turn."""

from dataclasses import dataclass

from tallytale import Scratch
from tallytale.worlds.survival.state import Activity, Slot


@dataclass
class SurvivalScratch(Scratch):
    """One turn's working notes, which are never stored. A member is given by name, and the player's is empty."""

    # Time and travel
    spans: tuple[tuple[int, Activity | None], ...] = ()
    """The minutes that were spent, in order, each with its activity, or None where the story's `activity` applies."""
    time_told: bool = False
    """Whether the narrator or the bookkeeper has said how much time passed."""
    activity: Activity | None = None
    """What the story's time went on, if the bookkeeper said."""
    took_part: tuple[str, ...] | None = None
    """The members who shared that activity, or None for all."""
    walk_minutes: int = 0
    """How long the change of place took. A whole day stands for a walk of unknown length."""
    from_mountain: bool = False
    """Whether that walk began in mountains."""

    # What the story has said, which the rules leave alone for this turn
    weather_changed: bool | None = None
    """Whether the story's weather differs from the turn's first, or None if it gave none."""
    season_told: bool = False
    light_told: bool = False
    felt_temperature_told: bool = False
    comfort_told: bool = False
    food_days_told: bool = False
    wounds_told: tuple[tuple[str, str], ...] = ()
    """The member and the folded body part of each wound that a signal made, which a fight does not make again."""
    healing_told: tuple[tuple[str, str], ...] = ()
    """The member and the key of each wound whose healing a signal gave, which the hours do not heal again."""

    # The rules' last figures, by which they see that something has changed
    last_comfort: float | None = None
    last_food_days: float | None = None

    # What was done
    deeds: tuple[tuple[str, str, int], ...] = ()
    """The deed, thing and count of all that the quests have yet to count."""
    goods_bought: tuple[str, ...] = ()
    """The shop's names for what was bought."""
    projects_checked: tuple[str, ...] = ()
    """The projects that have had their final check."""
    new_thoughts: tuple[str, ...] = ()
    """The thoughts that companions were given, which cannot be stale yet."""

    # For the models
    scene_played: str = ""
    """The text of the scene that a talk began, for the narrator."""
    quests_to_write: tuple[str, ...] = ()
    """The kinds of quest that were just made, for the author to reword."""
    slots_to_write: tuple[Slot, ...] = ()
    """The shop's slots that were just filled, for the author to reword."""
