"""What a reply amounts to, before any of it is checked against the state."""

from dataclasses import dataclass, field

from tallytale.core.wire import Proposal
from tallytale.lang.text import Text


@dataclass(frozen=True)
class Problem:
    """Text that was meant as a command and cannot be read as one."""

    source: str
    reason: Text


@dataclass
class Reading:
    prose: str = ""
    reasoning: str = ""
    items: list[Proposal | Problem] = field(default_factory=list)
    repairs: list[Text] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    """What was dropped or ignored. A repair loses nothing, so it is not among these."""
    summaries: dict[str, str] = field(default_factory=dict)
    suggestions: list[str] = field(default_factory=list)
    paused: bool = False
    blocks: list[str] = field(default_factory=list)
    """The text of each block, broken ones too."""
    unfinished: str = ""
    """The text of the last block that is broken or was never closed."""
    has_data: bool = False
    """Whether one of them is a block of JSON or patches, and not a single tag."""
