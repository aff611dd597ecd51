"""`tallytale export`, `import` and `inspect`."""

import json
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from tallytale.cli import console
from tallytale.cli.parent import require_parent
from tallytale.core.errors import NotFound, Refused, TallytaleError
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play import transfer
from tallytale.play.datafiles import file_error, read_bytes
from tallytale.play.importing import import_file, inspect_file
from tallytale.play.registry import Registry
from tallytale.play.runtime import Runtime
from tallytale.play.settings import default_home

_KINDS = {".md": "markdown", ".epub": "epub"}


def export(name: str, file: Path, *, scenario: bool) -> None:
    with closing(Runtime(default_home())) as runtime:
        require_parent(runtime)
        found = [save.id for save in runtime.shelf.listings() if name in (save.id, save.name)]
        if not found:
            raise NotFound(tr("error.no_such_save"))
        if len(found) > 1:
            raise Refused(tr("terminal.two_saves", name=name, ids=Text.join(found)))
        data = transfer.EXPORTS["scenario" if scenario else _KINDS.get(file.suffix.lower(), "save")](
            runtime.session(found[0])
        )
    try:
        with file.open("xb") as out:
            out.write(data)
    except FileExistsError:
        raise file_error(file, tr("file.exists")) from None
    except OSError as error:
        raise file_error(file, tr("file.unwritable", detail=error.strerror or error)) from None


def import_all(files: Iterable[Path], encoding: str) -> None:
    with closing(Runtime(default_home())) as runtime:
        require_parent(runtime)
        for file in files:
            upload = Upload(file.name, read_bytes(file), encoding)
            try:
                save = runtime.shelf.tree(import_file(runtime, upload, console.system_lang())).save()
            except TallytaleError as error:
                raise file_error(file, error.text) from None
            console.say(tr("terminal.imported", name=save.name, id=save.id).to(console.system_lang()))


def inspect(file: Path, encoding: str, *, as_json: bool) -> None:
    upload = Upload(file.name, read_bytes(file), encoding)
    try:
        facts = inspect_file(Registry(), upload)
    except TallytaleError as error:
        raise file_error(file, error.text) from None
    if as_json:
        console.say(json.dumps(facts, ensure_ascii=False))
        return
    for name, value in facts.items():
        console.say(f"{name}: {len(value) if isinstance(value, list) else value}")
        for row in value if isinstance(value, list) else ():
            console.say("  " + "  ".join(map(str, row.values() if isinstance(row, dict) else [row])))
