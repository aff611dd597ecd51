"""Places and camps: where the party is, and how comfortable that is."""

import re
from functools import lru_cache

from tallytale import Lacking, Refused, Text, Turn, fold_text, mentioned
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content import SurvivalContent
from tallytale.worlds.survival.content.invented import NewWork
from tallytale.worlds.survival.content.lookup import Lookup
from tallytale.worlds.survival.content.sheets import Place, Work
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.things import Site
from tallytale.worlds.survival.systems import clock
from tallytale.worlds.survival.systems.base import Deed, Entry, key_in
from tallytale.worlds.survival.words import tr

_MOUNTAIN = lexicon.pattern("camps.mountain")
_FILTH = lexicon.pattern("camps.filth")
_WATER = lexicon.pattern("camps.water")
# The bank of the stream is still the stream.
_BESIDE = lexicon.pattern("camps.beside")
_ROOFED = lexicon.pattern("camps.roofed")
_FOR_OTHERS = lexicon.pattern("camps.for_others")

COMFORTABLE = 60
MOST_INVENTED_COMFORT, MOST_INVENTED_WARMTH = 45, 14
"""What all the invented works at one place come to."""


def terrain(game: Survival, name: str) -> Place:
    """The place on the map that a name means, or else one that is judged by its name alone."""
    return game.content.places.called(name) or _meant(game.content, name) or unmapped(name)


@lru_cache(maxsize=512)
def _meant(content: SurvivalContent, name: str) -> Place | None:
    """The place that a spot is at, or the only invented one that a name is short for."""
    places = content.places
    invented = (each for key, each in places.items() if key not in content.base.places)
    full = [each for each in invented if is_short_for(name, each.name.en) or is_short_for(name, each.name.zh)]
    return _part_of(places, name) or (full[0] if len(full) == 1 else None)


def _part_of(places: Lookup[Place], name: str) -> Place | None:
    """The place that a spot is at, such as its bank, or its name with "clearing" after it."""
    folded = fold_text(name)
    for place in sorted(places.values(), key=lambda each: -len(each.name.en)):
        own = (fold_text(place.name.en), fold_text(place.name.zh))
        if folded.startswith(tuple(each + mark * each.isascii() for each in own for mark in " ,")):
            return place
    return places.called(_BESIDE.sub("", folded))


@lru_cache(maxsize=1024)
def unmapped(name: str) -> Place:
    """A place that is on no map, judged by its name alone."""
    mountain, filthy, water = (bool(kind.search(fold_text(name))) for kind in (_MOUNTAIN, _FILTH, _WATER))
    roof = bool(_ROOFED.search(fold_text(name)))
    # A story's name for a place is not held to the lengths of a setting's.
    return Place.model_construct(
        id=fold_text(name), name=Text.of(name), mountain=mountain, filthy=filthy, water=water, roof=roof
    )


def place_of(game: Survival, name: str) -> Place:
    """The place that a name means. A camp's name stands for the place that it is at."""
    return terrain(game, game.sites[camp].place if (camp := key_in(game.sites, name)) else name)


def where(game: Survival, person: Member | None = None) -> str:
    """The name of a member's place, by default the player's."""
    own = "" if person is None or isinstance(person, Survival) else person.place
    return own or game.environment.place


def here(game: Survival, person: Member | None = None) -> Place:
    return place_of(game, where(game, person))


def is_same(game: Survival, one: str, other: str) -> bool:
    return one == other or place_of(game, one).id == place_of(game, other).id


def is_here(game: Survival, name: str, person: Member | None = None) -> bool:
    """Whether a place is where a member is. An empty name always is."""
    return not name or is_same(game, name, where(game, person))


def require_here(game: Survival, what: Text, place: str) -> None:
    if not is_here(game, place):
        raise Refused(tr("refused.elsewhere", name=what, place=game.content.shown(place)))


def camp_at(game: Survival, place: str) -> str | None:
    wanted = place_of(game, place).id
    return next((name for name, site in game.sites.items() if terrain(game, site.place).id == wanted), None)


def camp_here(game: Survival, person: Member | None = None) -> str | None:
    return camp_at(game, where(game, person))


def facilities_at(game: Survival, place: str) -> list[Work]:
    """What stands at a place, still works, and is of a kind that the rules know."""
    standing = (
        name for name, each in game.devices.items() if each.condition > 0 and is_same(game, each.place or place, place)
    )
    return [work for name in standing if (work := work_of(game, name))]


def facilities(game: Survival, person: Member | None = None) -> list[Work]:
    return facilities_at(game, where(game, person))


def plain_work(key: str) -> str:
    """A structure's name, without the place or the number that tells it from another of its kind."""
    return re.sub(r"(?<=\D) \d{1,2}$", "", key.partition(" (")[0])


def work_of(game: Survival, name: str) -> Work | None:
    """The work that a device is, or does the job of. A second one of a kind is named with its place in brackets."""
    works = game.content.works
    return works.called(name) or works.called(plain_work(name)) or kind_of(game, name)


def kind_of(game: Survival, name: str) -> Work | None:
    """The setting's work that a device is, or does the job of."""
    own = game.content.works.called(name) or game.content.works.called(plain_work(name))
    if isinstance(own, NewWork):
        return game.content.base.works.get(own.like or "")
    like = own or _resembled(game.content.base, plain_work(name))
    return None if like and like.comfort and not own and is_not_for_people(game, name) else like


def is_not_for_people(game: Survival, name: str) -> bool:
    """Whether a bed or a shelter is an animal's or a plant's."""
    animals = (*game.pets, *game.strays, *(each for herd in game.livestock.values() for each in herd.names))
    return bool(_FOR_OTHERS.search(fold_text(name))) or name.startswith(
        tuple(f"{each}{mark}" for each in animals for mark in "'’的")
    )


@lru_cache(maxsize=1024)
def _resembled(content: SurvivalContent, name: str) -> Work | None:
    alike = mentioned((Entry(each.id, each.name, each.cues) for each in content.works.values() if each.cues), name)
    if len(alike) == 1:
        return content.works[alike[0].id]
    yielding = (each for each in content.works.values() if each.gives)
    return next(
        (each for each in yielding if any(is_short_for(own, name) for own in (each.name.en, each.name.zh))), None
    )


def is_open_fire(game: Survival, name: str) -> bool:
    """Whether a structure is a fire and no more, so that at no condition it is out, and not broken."""
    work = work_of(game, name)
    return bool(work and work.fire and not (work.roof or work.gives))


def standing_at(game: Survival, place: str) -> set[str]:
    """The ids of the works at a place, and of those whose job they do."""
    works = facilities_at(game, place)
    return {each.id for each in works} | {each.like for each in works if isinstance(each, NewWork) and each.like}


def warmth(game: Survival) -> int:
    """The degrees that the works at the player's place add."""
    works = facilities(game)
    invented = sum(each.warmth for each in works if isinstance(each, NewWork))
    return sum(each.warmth for each in works) - max(invented - MOST_INVENTED_WARMTH, 0)


def comfort(game: Survival, person: Member | None = None) -> float:
    """The comfort at a member's place: 0 to 25 for the site, plus its facilities, less pollution."""
    added = {
        name: each.comfort
        for name, each in game.devices.items()
        if each.comfort and each.condition > 0 and is_here(game, each.place, person)
    }
    invented = sum(amount for name, amount in added.items() if isinstance(work_of(game, name), NewWork))
    built = sum(added.values()) - max(invented - MOST_INVENTED_COMFORT, 0)
    pollution = game.sites[camp].pollution if (camp := camp_here(game, person)) else 0
    return min(max(here(game, person).site + built - pollution, 0), 100)


def refresh_comfort(game: Survival, turn: Turn) -> None:
    """Update comfort if something that it rests on has changed. Until then the story's figure stands."""
    worked_out, scratch = comfort(game), SurvivalScratch.of(turn)
    if scratch.last_comfort not in (None, worked_out) and not scratch.comfort_told:
        game.environment.comfort = worked_out
    scratch.last_comfort = worked_out


def is_comfortable(game: Survival, person: Member) -> bool:
    return (game.environment.comfort if is_here(game, where(game, person)) else comfort(game, person)) > COMFORTABLE


def pollute(game: Survival, amount: float) -> None:
    if camp := camp_here(game):
        shift(game.sites[camp], pollution=amount)


def midnight(game: Survival, turn: Turn) -> None:
    pollute(game, game.content.tuning.camp.daily_pollution)


def found(game: Survival, turn: Turn, place: str, name: str = "") -> None:
    """Give a place stores. The camp is named after it, unless it has a name that no other place has."""
    if camp_at(game, place):
        raise Refused(tr("refused.camp_exists"))
    named = terrain(game, name).id
    is_own = named not in game.content.base.places and named == place_of(game, place).id
    if not name or key_in(game.camps, name) or (named in game.content.places and not is_own):
        name = tr("story.camp", place=place_of(game, place).name).to(turn.lang)
    game.camps[name], game.sites[name] = {}, Site(place=place)


def clean(game: Survival, place: str) -> None:
    if (camp := camp_at(game, place)) is None:
        raise Lacking(tr("refused.no_camp"))
    game.sites[camp].pollution = 0


class MakeCamp(Deed):
    """An hour's work gives this place stores."""

    told_by = ("did",)

    def do(self, game: Survival, turn: Turn) -> None:
        found(game, turn, game.environment.place)
        clock.spend(game, turn, 60, "work")


class CleanCamp(Deed):
    """An hour's work clears the camp's pollution."""

    told_by = ("did",)

    def do(self, game: Survival, turn: Turn) -> None:
        clean(game, game.environment.place)
        clock.spend(game, turn, 60, "work")


COMMANDS = (MakeCamp, CleanCamp)
