"""The end of a turn of the story."""

from tallytale import Text, Turn, sentences
from tallytale.worlds.novel import checks, events, form, moves, stances
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.state import Novel

CHECKPOINT_EVERY = 20
_MOST = TUNING["most"]
_USUAL_MINUTES = {"act": 5, "go": 15, "look": 2, "think": 1, "skip": 0}


def end_turn(game: Novel, turn: Turn) -> None:
    story = "\n".join(each.prose for each in turn.passages if each.role == "narrator")
    event, kind = events.due(turn.began, turn), moves.kind_of(turn.words)
    scratch = NovelScratch.of(turn)
    game.turn += 1
    game.minutes += 0 if scratch.timed else _USUAL_MINUTES[kind]
    _place_people(game, story)
    stances.spread(game)
    stances.fade(game)
    game.shock += min(max(scratch.shock, -10), 10)
    game.atmosphere = stances.atmosphere(game)
    game.chart[str(game.turn)] = {"": game.atmosphere} | {name: each.mood for name, each in game.company.items()}
    events.advance(game, turn, event)
    _remember(game, turn, story, witnessed=kind != "think")
    _check(game, turn, story, event)
    if game.turn % CHECKPOINT_EVERY == 0:
        game.checkpoint = game.turn
        _prune(game)
    form.complete(game, turn)


def _place_people(game: Novel, story: str) -> None:
    named = Names(game.people).named_in(story)
    for name, person in game.people.items():
        person.met |= name in game.present or name in named
        if name in game.present:
            person.place = game.place
        elif person.place == game.place:
            person.place = ""


def _remember(game: Novel, turn: Turn, story: str, *, witnessed: bool) -> None:
    """Record the turn's decision and result. Unless the bookkeeper says who learned what, those present learn it."""
    first_part = story.removeprefix(tr("story.part1").to(turn.lang)).partition(tr("story.part2").to(turn.lang))[0]
    scratch = NovelScratch.of(turn)
    result = scratch.result or " ".join("".join(sentences(first_part.strip())[:3]).split())[:200]
    turn.summary = tr("story.decision", words=" ".join(turn.words.split())[:160] or "…", result=result).to(turn.lang)
    game.recent = [*game.recent, result][-3:]
    if witnessed and not scratch.learned and scratch.result is None:
        for name in game.present:
            game.people[name].knows.append(result)


def _check(game: Novel, turn: Turn, story: str, event: events.Event | None) -> None:
    found = [
        Text.join((tr(f"check.{check}"), text), Text(": ", "："))
        for check, text in checks.run(game, turn, story, event)
    ]
    turn.notes += found
    scratch = NovelScratch.of(turn)
    took = [tr("finding.took_the_wheel")] if scratch.breached else []
    game.findings = [each.to(turn.lang) for each in (*took, *found, *scratch.hidden_findings)]


def _prune(game: Novel) -> None:
    """Cut the state back to its limits.

    Whatever goes is still in the turns, where search finds it. A secret that someone has learned never goes.
    """
    secrets = {secret for person in game.people.values() for secret in person.hides}
    extras = [name for name, each in game.people.items() if name not in game.present and not (each.bonds or each.hides)]
    for name in extras[::-1][: max(len(game.people) - _MOST["people"], 0)]:
        del game.people[name]
    for person in game.people.values():
        person.knows = [each for each in person.knows if each in secrets or each in person.knows[-_MOST["knows"] :]]
        person.bonds = {name: bond for name, bond in person.bonds.items() if name in game.people}
    threads = sorted(
        (each for each in game.plot.threads.items() if not each[1].closed), key=lambda each: each[1].touched
    )
    game.plot.threads = dict(threads[-_MOST["threads"] :])
    game.setting.places = dict(list(game.setting.places.items())[-2 * _MOST["places"] :])
    game.departures = game.departures[-_MOST["departures"] :]
    game.chart = dict(list(game.chart.items())[-_MOST["chart"] :])
