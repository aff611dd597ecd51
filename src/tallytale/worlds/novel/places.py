"""Finding a place by name."""

import re

from tallytale import fold_text
from tallytale.worlds.novel.state import Novel

_ARTICLE = re.compile(r"^(?:the|an?) ")
_WHERE_IT_IS = re.compile(r" (?:at|of|in) |,")
_SHORTEST_CHINESE = 2


def known_places(game: Novel) -> list[str]:
    """The places of the setting, and those where someone is."""
    places = (*game.setting.places, game.place, *(person.place for person in game.people.values()))
    return list(dict.fromkeys(filter(None, places)))


def place_called(game: Novel, name: str) -> str | None:
    """The known place that a name means, whole or without where it is: "waiting room" for that at Marrow Halt."""
    wanted, known = _plain(name), known_places(game)
    if whole := next((each for each in known if _plain(each) == wanted), None):
        return whole
    fitting = [each for each in known if _is_short_for(wanted, _plain(each))]
    return fitting[0] if len(fitting) == 1 else None


def short_names(place: str) -> list[str]:
    """What prose may call a place."""
    return [_plain(place), _WHERE_IT_IS.split(_plain(place))[0]]


def _plain(name: str) -> str:
    return _ARTICLE.sub("", " ".join(fold_text(name).split()))


def _is_short_for(short: str, name: str) -> bool:
    if short.isascii():
        return _WHERE_IT_IS.split(name)[0] == short
    return len(short) >= _SHORTEST_CHINESE and name.endswith(short)
