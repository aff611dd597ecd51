"""Where those who keep no pupil's day are found, and which places are too far to drop in at."""

import re

from tallytale import fold_text, key_terms, mentioned
from tallytale.worlds.campus.ages import is_adult, is_pupil
from tallytale.worlds.campus.state import Campus

FAR = 45
"""The minutes of a walk that is a journey."""

_KEEPER = re.compile(
    r"\b(?:\w*keep(?:s|er)|owne?[rs]|runs|sells|\w*seller|vendor|librarian|cook|clerk|caretaker|works)\b"
    r"|老板|[店摊]主|掌柜|师傅|[理店]员|看门|门卫",
    re.I,
)
_PASSING = re.compile(r"\b(?:visiting|visitor|substitute|relief|guest|tourist|passer)|代课|来访|访客|游客|路人", re.I)
_STAFF = re.compile(r"teacher|principal|headm|\bdean\b|老[师師]|主任|校[长長医]|教导", re.IGNORECASE)
_NOT_STAFF = re.compile(r"former|retired|['’]s |退休|从前|以前|的", re.IGNORECASE)
_NO_POST = re.compile(
    r"\b(?:former\w*|retired|ex|once|used to|late|dismissed|sacked|near|behind|opposite|from)\b"
    r"|退休|从前|以前|曾|当年|已故|前任|附近|对面|隔壁",
    re.IGNORECASE,
)


def is_far(game: Campus, place: str) -> bool:
    """Whether a place is a journey from the school, so that nobody drops in there or slips back."""
    content = game.content
    return place != content.home and content.walks_from(content.classroom).get(place, 0) >= FAR


def post_of(game: Campus, name: str) -> str | None:
    """Where someone is to be found by day, if they keep neither a pupil's day nor haunts of their own."""
    if is_pupil(game, name):
        return None
    known, home, npc = game.person(name), game.content.home, game.npcs[name]
    if npc.home and game.is_animal(name):
        return home
    if npc.haunt in game.content.places:
        return npc.haunt
    if known and (any(known.haunts.values()) or (known.teaches and not known.workplace)):
        return None
    if npc.id not in game.content.cast and _PASSING.search(npc.role):
        return home
    return (known and known.workplace) or _place_in_role(game, name) or _kept_place(game, name) or home


def _place_in_role(game: Campus, name: str) -> str | None:
    """The place that the role of one of the story's adults names, as "runs the Dairy" does."""
    npc = game.npcs[name]
    if npc.id in game.content.cast or not npc.role or not is_adult(game, name) or is_staff(game, name):
        return None
    if _NO_POST.search(npc.role):
        return None
    return next((place.id for place in mentioned(game.content.places.values(), npc.role) if not place.home), None)


def _kept_place(game: Campus, name: str) -> str | None:
    """Where someone was first met, if something says that they belong there."""
    npc = game.npcs[name]
    if npc.home or not npc.met_at:
        return None
    place = game.content.places[npc.met_at]
    words, about = (
        set(key_terms(fold_text(each))) for each in (f"{place.name.en} {place.name.zh}", f"{name} {npc.role}")
    )
    is_theirs = not words.isdisjoint(about) or _KEEPER.search(f"{name} {npc.role}")
    is_serving = not npc.role and is_adult(game, name) and game.content.goods(place.id)
    return place.id if is_theirs or is_serving or game.is_animal(name) or is_far(game, place.id) else None


def is_staff(game: Campus, name: str) -> bool:
    """Whether someone teaches at the school or runs it, for more than a day."""
    npc, known = game.npcs[name], game.person(name)
    about = f"{name} {npc.role or (known.role.en if known else '')}"
    is_said = _STAFF.search(about) and not _NOT_STAFF.search(about) and not _PASSING.search(npc.role)
    return bool((known and known.teaches) or is_said) and not is_pupil(game, name)
