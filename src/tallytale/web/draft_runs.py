"""Runs drafts in the background, each on a thread of its own."""

import logging
from contextlib import suppress
from threading import Event, Thread

from tallytale.core.errors import StoreError, TallytaleError
from tallytale.lang.catalog import tr
from tallytale.models.base import Activity, Stopped
from tallytale.play.authoring.drafting.kept import Kept, KeptDrafts
from tallytale.play.authoring.drafting.kind import Kind
from tallytale.play.authoring.drafting.loop import Drafter
from tallytale.play.runtime import Runtime

_log = logging.getLogger(__name__)
_BEAT_SECONDS = 0.3
_CLOSING_SECONDS = 10


class _Run(Thread):
    """Holds a draft's lease while the loop works, and passes its progress out and a stop in."""

    def __init__(self, runtime: Runtime, kind: Kind, kept: Kept, token: str) -> None:
        super().__init__(daemon=True)
        self.stop = Event()
        self._runtime, self._kind, self._kept, self._token = runtime, kind, kept, token
        self._drafts = KeptDrafts(runtime.database)
        self._progress: Activity | None = None

    def run(self) -> None:
        work = Thread(target=self._work, daemon=True)
        work.start()
        while work.is_alive():
            # A store that is busy for a moment must not end the run.
            with suppress(StoreError):
                if not self._drafts.renew(self._token, self._progress):
                    self.stop.set()
            work.join(_BEAT_SECONDS)
        with suppress(StoreError):
            self._drafts.release(self._token)

    def _work(self) -> None:
        kept = self._kept
        kept.error = None
        try:
            Drafter(self._runtime, self._kind, kept.draft, self._keep, self._report, self.stop).run()
        except Stopped:
            pass
        except TallytaleError as error:
            kept.error = error.text
        except Exception as error:
            _log.exception("A draft failed")
            kept.error = tr("error.bug", detail=type(error).__name__)
        with suppress(StoreError):
            self._keep()

    def _keep(self) -> None:
        self._drafts.update(self._kept)

    def _report(self, progress: Activity) -> None:
        self._progress = progress


class DraftRuns:
    """The runs of this process."""

    def __init__(self) -> None:
        self._runs: set[_Run] = set()

    def start(self, runtime: Runtime, kind: Kind, draft_id: str) -> None:
        """Raises `Conflict` if one of this player's drafts is running."""
        drafts = KeptDrafts(runtime.database)
        token = drafts.claim(draft_id)
        try:
            # Read under the lease, so that it has all that the last run wrote.
            run = _Run(runtime, kind, drafts.get(draft_id), token)
        except TallytaleError:
            drafts.release(token)
            raise
        run.start()
        self._runs.add(run)
        self._runs.difference_update([each for each in list(self._runs) if not each.is_alive()])

    def close(self) -> None:
        """Stops them. Each can be taken up again after a restart."""
        runs = list(self._runs)
        for run in runs:
            run.stop.set()
        for run in runs:
            run.join(_CLOSING_SECONDS)
