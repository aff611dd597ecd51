"""The small acts that a story can report with a word. Each runs the rule of its button."""

from typing import Annotated, Literal

from tallytale import Also, Lacking, Module, Refused, Sentence, Turn
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.systems import body, building, camps, carrying, crops, food, livestock, whereabouts
from tallytale.worlds.survival.systems.base import AMember, Reported, Who, key_in, keyed, member, tally
from tallytale.worlds.survival.words import tr

Need = Literal["drank", "toilet", "washed"]
Chore = Literal["wore", "took_off", "camped", "cleaned", "explored", "planted", "tended", "tamed", "removed"]

_OF_A_THING = ("wore", "took_off", "planted", "tended", "tamed", "removed")


def _see_to(game: Survival, turn: Turn, person: Member, need: Need) -> None:
    if need == "drank":
        food.drink_at_source(game, turn, person)
    elif need == "toilet":
        body.relieve(game, person)
    else:
        body.wash(game, turn, person)


def _plant(game: Survival, turn: Turn, name: str, place: str) -> None:
    """Sow a crop, which may be named by its seed."""
    seed = game.content.items.called(name)
    sheet = next((each for each in game.content.crops.values() if seed and each.seed == seed.id), None)
    crops.plant(game, turn, sheet.name.to(turn.lang) if sheet else name, place=place)


def _tend(game: Survival, name: str) -> None:
    key = keyed({**game.crops, **game.livestock, **game.pets}, name, "crop", game.content.crops, game.content.animals)
    if key in game.crops:
        crops.tend(game, game.crops[key])
    elif key in game.livestock:
        game.livestock[key].care = 100
    else:
        food.feed_pet(game.pets[key])


def _remove(game: Survival, name: str, place: str) -> None:
    """Take away a project, a device, a crop, a pet or one of a herd. Of two like devices, that at the place goes."""
    near = [key for key, each in game.devices.items() if camps.is_same(game, each.place or place, place)]
    for kept, keys in ((game.projects, game.projects), (game.devices, near), (game.devices, game.devices)):
        if found := building.alike(game, keys, name):
            del kept[found]
            return
    if key := key_in(game.crops, name, game.content.crops):
        del game.crops[key]
    elif key := key_in(game.pets, name):
        del game.pets[key]
    elif key := key_in(game.livestock, name, game.content.animals):
        game.livestock[key].count -= 1
        game.livestock = {kind: herd for kind, herd in game.livestock.items() if herd.count > 0}
    else:
        raise Lacking(tr("refused.nothing_to_remove", name=name))


class Did(Reported):
    """Someone did one of these, to a `thing` if it takes one, where they are or `at` another place.

    `drank` is from a source. `removed` is for a project, device, crop, pet or animal that is given up or gone.
    """

    wire = Module(many=True)
    subject = ("what", "thing", "who")

    what: Literal[Need, Chore]
    thing: Annotated[Sentence, Also("item", "name")] = ""
    who: AMember | None = None
    at: Annotated[Sentence, Also("place")] = ""

    def apply(self, game: Survival, turn: Turn) -> None:
        person, thing = member(game, self.who), self.thing[:80]
        place = whereabouts.site_for(game, turn, self.at, person)
        if self.what in _OF_A_THING and not thing:
            raise Refused(tr("refused.no_thing", what=self.what))
        match self.what:
            case "drank" | "toilet" | "washed":
                _see_to(game, turn, person, self.what)
            case "wore":
                carrying.put_on(game, turn, person, thing)
            case "took_off":
                carrying.take_off(game, turn, person, thing)
            case "camped" if not camps.camp_at(game, place):
                camps.found(game, turn, place, "" if whereabouts.is_camp(thing) else thing)
            case "cleaned":
                camps.clean(game, place)
            case "explored":
                tally(turn, "explore")
            case "planted":
                _plant(game, turn, thing, place)
            case "tended":
                _tend(game, thing)
            case "tamed":
                livestock.take_in(game, turn, thing, place)
            case "removed":
                _remove(game, thing, place)


class Cared(Reported):
    """Someone drank from a spring or stream, went to the toilet, or washed."""

    wire = Module(many=True, listed=False)
    subject = ("what", "who")

    what: Need
    who: Who = None

    def apply(self, game: Survival, turn: Turn) -> None:
        _see_to(game, turn, member(game, self.who), self.what)


COMMANDS = (Did, Cared)
