"""A setting as the files that someone wrote, and its faults by file and line."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from tallytale.content.checking import HEADER, Faulty, Header, built
from tallytale.content.stock import over_stock
from tallytale.content.words import tr
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.setting import Fault, SettingFormat
from tallytale.core.values import Json, storable
from tallytale.core.vault import Upload
from tallytale.core.world import World
from tallytale.formats.datafiles import line_finder, parse_data
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Text, clip

MOST_BYTES = 1024**2
_MOST_SHOWN = 20


@dataclass(frozen=True)
class Setting:
    """A sound setting. `texts` are its own files as they were written, and `whole` its data with the stock's.

    Both are keyed by a file's name less `.yaml`.
    """

    texts: Mapping[str, str]
    whole: Mapping[str, Json]

    @property
    def header(self) -> Header:
        return Header.model_validate(self.whole[HEADER])

    def stored(self) -> Upload:
        """The file that a save names by its hash. It holds the stock too, so a later stock changes no game."""
        return Upload(f"{HEADER}.json", to_json({"texts": self.texts, "whole": self.whole}))


class Unsound(Refused):
    """A setting's files are wrong. Each of the `problems` is a file's name and a sentence that gives the line."""

    def __init__(self, problems: list[tuple[str, Text]]) -> None:
        more = [tr("fault.more", count=len(problems) - _MOST_SHOWN)] if len(problems) > _MOST_SHOWN else []
        super().__init__(Text.join([*(text for _, text in problems[:_MOST_SHOWN]), *more], "\n"))
        self.problems = problems


def format_of(world: World[Any]) -> SettingFormat:
    if world.settings is None:
        raise Refused(tr("fault.no_settings", world=world.id))
    return world.settings


def read_setting(world: World[Any], texts: Mapping[str, str]) -> Setting:
    """A setting for this world, from each file's text. Raises `Refused`, which is `Unsound` where lines are known."""
    if sum(len(text.encode(errors="replace")) for text in texts.values()) > MOST_BYTES:
        raise Refused(tr("fault.too_large", limit=MOST_BYTES // 1024**2))
    whole = with_stock(world.catalog, _parsed(texts))
    try:
        built(format_of(world), whole)
    except Faulty as error:
        raise Unsound(located(texts, error.faults)) from None
    setting = Setting(dict(texts), whole)
    if setting.header.world != world.id:
        problem = tr("fault.other_world", world=clip(setting.header.world))
        raise Unsound(located(texts, [Fault((HEADER, "world"), problem)]))
    return setting


def with_stock(catalog: Catalog, own: Mapping[str, Json]) -> dict[str, Json]:
    """A setting's own data, laid over the stock of the world whose catalog this is."""
    try:
        without = Header.model_validate(own.get(HEADER)).without
    except ValidationError:
        # The header's faults are reported with the rest.
        without = {}
    return dict(over_stock(own, stock_of(catalog), without))


@cache
def stock_of(catalog: Catalog) -> Mapping[str, Json]:
    return {name: catalog.data(f"stock/{name}.yaml") for name in catalog.names("stock", ".yaml")}


def located(texts: Mapping[str, str], faults: Iterable[Fault]) -> list[tuple[str, Text]]:
    """Each fault's file, and its problem after that file's name and line."""
    finder = cache(lambda name: line_finder(texts[name]))
    problems = []
    for fault in faults:
        name = str(fault.path[0])
        line = finder(name)(fault.path[1:]) if name in texts else None
        key = "fault.at" if line else "fault.in"
        problems.append((name, tr(key, file=f"{clip(name)}.yaml", line=line, problem=fault.problem)))
    return list(dict.fromkeys(problems))


def _parsed(texts: Mapping[str, str]) -> dict[str, Json]:
    found, problems = {}, []
    for name, text in texts.items():
        try:
            documents = storable(parse_data(text))
            if len(documents) > 1:
                raise Refused(tr("fault.documents"))
        except TallytaleError as error:
            problems.append((name, tr("fault.in", file=f"{clip(name)}.yaml", problem=error.text)))
            continue
        if documents:
            found[name] = documents[0]
    if problems:
        raise Unsound(problems)
    return found
