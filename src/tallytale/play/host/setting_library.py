"""The settings that one player can choose for a world: those that come with it, and their own."""

from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from tallytale.content.editing import retitled
from tallytale.content.files import Setting, read_setting
from tallytale.content.loading import bundled_header, bundled_ids, bundled_setting, is_stored, stored_setting
from tallytale.core.errors import NotFound, StoreError
from tallytale.core.receipt import Record
from tallytale.core.vault import Upload
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.store.database import Database
from tallytale.store.own_settings import Entry, OwnSettings
from tallytale.store.vault import StoredVault


class SettingCard(Record):
    """A setting as New game offers it. `id` is the value of the option `setting`."""

    id: str
    title: Text
    blurb: Text
    own: bool


class SettingLibrary:
    """A setting of the player's own is known by its hash, so an edit makes another and changes no save."""

    def __init__(self, database: Database, world: World[Any]) -> None:
        self.world = world
        self._owner, self._own, self._vault = database.owner, OwnSettings(database), StoredVault(database, world.id)

    def cards(self) -> list[SettingCard]:
        """The bundled ones, the default first, and then the player's own."""
        headers = {key: bundled_header(self.world, key) for key in bundled_ids(self.world)}
        bundled = [SettingCard(id=key, title=each.title, blurb=each.blurb, own=False) for key, each in headers.items()]
        own = self._own.of(self.world.id)
        return [*bundled, *(SettingCard(id=each.id, title=each.title, blurb=each.blurb, own=True) for each in own)]

    def get(self, setting_id: str) -> Setting:
        """A bundled setting, or any that the player holds, as for a save. Raises `NotFound`."""
        if is_stored(setting_id):
            return stored_setting(self.world, self.file(setting_id).data)
        return bundled_setting(self.world, setting_id)

    def file(self, file_id: str) -> Upload:
        """The file of a stored setting. Raises `NotFound` unless this player holds it, and it is for this world."""
        try:
            data = self._vault.file(file_id)
        except NotFound:
            raise NotFound(tr("setting.not_held")) from None
        try:
            stored_setting(self.world, data)
        except StoreError:
            raise NotFound(tr("setting.not_held")) from None
        return Upload("setting.json", data)

    @cached(LRUCache(1024), key=lambda self, setting_id: (self._owner, self.world, setting_id), lock=Lock())
    def title(self, setting_id: str) -> Text:
        """Raises `NotFound`."""
        header = self.get(setting_id).header if is_stored(setting_id) else bundled_header(self.world, setting_id)
        return header.title

    def hold(self, setting: Setting) -> str:
        """Stores a setting for a save to name, without listing it. Returns its id."""
        self._vault.keep(file := setting.stored())
        return file.id

    def add(self, setting: Setting, instead_of: str = "") -> str:
        """Lists a setting as the player's own, and returns its id."""
        file, header = setting.stored(), setting.header
        self._own.add(Entry(id=file.id, world=self.world.id, title=header.title, blurb=header.blurb), file, instead_of)
        return file.id

    def add_copy(self, setting: Setting) -> str:
        """As `add`, under a title that no other has."""
        taken = [card.title for card in self.cards()]
        if setting.header.title in taken:
            setting = read_setting(self.world, retitled(setting, taken))
        return self.add(setting)

    def delete(self, setting_id: str) -> None:
        self._own.delete(setting_id)

    def restore(self, setting_id: str) -> None:
        self._own.restore(setting_id)
