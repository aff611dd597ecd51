"""Steering in the terminal: asides, directions, drafted lines and a reroll's note."""

from contextlib import suppress

from tallytale.cli.screen import Screen
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip, inert
from tallytale.play.saves.out_of_character import split
from tallytale.play.saves.session import Session
from tallytale.play.saves.steering import SideCalls, drop_directions, waiting_directions
from tallytale.store.records import Aside, PlayedTurn


class Talk:
    """What the player says beside the story. It keeps the drafted line until that is sent or the story moves on."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._drafted = (0, "")

    def aside(self, session: Session, words: str) -> None:
        if not words:
            raise Refused(tr("terminal.usage", usage="/aside TEXT"))
        with self._screen.streaming() as (watch, stop):
            aside = SideCalls(session, watch, stop).aside(words)
        self._show(aside)

    def without_aside(self, session: Session, line: str) -> str:
        """What is left of a line to play, after any `(OOC: …)` in it has been taken as an aside."""
        if not (session.can_be_steered and split(line)[1]):
            return line
        with self._screen.streaming() as (watch, stop):
            rest, aside = SideCalls(session, watch, stop).take_aside(line)
        if aside and (aside.answer or not rest):
            self._show(aside)
        return rest

    def show_directions(self, session: Session) -> None:
        for aside in waiting_directions(session, session.tree.save()):
            self._screen.write(tr("steer.holds", words=clip(aside.words)), "dim")

    def drop(self, session: Session) -> None:
        if not (dropped := drop_directions(session)):
            raise Refused(tr("steer.nothing_to_drop"))
        for aside in dropped:
            self._screen.write(tr("steer.dropped", words=clip(aside.words)), "dim")

    def write_for_me(self, session: Session, hint: str) -> None:
        with self._screen.streaming() as (watch, stop):
            line = SideCalls(session, watch, stop).write_for_me(hint)
        self._drafted = (session.last().id, line)
        self._screen.write(line, "italic")
        self._screen.write(tr("steer.drafted"), "dim")
        with suppress(ImportError):
            import readline

            readline.add_history(inert(" ".join(line.split())))

    def take_line(self, session: Session) -> str:
        head, line = self._drafted
        if head != session.last().id:
            raise Refused(tr("steer.nothing_drafted"))
        return line

    def _show(self, aside: Aside) -> None:
        if aside.answer:
            self._screen.write(aside.answer, "italic")
        if aside.holds:
            self._screen.write(tr("steer.holds", words=clip(aside.words)), "dim")
        self._screen.write()


def speaker_and_note(turn: PlayedTurn, text: str) -> tuple[str | None, str]:
    """Reads what follows `/reroll`: a speaker's name, a note, or `@NAME` and then a note."""
    speakers = sorted({each.speaker for each in turn.passages if each.speaker}, key=len, reverse=True)
    if not text.startswith(("@", "＠")):
        return (text, "") if text in speakers else (None, text)
    text = text[1:]
    for name in speakers:
        rest = text.removeprefix(name)
        if rest != text and not (rest[:1].isascii() and rest[:1].isalnum()):
            return name, rest.lstrip(" :：,，")
    return text, ""
