"""Facts: what lasts and fits no rule."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import model_validator

from tallytale.core.acts import Act
from tallytale.core.command import Command
from tallytale.core.errors import Lacking, Refused
from tallytale.core.fields import Also, Name, Sentence
from tallytale.core.turn import Turn
from tallytale.core.values import Json
from tallytale.core.wire import Button, Module
from tallytale.lang.fold import fold_name
from tallytale.lang.text import Text
from tallytale.trackers.people import shortened
from tallytale.trackers.promises import Numbered
from tallytale.trackers.setting import tracking_of
from tallytale.trackers.state import MOST_FACTS, Fact, Trackers, by_age
from tallytale.trackers.words import tr

_SUBJECT = re.compile(r"([^:：]{1,80})[:：](?!\d)\s*(.+)", re.DOTALL)


class Facts(Command):
    """A short fact about a person, place or thing. One that `ends` another takes its place.

    With an `id`, that fact is brought up to date and keeps its number.
    """

    wire = Module(many=True, unlisted=("id",))
    catalog = tr

    about: Annotated[Name | None, Also("subject", "who")] = None
    fact: Annotated[Sentence | None, Also("text")] = None
    ends: Annotated[Numbered | None, Also("replaces")] = None
    id: Annotated[Numbered | None, Also("updates")] = None

    @model_validator(mode="before")
    @classmethod
    def _ended_by_id(cls, data: Json) -> Json:
        """`"id": 4, "ends": true` ends the fourth."""
        if isinstance(data, dict) and data.get("ends") is True and "id" in data:
            return data | {"ends": data["id"], "id": None}
        return data

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Any, turn: Turn) -> Act:
        return Act(cls.action, "/".join(str(written.get(field)) for field in ("about", "fact", "ends", "id")))

    def said(self) -> Text:
        return tr("said.fact", fact=self.fact) if self.fact else tr("said.fact_ended", number=self.ends or self.id)

    def apply(self, game: Any, turn: Turn) -> None:
        tracking, about, text = tracking_of(turn), self.about, self.fact
        number = self.id if self.ends is None else self.ends
        if not text and number is None:
            raise Refused(tr("refused.empty_fact"))
        is_typed, old = turn.command is self, tracking.read(game).facts.get(str(number))
        if old is None and number is not None and (is_typed or not text):
            raise Lacking(tr("refused.no_fact", number=number))
        if old is None and self.ends is not None:
            turn.note(tr("refused.no_fact", number=number))
        if text and is_typed and not about and (typed := _SUBJECT.fullmatch(text)):
            about, text = typed[1].strip(), typed[2]
        if old and self.ends is not None and not is_typed and fold_name(text or "") == fold_name(old.text):
            # It is quoted to say which one ends.
            text = None
        subject = old.about if old else tracking.subject_of(game, text or "")
        if about:
            subject = tracking.whom(game, about)
        if text and not is_typed:
            tracking.before_noting(game, turn, subject, text)
        with tracking.editing(game) as trackers:
            if old and text and self.ends is None:
                trackers.facts[str(number)] = Fact(about=subject, text=shortened(text, turn))
                return
            trackers.facts.pop(str(number), None)
            if text:
                keep(trackers, Fact(about=subject, text=shortened(text, turn)), turn)


def keep(trackers: Trackers, fact: Fact, turn: Turn) -> None:
    """Add a fact, unless it is known. At the limit the oldest makes room, with a note."""
    known = (fold_name(each.text) for each in trackers.facts.values() if each.about == fact.about)
    if fold_name(fact.text) in known:
        return
    if len(trackers.facts) >= MOST_FACTS:
        oldest = trackers.facts.pop(min(trackers.facts, key=by_age))
        turn.note(tr("note.forgot", fact=oldest.text, limit=MOST_FACTS))
    trackers.facts[trackers.next_number()] = fact


COMMANDS = (Facts, Facts.also(Button()))
