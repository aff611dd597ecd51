"""Where speech begins and ends, and so where a sentence of a streaming reply does."""

import re

QUOTED = re.compile(
    r"“[^”]{0,1500}”|「[^」]{0,1500}」|『[^』]{0,1500}』|«[^»]{0,1500}»|\"[^\"\n]*\""
    r"|(?<![\w,.!?])[‘'](?=\w)(?:[^\n‘’']|(?<=\w)[’'])*?[,.!?—…，。！？][’']"
    r"|[“「『\"][^\n]*"
)
SPEECH = "\ue000"
"""Stands for each character of speech in a masked sentence."""

_CLOSERS = {"“": "”", "「": "」", "『": "』", '"': '"', "‘": "’", "'": "'"}
_ENDINGS = "。！？!?.…"
_TRAILERS = _ENDINGS + "*_)）"
_NO_END = re.compile(r"(?:\b(?:Mrs?|Ms|Dr|St|Prof|Capt|Col|Rev|Lt|Sgt|[A-Z])|^\W*\d+)\.$")
_LEAD_IN = re.compile(r"[\w,，:：]\s*[“「『\"‘]")
_LONGEST = 1500


def masked(sentence: str) -> str:
    """The sentence with each character of its speech replaced by `SPEECH`."""
    return QUOTED.sub(lambda found: SPEECH * len(found[0]), sentence)


class Sentences:
    """Splits a stream alike however it arrives. Speech stays whole, and with the tag that follows it."""

    def __init__(self, *, across_lines: bool = True) -> None:
        self._across_lines = across_lines
        self._held: list[str] = []
        self._closer = ""
        self._ended = False

    @classmethod
    def of(cls, text: str) -> list[str]:
        """The sentences of a whole text."""
        splitter = cls()
        return splitter.feed(text) + splitter.flush()

    def feed(self, chunk: str) -> list[str]:
        """Finished sentences. They join back into the text."""
        done: list[str] = []
        for char in chunk:
            if self._ended and char not in _TRAILERS:
                self._ended = False
                done += self.flush() if self._ends_before(char) else []
            if char in "\n【" and not (char == "\n" and self._closer in tuple("”」』") and self._across_lines):
                done += self.flush() if char == "\n" or self._closer else []
            self._take(char)
            if len(self._held) > _LONGEST:
                done += self.flush()
        return done

    def flush(self) -> list[str]:
        """The sentences that remain.

        Speech that was never closed ends with its line, so that it hides nothing after it from the guard.
        """
        text, unclosed = "".join(self._held), self._closer and self._across_lines
        self._held, self._closer, self._ended = [], "", False
        if unclosed and "\n" in text.strip():
            again = Sentences(across_lines=False)
            return again.feed(text) + again.flush()
        return [text] if text else []

    def _take(self, char: str) -> None:
        last = self._held[-1] if self._held else "\n"
        self._held.append(char)
        if not self._closer:
            opens = char in _CLOSERS and (char not in "'‘" or last.isspace())
            self._closer, self._ended = _CLOSERS[char] if opens else "", self._ended or char in _ENDINGS
        elif char == self._closer and (char not in "'’" or not last.isalnum()):
            self._closer = ""
            self._ended = last in _ENDINGS and bool(_LEAD_IN.search("".join(self._held[:-1])))

    def _ends_before(self, char: str) -> bool:
        text = "".join(self._held)
        latin = text.rstrip("”’\"'*_)")[-1:] in tuple(".!?…") and not re.search("[\u3400-\u9fff]", text[-4:])
        return not latin or (char.isspace() and not _NO_END.search(text.strip()[-12:]))
