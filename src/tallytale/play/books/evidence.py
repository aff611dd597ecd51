"""What a story's own words could bear out. It books nothing: it only narrows what a small bookkeeper may answer."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from tallytale.core.command import Currency
from tallytale.core.names import N, Named, mentioned, occurrences
from tallytale.core.values import add
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_text
from tallytale.lang.terms import sentences

_SPEECH = re.compile(r'"[^"\n]*"|“[^“”\n]*”|「[^「」\n]*」')
_SAID = "\x1f"
_CLAUSE_END = re.compile(r"[,;:]| (?:but|and|that|so|when|until|as|before|because) ")
# After one of these "pack" or "pocket" is no verb.
_NOUN = re.compile(r"\b(?:your|the|an?|her|his|own) $")
# A name after one of these is not the subject.
_OBJECT = re.compile(
    r"\b(?:(?<!listen )to|for|with|at|of|from|give|hand|pass|toss|lend|pay|follow|help|you and) $|[给对朝向跟和帮替]$"
)
_LONGEST_STORY = 6000
_ANY_MONEY = Currency()


@cache
def _words() -> Any:
    return tr.data("deeds.yaml")


@lru_cache(maxsize=512)
def _cue(*path: str, money: tuple[str, ...] = ()) -> re.Pattern[str]:
    """The pattern for the words at a path in `deeds.yaml`, given what the money is called."""
    words = _words()
    for key in path:
        words = words.get(key, {"en": "(?!)", "zh": "(?!)"})
    either = rf"(?<![a-z])(?:{words['en'].replace(' |', '|')})(?:e?s|e?d|\w?ing|\w?ed)?(?![a-z])|{words['zh']}"
    names = "|".join(re.escape(fold_text(name)) for name in money if name)
    return re.compile(either.replace("{currency}", names or "(?!)"))


@dataclass(frozen=True)
class _Sentence:
    """A sentence of the story. `spoken` is what was said in it, which `text` leaves out.

    `subjects` says from which place on the player is the subject, and from which someone else.
    """

    text: str
    subjects: list[tuple[int, str]]
    spoken: str

    @property
    def real(self) -> str:
        """The text, as far as it tells what happened."""
        return _cue("unreal").split(self.text, 1)[0]

    def verdicts(self, deed: str, money: tuple[str, ...]) -> list[bool]:
        """The signs of a deed in their order: True that it was done, and False that it was undone."""
        found = [(each.end(), False) for each in _cue("deeds", deed, "undone", money=money).finditer(self.text)]
        for who in ("you", "other", "any"):
            for sign in _cue("deeds", deed, who, money=money).finditer(self.real):
                subject = next(name for place, name in reversed(self.subjects) if place <= sign.start())
                before = _CLAUSE_END.split(self.text[: sign.start()])[-1]
                denied = _cue("never").search(before) or (who != "any" and _NOUN.search(before))
                found += [(sign.start(), True)] if who in ("any", subject) and not denied else []
        return [done for _, done in sorted(found)]


class Evidence:
    """The deeds, things and sums that one story bears out. `others` are the people who may act.

    Speech proves nothing, since most plans, boasts and prices are there.
    Word lists miss what is told in a roundabout way. So unless `strict`, any deed may have been done to what is named.
    """

    def __init__(
        self, story: str, others: Iterable[Named] = (), currency: Currency = _ANY_MONEY, *, strict: bool = True
    ) -> None:
        self._strict, self._currency = strict, currency
        story = story[-_LONGEST_STORY:].replace(_SAID, " ")
        self._whole, self._sentences = fold_text(story), list[_Sentence]()
        people, subject, speeches = list(others), "you", iter(_SPEECH.findall(story))
        for text in sentences(_SPEECH.sub(f"{_SAID}… ", story)):
            folded, spoken = fold_text(text), fold_text(" ".join(islice(speeches, text.count(_SAID))))
            found = [(each.start(), who) for who in ("you", "other") for each in _cue(who).finditer(folded)]
            names = (start for start, _, _ in occurrences(people, folded))
            found += [(start, "other") for start in names if not _OBJECT.search(folded[:start])]
            self._sentences.append(_Sentence(folded, subjects := [(0, subject), *sorted(found)], spoken))
            subject = subjects[-1][1]

    def shows(self, deed: str) -> bool:
        return not self._strict or self._stands(deed, self._sentences)

    def things(self, deed: str, things: Iterable[N], among: Iterable[Named] = ()) -> list[N]:
        """The things that the deed may have been done to.

        A thing is the topic from when it is named or spoken of, until the story names another, or one `among` these.
        """
        options = list(things)
        if not self._strict:
            return mentioned(options, self._whole)
        known: list[Named] = [*options, *among]
        topic, about = set[str](), defaultdict[str, list[_Sentence]](list)
        for sentence in self._sentences:
            named, spoken = (
                {each.id for _, _, each in occurrences(known, text)} for text in (sentence.real, sentence.spoken)
            )
            topic = named if named or _words()["deeds"].get(deed, {}).get("one_sentence") else topic | spoken
            for key in topic:
                about[key].append(sentence)
        return [thing for thing in options if self._stands(deed, about[thing.id])]

    def sums(self) -> list[float]:
        """The numbers that could be amounts of money, in speech too."""
        currency, numbers = self._currency, list(_numbers(self._whole, decimal=bool(self._currency.decimals)))
        found = _with_small_change(self._whole, numbers, currency) if currency.decimals else (n for *_, n in numbers)
        return sorted({add(each, 0) for each in found if currency.least <= each == round(each, currency.decimals)})

    def _stands(self, deed: str, story: Iterable[_Sentence]) -> bool:
        if deed not in _words()["deeds"]:
            raise ValueError(f"Told({deed!r}) names no deed. These exist: {', '.join(_words()['deeds'])}.")
        return [False, *(done for sentence in story for done in sentence.verdicts(deed, self._currency.names))][-1]


def _numbers(text: str, *, decimal: bool) -> Iterator[tuple[int, int, float]]:
    """The numbers in a text, whether in digits or in words, each after where it starts and ends."""
    worth = _words()["numbers"]["en"] | _words()["numbers"]["zh"]
    word = "|".join(rf"\b{each}\b" if each.isascii() else each for each in worth)
    fraction = r"(?:\.\d{1,3}|,\d\d(?!\d))?" if decimal else ""
    digits = rf"(\d{{1,3}}(?:,\d{{3}})+|\d{{1,9}})({fraction})"
    for found in re.finditer(rf"{digits}|(?:{word})(?:(?: and |[ 零-])?(?:{word})){{0,7}}", text):
        if found[1]:
            yield *found.span(), float(found[1].replace(",", "") + found[2].replace(",", "."))
            continue
        parts, total, pending = [worth[each] for each in re.findall(word, found[0])], 0, 0
        if decimal and found[0].isascii() and len(parts) > 1 and parts[0] < 20 and all(n < 100 for n in parts):
            # No whole number is spoken as "three fifty".
            yield *found.span(), add(parts[0], sum(parts[1:]) / 100)
            continue
        for part in parts:
            is_unit = part in (10, 100, 1000, 10_000)
            total, pending = (total + max(pending, 1) * part, 0) if is_unit else (total, pending + part)
        yield *found.span(), total + pending


def _with_small_change(text: str, numbers: list[tuple[int, int, float]], currency: Currency) -> Iterator[float]:
    """Each number as a sum: "50p" is a half. One that follows another, as in "three pounds fifty", is added to it."""
    words, before, last_end = _words()["change"], 0.0, 0
    units = "|".join((*(re.escape(fold_text(name)) for name in currency.names if name), words["whole"]))
    link = re.compile(rf" ?(?:{units}|{words['tenth']})s?(?: and)? ?")
    for start, end, number in numbers:
        follows = link.fullmatch(text, last_end, start) if last_end and number < 100 else None
        if re.compile(rf" ?(?:{words['hundredth']})").match(text, end):
            part = number / 100
        elif re.compile(rf" ?(?:{words['tenth']})").match(text, end):
            part = number / 10
        elif follows:
            # 三块五 is three and a half.
            part = number / (10 if number < 10 and not follows[0].isascii() else 100)
        else:
            part = number
        before, last_end = add(before if follows else 0, part), end
        yield before
