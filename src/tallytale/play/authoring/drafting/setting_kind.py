"""Drafting a setting, for any world that has them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tallytale.content.checking import HEADER, adapter, types_of, validated
from tallytale.content.files import (
    Setting,
    Unsound,
    each_located,
    format_of,
    parsed,
    read_setting,
    stock_of,
    with_stock,
)
from tallytale.content.loading import bundled_texts
from tallytale.content.rows import Referring, id_of, tables_in
from tallytale.core.errors import Refused
from tallytale.core.setting import Fault
from tallytale.core.values import Json
from tallytale.core.world import World
from tallytale.formats.datafiles import line_finder
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.authoring import world_check
from tallytale.play.authoring.drafting.kind import Data, Flaw, Texts, quoted
from tallytale.play.authoring.drafting.layout import tidy_yaml
from tallytale.play.authoring.drafting.plan import TEMPLATE, WITHOUT, Part, Plan, declared_plan
from tallytale.play.authoring.drafting.recap import in_each_language, stock_lines, written_lines
from tallytale.play.authoring.drafting.schemas import IF_NEW
from tallytale.play.runtime import title_of

_SUFFIX = ".yaml"
_FILES_IN_A_PART = 3
_HEADER_FIELDS = ("title", "blurb")


class SettingKind:
    """Its data has each file's contents, and under `without` the stock's rows that it lacks."""

    def __init__(self, world: World[Any], moves: int = world_check.MOVES) -> None:
        self.id, self.world, self._moves = world.id, world, moves
        self._types, self._stock = types_of(format_of(world)), stock_of(world.catalog)

    @cached_property
    def plan(self) -> Plan:
        """The world's own, or else one for the files that its default setting has."""
        if declared := declared_plan(self.world.catalog):
            return declared
        names = [name for name in self._types if name in bundled_texts(self.world)]
        groups = [names[at : at + _FILES_IN_A_PART] for at in range(0, len(names), _FILES_IN_A_PART)]
        parts = [Part(id=each[0], label=Text.join(each), writes=each) for each in groups]
        return Plan(label=title_of(self.world), about=self.world.catalog.get("blurb") or Text.of(""), parts=parts)

    def schema(self, part: Part) -> dict[str, Json]:
        found, shared = TypeAdapter.json_schemas([(key, "validation", adapter(self._types[key])) for key in part.keys])
        files, types = {key: dict(each) for (key, _), each in found.items()}, shared.get("$defs", {})
        for key, each in files.items():
            declared = types.get(each.get("$ref", "").rpartition("/")[2], {})
            given = self._stock.get(key, ())
            if key == HEADER:
                declared["properties"] = {name: declared["properties"][name] for name in _HEADER_FIELDS}
                declared["required"] = list(_HEADER_FIELDS)
                del declared["description"]
            elif "required" in declared:
                declared["required"] = [name for name in declared["required"] if name not in given]
        for table in self._tables_of([part]).keys() & tables_in(self._stock).keys():
            _let_rows_be_changed(files, types, self._tables_of([part])[table])
        if part.may_lack:
            lists = {
                table: {"type": "array", "items": {"type": "string", "tables": [table]}} for table in part.may_lack
            }
            types["Without"] = {"type": "object", "properties": lists}
            files[WITHOUT] = {"$ref": "#/$defs/Without"}
        return {"type": "object", "properties": files, "$defs": types}

    def known(self, data: Data, part: Part) -> list[Text]:
        others = {name: data[name] for name in self._types if name in data and name not in part.keys}
        named = list(dict.fromkeys(_tables_named(self.schema(part))))
        # What this part left out is for it to decide anew.
        lacking = {table: ids for table, ids in data.get(WITHOUT, {}).items() if table not in part.may_lack}
        stock = with_stock(self.world.catalog, {HEADER: {"world": self.id, "title": "?", WITHOUT: lacking}})
        lines = list(stock_lines(stock, others, {*self._tables_of([part]), *named}, part.stock_values))
        untold = {*tables_in(stock), *part.unasked}
        lines += [
            Text.join((name, in_each_language(loose)), ": ")
            for name in part.keys
            if isinstance(given := self._stock.get(name), dict)
            if (loose := {key: each for key, each in given.items() if key not in untold})
        ]
        owed = [f"{table}: {', '.join(ids)}" for table, ids in self._owed(others, [part]).items()]
        told: dict[str, Sequence[object]] = {
            "draft.stock": lines,
            "draft.written": list(written_lines(others, {*self.plan.unrepeated, *part.unrepeated})),
            "draft.owed": owed,
        }
        known = [tr(key, lines=Text.join(each, "\n")) for key, each in told.items() if each]
        still_open = self._tables_of(self.plan.parts[self.plan.parts.index(part) :])
        if closed := [table for table in named if table not in still_open]:
            known.append(tr("draft.closed", tables=Text.join(closed)))
        return known

    def texts(self, data: Data) -> dict[str, str]:
        files = {**data, HEADER: self._header(data)}
        return {f"{name}{_SUFFIX}": tidy_yaml(files[name]) for name in self._types if files.get(name)}

    def setting(self, texts: Texts) -> Setting:
        """Raises `Refused`."""
        return read_setting(self.world, _by_stem(texts))

    def misread(self, texts: Texts, later: Sequence[Part] = ()) -> list[Flaw]:
        own = _by_stem(texts)
        try:
            if later:
                return self._flaws(own, self._faults_so_far(parsed(own), later))
            self.setting(texts)
        except Unsound as error:
            return self._flaws(own, error.faults) or [Flaw(name, text) for name, text in error.problems]
        except Refused as error:
            return [Flaw(None, error.text)]
        return []

    def misplayed(self, texts: Texts, later: Sequence[Part] = ()) -> list[Flaw]:
        """These are crashes in the world's rules, which have no line in the setting."""
        problems = [] if later else world_check.setting_problems(self.world, self.setting(texts), self._moves)
        return [Flaw(None, each) for each in problems]

    def template(self) -> dict[str, Json]:
        """The world's own, or else its default setting."""
        catalog = self.world.catalog
        own = {name: catalog.read(f"{TEMPLATE}/{name}{_SUFFIX}") for name in catalog.names(TEMPLATE, _SUFFIX)}
        files = parsed(own or bundled_texts(self.world))
        return {name: files[name] for name in self._types if name in files}

    def is_plain(self, text: str) -> bool:
        return True

    def _header(self, data: Data) -> dict[str, Json]:
        given = data[HEADER] if isinstance(data.get(HEADER), dict) else {}
        header = {"world": self.id} | {key: given[key] for key in (*_HEADER_FIELDS, WITHOUT) if key in given}
        return header | ({WITHOUT: data[WITHOUT]} if data.get(WITHOUT) else {})

    def _tables_of(self, parts: Sequence[Part]) -> dict[str, tuple[str, ...]]:
        """The path to each table that some parts can write."""
        found: dict[str, tuple[str, ...]] = {}
        for name in (key for part in parts for key in part.keys):
            fields = getattr(self._types[name], "model_fields", None)
            found |= {name: (name,)} if fields is None else {field: (name, field) for field in fields}
        return found

    def _owed(self, own: Data, later: Sequence[Part]) -> dict[str, list[str]]:
        """The ids that some files use and no table has, under the table in which later parts can put them."""
        whole, referring, coming = with_stock(self.world.catalog, own), Referring(), self._tables_of(later)
        for name in (each for each in self._types if each in own):
            with suppress(ValidationError):
                adapter(self._types[name]).validate_python(whole[name], context=referring)
        ids = {(table, id_of(row)) for table, (_, rows) in tables_in(whole).items() for row in rows}
        owed: dict[str, list[str]] = {}
        for tables, wanted in dict.fromkeys(referring.found):
            table = next((each for each in tables if each in coming), None)
            if table and not any((each, wanted) in ids for each in tables):
                owed.setdefault(table, []).append(wanted)
        return {table: list(dict.fromkeys(wanted)) for table, wanted in owed.items()}

    def _faults_so_far(self, own: Data, later: Sequence[Part]) -> list[Fault]:
        """The faults of the files that are written, as if later parts had given each id that those use."""
        whole, paths = with_stock(self.world.catalog, own), self._tables_of(later)
        for table, ids in self._owed(own, later).items():
            name, *inner = paths[table]
            rows = [*tables_in(whole).get(table, ((), []))[1], *({"id": each} for each in ids)]
            whole[name] = {**whole.get(name, {}), table: rows} if inner else rows
        return [fault for fault in validated(format_of(self.world), whole)[1] if fault.path[0] in own]

    def _flaws(self, own: Texts, faults: Sequence[Fault]) -> list[Flaw]:
        flaws = []
        for fault, (name, text) in zip(faults, each_located(own, faults), strict=True):
            lines = quoted(own[name], line_finder(own[name])(fault.path[1:])) if name in own else ""
            flaws.append(Flaw(self._key_of(fault), text, lines))
        return list(dict.fromkeys(flaws))

    def _key_of(self, fault: Fault) -> str:
        """The file to write anew. For a row that was wrongly left out, that is the file of its table."""
        if fault.path[:2] == (HEADER, WITHOUT) and len(fault.path) > 2:
            return self._tables_of(self.plan.parts).get(str(fault.path[2]), (HEADER,))[0]
        return str(fault.path[0])


def _by_stem(texts: Texts) -> dict[str, str]:
    return {name.removesuffix(_SUFFIX): text for name, text in texts.items()}


def _let_rows_be_changed(files: Json, types: Json, path: Sequence[str]) -> None:
    """Marks what a table's rows require as required only of a new row, since one of the stock has it already."""

    def declared(node: Json) -> Json:
        return types[node["$ref"].rpartition("/")[2]] if "$ref" in node else node

    table = declared(files[path[0]])
    for key in path[1:]:
        table = table["properties"][key]
    row = declared(table.get("items", {}))
    row.setdefault(IF_NEW, [name for name in row.get("required", ()) if name != "id"])
    row["required"] = ["id"]


def _tables_named(schema: Json) -> Iterator[str]:
    """The tables that a schema's ids point at."""
    if isinstance(schema, dict):
        yield from schema["tables"] if isinstance(schema.get("tables"), list) else ()
    if isinstance(schema, dict | list):
        for each in schema.values() if isinstance(schema, dict) else schema:
            yield from _tables_named(each)
