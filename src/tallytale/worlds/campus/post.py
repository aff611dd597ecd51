"""Things in the post. Until it is due, a parcel is on a sheet of its own, which is named for its addressee."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta

from tallytale import Refused, Turn
from tallytale.worlds.campus import holders
from tallytale.worlds.campus.dates import midnight, read_moment
from tallytale.worlds.campus.state import PLAYER, Campus, Parcel
from tallytale.worlds.campus.timing import likeliest_time
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_USUAL_WAIT = timedelta(days=3)


def held_by(game: Campus, addressees: Iterable[str]) -> dict[str, dict[str, float]]:
    """How much of each thing each addressee has. What is sent to the player is reported when it comes."""
    return {key: _amounts(game, key) for key in addressees if key != PLAYER}


def hold_back(game: Campus, turn: Turn, before: Mapping[str, Mapping[str, float]], due: str) -> None:
    """Put in the post what the addressees have gained since `before`."""
    for key, had in before.items():
        sheet = tr("notes.in_the_post", name=TRACKING.name(game, key)).to(turn.lang)
        for name, amount in _amounts(game, key).items():
            if (sent := round(amount - had.get(name, 0), 3)) > 0:
                holders.move(game, turn, name, sent, key, sheet)
                game.post.append(Parcel(name=name, amount=sent, to=key, sheet=sheet, due=_arrival(game, turn, due)))


def deliver(game: Campus, turn: Turn) -> None:
    """Hand over the parcels that are due, and forget those that the story has already taken out of the post."""
    waiting = []
    for parcel in game.post:
        left = _amounts(game, parcel.sheet).get(parcel.name, 0)
        if left and parcel.due <= game.time:
            # It waits for as long as its addressee has no room.
            with suppress(Refused):
                holders.put(game, turn, parcel.to, parcel.name, min(left, parcel.amount))
                holders.take(game, turn, parcel.sheet, parcel.name, min(left, parcel.amount))
                continue
        if left:
            waiting.append(parcel)
    game.post = waiting


def _amounts(game: Campus, holder: str) -> dict[str, float]:
    sheet = game.trackers.people.get(holder)
    return {name: count - sheet.used.get(name, 0) for name, count in sheet.holds.items()} if sheet else {}


def _arrival(game: Campus, turn: Turn, due: str) -> datetime:
    posted = likeliest_time(game, turn)
    try:
        day, clock = read_moment(due, posted.date()) if due else (None, None)
    except Refused as refusal:
        turn.note(refusal.text)
        day, clock = None, None
    if day is None and clock is None:
        return posted + _USUAL_WAIT
    return midnight(day or posted.date()) + (clock or timedelta())
