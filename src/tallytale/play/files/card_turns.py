"""Makes turns of a card's greetings or a chat's messages. A turn that keeps its parent's state pays nothing for it."""

from dataclasses import replace
from functools import cached_property

from tallytale.core import limits
from tallytale.core.calls import NARRATOR, Call
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.draft import Draft, load_state
from tallytale.core.errors import Refused
from tallytale.core.macros import Macros, with_names
from tallytale.core.receipt import Passage, Receipt
from tallytale.core.turn import Turn
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.library.parcel import Parcel, Scene
from tallytale.play.books.claims import Voice
from tallytale.play.books.deeds import Books
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.reply.reading import Reading
from tallytale.store import states
from tallytale.store.records import Move, Story
from tallytale.store.states import StoredState

Outcome = tuple[StoredState, Receipt]


class Scenes:
    """Makes the turns of a card's greetings or a chat's messages. `first` is the turn that began the new game."""

    def __init__(self, parcel: Parcel, first: Turn) -> None:
        self._parcel, self._first, self._world = parcel, first, first.world
        self._dialects = Dialects(first.world.commands)
        played = first.world.card_game(first.setup)
        self._start = StoredState(played.variables if played else parcel.variables, first.world.version)
        self._outcomes: dict[tuple[int, int], Outcome] = {}
        self._stored: set[int] = set()
        self._repeated = 0

    def turns(self) -> list[tuple[int | None, Story, StoredState]]:
        """Returns each turn as its parent's place in the list, its story and its state. Raises `Refused`."""
        turns: list[tuple[int | None, Story, StoredState]] = []
        depths: list[int] = []
        for scene in with_checkpoints(self._parcel.scenes or [Scene()]):
            before = None if scene.parent is None else turns[scene.parent][2]
            depths.append(0 if scene.parent is None else depths[scene.parent] + 1)
            story, after = self._turn(scene, before or self._start)
            self._prepare(before, after, depths[-1])
            turns.append((scene.parent, story, after))
        return turns

    def _prepare(self, before: StoredState | None, after: StoredState, depth: int) -> None:
        """Work out the state's columns while that can be stopped, and hold its repeats to what a file may unpack to."""
        columns = states.encode(before, after, depth)
        if id(after) in self._stored:
            self._repeated += len(columns["snapshot"] or b"") + (0 if after is before else len(columns["patch"]))
        self._stored.add(id(after))
        if self._repeated > limits.FILE_BYTES:
            raise Refused(tr("file.states_too_large", limit=limits.FILE_BYTES // 1024**2))

    def _turn(self, scene: Scene, before: StoredState) -> tuple[Story, StoredState]:
        # A greeting's macros and blocks have yet to do their work. A chat's have done it.
        if self._parcel.kind == "card":
            text, reading, (after, receipt) = self._greeting(scene)
        else:
            text, reading = self._read(scene, scene.prose)
            after, receipt = (before, Receipt()) if scene.state is None else self._recorded(before, scene.state)
        said = Passage(
            role="rules" if scene.parent is None else "narrator",
            speaker=scene.speaker,
            prose=reading.prose,
            raw="" if reading.prose == text else text,
            reasoning=reading.reasoning,
        )
        story = Story(
            move=Move(words=scene.words, go_on=scene.parent is not None and not scene.words),
            passages=[said] if text else [],
            receipt=receipt,
            at=scene.at or self._first.now,
            off_story=scene.hidden,
        )
        return story, after

    def _read(self, scene: Scene, text: str) -> tuple[str, Reading]:
        text = with_names(text, self._parcel.card.name, self._parcel.user) if scene.parent is None else text
        reader = ReplyReader(self._dialects)
        reader.feed(text)
        return text, reader.finish(cut=False)[1]

    def _recorded(self, before: StoredState, state: Json) -> Outcome:
        """Returns the outcome of a message that carries its own state.

        It is cached, since the swipes of a reply may all have the state of the message which they answer.
        """
        pair = id(before), id(state)
        if pair not in self._outcomes:
            after = StoredState(state, self._world.version)
            if after.is_dwarfed_by(before):
                load_state(self._world, state, self._first.content)
                self._outcomes[pair] = after, Receipt(summary=[tr("took.state")])
            else:
                self._outcomes[pair] = self._outcome(before, self._set(self._draft(before), state))
        return self._outcomes[pair]

    def _greeting(self, scene: Scene) -> tuple[str, Reading, Outcome]:
        if scene.state is None or scene.state is self._parcel.variables:
            draft, macros = self._opening, replace(self._opening_macros)
        else:
            draft = self._set(self._opening.fork(), scene.state)
            macros = self._macros(draft)
        text, reading = self._read(scene, macros.fill(scene.prose))
        books = Books(draft)
        books.hear(Voice("rules", "report", reading.items, reading.repairs, reading.notes))
        self._parcel.problems += [tr("left.update", problem=each.reason) for each in books.refused]
        return text, reading, self._outcome(self._start, books.draft)

    @cached_property
    def _opening(self) -> Draft:
        return self._draft(self._start)

    @cached_property
    def _opening_macros(self) -> Macros:
        return self._macros(self._opening)

    def _macros(self, draft: Draft) -> Macros:
        return self._world.macros(draft.view(NARRATOR), Call(), self._first)

    def _draft(self, state: StoredState) -> Draft:
        return Draft(load_state(self._world, state.value, self._first.content), self._first)

    def _set(self, draft: Draft, state: Json) -> Draft:
        after = load_state(self._world, state, self._first.content)
        draft.step(lambda game, turn: vars(game).update(vars(after)), "rules", tr("took.state"))
        return draft

    def _outcome(self, before: StoredState, draft: Draft) -> Outcome:
        if not draft.has_changed():
            return before, Receipt(entries=draft.entries)
        return StoredState(draft.state, self._world.version), Receipt(summary=draft.summary(), entries=draft.entries)
