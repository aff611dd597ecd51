"""What the player has asked of one reply out of character. It closes the prompt, so the cached prefix stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tallytale.core.calls import Call, Section
from tallytale.core.macros import Macros
from tallytale.core.receipt import Passage
from tallytale.core.turn import Turn
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text


@dataclass(frozen=True)
class Steering:
    """The `directions` from asides, and a reroll's `note` on the passages that it `replaces`."""

    directions: Sequence[str] = ()
    note: str = ""
    replaces: Sequence[Passage] = ()

    def sections(self, view: Any, call: Call, turn: Turn, macros: Macros) -> Iterator[Section]:
        """The player's wishes and then the rules that outrank them, for a call that writes the story."""
        if not (call.shown and self._wishes):
            return
        wishes = macros.fill(self._wishes)
        lead = tr("steer.for_speaker", name=call.speaker) if call.speaker else tr("steer.for_narrator")
        lines = [lead, wishes, self._earlier_length(call, turn.lang)]
        place: Literal["state", "last"] = "last"
        if turn.compact:
            # A small model answers whatever it read last, which must stay the world's cue.
            lines, place = [tr("steer.for_compact"), wishes], "state"
        yield Section("steering", Text.join(filter(None, lines), "\n"), place)
        rules = Text.join((*turn.world.firm_rules(view, turn), tr("steer.nothing_sexual")), Text(" ", ""))
        yield Section("limits", tr("steer.firm", rules=rules), place)

    def for_manager(self) -> list[Section]:
        """The wishes, for the call that picks a chat's speakers, since they may say who is to answer."""
        return [Section("steering", tr("steer.for_manager", wishes=self._wishes), "last")] if self._wishes else []

    @property
    def _wishes(self) -> str:
        return "\n".join(f"- {each}" for each in dict.fromkeys((*self.directions, self.note)) if each)

    def _earlier_length(self, call: Call, lang: Lang) -> Text | None:
        """What "shorter" is measured against. The reply itself is not shown, since a model would write it again."""
        earlier = " ".join(each.prose for each in self.replaces if each.shown and each.role == call.role)
        count = len(earlier.split()) if lang == "en" else sum(map(str.isalnum, earlier))
        return tr("steer.earlier", length=tr("prompt.length", count=count)) if count else None
