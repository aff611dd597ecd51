"""What survival's commands and rules tell each other within one turn."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tallytale import Scratch
from tallytale.worlds.survival.state import Activity, Slot
from tallytale.worlds.survival.state.things import Item


class Leg(NamedTuple):
    """A member's part in a step of the story. It lasts from `start` to `end` minutes into the turn."""

    who: str
    start: int
    end: int
    activity: Activity
    place: str


class Drawn(NamedTuple):
    """What a project took for one `material` of its list, from a camp's stores or else from a member's bag."""

    project: str
    material: str
    name: str
    item: Item
    who: str
    camp: str | None


class Stock(NamedTuple):
    """Where some of a thing is. The `key` is a member's name, a camp's name or a place's id."""

    kind: Literal["bag", "stores", "pile"]
    key: str


@dataclass
class SurvivalScratch(Scratch):
    """One turn's working notes, which are never stored. A member is given by name, and the player's is empty."""

    # Time and travel
    spans: tuple[tuple[int, Activity | None], ...] = ()
    """The minutes that were spent, in order, each with its activity, or None where the story's `activity` applies."""
    time_told: bool = False
    """Whether the narrator or the bookkeeper has said how much time passed."""
    legs: tuple[Leg, ...] = ()
    """The story's steps, member by member."""
    activity: Activity | None = None
    """What all of the story's time went on, if the bookkeeper said so and gave no steps."""
    took_part: tuple[str, ...] | None = None
    """The members who shared that activity, or None for all."""
    set_out_from: str = ""
    """Where the player began, if they have moved."""
    placed: tuple[str, ...] = ()
    """The outsiders whose place at the turn's end the story gave. They may have been with the party before that."""
    taken_along: tuple[str, ...] = ()
    """The others whom the player's moves name. If there are any, a loose animal that is not among them stays."""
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
    wetness_told: bool = False
    comfort_told: bool = False
    food_days_told: bool = False
    hurt_told: tuple[str, ...] = ()
    """The members whom the story wounded. It gives their bleeding and pain as they are at the turn's end."""
    feelings: tuple[tuple[str, str], ...] = ()
    """Each member, and a word for how they end the turn."""
    drank_at: tuple[tuple[str, str], ...] = ()
    """Each member who drank from a source, and where. They drink again for as long as they are by water."""
    washed: tuple[str, ...] = ()
    """The members who washed all over, at some hour of the turn."""
    fresh: tuple[str, ...] = ()
    """The things that first came in this turn, at some hour of it, and so do not age in it."""
    pets_fed: tuple[tuple[str, str], ...] = ()
    """Each pet that the story fed or watered, and which of its needs that met."""
    sources: tuple[str, ...] = ()
    """Where each gain is said to have come from."""
    emptied: tuple[str, ...] = ()
    """The devices whose yield the story collected, which stay empty for this turn."""
    healing_told: tuple[tuple[str, str], ...] = ()
    """The member and the key of each wound whose healing a signal gave, which the hours do not heal again."""

    # The rules' last figures, by which they see that something has changed
    last_comfort: float | None = None
    last_food_days: float | None = None

    # What was done
    deeds: tuple[tuple[str, str, int], ...] = ()
    """The deed, thing and count of all that the quests have yet to count."""
    spare: tuple[tuple[str, str, float], ...] = ()
    """The member, stat and amount of what was eaten or drunk beyond 100, which the turn's hours use first."""
    intake: tuple[tuple[str, str, float], ...] = ()
    """The member, stat and amount of all that was eaten or drunk, at some hour of the turn."""
    farmed: tuple[str, ...] = ()
    """The crops and herds that a patch wrote to."""
    made: tuple[tuple[str, int], ...] = ()
    """The name and count of each thing that the story made."""
    gained: tuple[tuple[str, str | None, str, int], ...] = ()
    """The member or else the camp, the thing and the count of all that came in and has not yet gone into anything."""
    coming: tuple[str, ...] = ()
    """The things that the bookkeeper's answer gains or makes. What needs one of them waits for it."""
    to_be_made: tuple[str, ...] = ()
    """Those of them that it has someone outside the party make."""
    piled: tuple[tuple[str, str], ...] = ()
    """The thing and the place of all that came in and was left on the ground."""
    delivered: tuple[tuple[str, str, float], ...] = ()
    """The person, thing and count of all that was got or made, and booked to someone by name."""
    put_on: tuple[tuple[str, str], ...] = ()
    """The person and the thing of all that was put on. Another command may tell of the same one."""
    practised: tuple[str, ...] = ()
    """The ids of the skills that the player was taught or worked at."""
    quarrelled: tuple[str, ...] = ()
    """The companions with whom the player quarrelled."""
    brought: tuple[tuple[str, str, float], ...] = ()
    """The person, thing and count of all that someone new was said to have."""
    goods_bought: tuple[tuple[str, str], ...] = ()
    """The shop's name for each thing that was bought, and the name of what it gave."""
    verdicts: tuple[tuple[str, bool], ...] = ()
    """The projects that have had their final check, and whether they passed."""
    staged: tuple[tuple[str, int], ...] = ()
    """The progress that the narrator's signal gave each project."""
    aims: tuple[tuple[str, int], ...] = ()
    """The progress that the story gave a project, where stock did not yet allow it."""
    put_in: tuple[tuple[str, str, int], ...] = ()
    """The project, material and count of all that went into projects."""
    drawn: tuple[Drawn, ...] = ()
    """The part of that which only a project's list called for. It goes back if the story says what was used."""
    patched_in: tuple[tuple[str, str, int], ...] = ()
    """The part of that which a patch put in. A count below zero is what the patch then reported as gone from stock."""
    shifted: tuple[str, ...] = ()
    """The structures that the story moved, took down or set down."""
    pulled_down: tuple[str, ...] = ()
    """What the bookkeeper's answer says is `removed`. One that it also builds elsewhere has been moved."""
    rides: tuple[tuple[str, str, tuple[str, ...]], ...] = ()
    """The start, the end and the riders of each ride that names no vehicle."""
    led_in: tuple[tuple[str, str], ...] = ()
    """The kind of each animal that came in, and the command that said so. Another may tell of the same one."""
    built: tuple[str, ...] = ()
    """The projects and devices that the bookkeeper has reported work on."""
    finished: tuple[tuple[str, str], ...] = ()
    """Each project that was finished, and the key of its device, if it is one."""
    costs: tuple[tuple[str, str, int], ...] = ()
    """The project, material and count of all that finished projects took. An empty material says that none was used."""
    supplied: tuple[tuple[str, float, str], ...] = ()
    """The thing, amount and owner of each material that was written as `thing@owner`."""
    guessed: tuple[tuple[Stock, str, float], ...] = ()
    """The stock, thing and amount of each use for which the story named no source."""
    ends: tuple[tuple[Stock, str, float], ...] = ()
    """The stock, thing and amount of each count that the story gave for the turn's end."""
    has_lost: bool = False
    """Whether the story reported a loss, which may be what a structure was made of."""
    new_thoughts: tuple[str, ...] = ()
    """The thoughts that companions were given, which cannot be stale yet."""

    # For the models
    scene_played: str = ""
    """The text of the scene that a talk began, for the narrator."""
    quests_to_write: tuple[str, ...] = ()
    """The kinds of quest that were just made, for the author to reword."""
    slots_to_write: tuple[Slot, ...] = ()
    """The shop's slots that were just filled, for the author to reword."""
