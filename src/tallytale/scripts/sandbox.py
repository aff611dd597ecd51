"""Keeps the worker within its time and memory, and starts another when one has been ended."""

import json
import subprocess
import sys
import time
import weakref
from collections.abc import Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Literal

import psutil

from tallytale.core.errors import Refused
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.scripts import worker

_SECONDS, _SECONDS_TO_START, _GLANCE = 2, 30, 0.02


class Fault(Refused):
    """What is wrong with an expression or template, and on which of its own lines."""

    def __init__(self, text: Text, line: int | None = None) -> None:
        super().__init__(text)
        self.line = line or 1


class _Worker:
    def __init__(self) -> None:
        # -P: the current folder may be the stranger's, and must not be searched for modules.
        command, pipe = [sys.executable, "-P", "-m", worker.__name__], subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self._lines = SimpleQueue[bytes]()
        Thread(target=_listen, args=(self._process.stdout, self._lines), daemon=True).start()
        self.close = weakref.finalize(self, _end, self._process)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def send(self, request: Json) -> None:
        assert self._process.stdin is not None
        with suppress(OSError):
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()

    def receive(self, seconds: float) -> Json:
        """The worker's answer, or None if it died or was ended. Windows and macOS do not enforce its memory limit."""
        deadline, line = time.monotonic() + seconds, None
        with suppress(psutil.Error):
            while line is None and time.monotonic() < deadline:
                try:
                    line = self._lines.get(timeout=_GLANCE)
                except Empty:
                    family = [me := psutil.Process(self._process.pid), *me.children()]
                    line = b"" if sum(each.memory_info().rss for each in family) > worker.MOST_BYTES else None
        if line and line.endswith(b"\n"):
            return json.loads(line)
        self.close()
        return None


def _listen(output: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with output:
        for line in output:
            lines.put(line)
    lines.put(b"")


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    with suppress(OSError):
        assert process.stdin is not None
        process.stdin.close()


class Sandbox:
    def __init__(self) -> None:
        self._lock = Lock()
        self._worker: _Worker | None = None

    def run(self, kind: Literal["value", "text", "names"], source: str, data: Mapping[str, Json]) -> Json:
        """An expression's value, a template's text, or the names that a template uses. Raises `Fault`."""
        with self._lock:
            if self._worker is None or not self._worker.is_alive:
                self._worker = _Worker()
                if self._worker.receive(_SECONDS_TO_START) is None:
                    raise Fault(tr("declared.no_worker"))
            self._worker.send([kind, source, data])
            answer = self._worker.receive(_SECONDS)
        if answer is None:
            raise Fault(tr("declared.runaway"))
        if "error" in answer:
            runaway = "fuel" in answer["error"].lower() or answer["error"] == "MemoryError"
            problem = tr("declared.runaway") if runaway else tr("declared.failed", detail=answer["error"])
            if answer["error"].endswith("is undefined"):
                problem = Text.join((problem, tr("declared.may_be_missing")), " ")
            raise Fault(problem, answer.get("line"))
        return answer["value"]

    def close(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.close()
