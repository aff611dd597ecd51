"""What the narrator is told. It gets the secrets only of people who are in the scene, or where the player goes."""

from collections.abc import Iterator

from tallytale import Section, Text, Turn, estimate_tokens
from tallytale.worlds.novel import events, moves, secrets, voice
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import opening
from tallytale.worlds.novel.lines import away, course, line, lines, now, script, setting, style
from tallytale.worlds.novel.looking_up import excerpt
from tallytale.worlds.novel.places import short_names
from tallytale.worlds.novel.reading.book import strategy
from tallytale.worlds.novel.snapshot import Person
from tallytale.worlds.novel.state import Novel

_MOST_IN_FOCUS, _MOST_FACTS, _MOST_PASSAGES = 5, 6, 2
_SMALL_LINE, _SMALL_PASSAGE = 60, 100
"""For a compact narrator: the characters of a line, and the tokens of a passage."""
_AIRS = ((-5, "dread"), (-1.5, "strained"), (1.5, "even"), (5, "easy"))


def sections(game: Novel, turn: Turn) -> Iterator[Section]:
    return _small_story(game, turn) if turn.compact else _story(game, turn)


def _player(game: Novel) -> Iterator[Text]:
    player = game.player
    yield line("player", game.role, player.role, player.looks)
    yield line("aliases", *player.aliases)
    yield line("knows_of", *_knowledge(game, player, 2 * _MOST_FACTS))
    yield _hides(game, player)
    yield line("can", *player.can)
    yield line("cannot", *player.cannot)


def _knowledge(game: Novel, person: Person, most: int) -> list[str]:
    """The latest that someone knows, and every secret that they were told."""
    hidden = secrets.every(game)
    return [each for each in person.knows if each in hidden or each in person.knows[-most:]]


def _hides(game: Novel, person: Person) -> Text:
    told = {secret: secrets.told_to(game, secret) for secret in person.hides}
    kept = line("only_they_know", *(secret for secret, names in told.items() if not names))
    here = [name for name in game.present if game.people[name] is not person]
    shared = [secret for secret, names in told.items() if here and set(here) <= set(names)]
    partly = {secret: names for secret, names in told.items() if names and secret not in shared}
    out = (tr("prompt.told_to", text=secret, names=Text.join(names)) for secret, names in partly.items())
    return Text.join((each for each in (kept, line("partly_out", *out), line("told_here", *shared)) if each.en), " ")


def _sheet(game: Novel, name: str, *, in_scene: bool) -> Text:
    person = game.people[name]
    bonds = [
        Text.join((other, tr(f"stance.{person.bonds[other].stance}"), person.bonds[other].strength), " ")
        for other in game.present
        if other in person.bonds
    ]
    parts = [line("role", person.role, person.looks, person.traits), line("goal", person.goal)]
    if not person.alive:
        parts.append(tr("card.dead"))
    elif name not in game.present:
        parts.append(away(game, person.place))
    if person.alive and in_scene:
        layers = (
            Text.join((tr(f"layer.{key}"), "★" * (key == person.dominant), " ", text), "")
            for key, text in person.layers.items()
        )
        parts += [
            line("within", person.hidden_traits, *layers),
            line("mood", f"{person.mood:+.0f}"),
            line("stances", *bonds),
            line("knows_of", *_knowledge(game, person, _MOST_FACTS)),
            _hides(game, person),
            line("conceals", *person.conceals),
            line("can", *person.can),
            line("cannot", *person.cannot),
            line("voice", *(f"“{each}”" for each in person.samples)),
        ]
    return Text.join((f"- {name}", *(part for part in parts if part.en)), " ")


def _story(game: Novel, turn: Turn) -> Iterator[Section]:
    source, size = opening.indexed(game, turn), strategy(game.source.tokens)
    yield Section("rules", tr("prompts.narrator", name=game.role, **voice.parts(game, turn, game.guard)))
    events_so_far = filter(secrets.is_safe(game), game.plot.events)
    yield Section("setting", lines((*setting(game), style(game, turn.style), line("lately", *events_so_far))))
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
    awaiting = [name for name, each in game.people.items() if _is_bound_for(turn.words, each.place)]
    focus = [*list(game.company)[:_MOST_IN_FOCUS], *awaiting]
    sheets = [
        _sheet(game, name, in_scene=name in game.company or name in awaiting)
        for name in list(dict.fromkeys((*focus, *named)))[: 2 * _MOST_IN_FOCUS]
        if name != game.role
    ]
    air = next((name for limit, name in _AIRS if game.atmosphere < limit), "bright")
    plot = (line("stopped_at", "" if game.turn else game.plot.scene), line("announced", *game.plot.coming))
    rest = (*plot, *course(game), line("air", tr(f"air.{air}")), line("findings", *game.findings))
    yield Section("scene", lines((now(game), *_player(game), *sheets, *rest)), "state")
    yield Section("cue", lines((*_cues(game, turn, event), tr("prompt.form"), script(game))), "last")
    if turn.style.words.strip() or turn.style.person:
        yield Section("cue", tr("style.headings"), "last")


def _is_bound_for(words: str, place: str) -> bool:
    return any(moves.leads_to(words, name) for name in short_names(place))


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
    tone = "" if turn.style.tone else game.style.tone
    manner = line("style", *(each[:_SMALL_LINE] for each in (tone, game.style.dialogue, game.style.devices)))
    yield Section("setting", lines((line("era", game.setting.era[:_SMALL_LINE]), manner)))
    for passage in turn.vault.search(opening.indexed(game, turn), turn.words, game.source.entry, 1):
        if 0 < estimate_tokens(text := excerpt(game, passage, turn.words, _SMALL_PASSAGE)) <= 2 * _SMALL_PASSAGE:
            yield Section("source", tr("prompt.source", text=text), "state", optional=True)
    findings = [each[: 2 * _SMALL_LINE] for each in filter(secrets.is_safe(game), game.findings)][:2]
    now = tr("prompt.short_scene", place=game.place, name=game.role)
    yield Section("scene", lines((line("findings", *findings), now)), "state")
    named = [name for name in Names(game.people).named_in(turn.words) if name in game.company]
    kind = moves.kind_of(turn.words)
    speaker = next(iter((*named, *game.company)), None) if kind in ("act", "skip") else None
    place = tr("prompt.destination") if kind == "go" else game.place
    cue = tr("prompt.short_answer", name=speaker) if speaker else tr("prompt.short_look", place=place)
    cue = cue.format(length=voice.length(turn))
    failing = [tr("prompt.short_beyond")] if moves.beyond(game, turn.words) else []
    woven = [tr("prompt.short_event", kind=tr(f"event.{event.kind}", about=event.about))] if event else []
    yield Section("cue", Text.join((*failing, *woven, cue), " "), "last")
