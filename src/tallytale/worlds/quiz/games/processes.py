"""A game's processes: starting them apart from us, knowing them again, and ending them."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress

import psutil
from pydantic import BaseModel

MARK = "TALLYTALE_GAME_RUN"
GRACE_SECONDS = 5
_SAME_START = 0.5


class Identity(BaseModel):
    """A process's id, and when it started, since ids are used again.

    Setting the clock shifts that time on some systems, and the time since boot on others.
    """

    pid: int
    started: float
    after_boot: float

    @classmethod
    def of(cls, process: psutil.Process) -> "Identity":
        return cls(
            pid=process.pid, started=process.create_time(), after_boot=process.create_time() - psutil.boot_time()
        )

    def find(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            now = Identity.of(process := psutil.Process(self.pid))
            apart = min(abs(now.started - self.started), abs(now.after_boot - self.after_boot))
            if apart < _SAME_START and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None


class Run(BaseModel):
    """One playing of a game. With no `members`, it is kept for a while in case the game's own process appears."""

    process_id: int
    members: list[Identity]
    mark: str = ""
    """It is in the environment of all that descend from the launch, even those whose parents have gone."""
    arrived: bool = False
    """Whether the game itself has been seen, and not only its launcher: a named process, or a browser's page."""
    empty_since: float | None = None
    """When, by `time.monotonic`, it was first found with no process, or with a browser that shows no page."""


def no_window() -> int:
    """Creation flags for a hidden console. With none at all, as under `DETACHED_PROCESS`, PowerShell exits at once."""
    if sys.platform == "win32":
        return subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    return 0


def start_apart(command: Sequence[str], extra: Mapping[str, str]) -> subprocess.Popen[bytes]:
    """Start a process that outlives us and gets none of our keys. Raises `OSError`."""
    kept = {name: value for name, value in os.environ.items() if not name.endswith("_API_KEY")}

    def start(flags: int) -> subprocess.Popen[bytes]:
        nowhere, env = subprocess.DEVNULL, kept | dict(extra)
        return subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=env, start_new_session=True, creationflags=flags
        )

    if sys.platform == "win32":
        # The app may itself be in a job, such as a terminal's, which need not let anything leave.
        with suppress(PermissionError):
            return start(no_window() | subprocess.CREATE_BREAKAWAY_FROM_JOB)
    return start(no_window())


def members(run: Run | None, is_game: Callable[[psutil.Process], bool]) -> list[psutil.Process]:
    """The processes that a run started or that pass `is_game`, and all that descend from them."""
    known = {process.pid: process for each in (run.members if run else ()) if (process := each.find())}
    for process in _mine():
        with suppress(psutil.Error):
            if is_game(process) or (run and run.mark and process.environ().get(MARK) == run.mark):
                known.setdefault(process.pid, process)
    for process in list(known.values()):
        with suppress(psutil.Error):
            known |= {each.pid: each for each in process.children(recursive=True) if _is_alive(each)}
    return list(known.values())


def names_running(is_game: Callable[[psutil.Process], bool]) -> list[str]:
    """The executables that would be counted and closed as a game if it were looked for now."""
    names = set()
    for process in members(None, is_game):
        with suppress(psutil.Error):
            names.add(process.name())
    return sorted(names)


def identities(processes: Sequence[psutil.Process]) -> list[Identity]:
    found = []
    for process in processes:
        with suppress(psutil.Error):
            found.append(Identity.of(process))
    return found


def end(find: Callable[[], list[psutil.Process]]) -> bool:
    """End processes politely, then firmly. `find` is asked each time, so only what is still the game's is ended."""
    for process in find():
        with suppress(psutil.Error, OSError):
            if sys.platform == "win32":
                # There `terminate` is already firm, and this asks the window to close.
                command = ["taskkill", "/PID", str(process.pid)]
                subprocess.run(command, capture_output=True, check=False, creationflags=no_window())
            else:
                process.terminate()
    polite_until = time.monotonic() + GRACE_SECONDS
    while (left := find()) and time.monotonic() < polite_until + GRACE_SECONDS:
        for process in left if time.monotonic() > polite_until else ():
            with suppress(psutil.Error):
                process.kill()
        time.sleep(0.1)
    return not left


def _mine() -> Iterator[psutil.Process]:
    """This account's processes, but never this program or what started it."""
    me = psutil.Process()
    spared, account = {me.pid, *(each.pid for each in me.parents())}, _account(me)
    for pid in set(psutil.pids()) - spared:
        with suppress(psutil.Error):
            if _account(process := psutil.Process(pid)) == account and _is_alive(process):
                yield process


def _account(process: psutil.Process) -> object:
    return process.username() if sys.platform == "win32" else process.uids().real


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
