"""`tallytale invite`, `backup`, `restore` and `move`."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tallytale.cli import console
from tallytale.cli.parent import require_parent
from tallytale.core.errors import Refused
from tallytale.formats.datafiles import file_error, opened
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.files import backups
from tallytale.play.host.settings import DATABASE, database_url, default_home
from tallytale.play.runtime import Runtime
from tallytale.store.copying import move as move_store
from tallytale.store.database import FIRST_OWNER, Database

_SQLITE = b"SQLite format 3\0"
_USUAL_URL = "http://127.0.0.1:8765"


def invite(*, admin: bool, owner: bool, quota: int | None, space: int | None, resets: str | None, url: str) -> None:
    with closing(Runtime(default_home(), hosted=True)) as runtime:
        require_parent(runtime)
        accounts = runtime.accounts
        if resets is not None:
            code = accounts.invitations.for_reset(accounts.id_of(resets))
        elif not owner:
            code = accounts.invitations.for_member(admin=admin, quota=quota, space=space)
        elif known := accounts.get(FIRST_OWNER):
            raise Refused(tr("account.has_owner", name=known.name))
        else:
            code = accounts.invitations.for_owner()
        console.say(accounts.invitations.link(code, url.rstrip("/")) or f"{_USUAL_URL}/#/join/{code}")


def backup(file: Path) -> None:
    """Writes a backup of the store. The file gets its name only once it is whole."""
    if file.exists():
        raise file_error(file, tr("file.exists"))
    if not database_url():
        _own_database()
    try:
        with (
            closing(Runtime(default_home(), hosted=True)) as runtime,
            tempfile.TemporaryDirectory(dir=file.parent) as scratch,
        ):
            require_parent(runtime)
            counts = backups.back_up(runtime.database, runtime.worlds, partial := Path(scratch, DATABASE))
            partial.rename(file)
            _report(counts, str(file), runtime)
    except OSError as error:
        raise file_error(file, tr("file.unwritable", detail=error.strerror or error)) from None


def restore(file: Path) -> None:
    """Fills an empty store from a backup. It reads a copy of the file, since opening an older backup migrates it."""
    with tempfile.TemporaryDirectory() as scratch:
        with opened(file) as given:
            if given.read(len(_SQLITE)) != _SQLITE:
                raise file_error(file, tr("file.not_a_backup"))
            shutil.copyfile(file, spare := Path(scratch, file.name))
        with closing(Database(spare)) as source, closing(Runtime(default_home(), hosted=True)) as runtime:
            counts = backups.restore(source, runtime.database, runtime.worlds)
            _report(counts, runtime.database.backend.place, runtime)


def move() -> None:
    file = _own_database()
    if not database_url():
        raise Refused(tr("account.move_needs"))
    with closing(Runtime(default_home(), hosted=True)) as runtime:
        if not runtime.database.is_shared:
            raise Refused(tr("account.move_needs"))
        if Path(f"{file}.moved").exists():
            raise Refused(tr("account.moved_already"))
        with closing(Database(file)) as source:
            counts = move_store(source, runtime.database)
        runtime.configure()
        console.say(_copied(counts, runtime.database.backend.place).to(console.system_lang()))


def _own_database() -> Path:
    if not (file := default_home() / DATABASE).is_file():
        raise file_error(file, tr("file.no_database"))
    return file


def _copied(counts: dict[str, int], place: str) -> Text:
    return tr("account.copied", place=place, **{name: f"{counts[name]:,}" for name in ("saves", "turns", "users")})


def _report(counts: dict[str, int], place: str, runtime: Runtime) -> None:
    """Prints what was copied, and raises `Refused` if a save's world is missing. The copy is kept even then."""
    said = (_copied(counts, place), tr("account.copied_worlds", count=counts["worlds"]))
    console.say(Text.join(said, Text(" ", "")).to(console.system_lang()))
    if missing := backups.missing_worlds(runtime.database, runtime.worlds):
        raise Refused(tr("account.worlds_missing", names=Text.join(missing), folder=runtime.home))
