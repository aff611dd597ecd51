"""The parent's password in the terminal."""

import getpass
import sys
from contextlib import closing

from tallytale.cli import console
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime


def ask(key: str) -> str:
    return getpass.getpass(tr(key).to(console.system_lang())) if sys.stdin.isatty() else sys.stdin.readline()


def reset(user: str | None) -> None:
    with closing(Runtime(default_home(), hosted=user is not None)) as runtime:
        choose_password(runtime if user is None else runtime.of(runtime.accounts.id_of(user)))


def choose_password(runtime: Runtime) -> None:
    password, guardian = ask("terminal.new_password"), runtime.guardian()
    if sys.stdin.isatty() and ask("terminal.password_again") != password:
        raise Refused(tr("terminal.passwords_differ"))
    guardian.set_password(password, "reset" if guardian.has_password else "set")
    guardian.sign_out()
    console.say(tr("terminal.password_set").to(console.system_lang()))


def require_parent(runtime: Runtime) -> None:
    """Asks for the parent's password if the child lock is on. Raises `Refused`."""
    if runtime.guardian().child_lock:
        if not sys.stdin.isatty():
            raise Refused(tr("error.locked"))
        password = ask("terminal.password")
        runtime.guardian().sign_in(password)
        runtime.guardian().sign_out()
