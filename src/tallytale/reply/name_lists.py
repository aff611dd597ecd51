"""Tells an entry of a list, such as "Bo: the tent", from a line in which a member speaks for Bo."""

import re

LONGEST_ENTRY = 100
CONTEXT = 6 * LONGEST_ENTRY
"""How much of the text on either side of a label can matter."""

_ENTRY = re.compile(r"[\s*_]*([^\s:,.!?。][^:,!?。]{0,29}?)[*_]*:[\s*_]*(\S.*)")
_NEXT_ON_THE_LINE = re.compile(r"[,;、] ?(?=[^\s:,;、]{1,20}:\D)")
_ANNOUNCES = re.compile(
    r"\b(?:list|plan|jobs?|tasks?|roles?|rota|split|bring\w*|pack\w*|scores?|teams?|orders?|who)\b"
    r"|分工|分配|清单|名单|安排|任务|负责|比分|如下|[谁各]带"
)
_A_THING = re.compile(
    r"(?:the|an?|some|one|two|three|four|bring\w*|buys?|gets|takes)\b|\d|[带买搬]|负责|准备|[一两三四][个顶张把份瓶]"
)
_EXCLAIMED = re.compile(r"[?!<]|^[\"'“‘「(]")
_SPOKEN = re.compile(
    r"\b(?:i|me|my|we|us|our|you|your|let's|yes|yeah|yep|no|nope|ok|okay|sure|fine|thanks|sorry|hi|hello|hey|oh"
    r"|ha(?:ha)+|lol|agreed?|same|sounds|good|great|nice|cool|lovely|right)\b"
    r"|[我你您咱吧啊呢吗呀嘛啦哦嗯]|哈哈|谢谢|同意|赞成|收到|没问题|没错|可以|^[好对行是][的了。,]?$|了。?$"
)
_A_CLAUSE = re.compile(r"\b(?:is|are|was|were)\b|['’](?:re|ll)\b|n['’]t\b|[是很太]")


def is_an_entry(before: str, onward: str, *, is_all: bool) -> bool | None:
    """Whether the labelled line with which `onward` begins is a list's, or None if more text is needed.

    Both texts are folded, and `is_all` says that the reply ends with `onward`. An entry is short and does not read as
    speech. Its list follows a colon, or has a second entry and either names things or follows a word such as "plan".
    """
    is_all, onward = is_all or len(onward) >= CONTEXT, onward[:CONTEXT]
    line, ended, rest = onward.partition("\n")
    if len(line) > LONGEST_ENTRY:
        return False
    if not ended and not is_all:
        return None
    own = [_entry(part) for part in _NEXT_ON_THE_LINE.split(line)]
    lead, earlier = _list_so_far(before[-CONTEXT:])
    if own[0] is None or own[0][0] in dict(earlier) or own[0][1].endswith(":"):
        return False
    if lead.endswith(":"):
        return not _EXCLAIMED.search(own[0][1]) and bool(_A_THING.match(own[0][1]) or not _SPOKEN.search(own[0][1]))
    if not _is_a_phrase(own[0][1]) or (_ANNOUNCES.search(own[0][1]) and not _A_THING.match(own[0][1])):
        return False
    others = [each for each in (*earlier, *own[1:]) if each and _is_a_phrase(each[1])]
    if not others:
        following, ended, _ = rest.lstrip().partition("\n")
        if not ended and not is_all:
            return None
        others = [each for each in [_entry(following)] if each and each[0] != own[0][0] and _is_a_phrase(each[1])]
    return bool(others) and bool(_ANNOUNCES.search(lead) or any(_A_THING.match(each[1]) for each in (own[0], *others)))


def _entry(line: str) -> tuple[str, str] | None:
    """A line's label and its words."""
    found = _ENTRY.fullmatch(line.rstrip(" \t\r*_")) if len(line) <= LONGEST_ENTRY else None
    return (found[1], found[2]) if found else None


def _list_so_far(text: str) -> tuple[str, list[tuple[str, str]]]:
    """The last line that is no entry, and the entries after it."""
    entries: list[tuple[str, str]] = []
    for line in filter(str.strip, reversed(text.split("\n"))):
        if (entry := _entry(line)) is None or entry[1].endswith(":"):
            return line.rstrip(" \t\r*_"), entries
        entries.append(entry)
    return "", entries


def _is_a_phrase(words: str) -> bool:
    return not (_EXCLAIMED.search(words) or _SPOKEN.search(words) or _A_CLAUSE.search(words))
