"""What a move's two halves, and the tutor, tell each other within one turn."""

from dataclasses import dataclass, field

from tallytale import Scratch, Text
from tallytale.worlds.quiz.state import Game, Preview, Stage


@dataclass
class QuizScratch(Scratch):
    asked: str | None = None
    """The child's message to the tutor, without the password. None if they typed none."""
    leaving: Stage | None = None
    """The state in which `Back` was pressed."""
    old_rules: dict[str, Text] = field(default_factory=dict)
    """The rules as `SetRules` found them."""
    running: tuple[str, ...] = ()
    """The running programs that the new rules would count."""
    listed: Game | None = None
    """The game that `SetGame` is to save."""
    preview: Preview | None = None
    """What `SetGame` is to show in place of saving."""
