"""What the narrator and the bookkeeper are told."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice

from tallytale import Call, OwnStyle, Section, Text, Turn, mentioned
from tallytale.worlds.campus import almanac, cards, health, picks, savings, schedule
from tallytale.worlds.campus.commands.items import closed
from tallytale.worlds.campus.commands.rumours import is_at_hand
from tallytale.worlds.campus.content.fields import ALL_DAY, NOTHING
from tallytale.worlds.campus.content.rows import Event
from tallytale.worlds.campus.content.year import MONDAY_TO_FRIDAY
from tallytale.worlds.campus.events.rolling import foreseen, rumours, told
from tallytale.worlds.campus.inventions.places import described
from tallytale.worlds.campus.prompt_people import (
    MOST_LISTED,
    MOST_TAGS,
    bond_lines,
    cast_line,
    facts_about,
    player_lines,
)
from tallytale.worlds.campus.prompt_phone import phone_lines
from tallytale.worlds.campus.state import NEARBY, Campus
from tallytale.worlds.campus.topics import price_list, terms
from tallytale.worlds.campus.words import tr, word

_DAYS_AHEAD, _WEEK = 4, 7
_LISTED = ("places", "categories", "skills", "subjects", "clubs")
_CLUBS = re.compile(r"\b(?:club|society|president|captain)\b|社团|社长|[建入]社|成立", re.IGNORECASE)
_LODGING = re.compile(
    r"\b(?:mov(?:e[sd]?|ing) (?:in|into|out|to|house)|(?:sleep|liv|stay)(?:e?s?|ing) (?:at|in|with)"
    r"|lodg\w+|board(?:ers?|ing)|evict\w*|evacuat\w+|rehous\w+|shelter\w*)\b"
    r"|搬[家到去进出走]|[借寄暂]住|住[在到进校]|寄宿|安置|收留",
    re.I,
)


def sections(game: Campus, call: Call, turn: Turn) -> Iterator[Section]:
    if call.role != "bookkeeper" or turn.compact:
        yield from _for_the_narrator(game, turn)
    if not turn.compact:
        yield from _full(game, call, turn)
    else:
        yield Section("scene", _short_scene(game), "state")
        if turn.words:
            yield Section("cue", _cue(game, turn), "last")
    at_hand = [*(each.key for each in mentioned(picks.npcs(game), turn.words)), *schedule.here(game)]
    if call.role != "bookkeeper" and (personas := cards.personas(game, turn, at_hand)):
        yield Section("personas", personas, "state")


def _for_the_narrator(game: Campus, turn: Turn) -> Iterator[Section]:
    content = game.content.base
    start, bells, days = content.start, content.calendar.bells, content.calendar.days
    lessons = [(bells.lessons, bells.lunch), (bells.lunch + 1, bells.after_school)]
    length = tr("style.compact_length" if turn.compact else "style.length")
    style = OwnStyle(length=length, person="second", tense="present", tone=start.tone)
    rules = tr(
        "prompts.narrator_compact" if turn.compact else "prompts.narrator",
        school=content.title,
        premise=start.premise,
        role=start.role,
        mood=tr("style.innocent" if turn.style.tone else "style.gentle"),
        name=game.player.name,
        about=turn.setup.about,
        currency=content.currency.name,
        days=tr("calendar.weekdays") if days == MONDAY_TO_FRIDAY else almanac.weekdays(days),
        hours=Text.join(almanac.hours([first, last]) for first, last in lessons if first < last),
        **style.parts(turn, game.player.name),
    )
    yield Section("rules", rules)
    if turn.compact:
        yield Section("minors", tr("prompt.minors_compact"))
        return
    people = [cast_line(each.name, each.role, each.voice) for each in content.cast.values()]
    people += [cast_line(Text.of(card.name), word("classmate"), NOTHING) for card in turn.setup.classmates]
    yield Section("cast", tr("prompt.cast", people=Text.join(people, "\n")))


def _cue(game: Campus, turn: Turn) -> Text:
    """What a small model reads last."""
    parts = OwnStyle(length=tr("style.cue_length")).parts(turn, game.player.name)
    return tr("prompt.cue", begins=tr("style.beginning" if turn.style.length else "style.begins"), **parts)


def _full(game: Campus, call: Call, turn: Turn) -> Iterator[Section]:
    content = game.content.base
    names = {table: Text.join(row.name for row in getattr(content, table).values()) for table in _LISTED}
    lists = [tr("prompt.lists", **names)]
    # A bookkeeper takes these from the story, which has named them already.
    if call.role != "bookkeeper":
        lists.append(tr("prompt.school_lists", **names, group=content.start.group.name))
    yield Section("lists", Text.join(lists, "\n"))
    if call.role != "bookkeeper":
        # It follows all that a setting says, so that no setting has the last word.
        yield Section("minors", tr("prompt.minors"))
    yield Section("scene", Text.join(_scene(game, turn), "\n"), "state")
    coming = [] if call.role == "bookkeeper" else foreseen(game, turn)
    ahead = (tr("prompt.event_ahead", name=each.name, description=_placed(game, each)) for each in coming)
    events = [*happenings(game), *ahead]
    events += [tr("prompt.events_yield")] if events and call.role != "bookkeeper" else []
    yield Section("events", Text.join((*events, *_rumours(game), *_plans(game)), "\n"), "state")
    yield Section("phone", Text.join(phone_lines(game), "\n"), "state")
    yield Section("check", _check_list(game, turn), "last", of_books=True)


def _check_list(game: Campus, turn: Turn) -> Text:
    """What reports most often leave out. It ends the request, where a model heeds it best."""
    keys = ["check", *(["check_facts"] if game.trackers.facts else [])]
    if game.inventions.get("cast") or game.inventions.get("places"):
        keys.append("check_people")
    recent = [fact.text for fact in game.trackers.facts.values()][-MOST_TAGS:]
    terms_made = [each.what for each in game.trackers.promises.values() if each.is_open]
    if _LODGING.search(" ".join((turn.words, *recent, *terms_made))):
        keys.append("check_homes")
    if game.player.clubs or _CLUBS.search(" ".join((turn.words, *terms_made))):
        keys.append("check_clubs")
    lines = [tr(f"prompt.{key}") for key in keys]
    if payers := [name for name in schedule.here(game) if savings.keeper(game, name)][:MOST_TAGS]:
        lines.append(tr("prompt.check_payer", people=_names(game, payers)))
    return Text.join(lines, "\n")


def _where(game: Campus) -> dict[str, object]:
    place, weather = game.content.places[game.player.location], word(game.world_state.weather)
    return {"time": almanac.moment(game.time), "place": place.name, "about": described(game, place), "weather": weather}


def _short_scene(game: Campus) -> Text:
    present = Text.join(schedule.here(game)[:4]) if schedule.here(game) else tr("prompt.nobody")
    news = [told(game, key, each).name for key, each in game.events.active.items() if each.until][:1]
    today = [*news, *(plan.name for plan in game.calendar if plan.date == game.time.date())][:3]
    scene = tr("prompt.short_scene", **_where(game), people=present)
    return Text.join((scene, tr("prompt.today", plans=Text.join(today))), " ") if today else scene


def _scene(game: Campus, turn: Turn) -> Iterator[Text]:
    holiday, lesson = almanac.during(game.content.calendar.holidays, game.time), almanac.lesson(game.content, game.time)
    period = almanac.period_name(game.content, game.time)
    if lesson:
        period = tr("prompt.lesson", subject=_lesson(game, lesson, game.time))
    yield tr("prompt.scene", **_where(game), period=holiday.name if holiday else period)
    if game.player.location in (*game.inventions.get("places", ()), *game.places):
        yield tr("prompt.place_changes")
    yield from _ahead(game)
    yield from player_lines(game)
    if goods := picks.on_sale(game):
        yield tr("prompt.on_sale", goods=closed(game) or price_list(game, goods))
    for job in (job for job in game.content.jobs.values() if job.place == game.player.location):
        yield tr("prompt.job", terms=terms(game, job))
    present = schedule.here(game)[:MOST_LISTED]
    yield tr("prompt.here", people=_names(game, present)) if present else tr("prompt.alone")
    if nearby := [name for name, npc in game.npcs.items() if npc.location == NEARBY]:
        yield tr("prompt.nearby", people=_names(game, nearby[:MOST_TAGS]))
    about = [name for name, npc in game.npcs.items() if npc.location == game.content.home and not npc.is_alive]
    if about and game.player.location == game.content.home:
        yield tr("prompt.also_home", people=_names(game, about[:MOST_LISTED]))
    # Everyone's whereabouts would be paid for on every turn, so the narrator gets those whom the player names.
    named = [each.key for each in mentioned(picks.npcs(game), turn.words) if each.key not in present][:MOST_LISTED]
    if elsewhere := [Text.join((picks.called(game, name), picks.whereabouts(game, name)), " @ ") for name in named]:
        yield tr("prompt.elsewhere", people=Text.join(elsewhere))
    for name in (*present, *named):
        if facts := facts_about(game, name):
            yield Text.join(("-", picks.called(game, name), *facts), " ")
    yield from islice(bond_lines(game, [*present, *named]), MOST_TAGS)


def _names(game: Campus, keys: list[str]) -> Text:
    return Text.join(picks.called(game, key) for key in keys)


def _ahead(game: Campus) -> Iterator[Text]:
    """The lessons that are left today and tomorrow's weather, since a turn often runs on into them."""
    content, tomorrow = game.content, game.time + timedelta(days=1)
    hours = (game.time.replace(hour=hour, minute=0) for hour in range(game.time.hour + 1, 24))
    lessons = [(hour, subject) for hour in hours if (subject := almanac.lesson(content, hour))]
    if lessons:
        listed = Text.join(Text.join((f"{hour:%H:%M}", _lesson(game, subject, hour)), " ") for hour, subject in lessons)
        yield tr("prompt.lessons_left", lessons=listed, end=f"{lessons[-1][0] + timedelta(hours=1):%H:%M}")
    for sky in game.phone.forecast[:1]:
        kind = tr("prompt.school_day") if almanac.is_school_day(content, tomorrow) else word("day_off")
        yield tr("prompt.tomorrow", date=f"{tomorrow:%m-%d}", kind=kind, weather=word(sky))
    later = enumerate(game.phone.forecast[1:_DAYS_AHEAD], start=1)
    if skies := [Text.join((f"{tomorrow + timedelta(days=ahead):%m-%d}", word(sky)), " ") for ahead, sky in later]:
        yield tr("prompt.weather_later", days=Text.join(skies))
    week = (tomorrow + timedelta(days=ahead) for ahead in range(_WEEK))
    off = [day for day in week if day.weekday() in content.calendar.days and not almanac.is_school_day(content, day)]
    if off:
        yield tr("prompt.days_off", days=Text.join(f"{day:%m-%d}" for day in off))
    timetable = [subject for hour in range(24) if (subject := almanac.lesson(content, tomorrow.replace(hour=hour)))]
    if timetable and (not lessons or game.time.hour >= content.calendar.bells.lunch):
        yield tr("prompt.lessons_tomorrow", lessons=Text.join(map(content.word, timetable)))


def _lesson(game: Campus, subject: str, time: datetime) -> Text:
    name = game.content.word(subject)
    return tr("prompt.sat_out", subject=name) if health.sits_out(game, subject, time) else name


def happenings(game: Campus) -> Iterator[Text]:
    for event in (told(game, key, each) for key, each in game.events.active.items() if each.until):
        yield tr("prompt.event", name=event.name, description=_placed(game, event))


def _rumours(game: Campus) -> Iterator[Text]:
    for rumour in rumours(game):
        yield tr("prompt.rumour", name=rumour.name, description=_placed(game, rumour), id=rumour.id)
        if is_at_hand(game, rumour):
            yield tr("prompt.encounter", text=rumour.encounter)


def _placed(game: Campus, event: Event) -> Text:
    if event.place is None and event.hours == ALL_DAY:
        return event.description
    if event.place is None:
        return tr("prompt.timed", text=event.description, hours=almanac.hours(event.hours))
    place = game.content.places[event.place]
    return tr("prompt.placed", text=event.description, place=place.name, hours=almanac.hours(event.hours))


def _plans(game: Campus) -> Iterator[Text]:
    if today := [plan.name for plan in game.calendar if plan.date == game.time.date()]:
        yield tr("prompt.today", plans=Text.join(today))
