"""The end of a turn of the story."""

import re
from itertools import chain

from tallytale import Text, Turn, fold_text, sentences
from tallytale.worlds.novel import checks, events, form, moves, secrets, skips, stances
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.state import DAY, Departure, Novel
from tallytale.worlds.novel.traditional import in_script

CHECKPOINT_EVERY = 20
_MOST = TUNING["most"]
_GOALS_LAST, _PROSPECTS_LAST = 7 * DAY, DAY
_LONGEST_CAUSE = 300
_DEATH = re.compile(r"\b(?:dead|death|die[sd]|kill|murder|drown|sl(?:ew|ain))|[死杀亡]")
_PASSING = re.compile("|".join(TUNING["passing_looks"]), re.IGNORECASE)
_LOOKS_CLAUSE = re.compile("[^,;，；、]+[,;，；、]?")
_USUAL_MINUTES = {"act": 5, "go": 15, "look": 2, "think": 1, "skip": 0}


def end_turn(game: Novel, turn: Turn) -> None:
    story = "\n".join(each.prose for each in turn.passages if each.role == "narrator")
    event, kind = events.due(turn.began, turn), moves.kind_of(turn.words)
    scratch = NovelScratch.of(turn)
    game.turn += 1
    if not scratch.timed:
        game.minutes += skips.minutes(turn.words, game.minutes) or _USUAL_MINUTES[kind]
    _place_people(game, story)
    _place_the_dead(game, turn, story)
    _outlive_goals(game, turn)
    _outlive_looks(game, turn)
    _leave_prospects_behind(game, turn)
    secrets.let_out(game, scratch.aired)
    stances.spread(game)
    stances.fade(game)
    game.shock += scratch.shock
    game.atmosphere = stances.atmosphere(game)
    game.chart[str(game.turn)] = {"": game.atmosphere} | {name: each.mood for name, each in game.company.items()}
    events.advance(game, turn, event)
    _remember(game, turn, story, witnessed=kind != "think")
    _note_the_players_death(game, turn, story)
    _record_deaths(game, turn)
    _check(game, turn, story, event)
    if game.turn % CHECKPOINT_EVERY == 0:
        game.checkpoint = game.turn
        _prune(game, turn)
    form.complete(game, turn)


def _place_people(game: Novel, story: str) -> None:
    named = Names(game.people).named_in(story)
    for name, person in game.people.items():
        person.met |= name in game.present or name in named
        if name in game.present:
            person.place, person.located = game.place, True


def _place_the_dead(game: Novel, turn: Turn, story: str) -> None:
    """A companion who died, at no given place, lies where the turn ends if its second part speaks of them."""
    situation = story.partition(in_script(game, tr("story.part2")))[2]
    for name in Names(game.people).named_in(situation):
        person = game.people[name]
        if not person.alive and name in turn.began.company and name not in NovelScratch.of(turn).placed:
            person.place, person.located = game.place, True


def _outlive_goals(game: Novel, turn: Turn) -> None:
    """A goal is what someone is about now. A long skip ends it, unless the bookkeeper gives it again."""
    if game.minutes - turn.began.minutes >= _GOALS_LAST:
        for name, person in game.people.items():
            if name not in NovelScratch.of(turn).resolved:
                person.goal = ""


def _outlive_looks(game: Novel, turn: Turn) -> None:
    """Being wet or out of breath is no part of how someone looks on another day."""
    began: Novel = turn.began
    if game.minutes // DAY == began.minutes // DAY:
        return
    for name, person in game.people.items():
        if name in began.people and person.looks == began.people[name].looks and _PASSING.search(person.looks):
            lasting = (each for each in _LOOKS_CLAUSE.findall(person.looks) if not _PASSING.search(each))
            person.looks = "".join(lasting).strip(" ,;，；、")


def _leave_prospects_behind(game: Novel, turn: Turn) -> None:
    """Threats and chances belong to a scene. After a move or a day, only those that are given again stand."""
    began: Novel = turn.began
    has_moved_on = game.place != began.place or game.minutes - began.minutes >= _PROSPECTS_LAST
    if not game.player.alive or (has_moved_on and not NovelScratch.of(turn).foresaw):
        game.prospects = []


def _first_part(game: Novel, story: str) -> str:
    return story.removeprefix(in_script(game, tr("story.part1"))).partition(in_script(game, tr("story.part2")))[0]


def _note_the_players_death(game: Novel, turn: Turn, story: str) -> None:
    """Its cause is what the bookkeeper wrote of it, or else the last that the story tells of it."""
    if game.player.alive:
        return
    result = NovelScratch.of(turn).result or ""
    departures = [each.what for each in game.departures if each.turn == game.turn]
    told = [each.strip() for each in reversed(sentences(_first_part(game, story).strip()))]
    lines = list(filter(secrets.is_safe(game), filter(None, (result, *departures, *told))))
    deadly = (each for each in lines if each == result or _DEATH.search(fold_text(each)))
    game.death = next(chain(deadly, lines), "")[:_LONGEST_CAUSE]


def _remember(game: Novel, turn: Turn, story: str, *, witnessed: bool) -> None:
    """Record the turn's decision and result. Unless the bookkeeper says who learned what, those present learn it."""
    first_part = _first_part(game, story)
    scratch = NovelScratch.of(turn)
    result = scratch.result if secrets.is_safe(game)(scratch.result or "") else ""
    result = result or " ".join("".join(sentences(first_part.strip())[:3]).split())[:200]
    turn.summary = tr("story.decision", words=" ".join(turn.words.split())[:160] or "…", result=result).to(turn.lang)
    game.recent = [*game.recent, result][-3:]
    game.plot.scene = result
    if witnessed and not scratch.learned and scratch.result is None:
        for name in game.present:
            game.people[name].knows.append(result)


def _record_deaths(game: Novel, turn: Turn) -> None:
    """A death is a departure whether or not anyone reports it, and ripples into whatever was coming for them."""
    before, names, safe = turn.began.people, Names(game.people), secrets.is_safe(game)
    for name, person in game.people.items():
        if not person.alive and name in before and before[name].alive:
            touched = [each for each in game.plot.coming if name in names.named_in(each) and safe(each)]
            ripples = [in_script(game, tr("story.in_doubt", text=each)) for each in touched]
            reported = (each for each in game.departures if each.turn == game.turn and _DEATH.search(each.what))
            if told := next((each for each in reported if name in names.named_in(each.what)), None):
                told.ripples += ripples
            else:
                what = in_script(game, tr("story.died", name=name))
                game.departures.append(Departure(turn=game.turn, what=what, ripples=ripples))


def _check(game: Novel, turn: Turn, story: str, event: events.Event | None) -> None:
    found = [
        Text.join((tr(f"check.{check}"), text), Text(": ", "："))
        for check, text in checks.run(game, turn, story, event)
    ]
    safe, scratch = secrets.is_safe(game), NovelScratch.of(turn)
    turn.notes += [each for each in found if safe(each.to(turn.lang))]
    if scratch.breached and turn.passages:
        # No guard reads the story when the turn is booked again.
        turn.passages[0] = turn.passages[0].model_copy(update={"mended": True})
    took = [tr("finding.took_the_wheel")] if any(each.mended for each in turn.passages) else []
    game.findings = [each.to(turn.lang) for each in (*took, *found, *scratch.hidden_findings)]


def _prune(game: Novel, turn: Turn) -> None:
    """Cut the state back to its limits.

    Whatever goes is still in the turns, where search finds it. A secret that someone has learned never goes.
    """
    before, hidden = _sizes(game), secrets.every(game)
    needed = {*game.present, *game.trackers.people}
    needed |= {name for each in game.trackers.promises.values() for name in (each.by, each.to)}
    extras = [name for name, each in game.people.items() if name not in needed and not (each.bonds or each.hides)]
    for name in extras[::-1][: max(len(game.people) - _MOST["people"], 0)]:
        del game.people[name]
    for person in game.people.values():
        person.knows = [each for each in person.knows if each in hidden or each in person.knows[-_MOST["knows"] :]]
        person.bonds = {name: bond for name, bond in person.bonds.items() if name in game.people}
    threads = sorted(
        (each for each in game.plot.threads.items() if not each[1].closed), key=lambda each: each[1].touched
    )
    game.plot.threads = dict(threads[-_MOST["threads"] :])
    game.setting.places = dict(list(game.setting.places.items())[-2 * _MOST["places"] :])
    game.departures = game.departures[-_MOST["departures"] :]
    game.chart = dict(list(game.chart.items())[-_MOST["chart"] :])
    gone = {kind: before[kind] - size for kind, size in _sizes(game).items() if size < before[kind]}
    if gone:
        counts = (tr("notes.pruned_some", what=tr(f"card.{kind}"), count=count) for kind, count in gone.items())
        turn.note(tr("notes.pruned", counts=Text.join(counts)))


def _sizes(game: Novel) -> dict[str, int]:
    return {
        "people": len(game.people),
        "knows_of": sum(len(each.knows) for each in game.people.values()),
        "threads": len(game.plot.threads),
        "places": len(game.setting.places),
        "departures": len(game.departures),
    }
