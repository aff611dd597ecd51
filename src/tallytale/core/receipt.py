"""The record of one turn: what was said, what changed and why, and what it cost."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from tallytale.lang.text import Text

FAILED = "failed"
TOO_LARGE = "too_large"
BROKEN = "broken"


class Record(BaseModel):
    """Base class for data that is stored or sent to a client."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Line(Record):
    """One value that changed. `amount` is how far a number moved; any other value has `before` and `after`.

    Of a long list they hold only the items that went and came. A line with no `path` is put right only with its deed.
    """

    text: Text
    path: str
    amount: int | float | None = None
    before: list[Any] = []
    after: list[Any] = []
    """The value as its one item, or nothing if it was absent."""


class Deed(Record):
    """One command as it was proposed. `by` is `player`, or the role of a model call.

    Those with the same `group` stand or fall together, as a price and its goods do. `booking` is the place, among the
    turn's bookings, of the account that proposed it. One that `fell` was valid, and went with a refused one of its
    group. One that is the `same_as` an earlier deed tried that again, and was refused as well.
    """

    by: str
    action: str
    data: Any = None
    outcome: Literal["applied", "repeated", "refused"]
    group: int
    booking: int = 0
    fell: bool = False
    same_as: int | None = None


class Booking(Record):
    """One step in keeping a turn's books. With the deeds, these let the turn be booked again with no model.

    It is an account that was heard `by` a role, a `pause` for a check, the `end` of a reply, or the world's `rules`.
    `passages` is how many the turn had by then.
    """

    step: Literal["button", "signals", "report", "restatement", "pause", "end", "rules"]
    by: str = ""
    passages: int = 0


class Entry(Record):
    """The changes of one command, or of the rules. `deed` is the command's place in the receipt's `deeds`."""

    by: str
    label: Text
    changes: list[Line]
    deed: int | None = None


class Refusal(Record):
    """Something that was proposed and did not happen as written.

    If it was `restated`, a later answer made it good. If it was `reconciled`, the story was made to say so.
    """

    by: str
    source: str
    reason: Text
    restated: bool = False
    reconciled: bool = False
    deed: int | None = None


class ReceiptMark(Record):
    """What a correction has made of a line or a refusal of the turn at `depth`. Lines count through all the entries.

    `text` is what it now comes to. What has `fallen` depended on something that was corrected. With no `state`, it is
    as it first was again.
    """

    depth: int
    of: Literal["line", "refusal"]
    number: int
    state: Literal["corrected", "undone", "fallen", "made_good"] | None = None
    text: Text | None = None


class Failure(Record):
    """A model call that the turn went on without."""

    role: str
    reason: Text


class Roll(Record):
    purpose: Text
    sides: int
    result: int


class Usage(Record):
    """Tokens as the model's service reported them. `input` includes those read from and `written` to a cache."""

    input: int = 0
    cached: int = 0
    written: int = 0
    output: int = 0


class Cost(Record):
    """`money` is in US dollars, and None if the model's price is unknown.

    It is `estimated` if the service did not report its tokens, as when a reply is stopped.
    """

    role: str
    model: str
    usage: Usage
    seconds: float
    money: float | None = None
    estimated: bool = False


class Receipt(Record):
    """Built from the player's view of the state, so it holds no secret."""

    summary: list[Text] = []
    entries: list[Entry] = []
    rolls: list[Roll] = []
    repairs: list[Text] = []
    notes: list[Text] = []
    refusals: list[Refusal] = []
    failures: list[Failure] = []
    deeds: list[Deed] = []
    costs: list[Cost] = []
    marks: list[ReceiptMark] = []
    """Those that this turn puts on earlier receipts."""

    @property
    def lines(self) -> list[Line]:
        """The lines of all the entries, in order."""
        return [line for entry in self.entries for line in entry.changes]


class Passage(Record):
    """One reply in a turn. `finish` is `stop` unless the reply was cut off, or `failed` for the reason in `error`."""

    role: str
    speaker: str = ""
    prose: str = ""
    raw: str = ""
    reasoning: str = ""
    finish: str = "stop"
    summary: str = ""
    suggestions: list[str] = []
    shown: bool = True
    mended: bool = False
    """Whether its world's rules noted that a proofreader had to change what it told."""
    error: Text | None = None
    cue: Text | None = None
    """If a tag paused the story here, what the narrator was told before it went on."""

    @property
    def is_cut(self) -> bool:
        """Whether it was shown, and ended early in a way that the model could make good."""
        return self.shown and self.finish not in ("stop", FAILED, TOO_LARGE) and self.cue is None

    @property
    def line(self) -> str:
        """The prose, after the name of whoever said it."""
        return f"{self.speaker}: {self.prose}" if self.speaker else self.prose
