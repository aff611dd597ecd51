"""The library API: play from Python."""

from collections.abc import Iterable, Mapping
from itertools import islice
from os import PathLike
from pathlib import Path
from threading import Event
from typing import Any, Literal, Self

from tallytale.core.panels import Panel
from tallytale.core.style import Persona, Style
from tallytale.core.values import Json
from tallytale.core.world import World
from tallytale.formats.datafiles import read_upload
from tallytale.lang.text import Text
from tallytale.models.scripted import ScriptedModel
from tallytale.play.calls.events import Watcher
from tallytale.play.files.importing import ImportOptions, import_lore, import_path
from tallytale.play.files.setting_files import begin_on
from tallytale.play.host.collection import Collection
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime
from tallytale.play.saves import telling
from tallytale.play.saves.fixing import amending_move
from tallytale.play.saves.session import Session
from tallytale.play.saves.steering import SideCalls, drop_directions, waiting_directions
from tallytale.store.personas_and_styles import NamedStore
from tallytale.store.records import Aside, Listing, Move, PlayedTurn


class Game:
    """A save, from `Engine.new_game` or `Engine.open_game`. A move that fails raises and changes nothing.

    Each move takes `watch`, which is called with every event as it streams, and `stop`, which another thread may set
    to end the reply early.
    """

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def id(self) -> str:
        return self._session.tree.id

    @property
    def last(self) -> PlayedTurn:
        """The turn at the head of the current branch."""
        return self._session.last()

    def history(self, count: int | None = None) -> list[PlayedTurn]:
        """The current branch, or its last `count` turns, oldest first."""
        return list(islice(self._session.tree.walk_back(self.last.id), count))[::-1]

    def state(self) -> Json:
        """The state as the player may know it."""
        return self._session.state()

    def panels(self) -> list[Panel]:
        return self._session.panels(self.last)

    def say(self, words: str, *, watch: Watcher | None = None, stop: Event | None = None) -> PlayedTurn:
        return self._session.begin(Move(words=words))(watch, stop)

    def do(self, action: Mapping[str, Json], *, watch: Watcher | None = None, stop: Event | None = None) -> PlayedTurn:
        """Press a button, such as `{"action": "buy", "item": "melon_bread"}`."""
        return self._session.begin(Move(action=dict(action)))(watch, stop)

    def reroll(
        self, *, note: str = "", only: str | None = None, watch: Watcher | None = None, stop: Event | None = None
    ) -> PlayedTurn:
        """Play the last move again, from the state before it. The old turn stays in the tree.

        A `note`, such as "Shorter", shapes this reply only. In a chat, `only` names the one speaker to ask again.
        """
        return self._session.begin(None, only=only, note=note)(watch, stop)

    def go_on(self, *, watch: Watcher | None = None, stop: Event | None = None) -> PlayedTurn:
        """Finish the last reply if it `is_cut` or broke off, or else have the narrator go on in a new turn."""
        return self._session.begin(Move(go_on=True))(watch, stop)

    def aside(self, words: str, *, watch: Watcher | None = None, stop: Event | None = None) -> Aside:
        """Ask or direct out of character. It is no turn. If the result `holds`, it directs the next reply."""
        return SideCalls(self._session, watch, stop).aside(words)

    def directions(self) -> list[Aside]:
        """The asides that hold for the next reply."""
        return waiting_directions(self._session, self._session.tree.save())

    def drop_directions(self) -> None:
        drop_directions(self._session)

    def write_for_me(self, hint: str = "", *, watch: Watcher | None = None, stop: Event | None = None) -> str:
        """A line that the player might `say` next. Nothing is sent."""
        return SideCalls(self._session, watch, stop).write_for_me(hint)

    @property
    def style(self) -> Style:
        return self._session.tree.save().notes.style

    def set_style(self, style: Style | str) -> None:
        """Tell the story this way from now on. A string names one of the library's, and "" is the world's own."""
        telling.set_style(self._session, telling.chosen(NamedStore(self._session.tree.database, Style), style))

    @property
    def persona(self) -> Persona:
        return self._session.tree.save().notes.player

    def set_persona(self, persona: Persona | str) -> None:
        """Play as this persona from now on. A string names one of the library's, and "" is none."""
        telling.set_persona(self._session, telling.chosen(NamedStore(self._session.tree.database, Persona), persona))

    def amend(
        self,
        depth: int,
        do: Literal["replace", "undo", "restore"],
        value: Json = None,
        *,
        line: int | None = None,
        refusal: int | None = None,
    ) -> PlayedTurn:
        """Put right one of the `receipt.lines` or `receipt.refusals` of the turn at `depth`, and all that follows.

        `value` is the line's amount or value, as a number or as a player would type it, or a dict of its deed's fields.
        """
        return self._session.begin(amending_move(depth, do, value, line=line, refusal=refusal))()

    def import_lore(self, path: str | PathLike[str]) -> list[Text]:
        """Add a lorebook's entries. Gives what was left out."""
        return import_lore(self._session, read_upload(Path(path))).ignored

    def back(self, turns: int = 1) -> PlayedTurn:
        """Rewind. The turns left behind stay in the tree."""
        return self._session.back(turns)

    def go_to(self, turn_id: int) -> PlayedTurn:
        """Make any turn of this save the head."""
        return self._session.go_to(turn_id, self.last.id)


class Engine:
    """Opens a data folder, by default the app's own. Close it, or use it in a `with` block.

    `model` is `PROVIDER:NAME` or a `ScriptedModel`; by default it is the app's. `worlds` adds to the installed ones.
    """

    def __init__(
        self,
        home: str | PathLike[str] | None = None,
        *,
        model: str | ScriptedModel | None = None,
        worlds: Iterable[World[Any]] = (),
    ) -> None:
        self._runtime = Runtime(default_home() if home is None else Path(home), model, worlds)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._runtime.close()

    def wait(self) -> None:
        """Until the summaries being made in the background are done. Closing abandons them until the next turn."""
        self._runtime.facilities.jobs.wait()

    def worlds(self) -> list[str]:
        return self._runtime.worlds.ids()

    def saves(self) -> list[Listing]:
        """Most recently played first."""
        return self._runtime.listings()

    @property
    def personas(self) -> Collection[Persona]:
        return Collection(self._runtime.personas)

    @property
    def styles(self) -> Collection[Style]:
        return Collection(self._runtime.styles)

    def new_game(
        self,
        world: str,
        *,
        lang: str = "en",
        name: str = "",
        seed: int | None = None,
        setup: Mapping[str, Any] | None = None,
        style: Style | str | None = None,
        persona: Persona | str | None = None,
    ) -> Game:
        """`setup` holds the new-game options. Its `setting` may be an id, a title, or a folder's or a zip's path.

        `style` and `persona` may be names in the library. Unless given they are its defaults, and "" is none.
        """
        options: dict[str, Any] = {"lang": lang, "name": name, "seed": seed, "style": style, "persona": persona}
        return Game(begin_on(self._runtime, world, setup=setup, **options))

    def import_file(
        self, path: str | PathLike[str], *, lang: str = "en", you: str = "", new_version: bool = False
    ) -> Game:
        """A new save from any file that the library takes. Its opening's receipt notes what was left out.

        With `new_version`, a world replaces the one that has its id. Otherwise both are kept. A setting joins the
        player's own, and the game begins on it.
        """
        choices = ImportOptions(you=you, same_id="replace" if new_version else "keep")
        done = import_path(self._runtime, Path(path), lang, choices)
        if done.setting:
            return self.new_game(done.setting.world, lang=lang, setup={"setting": done.setting.id})
        return self.open_game(done.id)

    def open_game(self, save_id: str) -> Game:
        return Game(self._runtime.session(save_id))
