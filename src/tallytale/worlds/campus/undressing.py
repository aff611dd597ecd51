"""What is put on or taken off with no word of it in the report."""

import re
from datetime import timedelta

from tallytale import Text, Thing, Turn, fold_text, mentioned
from tallytale.worlds.campus import bag
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus

_DEAD_OF_NIGHT = timedelta(hours=4)
_ODD = re.compile(
    r"blanket|towel|costume|mask|wig\b|helmet|lamp|goggles|life ?(?:jacket|vest)|swim|\b(?:bath)?robe|gown"
    r"|wellington|(?:rain |gum)boots|[毯袍]|毛巾|戏服|面具|假发|头盔|头灯|护目镜|救生衣|泳|礼服|雨[靴鞋]"
)
_NOT_TO_WEAR = re.compile(
    r"\b(?:mend|darn|sew|stitch|wash|launder|fold|wrap|pledge|hostage|deposit|security)|[缝叠]|[补洗]好|包[好起]|收[好进起]|押"
)
_ALWAYS_ON = re.compile(r"\b(?:pin|badge|brooch|ring|charm|pendant)s?$|(?:[徽胸]章|[别胸]针|戒指|挂[件坠])$")


def overnight(game: Campus, turn: Turn) -> None:
    """Take off what nobody wears into a new day, such as a blanket or a headlamp, unless the reply speaks of it."""
    before: Campus = turn.began
    is_awake = not CampusScratch.of(turn).sleeps and game.time - before.time < 2 * _DEAD_OF_NIGHT
    if is_awake or (game.time - _DEAD_OF_NIGHT).date() <= (before.time - _DEAD_OF_NIGHT).date():
        return
    for key in before.player.equipment.values():
        if key in game.player.inventory and _comes_off(game, turn, key):
            bag.take_off(game, key)
    for person, sheet in game.trackers.people.items():
        earlier = before.trackers.people[person].worn if person in before.trackers.people else []
        off = [name for name in earlier if _comes_off(game, turn, name)]
        sheet.worn = [name for name in sheet.worn if name not in off]


def is_put_on(game: Campus, turn: Turn, name: str) -> bool:
    """Whether a thing that someone is lent or given is a garment, and the story has no other use for it."""
    stack = game.elsewhere.get(name)
    kind = bag.category_of(game, stack) if stack else bag.kind_of(game, turn, name, "")
    story = fold_text(" ".join((turn.words, *(each.prose for each in turn.passages))))
    return kind.worn and not _NOT_TO_WEAR.search(story)


def _comes_off(game: Campus, turn: Turn, name: str) -> bool:
    plain, ending = fold_text(name), "".join(each.prose for each in turn.passages).strip().rpartition("\n")[2]
    is_told = bag.usual_name(game, turn, name) in CampusScratch.of(turn).dealt
    if is_told or mentioned([Thing(name, Text.of(name))], ending):
        return False
    return bool(_ODD.search(plain)) and not _ALWAYS_ON.search(plain)
