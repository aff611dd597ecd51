"""What one line looks like as a heading. `chapters.py` decides whether it is one."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from tallytale.worlds.novel.reading.lines import width
from tallytale.worlds.novel.reading.numbers import HANZI, leading_number, value_of

Kind = Literal["chapter", "volume", "special", "marked", "numbered", "titled"]

_WIDEST = 110
_COUNT = rf"(?:\d{{1,5}}|[{HANZI}]{{1,9}})"
_MARKED = re.compile(r"(#{1,6})\s+(.*?)[\s#]*")
_CHINESE = re.compile(
    rf"(?:正文\s*|[^\s第]{{1,10}}\s+(?=第))?[【\[〔(《]?\s*第\s*({_COUNT})\s*([回章节節话話折幕篇集卷部])(.*)"
)
_SCROLL = re.compile(rf"卷之?({_COUNT})(\s.*)?")
_ENGLISH = re.compile(r"\[?(chapter|chap\.|stave|letter|canto|book|part|volume|act)\s+(?:the\s+)?(.*)", re.IGNORECASE)
_SPECIAL = re.compile(
    r"[【\[]?\s*(?:楔\s*子|引\s*子|序[章言幕曲]?|自序|前\s*言|尾\s*[声聲]|[终終]\s*章|[后後]\s*[记記]|番外\S{0,4}|大[结結]局"
    r"|prologue|epilogue|preface|foreword|introduction|interlude|afterword|conclusion)"
    r"\s*[】\].]?(?:(?:\s*[:：—·-]\s*|(?<=[^\x00-\x7f])\s+)[^。]{1,30})?",
    re.IGNORECASE,
)
_NUMBERED = re.compile(rf"[(【]?({_COUNT}|[IVXLC]+)(?:[)】]\s*|[.、:]\s*|\s+|$)([^。]{{0,60}})")
_PART_OF_A_SENTENCE = re.compile(
    r"[合里裡裏中的就是说說讲講写寫提曾已所也还還才又和与與到时時课課了,]|[开開]始|[结結]束|[之以][后後前]"
)
_MINOR_WORDS = re.compile(r"\b(?:a|an|the|and|or|of|in|on|at|to|for|with|from|by|as)\b|['’]\w+")


@dataclass(frozen=True)
class Heading:
    """A line that looks like a heading.

    A `doubtful` one might be a sentence that mentions a chapter. `level` is Markdown's, if it has one.
    """

    line: int
    title: str
    kind: Kind
    number: int | None = None
    level: int = 0
    doubtful: bool = False


def heading(place: int, line: str) -> Heading | None:
    if not line.strip() or len(line) > 2 * _WIDEST:
        return None
    marked = _MARKED.fullmatch(line)
    title, level = (marked[2], len(marked[1])) if marked else (line.strip(), 0)
    plain = unicodedata.normalize("NFKC", title).strip("*_=☆★◆◇●、 ")
    if not plain or (not marked and width(" ".join(plain.split())) > _WIDEST):
        return None
    kind, number, doubtful = _judge(plain)
    if marked and kind in (None, "numbered", "titled"):
        kind = "marked"
    return kind and Heading(place, title, kind, number, level, doubtful and not marked)


def _judge(plain: str) -> tuple[Kind | None, int | None, bool]:
    if found := _CHINESE.fullmatch(plain):
        rest, apart = found[3].strip(), not found[3][:1].isalnum() and not found[3].startswith(",")
        doubtful = "。" in rest or (not apart and bool(_PART_OF_A_SENTENCE.match(rest) or re.search("[,!?“”]", rest)))
        inner = _CHINESE.search(rest) if found[2] in "卷部" else None
        return "volume" if found[2] in "卷部" and not inner else "chapter", value_of((inner or found)[1]), doubtful
    if found := _SCROLL.fullmatch(plain):
        return "volume", value_of(found[1]), False
    if (found := _ENGLISH.fullmatch(plain)) and (counted := leading_number(found[2])):
        number, rest = counted[0], counted[1].strip(" ].:—–-")
        doubtful = (plain[0].islower() and bool(rest)) or (bool(rest) and (rest[0].islower() or rest[0] in ",;'’"))
        return "volume" if found[1].lower() in ("book", "part", "volume", "act") else "chapter", number, doubtful
    if _SPECIAL.fullmatch(plain) and not plain[0].islower():
        return "special", None, False
    if (found := _NUMBERED.fullmatch(plain)) and (not found[2] or _is_title(found[2].rstrip("."), loosely=True)):
        return "numbered", value_of(found[1]), False
    return "titled" if _is_title(plain) else None, None, False


def _is_title(text: str, *, loosely: bool = False) -> bool:
    if not re.search(r"[^\W\d_]", text) or re.search(r"[,;:。…—”\"」]$|^[“\"「(\[—-]", text):
        return False
    if re.search("[\u3400-\u9fff]", text):
        return len(text) <= 20 and (loosely or not re.search("[,。!?:;]", text))
    words = _MINOR_WORDS.sub("", text).split()
    capitalised = all(not word[0].islower() for word in words[: 1 if loosely else None])
    return 0 < len(words) <= 10 and capitalised and (text[-1] not in ".!?" or (text.isupper() and len(words) > 1))
