"""The calls that are no turn: answering an aside, and drafting the player's line. Nothing that they say is booked."""

import re
import secrets
from collections.abc import Sequence
from threading import Event

from tallytale.core import whole_world
from tallytale.core.calls import Section
from tallytale.core.errors import Conflict, NotFound, Refused
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.models.base import STOPPED, NoModel, Stopped
from tallytale.play.calls import firm_rules
from tallytale.play.calls.context import Context
from tallytale.play.calls.events import Speaking, Watcher
from tallytale.play.calls.players_brief import CALL, players_brief
from tallytale.play.calls.stopping import stoppable
from tallytale.play.saves import out_of_character
from tallytale.play.saves.directions import checked_words, waiting
from tallytale.play.saves.session import Session
from tallytale.play.turn.narration import why_empty
from tallytale.store.records import Aside, Save

_MOST_KEPT, _MOST_RECALLED, _LONGEST_ANSWER = 100, 4, 6000


class SideCalls:
    """The calls that stand beside a save's turns, made at its head. With `head`, raises `Conflict` if that has moved.

    Each is paid for like any other. If it fails or is stopped it raises `ModelError`, and nothing changes.
    """

    def __init__(
        self, session: Session, watch: Watcher | None = None, stop: Event | None = None, head: int | None = None
    ) -> None:
        session.require_steering()
        self._session, self._watch, self._stop = session, watch, stop or Event()
        self._save: Save = session.tree.save()
        if head is not None and head != self._save.head:
            raise Conflict(tr("error.stale"))

    def aside(self, words: str) -> Aside:
        """Answer an aside and keep it. Unless it only asks, it holds for the next reply, even with no model."""
        own, marked = out_of_character.split(words := checked_words(words))
        words = marked if marked and not own else words
        if not words:
            raise Refused(tr("refused.empty_message"))
        if self._session.facilities.hosted:
            self._session.tree.require_space()
        holds = not out_of_character.is_question(words)
        earlier = [each for each in self._save.notes.asides if each.turn == self._save.head][-_MOST_RECALLED:]
        said = (tr("steer.exchange", words=each.words, answer=clip(each.answer, 1000) or "…") for each in earlier)
        sections = [Section("rules", tr("steer.aside_rules"))]
        if earlier:
            sections.append(Section("asides", tr("steer.asides", asides=Text.join(said, "\n")), "state", optional=True))
        sections.append(Section("cue", tr("steer.answer_direction" if holds else "steer.answer_question"), "last"))
        try:
            answer = self._ask(sections, tr("steer.aside", words=words), words)
        except NoModel:
            if not holds:
                raise
            answer = ""
        own, marked = out_of_character.split(answer)
        return self._keep(words, clip(marked if marked and not own else answer, _LONGEST_ANSWER), holds=holds)

    def take_aside(self, message: str) -> tuple[str, Aside | None]:
        """A typed message without what it marks as out of character, and the aside that was made of that.

        A direction that comes with a move needs no answer, since the reply to the move follows at once.
        """
        own, marked = out_of_character.split(message)
        if not marked:
            return message, None
        if own and not out_of_character.is_question(marked):
            return own, self._keep(checked_words(marked), "", holds=True)
        return own, self.aside(marked)

    def write_for_me(self, hint: str = "") -> str:
        """A line that the player might send next. Nothing is stored."""
        hint, chat = checked_words(hint), self._session.world.look.layout == "chat"
        sections = [
            Section("rules", tr("steer.line_rules_chat" if chat else "steer.line_rules")),
            Section("cue", tr("steer.line_cue"), "last"),
        ]
        line = self._ask(sections, tr("steer.line_from", hint=hint) if hint else tr("steer.line_freely"), hint)
        return self._without_label(line)

    def _ask(self, sections: Sequence[Section], words: Text, about: str) -> str:
        """The prose of an answer. The last of the `sections` is the cue, which closes the prompt."""
        session, save = self._session, self._save
        game, turn = session.load(save.head)[1], session.spare_turn(save)
        # With the world's commands known, a block in the answer is left out of its prose.
        caller = session.caller(save, "", whole_world.commands_in(session.world, game))
        caller.watch, caller.stop = self._watch or caller.watch, self._stop
        if session.facilities.profile_of(CALL.role).embedded:
            session.facilities.jobs.interrupt()
        model = caller.open(CALL.role)
        turn.compact = model.profile.compact
        own = [*sections[:-1], firm_rules.after(sections), sections[-1]]
        with stoppable(self._stop):
            context = Context(session.branch(save), save.notes)
            brief = players_brief(context, game, turn, own, words.to(save.lang), about)
        caller.watch(Speaking())
        passage = caller.ask(model, CALL, brief).passage
        if passage.finish == STOPPED or self._stop.is_set():
            raise Stopped
        if not passage.prose:
            raise why_empty(passage)
        return passage.prose

    def _keep(self, words: str, answer: str, *, holds: bool) -> Aside:
        aside = Aside(id=secrets.token_hex(8), turn=self._save.head, words=words, answer=answer, holds=holds)
        with self._session.tree.changing_notes() as notes:
            notes.asides = [*notes.asides, aside][-_MOST_KEPT:]
        return aside

    def _without_label(self, line: str) -> str:
        """A line without the "Player:" or the player's name that a model puts in front of it."""
        session, labels = self._session, tr("chat.player_names")
        view = session.view(self._save.head)
        name = session.world.player_name(view, session.spare_turn(self._save))
        names = "|".join(filter(None, (labels.en, labels.zh, re.escape(name))))
        return re.sub(rf"\A\**(?:{names})\**\s*[:：]\**\s*(?=\S)", "", line, flags=re.IGNORECASE)


def waiting_directions(session: Session, save: Save) -> list[Aside]:
    """The directions that hold for the save's next reply."""
    return waiting(session.branch(save), save.notes.asides) if any(each.holds for each in save.notes.asides) else []


def hold(session: Session, aside_id: str, *, holds: bool) -> None:
    """Drop a direction, or make one of an aside that was dropped or taken for a question."""
    session.require_steering()
    with session.tree.changing_notes() as notes:
        if (aside := next((each for each in notes.asides if each.id == aside_id), None)) is None:
            raise NotFound(tr("steer.no_such_aside"))
        aside.holds = holds


def drop_directions(session: Session) -> list[Aside]:
    """Drop the directions that are waiting, and return them."""
    dropped = waiting_directions(session, session.tree.save())
    for aside in dropped:
        hold(session, aside.id, holds=False)
    return dropped
