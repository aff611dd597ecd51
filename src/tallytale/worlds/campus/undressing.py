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
# ◆ stands for the garment.
_CARRIED = re.compile(
    r"\b(?:carr(?:y|ies|ied|ying)|packs?|packed|clutch\w+|hugs?|holds|holding) (?:(?:the|your|my) (?:\w+ )?)?◆"
    r"|◆[^.!?,◆]{0,30} (?:(?:over|under|on|across) (?:her|his|their|one|an) (?:arm|lap|knees)"
    r"|in(?:to)? (?:her|his|their|a) (?:\w+ )?(?:\w*bag|backpack|satchel|locker|basket|pocket|arms|hands?))\b"
    r"|(?:\bwithout|\bnot|\bnever|n['’]t) (?:put\w* ◆ on|wear\w* ◆)"
    r"|[抱拿拎提夹捧]着[^，。]{0,6}◆|(?:◆|接过去?)[^。]{0,10}?(?:搭在[^，。]{0,2}[臂膊腿]|[抱拿拎提夹捧]在|[塞装放揣]进)"
    r"|[没不]有?[穿戴披]上?"
)
_DONNED = re.compile(
    r"\b(?:(?:put|pull|slip|shrug|tr[yi]|tug)\w* (?:(?:the )?◆ on|(?:on|into) (?:the |your )?◆)|wearing (?:the )?◆)"
    r"|[穿戴披围套]上"
)
_LEAD_IN = 30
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
    story = fold_text(" ".join((turn.words, turn.retold(game))))
    return kind.worn and not _NOT_TO_WEAR.search(story) and not _is_only_carried(name, story)


def _is_only_carried(name: str, story: str) -> bool:
    """Whether the last that a folded story shows of a garment is that it is held or packed."""
    plain = fold_text(name)
    short = rf"\b{re.escape(plain.rpartition(' ')[2])}\b" if plain.isascii() else re.escape(plain[-2:])
    marked = re.sub(rf"{re.escape(plain)}|{short}", "◆", story)
    # A pronoun stands for it only once it has been named.
    marked = re.sub(r"\b(?:it|them)\b|它", "◆", marked[max(marked.find("◆") - _LEAD_IN, 0) :])
    carried = [found.end() for found in _CARRIED.finditer(marked)]
    return bool(carried) and not _DONNED.search(marked, carried[-1])


def _comes_off(game: Campus, turn: Turn, name: str) -> bool:
    plain, ending = fold_text(name), turn.retold(game).strip().rpartition("\n")[2]
    is_told = bag.usual_name(game, turn, name) in CampusScratch.of(turn).dealt
    if is_told or mentioned([Thing(name, Text.of(name))], ending):
        return False
    return bool(_ODD.search(plain)) and not _ALWAYS_ON.search(plain)
