"""The buttons that lead from a book's preview to its snapshot, and on to the choice of a role."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, ModelWrapValidatorHandler, ValidationError, model_validator
from pydantic_core import ErrorDetails

from tallytale import Command, Count, Flag, Json, Models, Refused, Text, Turn, Whole
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.entering.extraction import Extraction
from tallytale.worlds.novel.state import Novel, Phase
from tallytale.worlds.novel.traditional import in_script

_COMPLAINTS = {
    "missing": "missing",
    "string_too_short": "missing",
    "string_too_long": "too_long",
    "float_type": "number",
    "int_from_float": "whole",
}


class Step(Command):
    button_only = "It is a step of getting into the book, before the story begins."
    phases: ClassVar[tuple[Phase, ...]]
    labels: ClassVar[Mapping[str, str]] = {}
    """For a field whose label is not `card.FIELD`, the key that it has there."""

    @model_validator(mode="wrap")
    @classmethod
    def _in_the_cards_words(cls, data: Json, handler: ModelWrapValidatorHandler[Self]) -> Self:
        """A field that is wrong is called by its label on the card."""
        try:
            return handler(data)
        except ValidationError as error:
            raise Refused(cls._complaint(error.errors()[0])) from None

    @classmethod
    def _complaint(cls, error: ErrorDetails) -> Text:
        label = cls.label_of(str(error["loc"][0])) if error["loc"] else cls.label()
        kind = _COMPLAINTS.get(error["type"], "other")
        return tr(f"invalid.{kind}", label=label, **error.get("ctx", {}))

    @classmethod
    def label_of(cls, field: str) -> Text:
        return tr.get(f"card.{cls.labels.get(field, field)}") or cls.label()

    def said(self) -> Text:
        """A step is no line of the story. Its receipt says what it did, in whichever language the app is in."""
        return Text.of("")

    def apply(self, game: Novel, turn: Turn) -> None:
        if game.phase not in self.phases:
            raise Refused(tr("refused.not_now"))
        turn.off_story = True
        self.do(game, turn)

    def do(self, game: Novel, turn: Turn) -> None:
        """The step's quick part, which calls no model."""


class Reread(Step):
    """Read the file again in another encoding, or with none named, in the one that is detected."""

    phases = ("preview", "estimate")

    encoding: Annotated[str, Field(max_length=40)] = ""

    def carry_out(self, game: Novel, turn: Turn, models: Models) -> None:
        encoding = "" if self.encoding == "auto" else self.encoding
        opening.preview(game, turn, book := opening.book_of(turn, encoding), encoding)
        if turn.began.phase == "preview":
            turn.announce(tr("receipt.reread", encoding=book.encoding))


class Enter(Step):
    """Choose where to enter, by a `chapter`'s number or a place from the preview, and see what reading would cost."""

    phases = ("preview", "estimate")
    labels = {"at": "entry", "chapter": "entry"}

    at: Whole | None = None
    chapter: Count | None = None
    complete: Flag = True

    def do(self, game: Novel, turn: Turn) -> None:
        assert game.preview is not None
        book, places = opening.book_of(turn, game.source.encoding), game.preview.entries
        if self.chapter and self.chapter > len(book.chapters):
            raise Refused(tr("refused.no_chapter", count=len(book.chapters)))
        at = int(next(iter(places))) if self.chapter == 1 else self.chapter and book.chapters[self.chapter - 1].start
        at = at or (len(book.passages) if self.at is None else self.at)
        if str(at) not in places:
            raise Refused(tr("refused.no_entry"))
        source = game.source
        source.entry, source.entry_title, source.complete = at, places[str(at)], self.complete
        source.tokens = sum(book.sizes[:at])
        turn.announce(tr("receipt.entering", title=source.entry_title))

    def carry_out(self, game: Novel, turn: Turn, models: Models) -> None:
        opening.indexed(game, turn)
        game.phase, game.estimate = "estimate", Extraction(game.source, turn, models).estimate()


class Read(Step):
    """Have the book read as far as the entry, or with `quick`, only its nearest parts. It goes on where it stopped."""

    phases = ("estimate",)

    quick: Flag = False

    def carry_out(self, game: Novel, turn: Turn, models: Models) -> None:
        opening.indexed(game, turn)
        extraction = Extraction(game.source, turn, models)
        if (snapshot := extraction.run(quick=self.quick)) is None:
            game.estimate = extraction.estimate()
            turn.announce(tr("receipt.stopped"))
            return
        vars(game).update(vars(snapshot))
        game.place = game.place or in_script(game, tr("story.somewhere"))
        game.phase, game.preview, game.estimate = "snapshot", None, None


class Accept(Step):
    """Go on from the snapshot to the choice of a role."""

    phases = ("snapshot",)

    def do(self, game: Novel, turn: Turn) -> None:
        game.phase, game.spoilers = "role", False


class Review(Step):
    """Go back to the snapshot."""

    phases = ("role",)

    def do(self, game: Novel, turn: Turn) -> None:
        game.phase = "snapshot"


COMMANDS = (Reread, Enter, Read, Accept, Review)
