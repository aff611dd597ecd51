"""Who holds what, and what they wear."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import Field

from tallytale.core.acts import GET, LOSE, Act
from tallytale.core.command import Command
from tallytale.core.errors import Lacking, Overdraft, Refused
from tallytale.core.fields import Also, Count, Flag, Name
from tallytale.core.names import Thing, find, resolve
from tallytale.core.turn import Turn
from tallytale.core.values import Json
from tallytale.core.wire import Button, Module
from tallytale.lang.text import Text
from tallytale.trackers.setting import TrackedWorld, sheet_of, tracking_of
from tallytale.trackers.state import MOST_THINGS, Sheet, Trackers
from tallytale.trackers.words import tr

Item = Annotated[Name, Also("name", "物品", "名称")]


def things(names: Iterable[str]) -> list[Thing]:
    """Names that also answer to their English singular or plural."""
    return [Thing(name, Text.of(name), (name[:-1] if name.endswith("s") else f"{name}s",)) for name in names]


def held_as(name: str, names: Iterable[str]) -> str | None:
    """Which of these things a name means, whole or by a part that only one has."""
    try:
        return resolve(name, things(names), tr("thing")).id
    except Lacking:
        return None


class Belongings(Command):
    """A thing changes hands. With no `from` it was found or had all along, and with no `to` it is used up or lost."""

    wire = Module(many=True)
    catalog = tr

    item: Item
    count: Annotated[Count | None, Also("amount", "quantity", "数量")] = None
    source: Name | None = Field(default=None, alias="from")
    to: Name | None = None

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Any, turn: Turn) -> Act:
        tracking, item = tracking_of(turn), str(written.get("item"))
        source, to = (tracking.whom(game, str(written[end])) if written.get(end) else "" for end in ("from", "to"))
        count, player = Act.number(written.get("count"), 1), tracking.player(game)
        if source == player:
            is_cost = to and tracking.is_price(game, item)
            return Act(LOSE, item, count, side="cost" if is_cost else "", party=to, field="count")
        if to == player or not (source or to):
            return Act(GET, item, count, side="goods" if source else "", party=source, field="count")
        return Act(cls.action, f"{item}/{source}/{to}", count, field="count")

    def said(self) -> Text:
        return tr("said.dropped", item=self.item)

    def apply(self, game: Any, turn: Turn) -> None:
        tracking = tracking_of(turn)
        source, to = (tracking.whom(game, end) if end else None for end in (self.source, self.to))
        count, player = self.count or 1, tracking.player(game)
        if self.count is None:
            tracking.before_moving_one(game, turn, source, to, self.item)
        if source:
            item = tracking.before_taking(game, turn, source, self.item, count)
        elif (found := tracking.before_finding(game, turn, to or player, self.item, count)) is None:
            return
        else:
            item = found
        with tracking.editing(game) as trackers:
            name = self._take(tracking, game, trackers, source, item) if source else item
            if to or not source:
                give(sheet_of(trackers, to or player), name, count)

    def _take(self, tracking: TrackedWorld, game: Any, trackers: Trackers, source: str, item: str) -> str:
        """Returns the thing's name in the books. All that the player holds is known, and of others only a part."""
        sheet, count, who = trackers.people.get(source) or Sheet(), self.count or 1, tracking.name(game, source)
        is_player = source == tracking.player(game)
        if name := held_as(item, sheet.holds):
            if is_player and sheet.holds[name] < count:
                raise Overdraft(tr("refused.too_few", who=who, item=name, have=sheet.holds[name], need=count))
            sheet.holds[name] = max(sheet.holds[name] - count, 0)
            if not sheet.holds[name]:
                del sheet.holds[name]
                sheet.worn = [each for each in sheet.worn if each != name]
            return name
        for key, other in trackers.people.items():
            if (found := find(item, things(other.holds))) and other.holds[found.id] == count == 1:
                raise Overdraft(tr("refused.elsewhere", who=who, item=found.id, holder=tracking.name(game, key)))
        if is_player:
            raise Overdraft(tr("refused.not_held", who=who, item=item))
        return item


def give(sheet: Sheet, name: str, count: int) -> None:
    name = found.id if (found := find(name, things(sheet.holds))) else name
    if name not in sheet.holds and len(sheet.holds) >= MOST_THINGS:
        raise Refused(tr("refused.full", what=tr("panel.belongings"), limit=MOST_THINGS))
    sheet.holds[name] = sheet.holds.get(name, 0) + count


class Worn(Command):
    """Someone puts on a thing that they hold, or takes it `off`."""

    wire = Module(many=True)
    catalog = tr

    item: Item
    who: Name | None = None
    off: Flag = False

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Any, turn: Turn) -> Act:
        who = tracking_of(turn).whom(game, str(written.get("who", "")))
        return Act(cls.action, f"{who}/{written.get('item')}/{bool(written.get('off'))}", after=Belongings.action)

    def said(self) -> Text:
        return tr("said.took_off" if self.off else "said.put_on", item=self.item)

    def apply(self, game: Any, turn: Turn) -> None:
        tracking = tracking_of(turn)
        who = tracking.whom(game, self.who or "")
        before, now = (tracking.read(each).people.get(who) or Sheet() for each in (turn.began, game))
        if self.off and held_as(self.item, before.holds) and not held_as(self.item, now.holds):
            # It came off as it was handed over or lost.
            return
        item = tracking.before_taking(game, turn, who, self.item, 1)
        with tracking.editing(game) as trackers:
            sheet = sheet_of(trackers, who)
            if (name := held_as(item, sheet.holds)) is None:
                # Clothes that nobody has mentioned were theirs all along.
                others = (each for other in trackers.people.values() for each in other.holds)
                if find(item, things(dict.fromkeys(others))) or not self.off:
                    raise Lacking(tr("refused.not_held", who=tracking.name(game, who), item=item))
                give(sheet, name := item, 1)
            sheet.worn = [each for each in sheet.worn if each != name] + ([] if self.off else [name])


COMMANDS = (Belongings, Belongings.also(Button()), Worn, Worn.also(Button()))
