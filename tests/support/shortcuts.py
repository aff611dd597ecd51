"""Cheaper ways to do what nearly every test needs and few are about. `conftest.py` applies them."""

import threading
from contextlib import closing
from functools import partial
from pathlib import Path

from argon2 import PasswordHasher

from tallytale.store import passwords
from tallytale.store.database import Database
from tallytale.store.sqlite import Sqlite


def migrated_file(folder):
    """Returns the bytes of a SQLite store that the real migrations have just made."""
    with closing(Database(file := folder / "template.db")):
        pass
    return file.read_bytes()


def start_stores_from(template, monkeypatch):
    """Makes each new SQLite file in this process a copy of `template`, which leaves nothing to migrate."""
    real_open, one_at_a_time = Sqlite.open, threading.Lock()

    def open_as_copy(backend):
        file = Path(backend.place)
        with one_at_a_time:
            is_new = not file.exists()
            real_open(backend)
            if is_new:
                file.write_bytes(template)

    monkeypatch.setattr(Sqlite, "open", open_as_copy)


def hash_cheaply(monkeypatch):
    """Makes this process hash with Argon2's least costs. A hash names its costs, so any process can verify it."""
    monkeypatch.setattr(passwords, "PasswordHasher", partial(PasswordHasher, time_cost=1, memory_cost=8, parallelism=1))
