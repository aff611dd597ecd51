"""The rows of a setting's tables. How a game starts is in `start.py`, and the rules' numbers are in `tuning.py`."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, WithJsonSchema, model_validator
from pydantic.json_schema import SkipJsonSchema

from tallytale import Text
from tallytale.content import Fixed, Id, Listed, Phrase, Ref

NOTHING = Text.of("")

Attribute = Literal["strength", "agility", "endurance", "intellect", "perception", "will"]
Kind = Literal["material", "food", "tool", "clothing", "medicine", "seed", "curio"]
Role = Literal["source", "tether", "mending", "token", "child_finds", "youth_finds"]
Treatment = Literal["bandage", "clean", "medicine"]
Difficulty = Literal[50, 70, 90]

ItemId = Annotated[str, Ref("items")]
PlaceId = Annotated[str, Ref("places")]
SkillId = Annotated[str, Ref("skills")]
# Pydantic's own schema for a union does not state its bounds.
_Amount = Annotated[
    int | float, Field(gt=0, le=100), WithJsonSchema({"type": "number", "exclusiveMinimum": 0, "maximum": 100})
]
Counts = Annotated[Mapping[ItemId, Annotated[int, Field(ge=1, le=100)]], Field(max_length=12)]
Cues = Annotated[Sequence[Id], Field(max_length=40)]
Percent = Annotated[float, Field(ge=0, le=100)]
Days = Annotated[int, Field(ge=1, le=365)]


class Food(Fixed):
    """What eating or drinking one does. The defaults are those of a plain meal."""

    fullness: Percent = 25
    """Out of 100, of which a day uses about 65."""
    carbs: Annotated[float, Field(ge=0, le=2000)] = 300
    """About 12 for each point of fullness."""
    nitrogen: Annotated[float, Field(ge=0, le=20)] = 1
    """Protein: 0 for fruit, and 7 for a cut of game."""
    vitamins: Percent = 3
    """Out of 100, of which a day uses about 3."""
    water: Percent = 3
    """Thirst quenched, out of 100. A drink gives about 35."""
    keeps: Annotated[float, Field(ge=0.1, le=10_000)] = 4
    """The days until it has gone bad."""
    raw: bool = False
    """Whether it can make one ill as it is."""
    tasty: bool = False
    """Whether it eases boredom."""
    drink: bool = False


class ItemSheet(Listed):
    about: Phrase = NOTHING
    kind: Kind = "material"
    weight: Annotated[float, Field(ge=0, le=100)] = 0.5
    """The kilograms of one."""
    food: Food | None = None
    bonus: Annotated[
        Mapping[Annotated[str, Ref("skills", also=get_args(Attribute))], Annotated[int, Field(ge=-30, le=30)]],
        Field(max_length=4),
    ] = {}
    """What holding it adds to checks of a skill or an attribute."""
    warmth: Annotated[int, Field(ge=0, le=20)] = 0
    """The degrees of cold that wearing it keeps off."""
    treats: Treatment | None = None
    """The first stops bleeding, `clean` curbs infection, and `medicine` also ends illness."""
    gathered_by: SkillId | None = None
    """The skill that gathers it, if that is not foraging."""
    common: bool = False
    """Whether a story may pick it up anywhere."""
    plentiful: bool = False
    """Whether it is gathered in a few minutes, with no check."""
    roles: Annotated[Sequence[Role], Field(max_length=6)] = ()
    """`source`: what is carried away from a place to drink at. `tether`: catches an animal. `mending`: repairs a work.
    `token`: a companion's gift, never sold. `child_finds`, `youth_finds`: what the young bring home each day."""

    @model_validator(mode="before")
    @classmethod
    def _with_its_kinds_use(cls, given: Any) -> Any:
        """The row with what its kind implies: a food can be eaten, and a medicine treats."""
        if not isinstance(given, dict):
            return given
        if given.get("kind") == "food" or given.get("food") is not None:
            return {"kind": "food", "food": {}} | given
        if given.get("kind") == "medicine":
            return {"treats": "medicine"} | given
        return given


class Place(Listed):
    about: Phrase = NOTHING
    yields: Annotated[Sequence[ItemId], Field(max_length=20)] = ()
    """What can be gathered there."""
    paths: Annotated[Mapping[PlaceId, Annotated[int, Field(ge=1, le=12)]], Field(max_length=12)] = {}
    """The hours of walking to each neighbour. A path is listed at either end, and goes both ways."""
    water: bool = False
    """Whether one can drink and wash there."""
    roof: bool = False
    """Whether it keeps one dry."""
    heated: bool = False
    """Whether it stays mild in any cold."""
    mountain: bool = False
    """Whether it is a climb, and colder."""
    filthy: bool = False
    danger: Annotated[int, Field(ge=0, le=100)] = 0
    """The chance in 100 that a failed check there ends in a wound."""
    site: Annotated[int, Field(ge=0, le=25)] = 8
    """The comfort of a camp there, before anything is built."""
    degrees: Annotated[float, Field(ge=-20, le=20)] = 0
    """What it adds to the temperature."""
    at: tuple[Percent, Percent] | None = None
    """Its position on the map, from the left and from the top. Left out, it is laid out beside its neighbours."""


class Recipe(Listed):
    """How an item is made. It takes that item's name."""

    id: ItemId
    """The item that it makes."""
    name: SkipJsonSchema[Phrase] = NOTHING
    aliases: SkipJsonSchema[Cues] = ()
    needs: Annotated[Mapping[ItemId, _Amount], Field(min_length=1, max_length=12)]
    skill: SkillId = "crafting"
    minutes: Annotated[int, Field(ge=5, le=720)] = 60
    makes: Annotated[int, Field(ge=1, le=20)] = 1
    fire: bool = False
    """Whether it needs a fire."""
    complex: bool = False
    """Whether it takes a check, and counts as a complex work towards a new skill."""


class Work(Listed):
    """Something that is built as a project, and then stands at its place."""

    about: Phrase = NOTHING
    needs: Counts = {}
    hours: Annotated[int, Field(ge=1, le=100)] = 4
    difficulty: Difficulty = 50
    """Of its final check."""
    comfort: Annotated[int, Field(ge=0, le=40)] = 0
    warmth: Annotated[int, Field(ge=0, le=20)] = 0
    """The degrees that it adds to a cold place."""
    fire: bool = False
    """Whether one can cook at it."""
    roof: bool = False
    """Whether it keeps one dry."""
    latrine: bool = False
    """Whether it serves as a toilet."""
    gives: Annotated[Mapping[ItemId, Annotated[int, Field(ge=1, le=10)]], Field(max_length=1)] = {}
    """What it yields each day."""
    shortens: PlaceId | None = None
    """A place whose paths it shortens by an hour."""
    cues: Cues = ()
    """Words for things that do the same job, and are not held to its materials."""


class CropSheet(Listed):
    """Something that is grown. A harvest gives the item that has its id."""

    seed: ItemId
    cycle: Annotated[int, Field(ge=-1, le=365)] = 7
    """The days until it is ripe. With -1 it never is, and speeds the others by its `boost`."""
    count: Annotated[int, Field(ge=0, le=100)] = 4
    """What a harvest gives."""
    after: Literal["REMOVE", "RESET"] = "REMOVE"
    """Whether a harvest ends it, or it grows again."""
    boost: Annotated[int, Field(ge=0, le=100)] = 0
    """A percentage."""
    under: Annotated[str, Ref("works")] | None = None
    """A work that must stand where it is planted, and keeps a harsh season from slowing it."""


class Animal(Listed):
    place: PlaceId | None = None
    """Where it can be caught."""
    product: ItemId | None = None
    cycle: Days = 3
    """The days between two yields."""


class Topic(Listed):
    """Something to research."""

    field: SkillId
    """The skill that it earns and adds to."""
    uses: ItemId | None = None
    """What each experiment uses one of."""


class Farm(Fixed):
    crops: list[CropSheet] = []
    animals: list[Animal] = []


class SkillSheet(Listed):
    attribute: Attribute = "perception"
    """What a check rests on when the skill gathers something."""
    difficulty: Difficulty = 50
    """Of that check."""


class Season(Listed):
    temperature: Annotated[float, Field(ge=-50, le=50)] = 15
    """The day's mean, in degrees Celsius."""
    swing: Annotated[float, Field(ge=0, le=25)] | None = None
    """The degrees that afternoons are above the mean, and nights below it: usually 5, and 15 in a desert."""
    first_light: Annotated[int, Field(ge=0, le=23)] = 5
    """The hour in which the dark ends."""
    light_hours: Annotated[int, Field(ge=0, le=24)] = 15
    freezing: bool = False
    """Whether skies that are `frozen` can come."""
    harsh: bool = False
    """Whether crops and livestock are slowed."""
    breeding: bool = False
    """Whether livestock breed."""


class Sky(Listed):
    """A kind of weather."""

    follows: Annotated[Sequence[Annotated[str, Ref("skies")]], Field(max_length=8)] = ()
    """The skies that it can come from, and turn back into."""
    degrees: Annotated[float, Field(ge=-20, le=20)] = 0
    """What it adds to the temperature."""
    often: Annotated[int, Field(ge=0, le=100)] = 1
    """How likely the weather is to drift to it, against the others."""
    wet: bool = False
    soaks: Annotated[float, Field(ge=0, le=4)] = 1
    """Multiplies how fast a wet sky wets the skin."""
    frozen: bool = False
    """Whether it comes only in a `freezing` season."""
    dim: bool = False
    usual: bool = False
    """Whether it stands for weather that is none of these."""


class Climate(Fixed):
    seasons: Annotated[list[Season], Field(min_length=1, max_length=12)]
    """In the order in which they come. With only one, it never changes."""
    skies: Annotated[list[Sky], Field(min_length=1, max_length=30)]


class Effect(Listed):
    """A state such as thirst, which holds while a stat is under `below` or over `above`."""

    stat: Literal[
        "body.water",
        "body.fullness",
        "body.toilet",
        "body.temperature",
        "body.vitamins",
        "body.fat",
        "body.protein",
        "mind.sleep",
        "mind.stress",
        "mind.boredom",
        "mind.loneliness",
        "status.fatigue",
        "status.cleanliness",
        "status.wetness",
        "status.pain",
        "status.bleeding",
        "status.infection",
    ]
    below: Annotated[float, Field(ge=0, le=100_000)] | None = None
    above: Annotated[float, Field(ge=0, le=100_000)] | None = None
    check: Annotated[int, Field(ge=-30, le=30)] = 0
    """What it adds to checks."""
    hint: Phrase = NOTHING
    """How it shows, for the narrator."""
    hardship: bool = False
    """Whether it endangers a pregnancy."""
