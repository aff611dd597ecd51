"""Facts: what lasts and fits no rule."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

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
    """A short fact about a person, place or thing. One that `ends` another takes its place."""

    wire = Module(many=True)
    catalog = tr

    about: Annotated[Name | None, Also("subject", "who")] = None
    fact: Annotated[Sentence | None, Also("text")] = None
    ends: Annotated[Numbered | None, Also("id", "replaces")] = None

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Any, turn: Turn) -> Act:
        return Act(cls.action, str(written.get("fact", written.get("ends"))))

    def said(self) -> Text:
        return tr("said.fact", fact=self.fact) if self.fact else tr("said.fact_ended", number=self.ends)

    def apply(self, game: Any, turn: Turn) -> None:
        tracking, about, text = tracking_of(turn), self.about, self.fact
        if not text and self.ends is None:
            raise Refused(tr("refused.empty_fact"))
        if text and turn.command is self and not about and (typed := _SUBJECT.fullmatch(text)):
            about, text = typed[1].strip(), typed[2]
        subject = tracking.whom(game, about or "")
        if text and turn.command is not self:
            tracking.before_noting(game, turn, subject, text)
        with tracking.editing(game) as trackers:
            if self.ends is not None:
                if (old := trackers.facts.pop(str(self.ends), None)) is None:
                    raise Lacking(tr("refused.no_fact", number=self.ends))
                subject = subject if about else old.about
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
