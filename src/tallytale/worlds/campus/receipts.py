"""A change to the state, as the line under a turn shows it."""

from collections.abc import Callable
from datetime import datetime

from tallytale import ABSENT, Change, Json, StatePath, Text, Turn, clip, mentioned
from tallytale.worlds.campus import almanac, picks, savings, schedule
from tallytale.worlds.campus.bag import how_much, shop_item
from tallytale.worlds.campus.commands.growth import level_cost
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.events.rolling import told
from tallytale.worlds.campus.exams import average
from tallytale.worlds.campus.phone import group_key
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import AWAY, AXES, PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr, word

_MOST_POSTS = 3


def announce_money(game: Campus, turn: Turn) -> None:
    """Show both sums when money has come in and gone out, since the net change hides them."""
    scratch, written = CampusScratch.of(turn), game.content.currency.written
    spent = total(scratch.received, turn.began.player.money, -game.player.money, -scratch.put_by)
    if scratch.received and spent > 0:
        turn.announce(tr("receipt.in_and_out", received=written(scratch.received), spent=written(spent)))


def announce_funds(game: Campus, turn: Turn) -> None:
    """Say what has gone into or out of each sum that is kept outside the wallet, and what it now comes to."""
    before, after, written = savings.kept(turn.began), savings.kept(game), game.content.currency.written
    scratch = CampusScratch.of(turn)
    for key in before | after | dict(scratch.paid_in):
        received = total(*(amount for holder, amount in scratch.paid_in if holder == key))
        spent = total(*(amount for holder, amount in scratch.paid_out if holder == key))
        if received and spent:
            sums = {"received": written(received), "spent": written(spent), "left": written(after.get(key, 0))}
            turn.announce(tr("receipt.paid_in_and_out", holder=TRACKING.name(game, key), **sums))
        elif change := total(after.get(key, 0), -before.get(key, 0)):
            words = {
                "holder": TRACKING.name(game, key),
                "sum": written(abs(change)),
                "left": written(after.get(key, 0)),
            }
            turn.announce(tr("receipt.paid_in" if change > 0 else "receipt.paid_out", **words))


def announce_undressing(game: Campus, turn: Turn) -> None:
    """Name what has been taken off and kept. What comes off overnight does so after this, with no line."""
    before: Campus = turn.began
    for slot, key in before.player.equipment.items():
        if slot not in game.player.equipment and key in game.player.inventory:
            turn.announce(tr("receipt.took_off", name=name_of(game, ("player", "inventory", key))))
    for person, sheet in game.trackers.people.items():
        for name in before.trackers.people.get(person, sheet).worn:
            if name in sheet.holds and name not in sheet.worn:
                turn.announce(tr("receipt.they_took_off", who=TRACKING.name(game, person), name=name))


def announce_tiredness(game: Campus, turn: Turn) -> None:
    """Say how much of a fall in health is from work. What food or sleep has made good is no news."""
    if (points := min(CampusScratch.of(turn).tired, turn.began.player.health - game.player.health)) > 0:
        turn.announce(tr("receipt.tired", points=points))


def announce_events(game: Campus, turn: Turn, story: str) -> None:
    """Name the events that have begun. Under a story, only those that it has told of."""
    new = [told(game, key, each) for key, each in game.events.active.items() if key not in turn.began.events.active]
    for event in mentioned(new, story) if story else new:
        turn.announce(tr("receipt.rumour" if event.is_rumour else "receipt.event", name=event.name))


def name_of(game: Campus, path: StatePath) -> Text:
    match path:
        case ("player", "inventory", name, *_):
            known = shop_item(game, name)
            return known.name if known else Text.of(name)
        case ("player", "subjectExp" | "skillExp", key):
            return tr("receipt.exp_in", name=game.content.word(key))
        case ("player", "attributes" | "subjects" | "skills", key):
            return game.content.word(key)
        case ("relationships", source, "player", key):
            return tr("receipt.toward_player", source=picks.called(game, source), what=word(key))
        case ("relationships", source, target, key):
            return tr(
                "receipt.bond", source=picks.called(game, source), target=picks.called(game, target), what=word(key)
            )
        case ("clubs", club, key) if club in game.content.clubs:
            return Text.join((game.content.clubs[club].name, word(key)), " ")
    return word(path[-1])


def describe(game: Campus, change: Change) -> Text | None:
    if _is_of_the_new_or_forgotten(game, change):
        return None
    name, after = name_of(game, change.path), change.after
    match change.path:
        case ("time",):
            return almanac.lately(datetime.fromisoformat(after), datetime.fromisoformat(change.before))
        case ("player", "money"):
            return Text.of(game.content.currency.change(change.amount or 0))
        case ("player", "location"):
            return Text.join(("→", game.content.places[after].name), " ")
        case ("player", "currentGoal") | ("worldState", "weather"):
            return tr("receipt.is", name=name, value=word(after))
        case ("player", "relationships", "hasLover"):
            return tr("receipt.dating" if after else "receipt.single")
        case ("player", "exp") if change.record:
            levels = range(change.record["level"], game.player.level)
            gained = sum(map(level_cost, levels)) + (change.amount or 0)
            return Text.join((name, f"+{gained:,}"), " ") if gained > 0 else None
        # Experience that has just become a point falls, and the point is the news.
        case ("player", "subjectExp" | "skillExp", _) if (change.amount or 0) < 0:
            return None
        case ("player", "inventory" | "away", key, "description") | ("things", key, "description") if (
            ABSENT not in (change.before, after) and after
        ):
            return tr("receipt.is", name=key, value=clip(after, 80))
        case ("player", "inventory", key, "used"):
            stack = game.player.inventory.get(key)
            return tr("receipt.is", name=name, value=how_much(stack)) if stack else None
        case ("player", "attended" | "away" | "wounds", *_):
            return None
        case ("player", "friends"):
            return _listed("friend", change, lambda key: picks.called(game, key))
        case ("player", "clubs"):
            return _listed("club", change, lambda club: getattr(game.content.clubs.get(club), "name", club))
        case ("clubs", club, "members") if change.before is not ABSENT:
            return _listed(
                "member",
                change,
                lambda key: tr("receipt.member", name=picks.called(game, key), club=game.content.clubs[club].name),
            )
        case ("player", "equipment", _):
            return None if after is ABSENT else tr("receipt.put_on", name=name_of(game, ("player", "inventory", after)))
        case ("player", "grades") if game.player.grades:
            return tr("receipt.results", average=average(game.player.grades[-1]))
        case ("player", "marks"):
            new = [each for each in after if each not in change.before]
            return Text.join(tr("receipt.is", name=each["test"], value=each["mark"]) for each in new)
        case ("calendar",):
            today = game.time.date().isoformat()
            change = Change(
                change.path, [each for each in change.before if each in after or each["date"] >= today], after
            )
            return _listed(
                "plan", change, lambda plan: Text.join((almanac.date_name(plan["date"]), clip(plan["name"], 80)), " ")
            )
        case ("events", "met", key, "name") if after is not ABSENT:
            return tr("receipt.encounter", name=told(game, key, game.events.met[key]).name)
        case ("places", key) if after is not ABSENT and key in game.content.places:
            return tr("receipt.is", name=game.content.places[key].name, value=clip(after, 80))
        case ("phone", *_):
            return _on_the_phone(change, game)
        case ("npcs", key, field):
            return _about_npc(game, key, field, change)
        case ("relationships", *_) if after is ABSENT and change.amount is None:
            return None
        case ("relationships", source, target, "groups") if after:
            one, other = picks.called(game, source), picks.called(game, target)
            return tr("receipt.tie", source=one, target=other, ties=Text.join(map(word, after)))
        case ("relationships", _, _, "tags") if after:
            return tr("receipt.is", name=name, value=Text.join(map(word, after)))
        case ("relationships", _, _, "events") if after:
            return tr("receipt.is", name=name, value=clip(after[-1]["description"], 80))
        case ("player" | "worldState" | "clubs", *_) if change.amount:
            return Text.join((name, change.signed), " ")
        case ("relationships", _, _, axis) if axis in AXES and change.amount:
            return Text.join((name, change.signed), " ")
    return None


def tied_to(change: Change) -> list[StatePath]:
    """The chat that comes with a friend, and the chat and the roll that come with a club."""
    if change.path == ("player", "friends"):
        return [("phone", "chats", name) for name in _new(change)]
    if change.path != ("player", "clubs"):
        return []
    clubs = (*_new(change), *_new(Change(change.path, change.after, change.before)))
    return [path for club in clubs for path in (("phone", "chats", group_key(club)), ("clubs", club, "members"))]


def _is_of_the_new_or_forgotten(game: Campus, change: Change) -> bool:
    """Whether a change only comes with an invention, or goes with one. That has a line of its own."""
    match change.path:
        case ("npcs", key, *_):
            return key not in game.npcs
        case ("relationships", source, target, *_):
            return any(key != PLAYER and key not in game.npcs for key in (source, target))
        case ("clubs", _, "activity" | "members"):
            return ABSENT in (change.before, change.after)
        case ("player", "skills" | "skillExp", key):
            return key not in game.content.skills
    return False


def _new(change: Change) -> list[Json]:
    before = [] if change.before is ABSENT else change.before
    return [] if change.after is ABSENT else [each for each in change.after if each not in before]


def _listed(kind: str, change: Change, name: Callable[[Json], object]) -> Text | None:
    gained, lost = _new(change), _new(Change(change.path, change.after, change.before))
    if not gained and not lost:
        return None
    return tr(f"receipt.{kind}_{'gained' if gained else 'lost'}", name=Text.join(map(name, gained or lost)))


def _on_the_phone(change: Change, game: Campus) -> Text | None:
    match change.path:
        case ("phone", "chats", key, "messages") if new := _new(change):
            last = new[-1]
            if last["sender"] != PLAYER:
                return tr("receipt.message", name=picks.called(game, key))
            was_there = change.before is not ABSENT and any(each["number"] == last["number"] for each in change.before)
            return tr("receipt.on_read" if was_there else "receipt.sent", name=picks.called(game, key))
        case ("phone", "chats", key, "group") if (
            change.after and change.after is not ABSENT and key[1:] not in game.content.clubs
        ):
            return tr("receipt.group", name=picks.called(game, key))
        case ("phone", "feed") if new := _new(change):
            return Text.join((_about_post(game, post, change.before) for post in new[-_MOST_POSTS:]), " · ")
        case ("phone", "requests") if new := _new(change):
            return Text.join((_about_request(game, each) for each in new), " · ")
    return None


def _about_request(game: Campus, request: Json) -> Text:
    names = [picks.called(game, request["name"])] if request.get("name") else []
    names += [club.name] if (club := game.content.clubs.get(request["club"])) else []
    return tr("receipt.invited" if request.get("invitesPlayer") else "receipt.asked", names=Text.join(names))


def _about_post(game: Campus, post: Json, before: Json) -> Text:
    old = next((each for each in before if each["id"] == post["id"]), None)
    if old is None:
        return tr("receipt.post", name=picks.called(game, post["author"]))
    if post["comments"] and post["comments"] != old["comments"]:
        return tr("receipt.comment", name=picks.called(game, post["comments"][-1]["sender"]))
    if count := post.get("likeCount"):
        return tr("receipt.is", name=picks.called(game, post["author"]), value=tr("receipt.likes", count=count))
    return tr("receipt.like", name=picks.called(game, post["author"]))


def _about_npc(game: Campus, key: str, field: str, change: Change) -> Text | None:
    name = picks.called(game, key)
    if field == "id":
        return tr("receipt.met", name=name) if change.before is ABSENT and key in schedule.here(game) else None
    if field == "isAlive" and change.before is not ABSENT:
        if change.after is True:
            return tr("receipt.joins", name=name)
        return None if key in schedule.here(game) else tr("receipt.leaves", name=name)
    if field == "location" and change.after == AWAY and (errand := game.npcs[key].errand) and not errand.lingers:
        return Text.join((name, picks.whereabouts(game, key)), " → ")
    if field == "knows" and (new := _new(change)):
        return tr("receipt.knows", name=name, secret=clip(new[-1], 80))
    if field == "role" and change.after and change.after is not ABSENT:
        return tr("receipt.is", name=name, value=clip(change.after, 80))
    if field == "mood" and change.after != "neutral":
        return tr("receipt.is", name=name, value=word(change.after))
    if field == "moodReason" and change.after and game.npcs[key].mood == "neutral":
        return tr("receipt.is", name=name, value=clip(change.after, 80))
    if field in ("home", "haunt") and change.after is not ABSENT:
        place = game.content.places.get(change.after)
        return tr(f"receipt.new_{field}", name=name, place=place.name if place else word(change.after))
    if field == "nicknames" and (new := _new(change)):
        return tr("receipt.is", name=name, value=new[-1])
    if field == "friends" and _new(change):
        return tr("receipt.friends", name=name, other=change.after[-1])
    return None
