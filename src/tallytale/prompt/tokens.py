"""Token counts, estimated without a tokenizer."""

import math
import re
from collections.abc import Iterable

from tallytale.core.request import Message

_CJK = re.compile(r"[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]+")
# What a chat template adds around each message.
_PER_MESSAGE = 5


def estimate(text: str) -> int:
    """1.3 tokens for each CJK character, and one for every four others."""
    others = len(text) if text.isascii() else len(_CJK.sub("", text))
    return math.ceil(1.3 * (len(text) - others) + others / 4)


def estimate_messages(messages: Iterable[Message]) -> int:
    return sum(estimate(message.content) + _PER_MESSAGE for message in messages)


def tail(text: str, tokens: int) -> str:
    """The end of a text, within a number of tokens."""
    while text and (size := estimate(text)) > tokens:
        text = text[max(1, len(text) * (size - max(tokens, 0)) // size) :]
    return text
