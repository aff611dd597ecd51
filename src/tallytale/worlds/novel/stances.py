"""How people stand toward each other, and how their moods spread."""

from collections.abc import Mapping
from statistics import fmean
from typing import get_args

from tallytale import fold_text
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.snapshot import Person, Place, Stance
from tallytale.worlds.novel.state import Novel

WEIGHTS: dict[Stance, float] = {
    "adoring": 3, "close": 3, "friendly": 2, "neutral": 1, "cold": 0.3, "wary": 0.3, "hostile": -0.3,
}  # fmt: skip
STRANGERS = 0.5
CONTAGION, SETTLING = 0.2, 0.1
SHOCKS_HALVE_IN = 4
_RULES = TUNING["mood"]


def stance_called(name: str) -> Stance | None:
    return next((each for each in get_args(Stance) if fold_text(name) in (each, tr(f"stance.{each}").zh)), None)


def weight(person: Person, name: str, other: Person) -> float:
    """How much another's mood sways a person: more with high status, and next to nothing if the mood is faint."""
    base = WEIGHTS[person.bonds[name].stance] if name in person.bonds else STRANGERS
    faint = abs(other.mood) < _RULES["faint_below"]
    return float(base * (_RULES["high_status"] if other.high_status else 1) * (_RULES["faint"] if faint else 1))


def pull(name: str, company: Mapping[str, Person]) -> float:
    """How far the company moves someone's mood: the mean of 0.2 × weight × (other − self)."""
    person = company[name]
    pulls = [weight(person, key, other) * (other.mood - person.mood) for key, other in company.items() if key != name]
    return CONTAGION * fmean(pulls or [0])


def spread(game: Novel) -> None:
    """Let moods spread for one turn.

    Those present move all at once, and then everyone 10% toward their baseline. The player's is never computed.
    """
    company = game.company
    pulls = {name: pull(name, company) for name in company}
    for name, person in game.people.items():
        if name != game.role and person.alive:
            moved = person.mood + pulls.get(name, 0)
            person.mood = round(min(max(moved + SETTLING * (person.baseline - moved), -10), 10), 2)


def fade(game: Novel) -> None:
    game.shock = round(game.shock * 0.5 ** (1 / SHOCKS_HALVE_IN), 3)


def atmosphere(game: Novel) -> float:
    """The place's baseline, plus the mean mood, plus shocks."""
    moods = [person.mood for person in game.company.values()]
    return round(game.setting.places.get(game.place, Place()).atmosphere + fmean(moods or [0]) + game.shock, 2)
