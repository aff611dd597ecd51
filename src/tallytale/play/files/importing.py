"""Any file that a player brings: a save of ours, a card, a lorebook, a chat, a world, a setting, or a book."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from threading import Event
from typing import IO, Any

from tallytale.content import packing
from tallytale.content.files import Setting
from tallytale.content.rows import tables_in
from tallytale.core import limits
from tallytale.core.checkpoints import uninterrupted
from tallytale.core.errors import Refused, StoreError, TallytaleError
from tallytale.core.receipt import Record
from tallytale.core.style import Persona, Style
from tallytale.core.values import Json
from tallytale.core.vault import Import, Upload
from tallytale.core.world import World
from tallytale.formats.datafiles import opened
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text, clip
from tallytale.library import reading
from tallytale.library.parcel import Parcel
from tallytale.play.calls.stopping import raise_if_stopped, stoppable
from tallytale.play.files import card_import
from tallytale.play.files.save_files import describe_save, import_save
from tallytale.play.files.setting_files import setting_at, with_its_world
from tallytale.play.host.registry import Registry, SameId
from tallytale.play.runtime import Runtime, checked_lang, title_of
from tallytale.play.saves.session import Session
from tallytale.play.saves.telling import chosen
from tallytale.store.archive.reading import is_save
from tallytale.store.erasing import release
from tallytale.store.vault import StoredVault
from tallytale.yaml_worlds import source

SNIFFED = 256
"""How much of a file's start says whether it is a save, and so may be larger than other files."""
_SAMPLE = 4000


@dataclass(frozen=True)
class ImportOptions:
    """What a player may say of a file. `you` is a card's `{{user}}`, and `setup` holds a new game's options."""

    encoding: str = ""
    you: str = ""
    setup: Mapping[str, Json] = field(default_factory=dict)
    same_id: SameId = "keep"
    may_add_worlds: bool = True
    style: Style | str | None = None
    persona: Persona | str | None = None

    @property
    def telling(self) -> dict[str, Any]:
        """The style and the persona, as options of a new game."""
        return {"style": self.style, "persona": self.persona}


_USUAL = ImportOptions()


class AddedSetting(Record):
    world: str
    id: str


class Imported(Record):
    """The report of an import. `id` is the save's, and `about` are a card's notes to the player.

    A `setting` makes no save, and then `id` is empty.
    """

    id: str
    name: str
    converted: list[Text] = []
    ignored: list[Text] = []
    about: str = ""
    setting: AddedSetting | None = None


def inspect_file(
    worlds: Registry, file: IO[bytes], name: str, lang: Lang = "en", encoding: str = ""
) -> dict[str, Json]:
    """Describes what a file would import as. Nothing is stored, and no model is called."""
    if (upload := _unless_a_save(file, name, encoding)) is None:
        return describe_save(file)
    if files := source.in_upload(upload):
        world = worlds.compile(files)
        return {"kind": "world", "name": title_of(world).to(lang), "id": world.id}
    if unpacked := packing.in_upload(upload):
        return describe_setting(*with_its_world(worlds, unpacked.texts), lang)
    if parcel := read_parcel(upload, lang):
        return {"kind": parcel.kind, "name": parcel.name, **parcel.counts} | {
            name: [line.to(lang) for line in getattr(parcel, name)] for name in ("converted", "ignored")
        }
    found = _recognised(worlds, upload)[1]
    return {"kind": found.kind, **found.facts}


def describe_setting(world: World[Any], setting: Setting, lang: Lang) -> dict[str, Json]:
    """A setting's title and world, and how many rows each of its tables has with the stock's."""
    rows = {name: len(table) for name, (_, table) in tables_in(setting.whole).items()}
    return {"kind": "setting", "name": setting.header.title.to(lang), "world": world.id, "rows": rows}


def import_file(
    runtime: Runtime, file: IO[bytes], name: str, lang: str, choices: ImportOptions = _USUAL, stop: Event | None = None
) -> Imported:
    """Adds a save, or a setting. `lang` is for a file that does not decide its own language.

    Once `stop` is set it raises `Stopped`, and nothing is stored.
    """
    raise_if_stopped(stop)
    if (upload := _unless_a_save(file, name, choices.encoding)) is None:
        with stoppable(stop):
            return _report(runtime.session(import_save(runtime, file, may_add_worlds=choices.may_add_worlds)))
    if files := source.in_upload(upload):
        return _add_world(runtime, files, lang, choices)
    if unpacked := packing.in_upload(upload):
        world, setting = with_its_world(runtime.worlds, unpacked.texts)
        raise_if_stopped(stop)
        return add_setting(runtime, world, setting, lang, unpacked.others)
    you = choices.you or chosen(runtime.personas, choices.persona).name
    if parcel := read_parcel(upload, checked_lang(lang), you, stop):
        # A Chinese card is played in Chinese, whatever the app's language.
        if checked_lang(lang) != "zh-CN" and _is_chinese(parcel):
            lang, parcel = "zh-CN", read_parcel(upload, "zh-CN", you, stop) or parcel
        return _report(card_import.import_card(runtime, parcel, upload, lang, stop=stop, **choices.telling), parcel)
    with stoppable(stop):
        return _report(_begin_with(runtime, upload, lang, choices))


def import_path(runtime: Runtime, path: Path, lang: str, choices: ImportOptions = _USUAL) -> Imported:
    if packing.folder_of(path) and (found := setting_at(runtime.worlds, path)):
        return add_setting(runtime, *found, lang)
    with opened(path) as file:
        return import_file(runtime, file, path.name, lang, choices)


def add_setting(
    runtime: Runtime, world: World[Any], setting: Setting, lang: str, others: Sequence[str] = ()
) -> Imported:
    """Puts a setting among the player's own. `others` are the files that came with it and were not read."""
    library, title = runtime.settings_for(world.id), setting.header.title
    known = {card.id for card in library.cards()}
    added = AddedSetting(world=world.id, id=library.add(setting))
    outcome = tr("setting.known" if added.id in known else "setting.added", name=title, world=title_of(world))
    name = title.to(checked_lang(lang))
    return Imported(id="", name=name, converted=[outcome], ignored=_left_out(others), setting=added)


def _left_out(files: Sequence[str]) -> list[Text]:
    return [tr("left.files", names=Text.join(map(clip, files[:8])))] if files else []


def _unless_a_save(file: IO[bytes], name: str, encoding: str) -> Upload | None:
    """Reads a file whole, unless it is a save: then it returns None, and leaves the file at its start."""
    data = file.read(SNIFFED)
    if not is_save(data):
        file.seek(0)
        data = file.read(limits.FILE_BYTES + 1)
    if is_save(data):
        file.seek(0)
        return None
    _check_size(upload := Upload(name, data, encoding))
    return upload


def _add_world(runtime: Runtime, files: source.WorldFiles, lang: str, choices: ImportOptions) -> Imported:
    if not choices.may_add_worlds:
        raise Refused(tr("account.worlds_by_admin"))
    world, outcome = runtime.worlds.install(files, choices.same_id)
    report = _report(runtime.new_session(world.id, lang=lang, **choices.telling))
    report.converted = [tr(f"took.{outcome}", name=title_of(world), id=world.id)]
    report.ignored = _left_out(files.others)
    return report


def _begin_with(runtime: Runtime, upload: Upload, lang: str, choices: ImportOptions) -> Session:
    """Begins a game of the world that recognises the file. The world reads it from the vault as the game begins."""
    world_id, found = _recognised(runtime.worlds, upload)
    name = clip(found.name or PurePath(upload.name).stem, 80)
    StoredVault(runtime.database, world_id).keep(upload)
    try:
        start = runtime.start(
            world_id,
            lang=lang,
            name=name and runtime.free_name(name),
            setup={**choices.setup, **found.setup},
            **choices.telling,
        )[0]
    except TallytaleError:
        with suppress(StoreError), uninterrupted():
            release(runtime.database)
        raise
    return runtime.open(replace(start, files=[upload]))


def import_lore(session: Session, upload: Upload, *, stop: Event | None = None) -> Imported:
    """Adds a lorebook's entries, or a card's, to a save of any world. `stop` is as for `import_file`."""
    _check_size(upload)
    if (parcel := read_parcel(upload, session.tree.save().lang, stop=stop)) is None:
        raise Refused(tr("file.no_lore"))
    raise_if_stopped(stop)
    card_import.add_lore(session, parcel, upload)
    return _report(session, parcel)


def read_parcel(upload: Upload, lang: Lang, you: str = "", stop: Event | None = None) -> Parcel | None:
    with stoppable(stop):
        return reading.read(upload, clip(you, 80) or tr("prompt.user").to(lang))


def _is_chinese(parcel: Parcel) -> bool:
    texts = [scene.prose for scene in parcel.scenes[:3]] or [parcel.card.description]
    text = " ".join(texts)[:_SAMPLE]
    return len(re.findall("[一-鿿]", text)) > len(re.findall("[A-Za-z]+|[ぁ-ヿ]", text)) + 2 * len(
        re.findall("[ぁ-ヿ]", text)
    )


def _report(session: Session, parcel: Parcel | None = None) -> Imported:
    report = Imported(id=session.tree.id, name=session.tree.save().name)
    if parcel:
        report.converted, report.ignored, report.about = parcel.converted, parcel.ignored, parcel.about[:_SAMPLE]
    return report


def _check_size(upload: Upload) -> None:
    if len(upload.data) > limits.FILE_BYTES:
        raise Refused(tr("file.too_large", limit=limits.FILE_BYTES // 1024**2))
    if not upload.data.strip():
        raise Refused(tr("file.is_empty"))


def _recognised(worlds: Registry, upload: Upload) -> tuple[str, Import]:
    for world in worlds.all():
        if found := world.recognise(upload):
            return world.id, found
    raise Refused(tr("file.unknown_kind"))
