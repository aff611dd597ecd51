"""What the name of a thing suggests of it, where the content does not know the thing."""

import re

from tallytale import fold_text
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.sheets import ItemSheet
from tallytale.worlds.survival.state import Survival

_USUAL_WEIGHT, _A_HEAP, _A_DOZEN = 0.5, 2, 12
_WEIGHT_OF_A_KIND = {"medicine": 0.1, "seed": 0.05, "curio": 0.2}
_WEIGHTS = (
    (0.01, lexicon.pattern("guesses.weighs_10_g")),
    (0.1, lexicon.pattern("guesses.weighs_100_g")),
    (0.2, lexicon.pattern("guesses.weighs_200_g")),
    (1.5, lexicon.pattern("guesses.weighs_1500_g")),
    (3, lexicon.pattern("guesses.weighs_3000_g")),
    (8, lexicon.pattern("guesses.weighs_8000_g")),
    (15, lexicon.pattern("guesses.weighs_15000_g")),
    (0.03, lexicon.pattern("guesses.weighs_30_g")),
    (0.15, lexicon.pattern("guesses.weighs_150_g")),
)
_A_VEHICLE = 25
_TOOL = lexicon.pattern("guesses.tool")
_QUALIFIER = lexicon.pattern("guesses.qualifier")
_MEASURE = lexicon.pattern("guesses.measure")
_SEVERAL = lexicon.pattern("guesses.several")
_DISPLAYED = lexicon.pattern("guesses.displayed")
_WEARING = lexicon.pattern("guesses.wearing")
_EVERYDAY = lexicon.pattern("guesses.everyday")
_OUTER = lexicon.pattern("guesses.outer")
_WARMTHS = (
    (6, lexicon.pattern("guesses.warmth_6")),
    (5, lexicon.pattern("guesses.warmth_5")),
    (4, lexicon.pattern("guesses.warmth_4")),
    (3, lexicon.pattern("guesses.warmth_3")),
    (1, lexicon.pattern("guesses.warmth_1")),
)
_TRINKET = lexicon.pattern("guesses.trinket")
_PET = lexicon.pattern("guesses.pet")
_KEPT = lexicon.pattern("guesses.kept")
_LIKENESS = lexicon.pattern("guesses.likeness")
_NOT_ALIVE = lexicon.pattern("guesses.not_alive")
_VEHICLE = lexicon.pattern("guesses.vehicle")
_TRAP = lexicon.pattern("guesses.trap")
SOMEONE = lexicon.source("guesses.someone")
"""A pattern for how an English story calls a person whose name it has not given."""
_SPOT = lexicon.pattern("guesses.spot")


def _head(name: str) -> str:
    return re.sub(r"\s*\(.*", "", fold_text(name))


def heads(name: str) -> list[str]:
    """The forms of a name that may end in what the thing is: itself, and itself without a qualifier or a measure."""
    head = _head(name)
    return list(dict.fromkeys((head, _QUALIFIER.sub("", head), _MEASURE.sub("", head))))


def weight(game: Survival, name: str, about: str = "", kind: str = "") -> float:
    """The kilograms of one: by its name, by how its description opens, or by its kind."""
    if is_vehicle(name):
        return _A_VEHICLE
    # A description such as "For chests" says what a thing is for, and not what it is.
    opening = "" if kind in _WEIGHT_OF_A_KIND else _QUALIFIER.sub("", f" {_head(about)}").strip()
    for head in filter(None, (*heads(name), opening)):
        if found := next((kilograms for kilograms, ending in _WEIGHTS if ending.search(head)), None):
            return found
        if head in heads(name) and (sheet := nearest(game, head)):
            return sheet.weight
    return _WEIGHT_OF_A_KIND.get(kind, _USUAL_WEIGHT)


def in_bulk(kilograms: float, count: float) -> float:
    """The weight of one of a count. What nothing is known of, and comes by the score, is small."""
    return max(round(_A_HEAP / count, 2), 0.01) if kilograms == _USUAL_WEIGHT and count > _A_DOZEN else kilograms


def nearest(game: Survival, name: str) -> ItemSheet | None:
    """The setting's item whose name a name ends with."""
    head = _head(name)
    endings = head.split()[-1:] if head.isascii() else [head[start:] for start in range(1, len(head))]
    named = (game.content.base.items.called(each.title()) for each in endings)
    return next(filter(None, named), None)


def warmth(game: Survival, name: str) -> int:
    """The degrees by which a thing lowers the comfort range of whoever wears it."""
    if sheet := game.content.items.called(name):
        return sheet.warmth
    return next((degrees for degrees, kind in _WARMTHS if any(map(kind.search, heads(name)))), 0)


def is_tool(name: str) -> bool:
    """Whether a name is that of a tool. A pot of something is that thing."""
    return bool(_TOOL.search(_head(name)))


def is_trinket(name: str) -> bool:
    """Whether a thing that is worn is too small to keep anyone warm."""
    return bool(_TRINKET.search(_head(name)))


def is_everyday_wear(name: str) -> bool:
    """Whether it is among the clothes that everyone has on, and the books do not list."""
    return bool(_EVERYDAY.search(_head(name)))


def is_clothing(game: Survival, name: str) -> bool:
    if sheet := game.content.items.called(name):
        return sheet.kind == "clothing"
    return is_everyday_wear(name) or any(map(_OUTER.search, heads(name)))


def is_on_display(name: str, story: str) -> bool:
    """Whether a story shows a garment hung up or laid out, and never on someone."""
    word = (_head(name).split() or [""])[-1] if name.isascii() else _head(name)[-2:]
    shown = [each for each in re.split(r"[.;!?\n，。；！？]", story.lower()) if word in each]
    return any(map(_DISPLAYED.search, shown)) and not any(map(_WEARING.search, shown))


def is_told_as_one(name: str, story: str) -> bool:
    """Whether a story names a thing, and never in the plural or in a sentence that counts beyond one."""
    word = (_head(name).split() or [""])[-1] if name.isascii() else _head(name)[-1:]
    sentences = [each for each in re.split(r"[.!?\n。！？]", fold_text(story)) if word in each]
    return bool(sentences) and not any(f"{word}s" in each or _SEVERAL.search(each) for each in sentences)


def is_pet(kind: str) -> bool:
    """Whether an animal of this kind is kept for its company, and not as livestock."""
    return bool(_PET.search(_head(kind)))


def is_animal(name: str) -> bool:
    """Whether a name is that of a kind of animal that people keep, and not of its likeness or its meat."""
    head = _head(name)
    return bool(_KEPT.search(head) and not (_LIKENESS.search(head) or _NOT_ALIVE.search(head)))


def is_vehicle(name: str) -> bool:
    return bool(_VEHICLE.search(_head(name)) and not _LIKENESS.search(_head(name)))


def is_trap(name: str) -> bool:
    return bool(_TRAP.search(_head(name)))


def is_spot(name: str) -> bool:
    """Whether a name is that of somewhere to put things, such as "the porch", and not of a person."""
    is_common_noun = name.isascii() and name.islower() and not re.match(SOMEONE, name)
    return is_common_noun or bool(_SPOT.search(_head(name)))
