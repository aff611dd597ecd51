"""Errors that a player may see. Each is one sentence, in both languages."""

from tallytale.lang.text import Text


class TallytaleError(Exception):
    """Something went wrong, and `text` says what."""

    def __init__(self, text: Text | str) -> None:
        self.text = Text.of(text)
        super().__init__(self.text.en)


class Refused(TallytaleError):
    """The rules do not allow this. Raise it from a command: whatever the command had changed is undone."""


class Lacking(Refused):
    """Something that the command needs is not there. It is tried again once the rest of the reply has applied."""


class Overdraft(Lacking):
    """A cost that cannot be paid. If the story spent it all the same, a sentence is added to make the story true."""


class NotFound(TallytaleError):
    """There is no such world, save or turn."""


class Conflict(TallytaleError):
    """The game has moved on since the caller last looked, or is in the middle of a turn."""


class ModelError(TallytaleError):
    """A model is missing, unreachable or gave no usable answer."""


class StoreError(TallytaleError):
    """Stored data could not be read or written."""
