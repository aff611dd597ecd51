"""Puts a prompt together: fixed text first, history append-only, changing state last."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tallytale.core.errors import ModelError
from tallytale.core.request import Part, Prompt
from tallytale.core.world import Section
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.prompt.tokens import PER_CALL, PER_MESSAGE, estimate_tokens, tail

# Old turns leave this many at a time, so the prompt's prefix stays cached in between.
_STEP = 8
# Optional sections give way until the history has a quarter of the prompt.
_HISTORY_SHARE = 4


@dataclass(frozen=True)
class Exchange:
    """A past turn, in which either side may be empty; or a summary, in `words`, of the turns from `first`.

    A chat's round comes `whole`, already in parts.
    """

    depth: int
    words: str
    prose: str = ""
    section: str = "history"
    first: int | None = None
    whole: Sequence[Part] = ()

    def parts(self) -> list[Part]:
        if self.whole:
            return list(self.whole)
        why = None if self.first is None else tr("why.covers", turns=span(self.first, self.depth))
        return _pair(self.section, self.words, self.prose, why)


@dataclass(frozen=True)
class Past:
    """`history` comes newest first, and is read only as far as it fits.

    `recall` is given the depths that are in the prompt word for word, and the tokens that it may use.
    `observed` is what has happened since the player's words, and closes the prompt.
    """

    history: Iterable[Exchange] = ()
    recall: Callable[[set[int], int], Iterable[Section]] = lambda shown, room: ()
    recall_budget: int = 0
    observed: Sequence[Part] = ()


def span(first: int, last: int) -> str:
    return str(last) if first == last else f"{first}–{last}"


def assemble(role: str, sections: Sequence[Section], past: Past, words: str, lang: Lang, budget: int) -> Prompt:
    """The prompt, within `budget` tokens. Optional sections give way first, and then the oldest history."""
    cut: list[Text] = []
    kept = list(sections)
    begin = Part("user", "history", tr("prompt.begin").to(lang))
    while True:
        opening, closing = _frame(kept, words, lang)
        closing += past.observed
        room = budget - size([*opening, begin, *closing])
        spare = min((each for each in reversed(kept) if each.optional), key=lambda each: each.worth, default=None)
        if room >= (budget // _HISTORY_SHARE if past.history else 0) or spare is None:
            break
        kept.remove(spare)
        cut.append(tr("why.cut_section", name=spare.why or spare.name))
    if room < 0:
        raise ModelError(tr("error.prompt_too_long", needed=f"{budget - room:,}", room=f"{max(budget, 0):,}"))

    for_recall = min(past.recall_budget, room // 4)
    exchanges, oldest_cut = _fitting(past.history, room - for_recall)
    if oldest_cut is not None:
        cut.append(tr("why.cut_history", turns=span(0, oldest_cut)))
    history = [part for exchange in exchanges for part in exchange.parts()]
    if history and history[0].role == "assistant":
        history.insert(0, begin)
    recalled = _placed(past.recall({each.depth for each in exchanges if each.first is None}, for_recall), "state", lang)
    return Prompt(role, (*opening, *history, *recalled, *closing), tuple(cut))


def size(parts: Iterable[Part]) -> int:
    return sum(estimate_tokens(part.text) + PER_MESSAGE + (PER_CALL + PER_MESSAGE) * bool(part.call) for part in parts)


def _frame(sections: Sequence[Section], words: str, lang: Lang) -> tuple[list[Part], list[Part]]:
    opening = _placed(sections, "fixed", lang) or [Part("system", "rules", tr("prompt.default_system").to(lang))]
    for example in (section for section in sections if section.place == "example"):
        opening += _pair(example.name, Text.of(example.text).to(lang), Text.of(example.answer).to(lang))
    asked = Part("user", "words", words.strip() or tr("prompt.go_on").to(lang))
    return opening, [*_placed(sections, "state", lang), asked, *_placed(sections, "last", lang)]


def _placed(sections: Iterable[Section], place: str, lang: Lang) -> list[Part]:
    texts = ((section, Text.of(section.text).to(lang).strip()) for section in sections if section.place == place)
    return [Part("system" if place == "fixed" else "user", each.name, text, each.why) for each, text in texts if text]


def _pair(section: str, asked: str, answered: str, why: Text | None = None) -> list[Part]:
    sides: tuple[tuple[Literal["user", "assistant"], str], ...] = (("user", asked), ("assistant", answered))
    return [Part(role, section, text, why) for role, text in sides if text.strip()]


def _fitting(history: Iterable[Exchange], room: int) -> tuple[list[Exchange], int | None]:
    """What fits, oldest first, and the newest depth that does not."""
    kept: list[Exchange] = []
    for exchange in history:
        if (needed := size(exchange.parts())) <= room:
            kept.append(exchange)
            room -= needed
            continue
        if not kept and exchange.prose:
            return [Exchange(exchange.depth, "", tail(exchange.prose, room - PER_MESSAGE))], exchange.depth
        # In a small context a whole step could cost most of the history, so take a shorter one.
        step = next((step for step in (_STEP, _STEP // 2) if len(kept) >= 2 * step - 2), 2)
        while len(kept) > 1 and kept[-1].first is None and kept[-1].depth % step:
            exchange = kept.pop()  # noqa: PLW2901
        return kept[::-1], exchange.depth
    return kept[::-1], None
