"""A block between two like markers, `<<<NAME>>>`, respelled as a pair of tags for the scanner."""

import regex


class Markers:
    """The result is the same however the text is split."""

    def __init__(self, name: str) -> None:
        self._name, self._open, self._held = name, False, ""
        spelled = "[_ ]?".join(map(regex.escape, name))
        self._pattern = regex.compile(rf"<{{2,4}} ?(/|END_?)?{spelled} ?>>>", regex.IGNORECASE)

    def feed(self, chunk: str, *, last: bool = False) -> str:
        text, self._held = self._held + chunk, ""
        parts, at = [], 0
        for found in self._pattern.finditer(text, partial=not last):
            parts.append(text[at : found.start()])
            at = found.end()
            if found.partial:
                self._held = found[0]
            else:
                self._open = not (self._open or found[1])
                parts.append(f"<{self._name}>" if self._open else f"</{self._name}>")
        return "".join(parts) + text[at:]
