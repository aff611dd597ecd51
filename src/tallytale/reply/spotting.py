"""Tells whether a tag, a script call or a template's token starts at a place in the stream."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tallytale.reply import control
from tallytale.reply.calls import begins_call
from tallytale.reply.cursor import Cursor, Wait
from tallytale.reply.scanned import SCRIPT, TagSpec

OPENERS = "<[【［◁"
END, EXAMPLE, HEADER = (TagSpec(f"|{name}|", "nothing") for name in ("end", "example", "header"))

_THOUGHT = TagSpec("|thought|", "reasoning")
_FAMILY_OF_TAG = {TagSpec(name, "reasoning"): family for family in control.REASONING.values() for name in family.tags}
_BRACKETS = {"<": ">", "[": "]", "【": "】", "［": "］"}
_TAG = re.compile(r".(?P<lead> ?/? ?)(?P<name>[A-Za-z_]{0,40})(?P<gap>\s{0,4})")
_ATTRIBUTE = re.compile(r"\w{0,20}(?P<equals>=)?")


@dataclass(frozen=True)
class Marker:
    """The start of a declared tag, or a `token`. Unless `whole`, attributes follow."""

    spec: TagSpec
    length: int
    closing: bool = False
    whole: bool = True
    respelled: bool = False
    token: str = ""

    @property
    def family(self) -> control.Family | None:
        """The kind of reasoning that this opens or closes."""
        return control.FAMILY_OF.get(self.token) or _FAMILY_OF_TAG.get(self.spec)


def _fold(name: str) -> str:
    return name.replace("_", "").lower()


class Spotter:
    """Looks ahead, and takes nothing. A world's own tag wins over a reasoning tag of the same name."""

    def __init__(self, cursor: Cursor, tags: Iterable[TagSpec]) -> None:
        declared = list(tags)
        self._cursor = cursor
        self._scripts = SCRIPT in declared
        self._tags = {_fold(tag.name): tag for tag in declared if tag is not SCRIPT}
        for tag in _FAMILY_OF_TAG:
            self._tags.setdefault(_fold(tag.name), tag)
        self._square_tags = {key: tag for key, tag in self._tags.items() if tag.square}
        self._has_strike = False

    def marker(self, offset: int = 0) -> Wait[Marker | None]:
        opener = yield from self._cursor.char(offset)
        if opener == "_" and self._scripts:
            return Marker(SCRIPT, 0) if (yield from begins_call(self._cursor, offset)) else None
        if not opener or opener not in OPENERS:
            return None
        tag = (yield from self._tag(opener, offset)) if opener in _BRACKETS else None
        return tag or (yield from self._token(offset))

    def _tag(self, opener: str, offset: int) -> Wait[Marker | None]:
        cursor = self._cursor
        found = yield from cursor.peek(_TAG, offset)
        name, length, closing = _fold(found["name"]), len(found[0]), "/" in found["lead"]
        then = yield from cursor.char(offset + length)
        tags = self._tags if opener == "<" else self._square_tags
        if not then and (cursor.cut or (closing and len(name) > 2)):
            begun = next((tag for key, tag in tags.items() if key.startswith(name)), None)
            return Marker(begun, length, closing or not name, whole=False) if begun else None
        if (spec := tags.get(name)) is None:
            return None
        respelled = found["name"] != spec.name or spec.square != (opener == "[")
        if then == _BRACKETS[opener]:
            return Marker(spec, length + 1, closing, respelled=respelled)
        has_header = opener == "<" and not found["lead"] and (found["gap"] or then in "/\r\n\t")
        # "think" and "analysis" are ordinary words, so they need a real attribute to count.
        if has_header and spec.holds == "reasoning":
            has_header = (yield from cursor.peek(_ATTRIBUTE, offset + length))["equals"]
        return Marker(spec, length, False, False, respelled) if has_header else None

    def _token(self, offset: int) -> Wait[Marker | None]:
        token, length = yield from control.peek_token(self._cursor, offset)
        self._has_strike |= token in control.STRIKES
        if not length or token in control.STRIKES or (token == "</s>" and self._has_strike):
            return None
        if token in control.ENDS:
            return Marker(END, length, token=token)
        if token == control.EXAMPLE:
            return Marker(EXAMPLE, length)
        if family := control.FAMILY_OF.get(token):
            return Marker(_THOUGHT, length, closing=token in family.closes, token=token)
        # A header, or a token that was cut off. Like a broken closing tag, it is dropped wherever it stands.
        return Marker(HEADER, length, closing=True, whole=False)
