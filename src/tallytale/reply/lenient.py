"""A JSON reader that repairs slips with one meaning, logs them, and never completes anything."""

import math
import re

from tallytale.core import limits
from tallytale.core.errors import Refused
from tallytale.core.values import MINUS_SIGNS, Json, equal, is_number, parse_number
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip, mend

_WIDE = dict(zip("｛｝［］【】：，、（）；", "{}[][]:,,();", strict=True))
_CLOSERS = {'"': '"', "'": "'", "“": '”“"', "”": '”"', "‘": "’‘", "＂": "＂", "「": "」"}
_NESTED = {"“": "”", "「": "」"}
_ESCAPES = dict(zip("\"\\/bfnrt'", "\"\\/\b\f\n\r\t'", strict=True))
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_NOT_NUMBERS = {"nan": math.nan, "infinity": math.inf, "inf": math.inf}

_SPACE = re.compile(r"[\s\u200b-\u200d\u2060\ufeff]+")
_COMMENT = re.compile(r"(?://|#)[^\n]*|/\*.*?\*/|<!--.*?-->", re.DOTALL)
_FENCE = re.compile(r"(?:`{3,}|~{3,})(?: ?[A-Za-z][A-Za-z0-9-]*(?=\s)|[a-z]*)")
_TOKEN = re.compile(r"""[^\s\u200b-\u200d\u2060\ufeff,:{}\[\]();｛｝［］【】：，、（）；"'“”‘’/#`]+""")
_KEY = re.compile(r"""[^\s,:{}\[\]｛｝［］：，"'“”‘’]+""")
_PLAIN = re.compile(r"""[^\\"'“”‘’＂「」]+""")
# After a quote that is an apostrophe or a speech mark comes more of the sentence, and not the next key.
_MORE_OF_STRING = re.compile(r"""(?![ \t]{1,9}\w{1,40}\s?[:：])(?: ?\w|[.!?。！？…—'"”’])""")
_NEXT_DOCUMENT = re.compile(r"[{｛]|[\[［]\s*[{｛\[\]]")
_STRICT_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")
_HEX = re.compile(r"[0-9a-fA-F]{4}")


class Incomplete(Refused):
    """The text ends in the middle of a value."""

    def __init__(self) -> None:
        super().__init__(tr("refused.incomplete"))


class JsonReader:
    """Reads values from `text`, starting at `at`. NaN and infinity come through, for their one command to refuse."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self._slips: dict[str, None] = {}

    @property
    def repairs(self) -> list[Text]:
        return [tr(f"repair.json.{slip}") for slip in self._slips]

    def documents(self) -> list[Json]:
        """Each object or list in a row, stopping before the first thing that is neither."""
        found: list[Json] = []
        while self.next() in ("{", "[") and (not found or _NEXT_DOCUMENT.match(self.text, self.at)):
            found.append(self.value())
            end = self.at
            if not self.accept(",") and not self.accept(";"):
                self.at = end
        return found

    def next(self) -> str:
        """Skip space, comments and code fences, and give the next character in its ASCII form."""
        while True:
            if found := _SPACE.match(self.text, self.at):
                self._slip("spaces", not found[0].isascii())
            elif found := _COMMENT.match(self.text, self.at):
                self._slip("comments")
            elif self.text.startswith(("/*", "<!--"), self.at):
                raise Incomplete
            elif not (found := _FENCE.match(self.text, self.at)):
                char = self.text[self.at : self.at + 1]
                return _WIDE.get(char, char)
            self.at = found.end()

    def accept(self, mark: str) -> bool:
        if self.next() != mark:
            return False
        self._slip("full_width", self.text[self.at] != mark)
        self.at += 1
        return True

    def unexpected(self) -> Refused:
        if not self.next():
            return Incomplete()
        return Refused(tr("refused.unreadable", text=clip(self.text[self.at : self.at + 40], 24)))

    def value(self, depth: int = 0) -> Json:
        char = self.next()
        if char in ("{", "[") and depth >= limits.NESTING:
            raise Refused(tr("refused.too_deep", limit=limits.NESTING))
        if self.accept("{"):
            return self._object(depth + 1)
        if self.accept("["):
            return self._list(depth + 1)
        return self._string() if char in _CLOSERS else self._scalar()

    def _slip(self, kind: str, happened: bool = True) -> None:
        if happened:
            self._slips[kind] = None

    def _object(self, depth: int) -> dict[str, Json]:
        members: dict[str, Json] = {}
        while not self.accept("}"):
            key = self._string() if self.next() in _CLOSERS else self._bare_key()
            if not self.accept(":"):
                raise self.unexpected()
            value = self.value(depth)
            if key in members and not equal(members[key], value):
                raise Refused(tr("refused.two_values", key=clip(key)))
            members[key] = value
            self._separator("}", value)
        return members

    def _list(self, depth: int) -> list[Json]:
        items = []
        while not self.accept("]"):
            items.append(self.value(depth))
            self._separator("]", items[-1])
        return items

    def _separator(self, closer: str, last: Json) -> None:
        end = self.at
        if self.accept(","):
            self._slip("trailing_comma", self.next() == closer)
        elif (char := self.next()) != closer:
            gap = self.text[end : self.at]
            # Values that touch are more likely one string with stray quotes, and `5 -3` may be a sum.
            touching = not gap and not isinstance(last, dict | list) and not (closer == "}" and char == '"')
            arithmetic = is_number(last) and "\n" not in gap and (char.isdigit() or char in f"+-{MINUS_SIGNS}")
            if not char or touching or arithmetic:
                raise self.unexpected()
            self._slip("missing_comma")

    def _bare_key(self) -> str:
        if not (found := _KEY.match(self.text, self.at)):
            raise self.unexpected()
        self._slip("unquoted_keys")
        self.at = found.end()
        return found[0]

    def _scalar(self) -> Json:
        if not (found := _TOKEN.match(self.text, self.at)):
            raise self.unexpected()
        token, word = found[0], found[0].lower()
        value: Json
        if word in _WORDS:
            value = _WORDS[word]
            self._slip("words", token not in ("true", "false", "null"))
        elif word.lstrip("+-") in _NOT_NUMBERS:
            value = _NOT_NUMBERS[word.lstrip("+-")]
        # Three digits that start with 0 are the tail of a number such as 1,000.
        elif (value := parse_number(token)) is not None and not re.match(r"[0０]\d\d", token):
            self._slip("numbers", not _STRICT_NUMBER.fullmatch(token))
        else:
            raise Incomplete if found.end() == len(self.text) else self.unexpected()
        self.at = found.end()
        return value

    def _string(self) -> str:
        opener = self.text[self.at]
        self._slip("quotes", opener != '"')
        self.at += 1
        parts: list[str] = []
        nested = 0
        while True:
            if plain := _PLAIN.match(self.text, self.at):
                self._slip("raw_newlines", "\n" in plain[0])
                parts.append(plain[0])
                self.at = plain.end()
            if self.at >= len(self.text):
                raise Incomplete
            char = self.text[self.at]
            self.at += 1
            if char == "\\":
                parts.append(self._escape())
                continue
            if nested and char == _NESTED[opener]:
                nested -= 1
            # Other quotes are also apostrophes and speech marks, so they close a string only where one can end.
            elif char in _CLOSERS[opener] and (opener == '"' or not _MORE_OF_STRING.match(self.text, self.at)):
                return mend("".join(parts))
            elif char == opener and opener in _NESTED:
                nested += 1
            parts.append(char)

    def _escape(self) -> str:
        char = self.text[self.at : self.at + 1]
        if char == "u" and (digits := _HEX.match(self.text, self.at + 1)):
            self.at = digits.end()
            return chr(int(digits[0], 16))
        if char in _ESCAPES:
            self.at += 1
            return _ESCAPES[char]
        self._slip("backslash")
        return "\\"
