"""One data folder in use: its store, settings, models and worlds. The web app, the terminal and `Engine` share it."""

import copy
import os
import re
import secrets
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import Any

from pydantic_core import from_json

from tallytale.content.loading import bundled_header, is_stored
from tallytale.core.dice import Dice
from tallytale.core.draft import Draft
from tallytale.core.errors import NotFound, Refused, TallytaleError
from tallytale.core.receipt import Receipt
from tallytale.core.style import Persona, Style
from tallytale.core.turn import Turn
from tallytale.core.values import LARGEST, Json
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text, clip, mend, parse_lang
from tallytale.models.base import ModelSource
from tallytale.models.choice import ModelChoice
from tallytale.models.connect import Connections
from tallytale.play.host.clock import Ticker, steady
from tallytale.play.host.guardian import StoredGuardian
from tallytale.play.host.quota import MeteredModels
from tallytale.play.host.registry import Registry
from tallytale.play.host.setting_library import SettingLibrary
from tallytale.play.host.settings import DATABASE, KeptSettings, Settings, models_folder, open_database
from tallytale.play.host.setup_form import read_setup
from tallytale.play.saves.facilities import Facilities
from tallytale.play.saves.session import Session
from tallytale.play.saves.telling import first_notes
from tallytale.store.accounts import Accounts
from tallytale.store.cache import Cache
from tallytale.store.characters import Characters
from tallytale.store.database import Database
from tallytale.store.personas_and_styles import NamedStore
from tallytale.store.records import Listing, Move, Story
from tallytale.store.shelf import Shelf, Start
from tallytale.store.states import DAMAGE, StoredState
from tallytale.store.vault import worlds_with_values

_LONGEST_NAME = 200

Adjust = Callable[[World[Any], Any], Any]


def as_it_is(world: World[Any], game: Any) -> Any:
    return game


def environment_models() -> dict[str, ModelChoice]:
    """`TALLYTALE_MODEL` is the narrator's, and `TALLYTALE_MODEL_ROLE` another role's."""
    named = ((re.fullmatch(r"TALLYTALE_MODEL(?:_(\w+))?", name), spec.strip()) for name, spec in os.environ.items())
    return {(found[1] or "narrator").lower(): ModelChoice.parse(spec) for found, spec in named if found and spec}


def configured_models(home: Path, settings: Settings, spec: str | None = None) -> Connections:
    """`spec` beats the environment, which beats the settings."""
    choices = {"narrator": ModelChoice.parse(spec)} if spec else settings.models | environment_models()
    return Connections(choices, models_folder(home))


def title_of(world: World[Any]) -> Text:
    """The catalog's title; or else that of the world's default setting, or its id."""
    if title := world.catalog.get("title"):
        return title
    return bundled_header(world).title if world.settings else Text.of(world.id)


def labels_of(world: World[Any]) -> dict[str, Text]:
    return {key[len("labels.") :]: text for key, text in world.catalog.entries.items() if key.startswith("labels.")}


class Runtime:
    def __init__(
        self,
        home: Path,
        model: str | ModelSource | None = None,
        worlds: Iterable[World[Any]] = (),
        *,
        real: bool = True,
        hosted: bool = False,
        ticking: bool = True,
    ) -> None:
        """Unless `real`, no clock ticks by itself, and no world may touch the computer. Nor if `hosted`."""
        self.home = home
        self.worlds = Registry(worlds, home / "worlds")
        settings, self._spec = Settings.load(home), model if isinstance(model, str) else None
        self.connections = configured_models(home, settings, self._spec)
        self._script = None if isinstance(model, str) else model
        self.database = open_database(home) if real else Database(home / DATABASE)
        self.accounts = Accounts(self.database)
        self.facilities = Facilities(
            self._script or self.connections,
            settings.bookkeeping,
            lambda: datetime.now().astimezone(),
            str(home) if real and not hosted else None,
            # Workers on several machines share no other clock.
            time.time if hosted else steady,
            hosted=hosted,
        )
        self.settings, self._kept, self._changing = settings, KeptSettings(home, self.database), Lock()
        self.follow_settings()
        self._cache = Cache()
        self.on_tick: Callable[[str], None] = lambda world_id: None
        """Hears of each world whose pages must be drawn again, after a tick or an edit."""
        self._ticker = Ticker(self.tick) if real and ticking and not hosted else None

    def of(self, user_id: str) -> "Runtime":
        """As one user has it: their own saves, characters and files, and the host's models within their quota."""
        view = copy.copy(self)
        view.database = self.database.of(user_id)
        view.facilities = replace(self.facilities, models=MeteredModels(self.facilities.models, view.database))
        return view

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.database, self._cache)

    @property
    def characters(self) -> Characters:
        return Characters(self.database)

    @property
    def personas(self) -> NamedStore[Persona]:
        return NamedStore(self.database, Persona)

    @property
    def styles(self) -> NamedStore[Style]:
        return NamedStore(self.database, Style)

    def settings_for(self, world_id: str) -> SettingLibrary:
        return SettingLibrary(self.database, self.worlds.get(world_id))

    def listings(self) -> list[Listing]:
        """The saves, most recently played first, each with the title of its setting."""
        listings, libraries = self.shelf.listings(), {}
        for world_id in {each.world for each in listings}:
            with suppress(NotFound):
                if self.worlds.get(world_id).settings:
                    libraries[world_id] = self.settings_for(world_id)
        setups = self.shelf.setups(libraries) if libraries else {}
        for listing in (each for each in listings if each.id in setups):
            # A damaged save says so when it is opened.
            with suppress(TallytaleError, *DAMAGE):
                listing.setting = libraries[listing.world].title(from_json(setups[listing.id]).get("setting", ""))
        return listings

    @property
    def has_model(self) -> bool:
        return self._script is not None or "narrator" in self.connections.choices

    @property
    def needs_model_choice(self) -> bool:
        return not self.has_model and not self.settings.asked

    def close(self) -> None:
        if self._ticker:
            self._ticker.close()
        self.facilities.jobs.close()
        self.connections.close()
        self.worlds.close()
        self.database.close()

    def tick(self) -> None:
        self.follow_settings()
        for world_id in self.worlds.edited():
            self.on_tick(world_id)
        for world_id in set(worlds_with_values(self.database)) & set(self.worlds.ids()):
            world = self.worlds.get(world_id)
            if world.tick(self.facilities.turn(self.database, world, "en", world.setup.model_construct(), Dice(0, 0))):
                self.on_tick(world_id)

    def guardian(self, visitor: str = "") -> StoredGuardian:
        return self.facilities.guardian(self.database, visitor)

    def configure(self, **changes: Any) -> None:
        """Store these settings and play by them. The others stay as they are stored, whoever changed them last."""
        with self._changing:
            self._adopt(self._kept.change(lambda settings: vars(settings).update(changes)))

    def choose_model(self, role: str, choice: ModelChoice | None) -> None:
        """Until the next start, this beats the environment."""
        with self._changing:
            self._adopt(self._kept.change(lambda settings: settings.choose(role, choice)))
            self._play_by({role: self.settings.models.get(role)})

    def follow_settings(self) -> None:
        """Takes up what another process has changed. While the file has a mistake, the last good settings hold."""
        with self._changing, suppress(TallytaleError):
            if settings := self._kept.newer():
                self._adopt(settings)

    def _adopt(self, settings: Settings) -> None:
        before, after = (configured_models(self.home, each, self._spec).choices for each in (self.settings, settings))
        if settings.bookkeeping != self.settings.bookkeeping:
            self.facilities.mode = settings.bookkeeping
        self.settings = settings
        if before != after:
            self._play_by({role: after.get(role) for role in before | after if before.get(role) != after.get(role)})

    def _play_by(self, changes: Mapping[str, ModelChoice | None]) -> None:
        self.connections.choose({role: each for role, each in {**self.connections.choices, **changes}.items() if each})

    def session(self, save_id: str, visitor: str = "") -> Session:
        tree = self.shelf.tree(save_id)
        return Session(tree, self.worlds.get(tree.save().world), self.facilities, visitor)

    def new_session(self, world_id: str, **options: Any) -> Session:
        """Begins and stores a game, with the options of `start`."""
        return self.open(self.start(world_id, **options)[0])

    def start(
        self,
        world_id: str,
        *,
        lang: str,
        name: str = "",
        seed: int | None = None,
        setup: Mapping[str, Json] | None = None,
        adjust: Adjust = as_it_is,
        style: Style | str | None = None,
        persona: Persona | str | None = None,
    ) -> tuple[Start, Turn]:
        """A new game that is not yet stored, and the turn that began it.

        `adjust` may replace the first state, as a scenario's `given` does. `style` and `persona` may be names in the
        library, and are its defaults unless given.
        """
        world, language = self.worlds.get(world_id), checked_lang(lang)
        notes, setup = first_notes(self.database, world, setup or {}, style, persona)
        options = read_setup(world, setup)
        seed = secrets.randbits(48) if seed is None else seed
        if abs(seed) > LARGEST:
            raise Refused(tr("refused.unusable_number", value=seed))
        stored, title, files = options.model_dump(mode="json"), title_of(world), []
        if world.settings:
            library = self.settings_for(world_id)
            # Content is cached for all owners, so only this shows that the setting is theirs.
            files = [library.file(stored["setting"])] if is_stored(stored["setting"]) else []
            title = library.title(stored["setting"])
        turn = self.facilities.turn(self.database, world, language, options, Dice(seed, 0))
        turn.style, turn.persona = notes.style, notes.player
        state = StoredState(Draft(adjust(world, world.begin(turn)), turn).state, world.version)
        name = checked_name(name) if name.strip() else self.free_name(clip(title.to(turn.lang), 80) or world.id)
        opening = Story(move=Move(), passages=turn.passages, receipt=Receipt(), at=turn.now, off_story=turn.off_story)
        start = Start(name, world.id, turn.lang, seed, stored, turn.now, [(None, opening, state)])
        return replace(start, notes=notes, files=files), turn

    def open(self, start: Start) -> Session:
        session = self.session(self.shelf.create(start).id)
        session.load(session.last().id)
        return session

    def free_name(self, title: str) -> str:
        taken = {listing.name for listing in self.shelf.listings()}
        names = (title, *(f"{title} {number}" for number in range(2, len(taken) + 2)))
        return next(name for name in names if name not in taken)


def checked_lang(tag: str) -> Lang:
    if (lang := parse_lang(tag)) is None:
        raise Refused(tr("refused.unknown_lang", lang=clip(tag)))
    return lang


def checked_name(name: str) -> str:
    name = " ".join(mend(name).split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise Refused(tr("refused.save_name", limit=_LONGEST_NAME))
    return name
