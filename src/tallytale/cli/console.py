"""Plain output. Text from a model or a file stays text: no control character of its reaches the terminal."""

import io
import locale
import logging
import os
import re
import sys
from typing import Any, TextIO, cast

from tallytale.lang.text import CONTROLS, Lang, inert, parse_lang

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


class _InertErrors:
    """Standard error, with colours left out and every other control character spelled as JSON spells it."""

    def __init__(self, stream: TextIO) -> None:
        self.unguarded = stream

    def write(self, text: str) -> int:
        self.unguarded.write(CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", _COLOURS.sub("", text)))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unguarded, name)


def prepare_streams() -> None:
    """Sets both streams to UTF-8, and makes inert all that reaches standard error: logs, warnings and tracebacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr = cast(TextIO, _InertErrors(sys.stderr))


def styled_errors() -> TextIO:
    """Returns standard error with colours allowed, for a writer that makes its own text inert."""
    return sys.stderr.unguarded if isinstance(sys.stderr, _InertErrors) else sys.stderr


def system_lang() -> Lang:
    names = (os.environ.get(variable) for variable in ("TALLYTALE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    return parse_lang(next(filter(None, names), None) or locale.getlocale()[0] or "") or "en"


def say(text: str = "") -> None:
    print(inert(text), flush=True)


def complain(text: str) -> None:
    print(inert(text), file=sys.stderr, flush=True)


def log_calls() -> None:
    """Logs each model call to standard error.

    Only our own logger is opened up: the services' libraries would log their headers, keys included.
    """
    log = logging.getLogger("tallytale.calls")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.DEBUG)
