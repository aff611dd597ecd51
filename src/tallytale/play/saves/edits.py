"""The player's edits to a turn: its words, its passages and its button's deed, all in one save."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal

from pydantic import NonNegativeInt

from tallytale.core.correction import Amendment, Correction
from tallytale.core.errors import Conflict, NotFound, Refused, StoreError
from tallytale.core.receipt import Passage, Record
from tallytale.core.spots import Spot, reworded
from tallytale.core.values import Json
from tallytale.core.whole_world import commands_in
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books.deed_fields import with_fields
from tallytale.play.saves.messages import Messages
from tallytale.play.saves.session import Session, checked, upgraded
from tallytale.play.turn.run import TurnRun
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.store.records import Move, PlayedTurn, Save, Story
from tallytale.store.rewrite import rewrite
from tallytale.store.states import StoredState


class DeedEdit(Record):
    """What becomes of the deed of a turn's button: it gets the fields in `value`, is taken back, or is restored."""

    do: Literal["replace", "undo", "restore"]
    value: dict[str, Any] = {}


class TurnEdit(Record):
    """New `words` for the player's side, and new text for shown `passages`, by their places. The rest stays."""

    words: str | None = None
    passages: dict[NonNegativeInt, str] = {}
    deed: DeedEdit | None = None


def edit_turn(session: Session, turn_id: int, edit: TurnEdit, head: int) -> None:
    """Makes an edit, or raises `Refused` having changed nothing. The later turns come along.

    New words make a new branch, on which a message that the state holds is reworded too. A changed deed is then a
    correction, like one that is made on the receipt.
    """
    session.require_rewind()
    save, turn = session.tree.save(), session.tree.turn(turn_id)
    if save.head != head or session.branch(save).depth_of(turn_id) is None:
        raise Conflict(tr("error.stale"))
    correction = _correction(turn, edit.deed) if edit.deed else None
    rewording = _Rewording(session, save, turn)
    if correction:
        rewording.follow(session.run(save, session.tree.turn(head), session.load(head)[1], correction))
    if edit.words is not None:
        rewording.set_words(_checked(edit.words))
    for place, text in edit.passages.items():
        rewording.set_passage(place, _checked(text))
    rewording.commit()
    if correction:
        session.begin(correction)()


def button_deed(turn: PlayedTurn) -> int | None:
    """The number of the deed that the player's button did, if that can be booked again."""
    own = (number for number, deed in enumerate(turn.receipt.deeds) if deed.by == "player")
    return next(own, None) if turn.move.action and turn.bookings else None


def _correction(turn: PlayedTurn, edit: DeedEdit) -> Move:
    if (number := button_deed(turn)) is None:
        raise Refused(tr("editing.no_deed"))
    value = edit.value if edit.do == "replace" else None
    amendment = Amendment(depth=turn.depth, number=number, do=edit.do, value=value)
    return checked(Move(correction=Correction(amendment=amendment)))


def _checked(text: str) -> str:
    return checked(Move(words=text)).words


class _Rewording:
    """A turn's story as it is being edited, and the texts in the state that must change with it."""

    def __init__(self, session: Session, save: Save, turn: PlayedTurn) -> None:
        self._session, self._save, self._turn = session, save, turn
        self._story = Story.model_validate(turn.model_dump())
        self._unedited = self._story.model_copy(deep=True)
        self._messages = Messages(session, turn)
        self._wordings: dict[Spot, tuple[str, str]] = {}

    def follow(self, corrected: TurnRun) -> None:
        """The player's line says what they now did. It stays if the deed can apply only thanks to a correction."""
        amendment = corrected.move.correction.amendment if corrected.move.correction else None
        if amendment is None or amendment.do == "undo":
            return
        deed = self._turn.receipt.deeds[amendment.number]
        fields = deed.data
        if amendment.do == "replace":
            now = {key: value for key, value in (self._turn.move.action or {}).items() if key != "action"}
            fields = with_fields(corrected.draft.kind_of(deed.action, deed.by), now, amendment.value)
        with suppress(Refused):
            self._story.move = self._pressed({"action": deed.action, **fields})

    def set_words(self, words: str) -> None:
        story = self._story
        if not story.move.words or story.move.correction:
            raise NotFound(tr("error.no_such_turn"))
        if (message := self._messages.sent()) is None:
            story.move.words = words
            return
        text = _checked(message.within(words))
        story.move = self._pressed({**(story.move.action or {}), message.field: text})
        self._follow(self._messages.spots_of_sent(message.field, message.text), message.text, text)
        for deed in story.receipt.deeds:
            if deed.by == "player" and isinstance(deed.data, dict) and message.field in deed.data:
                deed.data[message.field] = text

    def set_passage(self, place: int, text: str) -> None:
        shown, before = ([each for each in story.passages if each.shown] for story in (self._story, self._unedited))
        if place >= len(shown):
            raise NotFound(tr("error.no_such_turn"))
        passage = shown[place]
        if text == passage.prose:
            return
        if passage.speaker and passage.prose:
            alike = Counter(each.line for each in before[:place])[passage.line]
            self._follow(self._messages.spots_of_answer(passage.speaker, passage.prose, alike), passage.prose, text)
        passage.prose, passage.raw = text, self._raw(passage, text)

    def commit(self) -> None:
        session, story = self._session, self._story
        if story == self._unedited:
            return
        story.summary = ""
        for each in story.passages:
            each.summary = "" if each.shown else each.summary
        reword = partial(reworded, wordings=self._wordings) if self._wordings else None
        if reword:
            self._require_valid(reword)
        rewrite(session.tree, self._turn, story, self._save.head, reword)
        session.summarize()

    def _pressed(self, action: dict[str, Json]) -> Move:
        """The move of a button with this data, in the turn's place. Raises `Refused` if it would have been."""
        session, parent = self._session, self._session.tree.turn(self._turn.parent or 0)
        move = checked(Move(action=action))
        return session.run(self._save, parent, session.load(parent.id)[1], move).move

    def _follow(self, spots: list[Spot], old: str, new: str) -> None:
        self._wordings |= dict.fromkeys(spots, (old, new))

        def requoted(line: Text) -> Text:
            return Text(*(each.removesuffix(old) + new if each.endswith(old) else each for each in (line.en, line.zh)))

        receipt = self._story.receipt
        lines = [line for entry in receipt.entries for line in entry.changes if line.after == [old]] if spots else []
        for line in lines:
            receipt.summary = [requoted(each) if each == line.text else each for each in receipt.summary]
            line.text, line.after = requoted(line.text), [new]

    def _raw(self, passage: Passage, text: str) -> str:
        """The raw reply keeps its blocks, so that it still explains the receipt."""
        world = self._session.world
        reader = ReplyReader(Dialects.of(world, commands_in(world, self._session.load(self._turn.id)[1])))
        reader.feed(passage.raw)
        blocks = reader.finish(cut=passage.finish != "stop")[1].blocks
        return "\n".join((text, *blocks)) if blocks else ""

    def _require_valid(self, reword: Callable[[Json], Json]) -> None:
        session = self._session
        stored = session.tree.state(self._turn.id)
        try:
            upgraded(session.world, StoredState(reword(stored.value), stored.version), session.content)
        except StoreError:
            raise Refused(tr("editing.does_not_fit")) from None
