"""Where each person lives: with the player, at a place on the map, or in a home off it."""

import re
from functools import lru_cache

from tallytale import mentioned
from tallytale.worlds.campus.ages import is_pupil
from tallytale.worlds.campus.content.rows import Person
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.state import OWN_HOME, PLAYER, Campus

_TITLED = re.compile(r"(?:Old|Mrs?|Ms|Miss|Dr)\.? (.+)")
_KIN = re.compile(
    r"(?<!['’]s )\b(?:m[uo]m|mother|dad|father|aunt|uncle|cousin|sister|brother|gran(?:d[mp]a|dmother|dfather)?)\b"
    r"(?!['’]s| of)"
    r"|(?:[表堂][哥姐弟妹]|[姑姨舅][妈父]|妈妈|爸爸|[父母]亲|哥哥|姐姐|弟弟|妹妹|爷爷|奶奶|外[公婆]|舅舅)(?!的)",
    re.IGNORECASE,
)
_RELATIVE = re.compile(
    r"(.+?)(?:['’]s (?:[\w-]+ )?(?:sister|brother|twin|mother|father|m[uo]m|dad|wife|husband)\b"
    r"|的(?:妹妹|弟弟|哥哥|姐姐|妈妈|爸爸|[父母]亲|阿[爸妈]|妻子|丈夫|老伴))"
)
_LODGES = re.compile(
    r"\b(?:lives with|host|guardian|lodger|landl(?:ady|ord)|(?:room|house|flat)mate|step\w+)\b"
    r"|同住|室友|监护|寄住|继[父母]",
    re.IGNORECASE,
)
_VISITOR = re.compile(r"\b(?:visit\w*|guest|neighbou?r|next door|lives elsewhere)\b|邻居|隔壁|客人|做客|串门", re.I)
_DWELLINGS = "home|house|flat|place|cottage"
"""What English calls where someone lives, as in "Ann's flat". These are words, and no setting's ids."""
_HOUSES = ("家", "的家", "家里", *(f"{mark}s {word}" for mark in "'’" for word in _DWELLINGS.split("|")))


def home_of(game: Campus, name: str) -> str:
    """The player's home for one who shares it, as does a relative or an animal that was first met there."""
    known, home, npc = game.person(name), game.content.home, game.npcs[name]
    if npc.home:
        return own_home(game, name)
    if known and (known.housemate or known.workplace == home):
        return home
    if known and _is_kin(game.content.base, known):
        return home
    return home if npc.met_at == home and _is_of_the_household(game, name) else own_home(game, name)


def _is_of_the_household(game: Campus, name: str) -> bool:
    """Whether someone whom the story invented at the player's home lives there, and is not a visitor."""
    role = game.npcs[name].role
    if is_pupil(game, name) or _VISITOR.search(role):
        return False
    if game.is_animal(name) or "family" in (*game.bond(name, PLAYER).groups, *game.bond(PLAYER, name).groups):
        return True
    own = re.sub(rf"(?:{re.escape(game.player.name)}|player|玩家|主角|你)(?:['’]s |的)", "", role)
    is_anothers = re.match(r"[^,;，；]*(?:['’]s |的)", own)
    return bool(_KIN.match(name) or _LODGES.search(role) or (_KIN.search(own) and not is_anothers))


def own_home(game: Campus, name: str) -> str:
    """Someone's home, which is on the map once the story has said where, or named it after them or their family."""
    if (told := game.npcs[name].home) in game.content.places:
        return told
    houses = _house_names(name, game.npcs[name].role)
    named = (key for key in game.inventions.get("places", ()) if key.casefold() in houses)
    return next(named, None) or _family_home(game, name) or OWN_HOME


def _family_home(game: Campus, name: str) -> str | None:
    """The home in town that the story has given to a parent, child, sibling or spouse of someone who has none."""
    for other, npc in game.npcs.items() if not game.npcs[name].home else ():
        place = game.content.places.get(npc.home)
        if place and place.town and not place.home and _family_of(game, other) == _family_of(game, name):
            return place.id
    return None


def _family_of(game: Campus, name: str) -> str:
    """The person whose close relative someone's role makes them, or else themselves."""
    if not (found := _RELATIVE.match(game.npcs[name].role)):
        return name
    return next((key for key in game.npcs if found[1] in (key, key.partition(" ")[0], key[-2:])), found[1])


@lru_cache(maxsize=256)
def _house_names(name: str, role: str) -> frozenset[str]:
    owners = [name, *(found[1] for found in [_RELATIVE.match(role)] if found)]
    owners += [each.partition(" ")[0] for each in owners]
    owners += [found[1] for found in [_TITLED.fullmatch(name)] if found]
    return frozenset(f"{owner}{house}".casefold() for owner in owners for house in _HOUSES)


def _is_kin(content: CampusContent, person: Person) -> bool:
    """Whether a role makes someone the player's relative, in a setting that does not say who lives with the player."""
    if person.id not in content.cast or not _KIN.search(person.role.en):
        return False
    others = [each for each in content.cast.values() if each.id != person.id]
    return not any(each.housemate for each in others) and not mentioned(others, person.role.en)
