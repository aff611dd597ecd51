"""The names that the state and the rules fix, and that are therefore the same whatever a save's content."""

from tallytale.content import Listed
from tallytale.worlds.survival.content.lookup import Lookup
from tallytale.worlds.survival.words import also, tr


def _words_under(prefix: str) -> Lookup[Listed]:
    found = {key.removeprefix(prefix): text for key, text in tr.entries.items() if key.startswith(prefix)}
    return Lookup(Listed(id=key, name=name, aliases=also(key)) for key, name in found.items())


ATTRIBUTES, KINDS, SEVERITIES = _words_under("attribute."), _words_under("kind."), _words_under("severity.")
