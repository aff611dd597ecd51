"""A change as the receipt shows it."""

from tallytale import ABSENT, Change, Json, Text
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.state import DAY, Novel


def _span(minutes: int) -> Text:
    days, hours, rest = minutes // DAY, minutes % DAY // 60, minutes % 60
    parts = (("days", days), ("hours", hours), ("minutes", 0 if days else rest))
    return Text.join((tr(f"receipt.{unit}", count=count) for unit, count in parts if count), " ")


def clock(minutes: float) -> str:
    """The time of day, for the totals beside a span of time."""
    return "{:02}:{:02}".format(*divmod(int(minutes) % DAY, 60))


def _added(change: Change) -> list[Json]:
    return _beyond(change.after, change.before)


def _beyond(these: Json, those: Json) -> list[Json]:
    """The entries of one list that another lacks. Either may be `ABSENT`."""
    return [] if these is ABSENT else [each for each in these if those is ABSENT or each not in those]


def _each(key: str, texts: list[str]) -> Text | None:
    return tr(f"receipt.{key}", text=Text.join(texts, Text("; ", "；"))) if texts else None


def _company(view: Novel, change: Change) -> Text | None:
    left, came = _beyond(change.before, change.after), _added(change)
    gone = [name for name in left if name in view.people and view.people[name].alive]
    renamed = {name: old for name in came if name in view.people for old in left if old in view.people[name].aliases}
    names = _each("renamed", [f"{old} → {name}" for name, old in renamed.items()])
    return _both(names, _both(_each("came", [name for name in came if name not in renamed]), _each("parted", gone)))


def _departures(view: Novel, change: Change) -> Text | None:
    """This turn's departures, but for a plain death, which has its own line."""
    deaths = {tr("story.died", name=name).to(lang) for name in view.people for lang in ("en", "zh-CN")}
    fresh = [each["what"] for each in _added(change) if each["turn"] >= view.turn]
    return _each("departure", [each for each in fresh if each not in deaths])


def _stance(view: Novel, change: Change, name: str, other: str) -> Text | None:
    """A stance that the story set. One that only came along with a new name is no news."""
    bond = view.people[name].bonds.get(other)
    if bond is None or (change.before is ABSENT and bond.since < view.turn):
        return None
    return tr("receipt.stance", name=name, other=other, stance=tr(f"stance.{bond.stance}"))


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
        case ("prospects",):
            return _each("prospect", _added(change))
        case ("departures",):
            return _departures(view, change)
        case ("setting", "places", name, "about") if name in view.setting.places and change.after:
            return tr("receipt.role_now", name=name, role=change.after)
        case ("people", name, "can") if change.before is not ABSENT:
            gained = _each("can", _added(change))
            return tr("receipt.role_now", name=name, role=gained) if gained and name != view.role else gained
        case ("people", name, "role") if change.after and change.after is not ABSENT:
            return tr("receipt.role_now", name=name, role=change.after)
        case ("people", name, "place") if name in view.people and name not in view.present and change.after:
            return Text.join((name, "→", change.after), " ")
        case ("people", name, "cannot") if name == view.role:
            able = [each for each in _beyond(change.before, change.after) if each not in view.player.can]
            return _both(_each("cannot", _added(change)), _each("can", able))
        case ("people", name, "knows") if name == view.role:
            return _each("learned", [each for each in _added(change) if each not in view.recent])
        case ("checkpoint",) if view.checkpoint:
            return tr("receipt.checkpoint", turn=view.checkpoint)
        case ("people", name, "bonds", other, "stance") if name in view.people:
            return _stance(view, change, name, other)
        case ("people", name, "alive") if change.before is True and change.after is False:
            return tr("story.died", name=name)
        case ("plot", "threads", name, "closed") if name in view.plot.threads:
            return Text.join((tr("panel.closed" if change.after else "panel.thread"), name), " · ")
    return None
