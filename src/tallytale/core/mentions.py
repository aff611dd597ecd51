"""Who a message is addressed to."""

import re
from collections.abc import Iterable, Mapping

from tallytale.lang.fold import fold_letters

EVERYONE = ("all", "所有人")

# An `@` inside an e-mail address or a link addresses nobody. Chinese needs no space before a mention, so after a
# Chinese character only a plain domain makes an address.
_ADDRESS = (
    r"(?<=[a-z0-9_.+-])@(?:[\w-]{1,63}\.){1,8}[a-z]{2,24}"
    r"|(?<=\w)@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}"
    r"|https?://[!-~]+"
)


def mentions(text: str, names: Mapping[str, str]) -> list[str]:
    """The members that a text mentions, in order. `names` maps each way of calling a member to that member."""
    known = {fold_letters(spelling): member for spelling, member in names.items()}
    # A name needs no space after it, but "@allow" is not "@all".
    pattern = rf"{_ADDRESS}|@({either([*known, *EVERYONE], whole=set(EVERYONE) - set(known))})"
    found = (match[1] for match in re.finditer(pattern, fold_letters(text)) if match[1])
    return list(dict.fromkeys(each for name in found for each in ([known[name]] if name in known else names.values())))


def named(text: str, names: Mapping[str, str]) -> list[str]:
    """The members that a text names, with or without an `@`, in order."""
    known = {fold_letters(spelling): member for spelling, member in names.items()}
    found = re.findall(rf"(?:(?<![a-z])|(?![a-z]))(?:{either(known, whole=known)})", fold_letters(text))
    return list(dict.fromkeys(known[name] for name in found))


def either(names: Iterable[str], whole: Iterable[str] = ()) -> str:
    """A pattern for the longest of the names. A Latin one that must be `whole` cannot run on into more letters."""
    bounded = {name for name in whole if name[-1:].isascii()}
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    return "|".join(re.escape(name) + "(?![a-z0-9])" * (name in bounded) for name in longest_first) or "(?!)"
