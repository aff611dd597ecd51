"""A change as the receipt shows it."""

from tallytale import ABSENT, Change, Json, Text
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.state import DAY, Novel


def _span(minutes: int) -> Text:
    days, hours, rest = minutes // DAY, minutes % DAY // 60, minutes % 60
    parts = (("days", days), ("hours", hours), ("minutes", 0 if days else rest))
    return Text.join((tr(f"receipt.{unit}", count=count) for unit, count in parts if count), " ")


def _added(change: Change) -> list[Json]:
    return _beyond(change.after, change.before)


def _beyond(these: Json, those: Json) -> list[Json]:
    """The entries of one list that another lacks. Either may be `ABSENT`."""
    return [] if these is ABSENT else [each for each in these if those is ABSENT or each not in those]


def _each(key: str, texts: list[str]) -> Text | None:
    return tr(f"receipt.{key}", text=Text.join(texts, Text("; ", "；"))) if texts else None


def _company(view: Novel, change: Change) -> Text | None:
    gone = [name for name in _beyond(change.before, change.after) if name in view.people and view.people[name].alive]
    return _both(_each("came", _added(change)), _each("parted", gone))


def _both(first: Text | None, second: Text | None) -> Text | None:
    return Text.join((first, second), " · ") if first and second else first or second


def describe(view: Novel, change: Change) -> Text | None:
    if change.path in (("phase",), ("guard",)):
        return tr(f"receipt.{view.phase}" if change.path == ("phase",) else f"setup.guard.options.{view.guard}")
    if view.phase != "story":
        return None
    match change.path:
        case ("minutes",) if change.amount and change.before:
            return Text.join(("+" if change.amount > 0 else "−", _span(abs(int(change.amount)))), "")
        case ("place",):
            return Text.join(("→", view.place), " ")
        case ("present",):
            return _company(view, change)
        case ("departures",):
            return _each("departure", [each["what"] for each in _added(change) if each["turn"] >= view.turn])
        case ("people", name, "role") if change.after and change.after is not ABSENT:
            return tr("receipt.role_now", name=name, role=change.after)
        case ("people", name, "place") if name in view.people and name not in view.present and change.after:
            return Text.join((name, "→", change.after), " ")
        case ("people", name, "cannot") if name == view.role:
            able = _beyond(change.before, change.after)
            return _both(_each("cannot", _added(change)), _each("can", able))
        case ("people", name, "knows") if name == view.role:
            return _each("learned", [each for each in _added(change) if each not in view.recent])
        case ("checkpoint",) if view.checkpoint:
            return tr("receipt.checkpoint", turn=view.checkpoint)
        case ("people", name, "bonds", other, "stance") if name in view.people:
            bond = view.people[name].bonds.get(other)
            return tr("receipt.stance", name=name, other=other, stance=tr(f"stance.{bond.stance}")) if bond else None
        case ("people", name, "alive") if change.before is True and change.after is False:
            return tr("story.died", name=name)
        case ("plot", "threads", name, "closed") if name in view.plot.threads:
            return Text.join((tr("panel.closed" if change.after else "panel.thread"), name), " · ")
    return None
