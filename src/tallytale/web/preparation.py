"""Downloads and starts a local model in the background, and chooses it once it runs."""

import logging
from threading import Event, Lock, Thread
from typing import Literal

from tallytale.core.errors import Conflict, TallytaleError
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import Activity, Stopped
from tallytale.models.choice import ModelChoice
from tallytale.models.presets import LocalPreset, presets
from tallytale.play.runtime import Runtime

_log = logging.getLogger(__name__)


class Job(Record):
    """The progress of getting a local model ready.

    `fallback` is the model to offer because the recommended one failed.
    """

    state: Literal["idle", "working", "failed", "ready"] = "idle"
    name: str = ""
    progress: Activity | None = None
    error: Text | None = None
    fallback: LocalPreset | None = None


class Preparation:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._lock = Lock()
        self._stop = Event()
        self.job = Job()

    def start(self, role: str, choice: ModelChoice) -> None:
        with self._lock:
            if self.job.state == "working":
                raise Conflict(tr("error.busy_preparing"))
            self.job, self._stop = Job(state="working", name=choice.name), Event()
        Thread(target=self._run, args=(role, choice, self._stop), daemon=True).start()

    def cancel(self) -> None:
        """Stops preparing the model. What has been downloaded stays, and the next try goes on from there."""
        self._stop.set()

    def _run(self, role: str, choice: ModelChoice, stop: Event) -> None:
        runtime = self._runtime
        try:
            runtime.connections.source(choice).open(
                role, lambda progress: setattr(self.job, "progress", progress), stop
            )
            if stop.is_set():
                raise Stopped
            runtime.choose_model(role, choice)
            self.job = Job(state="ready", name=choice.name)
        except Exception as error:
            runtime.connections.choose(runtime.connections.choices)
            self.job = Job() if isinstance(error, Stopped) else _failed(choice, error)


def _failed(choice: ModelChoice, error: Exception) -> Job:
    if not isinstance(error, TallytaleError):
        _log.error("A model could not be prepared", exc_info=error)
        error = TallytaleError(tr("error.bug", detail=type(error).__name__))
    recommended, fallback = presets().local
    return Job(
        state="failed",
        name=choice.name,
        error=error.text,
        fallback=fallback if choice.name == recommended.name else None,
    )
