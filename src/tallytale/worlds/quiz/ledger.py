"""The one ledger, in the world's vault. Every change reads it afresh and writes it at once, under a lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from pydantic_core import to_json

from tallytale import Json, Turn
from tallytale.worlds.quiz import guessing, minutes, paper
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.games.programs import command_for
from tallytale.worlds.quiz.migration import upgraded
from tallytale.worlds.quiz.state import PARENTS, Entry, Quiz, Viewer

KEY = "ledger"


def run_key(game_id: str) -> str:
    """Where the games server keeps a game's processes while it runs."""
    return f"run/{game_id}"


def parsed(stored: Json) -> Quiz:
    return Quiz.model_validate_json(to_json(upgraded(stored)))


@contextmanager
def opened(game: Quiz, turn: Turn) -> Iterator[None]:
    """Hold the ledger for changing, with `game` as its contents. If there is none yet, `game` becomes it."""
    guardian = turn.host.guardian
    with turn.vault.changing(KEY) as stored:
        if stored:
            vars(game).update(vars(parsed(stored)))
        _catch_up(game, turn)
        yield
        stored.update(parsed(game.model_dump(mode="json")).model_dump(mode="json", exclude={"viewer"}))
    log = [Entry(at=at, text=tr(f"audit.password_{event}")) for at, event in guardian.events] if guardian.admits else []
    listed = game.games if turn.host.home and (guardian.admits or game.state == "child_selecting_game") else {}
    is_counting = game.game_id and game.watch.waiting_since is None
    game.viewer = Viewer(
        lang=turn.lang,
        is_parent=guardian.admits,
        child_lock=guardian.child_lock,
        hosted=turn.host.hosted,
        paused=game.guessing.paused,
        needed=guessing.right_answers_needed(game.guessing),
        set_aside=game.guessing.set_aside,
        seconds_left=ceil(minutes.allowance(game, turn.now)[0]) if is_counting else None,
        password_log=log,
        not_found=[key for key, each in listed.items() if not command_for(key, each)],
    )


def refresh(game: Quiz, turn: Turn) -> None:
    with opened(game, turn):
        pass


def hand_back(game: Quiz) -> None:
    """Return to the state that the child was in."""
    game.state, game.quiz_question_index = game.before, game.before_index
    game.before, game.before_index, game.notice, game.preview = "child_idle", None, None, None


def _catch_up(game: Quiz, turn: Turn) -> None:
    """Bring the ledger up to date with the calendar, and with a parent who has left.

    A running game has an id and a process, and a quiz a question.
    """
    minutes.follow_the_clock(game, turn.now)
    if game.state in PARENTS and not turn.host.guardian.is_signed_in:
        hand_back(game)
    if game.state == "child_game_running" and not (game.game_id and game.game_process_id):
        game.state = "child_idle"
    if game.state == "child_selecting_game" and turn.host.hosted:
        game.state = "child_idle"
    if game.state != "child_game_running":
        game.game_id = game.game_process_id = None
    game.quiz_question_index = (game.quiz_question_index or 1) if game.state == "child_quiz" else None
    if game.state == "child_quiz" and game.question is None:
        paper.ask(game, turn, game.quiz_correct_option or "")
