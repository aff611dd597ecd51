"""A process that stands by while a game runs, and counts its time if the app is ended or frozen."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

import psutil

from tallytale import Engine, Json, Turn
from tallytale.worlds.quiz import ledger
from tallytale.worlds.quiz.games.processes import Identity, start_apart

_KEY, _LAUNCH = "keeper", "launching"
_LONGEST_LAUNCH = 90


def _find(stored: Json) -> psutil.Process | None:
    return Identity.model_validate(stored).find() if stored and not stored.get("dismissed") else None


def post(turn: Turn) -> None:
    """Starts a keeper unless there is one. Raises `OSError`."""
    if not turn.host.home:
        return
    with turn.vault.changing(_KEY) as stored:
        if not _find(stored):
            child = start_apart([sys.executable, "-P", "-m", __name__, turn.host.home, str(os.getpid())], {})
            stored.update(Identity.of(psutil.Process(child.pid)).model_dump(), dismissed=False)
            Thread(target=child.wait, daemon=True).start()


@contextmanager
def guarding_a_launch(turn: Turn) -> Iterator[None]:
    """Posts a keeper before the game exists, and keeps ticks from dismissing it meanwhile. Raises `OSError`."""
    turn.vault.put(_LAUNCH, turn.host.steady)
    try:
        post(turn)
        yield
    finally:
        end_launch(turn)


def end_launch(turn: Turn) -> None:
    """Clear the mark of a launch. Finding a game does too, in case the app that launched it was ended halfway."""
    turn.vault.put(_LAUNCH, None)


def dismiss(turn: Turn, game_ids: list[str]) -> None:
    """Ends the keeper unless a game is starting, running or awaited. One that has taken over dismisses itself."""
    if not _find(turn.vault.get(_KEY)):
        return
    with turn.vault.changing(_KEY) as stored:
        # In this order: a launch keeps its run before it clears its stamp.
        began = turn.vault.get(_LAUNCH)
        is_starting = began is not None and abs(turn.host.steady - began) < _LONGEST_LAUNCH
        if is_starting or any(turn.vault.get(ledger.run_key(each)) for each in game_ids):
            return
        keeper, stored["dismissed"] = _find(stored), True
    if keeper:
        with suppress(psutil.Error):
            keeper.terminate()


def _is_working(app: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return app.is_running() and app.status() not in (psutil.STATUS_ZOMBIE, psutil.STATUS_STOPPED)
    return False


def stand_by(home: Path, app_id: int) -> None:
    with suppress(psutil.Error):
        app = psutil.Process(app_id)
        while _is_working(app) and home.exists():
            time.sleep(1)
    if home.exists():
        with Engine(home):
            while home.exists():
                time.sleep(1)


if __name__ == "__main__":
    stand_by(Path(sys.argv[1]), int(sys.argv[2]))
