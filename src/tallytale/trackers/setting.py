"""What the trackers ask of the world that they are in: where they are kept, who is who, and what time it is."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, get_args

from pydantic import RootModel, ValidationError

from tallytale.core.component import Component
from tallytale.core.errors import Refused
from tallytale.core.names import Named, Thing, find, occurrences, resolve
from tallytale.core.turn import Turn
from tallytale.core.validation import explain
from tallytale.core.values import figure
from tallytale.lang.fold import fold_name, fold_text
from tallytale.lang.text import Text
from tallytale.trackers.state import MOST_SHEETS, PLAYER, Sheet, Trackers
from tallytale.trackers.words import tr

Part = Literal["whereabouts", "belongings", "conditions", "promises", "facts", "clock", "dice"]
PARTS: tuple[Part, ...] = get_args(Part)

DAY = 24 * 60
_NUMBERED_DAY = re.compile(r"(?:day|第) ?([1-9]\d{0,5})(?:\D.*)?")


class TrackedWorld(Component):
    """The members that a world overrides in its `Tracking`."""

    key = "trackers"
    """The state's `Trackers` field, or its key in a state with no schema."""
    parts: frozenset[Part]

    def player(self, game: Any) -> str:
        """The key of the player's sheet."""
        return PLAYER

    def player_name(self, game: Any) -> str:
        return self.read(game).player

    def people(self, game: Any) -> Iterable[Named]:
        """The people whom the world knows, so that each has one sheet under any of their names. `id` is its key."""
        return ()

    def at_hand(self, game: Any) -> Iterable[str]:
        """The people and places whose sheets and facts every prompt holds."""
        return ()

    def is_listed(self, game: Any, key: str) -> bool:
        """Whether someone's sheet has a row in the panel of people."""
        return True

    def now(self, game: Any) -> int:
        """The time, in minutes since some midnight."""
        return self.read(game).minutes

    def date(self, game: Any, minutes: int) -> Text:
        """The day of a time, as the player reads it."""
        return tr("day", day=minutes // DAY + 1)

    def read_date(self, game: Any, turn: Turn, text: str) -> int | None:
        """A time on the day that a text names, or None. It reads what `date` writes, in lower case."""
        found = _NUMBERED_DAY.fullmatch(text)
        return (int(found[1]) - 1) * DAY if found else None

    def weekday(self, game: Any, minutes: int) -> int | None:
        """The day of the week of a time, where Monday is 0, or None in a world that has no weeks."""
        return None

    def is_school_day(self, game: Any, minutes: int) -> bool:
        """Whether a promise for school days comes round on the day of a time."""
        return True

    def promised_at(self, game: Any, turn: Turn) -> int:
        """The time from which a promise's `days`, and words such as "tomorrow", count: the reply's end."""
        return self.now(game)

    def figure(self, game: Any, owed: float) -> str:
        """How a sum that is owed is written."""
        return figure(owed)

    def before_taking(self, game: Any, turn: Turn, holder: str, item: str, count: int) -> str:
        """The name under which a thing is taken from a holder, or worn. Raises `Refused`.

        A world whose books hold only what its story has mentioned first puts there what was had all along.
        """
        return item

    def before_finding(self, game: Any, turn: Turn, finder: str, item: str, count: int) -> str | None:
        """The name under which a thing that came from nobody is given, or None if it is theirs already."""
        return item

    def before_moving_one(self, game: Any, turn: Turn, source: str | None, to: str | None, item: str) -> None:
        """Asked first for a thing that moves with no count, and so may be the only one. Raises `Refused`."""

    def before_noting(self, game: Any, turn: Turn, about: str, fact: str) -> None:
        """Asked first for a fact that a model reports, which another key may hold better. Raises `Refused`."""

    def subject_of(self, game: Any, fact: str) -> str:
        """The key under which a fact is kept that was given no subject: whose name opens it, or else the player's."""
        folded = fold_text(fact)
        opening = [(end, each.id) for start, end, each in occurrences(self.everyone(game), folded) if start == 0]
        return max(opening)[1] if opening else self.player(game)

    def is_price(self, game: Any, item: str) -> bool:
        """Whether the player may fail to hand a thing over, so that what they get for it must wait."""
        return True

    def read(self, game: Any) -> Trackers:
        """The trackers of a state. Change them only through `editing`."""
        if not isinstance(game, RootModel):
            kept: Trackers = getattr(game, self.key)
            return kept
        stored = game.root.get(self.key) if isinstance(game.root, dict) else None
        if not isinstance(stored, dict) or "on" not in stored:
            return Trackers(on=False)
        try:
            return Trackers.model_validate(stored)
        except ValidationError as error:
            raise Refused(explain(error)) from None

    @contextmanager
    def editing(self, game: Any) -> Iterator[Trackers]:
        yield (trackers := self.read(game))
        if isinstance(game, RootModel):
            game.root[self.key] = trackers.model_dump(mode="json")

    def whom(self, game: Any, name: str) -> str:
        """The key for a name: the player's if it is empty, a known one if it can mean only that, and else itself."""
        player, folded = self.player(game), fold_name(name)
        if not folded or folded in map(fold_name, (*tr.spellings("player"), player, self.player_name(game))):
            return player
        known = self.everyone(game)
        if found := find(name, known):
            return found.id
        try:
            found = resolve(name, known, tr("person"))
        except Refused:
            return name
        # "Ann" may be Ann Lee, but not Joanna, and a "guard" is not the guard's house.
        return found.id if _is_part_of_name(name, found) else name

    def sheet(self, game: Any, key: str) -> Sheet:
        """Someone's sheet in a state with a schema, to be changed. It is made if need be."""
        return sheet_of(self.read(game), key)

    def everyone(self, game: Any) -> list[Named]:
        known = {each.id: each for each in self.people(game)}
        others = (key for key in self.read(game).people if key not in known and key != self.player(game))
        return [*known.values(), *(Thing(key, Text.of(key)) for key in others)]

    def name(self, game: Any, key: str) -> Text:
        """What the player and the narrator are shown for a key."""
        if key == self.player(game):
            return Text.of(self.player_name(game) or tr("you"))
        return Text.of(next((each.name for each in self.people(game) if each.id == key), key))


def _is_part_of_name(part: str, person: Named) -> bool:
    if not part.isascii():
        return len(part) > 1 and fold_name(person.id).endswith(fold_name(part))
    return fold_name(part) in map(fold_name, Text.of(person.name).en.split())


def tracking_of(turn: Turn) -> TrackedWorld:
    return next(each for each in turn.world.components if isinstance(each, TrackedWorld))


def sheet_of(trackers: Trackers, key: str) -> Sheet:
    """Someone's sheet, which is made if need be."""
    if key not in trackers.people and len(trackers.people) >= MOST_SHEETS:
        raise Refused(tr("refused.full", what=tr("panel.people"), limit=MOST_SHEETS))
    return trackers.people.setdefault(key, Sheet())
