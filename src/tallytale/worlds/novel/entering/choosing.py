"""The role that typed words choose: by a name, an alias, a part of one, or what the person is."""

import re
from collections.abc import Callable

from tallytale import Refused, Text, fold_text
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering.roles import suggested
from tallytale.worlds.novel.snapshot import Person
from tallytale.worlds.novel.state import Novel

_LONGEST, _MOST_LISTED = 200, 8
_ASKING = re.compile(
    r"(?:(?:ok(?:ay)?|well|then|so|please|yes|i think)\W+)*"
    r"(?:(?:i(?:'d| would) (?:like|love) to|i (?:want|wish|choose) to|i wanna|i(?:'ll| will)|i(?:'m| am) going to"
    r"|let me|let's|(?:can|could|may) i|i) )?"
    r"(?:(?:play|be|become|choose|pick|take|go with|enter|start|make me|cast me|i'm|am|playing)\b ?)+"
    r"(?:as |on )?(?:the (?:role|part) of )?"
    r"|(?:好的?|那么?|请|嗯|,)*(?:就?让我|我)?(?:想要?|要|来|就|可以|能不能|能|决定|希望|打算)*"
    r"(?:扮演|饰演|成为|选择|作为|[当做演扮选是玩用以就])(?:一下|一回)?"
)
_TRIMMINGS = re.compile(
    r"^(?:the |an? |[那这一][个位名])"
    r"|(?:,? (?:please|then|instead|this time)|(?:这个|的)?(?:角色|身份|视角)(?:进入|开始)?)?"
    r"(?:好了|可以吗|好吗|行吗|[吧吗啊呀了])?$"
)
# What follows these words in a role is about something else: "the wife of the innkeeper".
_QUALIFIER = re.compile(r" (?:of|who|whom|to|at|in|for|from|with) .*")
_NO_NAME = re.compile(r"mrs?|miss|ms|the|an?|of|and|old|young")


def chosen(view: Novel, words: str) -> str:
    """The name of the one person whom the words choose. Raises `Refused`, with a question, if there is no such one."""
    plain = fold_text(words[:_LONGEST]).replace("’", "'").strip()
    said = re.sub(r"^\W+|\W+$", "", plain)
    asked = _ASKING.match(said)
    wanted = [] if plain.endswith("?") else [said]
    if asked:
        rest = said[asked.end() :]
        first, *reasons = re.split(r"[,。;!]| because ", rest)
        wanted += [rest] if Names(view.people).named_in(" ".join(reasons)) else [rest, first]
    for each in wanted:
        if len(found := _meant(view, each)) == 1:
            return found[0]
        if found:
            raise Refused(tr("refused.which_role", names=_listed(view, found)))
    raise Refused(tr("refused.no_such_role", names=_listed(view, suggested(view))))


def _meant(view: Novel, said: str) -> list[str]:
    """Those who fit in the most exact way in which anyone does. The dead count only if nobody living fits as well."""
    tests: tuple[Callable[[str, str, Person], bool], ...] = (_is_name, _is_part_of_name, _is_calling)
    for fits in tests:
        for wanted in filter(None, (said, _TRIMMINGS.sub("", said).strip())):
            if found := [name for name, person in view.people.items() if fits(wanted, name, person)]:
                return [name for name in found if view.people[name].alive] or found
    return []


def _words(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", fold_text(text).replace("’", "'")))


def _is_name(wanted: str, name: str, person: Person) -> bool:
    return _words(wanted) in map(_words, (name, *person.aliases))


def _holds(text: str, wanted: str) -> bool:
    part = _words(wanted)
    if part.isascii():
        return bool(part) and not _NO_NAME.fullmatch(part) and f" {part} " in f" {_words(text)} "
    return len(part) > 1 and part in _words(text)


def _is_part_of_name(wanted: str, name: str, person: Person) -> bool:
    return any(_holds(each.rpartition("的")[2], wanted) for each in (name, *person.aliases))


def _is_calling(wanted: str, name: str, person: Person) -> bool:
    role = fold_text(person.role)
    if not wanted.isascii():
        parts = re.split("[,、;。]", role.replace("的", ""))
        return len(wanted) > 1 and any(each.endswith(wanted.replace("的", "") or wanted) for each in parts)
    if _QUALIFIER.search(wanted):
        return _holds(role, wanted)
    return any(_holds(_QUALIFIER.sub("", each), wanted) for each in re.split("[,;]", role))


def _listed(view: Novel, names: list[str]) -> Text:
    roles = {name: view.people[name].role for name in names[:_MOST_LISTED]}
    described = (tr("card.name_and_role", name=name, role=role) if role else name for name, role in roles.items())
    return Text.join(described)
