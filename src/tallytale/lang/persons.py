"""Narration in the first or third person, put into the second for word lists that know only "you"."""

import re
from collections.abc import Iterable
from typing import Literal

Person = Literal["first", "second", "third"]

_SPEECH = re.compile(r'("[^"\n]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』|(?<!\w)‘[^‘\n]*’(?!\w))')
_SENTENCE = re.compile(rf"(?:{_SPEECH.pattern[1:-1]}|(?<=\bMr)\.|(?<=\bMrs)\.|[^.!?。！？\n])*[.!?。！？\n]*")
_FIRST = {
    "i am": "you are", "i'm": "you are", "i’m": "you are", "i was": "you were", "i": "you", "me": "you", "my": "your",
    "myself": "yourself", "we": "you", "us": "you", "our": "your", "我": "你",
}  # fmt: skip
_FIRST_PERSON = re.compile(r"\b(?:I am|I['’]m|I was|I|[Mm]e|[Mm]y|myself|[Ww]e|us|[Oo]ur)\b|(?<![自忘])我")
_PRONOUN = r"\b(?:[Ss]?[Hh]e|[Hh]is|[Hh]er(?= \w))\b|(?<![其吉])[他她](?![们們人])"
# Someone else whom "he" or "she" could mean: a noun for a person, or a name that does not open its sentence.
_SOMEONE = re.compile(
    r"\b(?:(?:wo|gentle|\w+)?man|boy|girl|child|lady|figure|stranger|someone|somebody|guard|servant|maid|clerk|priest"
    r"|mother|father|sister|brother|aunt|uncle|wife|husband|widow|son|daughter|friend|keeper|\w*master|driver|doctor)\b"
    r"|(?<=[a-z,] )[A-Z][a-z]"
    r"|[男女老那这這有个個]人|[少青]年|少女|姑娘|孩|[汉漢女男]子|老[者头頭妇婦]|人影|身影|对方|對方|掌[柜櫃]|[伙夥][计計]|[父母][亲親]|和尚"
)
_VERB = r"((?: (?:\w+ly|then|now|also|still|just|never|almost))*) (\w+)"
_PLAIN = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}


class SecondPerson:
    """Retells sentences, in their order, with the player as "you". Speech stays as it is.

    In the third person `names` are the player's and `others` other people's. "He" or "she" is taken for the player
    while nobody else has come up since the player was a sentence's subject.
    """

    def __init__(self, person: Person | None, names: Iterable[str] = (), others: Iterable[str] = ()) -> None:
        self._person = person
        self._is_topic = self._has_other = False
        own = set(filter(None, names))
        self._others = set(filter(None, others)) - own
        named = "|".join(map(_whole, sorted(own | self._others, key=len, reverse=True))) or "(?!)"
        self._referring = re.compile(rf"(?:({named})|({_PRONOUN}))(?:(['’]s)\b|(?={_VERB}))?")

    def __call__(self, sentence: str) -> str:
        if self._person not in ("first", "third"):
            return sentence
        pieces = _SPEECH.split(sentence)
        self._has_other = False
        pieces[::2] = map(_from_first if self._person == "first" else self._from_third, pieces[::2])
        return "".join(pieces)

    def passage(self, text: str) -> str:
        """Retells several sentences."""
        return "".join(map(self, _SENTENCE.findall(text)))

    def _from_third(self, text: str) -> str:
        told, at = "", 0
        while found := self._referring.search(text, at):
            self._pass(text[at : found.start()])
            told, at = told + text[at : found.start()], found.end()
            if found[1] in self._others:
                self._is_topic, self._has_other = False, True
            elif found[1]:
                self._is_topic = not self._has_other
            if found[1] in self._others or not (found[1] or self._is_topic):
                told += found[0]
            elif not found[0].isascii() and not re.search("[A-Za-z]", found[0]):
                told += "你"
            elif found[3] or found[0].lower() in ("his", "her"):
                told += "your"
            elif found[5] and not _SOMEONE.match(text, found.end(4) + 1):
                told, at = f"{told}you{found[4]} {_plain(found[5])}", found.end(5)
            else:
                told += "you"
        self._pass(text[at:])
        return told + text[at:]

    def _pass(self, text: str) -> None:
        if _SOMEONE.search(text):
            self._is_topic, self._has_other = False, True


def _whole(name: str) -> str:
    return rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])"


def _from_first(text: str) -> str:
    return _FIRST_PERSON.sub(lambda found: _FIRST[found[0].lower()], text)


def _plain(verb: str) -> str:
    """A verb without its third-person ending."""
    stem = re.sub(r"(?<=\w\w)ies$", "y", verb)
    return _PLAIN.get(verb) or re.sub(r"(?:(?<=[cs]h)e|(?<=ss)e)?(?<![sua])(?<!hi)s$", "", stem)
