"""Real time: a clock that cannot be set, and the ticks of worlds that count it."""

import ctypes
import logging
import sys
import time
from collections.abc import Callable
from threading import Event, Thread

_log = logging.getLogger(__name__)
TICK_SECONDS = 2.0


def steady() -> float:
    """The seconds that this computer has been awake since it started. Every process reads the same."""
    if sys.platform == "win32":
        # There, `time.monotonic` goes on through sleep.
        ticks = ctypes.c_ulonglong()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 1e7
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_UPTIME_RAW)
    return time.monotonic()


class Ticker:
    """Calls `tick` until it is closed, whatever goes wrong in it."""

    def __init__(self, tick: Callable[[], None]) -> None:
        self._tick, self._closed = tick, Event()
        self._thread = Thread(target=self._run, name="tallytale-ticks", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join(10)

    def _run(self) -> None:
        last = ""
        while not self._closed.wait(TICK_SECONDS):
            try:
                self._tick()
            except Exception as error:
                if repr(error) != last:
                    _log.exception("A tick failed")
                last = repr(error)
