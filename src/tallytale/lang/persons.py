"""Narration in any person and tense, put into the second person and the present for word lists that know only those."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from tallytale.lang.tenses import Tense, in_the_present

Person = Literal["first", "second", "third"]

_SPEECH = re.compile(
    r'("[^"\n]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』'
    r"|(?<![A-Za-z\d.,!?])['‘](?:[^'‘’\n]|(?<=[A-Za-z])['’](?=[A-Za-z]))*['’](?![A-Za-z]))"
)
_SENTENCE = re.compile(rf"(?:{_SPEECH.pattern[1:-1]}|(?<=\b(?:Mr|Ms|Dr))\.|(?<=\bMrs)\.|[^.!?。！？\n])*[.!?。！？\n]*")
_HANZI = re.compile("[\u3400-\u9fff]")
_FIRST = {
    "i am": "you are", "i'm": "you are", "i’m": "you are", "i was": "you were", "i wasn": "you weren", "i": "you",
    "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "we": "you", "us": "you", "our": "your",
    "ours": "yours", "ourselves": "yourselves", "我": "你", "咱": "你",
}  # fmt: skip
_FIRST_PERSON = re.compile(
    r"\b(?:I am|I['’]m|I wasn?|I|[Mm]e|[Mm]y|myself|[Ww]e|us|[Oo]urs?|ourselves"
    r"|(?<!\b[Tt]he )(?<!\b[Aa] )(?<!old )(?<!coal )(?<!salt )mine(?! (?:shaft|entrance|cart)))\b|(?<![自忘])[我咱]"
)
_PRONOUN = (
    r"\b(?:[Ss]?[Hh]e|[Hh]i[sm]|[Hh]ers?|h(?:im|er)self|[Tt]hey|them(?:selves)?|[Tt]heir)\b"
    r"|(?<![其吉])[他她](?:[们們]|(?=[俩倆]))?(?!人)"
)
_PLURAL = re.compile(r"(?i)the[ymi]\w*|.[们們]")
_FORMS = {"their": "your", "hers": "yours", "himself": "yourself", "herself": "yourself", "themselves": "yourselves"}
# Where one of these stands, "they" are the player's party.
_PARTY = re.compile(
    r"(?i)(?<=the two of )them|(?<=the three of )them|(?<=between )them|they (?:both|all)\b|.[们們]?[俩倆]"
)
_JOINED = re.compile(r"\b(?:you and [A-Z]|[A-Z]\w+ and you\b)|你[和与跟]|[和与跟]你")
# After "her" these show that it is an object, and owns nothing.
_NO_NOUN = re.compile(
    r"\W*$|[^\w\s]| (?:the|an?|some|to|for|with|from|in|into|on|at|by|of|and|as|up|down|out|off|over|home|back to|about"
    r"|one|two|three|half|his|her|that|what|how|\d+)\b"
)
_CLAUSE_START = re.compile(
    r"(?i)(?:^|[,;:—，；：]|\b(?:and|but|as|when|then|before|after|until|that|which|where|while|so|now|later|if|because))\W*$"
)
# Someone else whom "he" or "she" could mean: a noun for a person, or a name that does not open its sentence.
_SOMEONE = re.compile(
    r"\b(?:(?:wo|gentle|\w+)?man|boy|girl|child|lady|figure|stranger|someone|somebody|guard|servant|maid|clerk|priest"
    r"|mother|father|sister|brother|aunt|uncle|wife|husband|widow|son|daughter|friend|\w*keeper|\w*master|driver|doctor"
    r"|teacher|coach|nurse|cook|owner|classmate|student|pupil|trader|sailor)\b"
    r"|(?<=[a-z,] )[A-Z][a-z]"
    r"|[男女老那这這有个個]人|[少青]年|少女|姑娘|孩|[汉漢女男]子|老[者头頭妇婦师師板闆]|人影|身影|对方|對方|掌[柜櫃]|[伙夥][计計]|[父母][亲親]|和尚"
    r"|[男女]生|同[学學]|店[员員主]|阿姨|大[叔爷爺妈媽]"
)
# The name of a place or a thing, which is written with capitals too.
_A_THING = re.compile(r"\b(?:[Tt]he|[Aa]n?|some|two|three|his|her|in|into|at) (?:[A-Z][\w'’]+ ?)+")
_VERB = r"((?: (?:\w+ly|then|now|also|still|just|never|almost))*) (\w+)"
_PLAIN = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "isn": "aren", "doesn": "don"}


class SecondPerson:
    """Retells sentences, in their order, with the player as "you" and in the present tense. Speech stays as it is.

    In the third person `names` are the player's and `others` other people's. "He" or "she" is taken for the player
    while nobody else has come up since the player was a sentence's subject.
    """

    def __init__(
        self, person: Person | None, names: Iterable[str] = (), others: Iterable[str] = (), tense: Tense | None = None
    ) -> None:
        self._person, self._tense = person, tense
        self._is_topic = self._has_other = self._is_party = self._is_chinese = False
        self._is_she: bool | None = None
        own, theirs = (set(filter(None, each)) for each in (names, others))
        self._others = (theirs | _short_forms(theirs)) - own
        known = sorted(own | _short_forms(own) | self._others, key=len, reverse=True)
        self._names = re.compile("|".join(map(_whole, known)) or "(?!)")
        self._referring = re.compile(rf"(?:({self._names.pattern})|({_PRONOUN}))(?:(['’]s)\b|(?={_VERB}))?")

    def __call__(self, sentence: str) -> str:
        pieces = _SPEECH.split(sentence)
        self._has_other = False
        self._is_chinese = bool(_HANZI.search(self._names.sub("", "".join(pieces[::2]))))
        pieces[::2] = map(self._retold, pieces[::2])
        return "".join(pieces)

    def passage(self, text: str) -> str:
        """Retells several sentences."""
        if self._person in (None, "second") and self._tense != "past":
            return text
        return "".join(map(self, _SENTENCE.findall(text)))

    def _retold(self, text: str) -> str:
        if self._person == "first":
            text = _FIRST_PERSON.sub(lambda found: _FIRST[found[0].lower()], text)
        elif self._person == "third":
            text = self._from_third(text)
        return in_the_present(text) if self._tense == "past" else text

    def _from_third(self, text: str) -> str:
        told, at = "", 0
        while found := self._referring.search(text, at):
            self._pass(text[at : found.start()])
            told, at = told + text[at : found.start()], found.end()
            self._is_party |= bool(_JOINED.search(told))
            if not self._means_player(found, told):
                told += found[0]
            elif self._is_chinese:
                told += "你们" if _PLURAL.fullmatch(found[0]) else "你"
            elif form := _other_form(found):
                told += form
            elif found[5] and _CLAUSE_START.search(told):
                told, at = f"{told}you{found[4]} {_plain(found[5])}", found.end(5)
            else:
                told += "you"
        self._pass(text[at:])
        self._is_party |= bool(_JOINED.search(told + text[at:]))
        return told + text[at:]

    def _means_player(self, found: re.Match[str], told: str) -> bool:
        """Whether a name or a pronoun is the player's, after what has been `told` of its sentence."""
        if found[1] in self._others:
            self._is_topic, self._has_other = False, True
            return False
        if found[1]:
            self._is_topic = not self._has_other
            return True
        word, text = found[2].lower(), found.string
        if _PARTY.match(text, found.start()):
            return True
        if _PLURAL.fullmatch(word):
            return self._is_party and word != "them"
        # In "Kit pays her", she is someone else.
        is_object = word == "him" or (word == "her" and _NO_NOUN.match(text, found.end()))
        is_object = is_object or (self._is_chinese and not text.startswith(("的", "自己"), found.end()))
        is_she = word in ("she", "her", "hers", "herself", "她")
        if (is_object and re.search(r"(?:\byou\b|你)[^,;，；]+$", told)) or self._is_she not in (None, is_she):
            self._is_topic &= self._is_she not in (None, is_she)
            return False
        if self._is_topic:
            self._is_she = is_she
        return self._is_topic

    def _pass(self, text: str) -> None:
        if _SOMEONE.search(_A_THING.sub(lambda found: found[0].lower(), text)):
            self._is_topic, self._has_other = False, True


@lru_cache(maxsize=32)
def retell(text: str, person: Person | None, name: str, others: tuple[str, ...], tense: Tense | None) -> str:
    """What `SecondPerson` makes of a passage. Many rules ask for the same one in a turn."""
    return SecondPerson(person, [name], others, tense).passage(text)


def voice_of(story: str) -> tuple[Person, Tense]:
    """The person and tense that a story's narration seems to be in."""
    told = _SPEECH.sub(" ", story)
    past, present = (len(re.findall(rf"\b(?:{each})\b", told)) for each in ("was|were|had|said", "is|are|am|has|says"))
    tense: Tense = "past" if past > present else "present"
    if re.search(r"(?i)\byour?\b|你", told):
        return "second", tense
    return "first" if _FIRST_PERSON.search(told) else "third", tense


def _whole(name: str) -> str:
    return rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])"


def _short_forms(names: Iterable[str]) -> set[str]:
    """What a narrator may shorten names to: Kit for Kit Marlowe, and 小雨 for 林小雨."""
    given = {name.split()[0] for name in names if " " in name.strip() and name[0].isupper()} - {"The", "A", "Old"}
    return given | {name[-2:] for name in names if _HANZI.match(name) and len(name) in (3, 4)}


def _other_form(found: re.Match[str]) -> str:
    """The word for the player where it is not "you"."""
    word = found[2].lower() if found[2] else ""
    if found[3] and word:
        return "you are"
    is_alone = _NO_NOUN.match(found.string, found.end())
    if found[3] or word == "his":
        return "yours" if re.match(r"\W*$|[^\w\s]", found.string[found.end() :]) else "your"
    return "your" if word == "her" and not is_alone else _FORMS.get(word, "")


def _plain(verb: str) -> str:
    """A verb without its third-person ending."""
    stem = re.sub(r"(?<=\w\w)ies$", "y", verb)
    return _PLAIN.get(verb) or re.sub(r"(?:(?<=[cs]h)e|(?<=ss)e|(?<=x)e)?(?<![sua])(?<!hi)s$", "", stem)
