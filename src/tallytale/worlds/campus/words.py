"""The world's own words, which are the same in every setting."""

from tallytale import Catalog, Thing

tr = Catalog(__file__)
word, also = tr.word, tr.spellings


def things(*keys: str) -> list[Thing]:
    """Words as things to pick from, so that a model may write them in either language."""
    return [Thing(key, word(key), also(key)) for key in keys]
