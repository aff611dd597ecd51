"""A world: the one object that tells the engine what a game is."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BaseModel

from tallytale.core import paths
from tallytale.core.calls import NARRATOR, Audience, Call, Section
from tallytale.core.character import CharacterCard
from tallytale.core.command import Command, Report
from tallytale.core.component import Component
from tallytale.core.errors import Refused
from tallytale.core.guide import Guide
from tallytale.core.lore import LoreEntry
from tallytale.core.macros import Macros
from tallytale.core.memory import Memory
from tallytale.core.own_style import OwnStyle
from tallytale.core.panels import Panel
from tallytale.core.setting import SettingFormat
from tallytale.core.setup import CardGame, Look, Setup
from tallytale.core.state import Content
from tallytale.core.topics import Topic
from tallytale.core.turn import Scratch, Turn
from tallytale.core.values import ABSENT, Change, Json, StatePath, figure, pointer, show
from tallytale.core.vault import Import, Upload
from tallytale.core.wire import Button, Proposal
from tallytale.core.yardstick import Yardstick
from tallytale.lang.catalog import Catalog, tr
from tallytale.lang.text import Lang, Text, clip

S = TypeVar("S", bound=BaseModel)

Bookkeeping = Literal["auto", "inline", "separate", "checked"]


class World(Generic[S]):
    """Subclass this, and register an instance in the entry-point group `tallytale.worlds`.

    Only `id`, `state` and `begin` are required. An instance serves every save, so it holds no game of its own.
    """

    # What the world is

    id: ClassVar[str]
    state: type[S]
    catalog: ClassVar[Catalog] = tr
    """Holds `title` and `blurb`, and under `labels` what the app calls the world's `role_NAME` and `section_NAME`."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for command in cls.commands:
            if command.catalog is tr and not command.__module__.startswith("tallytale.core."):
                command.catalog = cls.catalog
        shared = [command for component in cls.components for command in component.commands]
        ways = [(command.action, type(command.wire)) for command in (*cls.commands, *shared)]
        if twice := {way[0] for way in ways if ways.count(way) > 1}:
            raise TypeError(f"{cls.__name__} has more than one command called {', '.join(sorted(twice))}.")

    # Rules: what can happen

    commands: ClassVar[Sequence[type[Command]]] = ()
    """Within one `[GAME_DATA]` block, modules apply in this order."""
    components: ClassVar[Sequence[Component]] = ()
    """Parts that are shared with other worlds, such as `Tracking`."""
    scratch: ClassVar[type[Scratch]] = Scratch
    writable: ClassVar[Sequence[str]] = ()
    """The dotted paths that an `Editor` may write, with `*` for any one key."""
    resources: ClassVar[Sequence[str]] = ()
    """The dotted paths that a cost is paid from. If taking from one is refused, what was added to another falls."""
    settings: ClassVar[SettingFormat | None] = None
    """For a world whose content a player can choose. Its `setup` then has the field `setting: SettingId`."""

    def content(self, setup: Any) -> Content | None:
        """The tables of a save with these options, if they are made by code and not read from a setting."""
        return None

    def begin(self, turn: Turn) -> S:
        """The first state. Write the opening scene with `turn.tell`."""
        raise NotImplementedError

    def view(self, game: S, audience: Audience) -> S:
        """The state as an audience may know it. Prompts, panels and receipts see nothing else. Never change `game`."""
        return game

    def view_at(self, game: S, path: StatePath) -> Any:
        """What the narrator's view holds at a path, or `ABSENT`. Override it if the whole view is slow to make."""
        return paths.read(self.view(game, NARRATOR), path)

    def interpret(self, view: S, words: str) -> Json | None:
        """A button's data, if typed words mean the same as pressing it."""
        return None

    def aliases(self, game: S, key: str) -> Iterable[str]:
        """Other names for a key of the state, wherever it occurs in a path."""
        return ()

    def permit(self, path: StatePath, old: Json, new: Json) -> Json:
        """The value to write at a path, or raise `Refused`. Either value may be `ABSENT`."""
        if not any(paths.matches(pattern, path) for pattern in self.writable):
            raise Refused(tr("refused.read_only", path=clip(pointer(path))))
        return new

    def vet(self, game: S, turn: Turn, proposals: list[Proposal]) -> list[Proposal | Refused | None]:
        """A reply's proposals, seen together before any applies. Each stands, is replaced, is refused or is dropped."""
        return list(proposals)

    def is_cost(self, source: str) -> bool:
        """Whether refused text was a cost, if it is too garbled for its command's `act` to say."""
        return False

    def end_turn(self, game: S, turn: Turn) -> None:
        """The world's own rules, run once after all of a turn's commands."""

    def tied_to(self, change: Change) -> Iterable[StatePath]:
        """What the rules change along with this, such as a club's chat. These go back if its line is undone."""
        return ()

    # Prompts: which models are asked, and what they are told

    roles: ClassVar[Sequence[str]] = ()
    """The roles of its own calls, for which a player may choose a model."""
    style: ClassVar[OwnStyle] = OwnStyle()
    """How it is told, on the points that the player's style may replace. The engine tells the narrator."""
    memory: ClassVar[Memory] = Memory()
    summarises: ClassVar[bool] = False
    """Whether its rules set `turn.summary`, so that the narrator need not be asked for one."""
    bookkeeping: ClassVar[Bookkeeping] = "auto"
    expects_block: ClassVar[bool] = False
    """Whether a reply with no block means that the narrator forgot, and not that nothing changed."""
    report: ClassVar[type[Report] | None] = None
    bookkeeper_limit: ClassVar[int | None] = None
    """The estimated tokens that a bookkeeper's request keeps within. Its schema is thinned, or left out, to fit."""
    yardstick: ClassVar[Yardstick | None] = None

    def next_call(self, game: S, turn: Turn) -> Call | None:
        """Asked until it answers None. By default the narrator speaks once, unless a silent button was pressed."""
        if any(passage.role == "narrator" for passage in turn.passages):
            return None
        if turn.command is None:
            return Call()
        return Call(optional=True) if turn.command.wire == Button(narrated=True) else None

    def follow_up(self, game: S, turn: Turn) -> Call | None:
        """One more call, after the rules have run, for whatever they have left to be written."""
        return None

    def prompt(self, view: S, call: Call, turn: Turn) -> Iterable[Section]:
        """The world's part of a request. The engine adds the history, the list of commands and the refusals."""
        yield Section("state", tr("prompt.state", state=view.model_dump_json()), "state")

    def premise(self, view: S, turn: Turn) -> Text | str:
        """What the player knew of the game before it began, for asides and drafted lines. It must hold no secret."""
        return Text.join(filter(None, map(self.catalog.get, ("title", "blurb"))), "\n")

    def firm_rules(self, view: S, turn: Turn) -> Iterable[Text]:
        """The narrator's rules that no note, direction, style or persona can lift. They are repeated after one."""
        return ()

    def topics(self, view: S, turn: Turn) -> Iterable[Topic]:
        """What the rules know of things, such as a price or a recipe. The narrator is told of those that come up."""
        return ()

    def lore(self, view: S, turn: Turn) -> Iterable[LoreEntry]:
        """Entries that join the prompt when their keys come up."""
        return ()

    def macros(self, view: S, call: Call, turn: Turn) -> Macros:
        """What `{{char}}`, `{{user}}` and the variable macros mean in the player's lore and notes."""
        return Macros(turn, call.speaker, self.player_name(view, turn), state=view)

    def player_name(self, view: S, turn: Turn) -> str:
        """What the story calls the player: by default their persona's name, or else the one that they began with."""
        return turn.persona.name or getattr(turn.setup, self.name_option, "")

    def other_people(self, view: S) -> Iterable[str]:
        """The names of all but the player, so that `Turn.retold` does not take their "he" or "she" for the player."""
        for person in self.report.others(view) if self.report else ():
            name = Text.of(person.name)
            yield from (name.en, name.zh, *person.aliases)

    def reads(self, entry: LoreEntry) -> bool:
        """Whether one of the save's lore entries is data for the rules. It is then in `turn.lore`, and no prompt."""
        return False

    def at_hand(self, view: S) -> Iterable[str]:
        """The names of the people and things at hand, which recall searches for beside the player's words."""
        return ()

    # Screen: what the player sees

    look: ClassVar[Look] = Look()

    def panels(self, view: S) -> Iterable[Panel]:
        return ()

    def recap(self, view: S) -> Text | None:
        """What a player who comes back is reminded of."""
        return None

    def describe(self, view: S, change: Change) -> Text | None:
        """A change as the receipt shows it, in a word or two; None leaves it out."""
        name = self.name_of(view, change.path)
        if change.after is ABSENT:
            return tr("receipt.removed", name=name)
        if change.amount is not None and change.before is not ABSENT:
            return Text.join((name, change.signed), " ")
        return Text.join((name, clip(change.after if isinstance(change.after, str) else show(change.after), 40)), " → ")

    def name_of(self, game: S, path: StatePath) -> Text:
        """What a receipt calls the value at a path: by default its keys, or the catalog's `words.KEY` for them."""
        name = Text.join(map(self.catalog.word, path), " › ")
        return Text(clip(name.en, 60), clip(name.zh, 60))

    def figure(self, game: S, path: StatePath, number: float) -> str:
        """How a receipt writes a number that is at a path, such as `3.50` for a sum of money."""
        return figure(number)

    def guide(self, view: S, lang: Lang) -> Guide:
        """What the state editor needs beyond the state's type, such as places to pick from. `lang` is the save's."""
        return Guide()

    def search(self, game: S, turn: Turn, words: str) -> Iterable[tuple[str, str]]:
        """What the player's search finds beyond the story, such as in a book: each passage after its heading."""
        return ()

    # Saves: how they begin, and how old ones open

    setup: ClassVar[type[Setup]] = Setup
    name_option: ClassVar[str] = ""
    """The field of `setup` that holds the player's name. If it is left empty, their persona's name fills it."""
    version: ClassVar[int] = 1
    """Raise it when the shape of the state changes, and handle the old shape in `migrate`."""
    rewindable: ClassVar[bool] = True
    """False also forbids edits, corrections, exports and the inspector."""

    def presets(self, lang: Lang) -> Mapping[str, Setup]:
        """Ready-made options for the new-game form, by the name that the save then gets."""
        return {}

    def recognise(self, upload: Upload) -> Import | None:
        """None if a file is not of this world's kind. Raises `Refused` if it is, and cannot be read."""
        return None

    def options_for(self, game: CardGame) -> Mapping[str, Json] | None:
        """The new-game options that play a character card, or None if this world plays none.

        By default a world does if its `setup` has the fields of a `CardGame`.
        """
        return game.model_dump() if self.setup.model_fields.keys() >= CardGame.model_fields.keys() else None

    def card_game(self, setup: Any) -> CardGame | None:
        """What `options_for` was given, if these options came from a card."""
        given = {name: getattr(setup, name, None) for name in CardGame.model_fields}
        return CardGame.model_validate(given) if isinstance(given["card"], CharacterCard) else None

    def mend(self, state: Json) -> Json:
        """A stored state of today's version, made to fit a world that was edited since. Raises `StoreError`."""
        return state

    def migrate(self, state: Json, version: int) -> Json:
        """Turn a stored state of `version` into one of the next version."""
        raise NotImplementedError

    # Device: for a world that touches real life

    for_children: ClassVar[bool] = False
    """Whether it stays open under the child lock."""

    def refresh(self, game: S, turn: Turn) -> None:
        """Bring a state that was just loaded up to date, in a world whose truth is in its vault and not in the save."""

    def tick(self, turn: Turn) -> bool:
        """Called every two seconds, with no save, once the vault holds a value. True redraws the world's open pages."""
        return False
