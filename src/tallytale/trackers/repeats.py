"""How a standing promise comes round, and the hour of a promise, from the words that say so."""

import re
from dataclasses import dataclass

from tallytale.lang.fold import fold_name, fold_text
from tallytale.trackers.words import tr

_EN, _ZH = ("mon", "tue", "wed", "thu", "fri", "sat", "sun"), "一二三四五六日"
_DAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_NAMED = re.compile(rf"\b({_DAY})s?\b(?: ?(?:[-–]|to) ?({_DAY})s?\b)?")
_NAMED_ZH = re.compile(rf"周([{_ZH}、和]+)(?:[到至]周?([{_ZH}]))?")
_SCHOOL_DAYS = re.compile(r"school ?(?:day|night|morning)|上[学课]日|上学的日子")
_SAID_AGAIN = re.compile(
    rf"\b(?:every|each) (?:(?:school ?|week)?(?:day|night|morning)|evening|afternoon|week(?:end)?|month)\b"
    rf"|\b(?:(?:every|each) {_DAY}|(?=\w+days){_DAY}s)\b(?:(?:,| and| to|-) ?{_DAY}s?\b)*"
    r"|\bon (?:school ?|week)(?:days|nights)\b|\b(?:daily|nightly|weekly|monthly)(?= *(?:$|[,.;]|at |until |for ))"
    rf"|每个?(?:[天日晚月]|上[学课]日|工作日|周末|周(?:[{_ZH}、和到至周](?![次回起]))*)|天天"
)
_ADJECTIVE = re.compile(r"\b(?:daily|nightly|weekly|monthly)\b")
_CONDITIONAL = re.compile(r"\b(?:if|bets?|unless|otherwise|loser)\b|赌|如果|否则|要是|若|输了")
_SPANS = {
    "daily": (1, r"\b(?:day|daily|night|nightly|morning|evening|afternoon)\b|[天日晚]"),
    "weekly": (7, r"\bweek(?:ly)?\b|周"),
    "monthly": (30, r"\bmonth(?:ly)?\b|月"),
}
_COUNTED = re.compile(r"(\d{1,3}) ?(days?|天|weeks?|周)")
_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-3])(?::([0-5]\d)(?::\d\d)? ?([ap]m)?| ?([ap]m))(?![\da-z])")


@dataclass(frozen=True)
class Repeat:
    every: int
    weekdays: tuple[int, ...] = ()
    school_days: bool = False


def read_repeat(written: str) -> Repeat | None:
    """What a text such as `weekly`, `school days` or `Tue, Thu` means."""
    plain = _plain(written)
    if _SCHOOL_DAYS.search(plain):
        return Repeat(1, school_days=True)
    if days := _weekdays(plain):
        return Repeat(7 if len(days) == 1 else 1, days)
    if found := _COUNTED.search(plain):
        return Repeat(int(found[1]) * (7 if found[2][0] in "w周" else 1))
    if re.search(r"other day|隔天", plain):
        return Repeat(2)
    if re.search(r"other week|fortnight|隔周|两周", plain):
        return Repeat(14)
    for key, (span, words) in _SPANS.items():
        if fold_name(plain) in tr.spellings(key) or re.search(words, plain):
            return Repeat(span)
    return None


def repeat_in(what: str, *, is_dated: bool) -> Repeat | None:
    """The repeat that a promise's own words state. With a date, "the weekly test" is one day's, and a stake is none."""
    plain = _plain(what)
    found = _SAID_AGAIN.search(plain) or (None if is_dated else _ADJECTIVE.search(plain))
    return read_repeat(found[0]) if found and not _CONDITIONAL.search(plain) else None


def split_clock(written: str) -> tuple[str, int | None]:
    """A text without its time of day, and that time in minutes since midnight."""
    plain = written.casefold().replace("：", ":")
    if (found := _CLOCK.search(plain)) is None:
        return written, None
    hour, half = int(found[1]), found[3] or found[4]
    if half:
        hour = hour % 12 + 12 * (half == "pm")
    rest = re.sub(r"(?:\bat|(?<=\d)t)$", "", plain[: found.start()].strip()) + plain[found.end() :]
    return rest.strip(" ,"), hour * 60 + int(found[2] or 0)


def _plain(text: str) -> str:
    return re.sub("星期|礼拜", "周", fold_text(text)).replace("周天", "周日")


def _weekdays(plain: str) -> tuple[int, ...]:
    runs = [(_EN.index(first[:3]), _EN.index((last or first)[:3])) for first, last in _NAMED.findall(plain)]
    for names, last in _NAMED_ZH.findall(plain):
        runs += [(_ZH.index(name), _ZH.index(last or name)) for name in names if name in _ZH]
    if re.search(r"week(?:day|night)|工作日", plain):
        runs.append((0, 4))
    if re.search(r"weekend|周末", plain):
        runs.append((5, 6))
    return tuple(sorted({(first + ahead) % 7 for first, last in runs for ahead in range((last - first) % 7 + 1)}))
