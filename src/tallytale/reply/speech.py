"""Keeps a chat member's reply to their own words as it streams. The result is the same however it is split."""

from collections.abc import Iterable

import regex

from tallytale.core.mentions import either
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_letters
from tallytale.reply.name_lists import CONTEXT, is_an_entry

_OPEN, _CLOSE = r"(?:[<\[【(`*]|&lt;){0,4}", r"(?:[>\]】)`*/]|&gt;){0,4}"
_CONTROL = rf"{_OPEN}(?:ctrl ?: ?no[_ -]?reply ?|no_reply){_CLOSE}"
# A model that has read injected calls may write one itself, in its template's markup or in ours.
_MACHINERY = (
    r"[<\[][/|]{0,2}(?:tool[_▁]?(?:call|response|result|use)|function[_=]|other_members_messages|is_mentioned)"
    r'|(?:\{ ?"name": ?"|call |[`\[(<]{1,3})?(?:get_other_members_messages|is_mentioned)'
)
_LABEL = (
    r"(?<![^\n])[ \t\r]{0,8}(?:<(?:NAMES)>:?|[*_\[【「“\"]{0,3}(?:NAMES)[*_\]】」]{0,3} ?(?:\([^()\n]{0,20}\) ?)?:"
    r"(?:\*\*(?=\s))?)"
)
# Before a speaker's own words, lenticular brackets make a label with no colon.
_OWN_BRACKETS = r"(?<![^\n])【(?:NAMES)】"
_OWN_SAYING = r"(?: says| said| replies|说)?"
# Nobody says or does anything in it.
_BARE_LABEL = regex.compile(r"[^<(“\"「]+(?<! says| said| replies|说):\**")
_SHORTEST_MISSPELT = 5
_WRAPPER = r"</?(?:(?:NAMES)[_ ])?(?:reply|response|message)>|</(?:NAMES)>"
# A match this near the end of what has arrived may yet take in more.
_LONGEST_ENDING = len("&gt;")
_SHORTEST_STUMP = len("<ctrl")


def _with_a_letter_dropped(names: Iterable[str]) -> Iterable[str]:
    """As a small model misspells its own name. The first and last letters stay, so that no other word is made."""
    long = (name for name in names if name.isascii() and len(name) >= _SHORTEST_MISSPELT)
    return (name[:at] + name[at + 1 :] for name in long for at in range(1, len(name) - 1))


class Speech:
    """Drops the control word and the speaker's own name tag, and ends the reply where it becomes someone else's.

    A name at the head of a list's entry stays. Text is held back while it could still turn out to be one of those.
    """

    def __init__(self, own: Iterable[str], others: Iterable[str]) -> None:
        player = tr("chat.player_names")
        own, others = list(own), [*others, *player.en.split("|"), *player.zh.split("|")]
        me, them = (either(map(fold_letters, names)) for names in (own, others))
        misspelt = set(_with_a_letter_dropped(map(fold_letters, own))) - set(map(fold_letters, others))
        mine, theirs, wrapper = (
            _LABEL.replace("NAMES", f"(?:{me}|{either(sorted(misspelt))}){_OWN_SAYING}")
            + "|"
            + _OWN_BRACKETS.replace("NAMES", me),
            _LABEL.replace("NAMES", them),
            _WRAPPER.replace("NAMES", me),
        )
        self._pattern = regex.compile(
            f"(?P<own>{mine})|(?P<other>{theirs})|(?P<control>{_CONTROL})|(?P<machinery>{_MACHINERY})|{wrapper}"
        )
        self.restart()

    def restart(self) -> None:
        self.text = ""
        self.declined = False
        """Whether the reply held the control word."""
        self.trimmed = False
        """Whether it went on to write what was not the speaker's to write."""
        self._muted = False
        self._before = "\n"
        self._unread = ""
        self._held = ""

    @property
    def over(self) -> bool:
        """Whether nothing that follows can be shown."""
        return self._muted and bool(self.text)

    def feed(self, chunk: str, *, last: bool = False) -> str:
        """What can now be shown."""
        source, at, shown = self._before + self._unread + chunk, 1, len(self.text)
        folded = fold_letters(source)
        while (found := self._pattern.search(folded, at, partial=not last)) and found.start() < len(source):
            self._say(source[at : found.start()])
            at = found.start()
            if not last and (found.partial or found.end() + _LONGEST_ENDING > len(source)):
                break
            if (is_listed := self._is_listed(found, last=last)) is None:
                break
            if is_listed:
                self._say(source[at : found.end()])
            else:
                self._obey(found.lastgroup)
            at = found.end()
        else:
            end = self._stump(folded, at) if last else len(source)
            self._say(source[at:end])
            at = len(source)
        self._before, self._unread = source[at - 1], source[at:]
        if last and not self.text and not self.declined and not self.trimmed:
            self.text = self._held.strip()
        return self.text[shown:]

    def _is_listed(self, found: regex.Match[str], *, last: bool) -> bool | None:
        """Whether a match is a name that heads an entry of the speaker's own list, or None if it is too soon to say."""
        if self._muted or found.lastgroup not in ("own", "other") or not _BARE_LABEL.fullmatch(found[0]):
            return False
        before = fold_letters((self.text[-CONTEXT:] + self._held)[-CONTEXT:])
        return is_an_entry(before, found.string[found.start() : found.start() + CONTEXT], is_all=last)

    def _obey(self, kind: str | None) -> None:
        if kind == "control":
            self.declined = True
        elif kind == "own":
            # A reply that opens with someone else's part may still come round to the speaker's own.
            self._muted = self.over
        elif kind is not None:
            self._muted = self.trimmed = True

    def _say(self, text: str) -> None:
        """Punctuation alone opens no bubble, since it may be all that stands around a control word."""
        if self._muted:
            return
        self._held += text
        if text.strip() and (self.text or regex.search(r"[^\p{P}\s`]", text)):
            said = self._held.rstrip()
            self.text += said if self.text else said.lstrip()
            self._held = self._held[len(said) :]

    def _stump(self, folded: str, at: int) -> int:
        """Where a control word begins that the reply's end has cut short."""
        start = folded.rfind("<", at)
        stump = folded[start:].rstrip() if start >= 0 else ""
        if len(stump) < _SHORTEST_STUMP or not "<ctrl:no_reply".startswith(stump):
            return len(folded)
        self.declined = True
        return start
