"""The buttons that lead from a book's preview to a snapshot that the player has corrected."""

from typing import Annotated, ClassVar

from pydantic import Field

from tallytale import Command, Count, Flag, Models, Name, Refused, Sentence, Text, Turn, Whole, find
from tallytale.worlds.novel.cast import Someone, entries
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.entering.extraction import Extraction
from tallytale.worlds.novel.secrets import as_the_player_knows
from tallytale.worlds.novel.snapshot import Genre, Hour, Person, Thread
from tallytale.worlds.novel.state import Novel, Phase

Typed = Annotated[str, Field(max_length=4000)]


class Step(Command):
    catalog = tr
    phases: ClassVar[tuple[Phase, ...]]

    def apply(self, game: Novel, turn: Turn) -> None:
        if game.phase not in self.phases:
            raise Refused(tr("refused.not_now"))
        turn.aside = True
        self.do(game, turn)

    def do(self, game: Novel, turn: Turn) -> None:
        """The quick part."""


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


class Amend(Step):
    """Correct the snapshot's scene, plot, setting or style. A list has one entry a line."""

    phases = ("snapshot",)

    place: Name | None = None
    hour: Hour | None = None
    genre: Genre | None = None
    modern: Flag | None = None
    scene: Sentence | None = None
    era: Sentence | None = None
    culture: Sentence | None = None
    viewpoint: Sentence | None = None
    tone: Sentence | None = None
    devices: Sentence | None = None
    events: Typed | None = None
    threads: Typed | None = None
    coming: Typed | None = None
    rules: Typed | None = None

    def do(self, game: Novel, turn: Turn) -> None:
        seen = as_the_player_knows(game)
        for field, value in self.model_dump(exclude_none=True).items():
            part = next(each for each in ("plot", "setting", "style", "") if hasattr(getattr(game, each, game), field))
            holder, shown = getattr(game, part, game), getattr(getattr(seen, part, seen), field)
            old = getattr(holder, field)
            if isinstance(old, list | dict):
                # What is kept from the player was not on their form, so they cannot have meant to remove it.
                listed = [*(each for each in old if each not in shown), *_lines(value)]
                new = {name: old.get(name) or Thread() for name in listed} if isinstance(old, dict) else listed
                setattr(holder, field, new)
            elif value != shown:
                setattr(holder, field, value)


class Recast(Step):
    """Correct someone in the snapshot, `remove` them, say who they are `same_as`, or with no `person`, add someone."""

    phases = ("snapshot",)

    person: Someone | None = None
    name: Annotated[Sentence, Field(max_length=40)] = ""
    aliases: Sentence | None = None
    role: Sentence | None = None
    looks: Sentence | None = None
    traits: Sentence | None = None
    goal: Sentence | None = None
    hides: Typed | None = None
    cannot: Typed | None = None
    alive: Flag | None = None
    here: Flag | None = None
    same_as: Sentence = ""
    remove: Flag = False

    def said(self) -> Text:
        return tr("commands.recast.said", name=self.person.name if self.person else self.name)

    def do(self, game: Novel, turn: Turn) -> None:
        old = self.person.id if self.person else ""
        others = {name: each for name, each in game.people.items() if name != old}
        person, name = game.people.get(old) or Person(), self.name or old
        if self.same_as:
            if (twin := find(self.same_as, entries(others))) is None:
                raise Refused(tr("refused.nobody", name=self.same_as))
            for field in ("aliases", "knows", "hides", "samples"):
                getattr(others[twin.id], field).extend(getattr(person, field))
            others[twin.id].aliases += filter(None, [old])
            _rename(game, old, twin.id)
        elif self.remove:
            _rename(game, old, None)
        elif not name or find(name, entries(others)):
            raise Refused(tr("refused.name_taken", name=name) if name else tr("refused.no_name"))
        else:
            self._describe(game, old, person)
            _rename(game, old, name)
            game.people[name] = person
            here = person.alive and (name in game.present if self.here is None else self.here)
            game.present = [each for each in game.present if each != name] + [name] * here

    def _describe(self, game: Novel, name: str, person: Person) -> None:
        shown = as_the_player_knows(game).people.get(name) or Person()
        for field in ("aliases", "role", "looks", "traits", "goal", "hides", "cannot", "alive"):
            if (value := getattr(self, field)) is not None:
                value = (
                    _lines(value, ",，、" * (field == "aliases")) if field in ("aliases", "hides", "cannot") else value
                )
                if value != getattr(shown, field):
                    setattr(person, field, value)


class Spoilers(Step):
    """Show or hide what the book's people keep to themselves, while the snapshot is being corrected."""

    phases = ("snapshot",)

    def do(self, game: Novel, turn: Turn) -> None:
        game.spoilers = not game.spoilers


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


def _lines(text: str, commas: str = "") -> list[str]:
    return [each.strip() for each in text.translate(dict.fromkeys(map(ord, commas), "\n")).split("\n") if each.strip()]


def _rename(game: Novel, old: str, new: str | None) -> None:
    """Wherever a name is used. Someone who has the new one already keeps their own entries."""

    def renamed(name: str) -> str | None:
        return new if name == old else name

    if old == new:
        return
    game.present = list(dict.fromkeys(filter(None, map(renamed, game.present))))
    game.people = {
        key: each
        for name, each in game.people.items()
        if (key := renamed(name)) and (name != old or key not in game.people)
    }
    for name, person in game.people.items():
        person.bonds = {key: bond for other, bond in person.bonds.items() if (key := renamed(other)) and key != name}


COMMANDS = (Reread, Enter, Read, Amend, Recast, Spoilers, Accept, Review)
