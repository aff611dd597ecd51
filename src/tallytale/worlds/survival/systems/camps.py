"""Places and camps: where the party is, and how comfortable that is."""

import re
from functools import lru_cache
from typing import Any

from tallytale import Refused, Text, Turn, fold_text
from tallytale.worlds.survival.data import PLACES, TUNING, WORKS, Place, Work, shown, tr
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.systems.base import key_in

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


@lru_cache(maxsize=1024)
def terrain(name: str) -> Place:
    """A place that the story invented is judged by its name."""
    if known := PLACES.called(name) or PLACES.called(_BESIDE.sub("", fold_text(name))):
        return known
    mountain, filthy, water = (bool(kind.search(fold_text(name))) for kind in (_MOUNTAIN, _FILTH, _WATER))
    blank: dict[str, Any] = {"about": Text.of(""), "at": (0, 0), "site": _UNKNOWN_SITE, "yields": [], "paths": {}}
    return Place(id=fold_text(name), name=Text.of(name), mountain=mountain, filthy=filthy, water=water, **blank)


def place_of(game: Survival, name: str) -> Place:
    """A camp's name stands for the place that it is at."""
    return terrain(game.sites[camp].place if (camp := key_in(game.sites, name)) else name)


def here(game: Survival) -> Place:
    return place_of(game, game.environment.place)


def is_here(game: Survival, name: str) -> bool:
    """What has no place is wherever the party is."""
    return not name or place_of(game, name).id == here(game).id


def require_here(game: Survival, what: Text, place: str) -> None:
    if not is_here(game, place):
        raise Refused(tr("refused.elsewhere", name=what, place=shown(place)))


def camp_here(game: Survival) -> str | None:
    return next((name for name, site in game.sites.items() if terrain(site.place).id == here(game).id), None)


def facilities(game: Survival) -> list[Work]:
    """What stands here, still works, and is of a kind that the rules know."""
    standing = (name for name, device in game.devices.items() if device.condition > 0 and is_here(game, device.place))
    return [work for name in standing if (work := work_of(name))]


def work_of(name: str) -> Work | None:
    """A second one of a kind is named with its place in brackets."""
    return WORKS.called(name) or WORKS.called(name.partition(" (")[0])


def comfort(game: Survival) -> float:
    """0 to 25 for the site, plus its facilities, less pollution."""
    built = sum(each.comfort for each in game.devices.values() if each.condition > 0 and is_here(game, each.place))
    pollution = game.sites[camp].pollution if (camp := camp_here(game)) else 0
    return min(max(here(game).site + built - pollution, 0), 100)


def refresh_comfort(game: Survival, turn: Turn) -> None:
    """Only when something that it rests on has changed, so that a figure which the story gave stands until then."""
    worked_out = comfort(game)
    if worked_out != turn.memo.get("comfort", worked_out) and "comfort_told" not in turn.memo:
        game.environment.comfort = worked_out
    turn.memo["comfort"] = worked_out


def is_comfortable(game: Survival) -> bool:
    return game.environment.comfort > COMFORTABLE


def pollute(game: Survival, amount: float) -> None:
    if camp := camp_here(game):
        shift(game.sites[camp], pollution=amount)


def midnight(game: Survival, turn: Turn) -> None:
    pollute(game, TUNING.camp.daily_pollution)
