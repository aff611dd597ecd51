"""A change to the state, as the line under a turn shows it."""

from datetime import datetime

from tallytale import ABSENT, Change, StatePath, Text, find
from tallytale.worlds.campus import picks
from tallytale.worlds.campus.data import ITEMS, PLACES, tr, word
from tallytale.worlds.campus.state import AXES, Campus


def day(time: datetime) -> Text:
    return tr(
        "calendar.day",
        weekday=tr(f"calendar.weekday_{time.weekday()}"),
        month=tr(f"calendar.month_{time.month}"),
        day=time.day,
    )


def name_of(game: Campus, path: StatePath) -> Text:
    match path:
        case ("player", "inventory", name, *_):
            known = find(name, ITEMS.values())
            return known.name if known else Text.of(name)
        case ("player", "subjectExp" | "skillExp", key):
            return tr("receipt.exp_in", name=word(key))
        case ("relationships", source, target, key):
            source_name, target_name = (picks.name_of(each, picks.everyone(game)) for each in (source, target))
            return tr("receipt.bond", source=source_name, target=target_name, what=word(key))
    return word(path[-1])


def describe(change: Change, game: Campus) -> Text | None:
    name, after = name_of(game, change.path), change.after
    match change.path:
        case ("time",):
            now = datetime.fromisoformat(after)
            return (
                Text.of(f"{now:%H:%M}")
                if after[:10] == change.before[:10]
                else Text.join((day(now), f"{now:%H:%M}"), " ")
            )
        case ("player", "money"):
            return Text.of(f"¥ {change.signed}")
        case ("player", "location"):
            return Text.join(("→", PLACES[after].name), " ")
        case ("player", "currentGoal") | ("worldState", "weather"):
            return tr("receipt.is", name=name, value=word(after))
        case ("player", "relationships", "hasLover"):
            return tr("receipt.dating" if after else "receipt.single")
        # Experience that has just become a point falls, and the point is the news.
        case ("player", "exp") | ("player", "subjectExp" | "skillExp", _) if (change.amount or 0) < 0:
            return None
        case ("npcs", key, field):
            return _about_npc(picks.name_of(key, picks.npcs(game)), field, change)
        case ("relationships", _, _, "tags" | "groups") if after:
            return tr("receipt.is", name=name, value=Text.join(map(word, after)))
        case ("relationships", _, _, "events") if after:
            return tr("receipt.is", name=name, value=after[-1]["description"][:60])
        case ("player" | "worldState", *_) if change.amount:
            return Text.join((name, change.signed), " ")
        case ("relationships", _, _, axis) if axis in AXES and change.amount:
            return Text.join((name, change.signed), " ")
    return None


def _about_npc(name: Text, field: str, change: Change) -> Text | None:
    if field == "id":
        return tr("receipt.met", name=name)
    if field == "isAlive" and change.before is not ABSENT:
        return tr("receipt.joins" if change.after else "receipt.leaves", name=name)
    if field == "mood" and change.after != "neutral":
        return tr("receipt.is", name=name, value=word(change.after))
    if field == "friends" and change.after:
        return tr("receipt.friends", name=name, other=change.after[-1])
    return None
