"""The data folder, and the player's settings in it."""

import os
import tempfile
from pathlib import Path

import platformdirs
from pydantic import BaseModel, ConfigDict, ValidationError

from tallytale.core.errors import StoreError
from tallytale.core.validation import explain
from tallytale.core.world import Bookkeeping
from tallytale.lang.catalog import tr
from tallytale.models.choice import ModelChoice
from tallytale.packs.datafiles import file_error, read_data

DATABASE = "tallytale.db"
_FORMAT = 1


def default_home() -> Path:
    named = os.environ.get("TALLYTALE_HOME", "").strip()
    return Path(named).expanduser() if named else platformdirs.user_data_path("tallytale", appauthor=False)


def database_url() -> str:
    return os.environ.get("TALLYTALE_DATABASE_URL", "").strip()


def models_folder(home: Path) -> Path:
    named = os.environ.get("TALLYTALE_MODELS_DIR", "").strip()
    return Path(named).expanduser() if named else home / "models"


class Settings(BaseModel):
    """`settings.json`. It holds API keys, so only its owner can read it, and it is never part of a save."""

    model_config = ConfigDict(extra="forbid")

    format: int = _FORMAT
    asked: bool = False
    """Whether the first run's question has been answered, even with "no model"."""
    models: dict[str, ModelChoice] = {}
    """By role. The narrator's also plays every role that has none."""
    bookkeeping: Bookkeeping = "auto"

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

    def save(self, home: Path) -> None:
        """Whole or not at all: a full disk leaves the old file as it was."""
        path, scratch = home / "settings.json", None
        try:
            handle, scratch = tempfile.mkstemp(dir=home, prefix="settings.", suffix=".partial")
            with os.fdopen(handle, "w", encoding="utf-8") as file:
                file.write(self.model_dump_json(indent=2))
                file.flush()
                os.fsync(handle)
            Path(scratch).replace(path)
        except OSError as error:
            raise StoreError(tr("error.store_failed", path=path, detail=error.strerror or error)) from error
        finally:
            if scratch:
                Path(scratch).unlink(missing_ok=True)
