"""A notification on the desktop, since a child in a full-screen game is not looking at our page."""

import shutil
import subprocess
import sys
from contextlib import suppress
from threading import Thread

from tallytale.worlds.quiz.games.processes import start_apart

_WINDOWS = (
    "Add-Type -A System.Windows.Forms; $n = New-Object Windows.Forms.NotifyIcon; $n.Visible = $true;"
    "$n.Icon = [Drawing.SystemIcons]::Warning; $n.ShowBalloonTip(8000, 'Tallytale', $env:NOTICE, 'Warning');"
    "Start-Sleep 8; $n.Dispose()"
)
_MAC = ("on run argv", 'display notification (item 1 of argv) with title "Tallytale" sound name "Glass"', "end run")


def notify(text: str) -> None:
    """Show a desktop notification, where the system has a way to."""
    command = {
        "win32": ["powershell", "-NoProfile", "-Command", _WINDOWS],
        "darwin": ["osascript", *(part for line in _MAC for part in ("-e", line)), text],
    }.get(sys.platform, ["notify-send", "--urgency=critical", "Tallytale", text])
    if shutil.which(command[0]):
        with suppress(OSError, subprocess.SubprocessError):
            Thread(target=start_apart(command, {"NOTICE": text}).wait, daemon=True).start()
