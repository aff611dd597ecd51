"""A family's computer, with clocks that a test moves, and games that are the test's own processes."""

import json
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import psutil

from support.helpers import eventually
from tallytale.play.runtime import Runtime
from tallytale.store.records import Move
from tallytale.worlds.quiz.games.client import connection

PASSWORD = "otter lantern 7"
MONDAY = datetime(2025, 3, 3, 9).astimezone()
WAIT = "import os, pathlib, sys, time; pathlib.Path(sys.argv[1]).write_text(str(os.getpid())); time.sleep(120)"
DETACH = "import subprocess, sys; subprocess.Popen([sys.executable, '-c', *sys.argv[1:]], start_new_session=True)"
DEAF = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN); "


class Household:
    """Unless `real`, games only pretend to run. Either way nothing ticks until time is made to pass."""

    def __init__(self, home, model=None, *, real=False, **setup):
        self.home, self.model, self.real = home, model, real
        self.now, self.steady = MONDAY, 1000.0
        self.start()
        self.session = self.runtime.new_session("quiz", lang="en", seed=1, setup={"password": PASSWORD} | setup)

    def start(self):
        self.runtime = Runtime(self.home, self.model, real=False)
        table = self.runtime.facilities
        table.clock, table.steady, table.home = (
            lambda: self.now,
            lambda: self.steady,
            str(self.home) if self.real else None,
        )

    def restart(self):
        self.close()
        self.start()
        self.session = self.runtime.session(self.session.tree.id)

    def close(self):
        connection(self.runtime.facilities.home).close()
        self.runtime.close()

    @property
    def ledger(self):
        return self.session.load(self.session.last().id)[1]

    def do(self, action=None, /, **fields):
        return self.session.begin(Move(action=({"action": action} if action else {}) | fields))()

    def say(self, words):
        return self.session.begin(Move(words=words))()

    def wait(self, seconds, *, awake=True):
        self.now = (self.now + timedelta(seconds=seconds)).astimezone()
        self.steady += seconds * awake

    def run(self, seconds):
        """With the app ticking."""
        for _ in range(seconds // 10):
            self.wait(10)
            self.runtime.tick()

    def answer(self, right=True, after=30):
        self.wait(after)
        letter = self.ledger.quiz_correct_option
        return self.do(answer=letter if right else next(each for each in "ABCD" if each != letter))

    def as_parent(self, action, /, **fields):
        self.do("parent_mode")
        self.do("login", password=PASSWORD)
        self.do(action, **fields)
        self.do("logout")

    def sign_in(self):
        self.do("parent_mode")
        self.do("login", password=PASSWORD)

    @property
    def screen(self):
        return json.dumps([panel.card for panel in self.session.panels(self.session.last())], ensure_ascii=False)

    @property
    def log(self):
        return [entry.text.en for entry in self.ledger.audit]

    def play(self, game="minecraft"):
        self.do("select_game")
        self.do(game=game)


class Toys:
    """Scripts that stand for games. Each writes its process id, and only those processes are ever ended."""

    def __init__(self, folder):
        self._folder, self._seen, self._children = Path(folder), [], []

    def command(self, name, code=WAIT, launcher=None):
        return [sys.executable, "-c", *filter(None, [launcher]), code, str(self._folder / f"{name}.pid")]

    def process(self, name):
        file = self._folder / f"{name}.pid"
        self._seen.append(psutil.Process(int(eventually(lambda: file.exists() and file.read_text()))))
        file.unlink()
        return self._seen[-1]

    def program(self, name):
        """The path of an executable of this name, which waits for as many seconds as it is told."""
        return str(shutil.copy(shutil.which("sleep"), self._folder / name))

    def start(self, *command):
        """Runs a program as someone other than the app would."""
        child = subprocess.Popen(command)
        self._children.append(child)
        return self.keep(psutil.Process(child.pid))

    def keep(self, process):
        self._seen.append(process)
        return process

    def close(self):
        for process in self._seen:
            with suppress(psutil.Error):
                process.kill()
        for child in self._children:
            child.wait()


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


def list_game(vault, game_id, **game):
    with vault.changing("ledger") as stored:
        stored["games"][game_id] = {"name": {"en": game_id.title(), "zh": game_id}} | game
