"""The freeform world: a character, a greeting and variables of the player's own."""

import json
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from tallytale import (
    ABSENT,
    Audience,
    Call,
    CardGame,
    Change,
    CharacterCard,
    FreeState,
    Json,
    Look,
    Macros,
    OwnStyle,
    Patch,
    Refused,
    Section,
    Setup,
    StatePath,
    Text,
    Turn,
    World,
)
from tallytale.panels import Panel
from tallytale.worlds.freeform import card, keys
from tallytale.worlds.freeform.panels import panels
from tallytale.worlds.freeform.tracking import TRACKING, Track
from tallytale.worlds.freeform.wording import told, tr


class Premise(Setup):
    """The new-game options: a card, or a character written by hand. With neither, the lighthouse story plays."""

    card: CharacterCard | None = None
    name: Annotated[str, Field(max_length=80)] = ""
    description: Annotated[str, Field(max_length=50_000)] = ""
    greeting: Annotated[str, Field(max_length=50_000)] = ""
    variables: dict[str, Any] = {}
    you: Annotated[str, Field(max_length=80)] = ""
    trackers: bool = False

    @property
    def first_state(self) -> dict[str, Any]:
        return TRACKING.added_to(self.variables, self.you) if self.trackers else self.variables


class Freeform(World[FreeState]):
    id = "freeform"
    state = FreeState
    setup = Premise
    name_option = "you"
    catalog = tr
    look = Look(accent="#27607f", accent_dark="#8cc4e3", cover=tr.read("cover.svg"))
    commands = (Patch, Track)
    components = (TRACKING,)

    def begin(self, turn: Turn) -> FreeState:
        premise: Premise = turn.setup
        game = FreeState(premise.first_state)
        if premise.greeting or not (premise.name or premise.description or premise.card):
            turn.tell(self.macros(game, Call(), turn).fill(premise.greeting) or tr("sample.greeting"))
        return game

    def refresh(self, game: FreeState, turn: Turn) -> None:
        if turn.persona.name and TRACKING.is_kept_in(game.root):
            game.root = game.root | {TRACKING.key: game.root[TRACKING.key] | {"player": turn.persona.name}}

    def card_game(self, setup: Premise) -> CardGame | None:
        game = super().card_game(setup)
        return game and game.model_copy(update={"variables": setup.first_state})

    def macros(self, view: FreeState, call: Call, turn: Turn) -> Macros:
        premise: Premise = turn.setup
        sheet = premise.card or CharacterCard(name=premise.name)
        names = Macros(turn, sheet.name, self.player_name(view, turn))
        more = {name: names.fill(getattr(sheet, name)) for name in ("description", "personality", "scenario")}
        return Macros(turn, sheet.name, names.user, state=keys.without_hidden(view.root), more=more)

    def premise(self, view: FreeState, turn: Turn) -> str:
        """A character whom the player wrote. Of a card there is only the name, since the rest may hold a twist."""
        setup: Premise = turn.setup
        if setup.card:
            return setup.card.name
        return self.macros(view, Call(), turn).fill("\n".join(filter(None, (setup.name, setup.description))))

    def view(self, game: FreeState, audience: Audience) -> FreeState:
        return game if audience.kind == "player" else FreeState(keys.without_hidden(game.root))

    def view_at(self, game: FreeState, path: StatePath) -> Json:
        return keys.visible_at(game.root, path)

    def prompt(self, view: FreeState, call: Call, turn: Turn) -> Iterator[Section]:
        premise: Premise = turn.setup
        macros = self.macros(view, call, turn)
        length = OwnStyle(length=tr("style.length")).parts(turn)["length"]
        if call.role == "narrator" and premise.card:
            yield from card.sections(premise.card, macros, length)
        elif call.role == "narrator":
            yield Section("rules", tr("prompts.narrator", length=length))
            if premise.name or premise.description:
                text = "\n".join(filter(None, (premise.name, premise.description)))
                yield Section("character", macros.fill(text), "state" if macros.varies(text) else "fixed")
            elif not premise.greeting:
                yield Section("character", tr("sample.description"))
            if macros.user:
                yield Section("character", tr("prompt.you", name=macros.user))
        state = json.dumps(TRACKING.without(view.root), ensure_ascii=False)
        yield Section("state", tr("prompt.state", state=state), "state")

    def permit(self, path: StatePath, old: Json, new: Json) -> Json:
        new = keys.keeping_hidden(old, new)
        locked = path if any(key.startswith(keys.READ_ONLY) for key in path) else keys.locked_change(old, new, path)
        if locked:
            raise Refused(tr("read_only", path="/".join(("", *locked))[:120]))
        return new

    def panels(self, view: FreeState) -> Iterator[Panel]:
        yield from panels(TRACKING.without(view.root))
        yield TRACKING.switch(view)

    def describe(self, view: FreeState, change: Change) -> Text | None:
        if change.after is ABSENT:
            return super().describe(view, change)
        return told(self.name_of(view, change.path), change.before, change.after, view.root)
