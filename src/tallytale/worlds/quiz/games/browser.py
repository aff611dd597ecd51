"""A game with an address: a Chrome window with a profile of its own."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

_NOT_A_PAGE = (" --extension-process ", " --top-chrome-webui ")


def profile(home: str, game_id: str) -> str:
    return f"--user-data-dir={Path(home).resolve() / 'browsers' / game_id}"


def arguments(home: str, game_id: str, url: str) -> list[str]:
    return [
        profile(home, game_id),
        "--no-first-run",
        "--no-default-browser-check",
        # A spare renderer outlives the last window, and would pass for a page.
        "--disable-features=SpareRendererForSitePerProcess",
        f"--app={url}",
    ]


def has_profile(process: psutil.Process, home: str, game_id: str) -> bool:
    return f" {profile(home, game_id)} " in _line(process)


def shows_a_page(family: Sequence[psutil.Process]) -> bool | None:
    """Whether a Chrome has a page open, since on macOS it outlives its last window. None for any other browser."""
    lines = [line for line in map(_line, family) if " --type=" in line]
    if not lines:
        return None
    return any(" --type=renderer " in line and not any(flag in line for flag in _NOT_A_PAGE) for line in lines)


def _line(process: psutil.Process) -> str:
    """The arguments as one line, which is how Chromium rewrites them."""
    with suppress(psutil.Error):
        return f" {' '.join(process.cmdline())} "
    return ""
