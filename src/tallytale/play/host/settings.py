"""The data folder, and the player's settings in it."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs
from filelock import FileLock
from pydantic import BaseModel, ConfigDict, ValidationError

from tallytale.core.errors import StoreError, TallytaleError
from tallytale.core.validation import explain
from tallytale.core.world import Bookkeeping
from tallytale.formats.datafiles import file_error, read_data, whole_file
from tallytale.lang.catalog import tr
from tallytale.models.choice import ModelChoice
from tallytale.store.database import EVERYONE, Database
from tallytale.store.vault import ENGINE, StoredVault

_log = logging.getLogger(__name__)

DATABASE = "tallytale.db"
_FORMAT = 2
_BUSY_SECONDS = 15


def default_home() -> Path:
    named = os.environ.get("TALLYTALE_HOME", "").strip()
    return Path(named).expanduser() if named else platformdirs.user_data_path("tallytale", appauthor=False)


def database_url() -> str:
    return os.environ.get("TALLYTALE_DATABASE_URL", "").strip()


def open_database(home: Path | None = None) -> Database:
    """The store that the environment names, or else the data folder's own."""
    return Database(database_url() or (home or default_home()) / DATABASE)


def models_folder(home: Path) -> Path:
    named = os.environ.get("TALLYTALE_MODELS_DIR", "").strip()
    return Path(named).expanduser() if named else home / "models"


class Settings(BaseModel):
    """The contents of `settings.json`.

    It holds API keys, so only its owner can read it, and it is never part of a save.
    """

    model_config = ConfigDict(extra="forbid")

    format: int = _FORMAT
    asked: bool = False
    """Whether the first run's question has been answered, even with "no model"."""
    models: dict[str, ModelChoice] = {}
    """By role. The narrator's also plays every role that has none."""
    earlier: dict[str, ModelChoice] = {}
    """By address, the last choice there that gave up its role, so that its key need not be entered again."""
    bookkeeping: Bookkeeping = "auto"

    def with_key(self, choice: ModelChoice) -> ModelChoice:
        """Returns the choice with an empty key filled in from one that was stored for the same address."""
        same = (each for each in (*self.models.values(), *self.earlier.values()) if each.address() == choice.address())
        key = choice.api_key or next((each.api_key for each in same if each.api_key), "")
        return choice.model_copy(update={"api_key": key})

    def choose(self, role: str, choice: ModelChoice | None) -> None:
        self.asked, chosen = True, choice and self.with_key(choice)
        if (old := self.models.pop(role, None)) and old.address():
            self.earlier.pop(old.address(), None)
            self.earlier[old.address()] = old
        if chosen:
            self.models[role] = chosen
            if chosen.api_key:
                self.earlier.pop(chosen.address(), None)

    @classmethod
    def load(cls, home: Path) -> "Settings":
        path = home / "settings.json"
        data: object = next(iter(read_data(path)), {}) if os.path.isfile(path) else {}  # noqa: PTH113  (never raises)
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > _FORMAT:
            raise file_error(path, tr("file.newer"))
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise file_error(path, explain(error, quote=False)) from None


class KeptSettings:
    """The settings as they are stored, which other processes change too.

    Servers that share a database keep them in it, once any has changed them.
    """

    def __init__(self, home: Path, database: Database) -> None:
        self._home, self._path = home, home / "settings.json"
        self._shared = StoredVault(database.of(EVERYONE), ENGINE) if database.is_shared else None
        self._stamp: object = None

    def newer(self) -> Settings | None:
        """Returns the stored settings, or None if they are known not to have changed since this was last asked."""
        if self._shared:
            stored = self._shared.get("settings")
            return Settings.model_validate(stored) if stored else None
        with suppress(OSError):
            status = self._path.stat()
            before, self._stamp = self._stamp, (status.st_ino, status.st_mtime_ns, status.st_size)
            if before != self._stamp:
                return Settings.load(self._home)
        return None

    def change(self, change: Callable[[Settings], object]) -> Settings:
        """Applies a change to the stored settings while no other process can, and returns the result."""

        def changed(settings: Settings) -> Settings:
            change(settings)
            settings.format = _FORMAT
            return settings

        if self._shared:
            with self._shared.changing("settings") as stored:
                settings = changed(Settings.model_validate(stored) if stored else self._in_the_file())
                stored.update(settings.model_dump(mode="json"))
            return settings
        try:
            self._home.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(f"{self._path}.lock", _BUSY_SECONDS):
                settings = changed(self._in_the_file())
                with whole_file(self._path, 0o600) as file:
                    file.write(settings.model_dump_json(indent=2).encode())
        except OSError as error:
            problem = tr("error.folder_failed", path=self._path.name, detail=error.strerror or type(error).__name__)
            raise StoreError(problem) from error
        return settings

    def _in_the_file(self) -> Settings:
        try:
            return Settings.load(self._home)
        except TallytaleError as error:
            _log.warning("%s", error)
            raise StoreError(tr("error.settings_unreadable")) from error
