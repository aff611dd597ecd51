"""Makes a piece that was cut from a book stand alone, with no quotation mark that lacks its partner."""

import re

_CLOSERS = {"「": "」", "『": "』", "“": "”", '"': '"'}
_OPENERS = {closer: opener for opener, closer in _CLOSERS.items()}
_MARK = re.compile('[「」『』“”"]')
_LOOSE_START = re.compile(r"^[\s」』”’）)，。、；：！？,.;:!?﹔]+")


def _unpaired(text: str) -> tuple[list[int], list[str]]:
    """Where the marks are that close nothing, and the marks that would close what is left open."""
    strays: list[int] = []
    awaited: list[str] = []
    for found in _MARK.finditer(text):
        at, mark = found.start(), found[0]
        is_closing = mark in _OPENERS and (mark != '"' or _is_closing(text, at, awaited))
        if not is_closing:
            # A speech of several paragraphs opens each of them, and closes only the last.
            awaited += [] if awaited[-1:] == [_CLOSERS[mark]] and text[at - 1] == "\n" else [_CLOSERS[mark]]
        elif mark in awaited:
            while awaited.pop() != mark:
                pass
        else:
            strays.append(at)
    return strays, awaited[::-1]


def _is_closing(text: str, at: int, awaited: list[str]) -> bool:
    """Whether a straight quotation mark ends a speech."""
    before = text[at - 1 : at] if at else " "
    return not before.isspace() and ('"' in awaited or before in ".,!?。！？")


def left_open(text: str) -> str:
    """The marks that would close the speech in which a text ends."""
    return "".join(_unpaired(text)[1])


def speech_ends(text: str) -> int:
    """The place just after a speech that began before the text did, or 0."""
    strays = _unpaired(text)[0]
    return strays[-1] + 1 if strays else 0


def whole(text: str) -> str:
    """The text, with the marks that it lacks at either end."""
    text = _LOOSE_START.sub("", text).rstrip()
    strays, awaited = _unpaired(text)
    return "".join((*(_OPENERS[text[at]] for at in reversed(strays)), text, *awaited))


def from_a_clean_start(text: str) -> str:
    """As `whole`, but without the rest of a speech that began earlier, unless that is most of the text."""
    start = speech_ends(text)
    return whole(text[start:] if 2 * start < len(text) else text)
