"""`tallytale invite`, `backup`, `restore` and `move`."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tallytale.cli import console
from tallytale.cli.parent import require_parent
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.packs.datafiles import file_error
from tallytale.play.runtime import Runtime
from tallytale.play.settings import DATABASE, database_url, default_home
from tallytale.store.copying import copy
from tallytale.store.database import Database

_SQLITE = b"SQLite format 3\0"


def open_database() -> Database:
    return Database(database_url() or default_home() / DATABASE)


def invite(*, admin: bool, quota: int | None, resets: str | None, url: str) -> None:
    with closing(Runtime(default_home(), hosted=True)) as runtime:
        require_parent(runtime)
        console.say(f"{url.rstrip('/')}/#/join/{runtime.accounts.invite(admin=admin, quota=quota, resets=resets)}")


def backup(file: Path) -> None:
    """It gets its name only once it is whole."""
    if file.exists():
        raise file_error(file, tr("file.exists"))
    try:
        with (
            closing(Runtime(default_home(), hosted=True)) as runtime,
            tempfile.TemporaryDirectory(dir=file.parent) as scratch,
        ):
            require_parent(runtime)
            with closing(Database(partial := Path(scratch, DATABASE))) as target:
                counts = copy(runtime.database, target)
            partial.chmod(0o600)
            partial.rename(file)
    except OSError as error:
        raise file_error(file, tr("file.unwritable", detail=error.strerror or error)) from None
    _report(counts, str(file))


def restore(file: Path) -> None:
    """From a copy, since opening an older backup migrates it."""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            with file.open("rb") as opened:
                if opened.read(len(_SQLITE)) != _SQLITE:
                    raise file_error(file, tr("file.not_a_backup"))
            shutil.copyfile(file, spare := Path(scratch, file.name))
        except OSError as error:
            raise file_error(file, tr("file.unreadable", detail=error.strerror or error)) from None
        with closing(Database(spare)) as source, closing(open_database()) as target:
            _report(copy(source, target), target.backend.place)


def move() -> None:
    """The data folder's own database is left as it is."""
    if not (file := default_home() / DATABASE).is_file():
        raise file_error(file, tr("file.no_database"))
    with closing(Runtime(default_home(), hosted=True)) as runtime, closing(Database(file)) as source:
        if not runtime.database.is_shared:
            raise Refused(tr("account.move_needs"))
        counts = copy(source, runtime.database)
        runtime.configure()
        _report(counts, runtime.database.backend.place)


def _report(counts: dict[str, int], place: str) -> None:
    done = tr("account.copied", place=place, **{name: f"{counts[name]:,}" for name in ("saves", "turns", "users")})
    console.say(done.to(console.system_lang()))
