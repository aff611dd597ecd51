"""Whether a story would call someone "he" or "she", by their titles and role, or else by the book's own words."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Literal

from tallytale import fold_text
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.guard.quotes import masked
from tallytale.worlds.novel.snapshot import Person

Gender = Literal["he", "she"]

_LISTS = tr.data("content/names.yaml")
WORDS: dict[Gender, list[str]] = {"she": _LISTS["women"].split(), "he": _LISTS["men"].split()}
_PRONOUNS: dict[Gender, re.Pattern[str]] = {
    "she": re.compile(r"\b(?:she|her|herself)\b|她(?!们)"),
    "he": re.compile(r"\b(?:he|him|his|himself)\b|(?<!其)他(?![们人])"),
}
# "The innkeeper's daughter" and "a friend of the king" are about the daughter and the friend.
_SOMEONE_ELSE = re.compile(r".*(?:['’]s |的)| (?:of|who|whom|to|at|in|for|from|with) .*")


def genders(people: Mapping[str, Person], book: str) -> dict[str, Gender]:
    """The gender of each person whose can be told."""
    counts, names = {name: Counter[Gender]() for name in people}, Names(people)
    for line in map(masked, book.split("\n")):
        if len(named := set(names.named_in(line))) == 1:
            after = names.without(line, "\0").partition("\0")[2]
            counts[named.pop()].update({gender: len(each.findall(after)) for gender, each in _PRONOUNS.items()})
    found = {name: _by_words(name, person) or _by_count(counts[name]) for name, person in people.items()}
    return {name: gender for name, gender in found.items() if gender}


def _by_words(name: str, person: Person) -> Gender | None:
    clauses = re.split("[,;、。]", fold_text(",".join((name, *person.aliases, person.role, person.looks))))
    for clause in (_SOMEONE_ELSE.sub("", each).strip() for each in clauses):
        words = re.findall("[a-z]+", clause)
        for gender, listed in WORDS.items():
            if any(each in words if each.isascii() else clause.endswith(each) for each in listed):
                return gender
    return None


def _by_count(counts: Counter[Gender]) -> Gender | None:
    return next((gender for gender, count in counts.items() if 3 * count > 2 * counts.total()), None)
