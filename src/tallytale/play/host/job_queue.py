"""Background work for servers that share PostgreSQL, on Procrastinate's queue. Any of them may take a save's job."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from threading import Event, Thread

import procrastinate
import sqlalchemy as sa
from procrastinate.exceptions import AlreadyEnqueued
from procrastinate.jobs import Status

from tallytale.core.errors import TallytaleError
from tallytale.lang.text import Text
from tallytale.play.host.jobs import Job, Jobs
from tallytale.store.database import Database
from tallytale.store.postgres import Postgres
from tallytale.store.tree import Tree
from tallytale.store.vault import ENGINE, StoredVault

_log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5.0
_MISSED_BEATS = 4
_AT_ONCE = 8
_WAITING = sa.text("SELECT count(*) FROM procrastinate_jobs WHERE lock = :save AND status IN ('todo', 'doing')")


class QueuedJobs(Jobs):
    """Background jobs on a queue that several servers share.

    A job cannot be sent to another process, so `job_for` makes it again there, from an owner and a save.
    """

    def __init__(self, database: Database, job_for: Callable[[str, str], Job]) -> None:
        super().__init__()
        assert isinstance(database.backend, Postgres)
        self._database, self._job_for, self._stop = database, job_for, Event()
        options = {name: value for name, value in database.backend.options.items() if name != "context"}
        self._app = procrastinate.App(connector=procrastinate.PsycopgConnector(kwargs=options, min_size=1, max_size=3))
        self._task = self._app.task(name="summarize")(self._run)
        with database.writing("migration") as connection:
            if not sa.inspect(connection).has_table("procrastinate_jobs"):
                connection.exec_driver_sql(self._app.schema_manager.get_schema().replace("%", "%%"))
        # psycopg cannot use the loop that is Windows' default.
        self._loop, self._open = asyncio.SelectorEventLoop(), asyncio.Event()
        self._serving = self._loop.create_task(self._serve())
        self._thread = Thread(target=self._loop.run_until_complete, args=(asyncio.wait([self._serving]),), daemon=True)
        self._thread.start()

    def start(self, tree: Tree, job: Job) -> None:
        """Queues a save's job. If the database is away it is dropped, and the next turn's finds the same work."""
        if not self._stop.is_set():
            asyncio.run_coroutine_threadsafe(self._defer(tree.database.owner, tree.id), self._loop)

    def status(self, tree: Tree) -> tuple[bool, Text | None]:
        with self._database.reading() as connection:
            working = bool(connection.scalar(_WAITING, {"save": tree.id}))
        error = StoredVault(tree.database, ENGINE).get(f"job {tree.id}")
        return working, Text(**error) if error else None

    def close(self) -> None:
        self._stop.set()
        self._loop.call_soon_threadsafe(self._serving.cancel)
        self._thread.join(5)

    async def _defer(self, owner: str, save: str) -> None:
        await self._open.wait()
        with suppress(AlreadyEnqueued):
            await self._task.configure(lock=save, queueing_lock=save).defer_async(owner=owner, save=save)

    def _run(self, owner: str, save: str) -> None:
        vault, error = StoredVault(self._database.of(owner), ENGINE), None
        try:
            self._job_for(owner, save)(self._stop)
        except TallytaleError as failure:
            error = asdict(failure.text)
        if error != vault.get(f"job {save}"):
            vault.put(f"job {save}", error)

    async def _serve(self) -> None:
        while True:
            try:
                async with self._app.open_async(), asyncio.TaskGroup() as tasks:
                    self._open.set()
                    rescuing = tasks.create_task(self._rescue())
                    await self._app.run_worker_async(
                        concurrency=_AT_ONCE,
                        delete_jobs="always",
                        install_signal_handlers=False,
                        update_heartbeat_interval=HEARTBEAT_SECONDS,
                        shutdown_graceful_timeout=2,
                    )
                    rescuing.cancel()
            except Exception as error:
                _log.warning("The job queue cannot be reached: %s", type(error).__name__)
            self._open.clear()
            await asyncio.sleep(1)

    async def _rescue(self) -> None:
        """Keeps queueing dead workers' jobs again, which would hold their saves' locks for ever.

        Jobs are safe to run twice.
        """
        manager = self._app.job_manager
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            for job in await manager.get_stalled_jobs(seconds_since_heartbeat=_MISSED_BEATS * HEARTBEAT_SECONDS):
                await self._defer(str(job.task_kwargs["owner"]), str(job.task_kwargs["save"]))
                with suppress(procrastinate.exceptions.ConnectorException):  # another worker has just done it
                    await manager.finish_job(job, Status.FAILED, delete_job=True)
