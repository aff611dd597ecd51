"""Token counts, estimated without a tokenizer."""

import math
import re
from collections.abc import Iterable
from itertools import takewhile

from tallytale.core.request import Message

_CJK = re.compile(r"[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]+")
PER_CJK = 1.3
# What a chat template adds around each message.
PER_MESSAGE = 5
# And what it adds for a tool call: its name, its id, and the markup around it and its result.
PER_CALL = 30


def estimate_tokens(text: str) -> int:
    """1.3 tokens for each CJK character, and one for every four others."""
    others = len(text) if text.isascii() else len(_CJK.sub("", text))
    return math.ceil(PER_CJK * (len(text) - others) + others / 4)


def estimate_messages(messages: Iterable[Message]) -> int:
    return sum(estimate_tokens(each.content) + PER_MESSAGE + PER_CALL * (each.role == "tool") for each in messages)


def tail(text: str, tokens: int) -> str:
    """The end of a text, within a number of tokens."""
    while text and (size := estimate_tokens(text)) > tokens:
        text = text[max(1, len(text) * (size - max(tokens, 0)) // size) :]
    return text


def head(text: str, tokens: int) -> str:
    """The start of a text, within a number of tokens."""
    return tail(text[::-1], tokens)[::-1]


def shared_prefix(earlier: Iterable[Message], later: Iterable[Message]) -> int:
    """How many tokens begin both requests alike, which is what a service's cache can reuse."""
    tokens = 0
    for old, new in zip(earlier, later, strict=False):
        if old != new:
            alike = takewhile(lambda pair: pair[0] == pair[1], zip(old.content, new.content, strict=False))
            return tokens + (estimate_tokens("".join(char for char, _ in alike)) if old.role == new.role else 0)
        tokens += estimate_tokens(new.content)
    return tokens
