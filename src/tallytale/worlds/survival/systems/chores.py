"""The small acts that a story can report with a word. Each runs the rule of its button."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tallytale import Act, Also, Count, Json, Lacking, Module, Refused, Sentence, Turn
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import WATER
from tallytale.worlds.survival.systems import (
    animals,
    body,
    building,
    camps,
    carrying,
    crops,
    food,
    ground,
    outsiders,
    persons,
    pets,
    whereabouts,
    wounds,
)
from tallytale.worlds.survival.systems.base import Reported, Who, key_in, keyed, member, name_of, tally
from tallytale.worlds.survival.words import tr

Need = Literal["drank", "toilet", "washed"]
Chore = Literal[
    "got_wet",
    "dried",
    "wore",
    "took_off",
    "camped",
    "cleaned",
    "explored",
    "planted",
    "tended",
    "tamed",
    "named",
    "fought",
    "removed",
]

_DISASTER = lexicon.pattern("chores.disaster")
_OF_A_THING = ("wore", "took_off", "planted", "tended", "tamed", "named", "removed")
_EACH_THEIR_OWN = ("drank", "toilet", "washed", "got_wet", "dried", "wore", "took_off", "fought")


def _see_to(game: Survival, turn: Turn, person: Member, need: Need, part: str = "") -> None:
    if need == "drank":
        food.drink_at_source(game, turn, person)
    elif need == "toilet":
        body.relieve(game, person)
    else:
        body.wash(game, turn, person, part)


def _tend(game: Survival, turn: Turn, name: str) -> None:
    if animals.stray_of(game, name) and not animals.is_anyones(game, name):
        return
    name = animals.herd_of(game, name) or animals.pet_of(game, name) or name
    key = keyed({**game.crops, **game.livestock, **game.pets}, name, "crop", game.content.crops, game.content.animals)
    if key in game.crops:
        crops.tend(game, game.crops[key])
    elif key in game.livestock:
        game.livestock[key].care = 100
    else:
        pets.see_to(game, turn, key, "fullness")


def _remove(game: Survival, turn: Turn, name: str, place: str, count: int | None) -> None:
    """Take away a camp, project, device or pet, or some of a crop or herd. Of like devices, that at the place goes."""
    if not key_in(game.devices, name, game.content.works) and (camp := ground.camp_meant(game, name, place)):
        ground.strike(game, camp, destroyed=bool(_DISASTER.search(turn.retold(game))))
        return
    near = [key for key, each in game.devices.items() if camps.is_same(game, each.place or place, place)]
    for kept, keys in ((game.projects, game.projects), (game.devices, near), (game.devices, game.devices)):
        if found := building.alike(game, keys, name):
            others = [each for each in near if each != found and camps.plain_work(each) == camps.plain_work(found)]
            for each in (found, *others)[: count or 1] if kept is game.devices else (found,):
                del kept[each]
            return
    if key := crops.meant(game, name):
        crops.thin(game, key, count)
    elif not animals.part_with(game, name, count or 1):
        raise Lacking(tr("refused.nothing_to_remove", name=name))


class Did(Reported):
    """Someone did one of these, to a `thing` if it takes one, where they are or `at` another place.

    `drank` is from a source. `washed` or `got_wet` with a `thing` is of that part alone. `removed` is for a camp,
    project, device, crop or animal that is given up or gone. `count` is of plants, animals or layers worn, and an
    animal that is `tamed` or `named` may be `called` something.
    With no `who`, all who are there drank or washed.
    """

    wire = Module(many=True, demanded=("who",))
    subject = ("thing", "called", "who")
    manner = "what"

    what: Literal[Need, Chore]
    thing: Annotated[Sentence, Also("item", "name")] = ""
    count: Annotated[Count, Field(le=100)] | None = None
    called: Annotated[Sentence, Field(max_length=40)] = ""
    who: Annotated[persons.Persons, BeforeValidator(persons.unless_all)] = []
    at: Annotated[Sentence, Also("place")] = ""

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        """A structure that is taken down may be what a new one is made of."""
        is_pulled_down = written.get("what") == "removed" and key_in(game.devices, str(written.get("thing"))[:80])
        return replace(super().act(written, game, turn), side="cost" if is_pulled_down else "")

    def apply(self, game: Survival, turn: Turn) -> None:
        if self.what in _OF_A_THING and not self.thing:
            raise Refused(tr("refused.no_thing", what=self.what))
        if self.what in ("tamed", "named"):
            self._to_an_animal(game, turn)
        else:
            self._by_each(game, turn)

    def _to_an_animal(self, game: Survival, turn: Turn) -> None:
        who, thing = self.who[0].id if self.who else "", self.thing[:80]
        place = whereabouts.site_for(game, turn, self.at, game.members.get(who, game))
        animals.let_out(game, turn)
        if self.what == "tamed":
            animals.win_over(game, turn, thing, self.count or 1, place, self.called)
        else:
            is_outsider = who not in (*game.members, *persons.dependants(game))
            animals.name(game, turn, thing, self.called, place, who if is_outsider else "")

    @outsiders.too
    def _by_each(self, game: Survival, turn: Turn) -> None:
        keys = list(dict.fromkeys(each.id for each in self.who)) or [""]
        if not self.who and (self.what == "drank" or (self.what == "washed" and not self.thing)):
            keys = whereabouts.all_there(game, turn, whereabouts.site_for(game, turn, self.at, game))
        for key in keys if self.what in _EACH_THEIR_OWN else keys[:1]:
            self._by(game.members[key], game, turn)
            if self.what == "drank" and key in game.pets:
                pets.see_to(game, turn, key, WATER)

    def _by(self, person: Member, game: Survival, turn: Turn) -> None:
        place, thing = whereabouts.site_for(game, turn, self.at, person), self.thing[:80]
        if person is game and self.what in ("got_wet", "dried"):
            SurvivalScratch.of(turn).wetness_told = True
        match self.what:
            case "drank" | "toilet" | "washed":
                _see_to(game, turn, person, self.what, thing)
                if self.what == "drank":
                    SurvivalScratch.of(turn).drank_at += ((name_of(game, person), place),)
            case "got_wet":
                body.soak(person, thing)
            case "dried":
                shift(person.status, wetness=-100)
            case "fought":
                wounds.exert(game, person, "light")
            case "wore":
                carrying.wear(game, turn, person, thing, self.count)
            case "took_off":
                carrying.take_off(game, turn, person, thing)
            case "camped" if not camps.camp_at(game, place):
                camps.found(game, turn, place, "" if whereabouts.is_camp(thing) else thing)
                ground.take_in(game, turn, list(game.sites)[-1])
            case "cleaned":
                camps.clean(game, place)
            case "explored":
                tally(turn, "explore", place)
            case "planted":
                crops.sow(game, turn, person, thing, self.count or 1, place)
            case "tended":
                _tend(game, turn, thing)
            case "removed" if not key_in(dict.fromkeys(SurvivalScratch.of(turn).shifted), thing, game.content.works):
                _remove(game, turn, thing, place, self.count)


class Cared(Reported):
    """Someone drank from a source, went to the toilet, or washed."""

    wire = Module(many=True, listed=False)
    subject = ("who",)
    manner = "what"

    what: Need
    who: Who = None

    def apply(self, game: Survival, turn: Turn) -> None:
        _see_to(game, turn, member(game, self.who), self.what)


COMMANDS = (Did, Cared)
