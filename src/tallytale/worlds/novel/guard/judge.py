"""Whether one sentence gives the player's character an action, speech, a feeling or a judgement."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from tallytale import fold_text
from tallytale.worlds.novel.guard.lexicon import Breach
from tallytale.worlds.novel.guard.quotes import masked

PLAYER = "\ue002"
"""Stands for the player's character in a sentence, in place of a name or of "she"."""

HANZI = re.compile("[\u3400-\u9fff]")
_AS_SECOND = {
    "i am": "you are", "i'm": "you are", "i was": "you were", "i": "you", "we": "you", "me": "you", "us": "you",
    "my": "your", "our": "your", "myself": "yourself", "ourselves": "yourself", "我": "你", "咱": "你",
}  # fmt: skip
# A storyteller's asides, such as "as we know" and 我佛, are not the player's.
_FIRST_PERSON = re.compile(
    r"\b(?:i am|i'm|i was|i(?!\.\w)|we(?! (?:all |already )?(?:know|have (?:said|told|mentioned)))"
    r"|me|us|my|our|myself|ourselves)\b|(?<![自忘])[我咱](?![佛朝国辈])"
)
_PLAIN_FORMS = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "always": "always"}
_ADVERB = r"(?:(?:\w+ly|also|still|just|now|almost|never|even|then|only|already|always|no longer) )*"
_SUBJECT = re.compile(rf"{PLAYER} ({_ADVERB})(\w+?)(n't)?\b")
_NEXT_VERB = re.compile(rf"(\b(?:and|then|but),? {_ADVERB})(\w+s)\b")
# "Before Edith stands a door" is not her doing.
_OBJECT = re.compile(rf"\b(?:before|behind|beside|near|after|around|above|below|beyond|with|to) {PLAYER}(?= \w+ an? )")
_TITLED = re.compile(r"\b(?:Mrs?|Ms|Miss|Dr|Sir|Lady|Lord|Captain|Colonel|Aunt|Uncle)\.? $")


def judge(sentence: str, names: Sequence[str] = (), others: Sequence[str] = ()) -> Breach | None:
    """Where a sentence acts for the player, if it does.

    The character may be "you", "I" or one of their `names`. `others` are names that may hold one of those.
    """
    return judge_marked(sentence, marked(sentence, names, others))


def marked(sentence: str, names: Sequence[str], others: Sequence[str]) -> str:
    """The sentence with its speech masked, and `PLAYER` for each of the character's names."""
    text = masked(sentence).replace("’", "'")
    own, pieces, end = set(map(folded, names)), [], 0
    for found in naming((*names, *others)).finditer(folded(text)):
        # In lower case, Will and Rose are no names. After a title that is not hers, a surname is a relative's.
        is_name = not text[found.start()].islower() or text[found.start() : found.end()] in names
        if found[0] in own and is_name and not _TITLED.search(text[: found.start()]):
            pieces += [text[end : found.start()], PLAYER]
            end = found.end()
    return "".join((*pieces, text[end:]))


@lru_cache(maxsize=16)
def naming(names: tuple[str, ...]) -> re.Pattern[str]:
    """A pattern for these names in a `folded` text. The longest wins."""
    spellings = sorted(map(folded, filter(None, names)), key=len, reverse=True)
    return re.compile(f"(?<![a-z])(?:{'|'.join(map(re.escape, spellings)) or '(?!)'})(?![a-z])")


def judge_marked(sentence: str, marks: str) -> Breach | None:
    """As `judge`, for a sentence and what `marked` made of it."""
    text = folded(marks).replace("您", "你").replace("妳", "你")
    # Their patterns take a tenth of a second to compile, which the app's start need not wait for.
    from tallytale.worlds.novel.guard import chinese, english

    is_chinese = bool(HANZI.search(masked(sentence)))
    # After a colon, Chinese gives someone's thoughts with no quotation marks.
    told, colon, thought = text.partition(":") if is_chinese else (text, "", "")
    text = _FIRST_PERSON.sub(lambda found: _AS_SECOND[found[0]], told) + colon + thought
    text = text.replace(PLAYER, "你") if is_chinese else _as_you(text)
    found = (chinese if is_chinese else english).breach(text)
    return found and Breach(found.kind, _place_in(folded(masked(sentence)), text, found.at))


def _as_you(text: str) -> str:
    """English in the third person, put into the second."""
    text = _OBJECT.sub("it", text.replace(f"{PLAYER}'s", "your"))
    if first := _SUBJECT.search(text):
        rest = _NEXT_VERB.sub(lambda found: found[1] + _plain(found[2]), text[first.start() :])
        rest = _SUBJECT.sub(lambda found: f"you {found[1]}{_plain(found[2])}{found[3] or ''}", rest)
        text = text[: first.start()] + rest
    return text.replace(PLAYER, "you")


def _plain(verb: str) -> str:
    """A verb without the ending that "she" gives it."""
    if verb in _PLAIN_FORMS:
        return _PLAIN_FORMS[verb]
    return re.sub(r"(?:(?<=[cs]h)e|(?<=ss)e|(?<=x)e)?(?<![siu'])s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))


def _place_in(sentence: str, changed: str, at: int) -> int:
    """The place in a sentence that answers to one in a changed copy of it."""
    if len(sentence) == len(changed):
        return at
    blocks = SequenceMatcher(None, sentence, changed, autojunk=False).get_matching_blocks()
    return max((each.a + min(at - each.b, each.size) for each in blocks if each.size and each.b < at), default=0)


def folded(text: str) -> str:
    """The text for matching, character for character."""
    return "".join(map(_fold, text))


@lru_cache(maxsize=16384)
def _fold(char: str) -> str:
    return plain if len(plain := fold_text(char).replace("’", "'")) == 1 else char
