"""`tallytale export` and `tallytale import`."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from tallytale.cli import console
from tallytale.core.errors import NotFound, Refused, TallytaleError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play import transfer
from tallytale.play.datafiles import file_error, read_bytes
from tallytale.play.runtime import Runtime
from tallytale.play.settings import default_home


def export(name: str, file: Path, *, scenario: bool) -> None:
    with closing(Runtime(default_home())) as runtime:
        found = [save.id for save in runtime.shelf.listings() if name in (save.id, save.name)]
        if not found:
            raise NotFound(tr("error.no_such_save"))
        if len(found) > 1:
            raise Refused(tr("terminal.two_saves", name=name, ids=Text.join(found)))
        data = (transfer.export_scenario if scenario else transfer.export_save)(runtime.session(found[0]))
    try:
        with file.open("xb") as out:
            out.write(data)
    except FileExistsError:
        raise file_error(file, tr("file.exists")) from None
    except OSError as error:
        raise file_error(file, tr("file.unwritable", detail=error.strerror or error)) from None


def import_all(files: Iterable[Path]) -> None:
    with closing(Runtime(default_home())) as runtime:
        for file in files:
            data = read_bytes(file)
            try:
                save = runtime.shelf.tree(transfer.import_save(runtime, data)).save()
            except TallytaleError as error:
                raise file_error(file, error.text) from None
            console.say(tr("terminal.imported", name=save.name, id=save.id).to(console.system_lang()))
