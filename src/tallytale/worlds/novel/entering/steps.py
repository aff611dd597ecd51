"""The buttons that lead from a book's preview to its snapshot, and on to the choice of a role."""

from typing import Annotated, ClassVar

from pydantic import Field

from tallytale import Command, Count, Flag, Models, Refused, Turn, Whole
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.entering.extraction import Extraction
from tallytale.worlds.novel.state import Novel, Phase


class Step(Command):
    button_only = "It is a step of getting into the book, before the story begins."
    phases: ClassVar[tuple[Phase, ...]]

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
        opening.preview(game, turn, opening.book_of(turn, encoding), encoding)


class Enter(Step):
    """Choose where to enter, by a `chapter`'s number or a place from the preview, and see what reading would cost."""

    phases = ("preview", "estimate")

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
        turn.words = tr("story.entering", title=source.entry_title).to(turn.lang)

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
            turn.tell(tr("story.stopped"))
            return
        vars(game).update(vars(snapshot))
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
