"""A turn's words that the state holds too, as a phone holds a text and its answer. An edit changes both."""

from collections.abc import Iterator
from typing import Any

from tallytale.core import whole_world
from tallytale.core.receipt import Record
from tallytale.core.spots import Spot, found_in, spots_of
from tallytale.core.values import Json
from tallytale.play.saves.session import Session
from tallytale.store.records import PlayedTurn


class Message(Record):
    """What the player typed into a button's `field`. The turn's words are that between `before` and `after`."""

    field: str
    text: str
    before: str
    after: str

    def within(self, words: str) -> str:
        """The message that edited words stand for."""
        return words.removeprefix(self.before).removesuffix(self.after).strip()


class Messages:
    def __init__(self, session: Session, turn: PlayedTurn) -> None:
        self._session, self._turn = session, turn
        self._before = session.tree.state(turn.parent).value if turn.parent else None
        self._after = session.tree.state(turn.id).value

    def sent(self) -> Message | None:
        """The turn's own message, if it was played by a button that asks for words and keeps them as they are."""
        action, words = self._turn.move.action or {}, self._turn.move.words
        for field in self._asked_for(action.get("action")) if action else ():
            text = typed.strip() if isinstance(typed := action.get(field), str) else ""
            if text and text in words and self.spots_of_sent(field, text):
                before, _, after = words.rpartition(text)
                return Message(field=field, text=text, before=before, after=after)
        return None

    def spots_of_sent(self, field: str, text: str) -> list[Spot]:
        """A message that is only someone's name is not also its sender, so the field's own name is preferred."""
        spots = self._new_spots(text)
        own = [spot for spot in spots if not self._is_an_answer(spot)] or spots
        return ([spot for spot in own if spot[-1] == field] or own)[:1]

    def spots_of_answer(self, speaker: str, text: str, nth: int) -> list[Spot]:
        """Where the turn put a speaker's words beside their name. They are the `nth` such of the turn, from 0."""
        spots = [spot for spot in self._new_spots(text) if speaker in self._beside(spot)]
        return ([spot for spot in spots if spot[-1] == "text"] or spots)[nth : nth + 1]

    def _new_spots(self, text: str) -> list[Spot]:
        def was_there(spot: Spot) -> bool:
            place = found_in(self._before, spot)
            return place is not None and place[0][place[1]] == text

        return [spot for spot in spots_of(text, self._after) if not was_there(spot)]

    def _beside(self, spot: Spot) -> list[Json]:
        holder, key = found_in(self._after, spot) or (None, "")
        return [value for name, value in holder.items() if name != key] if isinstance(holder, dict) else []

    def _is_an_answer(self, spot: Spot) -> bool:
        return any(each.speaker and each.speaker in self._beside(spot) for each in self._turn.passages)

    def _asked_for(self, action: Json) -> set[str]:
        panels = whole_world.panels(self._session.world, self._session.view(self._turn.id))
        buttons = _buttons([panel.model_dump() for panel in panels])
        return {each["asks"] for each in buttons if each["data"].get("action") == action}


def _buttons(drawn: Json) -> Iterator[dict[str, Any]]:
    """The buttons in a panel that ask for words."""
    if isinstance(drawn, dict) and drawn.get("asks") and isinstance(drawn.get("data"), dict):
        yield drawn
    elif isinstance(drawn, dict | list):
        for each in drawn.values() if isinstance(drawn, dict) else drawn:
            yield from _buttons(each)
