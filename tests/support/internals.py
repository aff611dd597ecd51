"""What lies behind the library API. Only this file knows the private names."""

from tallytale.play.saves.edits import TurnEdit, edit_turn


def runtime_of(engine):
    """Returns the `Runtime` behind an `Engine`."""
    return engine._runtime


def session_of(game):
    """Returns the `Session` behind a `Game`."""
    return game._session


def edit_text(session, turn_id, passage, text, head):
    """Rewords one of a turn's shown passages or, with no `passage`, the player's side."""
    edit_turn(session, turn_id, TurnEdit(words=text) if passage is None else TurnEdit(passages={passage: text}), head)
