"""The word lists of `lexicon.yaml`, by which the rules read names and prose. A key is like `cues.fracture`."""

import re
from functools import cache
from typing import Any

from tallytale.worlds.survival.words import tr

_LISTS: dict[str, Any] = {
    f"{module}.{name}": entry for module, lists in tr.data("lexicon.yaml").items() for name, entry in lists.items()
}
_ANOTHER_LIST = re.compile(r"\{([a-z_]+\.\w+)\}")


def source(key: str) -> str:
    """A list as the text of a regular expression."""
    entry = _LISTS[key]
    sides = {side: text.replace("\n", "") for side, text in entry.items() if side in ("en", "zh", "both")}
    text = "|".join(sides.values())
    if entry.get("ending"):
        text = rf"(?:\b(?:{sides['en']})(?:e?s)?|{sides['zh']})$"
    return _ANOTHER_LIST.sub(lambda found: source(found[1]), text)


@cache
def pattern(key: str) -> re.Pattern[str]:
    """A list as a compiled regular expression."""
    return re.compile(source(key), re.IGNORECASE if _LISTS[key].get("any_case") else re.NOFLAG)


def words(key: str) -> tuple[str, ...]:
    """A list of whole values."""
    return tuple(_LISTS[key]["words"])
