"""The record of one turn: what was said, what changed and why, and what it cost."""

from pydantic import BaseModel, ConfigDict

from tallytale.lang.text import Text


class Record(BaseModel):
    """Base class for data that is stored or sent to a client."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Entry(Record):
    """One command that applied. `by` is `player`, `rules`, or the role of a model call."""

    by: str
    label: Text
    changes: list[Text]


class Refusal(Record):
    """Something that was proposed and did not happen as written."""

    by: str
    source: str
    reason: Text
    restated: bool = False


class Roll(Record):
    purpose: Text
    sides: int
    result: int


class Usage(Record):
    """Tokens as the model's service reported them. `input` includes `cached`."""

    input: int = 0
    cached: int = 0
    output: int = 0


class Cost(Record):
    role: str
    model: str
    usage: Usage
    seconds: float


class Receipt(Record):
    """Built from the player's view of the state, so it holds no secret."""

    summary: list[Text] = []
    entries: list[Entry] = []
    rolls: list[Roll] = []
    repairs: list[Text] = []
    notes: list[Text] = []
    refusals: list[Refusal] = []
    costs: list[Cost] = []


class Passage(Record):
    """One reply in a turn. `finish` is `stop` unless the reply was cut off."""

    role: str
    speaker: str = ""
    prose: str = ""
    raw: str = ""
    reasoning: str = ""
    finish: str = "stop"
    shown: bool = True
