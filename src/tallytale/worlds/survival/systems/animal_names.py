"""Which of the party's animals a name means: its own, one that it had before, or its kind."""

from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems.base import key_in

_MOST_REMEMBERED = 30


def is_sort_of(kind: str, general: str) -> bool:
    return kind == general or is_short_for(general, kind) or (len(general) == 1 and kind.endswith(general))


def own_names(game: Survival) -> list[str]:
    return [*game.pets, *(each for herd in game.livestock.values() for each in herd.names)]


def current(game: Survival, name: str) -> str:
    """The name that an animal now has, if this is one that it had before. Any other name is returned as it is."""
    return game.system.renamed.get(key_in(game.system.renamed, name) or "", name)


def remember(game: Survival, old: str, new: str) -> None:
    """Have an animal answer to its old name too."""
    names = {each: new if now == old else now for each, now in game.system.renamed.items()} | {old: new}
    game.system.renamed = dict([each for each in names.items() if each[0] != new][-_MOST_REMEMBERED:])


def pet_of(game: Survival, name: str) -> str | None:
    """The pet that a name means: its own, or its kind if there is only one of that."""
    alike = [key for key, pet in game.pets.items() if is_sort_of(pet.kind, name) or key_in({pet.kind: None}, name)]
    return key_in(game.pets, current(game, name)) or (alike[0] if len(alike) == 1 else None)


def of_the_party(game: Survival, name: str) -> str | None:
    """The own name of the pet or the herd's animal that a name means."""
    return key_in(dict.fromkeys(own_names(game)), current(game, name)) or pet_of(game, name)
