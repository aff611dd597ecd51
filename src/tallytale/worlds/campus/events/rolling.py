"""Which events begin on a day. Each kind gives at most one a day, and a lorebook's events are a kind of their own."""

from collections import defaultdict
from datetime import timedelta

from tallytale import Refused, Turn, fold_text, key_terms, mentioned
from tallytale.worlds.campus.content.rows import Event
from tallytale.worlds.campus.dates import midnight
from tallytale.worlds.campus.events.conditions import Today
from tallytale.worlds.campus.events.library import Trigger, from_content, from_lore, problem, written_event
from tallytale.worlds.campus.state import Campus, Happening
from tallytale.worlds.campus.weather import weather_on

_OWN = "lorebook"
_RUMOUR_LASTS = timedelta(days=21)


class Roller:
    """Begins and ends a day's events. Rolling again changes nothing, unless the state has come to meet a condition."""

    def __init__(self, game: Campus, turn: Turn) -> None:
        own = from_lore(turn.lore, game.content.events)
        self.problems = dict.fromkeys(own.problems)
        self._game, self._turn, self._today = game, turn, Today(game, turn)
        self._kinds: dict[str, list[Trigger]] = defaultdict(list, {_OWN: own.triggers})
        replaced = {trigger.event.id for trigger in own.triggers}
        for trigger in (each for each in from_content(game.content.events.values()) if each.event.id not in replaced):
            self._kinds[trigger.event.type].append(trigger)

    def roll(self) -> None:
        events, day = self._game.events, self._today.day
        events.active = {key: each for key, each in events.active.items() if not _is_over(self._game, key, each)}
        for kind, triggers in self._kinds.items():
            if events.drawn.get(kind) == day:
                continue
            passing = {place: each.weight for place, each in enumerate(triggers) if self._passes(each, kind)}
            if passing:
                self._begin(triggers[self._turn.dice.draw(passing, "events", kind, day.isoformat())].event)
                events.drawn[kind] = day

    def _passes(self, trigger: Trigger, kind: str) -> bool:
        events, event, tuning = self._game.events, trigger.event, self._game.content.tuning
        if not trigger.weight or event.id in events.active or event.id in events.met:
            return False
        resting = event.id in events.began and (self._today.day - events.began[event.id]).days < tuning.event_rest_days
        crowded = event.is_rumour and len(rumours(self._game)) >= tuning.most_rumours
        missed = not event.is_rumour and event.days == 1 and self._game.time.hour >= event.hours[1]
        if missed or (kind != _OWN and (resting or crowded or _is_explained(self._game, self._turn, event))):
            return False
        for condition, where in trigger.conditions:
            try:
                if not condition(self._today, event.id):
                    return False
            except Refused as refusal:
                self.problems[problem(where, refusal.text)] = None
                return False
        return True

    def _begin(self, event: Event) -> None:
        day, lang = self._today.day, self._turn.lang
        self._game.events.began[event.id] = day
        self._game.events.active[event.id] = Happening(
            name=event.name.to(lang),
            description=event.description.to(lang),
            until=None if event.is_rumour else day + timedelta(days=max(event.days - 1, 0)),
            own=event is not self._game.content.events.get(event.id),
        )


def _is_explained(game: Campus, turn: Turn, event: Event) -> bool:
    """Whether the story has its own account of a rumour: a fact with most of its name, or its place and a part."""
    if not event.is_rumour:
        return False
    name = fold_text(event.name.to(turn.lang))
    terms = set(key_terms(name))
    place = [game.content.places[event.place]] if event.place else []
    for fact in game.trackers.facts.values():
        shared = terms.intersection(key_terms(text := fold_text(fact.text)))
        has_a_part = shared or any(sign in text for sign in name if not sign.isascii() and sign != "的")
        if 2 * len(shared) > len(terms) or (has_a_part and mentioned(place, text)):
            return True
    return False


def _is_over(game: Campus, key: str, happening: Happening) -> bool:
    if happening.until is None:
        age = game.time.date() - game.events.began.get(key, game.time.date())
        return not happening.own and age >= _RUMOUR_LASTS
    event = told(game, key, happening)
    # It does not end around a player who is still there, unless it is part of a lesson.
    is_around = event.place == game.player.location and (
        event.type == "festival" or event.place != game.content.classroom
    )
    last_hour = 24 if is_around else event.hours[1]
    return (game.time.date(), game.time.hour) >= (happening.until, last_hour)


def foreseen(game: Campus, turn: Turn) -> list[Event]:
    """The events that will begin tomorrow, if nothing changes that they depend on. Ghost stories are not among them."""
    day = game.time.date() + timedelta(days=1)
    town = game.world_state.model_copy(update={"weather": weather_on(game, day, turn)})
    events = game.events.model_copy(deep=True)
    Roller(game.model_copy(update={"time": midnight(day), "world_state": town, "events": events}), turn).roll()
    return [told(game, key, each) for key, each in events.active.items() if each.until and events.began.get(key) == day]


def forget_unheard(game: Campus, turn: Turn) -> None:
    """Let the content's events that came and went within a jump, beyond the narrator's sight, come again."""
    before: Campus = turn.began
    events, tomorrow = game.events, before.time.date() + timedelta(days=1)
    own = {trigger.event.id for trigger in from_lore(turn.lore, game.content.events).triggers}
    for key in [key for key, day in events.began.items() if day > tomorrow]:
        if key not in {*events.active, *events.met, *own}:
            del events.began[key]


def rumours(game: Campus) -> list[Event]:
    return [told(game, key, each) for key, each in game.events.active.items() if each.until is None]


def told(game: Campus, key: str, happening: Happening) -> Event:
    """The event behind a happening. One from the content reads in both languages, and a lorebook's as written."""
    if key in game.content.events and not happening.own:
        return game.content.events[key]
    return written_event(key, happening.name, happening.description, None if happening.until is None else 1)
