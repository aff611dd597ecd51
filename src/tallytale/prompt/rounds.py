"""A chat as one speaker sees it: the others' words are observed, and never the user's or the speaker's own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tallytale.core.request import Part, ToolCall
from tallytale.core.room import Round
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.prompt.assemble import Exchange
from tallytale.prompt.tokens import estimate_tokens, head

NO_REPLY = "<CTRL:NO_REPLY>"
EMPTY = "(empty)"

_OTHERS, _MENTIONED = "get_other_members_messages", "is_mentioned"
# An entry of someone's list is indented, or it would read as another member's message.
_LABELLED_LINE = re.compile(r"\n(?=[^\s:：][^\n:：]{0,40}[:：])")


@dataclass(frozen=True)
class Viewpoint:
    """One observation holds at most `window` messages and `tokens` tokens, the newest.

    A small model copies whatever it read last: the control word if that was its last reply, and tags if the prompt ends
    in one. So its tagged text is `plain`: it leaves out silences, and ends with a question.
    """

    speaker: str
    lang: Lang
    window: int
    tokens: int
    plain: bool
    length: Text | None = None
    """The length that the player's style asks of a message."""

    def past(self, number: int, past: Round) -> Exchange:
        """A whole round, which the budget keeps or drops as one, so that no call loses its result."""
        own = "\n\n".join(text for speaker, text in past.said if speaker == self.speaker)
        others = [(speaker, text) for speaker, text in past.said if speaker != self.speaker]
        parts = (
            Part("user", "history", past.words or tr("prompt.go_on").to(self.lang)),
            Part("tool", "history", self.lines(others), call=_call(_OTHERS, number, 0)),
            Part("assistant", "history", own or NO_REPLY),
        )
        return Exchange(number, past.words, whole=self._shown(parts))

    def now(self, number: int, said: Sequence[tuple[str, str]]) -> list[Part]:
        """What follows the player's message. One who has spoken already sees what was said before and since."""
        return self._shown(self._now(number, said))

    def _shown(self, parts: Iterable[Part]) -> list[Part]:
        return [part for part in parts if not self.plain or part.role == "user" or part.text not in (EMPTY, NO_REPLY)]

    def _now(self, number: int, said: Sequence[tuple[str, str]]) -> Iterator[Part]:
        runs = [(own, list(run)) for own, run in groupby(said, lambda line: line[0] == self.speaker)]
        runs = runs if runs and not runs[0][0] else [(False, []), *runs]
        for place, (own, run) in enumerate(runs):
            if own:
                yield Part("assistant", "others", "\n\n".join(text for _, text in run))
            else:
                yield Part("tool", "others", self.lines(run), call=_call(_OTHERS, number, place))
        if self.plain:
            cue = tr("chat.cue", name=self.speaker, length=self.length or tr("style.usual_cue"))
            yield Part("user", "mentioned", cue.to(self.lang))
        else:
            yield Part("tool", "mentioned", tr("chat.mentioned").to(self.lang), call=_call(_MENTIONED, number, 0))

    def lines(self, said: Iterable[tuple[str, str]]) -> str:
        kept: list[str] = []
        room = self.tokens
        for speaker, text in list(said)[: -self.window - 1 : -1]:
            line = f"{speaker}: " + _LABELLED_LINE.sub("\n  ", text)
            if kept and estimate_tokens(line) > room:
                break
            kept.append(head(line, room))
            room -= estimate_tokens(line)
        return "\n".join(reversed(kept)) or EMPTY


def _call(name: str, number: int, place: int) -> ToolCall:
    """Mistral takes only ids of nine letters and digits. The same round always gets the same, so a prefix caches."""
    return ToolCall(name, f"{name[0]}{number % 10**6:06}{place:02}")
