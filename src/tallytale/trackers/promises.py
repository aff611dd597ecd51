"""Promises and debts, with their dates."""

import re
from collections.abc import Mapping
from math import ceil
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ModelWrapValidatorHandler, PrivateAttr, field_validator, model_validator

from tallytale.core.acts import Act
from tallytale.core.command import Command
from tallytale.core.errors import Lacking, Refused
from tallytale.core.fields import Also, Name, Number, Sentence, Whole
from tallytale.core.turn import Turn
from tallytale.core.values import Json, add, is_number
from tallytale.core.wire import Button, Module
from tallytale.lang.fold import fold_name
from tallytale.lang.text import Text, clip
from tallytale.trackers.dates import day_meant, hour_meant
from tallytale.trackers.people import Days, shortened
from tallytale.trackers.repeats import Repeat, read_repeat, repeat_in
from tallytale.trackers.setting import DAY, TrackedWorld, tracking_of
from tallytale.trackers.state import LONGEST_FACT, MOST_PROMISES, Promise, Trackers, by_age
from tallytale.trackers.words import tr

_MOST_SETTLED, _LONGEST_BREAK = 10, 120
_FIGURE = r"(\d[\d,]{0,14}(?:\.\d{1,2})?)"
_SUM = re.compile(rf"[$£€¥￥₦₹] ?{_FIGURE}|{_FIGURE} ?(?:元|块|(?:dollar|pound|euro|coin)s?\b|yen\b|yuan\b)")

Numbered = Annotated[Whole, BeforeValidator(lambda given: given.lstrip("#＃") if isinstance(given, str) else given)]
Amount = Annotated[Number, Field(gt=0)]


def _ending(written: object) -> object:
    endings = ("kept", "broken", "cancelled")
    return next((each for each in endings if fold_name(str(written)) in (each, *tr.spellings(each))), written)


class Promises(Command):
    """A promise or a debt is made. With its `id`, it is changed, partly `paid`, kept, broken or cancelled.

    It is `due` on a day that is written as the game writes dates, or in a number of `days`. One that comes round
    `every` so many days stays open when it is kept, `until` a last day or until `every` is 0. `every` may also
    name weekdays or school days, and is read from `what` if it is left out. `due` may end in a time of day.
    """

    wire = Module(many=True, unlisted=("days", "every", "until", "at"))
    catalog = tr

    id: Numbered | None = None
    what: Sentence | None = None
    by: Annotated[Name | None, Also("who", "from")] = None
    to: Name | None = None
    owed: Annotated[Annotated[Number, Field(ge=0)] | None, Also("amount")] = None
    due: Annotated[Sentence | None, Also("date", "deadline")] = None
    days: Days | None = None
    at: Annotated[Sentence | None, Also("time", "hour")] = None
    every: Annotated[Days | None, Also("repeats")] = None
    until: Annotated[Sentence | None, Also("ends", "end", "last")] = None
    paid: Amount | None = None
    status: Annotated[Literal["kept", "broken", "cancelled"] | None, BeforeValidator(_ending)] = None

    _repeat: Repeat | None = PrivateAttr(default=None)

    @model_validator(mode="wrap")
    @classmethod
    def _in_words(cls, data: Json, handler: ModelWrapValidatorHandler[Self]) -> Self:
        """`every` may be words, or a list of weekdays."""
        for key, value in data.items() if isinstance(data, dict) else ():
            is_words = cls.field_for(key) == "every" and isinstance(value, str | list)
            if is_words and (repeat := read_repeat(str(value)[:LONGEST_FACT])):
                promise = handler(data | {key: repeat.every})
                promise._repeat = repeat
                return promise
        return handler(data)

    @field_validator("due", "until", "at", mode="before")
    @classmethod
    def _as_text(cls, written: Json) -> Json:
        """A bare number is no date, and costs the promise only its day."""
        return str(written) if is_number(written) else written

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Any, turn: Turn) -> Act:
        tracking, target = tracking_of(turn), str(written.get("id", written.get("what"))).lstrip("#＃")
        debt = tracking.read(game).promises.get(target)
        pays = written.get("paid") or written.get("status") == "kept"
        if debt and debt.owed and pays and debt.by == tracking.player(game):
            # It is not paid if the money that was handed over is refused.
            return Act(cls.action, target, side="goods", party=debt.to)
        if "id" not in written:
            # Two people may promise the same thing.
            target += f"/{tracking.whom(game, str(written.get('by', '')))}"
        return Act(cls.action, target)

    def said(self) -> Text:
        return tr(f"said.{self.status or 'kept'}", number=self.id)

    def apply(self, game: Any, turn: Turn) -> None:
        tracking = tracking_of(turn)
        with tracking.editing(game) as trackers:
            if (old := trackers.promises.get(str(self.id))) and old.status == self.status and not self.what:
                # It was settled in an earlier turn, and the story has only spoken of it again.
                return
            promise = self._known(tracking, game, trackers) or self._new(tracking, game, trackers)
            old_due, is_new = promise.due, not promise.what
            if self.what:
                promise.what = shortened(self.what, turn)
            if self.owed:
                promise.owed = self.owed
            if (time := self._due(tracking, game, turn)) is not None:
                # It may be kept at any time of that day.
                promise.due, promise.status = _end_of_day(time), "open"
            if self.paid and promise.owed is None and not promise.every:
                promise.owed = _sum_in(promise.what)
            if self.paid and promise.owed is not None and not self.owed:
                promise.owed = max(add(promise.owed, -self.paid), 0)
            promise.at = hour_meant(f"{self.at or ''} {self.due or ''}") or promise.at
            if repeat := self._repeats(is_new=is_new):
                _set_repeat(tracking, game, promise, repeat, tracking.promised_at(game, turn))
            if (last := self._day(self.until, tracking, game, turn)) is not None:
                promise.until = _end_of_day(last) if promise.every else None
                if not promise.every and time is None:
                    promise.due, promise.status = _end_of_day(last), "open"
            is_cleared = self.owed == 0 and bool(promise.owed)
            if is_cleared:
                promise.owed = 0
            is_paid_off = is_cleared or (bool(self.paid) and promise.owed == 0)
            if promise.every and not is_paid_off and self.status in ("kept", None):
                if (self.status or self.paid) and (time is None or (old and old_due == promise.due)):
                    kept_at = tracking.promised_at(game, turn)
                    # It is this time's that was kept, if the turn reached its day or came close.
                    if promise.due and promise.due <= _end_of_day(tracking.now(game)) + promise.every // 3 * DAY:
                        kept_at = max(kept_at, promise.due)
                    _come_round(tracking, game, promise, promise.every, kept_at)
            elif self.status or is_cleared or (self.paid and not promise.owed):
                promise.status = self.status or "kept"
            if promise.owed and promise.status in ("kept", "cancelled"):
                promise.owed = 0

    def _repeats(self, *, is_new: bool) -> Repeat | None:
        """The repeat that is told. The promise's own words may narrow "every day" or "every week" to some days."""
        is_dated = bool(self.due or self.owed or self.status) or self.days is not None
        worded = repeat_in(self.what or "", is_dated=is_dated)
        if self.every is None:
            return worded if is_new else None
        told = self._repeat or Repeat(ceil(self.every))
        is_narrowed = told in (Repeat(1), Repeat(7)) and worded and (worded.weekdays or worded.school_days)
        return worded if is_narrowed else told

    def _due(self, tracking: TrackedWorld, game: Any, turn: Turn) -> int | None:
        if self.days is not None and not (self.due and day_meant(tracking, game, turn, self.due) is not None):
            return tracking.promised_at(game, turn) + round(self.days * DAY)
        return self._day(self.due, tracking, game, turn)

    @staticmethod
    def _day(written: str | None, tracking: TrackedWorld, game: Any, turn: Turn) -> int | None:
        time = day_meant(tracking, game, turn, written) if written else None
        if written and time is None:
            turn.note(tr("note.no_date", text=clip(written), example=tracking.date(game, tracking.now(game))))
        return time

    def _known(self, tracking: TrackedWorld, game: Any, trackers: Trackers) -> Promise | None:
        pending = {number: each for number, each in trackers.promises.items() if each.is_open}
        if str(self.id) in pending:
            return pending[str(self.id)]
        by, what = tracking.whom(game, self.by or ""), fold_name(self.what or "")
        alike = (each for each in pending.values() if each.by == by and fold_name(each.what) == what)
        if found := next((each for each in alike if not self.to or each.to == tracking.whom(game, self.to)), None):
            return found
        # One that was made and settled in one reply is new, unless it could be an open one that lacks its number.
        to = self.to and tracking.whom(game, self.to)
        rivals = [each for each in pending.values() if each.by == by and (not to or each.to in (to, ""))]
        is_alone = self.id is None and not rivals
        if self.what and (is_alone or not (self.paid or self.status)):
            return None
        numbers = Text.join(f"#{number} {each.what}" for number, each in pending.items()) if pending else tr("none")
        raise Lacking(tr("refused.no_promise", open=numbers))

    def _new(self, tracking: TrackedWorld, game: Any, trackers: Trackers) -> Promise:
        if sum(each.is_open for each in trackers.promises.values()) >= MOST_PROMISES:
            raise Refused(tr("refused.full", what=tr("panel.promises"), limit=MOST_PROMISES))
        by = tracking.whom(game, self.by or "")
        to = tracking.whom(game, self.to or "") if self.to or by != tracking.player(game) else ""
        promise = trackers.promises[trackers.next_number()] = Promise(what="", by=by, to=to)
        return promise


def _sum_in(words: str) -> float | None:
    """The sum of money that a promise's words name, if they name just one."""
    sums = [float((signed or named).replace(",", "")) for signed, named in _SUM.findall(words)]
    return sums[0] if len(sums) == 1 else None


def _end_of_day(time: int) -> int:
    return (time // DAY + 1) * DAY - 1


def _set_repeat(tracking: TrackedWorld, game: Any, promise: Promise, repeat: Repeat, now: int) -> None:
    promise.every, promise.school_days = repeat.every or None, repeat.school_days
    promise.weekdays = [] if tracking.weekday(game, now) is None else list(repeat.weekdays)
    if promise.due is None and (promise.weekdays or promise.school_days):
        promise.due = _first_fitting(tracking, game, promise, _end_of_day(now))


def _first_fitting(tracking: TrackedWorld, game: Any, promise: Promise, start: int) -> int:
    """The first day from `start` on that is one of a standing promise's days."""
    for time in range(start, start + _LONGEST_BREAK * DAY, DAY):
        is_its_weekday = not promise.weekdays or tracking.weekday(game, time) in promise.weekdays
        if is_its_weekday and (not promise.school_days or tracking.is_school_day(game, time)):
            return time
    return start


def _come_round(tracking: TrackedWorld, game: Any, promise: Promise, days: int, kept_at: int) -> None:
    """Make a standing promise due at its first time after the day on which it was kept, or end it after its last."""
    tonight, span = _end_of_day(kept_at), days * DAY
    due = tonight if promise.due is None else promise.due
    due += max((tonight - due) // span + 1, 0) * span
    if promise.weekdays and promise.due != due:
        due = tonight + DAY
    if promise.due != due:
        due = _first_fitting(tracking, game, promise, due)
    if promise.until is None or due <= promise.until:
        promise.due, promise.status = due, "open"
    elif promise.owed:
        promise.due, promise.every, promise.until = promise.until, None, None
    else:
        promise.status = "kept"


def fall_due(tracking: TrackedWorld, game: Any, trackers: Trackers, before: Trackers) -> None:
    """Mark what is overdue, and forget all but the latest that were settled. Those open `before` go last."""
    for promise in trackers.promises.values():
        if promise.status != "open" or promise.due is None or promise.due >= tracking.now(game):
            continue
        if promise.every and not promise.owed:
            # A story need not tell of each time.
            _come_round(tracking, game, promise, promise.every, tracking.now(game) - DAY)
        else:
            promise.status = "overdue"
    settled = sorted((number for number, each in trackers.promises.items() if not each.is_open), key=by_age)
    settled.sort(key=lambda number: number not in before.promises or before.promises[number].is_open)
    for number in settled[:-_MOST_SETTLED]:
        del trackers.promises[number]


COMMANDS = (Promises, Promises.also(Button()))
