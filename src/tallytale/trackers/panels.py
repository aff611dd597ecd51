"""The trackers' panels."""

from collections.abc import Iterator
from typing import Any

from tallytale.core import panels
from tallytale.core.panels import Items, Panel, Row
from tallytale.lang.text import Text
from tallytale.trackers import lines
from tallytale.trackers.belongings import Belongings, Worn
from tallytale.trackers.facts import Facts
from tallytale.trackers.people import Conditions
from tallytale.trackers.promises import Promises
from tallytale.trackers.setting import TrackedWorld
from tallytale.trackers.state import Sheet, Trackers
from tallytale.trackers.words import tr


def tracker_panels(tracking: TrackedWorld, view: Any, tab: Text) -> Iterator[Panel]:
    trackers, player, parts = tracking.read(view), tracking.player(view), tracking.parts
    own = trackers.people.get(player) or Sheet()
    now = [Row(label=tr("panel.time"), value=lines.time_of(tracking, view))] if "clock" in parts else []
    now += [Row(label=tr("panel.place"), value=Text.of(own.place))] if own.place else []
    if now:
        yield panels.Facts(title=tr("panel.now"), tab=tab, rows=now)
    if "belongings" in parts:
        yield Items(title=tr("panel.belongings"), tab=tab, rows=list(_things(own)), empty=tr("panel.nothing"))
    if "conditions" in parts:
        rows = list(_conditions(tracking, view, trackers))
        yield Items(title=tr("panel.conditions"), tab=tab, rows=rows, empty=tr("panel.nothing"))
    listed = (key for key in trackers.people if key != player and tracking.is_listed(view, key))
    others = [_other(tracking, view, key, trackers.people[key]) for key in listed]
    if rows := [row for row in others if row.value or row.detail]:
        yield Items(title=tr("panel.people"), tab=tab, rows=rows)
    if "promises" in parts:
        rows = list(_promises(tracking, view, trackers))
        yield Items(title=tr("panel.promises"), tab=tab, rows=rows, empty=tr("panel.nothing"))
    if "facts" in parts:
        rows, add = list(_facts(tracking, view, trackers)), Facts.button(tr("button.add_fact"), "fact")
        yield Items(title=tr("panel.facts"), tab=tab, rows=rows, actions=[add], empty=tr("panel.nothing"))


def _things(sheet: Sheet) -> Iterator[Row]:
    for name, count in sheet.holds.items():
        is_worn = name in sheet.worn
        wear = Worn.button(tr("button.take_off" if is_worn else "button.put_on"), item=name, off=is_worn)
        # Nothing says what can be worn, but a heap of coins cannot.
        actions = [wear] if is_worn or count == 1 else []
        actions.append(Belongings.button(tr("button.drop"), item=name, **{"from": "player"}))
        value = Text.of(f"×{count:,}")
        yield Row(label=Text.of(name), value=tr("line.worn", item=value) if is_worn else value, actions=actions)


def _conditions(tracking: TrackedWorld, view: Any, trackers: Trackers) -> Iterator[Row]:
    for key, sheet in trackers.people.items():
        for name, condition in sheet.conditions.items():
            is_own = key == tracking.player(view)
            yield Row(
                label=Text.of(name) if is_own else tr("line.sheet", who=tracking.name(view, key), parts=name),
                value=tr("line.until", date=tracking.date(view, condition.until)) if condition.until else None,
                detail=Text.of(condition.effect) if condition.effect else None,
                actions=[Conditions.button(tr("button.end"), name=name, who=key, ended=True)],
            )


def _other(tracking: TrackedWorld, view: Any, key: str, sheet: Sheet) -> Row:
    parts = [lines.thing_text(sheet, name) for name in sheet.holds]
    if "conditions" not in tracking.parts:
        # The world writes these itself, and they have no panel of their own.
        conditions = sheet.conditions.items()
        parts += (Text.join((name, lines.condition_text(tracking, view, each)), "") for name, each in conditions)
    held = Text.join(parts) if parts else None
    return Row(label=tracking.name(view, key), value=Text.of(sheet.place) if sheet.place else None, detail=held)


def _promises(tracking: TrackedWorld, view: Any, trackers: Trackers) -> Iterator[Row]:
    for number, promise in sorted(trackers.promises.items(), key=lambda each: not each[1].is_open):
        endings = ("kept", "broken", "cancelled") if promise.is_open else ()
        yield Row(
            key=number,
            label=Text.of(promise.what),
            value=Text.join(lines.terms_of(tracking, view, promise), " · "),
            detail=Text.join((tracking.name(view, key) for key in (promise.by, promise.to) if key), " → "),
            actions=[Promises.button(tr(f"button.{each}"), id=number, status=each) for each in endings],
        )


def _facts(tracking: TrackedWorld, view: Any, trackers: Trackers) -> Iterator[Row]:
    for number, fact in reversed(trackers.facts.items()):
        reword = Facts.button(tr("button.reword"), "fact", ends=number, about=fact.about)
        reword.hint = Text.of(fact.text)
        actions = [reword, Facts.button(tr("button.end"), ends=number)]
        yield Row(key=number, label=tracking.name(view, fact.about), detail=Text.of(fact.text), actions=actions)
