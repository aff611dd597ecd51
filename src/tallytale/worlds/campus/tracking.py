"""What campus leaves to the engine's trackers: conditions, promises and debts, facts, and what others hold."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime

from tallytale import (
    ABSENT,
    Change,
    Named,
    Refused,
    Text,
    Thing,
    Trackers,
    Tracking,
    Turn,
    fold_text,
    key_terms,
    mentioned,
)
from tallytale.worlds.campus import almanac, newcomers, picks, schedule
from tallytale.worlds.campus.cash import sums_held
from tallytale.worlds.campus.dates import midnight, read_moment
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.timing import likeliest_time
from tallytale.worlds.campus.words import tr

_DAY = 24 * 60
_MOST_SEARCHED, _MOST_LINKED, _MOST_RECENT, _SHARED_TERMS = 20, 3, 6, 2
_AN_OPEN_SECRET = 4
_HIDDEN = re.compile(r"\b(?:secret\w*|hid(?:den|ing|es?)?|knows)\b|秘密|[藏瞒]|偷偷|已知", re.I)
_SECRECY = re.compile(
    r"[.;,] *(?:only|(?:nobody|no one) (?:else|but))\b[^.;]*\bknows?\b[^.;]*"
    r"|[。；，](?:只有|仅)[^。；，]*知[道情晓][^。；，]*",
    re.I,
)


def day_of(minutes: int) -> date:
    """The date of a time on the trackers' clock."""
    return date.fromordinal(min(max(minutes // _DAY, 1), date.max.toordinal()))


def minutes_of(time: datetime) -> int:
    """A time on the trackers' clock."""
    return time.toordinal() * _DAY + time.hour * 60 + time.minute


class CampusTracking(Tracking):
    def player_name(self, game: Campus) -> str:
        return game.player.name

    def people(self, game: Campus) -> Iterable[Named]:
        """Places are among them, since things are left there and facts are about them."""
        people = [Thing(each.key, each.name, (each.id, *each.aliases)) for each in picks.npcs(game)]
        return [*people, *game.content.places.values()]

    def whom(self, game: Campus, name: str) -> str:
        try:
            return super().whom(game, name)
        except Refused:
            # The story has named someone after a place, or after the nickname of another.
            return name

    def at_hand(self, game: Campus) -> Iterable[str]:
        """With the subjects of recent facts, and of those that name someone here, which the story may outdate."""
        here, facts = schedule.here(game), list(reversed(game.trackers.facts.values()))
        people = [each for each in picks.npcs(game) if each.key in here]
        linked = [fact for fact in facts[:_MOST_SEARCHED] if mentioned(people, fact.text)]
        subjects = [fact.about for fact in (*linked[:_MOST_LINKED], *facts[:_MOST_RECENT])]
        return [*here, game.player.location, *game.player.inventory, *subjects]

    def subject_of(self, game: Campus, fact: str) -> str:
        """A given name will do."""
        return newcomers.subject_of(fact, game) or super().subject_of(game, fact)

    def now(self, game: Campus) -> int:
        return minutes_of(game.time)

    def date(self, game: Campus, minutes: int) -> Text:
        return almanac.day_name(day_of(minutes))

    def weekday(self, game: Campus, minutes: int) -> int:
        return day_of(minutes).weekday()

    def is_school_day(self, game: Campus, minutes: int) -> bool:
        return almanac.is_school_day(game.content, day_of(minutes))

    def read_date(self, game: Campus, turn: Turn, text: str) -> int | None:
        today = likeliest_time(game, turn).date()
        try:
            day, _ = read_moment(text, today)
        except Refused:
            return None
        return minutes_of(midnight(day or today))

    def figure(self, game: Campus, owed: float) -> str:
        return game.content.currency.figure(owed)

    def describe(self, view: Campus, change: Change) -> Text | None:
        """Money on a sheet, and what is taken off, have lines of their own at the turn's end."""
        match change.path[1:]:
            case ("people", _, "holds", name) if sums_held(view, {name: 1}):
                return None
            case ("people", key, "holds" | "used", name) if (
                sheet := view.trackers.people.get(key)
            ) and name in sheet.used:
                left = Text.of(f"{name} ×{round(sheet.holds[name] - sheet.used[name], 2):g}")
                return tr("receipt.is", name=self.name(view, str(key)), value=left)
            case ("people", _, "worn") if ABSENT not in (change.before, change.after):
                change = Change(change.path, [each for each in change.before if each in change.after], change.after)
        return super().describe(view, change)

    def promised_at(self, game: Campus, turn: Turn) -> int:
        """A turn that stops at breakfast made its promises the day before."""
        return minutes_of(likeliest_time(game, turn))


TRACKING = CampusTracking(
    "conditions",
    "promises",
    "facts",
    tab=tr("tab.me"),
    taught={action: tr(f"commands.{action}.help") for action in ("conditions", "promises", "facts")},
)


def known_to(game: Campus, name: str) -> Trackers:
    """The trackers as a character knows them: their own sheet, and the promises that they made or were made."""
    trackers = game.trackers
    promises = {number: each for number, each in trackers.promises.items() if name in (each.by, each.to)}
    return Trackers(people={key: each for key, each in trackers.people.items() if key == name}, promises=promises)


def drop_stale_secrecy(game: Campus, turn: Turn) -> None:
    """Cut "only Ann knows" from a fact, once someone whom it leaves out has learnt of the matter."""
    for person in picks.npcs(game):
        before = turn.began.npcs.get(person.key)
        learnt = [each for each in game.npcs[person.key].knows if not before or each not in before.knows]
        terms = set(key_terms(fold_text(" ".join(learnt))))
        for fact in game.trackers.facts.values() if terms else ():
            if (claim := _SECRECY.search(fact.text)) and not mentioned([person], claim[0]):
                rest = fact.text.replace(claim[0], "")
                if len(terms.intersection(key_terms(fold_text(rest)))) >= _SHARED_TERMS:
                    fact.text = rest


def end_open_secrets(game: Campus, turn: Turn) -> None:
    """End each older fact that keeps as hidden what this reply has told to a crowd."""
    before: Campus = turn.began
    learnt = Counter(
        secret
        for key, npc in game.npcs.items()
        for secret in npc.knows
        if key not in before.npcs or secret not in before.npcs[key].knows
    )
    for secret in (each for each, hearers in learnt.items() if hearers >= _AN_OPEN_SECRET):
        terms = set(key_terms(fold_text(secret)))
        for number, fact in list(game.trackers.facts.items()):
            shared = len(terms.intersection(key_terms(fold_text(fact.text))))
            is_the_same = shared >= _SHARED_TERMS and 2 * shared >= len(terms)
            if is_the_same and _HIDDEN.search(fact.text) and fact == before.trackers.facts.get(number):
                del game.trackers.facts[number]
