"""What the narrator and the bookkeeper are told."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import dropwhile, islice

from tallytale import Call, Section, Text, Turn, mentioned
from tallytale.worlds.campus import almanac, cards, health, picks, savings, schedule
from tallytale.worlds.campus.bag import effects_of
from tallytale.worlds.campus.commands import feed
from tallytale.worlds.campus.commands.items import closed
from tallytale.worlds.campus.commands.rumours import is_at_hand
from tallytale.worlds.campus.content.fields import ALL_DAY, NOTHING
from tallytale.worlds.campus.content.rows import Event
from tallytale.worlds.campus.content.year import MONDAY_TO_FRIDAY
from tallytale.worlds.campus.events.rolling import foreseen, rumours, told
from tallytale.worlds.campus.exams import average
from tallytale.worlds.campus.inventions.places import described
from tallytale.worlds.campus.state import AXES, NEARBY, PLAYER, Campus, Chat, Message, Town
from tallytale.worlds.campus.topics import price_list, terms
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr, word

_RECENT_MOMENTS, _MOST_TAGS, _MOST_LISTED = 2, 6, 40
_LIVELY, _MOST_CHATS, _LAST_MESSAGES, _LONGEST_QUOTE = timedelta(hours=6), 3, 3, 200
_MOST_GROUPS, _DAYS_AHEAD, _WEEK = 12, 4, 7
_LISTED = ("places", "categories", "skills", "subjects", "clubs")
_CLUBS = re.compile(r"\b(?:club|society|president|captain)\b|社团|社长|[建入]社|成立", re.IGNORECASE)
_LODGING = re.compile(
    r"\b(?:mov(?:e[sd]?|ing) (?:in|into|out|to|house)|(?:sleep|liv|stay)(?:e?s?|ing) (?:at|in|with)"
    r"|lodg\w+|board(?:ers?|ing)|evict\w*|evacuat\w+|rehous\w+|shelter\w*)\b"
    r"|搬[家到去进出走]|[借寄暂]住|住[在到进校]|寄宿|安置|收留",
    re.I,
)
_STOPS = ".。 "
_RESULTS_ARE_NEWS = timedelta(days=3)


def sections(game: Campus, call: Call, turn: Turn) -> Iterator[Section]:
    if call.role != "bookkeeper" or turn.compact:
        yield from _for_the_narrator(game, turn)
    if not turn.compact:
        yield from _full(game, call, turn)
    else:
        yield Section("scene", _short_scene(game), "state")
        if turn.words:
            yield Section("cue", tr("prompt.cue"), "last")
    at_hand = [*(each.key for each in mentioned(picks.npcs(game), turn.words)), *schedule.here(game)]
    if call.role != "bookkeeper" and (personas := cards.personas(game, turn, at_hand)):
        yield Section("personas", personas, "state")


def _for_the_narrator(game: Campus, turn: Turn) -> Iterator[Section]:
    content = game.content.base
    start, bells, days = content.start, content.calendar.bells, content.calendar.days
    lessons = [(bells.lessons, bells.lunch), (bells.lunch + 1, bells.after_school)]
    rules = tr(
        "prompts.narrator_compact" if turn.compact else "prompts.narrator",
        school=content.title,
        premise=start.premise,
        role=start.role,
        tone=start.tone,
        name=game.player.name,
        about=turn.setup.about,
        currency=content.currency.name,
        days=tr("calendar.weekdays") if days == MONDAY_TO_FRIDAY else almanac.weekdays(days),
        hours=Text.join(almanac.hours([first, last]) for first, last in lessons if first < last),
    )
    yield Section("rules", rules)
    if turn.compact:
        yield Section("minors", tr("prompt.minors_compact"))
        return
    people = [_member(each.name, each.role, each.voice) for each in content.cast.values()]
    people += [_member(Text.of(card.name), word("classmate"), NOTHING) for card in turn.setup.classmates]
    yield Section("cast", tr("prompt.cast", people=Text.join(people, "\n")))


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
    yield Section("phone", Text.join(_phone(game), "\n"), "state")
    yield Section("check", _check_list(game, turn), "last", of_books=True)


def _check_list(game: Campus, turn: Turn) -> Text:
    """What reports most often leave out. It ends the request, where a model heeds it best."""
    keys = ["check", *(["check_facts"] if game.trackers.facts else [])]
    if game.inventions.get("cast") or game.inventions.get("places"):
        keys.append("check_people")
    recent = [fact.text for fact in game.trackers.facts.values()][-_MOST_TAGS:]
    terms_made = [each.what for each in game.trackers.promises.values() if each.is_open]
    if _LODGING.search(" ".join((turn.words, *recent, *terms_made))):
        keys.append("check_homes")
    if game.player.clubs or _CLUBS.search(" ".join((turn.words, *terms_made))):
        keys.append("check_clubs")
    lines = [tr(f"prompt.{key}") for key in keys]
    if payers := [name for name in schedule.here(game) if savings.keeper(game, name)][:_MOST_TAGS]:
        lines.append(tr("prompt.check_payer", people=_names(game, payers)))
    return Text.join(lines, "\n")


def _member(name: Text, role: Text | None, voice: Text) -> Text:
    line = tr("prompt.member" if role and role.en else "prompt.member_alone", name=name, role=role)
    return tr("prompt.with_voice", member=line, voice=voice) if voice.en else line


def introduce(game: Campus, name: str) -> Text:
    npc = game.npcs[name]
    known = game.content.cast.get(npc.id)
    if known:
        return _member(known.name, picks.role(game, name), known.voice)
    parts = [Text.of(each) for each in ("-", name, npc.role and f"({npc.role})", npc.signature)]
    parts += [row.looks, row.voice] if (row := game.person(name)) else []
    return Text.join((part for part in parts if part.en), " ")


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
    yield from _player(game)
    if goods := picks.on_sale(game):
        yield tr("prompt.on_sale", goods=closed(game) or price_list(game, goods))
    for job in (job for job in game.content.jobs.values() if job.place == game.player.location):
        yield tr("prompt.job", terms=terms(game, job))
    present = schedule.here(game)[:_MOST_LISTED]
    yield tr("prompt.here", people=_names(game, present)) if present else tr("prompt.alone")
    if nearby := [name for name, npc in game.npcs.items() if npc.location == NEARBY]:
        yield tr("prompt.nearby", people=_names(game, nearby[:_MOST_TAGS]))
    about = [name for name, npc in game.npcs.items() if npc.location == game.content.home and not npc.is_alive]
    if about and game.player.location == game.content.home:
        yield tr("prompt.also_home", people=_names(game, about[:_MOST_LISTED]))
    # Everyone's whereabouts would be paid for on every turn, so the narrator gets those whom the player names.
    named = [each.key for each in mentioned(picks.npcs(game), turn.words) if each.key not in present][:_MOST_LISTED]
    if elsewhere := [Text.join((picks.called(game, name), picks.whereabouts(game, name)), " @ ") for name in named]:
        yield tr("prompt.elsewhere", people=Text.join(elsewhere))
    for name in (*present, *named):
        if facts := facts_about(game, name):
            yield Text.join(("-", picks.called(game, name), *facts), " ")
    yield from islice(_between(game, [*present, *named]), _MOST_TAGS)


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


def _between(game: Campus, names: list[str]) -> Iterator[Text]:
    """The strongest feelings among those who are here."""
    bonds = [
        (one, other, bond) for one in names for other, bond in game.relationships.get(one, {}).items() if other in names
    ]
    for one, other, bond in sorted(bonds, key=lambda each: -max(abs(getattr(each[2], axis)) for axis in AXES)):
        feelings = [f"{axis} {getattr(bond, axis)}" for axis in AXES if getattr(bond, axis)]
        yield Text.join((f"- {one} → {other}", Text.join((*feelings, *bond.groups, *bond.tags[-2:]))), " ")


def _player(game: Campus) -> Iterator[Text]:
    player, quoted = game.player, game.content.currency.quoted
    numbers = (player.attributes | player.skills).items()
    bonuses = {key: f"({amount:+})" for key, amount in game.bonuses.items()}
    stats = [
        Text.join((game.content.word(key), f"{value}{bonuses.get(key, '')}"), " ")
        for key, value in numbers
        if value or key in bonuses
    ]
    stacks = [f"{name} ×{stack.left}" for name, stack in player.inventory.items()][-_MOST_LISTED:]
    bag = Text.join(stacks) if stacks else tr("prompt.nothing")
    money = quoted(player.money)
    yield tr("prompt.player", money=money, health=player.health, level=player.level, stats=Text.join(stats), bag=bag)
    put_by = savings.kept(game).items()
    lists: dict[str, Sequence[object]] = {
        "savings": [Text.join((_fund(game, key), quoted(each)), " ") for key, each in put_by],
        "currentGoal": [tr("prompt.goal", goal=player.current_goal)] if player.current_goal else [],
        "hasLover": ["✓"] * player.relationships.has_lover,
        "economy": [game.world_state.economy] * (game.world_state.economy != Town().economy),
        "equipment": list(player.equipment.values()),
        "friends": player.friends[-_MOST_LISTED:],
        "clubs": [
            tr("prompt.activity", club=game.content.clubs[club].name, activity=game.clubs[club].activity)
            for club in player.clubs
        ],
        "marks": [
            f"{each.test} {each.mark}" for each in player.marks if game.time.date() - each.day <= _RESULTS_ARE_NEWS
        ],
        "grades": [average(each) for each in player.grades if game.time.date() - each.day <= _RESULTS_ARE_NEWS],
    }
    yield from (tr("receipt.is", name=word(key), value=Text.join(values)) for key, values in lists.items() if values)
    if put_by:
        yield tr("prompt.funds")
    if any(effects_of(game, key) for key in player.inventory):
        yield tr("prompt.packets")
    if player.clubs:
        yield tr("prompt.club_skill")


def _fund(game: Campus, key: str) -> Text:
    name, keeper = TRACKING.name(game, key), TRACKING.holder(game, key)
    return tr("prompt.kept_by", fund=name, who=TRACKING.name(game, keeper)) if keeper else name


def facts_about(game: Campus, name: str) -> list[Text]:
    npc, bond = game.npcs[name], game.bond(name, PLAYER)
    facts = [Text.of(f"({npc.role})")] if npc.role else []
    if (known := game.content.base.cast.get(npc.id)) and known.looks.en:
        facts.append(known.looks)
    if npc.nicknames:
        facts.append(tr("prompt.nicknames", names=Text.join(npc.nicknames)))
    if npc.home in game.content.places:
        facts.append(tr("prompt.lives_at", place=game.content.places[npc.home].name))
    facts += [tr("prompt.in_scene")] if npc.is_alive else []
    if npc.mood != "neutral":
        facts.append(tr("prompt.mood", mood=word(npc.mood), reason=npc.mood_reason))
    elif npc.mood_reason:
        facts.append(tr("prompt.own_mood", mood=npc.mood_reason.rstrip(_STOPS)))
    feelings = [f"{axis} {getattr(bond, axis)}" for axis in AXES if getattr(bond, axis)]
    memories = [moment.description.rstrip(_STOPS) for moment in bond.events[-_RECENT_MOMENTS:]]
    if shared := [*feelings, *bond.groups, *bond.tags[-_MOST_TAGS:], *memories]:
        facts.append(tr("prompt.toward_player", facts=Text.join(shared)))
    if npc.knows:
        facts.append(tr("prompt.knows", secrets=Text.join((each.rstrip(_STOPS) for each in npc.knows), " / ")))
    return facts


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


def _phone(game: Campus) -> Iterator[Text]:
    # The class group is in the fixed text.
    if others := picks.groups(game)[1:][-_MOST_GROUPS:]:
        yield tr("prompt.groups", groups=Text.join(group.name for group in others))
    yield from (excerpt(game, key) for key in lively_chats(game)[:_MOST_CHATS])
    for key, chat in game.phone.chats.items():
        if chat.awaiting and not chat.left:
            texts = " / ".join(message.text for message in chat.awaiting[-_MOST_TAGS:])
            yield tr("prompt.awaiting", name=picks.called(game, key), texts=texts)
    for request in game.phone.requests:
        about_a_club = "invitation" if request.name else "application"
        if request.invites_player:
            about_a_club = "offer"
        kind = "friend" if request.club is None else about_a_club
        yield tr(f"prompt.{kind}_open", name=request.name, club=request.club)
    for post in feed.recent(game):
        said = [(post.author, post.text), *((each.sender, each.text) for each in post.comments[-_RECENT_MOMENTS:])]
        likes = [tr("receipt.likes", count=post.liked)] if post.liked else []
        yield tr("prompt.post", id=post.id, text=Text.join((_lines(game, said), *likes), " / "))


def lively_chats(game: Campus) -> list[str]:
    """The keys of the chats with a message in the last few hours that awaits no answer, the liveliest first."""
    last = {key: said[-1].time for key, chat in game.phone.chats.items() if not chat.left and (said := _settled(chat))}
    return sorted((key for key in last if game.time - last[key] <= _LIVELY), key=last.__getitem__, reverse=True)


def excerpt(game: Campus, key: str) -> Text:
    chat = game.phone.chats[key]
    lines = _lines(game, [(message.sender, message.text) for message in _settled(chat)[-_LAST_MESSAGES:]])
    return tr(
        "prompt.group_excerpt" if chat.group else "prompt.private_excerpt", name=picks.called(game, key), lines=lines
    )


def _settled(chat: Chat) -> list[Message]:
    """The messages up to the last answer. Those after it were left on read, or await one and are listed apart."""
    return list(dropwhile(lambda message: message.sender == PLAYER, reversed(chat.messages)))[::-1]


def _lines(game: Campus, said: list[tuple[str, str]]) -> Text:
    return Text.join((Text.join((picks.called(game, key), text[:_LONGEST_QUOTE]), ": ") for key, text in said), " / ")
