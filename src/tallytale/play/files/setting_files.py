"""Settings that come from files: their world, and a game that begins on one."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from tallytale.content import packing
from tallytale.content.files import Setting, read_setting, world_named
from tallytale.content.loading import is_stored
from tallytale.core.errors import NotFound, Refused, TallytaleError
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_text
from tallytale.lang.text import Text, clip
from tallytale.play.host.registry import Registry
from tallytale.play.host.setting_library import SettingLibrary
from tallytale.play.runtime import Runtime
from tallytale.play.saves.session import Session
from tallytale.store.erasing import release_file
from tallytale.yaml_worlds.source import is_world


def with_its_world(worlds: Registry, texts: Mapping[str, str]) -> tuple[World[Any], Setting]:
    """The world that a setting's files name, and the setting. Raises `Refused`."""
    world = worlds.get(world_named(texts, [each.id for each in worlds.all([]) if each.settings]))
    return world, read_setting(world, texts)


def setting_at(worlds: Registry, path: Path) -> tuple[World[Any], Setting] | None:
    """As `with_its_world` for a folder or a zip, or None if that holds no setting."""
    found = None if is_world(path) else packing.at_path(path)
    return with_its_world(worlds, found.texts) if found else None


def named_setting(library: SettingLibrary, given: Any) -> Setting | str:
    """What an author or a program means by a setting: one that is read from files, or else an id.

    They may give an id, a title, the path of a folder or a zip, or each file's text. A path reads this computer's
    files, so nothing from a web request may come here.
    """
    if isinstance(given, Mapping):
        if not all(isinstance(each, str) for pair in given.items() for each in pair):
            raise Refused(tr("setting.inline"))
        return read_setting(library.world, {name.removesuffix(".yaml"): text for name, text in given.items()})
    name, cards = str(given), library.cards()
    is_path = isinstance(given, PathLike)
    if not is_path and (not name or is_stored(name) or any(card.id == name for card in cards)):
        return name
    if found := packing.at_path(Path(name)):
        return read_setting(library.world, found.texts)
    titled = [card.id for card in cards if fold_text(name) in (fold_text(card.title.en), fold_text(card.title.zh))]
    if len(titled) > 1:
        raise Refused(tr("setting.two_named", name=clip(name), ids=Text.join(titled)))
    if not titled:
        known = Text.join(card.title if card.own else card.id for card in cards)
        raise NotFound(tr("setting.unknown", name=clip(name), known=known))
    return titled[0]


def begin_on(runtime: Runtime, world_id: str, *, setup: Mapping[str, Any] | None = None, **options: Any) -> Session:
    """As `Runtime.new_session`, where the option `setting` may also be a `Setting` or what `named_setting` takes."""
    library, setup = runtime.settings_for(world_id), dict(setup or {})
    if not library.world.settings or setup.get("setting") is None:
        return runtime.new_session(world_id, setup=setup, **options)
    given = setup["setting"]
    setting = given if isinstance(given, Setting) else named_setting(library, given)
    setup["setting"] = setting if isinstance(setting, str) else library.hold(setting)
    try:
        return runtime.new_session(world_id, setup=setup, **options)
    except TallytaleError:
        if isinstance(setting, Setting):
            release_file(runtime.database, setup["setting"])
        raise
