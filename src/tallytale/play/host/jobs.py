"""Background work. It never holds a turn up, and what is left undone is found again after the next one."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Lock, Thread

from tallytale.core.errors import TallytaleError
from tallytale.lang.text import Text
from tallytale.store.tree import Tree

_log = logging.getLogger(__name__)

Job = Callable[[Event], None]


@dataclass
class _Worker:
    next: Job | None
    stop: Event = field(default_factory=Event)
    done: Event = field(default_factory=Event)


class Jobs:
    """Background jobs in this process, at most one running for each save.

    A newer one takes the place of one that is still waiting.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._workers: dict[str, _Worker] = {}
        self._errors: dict[str, Text] = {}

    def start(self, tree: Tree, job: Job) -> None:
        save_id = tree.id
        with self._lock:
            if save_id in self._workers:
                self._workers[save_id].next = job
                return
            worker = self._workers[save_id] = _Worker(job)
        Thread(target=self._work, args=(save_id, worker), daemon=True).start()

    def status(self, tree: Tree) -> tuple[bool, Text | None]:
        """Whether a job is waiting or running, and why the last one failed."""
        return tree.id in self._workers, self._errors.get(tree.id)

    def interrupt(self) -> None:
        with self._lock:
            for worker in self._workers.values():
                worker.next = None
                worker.stop.set()

    def wait(self, seconds: float | None = None) -> None:
        for worker in list(self._workers.values()):
            worker.done.wait(seconds)

    def close(self) -> None:
        self.interrupt()
        self.wait(2)

    def _work(self, save_id: str, worker: _Worker) -> None:
        while True:
            with self._lock:
                job, worker.next, worker.stop = worker.next, None, Event()
                if job is None:
                    del self._workers[save_id]
                    worker.done.set()
                    return
            self._errors.pop(save_id, None)
            try:
                job(worker.stop)
            except TallytaleError as error:
                self._errors[save_id] = error.text
            except Exception:
                _log.exception("A background job failed")
