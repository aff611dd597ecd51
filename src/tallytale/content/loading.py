"""Finding the content of a save: a bundled setting by its id, or a stored one by its hash."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from threading import Lock
from typing import Any, cast

from cachetools import LRUCache, cached
from pydantic import ValidationError

from tallytale.content.checking import HEADER, Faulty, Header, adapter, built, types_of
from tallytale.content.files import MOST_STORED_BYTES, Setting, format_of, with_stock
from tallytale.content.words import tr
from tallytale.core.errors import NotFound, StoreError
from tallytale.core.values import Json
from tallytale.core.world import World
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Text, clip

_HASH = re.compile("[0-9a-f]{32}")
_KEPT_IN_MEMORY = 16

ReadFile = Callable[[str], bytes]


def content_for(world: World[Any], setup: Any, read: ReadFile) -> Any:
    """The content of a save with these options, or None. `read` gives a stored file by its hash."""
    if (made := world.content(setup)) is not None or world.settings is None:
        return made
    if is_stored(setup.setting):
        return _stored_content(world, setup.setting, read)
    return bundled_content(world, setup.setting)


def is_stored(setting_id: str) -> bool:
    return bool(_HASH.fullmatch(setting_id))


def bundled_ids(world: World[Any]) -> list[str]:
    """The settings that come with a world, its default first."""
    default = format_of(world).default
    return sorted(world.catalog.names("settings"), key=lambda name: name != default)


def bundled_content(world: World[Any], setting_id: str = "") -> Any:
    """The content of a setting that comes with a world, or of its default. Raises `NotFound`."""
    return _bundled_content(format_of(world), world.catalog, setting_id or format_of(world).default)


def bundled_setting(world: World[Any], setting_id: str = "") -> Setting:
    """A setting that comes with a world, to copy or share. Raises `NotFound`."""
    folder = _folder(world.catalog, setting_id or format_of(world).default)
    return Setting(bundled_texts(world, setting_id), _whole(world.catalog, folder))


def bundled_texts(world: World[Any], setting_id: str = "") -> dict[str, str]:
    """The files of a setting that comes with a world, unparsed. Raises `NotFound`."""
    folder = _folder(world.catalog, setting_id or format_of(world).default)
    return {name: world.catalog.read(f"{folder}/{name}.yaml") for name in world.catalog.names(folder, ".yaml")}


def bundled_header(world: World[Any], setting_id: str = "") -> Header:
    """The header of a setting that comes with a world. Raises `NotFound`."""
    return _bundled_header(world.catalog, setting_id or format_of(world).default)


def stored_setting(world: World[Any], data: bytes) -> Setting:
    """The setting for this world in a stored file, which may have come in a stranger's save. Raises `StoreError`."""
    with suppress(ValidationError, KeyError):
        setting = adapter(Setting).validate_json(data if len(data) <= MOST_STORED_BYTES else b"")
        if setting.header.world == world.id and setting.texts.keys() <= types_of(format_of(world)).keys():
            return cast(Setting, setting)
    raise StoreError(tr("fault.damaged"))


@cache
def _bundled_header(catalog: Catalog, setting_id: str) -> Header:
    return Header.model_validate(catalog.data(f"{_folder(catalog, setting_id)}/{HEADER}.yaml"))


def _folder(catalog: Catalog, setting_id: str) -> str:
    if setting_id not in (known := catalog.names("settings")):
        raise NotFound(tr("fault.no_such_setting", id=clip(setting_id), known=Text.join(known)))
    return f"settings/{setting_id}"


def _whole(catalog: Catalog, folder: str) -> Mapping[str, Json]:
    return with_stock(catalog, {name: catalog.data(f"{folder}/{name}.yaml") for name in catalog.names(folder, ".yaml")})


@cache
def _bundled_content(form: Any, catalog: Catalog, setting_id: str) -> Any:
    return built(form, _whole(catalog, _folder(catalog, setting_id)))


@cached(LRUCache(_KEPT_IN_MEMORY), key=lambda world, file_id, read: (world.settings, file_id), lock=Lock())
def _stored_content(world: World[Any], file_id: str, read: ReadFile) -> Any:
    try:
        return built(format_of(world), stored_setting(world, read(file_id)).whole)
    except Faulty as error:
        raise StoreError(tr("fault.damaged")) from error
