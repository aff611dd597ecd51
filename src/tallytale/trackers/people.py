"""Where people are, and the conditions that they are in."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from tallytale.core.acts import Act
from tallytale.core.command import Command
from tallytale.core.errors import Lacking, Refused
from tallytale.core.fields import Also, Flag, Name, Number, Sentence
from tallytale.core.names import find
from tallytale.core.turn import Turn
from tallytale.core.values import Json
from tallytale.core.wire import Button, Module
from tallytale.lang.text import Text, clip
from tallytale.trackers.belongings import held_as, things
from tallytale.trackers.setting import DAY, TrackedWorld, sheet_of, tracking_of
from tallytale.trackers.state import LONGEST_FACT, MOST_CONDITIONS, Condition, Trackers
from tallytale.trackers.words import tr

_LONGEST_NAME = 80

Days = Annotated[Number, Field(ge=0, le=36_500)]


def shortened(text: str, turn: Turn) -> str:
    if (short := clip(text, LONGEST_FACT)).endswith("…") and not text.endswith("…"):
        turn.note(tr("note.shortened", text=clip(text, 30), limit=LONGEST_FACT))
    return short


class Whereabouts(Command):
    """Where each person is now, if that changed. Those who are not named stay where they were."""

    wire = Module(pairs=("who", "place"))
    catalog = tr

    who: Name
    place: Name

    def apply(self, game: Any, turn: Turn) -> None:
        tracking = tracking_of(turn)
        who = tracking.whom(game, self.who)
        with tracking.editing(game) as trackers:
            known = find(self.place, things(dict.fromkeys(each.place for each in trackers.people.values())))
            sheet_of(trackers, who).place = known.id if known else self.place


def _joined(names: Json) -> Json:
    is_listed = isinstance(names, list) and all(isinstance(name, str) for name in names)
    return ", ".join(names) if is_listed else names


class Conditions(Command):
    """A wound, an illness or another state that lasts begins, changes or has `ended`. `who` may list several."""

    wire = Module(many=True)
    catalog = tr

    name: Annotated[Name, Also("condition", "名称")]
    who: Annotated[Sentence | None, BeforeValidator(_joined)] = None
    effect: Sentence | None = None
    days: Days | None = None
    ended: Flag = False

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Any, turn: Turn) -> Act:
        who = tracking_of(turn).whom(game, str(written.get("who", "")))
        return Act(cls.action, f"{who}/{written.get('name')}/{bool(written.get('ended'))}")

    def said(self) -> Text:
        return tr("said.ended", what=self.name)

    def apply(self, game: Any, turn: Turn) -> None:
        tracking = tracking_of(turn)
        names = [self.who or ""]
        if not find(names[0], tracking.everyone(game)):
            names = [name.strip() for name in re.split("[,，、]", names[0]) if name.strip()] or [""]
        keys = list(dict.fromkeys(tracking.whom(game, clip(name, _LONGEST_NAME)) for name in names))
        if self.ended:
            sheets = tracking.read(game).people
            keys = [key for key in keys if key in sheets and held_as(self.name, sheets[key].conditions)] or keys
        for who in keys:
            self._apply_to(who, game, turn)

    def _apply_to(self, who: str, game: Any, turn: Turn) -> None:
        tracking = tracking_of(turn)
        now = tracking.now(game)
        with tracking.editing(game) as trackers:
            conditions = sheet_of(trackers, who).conditions
            name = held_as(self.name, conditions)
            if self.ended and name is None:
                has = Text.join(conditions) if conditions else tr("none")
                raise Lacking(tr("refused.no_condition", who=tracking.name(game, who), name=self.name, has=has))
            if self.ended and name:
                del conditions[name]
                return
            if name is None and len(conditions) >= MOST_CONDITIONS:
                raise Refused(tr("refused.full", what=tr("panel.conditions"), limit=MOST_CONDITIONS))
            condition = conditions.setdefault(name or self.name, Condition())
            if self.effect is not None:
                condition.effect = shortened(self.effect, turn)
            if self.days:
                condition.until = now + max(round(self.days * DAY), 1)


def wear_off(tracking: TrackedWorld, game: Any, trackers: Trackers) -> None:
    now = tracking.now(game)
    for sheet in trackers.people.values():
        sheet.conditions = {name: each for name, each in sheet.conditions.items() if not each.until or each.until > now}


WHEREABOUTS = (Whereabouts,)
CONDITIONS = (Conditions, Conditions.also(Button()))
