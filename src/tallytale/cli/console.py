"""Plain output. Text from a model or a file stays text: no control character of its reaches the terminal."""

import io
import locale
import logging
import os
import re
import sys

from tallytale.lang.text import Lang, parse_lang

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def system_lang() -> Lang:
    names = (os.environ.get(variable) for variable in ("TALLYTALE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    return parse_lang(next(filter(None, names), None) or locale.getlocale()[0] or "") or "en"


def inert(text: str) -> str:
    return _CONTROLS.sub("", text)


def say(text: str = "") -> None:
    print(inert(text), flush=True)


def complain(text: str) -> None:
    print(inert(text), file=sys.stderr, flush=True)


def log_calls() -> None:
    """Only our own logger is opened up: the services' libraries would log their headers, keys included."""
    log = logging.getLogger("tallytale.calls")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.DEBUG)
