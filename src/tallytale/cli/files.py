"""`tallytale export`, `import` and `inspect`."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tallytale.cli import console
from tallytale.cli.parent import require_parent
from tallytale.content import packing
from tallytale.core.errors import NotFound, Refused, TallytaleError
from tallytale.core.values import Json
from tallytale.formats.datafiles import file_error, opened, read_upload, whole_file
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.files.export import exported
from tallytale.play.files.importing import (
    Imported,
    ImportOptions,
    add_setting,
    describe_setting,
    import_file,
    import_lore,
    inspect_file,
)
from tallytale.play.files.setting_files import setting_at
from tallytale.play.host.registry import Registry
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime, title_of
from tallytale.play.saves.session import Session

_KINDS = {".md": "markdown", ".epub": "epub", ".png": "png", ".charx": "charx"}


def export(name: str, file: Path, kind: str) -> None:
    if file.suffix.lower() == ".jsonl":
        raise file_error(file, tr("file.no_jsonl"))
    with closing(Runtime(default_home())) as runtime:
        require_parent(runtime)
        kind = _KINDS.get(file.suffix.lower(), kind) if kind in ("save", "json") else kind
        parts = exported(_named(runtime, name), kind)
        try:
            if file.exists():
                raise file_error(file, tr("file.exists"))
            with whole_file(file) as out:
                out.writelines(parts)
        except OSError as error:
            raise file_error(file, tr("file.unwritable", detail=error.strerror or error)) from None


def import_all(files: Iterable[Path], into: str | None, choices: ImportOptions) -> bool:
    """Imports the files, and returns whether all of them went in.

    One that fails does not stop the rest. Chats come last, so that they find their cards.
    """
    lang, failed = console.system_lang(), False
    with closing(Runtime(default_home())) as runtime:
        require_parent(runtime)
        target = _named(runtime, into) if into else None
        for file in sorted(files, key=lambda each: each.suffix.lower() == ".jsonl"):
            try:
                for line in _import(runtime, file, target, choices):
                    console.say(line.to(lang))
            except TallytaleError as error:
                console.complain(error.text.to(lang))
                failed = True
    return not failed


def _import(runtime: Runtime, file: Path, target: Session | None, choices: ImportOptions) -> list[Text]:
    with _about(file):
        if not target and packing.folder_of(file) and (found := setting_at(runtime.worlds, file)):
            return _lines(add_setting(runtime, *found, console.system_lang()))
        if file.is_dir():
            return [tr("took.world", name=title_of(runtime.worlds.link(file)))]
    if target:
        upload = read_upload(file, choices.encoding)
        with _about(file):
            done = import_lore(target, upload)
        return [tr("terminal.lore_added", name=done.name, id=done.id), *report(done)]
    with opened(file) as given, _about(file):
        return _lines(import_file(runtime, given, file.name, console.system_lang(), choices))


def _lines(done: Imported) -> list[Text]:
    if done.setting:
        return [tr("setting.imported", name=done.name, id=done.setting.id), *report(done)]
    return [tr("terminal.imported", name=done.name, id=done.id), *report(done)]


@contextmanager
def _about(file: Path) -> Iterator[None]:
    """Adds the file's name to any `TallytaleError` raised in the block."""
    try:
        yield
    except TallytaleError as error:
        raise file_error(file, error.text) from None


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


def _facts(file: Path, encoding: str) -> dict[str, Json]:
    with closing(Registry()) as worlds:
        with _about(file):
            if packing.folder_of(file) and (found := setting_at(worlds, file)):
                return describe_setting(*found, console.system_lang())
        with opened(file) as given, _about(file):
            return inspect_file(worlds, given, file.name, console.system_lang(), encoding)


def inspect(file: Path, encoding: str, *, as_json: bool) -> None:
    facts = _facts(file, encoding)
    if as_json:
        console.say(json.dumps(facts, ensure_ascii=False))
        return
    for name, value in facts.items():
        if isinstance(value, dict):
            console.say(f"{name}: " + ", ".join(f"{key} {each}" for key, each in value.items()))
            continue
        console.say(f"{name}: {len(value) if isinstance(value, list) else value}")
        for row in value if isinstance(value, list) else ():
            console.say("  " + "  ".join(map(str, row.values() if isinstance(row, dict) else [row])))
