"""Lore entries. Each field has the meaning that SillyTavern gives it."""

import unicodedata
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, NonNegativeInt

from tallytale.core.receipt import Record


class LoreEntry(Record):
    """Text that joins the prompt when its keys come up. A key written `/…/flags` is a JavaScript pattern.

    `scan_depth`, `sticky`, `cooldown` and `delay` count messages, of which a turn has two.
    """

    model_config = ConfigDict(extra="forbid")

    title: Annotated[str, Field(min_length=1, max_length=200)]
    content: str
    keys: list[str] = []
    secondary_keys: list[str] = []
    logic: Literal["and_any", "not_all", "not_any", "and_all"] = "and_any"
    enabled: bool = True
    constant: bool = False
    probability: Annotated[float, Field(ge=0, le=100)] = 100
    scan_depth: Annotated[int, Field(ge=0, le=200)] | None = None
    case_sensitive: bool = False
    whole_words: bool = True
    order: int = 100
    position: Literal["before", "after", "depth"] = "before"
    depth: NonNegativeInt = 4
    exclude_recursion: bool = False
    """Other entries cannot trigger this one."""
    prevent_recursion: bool = False
    """This one triggers no others."""
    delay_until_recursion: bool = False
    """Only other entries can trigger this one."""
    group: str = ""
    """Of the entries that share a group, one gets in. Commas separate several groups."""
    group_weight: Annotated[float, Field(ge=0, le=1e6)] = 100
    group_override: bool = False
    """Win the group by `order`, and not by a draw."""
    sticky: NonNegativeInt = 0
    cooldown: NonNegativeInt = 0
    delay: NonNegativeInt = 0
    origin: Annotated[str, Field(max_length=60)] = ""
    """An imported entry's file and place, from which an export takes the fields that we do not know."""

    def is_marked(self, mark: str) -> bool:
        """Whether its title holds `[mark]`, in any case or width."""
        return f"[{mark}]" in unicodedata.normalize("NFKC", self.title).lower().replace("【", "[").replace("】", "]")

    def is_for(self, *, narrating: bool, bookkeeping: bool) -> bool:
        """By MagVarUpdate's marks. An entry with none is the narrator's, and `[InitVar]` is for no model."""
        update = self.is_marked("mvu_update")
        plot = self.is_marked("mvu_plot") or not update
        return not self.is_marked("initvar") and ((narrating and plot) or (bookkeeping and update))
