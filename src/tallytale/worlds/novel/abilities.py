"""What people can do. A condition takes an ability away for as long as it lasts."""

import re
from collections.abc import Iterable

from tallytale import Sheet, Turn, fold_text
from tallytale.worlds.novel.cast import tells
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.snapshot import Hindrance, Person
from tallytale.worlds.novel.state import Novel

_CLAUSE = re.compile(r"[,;.，；。]|\bbut\b|但")
_STILL_ABLE = re.compile(r"\b(?:can still|still able|can only)\b|[仍还尚只][能可]|不[妨影][碍响]")


def enable(person: Person, ability: str) -> str:
    """Returns the ability's name on the person's lists."""
    name = _listed(ability, (*person.can, *person.cannot))
    person.cannot = [each for each in person.cannot if each != name]
    person.can = list(dict.fromkeys((*person.can, name)))
    person.hindered.pop(name, None)
    return name


def disable(person: Person, ability: str) -> str:
    """Returns the ability's name on the person's lists."""
    name = _listed(ability, (*person.can, *person.cannot))
    person.can = [each for each in person.can if each != name]
    person.cannot = list(dict.fromkeys((*person.cannot, name)))
    return name


def follow_conditions(game: Novel, turn: Turn) -> None:
    """Give back what an ended condition took, and take what a new or changed one prevents.

    An ability that was reported lost in the turn in which a condition began is lost to that condition, unless it was
    lost for good. One that is reported lost as its condition ends does not come back.
    """
    began: Novel = turn.began
    scratch = NovelScratch.of(turn)
    for name, person in game.people.items():
        now, before = (each.trackers.people.get(name, Sheet()).conditions for each in (game, began))
        for ability, hindrance in list(person.hindered.items()):
            if hindrance.condition not in now and (name, ability) in scratch.disabled:
                del person.hindered[ability]
            elif hindrance.condition not in now:
                _give_back(person, ability)
        fresh = [key for key, each in now.items() if key not in before or before[key].effect != each.effect]
        for condition in fresh:
            for ability in [each for each in person.can if _prevents(now[condition].effect, each)]:
                person.hindered[disable(person, ability)] = Hindrance(condition=condition, could=True)
        earlier = began.people.get(name, Person())
        for who, ability in scratch.disabled if fresh else ():
            if who == name and (ability not in earlier.cannot or ability in earlier.hindered):
                could = ability in earlier.can or (ability in earlier.hindered and earlier.hindered[ability].could)
                cause = next((each for each in fresh if _prevents(now[each].effect, ability)), fresh[0])
                person.hindered[disable(person, ability)] = Hindrance(condition=cause, could=could)
        for who, ability in scratch.lost:
            if who == name:
                person.hindered.pop(disable(person, ability), None)


def _give_back(person: Person, ability: str) -> None:
    if person.hindered.pop(ability).could:
        enable(person, ability)
    else:
        person.cannot = [each for each in person.cannot if each != ability]


def _prevents(effect: str, ability: str) -> bool:
    clauses = _CLAUSE.split(fold_text(effect))
    return any(tells(clause, ability) and not _STILL_ABLE.search(clause) for clause in clauses)


def _listed(ability: str, known: Iterable[str]) -> str:
    alike = (each for each in known if each == ability or (tells(ability, each) and tells(each, ability)))
    return next(alike, ability)
