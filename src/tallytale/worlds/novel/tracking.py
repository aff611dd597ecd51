"""The trackers in a novel: belongings, conditions, promises and facts. People's own `place` says where they are."""

import re
from collections.abc import Iterable

from tallytale import Change, Named, Section, Text, Tracking, Turn, fold_text
from tallytale.worlds.novel import abilities, mentions, secrets, things
from tallytale.worlds.novel.cast import entries
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.places import known_places, place_called
from tallytale.worlds.novel.state import DAY, Novel

_PROMISING = re.compile(r"\b(?:borrow|lend|loan|promise|swear|vow|repay)s?\b|[借赊]|答应|保证|发誓|许诺|承诺|说好|约定")
# Where a move first lets time pass.
_LATER = re.compile(
    r"\b(?:then|later|after(?:wards?)?|next|wait|sleep|spend|stay|rest|skip|days|weeks?|months?|years?)\b"
    r"|[之然以随]后|第二天|次日|过了|[等睡住养歇]|[\d一二两三四五六七八九十百半几数]个?[天日周月年]"
)


class NovelTracking(Tracking):
    def is_on(self, game: Novel) -> bool:
        return game.phase == "story"

    def player(self, game: Novel) -> str:
        return game.role

    def player_name(self, game: Novel) -> str:
        return game.role

    def people(self, game: Novel) -> Iterable[Named]:
        return entries(game.people)

    def whom(self, game: Novel, name: str) -> str:
        key = super().whom(game, name)
        return key if key in game.people else place_called(game, name) or key

    def at_hand(self, game: Novel) -> Iterable[str]:
        spots = (key for key, sheet in game.trackers.people.items() if sheet.place == game.place)
        return (*game.company, game.place, *spots)

    def now(self, game: Novel) -> int:
        return game.minutes

    def date(self, game: Novel, minutes: int) -> Text:
        return tr("story.day", day=minutes // DAY + 1)

    def promised_at(self, game: Novel, turn: Turn) -> int:
        """A promise that opens the player's move was made as the turn began, however long it then ran."""
        opening = _LATER.split(fold_text(turn.words), maxsplit=1)[0]
        began: Novel = turn.began
        return began.minutes if _PROMISING.search(opening) else game.minutes

    def before_taking(self, game: Novel, turn: Turn, holder: str, item: str, count: int) -> str:
        self.sheet(game, holder)
        return things.supply(game, turn, holder, item, count)

    def before_finding(self, game: Novel, turn: Turn, finder: str, item: str, count: int) -> str | None:
        self.sheet(game, finder)
        return things.find_anew(game, turn, finder, item, count)

    def before_moving_one(self, game: Novel, turn: Turn, source: str | None, to: str | None, item: str) -> None:
        things.check_is_not_doubled(game, turn, source, to, item)

    def before_noting(self, game: Novel, turn: Turn, about: str, fact: str) -> None:
        mentions.check_is_no_holding(game, about, fact)

    def is_price(self, game: Novel, item: str) -> bool:
        return things.is_counted(game, item)

    def end_turn(self, game: Novel, turn: Turn) -> None:
        super().end_turn(game, turn)
        if self.is_on(game):
            abilities.follow_conditions(game, turn)
            _place_spots(game, turn)

    def prompt(self, view: Novel, turn: Turn, passage: str) -> Iterable[Section]:
        """The bookkeeper reads these lines too, so they hold no secret. A small model has no room for them."""
        return () if turn.compact else super().prompt(secrets.as_the_player_knows(view), turn, passage)

    def describe(self, view: Novel, change: Change) -> Text | None:
        if not self.is_on(view) or change.path[3:] == ("place",):
            return None
        # A sheet that leaves the view with its owner's name has lost nothing.
        owner = change.path[2:3] if change.path[1:2] == ("people",) else ()
        if any(key not in (*view.people, *known_places(view), *view.trackers.people) for key in owner):
            return None
        return super().describe(view, change)


def _place_spots(game: Novel, turn: Turn) -> None:
    """A spot where something was just left, such as a table, is in the place where the turn was spent."""
    places, began = known_places(game), turn.began
    for key, sheet in game.trackers.people.items():
        if key in game.people or key in places:
            sheet.place = ""
        elif key not in began.trackers.people and began.place == game.place:
            sheet.place = game.place


_TAUGHT = ("belongings", "worn", "conditions", "promises", "facts")
TRACKING = NovelTracking(
    "belongings", "conditions", "promises", "facts", taught={each: tr(f"taught.{each}") for each in _TAUGHT}
)
