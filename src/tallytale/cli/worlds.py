"""`tallytale world`: the tools for authors."""

import json
import re
from collections.abc import Mapping
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import Any

from tallytale.cli import console
from tallytale.content import packing
from tallytale.content.files import Unsound
from tallytale.core.errors import Refused
from tallytale.core.whole_world import every_command
from tallytale.core.world import World
from tallytale.formats.datafiles import file_error
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.authoring import world_check
from tallytale.play.files.setting_files import named_setting, setting_at
from tallytale.play.host.registry import Registry
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime
from tallytale.prompt.reference import manual
from tallytale.yaml_worlds import source
from tallytale.yaml_worlds.spec import Spec

_TEMPLATE = ".template"


def schema() -> str:
    document = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Spec.model_json_schema()}
    return json.dumps(document, ensure_ascii=False, indent=2)


def new(folder: Path, *, python: bool) -> None:
    title = folder.resolve().name
    name = re.sub(r"\W+", "_", title.lower(), flags=re.ASCII if python else 0).strip("_")[:40]
    name = name if name[:1].isalpha() else f"world_{name}".strip("_")
    _require_empty(folder)
    if name in Registry().ids():
        raise Refused(tr("declared.id_taken", name=name, place="Tallytale"))
    templates = Path(str(files("tallytale.cli") / "scaffolds" / ("python" if python else "declared")))
    contents = {} if python else {"world.schema.json": f"{schema()}\n"}
    for path in templates.rglob(f"*{_TEMPLATE}"):
        text = (
            path.read_text(encoding="utf-8")
            .replace("$ID", name)
            .replace("$TITLE", json.dumps(title, ensure_ascii=False))
        )
        contents[path.relative_to(templates).as_posix().removesuffix(_TEMPLATE).replace("ID", name)] = text
    _write(folder, contents)
    _say(tr("declared.made_python" if python else "declared.made", folder=folder, name=name))


def copy_out(folder: Path, source: str) -> None:
    """Writes the files of the setting that `WORLD` or `WORLD:SETTING` names."""
    _require_empty(folder)
    world_id, _, name = source.partition(":")
    with closing(Runtime(default_home(), ticking=False)) as runtime:
        library = runtime.settings_for(world_id)
        named = named_setting(library, name)
        setting = library.get(named) if isinstance(named, str) else named
    _write(folder, {f"{file}.yaml": text for file, text in setting.texts.items()})
    _say(tr("setting.copied_out", name=setting.header.title, folder=folder))


def _require_empty(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise file_error(folder, tr("file.exists"))


def _write(folder: Path, contents: Mapping[str, str]) -> None:
    try:
        for relative, text in contents.items():
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            (folder / relative).write_text(text, encoding="utf-8")
    except OSError as error:
        raise file_error(folder, tr("file.unwritable", detail=error.strerror or error)) from None


def _findings(worlds: Registry, name: str, moves: int) -> world_check.Findings:
    try:
        found = None if name in worlds.ids() else setting_at(worlds, Path(name))
    except Unsound as error:
        return world_check.Findings([problem for _, problem in error.problems])
    if found:
        return world_check.check_setting(*found, packing.folder_of(Path(name)), moves)
    return world_check.check(*_named(worlds, name), moves)


def check(name: str, moves: int) -> int:
    with closing(Registry(folder=default_home() / "worlds")) as worlds:
        findings = _findings(worlds, name, moves)
    for line in findings.mistakes:
        _say(line)
    for line in findings.remarks:
        _say(tr("declared.remark", remark=line))
    if findings.settings:
        _say(tr("setting.checked", names=Text.join(findings.settings)))
    counts = {"scenarios": findings.scenarios, "moves": f"{findings.moves:,}", "mistakes": len(findings.mistakes)}
    _say(tr("declared.checked", **counts, endings=Text.join(sorted(findings.endings)) if findings.endings else "—"))
    return 1 if findings.mistakes else 0


def reference(name: str) -> None:
    with closing(Registry(folder=default_home() / "worlds")) as worlds:
        console.say(manual(every_command(_named(worlds, name)[0])))


def _named(worlds: Registry, name: str) -> tuple[World[Any], Path | None]:
    """Returns the world that a folder, a main file or an id names, and its folder if it has one."""
    folder = Path(name).parent if Path(name).is_file() else Path(name)
    if source.is_world(folder) or (folder.is_dir() and name not in worlds.ids()):
        world = worlds.compile(source.in_folder(folder))
        if world.id in worlds.ids() and not worlds.folder_of(world.id):
            raise Refused(tr("declared.id_taken", name=world.id, place="Tallytale"))
        return world, folder
    return worlds.get(name), worlds.folder_of(name) or (folder if folder.is_dir() else None)


def _say(text: Text) -> None:
    console.say(text.to(console.system_lang()))
