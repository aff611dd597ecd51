"""Which of a service's token counts can be believed."""

from tallytale.core.receipt import Usage

MOST_TOKENS = 10_000_000
"""The largest context that a model can be given."""


def count(reported: object) -> int:
    """Returns a reported token count as an integer, and 0 for None.

    What is no possible count becomes `MOST_TOKENS + 1`, so that no sum with it is believed.
    """
    if reported is None:
        return 0
    if isinstance(reported, int | float) and not isinstance(reported, bool):
        return int(reported) if 0 <= reported <= MOST_TOKENS and reported % 1 == 0 else MOST_TOKENS + 1
    return MOST_TOKENS + 1


def believed(usage: Usage) -> Usage:
    """Returns the usage with 0, which means not reported, for each count that cannot be true."""
    counts = {name: tokens if 0 <= tokens <= MOST_TOKENS else 0 for name, tokens in usage}
    if counts["cached"] + counts["written"] > counts["input"]:
        counts |= {"cached": 0, "written": 0}
    return Usage(**counts)
