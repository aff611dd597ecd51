"""What the scanner is told to look for, and what it finds."""

from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class TagSpec:
    """A tag that a world has. `square` ones are written `[NAME]`. `inner` names the tags that it may hold."""

    name: str
    holds: Literal["nothing", "text", "data", "reasoning"]
    square: bool = False
    inner: tuple[str, ...] = ()


SCRIPT = TagSpec("_", "data")
"""Declare this to have bare `_.set(...)` calls read as blocks."""


@dataclass(frozen=True)
class StoryText:
    text: str


@dataclass(frozen=True)
class Reasoning:
    text: str


@dataclass(frozen=True)
class Retraction:
    """Everything found so far was reasoning after all. `text` is that part of the reply."""

    text: str


@dataclass(frozen=True)
class Block:
    """A whole tag. It is not `closed` if the reply or another tag came before its closing tag."""

    name: str
    source: str
    attributes: tuple[tuple[str, str], ...] = ()
    body: str = ""
    children: tuple["Block | str", ...] = ()
    """Inner blocks, each after the loose text before it. `body` is then the text after the last."""
    closed: bool = True
    respelled: bool = False
    fenced: bool = False
    """Whether it had only a code fence around it, and no tag."""


@dataclass(frozen=True)
class Broken:
    name: str
    source: str
    cause: Literal["cut_off", "malformed", "too_large"]


@dataclass(frozen=True)
class Dropped:
    """Text that is neither shown nor read, and that the player should hear of."""

    text: str
    cause: Literal["after_end", "open_reasoning", "beside_data"]


@dataclass(frozen=True)
class Comment:
    """The text between `<!--` and `-->`."""

    text: str
    closed: bool = True


Found: TypeAlias = StoryText | Reasoning | Retraction | Block | Broken | Dropped | Comment
