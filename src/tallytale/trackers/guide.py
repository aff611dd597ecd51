"""The trackers in the state editor."""

from functools import cache
from typing import Any

from tallytale.core.forms import Control, control_for
from tallytale.core.guide import Guide, Mark
from tallytale.trackers.setting import TrackedWorld
from tallytale.trackers.state import Trackers
from tallytale.trackers.words import tr

_STATUSES = ("overdue", "kept", "broken", "cancelled")


def tracker_guide(tracking: TrackedWorld, view: Any) -> Guide:
    trackers = tracking.read(view)
    keys = [tracking.player(view), *(each.id for each in tracking.everyone(view))]
    things = dict.fromkeys(name for sheet in trackers.people.values() for name in (*sheet.holds, *sheet.worn))
    own_clock = Mark(kind="minutes") if "clock" in tracking.parts else Mark(hidden=True)
    return Guide(
        control=_control(),
        catalog=tr,
        marks={
            ".on .count": Mark(hidden=True),
            ".player": Mark(hidden=not trackers.player),
            ".minutes": own_clock,
            "people.# about by to": Mark("tracked", open=True),
            "holds.# used.# worn.*": Mark("tracked_things", open=True),
            "used.*": Mark(start=0.5),
            "promises.# facts.#": Mark(kind="id", start=trackers.count + 1),
            "due until": Mark(kind="minutes"),
            "at": Mark(kind="time"),
            "place effect": Mark(kind="line"),
            "weekdays.*": Mark("weekdays"),
            "weekdays school_days": Mark(hidden=tracking.weekday(view, tracking.now(view)) is None),
            "status": Mark("promise_statuses"),
        },
        tables={
            "tracked": {key: tracking.name(view, key) for key in keys if key},
            "tracked_things": {name: name for name in things},
            "weekdays": {day: tr(f"weekday.day_{day}") for day in range(7)},
            "promise_statuses": {"open": tr("editor.open")} | {each: tr(f"status.{each}") for each in _STATUSES},
        },
    )


@cache
def _control() -> Control:
    return control_for(Trackers, ()).model_copy(update={"label": tr("editor.title")})
