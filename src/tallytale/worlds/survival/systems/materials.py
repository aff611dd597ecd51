"""A named kind of a material, such as a brand of it, counts as that material."""

from collections.abc import Iterable, Sequence

from tallytale import Text, fold_text
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Holder
from tallytale.worlds.survival.systems import guesses, items
from tallytale.worlds.survival.systems.base import key_in

# A Chinese noun drops this ending in a compound.
_SUFFIX = lexicon.pattern("materials.suffix")


def is_kind_of(game: Survival, name: str, material: str) -> bool:
    """Whether a name ends in one of a material's. Each of the setting's own items is only itself."""
    if game.content.base.items.called(name):
        return False
    sheet = game.content.items.called(material)
    names = [Text.of(each) for each in ((sheet.name, *sheet.aliases) if sheet else (material,))]
    heads = {fold_text(each) for text in names for each in (text.en, text.zh) if each}
    endings = tuple(f" {each}" if each.isascii() else _SUFFIX.sub("", each) for each in heads)
    forms = (f" {form}" for each in guesses.heads(name) for form in (each, each.removesuffix("s")))
    return any(each.endswith(endings) for each in forms)


def listed_as(game: Survival, listed: Iterable[str], name: str) -> str | None:
    """The material of a list that a name means, or is a kind of."""
    known = dict.fromkeys(listed)
    kinds = (each for each in known if is_kind_of(game, name, each))
    return key_in(known, name, game.content.items) or next(kinds, None)


def held(game: Survival, holders: Sequence[Holder], material: str) -> dict[str, int]:
    """The counts of what serves as a material without the story's word: itself, and then the shop's kinds of it."""
    own = game.content.items.called(material)
    sheets = (game.content.items.called(key) for holder in holders for key in holder)
    goods = (each for each in sheets if isinstance(each, NewItem) and each.grade and each.kind == "material")
    kinds = (each.id for each in goods if each is not own and is_kind_of(game, each.id, material))
    return {name: items.stock(game, holders, name) for name in (material, *kinds)}


def stock(game: Survival, holders: Sequence[Holder], material: str) -> int:
    return sum(held(game, holders, material).values())
