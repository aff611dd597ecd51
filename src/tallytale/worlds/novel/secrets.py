"""Secrets: who has been told them, and the story as the player's character knows it."""

import re
from collections.abc import Callable, Collection

from tallytale import Trackers, fold_text, key_terms
from tallytale.worlds.novel.cast import Names, tells
from tallytale.worlds.novel.snapshot import Person, Plot
from tallytale.worlds.novel.state import Events, Novel

_GIVES_AWAY, _TELLS_IT = 0.6, 0.75
_CONFIDENCE = 2
"""The people in a confidence: the keeper, and one more."""
_DOUBT = re.compile(
    r"\b(?:not|never|den(?:y|ies|ied)|suspect\w*|wonder\w*|whether|may|might)\b|怀疑|否认|猜|不是|并非|是否|可能"
)


def numbered(game: Novel) -> dict[int, tuple[str, str]]:
    """Each secret with its keeper, by the number that the bookkeeper is given for it. One that is out has no keeper."""
    keepers = {each: name for name, person in game.people.items() for each in person.hides}
    in_order = dict.fromkeys((*game.secrets, *keepers))
    return {number: (keepers.get(each, ""), each) for number, each in enumerate(in_order, 1)}


def told_to(game: Novel, secret: str) -> list[str]:
    return [name for name, person in game.people.items() if secret in person.knows and secret not in person.hides]


def is_told_by(game: Novel, fact: str, secret: str) -> bool:
    """Whether a fact tells a secret. To suspect or deny a thing is not to tell it, and names alone tell nothing."""
    names, said = Names(game.people), fold_text(fact)
    if set(_DOUBT.findall(said)) - set(_DOUBT.findall(fold_text(secret))):
        return False
    if not set(names.named_in(secret)) <= set(names.named_in(fact)):
        return False
    return tells(names.without(said), names.without(secret), _TELLS_IT)


def is_owned_up(game: Novel, secret: str, listeners: Collection[str]) -> bool:
    """Whether a secret was told to several people in its keeper's hearing. Told to one, it is a confidence."""
    return len(set(listeners)) > _CONFIDENCE and any(secret in game.people[name].hides for name in listeners)


def every(game: Novel) -> set[str]:
    """The secrets, those that are out included. Whoever has learned one never forgets it."""
    return {secret for _, secret in numbered(game).values()}


def let_out(game: Novel, aired: Collection[str]) -> None:
    """A secret is only something that its keeper knows, once all the living know it or the player heard it `aired`."""
    for name, person in game.people.items():
        others = [each for key, each in game.people.items() if key != name and each.alive]
        heard = [secret for secret in aired if name == game.role or secret in game.player.knows]
        known = [secret for secret in person.hides if others and all(secret in each.knows for each in others)]
        out = [secret for secret in person.hides if secret in (*heard, *known)]
        if out:
            game.secrets = [secret for _, secret in numbered(game).values()]
        person.hides = [each for each in person.hides if each not in out]
        person.knows += [each for each in out if each not in person.knows]


def is_safe(game: Novel) -> Callable[[str], bool]:
    """A test of whether a line gives away nothing that someone hides from the player."""
    known = game.player.knows if game.role in game.people else []
    names = set(key_terms(" ".join(game.people)))
    hidden = (fact for name, person in game.people.items() if name != game.role for fact in person.hides)
    unknown = (set(key_terms(fact)) - names - _aliases_in(game, fact) for fact in hidden if fact not in known)
    secrets = list(filter(None, unknown))

    def test(line: str) -> bool:
        said = set(key_terms(line)) if secrets and not game.spoilers and line not in game.typed else set()
        return not any(len(terms & said) >= _GIVES_AWAY * len(terms) for terms in secrets)

    return test


def _aliases_in(game: Novel, secret: str) -> set[str]:
    """The terms of the aliases by which a secret calls people. A second name for someone may be the secret itself."""
    used = (
        min((each for each in person.aliases if each in secret), key=secret.index, default="")
        for name, person in game.people.items()
        if name not in secret
    )
    return {term for each in used if each for term in key_terms(each)}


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
        past=list(filter(safe, game.plot.past)),
    )
    places = {
        name: place.model_copy(update={"about": ""}) if playing and not safe(place.about) else place
        for name, place in game.setting.places.items()
    }
    events = Events(temperature=game.events.temperature)
    own = {name: held for name, held in game.at_entry.items() if name == game.role}
    return game.model_copy(
        update={
            "people": people,
            "plot": plot,
            "events": events,
            "setting": game.setting.model_copy(update={"places": places}),
            "findings": [],
            "secrets": [],
            "typed": [],
            "prospects": list(filter(safe, game.prospects)),
            "departures": [each for each in game.departures if all(map(safe, (each.what, *each.ripples)))],
            "trackers": _known_of(game, known, safe),
            "at_entry": own,
        }
    )


def _known_of(game: Novel, known: list[str], safe: Callable[[str], bool]) -> Trackers:
    """The trackers without the sheets of strangers, and without a fact that would give a secret away."""
    trackers = game.trackers
    sheets = {key: sheet for key, sheet in trackers.people.items() if key in known or key not in game.people}
    facts = {number: each for number, each in trackers.facts.items() if safe(each.text)}
    return trackers.model_copy(update={"people": sheets, "facts": facts})


def _from_outside(game: Novel, name: str, known: list[str], safe: Callable[[str], bool]) -> Person:
    """A person as the player knows them.

    A stance toward someone whom a secret names may be that very secret, as a hidden love is.
    """
    person, here, correcting = game.people[name], name in game.present, game.phase == "snapshot"
    learned = game.player.knows if game.role in game.people else []
    hidden = "\n".join(each for each in person.hides if each not in learned)
    veiled = set(Names(game.people).named_in(hidden) if hidden else ()) - set(person.bonds_typed)
    told = {field: text for field in ("role", "looks", "traits") if safe(text := getattr(person, field))}
    return Person(
        **told,
        aliases=list(filter(safe, person.aliases)),
        bonds={other: bond for other, bond in person.bonds.items() if other in known and other not in veiled},
        high_status=correcting and person.high_status,
        can=[each for each in person.can if (correcting or each in person.seen_to) and safe(each)],
        cannot=list(filter(safe, person.cannot)) if correcting else [],
        alive=person.alive,
        place=person.place if here or person.located else "",
        located=person.located,
        mood=person.mood if here else 0,
        samples=list(filter(safe, person.samples)),
        met=person.met,
    )
