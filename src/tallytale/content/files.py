"""A setting as the files that someone wrote, and its faults by file and line."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from pydantic import ValidationError
from pydantic_core import from_json, to_json

from tallytale.content.checking import HEADER, Faulty, Header, built, types_of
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
MOST_STORED_BYTES = 4 * MOST_BYTES
"""With the stock, and with YAML's aliases written out."""
_MOST_SHOWN, _MOST_FILES = 20, 200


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
    """A setting's files are wrong. Each of the `problems` is a file's name and a sentence that gives the line.

    If the files could be parsed, `faults` has the same by path.
    """

    def __init__(self, problems: list[tuple[str, Text]], faults: Sequence[Fault] = ()) -> None:
        more = [tr("fault.more", count=len(problems) - _MOST_SHOWN)] if len(problems) > _MOST_SHOWN else []
        super().__init__(Text.join([*(text for _, text in problems[:_MOST_SHOWN]), *more], "\n"))
        self.problems, self.faults = problems, faults


def format_of(world: World[Any]) -> SettingFormat:
    if world.settings is None:
        raise Refused(tr("fault.no_settings", world=world.id))
    return world.settings


def too_large() -> Refused:
    return Refused(tr("fault.too_large", limit=MOST_BYTES // 1024**2))


def require_small(texts: Mapping[str, str]) -> None:
    if len(texts) > _MOST_FILES or sum(len(text.encode(errors="replace")) for text in texts.values()) > MOST_BYTES:
        raise too_large()


def world_named(texts: Mapping[str, str], known: Collection[str]) -> str:
    """The id of the world that a setting says it is for, which is one of `known`. Raises `Refused`."""
    require_small(texts)
    header = parsed({HEADER: texts.get(HEADER, "")}).get(HEADER)
    named = header.get("world") if isinstance(header, dict) else None
    if isinstance(named, str) and named.strip() in known:
        return named.strip()
    fault = Fault((HEADER, "world"), tr("fault.which_world", known=Text.join(known)))
    raise Unsound(located(texts, [fault]), [fault])


def read_setting(world: World[Any], texts: Mapping[str, str]) -> Setting:
    """A setting for this world, from each file's text. Raises `Refused`, which is `Unsound` where lines are known."""
    require_small(texts)
    form = format_of(world)
    own = parsed(texts)
    # In the format's order, so that the same files have the same hash however they were listed.
    names = [name for name in {**types_of(form), **texts} if name in texts]
    whole = with_stock(world.catalog, {name: own[name] for name in names if name in own})
    setting = Setting({name: texts[name] for name in names if name in types_of(form)}, whole)
    if len(setting.stored().data) > MOST_STORED_BYTES:
        raise too_large()
    try:
        built(form, whole)
        if setting.header.world != world.id:
            raise Faulty([Fault((HEADER, "world"), tr("fault.other_world", world=clip(setting.header.world)))])
    except Faulty as error:
        raise Unsound(located(texts, error.faults), error.faults) from None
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
    """Each fault's file, and its problem after that file's name and line. Those that read alike are given once."""
    return list(dict.fromkeys(each_located(texts, faults)))


def each_located(texts: Mapping[str, str], faults: Iterable[Fault]) -> Iterator[tuple[str, Text]]:
    finder = cache(lambda name: line_finder(texts[name]))
    for fault in faults:
        name = str(fault.path[0])
        line = finder(name)(fault.path[1:]) if name in texts else None
        key = "fault.at" if line else "fault.in"
        yield name, tr(key, file=f"{clip(name)}.yaml", line=line, problem=fault.problem)


def parsed(texts: Mapping[str, str]) -> dict[str, Json]:
    """The data of each file that is not empty. Raises `Unsound`."""
    found, problems = {}, []
    for name, text in texts.items():
        try:
            if (data := from_json(_as_json(text))) is not None:
                found[name] = data
        except TallytaleError as error:
            problems.append((name, tr("fault.in", file=f"{clip(name)}.yaml", problem=error.text)))
    if problems:
        raise Unsound(problems)
    return found


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


# The editor checks every file at each step, and most have not changed.
@cached(LRUCache(MOST_STORED_BYTES, getsizeof=lambda data: len(data) + 4096), key=_digest, lock=Lock())
def _as_json(text: str) -> bytes:
    documents = storable(parse_data(text))
    if len(documents) > 1:
        raise Refused(tr("fault.documents"))
    if len(data := to_json(documents[0] if documents else None)) > MOST_STORED_BYTES:
        raise too_large()
    return data
