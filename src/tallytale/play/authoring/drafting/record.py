"""A draft as it is kept between calls, so that one that was stopped goes on where it was."""

from typing import Any

from tallytale.core.errors import Refused
from tallytale.core.receipt import Cost, Record
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text, inert

LONGEST_DESCRIPTION = 2000


class WorldDraft(Record):
    """`data` is what the model wrote in the parts that are `done`, and `texts` are the files that hold it, by name.

    Once it is `checked` it is whole, or as whole as the tries allowed, and with no `problems` it can be played.
    """

    kind: str
    description: str
    lang: Lang
    from_template: bool = False
    data: dict[str, Any] = {}
    done: list[str] = []
    texts: dict[str, str] = {}
    checked: bool = False
    problems: list[Text] = []
    costs: list[Cost] = []

    @property
    def passes(self) -> bool:
        return self.checked and not self.problems


def new_draft(kind: str, description: str, lang: Lang | None) -> WorldDraft:
    """A draft with nothing written. With no `lang` it has that of the description. Raises `Refused`."""
    description = inert(description).strip()
    if not description:
        raise Refused(tr("draft.no_description"))
    if len(description) > LONGEST_DESCRIPTION:
        raise Refused(tr("draft.too_long", limit=f"{LONGEST_DESCRIPTION:,}", length=f"{len(description):,}"))
    return WorldDraft(kind=kind, description=description, lang=lang or _language_of(description))


def _language_of(description: str) -> Lang:
    """A few Chinese names do not make an English description Chinese."""
    characters = sum("一" <= each <= "鿿" for each in description)
    letters = sum(each.isascii() and each.isalpha() for each in description)
    return "zh-CN" if characters * 4 > letters else "en"
