"""The library's personas or styles, as the library API and the terminal reach them: by name."""

from contextlib import suppress
from typing import Generic

from pydantic import ValidationError

from tallytale.core.errors import NotFound, Refused
from tallytale.core.validation import explain
from tallytale.store.personas_and_styles import NamedStore, T


class Collection(Generic[T]):
    """`Engine.personas` or `Engine.styles`. A name is matched in any case, and an unknown one raises `NotFound`."""

    def __init__(self, store: NamedStore[T]) -> None:
        self._store: NamedStore[T] = store

    def all(self) -> list[T]:
        return [each.value for each in self._store.all()]

    def get(self, name: str) -> T:
        return self._store.called(name)

    def keep(self, value: T) -> None:
        """Adds it, or replaces the one of its name. Saves that use that one keep their own copy."""
        kept_id = None
        with suppress(NotFound):
            kept_id = self._store.id_of(value.name)
        if kept_id:
            self._store.replace(kept_id, value)
        else:
            self._store.add(value)

    def rename(self, name: str, new_name: str) -> None:
        try:
            renamed = self._store.kind.model_validate(self.get(name).model_dump() | {"name": new_name})
        except ValidationError as error:
            raise Refused(explain(error)) from None
        self._store.replace(self._store.id_of(name), renamed)

    def delete(self, name: str) -> None:
        self._store.delete(self._store.id_of(name))

    def restore(self, name: str) -> None:
        """Undoes one of the last twenty deletions."""
        self._store.restore(self._store.id_of(name, deleted=True))

    @property
    def default(self) -> T | None:
        """The one that new saves begin with."""
        return self._store.default()

    def set_default(self, name: str | None) -> None:
        self._store.choose_default(None if name is None else self._store.id_of(name))
