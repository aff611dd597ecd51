"""Puts a request together: fixed text first, history append-only, changing state last."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tallytale.core.errors import ModelError
from tallytale.core.request import Message
from tallytale.core.world import Section
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.prompt.tokens import estimate_messages, tail

# Old turns leave this many at a time, so the prompt's prefix stays cached in between.
_STEP = 8


@dataclass(frozen=True)
class Exchange:
    """A past turn. Either side may be empty."""

    depth: int
    words: str
    prose: str


def assemble(
    sections: Sequence[Section], history: Iterable[Exchange], words: str, lang: Lang, budget: int
) -> tuple[Message, ...]:
    """The messages, within `budget` tokens. `history` comes newest first, and is read only as far as it fits."""

    def text_at(place: str) -> list[str]:
        return [Text.of(section.text).to(lang) for section in sections if section.place == place]

    opening = [Message("system", _join(text_at("fixed")) or tr("prompt.default_system").to(lang))]
    for example in (section for section in sections if section.place == "example"):
        opening += _pair(Text.of(example.text).to(lang), Text.of(example.answer).to(lang))
    last = Message("user", _join([*text_at("state"), words, *text_at("last")]) or tr("prompt.go_on").to(lang))
    begin = Message("user", tr("prompt.begin").to(lang))
    needed = estimate_messages([*opening, begin, last])
    if needed > budget:
        raise ModelError(tr("error.prompt_too_long", needed=f"{needed:,}", room=f"{max(budget, 0):,}"))
    past = [message for each in _fitting(history, budget - needed) for message in _pair(each.words, each.prose)]
    if past and past[0].role == "assistant":
        past.insert(0, begin)
    return _alternate([*opening, *past, last])


def _join(parts: Iterable[str]) -> str:
    return "\n\n".join(part.strip() for part in parts if part.strip())


def _pair(asked: str, answered: str) -> list[Message]:
    sides: tuple[tuple[Literal["user", "assistant"], str], ...] = (("user", asked), ("assistant", answered))
    return [Message(role, content) for role, content in sides if content.strip()]


def _fitting(history: Iterable[Exchange], room: int) -> list[Exchange]:
    kept: list[Exchange] = []
    for exchange in history:
        size = estimate_messages(_pair(exchange.words, exchange.prose))
        if size > room:
            if not kept:
                return [Exchange(exchange.depth, "", tail(exchange.prose, room - estimate_messages(_pair("", "…"))))]
            # In a small context a whole step could cost most of the history, so take a shorter one.
            step = next((step for step in (_STEP, _STEP // 2) if len(kept) >= 2 * step - 2), 2)
            while len(kept) > 1 and kept[-1].depth % step:
                kept.pop()
            break
        kept.append(exchange)
        room -= size
    return kept[::-1]


def _alternate(messages: list[Message]) -> tuple[Message, ...]:
    """Merge neighbours with the same role: several services and chat templates reject them."""
    merged: list[Message] = []
    for message in messages:
        if merged and merged[-1].role == message.role:
            merged[-1] = Message(message.role, f"{merged[-1].content}\n\n{message.content}")
        else:
            merged.append(message)
    return tuple(merged)
