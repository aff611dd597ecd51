"""What each role is told. Only the narrator gets secrets, and only those of people who are in the scene."""

from collections.abc import Iterable, Iterator

from tallytale import Call, Section, Text, Turn, estimate_tokens
from tallytale.worlds.novel import events, form, moves, secrets
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.looking_up import excerpt
from tallytale.worlds.novel.reading.book import strategy
from tallytale.worlds.novel.snapshot import Person, Place
from tallytale.worlds.novel.state import Novel

_MOST_IN_FOCUS, _MOST_FACTS, _MOST_PASSAGES = 5, 6, 2
_SMALL_LINE, _SMALL_PASSAGE = 60, 100
"""For a compact narrator: the characters of a line, and the tokens of a passage."""
_AIRS = ((-5, "dread"), (-1.5, "strained"), (1.5, "even"), (5, "easy"))


def sections(game: Novel, call: Call, turn: Turn) -> Iterator[Section]:
    if call.role == "bookkeeper":
        yield from _books(game, turn)
    else:
        yield from _small_story(game, turn) if turn.compact else _story(game, turn)


def _line(key: str, *things: object) -> Text:
    listed = [each for each in things if Text.of(each).en]
    return (
        tr("prompt.line", name=tr(f"card.{key}"), text=Text.join(listed, Text("; ", "；"))) if listed else Text.of("")
    )


def _lines(lines: Iterable[Text]) -> Text:
    return Text.join((line for line in lines if line.en), "\n")


def setting(game: Novel) -> Iterator[Text]:
    yield _line("era", game.setting.era, game.setting.culture)
    yield _line("rules", *game.setting.rules)
    yield _line("absent", *game.setting.absent)
    yield _line("scene", game.plot.scene)


def _style(game: Novel) -> Text:
    style = game.style
    told = (style.viewpoint, style.density, style.dialogue, style.pace, style.devices, style.tone)
    return _line("style", *told, tr("card.statistics", **style.model_dump()))


def _now(game: Novel) -> Text:
    about = game.setting.places.get(game.place, Place()).about
    return _lines((_line("now", game.place, about, form.story_time(game)), _line("present", Text.join(game.company))))


def _player(game: Novel) -> Iterator[Text]:
    player = game.player
    yield _line("player", game.role, player.role, player.looks)
    yield _line("knows_of", *player.hides, *player.knows[-2 * _MOST_FACTS :])
    yield _line("can", *player.can)
    yield _line("cannot", *player.cannot)


def _sheet(name: str, person: Person, among: Iterable[str], *, in_scene: bool) -> Text:
    bonds = [
        Text.join((other, tr(f"stance.{person.bonds[other].stance}"), person.bonds[other].strength), " ")
        for other in among
        if other in person.bonds
    ]
    parts = [_line("role", person.role, person.looks, person.traits), _line("goal", person.goal)]
    if not person.alive:
        parts.append(tr("card.dead"))
    elif in_scene:
        layers = (
            Text.join((tr(f"layer.{key}"), "★" * (key == person.dominant), " ", text), "")
            for key, text in person.layers.items()
        )
        parts += [
            _line("within", person.hidden_traits, *layers),
            _line("mood", f"{person.mood:+.0f}"),
            _line("stances", *bonds),
            _line("knows_of", *person.knows[-_MOST_FACTS:]),
            _line("only_they_know", *person.hides),
            _line("cannot", *person.cannot),
            _line("voice", *(f"“{each}”" for each in person.samples)),
        ]
    else:
        parts.append(_line("elsewhere", person.place or "?"))
    return Text.join((f"- {name}", *(part for part in parts if part.en)), " ")


def _story(game: Novel, turn: Turn) -> Iterator[Section]:
    source, size = opening.indexed(game, turn), strategy(game.source.tokens)
    yield Section("rules", tr("prompts.narrator", name=game.role, wheel=tr(f"prompt.wheel_{game.guard}")))
    plot = (_line("events", *filter(secrets.is_safe(game), game.plot.events)), _line("coming", *game.plot.coming))
    yield Section("setting", _lines((*setting(game), _style(game), *plot)))
    start = 0 if size != "chunked" else max(game.source.entry - _MOST_PASSAGES, 0)
    text = "\n".join(turn.vault.passages(source, start, game.source.entry))
    yield Section("book", tr("prompt.book", text=text), optional=True)
    # A text of middling size may not fit, and what search finds then outlasts it.
    searched = game.source.entry if size == "compress" else start
    sought = " ".join((turn.words, *game.company))
    if searched and (found := turn.vault.search(source, sought, searched, _MOST_PASSAGES)):
        yield Section("source", tr("prompt.source", text="\n…\n".join(found)), "state", optional=True, worth=1)
    event = events.due(game, turn)
    named = [*Names(game.people).named_in(turn.words), *([event.about] if event and event.kind == "absent" else [])]
    focus = list(game.company)[:_MOST_IN_FOCUS]
    sheets = [
        _sheet(name, game.people[name], game.present, in_scene=name in game.company)
        for name in list(dict.fromkeys((*focus, *named)))[: 2 * _MOST_IN_FOCUS]
        if name != game.role
    ]
    air = next((name for limit, name in _AIRS if game.atmosphere < limit), "bright")
    rest = (*_course(game), _line("air", tr(f"air.{air}")), _line("findings", *game.findings))
    yield Section("scene", _lines((_now(game), *_player(game), *sheets, *rest)), "state")
    yield Section("cue", _lines((*_cues(game, turn, event), tr("prompt.form"))), "last")


def _course(game: Novel) -> Iterator[Text]:
    yield _line("threads", *(name for name, each in game.plot.threads.items() if not each.closed))
    yield _line("prospects", *game.prospects)
    yield _line("departures", *(" → ".join((each.what, *each.ripples)) for each in game.departures[-3:]))


def _event(event: events.Event) -> Text:
    return tr("prompt.event", kind=tr(f"event.{event.kind}", about=event.about), strength=tr(f"event.{event.strength}"))


def _cues(game: Novel, turn: Turn, event: events.Event | None) -> Iterator[Text]:
    if (kind := moves.kind_of(turn.words)) not in ("act", "go"):
        yield tr(f"prompt.{kind}")
    if beyond := moves.beyond(game, turn.words):
        yield tr("prompt.beyond", name=game.role, things=Text.join(beyond))
    if strangers := moves.strangers(game, turn.words):
        yield tr("prompt.strangers", name=game.role, names=Text.join(strangers))
    if event:
        yield _event(event)


def _books(game: Novel, turn: Turn) -> Iterator[Section]:
    event, seen = events.due(game, turn), secrets.as_the_player_knows(game)
    course = tr("prompt.book_course" if game.source.complete else "prompt.likeliest_course")
    yield Section(
        "rules", _lines((tr("prompts.bookkeeper", course=course), *setting(seen), _line("coming", *seen.plot.coming)))
    )
    voices = (_line("voice", name, *each.samples) for name, each in seen.company.items() if each.samples)
    dead = _line("dead", *(name for name, each in seen.people.items() if not each.alive))
    asked = [_line("event", tr(f"event.{event.strength}"))] if event else []
    lines = (
        _now(game),
        _line("player", game.role),
        _line("people", Text.join(seen.people)),
        dead,
        *voices,
        *_course(seen),
    )
    yield Section("scene", _lines((*lines, *asked)), "state")


def _small_story(game: Novel, turn: Turn) -> Iterator[Section]:
    """The narrator's prompt for a small model.

    A small model keeps no secret, so it is told none. It is told whose turn it is, or it writes the player's.
    """
    seen, event = secrets.as_the_player_knows(game), events.due(game, turn)
    cast = (
        f"{name}: {each.role} {each.traits}".strip()
        for name, each in list(seen.people.items())[:6]
        if name != game.role
    )
    yield Section("rules", tr("prompts.narrator_compact", name=game.role, cast="\n".join(cast)))
    style = _line("style", *(each[:_SMALL_LINE] for each in (game.style.tone, game.style.dialogue, game.style.devices)))
    yield Section("setting", _lines((_line("era", game.setting.era[:_SMALL_LINE]), style)))
    for passage in turn.vault.search(opening.indexed(game, turn), turn.words, game.source.entry, 1):
        if 0 < estimate_tokens(text := excerpt(game, passage, turn.words, _SMALL_PASSAGE)) <= 2 * _SMALL_PASSAGE:
            yield Section("source", tr("prompt.source", text=text), "state", optional=True)
    findings = [each[: 2 * _SMALL_LINE] for each in filter(secrets.is_safe(game), game.findings)][:2]
    now = tr("prompt.short_scene", place=game.place, name=game.role)
    yield Section("scene", _lines((_line("findings", *findings), now)), "state")
    named = [name for name in Names(game.people).named_in(turn.words) if name in game.company]
    kind = moves.kind_of(turn.words)
    speaker = next(iter((*named, *game.company)), None) if kind in ("act", "skip") else None
    place = tr("prompt.destination") if kind == "go" else game.place
    cue = tr("prompt.short_answer", name=speaker) if speaker else tr("prompt.short_look", place=place)
    failing = [tr("prompt.short_beyond")] if moves.beyond(game, turn.words) else []
    woven = [tr("prompt.short_event", kind=tr(f"event.{event.kind}", about=event.about))] if event else []
    yield Section("cue", Text.join((*failing, *woven, cue), " "), "last")
