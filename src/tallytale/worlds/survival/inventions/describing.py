"""How the story describes a new thing, or says more of one: the narrator's signal, and the bookkeeper's command."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, ValidationError

from tallytale import Act, Also, Command, Flag, Json, Module, Number, Refused, Signal, Turn
from tallytale.content import Listed
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.content.sheets import Kind as ItemKind
from tallytale.worlds.survival.inventions import farm, making, people, places, skills, things
from tallytale.worlds.survival.inventions.base import Kind
from tallytale.worlds.survival.inventions.details import Details, Words, clamp, says, spellings
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, guesses, persons, portions, practice, supplies
from tallytale.worlds.survival.systems.base import SignalCommand, bare, key_in, number_in
from tallytale.worlds.survival.words import tr

What = Literal["place", "person", "structure", "crop", "animal", "skill", "item", ItemKind]

_KIND_FIRST = re.compile(r"[\s:：=]+")
_PAIR = re.compile(r"([^=:：]{1,12})[=:：](.*)", re.DOTALL)
# What is nearer than this many hours, and has a place's name in its own, is a spot within that place.
_A_WALK = 0.5
_FLAGS = ("source", "roof", "heated")
_WARM = lexicon.pattern("describing.warm")
_GRAMS = re.compile(r"\d\s*(?:g|克)")
_MINUTES = re.compile("min|分")


def _kind(given: Json) -> Json:
    return next((each for each in get_args(What) if says(str(given), each)), given)


class New(Details, Command):
    """Something that the setting lacks, or more about one. `at` is a place's neighbour, or where a being lives.

    `hours` is the walk from that neighbour, and `days` the time to a harvest or a yield.
    """

    wire = Module(
        many=True,
        unlisted=("bonus", "warmth", "slot", "food", "treats", "minutes", "days", "seed", "uses", "heated", "kg"),
    )

    kind: Annotated[What, BeforeValidator(_kind), Also("is", "type")]
    at: Annotated[Words, Also("near", "from", "stays", "place", "鄰近", "位置", "住處")] = ""
    hours: Annotated[Number | None, Also("小時", "路程")] = None
    minutes: Annotated[Number | None, Also("分鐘")] = None
    days: Annotated[Number | None, Also("cycle", "天數", "週期")] = None
    seed: Annotated[Words, Also("種子")] = ""
    uses: Annotated[supplies.Uses, Also("needs", "materials")] = {}
    source: Annotated[Flag | None, Also(*spellings("source"))] = None
    roof: Annotated[Flag | None, Also(*spellings("roof"))] = None
    heated: Annotated[Flag | None, Also("warm", "供暖")] = None
    role: Annotated[Words, Also("身份", "身分")] = ""
    looks: Annotated[Words, Also("外貌")] = ""
    manner: Annotated[Words, Also("舉止", "性格")] = ""
    age: Annotated[Words, Also("年齡")] = ""

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while the player is at a new place, or with a stranger, of which nothing has been said."""
        place = places.PLACES.own(view, camps.here(view).id)
        near = (view.content.people[key] for key in people.PEOPLE.at_hand(view) if key not in view.companions)
        return bool(place and not place.about.en) or any(not (each.role.en or each.about.en) for each in near)

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        return Act(cls.action, f"{str(written.get('kind'))[:20]}/{str(written.get('name'))[:80]}")

    def apply(self, game: Survival, turn: Turn) -> None:
        rules = {
            "place": self._place,
            "person": self._person,
            "structure": self._structure,
            "crop": self._crop,
            "animal": self._animal,
            "skill": self._skill,
        }
        if rules.get(self.kind, self._item)(game, turn) is None:
            turn.note(tr("invented.no_room", name=self.name))

    def _told(self, **fields: Any) -> dict[str, Any]:
        """The fields that were given, and the description."""
        told = fields | {"about": self.about}
        return {key: value for key, value in told.items() if value not in (None, "", [], {})}

    def _revised(self, kind: Kind[Any], game: Survival, turn: Turn, row: Listed, fields: dict[str, Any]) -> Listed:
        """The row with these fields, if it is an invention. The setting's own stay as they are."""
        if row.id not in kind.invented(game):
            turn.repair(tr("invented.known", name=row.name))
            return row
        revised: Listed = kind.change(game, turn, row, fields)
        return revised

    def _products(self, game: Survival, turn: Turn) -> list[str]:
        """The ids of what it yields, with a note for each that nature could not give."""
        found = []
        for name in self.products(game)[: places.MOST_YIELDS]:
            sheet = things.row_for(game, turn, name, portions.by_name(name) if portions.is_produce(name) else None)
            if sheet and things.can_be_produced(game, sheet.id):
                found.append(sheet.id)
            else:
                turn.note(tr("invented.not_yielded", name=self.name, item=name))
        return found

    def _home(self, game: Survival, turn: Turn) -> str | None:
        place = places.row_for(game, turn, self.at or game.environment.place, game.environment.place)
        return place.id if place else None

    def _place(self, game: Survival, turn: Turn) -> Listed | None:
        places.refuse_a_slip(game, turn, self.name)
        walk = self.hours or (self.minutes or 0) / 60
        is_timed, is_heated = (self.hours, self.minutes) != (None, None), self._is_heated(game)
        near = self._home(game, turn) if self.at else None
        if walk >= _A_WALK or (near and not is_timed) or is_heated:
            places.set_apart(game, turn, self.name, near or game.environment.place)
        if (row := places.row_for(game, turn, self.name, near or game.environment.place)) is None:
            return None
        if row.id in game.content.base.places:
            return self._revised(places.PLACES, game, turn, row, {})
        ((neighbour, hours),) = row.paths.items()
        yields, drink = self._products(game, turn), game.content.plain_drink.id
        fields = self._told(
            paths={near or neighbour: clamp(walk, int(walk >= _A_WALK), places.MOST_HOURS) if is_timed else hours},
            heated=is_heated or None,
            yields=yields and list(dict.fromkeys((*yields, *row.yields))),
            water=self.source if self.source is not None else drink in yields or None,
            roof=self.roof if self.roof is not None else self.has_roof(game) or None,
        )
        return self._revised(places.PLACES, game, turn, row, fields)

    def _is_heated(self, game: Survival) -> bool:
        """Whether a place is said to be warm, outright or in the description of one with a roof."""
        if self.heated is not None:
            return self.heated
        is_roofed = self.roof or self.has_roof(game)
        return self.offers("warmth") or self.offers("fire") or bool(is_roofed and _WARM.search(self.about))

    def _item(self, game: Survival, turn: Turn) -> Listed | None:
        name = things.meant(game, turn, supplies.named(game, turn, game, self.name) or self.name)
        if own := game.content.base.items.called(self.name):
            return self._revised(things.THINGS, game, turn, own, {})
        fields, row = self.item_fields(game, turn), game.content.items.called(name)
        if not isinstance(row, NewItem):
            name, row = self.name, None
        kind = fields.get("kind") or ("" if self.kind == "item" else self.kind)
        if kind in ("", "material") and (row is None or row.kind == "material") and fields.keys() & {"bonus", "warmth"}:
            kind = "clothing" if "warmth" in fields else "tool"
        if row is None:
            return things.THINGS.add(game, turn, name, things.usual(game, name, kind, self.about) | fields)
        if row.grade:
            return things.describe(game, turn, row, self._told())
        usual = things.usual(game, name, kind, self.about) if kind and kind != row.kind else {}
        return things.describe(game, turn, row, usual | fields)

    def _structure(self, game: Survival, turn: Turn) -> Listed | None:
        if own := game.content.base.works.called(self.name):
            return self._revised(making.WORKS, game, turn, own, {})
        roof, fire = self.roof or self.has_roof(game), self.offers("fire")
        works = game.content.base.works.values()
        serving = (each for each in works if (roof and each.roof) or (fire and each.fire))
        # The plainest of them, so that a schoolroom is like a shelter and not like a smokehouse.
        like = min(serving, key=lambda each: (len(each.gives), each.fire != bool(fire), each.hours), default=None)
        usual = making.usual_work(game, self.name, camps.kind_of(game, self.name) or like)
        warmth, comfort = self.amount_of("warmth") or self.warmth, self.amount_of("comfort")
        fields = self._told(
            roof=roof or None,
            fire=fire or None,
            gives=dict.fromkeys(self._products(game, turn)[:1], 1),
            needs=making.materials(game, turn, self.uses),
            warmth=warmth and clamp(warmth, 0, 20),
            comfort=comfort and clamp(comfort, 0, 40),
        )
        if (row := game.content.works.called(self.name)) is None:
            return making.WORKS.add(game, turn, self.name, usual | fields)
        gained = {key: usual[key] for key in ("comfort", "warmth") if like and not getattr(row, key)}
        return self._revised(making.WORKS, game, turn, row, gained | fields)

    def _crop(self, game: Survival, turn: Turn) -> Listed | None:
        fields = {} if self.days is None else {"cycle": clamp(self.days, -1, 365)}
        if row := game.content.crops.called(self.name):
            return self._revised(farm.CROPS, game, turn, row, fields)
        return farm.add_crop(game, turn, self.name, self.seed, fields, next(iter(self.products(game)), ""))

    def _animal(self, game: Survival, turn: Turn) -> Listed | None:
        if own := game.content.base.animals.called(self.name):
            return self._revised(farm.ANIMALS, game, turn, own, {})
        row = farm.ANIMALS.own(game, self.name)
        is_wild = (self.at or not row) and not guesses.is_pet(self.name)
        fields = self._told(
            place=self._home(game, turn) if is_wild else None,
            product=next(iter(self._products(game, turn)), None),
            cycle=self.days and clamp(self.days, 1, 365),
        )
        animal = (
            farm.ANIMALS.change(game, turn, row, fields) if row else farm.ANIMALS.add(game, turn, self.name, fields)
        )
        if animal and animal.product and (key := key_in(game.livestock, animal.id, game.content.animals)):
            herd = game.livestock[key]
            herd.product, herd.cycle = game.content.shown(animal.product).to(turn.lang), animal.cycle
        return animal

    def _skill(self, game: Survival, turn: Turn) -> Listed | None:
        key = skills.field_for(game, turn, self.name)
        if (row := game.content.skills.get(key or "")) is None:
            return None
        is_own = row.id not in skills.SKILLS.invented(game)
        practice.practise(game, turn, row.id)
        if is_own:
            return row
        return self._revised(skills.SKILLS, game, turn, row, self._told())

    def _person(self, game: Survival, turn: Turn) -> Listed | None:
        known = persons.known(self.name, game)
        if known and not known.id:
            raise Refused(tr("refused.the_player", name=game.name))
        stays = self._home(game, turn) if self.at else None
        fields = self._told(
            role=self.role, looks=self.looks, manner=self.manner, age=people.age_group(self.age), stays=stays
        )
        return people.record(game, turn, known.id if known else self.name, fields)


class NewSignal(SignalCommand):
    """A kind and a name, then between slashes what it is like and any `key=value` that the `new` command takes."""

    action = "describe"
    wire = Signal(("新事物", "新增事物", "new"))
    whole = True

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        entries: list[str] = []
        for piece in re.split("[;；]", text):
            is_another = _kind(_KIND_FIRST.split(piece.strip())[0]) in get_args(What) and re.search("[/／|｜]", piece)
            entries.append(piece if is_another or not entries else f"{entries.pop()};{piece}")
        for entry in entries:
            self._describe(entry, game, turn)

    def _describe(self, text: str, game: Survival, turn: Turn) -> None:
        head, *parts = (each.strip() for each in re.split(r"\s/|/\s|[／|｜]|/(?=[^/]{1,12}=)|(?<=[^\x00-\x7f])/", text))
        kind, name = (*_KIND_FIRST.split(head, maxsplit=1), "")[:2]
        if not name and parts:
            name = parts.pop(0)
        if _kind(kind) not in get_args(What) or not bare(name):
            raise self.unreadable()
        fields: dict[str, Json] = {"kind": _kind(kind), "name": bare(name)}
        prose = []
        for part in filter(None, parts):
            pair = _PAIR.fullmatch(part)
            if pair and (field := New.field_for(pair[1].strip())) and field not in ("kind", "name", "uses"):
                fields |= _read(field, pair[2].strip())
            else:
                prose.append(part)
        about = {"about": "; ".join(prose)} if prose else {}
        try:
            told = New.model_validate(about | fields)
        except ValidationError:
            raise self.unreadable() from None
        told.apply(game, turn)


def _read(field: str, value: str) -> dict[str, Json]:
    if field in _FLAGS:
        return {field: not says(value, "nothing")}
    if field == "kg" and _GRAMS.search(value):
        return {field: (number_in(value) or 0) / 1000}
    if field not in ("hours", "minutes", "days", "warmth", "kg"):
        return {field: value}
    return {"minutes" if field == "hours" and _MINUTES.search(value) else field: number_in(value)}


COMMANDS = (NewSignal, New)
