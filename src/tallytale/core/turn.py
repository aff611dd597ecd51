"""What a world's code knows about the turn in progress, and how it reports back."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Self

from tallytale.core.acts import Act
from tallytale.core.dice import Dice
from tallytale.core.guardian import Guardian
from tallytale.core.lore import LoreEntry
from tallytale.core.receipt import Passage
from tallytale.core.style import Persona, Style
from tallytale.core.vault import Vault
from tallytale.lang.persons import retell, voice_of
from tallytale.lang.text import Lang, Text

if TYPE_CHECKING:
    from tallytale.core.command import Command
    from tallytale.core.world import World


@dataclass(frozen=True)
class Host:
    """The computer that the game runs on, for a world that touches real life."""

    guardian: Guardian
    steady: float
    """Seconds on a clock that cannot be set, stands still during sleep, and starts again with the computer."""
    home: str | None
    """The data folder. None in a rehearsal or when `hosted`, where nothing real may be touched."""
    hosted: bool = False
    """Whether the player has an account on someone's server, and so is not at this computer. Nothing ticks then."""


@dataclass
class Scratch:
    """Base class for a dataclass in which a world's commands and rules tell each other things within one turn.

    Each turn begins with its defaults. Replace a field's value and never change it, so that a refusal can undo it.
    """

    @classmethod
    def of(cls, turn: "Turn") -> Self:
        scratch: Self = turn.scratch
        return scratch


@dataclass
class Turn:
    """Passed to commands, rules and prompts. What a refused command reported is dropped with it."""

    world: "World[Any]"
    lang: Lang
    """`World.begin` may change it, if the options decide the language."""
    setup: Any
    """The new-game options, as the world's `setup` model."""
    now: datetime
    """The wall clock. A world keeps story time in its own state."""
    dice: Dice
    vault: Vault
    host: Host
    _: KW_ONLY
    content: Any = None
    """The save's tables, from `World.content`."""
    scratch: Any = None
    """An instance of the world's `scratch`. Reach it with `Scratch.of`, which knows its type."""
    words: str = ""
    """What the player typed, or what their button says."""
    command: "Command | None" = None
    """The player's button, if they pressed one. It has applied before any model is called."""
    corrects: bool = False
    """Whether the player is correcting the books, in which case no model is called."""
    passages: list[Passage] = field(default_factory=list)
    """This turn's replies so far."""
    lore: Sequence[LoreEntry] = ()
    """The save's own lore entries that the world `reads`."""
    style: Style = field(default_factory=Style)
    """How the player wants the story told. `OwnStyle.parts` puts it into a prompt's words."""
    persona: Persona = field(default_factory=Persona)
    began: Any = None
    """For commands and rules: the state as this turn found it. Never change it."""
    compact: bool = False
    """Whether the model being prompted needs short prompts."""
    witnesses: list[str] | None = None
    """Set it to the characters who know of this turn. No other character's history or recall will hold it."""
    off_story: bool = False
    """Set it if this turn is no part of the story, as a step of setting up is not. No prompt or search will hold it."""
    number: int | None = None
    """Set it if the story counts its own turns, so that the app counts as the story does."""
    summary: str = ""
    """Set it to stand for this turn once it is too old to be sent in full."""
    cue: Text | None = None
    """Set by a tag that pauses the story: what the narrator is told before it goes on."""
    notes: list[Text] = field(default_factory=list)
    repairs: list[Text] = field(default_factory=list)
    copied: int = 0
    """The bytes that `copy` operations have added to the state."""
    headlines: list[Text] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    """What the command in progress has said that it `did`."""
    setback: bool = False
    """Set by a tag that pauses the story, if its check failed. What `waits_for_dice` then does not happen."""

    @property
    def prose(self) -> str:
        """This turn's replies so far, as they were written. To read who did what, use `retold`."""
        return "\n".join(each.prose for each in self.passages)

    def retold(self, game: Any, text: str | None = None) -> str:
        """Returns `prose`, or a narrator's `text`, with the player as "you" and in the present tense, under any style.

        Speech, characters' messages and what the rules tell stay as they are.
        """
        if text is None:
            told = (
                each.prose if each.speaker or each.role == "rules" else self.retold(game, each.prose)
                for each in self.passages
            )
            return "\n".join(told)
        style, own = self.style, self.world.style
        # Free words may ask for any voice, so only the story can say which it is in.
        seems = voice_of(text) if style.words.strip() else (own.person, own.tense)
        person, tense = style.person or seems[0], style.tense or seems[1]
        others = tuple(self.world.other_people(game)) if person == "third" else ()
        return retell(text, person, self.world.player_name(game, self), others, tense)

    def did(self, verb: str, target: str = "", amount: float | None = None) -> None:
        """Say that this command includes an act, as crafting includes `GET`, so that a report of it is a repeat."""
        self.acts.append(Act(verb, target, amount))

    def note(self, text: Text | str) -> None:
        """Put a remark on the receipt."""
        self.notes.append(Text.of(text))

    def announce(self, text: Text | str) -> None:
        """Open the receipt's one line with a few words, for what no changed value shows."""
        self.headlines.append(Text.of(text))

    def repair(self, text: Text | str) -> None:
        """Log a slip that had only one meaning."""
        self.repairs.append(Text.of(text))

    def tell(self, text: Text | str, speaker: str = "") -> None:
        """Add a passage that the rules wrote, with no model."""
        self.passages.append(Passage(role="rules", speaker=speaker, prose=Text.of(text).to(self.lang)))
