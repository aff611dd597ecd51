"""The story as the player's character knows it."""

from collections.abc import Callable

from tallytale import key_terms
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.snapshot import Person, Plot
from tallytale.worlds.novel.state import Events, Novel

_GIVES_AWAY = 0.6


def is_safe(game: Novel) -> Callable[[str], bool]:
    """A test of whether a line gives away nothing that someone hides from the player."""
    known = game.player.knows if game.role in game.people else []
    names = set(key_terms(" ".join(game.people)))
    hidden = (fact for name, person in game.people.items() if name != game.role for fact in person.hides)
    secrets = [terms for fact in hidden if fact not in known and (terms := set(key_terms(fact)) - names)]

    def test(line: str) -> bool:
        said = set(key_terms(line)) if secrets and not game.spoilers else set()
        return not any(len(terms & said) >= _GIVES_AWAY * len(terms) for terms in secrets)

    return test


def as_the_player_knows(game: Novel) -> Novel:
    """The state without what is hidden from the player.

    While getting in they see everyone, and with `spoilers` everything.
    """
    if game.spoilers:
        return game
    safe, playing = is_safe(game), game.phase == "story"
    known = [name for name, person in game.people.items() if person.met or not playing or name in game.present]
    people = {
        name: game.people[name] if name == game.role else _from_outside(game, name, known, safe) for name in known
    }
    plot = Plot(
        scene=game.plot.scene if safe(game.plot.scene) else "",
        events=list(filter(safe, game.plot.events)),
        threads={name: each for name, each in game.plot.threads.items() if each.kind != "foreshadowing" and safe(name)},
        coming=list(filter(safe, game.plot.coming)),
    )
    events = Events(temperature=game.events.temperature)
    return game.model_copy(update={"people": people, "plot": plot, "events": events, "findings": []})


def _from_outside(game: Novel, name: str, known: list[str], safe: Callable[[str], bool]) -> Person:
    """A person as the player knows them.

    A stance toward someone whom a secret names may be that very secret, as a hidden love is.
    """
    person, here, correcting = game.people[name], name in game.present, game.phase == "snapshot"
    learned = game.player.knows if game.role in game.people else []
    hidden = "\n".join(each for each in person.hides if each not in learned)
    veiled = Names(game.people).named_in(hidden) if hidden else []
    told = {field: text for field in ("role", "looks", "traits") if safe(text := getattr(person, field))}
    return Person(
        **told,
        aliases=list(filter(safe, person.aliases)),
        bonds={other: bond for other, bond in person.bonds.items() if other in known and other not in veiled},
        high_status=correcting and person.high_status,
        can=list(filter(safe, person.can)) if correcting else [],
        cannot=list(filter(safe, person.cannot)) if correcting else [],
        alive=person.alive,
        place=person.place if here else "",
        mood=person.mood if here else 0,
        samples=list(filter(safe, person.samples)),
        met=person.met,
    )
