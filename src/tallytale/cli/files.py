"""`tallytale export`, `import` and `inspect`."""

import json
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from tallytale.cli import console
from tallytale.cli.parent import require_parent
from tallytale.core.errors import NotFound, Refused, TallytaleError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.packs.datafiles import file_error, read_upload
from tallytale.play import transfer
from tallytale.play.importing import Imported, import_file, import_lore, inspect_file
from tallytale.play.registry import Registry
from tallytale.play.runtime import Runtime, title_of
from tallytale.play.session import Session
from tallytale.play.settings import default_home

_KINDS = {".md": "markdown", ".epub": "epub", ".png": "png", ".charx": "charx"}


def export(name: str, file: Path, kind: str) -> None:
    if file.suffix.lower() == ".jsonl":
        raise file_error(file, tr("file.no_jsonl"))
    with closing(Runtime(default_home())) as runtime:
        require_parent(runtime)
        kind = _KINDS.get(file.suffix.lower(), kind) if kind in ("save", "json") else kind
        data = transfer.EXPORTS[kind](_named(runtime, name))
    try:
        with file.open("xb") as out:
            out.write(data)
    except FileExistsError:
        raise file_error(file, tr("file.exists")) from None
    except OSError as error:
        raise file_error(file, tr("file.unwritable", detail=error.strerror or error)) from None


def import_all(files: Iterable[Path], encoding: str, into: str | None, you: str) -> bool:
    """Whether all went in. One that fails does not stop the rest. Chats come last, so that they find their cards."""
    lang, failed = console.system_lang(), False
    with closing(Runtime(default_home())) as runtime:
        require_parent(runtime)
        target = _named(runtime, into) if into else None
        for file in sorted(files, key=lambda each: each.suffix.lower() == ".jsonl"):
            try:
                for line in _import(runtime, file, encoding, target, you):
                    console.say(line.to(lang))
            except TallytaleError as error:
                console.complain(error.text.to(lang))
                failed = True
    return not failed


def _import(runtime: Runtime, file: Path, encoding: str, target: Session | None, you: str) -> list[Text]:
    upload = None if file.is_dir() else read_upload(file, encoding)
    try:
        if upload is None:
            return [tr("took.world", name=title_of(runtime.worlds.link(file)))]
        done = import_lore(target, upload) if target else import_file(runtime, upload, console.system_lang(), you)
    except TallytaleError as error:
        raise file_error(file, error.text) from None
    return [tr("terminal.lore_added" if target else "terminal.imported", name=done.name, id=done.id), *report(done)]


def report(done: Imported) -> list[Text]:
    left = [tr("terminal.left_out"), *(Text.join(("  -", line), " ") for line in done.ignored)] if done.ignored else []
    return [*(Text.join(("  +", line), " ") for line in done.converted), *left]


def _named(runtime: Runtime, name: str) -> Session:
    found = [save.id for save in runtime.shelf.listings() if name in (save.id, save.name)]
    if not found:
        raise NotFound(tr("error.no_such_save"))
    if len(found) > 1:
        raise Refused(tr("terminal.two_saves", name=name, ids=Text.join(found)))
    return runtime.session(found[0])


def inspect(file: Path, encoding: str, *, as_json: bool) -> None:
    upload = read_upload(file, encoding)
    try:
        with closing(Registry()) as worlds:
            facts = inspect_file(worlds, upload, console.system_lang())
    except TallytaleError as error:
        raise file_error(file, error.text) from None
    if as_json:
        console.say(json.dumps(facts, ensure_ascii=False))
        return
    for name, value in facts.items():
        console.say(f"{name}: {len(value) if isinstance(value, list) else value}")
        for row in value if isinstance(value, list) else ():
            console.say("  " + "  ".join(map(str, row.values() if isinstance(row, dict) else [row])))
