"""A process that stands by while a game runs, and counts its time if the app is ended or frozen."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

import psutil

from tallytale import Engine, Turn
from tallytale.worlds.quiz.games.processes import Identity, start_apart

_KEY = "keeper"


def _find(turn: Turn) -> psutil.Process | None:
    return Identity.model_validate(stored).find() if (stored := turn.vault.get(_KEY)) else None


def post(turn: Turn) -> None:
    if turn.host.home and not _find(turn):
        child = start_apart([sys.executable, "-P", "-m", __name__, turn.host.home, str(os.getpid())], {})
        turn.vault.put(_KEY, Identity.of(psutil.Process(child.pid)).model_dump())
        Thread(target=child.wait, daemon=True).start()


def dismiss(turn: Turn) -> None:
    """A keeper that has taken over dismisses itself."""
    if keeper := _find(turn):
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
