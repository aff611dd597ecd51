"""The trackers in words: for the prompt, and for the receipt."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from tallytale.core.names import Thing, is_alike, mentioned
from tallytale.core.values import ABSENT, Change
from tallytale.lang.terms import key_terms
from tallytale.lang.text import Text, clip
from tallytale.trackers.setting import DAY, TrackedWorld
from tallytale.trackers.state import Condition, Fact, Promise, Sheet, Trackers
from tallytale.trackers.words import tr

_WEEK = 7
_MOST_SHEETS, _MOST_THINGS_OF_OTHERS, _MOST_PROMISES, _MOST_FACTS = 8, 8, 10, 12
_MOST_READ = 6000
_NEWS_LASTS = 7 * DAY
_A_BET = re.compile(r"\b(?:bets?|wager)\b|赌", re.IGNORECASE)
_PAUSE = Text("; ", "；")


def prompt_lines(tracking: TrackedWorld, view: Any, story: str) -> Iterator[Text]:
    """The player's sheet, and then the sheets, promises and facts of what is at hand or named in the story."""
    trackers, player, story = tracking.read(view), tracking.player(view), story[-_MOST_READ:]
    own = trackers.people.get(player) or Sheet()
    if "clock" in tracking.parts:
        yield tr("line.time", time=time_of(tracking, view))
    subjects = _subjects(tracking, view, trackers, story)
    if "belongings" in tracking.parts or own != Sheet():
        yield _sheet_line(tracking, view, player, own)
    others = [key for key in subjects if key != player and trackers.people.get(key, Sheet()) != Sheet()]
    for key in others[:_MOST_SHEETS]:
        yield _sheet_line(tracking, view, key, trackers.people[key], story)
    pending = [(number, each) for number, each in trackers.promises.items() if each.is_open]
    company = set(subjects) - {player}
    pending.sort(key=lambda each: (company.isdisjoint((each[1].by, each[1].to)), each[1].due or float("inf")))
    for number, promise in pending[:_MOST_PROMISES]:
        yield tr("line.promise", number=number, promise=promise_text(tracking, view, promise))
    if any(promise.every for _, promise in pending[:_MOST_PROMISES]):
        yield tr("line.end_standing")
    held = (name for key in (player, *others[:_MOST_SHEETS]) for name in trackers.people.get(key, Sheet()).holds)
    facts = _facts_at_hand(trackers, [*subjects, own.place, player, *held], story)
    for number, fact in facts:
        yield tr("line.fact", number=number, about=tracking.name(view, fact.about), fact=fact.text)
    if facts:
        yield tr("line.end_facts")


def _facts_at_hand(trackers: Trackers, subjects: list[str], story: str) -> list[tuple[str, Fact]]:
    """Those about the subjects, in their order, and then those whose subject shares a word with the story."""
    names = [each for each in subjects if each]
    latest = list(reversed(trackers.facts.items()))

    def rank(fact: Fact) -> int | None:
        return next((at for at, name in enumerate(names) if is_alike(name, fact.about)), None)

    ranked = sorted((at, age) for age, (_, fact) in enumerate(latest) if (at := rank(fact)) is not None)
    terms = set(key_terms(story))
    alike = [age for age, (_, fact) in enumerate(latest) if terms.intersection(key_terms(fact.about))]
    return [latest[age] for age in dict.fromkeys((*(age for _, age in ranked), *alike))][:_MOST_FACTS]


def _subjects(tracking: TrackedWorld, view: Any, trackers: Trackers, story: str) -> list[str]:
    """The keys that matter now: those named, the holders of things that are named, and then those at hand."""
    known = tracking.everyone(view)
    keys = {each.id for each in known}
    known += _named(fact.about for fact in trackers.facts.values() if fact.about not in keys)
    things = _named(name for each in trackers.people.values() for name in each.holds)
    held = {each.id for each in mentioned(things, story)}
    here = trackers.people.get(tracking.player(view), Sheet()).place
    return list(
        dict.fromkeys(
            (
                *(each.id for each in mentioned(known, story)),
                *(key for key, sheet in trackers.people.items() if held & sheet.holds.keys()),
                *tracking.at_hand(view),
                *(key for key, sheet in trackers.people.items() if here and here in (sheet.place, key)),
            )
        )
    )


def _named(names: Iterable[str]) -> list[Thing]:
    return [Thing(name, Text.of(name)) for name in dict.fromkeys(names)]


def _sheet_line(tracking: TrackedWorld, view: Any, key: str, sheet: Sheet, story: str | None = None) -> Text:
    """With a `story`, only a few things are listed, and first those that it names."""
    names = list(sheet.holds)
    if story is not None:
        first = [each.id for each in mentioned(_named(names), story)]
        names = list(dict.fromkeys((*first, *reversed(names))))[:_MOST_THINGS_OF_OTHERS]
    parts = [tr("line.at", place=sheet.place)] if sheet.place else []
    if names or (story is None and "belongings" in tracking.parts):
        things = Text.join(thing_text(sheet, name) for name in names) if names else tr("none")
        parts.append(tr("line.holds", things=things))
    parts += (Text.join((name, condition_text(tracking, view, each)), "") for name, each in sheet.conditions.items())
    is_player = key == tracking.player(view)
    who = tr("line.player", name=tracking.player_name(view)) if is_player else tracking.name(view, key)
    return tr("line.sheet", who=Text(who.en.strip(), who.zh), parts=Text.join(parts, _PAUSE))


def time_of(tracking: TrackedWorld, view: Any) -> Text:
    now = tracking.now(view)
    return Text.join((tracking.date(view, now), f"{now % DAY // 60:02}:{now % 60:02}"), " ")


def thing_text(sheet: Sheet, name: str) -> Text:
    count = round(sheet.holds[name] - sheet.used.get(name, 0), 2)
    counted = f"{name} ×{count:,}" if count != 1 else name
    return tr("line.worn", item=counted) if name in sheet.worn else Text.of(counted)


def condition_text(tracking: TrackedWorld, view: Any, condition: Condition) -> Text:
    """Its effect and its end, in brackets, if it has either."""
    parts = [Text.of(condition.effect)] if condition.effect else []
    parts += [tr("line.until", date=tracking.date(view, condition.until))] if condition.until else []
    return tr("line.aside", text=Text.join(parts, _PAUSE)) if parts else Text.of("")


def promise_text(tracking: TrackedWorld, view: Any, promise: Promise) -> Text:
    what = promise.what.rstrip(".。;；")
    who = Text.join((tracking.name(view, key) for key in (promise.by, promise.to) if key), " → ")
    return Text.join((tr("line.sheet", who=who, parts=what), *terms_of(tracking, view, promise)), _PAUSE)


def terms_of(tracking: TrackedWorld, view: Any, promise: Promise) -> Iterator[Text]:
    if promise.owed and promise.is_open:
        yield tr("line.owed", amount=tracking.figure(view, promise.owed))
    if promise.every and promise.is_open:
        yield _how_often(promise, None if promise.due is None else tracking.weekday(view, promise.due))
        if promise.until is not None:
            yield tr("line.until", date=tracking.date(view, promise.until))
    if promise.due is not None and promise.is_open:
        day = tracking.date(view, promise.due)
        yield tr("line.due", date=Text.join((day, promise.at), " ") if promise.at else day)
    if promise.status == "kept" and _A_BET.search(promise.what):
        yield tr("status.settled")
    elif promise.status != "open":
        yield tr(f"status.{promise.status}")


def _how_often(promise: Promise, weekday: int | None) -> Text:
    if promise.school_days:
        return tr("line.school_days")
    weekly = [weekday] if promise.every == _WEEK and weekday is not None else []
    if days := promise.weekdays or weekly:
        return tr("line.weekdays", days=Text.join(tr(f"weekday.day_{day}") for day in days))
    return tr("line.daily") if promise.every == 1 else tr("line.every", days=promise.every)


def describe(tracking: TrackedWorld, view: Any, change: Change) -> Text | None:
    """A change as the receipt shows it. Of a new record, one field speaks for the whole."""
    trackers, is_new, is_gone = tracking.read(view), change.before is ABSENT, change.after is ABSENT
    match change.path[1:]:
        case ("on",):
            return tr("receipt.on" if change.after is True else "receipt.off")
        case ("minutes",) if not is_new and not is_gone:
            return time_of(tracking, view)
        case ("people", key, *rest):
            text = _on_a_sheet(tracking, view, change, rest)
            if text is None or key == tracking.player(view):
                return text
            who = tracking.name(view, key)
            return Text.join((who, text), " ") if rest == ["place"] else tr("line.sheet", who=who, parts=text)
        case ("facts", _, "text") if is_gone:
            about = tracking.name(view, (change.record or {}).get("about", ""))
            return tr("receipt.fact_ended", about=about, fact=clip(change.before, 80))
        case ("facts", number, "text") if number in trackers.facts:
            about = tracking.name(view, trackers.facts[number].about)
            return tr("receipt.fact", about=about, fact=clip(change.after, 80))
        case ("promises", number, field) if number in trackers.promises:
            promise = trackers.promises[number]
            if field == "what" or (not is_new and (promise.is_open or field == "status")):
                return tr("receipt.promise", promise=promise_text(tracking, view, promise))
    return None


def _on_a_sheet(tracking: TrackedWorld, view: Any, change: Change, path: list[str]) -> Text | None:
    before, after = (None if side is ABSENT else side for side in (change.before, change.after))
    match path:
        case ["place"] if after:
            return Text.of(f"→ {after}")
        case ["holds", item]:
            return Text.of(f"{item} {change.signed}")
        case ["worn"]:
            carried = tracking.read(view).people.get(change.path[2], Sheet()).holds.keys() - set(after or ())
            on = [tr("receipt.put_on", item=each) for each in after or () if each not in (before or ())]
            off = [tr("receipt.took_off", item=each) for each in before or () if each in carried]
            return Text.join((*on, *off)) if on or off else None
        case ["conditions", _, "effect"] if after is None and _is_old_news(tracking, view, change):
            return None
        case ["conditions", name, "effect"] if before is not None and after is not None:
            effect = tr("line.aside", text=after) if after else ""
            return tr("receipt.condition_changed", name=name, effect=effect)
        case ["conditions", name, "effect"]:
            return tr("receipt.condition_ended", name=name) if after is None else Text.of(name)
        case ["conditions", name, "until"] if after and change.before is not ABSENT:
            return Text.join((name, tr("line.until", date=tracking.date(view, after))), " ")
    return None


def _is_old_news(tracking: TrackedWorld, view: Any, change: Change) -> bool:
    """Whether another person's condition ran out long before the end of a skip."""
    until: int = (change.record or {}).get("until") or 0
    return until > 0 and change.path[2] != tracking.player(view) and tracking.now(view) - until > _NEWS_LASTS
