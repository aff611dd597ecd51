"""Trackers for a card that has no variables of its own for them. The player switches them on."""

from tallytale import Command, Flag, FreeState, Json, Refused, Text, Tracking, Turn
from tallytale.panels import Facts, Panel
from tallytale.worlds.freeform.wording import tr


class CardTracking(Tracking):
    key = "_trackers"
    """Read-only to a patch, as every key with that mark is."""

    def without(self, state: Json) -> Json:
        """The card's own variables."""
        is_tracked = isinstance(state, dict) and self.is_kept_in(state)
        return {key: value for key, value in state.items() if key != self.key} if is_tracked else state

    def is_kept_in(self, state: dict[str, Json]) -> bool:
        return isinstance(state.get(self.key), dict) and "on" in state[self.key]

    def added_to(self, state: dict[str, Json], player: str) -> dict[str, Json]:
        if self.key in state:
            return state
        return state | {self.key: self.begin(player).model_dump(mode="json")}

    def switch(self, view: FreeState) -> Panel:
        is_on = self.is_on(view)
        button = Track.button(tr("trackers.turn_off" if is_on else "trackers.turn_on"), on=not is_on)
        about = None if is_on else tr("trackers.about")
        return Facts(title=tr("trackers.title"), tab=tr("panel.state"), rows=[], empty=about, actions=[button])


TRACKING = CardTracking()


class Track(Command):
    """Switch the trackers on or off. What they hold is kept while they are off."""

    button_only = "It is a setting, and no act in the story."

    on: Flag = True

    def said(self) -> Text:
        return tr("trackers.turn_on" if self.on else "trackers.turn_off")

    def apply(self, game: FreeState, turn: Turn) -> None:
        state = game.root
        if not isinstance(state, dict) or (TRACKING.key in state and not TRACKING.is_kept_in(state)):
            raise Refused(tr("trackers.no_room", key=TRACKING.key))
        game.root = TRACKING.added_to(state, turn.persona.name or turn.setup.you)
        game.root[TRACKING.key]["on"] = self.on
        turn.off_story = True
