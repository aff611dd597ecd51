"""Whether one sentence gives the player's character an action, speech, a feeling or a judgement."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tallytale import fold_text
from tallytale.worlds.novel.guard.lexicon import Breach
from tallytale.worlds.novel.guard.quotes import SPEECH, masked

_HANZI = re.compile("[\u3400-\u9fff]")
_AS_SECOND = {
    "i am": "you are", "i'm": "you are", "i was": "you were", "i": "you", "we": "you", "me": "you", "us": "you",
    "my": "your", "our": "your", "myself": "yourself", "ourselves": "yourself", "我": "你", "咱": "你",
}  # fmt: skip
# A storyteller's asides, such as "as we know" and 我佛, are not the player's.
_FIRST_PERSON = re.compile(
    r"\b(?:i am|i'm|i was|i(?!\.\w)|we(?! (?:all |already )?(?:know|have (?:said|told|mentioned)))"
    r"|me|us|my|our|myself|ourselves)\b|(?<![自忘])[我咱](?![佛朝国辈])"
)
_PLAIN_FORMS = {"is": "are", "was": "were", "has": "have", "does": "do"}


def judge(sentence: str, names: Sequence[str] = ()) -> Breach | None:
    """Where a sentence acts for the player, if it does.

    `names` are the character's own, since a narrator may slip into the third person, or the first.
    """
    text = "".join(map(_fold, masked(sentence))).replace("您", "你").replace("妳", "你").replace("’", "'")
    # Their patterns take a tenth of a second to compile, which the app's start need not wait for.
    from tallytale.worlds.novel.guard import chinese, english

    is_chinese, length = bool(_HANZI.search(text)), len(text)
    # After a colon, Chinese gives someone's thoughts with no quotation marks.
    told, colon, thought = text.partition(":") if is_chinese else (text, "", "")
    text = _FIRST_PERSON.sub(lambda found: _AS_SECOND[found[0]], told) + colon + thought
    for name in sorted(map(fold_text, filter(None, names)), key=len, reverse=True):
        if is_chinese:
            text = text.replace(name, "你".ljust(len(name)))
        else:
            text = re.sub(rf"({SPEECH}\s*\w+ ){re.escape(name)}\b(?!['’]s)", r"\1you", text)
            text = re.sub(rf"(?<![\w.] )\b{re.escape(name)}\b('s|’s| \w+)?", _as_you, text)
    found = (chinese if is_chinese else english).breach(text)
    return found and Breach(found.kind, found.at if len(text) == length else 0)


def _as_you(found: re.Match[str]) -> str:
    word = (found[1] or "").strip()
    if word in ("'s", "’s"):
        return "your"
    return f"you {_PLAIN_FORMS.get(word) or re.sub('(?:(?<=[cs]h)e|(?<=ss)e)?(?<!s)s$', '', word)}"


@lru_cache(maxsize=16384)
def _fold(char: str) -> str:
    return folded if len(folded := fold_text(char)) == 1 else char
