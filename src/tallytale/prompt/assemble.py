"""Puts a prompt together: fixed text first, history append-only, changing state last."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from tallytale.core.calls import Section
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.errors import ModelError
from tallytale.core.request import Part, Prompt, Role
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.prompt.tokens import PER_CALL, PER_MESSAGE, estimate_tokens, tail

# Old turns leave this many at a time, so the prompt's prefix stays cached in between.
_STEP = 8
# Optional sections give way until the history has a quarter of the prompt.
_HISTORY_SHARE = 4
_MOST_LISTED = 100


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
    begin = Part("user", "history", tr("prompt.begin").to(lang))
    wanted = budget // _HISTORY_SHARE if past.history else 0
    kept, dropped = _giving_way(sections, words, lang, budget - wanted - size([begin, *past.observed]))
    cut = listed([tr("why.cut_section", name=each.why or each.name) for each in dropped])
    opening, closing = _frame(kept, words, lang)
    closing += past.observed
    room = budget - size([*opening, begin, *closing])
    if room < 0:
        raise _too_long(role, [*opening, *closing], budget - room, budget)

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


def listed(cut: list[Text]) -> list[Text]:
    """The first of the things that were left out, and a count of the rest. Every turn stores this list."""
    more = len(cut) - _MOST_LISTED
    return [*cut[:_MOST_LISTED], tr("receipt.more", count=f"{more:,}")] if more > 0 else cut


def _giving_way(sections: Sequence[Section], words: str, lang: Lang, room: int) -> tuple[list[Section], list[Section]]:
    """The sections that stay, and the optional ones that go: the least worth first, and of equals the last."""
    excess = size(chain(*_frame(sections, words, lang))) - room
    fixed = len(_placed(sections, "fixed", lang))
    optional = [place for place, section in enumerate(sections) if section.optional]
    gone: dict[int, Section] = {}
    for place in with_checkpoints(sorted(optional, key=lambda place: (sections[place].worth, -place))):
        if excess <= 0:
            break
        gone[place] = sections[place]
        parts = _parts(sections[place], lang)
        excess -= size(parts)
        if parts and sections[place].place == "fixed":
            fixed -= 1
            excess += 0 if fixed else size([_default_system(lang)])
    return [section for place, section in enumerate(sections) if place not in gone], list(gone.values())


def _too_long(role: str, parts: Iterable[Part], needed: int, budget: int) -> ModelError:
    """The error for a prompt that cannot fit, which names its largest part."""
    sizes: Counter[str] = Counter()
    for part in parts:
        sizes["override" if part.why == tr("why.override") else part.section] += size([part])
    section = sizes.most_common(1)[0][0]
    # A long message is the easiest thing to change, if that would be enough.
    if sizes["words"] > max(needed - budget, budget // _HISTORY_SHARE):
        section = "words"
    key = "reply" if (role, section) == ("bookkeeper", "words") else section
    name = tr.get(f"largest.{key}", name=section) or tr("largest.other", name=section)
    return ModelError(
        tr(
            "error.prompt_too_long",
            needed=f"{needed:,}",
            part=tr("error.prompt_share", tokens=f"{sizes[section]:,}", name=name),
            room=f"{max(budget, 0):,}",
            advice=tr.get(f"shrink.{key}") or "",
        )
    )


def _frame(sections: Sequence[Section], words: str, lang: Lang) -> tuple[list[Part], list[Part]]:
    opening = _placed(sections, "fixed", lang) or [_default_system(lang)]
    opening += _placed(sections, "example", lang)
    asked = Part("user", "words", words.strip() or tr("prompt.go_on").to(lang))
    return opening, [*_placed(sections, "state", lang), asked, *_placed(sections, "last", lang)]


def _default_system(lang: Lang) -> Part:
    return Part("system", "rules", tr("prompt.default_system").to(lang))


def _placed(sections: Iterable[Section], place: str, lang: Lang) -> list[Part]:
    return [part for section in with_checkpoints(sections) if section.place == place for part in _parts(section, lang)]


def _parts(section: Section, lang: Lang) -> list[Part]:
    text = Text.of(section.text).to(lang)
    if section.place == "example":
        return _pair(section.name, text, Text.of(section.answer).to(lang))
    role: Role = "system" if section.place == "fixed" else "user"
    return [Part(role, section.name, text.strip(), section.why)] if text.strip() else []


def _pair(section: str, asked: str, answered: str, why: Text | None = None) -> list[Part]:
    sides: tuple[tuple[Literal["user", "assistant"], str], ...] = (("user", asked), ("assistant", answered))
    return [Part(role, section, text, why) for role, text in sides if text.strip()]


def _fitting(history: Iterable[Exchange], room: int) -> tuple[list[Exchange], int | None]:
    """What fits, oldest first, and the newest depth that does not."""
    kept: list[Exchange] = []
    for exchange in with_checkpoints(history):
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
