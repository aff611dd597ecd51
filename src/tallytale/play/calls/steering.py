"""What the player has asked of one reply out of character. It closes the prompt, so the cached prefix stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tallytale.core.calls import Call, Section
from tallytale.core.macros import Macros
from tallytale.core.receipt import Passage
from tallytale.core.turn import Turn
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.prompt.tokens import estimate_tokens, head, tail

_MOST_SHOWN, _SHARE_SHOWN = 3000, 5
_WORTH = 100
"""More than any lore's, so the old reply is the last thing to give way."""


@dataclass(frozen=True)
class Steering:
    """The `directions` from asides, a reroll's `note`, and the passages that a reroll with either `replaces`."""

    directions: Sequence[str] = ()
    note: str = ""
    replaces: Sequence[Passage] = ()

    def sections(self, call: Call, turn: Turn, macros: Macros, budget: int) -> Iterator[Section]:
        """The player's wishes and the reply that they are about, for a call that writes the story."""
        if not (call.shown and self._wishes):
            return
        wishes = macros.fill(self._wishes)
        if turn.compact:
            # A small model copies a reply that it is shown, and answers what it read last: that stays the world's cue.
            yield Section("steering", Text.join((tr("steer.for_compact"), wishes), "\n"), "state")
            return
        lead = tr("steer.for_speaker", name=call.speaker) if call.speaker else tr("steer.for_narrator")
        lines: list[Text | str] = [lead, wishes]
        own = (each.prose for each in self.replaces if each.shown and each.role == call.role)
        if earlier := "\n\n".join(filter(None, own)):
            shown = _ends(earlier, min(_MOST_SHOWN, budget // _SHARE_SHOWN))
            yield Section("replaced", tr("steer.replaced", text=shown), "last", optional=True, worth=_WORTH)
            count = len(earlier.split()) if turn.lang == "en" else sum(map(str.isalnum, earlier))
            lines.append(tr("steer.earlier", length=tr("prompt.length", count=count)))
        yield Section("steering", Text.join(lines, "\n"), "last")

    def for_manager(self) -> list[Section]:
        """The wishes, for the call that picks a chat's speakers, since they may say who is to answer."""
        return [Section("steering", tr("steer.for_manager", wishes=self._wishes), "last")] if self._wishes else []

    @property
    def _wishes(self) -> str:
        return "\n".join(f"- {each}" for each in dict.fromkeys((*self.directions, self.note)) if each)


def _ends(text: str, tokens: int) -> str:
    """A text, without its middle if it is longer than so many tokens."""
    if estimate_tokens(text) <= tokens:
        return text
    return f"{head(text, tokens // 2)}\n[…]\n{tail(text, tokens // 2)}"
