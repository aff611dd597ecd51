"""From a choice to a model. Nothing slow is imported until a call is made."""

import importlib.util
from pathlib import Path
from threading import Event, Lock

from tallytale.core.errors import ModelError
from tallytale.core.request import Message, Request
from tallytale.lang.catalog import tr
from tallytale.models.base import Model, ModelSource, NoModel, Report, Words
from tallytale.models.choice import LOCAL, ModelChoice

_LOCAL_EXTRA = ("xllamacpp", "huggingface_hub", "gguf", "safetensors", "ml_dtypes", "filelock")


def can_run_locally() -> bool:
    return all(importlib.util.find_spec(module) for module in _LOCAL_EXTRA)


class Connection:
    """The source of the chosen model, or of none. `folder` holds downloaded models."""

    def __init__(self, choice: ModelChoice | None, folder: Path) -> None:
        self.choice = choice
        self._folder = folder
        self._source: ModelSource | None = None
        self._lock = Lock()

    def open(self, role: str, report: Report, stop: Event) -> Model:
        with self._lock:
            source = self._source = self._source or self._connect()
        return source.open(role, report, stop)

    def close(self) -> None:
        if self._source is not None:
            self._source.close()

    def _connect(self) -> ModelSource:
        if self.choice is None:
            raise NoModel
        choice = self.choice.completed()
        if choice.provider != LOCAL:
            from tallytale.models.hosted import HostedModel

            return HostedModel(choice)
        if not can_run_locally():
            raise ModelError(tr("error.no_local_extra"))
        from tallytale.models.local.embedded import EmbeddedModel

        return EmbeddedModel(choice, self._folder)


def try_out(source: ModelSource, report: Report, stop: Event) -> str:
    """Make one small real call, and give what the model said."""
    messages = (Message("system", tr("prompt.default_system").en), Message("user", tr("prompt.test").en))
    pieces = source.open("narrator", report, stop).stream(Request("narrator", messages, max_output=24), stop)
    return "".join(piece.text for piece in pieces if isinstance(piece, Words)).strip()
