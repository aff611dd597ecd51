"""What a turn's prose says of people's bodies, where the books have no word of it."""

import re

from tallytale import Turn, mentioned
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import persons
from tallytale.worlds.survival.systems.base import entries

_OF_A_WOUND = lexicon.pattern("cues.of_a_wound")
_OF_AN_ILLNESS = lexicon.pattern("cues.of_an_illness")
_FRACTURE = lexicon.pattern("cues.fracture")
_GASH = lexicon.pattern("cues.gash")
_DENIED = lexicon.pattern("cues.denied")
_RAW = lexicon.pattern("cues.raw")
_BORNE = lexicon.pattern("cues.borne")
_PLAY = lexicon.pattern("cues.play")
_TOGETHER = lexicon.pattern("cues.together")


def about(game: Survival, turn: Turn, name: str) -> str:
    """The paragraphs that name someone, in full or by a part of their name. The player's are all of them."""
    if not name:
        return turn.retold(game)
    names = entries([name, *name.split(), *[name[1:]] * (not name.isascii() and len(name) > 2)])
    return "\n".join(each for each in turn.retold(game).splitlines() if mentioned(names, each))


def still_ails(game: Survival, turn: Turn, name: str, trouble: str, *, is_illness: bool) -> bool:
    """Whether the story speaks of someone's wound or illness, by its name or by its signs."""
    signs = _OF_AN_ILLNESS if is_illness else _OF_A_WOUND
    is_named = mentioned(entries([trouble, *trouble.split()[-1:]]), turn.retold(game))
    return bool(is_named or signs.search(about(game, turn, name)))


def shows_wound(game: Survival, turn: Turn, part: str) -> bool:
    """Whether a sentence has both a part of the body and a sign of a wound."""
    names = entries([part, *part.split()[-1:]])
    lines = re.split(r"[.!?\n。！？]", turn.retold(game))
    return any(_OF_A_WOUND.search(each) and mentioned(names, each) for each in lines)


def has_broken_bone(game: Survival, turn: Turn, name: str) -> bool:
    return _is_said(_FRACTURE, about(game, turn, name))


def has_gash(game: Survival, turn: Turn, name: str, part: str) -> bool:
    """Whether a wound is a deep one, by its own name or by the prose about whoever has it."""
    return _is_said(_GASH, f"{part}\n{about(game, turn, name)}")


def _is_said(cue: re.Pattern[str], prose: str) -> bool:
    return any(cue.search(each) and not _DENIED.search(each) for each in re.split(r"[,.;!?\n，。；！？]", prose))


def names_part(turn: Turn, part: str) -> bool:
    """Whether the story names a part of the body, with or without its side."""
    return bool(mentioned(entries([part, *part.split()[-1:]]), persons.story_of(turn)))


def is_borne(game: Survival, turn: Turn, name: str) -> bool:
    """Whether a paragraph about someone has a person being carried in it."""
    return bool(_BORNE.search(about(game, turn, name)))


def is_eaten_raw(turn: Turn) -> bool:
    return bool(_RAW.search(persons.story_of(turn)))


def has_play(game: Survival, turn: Turn) -> bool:
    return bool(_PLAY.search(turn.retold(game)))


def is_shared(game: Survival, turn: Turn) -> bool:
    return bool(_TOGETHER.search(turn.retold(game)))
