"""The parts in which a model writes a kind of world. They are declared in its `drafting/plan.yaml`."""

from collections.abc import Mapping, Sequence

from tallytale.content.rows import Fixed
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Text

FOLDER = "drafting"
TEMPLATE = f"{FOLDER}/template"
NOTES, WITHOUT = "notes", "without"
"""Keys of an answer that are no file: what the model notes down for its later parts, and stock rows to leave out."""


class Part(Fixed):
    """What one call writes."""

    id: str
    label: Text
    writes: Sequence[str]
    """The files of a setting, or the keys of `world.yaml`, that it must give."""
    may_write: Sequence[str] = ()
    may_lack: Sequence[str] = ()
    """The tables from which it may leave out rows of the stock."""
    unasked: Sequence[str] = ()
    """Fields that the model is not told of."""
    english_only: Sequence[str] = ()
    """Fields that it is told of only in an English draft."""
    hints: Mapping[str, Text] = {}
    """What it is told of a field in place of its docstring, by `Type.field`, or of a type by its name."""
    stock_values: Mapping[str, Sequence[str]] = {}
    """For a table, the fields that it is shown of the stock's rows, such as `needs` or `food.keeps`."""
    unrepeated: Sequence[str] = ()
    """What it is not shown of the other parts, besides what the plan names."""
    tokens: int = 2500
    """The usual length of its answer."""
    advice: Text = Text.of("")

    @property
    def keys(self) -> list[str]:
        return [*self.writes, *self.may_write]


class Plan(Fixed):
    label: Text
    about: Text = Text.of("")
    """What the rules do, for the player who chooses a kind and for the model."""
    example: Text = Text.of("")
    """A description that suits it."""
    unrepeated: Sequence[str] = ()
    """The files and fields of a setting that other parts have no use for, and are not shown."""
    longest: Mapping[str, int] = {}
    """The most characters that the checker allows where that is fewer than the type does, by `Type.field`."""
    chinese: Mapping[str, str] = {}
    """What a Chinese draft reads in place of each docstring that has no hint, by `Type` or `Type.field`."""
    parts: Sequence[Part]


def declared_plan(catalog: Catalog) -> Plan | None:
    if "plan" not in catalog.names(FOLDER, ".yaml"):
        return None
    return Plan.model_validate(catalog.data(f"{FOLDER}/plan.yaml"))
