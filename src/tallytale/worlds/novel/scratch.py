"""What the novel's commands, guard and rules tell each other within one turn."""

from dataclasses import dataclass
from typing import Literal

from tallytale import Scratch, Text

Check = Literal["setting", "voice", "timeline", "moods", "event"]
Finding = tuple[Check, Text | str]
Conflict = Literal["none", "minor", "major"]


@dataclass
class NovelScratch(Scratch):
    arrived: tuple[str, ...] = ()
    """The newcomers who came into the scene."""
    placed: tuple[str, ...] = ()
    """Those of whom the bookkeeper said where they are."""
    disabled: tuple[tuple[str, str], ...] = ()
    """Who was said to be no longer able to do what."""
    lost: tuple[tuple[str, str], ...] = ()
    """Who was said to have lost what ability for good."""
    resolved: tuple[str, ...] = ()
    """Those of whom the bookkeeper said what they now want."""
    timed: bool = False
    """Whether the bookkeeper said how long the turn took."""
    clocked: bool = False
    """Whether it said at what time the turn ended."""
    foresaw: bool = False
    """Whether the bookkeeper said which threats and chances stand."""
    learned: bool = False
    """Whether the bookkeeper said who learned what."""
    aired: tuple[str, ...] = ()
    """What was told openly: to a crowd, or by its keeper to several people."""
    result: str | None = None
    """The turn in a line. None unless the bookkeeper gave an `Outcome`, which also sets the next four."""
    consequence: bool = False
    conflict: Conflict = "none"
    shock: float = 0
    event_left_out: bool = False
    breached: bool = False
    """Whether the guard rewrote or dropped a sentence."""
    copied: tuple[str, ...] = ()
    """The engine's own sentences that the narrator copied, and the guard held back."""
    findings: tuple[Finding, ...] = ()
    """What the bookkeeper found wrong with the story."""
    hidden_findings: tuple[Text, ...] = ()
    """Findings for the narrator alone."""
