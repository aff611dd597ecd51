"""Whether the player's words skip time, and how much. To speak of a later time is not to skip to it."""

import re

from tallytale import fold_text
from tallytale.worlds.novel.guard.quotes import masked
from tallytale.worlds.novel.reading.numbers import value_of
from tallytale.worlds.novel.state import DAY, HOURS

_LONGEST = 36_500 * DAY
_UNITS = {
    "minute": 1, "hour": 60, "day": DAY, "night": DAY, "week": 7 * DAY, "fortnight": 14 * DAY, "month": 30 * DAY,
    "year": 365 * DAY, "分钟": 1, "刻钟": 15, "盏茶": 10, "炷香": 30, "小时": 60, "钟头": 60, "时辰": 120, "天": DAY,
    "日": DAY, "夜": DAY, "晚": DAY, "周": 7 * DAY, "星期": 7 * DAY, "礼拜": 7 * DAY, "月": 30 * DAY, "年": 365 * DAY,
}  # fmt: skip
_ROUGHLY = {
    "a": 1, "an": 1, "another": 1, "half a": 0.5, "half an": 0.5, "a half": 0.5, "a quarter of an": 0.25,
    "a couple of": 2, "a few": 3, "several": 3, "some": 3, "many": 10, "半": 0.5, "几": 3, "好几": 3, "数": 3, "多": 10,
}  # fmt: skip
_TIMES = {
    "dawn|daybreak|sunrise|天亮|天明|黎明|拂晓": HOURS["dawn"],
    "morning|早|晨|上午": HOURS["morning"],
    "afternoon|下午|午后": HOURS["afternoon"],
    "noon|midday|中午|正午|晌午": 12,
    "dusk|sunset|黄昏|傍晚|日落": HOURS["dusk"],
    "midnight|午夜|半夜": 24,
    "evening|nightfall|dark|天黑|入夜|晚": HOURS["evening"],
    "night|夜": HOURS["night"],
}
_TIME = "|".join(_TIMES)
_NUMBER_WORD = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|[a-z]{3,5}teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)"
)
_DIGITS = r"\d{1,6}(?:\.\d{1,2})?"
_ENGLISH, _CHINESE = ("|".join(unit for unit in _UNITS if unit.isascii() == latin) for latin in (True, False))
_ROUGH = "|".join(sorted(filter(str.isascii, _ROUGHLY), key=len, reverse=True))
_EN_COUNT = rf"(?:{_DIGITS}|{_NUMBER_WORD}(?:[ -]{_NUMBER_WORD}){{0,2}}|{_ROUGH})"
_ZH_COUNT = rf"(?:{_DIGITS}|好几|[零一二两三四五六七八九十百千几]{{1,6}}|[半数多])"
_EN_PART = rf"\b(?:({_EN_COUNT})( and a half)?(?: more)?[ -])?({_ENGLISH})s?\b( and a half)?"
_ZH_PART = rf"({_ZH_COUNT})[多来]?个?(半)?多?({_CHINESE})(半)?"
_EN_SPAN = rf"(?:{_EN_PART}(?: (?:and )?{_EN_PART})?|(?:a |some )(?:little |long )?(?:while|time))"
_ZH_SPAN = rf"(?:(?:{_ZH_PART}){{1,2}}多?(?:的?(?:时间|工夫|功夫))?|一段时间|一阵子|许久|良久)"
_NEXT_DAY = (
    r"\b(?:tomorrow|overnight|(?:next|following) (?:day|morning|afternoon|evening|night))\b"
    r"|第二[天日]|[次翌隔][日天]|明[天日早晚]"
)

# Moves that make the time pass: "I sleep until dawn", 快进到晚上.
_PASSING = re.compile(
    rf"\b(?:(?:skip|jump|cut) (?:ahead |forward )?to (?:the |that |this )?(?:{_TIME}|tonight|tomorrow|next|following)\b"
    rf"|skip (?:to|ahead|forward)\b|time.?skip|fast.?forward|(?:wait|sleep|rest)(?: \w+)? (?:until|till|overnight)\b"
    rf"|(?:skip|jump ahead|wait|sleep|rest)(?: here| there)?(?: for)?(?: about)? {_EN_SPAN}"
    rf"|^\W*(?:let )?(?:the )?(?:time|{_EN_SPAN}) (?:pass(?:e[sd])?|go(?:es)? by|went by)\b).*"
    rf"|(?:跳[过到至].{{0,6}}(?:[天日时周月年]|剧情|{_TIME})|快进|一直等|(?:[等睡歇]|休息)[到至].{{0,4}}(?:[天日午更时]|{_TIME})"
    rf"|(?:[等睡歇]|等待|休息|跳过|^\W*[又再]?过)[了上]?{_ZH_SPAN}|{_ZH_SPAN}过去).*"
)
# Times that a clause opens with: "three hours later", 第二天一早.
_OPENING = re.compile(
    r"\W*(?:(?:about|around|some|nearly|almost|just|only|early|late|on|by|so) "
    r"|大?约莫?|大概|整整|转眼|于是|然后|到了|我们?)*"
    rf"(?P<when>(?:{_EN_SPAN} (?:later|afterwards?)|after (?:about )?{_EN_SPAN}|later that (?:day|{_TIME})"
    rf"|that (?:evening|night)|(?:the )?(?:next|following) (?:day|week|month|year"
    rf"|{_TIME}))\b(?!')(?: (?:at|in the) \w+)?"
    rf"|{_ZH_SPAN}[之以过]?后|(?:第二[天日]|[次翌隔][日天]|(?<=到了)(?=.?(?:{_TIME})[上里]?(?:$|我))|当[天日]?(?=.?(?:{_TIME})))"
    rf"(?:.?(?:{_TIME})[上里]?)?)"
)
_CLOSING = re.compile(rf"\W*(?:i|we) .*?(?P<when>{_EN_SPAN} later|the (?:next|following) (?:day|{_TIME}))\W*$")
_SENTENCE = re.compile(r"(?:[^。.;!?\n]|(?<=\d)\.(?=\d)){1,300}\??")
_CLAUSE = re.compile(r",(?: and\b)?|\bthen\b|\band\b(?! a half| \S+ (?:minute|hour|day))|然后")
_MENTIONS = re.compile(
    r"\b(?:promis\w+|swear|vow|agree\w*|arrang\w+|plan\w*|offer\w*|suggest\w*|tell|told|ask\w*|say|said|explain\w*"
    r"|remember|recall|wonder|think|hope|expect|if|whether|not|never|cannot|refuse)\b|n't\b"
    r"|答应|承诺|保证|发誓|约[好定他她]|说|告诉|问|打算|计划|提议|记得|想起|回忆|如果|要是|[让叫请劝][他她你]|不[能会想要愿]|没有?等|别"
)
_TALK = re.compile(r"(?:答应|承诺|保证|发誓|约好|约定|告诉|提议|问).{0,4}$|(?:说|想起|记得)$|如果|要是|\bif\b")
_INTENDS = re.compile(
    r"\b(?:will|shall|would|should|must|might|may|could|can|going to|want|intend|need|have to)\b|'ll\b"
)
_YET_TO_BE = re.compile(
    r"\W*(?:(?:\w+ ){0,2}(?:will|shall)\b|\w+'ll\b|(?:is|was)\b"
    r"|[的是见]|(?:[我你他她咱]们?)?(?:一定|就|才)?(?:[会将要是]|再[见来说]))"
)


def is_skip(words: str) -> bool:
    return _phrase(words) is not None


def minutes(words: str, now: int) -> int | None:
    """How long the words skip from the minute `now`. None if they do not say."""
    phrase = _phrase(words) or ""
    hour = next((hour for names, hour in _TIMES.items() if re.search(names, re.sub(_ZH_PART, "", phrase))), None)
    parts = [*re.findall(_EN_PART, phrase), *re.findall(_ZH_PART, phrase)]
    if re.search(_NEXT_DAY, phrase):
        # Before dawn, the next morning is the one that is about to come.
        today = (now - 60 * HOURS["dawn"]) // DAY
        return (today + 1) * DAY + 60 * (hour or HOURS["morning"]) - now
    counted = [part for part in parts if part[0] or hour is None]
    if span := sum((_count(count) + 0.5 * bool(half or more)) * _UNITS[unit] for count, half, unit, more in counted):
        return min(round(span), _LONGEST)
    return None if hour is None else (60 * hour - now) % DAY


def _count(written: str) -> float:
    if re.fullmatch(_DIGITS, written):
        return float(written)
    if written in _ROUGHLY:
        return _ROUGHLY[written]
    # Of a rough pair, as in 两三天, the first is taken.
    first = re.sub("^([一二两三四五六七八])[二两三四五六七八九]", r"\1", written).replace("几", "三")
    return (value_of(first) if first else None) or 1


def _phrase(words: str) -> str | None:
    """The words that skip, from the first sentence that does."""
    plain = fold_text(masked(words)).replace("’", "'")
    sentences = (each for each in _SENTENCE.findall(plain) if not each.endswith(("?", "吗")))
    return next(filter(None, map(_in_sentence, sentences)), None)


def _in_sentence(sentence: str) -> str | None:
    clauses = _CLAUSE.split(sentence)
    for place, clause in enumerate(clauses):
        if place and _TALK.search(clauses[place - 1]):
            return None
        if found := _OPENING.match(clause):
            rest = ",".join((clause[found.end() :], *clauses[place + 1 :]))
            return None if _YET_TO_BE.match(rest) else found["when"]
        if (found := _PASSING.search(clause)) and not _MENTIONS.search(clause[: found.start()]):
            return found[0]
    found = _CLOSING.match(sentence)
    return found["when"] if found and not (_MENTIONS.search(sentence) or _INTENDS.search(sentence)) else None
