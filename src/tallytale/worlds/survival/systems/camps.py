"""Places and camps: where the party is, and how comfortable that is."""

import re
from functools import lru_cache
from typing import Any

from tallytale import Refused, Text, Turn, fold_text
from tallytale.worlds.survival.content.sheets import Place, Work
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr

_MOUNTAIN = re.compile("山|岭|峰|崖|mountain|peak|cliff|ridge")
_FILTH = re.compile("沼|泥|粪|垃圾|swamp|mud|sewer|bog")
_WATER = re.compile("溪|河|湖|泉|瀑|stream|river|lake|spring|waterfall|creek")
# The bank of the stream is still the stream.
_BESIDE = re.compile(
    r"的?(?:[旁岸]?边|边缘|附近|深处|入口|[旁畔岸里内中上])$| (?:bank|edge|side|shore|entrance|mouth)$"
    r"|^(?:(?:by|near|beside|at|in|on) )?(?:the )?(?:(?:bank|edge|shore|mouth) of (?:the )?)?"
)
_UNKNOWN_SITE = 8

COMFORTABLE = 60


def terrain(game: Survival, name: str) -> Place:
    """The place on the map that a name means, or else one that the story invented."""
    places = game.content.places
    return places.called(name) or places.called(_BESIDE.sub("", fold_text(name))) or _invented(name)


@lru_cache(maxsize=1024)
def _invented(name: str) -> Place:
    """A place that is on no map, judged by its name alone."""
    mountain, filthy, water = (bool(kind.search(fold_text(name))) for kind in (_MOUNTAIN, _FILTH, _WATER))
    blank: dict[str, Any] = {"about": Text.of(""), "at": (0, 0), "site": _UNKNOWN_SITE, "yields": [], "paths": {}}
    return Place(id=fold_text(name), name=Text.of(name), mountain=mountain, filthy=filthy, water=water, **blank)


def place_of(game: Survival, name: str) -> Place:
    """The place that a name means. A camp's name stands for the place that it is at."""
    return terrain(game, game.sites[camp].place if (camp := key_in(game.sites, name)) else name)


def here(game: Survival) -> Place:
    return place_of(game, game.environment.place)


def is_here(game: Survival, name: str) -> bool:
    """Whether a place is where the party is. An empty name always is."""
    return not name or place_of(game, name).id == here(game).id


def require_here(game: Survival, what: Text, place: str) -> None:
    if not is_here(game, place):
        raise Refused(tr("refused.elsewhere", name=what, place=game.content.shown(place)))


def camp_here(game: Survival) -> str | None:
    return next((name for name, site in game.sites.items() if terrain(game, site.place).id == here(game).id), None)


def facilities(game: Survival) -> list[Work]:
    """What stands here, still works, and is of a kind that the rules know."""
    standing = (name for name, device in game.devices.items() if device.condition > 0 and is_here(game, device.place))
    return [work for name in standing if (work := work_of(game, name))]


def work_of(game: Survival, name: str) -> Work | None:
    """The work that a device is. A second one of a kind is named with its place in brackets."""
    return game.content.works.called(name) or game.content.works.called(name.partition(" (")[0])


def comfort(game: Survival) -> float:
    """The comfort here: 0 to 25 for the site, plus its facilities, less pollution."""
    built = sum(each.comfort for each in game.devices.values() if each.condition > 0 and is_here(game, each.place))
    pollution = game.sites[camp].pollution if (camp := camp_here(game)) else 0
    return min(max(here(game).site + built - pollution, 0), 100)


def refresh_comfort(game: Survival, turn: Turn) -> None:
    """Update comfort if something that it rests on has changed. Until then the story's figure stands."""
    worked_out, scratch = comfort(game), SurvivalScratch.of(turn)
    if scratch.last_comfort not in (None, worked_out) and not scratch.comfort_told:
        game.environment.comfort = worked_out
    scratch.last_comfort = worked_out


def is_comfortable(game: Survival) -> bool:
    return game.environment.comfort > COMFORTABLE


def pollute(game: Survival, amount: float) -> None:
    if camp := camp_here(game):
        shift(game.sites[camp], pollution=amount)


def midnight(game: Survival, turn: Turn) -> None:
    pollute(game, game.content.tuning.camp.daily_pollution)
